// `import { … } from 'restitch'`: a door like the CLI and the Action, to the same four functions. Each is loaded when it
// is first called. Nothing here prints, handles a signal or exits.
import { parseCheckOptions, parseClassifyOptions, parseHealOptions, parseRecordOptions } from './options.ts';
import { supervise } from './supervise.ts';
import type {
  CheckOptions,
  CheckResult,
  ClassifyOptions,
  ClassifyResult,
  HealOptions,
  HealResult,
  RecordOptions,
  RecordResult,
} from './types.ts';

export { SetupError } from '../config/setup-error.ts';
export type * from './types.ts';

/** Repairs the tests that a harmless UI change broke, and explains every other failure. */
export async function heal(options: HealOptions = {}): Promise<HealResult> {
  const given = parseHealOptions(options);
  const { signal, onProgress } = supervise(given);
  const feature = await import('../heal/heal.ts');
  const { report, directory, patches } = await feature.heal({ ...given, signal, onProgress });
  // What a stopped heal has proven is in its folder.
  if (report.interrupted) signal.throwIfAborted();
  const failuresRemain = feature.failuresRemain(report, given.apply);
  return { failuresRemain, report, patches: { fix: patches.fix, review: patches.review }, directory };
}

/** Runs the suite as it is, and remembers what each locator of a passing test points at. */
export async function record(options: RecordOptions = {}): Promise<RecordResult> {
  const given = parseRecordOptions(options);
  const { signal, onProgress, guard } = supervise(given);
  const feature = await import('../heal/record.ts');
  const onOutput = guard(given.onOutput);
  const { exitCode, directory, file } = await feature.record({ ...given, signal, onProgress, onOutput });
  signal.throwIfAborted();
  return { exitCode, baseline: file && directory };
}

/** Says why each test of a Playwright run failed, from its report alone. */
export async function classify(options: ClassifyOptions = {}): Promise<ClassifyResult> {
  const given = parseClassifyOptions(options);
  const { signal, onProgress } = supervise(given);
  onProgress({ level: 'step', phase: 'read', message: 'Reading the results' });
  const feature = await import('../heal/classify.ts');
  const { results, failuresRemain } = await feature.classify(given);
  signal.throwIfAborted();
  return { failuresRemain, tests: results.tests, runError: results.runError };
}

/** Says whether a patch only repairs locators. It reads the project's code, and runs none. */
export async function check(options: CheckOptions): Promise<CheckResult> {
  const given = parseCheckOptions(options);
  const { signal, onProgress } = supervise(given);
  onProgress({ level: 'step', phase: 'check', message: 'Checking the patch' });
  const feature = await import('../heal/check.ts');
  signal.throwIfAborted();
  return feature.check(given);
}
