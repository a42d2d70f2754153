import type { GitHub } from '../github/client.ts';
import { GitHubError, isRefusal } from '../github/errors.ts';

const TRIES = 3;

/** Runs work that looks before it writes, again when a write's fate is unknown or someone else got there first. */
export async function untilSettled<T>(github: GitHub, work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof GitHubError) || attempt === TRIES) throw error;
      const raced = isRefusal(error, 422) && /already exists|not a fast.forward/i.test(error.reason);
      if (!raced && !(error.uncertain && (await github.pauseAfter(error, attempt)))) throw error;
    }
  }
}
