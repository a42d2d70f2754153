// The gate that shows that each test can fail.
import type { ListedTest } from '../../hook/protocol.ts';
import { challengeTests, type Challenge, type ChallengeResult } from '../../proof/can-fail.ts';
import { isCheck } from '../../steps/operation.ts';
import { plural } from '../../text/markdown.ts';
import { layoutOf, type Context } from '../context.ts';
import type { Gate, Problem, RunState, WalkedScenario } from '../run-record.ts';
import { gate } from './commands.ts';
import { denialsOf, specimenFor, spoilerOf, type Denial } from './denials.ts';
import { runSpec } from './run.ts';

type Subject = RunState['passed'][number] & { test: ListedTest; events: number; denials: Denial[] };

/** How many actions on elements the scenario has from its first `When` on. */
function eventActions({ steps }: WalkedScenario): number {
  const first = steps.findIndex(({ isEvent }) => isEvent);
  const played = first < 0 ? [] : steps.slice(first).flatMap((step) => step.played);
  return played.filter(({ operation, locator }) => locator && !isCheck(operation)).length;
}

function subjectsOf(context: Context): Subject[] {
  const { state, sandbox } = context;
  const common = { file: sandbox.pathOf(layoutOf(context).spec), project: state.target?.project ?? '', line: 0 };
  return state.passed.map((passed) => {
    const scenario = state.walked.find(({ title }) => title === passed.title);
    const test = { ...common, ...passed, titlePath: [passed.title], attempts: [], passed: true, skipped: false };
    // A person who edits the spec may move its denials about.
    const denials = scenario && !state.isSpecEdited ? denialsOf(scenario) : [];
    return { ...passed, test, events: scenario ? eventActions(scenario) : 0, denials };
  });
}

/** The last `skipped` actions do nothing. In a test without actions, the page shows something else. */
function idleActions({ test, events, actions, durationMs, slowestCallMs }: Subject, skipped: number): Challenge {
  let seen = 0;
  const picks: Challenge['picks'] = ({ kind }) =>
    events ? kind === 'action' && ++seen > actions - skipped : kind === 'assertion';
  return { test, picks, durationMs, slowestCallMs };
}

const STALE_DATA = 'If an earlier run left its data behind, give that data a <random> part.';

/**
 * A test must go red when its last action does nothing or, failing that, when none of its `When` actions does. It must
 * also go red at each denial when the thing denied is there.
 */
export async function canFailGate(context: Context): Promise<{ gate: Gate; problems: Problem[] }> {
  const subjects = subjectsOf(context);
  const listing = { rootDir: '', projects: [], tests: subjects.map(({ test }) => test), errors: [] };
  const run = (challenges: Challenge[]): Promise<Map<Challenge, ChallengeResult>> =>
    challengeTests(challenges, listing, (options) => runSpec(context, options));
  const lastActions = subjects.map((subject) => ({ subject, challenge: idleActions(subject, 1) }));
  const denials = subjects.flatMap((subject) =>
    subject.denials.flatMap((denial, number) =>
      specimenFor(denial, denial.locator)
        ? { subject, denial, challenge: { ...idleActions(subject, 0), ...spoilerOf(denial, number) } }
        : [],
    ),
  );
  const results = await run([...lastActions, ...denials].map(({ challenge }) => challenge));
  const allActions = lastActions
    .filter(({ subject, challenge }) => results.get(challenge) === 'survived' && subject.events > 1)
    .map(({ subject }) => ({ subject, challenge: idleActions(subject, subject.events) }));
  for (const entry of await run(allActions.map(({ challenge }) => challenge))) results.set(...entry);

  const verdictOf = (wanted: Subject): ChallengeResult | undefined =>
    [...allActions, ...lastActions, ...(wanted.events ? [] : denials)]
      .map(({ subject, challenge }) => (subject === wanted ? results.get(challenge) : undefined))
      .find((result) => result && result !== 'untried');
  const having = (verdict: ChallengeResult | undefined): Subject[] =>
    subjects.filter((each) => verdictOf(each) === verdict);
  const problems = [
    ...having('survived').map(({ title }): Problem => {
      const hasWritten = context.state.walked.some((each) => each.title === title && each.writes?.length);
      const message = `"${title}" still passes when its When steps do nothing. Check something that they change.`;
      return { kind: 'gate', scenario: title, message: hasWritten ? `${message} ${STALE_DATA}` : message };
    }),
    ...denials
      .filter(({ challenge }) => results.get(challenge) !== 'red')
      .map(({ subject: { title }, denial: { step }, challenge }): Problem => {
        const line = context.plan.scenarios
          .find((each) => each.title === title)
          ?.steps.find((each) => each.title === step)?.line;
        const message =
          results.get(challenge) === 'survived'
            ? 'The test still passes when what this step denies is on the page.'
            : 'This denial could not be proved, because a second run of the test did not get as far. It may use up its data.';
        return { kind: 'gate', scenario: title, step, line, message };
      }),
  ];
  if (problems.length)
    return { problems, gate: gate('can-fail', 'failed', problems.map(({ message }) => message).join('\n')) };
  const [red, untried] = [having('red'), having(undefined).map(({ title }) => `"${title}"`)];
  const total = subjects.flatMap((subject) => subject.denials).length;
  const detail = [
    `${red.length} of ${subjects.length} went red.`,
    total > 0 && `${denials.length} of ${plural(total, 'denial')} went red with the thing put on the page.`,
    untried.length > 0 && `No step could be spoilt in ${untried.join(', ')}.`,
  ];
  return { problems, gate: gate('can-fail', red.length ? 'passed' : 'not-run', detail.filter(Boolean).join(' ')) };
}
