import type { Locator } from 'playwright-core';
import { addressOf } from './act.ts';
import { isSameText, says, withoutLabel } from './find/wording.ts';
import type { Locate } from './locate.ts';
import { describeTarget, type Check, type State } from './operation.ts';
import { failed, passed, poll, sentence, unclear, type Outcome } from './outcome.ts';
import { checkPageIsReal, checkPresence } from './presence.ts';
import { hidePrivateContent } from './privacy.ts';
import type { Session } from './session.ts';

type ContentCheck = Extract<Check, { check: 'text' | 'value' }>;
type StateCheck = Extract<Check, { check: 'state' }>;
type PageCheck = Extract<Check, { check: 'url' | 'title' }>;

interface Content {
  text: string;
  /** `field` for a typed value, `select` for the label of the chosen option. */
  source: 'text' | 'field' | 'password' | 'select';
  isControl?: boolean;
}

const contentOf = (element: Locator): Promise<Content> =>
  element.evaluate((node): Content => {
    if (node instanceof HTMLSelectElement) {
      return { text: [...node.selectedOptions].map(({ label }) => label).join(', '), source: 'select' };
    }
    if (node instanceof HTMLTextAreaElement) return { text: node.value, source: 'field' };
    if (node instanceof HTMLInputElement) {
      const text = node.files?.length ? [...node.files].map(({ name }) => name).join(', ') : node.value;
      return { text, source: node.type === 'password' ? 'password' : 'field' };
    }
    const isControl = node.matches('a, button, [role=link], [role=button], [role=tab]');
    return { text: (node as HTMLElement).innerText ?? node.textContent ?? '', source: 'text', isControl };
  });

function contentMatches({ match, target }: ContentCheck, expected: string, { text, source }: Content): boolean {
  if (match === 'contains') return says(text, expected);
  if (source === 'field' || source === 'password') return text === expected;
  return isSameText(text, expected) || (!!target.name && isSameText(withoutLabel(text, target.name), expected));
}

/** A value that is nowhere on the page is not in the element either, whichever element was meant. */
async function isNowhere(session: Session, expected: string): Promise<boolean> {
  for (const frame of session.page.frames()) {
    const values = await frame
      .locator('input, textarea')
      .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
    if (values.some((value) => says(value, expected)) || (await frame.getByText(expected).count())) return false;
  }
  return true;
}

/** A denial holds of nearly any element: "the cart does not contain Mug" is true of the link to the cart. */
async function isDoubtful(
  session: Session,
  { not, match, target, value }: ContentCheck,
  content: Content,
): Promise<boolean> {
  if (!not) return false;
  const expected = session.resolve(value);
  if (match === 'equals' && says(content.text, expected)) return true;
  if (target.kind || target.locator) return false;
  return content.isControl === true || (match === 'contains' && !(await isNowhere(session, expected)));
}

async function checkContent(session: Session, check: ContentCheck, locate: Locate): Promise<Outcome> {
  const expected = session.resolve(check.value);
  const chain = await locate(check.target, 'read');
  if (!Array.isArray(chain)) {
    const isFalse = chain.status === 'unjudged' && !check.not && expected && (await isNowhere(session, expected));
    return isFalse
      ? { ...failed('mismatch', `The page does not show ${session.quote(check.value)}.`), vague: true }
      : chain;
  }
  const isMet = (content: Content): boolean => contentMatches(check, expected, content) !== (check.not ?? false);
  const content = await poll(session, () => contentOf(session.locate(chain)), isMet);
  const subject = sentence(describeTarget(check.target));
  if (content.source === 'text' && (!expected || (isMet(content) && (await isDoubtful(session, check, content))))) {
    await hidePrivateContent(session);
    // "The cart is empty" is not a claim that it shows no text.
    const why = expected ? 'may be another element, or mean the same' : 'is not a field';
    return unclear(`${subject} ${why}: it shows ${session.quote(content.text)}.`);
  }
  if (!isMet(content)) {
    await hidePrivateContent(session);
    const shown = content.source === 'password' ? 'another value' : session.quote(content.text);
    return failed('mismatch', `${subject} ${content.source === 'text' ? 'shows' : 'holds'} ${shown}.`);
  }
  const isLabelled = check.match === 'equals' && !check.not && !isSameText(content.text, expected);
  const played = { ...check, check: content.source === 'text' ? ('text' as const) : ('value' as const) };
  return passed(isLabelled ? { ...played, match: 'contains' } : played, chain);
}

/** Undefined when the element has no such state, so that "is not checked" cannot pass on a paragraph. */
function stateOf(element: Locator, state: State): Promise<boolean | undefined> {
  if (state === 'enabled') return element.isEnabled();
  if (state === 'editable') return element.isEditable().catch(() => undefined);
  if (state === 'checked') return element.isChecked().catch(() => undefined);
  return element.evaluate((node, wanted) => {
    if (wanted === 'focused') return node.matches(':focus');
    if (wanted === 'expanded') {
      return node.ariaExpanded ? node.ariaExpanded === 'true' : node.closest('details')?.open;
    }
    if (node instanceof HTMLOptionElement) return node.selected;
    if (node.matches('[type=radio], [type=checkbox]')) return (node as HTMLInputElement).checked;
    const flag = node.ariaSelected ?? node.ariaChecked ?? node.ariaPressed ?? node.ariaCurrent;
    return flag ? flag !== 'false' : undefined;
  }, state);
}

async function checkState(session: Session, check: StateCheck, locate: Locate): Promise<Outcome> {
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

export async function verify(session: Session, check: Check, locate: Locate): Promise<Outcome> {
  if (check.check === 'visible' || check.check === 'count') return checkPresence(session, check);
  await session.settle('match' in check || 'state' in check ? (check.not ? 'rest' : 'requests') : 'rest');
  if (check.check === 'state') return checkState(session, check, locate);
  if ('target' in check) return checkContent(session, check, locate);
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
