import { namesOf, tokensOf } from '../../elements/names.ts';
import type { ListedTest, LivePage, Use } from '../../hook/protocol.ts';
import { keysOf } from '../../identity/census.ts';
import { PageView } from '../../identity/view.ts';
import { isNested, type Chain, type Link } from '../../locator/chain.ts';
import { segmentsOf } from '../../locator/parse-chain.ts';
import type { Fingerprint } from '../../observed/snapshot.ts';
import type { Redactor } from '../../redaction/redact.ts';
import type { Observer, Reaction } from '../../runner/link.ts';
import { ranGreen } from '../../runner/selection.ts';
import { learnCookies, learnTyped } from '../secrets.ts';
import { storedCensus, storedKey, type AppCode } from './app-code.ts';
import { BASELINE_VERSION, locatorKey, pathOf, type Baseline, type RecordedUse } from './baseline.ts';
import { LoadedCode, type PageCode } from './loaded-code.ts';
import { spellingsOf } from './names.ts';
import { StepLog, type LoggedStep } from './step-log.ts';

/** A loop over a thousand rows is one locator to us. */
const MAX_USES_PER_TEST = 300;
const MAX_REPEATS = 4;
/** After a select's locator, what it was set to: a test may pick by a value, which only a native select shows. */
export const CHOSEN_OPTION: Link = { method: 'locator', value: 'option:checked' };

interface Look {
  use: Use;
  /** The use's chain, or the part of it that leads to a frame or a starting point. */
  chain: Chain;
  fingerprint: Fingerprint;
  code: PageCode;
  step?: LoggedStep;
  waitedMs?: number;
}

interface Recording {
  retry: number;
  links: Set<string>;
  paths: Set<string>;
  looks: Look[];
  steps: StepLog;
}

const linkKeys = (chain: Chain): string[] =>
  chain.flatMap((link) => [
    locatorKey([link]),
    ...Object.values(link.options ?? {})
      .filter(isNested)
      .flatMap((inner) => linkKeys(inner.chain)),
  ]);

function codeOf({ chain, fingerprint, code }: Look): RecordedUse['code'] {
  const names = namesOf(tokensOf(chain), { view: new PageView(fingerprint), index: fingerprint.targets[0]! });
  const attributes = names.flatMap(({ kind, attribute }) =>
    kind === 'attribute' ? keysOf('attributeName', attribute ?? '') : [],
  );
  const keys = [...names.flatMap(spellingsOf).flatMap((spelling) => spelling.keys), ...attributes];
  const counts = keys.map((key) => [storedKey(key), code.count([key])] as const).filter(([, count]) => count > 0);
  return { digest: code.digest, counts: Object.fromEntries(counts) };
}

/** Watches a run, and remembers what each locator pointed at and what each step did. It changes no outcome. */
export class Recorder {
  readonly #redactor: Redactor;
  readonly #code: Pick<AppCode, 'census' | 'isConstant'>;
  readonly #loaded = new LoadedCode();
  readonly #recordings = new Map<string, Recording>();

  constructor(redactor: Redactor, code: Pick<AppCode, 'census' | 'isConstant'>) {
    this.#redactor = redactor;
    this.#code = code;
  }

  readonly observer: Observer = (use, page) => this.#observe(use, page).catch(() => undefined);

