// Chains that may find the identified element, the smallest edit first. The page decides which of them do.
import { formatChain, type Chain, type Link } from '../locator/chain.ts';
import { callOptions, freshCalls } from './call-options.ts';
import { complete, draftsFor, linksOf, type ContainerHint, type Draft } from './drafts.ts';
import { marksOf } from './marks.ts';
import { containersInScope, holdsOn, keepsData, type SearchSpace } from './search-space.ts';
import { isPositionLink } from '../locator/parse-chain.ts';
import { isChildStep, isNamed, selectorText } from '../locator/step.ts';

const MAX_REWRITES = 60;
const CAPTION_COST = 5;

/** A new chain, with the links that stand in place of each changed one. */
export interface Rewrite {
  chain: Chain;
  changes: Map<number, Link[]>;
}

interface Costed extends Pick<Rewrite, 'changes'> {
  cost: number;
}

/** A value with no name of its own is the one in the box that has its caption. That is the last resort. */
function byCaption(space: SearchSpace, target: number): { cost: number; links: Link[] }[] {
  const { view } = space;
  const { caption, tag } = view.at(target);
  if (!view.isMasked || !caption || view.reveals(caption) || /\d/.test(caption)) return [];
  const box = containersInScope(space, target).find((one) => view.at(one).text?.includes(caption));
  if (box === undefined) return [];
  const [mark] = marksOf(space, box, 'css');
  const scope: Link = { method: 'locator', value: mark?.source ?? view.at(box).tag, options: { hasText: caption } };
  return [{ cost: CAPTION_COST, links: [scope, { method: 'locator', value: tag }] }];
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
      ? callOptions(space, own[0]!, target).map(({ cost, call }) => ({ cost: cost + 0.5, call: call! }))
      : []),
  ].sort((a, b) => a.cost - b.cost);
  const lasts = [
    ...calls.map(({ cost, call }) => ({ cost, links: [call] })),
    ...calls
      .slice(0, 4)
      .flatMap(({ cost, call }) => anchors.map((anchor) => ({ cost: cost + anchor.cost, links: [anchor.call, call] }))),
    ...byCaption(space, target),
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

/** For a locator that matches too much: shut out what the other matches, or their parents, are called. */
function exclusions(space: SearchSpace, target: number): Costed[] {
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

/** `td` and `.nth(2)` named a column between them. Where the value has a name of its own now, the position goes. */
function withoutPosition({ steps, chain, segment }: SearchSpace, drafts: Costed[]): Costed[] {
  const last = steps.at(-1)!;
  const position = last.link + 1;
  if (isNamed(last) || position !== segment.end - 1 || !isPositionLink(chain[position]!)) return [];
  return drafts.map(({ cost, changes }) => ({ cost: cost + 0.5, changes: new Map(changes).set(position, []) }));
}

export function rewritesFor(space: SearchSpace, target: number, hint: ContainerHint = () => 0): Rewrite[] {
  const { steps, chain } = space;
  const last = steps.at(-1)!;
  if (!keepsData(space, last, target)) return [];
  const drafts = [
    ...draftsFor(space, target, hint).map(({ cost, choices }) => ({ cost, changes: linksOf(space, choices) })),
    ...freshDrafts(space, target, hint).map(({ cost, choices, last: links }) => ({
      cost,
      changes: linksOf(space, choices).set(last.link, links),
    })),
    ...exclusions(space, target),
  ];
  const rewrites = new Map<string, Rewrite>();
  for (const { changes } of [...drafts, ...withoutPosition(space, drafts)].sort((a, b) => a.cost - b.cost)) {
    for (const [link, links] of changes) if (formatChain(links) === formatChain([chain[link]!])) changes.delete(link);
    const rewritten = chain.flatMap((link, index) => changes.get(index) ?? [link]);
    if (changes.size && !rewrites.has(formatChain(rewritten)))
      rewrites.set(formatChain(rewritten), { chain: rewritten, changes });
  }
  return [...rewrites.values()].slice(0, MAX_REWRITES);
}
