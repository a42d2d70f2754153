// Matching, the first healer: it ranks the page and nominates the best. It decides nothing.
import { nominateByWords } from '../../elements/by-words.ts';
import { isEmpty } from '../../identity/effect.ts';
import { rank, type Ranking } from '../../identity/ranking.ts';
import type { Seen } from '../../identity/view.ts';
import { RANKING } from '../../identity/weights.ts';
import type { Attempt } from '../../report/heal-report.ts';
import type { AppNames } from '../recall/names.ts';
import type { Break } from './find-break.ts';
import type { Nominee } from './nominee.ts';

const SHOWN_CANDIDATES = 5;

/**
 * After a rewording the old words are gone from the app's code and the new ones are new, which counts towards the
 * order. Only where the step's effect is recalled, because nothing else could then show that the guess is right.
 */
function newcomerOf(
  { space: { view }, sighting }: Break,
  { old, order }: Ranking,
  names: AppNames,
): number | undefined {
  const { effect } = sighting ?? {};
  const trendOf = ({ view: page, index }: Seen): string | undefined => {
    const [value] = page.says(index);
    return value && names.trendOf({ kind: 'wording', value, isOwn: true }, sighting);
  };
  const [best] = order;
  if (!best || !effect || effect.isShared || isEmpty(effect.recalled, effect.background)) return undefined;
  if (trendOf(old) !== 'less' || trendOf({ view, index: best.index }) === 'more') return undefined;
  const { family } = old.view.traits(old.index);
  return order
    .slice(1, RANKING.rivals)
    .filter(({ index, score }) => score + RANKING.newcomer > best.score && view.traits(index).family === family)
    .find(({ index }) => !view.at(index).hidden && trendOf({ view, index }) === 'more')?.index;
}

/** What is remembered ranks. The locator's words and the app's diff back it up, or stand in for it. */
export function nominate(broken: Break, names: AppNames): { nominee?: Nominee; candidates: Attempt['candidates'] } {
  const { space, remembered } = broken;
  const { view, pool, method } = space;
  const words = nominateByWords(space, names.renames);
  const shown = (order: { index: number; score: number }[]): Attempt['candidates'] =>
    order.slice(0, SHOWN_CANDIDATES).map(({ index, score }) => ({ element: view.describe(index), score }));
  if (!remembered) {
    const nominee = words.targets.length ? { targets: words.targets, wordFit: words.fit } : undefined;
    return { candidates: shown(words.ranking), nominee };
  }
  const ranking = rank(remembered, view, pool, method);
  const newcomer = newcomerOf(broken, ranking, names);
  const order = ranking.order.toSorted((a, b) => Number(b.index === newcomer) - Number(a.index === newcomer));
  const best = order[0]?.index;
  if (best === undefined) return { candidates: [] };
  const wordFit = words.targets.some((index) => view.isSameControl(index, best)) ? words.fit : undefined;
  return { candidates: shown(order), nominee: { targets: [best], wordFit, isNewcomer: best === newcomer } };
}
