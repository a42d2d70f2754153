// Recall without a baseline: run the failed tests as they were at an earlier commit, and record them there.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describeError, SetupError } from '../../config/errors.ts';
import type { Redactor } from '../../redaction/redact.ts';
import { installsFor, lendPlaywright } from '../../runner/earlier-packages.ts';
import { findPlaywright } from '../../runner/installation.ts';
import { withPredecessors } from '../../runner/selection.ts';
import { PlaywrightSession } from '../../runner/session.ts';
import { SourceProject } from '../../source/project.ts';
import { diskTree } from '../../source/tree.ts';
import { oneLine, plural } from '../../text/markdown.ts';
import { copyCommit, linkPackages } from '../../workspace/copy.ts';
import { copyEnvFiles } from '../../workspace/env-files.ts';
import { relativeTo } from '../../workspace/git.ts';
import { runProcess } from '../../workspace/process.ts';
import type { Runs } from '../runs.ts';
import type { Subject, Suite } from '../suite.ts';
import { AppCode } from './app-code.ts';
import { resolveCommit } from './app-diff.ts';
import type { BasePictures } from './base-pictures.ts';
import type { Baseline } from './baseline.ts';
import { Recorder } from './recorder.ts';

/** Not an error of the heal: it goes on without. */
class CannotReplay extends Error {}

export interface Replaying {
  suite: Suite;
  runs: Runs;
  redactor: Redactor;
  pictures: BasePictures;
}

/** Nobody is there to answer, and neither git hooks nor another browser belong to a copy. */
const UNATTENDED = { COREPACK_ENABLE_DOWNLOAD_PROMPT: '0', HUSKY: '0', PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD: '1' };
const SET_BASE_SETUP = "Set baseSetup in .github/restitch.yml to the command that prepares that commit's app.";

async function prepare(replaying: Replaying, commit: string, copy: string): Promise<void> {
  const {
    suite: { repository, settings },
    runs: { budget, progress },
    redactor,
  } = replaying;
  /** Gives what went wrong. */
  async function run(command: string, folder: string, env?: NodeJS.ProcessEnv): Promise<string | undefined> {
    const options = { cwd: path.join(copy, folder), env, shell: true, signal: budget.signal };
    const { code, output } = await runProcess(command, [], options);
    return code === 0 ? undefined : oneLine(redactor.text(stripVTControlCharacters(output))).slice(-400);
  }

  copyEnvFiles(repository, copy);
  // An install must never write through a link into the real node_modules, so the links come after it.
  if (settings.baseSetup) {
    progress.info(`Running baseSetup: ${settings.baseSetup}`);
    const trouble = await run(settings.baseSetup, '.');
    if (trouble !== undefined) throw new CannotReplay(`baseSetup failed: ${trouble}`);
  } else {
    for (const { folder, command } of installsFor(repository, commit, copy)) {
      const where = folder === '.' ? '' : ` in ${folder}`;
      if (!command) throw new CannotReplay(`it has no lockfile${where}. ${SET_BASE_SETUP}`);
      progress.info(`Installing that commit's packages${where}: ${command}`);
      // Under NODE_ENV=production an install leaves out Playwright.
      const trouble = await run(command, folder, { ...UNATTENDED, NODE_ENV: undefined });
      if (trouble !== undefined) throw new CannotReplay(`\`${command}\` failed${where}: ${trouble} ${SET_BASE_SETUP}`);
    }
    lendPlaywright(repository, copy);
  }
  linkPackages(repository.root, copy);
}

async function recordIn(
  replaying: Replaying,
  session: PlaywrightSession,
  subjects: Subject[],
  copy: string,
  commit: string,
): Promise<Baseline> {
  const [listing, servers] = await Promise.all([
    session.list(subjects.map(({ file }) => file)),
    // A server that is up already runs today's app.
    session.startServers({ reuse: false }),
  ]);
  if (!servers?.servers.length)
    throw new CannotReplay("the config has no webServer, so Restitch cannot start that commit's app.");
  const ids = new Set(subjects.map(({ listed }) => listed.id));
  const known = new Set(listing.tests.map(({ id }) => id));
  // A test that was renamed since is still in its file there.
  const renamedIn = new Set(subjects.filter(({ listed }) => !known.has(listed.id)).map(({ file }) => file));
  const wanted = listing.tests.filter(
    ({ id, file }) => ids.has(id) || (renamedIn.has(relativeTo(copy, file)) && !replaying.suite.subjects.has(id)),
  );
  if (!wanted.length) throw new CannotReplay(listing.errors[0] ?? 'none of the failed tests exists there.');

  const recorder = new Recorder(replaying.redactor, new AppCode(copy, new SourceProject(diskTree(copy))));
  const tests = withPredecessors(wanted, listing.tests);
  const result = await replaying.runs.run(
    { purpose: 'base', causeIds: [] },
    { tests, observer: replaying.pictures.around(recorder.observer, subjects) },
    session,
  );
  if (!result) throw new CannotReplay('the budget ran out.');
  const baseline = recorder.baselineOf(result.tests, (file) => relativeTo(copy, file), commit);
  if (!baseline.tests.length) {
    const [error] = [...result.errors, ...result.tests.flatMap(({ attempts }) => attempts.at(-1)?.error ?? [])];
    const first = error ? ` The first error: ${replaying.redactor.text(error).split('\n')[0]}` : '';
    throw new CannotReplay(`${plural(tests.length, 'test')} ran there, and none passed.${first}`);
  }
  return baseline;
}

/** Call it before today's web server is started: both want the same port. */
export async function replayBase(
  replaying: Replaying,
  ref: string,
  subjects: Subject[],
): Promise<Baseline | { problem: string }> {
  const {
    suite: { repository, settings },
    runs: { session, budget },
  } = replaying;
  const commit = resolveCommit(repository.root, ref);
  const copy = commit && copyCommit(repository.root, commit);
  if (!copy) return { problem: 'this checkout does not have that commit. In a shallow clone, fetch it first.' };
  const there = (file: string): string => path.join(copy.path, path.relative(repository.root, file));
  let base: PlaywrightSession | undefined;
  try {
    await prepare(replaying, commit, copy.path);
    const { directory, configFile } = session.project;
    const project = findPlaywright(there(directory), configFile && there(configFile));
    base = new PlaywrightSession(project, {
      args: session.args,
      privateSelectors: settings.redact.selectors,
      redactor: replaying.redactor,
      signal: budget.signal,
    });
    return await recordIn(replaying, base, subjects, copy.path, commit);
  } catch (error) {
    if (error instanceof CannotReplay) return { problem: replaying.redactor.text(error.message) };
    if (!(error instanceof SetupError)) throw error;
    const isBusy = /already used/.test(error.reason);
    return {
      problem: isBusy
        ? "the app is running already, and that is today's version. Stop it, or use a baseline."
        : `${replaying.redactor.text(describeError(error)).replaceAll('\n', ' ')}${settings.baseSetup ? '' : ` ${SET_BASE_SETUP}`}`,
    };
  } finally {
    await base?.close();
    copy.remove();
  }
}
