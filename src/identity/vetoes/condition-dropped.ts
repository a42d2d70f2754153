import { bearerOf, cameWithStep, spell } from '../rename.ts';
import type { Veto } from '../rule.ts';
import { isStateClass } from '../stability.ts';
import { fold } from '../words.ts';

/** `li.completed` → `li.todo` holds of the very same elements, and no longer says that they are done. */
export const conditionDropped: Veto = {
  id: 'condition-dropped',
  accuses: 'never',
  check({ isClaim, dead, fresh, recalled, now, evidence: { change, use } }) {
    if (!change.gained) return undefined;
    const isState = (name: (typeof dead)[number]): boolean =>
      (name.kind === 'class' && isStateClass(name.value) && !use.isAction) ||
      (!!recalled && !recalled.old.view.at(recalled.old.index).added && cameWithStep(recalled.old, name) === true);
    // A name that the element still has is a condition as much as a dead one is.
    const conditions = isClaim ? change.lost : dead.filter(isState);
    const old = recalled?.old;
    const hasNewKind = change.newKinds.some(
      (kind) => !old || ![old.view.at(old.index).tag, old.view.at(old.index).role].includes(kind),
    );
    const isRewritten = (name: (typeof dead)[number]): boolean =>
      bearerOf(now, name) !== undefined && change.gained!.some(({ value }) => fold(value) === fold(name.value));
    const [dropped] = conditions.filter((name) => !isRewritten(name));
    if (isClaim && change.losesOpaque) return 'a part of the claim that Restitch cannot read would be replaced';
    if (!dropped || fresh.length || (hasNewKind && !isState(dropped))) return undefined;
    return `nothing on it takes the place of ${spell(dropped)}, which is part of what the test checks`;
  },
};
