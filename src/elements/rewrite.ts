// Chains that may find the identified element, the smallest edit first. The page decides which of them do.
import { formatChain, type Chain, type Link } from '../report/locator.ts';
import { fitContainers, tokenWords } from './fit.ts';
import { marksOf } from './marks.ts';
import { containersInScope, holdsOn, keepsData, type SearchSpace } from './search-space.ts';
import { freshCalls, stepOptions, type StepOption } from './step-options.ts';
import { isChildStep, isNamed, selectorText, type Step } from './step.ts';
import { isDistinctive } from './words.ts';

const BEAM = 40;
export const MAX_REWRITES = 60;

/** A new chain, with the links that stand in place of each changed one. */
export interface Rewrite {
  chain: Chain;
  changes: Map<number, Link[]>;
}

/** One step's new form. Without `option`, the step is dropped. */
interface Choice {
  step: Step;
  index: number;
  option?: StepOption;
  /** Selector text for a container to put before it. */
  anchor?: string;
  loosened?: boolean;
}

interface Draft {
  cost: number;
  /** Outermost first. */
  choices: Choice[];
}

/** Prefers the container that resembles the one which this step matched when the test last passed. */
export type ContainerHint = (step: Step, index: number) => number;

function choicesFor(space: SearchSpace, step: Step, index: number, extraCost: number): (Choice & { cost: number })[] {
  const plain = stepOptions(space, step, index).map((option) => ({
    step,
    index,
    option,
    cost: option.cost + extraCost,
  }));
  const isFirstOpen = step === space.steps[space.firstOpen];
  if (!isFirstOpen || step.syntax !== 'css') return plain;
  // The dead step may have named its owner too: `#orders_next` becomes `#orders .next`.
  const wanted = step.tokens
    .filter((token) => !holdsOn(space, token, index))
    .flatMap(tokenWords)
    .filter((word) => isDistinctive(word) && !space.view.traits(index).identifiers.has(word));
  const anchors = containersInScope(space, index)
    .flatMap((container, depth) =>
      marksOf(space, container, 'css')
        .slice(0, 2)
        .map((mark) => {
          const isOwner =
            mark.kind !== 'class' &&
            mark.kind !== 'attribute' &&
            tokenWords(mark).some((word) => wanted.includes(word));
          return {
            anchor: mark.source,
            cost: 0.7 + mark.cost + depth / 25 - (isOwner ? 1.1 : 0),
          };
        }),
    )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 3);
  return [
    ...plain,
    ...plain
      .slice(0, 6)
      .flatMap((choice) => anchors.map(({ anchor, cost }) => ({ ...choice, anchor, cost: choice.cost + cost }))),
  ];
}

function extend(space: SearchSpace, draft: Draft, step: Step, target: number, hint: ContainerHint): Draft[] {
  const inner = draft.choices.find(({ option }) => option)!;
  const fits = fitContainers(space, step, inner.index, target, new Map());
  const intact = fits
    .filter(({ index }) => step.tokens.every((token) => holdsOn(space, token, index)))
    .sort((a, b) => b.index - a.index);
  const ranked = fits
    .map((fit) => ({ ...fit, merit: fit.polish / 2 + hint(step, fit.index) }))
    .sort((a, b) => b.merit - a.merit);
  const choices = intact.length
    ? intact.slice(0, 2).flatMap(({ index }) => choicesFor(space, step, index, 0))
    : isNamed(step)
      ? ranked.slice(0, 4).flatMap(({ index, merit }) => choicesFor(space, step, index, ranked[0]!.merit - merit))
      : [];
  const drafts = choices.map(({ cost, ...choice }) => {
    const loosened = isChildStep(inner.step) && space.view.at(inner.index).parent !== choice.index;
    const rest = draft.choices.map((one) => (one === inner && loosened ? { ...one, loosened } : one));
    return { cost: draft.cost + cost + (loosened ? 0.3 : 0), choices: [choice, ...rest] };
  });
  const sharesLink = space.steps.some((other) => other !== step && other.link === step.link);
  if (!sharesLink || step.tokens.some(({ kind }) => kind === 'data' || kind === 'fixed')) return drafts;
  const rest = draft.choices.map((one) => (one === inner ? { ...one, loosened: true } : one));
  return [
    ...drafts,
    { cost: draft.cost + (isNamed(step) ? 2.6 : 0.5), choices: [{ step, index: inner.index }, ...rest] },
  ];
}

