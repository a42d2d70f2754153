// Watches the failed tests run again. At a dead locator it picks a replacement and lets the test go on, so that one
// run finds every break.
import pLimit from 'p-limit';
import { messageOf } from '../../config/errors.ts';
import type { LivePage, Use } from '../../hook/protocol.ts';
import type { Chain } from '../../locator/chain.ts';
import type { Observer, Reaction } from '../../runner/link.ts';
import { howToAllow, isAllowedOrigin } from '../../runner/origins.ts';
import { hasDependants } from '../../runner/selection.ts';
import { isRepaired, translate, withdraw, type RepairedCause } from '../causes.ts';
import { isKnownToBeDead, recallFor, type Inquiry } from '../evidence/inquiry.ts';
import { learnCookies, learnTyped } from '../secrets.ts';
import type { Stories, Story, TestVerdict } from '../story.ts';
import { EffectTrials } from './effect-trials.ts';
import { foresightOf } from './foresight.ts';
import { Interactions } from './interactions.ts';
import { movedColumn, movedVerdict } from './moved-column.ts';
import { pageVerdict } from './page-verdict.ts';
import type { Refused, UseRepair, UseRepairer } from './repair-use.ts';
import { isMisfit } from './restructure.ts';
import { isUsable, settle, TIMED_OUT, type Settled } from './settle.ts';

/** This many broken pages in a row are an outage, and no test can be judged. */
const OUTAGE = 3;

interface Visit {
  /** Addresses at which the test found what it looked for. */
  pages: Set<string>;
  replaced: { use: Use; chain: Chain; causes: RepairedCause[] }[];
}

export class Prober {
  /** Aborts on an outage. */
  readonly outage = new AbortController();
  /** How many locator uses the hook has reported. */
  uses = 0;
  readonly #inquiry: Inquiry;
  readonly #stories: Stories;
  readonly #repairer: UseRepairer;
  readonly #interactions: Interactions;
  readonly #trials: EffectTrials;
  /** One search at a time, so that a second test with the same cause finds the first one's repair. */
  readonly #oneAtATime = pLimit(1);
  readonly #visits = new WeakMap<Story, Visit>();
  readonly #used = new Set<RepairedCause>();
  #brokenPages = 0;

