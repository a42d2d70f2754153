// Recall without a baseline: run the failed tests as they were at an earlier commit, and record them there.
import path from 'node:path';
import { describeError, SetupError } from '../../config/errors.ts';
import { plural } from '../../report/markdown.ts';
import { findPlaywright } from '../../runner/installation.ts';
import { withPredecessors } from '../../runner/selection.ts';
import { PlaywrightSession } from '../../runner/session.ts';
import { copyCommit, linkPackages } from '../../workspace/copy.ts';
import { git, relativeTo } from '../../workspace/git.ts';
import { runProcess } from '../../workspace/process.ts';
import { runTests, type HealContext, type Subject } from '../context.ts';
import type { Baseline } from './baseline.ts';
import { Recorder } from './recorder.ts';

const LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];

/** Not an error of the heal: it goes on without. */
class CannotReplay extends Error {}

export function resolveCommit(root: string, ref: string): string | undefined {
  return git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`])?.trim();
}

async function prepare(
  { repository, settings, budget, progress }: HealContext,
  commit: string,
  copy: string,
): Promise<void> {
  const changed = git(repository.root, [
    'diff',
    '--name-only',
    commit,
    '--',
    ...LOCKFILES.map((name) => `:(glob)**/${name}`),
  ])?.trim();
  if (!settings.baseSetup && changed) {
    throw new CannotReplay(
      `${changed.split('\n')[0]} differs there. Set baseSetup in .github/restitch.yml to install that commit's packages.`,
    );
  }
  // An install in baseSetup must never write through a link into the real node_modules.
  if (settings.baseSetup) {
    progress.info(`Running baseSetup: ${settings.baseSetup}`);
    const { code, output } = await runProcess(settings.baseSetup, [], {
      cwd: copy,
      shell: true,
      signal: budget.signal,
    });
    if (code !== 0) throw new CannotReplay(`baseSetup failed: ${output.trim().slice(-400)}`);
  }
  linkPackages(repository.root, copy);
}

async function recordIn(
  context: HealContext,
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
    ({ id, file }) => ids.has(id) || (renamedIn.has(relativeTo(copy, file)) && !context.subjects.has(id)),
  );
  if (!wanted.length) throw new CannotReplay(listing.errors[0] ?? 'none of the failed tests exists there.');

  const recorder = new Recorder(context.redactor);
  const tests = withPredecessors(wanted, listing.tests);
  const result = await runTests(
    context,
    { purpose: 'base', causeIds: [] },
    { tests, observer: recorder.observer },
    session,
  );
  if (!result) throw new CannotReplay('the budget ran out.');
  const baseline = recorder.baselineOf(result.tests, (file) => relativeTo(copy, file), commit);
  if (!baseline.tests.length) throw new CannotReplay(`${plural(tests.length, 'test')} ran there, and none passed.`);
  return baseline;
}

/** Call it before today's web server is started: both want the same port. */
export async function replayBase(
  context: HealContext,
  ref: string,
  subjects: Subject[],
): Promise<Baseline | { problem: string }> {
  const { repository, session, settings, budget } = context;
  const commit = resolveCommit(repository.root, ref);
  const copy = commit && copyCommit(repository.root, commit);
  if (!copy) return { problem: 'this checkout does not have that commit. In a shallow clone, fetch it first.' };
  const there = (file: string): string => path.join(copy.path, path.relative(repository.root, file));
  let base: PlaywrightSession | undefined;
  try {
    await prepare(context, commit, copy.path);
    const { directory, configFile } = session.project;
    const project = findPlaywright(there(directory), configFile && there(configFile));
    base = new PlaywrightSession(project, { privateSelectors: settings.redact.selectors, signal: budget.signal });
    return await recordIn(context, base, subjects, copy.path, commit);
  } catch (error) {
    if (error instanceof CannotReplay) return { problem: error.message };
    if (!(error instanceof SetupError)) throw error;
    const isBusy = /already used/.test(error.reason);
    return {
      problem: isBusy
        ? "the app is running already, and that is today's version. Stop it, or use a baseline."
        : describeError(error).replaceAll('\n', ' '),
    };
  } finally {
    await base?.close();
    copy.remove();
  }
}
