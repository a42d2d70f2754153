// The walk reaches a row by climbing from its text. A test names the row, and so outlives a new wrapper inside it.
import { isGeneratedId, isNamingClass } from '../identity/stability.ts';
import type { Chain, Link } from '../locator/chain.ts';
import type { Session } from '../steps/session.ts';

export interface Markup {
  tag: string;
  role?: string;
  testId?: string;
  classes: string[];
}

const ROLES: Record<string, string> = { li: 'listitem', tr: 'row', article: 'article', fieldset: 'group' };
const PARENT: Link = { method: 'locator', value: '..' };
const MAX_WRAPPERS = 3;
const IN_WORDS = /^[A-Za-z][a-z]+(?:[-_]+[a-z]+|[A-Z][a-z]{2,})*$/;
/** The author's name before a bundler's hash: `card-` in `card-x7Kq2a`. */
const STEM = /^([A-Za-z]{3,}-)(?=\w*[A-Z\d])\w{5,8}$/;

const isClimb = ({ method, value }: Link): boolean => method === 'locator' && value === '..';
const narrows = ({ method, options }: Link): boolean => /^(?:first|last|nth)$/.test(method) || !!options?.visible;

/** The ways to name every element of this make, best first. */
export function linksFor({ tag, role = ROLES[tag], testId, classes }: Markup): Link[] {
  const plain = classes.filter((name) => IN_WORDS.test(name) && isNamingClass(name));
  const stems = classes
    .flatMap((name) => (IN_WORDS.test(name) ? [] : (STEM.exec(name)?.[1] ?? [])))
    .filter((stem) => isNamingClass(`${stem}x`));
  const selectors = [...plain.map((name) => `.${name}`), ...stems.map((stem) => `[class*="${stem}"]`)];
  return [
    ...(role && !/^(?:none|presentation)$/.test(role) ? [{ method: 'getByRole' as const, value: role }] : []),
    ...(testId && !isGeneratedId(testId) ? [{ method: 'getByTestId' as const, value: testId }] : []),
    ...[...new Set(selectors)].map((value): Link => ({ method: 'locator', value })),
  ];
}

/** The element, and those around it up to the first that stands beside its like. Without such a one, it alone. */
const wrappersOf = (session: Session, place: Chain, most: number): Promise<Markup[]> =>
  session.locate(place).evaluateAll(([start, another], limit) => {
    const markups = [];
    for (let at: Element | null | undefined = another ? null : start; at; at = at.parentElement) {
      const { localName: tag, classList } = at;
      const [role, testId] = [at.getAttribute('role') ?? undefined, at.getAttribute('data-testid') ?? undefined];
      markups.push({ tag, role, testId, classes: [...classList] });
      const alike = [...(at.parentElement?.children ?? [])].filter(
        (other) => other.localName === tag && other.classList[0] === classList[0],
      );
      if (alike.length > 1) return markups;
      if (markups.length > limit) break;
    }
    return markups.slice(0, 1);
  }, most);

async function areOneElement(session: Session, a: Chain, b: Chain): Promise<boolean> {
  const [first, second] = [session.locate(a), session.locate(b)];
  const counts = await Promise.all([first, second, first.and(second)].map((each) => each.count()));
  return counts.every((count) => count === 1);
}

/**
 * The chain with a named container for its climb, or unchanged when the page gives that place no name. An action may
 * start from a wrapper further out. A check may not, since it would then be about more of the page.
 */
export async function withNamedContainer(session: Session, chain: Chain, isAction: boolean): Promise<Chain> {
  const start = chain.findIndex(isClimb);
  if (start < 0 || chain.slice(0, start).some(({ method }) => method === 'contentFrame' || method === 'or'))
    return chain;
  const textAt = chain.findLastIndex((link, at) => at < start && !narrows(link));
  const text = chain[textAt];
  if (text?.method !== 'getByText') return chain;
  const next = chain.findIndex((link, at) => at > start && !isClimb(link));
  const [place, rest] = next < 0 ? [chain, []] : [chain.slice(0, next), chain.slice(next)];
  // `hasText` would find the row of "Adam" for "Ada" too.
  const holdsText: Link = { method: 'filter', options: { has: { chain: [text] } } };
  const wrappers = await wrappersOf(session, place, isAction && rest.length ? MAX_WRAPPERS : 0).catch(() => []);
  for (const [up, markup] of wrappers.entries()) {
    for (const link of linksFor(markup)) {
      const container = [...chain.slice(0, textAt), link, holdsText];
      if (!(await areOneElement(session, container, [...place, ...Array<Link>(up).fill(PARENT)]))) continue;
      if (!up || (await areOneElement(session, [...container, ...rest], chain))) return [...container, ...rest];
    }
  }
  return chain;
}
