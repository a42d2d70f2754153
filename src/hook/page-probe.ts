import type { Frame, Locator, Page } from 'playwright-core';
import { buildLocator } from '../locator/build.ts';
import type { Chain } from '../locator/chain.ts';
import type { Fingerprint, Snapshot } from '../observed/snapshot.ts';
import type { Overview } from '../page/overview.ts';
import type { Specimen } from '../page/plant.ts';
import type { Focus } from '../report/element-facts.ts';
import type { PageScript } from './page-script.ts';

const ROOT: Chain = [{ method: 'locator', value: ':root' }];
/** Older versions throw where newer ones count no match. */
const NO_FRAME = /Failed to find frame|frame was detached|Execution context was destroyed/i;

export interface Picture {
  /** A PNG, in base64. */
  screenshot: string;
  /** Absent unless the element is in view. */
  focus?: Focus;
}

export interface Portrait extends Picture {
  html: string;
}

/** Looks at a live page. */
export class PageProbe {
  readonly #root: Page | Frame;
  readonly #script: PageScript;
  readonly #private: string[];

  /** The content of `privateSelectors` is left out of everything that this returns. */
  constructor(root: Page | Frame, script: PageScript, privateSelectors: string[] = []) {
    this.#root = root;
    this.#script = script;
    this.#private = privateSelectors;
  }

  #locator(chain: Chain): Locator {
    return buildLocator(this.#root, chain);
  }

  async count(chain: Chain): Promise<number> {
    try {
      return await this.#locator(chain).count();
    } catch (error) {
      if (NO_FRAME.test(String(error))) return 0;
      throw error;
    }
  }

  /** The whole document, or that of the frame which `frame` ends in. */
  snapshot(frame: Chain = []): Promise<Snapshot> {
    return this.#script.call(this.#locator([...frame, ...ROOT]), 'snapshot', this.#private);
  }

  /** For each chain, its matches as indices in the last snapshot of their frame. An invalid selector has none. */
  resolve(chains: Chain[]): Promise<number[][]> {
    const resolveOne = async (chain: Chain): Promise<number[]> => this.#script.call(this.#locator(chain), 'indicesOf');
    return Promise.all(chains.map((chain) => resolveOne(chain).catch(() => [])));
  }

  /** The chain's matches with their containers and look-alikes; undefined when it has none. */
  async fingerprint(chain: Chain): Promise<Fingerprint | undefined> {
    const found = await this.#script.call(this.#locator(chain), 'fingerprint', this.#private).catch(() => undefined);
    return found?.count ? found : undefined;
  }

  /** What is open on the page. Pass `isAction` just before an action, so that later looks show what it changed. */
  signs(isAction: boolean): Promise<string[]> {
    return this.#script.call(this.#locator(ROOT), 'signs', [this.#private, isAction]).catch(() => []);
  }

  /** Puts a copy of a remembered element on the page. */
  revive(fingerprint: Fingerprint): Promise<void> {
    return this.#script.call(this.#locator(ROOT), 'revive', fingerprint);
  }

  overview(): Promise<Overview> {
    return this.#script.call(this.#locator(ROOT), 'overview');
  }

  isSecretField(chain: Chain): Promise<boolean> {
    return this.#script.call(this.#locator(chain), 'isSecretField', this.#private).catch(() => true);
  }

  disturb(chain: Chain, expression: string, attribute?: string): Promise<boolean> {
    return this.#script.call(this.#locator(chain), 'disturb', { expression, attribute });
  }

  /** Adds an element inside the chain's first match or, if the chain ends in a frame or is empty, to that document. */
  plant(place: Chain, specimen: Specimen): Promise<boolean> {
    const isDocument = !place.length || /frame/i.test(place.at(-1)?.method ?? '');
    return this.#script.call(this.#locator(isDocument ? [...place, ...ROOT] : place), 'plant', specimen);
  }

  get #page(): Page {
    return 'page' in this.#root ? this.#root.page() : this.#root;
  }

  /** What is in view, and where the chain's first match is in it. Nothing is scrolled or marked. */
  async picture(chain?: Chain): Promise<Picture> {
    const page = this.#page;
    const mask = page.frames().flatMap((frame) => this.#private.map((selector) => frame.locator(selector)));
    const [png, box] = await Promise.all([
      page.screenshot({ mask, timeout: 10_000, caret: 'initial', scale: 'css' }),
      chain &&
        this.#locator(chain)
          .first()
          .boundingBox({ timeout: 1000 })
          .catch(() => null),
    ]);
    const picture = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
    const isInView =
      box && box.x < picture.width && box.y < picture.height && box.x > -box.width && box.y > -box.height;
    return { screenshot: png.toString('base64'), focus: isInView ? { picture, box } : undefined };
  }

  /** The page as a picture and as inert HTML, with the chain's matches outlined. */
  async portrait(chain?: Chain): Promise<Portrait> {
    const chosen = chain && this.#locator(chain);
    if (chosen) await this.#script.call(chosen, 'outline');
    try {
      const [picture, html] = await Promise.all([
        this.picture(chain),
        this.#script.call(this.#page.locator(':root'), 'inertHtml', this.#private),
      ]);
      return { ...picture, html };
    } finally {
      // Outlining nothing, in the same frame, takes the outline off again.
      if (chosen) await this.#script.call(chosen.locator(':not(*)'), 'outline');
    }
  }
}
