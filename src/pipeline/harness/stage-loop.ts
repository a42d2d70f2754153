// The one loop that every executor's stages run in.
import path from 'node:path';
import { inspect } from 'node:util';
import type { Redactor } from '../../redaction/redact.ts';
import { writeJson } from '../../runtime/write-file.ts';
import type { JsonObject } from '../public/types.ts';
import type { Failure, StageRecord } from '../records.ts';
import { createRedactor, resolveSecrets, storedValues } from '../secrets.ts';
import { enforce, toContextValues } from './contract.ts';
import { StageEvidence } from './evidence.ts';
import { describeFailure, StageTimeoutError } from './failure.ts';
import type { Run } from './job.ts';
import { PerformanceLog } from './monitor.ts';
import { environmentOf, ifPossible, type Session, withTimeout } from './session.ts';
import { type PreparedStage, prepareStages } from './stages.ts';

interface CheckResult {
  set: string;
  name: string;
  status: 'passed' | 'failed';
  message?: string;
}

/** How far a stage has got. */
interface Attempt {
  evidence: StageEvidence;
  phase: Failure['phase'];
  check?: string;
  /** Code that outlives its timeout cannot be stopped, but it starts nothing more and writes nothing. */
  abandoned?: boolean;
}

export function prepareRun({ plan, summary }: Pick<Run, 'plan' | 'summary'>): Promise<PreparedStage[]> {
  return prepareStages(plan, (index) => summary.stages[index]?.status !== 'carried');
}

export class StageLoop {
  readonly #run: Run;
  readonly #session: Session;
  readonly #redactor: Redactor;
  readonly #performance: PerformanceLog;
  readonly #beforeWrite: () => void;
  #context: JsonObject;

  /** `beforeWrite` throws when the run is no longer ours to record. */
  constructor(run: Run, session: Session, beforeWrite: () => void = () => {}) {
    this.#run = run;
    this.#session = session;
    this.#redactor = createRedactor(run.plan);
    this.#performance = new PerformanceLog(session);
    this.#beforeWrite = beforeWrite;
    this.#context = resolveSecrets(run.context);
  }

  /** Records the verdict, then throws the error of a failed stage as it was thrown: Playwright reports its place. */
  async run(stages: PreparedStage[]): Promise<void> {
    const { summary } = this.#run;
    for (const [index, stage] of stages.entries()) {
      const record = summary.stages[index];
      if (!record || record.status === 'carried') continue;
      await this.#step(record.name, stage, () => this.#runStage(stage, record, index === stages.length - 1));
    }
    summary.status = 'passed';
    this.#save();
  }

  async #runStage(stage: PreparedStage, record: StageRecord, isLast: boolean): Promise<void> {
    const { plan, directory } = this.#run;
    const evidence = new StageEvidence(path.join(directory, record.directory), this.#session, this.#redactor);
    const attempt: Attempt = { evidence, phase: 'input' };
    const started = performance.now();
    record.status = 'running';
    this.#save();
    evidence.json('input', plan.input.stages[record.name]);
    evidence.json('context', storedValues(this.#context, this.#redactor));
    try {
      const { timeoutMs } = stage.reference;
      const late = (): Error => new StageTimeoutError(`The stage did not finish in ${timeoutMs / 1000} s.`);
      const values = await withTimeout(this.#execute(stage, attempt), timeoutMs, late);
      this.#context = { ...this.#context, ...values };
      record.status = 'passed';
    } catch (error) {
      attempt.abandoned = true;
      await this.#recordFailure(error, attempt);
      record.status = 'failed';
      throw error;
    } finally {
      record.durationMs = Math.round(performance.now() - started);
      this.#save();
      this.#performance.write(directory, this.#redactor);
    }
    if (isLast || plan.config.screenshots === 'every-stage') await evidence.screenshot('end');
  }

  async #execute(stage: PreparedStage, attempt: Attempt): Promise<JsonObject> {
    const { definition, reference, input } = stage;
    const { contract } = definition;
    const context = structuredClone(this.#context);
    const args = {
      ...this.#session.handles,
      input,
      context: contract.context ? await enforce(contract.context, context, 'run context') : context,
      environment: environmentOf(this.#run.plan.config),
      monitor: this.#performance.monitorFor(reference.name),
      screenshot: (name: string) => attempt.evidence.screenshot(name),
    };
    attempt.phase = 'run';
    const returned = await this.#step('run', stage, async () => definition.run(args));
    if (attempt.abandoned) return {};
    attempt.phase = 'output';
    const output = await enforce(contract.output, returned, 'output');
    const values = toContextValues(output);
    attempt.evidence.json('output', storedValues(values, this.#redactor));
    attempt.phase = 'checks';
    await this.#runChecks(stage, { ...args, output }, attempt);
    return values;
  }

  /** Every check runs, so that the evidence says all that is wrong; the first failure is the stage's. */
  async #runChecks(stage: PreparedStage, args: object, attempt: Attempt): Promise<void> {
    const results: CheckResult[] = [];
    const errors: unknown[] = [];
    attempt.evidence.json('checks', results);
    for (const { set, name, check } of stage.checks) {
      try {
        await this.#step(`${set}: ${name}`, stage, async () => {
          const result = await check(args as never);
          // `text.match(…)` and `rows.length` say no with null and 0. An assertion returns nothing.
          if (!result && result !== undefined) throw new Error(`The check "${name}" returned ${inspect(result)}.`);
        });
        results.push({ set, name, status: 'passed' });
      } catch (error) {
        errors.push(error);
        attempt.check ??= `${set}: ${name}`;
        results.push({ set, name, status: 'failed', message: this.#describe(error, 'checks').message });
      }
      if (attempt.abandoned) return;
      attempt.evidence.json('checks', results);
    }
    if (errors.length > 0) throw errors[0];
  }

  async #recordFailure(error: unknown, { evidence, phase, check }: Attempt): Promise<void> {
    this.#beforeWrite();
    const [place] = await Promise.all([
      ifPossible(this.#session.place()),
      evidence.screenshot('failure'),
      evidence.source(),
    ]);
    const failure = { ...this.#describe(error, phase), check, url: place?.url && this.#redactor.text(place.url) };
    evidence.json('error', failure);
    Object.assign(this.#run.summary, { status: 'failed', failure });
  }

  #describe(error: unknown, phase: Failure['phase']): Failure {
    return describeFailure(error, phase, this.#run.plan.project, this.#redactor);
  }

  #step<T>(title: string, { reference }: PreparedStage, body: () => Promise<T>): Promise<T> {
    return this.#session.step ? this.#session.step(title, reference.file, body) : body();
  }

  #save(): void {
    this.#beforeWrite();
    writeJson(path.join(this.#run.directory, 'summary.json'), this.#run.summary);
  }
}
