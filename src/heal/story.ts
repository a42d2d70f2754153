import type { Use } from '../hook/protocol.ts';
import type { Chain } from '../locator/chain.ts';
import type { OpenCause } from './causes.ts';

/** Of several verdicts on one test the earliest here stands: it explains the later ones. */
const KINDS = ['not-allowed', 'slow', 'app-error', 'app-bug', 'flaky', 'no-fix', 'fails-later', 'unproven'] as const;

export const FAILS_LATER = 'With its locator repaired it fails later.';

/** Why a test was left as it is. */
export interface TestVerdict {
  kind: (typeof KINDS)[number];
  evidence: string;
  nextStep?: string;
  /** The error of a test that got past its repairs. */
  error?: string;
}

const isDoubtful = ({ repair }: OpenCause): boolean => repair?.strength === 'weak' || !!repair?.doubts?.length;

/** A wrong value in an element that may not be the right one says nothing against the app. */
export function verdictOnDoubtfulRead(readThrough: OpenCause[], evidence: string): TestVerdict | undefined {
  if (!readThrough.some(isDoubtful)) return undefined;
  return {
    kind: 'no-fix',
    evidence: `The closest element is a doubtful match, and the check fails with it. ${evidence}`,
    nextStep: 'Check whether that is the element that the test means, then update the locator yourself.',
  };
}

/** A locator that is dead after a guess may be dead because of it, so the reader is sent to the guess first. */
export function afterGuess(
  { causes, refusedAt }: Pick<Story, 'causes' | 'refusedAt'>,
  verdict: TestVerdict,
): TestVerdict {
  const guess = [...causes].find((cause) => isDoubtful(cause) && !cause.witnessIds.size);
  if (verdict.kind !== 'no-fix' || !guess || !refusedAt.size || refusedAt.has(guess)) return verdict;
  const { written, file, line } = guess.place;
  return {
    ...verdict,
    evidence: `${written} has only a doubtful repair, with which the test stops later. ${verdict.evidence}`,
    nextStep: `Start at ${file}:${line}: the later locator may be sound.`,
  };
}

/** What became of one test during a heal. */
export interface Story {
  isProbed: boolean;
  /** It passed in the probe, with the repairs substituted. */
  passedProbe: boolean;
  /** The causes at which it failed, repaired or not. */
  causes: Set<OpenCause>;
  /** Those at which it was stopped. */
  refusedAt: Set<OpenCause>;
  /** Locators that it asked about without waiting, and that had no match. One may be why it failed later. */
  suspects: Use[];
  /** Locators that had a match in it, by the way Playwright prints them. An edit must leave those as they are. */
  alive: Map<string, Chain>;
  /** Locators that were dead in it, as Playwright prints them, and that nothing repaired. */
  dead: Set<string>;
  /** The repairs through which its last call read or checked the page. */
  lastLookedThrough?: OpenCause[];
  readonly verdict?: TestVerdict;
  /** The patch with which it passes. */
  healedBy?: 'fix' | 'review';
}

export class Stories {
  readonly #byTest = new Map<string, Story>();

  of(testId: string): Story {
    if (!this.#byTest.has(testId)) this.restart(testId);
    return this.#byTest.get(testId)!;
  }

  conclude(testId: string, verdict: TestVerdict): Story {
    const story = this.of(testId);
    const stands = story.verdict && KINDS.indexOf(story.verdict.kind) <= KINDS.indexOf(verdict.kind);
    return stands ? story : Object.assign(story, { verdict });
  }

  replaceCause(old: OpenCause, by: OpenCause): void {
    for (const { causes, refusedAt } of this.#byTest.values())
      for (const set of [causes, refusedAt]) if (set.delete(old)) set.add(by);
  }

  forgetHealing(): void {
    for (const story of this.#byTest.values()) story.healedBy = undefined;
  }

  restart(testId: string): void {
    this.#byTest.set(testId, {
      isProbed: false,
      passedProbe: false,
      causes: new Set(),
      refusedAt: new Set(),
      suspects: [],
      alive: new Map(),
      dead: new Set(),
    });
  }
}
