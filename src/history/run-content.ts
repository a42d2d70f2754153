// What history keeps of a run: one report, or those of several shards and jobs as one.
import type { Attempt, Cause, HealReport } from '../report/heal-report.ts';
import { mergeReports } from '../report/merge.ts';
import { diffFinder } from '../ui/cause-diff.ts';
import { CAPTURE_KINDS, PATCH_OF, type Part, type PatchName } from './tables.ts';

export interface Patch {
  name: PatchName;
  content: Uint8Array;
  causeIds: string[];
}

export interface RunContent {
  report: HealReport;
  parts: Part[];
  /** Some of the run's reports could not be read. */
  hasGaps?: boolean;
  patches: Patch[];
  diffOf: (cause: Cause) => string;
  /** The screenshot or page at a path that an attempt names. */
  readCapture: (path: string) => Uint8Array | undefined;
}

/** `read` gives a file of the report's folder. */
export function contentOf(report: HealReport, read: (path: string) => Buffer | undefined): RunContent {
  const { id, directory, commit, ci, shard, missingShards } = report;
  const patches = (['high', 'low'] as const).flatMap((confidence) => {
    const content = read(PATCH_OF[confidence]);
    const causeIds = report.causes.filter((cause) => cause.confidence === confidence).map((cause) => cause.id);
    return content?.length && causeIds.length ? [{ name: PATCH_OF[confidence], content, causeIds }] : [];
  });
  return {
    report,
    // A report that misses shards was made for the whole run, and waits for no other.
    parts: [{ id, directory, commit, ci, shard: missingShards ? undefined : shard }],
    patches,
    diffOf: diffFinder(patches.map(({ content }) => content.toString())),
    readCapture: read,
  };
}

/** Shards use the same file names, so each capture's path gains the number of its report. */
function withOwnPaths({ report }: RunContent, index: number): HealReport {
  const own = (attempt: Attempt): Attempt => ({
    ...attempt,
    ...Object.fromEntries(CAPTURE_KINDS.map((kind) => [kind, attempt[kind] && `${index}/${attempt[kind]}`])),
  });
  // Which shards are missing is told from the parts, because one may still come.
  return {
    ...report,
    shard: undefined,
    causes: report.causes.map((cause) => ({ ...cause, attempts: cause.attempts.map(own) })),
  };
}

/** One of each, and none with an edit that another job has put in doubt. */
function soundPatches(patches: Patch[], { causes }: HealReport): Patch[] {
  const names = new Map(causes.map(({ id, confidence }) => [id, confidence === 'none' || PATCH_OF[confidence]]));
  const sound = patches.filter(({ name, causeIds }) => causeIds.every((id) => names.get(id) === name));
  return [...new Map(sound.map((patch) => [Buffer.from(patch.content).toString('latin1'), patch])).values()];
}

export function mergeContents(contents: [RunContent, ...RunContent[]]): RunContent {
  const [first, ...rest] = contents.map(withOwnPaths);
  const report = mergeReports([first!, ...rest]);
  const keyOf = ({ id, now }: Cause): string => JSON.stringify([id, now]);
  const authors = new Map(contents.flatMap((content) => content.report.causes.map((cause) => [keyOf(cause), content])));
  return {
    report,
    parts: contents.flatMap(({ parts }) => parts),
    patches: soundPatches(
      contents.flatMap(({ patches }) => patches),
      report,
    ),
    diffOf: (cause) => authors.get(keyOf(cause))?.diffOf(cause) ?? '',
    readCapture: (path) => contents[Number.parseInt(path)]?.readCapture(path.slice(path.indexOf('/') + 1)),
  };
}
