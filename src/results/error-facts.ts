// Playwright's errors are prose, worded differently in each version. This file turns one into facts.
// A message quotes the page and the test's source, so each pattern is tied to the start of a line of a known section.
import { stripVTControlCharacters } from 'node:util';
import { FINDER_NAMES } from '../locator/methods.ts';
import { truncateAtSpace } from '../text/markdown.ts';
import type { ReportedError } from './reported-run.ts';

/** Longer lines are cut before any pattern sees them, which keeps the time linear. */
const MAX_LINE_LENGTH = 2000;

export interface ErrorFacts {
  /** Without colours, source excerpt or stack. */
  message: string;
  /** The first line, without `Error: `. */
  headline: string;
  /** The call that threw, such as `locator.click`. */
  call?: string;
  /** The assertion that failed, such as `toHaveText` or `not.toBeVisible`. */
  matcher?: string;
  expected?: string;
  received?: string;
  /** The last locator that Playwright waited for. */
  locator?: string;
  /** Whether it matched an element at any time. */
  resolved: boolean;
  /** The assertion itself says that there was no element. */
  notFound: boolean;
  /** How many elements matched, where one was needed. */
  strictMatches?: number;
  /** What last kept an action from an element that was there. */
  obstacle?: string;
  awaitingNavigation: boolean;
  timedOut: boolean;
  /** The status line of an API response, such as `500 Internal Server Error`. */
  response?: string;
  /** The line of test code that failed. */
  sourceLine?: string;
}

const LOG_START = /^(?:Call log:|=+ logs =+)$/i;
const EXCERPT_LINE = /^[> ] {0,8}\d* \|(?: |$)/;
const FAILED_SOURCE_LINE = /^> {1,8}\d+ \|(.*)/;
const STACK_LINE = /^ {3,4}at \S/;
const LOG_BULLET = /^(?:- +)?(?:\d+ × )?/;

const CALL = /^([a-z]\w*\.\w+): /;
const MATCHER = /^(?:Error: )?(?:Timed out \d+ms waiting for )?expect\([\w ]*\)\.((?:\w+\.){0,2}\w+)\(/;
const EXPECTED = /^Expected(?: \w+)?: +(.*)/;
const RECEIVED = /^Received(?: \w+)?: +(.*)/;
const NOT_FOUND = /^(?:Error|Received(?: \w+)?): +<?element\(s\) not found>?$/;
const STRICT = /^(?:[\w.]+: ){0,3}strict mode violation: (.+) resolved to (\d+) elements/;
const TIMEOUT =
  /^(?:[\w.]+: ){0,2}(?:Test timeout of \d+ms|Timeout \d+ms exceeded|Timed out \d+ms|(?:Fixture )?"[^"]*" (?:hook )?timeout of \d+ms|Tearing down "|Worker teardown timeout)/;
const WAITING = new RegExp(
  `^waiting for (${FINDER_NAMES}\\(.*?)(?: to be (?:visible|hidden|attached|detached|enabled))?$`,
);
const RESOLVED = /^locator resolved to (?!0 elements)/;
const OBSTACLE =
  /^(?:element is (?:not \w+|outside of the viewport)|element was detached from the DOM|did not find some options|option being selected is not enabled|<.* intercepts pointer events$)/;
const NAVIGATION = /^waiting for.* navigations? to finish/;

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => stripVTControlCharacters(truncateAtSpace(line, MAX_LINE_LENGTH)).trimEnd());
}

function firstMatch(lines: string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const line of lines) {
    const match = pattern.exec(line);
    if (match) return match;
  }
  return undefined;
}

type LogFacts = Pick<ErrorFacts, 'locator' | 'resolved' | 'obstacle' | 'awaitingNavigation'>;

function readCallLog(log: string[]): LogFacts {
  let facts: LogFacts = { resolved: false, awaitingNavigation: false };
  for (const line of log) {
    // The page's own text follows, over any number of lines, and can look like anything.
    if (facts.resolved && line.startsWith('unexpected value ')) break;
    const locator = WAITING.exec(line)?.[1];
    // A drag waits for two locators in turn. What was seen of the first says nothing about the second.
    if (locator && locator !== facts.locator) facts = { locator, resolved: false, awaitingNavigation: false };
    if (RESOLVED.test(line)) facts.resolved = true;
    if (line.startsWith('locator resolved to hidden ')) facts.obstacle = 'element is not visible';
    if (OBSTACLE.test(line)) facts.obstacle = line;
    if (/^\w+ action done$/.test(line)) facts.obstacle = undefined;
    if (NAVIGATION.test(line)) facts.awaitingNavigation = true;
    else if (/^(?:navigated to |navigations have finished)/.test(line) || locator) facts.awaitingNavigation = false;
  }
  return facts;
}

export function parseError({ message, value, snippet = '' }: ReportedError): ErrorFacts {
  const all = linesOf(message ?? value ?? '');
  const lines = all.filter((line) => !EXCERPT_LINE.test(line) && !STACK_LINE.test(line));
  const logStart = lines.findIndex((line) => LOG_START.test(line));
  const head = logStart < 0 ? lines : lines.slice(0, logStart);
  const log = lines.slice(head.length + 1).map((line) => line.trimStart().replace(LOG_BULLET, ''));
  const headline = (head.find(Boolean) ?? '').replace(/^(?:Timeout)?Error: /, '');
  const strict = firstMatch(head, STRICT);
  const logFacts = readCallLog(log);
  return {
    ...logFacts,
    message: lines.join('\n').trim(),
    headline,
    call: CALL.exec(headline)?.[1],
    matcher: firstMatch(head, MATCHER)?.[1],
    expected: firstMatch(head, EXPECTED)?.[1],
    received: firstMatch(head, RECEIVED)?.[1],
    locator: strict?.[1] ?? logFacts.locator,
    notFound: head.some((line) => NOT_FOUND.test(line)),
    strictMatches: strict && Number(strict[2]),
    timedOut: [...head, ...log].some((line) => TIMEOUT.test(line)),
    response: log.findLast((line) => /^← \d{3}\b/.test(line))?.slice(2),
    sourceLine: firstMatch([...linesOf(snippet), ...all], FAILED_SOURCE_LINE)?.[1]?.trim(),
  };
}
