// The ways to rewrite one step so that it describes one element, each with a cost: the smaller the edit, the cheaper.
import { isPattern, type Link, type LinkValue } from '../report/locator.ts';
import { tokenWords } from './fit.ts';
import { isWritable, locatorsFor } from './locators.ts';
import { iconMarks, inStyleOf, marksOf, type Mark } from './marks.ts';
import { holdsOn, type SearchSpace } from './search-space.ts';
import type { Step, Token } from './step.ts';
import { isDistinctive, overlap, WordBag, wordsOf } from './words.ts';

export interface StepOption {
  cost: number;
  /** The new tokens of a selector's step, or the whole new call. */
  tokens: Token[];
  call?: Link;
  /** A new value for a `hasText` option, by link. */
  hasText?: [number, string];
}

const affinity = (token: Token, mark: Token): number =>
  overlap(new WordBag([tokenWords(token)]), new WordBag([tokenWords(mark)]), (word) => (isDistinctive(word) ? 1 : 0.5));
const isTelling = (token: Token): boolean =>
  token.kind !== 'tag' && token.kind !== 'position' && tokenWords(token).some(isDistinctive);
const isKept = ({ kind }: Token): boolean => kind === 'data' || kind === 'fixed';
const ownText = (space: SearchSpace, index: number): string | undefined => {
  const { text } = space.view.at(index);
  return !space.textIsChecked && isWritable(space.view, text) ? text : undefined;
};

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

/** CSS wants the tag first. */
const ordered = (tokens: Token[]): Token[] => {
  const distinct = tokens.filter(
    (token, at) => tokens.findIndex(({ source }) => source === token.source) === at || !token.source,
  );
  return [...distinct.filter(({ kind }) => kind === 'tag'), ...distinct.filter(({ kind }) => kind !== 'tag')];
};

function selectorOptions(space: SearchSpace, step: Step, index: number): StepOption[] {
  const marks = marksOf(space, index, step.syntax === 'xpath' ? 'xpath' : 'css');
  let options: StepOption[] = [{ cost: 0, tokens: [] }];
  for (const token of step.tokens) {
    const choices = ((): { cost: number; token?: Token }[] => {
      if (holdsOn(space, token, index))
        return token.kind === 'position' ? [{ cost: 0, token }, { cost: 0.1 }] : [{ cost: 0, token }];
      if (isKept(token)) return [{ cost: 0.3, token: { ...token, source: `:has(${token.source})` } }];
      const swaps = counterparts(space, token, index, marks).filter((mark) => step.syntax !== 'engine' || mark.source);
      const hasOtherName = step.tokens.some(
        (other) => other !== token && isTelling(other) && (isKept(other) || holdsOn(space, other, index)),
      );
      const dropCost = isTelling(token)
        ? hasOtherName
          ? 1.3
          : 2.2
        : token.kind === 'tag'
          ? 0.15
          : hasOtherName
            ? 0.2
            : 1.5;
      return [
        ...swaps.map((mark) => ({ cost: mark.cost + 0.1, token: mark })),
        ...(token.hasTextOf === undefined ? [{ cost: dropCost }] : []),
      ];
    })();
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

/** A pattern stays a pattern. */
function likeOld(old: LinkValue | undefined, text: string): LinkValue {
  if (!isPattern(old)) return text;
  const anchored = (edge: string, present: boolean): string => (present ? edge : '');
  const body = text.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&');
  return {
    regex: `${anchored('^', old.regex.startsWith('^'))}${body}${anchored('$', old.regex.endsWith('$'))}`,
    flags: old.flags,
  };
}

/** The author's own call, with what the element says now. */
function sameCall(space: SearchSpace, step: Step, index: number): Link | undefined {
  const link = space.chain[step.link]!;
  const { role, name, tag, attributes = {} } = space.view.at(index);
  const isSound = (kind: Token['kind']): boolean =>
    step.tokens.every((token) => token.kind !== kind || holdsOn(space, token, index));
  if (link.method === 'getByRole') {
    const options = { ...link.options };
    if (options.level && /^h\d$/.test(tag)) options.level = Number(tag[1]);
    else delete options.level;
    const keepsName =
      options.name === undefined ||
      (isSound('wording') && isSound('role')) ||
      step.tokens.some(({ kind }) => kind === 'data') ||
      (typeof options.name === 'string' &&
        !!name?.toLowerCase().includes(options.name.toLowerCase()) &&
        !options.exact);
    if (!keepsName && !isWritable(space.view, name)) return undefined;
    if (!keepsName) options.name = likeOld(options.name, name!);
    return role ? { ...link, value: role, options: Object.keys(options).length ? options : undefined } : undefined;
  }
  const now = {
    getByTestId: attributes[space.testIdAttribute],
    getByText: ownText(space, index),
    getByLabel: attributes['aria-label'] ?? name,
    getByPlaceholder: attributes.placeholder,
    getByAltText: attributes.alt,
    getByTitle: attributes.title,
  }[link.method as string];
  return isWritable(space.view, now) ? { ...link, value: likeOld(link.value, now) } : undefined;
}

function callOptions(space: SearchSpace, step: Step, index: number): StepOption[] {
  const link = space.chain[step.link]!;
  const retitled = step.tokens.find(
    (token) => token.hasTextOf !== undefined && token.kind === 'wording' && !holdsOn(space, token, index),
  );
  const text = ownText(space, index);
  if (retitled && !text) return [];
  const hasText: StepOption['hasText'] = retitled && [retitled.hasTextOf!, text!];
  const isIntact = step.tokens.every((token) => token === retitled || holdsOn(space, token, index));
  const same = isIntact ? link : sameCall(space, step, index);
  const calls = same ? [{ cost: isIntact ? 0 : 0.3, call: same }] : [];
  const canBeExact =
    same &&
    same.method !== 'getByTestId' &&
    typeof (same.method === 'getByRole' ? same.options?.name : same.value) === 'string';
  if (canBeExact) calls.push({ cost: 0.6, call: { ...same, options: { ...same.options, exact: true } } });
  if (
    same?.method === 'getByRole' &&
    !same.options?.name &&
    !space.textIsChecked &&
    isWritable(space.view, space.view.at(index).name)
  ) {
    calls.push({ cost: 0.8, call: { ...same, options: { ...same.options, name: space.view.at(index).name! } } });
  }
  return calls.map(({ cost, call }) => ({ cost, call, tokens: step.tokens, hasText }));
}

export const stepOptions = (space: SearchSpace, step: Step, index: number): StepOption[] =>
  step.syntax === 'call' ? callOptions(space, step, index) : selectorOptions(space, step, index);

/** Calls that name the element afresh, for when the author's own way no longer can. */
export function freshCalls(space: SearchSpace, index: number, old: Token[]): { cost: number; call: Link }[] {
  const said = new WordBag(old.map(tokenWords));
  const kinship = (text: string): number => overlap(said, new WordBag([wordsOf(text)]));
  const semantic = locatorsFor(space.view, index, space).map((call, rank) => ({
    cost: 1.6 + rank / 20 + (call.method === 'getByRole' && !call.options ? 1.2 : 0),
    call,
  }));
  const marks = [
    ...marksOf(space, index, 'css'),
    ...iconMarks(space, index).map((mark) => ({ ...mark, source: space.view.at(index).tag + mark.source })),
  ];
  return [
    ...semantic,
    ...marks.map((mark) => ({
      cost: 2.2 + mark.cost - kinship(mark.value) / 3,
      call: { method: 'locator' as const, value: mark.source },
    })),
  ];
}