  constructor(inquiry: Inquiry, stories: Stories, repairer: UseRepairer) {
    this.#inquiry = inquiry;
    this.#stories = stories;
    this.#repairer = repairer;
    this.#interactions = new Interactions(inquiry.suite, stories, repairer.steps, (refused) =>
      this.#refuse(refused.at, refused),
    );
    this.#trials = new EffectTrials(inquiry, stories);
  }

  /** Call it when a run has ended. */
  conclude(): void {
    this.#trials.conclude();
    this.#repairer.steps.trails.conclude();
  }

  readonly observer: Observer = async (use, page) => {
    this.uses++;
    const refused = this.#trials.refusalIn(use);
    if (refused) return this.#stop(use, refused);
    const story = this.#stories.of(use.test.id);
    if (!this.#visits.has(story)) this.#visits.set(story, { pages: new Set(), replaced: [] });
    const visit = this.#visits.get(story)!;
    const unanswered = await this.#interactions
      .beforeCall(use, page, this.#isBlamed(use, visit))
      .catch((error: unknown) => this.#giveUp(use, error));
    if (unanswered) return unanswered;
    const count = await page.count(use.chain).catch(() => undefined);
    // An invalid selector, or a closed page: Playwright says that best.
    if (count === undefined) return undefined;
    const takesNoMatch = use.kind === 'absence' || use.kind === 'query';
    if (takesNoMatch && count === 0) story.suspects.push(use);
    await this.#dropIfOriginalIsBack(use, page, visit);

    const reaction = await this.#react(use, page, count, visit)
      .then((first) => this.#interactions.atMatch(use, page, this.#isBlamed(use, visit), first))
      .catch((error: unknown) => this.#giveUp(use, error));
    if (isUsable(use, count) && !reaction?.substitute) story.alive.set(use.printed, use.chain);
    const isDead = story.dead.has(use.printed);
    if (!reaction?.fail && !isDead && !takesNoMatch) {
      visit.pages.add(use.pageUrl);
      this.#brokenPages = 0;
    }
    await learnTyped(this.#inquiry.redactor, use, page, isDead ? undefined : (reaction?.substitute ?? use.chain));
    if (reaction?.fail) return reaction;
    const causes = [
      ...(visit.replaced.find((one) => one.use === use)?.causes ?? []),
      ...new Set(this.#repairer.steps.trails.causesAt(use)),
    ];
    story.lastLookedThrough = use.kind === 'action' ? [] : causes;
    const watched = { ...reaction, ...(await this.#trials.watch(use, page, causes)) };
    return use.kind === 'action' ? this.#interactions.aroundAction(this.#trials.lastOf(use)!, page, watched) : watched;
  };

  /** The failed run says that this very locator found nothing, or something that it could not use. */
  #isBlamed(use: Use, { replaced }: Visit): boolean {
    const { error } = this.#inquiry.suite.subjects.get(use.test.id)?.reported ?? {};
    return error?.includes(use.printed) === true || replaced.some((one) => one.use.printed === use.printed);
  }

  #giveUp(use: Use, error: unknown): Reaction {
    const evidence = `Restitch could not look at the page: ${messageOf(error).split('\n')[0]}`;
    return this.#stop(use, { kind: 'no-fix', evidence });
  }

  async #react(use: Use, page: LivePage, count: number, visit: Visit): Promise<Reaction | undefined> {
    if (use.kind === 'absence') return undefined;
    if (use.kind === 'query') {
      // No match is an ordinary answer, unless this very call had one, or a rename is known: from the diff, or this test.
      const isDead =
        count === 0 && (isKnownToBeDead(this.#inquiry, use) || (await this.#wasReplaced(use, page, visit)));
      const reaction = isDead ? await this.#atDeadLocator(use, page, visit) : undefined;
      return reaction?.substitute && reaction;
    }
    return isUsable(use, count) ? this.#atMisfit(use, page, visit) : this.#atDeadLocator(use, page, visit);
  }

  /** A late element makes its stand-in a wrong guess, however good it looked. */
  async #dropIfOriginalIsBack(use: Use, page: LivePage, visit: Visit): Promise<void> {
    for (const { use: earlier, chain, causes } of visit.replaced.slice(-3)) {
      // One of two matches may simply have gone, leaving ours; and a misfit never left.
      if (earlier.pageUrl !== use.pageUrl || causes.some(({ matchesBefore }) => matchesBefore > 0)) continue;
      if (!isUsable(earlier, await page.count(earlier.chain).catch(() => 0)) || !(await page.count(chain))) continue;
      const evidence = `${earlier.printed} matched again later in the test, so its element is slow rather than gone.`;
      for (const cause of causes) withdraw(cause, { reason: evidence });
      this.#stories.conclude(use.test.id, { kind: 'slow', evidence });
    }
  }

  /** All that ails it is a link that this test has had replaced on this page. */
  async #wasReplaced(use: Use, page: LivePage, { replaced }: Visit): Promise<boolean> {
    if (use.kind !== 'query' && replaced.some((one) => one.use.printed === use.printed)) return true;
    const known = replaced.flatMap((one) => (one.use.pageUrl === use.pageUrl ? one.causes : [])).filter(isRepaired);
    const { chain, causes } = translate(use.chain, known, 'to-new');
    return causes.length > 0 && isUsable(use, await page.count(chain));
  }

  /** Only where the failed run says that this very locator found something that it could not use. */
  async #atMisfit(use: Use, page: LivePage, visit: Visit): Promise<Reaction | undefined> {
    const mayHaveFailed = this.#isBlamed(use, visit) || (!!use.picked && this.#interactions.mayBeBlamed(use));
    const isAllowed = isAllowedOrigin(use.pageUrl, this.#inquiry.suite.settings.allowedOrigins);
    const moved = mayHaveFailed && (await movedColumn(this.#inquiry, use, page));
    if (moved) {
      const shifted = isAllowed && (await this.#oneAtATime(() => this.#repairer.refit(use, page, moved)));
      if (shifted) return this.#follow(use, visit, shifted);
      this.#stories.conclude(use.test.id, movedVerdict(use, moved));
    }
    if (!mayHaveFailed || !isAllowed || !(await isMisfit(use, page, use.chain))) return undefined;
    await page.stopClock();
    const { alive } = await settle(use, page, TIMED_OUT, async () => !(await isMisfit(use, page, use.chain)));
    const repaired = alive ? undefined : await this.#oneAtATime(() => this.#repairer.refit(use, page));
    return repaired && this.#follow(use, visit, repaired);
  }

  async #atDeadLocator(use: Use, page: LivePage, visit: Visit): Promise<Reaction | undefined> {
    const { suite, redactor } = this.#inquiry;
    const story = this.#stories.of(use.test.id);
    if (story.dead.has(use.printed)) return { fail: `Restitch found no repair for ${use.printed}.` };
    if (use.chain.some(({ method }) => method === 'or')) return undefined;
    await page.stopClock();
    const reported = suite.subjects.get(use.test.id)?.reported;
    const hasTimedOut =
      use.kind === 'query' ||
      reported?.locators.includes(use.printed) ||
      (use.kind === 'read' && reported?.category !== 'broken-locator' && !visit.replaced.length);
    const known = { hasTimedOut: hasTimedOut === true, wasReplaced: await this.#wasReplaced(use, page, visit) };
    const foresight = foresightOf(this.#inquiry, { use, page }, known, [...this.#used].filter(isRepaired));
    const settled = await settle(use, page, foresight);
    if (settled.alive) {
      story.alive.set(use.printed, use.chain);
      const evidence = `${use.printed} appeared after ${(settled.waitedMs / 1000).toFixed(1)} s, later than the test waits.`;
      if (use.timeout && settled.waitedMs > use.timeout)
        this.#stories.conclude(use.test.id, { kind: 'slow', evidence });
      return undefined;
    }
    if (!isAllowedOrigin(use.pageUrl, suite.settings.allowedOrigins)) {
      return this.#stop(use, {
        kind: 'not-allowed',
        evidence: `${use.printed} is dead on a page that Restitch may not click on.`,
        nextStep: howToAllow(use.pageUrl),
      });
    }
    const trouble = await pageVerdict(page, {
      use,
      activity: settled.activity,
      remembered: recallFor(this.#inquiry, use, use.chain)?.fingerprint,
      isExpectedPage: visit.pages.has(use.pageUrl),
    });
    if (trouble) {
      if (++this.#brokenPages >= OUTAGE) this.outage.abort(trouble);
      return this.#stop(use, { kind: 'app-error', evidence: trouble });
    }

    await learnCookies(redactor, page);
    const answered = await this.#interactions.atDeadLocator(use, page);
    if (answered) return answered.fail ? answered : this.#react(use, page, await page.count(use.chain), visit);
    return this.#follow(use, visit, await this.#oneAtATime(() => this.#repairer.repair(use, page)), settled);
  }

  #follow(use: Use, visit: Visit, repaired: UseRepair, settled?: Settled): Reaction {
    if ('stepped' in repaired) return this.#interactions.take(repaired.stepped);
    if ('refusal' in repaired) return this.#refuse(use, repaired, settled);
    visit.replaced.push({ use, ...repaired });
    for (const cause of repaired.causes) {
      this.#stories.of(use.test.id).causes.add(cause);
      this.#used.add(cause);
    }
    return { substitute: repaired.chain };
  }

  #refuse(use: Use, { refusal: { accuses, reason, nextStep }, causes }: Refused, settled?: Settled): Reaction {
    const story = this.#stories.of(use.test.id);
    for (const cause of causes) {
      story.causes.add(cause);
      story.refusedAt.add(cause);
    }
    const [failedRequest] = settled?.activity.serverErrors ?? [];
    const verdict: TestVerdict = failedRequest
      ? { kind: 'app-error', evidence: `${use.printed} is missing, after the app answered ${failedRequest}.` }
      : { kind: accuses ? 'app-bug' : 'no-fix', evidence: `${use.printed}: ${reason}`, nextStep };
    const stopped = this.#stop(use, verdict);
    // On a page that can still change, Playwright's own wait has the last word.
    return !settled || settled.isStill || (use.timeout && settled.waitedMs >= use.timeout)
      ? stopped
      : { timeout: use.timeout && use.timeout - settled.waitedMs, expectFailure: stopped.expectFailure };
  }

  #stop(use: Use, verdict: TestVerdict): Reaction {
    this.#stories.conclude(use.test.id, verdict).dead.add(use.printed);
    const { listing, subjects } = this.#inquiry.suite;
    const listed = subjects.get(use.test.id)?.listed;
    return {
      fail: `Restitch stopped here. ${verdict.evidence}`,
      expectFailure: !!listed && !hasDependants(listed, listing),
    };
  }
}
