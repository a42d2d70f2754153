import { layoutOf, type Context } from '../context.ts';
import type { Gate } from '../run-record.ts';
import { planGate } from './plan.ts';
import { staticGates } from './static.ts';

/** Lint, types and structure of the run's files and, once there is a spec, its agreement with the plan. */
export async function codeGates(context: Context): Promise<Gate[]> {
  const { sandbox, state, profile } = context;
  const { spec } = layoutOf(context);
  const text = state.draftSpec === undefined ? undefined : sandbox.read(spec);
  const files = Object.entries(sandbox.files).flatMap(([file, change]) => (file === spec ? [] : { file, ...change }));
  if (text === undefined || state.draftSpec === undefined) return staticGates(sandbox, files, profile);
  const gates = await staticGates(sandbox, [...files, { file: spec, text, before: null }], profile);
  return [...gates, planGate(spec, state.draftSpec, text, files)];
}

export const describeFailures = (gates: Gate[]): string =>
  gates
    .filter(({ status }) => status === 'failed')
    .map(({ name, detail }) => `The ${name} gate failed:\n${detail}`)
    .join('\n\n');
