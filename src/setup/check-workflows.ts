import path from 'node:path';
import type { Settings } from '../config/settings.ts';
import { advice, ok, problem, problemFrom, type Finding } from './finding.ts';
import { ADD_REPORTER, leavesReport, readConfigHints } from './playwright-config.ts';
import { commandOf, findTestSteps, healStepAfter, isPublishedBy, readWorkflows, stepsOf } from './workflows.ts';
import type { PlacedStep, TestStep } from './workflows.ts';

const nameOf = ({ workflow, jobId }: PlacedStep): string => `The job "${jobId}" in ${workflow.file}`;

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

function* checkTestStep(root: string, test: TestStep, isRecorded: boolean): Generator<Finding> {
  const name = nameOf(test);
  const heal = healStepAfter(test);
  if (!heal) {
    yield advice('workflows', `${name} runs Playwright and has no heal step.`, 'Run `restitch init`.');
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
  if (!inputs.results && !leavesReport(test.line, hints)) {
    yield advice(
      'workflows',
      `${name} seems to leave no report, so a heal must run the whole suite again.`,
      ADD_REPORTER,
    );
  }
  const replays = !/^false$/i.test(inputs['replay-base'] ?? 'false');
  if (!isRecorded && (!replays || hints?.hasWebServer === false)) {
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
  const isRecorded = tests.some(({ step }) => commandOf(step) === 'record');
  const healing = new Set(tests.filter((test) => healStepAfter(test)).map(({ workflow }) => workflow));
  const unpublished = [...healing].filter(
    (one) => !publishers.some(({ workflow }) => isPublishedBy(one, workflow, workflows)),
  );
  const findings = [
    ...mistakes.map((mistake) => problemFrom('workflows', mistake)),
    ...tests.flatMap((test) => [...checkTestStep(root, test, isRecorded)]),
    ...publishers.flatMap((publisher) => [...checkPublisher(publisher, settings)]),
    ...unpublished.map(({ file }) =>
      advice(
        'workflows',
        `No workflow publishes the reports of ${file}.`,
        'Unless the App is installed, run `restitch init`.',
      ),
    ),
  ];
  if (findings.length) return findings;
  return tests.length
    ? [ok('workflows', 'Every job that runs Playwright is healed and published.')]
    : [advice('workflows', 'No workflow runs Playwright.', 'To heal on GitHub, run `restitch init`.')];
}
