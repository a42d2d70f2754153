import type { Category } from '../report/heal-report.ts';
import { comparisonOf, describeComparison } from './comparison.ts';
import type { ErrorFacts } from './error-facts.ts';
import type { Classification } from './types.ts';

interface Rule {
  id: string;
  category: Category;
  /** The evidence, when the rule applies. */
  find: (facts: ErrorFacts) => string | false | undefined;
  nextStep: string;
}

/** Playwright does not always put the call's name before a failure to launch. */
const NO_BROWSER =
  /^browserType\.(?:launch|connect)\w*: |^(?:Failed to launch \w+ because e|E)xecutable doesn't exist at /;
const UNREACHABLE =
  /net::ERR_(?:CONNECTION_|NAME_|ADDRESS_|INTERNET_|NETWORK_|PROXY_|TUNNEL_|CERT_|SSL_|EMPTY_RESPONSE|TIMED_OUT|UNSAFE_PORT)|NS_ERROR_(?:CONNECTION_REFUSED|UNKNOWN_HOST|NET_|PROXY_)|\b(?:ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH)\b|Could not connect to |Couldn.t (?:connect to server|resolve host)|hostname could not be found|socket hang up|^TypeError: fetch failed$/;
const CRASH =
  /^(?:[\w.]+: (?:Navigation failed because page|Page|Target) crashed|worker process exited unexpectedly)|\b(?:ENOSPC|ENOMEM|EMFILE):/;
const MISSING_CODE = /^(?:TypeError: .* is not a (?:function|constructor)|ReferenceError: \S+ is not defined)/;

export const CANNOT_LOAD =
  /^(?:Error \[\w+\]: )?(?:Cannot find (?:module|package) |require\(\) of ES Module|Package subpath |Directory import |Unknown file extension )|^SyntaxError: (?:.*\.[cm]?[jt]sx?: |The requested module |Named export |Cannot use import )/;

/** An assertion's first line can be the author's own message, which proves nothing. */
const thrown = (facts: ErrorFacts, pattern: RegExp): string | false =>
  !facts.matcher && pattern.test(facts.headline) && facts.headline;

function serverError(facts: ErrorFacts): string | false {
  if (facts.response?.startsWith('5')) return `The server answered ${facts.response}.`;
  const checksStatus = /status/i.test(facts.sourceLine ?? '') && !/^(?:not )?5\d\d$/.test(facts.expected ?? '');
  if (checksStatus && /^5\d\d$/.test(facts.received ?? '')) return `The server answered ${facts.received}.`;
  return thrown(facts, /^apiRequestContext\.\w+: 5\d\d |net::ERR_HTTP_RESPONSE_CODE_FAILURE/);
}

function noMatch({ locator, resolved, awaitingNavigation, notFound, timedOut, matcher }: ErrorFacts): string | false {
  if (!locator || resolved || awaitingNavigation) return false;
  return (notFound || timedOut || matcher !== undefined) && `${locator} matched nothing.`;
}

function snapshotDifference(facts: ErrorFacts): string | false {
  const differs =
    /(?:Screenshot|Snapshot)$/.test(facts.matcher ?? '') || thrown(facts, /^(?:Screenshot|Snapshot) comparison failed/);
  return differs ? 'The result differs from the saved snapshot.' : thrown(facts, /^A snapshot doesn't exist/);
}

function mismatch({ matcher, locator, message, response }: ErrorFacts): string | undefined {
  if (!matcher) return undefined;
  if (response) return `${matcher} failed: the server answered ${response}.`;
  const subject = locator && locator !== "locator(':root')" ? ` on ${locator}` : '';
  const values = describeComparison(comparisonOf(message));
  return `${matcher} failed${subject}${values && `: ${values}`}.`;
}

/** First match wins: a page that never loaded also loses its locators, and that is not drift. */
const RULES: readonly Rule[] = [
  {
    id: 'no-browser',
    category: 'infrastructure',
    find: (facts) => thrown(facts, NO_BROWSER),
    nextStep: 'Install the browser with `npx playwright install --with-deps`, or check how the config launches it.',
  },
  {
    id: 'unreachable',
    category: 'infrastructure',
    find: (facts) => thrown(facts, UNREACHABLE),
    nextStep: 'Check that the app is up at that address, then run the tests again.',
  },
  {
    id: 'crash',
    category: 'infrastructure',
    find: (facts) => thrown(facts, CRASH),
    nextStep: "Check the machine's memory and disk, then run the tests again.",
  },
  {
    id: 'cannot-load',
    category: 'import-error',
    find: (facts) => thrown(facts, CANNOT_LOAD),
    nextStep: 'Mend the import, or install the missing package.',
  },
  {
    id: 'server-error',
    category: 'app-error',
    find: serverError,
    nextStep: "Read the app's log for that request. This is probably a bug in the app.",
  },
  {
    id: 'missing-code',
    category: 'missing-method',
    find: (facts) => thrown(facts, MISSING_CODE),
    nextStep: 'The test calls something that was renamed or removed. Update the call, or restore it.',
  },
  {
    id: 'several-matches',
    category: 'broken-locator',
    find: ({ locator, strictMatches }) =>
      strictMatches !== undefined && `${locator} matched ${strictMatches} elements, and must match one.`,
    nextStep:
      'Run `restitch heal`, or narrow the locator. Check that the app does not show the element twice by mistake.',
  },
  {
    id: 'no-match',
    category: 'broken-locator',
    find: noMatch,
    nextStep: 'Run `restitch heal`: only the live page can tell whether the element changed or is gone.',
  },
  {
    id: 'snapshot-differs',
    category: 'visual',
    find: snapshotDifference,
    nextStep: 'Look at the difference. If it is intended, run `npx playwright test --update-snapshots`.',
  },
  {
    id: 'hidden',
    category: 'not-actionable',
    find: ({ matcher, resolved, received, locator }) =>
      matcher === 'toBeVisible' && resolved && received === 'hidden' && `${locator} is on the page, but hidden.`,
    nextStep: 'Find out why the app hides it. This may be a bug in the app.',
  },
  {
    id: 'wrong-value',
    category: 'assertion-mismatch',
    find: mismatch,
    nextStep: 'This may be a bug in the app. If the new value is right, change the test yourself.',
  },
  {
    id: 'obstructed',
    category: 'not-actionable',
    find: ({ obstacle, locator = 'The element', awaitingNavigation }) =>
      !awaitingNavigation && obstacle && `${locator} was found, but could not be used: ${obstacle}.`,
    nextStep: 'Find out why a user could not use it either. This may be a bug in the app.',
  },
  {
    id: 'out-of-time',
    category: 'timeout',
    find: ({ timedOut, headline }) => timedOut && headline,
    nextStep: 'Open the trace to see what the test was waiting for.',
  },
];

export function classifyError(facts: ErrorFacts): Classification {
  for (const { id, category, find, nextStep } of RULES) {
    const evidence = find(facts);
    if (evidence) return { category, rule: id, evidence, nextStep };
  }
  return {
    category: 'unknown',
    rule: 'unrecognised',
    evidence: facts.headline || 'The test failed with no message.',
    nextStep: 'Read the error and the trace.',
  };
}
