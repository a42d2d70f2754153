import path from 'node:path';
import type { Redactor } from '../../redaction/redact.ts';
import { writeFileAtomically, writeJson } from '../../runtime/write-file.ts';
import { escapeText, table } from '../../text/markdown.ts';
import type { Monitor } from '../public/types.ts';
import { type Activity, type BackendCall, ifPossible, type Place, type Session } from './session.ts';

interface Window {
  stage: string;
  name: string;
  kind: 'initial-render' | 'action';
  status: 'passed' | 'failed';
  durationMs: number;
  before: Place;
  after: Place;
  activity?: Activity;
}

interface Entry extends Omit<Window, 'activity'>, Partial<Activity> {
  backend?: { calls: number; failed: number };
}

interface Endpoint {
  method: string;
  path: string;
  calls: number;
  failed: number;
  p90Ms?: number;
  p95Ms?: number;
}

/** Nearest rank, so the result is a time that was observed. */
export function percentile(values: number[], percent: number): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

const countFailed = (calls: BackendCall[]): number =>
  calls.filter(({ status = 0, failure }) => failure !== undefined || status >= 400).length;

export function summariseEndpoints(calls: Iterable<BackendCall>): Endpoint[] {
  const groups = new Map<string, { method: string; path: string; members: BackendCall[] }>();
  for (const call of calls) {
    const key = `${call.method} ${call.path}`;
    if (!groups.has(key)) groups.set(key, { method: call.method, path: call.path, members: [] });
    groups.get(key)?.members.push(call);
  }
  return [...groups.values()]
    .map(({ members, ...endpoint }): Endpoint => {
      const times = members.flatMap(({ durationMs }) => durationMs ?? []);
      const counts = { calls: members.length, failed: countFailed(members) };
      return { ...endpoint, ...counts, p90Ms: percentile(times, 90), p95Ms: percentile(times, 95) };
    })
    .sort((a, b) => (b.p95Ms ?? 0) - (a.p95Ms ?? 0));
}

function renderSummary(entries: Entry[], endpoints: Endpoint[]): string {
  const cells = (...values: (string | number | undefined)[]): string[] =>
    values.map((value) => escapeText(String(value ?? 'n/a')));
  const windows = table(
    ['Stage', 'Window', 'Kind', 'ms', 'Backend calls', 'Failed', 'Console errors', 'Page errors', 'Long tasks'],
    entries.map(({ stage, name, kind, durationMs, backend, consoleErrors, pageErrors, longTasks }) => [
      ...cells(stage, name, kind, durationMs, backend?.calls, backend?.failed),
      ...cells(consoleErrors?.length, pageErrors?.length, longTasks?.length),
    ]),
  );
  const calls = table(
    ['Method', 'Path', 'Calls', 'Failed', 'P90 ms', 'P95 ms'],
    endpoints.map((row) => cells(row.method, row.path, row.calls, row.failed, row.p90Ms, row.p95Ms)),
  );
  return `# Performance\n\n${windows}\n\n## Backend calls\n\n${endpoints.length ? calls : 'None were seen.'}\n`;
}

/** The windows that a run's stages mark. Measuring never fails a stage. */
export class PerformanceLog {
  readonly #windows: Window[] = [];
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  monitorFor(stage: string): Monitor {
    return {
      initialRender: (name, work) => this.#measure({ stage, name, kind: 'initial-render' }, work),
      action: (name, work) => this.#measure({ stage, name, kind: 'action' }, work),
    };
  }

  async #measure<T>(label: Pick<Window, 'stage' | 'name' | 'kind'>, work: () => Promise<T>): Promise<T> {
    const before = (await ifPossible(this.#session.place())) ?? {};
    const stop = this.#session.watch?.();
    const started = performance.now();
    let status: Window['status'] = 'failed';
    try {
      const result = await work();
      status = 'passed';
      return result;
    } finally {
      const durationMs = Math.round(performance.now() - started);
      const [activity, after = {}] = await Promise.all([stop?.(), ifPossible(this.#session.place())]);
      this.#windows.push({ ...label, status, durationMs, before, after, activity });
    }
  }

  write(directory: string, redactor: Redactor): void {
    if (this.#windows.length === 0) return;
    const entries = this.#windows.map(({ activity, ...window }): Entry => {
      const backend = activity && { calls: activity.calls.length, failed: countFailed(activity.calls) };
      return { ...window, backend, ...activity };
    });
    // Windows that overlap share their calls, and each call counts once.
    const endpoints = summariseEndpoints(new Set(entries.flatMap(({ calls = [] }) => calls)));
    const report = redactor.value({ version: 1, entries, endpoints });
    writeJson(path.join(directory, 'performance.json'), report);
    writeFileAtomically(
      path.join(directory, 'performance-summary.md'),
      renderSummary(report.entries, report.endpoints),
    );
  }
}
