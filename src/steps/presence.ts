// Checks that something is there, is not there, or is there so many times.
import type { Chain } from '../locator/chain.ts';
import { checkPageIsReal, judgeAbsent } from './absence.ts';
import { nth } from './find/address.ts';
import { find, type Found, type Miss } from './find/find.ts';
import { wordsIn } from './find/vocabulary.ts';
import { isSameText, says } from './find/wording.ts';
import { look } from './locate.ts';
import { describeTarget, isAbsence, isControl, isWording, type Check, type Target } from './operation.ts';
import { explainMiss, failed, listMatches, onlyClose, passed, poll, sentence, unclear } from './outcome.ts';
import type { Outcome } from './outcome.ts';
import type { Session } from './session.ts';

type PresenceCheck = Extract<Check, { check: 'visible' | 'count' }>;

function holds(check: PresenceCheck, count: number): boolean {
  if (check.check === 'visible') return count > 0 !== (check.not ?? false);
  if (check.match === 'equals') return count === check.count;
  return check.match === 'at-least' ? count >= check.count : count <= check.count;
}

const isDialog = ({ kind, name = '' }: Target): boolean =>
  kind === 'dialog' || /^(?:browser )?(?:confirm(?:ation)?|prompt|alert|warning|question)$/.test(name);

/** The browser's own alert or confirm box has been answered by now, and is judged by what it said. */
function inPrompt(session: Session, check: PresenceCheck): Outcome | undefined {
  const { target } = check;
  const text = session.promptTexts.join('\n');
  if (!session.promptTexts.length || check.check !== 'visible' || check.not) return undefined;
  const isAboutIt = target.within ? isDialog(target.within) : isDialog(target) || !target.kind;
  const isBare = isDialog(target) && !isWording(target) && !target.within;
  return isBare || (isAboutIt && target.name && says(text, session.resolve(target.name))) ? passed(check) : undefined;
}

