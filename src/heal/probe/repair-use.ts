// Gets one dead use going again: by the repairs that are known, or by searching for new ones.
import type { LivePage, Use } from '../../hook/protocol.ts';
import { formatChain, type Chain } from '../../locator/chain.ts';
import { withdraw, type CauseBook, type OpenCause, type RepairedCause } from '../causes.ts';
import { vet } from '../evidence/vet.ts';
import { BY_MATCHING } from '../repairs/step/filing.ts';
import { mayLeadToIt } from '../repairs/step/preconditions.ts';
import type { Nomination, Opening, StepSearch } from '../repairs/step/search.ts';
import type { Stepped } from '../repairs/step/trail.ts';
import type { Runs } from '../runs.ts';
import { findBreak, type Break } from './find-break.ts';
import { toColumn, type MovedColumn } from './moved-column.ts';
import type { Refusal } from './propose.ts';
import { isMisfit, refitsOf, restructure } from './restructure.ts';
import { adoptMatch, searchByMatching, type Desk } from './search.ts';
import { isUsable } from './settle.ts';
import { patch, slotsOf, type Patched, type Slot } from './slots.ts';

/** A frame, a scope and a control can all have changed, but not without end. */
const MAX_BREAKS_IN_ONE_LOCATOR = 4;

export type Refused = { refusal: Refusal; causes: OpenCause[] };
export type UseRepair = { chain: Chain; causes: RepairedCause[] } | Refused | { stepped: Stepped };

/** With a refusal, a healer can name a control behind which the element may be. */
export type SecondRefusal = Refusal & { nomination?: Nomination };

/** A healer that is asked when matching has neither found nor vetoed. It files a repair, or says why not. */
export type SecondHealer = (broken: Break, cause: OpenCause, first: Refusal) => Promise<SecondRefusal | undefined>;

/** When a repair finds nothing for this test's parameters, one of its other spellings may serve every test. */
async function trySpellings(book: CauseBook, use: Use, page: LivePage, slots: Slot[]): Promise<void> {
  for (const { repair } of patch(book, slots).causes.filter(({ signals }) => signals.size === 0)) {
    const all = repair.spellings;
    const working = [];
    for (const spelling of all.length > 1 ? all : []) {
      repair.spellings = [spelling];
      if (isUsable(use, await page.count(patch(book, slots).chain))) working.push(spelling);
    }
    const [first, ...rest] = working;
    repair.spellings = first ? [first, ...rest] : all;
  }
}

export class UseRepairer {
  readonly steps: StepSearch;
  readonly #desk: Desk;
  readonly #runs: Runs;
  readonly #second: SecondHealer | undefined;
  /** Searching again for the same locator on the same page would give the same answer. */
  readonly #refused = new Map<string, Refused>();

  constructor(desk: Desk, runs: Runs, steps: StepSearch, second?: SecondHealer) {
    this.steps = steps;
    this.#desk = desk;
    this.#runs = runs;
    this.#second = second;
  }

  async repair(use: Use, page: LivePage): Promise<UseRepair> {
    const { inquiry, book } = this.#desk;
    const slots = slotsOf(inquiry.suite, use.chain, await page.origins());
    await trySpellings(book, use, page, slots);
    let isJudged = false;
    for (let searches = 0; ; searches++) {
      const patched = patch(book, slots);
      if (patched.causes.length && isUsable(use, await page.count(patched.chain)))
        return isJudged ? patched : this.#vetted(use, page, patched);
      const broken =
        searches < MAX_BREAKS_IN_ONE_LOCATOR ? await findBreak(inquiry, book, use, page, patched) : undefined;
      if (!broken) return { refusal: { reason: 'The page kept changing while Restitch looked at it.' }, causes: [] };

      const { blamed, space, count } = broken;
      const question = JSON.stringify([
        formatChain(patched.chain),
        blamed.place.start,
        use.pageUrl,
        space.view.elements.length,
      ]);
      const earlier = this.#refused.get(question);
      if (earlier) return earlier;
      const refusal = await this.#search(broken, patched);
      if (refusal && 'stepped' in refusal) return refusal;
      // The judge has heard of the whole locator only if this was its one break, and was in its subject.
      isJudged = !patched.causes.length && broken.isSubject;
      if (!refusal) continue;
      const cause = book.open(blamed.place, count);
      if (!cause.repair) cause.refusal ??= refusal;
      this.#refused.set(question, { refusal, causes: [cause] });
      return { refusal, causes: [cause] };
    }
  }

