// Watches a run of the patched files. It substitutes nothing: it only checks, and stops a wrong click before it happens.
import type { LivePage, Use } from '../../hook/protocol.ts';
import { otherEffect } from '../../identity/vetoes/other-effect.ts';
import { formatChain } from '../../locator/chain.ts';
import type { Observer, Reaction } from '../../runner/link.ts';
import { howToAllow, isAllowedOrigin } from '../../runner/origins.ts';
import { hasDependants } from '../../runner/selection.ts';
import { translate, type RepairedCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { heldBack, TrialSteps } from '../evidence/trial-steps.ts';
import { isUsable } from '../probe/settle.ts';
import type { Meeting, Objection, Passage, Replay } from '../repairs/kind.ts';
import { replaysOf } from '../repairs/kinds.ts';
import { learnTyped } from '../secrets.ts';
import type { Stories } from '../story.ts';
import type { TrialPlan } from './plan.ts';

/** How long a test that is known to fail waits at the locator where it failed. */
const GUARD_PATIENCE = 1000;

export interface Trace {
  passages: Passage[];
  /** Its checks of absence that go through edits. */
  absences: Passage[];
  /** The edits that its locators went through, whatever came of it. */
  touched: RepairedCause[];
  /** The edits through which its last call read or checked the page. */
  lastLookedThrough?: RepairedCause[];
  slowestCallMs: number;
  /** It waited in vain for a locator that no probe has seen. */
  hasNewBreak: boolean;
  /** It waited in vain for a locator that an edit replaces, so it cannot have run the patched file. */
  missedPatch: boolean;
}

export const emptyTrace = (): Trace => ({
  passages: [],
  absences: [],
  touched: [],
  slowestCallMs: 0,
  hasNewBreak: false,
  missedPatch: false,
});

export class Watcher {
  readonly traces = new Map<string, Trace>();
  /** Edits that must not be proposed, and why. */
  readonly objections = new Map<RepairedCause, Objection>();
  readonly #inquiry: Inquiry;
  readonly #steps: TrialSteps;
  readonly #stories: Stories;
  readonly #causes: RepairedCause[];
  readonly #guards: Set<string>;
  readonly #replays: Replay[];
  readonly #timedOut = new Set<string>();

  /** `root` is the repository, or the copy of it that runs. */
  constructor(inquiry: Inquiry, stories: Stories, { causes, guards }: TrialPlan, root: string) {
    this.#replays = replaysOf({ inquiry, stories, causes, root });
    this.#inquiry = inquiry;
    this.#steps = new TrialSteps(inquiry);
    this.#stories = stories;
    this.#causes = causes;
    this.#guards = new Set(guards.map(({ listed }) => listed.id));
  }

  readonly observer: Observer = async (use, page) => {
    if (!this.traces.has(use.test.id)) this.traces.set(use.test.id, emptyTrace());
    const trace = this.traces.get(use.test.id)!;
    const started = Date.now();
    const met = await Promise.all(this.#replays.map((replay) => replay.meet(use, page)));
    const meetings = met.filter((meeting) => meeting !== undefined);
    const causes = meetings.flatMap((meeting) => meeting.causes);
    if (causes.length && !isAllowedOrigin(use.pageUrl, this.#inquiry.suite.settings.allowedOrigins))
      return { fail: `Restitch stopped here. ${howToAllow(use.pageUrl)}` };
    trace.touched.push(...causes);
    trace.lastLookedThrough = use.kind === 'action' ? [] : causes;
    const waits = use.kind !== 'absence' && use.kind !== 'query';
    const timeout = this.#timeoutFor(use, causes, waits);

    const isThere =
      causes.length > 0 && (waits ? await page.attached(use.chain, timeout) : (await page.count(use.chain)) > 0);
    const passages: Passage[] = [];
    for (const meeting of meetings) {
      const finding = await meeting.inspect(isThere);
      if (finding && 'reason' in finding) {
        for (const cause of meeting.causes) this.objections.set(cause, finding);
        return { fail: `Restitch stopped here. ${finding.reason}` };
      }
      if (finding) passages.push(finding);
    }
    if (use.typed) await learnTyped(this.#inquiry.redactor, use, page, isThere ? use.chain : undefined);

    const after: Reaction['after'] = async ({ succeeded }) => {
      if (succeeded) trace.slowestCallMs = Math.max(trace.slowestCallMs, Date.now() - started);
      const asksForNone = use.kind === 'absence' || (use.kind === 'query' && !isThere);
      if (asksForNone && causes.length) trace.absences.push({ chain: formatChain(use.chain), kind: use.kind, causes });
      if (succeeded || !waits) trace.passages.push(...passages);
      if (succeeded || !waits || isUsable(use, await page.count(use.chain).catch(() => 0))) return;
      trace.hasNewBreak = true;
      trace.missedPatch ||= !causes.length && this.#shouldBePatched(use);
      this.#timedOut.add(use.printed);
    };
    const hasWaited = causes.length > 0 && waits && !isThere;
    const { isProbed, passedProbe } = this.#stories.of(use.test.id);
    const isLikelyRed = this.#guards.has(use.test.id) || (isProbed && !passedProbe);
    const listed = isLikelyRed ? this.#inquiry.suite.subjects.get(use.test.id)?.listed : undefined;
    return {
      ...(use.kind === 'action' && (await this.#watchStep(use, page, meetings))),
      after,
      timeout: hasWaited ? 1 : timeout === use.timeout ? undefined : timeout,
      expectFailure: listed && !hasDependants(listed, this.#inquiry.suite.listing),
    };
  };

  async #watchStep(use: Use, page: LivePage, meetings: Meeting[]): Promise<Reaction> {
    const onHeld = (request: string): void => {
      const detail = heldBack(request);
      const reason = `In "${use.test.titlePath.at(-1)}" the repair leads to another control: ${detail}.`;
      for (const cause of meetings.flatMap(({ causes }) => causes))
        this.objections.set(cause, { reason, rules: [{ id: otherEffect.id, says: 'veto', detail }] });
    };
    return (await this.#steps.begin(use, page, meetings[0] && { ...meetings[0].guard, onHeld })).reaction;
  }

  #shouldBePatched({ test, chain }: Use): boolean {
    const { passedProbe, causes } = this.#stories.of(test.id);
    return passedProbe && translate(chain, this.#causes, 'to-new').causes.some((cause) => causes.has(cause));
  }

  /** Waiting out a timeout that has been waited out before would teach nothing. */
  #timeoutFor(use: Use, causes: RepairedCause[], waits: boolean): number {
    const { test, printed, timeout } = use;
    const atMost = (limit: number): number => Math.min(timeout || Infinity, limit);
    const failedHere = !causes.length && this.#inquiry.suite.subjects.get(test.id)?.reported.locators.includes(printed);
    if (failedHere && use.kind !== 'query' && this.#guards.has(test.id)) return atMost(GUARD_PATIENCE);
    const { refusedAt, dead } = this.#stories.of(test.id);
    const isHopeless =
      failedHere ||
      this.#timedOut.has(printed) ||
      dead.has(printed) ||
      refusedAt.size > 0 ||
      (!causes.length && this.#shouldBePatched(use));
    return waits && isHopeless ? atMost(test.expectTimeout || 5000) : timeout;
  }
}
