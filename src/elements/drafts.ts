// A beam search over the steps of a locator, from the element outwards: each step is kept, reworded or dropped.
import type { Link } from '../locator/chain.ts';
import { isPositionLink } from '../locator/parse-chain.ts';
import { callOptions, freshCalls } from './call-options.ts';
import { fitContainers, tokenWords } from './fit.ts';
import { marksOf } from './marks.ts';
import { containersInScope, holdsOn, isNamesake, type SearchSpace } from './search-space.ts';
import { selectorOptions } from './selector-options.ts';
import type { StepOption } from './step-option.ts';
import { isChildStep, isNamed, selectorText, type LocatorStep } from '../locator/step.ts';
import { isDistinctive } from '../identity/words.ts';

const BEAM = 40;
const FRESH_SCOPES = 3;

/** One step's new form. Without `option`, the step is dropped. */
interface Choice {
  step: LocatorStep;
  index: number;
  option?: StepOption;
  /** Selector text for a container to put before it. */
  anchor?: string;
  loosened?: boolean;
}

export interface Draft {
  cost: number;
  /** Outermost first. */
  choices: Choice[];
}

/** Prefers the container that resembles the one which this step matched when the test last passed. */
export type ContainerHint = (step: LocatorStep, index: number) => number;

/** A row that became a card has no role to be found by. Its data stays, in the `filter` that follows. */
function freshScopes(space: SearchSpace, step: LocatorStep, index: number): StepOption[] {
  const { method, options } = space.chain[step.link]!;
  const isDeadRole = step.tokens.some((token) => token.kind === 'role' && !holdsOn(space, token, index));
  if (step === space.steps.at(-1) || method !== 'getByRole' || options || !isDeadRole) return [];
  return freshCalls(space, index, step.tokens)
    .slice(0, FRESH_SCOPES)
    .map((fresh) => ({ ...fresh, tokens: step.tokens }));
}

function choicesFor(
  space: SearchSpace,
  step: LocatorStep,
  index: number,
  extraCost: number,
): (Choice & { cost: number })[] {
  const options = step.syntax === 'call' ? callOptions(space, step, index) : selectorOptions(space, step, index);
  const plain = [...options, ...freshScopes(space, step, index)].map((option) => ({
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

function extend(space: SearchSpace, draft: Draft, step: LocatorStep, target: number, hint: ContainerHint): Draft[] {
  const inner = draft.choices.find(({ option }) => option)!;
  const fits = fitContainers(space, step, inner.index, target, () => []);
  const intact = fits
    .filter(({ index }) => step.tokens.every((token) => holdsOn(space, token, index)))
    .sort((a, b) => b.index - a.index);
  const ranked = fits
    .filter(({ index }) => isNamed(step) || step.tokens.some((token) => isNamesake(space, token, index)))
    .map((fit) => ({ ...fit, merit: fit.polish / 2 + hint(step, fit.index) }))
    .sort((a, b) => b.merit - a.merit);
  const choices = intact.length
    ? intact.slice(0, 2).flatMap(({ index }) => choicesFor(space, step, index, 0))
    : ranked.slice(0, 4).flatMap(({ index, merit }) => choicesFor(space, step, index, ranked[0]!.merit - merit));
  const drafts = choices.map(({ cost, ...choice }) => {
    const loosened = isChildStep(inner.step) && space.view.at(inner.index).parent !== choice.index;
    const rest = draft.choices.map((one) => (one === inner && loosened ? { ...one, loosened } : one));
    return { cost: draft.cost + cost + (loosened ? 0.3 : 0), choices: [choice, ...rest] };
  });
  const sharesLink = space.steps.some((other) => other !== step && other.link === step.link);
  // A link that is one step and nothing else can leave its chain, once it matches nothing.
  const canLeave =
    sharesLink || (!intact.length && !space.chain[step.link]!.options && !isPositionLink(space.chain[step.link + 1]!));
  if (!canLeave || step.tokens.some(({ kind }) => kind === 'data' || kind === 'fixed')) return drafts;
  const rest = draft.choices.map((one) => (one === inner ? { ...one, loosened: true } : one));
  return [
    ...drafts,
    { cost: draft.cost + (isNamed(step) ? 2.6 : 0.5), choices: [{ step, index: inner.index }, ...rest] },
  ];
}

/** The chosen steps, written back as the links that hold them. */
export function linksOf(space: SearchSpace, choices: Choice[]): Map<number, Link[]> {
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
    if (!own.length && !kept.length) changes.set(link, []);
    else changes.set(link, [own[0]?.option?.call ?? { ...old, value: selectorText([...kept, ...written]) }]);
  }
  for (const [link, text] of choices.flatMap(({ option }) => (option?.hasText ? [option.hasText] : []))) {
    const [current = chain[link]!] = changes.get(link) ?? [];
    changes.set(link, [{ ...current, options: { ...current.options, hasText: text } }]);
  }
  return changes;
}

/** Extends each draft outwards, one step at a time, keeping the cheapest. */
export function complete(
  space: SearchSpace,
  seeds: Draft[],
  outerSteps: LocatorStep[],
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

/** The author's own steps, changed as little as it takes to describe the target. */
export function draftsFor(space: SearchSpace, target: number, hint: ContainerHint): Draft[] {
  const { steps, firstOpen } = space;
  const seeds = choicesFor(space, steps.at(-1)!, target, 0)
    .map(({ cost, ...choice }) => ({ cost, choices: [choice] }))
    .sort((a, b) => a.cost - b.cost);
  return complete(space, seeds.slice(0, BEAM), steps.slice(firstOpen, -1), target, hint);
}
