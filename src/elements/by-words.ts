// Nominates with nothing remembered: the dead locator's own words are all there is to go by.
import type { Evidence } from '../identity/evidence.ts';
import { suitsCall } from '../identity/ranking.ts';
import { WORD_FIT } from '../identity/weights.ts';
import { needsVisible } from '../locator/methods.ts';
import { isNamed, type LocatorStep, type Token } from '../locator/step.ts';
import type { ReplacementsOf } from './by-diff.ts';
import { fitContainers, fitStep, type Fit } from './fit.ts';
import { holdsOn, isNamesake, keepsData, type SearchSpace } from './search-space.ts';

interface WordMatch {
  index: number;
  score: number;
  polish: number;
  level: Fit['level'];
  facts: string[];
  /** The last step is still true of it, and only a scope is dead. */
  isIntact: boolean;
}

/** How well the open steps describe this element and its containers. Undefined when the author's data rules it out. */
function matchWords(space: SearchSpace, index: number, replacementsOf: ReplacementsOf): WordMatch | undefined {
  const [last, ...outer] = space.steps.slice(space.firstOpen).reverse();
  if (!last || !suitsCall(space.view.at(index), space.method) || !keepsData(space, last, index)) return undefined;
  const own = fitStep(space, last, index, index, replacementsOf);
  // With no name of its own, the last step is its tag.
  const isOtherTag = (token: Token): boolean =>
    token.kind === 'tag' && !holdsOn(space, token, index) && !isNamesake(space, token, index);
  if (!isNamed(last) && last.tokens.some(isOtherTag)) return undefined;
  const fits = [own];
  const hasNamesake = ({ tokens }: LocatorStep): boolean =>
    tokens.some((token) => space.view.ancestors(index).some((one) => isNamesake(space, token, one)));
  for (const step of outer.filter((one) => isNamed(one) || hasNamesake(one))) {
    const [best] = fitContainers(space, step, fits.at(-1)!.index, index, replacementsOf);
    if (!best && step.tokens.some(({ kind }) => kind === 'data')) return undefined;
    fits.push(best ?? { index: fits.at(-1)!.index, level: 'none', share: 0, polish: 0, facts: [] });
  }
  const telling = fits.filter(({ level }) => level !== 'neutral');
  const worst = (['none', 'partial', 'full'] as const).find((level) => telling.some((fit) => fit.level === level));
  const isRenamedBlindly =
    own.level === 'neutral' && last.tokens.some((token) => token.kind !== 'position' && !holdsOn(space, token, index));
  if (isRenamedBlindly && own.polish < WORD_FIT.polishOfTag) return undefined;
  const doubted = (level: Fit['level']): Fit['level'] => (level === 'full' && isRenamedBlindly ? 'partial' : level);
  return {
    index,
    score: telling.reduce((sum, { share }) => sum + share, 0) / (telling.length || 1),
    polish: own.polish,
    // When the scope is all that has a name, what still fits inside it is the element.
    level: doubted(worst ?? (space.scope ? 'full' : 'neutral')),
    facts: [...new Set(fits.flatMap(({ facts }) => facts))],
    isIntact: last.tokens.every((token) => holdsOn(space, token, index)),
  };
}

/** Of a control and its wrappers, the one that the step describes best. */
function withoutWrappers({ view, method }: SearchSpace, matches: WordMatch[]): WordMatch[] {
  const visible = matches.filter(({ index }) => !view.at(index).hidden);
  const considered = visible.length && (needsVisible(method) || visible.length === 1) ? visible : matches;
  const kept: WordMatch[] = [];
  for (const match of considered.slice(0, 500).sort((a, b) => b.polish - a.polish || b.index - a.index)) {
    const isNested = ({ index, polish }: WordMatch): boolean =>
      view.isSameControl(index, match.index) ||
      (polish > match.polish && (view.contains(index, match.index) || view.contains(match.index, index)));
    if (!kept.some(isNested)) kept.push(match);
  }
  return kept;
}

/**
 * `#orders_filter input` has lost its scope. Where one field alone fits the rest, and its containers keep a word of
 * the scope or the step before brought it up, that is worth a person's look.
 */
function isOnlyField({ view }: SearchSpace, [best, ...others]: WordMatch[]): boolean {
  if (!best?.isIntact || others.length || view.traits(best.index).family !== 'field') return false;
  return best.score > 0 || !!view.at(best.index).added;
}

export interface WordNomination {
  /** Best first. */
  ranking: { index: number; score: number }[];
  /** One element, or the members of a list. Empty when nothing has the locator's words. */
  targets: number[];
  fit: NonNullable<Evidence['wordFit']>;
}

export function nominateByWords(space: SearchSpace, replacementsOf: ReplacementsOf = () => []): WordNomination {
  const all = space.pool
    .flatMap((index) => matchWords(space, index, replacementsOf) ?? [])
    .sort((a, b) => b.score - a.score || b.polish - a.polish);
  const top = withoutWrappers(
    space,
    all.filter(({ score }) => score >= all[0]!.score - WORD_FIT.tie),
  );
  const ranking = [...top, ...all.filter((match) => !top.includes(match))];
  const [best, ...others] = top;
  if (best?.level === 'none' && isOnlyField(space, top))
    return {
      ranking,
      targets: [best.index],
      fit: { level: 'partial', facts: ['the only place that fits'], rivals: [] },
    };
  if (!best || best.level === 'none' || best.level === 'neutral')
    return { ranking, targets: [], fit: { level: 'none', facts: [], rivals: [] } };
  const members = space.isPlural
    ? top.filter(({ polish }) => polish >= best.polish - WORD_FIT.polishAmongFellows)
    : [best];
  return {
    ranking,
    targets: members.map(({ index }) => index).sort((a, b) => a - b),
    fit: { level: best.level, facts: best.facts, rivals: space.isPlural ? [] : others.map(({ index }) => index) },
  };
}
