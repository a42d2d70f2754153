import type { Locator } from 'playwright-core';
import type { Chain } from '../locator/chain.ts';
import { checkPageIsReal } from './absence.ts';
import { addressOf } from './act.ts';
import { checkContent } from './content.ts';
import { isSameText, says } from './find/wording.ts';
import type { Locate } from './locate.ts';
import { describeTarget, type Check, type State } from './operation.ts';
import { failed, passed, poll, sentence, unclear, type Outcome } from './outcome.ts';
import { checkPresence } from './presence.ts';
import type { Session } from './session.ts';

type StateCheck = Extract<Check, { check: 'state' }>;
type PageCheck = Extract<Check, { check: 'url' | 'title' }>;

/** Undefined when the element has no such state, so that "is not checked" cannot pass on a paragraph. */
function stateOf(element: Locator, state: State): Promise<boolean | undefined> {
  if (state === 'enabled') {
    // A link cannot be disabled, so apps say it with a class.
    const isGreyed = (node: Element): boolean => node.matches('a.disabled, .disabled > a');
    return Promise.all([element.isEnabled(), element.evaluate(isGreyed)]).then(
      ([enabled, greyed]) => enabled && !greyed,
    );
  }
  if (state === 'editable') {
    // Playwright calls a tick box editable, and a person does not.
    const isBox = element.evaluate((node) => node.matches('[type=checkbox], [type=radio]'));
    return isBox.then((box) => (box ? undefined : element.isEditable())).catch(() => undefined);
  }
  if (state === 'checked') return element.isChecked().catch(() => undefined);
  return element.evaluate((node, wanted) => {
    if (wanted === 'focused') return node.matches(':focus');
    if (wanted === 'expanded') {
      return node.ariaExpanded ? node.ariaExpanded === 'true' : node.closest('details')?.open;
    }
    if (node instanceof HTMLOptionElement) return node.selected;
    if (node.matches('[type=radio], [type=checkbox]')) return (node as HTMLInputElement).checked;
    const flag = node.ariaSelected ?? node.ariaChecked ?? node.ariaPressed ?? node.ariaCurrent;
    if (flag) return flag !== 'false';
    // Without ARIA, a class marks the chosen one among its like.
    const isChosen = (one: Element): boolean => /(?:^|[\s_-])(?:active|selected|current)(?:\s|$)/.test(one.className);
    for (let one: Element | null = node, up = 0; one && up < 4; one = one.parentElement, up++) {
      if (isChosen(one)) return true;
      const like = [...(one.parentElement?.children ?? [])].filter((other) => other.localName === one.localName);
      if (like.some((other) => isChosen(other) || [...other.children].some(isChosen))) return false;
    }
    return undefined;
  }, state);
}

/** "Peru is selected" names an option, and not its dropdown. */
async function chosenOption(session: Session, { state, not, target }: StateCheck): Promise<Chain | undefined> {
  if (state !== 'selected' || not || !target.name || target.within || (target.kind && target.kind !== 'option'))
    return undefined;
  const name = target.otherwise?.name ?? target.name;
  const chain: Chain = [{ method: 'getByRole', value: 'option', options: { name, exact: true, selected: true } }];
  return (await session.locate(chain).count()) === 1 ? chain : undefined;
}

async function checkState(session: Session, check: StateCheck, locate: Locate): Promise<Outcome> {
  const option = await chosenOption(session, check);
  if (option) return passed(check, option);
  const chain = await locate(check.target, check.state === 'checked' ? 'tick' : 'inspect');
  if (!Array.isArray(chain)) return chain;
  const wanted = !check.not;
  const state = await poll(
    session,
    () => stateOf(session.locate(chain), check.state),
    (result) => result === wanted,
  );
  const subject = sentence(describeTarget(check.target));
  if (state === undefined) return unclear(`${subject} does not say whether it is ${check.state}.`);
  return state === wanted
    ? passed(check, chain)
    : failed('mismatch', `${subject} is ${state ? '' : 'not '}${check.state}.`);
}

const withoutSlash = (text: string): string => text.replace(/\/+$/, '');

/** A query or a fragment counts only when the step gives one. */
function isAt(session: Session, actual: URL, written: string): boolean {
  const isLocal = /^[#?]/.test(written);
  const expected = isLocal ? new URL(written, actual) : addressOf(session, written);
  return (
    expected.origin === actual.origin &&
    withoutSlash(expected.pathname) === withoutSlash(actual.pathname) &&
    (!expected.search || expected.search === actual.search) &&
    (expected.hash ? expected.hash === actual.hash : !/^#!?\/./.test(actual.hash))
  );
}

function pageMatches(session: Session, { check, match, value }: PageCheck, actual: string): boolean {
  const expected = session.resolve(value);
  if (check === 'title') {
    if (match === 'equals' || match === 'contains') return (match === 'equals' ? isSameText : says)(actual, expected);
    return match === 'starts' ? actual.startsWith(expected) : actual.endsWith(expected);
  }
  const url = new URL(actual);
  if (match === 'equals') return isAt(session, url, value);
  const forms = [actual, url.pathname + url.search + url.hash];
  if (match === 'starts') return forms.some((form) => form.startsWith(expected));
  if (match === 'ends') return forms.some((form) => withoutSlash(form).endsWith(withoutSlash(expected) || url.host));
  return actual.includes(expected) || actual.includes(encodeURI(expected));
}

async function checkPage(session: Session, check: PageCheck): Promise<Outcome> {
  const read = (): Promise<string> =>
    check.check === 'url' ? Promise.resolve(session.page.url()) : session.page.title();
  const isMet = (actual: string): boolean => pageMatches(session, check, actual) !== (check.not ?? false);
  const actual = await poll(session, read, isMet);
  if (!isMet(actual))
    return failed('mismatch', `The ${check.check === 'url' ? 'URL' : 'title'} is ${session.quote(actual)}.`);
  return (check.not ? await checkPageIsReal(session) : undefined) ?? passed(check);
}

export async function verify(session: Session, check: Check, locate: Locate, isKnown: boolean): Promise<Outcome> {
  if (check.check === 'visible' || check.check === 'count') return checkPresence(session, check);
  await session.settle('match' in check || 'state' in check ? (check.not ? 'rest' : 'requests') : 'rest');
  if (check.check === 'state') return checkState(session, check, locate);
  if ('target' in check) return checkContent(session, check, locate, isKnown);
  if ('match' in check) return checkPage(session, check);
  const [log, noun] =
    check.check === 'no-console-errors' ? [session.consoleErrors, 'errors'] : [session.failedRequests, 'requests'];
  if (log.length)
    return failed(
      'mismatch',
      `These ${noun} were recorded: ${log
        .slice(0, 3)
        .map((text) => session.quote(text))
        .join(', ')}.`,
    );
  return (await checkPageIsReal(session)) ?? passed(check);
}
