// Finds which part of a locator is dead, and asks the page what matching needs to know about it.
import { withinData } from '../../elements/data-scope.ts';
import type { SearchSpace } from '../../elements/search-space.ts';
import type { LivePage, Use } from '../../hook/protocol.ts';
import { PageView } from '../../identity/view.ts';
import { fold } from '../../identity/words.ts';
import { isNested, type Chain } from '../../locator/chain.ts';
import { entersFrame } from '../../locator/methods.ts';
import { chainThrough, isPositionLink, segmentsOf, stepsOf, type Segment } from '../../locator/parse-chain.ts';
import { isNamed, type LocatorStep, type Token } from '../../locator/step.ts';
import type { Fingerprint } from '../../observed/snapshot.ts';
import type { CauseBook } from '../causes.ts';
import { recallFor, type Inquiry } from '../evidence/inquiry.ts';
import { checksText, maskedView } from '../evidence/mask.ts';
import type { Sighting } from '../recall/memory.ts';
import { parametersOf } from '../template.ts';
import { patch, type Patched, type Slot } from './slots.ts';

/** One dead stretch of a locator, on the paused page. */
export interface Break {
  use: Use;
  page: LivePage;
  space: SearchSpace;
  /** For each link of the space's chain, where it is built. */
  slots: Slot[];
  /** The first link that is to blame. */
  blamed: Slot;
  count: number;
  /** The stretch ends in what the call works on, and not in a frame or a `has`. */
  isSubject: boolean;
  /** What the stretch found. */
  remembered: Fingerprint | undefined;
  /** What is recalled of the whole use. */
  sighting: Sighting | undefined;
}

/** A name that is a parameter is data, and stays what it is when the role changes. */
function namesakesOf({ kind, probe: [link] }: Token, view: PageView): number[] {
  const { name, exact } = link?.options ?? {};
  if (kind !== 'data' || link?.method !== 'getByRole' || typeof name !== 'string') return [];
  const says = (text: string): boolean => (exact ? text === name : fold(text) === fold(name));
  return [...view.elements.keys()].filter(
    (index) => view.at(index).role && !view.at(index).hidden && says(view.at(index).name ?? ''),
  );
}

/** The first step without a match; for a locator that matches too much, the last one. */
async function deadStep(page: LivePage, chain: Chain, steps: LocatorStep[], segment: Segment): Promise<number> {
  const counts = await Promise.all(
    steps.map((_, index) => page.count(chainThrough(chain, steps, index, segment)).catch(() => 0)),
  );
  return counts.includes(0) ? counts.indexOf(0) : steps.length - 1;
}

/** When a scope fails only because the locator in its `has` is dead, that locator is what needs repair. */
async function deadInner(
  book: CauseBook,
  page: LivePage,
  { chain, slots }: Patched,
  step: LocatorStep,
  end: number,
): Promise<Patched | undefined> {
  for (let index = step.link; index < end && (index === step.link || chain[index]!.method === 'filter'); index++) {
    const { has, ...others } = chain[index]!.options ?? {};
    const innerSlots = slots[index]!.inner.has;
    if (!isNested(has) || !innerSlots) continue;
    const outer = [...chain.slice(0, index), { ...chain[index]!, options: others }];
    const frame = chain.slice(0, chain.findLastIndex(({ method }, at) => at < index && entersFrame(method)) + 1);
    if ((await page.count(outer)) === 0 || (await page.count([...frame, ...has.chain])) > 0) continue;
    const inner = patch(book, innerSlots);
    return { chain: [...outer, ...inner.chain], slots: [...slots.slice(0, index + 1), ...inner.slots], causes: [] };
  }
  return undefined;
}

export async function findBreak(
  inquiry: Inquiry,
  book: CauseBook,
  use: Use,
  page: LivePage,
  patched: Patched,
  isInner: boolean = false,
): Promise<Break | undefined> {
  const { chain, slots } = patched;
  const sighting = recallFor(inquiry, use, use.chain);
  const parameters = slots.map(({ link, site }) =>
    parametersOf(link, site?.parameters ?? []).filter((value) => typeof value === 'string'),
  );
  for (const segment of segmentsOf(chain)) {
    const isLast = segment.end === chain.length;
    const count = await page.count(chain.slice(0, segment.end));
    const mustBeOne = segment.endsInFrame || (isLast && use.strict && !isInner);
    const steps = stepsOf(chain, segment, parameters);
    if (count === 1 || (count > 1 && !mustBeOne) || !steps.length) continue;

    const dead = await deadStep(page, chain, steps, segment);
    const inner = count === 0 && !isInner ? await deadInner(book, page, patched, steps[dead]!, segment.end) : undefined;
    if (inner) return findBreak(inquiry, book, use, page, inner, true);
    // A bare tag or a position is no scope: it is the first thing that a new layout changes.
    const firstOpen =
      steps.findLastIndex((step, index) => index < dead && (isNamed(step) || step.link < steps[dead]!.link)) + 1;
    const isSubject = isLast && !isInner;
    const asWritten = isLast ? use.chain : [...new Set(slots.slice(0, segment.end))].map(({ link }) => link);
    const remembered = isInner ? undefined : recallFor(inquiry, use, asWritten)?.fingerprint;
    const snapshot = inquiry.redactor.value(await page.snapshot(segment.frame));
    const view = isSubject ? maskedView(snapshot, use, chain, remembered) : new PageView(snapshot);
    const tokens = steps.slice(firstOpen).flatMap((step) => step.tokens);
    const scopeChain = firstOpen ? chainThrough(chain, steps, firstOpen - 1, segment) : undefined;
    const found = await page.resolve([
      chain.slice(0, segment.end),
      scopeChain ?? [],
      ...tokens.map(({ probe }) => [...segment.frame, ...probe]),
    ]);
    const [matches = [], scoped = [], ...holders] = found.map((indices) => indices.filter((index) => index >= 0));
    const scope = scopeChain && scoped;
    const space: SearchSpace = {
      view,
      chain,
      segment,
      steps,
      firstOpen,
      scope,
      pool: count > 1 ? matches : scope ? view.within(scope) : [...view.elements.keys()],
      holds: new Map(tokens.map((token, index) => [token, new Set([...holders[index]!, ...namesakesOf(token, view)])])),
      parameters,
      method: segment.endsInFrame ? 'frame' : isSubject ? use.method : '',
      isPlural:
        (!mustBeOne && (use.list || !isSubject)) || chain.slice(steps[dead]!.link, segment.end).some(isPositionLink),
      textIsChecked: isSubject && checksText(use),
      testIdAttribute: use.testIdAttribute,
    };
    return {
      use,
      page,
      space: count ? space : withinData(space),
      slots,
      blamed: slots[steps[dead]!.link]!,
      count,
      isSubject,
      remembered,
      sighting,
    };
  }
  return undefined;
}
