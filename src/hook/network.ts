import type { BrowserContext, Page, Request } from 'playwright-core';
import type { Activity } from '../page/activity.ts';
import type { PageActivity } from './protocol.ts';

type Traffic = Pick<PageActivity, 'status' | 'serverErrors' | 'scriptRequests'> & {
  open: Set<Request>;
  opened?: string;
};

const traffic = new WeakMap<Page, Traffic>();

function trafficOfPage(page: Page): Traffic {
  if (!traffic.has(page)) traffic.set(page, { open: new Set(), serverErrors: [], scriptRequests: 0 });
  return traffic.get(page)!;
}

function trafficOf(request: Request): Traffic | undefined {
  try {
    return trafficOfPage(request.frame().page());
  } catch {
    return undefined; // A service worker's request, or a popup's first, has no page.
  }
}

const isPageLoad = (request: Request): boolean => request.isNavigationRequest() && !request.frame().parentFrame();

export function watchNetwork(context: BrowserContext): void {
  context.on('request', (request) => {
    const seen = trafficOf(request);
    if (seen && isPageLoad(request)) Object.assign(seen, { open: new Set(), serverErrors: [] });
    if (seen && /^(xhr|fetch)$/.test(request.resourceType())) seen.scriptRequests++;
    if (!/^(eventsource|media|websocket)$/.test(request.resourceType())) seen?.open.add(request);
  });
  context.on('requestfinished', (request) => trafficOf(request)?.open.delete(request));
  context.on('requestfailed', (request) => trafficOf(request)?.open.delete(request));
  context.on('response', (response) => {
    const request = response.request();
    const seen = trafficOf(request);
    if (seen && isPageLoad(request)) seen.status = response.status();
    else if (response.status() >= 500 && /^(xhr|fetch|script|document)$/.test(request.resourceType())) {
      seen?.serverErrors.push(`${response.status()} ${request.method()} ${new URL(request.url()).pathname}`);
    }
  });
}

/** The test asked for this address. */
export function noteGoto(page: Page, url: string): void {
  trafficOfPage(page).opened = url;
}

/** The test has acted on the page, so a new address is its own doing. */
export function noteAction(page: Page): void {
  trafficOfPage(page).opened = undefined;
}

export function networkOf(page: Page): Omit<PageActivity, keyof Activity> {
  const { open, opened, ...seen } = trafficOfPage(page);
  const pathOf = (url: string): string => (URL.canParse(url, page.url()) ? new URL(url, page.url()).pathname : url);
  const moved = opened !== undefined && pathOf(opened) !== pathOf(page.url());
  return { ...seen, openRequests: open.size, redirectedFrom: moved ? pathOf(opened) : undefined };
}
