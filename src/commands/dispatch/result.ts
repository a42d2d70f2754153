import type { Artifact } from '../../github/schemas.ts';
import { ArtifactError, readArtifact } from '../../publish/artifact.ts';
import { newestArtifacts } from '../../publish/run-reports.ts';
import { paragraphs, prose, shortSha, whatFits } from '../../publish/text/parts.ts';
import {
  COMMAND_ARTIFACT_PREFIX,
  COMMAND_RESULT_FILE,
  COMMAND_RESULT_LIMITS,
  parseCommandResult,
  type CommandResult,
} from '../../report/command-result.ts';
import { plural, table } from '../../text/markdown.ts';
import type { FinishedContext } from '../command.ts';

/** One for each job of a matrix. */
const MAX_RESULTS = 12;
const ROOM_FOR_TABLES = 24_000;

export interface FoundResult {
  /** A command that acts on its run reads its other files from here, with `readArtifact`. */
  artifact: Artifact;
  result: CommandResult;
}

/** What the run's jobs claim. Throws `SetupError` for an artifact that cannot be read. */
export async function readResults({
  github,
  run,
  command,
}: FinishedContext): Promise<{ found: FoundResult[]; unread: number }> {
  const ours = (await github.listArtifacts(run.id)).filter(({ name }) => name.startsWith(COMMAND_ARTIFACT_PREFIX));
  const artifacts = newestArtifacts(ours, run.run_attempt);
  const options = {
    wanted: (path: string) => path === COMMAND_RESULT_FILE,
    maxUnpackedBytes: COMMAND_RESULT_LIMITS.bytes,
  };
  const found: FoundResult[] = [];
  for (const artifact of artifacts.slice(0, MAX_RESULTS)) {
    const json = (await readArtifact(github, artifact, options)).get(COMMAND_RESULT_FILE);
    if (!json) throw new ArtifactError(artifact, `It holds no ${COMMAND_RESULT_FILE}.`);
    const result = parseCommandResult(json.toString(), `the artifact ${artifact.name}`);
    if (result.command !== command.name) throw new ArtifactError(artifact, `It is the result of ${result.command}.`);
    found.push({ artifact, result });
  }
  return { found, unread: artifacts.length - found.length };
}

export function formatResult(
  { headline, columns, rows, omittedRows }: CommandResult,
  room: number = ROOM_FOR_TABLES,
): string {
  const lines = [columns, ...rows].map((row) => columns.map((_, index) => prose(row[index] ?? '')));
  const [header, ...shown] = columns.length ? whatFits(lines, room, (line) => table(line, []).length) : [];
  const left = rows.length - shown.length + omittedRows;
  return paragraphs(
    prose(headline),
    header && shown.length > 0 && table(header, shown),
    left > 0 && `And ${left} more, in the run.`,
  );
}

function verdictOf({ run: { conclusion } }: FinishedContext, found: FoundResult[]): string {
  if (conclusion === 'cancelled') return 'was cancelled';
  if (conclusion === 'timed_out') return 'ran out of time';
  if (!found.length) return 'left no result';
  // The record is the run's own claim, so it cannot pass a run that GitHub says failed.
  return conclusion === 'success' && found.every(({ result }) => result.passed) ? 'passed' : 'failed';
}

export async function showResult(context: FinishedContext): Promise<string> {
  const { command, run } = context;
  const { found, unread } = await readResults(context);
  return paragraphs(
    `**\`${command.name}\` ${verdictOf(context, found)} at ${shortSha(run.head_sha)}.** [Run](${run.html_url})`,
    !found.length &&
      `The run ended as ${prose(run.conclusion ?? 'unknown')} before a Restitch step reported. Its log says why.`,
    ...found.map(({ result }) => formatResult(result, ROOM_FOR_TABLES / found.length)),
    unread > 0 && `The results of ${plural(unread, 'more job')} are in the run.`,
  );
}
