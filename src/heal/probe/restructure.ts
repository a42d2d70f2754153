// Breaks in which the locator's words are all still true, and the way to the element has changed.
import { quoted } from '../../elements/locators.ts';
import type { LivePage, Use } from '../../hook/protocol.ts';
import type { Evidence } from '../../identity/evidence.ts';
import { suitsCall } from '../../identity/ranking.ts';
import { isGeneratedId } from '../../identity/stability.ts';
import type { Chain, Link } from '../../locator/chain.ts';
import { needsVisible, picksByPosition, worksOn } from '../../locator/methods.ts';
import { segmentsOf } from '../../locator/parse-chain.ts';
import type { CauseBook } from '../causes.ts';
import { askJudge, recallFor, useFacts, type Inquiry } from '../evidence/inquiry.ts';
import { maskedView } from '../evidence/mask.ts';
import type { Break } from './find-break.ts';
import { isFavourable, type Proposal } from './propose.ts';
import type { Patched } from './slots.ts';
import { spell } from './spell.ts';

const MAX_FRAMES = 8;

/** Another way to the element: `links` stand in place of the link at `index`. */
export interface Detour {
  index: number;
  links: Link[];
  isFromPage?: boolean;
  /** Only the position that it picks is another. */
  isRepositioned?: boolean;
  /** A chain for the matches that the detour passes over. */
  passesOver?: Chain;
  fact: string;
}

const css = (value: string): Link => ({ method: 'locator', value });

/** Out of its scope, or into a frame. Only recall can show that an element has moved. */
export function movesOf({ space, sighting, count, slots, blamed }: Break): Detour[] {
  const { view, chain, steps, firstOpen, segment, testIdAttribute } = space;
  if (!sighting || count > 0 || segment.frame.length) return [];
  const index = slots.indexOf(blamed);
  const scope = steps.slice(0, firstOpen);
  // Text that selects a row is the test's data, and the element is not looked for without it.
  const canLeave =
    index > 0 && scope.every(({ link, tokens }) => link < index && tokens.every(({ kind }) => kind !== 'data'));
  const frames = view.elements.filter(({ tag, hidden }) => tag === 'iframe' && !hidden).slice(0, MAX_FRAMES);
  const intoFrames = frames.flatMap(({ attributes = {} }): Detour[] => {
    const name = [testIdAttribute, 'title', 'name', 'id'].find(
      (one) => attributes[one] && !isGeneratedId(attributes[one]),
    );
    const value = name ? `iframe[${name}=${quoted(attributes[name]!)}]` : 'iframe';
    return [
      {
        index: 0,
        links: [{ method: 'frameLocator', value }, chain[0]!],
        fact: `what the locator says, inside ${value}`,
      },
    ];
  });
  const outOfScope = {
    index,
    links: [chain[index]!],
    isFromPage: true,
    fact: 'what the locator says, outside its old scope',
  };
  return [...(canLeave ? [outOfScope] : []), ...intoFrames];
}

/** The locator has its one match, and the call cannot work on it. */
export async function isMisfit({ method }: Use, page: LivePage, chain: Chain): Promise<boolean> {
  const isPicked = picksByPosition(chain.at(-1)?.method);
  if (!worksOn(method) && !(isPicked && needsVisible(method))) return false;
  const found = await page.fingerprint(chain);
  const element = found?.elements[found.targets[0]!];
  if (!element || element.tag === 'label') return false;
  return !suitsCall(element, method) || (isPicked && !!element.hidden && needsVisible(method));
}

/** Into the wrapper that took over the field's name, or past a hidden twin. */
export function refitsOf({ method }: Use, chain: Chain): Detour[] {
  const last = chain.length - 1;
  if (picksByPosition(chain[last]!.method)) {
    const links = [chain[last - 1]!, css('visible=true')];
    return [{ index: last - 1, links, passesOver: chain, fact: 'what the locator says, and is not hidden' }];
  }
  const inner: Link[] = worksOn(method) === 'field' ? [{ method: 'getByRole', value: 'textbox' }] : [];
  return [...inner, css('input'), css('textarea'), css('select')].map((link) => ({
    index: last,
    links: [chain[last]!, link],
    fact: 'a place inside what the locator finds',
  }));
}

async function evidenceOf(
  inquiry: Inquiry,
  use: Use,
  page: LivePage,
  chain: Chain,
  detour: Detour,
): Promise<Evidence | undefined> {
  const sighting = recallFor(inquiry, use, use.chain);
  const snapshot = inquiry.redactor.value(await page.snapshot(segmentsOf(chain).at(-1)!.frame));
  const view = maskedView(snapshot, use, use.chain, sighting?.fingerprint);
  const [targets = [], passedOver] = await page.resolve([chain, ...(detour.passesOver ? [detour.passesOver] : [])]);
  const [target = -1] = targets;
  if (target < 0 || !suitsCall(view.at(target), use.method)) return undefined;
  if (passedOver?.some((index) => index < 0 || view.at(index).text !== view.at(target).text)) return undefined;
  return {
    view,
    targets,
    count: targets.length,
    pool: [...view.elements.keys()].filter((index) => !passedOver?.includes(index)),
    use: useFacts(inquiry, use, true, use.list),
    recall: sighting?.fingerprint,
    wordFit: { level: 'full', facts: [detour.fact], rivals: [] },
    change: { lost: [], gained: [], newKinds: [], hasMoved: detour.isFromPage, isRepositioned: detour.isRepositioned },
    shutOut: passedOver,
    effect: sighting?.effect,
  };
}

/** A proposal for the one detour that leads anywhere, if the judge finds the old element at its end. */
export async function restructure(
  inquiry: Inquiry,
  book: CauseBook,
  { use, page }: Pick<Break, 'use' | 'page'>,
  { chain: old, slots }: Patched,
  detours: Detour[],
): Promise<Proposal | undefined> {
  for (const detour of detours) {
    const { index, links, isFromPage } = detour;
    const chain = [...(isFromPage ? [] : old.slice(0, index)), ...links, ...old.slice(index + 1)];
    const count = await page.count(chain).catch(() => 0);
    const evidence =
      count === 1 || (count > 1 && use.list) ? await evidenceOf(inquiry, use, page, chain, detour) : undefined;
    if (!evidence) continue;
    const judgement = askJudge(use, evidence);
    if (!isFavourable(judgement)) return undefined;
    const changes = spell(inquiry.suite.source, book, {
      chain: old,
      slots,
      changes: new Map([[index, links]]),
      isFromPage,
    });
    if (typeof changes !== 'string') return { chain, matches: count, changes, evidence, judgement };
  }
  return undefined;
}
