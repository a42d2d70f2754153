// The tokens that could be written for an element, in the syntax of a step.
import { isPlainIdentifier, isWritable, quoted } from './locators.ts';
import type { SearchSpace } from './search-space.ts';
import { TEST_ID_ATTRIBUTE } from '../locator/attributes.ts';
import { isGeneratedId, isNamingAttribute, isNamingClass, readablePartOf } from '../identity/stability.ts';
import type { LocatorStep, Token } from '../locator/step.ts';
import { isDistinctive, wordsOf } from '../identity/words.ts';

export interface Mark extends Token {
  /** Lower is sturdier. */
  cost: number;
}

function sourceOf(syntax: LocatorStep['syntax'], attribute: string, value: string): string {
  if (syntax === 'xpath')
    return attribute === 'class' ? `[contains(@class, ${quoted(value)})]` : `[@${attribute}=${quoted(value)}]`;
  if (attribute === 'class') return `.${value}`;
  return attribute === 'id' && isPlainIdentifier(value) ? `#${value}` : `[${attribute}=${quoted(value)}]`;
}

/** Never a generated id, a hashed class, a state or an expected value. */
export function marksOf({ view, testIdAttribute }: SearchSpace, index: number, syntax: LocatorStep['syntax']): Mark[] {
  const { attributes = {}, classes = [] } = view.at(index);
  const marks: Mark[] = [];
  const add = (kind: Token['kind'], attribute: string, value: string, cost: number): void => {
    if (
      view.reveals(value) ||
      value.includes('${') ||
      !isPlainIdentifier(attribute) ||
      (syntax === 'xpath' && /["\\]/.test(value))
    )
      return;
    marks.push({ kind, attribute, value, source: sourceOf(syntax, attribute, value), probe: [], cost });
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (attribute === 'id') {
      if (value && !isGeneratedId(value)) add('id', attribute, value, 0.1);
    } else if (attribute === testIdAttribute || TEST_ID_ATTRIBUTE.test(attribute)) {
      if (isNamingAttribute('data-testid', value)) add('testId', attribute, value, 0);
    } else if (/^(aria-label|placeholder|title|alt)$/.test(attribute)) {
      if (isWritable(view, value)) add('wording', attribute, value, attribute === 'aria-label' ? 0.25 : 0.4);
    } else if (attribute === 'role') add('role', attribute, value, 0.8);
    else if (isNamingAttribute(attribute, value))
      add('attribute', attribute, value, attribute === 'name' ? 0.2 : attribute === 'type' ? 0.9 : 0.45);
  }
  for (const name of classes.filter((one) => isNamingClass(one) && isPlainIdentifier(one))) {
    const rarest = Math.min(
      1000,
      ...wordsOf(name)
        .filter(isDistinctive)
        .map((word) => view.frequency(word)),
    );
    add('class', 'class', name, 0.5 + Math.log10(rarest || 1) / 6);
  }
  for (const name of syntax === 'css' ? classes : []) {
    const readable = readablePartOf(name);
    if (readable && isNamingClass(readable) && !view.reveals(readable))
      marks.push({
        kind: 'class',
        attribute: 'class',
        value: readable,
        source: `[class*="${readable}_"]`,
        probe: [],
        cost: 0.9,
      });
  }
  return marks.sort((a, b) => a.cost - b.cost);
}

/** A mark in place of a token, written the way the token was: its operator, its quotes. */
export function inStyleOf(token: Token, mark: Mark): Mark {
  const sameAttribute = token.attribute === mark.attribute && token.value !== '' && !/["'\\]/.test(mark.value);
  const at = token.source.lastIndexOf(token.value);
  const isQuoted = /["']/.test(token.source[at - 1] ?? '');
  if (!sameAttribute || at < 0 || !(isQuoted || isPlainIdentifier(mark.value) || !token.source.startsWith('[')))
    return mark;
  return { ...mark, source: token.source.slice(0, at) + mark.value + token.source.slice(at + token.value.length) };
}

/** The class of the icon inside a control that has no other name. */
export function iconMarks({ view }: SearchSpace, index: number): Mark[] {
  const names = (view.at(index).icon ?? '')
    .split(' ')
    .filter((name) => /[-_]/.test(name) && isPlainIdentifier(name) && isNamingClass(name));
  return names.map((name) => ({ kind: 'fixed', value: name, source: `:has(.${name})`, probe: [], cost: 1 }));
}
