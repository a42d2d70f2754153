// command-result.json: what a workflow run that a slash command started leaves for the reply.
// Any code in that run can write it, so every field is bounded plain text.
import { z } from 'zod';
import { truncate } from '../text/markdown.ts';
import { parseStored } from './stored.ts';

const COMMAND_RESULT_VERSION = 1;
export const COMMAND_RESULT_FILE = 'command-result.json';
/** The file lies at the top of an artifact whose name starts with this. */
export const COMMAND_ARTIFACT_PREFIX = 'restitch-command';
export const COMMAND_RESULT_LIMITS = { bytes: 4 * 1024 * 1024, text: 500, columns: 6, rows: 200 } as const;

const textSchema = z.string().max(COMMAND_RESULT_LIMITS.text);
const cellsSchema = z.array(textSchema).max(COMMAND_RESULT_LIMITS.columns);

const commandResultSchema = z.object({
  format: z.literal('restitch-command-result'),
  version: z.literal(COMMAND_RESULT_VERSION),
  /** The slash command's name, such as `audit`. */
  command: z.string().regex(/^[a-z-]{1,40}$/),
  passed: z.boolean(),
  headline: textSchema,
  /** The headings of `rows`. */
  columns: cellsSchema,
  /** What needs a person comes first: a reply shows only as many as fit. */
  rows: z.array(cellsSchema).max(COMMAND_RESULT_LIMITS.rows),
  omittedRows: z.int().min(0).default(0),
});

export type CommandResult = z.infer<typeof commandResultSchema>;

/** A record that is within the limits, whatever the size of what is passed. */
export function buildCommandResult(
  result: Pick<CommandResult, 'command' | 'passed' | 'headline' | 'columns' | 'rows'>,
): CommandResult {
  const { text, columns, rows } = COMMAND_RESULT_LIMITS;
  const fit = (cells: string[]): string[] => cells.slice(0, columns).map((cell) => truncate(cell, text));
  return {
    format: 'restitch-command-result',
    version: COMMAND_RESULT_VERSION,
    command: result.command,
    passed: result.passed,
    headline: truncate(result.headline, text),
    columns: fit(result.columns),
    rows: result.rows.slice(0, rows).map(fit),
    omittedRows: Math.max(0, result.rows.length - rows),
  };
}

/** `origin` names the record in errors. */
export function parseCommandResult(json: string, origin: string): CommandResult {
  return parseStored(json, commandResultSchema, {
    what: `the command's result in ${origin}`,
    version: COMMAND_RESULT_VERSION,
    remedy: 'Use the same version of Restitch in the workflow and where commands are answered.',
  });
}
