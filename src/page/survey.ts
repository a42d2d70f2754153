// What a person has in front of them: each drawn element, with the words that it might be called by.
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { iconOf, tooltipOf } from './icon.ts';
import { drawnChildren, gapAround } from './reading.ts';
import { cut, TextReader, tidy } from './text.ts';
import { isSeen } from './tree.ts';

export interface Part {
  /** An index among the parts; -1 for the body. */
  parent: number;
  tag: string;
  role?: string;
  /** How it is used. A `text` field has several lines. */
  use?: 'click' | 'field' | 'text' | 'choice' | 'tick';
  /** Its accessible name, for controls and labelled areas. */
  name?: string;
  /** The start of what it shows. */
  text: string;
  /** It holds some of that text itself. */
  ownsText?: boolean;
  classes: string[];
  attributes: Record<string, string>;
  /** The classes, file names and shapes of the icons in a control. */
  icon?: string;
  /** What the pointer brings up, on it or on a wrapper. */
  tooltip?: string;
  /** The entries of the closed menu that it opens. */
  menu?: string[];
  /** The first options of a `select`. */
  options?: string[];
  /** x, y, width and height, in the document. */
  box: [number, number, number, number];
  /** It is fixed above the page, as a dialog is. */
  floats?: boolean;
  /** It has a box that nobody sees: it is transparent, cut off by a closed box, or pushed out of the document. */
  concealed?: boolean;
  /** A control that something else lies over. */
  covered?: boolean;
  /** All that it shows, in order: its own texts, and the indices of its children. */
  flow: (string | number)[];
  /** What stands between its text and its neighbours'. */
  gap: string;
  /** What a field holds. */
  value?: string;
  /** Only those that it can have. */
  states: Partial<
    Record<'checked' | 'enabled' | 'editable' | 'selected' | 'expanded' | 'struck' | 'bold' | 'dark', boolean>
  >;
  /** Of its text and its background, in degrees. Greys have none. */
  hues: number[];
}

export interface Survey {
  parts: Part[];
  width: number;
  height: number;
  /** The part that has the focus, or -1. */
  focus: number;
  /** The document has more parts than these. */
  isCut: boolean;
}

const MAX_PARTS = 8000;
const TEXT_LIMIT = 120;
const KEPT =
  /^(?:id|name|type|title|placeholder|alt|href|src|for|aria-(?:label|modal|haspopup)|data-(?:test.*|qa|cy|action|role|name|icon))$/;
const CLICKED = /^(?:button|link|tab|menuitem\w*|option|treeitem)$/;
const NOT_TYPED = /^(?:button|submit|reset|image|file|range|color)$/;

let surveyed = new Map<Element, number>();

function useOf(element: Element, role: string | undefined, isPointer: boolean): Part['use'] {
  if (/^(?:checkbox|radio|switch)$/.test(role ?? '')) return 'tick';
  if (element instanceof HTMLInputElement) return NOT_TYPED.test(element.type) ? 'click' : 'field';
  if (element.matches('textarea, [contenteditable]:not([contenteditable=false])')) return 'text';
  if (element.localName === 'select' || role === 'combobox') return 'choice';
  return CLICKED.test(role ?? '') || isPointer || element.matches('summary, [onclick]') ? 'click' : undefined;
}

/** Whether another element would take a click at its centre. Nothing can be said outside the window. */
export function isCovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const root = element.getRootNode() as Document | ShadowRoot;
  const stack = root.elementsFromPoint(x + width / 2, y + height / 2);
  const [top] = stack;
  if (element.closest('[inert], [aria-hidden=true]')) return true;
  return !!top && stack.includes(element) && !element.contains(top) && !top.closest('label');
}

const channelsOf = (colour: string): number[] =>
  (colour.startsWith('rgb') && colour.match(/[\d.]+/g)?.map(Number)) || [];

