// The second healer. Claude says which element a dead locator meant; everything after that is as for matching.
import { z } from 'zod';
import type { JobResult, Model } from '../../model/model.ts';
import { truncate } from '../../text/markdown.ts';
import type { OpenCause } from '../causes.ts';
import { AttemptLog } from '../probe/attempt.ts';
import type { Break } from '../probe/find-break.ts';
import type { Finding } from '../probe/propose.ts';
import type { SecondHealer, SecondRefusal } from '../probe/repair-use.ts';
import { adopt, type Desk } from '../probe/search.ts';
import type { Runs } from '../runs.ts';
import { Examiner } from './examiner.ts';
import { chainOf, pointerSchema } from './pointer.ts';
import system from './prompts/system.md';
import { taskFor } from './task.ts';
import { toolsFor } from './tools.ts';

const MAX_REASON_LENGTH = 300;

const answerSchema = z.object({
  locator: pointerSchema.nullable().describe('The element, or null for "no fix".'),
  opener: pointerSchema.nullish().describe('With no locator: a control that opens the menu or section that holds it.'),
  reason: z.string().describe('One short sentence.'),
});

/** Once for each cause, never after a veto, and only where an edit could be written. */
function mayAsk(model: Model, broken: Break, cause: OpenCause): boolean {
  const isDecided = cause.attempts.some(({ healer, outcome }) => healer === 'model' || outcome === 'vetoed');
  return !model.stopped && !isDecided && !cause.repair && broken.blamed.site !== undefined;
}

async function findingOf(result: JobResult<z.infer<typeof answerSchema>>, examiner: Examiner): Promise<Finding> {
  if (examiner.veto) return { refusal: examiner.veto };
  if (result.status !== 'answered') return { refusal: { reason: result.reason } };
  const { locator, reason } = result.answer;
  if (locator) return examiner.examine(locator);
  const quoted = truncate(reason.replace(/[\s\p{Cc}]+/gu, ' ').trim(), MAX_REASON_LENGTH);
  return { refusal: { reason: `Claude found no fix: "${quoted}"` } };
}

/** Files a repair, or says why not. Either way the attempt is recorded under `cause`. */
async function searchByModel(
  desk: Desk,
  runs: Runs,
  model: Model,
  broken: Break,
  cause: OpenCause,
): Promise<SecondRefusal | undefined> {
  const log = new AttemptLog(desk, broken);
  const examiner = new Examiner(desk, broken);
  desk.progress.info(`${cause.place.file}:${cause.place.line}: asking ${model.name}`);
  const result = await model.run({
    system,
    prompt: await taskFor(desk.inquiry, broken),
    tools: toolsFor(desk, runs, broken, examiner),
    answer: answerSchema,
    signal: runs.budget.signal,
  });
  const { usage, transcript } = result;
  const record = { healer: 'model' as const, candidates: [], usage };
  const finding = await findingOf(result, examiner);
  const { reason, rules } = 'refusal' in finding ? finding.refusal : finding.proposal.judgement;
  log.transcript.push(...transcript);
  for (const note of new Set([...examiner.notes, reason])) log.note(note);

  if ('refusal' in finding) {
    const outcome = finding.refusal.isVeto ? 'vetoed' : result.status === 'answered' ? 'no-fix' : 'error';
    cause.attempts.push(await log.finish({ ...record, outcome, reason, rules }));
    const opener = result.status === 'answered' && !result.answer.locator && !examiner.veto && result.answer.opener;
    const credit = { healer: 'model' as const, toolCalls: usage.toolCalls };
    return { ...finding.refusal, nomination: opener ? { control: chainOf(opener), credit } : undefined };
  }
  const attempt = await log.finish({ ...record, outcome: 'proposed', reason, rules }, finding.proposal.chain);
  const credit = { healer: 'model' as const, toolCalls: usage.toolCalls };
  for (const edited of await adopt(desk, broken, finding.proposal, credit)) edited.attempts.push(attempt);
  return undefined;
}

export const modelHealer =
  (desk: Desk, runs: Runs, model: Model): SecondHealer =>
  async (broken, cause, first) => {
    if (!mayAsk(model, broken, cause)) return first;
    const second = await searchByModel(desk, runs, model, broken, cause);
    return second && { ...second, reason: `${first.reason} ${second.reason}` };
  };
