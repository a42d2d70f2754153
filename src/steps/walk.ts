// A step on the live page: from its saved form, else by the grammar, else against the page, else by Claude.
import { isDeepStrictEqual } from 'node:util';
import type { Chain } from '../locator/chain.ts';
import type { Model } from '../model/model.ts';
import type { Fingerprint } from '../observed/snapshot.ts';
import type { TranscriptEntry } from '../report/transcript.ts';
import { explainUnread, withAdvice } from './advice.ts';
import { askClaude } from './claude.ts';
import { readStep, type ReadSentence, type StepRole } from './grammar/read.ts';
import { splitSentences } from './grammar/sentences.ts';
import { carryOut, noteNames, operationsOfDeeds } from './ground/actions.ts';
import { bearOut, doubtOf, type Bearing } from './ground/claims.ts';
import { takeView } from './ground/take-view.ts';
import { locateOne, memoryKey, type Locate, type Polish } from './locate.ts';
import { isAbsence, isCheck, isWording, targetOf, type Operation, type Target } from './operation.ts';
import { explainError, unclear, type Outcome, type Played, type Problem } from './outcome.ts';
import { deniedBy, perform } from './perform.ts';
import { locateSaved } from './replay.ts';
import type { SavedElement, SavedSentence } from './saved.ts';
import type { Session } from './session.ts';

export interface WalkOptions {
  session: Session;
  model?: Model;
  /** Where Claude and the repair of saved steps may act, besides loopback. */
  allowedOrigins: string[];
  /** Every sentence has saved operations, so no earlier look of the page will be asked for. */
  isReplay?: boolean;
  polish?: Polish;
}

export interface Healing {
  was: Chain;
  now: Chain;
}

export interface WalkedSentence {
  text: string;
  /** Absent when it passed. */
  problem?: Problem;
  by: 'saved' | 'grammar' | 'claude' | 'nobody';
  /** The verdict rests on Claude's judgement alone. */
  judgement: boolean;
  played: Played[];
  healed: Healing[];
  /** For the next run. Absent unless it passed on checks that can be run again. */
  saved?: SavedSentence;
  transcript: TranscriptEntry[];
}

class SentenceWalk {
  readonly result: WalkedSentence;
  readonly done: SavedSentence['operations'] = [];
  readonly #options: WalkOptions;

  constructor(text: string, options: WalkOptions) {
    this.#options = options;
    this.result = { text, by: 'nobody', judgement: false, played: [], healed: [], transcript: [] };
  }

