// The walk finds an element by patterns that allow for any page. A test is for this page, and can say it plainly.
import { isNested, isPattern, type Chain, type LinkValue } from '../locator/chain.ts';
import { addressOfAll } from '../steps/find/address.ts';
import { sceneOf } from '../steps/find/recognise.ts';
import { wordsBehind } from '../steps/find/wording.ts';
import { isAbsence, isCheck, targetOf, type Operation } from '../steps/operation.ts';
import type { Session } from '../steps/session.ts';
import { withNamedContainer } from './container.ts';

/** Whole words stay where they select data or are what is checked: as a plain text, "1 item" is in "11 items". */
function withoutPatterns(chain: Chain, keepsWholeWords: boolean): Chain {
  const plain = (value: LinkValue): LinkValue => {
    if (isNested(value)) return { chain: withoutPatterns(value.chain, true) };
    const behind = isPattern(value) ? wordsBehind(value) : undefined;
    return behind && !(keepsWholeWords && behind.how === 'containing') ? behind.words : value;
  };
  return chain.map(({ method, value, options }) => ({
    method,
    ...(value !== undefined && { value: plain(value) }),
    ...(options && { options: Object.fromEntries(Object.entries(options).map(([key, each]) => [key, plain(each)])) }),
  }));
}

async function findsTheSame(session: Session, a: Chain, b: Chain): Promise<boolean> {
  const [first, second] = [session.locate(a), session.locate(b)];
  const isFramed = a.some(({ method }) => method === 'contentFrame');
  const counts = await Promise.all(
    [first, second, ...(isFramed ? [] : [first.and(second)])].map((each) => each.count()),
  );
  return new Set(counts).size === 1;
}

/** Call it while the element is on the page. */
export async function plainLocator(session: Session, found: Chain, operation: Operation): Promise<Chain> {
  const chain = await withNamedContainer(session, found, !isCheck(operation));
  if (!/"regex"|xpath=/.test(JSON.stringify(chain))) return chain;
  const plainer = withoutPatterns(chain, isCheck(operation) && !isAbsence(operation));
  let best = chain;
  for (const candidate of [plainer, plainer.filter(({ method }, at) => method !== 'and' || at < plainer.length - 1)]) {
    if (await findsTheSame(session, chain, candidate)) best = candidate;
  }
  const target = targetOf(operation);
  const isObscure = best.some(({ value, options }) =>
    [value, options?.name].some((each) => isPattern(each) || (typeof each === 'string' && each.startsWith('xpath='))),
  );
  const isSought = isCheck(operation) && (operation.check === 'visible' || operation.check === 'count');
  const hasData =
    target?.within ||
    target?.hint ||
    JSON.stringify(best).includes('plan_') ||
    best.some(({ method }) => method === 'contentFrame');
  if (!isObscure || isSought || hasData) return best;
  const scene = await sceneOf(session, best);
  const own = scene.roots.length === 1 ? await addressOfAll(session, [], scene.roots, [target?.name ?? '']) : undefined;
  // An element that is read must not be found by what it says, nor any by its place among others.
  const isWorse = own?.some(
    ({ method, options }) => /^(?:nth|first)$/.test(method) || (isCheck(operation) && !!options?.exact),
  );
  return own && !isWorse ? own : best;
}
