import fs from 'node:fs';
import type { Explanation } from '../../config/errors.ts';
import type { DailyResult } from '../../pipeline/daily.ts';
import type { Diagnosis } from '../../pipeline/diagnose.ts';
import type { Failure, Summary } from '../../pipeline/records.ts';
import type { Registry } from '../../pipeline/registry.ts';
import type { Scaffold } from '../../pipeline/scaffold/scaffold.ts';
import type { StoredRun } from '../../pipeline/store.ts';
import { plural } from '../../text/markdown.ts';
import { EXIT, paint, printable, printJson, shownPath } from '../terminal.ts';

const say = (text: string = ''): void => console.log(printable(text));
const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');

const COLOURS: Record<string, 'green' | 'dim'> = { passed: 'green', pending: 'dim', carried: 'dim' };

const badge = (status: string): string => paint(COLOURS[status] ?? 'red', status.padEnd(8));

function section(title: string, lines: string[]): void {
  if (lines.length === 0) return;
  console.log(`\n${paint('bold', title)}`);
  for (const line of lines) say(indent(line));
}

export function showScaffold(directory: string, { files, nextSteps }: Scaffold): void {
  say(`Created ${plural(files.length, 'file')} in ${directory}.`);
  section('Next', [`cd ${/\s/.test(directory) ? `"${directory}"` : directory}`, ...nextSteps]);
}

export function showRegistry({ environments, pipelines, stages, problems }: Registry): void {
  const notes = (...parts: (string | false | undefined)[]): string => {
    const present = parts.filter(Boolean);
    return present.length ? ` (${present.join('; ')})` : '';
  };
  say(
    `${plural(pipelines.length, 'pipeline')}, ${plural(stages.length, 'stage')}, ${plural(problems.length, 'problem')}.`,
  );
  section(
    'Pipelines',
    pipelines.flatMap((pipeline) => [
      pipeline.id + notes(pipeline.executor, pipeline.daily && 'daily'),
      ...pipeline.stages.map(
        ({ name, resumeBoundary, checks }, index) =>
          `  ${index + 1}. ${name}${notes(resumeBoundary && 'resume boundary', checks && `checks: ${checks.join(', ') || 'none'}`)}`,
      ),
    ]),
  );
  section(
    'Stages',
    stages.flatMap(({ id, executor, checks }) => [
      id + notes(executor),
      ...Object.entries(checks).map(([set, names]) => `  ${set}: ${names.join('; ')}`),
    ]),
  );
  section(
    'Environments',
    environments.map(({ name, sites }) => name + notes(sites.length > 0 && `sites: ${sites.join(', ')}`)),
  );
  section(
    'Problems',
    problems.map(({ what, reason, remedy }) => `${what}\n${indent(`${reason}\n${remedy}`)}`),
  );
}

export function showDiagnosis(diagnosis: Diagnosis): void {
  const { pipeline, runId, status, stage, category, check, location, url, message, classification } = diagnosis;
  const where = stage ? ` at ${stage}` : category && ' before its first stage';
  const failure = [where, category && ` (${category})`].join('');
  console.log(paint('bold', `${pipeline}, run ${runId}: ${status}${failure}`));
  const facts = { Check: check, Code: location, Page: url, Playwright: classification?.evidence };
  for (const [label, fact] of Object.entries(facts)) if (fact) say(`  ${label}: ${fact}`);
  if (message) say(`\n${indent(message)}`);
  section(`Evidence, in ${shownPath(diagnosis.directory)}`, diagnosis.evidence);
  section('What to try', diagnosis.suggestions);
}

/** Every exit 2 has an `error`, here beside the run that it left. */
const explainSession = ({ message }: Failure, { pipeline }: Summary): Explanation => ({
  message: `The pipeline ${pipeline} could not start.`,
  reason: message,
  remedy: `Run \`restitch pipeline diagnose ${pipeline}\` to see what to try.`,
});

/** Prints a finished run, and sets the exit code. */
export async function showRun(run: StoredRun, { cwd, json }: { cwd: string; json?: boolean }): Promise<void> {
  const { directory, summary } = run;
  const couldNotStart = summary.failure?.phase === 'session' ? summary.failure : undefined;
  const failedCode = couldNotStart ? EXIT.couldNotRun : EXIT.findings;
  process.exitCode = summary.status === 'passed' ? EXIT.ok : failedCode;
  if (json) return printJson({ ...summary, directory, error: couldNotStart && explainSession(couldNotStart, summary) });
  for (const { name, status, durationMs } of summary.stages) {
    console.log(
      `${badge(status)} ${printable(name)}${durationMs === undefined ? '' : ` (${(durationMs / 1000).toFixed(1)} s)`}`,
    );
  }
  say();
  if (summary.status === 'passed') return say(`${summary.pipeline} passed. The evidence is in ${shownPath(directory)}`);
  const { diagnoseRun } = await import('../../pipeline/diagnose.ts');
  showDiagnosis(diagnoseRun(fs.realpathSync(cwd), run));
}

export function showDaily({ pipelines, directory }: DailyResult): void {
  for (const { pipeline, status, stage, category, message } of pipelines) {
    console.log(
      `${badge(status)} ${printable(`${pipeline}${stage ? ` at ${stage}` : ''}${category ? ` (${category})` : ''}`)}`,
    );
    if (message) say(indent(message));
  }
  say(`\nThe summary is in ${shownPath(directory)}`);
}