function linksOf(space: SearchSpace, choices: Choice[]): Map<number, Link[]> {
  const { chain, steps, firstOpen, scope, view } = space;
  const changes = new Map<number, Link[]>();
  const first = choices.find(({ option }) => option)!;
  const leftScope = isChildStep(first.step) && !!scope && !scope.includes(view.at(first.index).parent);
  for (const link of new Set(choices.map(({ step }) => step.link))) {
    const own = choices.filter(({ step, option }) => step.link === link && option);
    const old = chain[link]!;
    const kept = steps.slice(0, firstOpen).filter((step) => step.link === link);
    const written = own.map(({ step, option, anchor, loosened }, at) => {
      const loose = loosened || anchor || (leftScope && step === first.step);
      const start = steps.find((one) => one.link === link)!;
      const lead = at === 0 && !kept.length && step !== start ? start.lead : step.lead;
      const joint = loose
        ? lead.replace(/(?<![>])\s*>\s*$/, at === 0 && !kept.length ? '' : ' ').replace(/(?<!\/)\/$/, '//')
        : lead;
      return { ...step, lead: anchor ? `${joint}${anchor} ` : joint, tokens: option!.tokens };
    });
    changes.set(link, [own[0]?.option?.call ?? { ...old, value: selectorText([...kept, ...written]) }]);
  }
  for (const [link, text] of choices.flatMap(({ option }) => (option?.hasText ? [option.hasText] : []))) {
    const [current = chain[link]!] = changes.get(link) ?? [];
    changes.set(link, [{ ...current, options: { ...current.options, hasText: text } }]);
  }
  return changes;
}

/** Replaces the whole last link, which must hold none of the author's data. */
function freshDrafts(space: SearchSpace, target: number, hint: ContainerHint): (Draft & { last: Link[] })[] {
  const { steps, firstOpen, chain, view } = space;
  const { link } = steps.at(-1)!;
  const own = steps.filter((step) => step.link === link);
  const tokens = own.flatMap((step) => step.tokens);
  const old = chain[link]!;
  if (
    tokens.some(
      ({ kind, source, hasTextOf }) =>
        (kind === 'data' || kind === 'fixed') &&
        (source || (old.method !== 'locator' && hasTextOf === undefined && old.options)),
    ) ||
    old.method === 'frameLocator'
  )
    return [];
  const kept = steps.slice(0, firstOpen).filter((step) => step.link === link);
  const scopeLink: Link[] = kept.length ? [{ method: 'locator', value: selectorText(kept) }] : [];
  const filters: Link[] = old.method === 'locator' && old.options ? [{ method: 'filter', options: old.options }] : [];
  const anchors = containersInScope(space, target)
    .flatMap((container) =>
      freshCalls(space, container, tokens)
        .slice(0, 3)
        .map((anchor) => ({ ...anchor, cost: anchor.cost - 0.9 + view.ancestors(target).indexOf(container) / 25 })),
    )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 4);
  const calls = [
    ...freshCalls(space, target, tokens),
    ...(own[0]!.syntax === 'call'
      ? stepOptions(space, own[0]!, target).map(({ cost, call }) => ({ cost: cost + 0.5, call: call! }))
      : []),
  ].sort((a, b) => a.cost - b.cost);
  const lasts = [
    ...calls.map(({ cost, call }) => ({ cost, links: [call] })),
    ...calls
      .slice(0, 4)
      .flatMap(({ cost, call }) => anchors.map((anchor) => ({ cost: cost + anchor.cost, links: [anchor.call, call] }))),
  ];
  const seed: Draft = {
    cost: 0,
    choices: [{ step: { ...own[0]!, lead: '' }, index: target, option: { cost: 0, tokens: [], call: old } }],
  };
  const outer = complete(
    space,
    [seed],
    steps.slice(firstOpen).filter((step) => step.link < link),
    target,
    hint,
  ).slice(0, 2);
  return outer.flatMap((draft) =>
    lasts.map(({ cost, links }) => ({ ...draft, cost: draft.cost + cost, last: [...scopeLink, ...links, ...filters] })),
  );
}