/** Light letters stand on a dark ground. */
function isLight(colour: string): boolean | undefined {
  const [red, green = 0, blue = 0] = channelsOf(colour);
  return red === undefined ? undefined : 0.3 * red + 0.6 * green + 0.1 * blue > 150;
}

/** The entries of the closed menu that stands after its toggle. */
function menuOf(toggle: Element): string[] | undefined {
  const closed = toggle.nextElementSibling;
  if (!closed || closed.checkVisibility({ visibilityProperty: true })) return undefined;
  const entries = [...closed.querySelectorAll('a, button, [role^=menuitem], li:not(:has(a, button))')].slice(0, 40);
  return entries.length ? entries.map((entry) => cut(tidy(entry.textContent ?? ''))) : undefined;
}

function statesOf(element: Element, style: CSSStyleDeclaration): Part['states'] {
  const flag = (value: string | null): boolean | undefined => (value ? value !== 'false' : undefined);
  const isBox = element.matches('input[type=checkbox], input[type=radio]');
  return {
    checked: isBox ? element.matches(':checked') : flag(element.ariaChecked ?? element.ariaPressed),
    enabled: !element.matches(':disabled, [aria-disabled=true], .disabled, .disabled > a'),
    editable: element.matches('input, textarea') ? element.matches(':read-write') : undefined,
    selected: flag(element.ariaSelected ?? element.ariaCurrent ?? element.ariaPressed),
    expanded: element.localName === 'summary' ? element.matches('[open] > *') : flag(element.ariaExpanded),
    struck: style.textDecorationLine.includes('line-through'),
    bold: Number(style.fontWeight) >= 600,
    dark: isLight(style.color),
  };
}

function hueOf(colour: string): number[] {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(colour);
  if (!alpha || Math.max(red, green, blue) - Math.min(red, green, blue) < 20) return [];
  return [(Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * (180 / Math.PI) + 360) % 360];
}

function valueOf(element: Element): string | undefined {
  if (element instanceof HTMLTextAreaElement) return element.value;
  const isTyped = element instanceof HTMLInputElement && !/^(?:password|checkbox|radio)$/.test(element.type);
  return isTyped ? element.value : undefined;
}

function describe(element: Element, style: CSSStyleDeclaration, isPointer: boolean): Omit<Part, 'parent'> {
  const found = getRole(element);
  const role = found && !/^(?:generic|presentation|none|paragraph)$/.test(found) ? found : undefined;
  const use = style.visibility === 'visible' ? useOf(element, role, isPointer) : undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  const attributes = [...element.attributes].filter(({ name, value }) => KEPT.test(name) && value.length < 200);
  const isNamed = use !== undefined || element.matches('[aria-label], [aria-labelledby], img');
  return {
    tag: element.localName,
    role,
    use,
    name: isNamed ? cut(tidy(computeAccessibleName(element))) : undefined,
    text: '',
    classes: [...element.classList].slice(0, 20),
    attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
    icon: use === 'click' ? iconOf(element) : undefined,
    menu: use === 'click' ? menuOf(element) : undefined,
    tooltip: use && tooltipOf(element),
    options:
      element instanceof HTMLSelectElement ? [...element.options].slice(0, 300).map(({ label }) => label) : undefined,
    box: [Math.round(x + scrollX), Math.round(y + scrollY), Math.round(width), Math.round(height)],
    floats: style.position === 'fixed' || undefined,
    covered: (use && isCovered(element)) || undefined,
    flow: [],
    gap: element.localName === 'br' ? '\n' : gapAround(element, style),
    value: valueOf(element),
    states: statesOf(element, style),
    hues: [...hueOf(style.color), ...hueOf(style.backgroundColor)],
  };
}

type Cover = 'faded' | 'clipped' | undefined;

