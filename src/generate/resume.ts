import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '../config/errors.ts';
import { listRunDirectories, type RunDirectory } from '../report/run-directory.ts';
import { isUnedited } from './ownership.ts';
import { readRunState, STATE_FILE, type RunState } from './run-record.ts';

export function findRun(parent: string, id: string): { run: RunDirectory; state: RunState } {
  const runs = listRunDirectories(path.resolve(parent)).filter((run) => fs.existsSync(path.join(run.path, STATE_FILE)));
  const run = runs.find((each) => each.id === id);
  if (run) return { run, state: readRunState(run.path) };
  throw new SetupError(`There is no run "${id}" in ${parent}.`, {
    reason: runs[0] ? `The latest one is ${runs[0].id}.` : 'That folder holds no run of generate.',
    remedy: 'Give the id that the run printed, with the same --cwd and --artifacts-dir.',
  });
}

/** Sends a run back to running its test: on the project's files if they were delivered, else on its own drafts. */
export function reopenForHeal(state: RunState, project: string): void {
  const spec = state.layout && path.join(project, state.layout.spec);
  const isDelivered = state.next === 'done' || state.command === 'heal';
  if (!spec || state.draftSpec === undefined || (isDelivered && !fs.existsSync(spec))) {
    throw new SetupError(`Cannot heal run ${state.id}.`, {
      reason: 'It has no test: none was written, or the file is gone.',
      remedy: 'Go on with `restitch generate run --resume`, or start a new run.',
    });
  }
  if (isDelivered) {
    const text = fs.readFileSync(spec, 'utf8');
    Object.assign(state, { command: 'heal', files: {}, draftSpec: text, isSpecEdited: !isUnedited(text) });
  }
  if (state.next === 'done' || state.next === 'failed') state.history.push({ state: state.next, durationMs: 0 });
  // Drafts that were never delivered may not have passed the other gates yet.
  const next = isDelivered ? 'run-test' : 'validate-test';
  Object.assign(state, { next, gates: [], problems: [], notes: [], handled: [] });
}
