// A flake rate means little without the load under which it was measured.
import os from 'node:os';
import type { Progress } from '../runtime/progress.ts';
import type { Measured } from './report.ts';

const SAMPLE_INTERVAL = 2000;
const PROGRESS_INTERVAL = 10_000;

function cpuTimes(): { idle: number; total: number } {
  const times = os.cpus().map((cpu) => cpu.times);
  const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
  return { idle: sum(times.map(({ idle }) => idle)), total: sum(times.flatMap((each) => Object.values(each))) };
}

export class Phases {
  readonly done: Measured['phases'] = [];
  readonly #progress: Progress;
  #lastSaid = 0;

  constructor(progress: Progress) {
    this.#progress = progress;
  }

  async run<Result>(name: string, message: string, work: () => Promise<Result>): Promise<Result> {
    this.#progress.step(message);
    const [started, before] = [(this.#lastSaid = Date.now()), cpuTimes()];
    let load = 0;
    const sample = (): void => void (load = Math.max(load, os.loadavg()[0]!));
    const timer = setInterval(sample, SAMPLE_INTERVAL).unref();
    const result = await work().finally(() => clearInterval(timer));
    sample();
    const after = cpuTimes();
    this.done.push({
      name,
      durationMs: Date.now() - started,
      load: process.platform === 'win32' ? null : Number(load.toFixed(2)),
      cpuBusy: Number((1 - (after.idle - before.idle) / (after.total - before.total) || 0).toFixed(2)),
    });
    return result;
  }

  /** A listener that now and then says how far the phase is. */
  counter(total: number): (ended: number) => void {
    return (ended) => {
      if (Date.now() - this.#lastSaid < PROGRESS_INTERVAL) return;
      this.#lastSaid = Date.now();
      this.#progress.info(`${Math.min(ended, total)} of ${total}`);
    };
  }
}
