// Stops each locator call where it leaves for Playwright's server. By then Playwright has taken its stack and named
// its step, so errors, steps and traces are those of a plain run.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout } from 'node:timers/promises';
import type { TestInfo } from '@playwright/test';
import type { Frame, Locator, Page } from 'playwright-core';
import { LINK_METHODS } from '../locator/chain.ts';
import { chainOf, originsOf, watchBuilders } from './builders.ts';
import { describeCall, type CallParams } from './calls.ts';
import { detailsOf, obey, selectorOf, type Message, type SelectorField } from './message.ts';
import { noteAction, noteGoto } from './network.ts';
import type { PageScript } from './page-script.ts';
import { PausedPage } from './paused-page.ts';
import type { LinkOrigin, LivePage, ParentFunctions, RunningTest, StepEvent, Use } from './protocol.ts';
import { selfTest } from './self-test.ts';
import { StepWatch } from './step-watch.ts';
import { limitTestClock } from './test-clock.ts';
import { prototypeOf, wrap } from './wrap.ts';

const NOT_CALLS = new Set<string>([...LINK_METHODS, 'constructor', 'toString', 'page', 'selectorForQuery']);
/** A test whose write was held back would wait in vain for the answer. Its next locator ends it, or else this. */
const AFTER_REFUSAL_MS = 750;
/** A call that has just left needs a moment to log what it waits for, which its error then names. */
const CALL_LOG_MS = 100;

type Handler = (message: Message) => Promise<unknown>;

const passOn: Handler = ({ send, params, extras }) => send(params, extras);

interface Dependencies {
  parent: Pick<ParentFunctions, 'before' | 'after' | 'event'>;
  currentTest: () => TestInfo | undefined;
  script: PageScript;
  privateSelectors: string[];
}

function describeTest(info: TestInfo): RunningTest {
  const project = Reflect.get(info, '_projectInternal') as { expect?: { timeout?: number } } | undefined;
  return {
    id: info.testId,
    file: info.file,
    titlePath: info.titlePath.slice(1),
    project: info.project.name,
    retry: info.retry,
    repeatEachIndex: info.repeatEachIndex,
    expectTimeout: project?.expect?.timeout ?? 5000,
  };
}

const callsMade = new WeakMap<TestInfo, Map<string, number>>();

function ordinalOf(info: TestInfo, call: string): number {
  const counts = callsMade.get(info) ?? new Map<string, number>();
  const ordinal = counts.get(call) ?? 0;
  callsMade.set(info, counts.set(call, ordinal + 1));
  return ordinal;
}

/** Playwright replaces a worker whose test ends in another way than expected, by passing too. */
function allowFailure(info: TestInfo): void {
  let otherwise = info.expectedStatus;
  Object.defineProperty(info, 'expectedStatus', {
    configurable: true,
    get: () => (info.status === 'failed' ? 'failed' : otherwise),
    set(status: TestInfo['expectedStatus']) {
      otherwise = status;
    },
  });
}

