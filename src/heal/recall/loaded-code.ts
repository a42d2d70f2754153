// The names in the scripts and styles that a page has loaded: a library's, or those of an app that lives elsewhere.
import { MEGABYTE } from '../../config/text-file.ts';
import type { LivePage } from '../../hook/protocol.ts';
import { countNames, type Census } from '../../identity/census.ts';
import { digest } from '../../text/digest.ts';

/** Past this much, later scripts are not read, and give no evidence. */
const MAX_LENGTH = 100 * MEGABYTE;

interface Script {
  digest: string;
  census(): Census;
}

export interface PageCode {
  /** The same for the same code, whatever its files are called. */
  digest: string;
  count(keys: string[]): number;
}

export class LoadedCode {
  readonly #byUrl = new Map<string, Promise<Script | undefined>>();
  #length = 0;

  async of(page: LivePage): Promise<PageCode> {
    const all = await Promise.all((await page.codeUrls()).map((url) => this.#script(page, url)));
    const scripts = all.filter((script) => script !== undefined);
    return {
      digest: digest(
        scripts
          .map((script) => script.digest)
          .sort()
          .join(),
        10,
      ),
      count: (keys) =>
        scripts.flatMap((script) => keys.map((key) => script.census().get(key) ?? 0)).reduce((a, b) => a + b, 0),
    };
  }

  #script(page: LivePage, url: string): Promise<Script | undefined> {
    if (!this.#byUrl.has(url) && this.#length < MAX_LENGTH) this.#byUrl.set(url, this.#read(page, url));
    return this.#byUrl.get(url) ?? Promise.resolve(undefined);
  }

  async #read(page: LivePage, url: string): Promise<Script | undefined> {
    const code = await page.code(url).catch(() => undefined);
    if (!code) return void this.#byUrl.delete(url);
    this.#length += code.text.length;
    let census: Census | undefined;
    return {
      digest: digest(code.text, 10),
      census: () => (census ??= countNames(new Map(), code.text, code.isStylesheet)),
    };
  }
}
