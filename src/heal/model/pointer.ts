// How Claude points at an element: as data, which is only ever looked up and never written or run.
import { z } from 'zod';
import type { Chain, Link, LinkMethod } from '../../locator/chain.ts';
import type { Break } from '../probe/find-break.ts';

const METHODS = {
  role: 'getByRole',
  text: 'getByText',
  label: 'getByLabel',
  placeholder: 'getByPlaceholder',
  alt: 'getByAltText',
  title: 'getByTitle',
  testid: 'getByTestId',
  css: 'locator',
} as const satisfies Record<string, LinkMethod>;

const words = z.string().min(1).max(300);

export const pointerSchema = z.object({
  // The API does not promise the letter case of an enum's value.
  how: z.preprocess(
    (how) => (typeof how === 'string' ? how.toLowerCase() : how),
    z.enum(Object.keys(METHODS) as (keyof typeof METHODS)[]),
  ),
  value: words.describe('The role, text, test id or CSS selector. Never code.'),
  name: words.nullish().describe('With a role: the accessible name.'),
  exact: z.boolean().nullish().describe('Match the whole text or name.'),
  within: words.nullish().describe('A CSS selector of a container.'),
});

export type Pointer = z.infer<typeof pointerSchema>;

const css = (selector: string): Link => ({ method: 'locator', value: `css=${selector}` });

export function chainOf({ how, value, name, exact, within }: Pointer): Chain {
  const options = { ...(how === 'role' && name && { name }), ...(exact && how !== 'testid' && { exact }) };
  const link: Link = how === 'css' ? css(value) : { method: METHODS[how], value, options };
  return within ? [css(within), link] : [link];
}

/** What the pointer finds in the break's snapshot. One that spells out the expected value finds nothing. */
export async function lookUp({ page, space }: Break, pointer: Pointer): Promise<number[]> {
  const { view, segment } = space;
  if ([pointer.value, pointer.name, pointer.within].some((text) => text && view.reveals(text))) return [];
  const [matches = []] = await page.resolve([[...segment.frame, ...chainOf(pointer)]]);
  return matches.filter((index) => view.elements[index]);
}
