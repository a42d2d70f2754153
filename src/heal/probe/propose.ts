// From a nominee to edits: the smallest ones that the page, the judge and the integrity check all agree to.
import type { ContainerHint } from '../../elements/drafts.ts';
import { rewritesFor, type Rewrite } from '../../elements/rewrite.ts';
import type { Evidence } from '../../identity/evidence.ts';
import type { Judgement } from '../../identity/judge.ts';
import { controlAround } from '../../identity/ranking.ts';
import { likeness } from '../../identity/similarity.ts';
import { formatChain, type Chain } from '../../locator/chain.ts';
import { callNamed, picksByPosition } from '../../locator/methods.ts';
import type { RuleNote } from '../../report/heal-report.ts';
import type { CauseBook, Spelling } from '../causes.ts';
import { askJudge, type Inquiry } from '../evidence/inquiry.ts';
import type { Break } from './find-break.ts';
import { evidenceFor, rewordedData, type Nominee } from './nominee.ts';
import { spell, whyNot, type Spelt } from './spell.ts';

const BATCH = 10;
const SPELLINGS = 4;
const CONTAINER_HINT = 1.5;

/** Edits that make the locator find its element again. */
export interface Proposal {
  chain: Chain;
  matches: number;
  changes: Spelt;
  evidence: Evidence;
  judgement: Judgement;
}

export interface Refusal {
  reason: string;
  /** The search is over: nobody may try the runner-up. */
  isVeto?: boolean;
  /** There is a fact against the app. */
  accuses?: boolean;
  rules?: RuleNote[];
  /** In place of the usual advice. */
  nextStep?: string;
}

export type Finding = { proposal: Proposal } | { refusal: Refusal };

export const refusalOf = ({ verdict, accuses, reason, rules }: Judgement): Refusal => ({
  isVeto: verdict === 'refused',
  accuses,
  reason,
  rules,
});

export const isFavourable = ({ verdict }: Judgement): boolean => verdict === 'strong' || verdict === 'weak';

/** Whether a rewritten chain's matches are the nominee, or the list that it stands for. */
function findsTargets({ space, remembered, isSubject }: Break, matches: number[], targets: number[]): boolean {
  const { view, isPlural, chain, segment } = space;
  const [target = -1] = targets;
  if (!matches.length || matches.includes(-1)) return false;
  const isPicked = picksByPosition(chain[segment.end - 1]!.method);
  // A text finds the label inside a button, and a click on that is a click on the button.
  const isClicked = isSubject && !!callNamed(space.method)?.pointer;
  const isIt = (index: number): boolean =>
    index === target || (isClicked && index > target && controlAround(view, index) === target);
  if (!isPlural || (remembered && isPicked)) return matches.length === 1 && isIt(matches[0]!);
  if (!remembered)
    return matches.every((index) => targets.includes(index)) && (isPicked || matches.length === targets.length);
  return (
    matches.includes(target) &&
    matches.every((index) => view.areFellows(index, target)) &&
    (matches.length > 1 || remembered.count === 1 || !view.at(target).repeated)
  );
}

function containerHint({ remembered, space }: Break): ContainerHint {
  if (!remembered) return () => 0;
  const old = space.view.alike(remembered);
  const containers = old.ancestors(remembered.targets[0]!);
  return (step, index) => {
    const named = step.tokens.filter(({ kind }) => /^(class|id|testId|role)$/.test(kind));
    const was = containers.find((one) => {
      const { classes = [], attributes = {}, role } = old.at(one);
      return (
        named.length > 0 && named.every(({ value }) => [...classes, ...Object.values(attributes), role].includes(value))
      );
    });
    return was === undefined
      ? 0
      : CONTAINER_HINT * likeness({ view: old, index: was }, { view: space.view, index }).score;
  };
}

const isAccepted = ({ changes }: Pick<Proposal, 'changes'>): boolean =>
  [...changes.values()].every(({ spellings }) => spellings[0].integrity.verdict === 'accept');

/** One nominee of one break, on its way to a proposal. */
class Drafting {
  readonly working: Proposal[] = [];
  /** What the judge said against a way to write it, or what else stood in the way. */
  problem: Judgement | string = 'no locator finds that element alone and keeps the data that the old one selects by';
  readonly #inquiry: Inquiry;
  readonly #book: CauseBook;
  readonly #broken: Break;
  readonly #note: (text: string) => void;

  constructor(inquiry: Inquiry, book: CauseBook, broken: Break, note: (text: string) => void) {
    this.#inquiry = inquiry;
    this.#book = book;
    this.#broken = broken;
    this.#note = note;
  }

  /** A fact against the app stands however else the element could be named. Under an action, a name is only an address. */
  get isRefused(): boolean {
    const { problem } = this;
    return typeof problem === 'object' && problem.accuses && this.#broken.use.kind !== 'action' && !this.working.length;
  }

