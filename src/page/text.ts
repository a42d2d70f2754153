import { isSeen, parentOf } from './tree.ts';

const TEXT_LIMIT = 120;
const NEAR_LIMIT = 50;
/** Bounds the work for one element on a page of any size. */
const MAX_NODES = 200;

export const tidy = (text: string): string => text.replace(/[\s\u200b]+/g, ' ').trim();

/** Reads text, leaving out the elements that the user listed as private. */
export class TextReader {
  readonly #privateSelector: string;

  constructor(privateSelectors: string[]) {
    this.#privateSelector = privateSelectors.join(',');
  }

  isPrivate(element: Element): boolean {
    if (!this.#privateSelector) return false;
    const root = element.getRootNode();
    return element.closest(this.#privateSelector) !== null || (root instanceof ShadowRoot && this.isPrivate(root.host));
  }

  holdsPrivate(element: Element): boolean {
    return this.isPrivate(element) || (this.#privateSelector !== '' && !!element.querySelector(this.#privateSelector));
  }

  /** About `limit` characters from the start of a node's text, or from its end. */
  read(root: Node, limit: number = TEXT_LIMIT, fromEnd: boolean = false): string {
    let text = '';
    let visited = 0;
    const visit = (node: Node): void => {
      if (node instanceof Text) {
        const piece = tidy(fromEnd ? node.data.slice(-2000) : node.data.slice(0, 2000));
        if (piece) text = fromEnd ? `${piece} ${text}` : `${text} ${piece}`;
      } else if (node instanceof Element) {
        // A text area's content is its value, and a list of options would drown its neighbours.
        const isField = node.localName === 'textarea' || (node.localName === 'select' && node !== root);
        if (isField || !isSeen(node) || this.isPrivate(node)) return;
        for (const holder of [node.shadowRoot, node]) {
          let child = fromEnd ? holder?.lastChild : holder?.firstChild;
          while (child && text.length < limit && visited++ < MAX_NODES) {
            visit(child);
            child = fromEnd ? child.previousSibling : child.nextSibling;
          }
        }
      }
    };
    visit(root);
    return cut(tidy(text), limit, fromEnd);
  }

  /** The text just before and after an element, within the smallest container that has any. */
  near(element: Element): string {
    for (let node: Element | null = element; node && node !== document.body; node = parentOf(node)) {
      const parent = parentOf(node);
      if (parent && this.isPrivate(parent)) continue;
      const text = tidy(`${this.#beside(node, 'previousSibling')} ${this.#beside(node, 'nextSibling')}`);
      if (text) return text;
    }
    return '';
  }

  #beside(node: Node, direction: 'previousSibling' | 'nextSibling'): string {
    const backwards = direction === 'previousSibling';
    let text = '';
    let sibling = node[direction];
    for (let steps = 0; sibling && steps < 12 && text.length < NEAR_LIMIT; steps++, sibling = sibling[direction]) {
      const piece = this.read(sibling, NEAR_LIMIT - text.length, backwards);
      text = tidy(backwards ? `${piece} ${text}` : `${text} ${piece}`);
    }
    return text;
  }
}

/** Cuts between words: half a secret would slip past redaction. Scripts written without spaces are cut anywhere. */
export function cut(text: string, limit: number = TEXT_LIMIT, keepEnd: boolean = false): string {
  if (text.length <= limit) return text;
  const kept = keepEnd
    ? text.slice(-limit - 1).replace(/^[!-~]*/, '')
    : text.slice(0, limit + 1).replace(/[!-~]*$/, '');
  return kept.trim();
}
