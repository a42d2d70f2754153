import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { writeFileAtomically } from '../runtime/write-file.ts';
import type { FileChange } from '../text/edits.ts';
import { findRepository, relativeTo, type Repository } from '../workspace/git.ts';
import { healJobs, type Changes } from './heal-jobs.ts';
import { defaultBranchOf, originOf } from './origin.ts';
import { readConfigHints, whyNoReport } from './playwright-config.ts';
import { findTestSteps } from './test-steps.ts';
import { describeUnclearJob, findUnclearJobs } from './unclear-jobs.ts';
import { publisherWorkflow, testWorkflow } from './workflow-text.ts';
import { commandOf, isPublishedBy, namesOf, readWorkflows, stepsOf, type Workflow } from './workflows.ts';

export interface InitOptions {
  cwd: string;
  config?: string;
  /** What follows `uses:`. */
  action?: string;
  /** False when the App publishes. */
  publisher: boolean;
  /** False leaves the test steps as they are, and so without a baseline. */
  record?: boolean;
  /** Write a test workflow although a job seems to run Playwright in a way that cannot be followed. */
  newWorkflow?: boolean;
}

export interface InitPlan extends Changes {
  root: string;
  /** A job seems to run Playwright, and no test step was found. Nothing is changed. */
  isStuck: boolean;
}

const NEW_WORKFLOW_NAME = 'Playwright';

/** The default is under the repository's own owner, so that no stranger's code can answer to the name. */
function chooseAction(
  root: string,
  workflows: Workflow[],
  given: string | undefined,
): { action: string; notes: string[] } {
  if (given !== undefined && !/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(given)) {
    throw new SetupError(`"${given}" does not name an action.`, {
      reason: 'An action is written as owner/repository@ref.',
      remedy: 'Pass something like --action acme/restitch@main.',
    });
  }
  const known = given ?? stepsOf(workflows).find(({ step }) => commandOf(step))?.step.uses;
  if (known) return { action: known, notes: [] };
  const action = `${originOf(root)?.split('/')[0] ?? 'your-org'}/restitch@main`;
  return {
    action,
    notes: [`The workflows use ${action}. If your copy of Restitch is elsewhere, change that, or pass --action.`],
  };
}

function newFile(root: string, name: string, text: string): FileChange {
  for (let count = 1; ; count++) {
    const file = `.github/workflows/${name}${count > 1 ? `-${count}` : ''}.yml`;
    if (!fs.existsSync(path.join(root, file))) return { file, before: '', after: text };
  }
}

function addTestWorkflow(repository: Repository, action: string, configFile?: string): Changes {
  const { root, directory } = repository;
  const config = configFile && relativeTo(directory, path.resolve(configFile));
  const hints = readConfigHints(directory, config);
  if (!hints) {
    throw new SetupError('Found no Playwright tests to heal.', {
      reason: `No workflow runs "playwright test", and there is no Playwright config in ${directory}.`,
      remedy: "Pass the Playwright project's folder as --cwd, or its config as --config.",
    });
  }
  const replayBase = hints.hasWebServer || hints.isPartial;
  const options = { action, config, replayBase, directory: relativeTo(root, directory) || '.' };
  const noReport = whyNoReport([], hints);
  return {
    changes: [newFile(root, 'playwright', testWorkflow(root, NEW_WORKFLOW_NAME, defaultBranchOf(repository), options))],
    notes: noReport ? [`The tests will leave no report, because ${noReport.reason}. ${noReport.remedy}`] : [],
  };
}

function addPublisher(root: string, workflows: Workflow[], tested: Workflow[], action: string): Changes {
  const namesFor = (some: Workflow[]): string[] =>
    tested.length ? [...new Set(some.flatMap((workflow) => namesOf(workflow, workflows)))] : [NEW_WORKFLOW_NAME];
  const publishers = stepsOf(workflows).filter(({ step }) => commandOf(step, action) === 'publish');
  const [present] = publishers;
  if (present) {
    const names = namesFor(
      tested.filter((one) => !publishers.some(({ workflow }) => isPublishedBy(one, workflow, workflows))),
    );
    return {
      changes: [],
      notes: names.map((name) => `Add "${name}" to the workflows that ${present.workflow.file} follows.`),
    };
  }
  return {
    changes: [newFile(root, 'restitch', publisherWorkflow(action, namesFor(tested)))],
    notes: [
      'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.',
      'The publisher starts to run once its workflow is on the default branch.',
    ],
  };
}

const notesOnHosting = (action: string): string[] => [
  ...(action.startsWith('./')
    ? []
    : [
        `If ${action.split(/[/@]/, 2).join('/')} is private, open it to this repository in its Settings > Actions > General > Access. A public repository cannot use a private action.`,
      ]),
  'On GitHub Enterprise Server the Action cannot upload its report. Use `restitch publish` there: see docs/guides/publishing.md in Restitch.',
];

/** What `init` would change. Running it on its own result changes nothing. */
export function planInit({ cwd, config, action: given, publisher, record = true, newWorkflow }: InitOptions): InitPlan {
  const repository = findRepository(cwd);
  const { root } = repository;
  const { workflows, mistakes } = readWorkflows(root);
  const { action, notes } = chooseAction(root, workflows, given);
  const tests = findTestSteps(root, workflows, action);
  // The workflow that cannot be read may be the one that runs the tests.
  if (!tests.length && mistakes[0]) throw mistakes[0];
  const unclear = newWorkflow ? [] : findUnclearJobs(root, workflows, tests).map(describeUnclearJob);
  if (!tests.length && unclear.length) {
    const remedy =
      'Add the steps by hand, as in docs/guides/workflows.md in Restitch, or pass --new-workflow to get a workflow of its own.';
    return { root, changes: [], notes: [...unclear, remedy], isStuck: true };
  }
  const tested = tests.map(({ workflow }) => workflow);
  const parts = [
    { changes: [], notes: mistakes.map(({ message, reason }) => `${message} ${reason} It was left alone.`) },
    tests.length
      ? healJobs(tests, { root, action, record, defaultBranch: defaultBranchOf(repository) })
      : addTestWorkflow(repository, action, config),
    ...(publisher ? [addPublisher(root, workflows, tested, action)] : []),
  ];
  const changes = parts.flatMap((part) => part.changes);
  notes.push(...unclear, ...parts.flatMap((part) => part.notes), ...(changes.length ? notesOnHosting(action) : []));
  return { root, changes, notes, isStuck: false };
}

export function applyInit({ root, changes }: InitPlan): void {
  for (const { file, after } of changes) writeFileAtomically(path.join(root, file), after);
}
