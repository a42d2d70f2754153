// The ways to rewrite one step of a CSS, XPath or engine selector.
import { tokenWords } from './fit.ts';
import { iconMarks, inStyleOf, marksOf, type Mark } from './marks.ts';
import { holdsOn, isNamesake, type SearchSpace } from './search-space.ts';
import { ownText, type StepOption } from './step-option.ts';
import type { LocatorStep, Token } from '../locator/step.ts';
import { isDistinctive, overlap, WordBag } from '../identity/words.ts';

const affinity = (token: Token, mark: Token): number =>
  overlap(new WordBag([tokenWords(token)]), new WordBag([tokenWords(mark)]), (word) => (isDistinctive(word) ? 1 : 0.5));
const isTelling = (token: Token): boolean =>
  token.kind !== 'tag' && token.kind !== 'position' && tokenWords(token).some(isDistinctive);
const isKept = ({ kind }: Token): boolean => kind === 'data' || kind === 'fixed';
/** The same kind of token, for what the element has now. */
function counterparts(space: SearchSpace, token: Token, index: number, marks: Mark[]): Mark[] {
  const { tag } = space.view.at(index);
  // `button` says something about an element, and `span` does not.
  if (token.kind === 'tag') return [{ ...token, value: tag, source: tag, cost: /^(div|span)$/.test(tag) ? 2 : 0 }];
  if (token.kind === 'wording' && !token.attribute) {
    const text = ownText(space, index);
    return text
      ? [inStyleOf(token, { ...token, value: text, source: '', cost: 0.2 })].filter(
          ({ source }) => source || token.hasTextOf !== undefined,
        )
      : [];
  }
  return marks
    .map((mark) => {
      const likeness = affinity(token, mark);
      const sameKind = mark.kind === token.kind && (token.kind !== 'wording' || mark.attribute === token.attribute);
      const cost =
        (1 - likeness) * (sameKind ? 0.9 : 1.2) +
        (sameKind ? 0 : 0.5) +
        (likeness ? 0 : token.kind === 'class' || !sameKind ? 0.6 : 0) +
        mark.cost / 3;
      return { ...inStyleOf(token, mark), cost };
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 5);
}

const namesakeOf = ({ kind, value }: Token): Mark =>
  kind === 'tag'
    ? { kind: 'class', attribute: 'class', value, source: `.${value}`, probe: [], cost: 0 }
    : { kind: 'tag', value, source: value, probe: [], cost: 0 };

/** CSS wants the tag first. */
const ordered = (tokens: Token[]): Token[] => {
  const distinct = tokens.filter(
    (token, at) => tokens.findIndex(({ source }) => source === token.source) === at || !token.source,
  );
  return [...distinct.filter(({ kind }) => kind === 'tag'), ...distinct.filter(({ kind }) => kind !== 'tag')];
};

/** A token that tells the element apart is dear to drop, and dearer when it is the step's only name. */
function dropCost(token: Token, hasOtherName: boolean): number {
  if (isTelling(token)) return hasOtherName ? 1.3 : 2.2;
  if (token.kind === 'tag') return 0.15;
  return hasOtherName ? 0.2 : 1.5;
}

/** What can become of one token: it stays, is swapped, or (with no `token`) is dropped. */
function choicesFor(
  space: SearchSpace,
  step: LocatorStep,
  token: Token,
  index: number,
  marks: Mark[],
): { cost: number; token?: Token }[] {
  if (holdsOn(space, token, index)) return [{ cost: 0, token }, ...(token.kind === 'position' ? [{ cost: 0.1 }] : [])];
  if (isKept(token)) return [{ cost: 0.3, token: { ...token, source: `:has(${token.source})` } }];
  const swaps = [
    ...(step.syntax === 'css' && isNamesake(space, token, index) ? [namesakeOf(token)] : []),
    ...counterparts(space, token, index, marks).filter((mark) => step.syntax !== 'engine' || mark.source),
  ];
  const hasOtherName = step.tokens.some(
    (other) => other !== token && isTelling(other) && (isKept(other) || holdsOn(space, other, index)),
  );
  return [
    ...swaps.map((mark) => ({ cost: mark.cost + 0.1, token: mark })),
    ...(token.hasTextOf === undefined ? [{ cost: dropCost(token, hasOtherName) }] : []),
  ];
}

export function selectorOptions(space: SearchSpace, step: LocatorStep, index: number): StepOption[] {
  const marks = marksOf(space, index, step.syntax === 'xpath' ? 'xpath' : 'css');
  let options: StepOption[] = [{ cost: 0, tokens: [] }];
  for (const token of step.tokens) {
    const choices = choicesFor(space, step, token, index, marks);
    options = options
      .flatMap((option) =>
        choices.map(({ cost, token: chosen }): StepOption => ({
          cost: option.cost + cost,
          tokens: chosen ? [...option.tokens, chosen] : option.tokens,
          hasText:
            chosen?.hasTextOf !== undefined && chosen !== token ? [chosen.hasTextOf, chosen.value] : option.hasText,
        })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 12);
  }
  const extras =
    step.syntax === 'engine' ? [] : [...marks.slice(0, 5), ...(step.syntax === 'css' ? iconMarks(space, index) : [])];
  const narrowed = options
    .slice(0, 3)
    .flatMap((option) =>
      extras.map((mark) => ({ ...option, cost: option.cost + 0.7 + mark.cost, tokens: [...option.tokens, mark] })),
    );
  return [...options, ...narrowed]
    .filter(({ tokens }) => tokens.some(({ source }) => source))
    .map((option) => ({ ...option, tokens: ordered(option.tokens) }));
}
