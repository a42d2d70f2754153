// The sentences that the grammar cannot read. Claude chooses operations; running them is still our job.
import { z } from 'zod';
import { fenceUntrusted, type Model } from '../model/model.ts';
import type { TranscriptEntry } from '../report/transcript.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import { addressOf } from './act.ts';
import { actingTool, lookingTools } from './claude-tools.ts';
import type { StepRole } from './grammar/read.ts';
import { splitSentences } from './grammar/sentences.ts';
import { checkSchema, isAbsence, isCheck, targetOf, type Action, type Check } from './operation.ts';
import type { Operation, Target } from './operation.ts';
import { failed, type Outcome, type Problem } from './outcome.ts';
import system from './prompts/step.md';
import { placeholdersIn } from './secrets.ts';
import type { Session } from './session.ts';

const TOOL_CALLS = 12;
const MAX_CHECKS = 10;

const answerSchema = z.object({
  verdict: z.enum(['passes', 'fails', 'cannot-tell']),
  observed: z.string().max(1000).describe('What the page shows, in a sentence or two.'),
  checks: z.array(checkSchema).max(MAX_CHECKS).default([]),
  restsOnJudgement: z.boolean().default(false),
});

export interface Question {
  sentence: string;
  role: StepRole;
  /** The whole step, and what has been done of this sentence already. */
  step: string;
  done: Operation[];
}

export interface Helpers {
  model: Model;
  session: Session;
  /** Runs an operation and records it. */
  run(operation: Operation): Promise<Outcome>;
  allowedOrigins: string[];
}

export interface ModelVerdict {
  problem?: Problem;
  /** No check of ours stands behind it. */
  judgement: boolean;
  transcript: TranscriptEntry[];
}

const mentions = (text: string, part: string): boolean => text.toLowerCase().includes(part.toLowerCase());

/** Claude copies names from the page, so they are exact. A name of something absent is so only if the step gave it. */
function withExactNames<T extends Operation>(operation: T, sentence: string): T {
  const exact = (target: Target, quoted: boolean): Target => ({
    ...target,
    quoted: target.name ? quoted : undefined,
    within: target.within && exact(target.within, true),
  });
  const target = targetOf(operation);
  if (!target) return operation;
  const isGiven = splitSentences(sentence).values.some((value) => value.toLowerCase() === target.name?.toLowerCase());
  return { ...operation, target: exact(target, !isAbsence(operation) || isGiven) };
}

/** A variable that the step does not name could be any secret in the environment, asked for by the page. */
function foreignVariable(operation: Operation, { step }: Question, session: Session): string | undefined {
  const allowed = placeholdersIn(session.options.secrets.redactor.text(step));
  return placeholdersIn(JSON.stringify(operation).replaceAll('\\\\', '')).find((name) => !allowed.includes(name));
}

/** It cannot fail for the reason that it is meant to. */
function isCircular(check: Check): boolean {
  if (check.check === 'visible') return !check.target.name && !check.target.kind && !check.not;
  if (check.check === 'count') return check.match === 'at-least' && check.count === 0;
  if ('value' in check && check.match !== 'equals' && /^[\s/]*$/.test(check.value)) return true;
  if (check.check !== 'text' && check.check !== 'value') return false;
  const { name, locator } = check.target;
  const texts = (locator ?? []).filter(({ method, options }) => method === 'getByText' || options);
  return check.value !== '' && mentions(`${name ?? ''} ${JSON.stringify(texts)}`, check.value);
}

/** Each value in the sentence must be in some operation. So must each number, unless it may count actions. */
function coversValues(sentence: string, operations: Operation[]): boolean {
  const { sentences, values } = splitSentences(sentence);
  const numbers = sentences.flatMap(({ masked }) => masked.replace(/⟦\d+⟧/g, '').match(/\b\d+\b/g) ?? []);
  const used = JSON.stringify(operations);
  return (
    values.every((value) => mentions(used, JSON.stringify(value).slice(1, -1))) &&
    (!operations.every(isCheck) || numbers.every((number) => new RegExp(`\\b${number}\\b`).test(used)))
  );
}

function promptFor({ sentence, role, step, done }: Question): string {
  return [
    `The ${role}: ${sentence}`,
    ...(step === sentence ? [] : [`It is part of this step. Leave the other sentences alone: ${step}`]),
    ...(done.length ? [`Already done for this sentence: ${JSON.stringify(done)}`] : []),
  ].join('\n\n');
}

export async function askClaude(question: Question, helpers: Helpers): Promise<ModelVerdict> {
  const { sentence, role } = question;
  const { model, session, allowedOrigins } = helpers;
  const here = session.page.url();
  if (role === 'action' && !isAllowedOrigin(here, allowedOrigins)) {
    const observed = `This step needs Claude, which may not act at this origin. ${howToAllow(here)}`;
    return { problem: { status: 'unjudged', trouble: 'setup', observed }, judgement: false, transcript: [] };
  }
  const acted: Action[] = [];
  const carryOut = async (action: Action): Promise<void> => {
    const variable = foreignVariable(action, question, session);
    if (variable) throw new Error(`The step does not name ${variable}, so it cannot be used.`);
    const url = action.do === 'open' ? addressOf(session, action.url).href : session.page.url();
    if (!isAllowedOrigin(url, allowedOrigins)) throw new Error(`You may not act at ${new URL(url).origin}.`);
    const outcome = await helpers.run(withExactNames(action, sentence));
    if (outcome.status !== 'passed') throw new Error(fenceUntrusted(outcome.observed));
    acted.push(action);
  };
  const result = await model.run({
    system,
    prompt: promptFor(question),
    tools: [...lookingTools(session), ...(role === 'action' ? [actingTool(carryOut)] : [])],
    answer: answerSchema,
    limits: { toolCalls: TOOL_CALLS },
  });
  const { transcript } = result;
  const unjudged = (observed: string): ModelVerdict => ({
    problem: { status: 'unjudged', trouble: 'unclear', observed },
    judgement: false,
    transcript,
  });
  if (result.status !== 'answered') return unjudged(result.reason);

  const { verdict, observed, restsOnJudgement } = result.answer;
  if (verdict === 'cannot-tell') return unjudged(`Claude could not tell: ${observed}`);
  const proofs: Check[] = [];
  for (const check of result.answer.checks) {
    if (foreignVariable(check, question, session)) continue;
    const outcome = await helpers.run(withExactNames(check, sentence));
    if (outcome.status === 'failed') return { problem: outcome, judgement: false, transcript };
    if (outcome.status === 'passed' && !isCircular(check)) proofs.push(check);
  }
  if (verdict === 'fails') return { problem: failed('mismatch', observed), judgement: true, transcript };
  const isProved = proofs.length === result.answer.checks.length && acted.length + proofs.length > 0;
  const { redactor } = session.options.secrets;
  const isCovered = coversValues(redactor.text(sentence), redactor.value([...question.done, ...acted, ...proofs]));
  return { judgement: restsOnJudgement || !isProved || !isCovered, transcript };
}
