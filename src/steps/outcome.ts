import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { messageOf, SetupError } from '../config/errors.ts';
import type { Chain } from '../locator/chain.ts';
import type { Fingerprint } from '../observed/snapshot.ts';
import { oneLine, plural, truncate } from '../text/markdown.ts';
import type { Miss } from './find/find.ts';
import { describeTarget, isControl, isWording, type Operation, type Target } from './operation.ts';
import { hidePrivateContent } from './privacy.ts';
import type { Session } from './session.ts';

/** An operation as it was really done, so that code can be printed from it: "set" on a select is a `select`. */
export interface Played {
  operation: Operation;
  /** Seen on the live page. Absent for operations on the page as a whole. */
  locator?: Chain;
  /** What the locator pointed at. Absent for something that is not there, and for a check that was replayed. */
  fingerprint?: Fingerprint;
}

export type Trouble =
  'not-found' | 'drifted' | 'ambiguous' | 'mismatch' | 'blocked' | 'unreachable' | 'setup' | 'unclear';

export interface Problem {
  status: 'failed' | 'unjudged';
  trouble: Trouble;
  observed: string;
  /** The step only describes the element, so the fault may lie in our reading of it. Claude may try. */
  vague?: boolean;
  /** The element or the scope that was not found. */
  missing?: Target;
  /** A sentence to write instead. */
  suggestion?: string;
}

export type Outcome = { status: 'passed'; played: Played[] } | Problem;

export const passed = (operation: Operation, locator?: Chain): Outcome => ({
  status: 'passed',
  played: [{ operation, ...(locator && { locator }) }],
});

export const failed = (trouble: Trouble, observed: string): Problem => ({ status: 'failed', trouble, observed });

export const unclear = (observed: string): Problem => ({
  status: 'unjudged',
  trouble: 'unclear',
  observed,
  vague: true,
});

export const sentence = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

const MAX_LISTED = 5;

export async function listMatches(session: Session, chain: Chain): Promise<string> {
  await hidePrivateContent(session);
  const matches = await session.locate(chain).evaluateAll((elements) =>
    elements.map((element) => {
      const around = element.parentElement?.closest<HTMLElement>('tr, li, article, nav, header, footer, form, dialog');
      const label = (element as HTMLInputElement).labels?.[0]?.innerText ?? element.ariaLabel;
      return {
        tag: element.localName,
        text: label ?? (element as HTMLElement).innerText ?? '',
        around: around && { tag: around.localName, text: around.innerText },
      };
    }),
  );
  const short = (text: string): string => session.quote(text, 50);
  const lines = matches
    .slice(0, MAX_LISTED)
    .map(
      ({ tag, text, around }) => `<${tag}> ${short(text)}${around ? ` in <${around.tag}> ${short(around.text)}` : ''}`,
    );
  return `${plural(matches.length, 'element')}: ${lines.join('; ')}${matches.length > MAX_LISTED ? '; …' : ''}`;
}

export async function onlyClose(session: Session, target: Target, chain: Chain): Promise<Problem> {
  const subject = sentence(describeTarget(target));
  const observed = `${subject} was not found by that name. Close to it is ${await listMatches(session, chain)}.`;
  return { ...unclear(observed), missing: target };
}

export async function explainMiss(session: Session, miss: Miss): Promise<Problem> {
  const { target } = miss;
  const subject = sentence(describeTarget(target));
  if (miss.status === 'ambiguous') {
    const observed = `${subject} matches ${await listMatches(session, miss.chain)}.`;
    const isGuess = miss.guessed || (!target.kind && !target.locator && !isWording(target));
    return isGuess ? unclear(observed) : failed('ambiguous', observed);
  }
  const status = session.status >= 400 ? `, which answered with status ${session.status}` : '';
  const observed = `${subject} was not found on ${session.page.url()}${status}.`;
  if (target.reported) return unclear(`The page does not say "${target.name}" in these words.`);
  if (isWording(target) || target.locator) return { ...failed('not-found', observed), missing: target };
  // That there is no button is a fact. That nothing is marked up as a "cart badge" says little.
  return {
    ...(isControl(target.kind) ? failed('not-found', observed) : unclear(observed)),
    vague: true,
    missing: target,
  };
}

export function explainError(error: unknown): Problem {
  if (error instanceof SetupError) return failed('setup', `${error.message} ${error.reason} ${error.remedy}`);
  const [headline = '', ...log] = stripVTControlCharacters(messageOf(error)).split('\n');
  const why = log.findLast((line) => /element is not|intercepts pointer|did not find/.test(line));
  const observed = truncate(oneLine(`${headline.replace(/^\w+\.\w+: /, '')} ${why?.replace(/^\W+/, '') ?? ''}`), 400);
  return failed(headline.includes('net::') ? 'unreachable' : 'blocked', observed);
}

const PAUSES_MS = [20, 50, 100, 200];
const INTERRUPTED = /context was destroyed|frame was detached|navigat/i;

/** Tries until `isDone`, or the session's timeout. The last try starts after the time is up, however slow the page. */
export async function poll<T>(session: Session, attempt: () => Promise<T>, isDone: (result: T) => boolean): Promise<T> {
  const deadline = Date.now() + session.options.timeoutMs;
  for (let tries = 0; ; tries++) {
    const isLast = Date.now() >= deadline;
    try {
      const result = await attempt();
      if (isLast || isDone(result)) return result;
    } catch (error) {
      if (isLast || !INTERRUPTED.test(messageOf(error))) throw error;
    }
    await sleep(PAUSES_MS[tries] ?? 250);
  }
}