  /** Only tests that passed: what a failing test found proves nothing. `fileOf` gives a spec's path from the root. */
  baselineOf(tests: ListedTest[], fileOf: (file: string) => string, commit: string | undefined): Baseline {
    const shared = new Map<string, number>();
    const indexOf = (fingerprint: Fingerprint): number => {
      const json = JSON.stringify(fingerprint);
      if (!shared.has(json)) shared.set(json, shared.size);
      return shared.get(json)!;
    };
    const recorded = tests.filter(ranGreen).flatMap(({ id, file, titlePath, project }) => {
      const { links, looks } = this.#recordings.get(id) ?? { links: [], looks: [] };
      const indexed = looks.map((look): RecordedUse => ({
        locator: locatorKey(look.chain),
        fingerprint: indexOf(look.fingerprint),
        method: look.use.method,
        ordinal: look.use.ordinal,
        waitedMs: look.waitedMs,
        code: codeOf(look),
        ...this.#redactor.value({ effect: look.step?.effect, background: look.step?.background }),
      }));
      return {
        file: fileOf(file),
        titlePath: this.#redactor.value(titlePath),
        project,
        links: [...links],
        uses: indexed,
      };
    });
    // Last, when every secret of the run is known.
    const fingerprints = [...shared.keys()].map((json) => this.#redactor.value(JSON.parse(json) as Fingerprint));
    return {
      format: 'restitch-baseline',
      version: BASELINE_VERSION,
      createdAt: new Date().toISOString(),
      commit,
      tests: recorded,
      fingerprints,
      names: storedCensus(this.#code.census),
    };
  }

  #recordingOf({ id, retry }: Use['test']): Recording {
    if (this.#recordings.get(id)?.retry !== retry)
      this.#recordings.set(id, {
        retry,
        links: new Set(),
        paths: new Set(),
        looks: [],
        steps: new StepLog(this.#code.isConstant),
      });
    return this.#recordings.get(id)!;
  }

  async #observe(use: Use, page: LivePage): Promise<Reaction | undefined> {
    const recording = this.#recordingOf(use.test);
    for (const key of linkKeys(use.chain)) recording.links.add(key);
    const { steps, paths, looks } = recording;
    if (use.kind === 'absence') return undefined;
    if (use.ordinal >= MAX_REPEATS || looks.length >= MAX_USES_PER_TEST) {
      if (use.kind === 'action') steps.close();
      await learnTyped(this.#redactor, use, page, use.chain);
      return undefined;
    }
    const isFirstOnPage = paths.size < paths.add(pathOf(use.pageUrl)).size;
    const look = async (): Promise<Look[]> =>
      (await Promise.all([this.#look(use, page), isFirstOnPage && learnCookies(this.#redactor, page)]))[0];

    // An assertion waits for the state that it wants; an action may take its element away.
    if (use.kind !== 'action')
      return {
        after: async ({ succeeded, durationMs }) => {
          const [found] = succeeded ? await Promise.all([look(), steps.look(page)]).catch(() => []) : [];
          looks.push(...(found ?? []).map((one) => ({ ...one, waitedMs: durationMs })));
        },
      };
    const started = Date.now();
    let [found, signs] = await Promise.all([look(), page.signs(true)]);
    const isLate = !found.length;
    if (isLate && (await page.attached(use.chain, use.timeout)))
      [found, signs] = await Promise.all([look(), page.signs(true)]);
    const waitedMs = isLate ? Date.now() - started : 0;
    await learnTyped(this.#redactor, use, page, use.chain);
    const { step, reaction } = steps.begin(use, signs);
    looks.push(...found.map((one) => (one === found.at(-1) ? { ...one, step, waitedMs } : one)));
    return {
      ...reaction,
      after:
        use.picked &&
        (async () =>
          void looks.push(
            ...(await this.#look({ ...use, chain: [...use.chain, CHOSEN_OPTION] }, page).catch(() => [])).slice(-1),
          )),
      timeout: isLate && use.timeout ? Math.max(100, use.timeout - (Date.now() - started)) : undefined,
    };
  }

  /** The element, and each frame or starting point on the way to it. Nothing, unless all of them are there. */
  async #look(use: Use, page: LivePage): Promise<Look[]> {
    const chains = segmentsOf(use.chain).map(({ end }) => use.chain.slice(0, end));
    const [code, ...found] = await Promise.all([
      this.#loaded.of(page),
      ...chains.map((chain) => page.fingerprint(chain)),
    ]);
    if (!found.every((fingerprint) => fingerprint !== undefined)) return [];
    const url = pathOf(found[0]!.url);
    return found.map((fingerprint, index) => ({
      use,
      chain: chains[index]!,
      fingerprint: { ...fingerprint, url },
      code,
    }));
  }
}
