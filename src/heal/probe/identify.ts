import { identifyByWords, matchWords, saysSomethingElse } from '../../elements/by-words.ts';
import type { Renames } from '../../elements/fit.ts';
import type { Identity } from '../../elements/identity.ts';
import { Recollection } from '../../elements/recall.ts';
import { keepsData } from '../../elements/search-space.ts';
import type { Break } from './find-break.ts';

export function recollectionOf({ space, remembered, mask }: Break): Recollection | undefined {
  const { view, pool, method, isPlural } = space;
  return (
    remembered && new Recollection({ remembered, view, mask, pool, method, list: isPlural && remembered.count > 1 })
  );
}

/** The line of the app's diff that turned one of the locator's names into one of this element's. */
function explainingLine({ space }: Break, index: number, renames: Renames): string | undefined {
  return matchWords(space, index, renames)?.facts.find((fact) =>
    [...renames.values()].some(({ place }) => fact.includes(place)),
  );
}

/** Which element the dead locator meant. What is remembered decides; the locator's words and the app's diff back it up. */
export function identifyBreak(broken: Break, renames: Renames): Identity {
  const { space } = broken;
  const recollection = recollectionOf(broken);
  if (!recollection) return identifyByWords(space, renames);

  const recalled = recollection.identify();
  if (recalled.status === 'vetoed') return recalled;
  const best = recalled.status === 'found' ? recalled.targets[0]! : recalled.best;
  if (best === undefined) return recalled;
  // The author's data may sit on the control's wrapper or on its label.
  const holder = [best, ...space.pool.filter((index) => space.view.isSameControl(index, best))].find((index) =>
    keepsData(space, space.steps.at(-1)!, index),
  );
  if (holder === undefined) {
    const reason = `The closest thing, ${space.view.describe(best)}, does not have the text or data that the locator selects by.`;
    return { status: 'vetoed', best, reason, candidates: recalled.candidates };
  }

  const contradiction = saysSomethingElse(space, holder);
  if (contradiction) {
    const reason = `The closest thing, ${space.view.describe(holder)}, was refused: ${contradiction}.`;
    return { status: 'vetoed', best, reason, candidates: recalled.candidates };
  }

  const line = explainingLine(broken, holder, renames);
  const cited = line ? ` It has ${line}.` : '';
  if (recalled.status === 'found' && recalled.strength === 'strong')
    return { ...recalled, targets: [holder], reason: recalled.reason + cited };
  const byWords = identifyByWords(space, renames);
  const agrees = byWords.status === 'found' && byWords.targets.some((index) => space.view.isSameControl(index, best));
  if (!agrees) return recalled.status === 'found' ? { ...recalled, targets: [holder] } : recalled;
  const isSure =
    !recollection.newMeaning(best) &&
    (byWords.strength === 'strong' || (line !== undefined && recalled.status === 'found'));
  const reason = `${byWords.reason} It is also the closest to what the test found when it last passed.`;
  return { ...recalled, status: 'found', targets: [holder], strength: isSure ? 'strong' : 'weak', reason };
}