/** What hides all that is inside the element. A box that is out of the flow may escape the one that clips. */
function coverOf(style: CSSStyleDeclaration, [, , width, height]: Part['box'], outer: Cover): Cover {
  if (outer === 'faded' || style.opacity === '0') return 'faded';
  const clips = style.overflow !== 'visible' && !/inline$|contents/.test(style.display) && Math.min(width, height) <= 1;
  return clips || (outer && !/absolute|fixed/.test(style.position)) ? 'clipped' : undefined;
}

export function survey(_: Element[], privateSelectors: string[] = []): Survey {
  const parts: Part[] = [];
  const reader = new TextReader(privateSelectors);
  surveyed = new Map();
  const visit = (element: Element, parent: number, outerCursor: string, outerCover?: Cover): string => {
    const style = getComputedStyle(element);
    if (style.display === 'none' || !isSeen(element) || parts.length >= MAX_PARTS) return '';
    const part = { parent, ...describe(element, style, style.cursor === 'pointer' && outerCursor !== 'pointer') };
    const index = parts.push(part) - 1;
    surveyed.set(element, index);
    const cover = parent < 0 ? undefined : coverOf(style, part.box, outerCover);
    if (cover || part.box[0] + part.box[2] < 0) part.concealed = true;
    if (reader.holdsPrivate(element)) part.name = element.ariaLabel ?? undefined;
    if (reader.isPrivate(element)) part.value = undefined;
    if (part.menu && reader.holdsPrivate(element.nextElementSibling!)) part.menu = undefined;
    const keepsLines = style.whiteSpace.startsWith('pre');
    // A chart or a diagram has words in it, and an icon only strokes.
    const isPicture =
      element instanceof SVGElement &&
      !element.closest('text') &&
      !element.querySelector('text, foreignObject') &&
      element.localName !== 'foreignObject';
    let text = '';
    for (const child of isPicture || reader.isPrivate(element) ? [] : drawnChildren(element)) {
      if (child instanceof Element) {
        text += visit(child, index, style.cursor, cover);
        part.flow.push(surveyed.get(child) ?? '');
      } else if (child instanceof Text && style.visibility === 'visible') {
        part.flow.push(child.data.replace(keepsLines ? /[^\S\n]+/g : /\s+/g, ' '));
        text += child.data.slice(0, 2000);
        if (child.data.trim()) part.ownsText = true;
      }
    }
    part.text = cut(tidy(text), TEXT_LIMIT);
    return part.gap + text.replace(/\s+/g, ' ').slice(0, 4 * TEXT_LIMIT) + part.gap;
  };
  if (document.body) visit(document.body, -1, '');
  const focus = (document.activeElement && surveyed.get(document.activeElement)) ?? -1;
  return { parts, width: innerWidth, height: innerHeight, focus, isCut: parts.length >= MAX_PARTS };
}

/** Each element's index in the last survey, or -1. */
export const placesInSurvey = (elements: Element[]): number[] => elements.map((element) => surveyed.get(element) ?? -1);

/**
 * Which of several matches a person would act on: not one under a dialog, and not a mere mention beside a control.
 * Links to one place are one choice. Empty when that does not decide it.
 */
export function obviousChoice(elements: Element[]): number[] {
  const narrowings: ((element: Element, among: Element[]) => boolean)[] = [
    (element) => !isCovered(element),
    (element, among) => !among.some((other) => other !== element && element.contains(other)),
    (element) => !!element.closest('a[href], button, input, select') || getComputedStyle(element).cursor === 'pointer',
  ];
  const left = narrowings.reduce((among, keeps) => {
    const kept = among.filter((element) => keeps(element, among));
    return kept.length ? kept : among;
  }, elements);
  const [first, ...others] = left;
  const place = (element: Element): string => element.closest('a')?.getAttribute('href') ?? '';
  const isOneLink = (link: Element): boolean =>
    !/^(?:#!?|javascript:.*)?$/i.test(place(link)) && others.every((other) => place(other) === place(link));
  return first && (!others.length || isOneLink(first)) ? [elements.indexOf(first)] : [];
}
