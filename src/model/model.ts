import type { ModelSettings } from '../config/sections/model.ts';
import type { Settings } from '../config/settings.ts';
import type { Redactor } from '../redaction/redact.ts';
import type { Usage } from '../report/transcript.ts';
import { Budget } from '../runtime/budget.ts';
import { silentProgress, type Progress } from '../runtime/progress.ts';
import { oneLine, truncate } from '../text/markdown.ts';
import { chooseEndpoint } from './endpoint.ts';
import { JobLoop, type Job, type JobResult, type Unanswered } from './job.ts';
import { Meter, type Limits, type Unit } from './meter.ts';
import type { Send } from './service.ts';
import { addUsage, emptyUsage, priceOf } from './usage.ts';

export type { Job, JobResult } from './job.ts';
export type { Limits } from './meter.ts';
export { fenceUntrusted, fillPrompt } from './prompt.ts';
export { defineTool, type Tool, type ToolOutput } from './tool.ts';
export { addUsage, describeUsage } from './usage.ts';

export interface ModelOptions {
  settings: Pick<Settings, 'model'>;
  env: NodeJS.ProcessEnv;
  redactor: Redactor;
  progress?: Progress;
  /** `--no-model` */
  disabled?: boolean;
}

/** The model for one run. Its jobs share the per-run caps, and may run at the same time. */
export interface Model {
  readonly name: string;
  /** The total of the jobs that have ended. */
  readonly usage: Usage;
  /** Why the spending has ended, as one line. From then on a job returns at once, with no request. */
  readonly stopped: string | undefined;
  /** Never throws for anything that the service, the model or a tool does. */
  run<Answer>(job: Job<Answer>): Promise<JobResult<Answer>>;
}

/** One turn for the answer, one for a reminder and one for a corrected answer. */
const SPARE_TURNS = 3;
const MAX_LINE_LENGTH = 400;

/** Undefined without a key, or when disabled. Then the SDK is never loaded. */
export async function openModel(options: ModelOptions): Promise<Model | undefined> {
  const { settings, env, redactor, progress = silentProgress, disabled } = options;
  const key = env.ANTHROPIC_API_KEY?.trim();
  if (disabled || !key) return undefined;
  redactor.add(key, 'ANTHROPIC_API_KEY');

  const endpoint = chooseEndpoint(settings.model.baseUrl, env);
  const send: Send =
    'url' in endpoint
      ? (await import('./service.ts')).connect(settings.model, key, endpoint.url)
      : () => Promise.resolve({ failure: endpoint.refusal, maybeBilled: false });
  const model = new BudgetedModel(settings.model, send, redactor, progress);
  if ('refusal' in endpoint) model.stop({ status: 'service-failure', reason: endpoint.refusal });
  else if (model.usage.dollars === null) {
    progress.warn(`The price of ${model.name} is unknown, so the dollar caps do not apply. Add it to model.prices.`);
  }
  return model;
}

class BudgetedModel implements Model {
  readonly name: string;
  usage: Usage;
  readonly #settings: ModelSettings;
  readonly #meter: Meter;
  readonly #redactor: Redactor;
  readonly #progress: Progress;
  #budget: Budget<Unit> | undefined;
  #stopped: Unanswered | undefined;

  constructor(settings: ModelSettings, send: Send, redactor: Redactor, progress: Progress) {
    this.name = settings.name;
    this.#settings = settings;
    this.#meter = new Meter(send, priceOf(settings));
    this.#redactor = redactor;
    this.#progress = progress;
    this.usage = emptyUsage(this.name, this.#meter.price ? 0 : null);
  }

  get stopped(): string | undefined {
    return this.#stopped?.reason;
  }

  async run<Answer>(job: Job<Answer>): Promise<JobResult<Answer>> {
    // The run's clock starts with its first job, so that keyless work before it costs nothing.
    this.#budget ??= new Budget<Unit>(this.#settings.perRun);
    const result = await new JobLoop(job, this.#jobLimits(job.limits), {
      name: this.name,
      budget: this.#budget,
      limits: this.#settings.perRun,
      meter: this.#meter,
      redactor: this.#redactor,
      stopped: () => this.#stopped,
      stop: (outcome) => this.stop(outcome),
    }).finish();
    this.usage = addUsage(this.usage, result.usage);
    return result;
  }

  stop({ status, reason }: Unanswered): Unanswered {
    const line = truncate(oneLine(this.#redactor.text(reason)), MAX_LINE_LENGTH);
    if (!this.#stopped) this.#progress.warn(line);
    this.#stopped ??= { status, reason: line };
    return { status, reason: line };
  }

  #jobLimits(overrides: Limits = {}): Limits {
    const { perJob } = this.#settings;
    const {
      toolCalls = perJob.toolCalls,
      tokens = perJob.tokens,
      dollars = perJob.dollars,
      minutes = perJob.minutes,
    } = overrides;
    return { toolCalls, tokens, dollars, minutes, turns: overrides.turns ?? perJob.turns ?? toolCalls + SPARE_TURNS };
  }
}
