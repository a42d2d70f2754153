// The audit by running.
import os from 'node:os';
import type { Outcome } from '../proof/repeat.ts';
import type { Redactor } from '../redaction/redact.ts';
import { ranGreen, withPredecessors } from '../runner/selection.ts';
import { formatPatch, type TextEdit } from '../text/edits.ts';
import { plural } from '../text/markdown.ts';
import { challengeAll, type CanFail } from './challenge.ts';
import { diagnose, failuresIn, type Diagnosis, type Observations } from './diagnose.ts';
import { rateOf } from './rates.ts';
import type { SuiteReader } from './reader.ts';
import type { AuditedTest, Measured, Rate } from './report.ts';
import { observeStability, type Bench } from './stability.ts';
import { SturdierLocators, type Offer } from './sturdier.ts';
import { overlayOf, type RunnableTest } from './suite.ts';
import { watchTests } from './watch.ts';

export interface TestMeasure {
  seen: Observations;
  diagnosis?: Diagnosis;
  canFail?: CanFail;
}

export interface Measurement {
  measured: Measured;
  tests: Map<RunnableTest, TestMeasure>;
  offers: Offer[];
  patch: string;
}

interface Measuring {
  root: string;
  reader: SuiteReader;
  runs: number;
  redactor: Redactor;
  /** Edits that every run loads. */
  unfocus: TextEdit[];
}

const NEVER_RAN: CanFail = {
  canFail: null,
  reason: 'It was skipped in every repeat: by a condition, or because a test that it depends on failed.',
};

const repeatedOf = ({ crowded, inOrder }: Observations): Outcome[] => (crowded.length ? crowded : inOrder);

const aloneOf = ({ reversed, afresh }: Observations): Outcome[] => [...reversed, ...afresh];

export function talliesOf({ seen, canFail }: TestMeasure): NonNullable<AuditedTest['runs']> {
  const tally = (all: Outcome[]): { passed: number; of: number } => ({
    passed: all.length - failuresIn(all),
    of: all.length,
  });
  return {
    repeated: tally(repeatedOf(seen)),
    oneWorker: seen.crowded.length && seen.inOrder.length ? tally(seen.inOrder) : undefined,
    alone: tally(aloneOf(seen)),
    parallel: tally(seen.parallel),
    canFail: canFail?.canFail ?? null,
  };
}

function ratesOf(all: TestMeasure[]): Pick<Measured, 'firstRun' | 'flake' | 'alone' | 'parallel' | 'canFail'> {
  /** Of the tests that ran so, those that passed every time. */
  const passRate = (pick: (seen: Observations) => Outcome[]): Rate => {
    const ran = all.map(({ seen }) => pick(seen)).filter((outcomes) => outcomes.length);
    return rateOf(ran.filter((outcomes) => !failuresIn(outcomes)).length, ran.length);
  };
  const repeated = all.flatMap(({ seen, diagnosis }) =>
    !diagnosis || diagnosis.kind === 'flaky' ? repeatedOf(seen) : [],
  );
  const challenged = all.flatMap(({ canFail }) => canFail?.canFail ?? []);
  return {
    firstRun: passRate((seen) => repeatedOf(seen).slice(0, 1)),
    flake: rateOf(failuresIn(repeated), repeated.length),
    alone: passRate(aloneOf),
    parallel: passRate(({ parallel }) => parallel),
    canFail: rateOf(challenged.filter(Boolean).length, challenged.length),
  };
}

/** Keeps the offers with which every test that uses them still passes. */
async function verifyOffers(bench: Bench, offers: Offer[], { root, reader, unfocus }: Measuring): Promise<Offer[]> {
  const { trials, listing } = bench;
  const users = listing.tests.filter(({ id }) => offers.some((offer) => offer.users.has(id)));
  const overlay = overlayOf(root, reader.project, [...unfocus, ...offers.flatMap(({ edits }) => edits)]);
  const result = await trials.run({ tests: withPredecessors(users, listing.tests), overlay, args: ['--workers=1'] });
  const green = new Set(result.tests.filter(ranGreen).map(({ id }) => id));
  const wasLoaded = (offer: Offer): boolean =>
    Object.keys(overlayOf(root, reader.project, offer.edits)).every((file) => result.loaded.has(file));
  return offers.filter((offer) => wasLoaded(offer) && [...offer.users].every((id) => green.has(id)));
}

export async function measureSuite(bench: Bench, suite: RunnableTest[], measuring: Measuring): Promise<Measurement> {
  const { root, reader, runs, redactor } = measuring;
  const { phases } = bench;
  const running = suite.filter(({ reading }) => !reading?.declared.isSkipped);
  const observationsOf = await observeStability(bench, {
    wanted: suite.map(({ listed }) => listed),
    ownRun: running.filter(({ isSetup }) => !isSetup).map(({ listed }) => listed),
    runs,
  });
  const tests = new Map<RunnableTest, TestMeasure>();
  for (const test of running) {
    const seen = observationsOf(test.listed);
    tests.set(test, { seen, diagnosis: diagnose(seen), canFail: repeatedOf(seen).length ? undefined : NEVER_RAN });
  }

  // A test that fails by itself would pass any challenge.
  const steady = [...tests].flatMap(([test, { seen, diagnosis }]) =>
    repeatedOf(seen).length && (!diagnosis || diagnosis.kind === 'parallel-unsafe') ? [test] : [],
  );
  const sturdier = new SturdierLocators(reader.project, reader.brittle);
  if (steady.length) {
    await phases.run('can it fail', `Seeing whether ${plural(steady.length, 'test')} can fail`, async () => {
      const watched = await watchTests(bench, steady, { root, graph: reader.graph, sturdier });
      const isSettled = ({ reading, isSetup }: RunnableTest): boolean =>
        isSetup || !!reading?.findings.some(({ kind }) => kind === 'no-assertion' || kind === 'cannot-fail');
      const unwatched: CanFail = { canFail: null, reason: 'It did not pass in the run that watches its calls.' };
      for (const test of steady) if (!isSettled(test)) tests.get(test)!.canFail = unwatched;
      const verdicts = await challengeAll(
        bench,
        watched.filter(({ test }) => !isSettled(test)),
        reader,
      );
      for (const [{ test }, verdict] of verdicts) tests.get(test)!.canFail = verdict;
    });
  }

  const offered = sturdier.offers(redactor);
  const message = `Trying ${plural(offered.length, 'sturdier locator')}`;
  const verified = offered.length
    ? await phases.run('patch', message, () => verifyOffers(bench, offered, measuring))
    : [];
  const edits = verified.flatMap((offer) => offer.edits);
  const isAccepted = edits.length > 0 && sturdier.isAccepted(edits);
  return {
    measured: { runs, ...ratesOf([...tests.values()]), cores: os.availableParallelism(), phases: phases.done },
    tests,
    offers: isAccepted ? verified : [],
    patch: isAccepted ? formatPatch(sturdier.changesOf(edits)) : '',
  };
}
