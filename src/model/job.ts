import { z } from 'zod';
import { describeIssues } from '../config/errors.ts';
import type { Redactor } from '../redaction/redact.ts';
import type { TranscriptEntry, Usage } from '../report/transcript.ts';
import { Budget } from '../runtime/budget.ts';
import { Conversation, type Call } from './conversation.ts';
import { FULL_REPLY_TOKENS, SMALLEST_REPLY_TOKENS, type Cap, type Limits, type Meter, type Unit } from './meter.ts';
import { fillPrompt } from './prompt.ts';
import groundRules from './prompts/ground-rules.md';
import type { Reply } from './service.ts';
import { ANSWER_TOOL, callTool, parseInput, type Tool } from './tool.ts';
import { addUsage, costOf, emptyUsage } from './usage.ts';

export interface Job<Answer> {
  system: string;
  prompt: string;
  tools?: readonly Tool[];
  /** The shape of the final answer. Giving it is not a tool call. */
  answer: z.ZodType<Answer>;
  /** In place of the per-job caps of the settings. The per-run caps still hold. */
  limits?: Limits;
  /** Ends this job alone, as `out-of-budget`. */
  signal?: AbortSignal;
}

export interface Unanswered {
  status: 'no-answer' | 'out-of-budget' | 'service-failure';
  reason: string;
}

type Outcome<Answer> = { status: 'answered'; answer: Answer } | Unanswered;
export type JobResult<Answer> = Outcome<Answer> & { transcript: TranscriptEntry[]; usage: Usage };

/** What the jobs of one run share. */
export interface Run {
  name: string;
  budget: Budget<Unit>;
  limits: Limits;
  meter: Meter;
  redactor: Redactor;
  stopped(): Unanswered | undefined;
  /** Ends the spending. Returns the outcome with its reason made fit to show. */
  stop(outcome: Unanswered): Unanswered;
}

const MAX_INVALID_ANSWERS = 3;
const CAP_NAMES: Record<Cap, string> = {
  toolCalls: 'tool calls',
  turns: 'turns',
  tokens: 'tokens',
  dollars: 'dollars',
  minutes: 'minutes',
};
/** These are about one conversation, so the next job is still asked. */
const STOP_LINES: Record<string, string> = {
  refusal: 'The model refused the request.',
  max_tokens: "The model's reply was cut off. Try a lower model.effort.",
  model_context_window_exceeded: "The model's reply was cut off: its context window is full.",
};

/** One job: ask, run the tools that the model calls, and repeat until it answers or a cap is reached. */
export class JobLoop<Answer> {
  readonly #run: Run;
  readonly #limits: Limits;
  readonly #tools: readonly Tool[];
  readonly #answer: z.ZodType<{ answer: Answer }>;
  readonly #budget: Budget<Unit>;
  readonly #signal: AbortSignal;
  readonly #conversation: Conversation;
  #usage: Usage;
  #reminded = false;
  #toldToAnswer = false;
  #invalidAnswers = 0;