function complete(
  space: SearchSpace,
  seeds: Draft[],
  outerSteps: Step[],
  target: number,
  hint: ContainerHint,
): Draft[] {
  return outerSteps.reduceRight(
    (drafts, step) =>
      drafts
        .flatMap((draft) => extend(space, draft, step, target, hint))
        .sort((a, b) => a.cost - b.cost)
        .slice(0, BEAM),
    seeds,
  );
}

/** For a locator that matches too much: shut out what the other matches, or their parents, are called. */
function exclusions(space: SearchSpace, target: number): { cost: number; changes: Map<number, Link[]> }[] {
  const { view, steps, pool, chain } = space;
  const last = steps.at(-1)!;
  const others = pool.filter((index) => index !== target);
  const matchesAll = pool.every((index) => last.tokens.every((token) => holdsOn(space, token, index)));
  if (last.syntax !== 'css' || !others.length || !matchesAll) return [];
  const before = selectorText(steps.filter((step) => step.link === last.link && step !== last));
  const own = selectorText([{ ...last, lead: '' }]);
  const marksOnlyOf = (of: (index: number) => number): string[] => {
    const sources = (index: number): string[] => marksOf(space, of(index), 'css').map(({ source }) => source);
    return sources(others[0]!).filter(
      (source) => !sources(target).includes(source) && others.every((other) => sources(other).includes(source)),
    );
  };
  const selectors = [
    ...(others.every((other) => view.at(other).hidden) ? [`${own}:visible`] : []),
    ...marksOnlyOf((index) => index).map((source) => `${own}:not(${source})`),
    ...(isChildStep(last)
      ? []
      : marksOnlyOf((index) => view.at(index).parent).map(
          (source) => `${view.at(view.at(target).parent).tag}:not(${source}) > ${own}`,
        )),
  ];
  return selectors.map((selector, rank) => ({
    cost: 1.4 + rank / 10,
    changes: new Map([[last.link, [{ ...chain[last.link]!, value: before + last.lead + selector }]]]),
  }));
}

export function rewritesFor(space: SearchSpace, target: number, hint: ContainerHint = () => 0): Rewrite[] {
  const { steps, firstOpen, chain } = space;
  const last = steps.at(-1)!;
  if (!keepsData(space, last, target)) return [];
  const seeds = choicesFor(space, last, target, 0).map(({ cost, ...choice }) => ({ cost, choices: [choice] }));
  const drafts = [
    ...complete(
      space,
      seeds.sort((a, b) => a.cost - b.cost).slice(0, BEAM),
      steps.slice(firstOpen, -1),
      target,
      hint,
    ).map(({ cost, choices }) => ({ cost, changes: linksOf(space, choices) })),
    ...freshDrafts(space, target, hint).map(({ cost, choices, last: links }) => ({
      cost,
      changes: linksOf(space, choices).set(last.link, links),
    })),
    ...exclusions(space, target),
  ];
  const rewrites = new Map<string, Rewrite>();
  for (const { changes } of drafts.sort((a, b) => a.cost - b.cost)) {
    for (const [link, links] of changes) if (formatChain(links) === formatChain([chain[link]!])) changes.delete(link);
    const rewritten = chain.flatMap((link, index) => changes.get(index) ?? [link]);
    if (changes.size && !rewrites.has(formatChain(rewritten)))
      rewrites.set(formatChain(rewritten), { chain: rewritten, changes });
  }
  return [...rewrites.values()].slice(0, MAX_REWRITES);
}
