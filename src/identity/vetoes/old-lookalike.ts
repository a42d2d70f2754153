import type { Veto } from '../rule.ts';
import { likeness } from '../similarity.ts';
import type { Seen } from '../view.ts';

const familyOf = ({ view, index }: Seen): string => view.traits(index).family;

/** Today's page has it too, in its own words, and the nominee has other words. */
function isStillThere(old: Seen, now: Seen): boolean {
  const { view } = now;
  const { tag, text } = old.view.at(old.index);
  if (view.isMasked || !text || familyOf(old) !== 'command' || view.at(now.index).text === text) return false;
  return view.elements.some(
    (one, index) => one.tag === tag && one.text === text && !one.hidden && !view.isSameControl(index, now.index),
  );
}

/** Remove Save, and Cancel is the closest thing to it. But it is closer still to the Cancel that was there before. */
export const oldLookalike: Veto = {
  id: 'old-lookalike',
  accuses: 'if-alone',
  check({ recalled, now }) {
    if (!recalled) return undefined;
    const { old, lookalikes, twins, isInItsRow, score } = recalled;
    const candidates = isInItsRow ? lookalikes.filter((one) => !twins.includes(one)) : lookalikes;
    const couldBe = (other: Seen): boolean =>
      familyOf(other) === familyOf(now) || familyOf(old) !== familyOf(now) || likeness(other, now).wording === 1;
    const other = candidates.find(
      (one) => likeness(one, now).score >= score && couldBe(one) && !isStillThere(one, now),
    );
    return other && `it is the old page's ${other.view.describe(other.index)}, another element`;
  },
};
