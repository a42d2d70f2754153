// The ways to rewrite a `getBy…` call, or to name an element by a new one.
import { isPattern, type Link, type LinkValue } from '../locator/chain.ts';
import { tokenWords } from './fit.ts';
import { isWritable, locatorsFor } from './locators.ts';
import { iconMarks, marksOf } from './marks.ts';
import { holdsOn, type SearchSpace } from './search-space.ts';
import { ownText, type StepOption } from './step-option.ts';
import type { LocatorStep, Token } from '../locator/step.ts';
import { overlap, WordBag, wordsOf } from '../identity/words.ts';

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
function sameCall(space: SearchSpace, step: LocatorStep, index: number): Link | undefined {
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

export function callOptions(space: SearchSpace, step: LocatorStep, index: number): StepOption[] {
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
