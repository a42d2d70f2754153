// The gate that runs the spec.
import fs from 'node:fs';
import path from 'node:path';
import type { ListedTest, Listing } from '../../hook/protocol.ts';
import { resolvePlaceholders } from '../../redaction/redact.ts';
import { classifyReport, hasFailed } from '../../results/read.ts';
import { ranGreen } from '../../runner/selection.ts';
import type { RunOptions, RunResult } from '../../runner/session.ts';
import { plural } from '../../text/markdown.ts';
import { createTempDirectory } from '../../workspace/cleanup.ts';
import { givenBaseUrl, layoutOf, type Context } from '../context.ts';
import type { Gate, RunState } from '../run-record.ts';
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

export function runSpec(context: Context, options: RunOptions): Promise<RunResult> {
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
  const { sandbox, redactor, state } = context;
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
  const missing = state.walked.find(({ title }) => !passed.some((test) => test.title === title));
  if (missing && !failures.length)
    failures.push({ category: 'not-run', evidence: 'It did not run.', test: missing.title });
  const detail = failures.map(({ test, evidence }) => [test, evidence].filter(Boolean).join(': ')).join('\n');
  return {
    failures,
    passed,
    gate: detail ? gate('run', 'failed', detail) : gate('run', 'passed', plural(passed.length, 'test')),
  };
}
