// Asks of each edit whether a test would notice if the step that it repairs stopped working.
import { formatChain } from '../../locator/chain.ts';
import { challengeTests, type Challenge, type Run } from '../../proof/can-fail.ts';
import { UNCHECKED_STEP } from '../../report/heal-report.ts';
import type { Progress } from '../../runtime/progress.ts';
import { plural } from '../../text/markdown.ts';
import type { RepairedCause } from '../causes.ts';
import { setSignal } from '../grade.ts';
import type { Passage } from '../repairs/kind.ts';
import { kindOf } from '../repairs/kinds.ts';
import type { Suite } from '../suite.ts';
import type { Stage } from './stage.ts';
import type { TestTrial } from './trial.ts';

/** One witness may be a weak test where another is not. */
const TRIES = 2;
const TELLING = { action: 3, assertion: 3, read: 2, wait: 1, query: 1, absence: 0 };

interface Option {
  trial: TestTrial;
  passage: Passage;
}

/** Few challenges that cover every cause, spread over the tests so that they fit in one run. */
function choose(causes: RepairedCause[], options: Option[]): Option[] {
  const chosen: Option[] = [];
  const offered = (cause: RepairedCause): Option[] => options.filter(({ passage }) => passage.causes.includes(cause));
  for (const cause of causes.toSorted((a, b) => offered(a).length - offered(b).length)) {
    if (chosen.some(({ passage }) => passage.causes.includes(cause))) continue;
    const merit = ({ trial, passage }: Option): number =>
      10 * TELLING[passage.kind] - 3 * chosen.filter((one) => one.trial === trial).length - trial.passages.length / 10;
    chosen.push(
      ...offered(cause)
        .sort((a, b) => merit(b) - merit(a))
        .slice(0, 1),
    );
  }
  return chosen;
}

/** Where recall leaves no doubt about the element, an action that the test never checked is the author's affair. */
const isNoteOnly = ({ kind }: Passage, { repair }: RepairedCause): boolean =>
  kind === 'action' && repair.heard?.evidence.recall !== undefined;

function challengeOf({ trial, passage }: Option): Challenge {
  const [cause] = passage.causes;
  return {
    test: trial.subject.listed,
    picks: (use) => use.kind === passage.kind && formatChain(use.chain) === passage.chain,
    spoil: cause && kindOf(cause.repair).spoil(cause, passage),
    durationMs: trial.durationMs,
    slowestCallMs: trial.slowestCallMs,
    isNoteOnly: passage.causes.every((one) => isNoteOnly(passage, one)),
  };
}

/** A check of absence passes with any locator. With the repaired element put back on the page, it must not. */
async function challengeAbsences(
  listing: Suite['listing'],
  run: Run,
  causes: RepairedCause[],
  trials: TestTrial[],
): Promise<void> {
  const options = trials
    .filter(({ failure }) => !failure)
    .flatMap((trial) => trial.absences.map((passage) => ({ trial, passage })));
  const chosen = choose(causes, options);
  const challenges = chosen.map(challengeOf);
  const results = await challengeTests(challenges, listing, run);
  for (const cause of causes) {
    const index = chosen.findIndex(({ passage }) => passage.causes.includes(cause));
    if (index < 0 ? !cause.repair.hasNegativeUses : results.get(challenges[index]!) === 'red') continue;
    setSignal(
      cause,
      'can-fail',
      false,
      'A test checks that this element is absent, and that check could not be shown to fail.',
    );
  }
}

export async function challengeEdits(
  { listing }: Suite,
  progress: Progress,
  stage: Stage,
  applied: RepairedCause[],
  { witnesses, all }: Record<'witnesses' | 'all', TestTrial[]>,
): Promise<void> {
  let options = witnesses.flatMap((trial) =>
    trial.passages.filter(({ kind }) => TELLING[kind] > 0).map((passage) => ({ trial, passage })),
  );
  const undecided = applied.filter(({ signals }) => !signals.has('can-fail'));
  if (undecided.length) progress.step(`Checking that the tests can still fail at ${plural(undecided.length, 'edit')}`);
  for (const cause of undecided)
    setSignal(cause, 'can-fail', false, 'It could not be checked whether the test can still fail there.');

  const run: Run = (given) => stage.run('can-fail', applied, given);
  for (let tries = 0; tries < TRIES; tries++) {
    const chosen = choose(
      undecided.filter(({ signals }) => !signals.get('can-fail')?.met),
      options,
    );
    const challenges = chosen.map(challengeOf);
    const results = await challengeTests(challenges, listing, run);
    chosen.forEach(({ trial, passage }, index) => {
      const result = results.get(challenges[index]!);
      const test = `"${trial.subject.listed.titlePath.at(-1)}"`;
      const spoilt = passage.kind === 'action' ? 'the action did nothing' : 'the element was made wrong';
      for (const cause of passage.causes.filter(({ signals }) => !signals.get('can-fail')?.met)) {
        if (result === 'red') setSignal(cause, 'can-fail', true, `${test} went red when ${spoilt}.`);
        const unchecked = `${UNCHECKED_STEP}: ${test} stayed green when ${spoilt}.`;
        if (result === 'survived') setSignal(cause, 'can-fail', isNoteOnly(passage, cause), unchecked);
      }
    });
    options = options.filter(
      ({ trial, passage }) => !chosen.some((one) => one.trial === trial && one.passage.chain === passage.chain),
    );
  }
  await challengeAbsences(
    listing,
    run,
    undecided.filter(({ signals }) => signals.get('can-fail')?.met),
    all,
  );
}
