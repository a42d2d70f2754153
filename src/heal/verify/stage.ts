// Where patched files run: loaded in place of the originals or, if Playwright will not load them so, in a full copy.
import fs from 'node:fs';
import path from 'node:path';
import type { ListedTest } from '../../hook/protocol.ts';
import type { RunRecord } from '../../report/heal-report.ts';
import { findPlaywright } from '../../runner/installation.ts';
import { ranGreen } from '../../runner/selection.ts';
import type { RunOptions, RunResult } from '../../runner/session.ts';
import { changesOf, type FileChange } from '../../text/edits.ts';
import type { TempDirectory } from '../../workspace/cleanup.ts';
import { copyWorkingTree } from '../../workspace/copy.ts';
import { editsOf, type RepairedCause } from '../causes.ts';
import type { Runs } from '../runs.ts';
import type { Suite } from '../suite.ts';

function changesFor({ source }: Suite, causes: RepairedCause[]): FileChange[] {
  return changesOf(causes.flatMap(editsOf), (file) => source.tree.read(file) ?? '');
}

export class Stage {
  readonly #suite: Suite;
  readonly #runs: Runs;
  #copy: TempDirectory | undefined;
  #written: FileChange[] = [];
  /** Tests that have passed again on the workers that stand by, with whatever they had left behind. */
  #repeatable = new Set<string>();

  constructor(suite: Suite, runs: Runs) {
    this.#suite = suite;
    this.#runs = runs;
  }

  get root(): string {
    return this.#copy?.path ?? this.#suite.repository.root;
  }

  /** False when the runs are in a copy already. */
  switchToCopy(): boolean {
    if (this.#copy) return false;
    this.#runs.progress.info('Playwright did not load a patched file in place, so the project is copied');
    this.#copy = copyWorkingTree(this.#suite.repository.root);
    return true;
  }

  hasWorkersFor(causes: RepairedCause[], tests: ListedTest[]): boolean {
    return !this.#copy && !!this.#runs.session.workersFor({ tests, overlay: this.#overlayOf(causes) });
  }

  run(purpose: RunRecord['purpose'], causes: RepairedCause[], options: RunOptions): Promise<RunResult | undefined> {
    const [{ repository }, { session }] = [this.#suite, this.#runs];
    const record = { purpose, causeIds: causes.map(({ id }) => id) };
    if (!this.#copy) return this.#runInPlace(record, { ...options, overlay: this.#overlayOf(causes) });

    for (const { file, before } of this.#written) fs.writeFileSync(path.join(this.root, file), before);
    for (const { file, after } of (this.#written = changesFor(this.#suite, causes)))
      fs.writeFileSync(path.join(this.root, file), after);
    const there = (file: string): string => path.join(this.root, path.relative(repository.root, file));
    const { directory, configFile } = session.project;
    return this.#runs.run(record, {
      ...options,
      copy: findPlaywright(there(directory), configFile && there(configFile)),
    });
  }

  /** Whether a worker ran the patched text of this cause. A JSON file cannot say so, and shows it by its locator alone. */
  hasLoaded({ loaded }: RunResult, cause: RepairedCause): boolean {
    return editsOf(cause).some(
      ({ file }) => this.#copy !== undefined || loaded.has(path.join(this.root, file)) || file.endsWith('.json'),
    );
  }

  close(): void {
    this.#copy?.remove();
  }

  #overlayOf(causes: RepairedCause[]): Record<string, string> {
    const changes = changesFor(this.#suite, causes);
    return Object.fromEntries(changes.map(({ file, after }) => [path.join(this.root, file), after]));
  }

  async #runInPlace(
    record: Pick<RunRecord, 'purpose' | 'causeIds'>,
    options: RunOptions,
  ): Promise<RunResult | undefined> {
    const isChallenge = record.purpose === 'can-fail';
    const reuseWorkers = isChallenge ? this.#failsOnlyIfSpoilt(options) : options.reuseWorkers;
    const result = await this.#runs.run(record, { ...options, reuseWorkers, keepWorkers: true });
    if (!isChallenge)
      this.#repeatable = new Set(reuseWorkers ? result?.tests.filter(ranGreen).map(({ id }) => id) : []);
    return result;
  }

  /** Going red is the proof in a challenge, so neither a used worker nor a set-up that is left out may be the reason. */
  #failsOnlyIfSpoilt(options: RunOptions): boolean {
    const workers = this.#runs.session.workersFor(options);
    return !!workers && !workers.hasSetup && !!options.tests?.every(({ id }) => this.#repeatable.has(id));
  }
}
