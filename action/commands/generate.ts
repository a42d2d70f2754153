import fs from 'node:fs';
import path from 'node:path';
import { runGenerate } from '../../src/generate/generate.ts';
import { describeCost, describeProblem, headlineOf, summaryMarkdown } from '../../src/generate/report.ts';
import { STATE_FILE, type GenerateReport } from '../../src/generate/run-record.ts';
import { buildCommandResult, type CommandResult } from '../../src/report/command-result.ts';
import { ensureStateDirectory } from '../../src/report/run-directory.ts';
import { allowModel, runAsTest } from '../as-test.ts';
import { badInput, input } from '../inputs.ts';
import { actionProgress } from '../log.ts';

/** A plan has several lines, and a path has one. */
function planFile(cwd: string): string {
  const plan = input('plan');
  if (!plan) throw badInput('plan', 'It is empty. Give the path of a plan, or its text.');
  if (!plan.includes('\n')) return path.resolve(cwd, plan);
  const file = path.join(ensureStateDirectory(cwd), 'plan.md');
  fs.writeFileSync(file, plan);
  return file;
}

function recordOf(report: GenerateReport): CommandResult {
  const passed = report.status === 'done';
  const rows = passed
    ? report.gates.map(({ name, status, detail }) => [name, status.replace('-', ' '), detail.split('\n')[0] ?? ''])
    : report.problems.map((problem) => [describeProblem(problem, 'plan'), problem.message]);
  const columns = passed ? ['Gate', 'Result', 'Detail'] : ['Problem', 'Detail'];
  const headline = `${headlineOf(report)} ${describeCost(report)}.`;
  return buildCommandResult({ command: 'generate', passed, headline, columns, rows });
}

export const run = (): Promise<void> =>
  runAsTest('generate', async ({ job, cwd, config, out }) => {
    const { report, directory } = await runGenerate({
      cwd,
      config,
      plan: planFile(cwd),
      profile: input('profile'),
      baseUrl: input('base-url'),
      model: allowModel(job),
      progress: actionProgress,
    });
    // The state serves only to resume on this machine, and is not redacted.
    fs.cpSync(directory, out, { recursive: true, filter: (file) => file !== path.join(directory, STATE_FILE) });
    return { record: recordOf(report), summary: summaryMarkdown(report) };
  });
