import path from 'node:path';
import type { Settings } from '../config/settings.ts';
import { advice, ok, problem, problemFrom, type Finding } from './finding.ts';
import { differences, GIVE_BY_HAND, whyUnsure } from './heal-step.ts';
import { defaultBranchOf } from './origin.ts';
import { readConfigHints, whyNoReport } from './playwright-config.ts';
import { findTestSteps, foldersIn, healStepAfter, type TestStep } from './test-steps.ts';
import { describeUnclearJob, findUnclearJobs } from './unclear-jobs.ts';
import {
  commandOf,
  isPublishedBy,
  nameOf,
  readWorkflows,
  runsOnBranch,
  stepsOf,
  type PlacedStep,
} from './workflows.ts';

/** Undefined when the workflow leaves it to the repository's settings. */
function accessOf({ job, workflow }: PlacedStep, scope: string): string | undefined {
  const permissions = job.permissions ?? workflow.permissions;
  if (!permissions) return undefined;
  return typeof permissions === 'string' ? permissions.replace(/-all$/, '') : (permissions[scope] ?? 'none');
}

/** A shallow checkout has to fetch the base, which in a private repository takes credentials. */
const cannotFetchBase = ({ job }: PlacedStep): boolean =>
  job.steps.some(
    ({ uses, with: inputs }) =>
      uses?.startsWith('actions/checkout') &&
      inputs?.['persist-credentials'] === 'false' &&
      inputs['fetch-depth'] !== '0',
  );

function* checkTestStep(root: string, test: TestStep, tests: TestStep[]): Generator<Finding> {
  const name = nameOf(test);
  const heal = healStepAfter(test);
  if (!heal) {
    const where = test.directory === '.' ? '' : ` in ${test.directory}`;
    yield advice('workflows', `${name} runs Playwright${where} and has no heal step.`, 'Run `restitch init`.');
    return;
  }
  const inputs = heal.with ?? {};
  const hints = readConfigHints(path.join(root, test.directory), test.config);
  if (!/\b(cancelled|always|failure)\(\)/i.test(heal.if ?? '') && !test.step['continue-on-error']) {
    yield problem(
      'workflows',
      `${name} skips its heal step when the tests fail.`,
      'Give the step `if: ${{ !cancelled() }}`.',
    );
  }
  // Of several runs that share a heal step, it finds the last one's report.
  const isLast = test === tests.findLast((other) => healStepAfter(other) === heal);
  const lacking = isLast ? differences(test, heal) : [];
  if (lacking.length) {
    yield advice(
      'workflows',
      `${name} does not heal the tests as it runs them.`,
      `Give the heal step ${lacking.join(' and ')}.`,
    );
  }
  const unsure = whyUnsure(test);
  if (unsure) {
    yield advice(
      'workflows',
      `${name}: cannot tell whether the heal step runs the tests the same way, because ${unsure}.`,
      GIVE_BY_HAND,
    );
  }
  const noReport = inputs.results ? undefined : whyNoReport(test.args, hints);
  if (noReport) {
    const message = `${name} seems to leave no report, because ${noReport.reason}. A heal must run the failed tests once more.`;
    yield advice('workflows', message, noReport.remedy);
  }
  const replays = !/^false$/i.test(inputs['replay-base'] ?? 'false');
  const recorders = tests.filter(
    ({ step }) => commandOf(step) === 'record' && foldersIn(step.with?.['working-directory']).includes(test.directory),
  );
  const defaultBranch = defaultBranchOf({ root });
  if (
    recorders.length &&
    !recorders.some(({ workflow }) => [defaultBranch, 'master'].some((branch) => runsOnBranch(workflow, branch)))
  ) {
    const remedy = `Add a push or schedule trigger for ${defaultBranch}.`;
    yield advice('workflows', `${name} has no baseline, because only runs on the default branch save one.`, remedy);
  }
  if (!recorders.length && (!replays || (hints && !hints.hasWebServer && !hints.isPartial))) {
    const remedy = 'Run the tests with `command: record`, or use `replay-base: true` with a webServer in the config.';
    yield advice('workflows', `${name} cannot recall what a locator pointed at, so fewer fixes can be proven.`, remedy);
  }
  if (replays && cannotFetchBase(test)) {
    const remedy = 'Give actions/checkout `fetch-depth: 0`.';
    yield advice('workflows', `${name} cannot fetch the base to replay if the repository is private.`, remedy);
  }
  if (['contents', 'pull-requests'].some((scope) => accessOf(test, scope) === 'write')) {
    yield advice('workflows', `${name} runs the tests with a write token.`, 'Healing needs only `contents: read`.');
  }
}

function* checkPublisher(publisher: PlacedStep, { publish }: Settings): Generator<Finding> {
  const name = nameOf(publisher);
  const needs = { actions: 'read', contents: publish.mode === 'comment' ? 'read' : 'write', 'pull-requests': 'write' };
  const lacking = Object.entries(needs).filter(
    ([scope, level]) => ![level, 'write'].includes(accessOf(publisher, scope) ?? ''),
  );
  if (lacking.length && !publisher.step.with?.['github-token']) {
    const finding = accessOf(publisher, 'contents') === undefined ? advice : problem;
    const list = lacking.map(([scope, level]) => `${scope}: ${level}`).join(', ');
    yield finding('workflows', `${name} publishes without asking for ${list}.`, 'Add that to its `permissions`.');
  }
  if (publisher.job.steps.some(({ uses }) => uses?.startsWith('actions/checkout'))) {
    const remedy = 'Publish from a job of its own, with no checkout.';
    yield advice('workflows', `${name} holds a write token and checks out the repository.`, remedy);
  }
}

export function checkWorkflows(root: string, settings: Settings): Finding[] {
  const { workflows, mistakes } = readWorkflows(root);
  const tests = findTestSteps(root, workflows);
  const publishers = stepsOf(workflows).filter(({ step }) => commandOf(step) === 'publish');
  const healing = new Set(tests.filter((test) => healStepAfter(test)).map(({ workflow }) => workflow));
  const unpublished = [...healing].filter(
    (one) => !publishers.some(({ workflow }) => isPublishedBy(one, workflow, workflows)),
  );
  const findings = [
    ...mistakes.map((mistake) => problemFrom('workflows', mistake)),
    ...tests.flatMap((test) => [...checkTestStep(root, test, tests)]),
    ...findUnclearJobs(root, workflows, tests).map((job) =>
      advice(
        'workflows',
        describeUnclearJob(job),
        'If it runs tests, add the heal step by hand, as in docs/guides/workflows.md in Restitch.',
      ),
    ),
    ...publishers.flatMap((publisher) => [...checkPublisher(publisher, settings)]),
    ...unpublished.map(({ file }) =>
      advice(
        'workflows',
        `No workflow publishes the reports of ${file}.`,
        'Unless the App is installed, run `restitch init`.',
      ),
    ),
  ];
  if (findings.length) return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
  return tests.length
    ? [ok('workflows', 'Every job that runs Playwright is healed and published.')]
    : [advice('workflows', 'No workflow runs Playwright.', 'To heal on GitHub, run `restitch init`.')];
}