  async tryAll(rewrites: Rewrite[], nominee: Nominee): Promise<void> {
    const { space, page } = this.#broken;
    const tail = space.chain.length - space.segment.end;
    const cut = rewrites.map((rewrite) => ({ ...rewrite, chain: rewrite.chain.slice(0, rewrite.chain.length - tail) }));
    const found = await page.resolve(cut.map(({ chain }) => chain));
    for (const [index, rewrite] of cut.entries()) {
      if (this.isRefused || this.working.filter(isAccepted).length >= SPELLINGS) return;
      if (findsTargets(this.#broken, found[index]!, nominee.targets)) await this.#try(rewrite, found[index]!, nominee);
    }
  }

  async #try({ chain, changes: links }: Rewrite, matches: number[], nominee: Nominee): Promise<void> {
    const { use, space, slots } = this.#broken;
    const evidence = await evidenceFor(this.#inquiry, this.#broken, nominee, { chain, matches });
    const judgement = askJudge(use, evidence);
    if (!isFavourable(judgement)) {
      this.#note(`${formatChain(chain)} finds it, but ${judgement.rules[0]!.detail}.`);
      if (typeof this.problem === 'string' || judgement.accuses) this.problem = judgement;
      return;
    }
    const changes = spell(this.#inquiry.suite.source, this.#book, { chain: space.chain, slots, changes: links });
    if (typeof changes !== 'string')
      return void this.working.push({ chain, matches: matches.length, changes, evidence, judgement });
    this.#note(`${formatChain(chain)} finds it, but ${changes}`);
    if (typeof this.problem === 'string' || !this.problem.accuses) this.problem = changes;
  }
}

/** An inner wrapper can come and go with the value that it shows, so its parent stands by for the other tests. */
async function throughWrapper(inquiry: Inquiry, book: CauseBook, broken: Break, target: number): Promise<Spelt[]> {
  const { space, page, slots } = broken;
  const { parent, text } = space.view.at(target);
  if (!space.textIsChecked || space.isPlural || !space.pool.includes(parent) || space.view.at(parent).text !== text)
    return [];
  const rewrites = rewritesFor(space, parent).slice(0, BATCH);
  const found = await page.resolve(rewrites.map(({ chain }) => chain));
  return rewrites
    .filter((_, index) => findsTargets(broken, found[index]!, [parent]))
    .slice(0, 2)
    .map(({ changes }) => spell(inquiry.suite.source, book, { chain: space.chain, slots, changes }))
    .filter((changes) => typeof changes !== 'string');
}

/** The one way from a nominee to an edit. It clicks nothing. `note` is told what was tried. */
export async function propose(
  inquiry: Inquiry,
  book: CauseBook,
  broken: Break,
  nominee: Nominee,
  note: (text: string) => void,
): Promise<Finding> {
  const first = await evidenceFor(inquiry, broken, nominee);
  const hearing = askJudge(broken.use, first);
  const reworded = first.lacksData && rewordedData(inquiry, broken);
  if (reworded && broken.blamed.site) {
    const likeliest = broken.space.view.describe(first.targets[0]!);
    const reason = `"${reworded}" has left the app's code, and the closest thing is ${likeliest}. No edit was made: ${whyNot(broken.blamed.site)}.`;
    return { refusal: { ...refusalOf(hearing), reason } };
  }
  if (!isFavourable(hearing)) return { refusal: refusalOf(hearing) };

  const [target = -1] = first.targets;
  const rewrites = rewritesFor(broken.space, target, containerHint(broken));
  const drafting = new Drafting(inquiry, book, broken, note);
  const { working } = drafting;
  // Text that is itself the claim needs a person however it is written.
  const isDone = (): boolean => drafting.isRefused || working.some(isAccepted) || working.length >= 2 * SPELLINGS;
  for (let start = 0; start < rewrites.length && !isDone(); start += BATCH)
    await drafting.tryAll(rewrites.slice(start, start + BATCH), { ...nominee, targets: first.targets });

  // Of a list, the closest spelling counts: choosing the one with the right number of matches would choose the outcome.
  const sameSize = working.filter(({ matches }) => matches === working[0]!.matches);
  // A person reads a doubted check anyway, so it is not worth a spelling further from the author's.
  const isPreferred = (one: Proposal): boolean =>
    isAccepted(one) && (broken.use.kind === 'action' || one.judgement.verdict === 'strong');
  const [best, ...others] = sameSize.toSorted((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
  if (!best) {
    const { problem } = drafting;
    if (typeof problem === 'object') return { refusal: refusalOf(problem) };
    return { refusal: { reason: `It may be ${broken.space.view.describe(target)}, but no edit was made: ${problem}` } };
  }
  for (const [slot, { spellings }] of best.changes.size === 1 ? best.changes : []) {
    const standbys = others
      .filter(({ judgement }) => judgement.verdict === 'strong' || best.judgement.verdict === 'weak')
      .map(({ changes }) => changes);
    standbys.splice(SPELLINGS - 2, 0, ...(await throughWrapper(inquiry, book, broken, target)));
    const own = standbys.flatMap((changes): Spelling[] =>
      changes.size === 1 ? (changes.get(slot)?.spellings ?? []) : [],
    );
    spellings.push(...own.filter(({ to }) => to.length > 0 && spellings[0].to.length > 0).slice(0, SPELLINGS));
  }
  return { proposal: best };
}
