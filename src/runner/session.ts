import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import { bundledFile } from '../config/bundled-file.ts';
import type { HookOptions, ListedTest, Listing } from '../hook/protocol.ts';
import type { Redactor } from '../redaction/redact.ts';
import { createTempDirectory, onExit } from '../workspace/cleanup.ts';
import { Crew } from './crew.ts';
import type { PlaywrightProject } from './installation.ts';
import { launchPlaywright, type Launch, type Launched } from './launch.ts';
import { adjustableConfig, mayHaveWebServer, withLoadProof } from './overlay.ts';
import { Tidy, type Leftovers } from './tidy.ts';
import { Watchdog, withoutAnnouncements } from './watchdog.ts';
import { keepWebServers, type WebServers } from './web-servers.ts';

/** Past this many, naming the files would overflow a command line, and loading all of them is the smaller evil. */
const MAX_FILE_FILTERS = 60;
/** Playwright would kill a worker that takes this long to stop. */
const MAX_STANDBY_MS = 24 * 60 * 60_000;

export interface RunOptions extends Pick<Launch, 'observer' | 'watchActivity' | 'onTrouble' | 'env' | 'signal'> {
  /** Exactly these tests, after their setup projects. The whole suite when absent. */
  tests?: Pick<ListedTest, 'id' | 'file' | 'project'>[];
  /** Text to load in place of files, by real path. */
  overlay?: Record<string, string>;
  /** More arguments for `playwright test`. Retries are off unless these turn them on. */
  args?: string[];
  /** Run in this copy of the project instead, against the same web servers. */
  copy?: PlaywrightProject;
  /** Also write Playwright's JSON report here. */
  jsonReport?: string;
  /** The run starts the config's web servers itself, and ends them. That spares a second Playwright to keep them. */
  freshServers?: boolean;
  /** Its workers stand by until another run starts Playwright, or the servers stop. */
  keepWorkers?: boolean;
  /** Run on the workers that stand by, if they have run these tests on the same files. No set-up runs again. */
  reuseWorkers?: boolean;
  onTestEnd?: (ended: number) => void;
}

interface Standing {
  crew: Crew;
  /** Its observer is that of the run under way. */
  options: RunOptions;
  first: RunResult;
  ended: Launched['ended'];
}

export interface RunResult extends Listing {
  /** The overlaid files that a worker really ran. */
  loaded: Set<string>;
  aborted: boolean;
  durationMs: number;
}

interface SessionOptions {
  /** For every `playwright test`, such as the `--no-deps` of the run that failed. */
  args?: string[];
  privateSelectors?: string[];
  /** Learns the secrets that the config, the set-up and the tests put in their environment. */
  redactor?: Redactor;
  /** Ends whatever is running. */
  signal?: AbortSignal;
  /** A run in which no test begins or ends for this long has hung. */
  silentMinutes?: number;
}

/** Playwright reads a file argument as a pattern; a name alone is short, and ids make the choice exact. */
function fileFilters(files: string[]): string[] {
  const names = [...new Set(files.map((file) => path.basename(file).replace(/[^\w\u0080-\uffff]/g, '.')))];
  return names.length > MAX_FILE_FILTERS ? [] : names.map((name) => `${name}$`);
}

function configOverlay({ configFile }: PlaywrightProject): Record<string, string> {
  const text = configFile && adjustableConfig(configFile);
  return text ? { [fs.realpathSync(configFile)]: text } : {};
}

/** No run may write a snapshot. Before 1.50 only the config can say that; failing that, they must go unchecked. */
function snapshotFlags(project: PlaywrightProject): string[] {
  if (!/^1\.4[89]\./.test(project.version)) return ['--update-snapshots=none'];
  return Object.keys(configOverlay(project)).length ? [] : ['--ignore-snapshots'];
}

/** Workers that stand by hold up every later project, such as a teardown, whose tests would have no result. */
const mayKeepWorkers = ({ keepWorkers, copy, tests }: RunOptions): boolean =>
  !!keepWorkers && !copy && new Set(tests?.map(({ project }) => project)).size <= 1;

