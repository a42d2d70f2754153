import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { changesOf, type FileChange } from '../report/edits.ts';
import { writeFileAtomically } from '../report/run-directory.ts';
import { findRepository, git, relativeTo, type Repository } from '../workspace/git.ts';
import { originOf } from './origin.ts';
import { ADD_REPORTER, leavesReport, readConfigHints } from './playwright-config.ts';
import { healStep, insertStep, publisherWorkflow, testWorkflow } from './workflow-text.ts';
import {
  commandOf,
  findTestSteps,
  healStepAfter,
  isPublishedBy,
  namesOf,
  readWorkflows,
  stepsOf,
} from './workflows.ts';
import type { TestStep, Workflow } from './workflows.ts';

export interface InitOptions {
  cwd: string;
  config?: string;
  /** What follows `uses:`. */
  action?: string;
  /** False when the App publishes. */
  publisher: boolean;
}

interface Changes {
  /** A new file's `before` is empty. */
  changes: FileChange[];
  /** What is left for a person to do. */
  notes: string[];
}

export interface InitPlan extends Changes {
  root: string;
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

function addHealSteps(root: string, tests: TestStep[], action: string): Changes {
  const read = (file: string): string => fs.readFileSync(path.join(root, file), 'utf8');
  const notes = new Set<string>();
  const isLast = (test: TestStep): boolean =>
    test === tests.findLast(({ job, directory }) => job === test.job && directory === test.directory);
  const edits = tests.filter(isLast).flatMap((test) => {
    const { workflow, jobId, directory, config, step } = test;
    if (healStepAfter(test, action)) return [];
    const hints = readConfigHints(path.join(root, directory), config);
    if (!leavesReport(test.line, hints))
      notes.add(`The tests in ${workflow.file} leave no report that Restitch reads. ${ADD_REPORTER}`);
    const replayBase = hints?.hasWebServer && commandOf(step, action) !== 'record';
    const edit = insertStep(read(workflow.file), test, healStep({ action, directory, config, replayBase }));
    if (!edit)
      notes.add(`Add the heal step to the job "${jobId}" of ${workflow.file} by hand: its steps are not a plain list.`);
    return edit ?? [];
  });
  return { changes: changesOf(edits, read), notes: [...notes] };
}

function addTestWorkflow({ root, directory, branch }: Repository, action: string, configFile?: string): Changes {
  const config = configFile && relativeTo(directory, path.resolve(configFile));
  const hints = readConfigHints(directory, config);
  if (!hints) {
    throw new SetupError('Found no Playwright tests to heal.', {
      reason: `No workflow runs "playwright test", and there is no Playwright config in ${directory}.`,
      remedy: "Pass the Playwright project's folder as --cwd, or its config as --config.",
    });
  }
  const remoteHead = git(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'])?.trim();
  const defaultBranch = remoteHead?.replace(/^origin\//, '') ?? (branch === 'master' ? branch : 'main');
  const options = { action, config, directory: relativeTo(root, directory) || '.' };
  return {
    changes: [newFile(root, 'playwright', testWorkflow(root, NEW_WORKFLOW_NAME, defaultBranch, options))],
    notes: hints.writesReport ? [] : [`The tests leave no report that Restitch reads. ${ADD_REPORTER}`],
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

/** What `init` would change. Running it on its own result changes nothing. */
export function planInit({ cwd, config, action: given, publisher }: InitOptions): InitPlan {
  const repository = findRepository(cwd);
  const { root } = repository;
  const { workflows, mistakes } = readWorkflows(root);
  const { action, notes } = chooseAction(root, workflows, given);
  const tests = findTestSteps(root, workflows, action);
  // The workflow that cannot be read may be the one that runs the tests.
  if (!tests.length && mistakes[0]) throw mistakes[0];
  const parts = [
    { changes: [], notes: mistakes.map(({ message, reason }) => `${message} ${reason} It was left alone.`) },
    tests.length ? addHealSteps(root, tests, action) : addTestWorkflow(repository, action, config),
    ...(publisher
      ? [
          addPublisher(
            root,
            workflows,
            tests.map(({ workflow }) => workflow),
            action,
          ),
        ]
      : []),
  ];
  return {
    root,
    changes: parts.flatMap(({ changes }) => changes),
    notes: [...notes, ...parts.flatMap((part) => part.notes)],
  };
}

export function applyInit({ root, changes }: InitPlan): void {
  for (const { file, after } of changes) writeFileAtomically(path.join(root, file), after);
}
