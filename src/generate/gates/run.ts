// The gates that run the spec: it passes, and it can fail.
import fs from 'node:fs';
import path from 'node:path';
import type { ListedTest, Listing } from '../../hook/protocol.ts';
import { challengeTests, type Challenge, type ChallengeResult } from '../../proof/can-fail.ts';
import { plural } from '../../report/markdown.ts';
import { resolvePlaceholders } from '../../report/redact.ts';
import { classifyReport, hasFailed } from '../../results/read.ts';
import { ranGreen } from '../../runner/selection.ts';
import type { RunOptions, RunResult } from '../../runner/session.ts';
import { isCheck } from '../../steps/operation.ts';
import { createTempDirectory } from '../../workspace/cleanup.ts';
import { givenBaseUrl, layoutOf, type Context } from '../context.ts';
import type { Gate, RunState, WalkedScenario } from '../run-record.ts';
import { literal } from '../templates/code.ts';
import { gate } from './commands.ts';

/** While `work` runs, the spec goes to the address that was given instead of the config's. */
export async function atGivenAddress<T>(context: Context, work: () => Promise<T>): Promise<T> {
  const { sandbox, state } = context;
  const { spec } = layoutOf(context);
  const address = givenBaseUrl(context);
  if (!address || !state.target?.baseUrl) return work();
  const line = `\ntest.use({ baseURL: ${literal(resolvePlaceholders(address, process.env))} });\n`;
  sandbox.put(spec, `${sandbox.read(spec)}${line}`);
  try {
    return await work();
  } finally {
    sandbox.put(spec, sandbox.read(spec)?.replace(line, '') ?? '');
  }
}

function runSpec(context: Context, options: RunOptions): Promise<RunResult> {
  const { runner, state } = context;
  return atGivenAddress(context, () => runner.run(layoutOf(context).spec, state.target?.project, options));
}

const testsOfSpec = (context: Context, { tests }: Pick<Listing, 'tests'>): ListedTest[] =>
  tests.filter(({ file }) => file === context.sandbox.pathOf(layoutOf(context).spec));

function failuresIn(context: Context, { errors }: RunResult): RunState['failures'] {
  if (!context.lastReport) return [{ category: 'infrastructure', evidence: errors.join('\n'), test: '' }];
  const { runError, tests } = classifyReport(JSON.parse(context.lastReport));
  const spec = context.sandbox.pathOf(layoutOf(context).spec);
  if (runError) return [{ category: runError.category, evidence: runError.message, test: '' }];
  return tests.filter(hasFailed).map(({ category, evidence, titlePath, failedAt }) => ({
    category,
    evidence,
    test: titlePath.at(-1) ?? '',
    line: failedAt?.file === spec ? failedAt.line : undefined,
  }));
}

export interface SpecRun extends Pick<RunState, 'failures' | 'passed'> {
  gate: Gate;
}

export async function runGate(context: Context): Promise<SpecRun> {
  const temp = createTempDirectory();
  const jsonReport = path.join(temp.path, 'results.json');
  const calls = new Map<string, { actions: number; slowestCallMs: number }>();
  const result = await runSpec(context, {
    jsonReport,
    observer({ test, kind }) {
      const counts = calls.get(test.id) ?? { actions: 0, slowestCallMs: 0 };
      calls.set(test.id, counts);
      if (kind === 'action') counts.actions++;
      return { after: ({ durationMs }) => void (counts.slowestCallMs = Math.max(counts.slowestCallMs, durationMs)) };
    },
  });
  context.lastReport = fs.existsSync(jsonReport) ? fs.readFileSync(jsonReport, 'utf8') : undefined;
  const { sandbox, redactor, plan } = context;
  const failures = failuresIn(context, result).map((failure) => ({
    ...failure,
    evidence: redactor.text(failure.evidence.replaceAll(sandbox.directory + path.sep, '')),
  }));
  temp.remove();
  const green = testsOfSpec(context, result).filter(ranGreen);
  const passed = green.map(({ id, titlePath, attempts, serialGroup }) => ({
    id,
    title: titlePath.at(-1) ?? '',
    serialGroup,
    durationMs: attempts.at(-1)?.durationMs ?? 0,
    ...(calls.get(id) ?? { actions: 0, slowestCallMs: 0 }),
  }));
  const missing = plan.scenarios.find(({ title }) => !passed.some((test) => test.title === title));
  if (missing && !failures.length)
    failures.push({ category: 'not-run', evidence: 'It did not run.', test: missing.title });
  const detail = failures.map(({ test, evidence }) => [test, evidence].filter(Boolean).join(': ')).join('\n');
  return {
    failures,
    passed,
    gate: detail ? gate('run', 'failed', detail) : gate('run', 'passed', plural(passed.length, 'test')),
  };
}

/** How many actions on elements the scenario has from its first `When` on. */
function eventActions({ steps }: WalkedScenario): number {
  const first = steps.findIndex(({ isEvent }) => isEvent);
  const played = first < 0 ? [] : steps.slice(first).flatMap((step) => step.played);
  return played.filter(({ operation, locator }) => locator && !isCheck(operation)).length;
}

/**
 * A test must go red when its last action does nothing or, failing that, when none of its `When` actions does. One
 * that only looks must go red when the page shows something else.
 */
export async function canFailGate(context: Context): Promise<Gate> {
  const { state, sandbox } = context;
  const common = { file: sandbox.pathOf(layoutOf(context).spec), project: state.target?.project ?? '', line: 0 };
  const subjects = state.passed.map((passed) => {
    const scenario = state.walked.find(({ title }) => title === passed.title);
    const test: ListedTest = {
      ...common,
      ...passed,
      titlePath: [passed.title],
      attempts: [],
      passed: true,
      skipped: false,
    };
    return { ...passed, test, events: scenario ? eventActions(scenario) : 0 };
  });
  const listing = { rootDir: '', projects: [], tests: subjects.map(({ test }) => test), errors: [] };
  const verdicts = new Map<string, ChallengeResult>();
  const challenge = async (chosen: typeof subjects, skips: (events: number) => number): Promise<void> => {
    const challenges = chosen.map(({ test, events, actions, durationMs, slowestCallMs }): Challenge => {
      let seen = 0;
      const picks: Challenge['picks'] = ({ kind }) =>
        events ? kind === 'action' && ++seen > actions - skips(events) : kind === 'assertion';
      return { test, picks, durationMs, slowestCallMs };
    });
    const results = await challengeTests(challenges, listing, (options) => runSpec(context, options));
    for (const [{ test }, result] of results) if (result !== 'untried') verdicts.set(test.id, result);
  };
  const titles = (wanted: ChallengeResult | undefined): string[] =>
    subjects.filter(({ id }) => verdicts.get(id) === wanted).map(({ title }) => `"${title}"`);

  await challenge(subjects, () => 1);
  await challenge(
    subjects.filter(({ id, events }) => verdicts.get(id) === 'survived' && events > 1),
    (events) => events,
  );
  const survivors = titles('survived').map(
    (title) => `${title} still passes when its When steps do nothing. Check something that they change.`,
  );
  if (survivors.length) return gate('can-fail', 'failed', survivors.join('\n'));
  const [red, untried] = [titles('red'), titles(undefined)];
  const rest = untried.length ? ` No step could be spoilt in ${untried.join(', ')}.` : '';
  return gate('can-fail', red.length ? 'passed' : 'not-run', `${red.length} of ${subjects.length} went red.${rest}`);
}
