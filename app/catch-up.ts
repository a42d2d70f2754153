// GitHub never repeats a delivery by itself, but it keeps three days of them.
import type { GitHubApi } from '../src/github/api.ts';
import { deliveryPages, redeliver, type Delivery } from '../src/github/deliveries.ts';
import { isRefusal } from '../src/github/errors.ts';
import { groupBy } from '../src/runtime/group-by.ts';
import { EVENTS } from './jobs.ts';

/** A delivery that keeps failing, for instance under a wrong secret, is rested but not given up: that can be mended. */
const MAX_RECENT_TRIES = 4;
export const RECENT_MS = 60 * 60_000;
/** The client refuses a longer list. This is the latest 9,900 deliveries. */
const MAX_PAGES = 99;

const holdsWork = ({ event, action }: Delivery): boolean => EVENTS.some((name) => name === `${event}.${action}`);

const isResting = (tries: Delivery[]): boolean =>
  tries.filter(({ delivered_at }) => Date.parse(delivered_at) > Date.now() - RECENT_MS).length >= MAX_RECENT_TRIES;

/** Asks again for each delivery since `since` that was never stored, oldest first. Gives their number. */
export async function catchUp(api: GitHubApi, since: number, stopping: AbortSignal): Promise<number> {
  const deliveries: Delivery[] = [];
  let pages = 0;
  for await (const page of deliveryPages(api)) {
    const recent = page.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
    deliveries.push(...recent.filter(holdsWork));
    if (recent.length < page.length || ++pages === MAX_PAGES || stopping.aborted) break;
  }
  // Only 200 means stored: Probot's 202 says that it stopped waiting.
  const missed = [...groupBy(deliveries, ({ guid }) => guid).values()].filter(
    (tries) => tries.every(({ status_code }) => status_code !== 200) && !isResting(tries),
  );
  let asked = 0;
  for (const [latest] of missed.reverse()) {
    if (stopping.aborted) break;
    try {
      await redeliver(api, latest.id);
      asked++;
    } catch (error) {
      if (!isRefusal(error, 400, 404, 422)) throw error;
    }
  }
  return asked;
}
