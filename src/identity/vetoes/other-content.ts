import { contentOf } from '../content.ts';
import { GAPS } from '../grounds.ts';
import type { Veto } from '../rule.ts';
import { CONTENT } from '../weights.ts';

/** A locator that finds a message by its words claims that those words are there. */
export const otherContent: Veto = {
  id: 'other-content',
  accuses: 'if-tied',
  check(hearing) {
    const { isClaim, family, deadWordings, rewording, recalled } = hearing;
    // That some stranger shows something else is no finding, and must not end the search. A text in a control's place does.
    if (!hearing.evidence.use.isAction && GAPS.some((gap) => gap.id === 'no-tie' && gap.check(hearing)))
      return undefined;
    const content = contentOf(hearing);
    if (content) return content.kept < CONTENT.other && 'it shows other content';
    const isMessage = family === 'text' || (isClaim && family !== 'field');
    const isOther = rewording === 'other' || (rewording === 'swapped' && !recalled);
    return isMessage && isOther && deadWordings.some(({ isOwn }) => isOwn) && 'it says something else';
  },
};