  /** For a locator whose match the call cannot work on, or is in another column. Undefined when there is nothing to repair. */
  async refit(use: Use, page: LivePage, moved?: MovedColumn): Promise<UseRepair | undefined> {
    const { inquiry, book } = this.#desk;
    const slots = slotsOf(inquiry.suite, use.chain, await page.origins());
    const patched = patch(book, slots);
    if (patched.causes.length)
      return (await isMisfit(use, page, patched.chain)) ? undefined : this.#vetted(use, page, patched);
    const detours = moved ? await toColumn(inquiry, page, patched.chain, moved) : refitsOf(use, patched.chain);
    const proposal = await restructure(inquiry, book, { use, page }, patched, detours);
    const stepped = proposal || moved ? undefined : await this.steps.pick(use, page);
    if (stepped) return { stepped };
    if (!proposal || !this.#runs.budget.take('causes')) return undefined;
    await adoptMatch(this.#desk, { use, page, count: 1 }, proposal, { isMisfit: true });
    return patch(book, slots);
  }

  async #vetted(use: Use, page: LivePage, patched: Patched): Promise<UseRepair> {
    const objection = await vet(this.#desk.inquiry, use, page, { ...patched, old: use.chain });
    if (!objection) return patched;
    const reason = `In "${use.test.titlePath.at(-1)}" the repair would lead to another element. ${objection.reason}`;
    const refusal = { isVeto: true, accuses: objection.accuses, reason, rules: objection.rules };
    for (const cause of patched.causes) withdraw(cause, refusal);
    return { refusal, causes: patched.causes };
  }

  async #search(broken: Break, patched: Patched): Promise<Refusal | { stepped: Stepped } | undefined> {
    const { inquiry, book } = this.#desk;
    const { use, page, blamed, count } = broken;
    const known = book.at(blamed.place);
    if (known?.isWithdrawn) return { reason: known.refusal!.reason };
    if (!known && !this.#runs.budget.take('causes')) return { reason: this.#runs.noteSpentBudget('causes') };
    const byStep = (nomination?: Nomination): Promise<Opening> => this.#searchForStep(broken, !known, nomination);

    const first = await searchByMatching(this.#desk, broken, patched, !!this.#second);
    if (!first) {
      const repair = known ? undefined : book.at(blamed.place)?.repair;
      const nomination = repair &&
        mayLeadToIt(repair) && { control: patch(book, patched.slots).chain, credit: BY_MATCHING };
      const { stepped } = nomination ? await byStep(nomination) : {};
      return stepped && { stepped };
    }
    const { stepped, tried } = count === 0 ? await byStep() : { stepped: undefined, tried: [] };
    if (stepped) return { stepped };
    const refusal = tried.length
      ? { ...first, reason: `${first.reason} It is not behind ${tried.join(' or ')} either.` }
      : first;
    if (refusal.isVeto || !this.#second) return refusal;
    // The search has read the page again, so the break's indices are of an older snapshot.
    const current = count === 0 ? await findBreak(inquiry, book, use, page, patched) : broken;
    const second: SecondRefusal | undefined = current
      ? await this.#second(current, book.open(blamed.place, count), refusal)
      : refusal;
    const named = second?.nomination && (await byStep(second.nomination)).stepped;
    return named ? { stepped: named } : second;
  }

  /** With `isFirst`, no other test has met this break, so a step takes over what was filed for its locator. */
  async #searchForStep(
    { use, page, blamed, count }: Break,
    isFirst: boolean,
    nomination?: Nomination,
  ): Promise<Opening> {
    const { book } = this.#desk;
    const cause = book.open(blamed.place, count);
    // A step's own edit of the locator must not meet matching's.
    const matched = isFirst ? cause.repair : undefined;
    if (matched) cause.repair = undefined;
    const opening = await this.steps.open(use, page, nomination);
    const { stepped } = opening;
    const [filed] = stepped && 'cause' in stepped ? [stepped.cause] : (stepped?.causes ?? []);
    if (filed && isFirst) book.hand(cause, filed);
    else if (matched) cause.repair = matched;
    return opening;
  }
}
