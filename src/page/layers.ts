// What lies over the page, and what a click brings up. Elements are named by their place in the last snapshot.
import { indicesOf } from './snapshot.ts';
import { allElements, ancestorsOf, isVisible } from './tree.ts';

const DIALOGS = 'dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],[role=tooltip]';

export type Obstacle = 'hidden' | 'covered';

export interface OpenDialog {
  index: number;
  /** It was not open at the last `noteDialogs`. */
  isNew: boolean;
}

export interface Revealed {
  /** -1 when it has left the page. */
  opener: number;
  shown: number[];
}

/** What a closed `<details>` holds has a size, and is not shown. */
const isShown = (element: Element): boolean => isVisible(element) && (element.checkVisibility?.() ?? true);
const holds = (outer: Element, inner: Element): boolean => outer === inner || ancestorsOf(inner).includes(outer);

/** A web component's dialog draws its frame in a shadow root, and its content belongs to the host. */
function withContent(frame: Element): Element {
  const root = frame.getRootNode();
  return root instanceof ShadowRoot && frame.querySelector('slot') ? root.host : frame;
}

function openDialogs(): Element[] {
  const frames = allElements().filter((element) => element.matches(DIALOGS));
  // A frame whose children are all fixed has no size of its own.
  return frames
    .filter((frame) => isShown(frame) || [...frame.querySelectorAll('button')].some(isShown))
    .map(withContent);
}

let noted: WeakSet<Element> | undefined;

/** Call it just before an action. */
export function noteDialogs(): void {
  noted = new WeakSet(openDialogs());
}

export const hasNewDialog = (): boolean => !!noted && openDialogs().some((dialog) => !noted!.has(dialog));

export function dialogs(): OpenDialog[] {
  const open = openDialogs();
  return indicesOf(open).map((index, at) => ({ index, isNew: !!noted && !noted.has(open[at]!) }));
}

function elementAt(x: number, y: number, root: Document | ShadowRoot = document): Element | null {
  const hit = root.elementFromPoint(x, y);
  return hit?.shadowRoot && hit.shadowRoot !== root ? (elementAt(x, y, hit.shadowRoot) ?? hit) : hit;
}

/** What a click on the element would land on instead. */
function coverOf(element: Element): Element | undefined {
  const middle = (): [number, number] => {
    const { x, y, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const cover = (): Element | undefined => {
    const hit = elementAt(...middle()) ?? document.documentElement;
    const root = element.getRootNode();
    // A web component's button shows what its host holds.
    const isOwn =
      holds(root instanceof ShadowRoot ? root.host : element, hit) || hit.closest('label')?.control === element;
    return isOwn ? undefined : hit;
  };
  if (!cover()) return undefined;
  element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  return cover();
}

/** A quick guess. Only a trial click of Playwright's is sure. */
export function obstacle([element]: Element[]): Obstacle | undefined {
  if (!element) return undefined;
  if (!isShown(element)) return 'hidden';
  return coverOf(element) && 'covered';
}

/** A modal dialog is open, and the element is not in it. What is typed there goes to the dialog. */
export function isShutOut([element]: Element[]): boolean {
  if (!element || !openDialogs().length || openDialogs().some((dialog) => holds(dialog, element))) return false;
  return !!document.querySelector('dialog:modal') || !!element.closest('[aria-hidden=true],[inert]');
}

/** The banner or dialog that keeps clicks from the element, or -1. A bare backdrop stands for the dialog on it. */
export function layerOver([element]: Element[]): number {
  const hit = element && coverOf(element);
  if (!hit) return -1;
  const isApart = (layer: Element): boolean => !holds(layer, element);
  const open = openDialogs().filter(isApart);
  const floating = [hit, ...ancestorsOf(hit)].findLast(
    (one) => isApart(one) && /^(fixed|absolute|sticky)$/.test(getComputedStyle(one).position),
  );
  const withWords = [floating, floating?.nextElementSibling, floating?.previousElementSibling].find(
    (one) =>
      one && isApart(one) && isShown(one) && one.textContent?.trim() && getComputedStyle(one).position !== 'static',
  );
  const layer =
    open.findLast((one) => holds(one, hit) || (floating && holds(floating, one))) ??
    (withWords === floating ? floating : undefined) ??
    open.at(-1) ??
    withWords ??
    floating;
  return layer ? indicesOf([layer])[0]! : -1;
}

let shownBefore = new WeakSet<Element>();
let opener: Element | undefined;

/** Call it just before a click on this element. */
export function beforeOpening([element]: Element[]): void {
  shownBefore = new WeakSet(allElements().filter(isShown));
  opener = element;
}

export function revealed(): Revealed {
  const shown = allElements().filter((element) => !shownBefore.has(element) && isShown(element));
  return { opener: opener ? indicesOf([opener])[0]! : -1, shown: indicesOf(shown) };
}