  constructor({ system, prompt, tools = [], answer, signal }: Job<Answer>, limits: Limits, run: Run) {
    this.#run = run;
    this.#limits = limits;
    this.#tools = tools;
    // Wrapped, because a tool's input must be an object and an answer is often a union.
    this.#answer = z.object({ answer });
    this.#budget = new Budget(limits, run.budget);
    this.#signal = signal ? AbortSignal.any([signal, this.#budget.signal]) : this.#budget.signal;
    this.#usage = emptyUsage(run.name, run.meter.price ? 0 : null);
    const toolCalls = tools.length ? this.#budget.remaining('toolCalls') : 0;
    const rules = fillPrompt(groundRules, { toolCalls, answerTool: ANSWER_TOOL });
    const answerTool = {
      name: ANSWER_TOOL,
      description: 'Gives your final answer and ends the job.',
      input: this.#answer,
    };
    this.#conversation = new Conversation(
      { system: `${system}\n\n${rules}`, prompt, tools: [...tools, answerTool] },
      run.redactor,
    );
  }

  async finish(): Promise<JobResult<Answer>> {
    const conversation = this.#conversation;
    let outcome: Outcome<Answer> | undefined;
    while (!outcome)
      outcome = await this.#run.meter.whenClear(this.#budget, conversation.inputTokens, () => this.#turn());
    if (outcome.status !== 'answered') conversation.note(outcome.reason);
    const usage = { ...this.#usage, turns: this.#budget.spent('turns'), toolCalls: this.#budget.spent('toolCalls') };
    return { ...outcome, transcript: conversation.transcript, usage };
  }

  async #turn(): Promise<Outcome<Answer> | undefined> {
    const { meter } = this.#run;
    const stopped = this.#run.stopped() ?? this.#interruption();
    if (stopped) return stopped;
    if (this.#budget.remaining('turns') < 1) return this.#outOfCount('turns');

    const { inputTokens } = this.#conversation;
    const room = meter.room(this.#budget, inputTokens);
    const runIsTighter = this.#run.budget.remaining(room.limitedBy) <= this.#budget.remaining(room.limitedBy);
    if (room.tokens < SMALLEST_REPLY_TOKENS) return this.#outOf(room.limitedBy, runIsTighter);

    this.#budget.spend('turns');
    const sent = await meter.send(this.#conversation.request(room.tokens), inputTokens, this.#budget, this.#signal);
    if ('failure' in sent)
      return this.#interruption() ?? this.#run.stop({ status: 'service-failure', reason: sent.failure });

    const calls = this.#hear(sent.reply);
    const { stopReason } = sent.reply;
    if (stopReason === 'tool_use' || stopReason === 'end_turn') return calls.length ? this.#act(calls) : this.#remind();
    if (stopReason === 'max_tokens' && room.tokens < FULL_REPLY_TOKENS)
      return this.#outOf(room.limitedBy, runIsTighter);
    if (Object.hasOwn(STOP_LINES, stopReason)) return { status: 'no-answer', reason: STOP_LINES[stopReason]! };
    const reason = `The model stopped without finishing its reply (${stopReason}).`;
    return this.#run.stop({ status: 'service-failure', reason });
  }

  #hear(reply: Reply): Call[] {
    const { name, meter } = this.#run;
    const dollars = meter.price ? costOf(reply.tokens, meter.price) : null;
    this.#usage = addUsage(this.#usage, { ...emptyUsage(name, dollars), ...reply.tokens });
    return this.#conversation.hear(reply);
  }

  /** The API cannot be made to call a tool, so a reply in prose gets one reminder. */
  #remind(): Unanswered | undefined {
    if (this.#reminded)
      return { status: 'no-answer', reason: 'The model called no tool and gave no answer, even when reminded.' };
    this.#reminded = true;
    this.#conversation.say(`Call a tool, or finish by calling ${ANSWER_TOOL}.`);
    return undefined;
  }

  async #act(calls: Call[]): Promise<Outcome<Answer> | undefined> {
    const toolCalls = calls.filter(({ name }) => name !== ANSWER_TOOL);
    const callsBefore = this.#budget.spent('toolCalls');
    for (const call of toolCalls) await this.#call(call);
    const hasUnreadResults = this.#budget.spent('toolCalls') > callsBefore;

    for (const call of calls.filter(({ name }) => name === ANSWER_TOOL)) {
      if (hasUnreadResults) {
        this.#conversation.decline(call, 'Not accepted. Read the results of your other calls, then answer.');
        continue;
      }
      const outcome = this.#readAnswer(call);
      if (outcome) return outcome;
    }

    const hasCalls = this.#budget.remaining('toolCalls') >= 1;
    if (this.#toldToAnswer && toolCalls.length && !hasCalls) return this.#outOfCount('toolCalls');
    if (!hasCalls || this.#budget.remaining('turns') === 1) {
      this.#toldToAnswer = true;
      this.#conversation.say(`No ${hasCalls ? 'more turns' : 'tool calls'} are left. Call ${ANSWER_TOOL} now.`);
    }
    return undefined;
  }

  async #call(call: Call): Promise<void> {
    if (this.#signal.aborted || !this.#budget.take('toolCalls')) {
      this.#conversation.decline(call, 'Not run: the budget is used up.');
      return;
    }
    const tool = this.#tools.find(({ name }) => name === call.name);
    const start = performance.now();
    const result = tool
      ? await callTool(tool, call.input, this.#signal)
      : { text: `There is no tool named ${call.name}.`, isError: true };
    this.#conversation.report(call, result, Math.round(performance.now() - start));
  }

  #readAnswer(call: Call): Outcome<Answer> | undefined {
    const parsed = parseInput(this.#answer, call.input);
    if (parsed.success) {
      this.#conversation.noteCall(call, 'This is the final answer.');
      return { status: 'answered', answer: parsed.data.answer };
    }
    this.#conversation.decline(call, `Invalid answer: ${describeIssues(parsed.error)}`);
    if (++this.#invalidAnswers < MAX_INVALID_ANSWERS) return undefined;
    return {
      status: 'no-answer',
      reason: `The model gave ${MAX_INVALID_ANSWERS} answers, none in the form asked for.`,
    };
  }

  #interruption(): Unanswered | undefined {
    if (this.#budget.signal.aborted) return this.#outOf('minutes', this.#run.budget.signal.aborted);
    if (!this.#signal.aborted) return undefined;
    return { status: 'out-of-budget', reason: 'The job was stopped before the model answered.' };
  }

  #outOfCount(unit: Unit): Unanswered {
    return this.#outOf(unit, this.#run.budget.remaining(unit) < 1);
  }

  #outOf(cap: Cap, wholeRun: boolean): Unanswered {
    const limit = (wholeRun ? this.#run.limits : this.#limits)[cap];
    const reached = `cap on ${CAP_NAMES[cap]} (${limit?.toLocaleString('en-US', { maximumFractionDigits: 6 })})`;
    if (!wholeRun) return { status: 'out-of-budget', reason: `The model gave no answer within the job's ${reached}.` };
    const reason = `The run reached its ${reached} for the model. Raise model.perRun.${cap} to allow more.`;
    return this.#run.stop({ status: 'out-of-budget', reason });
  }
}
