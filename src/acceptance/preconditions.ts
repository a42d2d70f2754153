// The preconditions and criteria that are about the test's set-up, and not about what a page shows.
import fs from 'node:fs';
import path from 'node:path';
import { addressOf } from '../steps/act.ts';
import { explainError, failed, type Problem } from '../steps/outcome.ts';
import type { Session } from '../steps/session.ts';

export type SetUp =
  | { kind: 'running'; url?: string }
  | { kind: 'signed-in' | 'signed-out' | 'credentials' }
  | { kind: 'fixture'; file: string };

const APP = String.raw`(?:the )?(?:[\w-]+ ){0,2}(?:app|application|server|site|website|shop|front-?end|service|api)`;
const UP =
  '(?:running|up|available|reachable|accessible|started|served|deployed)(?: and (?:running|available|reachable|accessible))?(?: locally)?';
const RUNNING = new RegExp(
  String.raw`^(?:${APP} (?:(?:is|must be|should be) ${UP}|runs|running)(?: (?:at|on) (https?://\S+|localhost\S*))?|(?:base )?url: (https?://\S+))$`,
  'i',
);
const PERSON = String.raw`(?:(?:the |an? )?(?:test )?(?:user|visitor|customer) (?:is|must be) |I am |you are )?`;
const IN = '(?:(?:logged|signed)[ -]in|authenticated)';
const SIGNED_IN = new RegExp(`^${PERSON}${IN}$`, 'i');
const SIGNED_OUT = new RegExp(
  `^(?:${PERSON}(?:not ${IN}|(?:logged|signed)[ -]out)|(?:no user|nobody) is ${IN}|(?:a )?(?:fresh|clean|new) browser(?: session)?)$`,
  'i',
);
const CREDENTIALS =
  /^(?:valid )?(?:test )?(?:user )?credentials (?:are (?:available|set|configured)|exist)(?: in \S+)?$/i;
const FIXTURE =
  /^(?:the |a )?(?:test )?(?:file |fixture )?(\S+\.\w+) (?:exists|is (?:available|present))(?: in (?:the )?\S*fixtures\S*(?: folder)?)?$/i;

export function readSetUp(written: string): SetUp | undefined {
  const text = written
    .replace(/[`"*]/g, '')
    .replace(/\.$/, '')
    .replace(/ (?:currently|already)\b/i, '')
    .replace(/ on port (\d+)$/i, ' at localhost:$1');
  const running = RUNNING.exec(text);
  if (running) return { kind: 'running', url: (running[1] ?? running[2])?.replace(/^(?=localhost)/i, 'http://') };
  if (SIGNED_IN.test(text)) return { kind: 'signed-in' };
  if (SIGNED_OUT.test(text)) return { kind: 'signed-out' };
  if (CREDENTIALS.test(text)) return { kind: 'credentials' };
  const file = FIXTURE.exec(text)?.[1];
  return file ? { kind: 'fixture', file } : undefined;
}

export const isAboutAllSteps = (text: string): boolean =>
  /^(?:all(?: of)?(?: the)? steps|every step) (?:(?:are|is|were|was) )?(?:pass|passes|passed|succeeds?|succeeded|completes?|completed)(?: successfully)?\.?$/i.test(
    text,
  );

export async function checkRunning(session: Session, url: string = ''): Promise<Problem | undefined> {
  let address: string;
  try {
    address = addressOf(session, url).href;
  } catch (error) {
    return explainError(error);
  }
  try {
    const status = (await session.context.request.get(address, { maxRedirects: 0, timeout: 30_000 })).status();
    return status >= 500 ? failed('unreachable', `${address} answered with status ${status}.`) : undefined;
  } catch (error) {
    return failed('unreachable', `Nothing answers at ${address}: ${explainError(error).observed}`);
  }
}

export function checkFixture({ options: { fixtures } }: Session, file: string): Problem | undefined {
  const exists = fs.existsSync(path.join(fixtures, file.replace(/^.*\bfixtures\//, '')));
  return exists ? undefined : failed('setup', `There is no ${file} in ${fixtures}.`);
}
