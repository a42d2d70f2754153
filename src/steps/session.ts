import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContext, BrowserContextOptions, Locator, Page, Request } from 'playwright-core';
import { bundledFile } from '../config/bundled-file.ts';
import { PageScript } from '../hook/page-script.ts';
import { buildLocator } from '../locator/build.ts';
import { isNested, isPattern, type Chain, type LinkValue } from '../locator/chain.ts';
import type { PageApi } from '../page/main.ts';
import { probePage, type PageProbe } from '../runner/page-probe.ts';
import { oneLine, truncate } from '../text/markdown.ts';
import { escapeRegExp } from './find/wording.ts';
import { Memory } from './ground/memory.ts';
import type { Secrets } from './secrets.ts';

export interface SessionOptions {
  /** What a path such as `/login` is relative to. */
  baseUrl?: string;
  /** How long a step waits for an element or for a check to hold. */
  timeoutMs: number;
  /** The folder that uploads come from. */
  fixtures: string;
  secrets: Secrets;
  /** An origin that the steps spell out and that `baseUrl` replaces. */
  writtenOrigin?: string;
  /** CSS selectors of elements whose content is never recorded. */
  privateSelectors?: string[];
  /** Console errors and failed requests that hold one of these texts do not count. */
  ignoreErrors?: string[];
  context?: BrowserContextOptions;
}

const MAX_LOG_ENTRIES = 200;
const POLL_MS = 20;
/** A request that takes longer is a stream or a long poll, and nobody waits for those. */
const LONGEST_REQUEST_MS = 5000;
const LONGEST_TIMER_MS = 1000;

/** Undefined while the document is still being read. */
const PENDING_TIMERS = `document.readyState === 'loading' ? undefined :
  window[Symbol.for('restitch')]?.activity().timers.filter((ms) => ms <= ${LONGEST_TIMER_MS}).length ?? 0`;

let script: PageScript | undefined;
const pageScript = (): PageScript => (script ??= new PageScript(bundledFile('page.js')));

/** One person's visit: a fresh browser context, the tab in front, and what went wrong in the background. */
export class Session {
  readonly options: SessionOptions;
  readonly context: BrowserContext;
  readonly consoleErrors: string[] = [];
  readonly failedRequests: string[] = [];
  /** The targets that were on the page at some time, by their description. */
  readonly seen = new Map<string, Chain>();

  /** How to answer the browser's next alert or confirm box. */
  nextAnswer: 'accept' | 'dismiss' = 'dismiss';
  lastAnswer: 'accept' | 'dismiss' | undefined;
  /** The boxes that have opened and that no step has claimed. */
  openedPrompts = 0;
  /** What the boxes of the current step said. */
  readonly promptTexts: string[] = [];
  /** What was typed. In a field it is the person's own text, and shows nothing about the app. */
  readonly typed = new Set<string>();
  readonly memory = new Memory();
  /** Nothing has been done to an element yet. */
  isUntouched = true;
  /** An earlier action did not go through, so what is open may not be what the test has in mind. */
  isAdrift = false;
  #page: Page;
  readonly #statuses = new WeakMap<Page, number>();
  readonly #requests = new Map<Request, number>();

  static async open(browser: Browser, options: SessionOptions): Promise<Session> {
    const context = await browser.newContext(options.context);
    // An element that has been found is given time to become usable, however short the wait for it was.
    context.setDefaultTimeout(Math.max(10_000, options.timeoutMs));
    context.setDefaultNavigationTimeout(Math.max(30_000, options.timeoutMs));
    await context.addInitScript(pageScript().initScript);
    return new Session(context, await context.newPage(), options);
  }

  private constructor(context: BrowserContext, page: Page, options: SessionOptions) {
    this.context = context;
    this.options = options;
    this.#page = page;
    this.#watchTab(page);
    context.on('page', (tab) => this.#watchTab(tab));
    context.on('dialog', (dialog) => {
      this.openedPrompts++;
      // An alert has one button, whichever way it is closed.
      this.lastAnswer = dialog.type() === 'alert' ? 'accept' : this.nextAnswer;
      this.promptTexts.push(dialog.message());
      dialog[dialog.type() === 'beforeunload' ? 'accept' : this.nextAnswer]().catch(() => {});
    });
    context.on('weberror', (error) => this.#record(this.consoleErrors, `Uncaught ${String(error.error())}`));
    context.on('console', (message) => {
      const { url } = message.location();
      if (message.type() !== 'error' || isIcon(url)) return;
      const located = `${message.text()} at ${url}`;
      // The browser's own message for a failed request does not say which one.
      this.#record(
        this.consoleErrors,
        located.startsWith('Failed to load resource') ? located : message.text(),
        located,
      );
    });
    this.#watchNetwork();
  }

  get page(): Page {
    return this.#page;
  }

  /** The HTTP status of the page in front. */
  get status(): number {
    return this.#statuses.get(this.#page) ?? 200;
  }

  #record(log: string[], entry: string, whole: string = entry): void {
    const isIgnored = this.options.ignoreErrors?.some((text) => whole.includes(text));
    if (!isIgnored && log.length < MAX_LOG_ENTRIES) log.push(entry);
  }

