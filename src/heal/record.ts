import { bundledFile } from '../config/bundled-file.ts';
import { describeError } from '../config/errors.ts';
import { loadSettings } from '../config/settings.ts';
import { createOutputDirectory } from '../report/run-directory.ts';
import { findPlaywright } from '../runner/installation.ts';
import { launchPlaywright, type Launch } from '../runner/launch.ts';
import { SourceProject } from '../source/project.ts';
import { diskTree } from '../source/tree.ts';
import { oneLine, plural } from '../text/markdown.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';
import { findRepository, relativeTo } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';
import { PhasedProgress, type Listeners } from './progress.ts';
import { AppCode } from './recall/app-code.ts';
import { writeBaseline } from './recall/baseline.ts';
import { Recorder } from './recall/recorder.ts';

const COUNT_AFTER_MS = 200;

export interface RecordOptions extends Listeners {
  cwd: string;
  config?: string;
  out?: string;
  /** For `playwright test`. */
  args: string[];
  start?: Launch['start'];
  /** Takes Playwright's output, which otherwise goes to our own terminal. */
  onOutput?: (text: string) => void;
  /** Ends the run. No baseline is saved, and `record` rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface RecordResult {
  /** Playwright's own. */
  exitCode: number;
  directory: string;
  /** Absent when no test passed. */
  file?: string;
}

/** Runs the suite as the user would, with their reporters, and saves what each locator of a passing test pointed at. */
export async function record(options: RecordOptions): Promise<RecordResult> {
  const { cwd, config, out, args, start, onOutput, signal } = options;
  signal?.throwIfAborted();
  const progress = new PhasedProgress(options, 'record');
  const { root, directory, commit } = findRepository(cwd);
  const settings = loadSettings(root);
  const project = findPlaywright(directory, config);
  const output = createOutputDirectory(directory, out).path;
  const redactor = projectRedactor({ root, directory }, settings);
  const appCode = new AppCode(root, new SourceProject(diskTree(root)));
  const recorder = new Recorder(redactor, appCode);
  // While Playwright starts there is nothing else to do, and a test may write to the app's files.
  const counting = setTimeout(() => appCode.census, COUNT_AFTER_MS);
  const scratch = createTempDirectory();
  try {
    const { code, listing, refusal } = await launchPlaywright(project, {
      args,
      start,
      scratch: scratch.path,
      isUsersRun: true,
      inherit: !onOutput,
      onOutput,
      signal,
      observer: recorder.observer,
      privateSelectors: settings.redact.selectors,
      redactor,
      // Playwright adds this reporter to the user's own.
      env: { PW_TEST_REPORTER: bundledFile('reporter.cjs') },
    });
    signal?.throwIfAborted();
    const result = { exitCode: code ?? 1, directory: output };
    // The tests have run, and their exit code stands whatever becomes of the baseline.
    try {
      if (refusal) throw refusal;
      const baseline = recorder.baselineOf(listing?.tests ?? [], (file) => relativeTo(root, file), commit);
      if (!baseline.tests.length) {
        progress.warn('No baseline was saved. No test passed.');
        return result;
      }
      const file = writeBaseline(output, baseline);
      progress.step(
        `Recorded ${plural(baseline.fingerprints.length, 'element')} of ${plural(baseline.tests.length, 'passing test')} in ${output}`,
      );
      return { ...result, file };
    } catch (error) {
      progress.warn(`No baseline was saved. ${oneLine(describeError(error))}`);
      return result;
    }
  } finally {
    clearTimeout(counting);
    scratch.remove();
  }
}
