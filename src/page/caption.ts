// The words that say what a value is: its column's header, or the text just before it.
import type { TextReader } from './text.ts';
import { parentOf } from './tree.ts';

const CAPTION_LENGTH = 40;
const MAX_WORDS = 4;
const MAX_SIBLINGS = 4;
/** A value sits in a wrapper or two at most. */
const MAX_DEPTH = 3;

function columnHeader(cell: Element): Element | undefined {
  if (!(cell instanceof HTMLTableCellElement)) return undefined;
  const header = cell.closest('table')?.tHead?.rows[0];
  return header === cell.parentElement ? undefined : header?.cells[cell.cellIndex];
}

function textBefore(node: Node, reader: TextReader): string {
  let sibling = node.previousSibling;
  for (let steps = 0; sibling && steps < MAX_SIBLINGS; steps++, sibling = sibling.previousSibling) {
    const text = reader.read(sibling, CAPTION_LENGTH, true);
    if (text) return text;
  }
  return '';
}

export function captionOf(element: Element, reader: TextReader): string {
  let node: Element | null = element;
  for (let depth = 0; node && depth < MAX_DEPTH && !reader.isPrivate(node); depth++, node = parentOf(node)) {
    const header = columnHeader(node);
    if (header) return reader.read(header, CAPTION_LENGTH);
    const text = textBefore(node, reader);
    // A run of words is a neighbour's content. What comes before a box with other texts in it is that box's caption.
    if (text || node.nextElementSibling) return text.split(' ').length > MAX_WORDS ? '' : text;
  }
  return '';
}
