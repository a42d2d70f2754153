// The states that write code: templates first, then an agent if there is a key.
import { plural } from '../../text/markdown.ts';
import { runAgent } from '../agents/agents.ts';
import { contractsOf, fail, givenBaseUrl, layoutOf, recordGates, type Context } from '../context.ts';
import { extractContracts } from '../contracts.ts';
import { formatFiles } from '../format.ts';
import { codeGates, describeFailures } from '../gates/code.ts';
import { basicCredentials, preconditionsOf } from '../preconditions.ts';
import type { StateName } from '../run-record.ts';
import { draftFiles, type Draft } from '../templates/draft.ts';

const MAX_REPAIRS = 3;

/** Always from the project as it was before the run, so that it is the same in every state. */
function draftFor(context: Context): Draft {
  const { plan, profile, state, sandbox } = context;
  const files = new Set(contractsOf(context).map(({ file }) => file));
  return draftFiles({
    plan,
    layout: layoutOf(context),
    preconditions: preconditionsOf(plan, profile),
    walked: state.walked,
    fallbackBaseUrl: state.target?.baseUrl ? undefined : givenBaseUrl(context),
    httpCredentials: basicCredentials(profile),
    ignoreErrors: context.settings.steps.ignoreErrors,
    contracts: [...files].flatMap((file) => extractContracts(file, sandbox.original(file) ?? '')),
    read: (file) => sandbox.original(file),
  });
}

/** Notes a failure, and says whether it was met before. Lines move as code is edited, so they do not count. */
export function isRepeat({ state }: Context, failure: string): boolean {
  const key = failure.replace(/:\d+(:\d+)?|\(\d+,\d+\)|\d+(\.\d+)? ?m?s\b/g, '');
  if (state.handled.includes(key)) return true;
  state.handled.push(key);
  return false;
}

export function checkPageObjects(context: Context): StateName {
  const { state, progress, model } = context;
  const { reused, added, support } = draftFor(context);
  state.reused = reused;
  progress.info(`${plural(reused.length, 'member')} to reuse, ${added.length} to add`);
  if (!Object.keys(support).length) return state.command === 'build-pom' ? 'done' : 'write-test';
  if (state.command !== 'write-test') return 'build-page-objects';
  if (model) return 'write-test';
  const lacking = added.length ? added : Object.keys(support);
  return fail(context, { kind: 'gate', message: `The page objects lack ${lacking.join(', ')}. Run build-pom first.` });
}

export async function buildPageObjects(context: Context): Promise<StateName> {
  const { sandbox, state, model } = context;
  const draft = draftFor(context);
  // In a rebuild, the agent goes on from its own work.
  if (!model || !state.feedback) for (const [file, text] of Object.entries(draft.support)) sandbox.write(file, text);
  await runAgent(context, 'builder', draft.spec);
  await formatFiles(sandbox);
  return 'validate-page-objects';
}

export async function writeTest(context: Context): Promise<StateName> {
  const { sandbox, state, model } = context;
  const { spec } = draftFor(context);
  if (!model || state.draftSpec === undefined) sandbox.write(layoutOf(context).spec, spec);
  state.draftSpec = spec;
  await runAgent(context, 'writer', spec);
  await formatFiles(sandbox);
  return 'validate-test';
}

async function validate(context: Context, next: StateName): Promise<StateName> {
  const { state, model, redactor } = context;
  const gates = redactor.value(await codeGates(context));
  recordGates(context, gates);
  const message = describeFailures(gates);
  if (!message) return next;
  const repairs = state.history.filter((entry) => entry.state === 'repair').length;
  if (!model || model.stopped || repairs >= MAX_REPAIRS) return fail(context, { kind: 'gate', message });
  if (isRepeat(context, message))
    return fail(context, { kind: 'gate', message: `${message}\nA repair did not change that.` });
  state.feedback = message;
  return 'repair';
}

export const validatePageObjects = (context: Context): Promise<StateName> =>
  validate(context, context.state.command === 'build-pom' ? 'deliver' : 'write-test');

export const validateTest = (context: Context): Promise<StateName> => validate(context, 'run-test');

export async function repair(context: Context): Promise<StateName> {
  await runAgent(context, 'repairer', context.state.draftSpec ?? draftFor(context).spec);
  await formatFiles(context.sandbox);
  return context.state.history.at(-1)?.state ?? 'validate-test';
}
