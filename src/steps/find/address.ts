// A locator for an element that was recognised by its description. Each is tried on the page before it is given out.
import { isHashedClass, isStateClass } from '../../identity/stability.ts';
import type { Chain, Link } from '../../locator/chain.ts';
import type { Session } from '../session.ts';
import { ancestorsOf, type Thing } from './scene.ts';
import { wordsIn } from './vocabulary.ts';

export const VISIBLE: Link = { method: 'filter', options: { visible: true } };

export const nth = (index: number): Link =>
  index === 0 ? { method: 'first' } : index < 0 ? { method: 'last' } : { method: 'nth', value: index };

export const eitherOf = ([first = [], ...others]: Chain[]): Chain => [
  ...first,
  ...others.map((chain): Link => ({ method: 'or', value: { chain } })),
];

const MAX_ANCHORS = 5;
const css = (value: string): Link => ({ method: 'locator', value });

/** A build makes these anew, or they tell a state that passes. */
const isFleeting = (name: string): boolean =>
  !/^[a-z][\w-]*$/i.test(name) || /\d{3}|^ng-/.test(name) || isHashedClass(name) || isStateClass(name);

/** CSS for the element alone, best first. Classes that share a word with the description come before the others. */
export function selectorsFor(
  { tag, classes, attributes }: Pick<Thing, 'tag' | 'classes' | 'attributes'>,
  words: string[] = [],
): string[] {
  const isTelling = (name: string): number =>
    Number(wordsIn(name).some((word) => words.some((each) => word.includes(each))));
  const stable = classes
    .filter((name) => !isFleeting(name))
    .sort((a, b) => isTelling(b) - isTelling(a) || b.length - a.length);
  const named = ['data-test', 'data-test-id', 'data-qa', 'data-cy', 'name', ...(tag === 'iframe' ? ['title'] : [])];
  return [
    ...(attributes.id && !isFleeting(attributes.id) ? [`#${attributes.id}`] : []),
    ...named.flatMap((name) => (attributes[name] ? `${tag}[${name}=${JSON.stringify(attributes[name])}]` : [])),
    ...stable.slice(0, 3).map((name) => `${/^(?:div|span)$/.test(tag) ? '' : tag}.${name}`),
  ];
}

function linksFor(thing: Thing, words: string[]): Link[] {
  const { role, name, attributes, use } = thing;
  const exact = (method: Link['method'], value?: string): Link[] =>
    value ? [{ method, value, options: { exact: true } }] : [];
  return [
    ...(role && name ? [{ method: 'getByRole' as const, value: role, options: { name, exact: true } }] : []),
    ...(attributes['data-testid'] ? [{ method: 'getByTestId' as const, value: attributes['data-testid'] }] : []),
    ...exact('getByPlaceholder', attributes.placeholder),
    ...exact('getByTitle', use && attributes.title),
    ...(use === 'click' && thing.ownsText && thing.text.length < 60 ? exact('getByText', thing.text) : []),
    ...selectorsFor(thing, words).map(css),
    ...(role ? [{ method: 'getByRole' as const, value: role }] : []),
  ];
}

/** Matches these things, which are alike, and nothing else in `scope`. The survey that they come from must be the last. */
export async function addressOfAll(
  session: Session,
  scope: Chain,
  things: Thing[],
  words: string[],
): Promise<Chain | undefined> {
  const [first] = things;
  if (!first) return undefined;
  const wanted = things
    .map(({ index }) => index)
    .sort((a, b) => a - b)
    .join();
  const placesOf = (chain: Chain): Promise<number[]> => session.call(chain, 'placesInSurvey').catch(() => []);
  const firstExact = async (chains: Chain[]): Promise<Chain | undefined> => {
    const places = await Promise.all(chains.map(placesOf));
    const exact = chains.find((_, at) => places[at]?.join() === wanted);
    const seen = chains.find((_, at) => places[at]?.filter((place) => place >= 0).join() === wanted);
    return exact ?? (seen && [...seen, VISIBLE]);
  };
  const own = linksFor(first, words);
  const direct = await firstExact(own.map((link) => [...scope, link]));
  if (direct) return direct;
  const inner = [...own.slice(0, 2), css(first.tag)];
  for (const anchor of ancestorsOf(first)
    .filter((up) => up.tag !== 'body' && linksFor(up, words).length)
    .slice(0, MAX_ANCHORS)) {
    const children = anchor === first.up ? [css(`:scope > ${first.tag}`)] : [];
    const chains = linksFor(anchor, words)
      .slice(0, 2)
      .flatMap((outer) => [...inner, ...children].map((link) => [...scope, outer, link]));
    const anchored = await firstExact(chains);
    if (anchored) return anchored;
  }
  for (const chain of [...inner.map((link) => [...scope, link]), scope].filter((each) => each.length)) {
    const places = await placesOf(chain);
    const positions = things.map(({ index }) => places.indexOf(index));
    if (!positions.includes(-1))
      return eitherOf(positions.map((at) => (places.length > 1 ? [...chain, nth(at)] : chain)));
  }
  return undefined;
}
