import { classifyTest, errorText, hasFailed } from './classify-test.ts';
import { parseError } from './error-facts.ts';
import { parseJsonReport } from './json-report.ts';
import { describeShards } from './merge.ts';
import type { ReportedRun, ReportedTest } from './reported-run.ts';
import { CANNOT_LOAD } from './rules.ts';
import type { ClassifiedTest, RunError, RunResults } from './types.ts';

export { hasFailed };

/** `--max-failures` reports itself as an error, but the failed tests are the whole story. */
const STOPPED_EARLY = /^Testing stopped early after /;
const NO_TESTS = /^No tests found/;
const BAD_DECLARATION =
  /^(?:duplicate test title|Playwright Test did not expect|\w+(?: hook| ".*")? has unknown parameter)/;

export const EMPTY_RUN: RunError = {
  category: 'infrastructure',
  message: 'The run has no tests.',
  nextStep: 'Check testDir and testMatch in the Playwright config, and the filters on the command line.',
};

function findRunError(run: ReportedRun): RunError | null {
  const errors = run.errors.map(parseError).filter(({ headline }) => !STOPPED_EARLY.test(headline));
  const first = errors.find(({ headline }) => !NO_TESTS.test(headline));
  if (!first) return errors.length ? EMPTY_RUN : null;
  const message = errorText(first) || 'Playwright reported an error with no message.';
  if (first.headline.includes('config.webServer')) {
    const nextStep =
      "Run the config's webServer command by hand to see why it does not start, and check that its port is free.";
    return { category: 'infrastructure', message, nextStep };
  }
  // Whatever a file throws while it loads, Playwright then finds no tests in it.
  const thrownWhileLoading = errors.some(({ headline }) => NO_TESTS.test(headline)) || inTestFile(run);
  if (thrownWhileLoading || CANNOT_LOAD.test(first.headline) || BAD_DECLARATION.test(first.headline)) {
    const nextStep = 'Mend the file that does not load. `npx playwright test --list` checks it without running a test.';
    return { category: 'import-error', message, nextStep };
  }
  return {
    category: 'infrastructure',
    message,
    nextStep: 'Mend this error, which is outside any test, and run the tests again.',
  };
}

function inTestFile({ tests, errors }: ReportedRun): boolean {
  return tests.length === 0 && errors.some(({ location }) => /\.(?:spec|test)\.\w+$/.test(location?.file ?? ''));
}

const fileKey = ({ project, file }: ReportedTest | ClassifiedTest): string => `${project}\n${file}`;

/** The first failure in a project that `project` needs, directly or not. */
function failedDependency(
  project: string,
  run: ReportedRun,
  failures: Map<string, ClassifiedTest>,
): ClassifiedTest | undefined {
  const needed = new Set(run.dependencies.get(project));
  for (const name of needed) {
    if (failures.has(name)) return failures.get(name);
    for (const next of run.dependencies.get(name) ?? []) needed.add(next);
  }
  return undefined;
}

function firstBy(tests: ClassifiedTest[], keyOf: (test: ClassifiedTest) => string): Map<string, ClassifiedTest> {
  return new Map(tests.toReversed().map((test) => [keyOf(test), test]));
}

export const blockedBySetup = (
  project: string,
): Pick<ClassifiedTest, 'blockedBy' | 'rule' | 'evidence' | 'nextStep'> => ({
  blockedBy: 'setup',
  rule: 'blocked-by-setup',
  evidence: `It needs a setup project, and "${project}" failed.`,
  nextStep: 'Mend that failure first.',
});

/** Gives each test that never started the failure that stopped it, where there is one. */
function markBlocked(tests: ClassifiedTest[], run: ReportedRun): ClassifiedTest[] {
  const failures = tests.filter(hasFailed);
  const byFile = firstBy(failures, fileKey);
  const byProject = firstBy(failures, ({ project }) => project);
  const started = new Set(run.tests.filter(({ attempts }) => attempts.length).map(({ project }) => project));
  const cutShort = run.errors.length > 0;

  return tests.map((test, index) => {
    if (test.rule !== 'not-reached') return test;
    if (run.tests[index]?.attempts.length && !cutShort && byFile.has(fileKey(test))) {
      const evidence = 'An earlier test of its serial group failed, or a beforeAll hook did.';
      return { ...test, blockedBy: 'serial', rule: 'blocked-in-group', evidence, nextStep: 'Mend that failure first.' };
    }
    if (started.has(test.project)) return test;
    // Older JSON reports do not list dependencies, but nothing else leaves a whole project out of a run that finished.
    const guess = cutShort ? undefined : failures[0];
    const setup = run.dependencies.has(test.project) ? failedDependency(test.project, run, byProject) : guess;
    return setup ? { ...test, ...blockedBySetup(setup.project) } : test;
  });
}

export function classifyRun(run: ReportedRun): RunResults {
  const { playwrightVersion, configFile, rootDir } = run;
  const tests = markBlocked(run.tests.map(classifyTest), run);
  return { runError: findRunError(run), playwrightVersion, configFile, rootDir, ...describeShards([run.shard]), tests };
}

/** Classifies one parsed JSON report. A run with no tests is a run error. `origin` names the report in errors. */
export function classifyReport(report: unknown, origin: string = 'the end of the run'): RunResults {
  const results = classifyRun(parseJsonReport(report, origin));
  return results.tests.length || results.runError ? results : { ...results, runError: EMPTY_RUN };
}

/** Whether the run is red, or left tests unrun that nobody skipped, or is known only in part. */
export function hasFailures({ runError, tests, isPartial = false }: RunResults): boolean {
  return (
    isPartial ||
    runError !== null ||
    tests.some((test) => hasFailed(test) || (test.category === 'not-run' && test.rule !== 'skipped'))
  );
}
