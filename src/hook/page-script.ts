import fs from 'node:fs';
import type { Locator } from 'playwright-core';
import type { PageApi } from '../page/main.ts';

const API = "window[Symbol.for('restitch')]";
const NOT_LOADED = 'not loaded';

type InPage = (elements: Element[], call: [string, unknown]) => string;

// Playwright sends a function's text to the page; these never run here.
// oxlint-disable-next-line typescript/no-implied-eval
const inPage = (body: string): InPage => new Function('elements', 'call', body) as InPage;

/** Calls the script that `src/page` is bundled into, loading it into a document on first use. */
export class PageScript {
  readonly initScript: string;
  readonly #call: InPage;
  readonly #loadAndCall: InPage;

  constructor(file: string) {
    const source = fs.readFileSync(file, 'utf8');
    // One string crosses Playwright's protocol much faster than a tree of objects.
    const call = `return JSON.stringify({ result: ${API}[call[0]](elements, call[1]) });`;
    this.#call = inPage(`if (!${API}) return '${NOT_LOADED}'; ${call}`);
    this.#loadAndCall = inPage(`if (!${API}) { ${source} } ${call}`);
    this.initScript = `if (!${API}) { ${source}; ${API}.watchActivity(); }`;
  }

  async call<Name extends keyof PageApi>(
    locator: Locator,
    name: Name,
    argument?: Parameters<PageApi[Name]>[1],
  ): Promise<ReturnType<PageApi[Name]>> {
    const call: [string, unknown] = [name, argument];
    let reply = await locator.evaluateAll(this.#call, call);
    if (reply === NOT_LOADED) reply = await locator.evaluateAll(this.#loadAndCall, call);
    return (JSON.parse(reply) as { result: ReturnType<PageApi[Name]> }).result;
  }
}
