// What `init` does to the jobs that run Playwright already.
import fs from 'node:fs';
import path from 'node:path';
import { argumentsFor } from '../runner/arguments.ts';
import { changesOf, type FileChange, type TextEdit } from '../text/edits.ts';
import { carriedFrom, differences, GIVE_BY_HAND, whyUnsure } from './heal-step.ts';
import { readConfigHints, whyNoReport } from './playwright-config.ts';
import { commandInputs, whyNotRecorded } from './record-step.ts';
import { EXPRESSION } from './shell.ts';
import { healStepAfter, type TestStep } from './test-steps.ts';
import { editStep, healStep, recordFields, type ProjectOptions } from './workflow-text.ts';
import { commandOf, nameOf, runsOnBranch } from './workflows.ts';

export interface Changes {
  /** A new file's `before` is empty. */
  changes: FileChange[];
  /** What is left for a person to do. */
  notes: string[];
}

export interface JobOptions {
  root: string;
  action: string;
  defaultBranch: string;
  record: boolean;
}

const isSameProject = (a: TestStep, b: TestStep): boolean => a.directory === b.directory && a.config === b.config;
const isSameStep = (a: TestStep, b: TestStep): boolean => a.job === b.job && a.index === b.index;

/** Steps that run different tests of one project must not replace each other's baseline. A matrix is kept apart anyway. */
function baselineKey(test: TestStep, all: TestStep[]): string | undefined {
  const keyOf = ({ args }: TestStep): string =>
    argumentsFor('selection', args)
      .filter((word) => word.search(EXPRESSION) < 0)
      .join(' ')
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
  return (all.some((other) => isSameProject(test, other) && keyOf(other) !== keyOf(test)) && keyOf(test)) || undefined;
}

/** A heal step must not run where its test step did not: it would find another step's report, or none. */
function conditionFor(test: TestStep, all: TestStep[]): { condition?: string; newId?: string } {
  const { step, job, index, directory } = test;
  const sharesFolder = all.some((other) => other.job === job && other.directory === directory && other.index !== index);
  if (!step.if && !sharesFolder) return {};
  const id = step.id ?? `playwright-${index + 1}`;
  return { condition: `steps.${id}.outcome != 'skipped'`, newId: step.id ? undefined : id };
}

function* notesOn(test: TestStep, root: string): Generator<string> {
  const unsure = whyUnsure(test);
  if (unsure) yield `${nameOf(test)}: cannot tell all that the tests run with, because ${unsure}. ${GIVE_BY_HAND}`;
  const noReport = whyNoReport(test.args, readConfigHints(path.join(root, test.directory), test.config));
  if (noReport)
    yield `${nameOf(test)} will leave no report, because ${noReport.reason}. A heal must then run the failed tests once more. ${noReport.remedy}`;
}

/** `runs` are the projects that one step tests. */
function planStep(runs: TestStep[], all: TestStep[], source: string, options: JobOptions): [TextEdit[], string[]] {
  const { root, action, defaultBranch } = options;
  const test = runs[0]!;
  const projectOf = (run: TestStep): ProjectOptions => ({ ...run, action, baselineKey: baselineKey(run, all) });
  const { condition, newId } = conditionFor(test, all);
  const heals = runs.map((run) => {
    const hints = readConfigHints(path.join(root, run.directory), run.config);
    const replayBase = !hints || hints.hasWebServer || hints.isPartial;
    return healStep({ ...projectOf(run), carried: carriedFrom(run), condition, replayBase });
  });
  const wanted = options.record && commandOf(test.step, action) !== 'record';
  const obstacle = wanted ? whyNotRecorded(test) : undefined;
  // The folders of one `record` step share its other inputs.
  const recorded = runs.filter((run) => run.config === test.config && baselineKey(run, all) === baselineKey(test, all));
  const directory = recorded.map((run) => run.directory).join('\n');
  const fields = wanted && !obstacle ? recordFields({ ...projectOf(test), directory }, commandInputs(test)) : undefined;
  const edited = editStep(source, test, { id: newId, fields, following: heals });
  if (!edited) return [[], [`${nameOf(test)}: add the heal step by hand, because its steps are not a plain list.`]];

  const unrecorded =
    obstacle ?? (fields && !edited.isReplaced ? 'its step is not written as a plain block' : undefined);
  const notes = [
    ...runs.flatMap((run) => [...notesOn(run, root)]),
    unrecorded && `${nameOf(test)} saves no baseline, because ${unrecorded}. It can only replay the base.`,
    ...(edited.isReplaced ? runs.filter((run) => !recorded.includes(run)) : []).map(
      (run) => `${nameOf(test)} saves no baseline for ${run.directory}. Test it in a step of its own to get one.`,
    ),
    edited.isReplaced &&
      !all.some((other) => isSameProject(test, other) && runsOnBranch(other.workflow, defaultBranch)) &&
      `Only runs on ${defaultBranch} save a baseline. Add a push or schedule trigger for it to ${test.workflow.file}.`,
  ];
  return [edited.edits, notes.filter((note) => typeof note === 'string')];
}

/** Gives each test step a heal step, and makes it record. A step that has a heal step is left as it is. */
export function healJobs(tests: TestStep[], options: JobOptions): Changes {
  const read = (file: string): string => fs.readFileSync(path.join(options.root, file), 'utf8');
  const edits: TextEdit[] = [];
  const notes: string[] = [];
  // When a step runs one project twice, the last run's report is the one that stays.
  const runs = tests.filter(
    (test) => test === tests.findLast((o) => isSameStep(test, o) && o.directory === test.directory),
  );
  const unhealed = runs.filter((test) => !healStepAfter(test, options.action));
  for (const test of runs) {
    const heal = healStepAfter(test, options.action);
    const lacking = heal ? differences(test, heal) : [];
    if (lacking.length) notes.push(`${nameOf(test)} has a heal step already. Give it ${lacking.join(' and ')}.`);
    const ofStep = unhealed.filter((other) => isSameStep(test, other));
    if (test !== ofStep[0]) continue;
    const [stepEdits, stepNotes] = planStep(ofStep, tests, read(test.workflow.file), options);
    edits.push(...stepEdits);
    notes.push(...stepNotes);
  }
  return { changes: changesOf(edits, read), notes: [...new Set(notes)] };
}
