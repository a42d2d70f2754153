// Reads the calls that Playwright's client sends to its server.
import type { Pattern } from '../locator/chain.ts';
import { actsOnApp, callNamed, propertyOf, takesAllMatches } from '../locator/methods.ts';
import type { Use, UseKind } from './protocol.ts';

export interface CallParams {
  selector?: string;
  source?: string;
  target?: string;
  strict?: boolean;
  timeout?: number;
  state?: string;
  name?: string;
  value?: unknown;
  text?: unknown;
  options?: Use['picked'];
  expression?: string;
  expressionArg?: unknown;
  isNot?: boolean;
  expectedNumber?: number;
  expectedText?: { string?: string; regexSource?: string; regexFlags?: string }[];
}

/** What an assertion expects is how we know to mask it, and whether "none" is what it asks for. */
function unreadPartOf({ expression = '', expectedNumber, expectedText }: CallParams): string | undefined {
  if (expression === 'to.have.count') return expectedNumber === undefined ? 'the count that a test expects' : undefined;
  const expectsText = /^(text|value|class|id|style)$/.test(propertyOf(expression) ?? '');
  return expectsText && !expectedText ? 'the value that a test expects' : undefined;
}

function isSatisfiedByNothing({ expression = '', isNot = false, expectedNumber, expectedText }: CallParams): boolean {
  const asksForNothing =
    propertyOf(expression) === 'absence' ||
    (expression === 'to.have.count' && expectedNumber === 0) ||
    (expression.endsWith('.array') && expectedText?.length === 0);
  return isNot !== asksForNothing;
}

function kindOf(method: string, params: CallParams): UseKind {
  if (method === 'expect' && takesAllMatches(params.expression ?? '') && unreadPartOf(params)) return 'absence';
  if (method === 'expect') return isSatisfiedByNothing(params) ? 'absence' : 'assertion';
  if (method === 'waitForSelector') return /^(hidden|detached)$/.test(params.state ?? '') ? 'absence' : 'wait';
  if (actsOnApp(method)) return 'action';
  return callNamed(method)?.kind === 'read' ? 'read' : 'query';
}

export function describeCall(
  call: string,
  params: CallParams,
): Pick<Use, 'kind' | 'method' | 'strict' | 'list' | 'attribute' | 'expected' | 'typed' | 'picked' | 'unread'> {
  const method = call === 'expect' ? (params.expression ?? call) : call;
  const list = takesAllMatches(method);
  const typed = call === 'fill' ? params.value : params.text;
  return {
    kind: kindOf(call, params),
    method,
    list,
    strict: call === 'expect' ? !list : (params.strict ?? false),
    attribute: typeof params.expressionArg === 'string' ? params.expressionArg : params.name,
    expected: (params.expectedText ?? []).map(
      (text): string | Pattern => text.string ?? { regex: text.regexSource ?? '', flags: text.regexFlags ?? '' },
    ),
    unread: call === 'expect' ? unreadPartOf(params) : undefined,
    picked: call === 'selectOption' ? params.options : undefined,
    typed: typeof typed === 'string' ? typed : undefined,
  };
}

/** What the server would have answered, had it done nothing. */
export const emptyReply = (call: string): object => (call === 'selectOption' ? { values: [] } : {});

export function wrongReply(reply: unknown): unknown {
  const { value } = reply as { value?: unknown };
  return { value: typeof value === 'boolean' ? !value : '\u2327' };
}