/** What is known of a run that ended before its reporter did. */
function unfinished(output: string): Listing {
  const complaint = withoutAnnouncements(stripVTControlCharacters(output)).replace(/^ +at .*\n/gm, '');
  const error = complaint.trim().slice(-2000) || 'Playwright ended without a word.';
  return { rootDir: '', projects: [], tests: [], errors: [error] };
}

/** Several runs of the user's Playwright, against one web server, that leave the project as they found it. */
export class PlaywrightSession {
  readonly project: PlaywrightProject;
  readonly #options: SessionOptions;
  readonly #temp = createTempDirectory();
  readonly #journal = fs.mkdtempSync(path.join(this.#temp.path, 'journal-'));
  readonly #tidy: Tidy;
  readonly #undoWrites = onExit(() => this.#tidy.undo());
  #servers: Promise<WebServers | undefined> | undefined;
  #standing: Standing | undefined;

  constructor(project: PlaywrightProject, options: SessionOptions = {}) {
    this.project = project;
    this.#options = { ...options };
    this.#tidy = new Tidy(this.#journal, project.directory);
  }

  get args(): string[] {
    return this.#options.args ?? [];
  }

  /** From now on, this signal ends whatever is running. */
  endOn(signal: AbortSignal): void {
    this.#options.signal = signal;
  }

  /** The tests in these spec files (all by default), with those of their setup projects. Nothing is run. */
  list(files: string[] = [], args: string[] = []): Promise<RunResult> {
    return this.#launch({ args: ['--list', ...args, ...fileFilters(files)] }, {});
  }

