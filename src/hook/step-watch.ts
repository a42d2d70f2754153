// Tells Restitch what the page does after a step, and holds back the writes that Restitch does not expect of it.
import type { BrowserContext, Dialog, Page, Request, Route } from 'playwright-core';
import type { StepEvent } from './protocol.ts';
import { wrap } from './wrap.ts';

const MAX_BODY_LENGTH = 100_000;
const MAX_IDLE_EVENTS = 100;
const READS = /^(GET|HEAD|OPTIONS)$/;
const EVERY_ADDRESS = (): boolean => true;

/** True for a request that must not leave the browser. */
type Tell = (event: StepEvent) => Promise<boolean>;
type Unseen = <T>(owner: object, work: () => Promise<T>) => Promise<T>;

function eventOf(request: Request): StepEvent & { type: 'request' } {
  const body = request.postDataBuffer()?.toString('utf8', 0, MAX_BODY_LENGTH);
  return { type: 'request', method: request.method(), url: request.url(), body };
}

export class StepWatch {
  readonly #unseen: Unseen;
  readonly #currentTest: () => object | undefined;
  #step: { tell: Tell; test: object | undefined; isGuarded: boolean } | undefined;
  #lift: (() => Promise<unknown>) | undefined;
  /** What the page sent while no step was under way. */
  #idle: StepEvent[] = [];

  constructor(unseen: Unseen, currentTest: () => object | undefined) {
    this.#unseen = unseen;
    this.#currentTest = currentTest;
  }

  listen(context: BrowserContext): void {
    context.on('request', (request) => {
      const isRead = READS.test(request.method());
      // A guard tells of each write itself.
      if (isRead ? /^(xhr|fetch)$/.test(request.resourceType()) : !this.#running()?.isGuarded)
        this.#note(eventOf(request));
    });
    // A listener would stop Playwright from dismissing the dialogs that the test does not listen for.
    wrap(context, 'emit', (emit) => (event, ...args) => {
      if (event === 'dialog' && (args[0] as Dialog).type() === 'confirm') this.#note({ type: 'question' });
      return emit.call(context, event, ...args);
    });
    const onPage = (page: Page): void => {
      if (page.url() !== 'about:blank') this.#note({ type: 'navigation', url: page.url() });
      page.on('framenavigated', (frame) => frame.parentFrame() ?? this.#note({ type: 'navigation', url: frame.url() }));
      page.on('download', (download) => this.#note({ type: 'download', file: download.suggestedFilename() }));
      page.on('websocket', (socket) =>
        socket.on('framesent', () => this.#note({ type: 'unguarded', by: 'a WebSocket' })),
      );
    };
    context.pages().forEach(onPage);
    context.on('page', onPage);
  }

  /** The step lasts until the next action, `goto` or test. */
  async begin(page: Page, tell: Tell, isGuarded: boolean): Promise<void> {
    await this.end();
    for (const event of this.#idle.splice(0)) void tell({ ...event, isIdle: true }).catch(() => false);
    this.#step = { tell, test: this.#currentTest(), isGuarded };
    if (isGuarded) await this.#guard(page, tell);
  }

  async end(): Promise<void> {
    const lift = this.#lift;
    this.#step = this.#lift = undefined;
    await lift?.().catch(() => undefined);
  }

  #running(): { tell: Tell; isGuarded: boolean } | undefined {
    return this.#step?.test === this.#currentTest() ? this.#step : undefined;
  }

  #note(event: StepEvent): void {
    const step = this.#running();
    if (step) void step.tell(event).catch(() => false);
    else if (event.type === 'request') this.#idle = [...this.#idle.slice(-MAX_IDLE_EVENTS), event];
  }

  /** Last on both the page and the context: a test's own route would pass a request by one of them, and a popup by the other. */
  async #guard(page: Page, tell: Tell): Promise<void> {
    const context = page.context();
    const told = new WeakSet<Request>();
    const handler = async (route: Route): Promise<void> => {
      const request = route.request();
      const isAsked = !READS.test(request.method()) && !told.has(request) && this.#running()?.tell === tell;
      told.add(request);
      const isHeld = isAsked && (await tell(eventOf(request)).catch(() => true));
      await this.#unseen(route, () => (isHeld ? route.abort('blockedbyclient') : route.fallback())).catch(
        () => undefined,
      );
    };
    const onBoth = (method: 'route' | 'unroute'): Promise<unknown> =>
      this.#unseen(page, () =>
        Promise.all([page[method](EVERY_ADDRESS, handler), context[method](EVERY_ADDRESS, handler)]),
      );
    this.#lift = () => onBoth('unroute');
    await onBoth('route');
    if (context.serviceWorkers().length) this.#note({ type: 'unguarded', by: 'a service worker' });
  }
}
