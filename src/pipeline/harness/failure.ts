import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { describeError, messageOf, SetupError } from '../../config/errors.ts';
import type { Redactor } from '../../redaction/redact.ts';
import { truncate } from '../../text/markdown.ts';
import type { Failure } from '../records.ts';
import { ContractError } from './contract.ts';

const MAX_TEXT = 8000;

export class StageTimeoutError extends Error {
  override readonly name = 'StageTimeoutError';
}

// First match wins: a page that never loaded also loses its elements, and that is not a locator's fault.
const SIGNS: readonly [Failure['category'], RegExp][] = [
  ['environment', /net::ERR_|NS_ERROR_|\bE(CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN)\b|fetch failed/],
  ['environment', /has been closed|(Target|Page) crashed|invalid session id|Connection closed, check/],
  ['locator', /strict mode violation|element\(s\) not found|waiting for (locator|getBy|frameLocator)[^\n]*\s*$/],
  ['locator', /element wasn't found|no such element|still not existing|No element matches/i],
];

function categoryOf(error: unknown, phase: Failure['phase'], message: string): Failure['category'] {
  if (error instanceof ContractError) return 'contract';
  if (error instanceof StageTimeoutError) return 'timeout';
  if (phase === 'session') return 'environment';
  const [category] = SIGNS.find(([, sign]) => sign.test(message)) ?? [];
  if (category) return category;
  if (phase === 'checks' || isAssertion(error) || /\bexpect\(/.test(message)) return 'check';
  return /\bTimeout \d+ms exceeded|timed out/i.test(message) ? 'timeout' : 'stage-code';
}

const isAssertion = (error: unknown): boolean => error instanceof Error && error.name === 'AssertionError';

function locationIn(project: string, stack: string): string | undefined {
  for (const line of stack.split('\n').filter((text) => /^\s+at /.test(text))) {
    const prefix = [`${pathToFileURL(project).href}/`, project + path.sep].find((text) => line.includes(text));
    const place = prefix && line.slice(line.indexOf(prefix) + prefix.length).replace(/\)$/, '');
    if (place && !place.includes('node_modules')) return place.replaceAll('\\', '/');
  }
  return undefined;
}

export function describeFailure(error: unknown, phase: Failure['phase'], project: string, redactor: Redactor): Failure {
  const message = stripVTControlCharacters(error instanceof SetupError ? describeError(error) : messageOf(error));
  const stack = error instanceof Error && error.stack ? stripVTControlCharacters(error.stack) : undefined;
  // Redacted before it is cut, so that the cut cannot leave half a secret.
  const stored = (text: string): string => truncate(redactor.text(text).trim(), MAX_TEXT);
  return {
    category: categoryOf(error, phase, message),
    phase,
    message: stored(message),
    location: stack && locationIn(project, stack),
    stack: stack && stored(stack),
  };
}