  /** Starts the web servers, once. Undefined when the config cannot be adjusted, and each run starts its own. */
  startServers({ reuse = true }: { reuse?: boolean } = {}): Promise<WebServers | undefined> {
    const [config] = Object.values(configOverlay(this.project));
    if (config === undefined) return Promise.resolve(undefined);
    if (!mayHaveWebServer(config)) return Promise.resolve({ servers: [], env: {}, stop: () => Promise.resolve() });
    return (this.#servers ??= keepWebServers(this.#scratch(), async (keeperFile, signal) => {
      const { errors } = await this.#launch({ signal }, { keeperFile, refuseRunningServer: !reuse });
      return errors.join('\n');
    }));
  }

  /** The workers that stand by and could take this run. */
  workersFor({ tests, overlay, copy }: RunOptions): Pick<Crew, 'hasSetup'> | undefined {
    const { crew, options } = this.#standing ?? {};
    return tests && !copy && crew?.canRun(tests) && isDeepStrictEqual(overlay, options?.overlay) ? crew : undefined;
  }

  async run(options: RunOptions): Promise<RunResult> {
    if (options.reuseWorkers && this.#standing && this.workersFor(options))
      return this.#runAgain(this.#standing, options);
    await this.#dismissWorkers();
    if (options.freshServers) {
      await this.stopServers();
      return this.#launch(options, {});
    }
    const servers = await this.startServers();
    const env = { ...servers?.env, ...options.env };
    return this.#launch({ ...options, env }, { dropWebServer: !!servers });
  }

  /** The next run starts the servers afresh, which clears any state that they keep in memory. */
  async stopServers(): Promise<void> {
    await this.#dismissWorkers();
    const servers = await this.#servers?.catch(() => undefined);
    this.#servers = undefined;
    await servers?.stop();
  }

  async close(): Promise<void> {
    await this.stopServers();
    this.#undoWrites();
    this.#temp.remove();
  }

  /** After `close`: the files that are not as they were. Only for a command that writes none itself meanwhile. */
  leftovers(): Leftovers {
    return this.#tidy.leftovers();
  }

  async #runAgain({ crew, first, options: firstOptions }: Standing, options: RunOptions): Promise<RunResult> {
    const started = Date.now();
    firstOptions.observer = options.observer;
    const ended = new Map((await crew.run(options.tests ?? [], options.onTestEnd)).map((test) => [test.id, test]));
    const wanted = new Set(options.tests?.map(({ id }) => id));
    const ran = first.tests.filter(({ id }) => ended.has(id)).map((test) => ({ ...test, ...ended.get(test.id) }));
    // After a failure, the rest of its serial group is not run.
    const begun = new Set(ran.flatMap(({ serialGroup }) => serialGroup ?? []));
    const left = first.tests.filter(
      ({ id, serialGroup = '' }) => wanted.has(id) && !ended.has(id) && !begun.has(serialGroup),
    );
    const rest = left.length ? await this.run({ ...options, tests: left, reuseWorkers: false }) : undefined;
    return {
      ...first,
      tests: [...ran, ...(rest?.tests ?? [])],
      errors: rest?.errors ?? [],
      aborted: this.#options.signal?.aborted ?? false,
      durationMs: Date.now() - started,
    };
  }

  async #dismissWorkers(): Promise<void> {
    const standing = this.#standing;
    this.#standing = undefined;
    standing?.crew.dismiss();
    await standing?.ended;
  }

  #scratch(): string {
    return fs.mkdtempSync(path.join(this.#temp.path, 'run-'));
  }

  #arguments({ tests, args = [], jsonReport }: RunOptions, output: string): string[] {
    const selection = tests ? ['--last-failed', ...fileFilters(tests.map(({ file }) => file))] : [];
    const reporters = [bundledFile('reporter.cjs'), ...(jsonReport ? ['json'] : [])];
    return [
      `--output=${output}`,
      `--reporter=${reporters.join(',')}`,
      '--retries=0',
      '--trace=off',
      ...snapshotFlags(this.project),
      ...this.args,
      ...args,
      ...selection,
    ];
  }

  async #launch(options: RunOptions, config: HookOptions['config']): Promise<RunResult> {
    const project = options.copy ?? this.project;
    const scratch = this.#scratch();
    const output = path.join(scratch, 'output');
    const lastRun = path.join(output, '.last-run.json');
    fs.mkdirSync(output);
    fs.writeFileSync(
      lastRun,
      JSON.stringify({ status: 'failed', failedTests: options.tests?.map(({ id }) => id) ?? [] }),
    );
    const patched = Object.entries(options.overlay ?? {}).map(
      ([file, text]) => [file, withLoadProof(file, text)] as const,
    );
    const watchdog = new Watchdog(this.#options.silentMinutes);
    // The keeper of the web servers is meant to stand still.
    if (config.keeperFile) watchdog.stop();
    const crew = mayKeepWorkers(options) ? new Crew(scratch) : undefined;
    const current = { ...options };

    const launched = await launchPlaywright(project, {
      ...options,
      crew,
      observer: options.observer && ((use, page) => current.observer?.(use, page)),
      args: this.#arguments(options, output),
      scratch,
      config,
      overlay: { ...configOverlay(project), ...Object.fromEntries(patched) },
      privateSelectors: this.#options.privateSelectors,
      redactor: this.#options.redactor,
      env: {
        ...options.env,
        PLAYWRIGHT_LAST_RUN_OUTPUT_FILE: lastRun,
        PLAYWRIGHT_JSON_OUTPUT_FILE: options.jsonReport,
        PW_TEST_REPORTER: undefined,
        // Nobody reads the outline of the page that Playwright saves at a failure, and on a large page it takes seconds.
        PLAYWRIGHT_NO_COPY_PROMPT: '1',
        ...(crew && { PWTEST_CHILD_PROCESS_TIMEOUT: String(MAX_STANDBY_MS) }),
      },
      signal: AbortSignal.any(
        [options.signal, this.#options.signal, watchdog.signal].filter((signal) => signal !== undefined),
      ),
      journal: this.#journal,
      onOutput: (text) => watchdog.read(text).forEach((ended) => options.onTestEnd?.(ended)),
    }).finally(() => watchdog.stop());

    const { loaded, aborted, durationMs, listing = unfinished(launched.output) } = launched;
    // A config or a web server that fails may quote a secret, and these end up in messages.
    const errors = listing.errors.map((error) => this.#options.redactor?.text(error) ?? error);
    const result = { ...listing, errors, loaded, aborted, durationMs };
    const ended = launched.ended.finally(() => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
    if (crew) this.#standing = { crew, options: current, first: result, ended };
    else await ended;
    watchdog.signal.throwIfAborted();
    if (launched.refusal) throw launched.refusal;
    return result;
  }
}
