// Playwright cannot time out a test that has no timeout, or whose code never yields. Its run would never end.
import { SetupError } from '../config/errors.ts';
import { ANNOUNCEMENT, type Announcement } from '../hook/protocol.ts';
import { plural } from '../text/markdown.ts';

export const MAX_SILENT_MINUTES = 15;
/** Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;
const ANNOUNCEMENTS = new RegExp(`${ANNOUNCEMENT}(\\{"ended"[^\\n]*\\]\\})\\n`, 'g');

export const withoutAnnouncements = (output: string): string => output.replace(ANNOUNCEMENTS, '');

/** Follows a run's announcements, and aborts when no test has begun or ended for too long. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #minutes: number;
  #latest: Announcement = { ended: 0, running: [] };
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(minutes: number = MAX_SILENT_MINUTES) {
    this.#minutes = minutes;
    this.#restart();
  }

  /** Takes more of the run's output. Gives the number of tests that have ended, each time that it grows. */
  read(output: string): number[] {
    return [...output.matchAll(ANNOUNCEMENTS)].flatMap(([, json = '']) => {
      const before = this.#latest.ended;
      this.#latest = JSON.parse(json) as Announcement;
      this.#restart();
      return this.#latest.ended > before ? [this.#latest.ended] : [];
    });
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  #restart(): void {
    clearTimeout(this.#timer);
    if (this.#isStopped) return;
    const { running } = this.#latest;
    // `test.slow()` triples a timeout, and the teardown gets as long again.
    const patience = Math.max(this.#minutes * 60_000, ...running.map(({ timeout }) => 6 * timeout));
    const hang = (): void => this.#controller.abort(hung(running, patience));
    this.#timer = setTimeout(hang, Math.min(patience, LONGEST_TIMER)).unref();
  }
}

function hung(running: Announcement['running'], patience: number): SetupError {
  const titles = running.map(({ title }) => `"${title}"`).join(', ');
  return new SetupError('Playwright hangs.', {
    reason: `No test began or ended for ${plural(Math.ceil(patience / 60_000), 'minute')}. ${titles ? `Still running: ${titles}.` : 'None was running.'}`,
    remedy: titles
      ? 'Look for an endless loop or wait. If a test needs that long, give it a timeout in the config or with test.describe.configure.'
      : 'Look for an endless loop or wait in the config, the global set-up and the top level of the specs.',
  });
}
