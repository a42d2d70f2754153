// Can a test fail? Spoil a step of it and see whether it goes red. This says nothing about which element the step found.
import type { ListedTest, Listing, LivePage, Use } from '../hook/protocol.ts';
import type { Observer, Reaction } from '../runner/link.ts';
import { hasDependants, ranGreen, ranRed, withPredecessors } from '../runner/selection.ts';
import type { RunOptions, RunResult } from '../runner/session.ts';

/** A test that goes red for want of time would prove nothing. */
const MIN_PATIENCE = 750;
const MIN_PATIENCE_FOR_A_NOTE = 250;
/** What was planted stays, so waiting longer for it to go shows nothing. */
const PLANTED_PATIENCE = 400;
/** So does a value that was made wrong. */
const DISTURBED_PATIENCE = 100;

export interface Challenge {
  test: ListedTest;
  /** The calls to spoil: an action does nothing, and an assertion or a read meets a wrong value. */
  picks(use: Use): boolean;
  /** In place of the usual way to spoil a call. Undefined when it could not. */
  spoil?: (use: Use, page: LivePage) => Promise<Reaction | undefined>;
  /** Makes it a challenge to a denial: puts on the page what the picked call says is not there. False if it cannot. */
  plant?(use: Use, page: LivePage): Promise<boolean>;
  /** How long the test takes when it passes, and its slowest call if that is known. They set the short timeouts. */
  durationMs: number;
  slowestCallMs?: number;
  /** The result changes no verdict, and is only told to the test's author. */
  isNoteOnly?: boolean;
}

/** `untried`: no call was spoilt, because none was picked, the test failed earlier, or there was no run left. */
export type ChallengeResult = 'red' | 'survived' | 'untried';

/** Runs Playwright, or declines because a budget is spent. */
export type Run = (options: Pick<RunOptions, 'tests' | 'observer'>) => Promise<RunResult | undefined>;

async function spoil(use: Use, page: LivePage): Promise<Reaction> {
  const isThere = await page.attached(use.chain, use.timeout);
  if (use.kind === 'action') return isThere ? { sabotage: 'skip' } : {};
  if (use.kind === 'read') return { sabotage: 'wrong-value' };
  const isDisturbed = use.kind === 'assertion' && (await page.disturb(use.chain, use.method, use.attribute));
  const timeout = use.kind === 'assertion' ? { timeout: DISTURBED_PATIENCE } : {};
  return isDisturbed ? timeout : { ...timeout, sabotage: 'no-match' };
}

function observerFor(
  round: Challenge[],
  listing: Listing,
  spoilt: Set<Challenge>,
  unnoticed: Set<Challenge>,
): Observer {
  const byTest = new Map(round.map((challenge) => [challenge.test.id, challenge]));
  return async (use, page) => {
    const challenge = byTest.get(use.test.id);
    if (!challenge) return undefined;
    if (challenge.plant) {
      if (spoilt.has(challenge)) return { fail: 'The denial before this call is all that was to be tried.' };
      if (!challenge.picks(use) || !(await challenge.plant(use, page))) return undefined;
      spoilt.add(challenge);
      // Only this very call counts: a later one may trip over the planted element.
      const after: Reaction['after'] = ({ succeeded }) => {
        if (succeeded) unnoticed.add(challenge);
      };
      return { timeout: PLANTED_PATIENCE, expectFailure: !hasDependants(challenge.test, listing), after };
    }
    const canSpoil = challenge.spoil !== undefined || (use.kind !== 'absence' && use.kind !== 'query');
    const isPicked = canSpoil && challenge.picks(use);
    if (!isPicked && !spoilt.has(challenge)) return undefined;
    const least = challenge.isNoteOnly && use.kind === 'assertion' ? MIN_PATIENCE_FOR_A_NOTE : MIN_PATIENCE;
    const patience = Math.round(Math.max(least, 3 * (challenge.slowestCallMs ?? challenge.durationMs / 2)));
    const timeout = Math.min(use.timeout || Infinity, patience);
    if (!isPicked) return { timeout };
    const isFirst = !spoilt.has(challenge);
    const reaction = await (challenge.spoil ?? spoil)(isFirst ? use : { ...use, timeout }, page);
    if (!reaction || (use.kind === 'action' && !reaction.sabotage)) return { timeout };
    spoilt.add(challenge);
    // Waits for an address, a response or an event do not pass through the hook.
    const timeLeft = isFirst ? Math.round(3 * challenge.durationMs + 4 * patience) : undefined;
    return { timeout, ...reaction, timeLeft, expectFailure: !hasDependants(challenge.test, listing) };
  };
}

/** A test can take one challenge in a run; and one that others wait on would take them down with it. */
function takeRound(waiting: Challenge[], listing: Listing): Challenge[] {
  const isSetup = ({ test }: Challenge): boolean => hasDependants({ project: test.project }, listing);
  const [first] = waiting;
  const peers = waiting.filter((one) =>
    first && isSetup(first) ? one.test.project === first.test.project : !isSetup(one),
  );
  return [...new Map(peers.toReversed().map((one) => [one.test.serialGroup ?? one.test.id, one])).values()];
}

export async function challengeTests(
  challenges: Challenge[],
  listing: Listing,
  run: Run,
): Promise<Map<Challenge, ChallengeResult>> {
  const results = new Map<Challenge, ChallengeResult>(challenges.map((challenge) => [challenge, 'untried']));
  for (let waiting = challenges; waiting.length;) {
    const round = takeRound(waiting, listing);
    const [spoilt, unnoticed] = [new Set<Challenge>(), new Set<Challenge>()];
    const tests = withPredecessors(
      round.map(({ test }) => test),
      listing.tests,
    );
    const result = await run({ tests, observer: observerFor(round, listing, spoilt, unnoticed) });
    if (!result) break;
    const ended = new Map(result.tests.map((test) => [test.id, test]));
    for (const challenge of spoilt) {
      const test = ended.get(challenge.test.id);
      if (unnoticed.has(challenge)) results.set(challenge, 'survived');
      else if (test) results.set(challenge, ranRed(test) ? 'red' : ranGreen(test) ? 'survived' : 'untried');
    }
    const done = new Set(round);
    waiting = waiting.filter((challenge) => !done.has(challenge));
  }
  return results;
}
