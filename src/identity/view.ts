import { TEST_ID_ATTRIBUTE, WORDING_ATTRIBUTES } from '../locator/attributes.ts';
import type { Pattern } from '../locator/chain.ts';
import type { PageElement, Snapshot } from '../observed/snapshot.ts';
import { groupBy } from '../runtime/group-by.ts';
import { truncate } from '../text/markdown.ts';
import { isGeneratedId, isHashedClass, isNamingAttribute, readablePartOf } from './stability.ts';
import { PREFIX, WRAPPER } from './weights.ts';
import { contentWords, isNumber, WordBag, wordsOf } from './words.ts';

/** What kind of thing an element is to a person. Redesigns change tags far more often than this. */
export type Family = 'command' | 'field' | 'choice' | 'frame' | 'image' | 'text' | 'container';

/** The values that an assertion expects. They are cut out of every feature before anything is compared. */
export type Mask = (string | Pattern)[];

export interface Traits {
  family: Family;
  /** Each thing that it says (name, text, placeholder…), as words. */
  wordings: string[][];
  /** The words of its id, classes, naming attributes and icon. */
  identifiers: WordBag;
  /** Those and its wordings together, since a redesign often turns one into the other. */
  words: WordBag;
  near: WordBag;
  caption: WordBag;
  icon: WordBag;
  /** Attributes that are meant to tell it from the rest: test id, id, name, href. */
  hooks: Map<string, string>;
}

export function familyOf({ tag, role = '', attributes = {}, pointer, ownsText }: PageElement): Family {
  if (/^(checkbox|radio|switch)$/.test(role)) return 'choice';
  if (/^(button|link|tab|option|menuitem\w*|treeitem)$/.test(role) || /^(a|button|summary)$/.test(tag))
    return 'command';
  const editable = 'contenteditable' in attributes && attributes.contenteditable !== 'false';
  if (/^(input|select|textarea)$/.test(tag) || /^(spinbutton|slider)$/.test(role) || editable) return 'field';
  if (/^i?frame$/.test(tag)) return 'frame';
  if (/^(img|svg|canvas|video)$/.test(tag)) return 'image';
  if (pointer && tag !== 'label' && role !== 'combobox') return 'command';
  return ownsText ? 'text' : 'container';
}

function masker(mask: Mask): (text: string) => string {
  const patterns = mask.flatMap((value) => {
    if (typeof value !== 'string') return [new RegExp(value.regex, `${value.flags.replace(/[gy]/g, '')}g`)];
    const parts = value.match(/[\p{L}\p{N}]+/gu);
    return parts ? [new RegExp(`(?<![a-z\\d])${parts.join('[^\\p{L}\\p{N}]*')}(?![a-z\\d])`, 'giu')] : [];
  });
  return (text) => patterns.reduce((rest, pattern) => rest.replace(pattern, ' '), text);
}

/** A snapshot, with what matching derives from it. */
export class PageView {
  readonly elements: PageElement[];
  readonly mask: Mask;
  readonly ownNames: string[];
  readonly isMasked: boolean;
  readonly #maskText: (text: string) => string;
  readonly #maskIdentifier: (text: string) => string;
  readonly #traits = new Map<number, Traits>();
  #arrivals: number[] | undefined;
  #frequencies: Map<string, number> | undefined;
  #classesByPrefix: Map<string | undefined, string[]> | undefined;

  /** `ownNames` are the identifiers in the dead locator. */
  constructor({ elements }: Pick<Snapshot, 'elements'>, mask: Mask = [], ownNames: string[] = []) {
    this.mask = mask;
    this.ownNames = ownNames;
    this.elements = elements;
    this.isMasked = mask.length > 0;
    this.#maskText = masker(mask);
    // A loose pattern such as /\w+/ describes a text, and would wipe out every identifier.
    const plain = mask.filter((value) => typeof value === 'string' || /^[\w\s^$-]+$/.test(value.regex));
    // A word that the dead locator had already cannot have been picked for showing the right value.
    const known = new Set(ownNames.flatMap(wordsOf));
    const isKnown = (value: Mask[number]): boolean =>
      wordsOf(typeof value === 'string' ? value : value.regex).every((word) => known.has(word));
    this.#maskIdentifier = masker(plain.filter((value) => !isKnown(value)));
  }

  /** Another page, seen through the same mask. */
  alike(snapshot: Pick<Snapshot, 'elements'>): PageView {
    return new PageView(snapshot, this.mask, this.ownNames);
  }

