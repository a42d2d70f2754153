import path from 'node:path';
import { VERSION } from '../config/version.ts';
import { writeFileAtomically, writeJson } from '../runtime/write-file.ts';
import { codeBlock, escapeText, inlineCode, plural, table } from '../text/markdown.ts';
import { relativeTo } from '../workspace/git.ts';
import type { Context } from './context.ts';
import { REPORT_FILE, type GenerateReport, type Problem } from './run-record.ts';

const KINDS: Record<Problem['kind'], string> = {
  difference: 'The plan and the app differ',
  unreadable: 'This step cannot become code',
  gate: 'The generated code was not accepted',
  run: 'The generated test failed',
};

export function headlineOf({ status, plan, files, leftOut }: GenerateReport): string {
  if (status === 'failed') return `${plan.id}: nothing was written to the project.`;
  const rest = leftOut ? `, without ${leftOut.length} of ${plural(plan.scenarios, 'scenario')}` : '';
  return `${plan.id}: ${files.length ? `${plural(files.length, 'file')} written` : 'the project is up to date'}${rest}.`;
}

export function describeProblem({ kind, line, step, scenario }: Problem, plan: string): string {
  const where = [line && `${plan}:${line}`, scenario && `in "${scenario}"`].filter(Boolean).join(', ');
  return `${KINDS[kind]}${where && ` (${where})`}${step ? `: ${step}` : '.'}`;
}

export function describeCost({ turns, dollars }: GenerateReport): string {
  return `${plural(turns, 'model turn')}, ${dollars === null ? 'price unknown' : `$${dollars.toFixed(turns ? 4 : 2)}`}`;
}

/** For a job summary or a pull request. */
export function summaryMarkdown(report: GenerateReport): string {
  const { problems, files, gates, notes, reused, plan, status } = report;
  const gateRows = gates.map((gate) => [
    gate.name,
    gate.status.replace('-', ' '),
    escapeText(gate.detail.split('\n')[0] ?? ''),
  ]);
  const sections = [
    `**${escapeText(headlineOf(report))}** ${escapeText(plan.feature)}, ${plural(plan.scenarios, 'scenario')}.`,
    ...problems.map((problem) => `${escapeText(describeProblem(problem, plan.file))}\n\n${codeBlock(problem.message)}`),
    status !== 'failed' && files.map((file) => `- ${inlineCode(file.path)} (${file.change})`).join('\n'),
    reused.length > 0 && `Reused: ${reused.map(inlineCode).join(', ')}`,
    gates.length > 0 && table(['Gate', 'Result', 'Detail'], gateRows),
    ...notes.map(escapeText),
    `${escapeText(describeCost(report))}.`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

/** Also keeps the text of each file in the run's folder, whether or not it reached the project. */
export function writeReport({ state, run, plan, repository, redactor }: Context): GenerateReport {
  const files = Object.entries(state.files).map(([file, { before, text }]) => {
    const fromRoot = relativeTo(repository.root, path.join(repository.directory, file));
    // Another extension, so that Playwright, tsc and linters do not take the copy for code.
    const copy = `files/${fromRoot}.txt`;
    writeFileAtomically(path.join(run.path, copy), text);
    return { path: fromRoot, change: before === null ? ('created' as const) : ('changed' as const), copy };
  });
  const { version, id, createdAt, command, history, gates, problems, notes, reused, attempts, usage } = state;
  const isDelivered = (title: string): boolean =>
    state.next !== 'done' || command === 'heal' || state.walked.some((each) => each.title === title);
  const leftOut = plan.scenarios.map(({ title }) => title).filter((title) => !isDelivered(title));
  const report: GenerateReport = {
    format: 'restitch-generate-report',
    version,
    id,
    createdAt,
    command,
    status: state.next !== 'done' ? 'failed' : leftOut.length ? 'partial' : 'done',
    ...(leftOut.length > 0 && { leftOut: redactor.value(leftOut) }),
    restitchVersion: VERSION,
    durationMs: history.reduce((sum, { durationMs }) => sum + durationMs, 0),
    plan: {
      id: plan.id,
      feature: plan.feature,
      file: relativeTo(repository.directory, state.input.plan),
      scenarios: plan.scenarios.length,
    },
    directory: relativeTo(repository.root, repository.directory) || '.',
    files,
    reused,
    history,
    turns: usage?.turns ?? 0,
    dollars: usage ? usage.dollars : 0,
    usage,
    ...redactor.value({ gates, problems, notes, attempts }),
  };
  writeJson(path.join(run.path, REPORT_FILE), report);
  writeFileAtomically(path.join(run.path, 'summary.md'), summaryMarkdown(report));
  return report;
}
