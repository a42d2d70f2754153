// The workers of one start of Playwright, kept for further runs of the same tests on the same files.
import fs from 'node:fs';
import path from 'node:path';
import type { GroupResult, HookOptions, KeptTests, ListedTest, TestGroup } from '../hook/protocol.ts';
import type { ConnectedWorker, Roster } from './link.ts';

type Ended = GroupResult['tests'][number];

const idsOf = ({ entries }: TestGroup): string[] => entries.map(({ testId }) => testId);

/** Nobody knows how far a test got in a worker that died. */
const lost = (id: string): Ended => ({
  id,
  attempts: [{ status: 'interrupted', durationMs: 0 }],
  passed: false,
  skipped: false,
});

export class Crew implements Roster {
  readonly files: NonNullable<HookOptions['keep']>;
  /** Resolves when the first run is over and workers stand by. If none does, Playwright ends as usual instead. */
  readonly ready: Promise<void>;
  #becomeReady = (): void => {};
  readonly #connected = new Set<ConnectedWorker>();
  readonly #standing = new Map<ConnectedWorker, () => void>();
  readonly #groupOf = new Map<string, TestGroup>();
  readonly #mayStay = new Set<ConnectedWorker>();
  #kept: { ids: Set<string>; hasSetup: boolean } | undefined;
  #isReady = false;
  /** Playwright may then be waiting for the slot of a worker that stands by. */
  #hasLostWorker = false;
  #isDismissed = false;

  constructor(scratch: string) {
    this.files = { testsFile: path.join(scratch, 'kept.json'), overFile: path.join(scratch, 'over') };
    this.ready = new Promise((resolve) => (this.#becomeReady = resolve));
  }

  /** A set-up ran before the first run, and runs before no other. */
  get hasSetup(): boolean {
    return this.#kept?.hasSetup ?? true;
  }

  joined(worker: ConnectedWorker): void {
    this.#connected.add(worker);
  }

  tookGroup(worker: ConnectedWorker, group: TestGroup): void {
    if (!this.#kept && fs.existsSync(this.files.testsFile)) {
      const { ids, hasSetup } = JSON.parse(fs.readFileSync(this.files.testsFile, 'utf8')) as KeptTests;
      this.#kept = { ids: new Set(ids), hasSetup };
    }
    const ids = idsOf(group);
    if (!ids.every((id) => this.#kept?.ids.has(id))) return;
    this.#mayStay.add(worker);
    // What is left of a group after a failure comes again as a group of its own.
    for (const id of ids) if (!this.#groupOf.has(id)) this.#groupOf.set(id, group);
  }

  /** Resolves when the worker is to stop. */
  async standBy(worker: ConnectedWorker): Promise<void> {
    if (this.#isDismissed || !this.#mayStay.has(worker) || (this.#hasLostWorker && !this.#isOver)) return;
    await new Promise<void>((resolve) => {
      this.#standing.set(worker, resolve);
      this.#check();
    });
  }

  left(worker: ConnectedWorker): void {
    this.#connected.delete(worker);
    this.#standing.delete(worker);
    if (this.#mayStay.has(worker) && !this.#isOver) {
      this.#hasLostWorker = true;
      this.#release(...this.#standing.keys());
    }
    this.#check();
  }

  #check(): void {
    if (!this.#standing.size || this.#standing.size < this.#connected.size) return;
    // Nobody is left to run the tests that remain.
    if (!this.#isOver) return this.#release(...this.#standing.keys());
    this.#isReady = true;
    this.#becomeReady();
  }

  canRun(tests: Pick<ListedTest, 'id'>[]): boolean {
    return this.#isReady && this.#standing.size > 0 && tests.every(({ id }) => this.#groupOf.has(id));
  }

  /** In Playwright's own groups and order. A test that is missing from the result was left no worker to run on. */
  async run(tests: Pick<ListedTest, 'id'>[], onTestEnd?: (ended: number) => void): Promise<Ended[]> {
    const wanted = new Set(tests.map(({ id }) => id));
    const waiting = [...new Set(this.#groupOf.values())]
      .map((group) => ({
        ...group,
        entries: group.entries.filter(({ testId }) => wanted.has(testId) && this.#groupOf.get(testId) === group),
      }))
      .filter(({ entries }) => entries.length);
    const ended: Ended[] = [];
    const work = async (worker: ConnectedWorker): Promise<void> => {
      for (let group; this.#standing.has(worker) && (group = waiting.shift());) {
        const died = { tests: idsOf(group).map(lost), isSpent: true };
        const result = await worker.runGroup(group).catch(() => died);
        for (const test of result.tests) {
          ended.push(test);
          onTestEnd?.(ended.length);
        }
        if (result.isSpent) this.#release(worker);
      }
    };
    await Promise.all([...this.#standing.keys()].map(work));
    return ended;
  }

  dismiss(): void {
    this.#isDismissed = true;
    this.#release(...this.#standing.keys());
  }

  get #isOver(): boolean {
    return fs.existsSync(this.files.overFile);
  }

  #release(...workers: ConnectedWorker[]): void {
    for (const worker of workers) {
      this.#standing.get(worker)?.();
      this.#standing.delete(worker);
    }
  }
}
