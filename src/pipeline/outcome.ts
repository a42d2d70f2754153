import { escapeText, plural, table, truncate } from '../text/markdown.ts';
import type { Failure, Summary } from './records.ts';
import { stoppedStage, type StoredRun } from './store.ts';

const MAX_MESSAGE = 300;

/** One pipeline's result, in a line. */
export interface Outcome {
  pipeline: string;
  /** `refused`: the project was not valid, so there is no run. */
  status: Summary['status'] | 'refused';
  directory?: string;
  stage?: string;
  category?: Failure['category'];
  message?: string;
}

export function outcomeOf({ directory, summary }: StoredRun): Outcome {
  const { pipeline, status, failure } = summary;
  const stage = failure?.phase === 'session' ? undefined : stoppedStage(summary)?.name;
  return { pipeline, status, directory, stage, category: failure?.category, message: failure?.message };
}

export function headlineOf(outcomes: Outcome[]): string {
  const passed = outcomes.filter(({ status }) => status === 'passed').length;
  return `${passed} of ${plural(outcomes.length, 'pipeline')} passed.`;
}

/** Markdown, with what needs a person first. */
export function renderOutcomes(outcomes: Outcome[]): string {
  const rows = outcomes
    .toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'))
    .map(({ pipeline, status, stage = '', category = '', message = '', directory = '' }) =>
      [pipeline, status, stage, category, truncate(message, MAX_MESSAGE), directory].map(escapeText),
    );
  return `**${headlineOf(outcomes)}**\n\n${table(['Pipeline', 'Result', 'Stage', 'Category', 'Why', 'Evidence'], rows)}\n`;
}
