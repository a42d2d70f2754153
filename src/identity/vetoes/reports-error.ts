import { anyIn, newcomerOf, shiftOf } from '../meaning.ts';
import type { Veto } from '../rule.ts';
import { TROUBLE } from '../vocabulary.ts';
import { stemmed } from '../words.ts';

const trouble = stemmed(TROUBLE);
/** On a control or a tile these name a colour. */
const colours = stemmed(['danger', 'warning']);
const errors = new Set([...trouble].filter((word) => !colours.has(word)));

export const reportsError: Veto = {
  id: 'reports-error',
  accuses: 'always',
  check(hearing) {
    const { view, now, family } = hearing;
    const shift = shiftOf(hearing);
    // "What is wrong?" over a field asks, and reports nothing.
    const isAsking = family === 'field' && view.says(now.index).every((text) => text.endsWith('?'));
    const after = isAsking ? { ...shift.after, all: view.traits(now.index).identifiers.words } : shift.after;
    const isNew =
      newcomerOf({ ...shift, after }, hearing.isClaim && family !== 'command' ? trouble : errors) !== undefined;
    return isNew && !anyIn(shift.before.all, trouble) && 'it reports an error where there was none';
  },
};
