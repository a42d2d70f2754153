import type { ConsoleMessage, Page, Request, Response } from 'playwright-core';
import { type Activity, type BackendCall, ifPossible } from '../session.ts';
import { unlisted } from './unlisted.ts';

const MAX_ERRORS = 100;
const ID_SEGMENT = /^(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|(?=.*\d)[\da-f]{8,}|[a-z]*[-_]?\d{4,}[\w-]*)$/i;

export function pathPattern(url: string): string {
  return new URL(url).pathname
    .split('/')
    .map((segment) => (ID_SEGMENT.test(segment) ? ':id' : segment))
    .join('/');
}

/** Runs in the page. `since` is in epoch milliseconds. */
function readTimings(since: number): Pick<Activity, 'longTasks' | 'navigation'> {
  const observer = new PerformanceObserver(() => {});
  if (PerformanceObserver.supportedEntryTypes.includes('longtask'))
    observer.observe({ type: 'longtask', buffered: true });
  const longTasks = observer
    .takeRecords()
    .map((task) => ({
      startMs: Math.round(performance.timeOrigin + task.startTime - since),
      durationMs: Math.round(task.duration),
    }))
    .filter((task) => task.startMs + task.durationMs > 0);
  observer.disconnect();
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!load || performance.timeOrigin < since) return { longTasks };
  const navigation = {
    responseStartMs: Math.round(load.responseStart),
    domContentLoadedMs: Math.round(load.domContentLoadedEventEnd),
    loadMs: Math.round(load.loadEventEnd),
  };
  return { longTasks, navigation };
}

/** Returns a session's `watch`. A call belongs to the windows that it starts in, and may end after them. */
export function observePage(page: Page): () => () => Promise<Activity> {
  const open = new Set<Activity>();
  const calls = new WeakMap<Request, { call: BackendCall; started: number }>();

  const onRequest = (request: Request): void => {
    if (open.size === 0 || !['fetch', 'xhr', 'document'].includes(request.resourceType())) return;
    const call = { method: request.method(), path: pathPattern(request.url()) };
    calls.set(request, { call, started: performance.now() });
    for (const activity of open) activity.calls.push(call);
  };
  const onResponse = (response: Response): void => {
    const known = calls.get(response.request());
    if (known) known.call.status = response.status();
  };
  const onEnd = (request: Request): void => {
    const known = calls.get(request);
    if (!known) return;
    const { responseEnd } = request.timing();
    known.call.durationMs = Math.round(responseEnd >= 0 ? responseEnd : performance.now() - known.started);
    const failure = request.failure()?.errorText;
    // The page's own choice: it moved on, or had no use for the body.
    if (!/ERR_ABORTED|NS_BINDING_ABORTED|cancelled/.test(failure ?? '')) known.call.failure = failure;
  };
  const note = (kind: 'consoleErrors' | 'pageErrors', text: string): void => {
    for (const activity of open) if (activity[kind].length < MAX_ERRORS) activity[kind].push(text);
  };
  const onConsole = (message: ConsoleMessage): void => {
    if (message.type() === 'error') note('consoleErrors', message.text());
  };

  let listening = false;
  return () => {
    if (!listening) {
      page.on('request', onRequest).on('response', onResponse).on('requestfinished', onEnd).on('requestfailed', onEnd);
      page.on('console', onConsole).on('pageerror', (error) => note('pageErrors', error.message));
      listening = true;
    }
    const since = Date.now();
    const activity: Activity = { calls: [], consoleErrors: [], pageErrors: [], longTasks: [] };
    open.add(activity);
    return async () => {
      const timings = await ifPossible(unlisted(page, () => page.evaluate(readTimings, since)));
      open.delete(activity);
      return { ...activity, ...timings };
    };
  };
}
