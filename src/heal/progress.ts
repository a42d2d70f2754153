// What a heal or a recording is doing, as lines for a log and as events for a program.
import type { HealReport } from '../report/heal-report.ts';
import type { Budget } from '../runtime/budget.ts';
import type { Progress, ProgressDetails } from '../runtime/progress.ts';

type Phases = NonNullable<HealReport['phases']>;
export type Phase = 'read' | 'suite' | 'start' | 'recall' | 'probe' | 'verify' | 'can-fail' | 'explain' | 'record';

export interface ProgressEvent extends ProgressDetails {
  level: keyof Progress;
  phase: Phase;
  /** Plain text, without secrets. */
  message: string;
  /** Of `heal.maxMinutes`. Absent until that clock runs. */
  timeLeftMs?: number;
}

export interface Listeners {
  progress?: Progress;
  onProgress?: (event: ProgressEvent) => void;
}

const describeTimeLeft = (ms: number): string =>
  ms < 120_000 ? `${Math.floor(ms / 1000)} s left` : `${Math.floor(ms / 60_000)} min left`;

export class PhasedProgress implements Progress {
  readonly #listeners: Listeners;
  readonly #spent = new Map<Phase, number>();
  #phase: Phase;
  #since = Date.now();
  #clock: Pick<Budget<string>, 'timeLeftMs'> | undefined;

  constructor(listeners: Listeners, phase: Phase = 'read') {
    this.#listeners = listeners;
    this.#phase = phase;
  }

  /** The time of each phase so far, in the order of first entry. */
  get phases(): Phases {
    this.enter(this.#phase);
    return [...this.#spent].map(([phase, durationMs]) => ({ phase, durationMs }));
  }

  enter(phase: Phase): void {
    const now = Date.now();
    this.#spent.set(this.#phase, (this.#spent.get(this.#phase) ?? 0) + now - this.#since);
    [this.#phase, this.#since] = [phase, now];
  }

  countDown(budget: Pick<Budget<string>, 'timeLeftMs'>): void {
    this.#clock = budget;
  }

  step(message: string): void {
    this.#tell('step', message);
  }

  info(message: string, details?: ProgressDetails): void {
    this.#tell('info', message, details);
  }

  warn(message: string): void {
    this.#tell('warn', message);
  }

  #tell(level: keyof Progress, message: string, details?: ProgressDetails): void {
    const { progress, onProgress } = this.#listeners;
    const timeLeftMs = this.#clock?.timeLeftMs;
    const showsClock = timeLeftMs !== undefined && (level === 'step' || details?.tests);
    progress?.[level](showsClock ? `${message} (${describeTimeLeft(timeLeftMs)})` : message);
    onProgress?.({ level, phase: this.#phase, message, ...details, timeLeftMs });
  }
}
