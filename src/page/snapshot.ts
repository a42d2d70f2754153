import type { Fingerprint, PageElement, Snapshot } from '../observed/snapshot.ts';
import { describe } from './describe.ts';
import { Labels } from './labels.ts';
import { lookalikesOf } from './lookalikes.ts';
import { TextReader } from './text.ts';
import { allElements, parentOf } from './tree.ts';

const MAX_ELEMENTS = 100_000;
const MAX_TARGETS = 5;

/** Describes elements once each, parents first. */
class Describer {
  readonly elements: PageElement[] = [];
  readonly indices = new Map<Element, number>();
  readonly #positions = new Map<Element, number>();
  readonly #labels = new Labels();
  readonly #reader: TextReader;

  constructor(privateSelectors: string[]) {
    this.#reader = new TextReader(privateSelectors);
  }

  add(element: Element): number {
    const known = this.indices.get(element);
    if (known !== undefined) return known;
    const container = parentOf(element);
    const parent = container ? this.add(container) : -1;
    this.indices.set(element, this.elements.length);
    return (
      this.elements.push({
        parent,
        position: this.#positionOf(element),
        ...describe(element, this.#reader, this.#labels),
      }) - 1
    );
  }

  #positionOf(element: Element): number {
    let position = 1;
    for (let sibling = element.previousElementSibling; sibling; sibling = sibling.previousElementSibling) {
      if (sibling.localName !== element.localName) continue;
      const known = this.#positions.get(sibling);
      position += known ?? 1;
      if (known) break;
    }
    this.#positions.set(element, position);
    return position;
  }
}

let lastIndices = new Map<Element, number>();

/** The whole document. Until the next one, `indicesOf` names elements by their place in it. */
export function snapshot(_: Element[], privateSelectors: string[]): Snapshot {
  const elements = allElements();
  if (elements.length > MAX_ELEMENTS) {
    throw new Error(`The page has ${elements.length} elements, and Restitch reads up to ${MAX_ELEMENTS}.`);
  }
  const describer = new Describer(privateSelectors);
  for (const element of elements) describer.add(element);
  lastIndices = describer.indices;
  const focused = describer.elements[lastIndices.get(document.activeElement!) ?? -1];
  if (focused) focused.focused = true;
  return { url: location.href, elements: describer.elements };
}

/** -1 stands for an element that is not in the snapshot. */
export const indicesOf = (elements: Element[]): number[] => elements.map((element) => lastIndices.get(element) ?? -1);

export function fingerprint(matches: Element[], privateSelectors: string[]): Fingerprint {
  const describer = new Describer(privateSelectors);
  const add = (element: Element): number => describer.add(element);
  const first = matches.slice(0, MAX_TARGETS);
  const targets = first.map(add);
  const matched = new Set(matches);
  const lookalikes = lookalikesOf(first)
    .filter((element) => !matched.has(element))
    .map(add);
  return { url: location.href, elements: describer.elements, targets, lookalikes, count: matches.length };
}
