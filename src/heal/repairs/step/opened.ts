// The page after a step has opened something, and the judge's word on what the call finds there.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import type { Judgement } from '../../../identity/judge.ts';
import type { PageView } from '../../../identity/view.ts';
import type { Chain } from '../../../locator/chain.ts';
import type { Fingerprint, Snapshot } from '../../../observed/snapshot.ts';
import { askJudge, recallFor, useFacts, type Inquiry } from '../../evidence/inquiry.ts';
import { maskedView } from '../../evidence/mask.ts';
import { targetOf } from './scene.ts';

export interface Opened {
  view: PageView;
  /** The elements that were not shown before. */
  shown: number[];
  remembered: Fingerprint | undefined;
}

/** A pop-up is often drawn at the end of the page. It belongs in the row or the dialog of the control that opened it. */
function graft({ url, elements }: Snapshot, opener: number, shown: number[]): Snapshot {
  const home = elements[opener]?.parent ?? -1;
  const lineOf = (index: number): number[] => (index < 0 ? [] : [index, ...lineOf(elements[index]!.parent)]);
  const isTopLevel = (index: number): boolean => elements[elements[index]!.parent]?.tag === 'body';
  const own = new Set(lineOf(home));
  const popups = shown.filter((index) => /^(menu|listbox|dialog|tooltip)$/.test(elements[index]!.role ?? ''));
  const layers = new Set([...popups, ...shown.filter(isTopLevel)].flatMap((index) => lineOf(index).filter(isTopLevel)));
  const isMoved = (index: number): boolean => home >= 0 && index > home && layers.has(index) && !own.has(index);
  return { url, elements: elements.map((element, index) => (isMoved(index) ? { ...element, parent: home } : element)) };
}

/** `old` is the call as the test made it before. Call `beforeOpening` on the page before the step. */
export async function lookAtOpened(inquiry: Inquiry, old: Use, page: LivePage): Promise<Opened> {
  const remembered = recallFor(inquiry, old, old.chain)?.fingerprint;
  const snapshot = inquiry.redactor.value(await page.snapshot());
  const { opener, shown: all } = await page.layers('revealed');
  const shown = all.filter((index) => index >= 0);
  return { view: maskedView(graft(snapshot, opener, shown), old, old.chain, remembered), shown, remembered };
}

/** In a menu an item has none of its old neighbours, so only its row tells it from the same item of other rows. */
function withoutTwins(remembered: Fingerprint): Fingerprint {
  const { name, text } = targetOf(remembered);
  const isTwin = (index: number): boolean => {
    const other = remembered.elements[index]!;
    return (other.name ?? other.text) === (name ?? text);
  };
  return { ...remembered, lookalikes: remembered.lookalikes.filter((index) => !isTwin(index)) };
}

/** The page's last snapshot must be the view's. `isRowKnown`: the test's own scope or address leads to the element. */
export async function judgeOpened(
  inquiry: Inquiry,
  old: Use,
  page: LivePage,
  { view, remembered }: Opened,
  chain: Chain,
  isRowKnown: boolean = true,
): Promise<Judgement | undefined> {
  const [targets = []] = await page.resolve([chain]);
  if (!targets.length || targets.includes(-1)) return undefined;
  return askJudge(old, {
    view,
    targets,
    count: targets.length,
    use: useFacts(inquiry, old, true, old.list),
    recall: remembered && isRowKnown ? withoutTwins(remembered) : remembered,
    wordFit: { level: 'full', facts: ['what the locator says'], rivals: [] },
    change: { lost: [], gained: [], newKinds: [] },
    effect: recallFor(inquiry, old, old.chain)?.effect,
  });
}
