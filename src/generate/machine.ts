// Each state does its work and names the next one. The run is saved in between, so it can go on after any of them.
import type { Context } from './context.ts';
import type { StateName } from './run-record.ts';
import { analysePlan } from './states/analyse.ts';
import { canItFail, classify, deliver, runTest } from './states/prove.ts';
import {
  buildPageObjects,
  checkPageObjects,
  repair,
  validatePageObjects,
  validateTest,
  writeTest,
} from './states/write.ts';

type Working = Exclude<StateName, 'done' | 'failed'>;
type State = [label: string, work: (context: Context) => StateName | Promise<StateName>];

const STATES: Record<Working, State> = {
  'analyse-plan': ['Analysing the plan', analysePlan],
  'check-page-objects': ['Checking the existing page objects', checkPageObjects],
  'build-page-objects': ['Building the page objects', buildPageObjects],
  'validate-page-objects': ['Validating the page objects', validatePageObjects],
  'write-test': ['Writing the test', writeTest],
  'validate-test': ['Validating the test', validateTest],
  repair: ['Repairing what the gates found', repair],
  'run-test': ['Running the test', runTest],
  classify: ['Classifying the failures', classify],
  heal: ['Healing broken locators', async (context) => (await import('./states/heal.ts')).healLocators(context)],
  'can-it-fail': ['Checking that the test can fail', canItFail],
  deliver: ['Writing the files to the project', deliver],
};

export async function runMachine(context: Context): Promise<void> {
  const { state, progress } = context;
  context.save();
  while (state.next !== 'done' && state.next !== 'failed') {
    const [current, started] = [state.next, Date.now()];
    const [label, work] = STATES[current];
    progress.step(label);
    state.next = await work(context);
    state.history.push({ state: current, durationMs: Date.now() - started });
    context.save();
  }
}
