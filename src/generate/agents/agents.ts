// Three agents fit the templates' draft to the project. The gates judge their work, whatever they answer.
import { z } from 'zod';
import { fenceUntrusted, fillPrompt } from '../../model/model.ts';
import { contractsOf, layoutOf, type Context } from '../context.ts';
import { describeContracts } from '../contracts.ts';
import builder from './prompts/builder.md';
import common from './prompts/common.md';
import repairer from './prompts/repairer.md';
import writer from './prompts/writer.md';
import { agentTools } from './tools.ts';

const AGENTS = {
  builder: { task: builder, turns: 30 },
  writer: { task: writer, turns: 20 },
  repairer: { task: repairer, turns: 8 },
};
const CALLS_PER_TURN = 3;
const TOKENS_PER_TURN = 60_000;
const MINUTES = 15;

const section = (title: string, text: string | undefined): string[] => (text ? [`## ${title}\n\n${text}`] : []);

function systemPrompt(context: Context, task: string): string {
  const { stack, knowledge, validation } = context.profile;
  const { testDir, pageObjectDir, spec } = layoutOf(context);
  const checks = validation?.structural_checks?.map(
    (check) =>
      `- ${check.file_glob} must ${check.must_match ? '' : 'not '}match /${check.pattern}/. ${check.error_message ?? ''}`,
  );
  return [
    fillPrompt(`${task}\n${common}`, { testDir, pageObjectDir, spec }),
    ...section('Stack', stack ? JSON.stringify(stack) : undefined),
    ...section('Structural checks', checks?.join('\n')),
    ...Object.entries(knowledge).flatMap(([name, text]) => section(`Project knowledge: ${name}`, text)),
  ].join('\n\n');
}

function userPrompt(context: Context, draftSpec: string): string {
  const { sandbox, state } = context;
  const { spec } = layoutOf(context);
  const files = Object.entries(sandbox.files).filter(([file]) => file !== spec);
  const isWritten = state.draftSpec !== undefined;
  return [
    ...section('What went wrong', state.feedback && fenceUntrusted(state.feedback, 'gates')),
    ...section('Page objects', fenceUntrusted(describeContracts(contractsOf(context)), 'contracts')),
    ...files.flatMap(([file, { before, text }]) =>
      section(`${file} (${before === null ? 'new' : 'extended'})`, fenceUntrusted(text, file)),
    ),
    ...section(
      isWritten ? spec : 'The spec that will use them',
      fenceUntrusted((isWritten && sandbox.read(spec)) || draftSpec, spec),
    ),
  ].join('\n\n');
}

/** Does nothing without a key. An agent that gives no answer leaves the files as far as it got. */
export async function runAgent(context: Context, agent: keyof typeof AGENTS, draftSpec: string): Promise<void> {
  const { model, state, progress } = context;
  const { task, turns } = AGENTS[agent];
  if (model) {
    const result = await model.run({
      system: systemPrompt(context, task),
      prompt: userPrompt(context, draftSpec),
      tools: agentTools(context),
      answer: z.object({ summary: z.string().describe('What you changed, in a sentence or two.') }),
      limits: { turns, toolCalls: turns * CALLS_PER_TURN, tokens: turns * TOKENS_PER_TURN, minutes: MINUTES },
    });
    const outcome = result.status === 'answered' ? result.answer.summary : result.reason;
    state.attempts.push({ agent, outcome, transcript: result.transcript });
    if (result.status !== 'answered') state.notes.push(`The ${agent} did not finish: ${outcome}`);
    progress.info(`The ${agent} took ${result.usage.turns} of ${turns} turns.`);
  }
  state.feedback = undefined;
}