  /** The texts that the test's last action brought up. */
  get arrivals(): number[] {
    return (this.#arrivals ??= this.elements.flatMap(({ added, ownsText, hidden }, index) =>
      added && ownsText && !hidden ? [index] : [],
    ));
  }

  at(index: number): PageElement {
    return this.elements[index]!;
  }

  /** Nearest first. */
  ancestors(index: number): number[] {
    const found: number[] = [];
    for (let parent = this.at(index).parent; parent >= 0; parent = this.at(parent).parent) found.push(parent);
    return found;
  }

  contains(outer: number, inner: number): boolean {
    let index = inner;
    while (index > outer) index = this.at(index).parent;
    return index === outer;
  }

  /** The elements inside any of `scopes`. */
  within(scopes: number[]): number[] {
    const open = new Set(scopes);
    const inside: number[] = [];
    this.elements.forEach(({ parent }, index) => {
      if (!open.has(parent)) return;
      open.add(index);
      inside.push(index);
    });
    return inside;
  }

  /** One wraps the other and adds nothing that a person would see, like a button and its label. */
  isSameControl(a: number, b: number): boolean {
    if (a === b) return true;
    if (!this.contains(a, b) && !this.contains(b, a)) return false;
    const [one, other] = [this.at(a), this.at(b)];
    const area = ({ box }: PageElement): number => (box ? box[2] * box[3] : 0);
    const [outer, inner] = a < b ? [one, other] : [other, one];
    const isClose = Math.abs(this.ancestors(a).length - this.ancestors(b).length) <= WRAPPER.depth;
    const isIcon = !inner.text && /^(i|svg|img|use|path)$/.test(inner.tag);
    const fillsIt = Math.min(area(inner), area(outer)) > WRAPPER.fills * Math.max(area(inner), area(outer));
    return isClose && (outer.text === inner.text || isIcon || fillsIt);
  }

  /** They could be members of one list. */
  areFellows(a: number, b: number): boolean {
    return this.at(a).tag === this.at(b).tag && this.ancestors(a).length === this.ancestors(b).length;
  }

  /** A text's words, less the masked values. */
  read(text: string | undefined): string[] {
    return text ? contentWords(this.#maskText(text)) : [];
  }

  /** Each thing that it says, as written. */
  says(index: number): string[] {
    const { tag, name, text, attributes = {} } = this.at(index);
    // A select's text is its options, which are data.
    const all = [name, tag === 'select' ? undefined : text, ...WORDING_ATTRIBUTES.map((one) => attributes[one])];
    return [...new Set(all)].filter((one): one is string => !!one);
  }

  /** Whether writing this into a locator would put an expected value there. */
  reveals(text: string): boolean {
    return this.#maskIdentifier(text) !== text;
  }

  traits(index: number): Traits {
    let traits = this.#traits.get(index);
    if (!traits) this.#traits.set(index, (traits = this.#derive(index)));
    return traits;
  }

  /** How many elements have this word in their identifiers. */
  frequency(word: string): number {
    if (!this.#frequencies) {
      const counts = (this.#frequencies = new Map<string, number>());
      for (const index of this.elements.keys()) {
        for (const one of this.traits(index).identifiers.words) counts.set(one, (counts.get(one) ?? 0) + 1);
      }
    }
    return this.#frequencies.get(word) ?? 0;
  }

  isLibraryPrefix(word: string): boolean {
    this.#classesByPrefix ??= groupBy(
      [...new Set(this.elements.flatMap(({ classes }) => classes ?? []))],
      (name) => wordsOf(name)[0],
    );
    return word.length <= PREFIX.length && (this.#classesByPrefix.get(word)?.length ?? 0) >= PREFIX.classes;
  }

  /** For people: `button "Pay now" [data-testid=pay]`. */
  describe(index: number): string {
    const { tag, role, name, text, classes = [] } = this.at(index);
    const [hook] = this.traits(index).hooks;
    const mark = hook
      ? `[${hook[0]}=${hook[1]}]`
      : classes
          .filter((one) => !isHashedClass(one))
          .slice(0, 2)
          .map((one) => `.${one}`)
          .join('');
    const says = name ?? text;
    return [role ?? tag, says && `"${truncate(says, 50)}"`, truncate(mark, 60)].filter(Boolean).join(' ');
  }

  #derive(index: number): Traits {
    const element = this.at(index);
    const { attributes = {}, classes = [], icon, near, caption } = element;
    const hooks = new Map<string, string>();
    const names = classes
      .flatMap((one) => (isHashedClass(one) ? (readablePartOf(one) ?? []) : one))
      .filter((one) => !/margin|padding/.test(one));
    for (const [attribute, value] of Object.entries(attributes)) {
      const isNaming = attribute === 'id' ? value !== '' && !isGeneratedId(value) : isNamingAttribute(attribute, value);
      const isHook = TEST_ID_ATTRIBUTE.test(attribute) || /^(id|name|href|formaction)$/.test(attribute);
      if (isNaming && isHook && !this.reveals(value)) hooks.set(attribute, value);
      // The words of `search-field-3` hold although its number does not.
      if (attribute === 'id' || isNaming)
        names.push(attribute.startsWith('data-') && !isHook ? `${attribute} ${value}` : value);
    }
    const split = (identifier: string): string[] =>
      wordsOf(this.#maskIdentifier(identifier)).filter((word) => !isNumber(word));
    const identifiers = [...names, icon ?? ''].map(split);
    // A number on an icon is a counter, and any count is as good as another.
    const asCounter = (words: string[]): string[] => (icon && words.every(isNumber) ? ['0'] : words);
    const wordings = this.says(index)
      .map((one) => this.read(one))
      .filter((words) => words.length)
      .map(asCounter);
    return {
      family: familyOf(element),
      wordings,
      identifiers: new WordBag(identifiers),
      words: new WordBag([...identifiers, ...wordings.filter((words) => words.length <= 12)]),
      near: new WordBag([this.read(near)]),
      caption: new WordBag([this.read(caption)]),
      icon: new WordBag([wordsOf(icon ?? '')]),
      hooks,
    };
  }
}

/** An element of one view. */
export interface Seen {
  view: PageView;
  index: number;
}