/** A page with no heading of its own may be named by the window's title or by its address. */
async function namedPage(session: Session, { kind, name }: Target): Promise<Check | undefined> {
  if (kind !== 'page' || !name) return undefined;
  const wanted = session.resolve(name);
  const parts = (await session.page.title()).split(/\s+[-–—|·:]\s+/);
  if (parts.some((part) => isSameText(part, wanted))) return { check: 'title', match: 'contains', value: name };
  const { pathname, hash } = new URL(session.page.url());
  const last = /[^/#!]+(?=\/?$)/.exec(`${pathname}${hash.replace(/\?.*/, '')}`)?.[0] ?? '';
  const isThere = last && wordsIn(last).length && wordsIn(last).join() === wordsIn(wanted).join();
  return isThere ? { check: 'url', match: 'contains', value: last } : undefined;
}

/** "France has 30 days" counts no elements: the number is written there, before the noun or under it. */
async function statedNumber(session: Session, check: PresenceCheck): Promise<Outcome | undefined> {
  const { within, kind } = check.target;
  // A bare number counts only in the very row that bears the name. In a whole list or table it could be anything.
  const name =
    within?.otherwise?.name ?? (within && (isWording(within) || within.kind === 'row') ? within.name : undefined);
  const record: Target | undefined = name ? { kind: 'item', name, quoted: true, within: within?.within } : undefined;
  const hint = check.target.hint ?? (record && kind === 'item' ? 'items' : undefined);
  if (check.check !== 'count' || check.match !== 'equals' || !hint) return undefined;
  const targets: Target[] = [
    { name: `${check.count} ${hint}`, quoted: true, within },
    ...(check.count ? [] : [{ name: `no ${hint}`, quoted: true, within }]),
    ...(record ? [{ name: String(check.count), quoted: true, attribute: hint, within: record }] : []),
  ];
  for (const target of targets) {
    const found = await find(session, target, 'see');
    if (found.status === 'found' && !(await isMiscast(session, target)))
      return passed({ check: 'visible', target }, firstOf(found));
  }
  return undefined;
}

const firstOf = ({ chain, count }: Found): Chain => (count > 1 ? [...chain, nth(0)] : chain);

const isText = (target: Target): boolean => !target.kind && isWording(target);

/** `The sender "Ada"` is not shown where the page has a sender, and Ada is someone else. */
async function isMiscast(session: Session, target: Target): Promise<boolean> {
  const isRole = /^(?:sender|recipient|author|owner|assignee|tag|status)$/.test(target.hint ?? '');
  const isInRecord = !!target.within && (isWording(target.within) || target.within.position !== undefined);
  const name = target.attribute ?? (isRole || (isInRecord && target.hint !== 'title') ? target.hint : undefined);
  if (!isText(target) || !name) return false;
  const role: Target = { kind: 'section', name, within: target.within };
  const found = await find(session, { ...target, within: role }, 'see');
  if (found.status !== 'missing') return false;
  if (found.target !== role) return true;
  // No column has that name, so a value in a column is something else.
  const value = target.attribute ? await find(session, target, 'see') : undefined;
  const isUnderHeading = (all: Element[]): boolean =>
    all.every((one) => one.closest('td')?.closest('table')?.querySelector('th + th'));
  return value?.status === 'found' && session.locate(value.chain).evaluateAll(isUnderHeading);
}

/** With no message marked up as one, any text may be it, but not an entry of a list or a control. */
async function isNoMessage(session: Session, { within, kind }: Target, { chain }: Found): Promise<boolean> {
  if (within?.kind !== 'message' || (await find(session, within, 'see')).status === 'found') return false;
  return (
    !!kind ||
    session.locate(chain).evaluateAll((all) => all.every((one) => one.closest('a, button, nav, li:has(a), td')))
  );
}

/** It is played without a locator, since no assertion of Playwright's says it. */
async function judgeOrder(session: Session, check: PresenceCheck, first: Found, precedes: Target): Promise<Outcome> {
  const second = await find(session, precedes, 'see');
  if (second.status !== 'found') return explainMiss(session, second);
  if (first.count > 1 || second.count > 1) return unclear('One of the two is there more than once.');
  const [a, b] = await Promise.all([first, second].map(({ chain }) => session.locate(chain).boundingBox()));
  const isBefore = a && b && (Math.abs(a.y - b.y) < a.height / 2 ? a.x < b.x : a.y < b.y);
  return isBefore ? passed(check) : failed('mismatch', `"${precedes.name}" comes before "${check.target.name}".`);
}

async function judgeMiss(session: Session, check: PresenceCheck, miss: Miss): Promise<Outcome> {
  const { target } = check;
  const isOwn = miss.status === 'missing' && miss.target === target;
  const isDenial = holds(check, 0);
  if (isOwn && isDenial) return judgeAbsent(session, check, miss.guessed);
  const problem = await explainMiss(session, miss);
  const isScopeInDoubt = isOwn ? miss.guessed : problem.status === 'unjudged';
  if (!isScopeInDoubt || !isWording(target)) return problem;
  // What is nowhere on the page is not in that place either, whichever place was meant.
  const anywhere = { ...target, within: undefined };
  const elsewhere = await find(session, anywhere, 'see');
  if (elsewhere.status === 'found') {
    const place = describeTarget(target.within ?? {});
    return isOwn ? unclear(`"${target.name}" is on the page, but not in what was taken for ${place}.`) : problem;
  }
  if (isDenial) return judgeAbsent(session, { ...check, target: anywhere });
  return isText(target)
    ? { ...failed('mismatch', `The page does not show ${session.quote(target.name ?? '')}.`), vague: true }
    : problem;
}

async function judge(session: Session, check: PresenceCheck, result: Found | Miss): Promise<Outcome> {
  const { target } = check;
  const subject = sentence(describeTarget(target));
  if (result.status !== 'found') return judgeMiss(session, check, result);
  if (result.partial && (isWording(target) || target.kind === 'message')) {
    return onlyClose(session, target, result.chain);
  }
  if (holds(check, result.count)) {
    if (check.check === 'visible' && check.precedes) return judgeOrder(session, check, result, check.precedes);
    if (await isNoMessage(session, target, result))
      return unclear(`${subject} was found only in a list or on a control.`);
    if (await isMiscast(session, target))
      return unclear(`${subject} is on the page, but not as its ${target.attribute ?? target.hint}.`);
    return passed(check, check.check === 'visible' ? firstOf(result) : result.chain);
  }
  if (result.guessed && isControl(target.kind)) return onlyClose(session, target, result.chain);
  const matches = await listMatches(session, result.chain);
  const problem = failed(
    'mismatch',
    check.check === 'count' ? `Found ${matches}.` : `${subject} is visible, in ${matches}.`,
  );
  return result.guessed ? { ...problem, vague: true } : problem;
}

export async function checkPresence(session: Session, check: PresenceCheck): Promise<Outcome> {
  const { target } = check;
  await session.settle(isAbsence(check) || check.check === 'count' ? 'rest' : 'requests');
  const attempt = async (): Promise<Found | Miss | Outcome> => {
    const prompted = inPrompt(session, check);
    if (prompted) return prompted;
    const result = await look(session, target, 'see');
    // The buttons of a record are no list of its items.
    if (
      result.status === 'found' &&
      check.check === 'count' &&
      target.kind === 'item' &&
      target.within &&
      isWording(target.within) &&
      target.within.kind !== 'page'
    )
      return (await statedNumber(session, check)) ?? result;
    if (result.status === 'found') return result;
    const named = check.check === 'visible' && !target.within ? await namedPage(session, target) : undefined;
    if (named && isAbsence(check)) return unclear(`The page's title or address says "${target.name}".`);
    if (named) return (await checkPageIsReal(session)) ?? passed(named);
    return (await statedNumber(session, check)) ?? result;
  };
  const isMet = (result: Found | Miss | Outcome): boolean => {
    if (result.status === 'found') return holds(check, result.count) && !(result.partial && isWording(target));
    if (result.status !== 'missing') return result.status === 'passed';
    // A place that was only described may be gone along with what it held.
    return holds(check, 0) && (result.target === target || (!isWording(result.target) && isText(target)));
  };
  const result = await poll(session, attempt, isMet);
  return 'played' in result || 'observed' in result ? result : judge(session, check, result);
}
