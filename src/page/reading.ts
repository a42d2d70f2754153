// Text as a person reads it. Markup often has no space between two cells or buttons, and the eye sees two words.
import { isSeen } from './tree.ts';

const OWN_WORD = 'a, button, label, br, img, svg, text, input, [role], [onclick]';
const SIDES = ['marginLeft', 'marginRight', 'paddingLeft', 'paddingRight'] as const;

/** What stands between an element's text and its neighbours'. `<b>Un</b>done` stays one word. */
export function gapAround(element: Element, style: CSSStyleDeclaration): string {
  if (style.display !== 'inline' && style.display !== 'contents') return '\n';
  return element.matches(OWN_WORD) || SIDES.some((side) => Number.parseFloat(style[side]) > 1) ? ' ' : '';
}

/** The children that are drawn: those of a shadow root, or what a slot was given. */
export function drawnChildren(element: Element): Node[] {
  if (element.localName === 'textarea') return [];
  if (element instanceof HTMLSelectElement && element.size < 2) return [...element.selectedOptions];
  if (element instanceof HTMLDetailsElement && !element.open) return [...element.querySelectorAll(':scope > summary')];
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

function read(element: Element): string {
  const style = getComputedStyle(element);
  if (element.localName === 'br') return '\n';
  if (style.display === 'none' || !isSeen(element)) return '';
  const pieces = drawnChildren(element).map((child) => {
    if (child instanceof Element) return read(child);
    return child instanceof Text && style.visibility === 'visible' ? child.data.replace(/\s+/g, ' ') : '';
  });
  const gap = gapAround(element, style);
  return gap + pieces.join('') + gap;
}

export const readAloud = (elements: Element[]): string[] =>
  elements.map((element) =>
    read(element)
      .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
      .trim(),
  );
