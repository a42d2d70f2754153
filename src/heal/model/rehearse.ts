// Runs the paused test once more, in a Playwright of its own, with a proposal's edits laid over its files.
import type { Observer } from '../../runner/link.ts';
import { ranGreen, ranRed, withPredecessors } from '../../runner/selection.ts';
import { groundsOf, translate, type CauseBook, type RepairedCause } from '../causes.ts';
import { TrialSteps } from '../evidence/trial-steps.ts';
import { vet } from '../evidence/vet.ts';
import type { Break } from '../probe/find-break.ts';
import { judgeFailure } from '../probe/probe.ts';
import type { Proposal } from '../probe/propose.ts';
import type { Desk } from '../probe/search.ts';
import type { Runs } from '../runs.ts';
import { learnTyped } from '../secrets.ts';
import { Stage } from '../verify/stage.ts';

/** Besides `heal.verifyRuns`: one run to see that the test can still fail, and one for the edits that need review. */
const RUNS_KEPT_FOR_PROOF = 2;
const DEFAULT_WAIT_MS = 5000;

/** The proposal as causes that are not filed, so that no other test sees it. */
function draftCauses(book: CauseBook, broken: Break, proposal: Proposal): RepairedCause[] {
  const cause = book.open(broken.blamed.place, broken.count);
  return [...proposal.changes].map(([{ place }, change]) => ({
    ...cause,
    place,
    repair: {
      kind: 'locator',
      ...change,
      ...groundsOf(proposal.judgement, 'model'),
      healer: 'model',
      toolCalls: 0,
      echoes: [],
      matchesAfter: proposal.matches,
    },
  }));
}

/** How it went, in words that hold no value of the page or of an assertion. It proves nothing: verification does. */
export async function rehearse(
  { inquiry, book }: Desk,
  runs: Runs,
  broken: Break,
  proposal: Proposal,
  signal: AbortSignal,
): Promise<string> {
  const { suite, redactor } = inquiry;
  const { settings, listing } = suite;
  if (runs.budget.remaining('runs') <= settings.heal.verifyRuns + RUNS_KEPT_FOR_PROOF)
    return 'Not run: the remaining runs are kept for the proof. The element passed the checks.';
  const drafts = draftCauses(book, broken, proposal);
  const causes = [...book.repaired, ...drafts];
  const steps = new TrialSteps(inquiry);
  let [hasWorked, wasHeld] = [false, false];

  // It never searches, so it does not wait for the prober, which is waiting for us.
  const observer: Observer = async (use, page) => {
    if (use.kind === 'absence' || use.kind === 'query') return undefined;
    const timeout = Math.min(use.timeout || Infinity, use.test.expectTimeout || DEFAULT_WAIT_MS);
    const isThere = await page.attached(use.chain, timeout);
    await learnTyped(redactor, use, page, isThere ? use.chain : undefined);
    if (!isThere) return { fail: `Restitch found no match for ${use.printed}.` };
    const { chain: old, causes: used } = translate(use.chain, causes, 'to-old');
    const objection = used.length && (await vet(inquiry, use, page, { old, chain: use.chain, causes: used }));
    if (objection) return { fail: `Restitch stopped here. ${objection.reason}` };
    const isOurs = used.some((cause) => drafts.includes(cause));
    const guard = used.length ? { old: { ...use, chain: old }, onHeld: () => (wasHeld = true) } : undefined;
    const step = use.kind === 'action' ? await steps.begin(use, page, guard) : undefined;
    return { ...step?.reaction, timeout, after: ({ succeeded }) => void (hasWorked ||= isOurs && succeeded) };
  };

  const { id } = broken.use.test;
  const paused = listing.tests.filter((test) => test.id === id);
  const tests = withPredecessors(paused, listing.tests);
  const result = await new Stage(suite, runs).run('probe', causes, { tests, observer, signal });
  const test = result?.tests.find((one) => one.id === id);
  if (!test || !(ranGreen(test) || ranRed(test))) return 'The test could not be run. The element passed the checks.';
  if (wasHeld) return 'This control sends another request than the step did, so it is not the one. Answer "no fix".';
  if (ranGreen(test)) return 'The test passed.';
  return hasWorked
    ? 'The call on this element worked, and the test failed later. Later locators are repaired separately.'
    : `The test failed before or at this element (${judgeFailure(test).category}).`;
}