  async #fingerprint(chain: Chain): Promise<Fingerprint | undefined> {
    const { session } = this.#options;
    return session.options.secrets.redactor.value(await session.probe().fingerprint(session.resolveChain(chain)));
  }

  async run(operation: Operation, saved?: SavedElement): Promise<Outcome> {
    const { session, allowedOrigins, polish } = this.#options;
    let element: SavedElement | undefined;
    const locate: Locate = async (target, purpose) => {
      const located = await (saved
        ? locateSaved({ session, allowedOrigins, operation, target, purpose, saved })
        : locateOne(session, target, purpose));
      if (!Array.isArray(located)) return located;
      const found = (await polish?.(located, operation)) ?? located;
      const isUnmoved = saved && isDeepStrictEqual(found.slice(0, saved.locator.length), saved.locator);
      // Before the action, which may well take the element away.
      element = isUnmoved ? saved : { locator: found, fingerprint: await this.#fingerprint(found) };
      if (saved && !isUnmoved) this.result.healed.push({ was: saved.locator, now: found });
      session.seen.set(memoryKey(target), found);
      return found;
    };
    // A dialog may open and close within one sentence, and the next may say that it is gone.
    const mayClose = 'do' in operation && /click|press|prompt/.test(operation.do) && this.done.length > 0;
    if (mayClose && !this.#options.isReplay)
      await takeView(session).then(
        (view) => session.memory.glimpse(view),
        () => {},
      );
    const outcome = await perform(session, operation, { locate, polish, isKnown: saved !== undefined });
    if (outcome.status !== 'passed') return outcome;
    if (!isCheck(operation))
      session.memory.note('value' in operation ? { name: session.resolve(operation.value) } : targetOf(operation));
    const [first] = outcome.played;
    if (first?.locator) {
      if (!element && polish && isCheck(operation)) first.locator = await polish(first.locator, first.operation);
      const isWanted = !element && this.result.by !== 'saved' && !isAbsence(operation);
      first.fingerprint = isWanted ? await this.#fingerprint(first.locator) : element?.fingerprint;
    }
    this.result.played.push(...outcome.played);
    this.done.push({ operation, element });
    return outcome;
  }

  async runAll(operations: SavedSentence['operations']): Promise<Problem | undefined> {
    for (const { operation, element } of operations) {
      const outcome = await this.run(operation, element);
      if (outcome.status !== 'passed') return withAdvice(this.#options.session, outcome, operation);
    }
    return neverSeen(this, this.#options);
  }

  async consult(model: Model, step: string, role: StepRole): Promise<Problem | undefined> {
    const { session, allowedOrigins } = this.#options;
    const { problem, judgement, transcript } = await askClaude(
      { sentence: this.result.text, role, step, done: this.done.map(({ operation }) => operation) },
      { model, session, allowedOrigins, run: (operation) => this.run(operation) },
    );
    Object.assign(this.result, { by: 'claude', judgement, transcript });
    return problem;
  }
}

/** A second reading does not change which element the first one found. */
const isSameTarget = (...targets: (Target | undefined)[]): boolean => {
  const [a, b] = targets.map(
    (target) =>
      JSON.parse(
        JSON.stringify(target ?? null, (key, value: unknown) => (key === 'otherwise' ? undefined : value)),
      ) as unknown,
  );
  return isDeepStrictEqual(a, b);
};

/** What the grammar reads now, with the saved element of each operation whose target is unchanged. */
function plan({ operations }: ReadSentence, saved: SavedSentence | undefined): SavedSentence['operations'] | undefined {
  if (saved?.by === 'claude' && saved.operations.length) return saved.operations;
  return operations?.map((operation, index) => {
    const before = saved?.operations[index];
    const isSame = before && isSameTarget(targetOf(before.operation), targetOf(operation));
    return { operation, element: isSame ? before.element : undefined };
  });
}

export interface WrittenStep {
  text: string;
  role: StepRole;
  /** The text before it in the test, into which "it" may point. */
  before?: string;
  /** By sentence, from an earlier run of the very same text. */
  saved?: (SavedSentence | null)[];
}

/** The operations of a step that are known before it runs, for `anticipate`. */
export const knownOperations = ({ text, role, saved, before }: WrittenStep): Operation[] =>
  readStep(text, role, before).flatMap(
    (sentence, index) =>
      plan(sentence, saved?.[index] ?? undefined)?.map(({ operation }) => operation) ??
      (role === 'action' ? operationsOfDeeds(sentence.text).flatMap((operations) => operations ?? []) : []),
  );

const CHANGE =
  /\b(?:gone|disappear(?:s|ed)?|vanish(?:es|ed)?|removed|deleted|no longer|any ?(?:more|longer)|go(?:es)? away|drops? out|filtered out|replaced)\b/i;

/** What was never there has not gone: it may be misspelt. A replay rests on the run that saw it. */
function neverSeen({ result, done }: SentenceWalk, { session, isReplay }: WalkOptions): Problem | undefined {
  if (isReplay || !CHANGE.test(splitSentences(result.text).sentences[0]?.masked ?? '')) return undefined;
  const unseen = done
    .map(({ operation }) => deniedBy(operation))
    .find(
      (target) =>
        target?.name &&
        isWording(target) &&
        !session.seen.has(memoryKey(target)) &&
        !session.memory.hasShown(session.resolve(target.name), session.typed),
    );
  return unseen && unclear(`"${unseen.name}" is not shown, but it was not seen earlier either, so it may be misspelt.`);
}

/** The grammar's word stands where it saw the element and the element was wrong, and where the page is at fault. */
const mayBeMisread = ({ status, vague, trouble }: Problem): boolean =>
  status === 'unjudged' || !!vague || trouble === 'not-found' || trouble === 'ambiguous';

/** Reads the sentence against the page. Undefined when it passed. `problem` is the grammar's, if that has tried. */
async function ground(
  walk: SentenceWalk,
  { text, whole }: ReadSentence,
  role: StepRole,
  session: Session,
  problem?: Problem,
): Promise<Problem | undefined> {
  const explain = async (): Promise<Problem> => problem ?? explainUnread(session, walk.result.text, role);
  if (role === 'action') {
    const attempt = await carryOut(session, text, (operation) => walk.run(operation), walk.done.length, !!problem);
    return attempt && (attempt.hasActed || !attempt.problem) ? attempt.problem : explain();
  }
  const { holds, unmet } = await bearOut(session, text, whole).catch((): Bearing => ({ holds: false }));
  if (holds) return undefined;
  const left = await explain();
  const doubt =
    unmet && left.status === 'unjudged'
      ? ` The page did not bear out: ${session.options.secrets.redactor.text(unmet)}.`
      : '';
  return { ...left, observed: left.observed + doubt };
}

async function secondThoughts({ session, isReplay }: WalkOptions, sentence: string): Promise<Problem | undefined> {
  const doubt = await doubtOf(session, sentence, isReplay).catch(() => undefined);
  return doubt ? unclear(session.options.secrets.redactor.text(doubt)) : undefined;
}

/** Later sentences may ask how the page looked before this step, and what it named. */
const isWatched = ({ role, text }: WrittenStep, { session, isReplay }: WalkOptions): boolean =>
  role === 'action' && !!text && !isReplay && session.page.url().startsWith('http');

async function walkSentence(
  sentence: ReadSentence,
  saved: SavedSentence | undefined,
  step: WrittenStep,
  options: WalkOptions,
): Promise<WalkedSentence> {
  const walk = new SentenceWalk(sentence.text, options);
  const { result } = walk;
  const operations = plan(sentence, saved);
  if (operations) result.by = saved ? 'saved' : 'grammar';
  // What is said to last was true before the action too, so the page gets its time to change.
  if (/\b(?:still|stays?|remains?)\b/i.test(sentence.text)) await options.session.settle('rest');
  const { session } = options;
  // A generated test needs a locator for each check, which only the grammar gives.
  const mayGround = step.role === 'action' || !options.polish;
  let problem = operations && !saved?.grounded ? await walk.runAll(operations) : undefined;
  if (operations?.every(({ operation }) => isCheck(operation)) && isWatched(step, options))
    await noteNames(session, sentence.text).catch(() => {});
  const isKnown = saved && !saved.grounded;
  let isGrounded = false;
  if (!operations && !mayGround) problem = await explainUnread(session, sentence.text, step.role);
  else if (mayGround && !isKnown && (!operations || saved?.grounded || (problem && mayBeMisread(problem)))) {
    problem = await ground(walk, sentence, step.role, session, problem).catch(explainError);
    isGrounded = !problem;
    // The grammar says better what is wrong.
    if (problem && saved?.grounded && operations && step.role === 'expectation')
      problem = await walk.runAll(operations);
  }
  // A saved check may find its words in a message, now that the app has changed. What Claude resolved, we did not read.
  if (!problem && saved?.by !== 'claude' && step.role === 'expectation')
    problem = await secondThoughts(options, sentence.text);
  if (!problem && isGrounded)
    return { ...result, by: 'grammar', saved: { by: 'grammar', grounded: true, operations: [] } };
  // What worked before and is gone now is a finding. Claude is not sent to look for a way round it.
  if (problem?.vague && !saved && options.model) {
    const finding = problem.status === 'failed' ? problem : undefined;
    problem = await walk.consult(options.model, step.text, step.role);
    // Claude's word alone does not overturn what was seen on the page.
    if (finding && !problem && result.judgement) return { ...result, judgement: false, problem: finding };
  }
  if (problem) return { ...result, problem };
  if (result.judgement) return result;
  const by = result.by === 'claude' ? 'claude' : (saved?.by ?? 'grammar');
  return { ...result, saved: storable({ by, operations: walk.done }, options.session) };
}

/** Without secrets. When one is part of a name or a locator, nothing usable is left to store. */
function storable(sentence: SavedSentence, { options }: Session): SavedSentence | undefined {
  const redacted = options.secrets.redactor.value(sentence);
  const names = ({ operations }: SavedSentence): string =>
    JSON.stringify(operations.map(({ operation, element }) => [targetOf(operation), element?.locator]));
  const isLost = JSON.stringify(redacted.operations.map(({ operation }) => operation)).includes('${REDACTED}');
  return names(redacted) === names(sentence) && !isLost ? redacted : undefined;
}

/** Runs a step's sentences in order. An action stops at its first problem; an expectation is judged in full. */
export async function walkStep(step: WrittenStep, options: WalkOptions): Promise<WalkedSentence[]> {
  const walked: WalkedSentence[] = [];
  const { session } = options;
  if (isWatched(step, options)) {
    await session.settle();
    await takeView(session).then(
      (view) => session.memory.see(view),
      () => session.memory.views.splice(0),
    );
  }
  for (const [index, sentence] of readStep(step.text, step.role, step.before).entries()) {
    const result = await walkSentence(sentence, step.saved?.[index] ?? undefined, step, options);
    walked.push(result);
    if (result.problem && step.role === 'action') break;
  }
  return walked;
}
