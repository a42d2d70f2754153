// A locator for the control that a step clicks.
import { isWritable, locatorsFor } from '../../../elements/locators.ts';
import type { PageView } from '../../../identity/view.ts';
import { formatChain, type Chain, type Link } from '../../../locator/chain.ts';
import { isRow, type Scene } from './scene.ts';

const MAX_CONTAINERS = 4;

/** `links` are built on `base`: the code of the page, or of a locator of the test's. */
export interface Named {
  chain: Chain;
  base: string;
  links: Chain;
}

/** A part of the test's locator that a step can start from. */
export type Base = Omit<Named, 'links'>;

export const codeFor = ({ site }: Scene, { base, links }: Named): string => `${base}.${formatChain(links, site.quote)}`;

export const onPage = ({ site }: Scene): Base => ({ chain: [], base: site.page });

/** What the call was given from outside. Written into a step, it would tie a page object to one test. */
const parametersIn = ({ patched }: Scene): string[] =>
  patched.slots.flatMap(({ site }) => site?.parameters ?? []).map((value) => value.replace(/^'(.*)'$/s, '$1'));

/** The first `length` links of the test's locator. */
export function scopeOf(scene: Scene, length: number): Base | undefined {
  const { use, site, patched } = scene;
  const chain = patched.chain.slice(0, length);
  const own = patched.causes.length ? undefined : site.scopeCode(use, length);
  if (own) return { chain, base: own };
  const isConstant = patched.slots.slice(0, length).every((slot) => slot.site?.parameters.length === 0);
  return isConstant ? { chain, base: `${site.page}.${formatChain(chain, site.quote)}` } : undefined;
}

/** Ways to name an element with one call: by test id first only where the author does so. */
export function linksFor({ use, patched }: Scene, view: PageView, index: number): Link[] {
  const links = locatorsFor(view, index, { testIdAttribute: use.testIdAttribute });
  const usesTestIds = /getByTestId|data-test/.test(formatChain(patched.chain));
  const isTestId = ({ method }: Link): number => Number(method === 'getByTestId');
  return usesTestIds ? links : links.sort((a, b) => isTestId(a) - isTestId(b));
}

/** The containers that can tell an element from its twins, nearest first. */
export function containersOf(scene: Scene, view: PageView, index: number): Chain[] {
  const rowOf = (one: number): Link[] => {
    const { role } = view.at(one);
    const first = isRow(view.at(one)) && view.within([one]).find((cell) => view.at(cell).ownsText);
    const text = first ? view.at(first).text : undefined;
    return isWritable(view, text)
      ? [
          { method: 'getByRole', value: role },
          { method: 'filter', options: { hasText: text } },
        ]
      : [];
  };
  const namesOf = (one: number): Chain[] => {
    const row = rowOf(one);
    return row.length
      ? [row]
      : linksFor(scene, view, one)
          .filter(({ method }) => method !== 'getByText')
          .slice(0, 1)
          .map((link) => [link]);
  };
  return view.ancestors(index).flatMap(namesOf).slice(0, MAX_CONTAINERS);
}

/** The first draft that finds this element alone. The page's last snapshot must be `view`. */
export async function firstToFind(
  scene: Scene,
  view: PageView,
  index: number,
  drafts: [Base, Chain][],
): Promise<Named | undefined> {
  const parameters = parametersIn(scene).filter(Boolean);
  const named = drafts
    .filter(([, links]) => !parameters.some((value) => formatChain(links).includes(value)))
    .map(([{ chain, base }, links]) => ({ chain: [...chain, ...links], base, links }));
  const found = await scene.page.resolve(named.map(({ chain }) => chain));
  const isIt = ([only = -1, ...others]: number[]): boolean =>
    only >= 0 && !others.length && view.isSameControl(only, index);
  return named.find((_, at) => isIt(found[at]!));
}
