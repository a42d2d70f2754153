import type { Plan } from '../project/plan.ts';
import type { Environment, JsonObject } from '../public/types.ts';
import { resolveSecrets } from '../secrets.ts';

export interface Place {
  url?: string;
  title?: string;
}

export interface BackendCall {
  method: string;
  /** With no query, and `:id` in place of what looks like an id. */
  path: string;
  status?: number;
  /** Missing while the call is open. */
  durationMs?: number;
  failure?: string;
}

/** What a web page did during a window. */
export interface Activity {
  calls: BackendCall[];
  consoleErrors: string[];
  pageErrors: string[];
  longTasks: { startMs: number; durationMs: number }[];
  /** Of a document that loaded in the window, in milliseconds from the start of its navigation. */
  navigation?: { responseStartMs: number; domContentLoadedMs: number; loadMs: number };
}

/** All that the stage loop knows of an executor. */
export interface Session {
  /** Spread into the arguments of stages and checks. */
  handles: object;
  /** A PNG. */
  screenshot(): Promise<Uint8Array>;
  /** What is on the screen, as text. */
  source(): Promise<string>;
  place(): Promise<Place>;
  /** Starts a window of the monitor, and returns the function that ends it. */
  watch?(): () => Promise<Activity>;
  /** Lets the executor's own report show a stage or a check, as part of the stage's file. */
  step?<T>(title: string, file: string, body: () => Promise<T>): Promise<T>;
}

/** A session that we open, and so must close. */
export interface OwnedSession extends Session {
  close(): Promise<unknown>;
}

const TIMED_OUT = Symbol('timed out');
const EVIDENCE_TIMEOUT_MS = 15_000;

export async function withTimeout<T>(work: Promise<T>, timeoutMs: number, error: () => Error): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<typeof TIMED_OUT>((resolve) => (timer = setTimeout(resolve, timeoutMs, TIMED_OUT)));
  const result = await Promise.race([work, expiry]).finally(() => clearTimeout(timer));
  if (result === TIMED_OUT) throw error();
  return result;
}

/** A session that hangs or is gone yields no evidence, and that must not hide the failure behind it. */
export const ifPossible = <T>(work: Promise<T>): Promise<T | undefined> =>
  withTimeout(work, EVIDENCE_TIMEOUT_MS, () => new Error('No answer')).catch(() => undefined);

export function environmentOf({ name, site, baseUrl, settings = {} }: Plan['config']): Environment {
  return { name, site, baseUrl, settings: resolveSecrets(settings as JsonObject) };
}