function describeUse(message: Message, selector: string, locator: object | undefined, info: TestInfo): Use {
  const { frame, call, params } = message;
  const described = describeCall(call, params);
  return {
    ...described,
    ordinal: ordinalOf(info, `${described.kind} ${described.method} ${selector}`),
    test: describeTest(info),
    chain: (locator && chainOf(locator)) ?? [{ method: 'locator', value: selector }],
    printed: String(frame.locator(selector)),
    timeout: params.timeout ?? detailsOf(message).timeout ?? info.project.use.actionTimeout ?? 0,
    pageUrl: frame.page().url(),
    testIdAttribute: /\[([^=]+)=/.exec(selectorOf(frame.getByTestId('x')))?.[1] ?? 'data-testid',
  };
}

export class Interceptor {
  readonly steps: StepWatch;
  readonly #needs: Dependencies;
  /** The locators that the running call was made with: its own, and the target of a drag. */
  readonly #called = new AsyncLocalStorage<object[]>();
  /** What becomes of the calls that we make ourselves. */
  readonly #ours = new AsyncLocalStorage<Handler>();
  readonly #paused = new Map<number, PausedPage>();
  /** The calls that have not left yet. */
  readonly #asking = new Map<PausedPage, Promise<unknown>>();
  #lastUseId = 0;
  #theirs = passOn;

  constructor(needs: Dependencies) {
    this.#needs = needs;
    this.steps = new StepWatch((owner, work) => this.unseen(owner, work), needs.currentTest);
  }

  /** Throws, and leaves the tests alone, unless this Playwright works as the hook expects. */
  async install(page: Page): Promise<void> {
    this.#wrapClasses(page);
    await selfTest(page, async (call) => {
      let captured: Message | undefined;
      const keep: Handler = async (message) => void (captured = message);
      await this.unseen(page, call, keep).catch(() => undefined);
      return captured;
    });
    this.#theirs = (message) => this.#intercept(message);
  }

  /** Playwright exports none of these classes, so they are taken from the first page. */
  #wrapClasses(page: Page): void {
    const sample = page.locator('x');
    const connection = Reflect.get(page, '_connection') as object | undefined;
    const known =
      connection &&
      'sendMessageToServer' in connection &&
      '_wrapApiCall' in page &&
      selectorOf(sample)?.startsWith('x');
    if (!known) throw new Error('its client no longer has the parts that the hook relies on');
    const locatorPrototype = prototypeOf(sample);
    watchBuilders(
      [prototypeOf(page), prototypeOf(page.mainFrame())],
      [locatorPrototype, prototypeOf(page.frameLocator('x'))],
    );

    const called = this.#called;
    for (const name of Object.getOwnPropertyNames(locatorPrototype)) {
      if (NOT_CALLS.has(name) || (name.startsWith('_') && name !== '_expect')) continue;
      // No await here: it would move steps and errors from the user's line to this one.
      wrap(
        locatorPrototype,
        name,
        (original) =>
          function (...args) {
            return called.run([this, Object(args[0]) as object], () => original.apply(this, args));
          },
      );
    }

    const release = (context: unknown): Promise<unknown> | undefined => this.#release(context);
    const handle: Handler = (message) => (this.#ours.getStore() ?? this.#theirs)(message);
    wrap(
      prototypeOf(connection),
      'sendMessageToServer',
      (original) =>
        function (target, call, params, ...extras) {
          const send = (sent: unknown, rest: unknown[]): Promise<unknown> =>
            original.call(this, target, call, sent, ...rest) as Promise<unknown>;
          const type: unknown = Reflect.get(target as object, '_type');
          const released = call === 'close' && type === 'BrowserContext' ? release(target) : undefined;
          if (released) return released.then(() => send(params, extras));
          if (!params || type !== 'Frame') return send(params, extras);
          return handle({
            frame: target as Frame,
            call: call as string,
            params: params as CallParams,
            extras,
            send,
          });
        },
    );
  }

  /**
   * A poll can give up, or a test time out, while Restitch is still looking. The page must outlive that look, and the
   * call must fail as in a plain run. Undefined when no call is held in this context.
   */
  #release(context: unknown): Promise<unknown> | undefined {
    const held = [...this.#asking].filter(([page]) => page.frame.page().context() === context);
    if (!held.length) return undefined;
    for (const [page] of held) page.stopWaiting();
    return Promise.allSettled(held.map(([, asked]) => asked)).then(() => setTimeout(CALL_LOG_MS));
  }

  /** Runs Playwright calls that are ours: they are no steps, and are not intercepted. */
  unseen<T>(owner: object, work: () => Promise<T>, handler: Handler = passOn): Promise<T> {
    const wrapApiCall = Reflect.get(owner, '_wrapApiCall') as (run: () => Promise<T>, options: object) => Promise<T>;
    return this.#ours.run(handler, () => wrapApiCall.call(owner, work, { internal: true }));
  }

  callPage(useId: number, method: keyof LivePage, args: unknown[]): Promise<unknown> {
    const page = this.#paused.get(useId);
    if (!page) throw new Error('The test has moved on.');
    // JSON turns a missing argument into null.
    const given = args.map((argument) => argument ?? undefined);
    return this.unseen(page.frame, () => Reflect.apply(page[method], page, given) as Promise<unknown>);
  }

  #intercept(message: Message): Promise<unknown> {
    if (message.call === 'goto') {
      noteGoto(message.frame.page(), String(Reflect.get(message.params, 'url')));
      void this.steps.end();
    }
    if (message.call !== 'dragAndDrop') return this.#ask(message, 'selector');
    const send: Message['send'] = (params, extras) => this.#ask({ ...message, params, extras }, 'target');
    return this.#ask({ ...message, send }, 'source');
  }

  async #ask(message: Message, field: SelectorField): Promise<unknown> {
    const { frame, call, params } = message;
    const { parent, currentTest, script, privateSelectors } = this.#needs;
    const selector = params[field];
    const info = selector ? currentTest() : undefined;
    if (!selector || !info) return message.send(params, message.extras);

    const locator = this.#called.getStore()?.find((one) => chainOf(one) && selectorOf(one as Locator) === selector);
    const use = describeUse(message, selector, locator, info);
    const origins = (): LinkOrigin[] =>
      locator ? originsOf(locator) : [{ frames: detailsOf(message).frames ?? [], inner: {} }];
    const useId = ++this.#lastUseId;
    const tell = async (event: StepEvent): Promise<boolean> => {
      const holding = await parent.event(useId, event);
      if (holding === true) limitTestClock(info, AFTER_REFUSAL_MS);
      return holding !== false;
    };
    const watch = (isGuarded: boolean): Promise<void> => this.steps.begin(frame.page(), tell, isGuarded);
    const callers = detailsOf(message).frames ?? [];
    const page = new PausedPage({ frame, info, origins, callers, watch }, script, privateSelectors);
    this.#paused.set(useId, page);
    try {
      const asked = parent.before(useId, use).then(async (answer) => {
        if (answer.watch) await watch(answer.watch === 'guard');
        else if (use.kind === 'action') await this.steps.end();
        return answer;
      });
      this.#asking.set(page, asked);
      const instruction = await asked.finally(() => this.#asking.delete(page));
      page.resume();
      if (use.kind === 'action') noteAction(frame.page());
      if (instruction.expectFailure) allowFailure(info);
      if (instruction.timeLeft) limitTestClock(info, instruction.timeLeft);
      const started = Date.now();
      let succeeded = false;
      try {
        const reply = await obey(instruction, message, field);
        // Older versions answer a failed assertion; newer ones throw.
        succeeded =
          call !== 'expect' || (reply as { matches?: boolean } | undefined)?.matches !== (params.isNot ?? false);
        return reply;
      } finally {
        if (instruction.report) await parent.after(useId, { succeeded, durationMs: Date.now() - started });
      }
    } finally {
      page.resume();
      this.#paused.delete(useId);
    }
  }
}
