// When two members would have one name, the later is named for what sets it apart: `saveInDialog`, not `save2`.
import type { Chain, Link } from '../../locator/chain.ts';
import { hasVariable, literal, wordsOf } from './code.ts';

export interface Trait {
  words: string;
  /** How it reads in a member's meaning. A rival that has this shares the trait. */
  mark: string;
  isRole?: boolean;
}

const WAYS: Record<string, string> = {
  getByTestId: 'by test id',
  getByLabel: 'by label',
  getByPlaceholder: 'by placeholder',
  getByText: 'by text',
  getByTitle: 'by title',
  getByAltText: 'by alt text',
  locator: 'by selector',
};

const finds = ({ method }: Link): boolean => method === 'getByRole' || method in WAYS;

/** `code` is the chain as it is written. What has become a parameter there names nothing. */
export function traitsOf(chain: Chain, code: string): Trait[] {
  const ownAt = chain.findLastIndex(finds);
  const own = chain[ownAt];
  const isFixed = (value: unknown): value is string =>
    typeof value === 'string' && !hasVariable(value) && wordsOf(value).length > 0 && code.includes(literal(value));
  const scopes = chain
    .slice(0, Math.max(0, ownAt))
    .filter(finds)
    .reverse()
    .flatMap(({ value, options }) => [options?.name, value].filter(isFixed))
    .map((value) => ({
      words: `in ${value.replace(/\[[\w-]+\W?=|^alert(?=dialog)/, '')}`,
      mark: JSON.stringify(value),
    }));
  const way =
    own?.method === 'getByRole' && isFixed(own.value)
      ? [{ words: own.value, mark: `getByRole(${JSON.stringify(own.value)}`, isRole: true }]
      : [];
  const narrowing = chain
    .slice(ownAt + 1)
    .flatMap(({ method, options }): Trait[] =>
      /^(?:first|last)$/.test(method)
        ? [{ words: method, mark: `.${method}()` }]
        : options?.visible
          ? [{ words: 'visible', mark: 'visible:true' }]
          : [],
    );
  return [
    ...scopes,
    ...narrowing,
    ...way,
    ...(own && own.method in WAYS ? [{ words: WAYS[own.method]!, mark: `.${own.method}(` }] : []),
    ...(own?.options?.exact ? [{ words: 'exact', mark: 'exact:true' }] : []),
  ];
}

/** Longer names, best first. `rival` is the meaning of the member that has the plain one, where that is known. */
export function namesApart(words: string[], traits: Trait[], rival: string | undefined): string[][] {
  if (!rival || !/\b(?:page|root)\./.test(rival))
    return traits.filter((trait) => trait.words.startsWith('in ')).map((trait) => [...words, trait.words]);
  const said = words.flatMap(wordsOf);
  const own = traits
    .filter(({ mark }) => !rival.includes(mark))
    .filter((trait) => !wordsOf(trait.words).every((word) => said.includes(word)))
    .map((trait) => [...words, trait.words]);
  const isScoped = traits.some((trait) => trait.words.startsWith('in '));
  const isRivalScoped = /\)\.(?:getBy|locator)/.test(rival.split(';')[0] ?? '');
  return !isScoped && isRivalScoped ? [[...words, 'on page'], ...own] : own;
}
