// Matching, the first healer: it ranks the page and nominates the best. It decides nothing.
import { atHand, type AtHand } from '../../elements/at-hand.ts';
import { nominateByWords, type WordNomination } from '../../elements/by-words.ts';
import { isTelling } from '../../identity/effect.ts';
import { rank, type Ranked, type Ranking } from '../../identity/ranking.ts';
import type { Seen } from '../../identity/view.ts';
import { RANKING } from '../../identity/weights.ts';
import type { Attempt } from '../../report/heal-report.ts';
import type { AppNames } from '../recall/names.ts';
import type { Break } from './find-break.ts';
import type { Nominee } from './nominee.ts';

const SHOWN_CANDIDATES = 5;
const SHOWN_MATCHES = 2;

/** After a rewording the old words are gone from the app's code, and the new ones are new. The likeliest first. */
function newcomersOf({ space: { view }, sighting }: Break, { old, order }: Ranking, names: AppNames): Ranked[] {
  const trendOf = ({ view: page, index }: Seen): string | undefined => {
    const [value] = page.says(index);
    return value && names.trendOf({ kind: 'wording', value, isOwn: true }, sighting);
  };
  const { family } = old.view.traits(old.index);
  return (trendOf(old) === 'less' ? order : [])
    .filter(({ index }) => view.traits(index).family === family && !view.at(index).hidden)
    .slice(0, RANKING.rivals)
    .filter(({ index }) => trendOf({ view, index }) === 'more');
}

/** New words count towards the order only where the step's effect is recalled, and a trial can check the guess. */
function favouredOf({ sighting }: Break, [best]: Ranked[], [newcomer]: Ranked[]): Ranked | undefined {
  const isClose = !!best && !!newcomer && newcomer !== best && newcomer.score + RANKING.newcomer > best.score;
  return isClose && isTelling(sighting?.effect) ? newcomer : undefined;
}

/** The one match that is not there for words which are new in the app's code. */
function olderMatch({ space: { view }, sighting }: Break, matches: number[], names: AppNames): AtHand | undefined {
  const isNew = (index: number): boolean =>
    view.says(index).some((value) => names.trendOf({ kind: 'wording', value, isOwn: true }, sighting) === 'more');
  const [index, other] = matches.filter((one) => !isNew(one));
  return index === undefined || other !== undefined
    ? undefined
    : { index, fact: "words that the app's code had before, unlike the other matches" };
}

/** The judge doubts whatever is picked from several matches with no recall, so this reaches review at most. */
function byWords(broken: Break, { targets, fit }: WordNomination, names: AppNames): Nominee {
  const { space, use, count } = broken;
  const tied = count > 1 && use.kind === 'action' && fit.rivals.length ? [...targets, ...fit.rivals] : [];
  const found = olderMatch(broken, tied, names) ?? atHand(space.view, tied);
  return found
    ? { targets: [found.index], wordFit: { ...fit, facts: [...fit.facts, found.fact], rivals: [] } }
    : { targets, wordFit: fit };
}

/** What is remembered ranks. The locator's words and the app's diff back it up, or stand in for it. */
export function nominate(broken: Break, names: AppNames): { nominee?: Nominee; candidates: Attempt['candidates'] } {
  const { space, remembered } = broken;
  const { view, pool, method } = space;
  const words = nominateByWords(space, names.replacementsFor(broken.sighting));
  const shown = (order: { index: number; score: number }[]): Attempt['candidates'] =>
    order.slice(0, SHOWN_CANDIDATES).map(({ index, score }) => ({ element: view.describe(index), score }));
  if (!remembered) {
    // Elements that merely lie in the scope are not tied for first place: none of them has any merit.
    const hasMerit = words.targets.length > 0 && (words.ranking[0]!.score > 0 || !words.fit.rivals.length);
    const nominee = hasMerit ? byWords(broken, words, names) : undefined;
    return { candidates: shown(words.ranking.filter(({ score }) => score > 0 || nominee)), nominee };
  }
  const ranking = rank(remembered, view, pool, method);
  const newcomers = newcomersOf(broken, ranking, names);
  const favoured = favouredOf(broken, ranking.order, newcomers);
  const order = ranking.order.toSorted((a, b) => Number(b === favoured) - Number(a === favoured));
  const best = order[0]?.index;
  if (best === undefined) return { candidates: [] };
  const nominee = {
    targets: [best],
    wordFit: words.targets.some((index) => view.isSameControl(index, best)) ? words.fit : undefined,
    isNewcomer: !!favoured,
    hasOtherNewcomer: newcomers.some(({ index }) => !view.isSameControl(index, best)),
  };
  return { candidates: shown(order), nominee };
}

export function whyNoNominee({ space: { view, pool }, count, remembered }: Break): string {
  if (count > 1) {
    const examples = pool.slice(0, SHOWN_MATCHES).map((index) => view.describe(index));
    return `It matches ${count} elements now, such as ${examples.join(' and ')}, and nothing shows which one is meant.`;
  }
  return remembered
    ? 'Nothing is left where its element was.'
    : "No element on the page has the locator's words, so it may have been removed.";
}
