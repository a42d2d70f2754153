import type { TestInfo } from '@playwright/test';
import type { Frame } from 'playwright-core';
import type { Activity } from '../page/activity.ts';
import { buildLocator } from '../locator/build.ts';
import type { Chain, SourcePosition } from '../locator/chain.ts';
import { codeOf, codeUrlsOf } from './loaded-code.ts';
import { networkOf } from './network.ts';
import { PageProbe } from './page-probe.ts';
import type { PageScript } from './page-script.ts';
import type { Layers, LinkOrigin, LivePage, PageActivity } from './protocol.ts';
import { stopTestClock } from './test-clock.ts';

const NAVIGATING: Activity = { quietFor: 0, loading: true, timers: [], live: false, listening: false };

interface Pause {
  frame: Frame;
  info: TestInfo;
  origins: () => LinkOrigin[];
  callers: SourcePosition[];
  watch: (isGuarded: boolean) => Promise<void>;
}

/** The worker's side of a `LivePage`. */
export class PausedPage extends PageProbe implements LivePage {
  readonly frame: Frame;
  readonly #pause: Pause;
  readonly #script: PageScript;
  #startClock: (() => void) | undefined;
  #stopWaiting = (): void => {};
  readonly #stopped = new Promise<false>((resolve) => (this.#stopWaiting = () => resolve(false)));

  constructor(pause: Pause, script: PageScript, privateSelectors: string[]) {
    super(pause.frame, script, privateSelectors);
    this.frame = pause.frame;
    this.#pause = pause;
    this.#script = script;
  }

  async origins(): Promise<LinkOrigin[]> {
    return this.#pause.origins();
  }

  async callers(): Promise<SourcePosition[]> {
    return this.#pause.callers;
  }

  layers<Name extends keyof Layers>(name: Name, chain?: Chain): Promise<ReturnType<Layers[Name]>> {
    const locator = chain ? buildLocator(this.frame, chain) : this.frame.locator(':root');
    return this.#script.call(locator, name) as Promise<ReturnType<Layers[Name]>>;
  }

  click(chain: Chain, timeout: number, trial: boolean = false): Promise<boolean> {
    return buildLocator(this.frame, chain)
      .click({ timeout, trial })
      .then(
        () => true,
        () => false,
      );
  }

  pressEscape(): Promise<void> {
    return this.frame.page().keyboard.press('Escape');
  }

  watch(how: 'note' | 'guard'): Promise<void> {
    return this.#pause.watch(how === 'guard');
  }

  async activity(): Promise<PageActivity> {
    const page = this.frame.page();
    // A frame that has not committed a document yet would keep the evaluation waiting.
    const loaded = page.frames().filter((frame) => frame.url() !== '');
    const frames = await Promise.all(
      loaded.map((frame) => this.#script.call(frame.locator(':root'), 'activity').catch(() => NAVIGATING)),
    );
    return {
      ...networkOf(page),
      quietFor: Math.min(60_000, ...frames.map(({ quietFor }) => quietFor)),
      loading: frames.some(({ loading }) => loading),
      timers: frames.flatMap(({ timers }) => timers),
      live: frames.some(({ live }) => live),
      listening: frames.some(({ listening }) => listening),
    };
  }

  attached(chain: Chain, timeout: number): Promise<boolean> {
    const found = buildLocator(this.frame, chain)
      .first()
      .waitFor({ state: 'attached', timeout })
      .then(
        () => true,
        () => false,
      );
    return Promise.race([found, this.#stopped]);
  }

  /** Ends every wait for an element. One may have no timeout, as an action has none by default. */
  stopWaiting(): void {
    this.#stopWaiting();
  }

  async cookies(): Promise<{ name: string; value: string }[]> {
    return (await this.frame.page().context().cookies()).map(({ name, value }) => ({ name, value }));
  }

  async codeUrls(): Promise<string[]> {
    return codeUrlsOf(this.frame.page());
  }

  code(url: string): ReturnType<LivePage['code']> {
    return codeOf(this.frame.page(), url);
  }

  async stopClock(): Promise<void> {
    this.#startClock ??= stopTestClock(this.#pause.info);
  }

  resume(): void {
    this.#startClock?.();
    this.#startClock = undefined;
  }
}
