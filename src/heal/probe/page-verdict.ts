import type { LivePage, PageActivity, Use } from '../../hook/protocol.ts';
import type { Fingerprint } from '../../observed/snapshot.ts';
import { pathOf } from '../recall/baseline.ts';

interface Situation {
  use: Use;
  activity: PageActivity;
  remembered: Fingerprint | undefined;
  /** The test has found another element at this address, so it means to be here. */
  isExpectedPage: boolean;
}

/** Why nothing on this page should be matched at all. */
export async function pageVerdict(
  page: LivePage,
  { use, activity, remembered, isExpectedPage }: Situation,
): Promise<string | undefined> {
  const path = pathOf(use.pageUrl);
  if ((activity.status ?? 0) >= 500) return `The app answered ${path} with status ${activity.status}.`;
  if (isExpectedPage) return undefined;
  if ((activity.status ?? 0) >= 400) return `The app answered ${path} with status ${activity.status}.`;
  const { blank, asksForPassword } = await page.overview();
  if (blank) return `The page at ${path} is blank.`;
  const isElsewhere = remembered ? remembered.url !== path : use.method !== 'fill';
  if (asksForPassword && activity.redirectedFrom && isElsewhere) {
    return `The app sent the test from ${activity.redirectedFrom} to a sign-in page at ${path}.`;
  }
  return undefined;
}