  #watchTab(tab: Page): void {
    this.#page = tab;
    tab.on('response', (response) => {
      const isDocument = response.request().isNavigationRequest() && !response.frame().parentFrame();
      if (isDocument) this.#statuses.set(tab, response.status());
    });
    tab.on('close', () => (this.#page = this.context.pages().at(-1) ?? tab));
  }

  #watchNetwork(): void {
    const fail = (request: Request, why: string | number): void => {
      if (!isIcon(request.url())) this.#record(this.failedRequests, `${request.method()} ${request.url()}: ${why}`);
    };
    this.context.on('request', (request) => {
      if (['document', 'fetch', 'xhr', 'script'].includes(request.resourceType())) {
        this.#requests.set(request, Date.now());
      }
    });
    this.context.on('requestfinished', (request) => this.#requests.delete(request));
    this.context.on('requestfailed', (request) => {
      this.#requests.delete(request);
      const why = request.failure()?.errorText ?? 'failed';
      if (!why.includes('ERR_ABORTED')) fail(request, why);
    });
    this.context.on('response', (response) => {
      if (response.status() >= 400) fail(response.request(), response.status());
    });
  }

  resolve(text: string): string {
    return this.options.secrets.resolve(text);
  }

  /** Text from the page, fit for a message. It is redacted before it is cut, since half a secret is not recognised. */
  quote(text: string, maxLength: number = 200): string {
    return `"${truncate(oneLine(this.options.secrets.redactor.text(text)), maxLength)}"`;
  }

  /** Chains hold `${NAME}`, never its value. */
  locate(chain: Chain): Locator {
    return buildLocator(this.#page, this.resolveChain(chain));
  }

  resolveChain(chain: Chain): Chain {
    const fill = (value: LinkValue): LinkValue => {
      if (typeof value === 'string') return this.resolve(value);
      if (isNested(value)) return { chain: this.resolveChain(value.chain) };
      if (!isPattern(value)) return value;
      const regex = value.regex.replace(/\\\$\\\{(\w+)\\\}/g, (_, name: string) =>
        escapeRegExp(this.resolve(`\${${name}}`)),
      );
      return { ...value, regex };
    };
    return chain.map(({ method, value, options }) => ({
      method,
      ...(value !== undefined && { value: fill(value) }),
      ...(options && { options: Object.fromEntries(Object.entries(options).map(([key, item]) => [key, fill(item)])) }),
    }));
  }

  /**
   * Waits until the page has reacted: no request is under way and, at `rest`, no short timer is pending. Without it a
   * check could pass on the page as it was before the action.
   */
  async settle(level: 'requests' | 'rest' = 'requests'): Promise<void> {
    const deadline = Date.now() + LONGEST_REQUEST_MS;
    const timersEnd = Date.now() + 2 * LONGEST_TIMER_MS;
    while (Date.now() < deadline && !this.#page.isClosed()) {
      // The round trip also delivers the events of requests that have just begun. It fails during a navigation.
      const timers = await this.#page.evaluate<number | undefined>(PENDING_TIMERS).catch(() => undefined);
      const isLoading = [...this.#requests.values()].some((start) => Date.now() - start < LONGEST_REQUEST_MS);
      const isTiming = level === 'rest' && timers && Date.now() < timersEnd;
      if (timers !== undefined && !isLoading && !isTiming) return;
      await sleep(POLL_MS);
    }
  }

  /** Runs a function of the page script on the chain's matches. */
  call<Name extends keyof PageApi>(
    chain: Chain,
    name: Name,
    argument?: Parameters<PageApi[Name]>[1],
  ): Promise<ReturnType<PageApi[Name]>> {
    return pageScript().call(this.locate(chain), name, argument);
  }

  probe(): PageProbe {
    return probePage(this.#page, this.options.privateSelectors);
  }

  close(): Promise<void> {
    return this.context.close();
  }
}

/** The browser asks for it unbidden. */
const isIcon = (url: string): boolean => url.endsWith('/favicon.ico');
