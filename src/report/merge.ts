// Shards heal their own failures. Proposals are deterministic, so two shards that meet one cause normally agree.
import { groupBy } from '../runtime/group-by.ts';
import { overlaps } from '../text/edits.ts';
import { plural } from '../text/markdown.ts';
import type { Cause, HealReport, TestRecord } from './heal-report.ts';
import { OUTCOMES } from './outcomes.ts';
import type { Usage } from './transcript.ts';

/** When several jobs ran one test, the outcome that comes first here stands. */
const WORST_FIRST: TestRecord['outcome'][] = ['app-bug', 'unfixed', 'review', 'healed', 'flaky', 'passed', 'not-run'];

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

const groupsOf = <T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] => [...groupBy(items, keyOf).values()];

const editsKey = ({ edits }: Cause): string =>
  JSON.stringify(
    edits.map(({ file, start, end, text, blob }) => JSON.stringify([file, start, end, text, blob])).sort(),
  );

function doubt(cause: Cause, detail: string): Cause {
  return { ...cause, confidence: 'low', signals: [...cause.signals, { name: 'agreement', met: false, detail }] };
}

function mergeCause(views: [Cause, ...Cause[]]): Cause {
  const proposals = views.filter(({ confidence }) => confidence !== 'none');
  // The more doubtful view stands: that shard saw something that the other did not.
  const chosen = proposals.find(({ confidence }) => confidence === 'low') ?? proposals[0] ?? views[0];
  const chosenKey = editsKey(chosen);
  const agreeing = proposals.filter((view) => editsKey(view) === chosenKey);
  const merged = {
    ...chosen,
    testIds: distinct(views.flatMap(({ testIds }) => testIds)),
    witnessIds: distinct(agreeing.flatMap(({ witnessIds }) => witnessIds)),
    attempts: views.flatMap(({ attempts }) => attempts),
  };
  const rival = proposals.find((view) => editsKey(view) !== chosenKey);
  if (rival) return doubt(merged, `Jobs disagree: another proposed ${rival.now ?? 'a different edit'}.`);
  const veto = views.find((view) => view.confidence === 'none' && view.attempts.some((a) => a.outcome === 'vetoed'));
  return veto && proposals.length ? doubt(merged, `Jobs disagree: another refused a fix. ${veto.reason}`) : merged;
}

/** The ids of proven causes whose edits cannot both be made. */
function collisionsAmong(causes: Cause[]): Set<string> {
  const edits = causes.flatMap(({ id, confidence, edits: own }) =>
    confidence === 'high' ? own.map((edit) => ({ ...edit, id })) : [],
  );
  const colliding = new Set<string>();
  for (const inFile of groupsOf(edits, ({ file }) => file)) {
    inFile.sort((a, b) => a.start - b.start);
    let furthest = inFile[0];
    for (const edit of inFile) {
      if (edit.id !== furthest.id && overlaps(edit, furthest)) colliding.add(edit.id).add(furthest.id);
      if (edit.end >= furthest.end) furthest = edit;
    }
  }
  return colliding;
}

function mergeTests(tests: TestRecord[], causes: Cause[]): TestRecord[] {
  const doubted = new Set(causes.filter(({ confidence }) => confidence === 'low').map(({ id }) => id));
  return groupsOf(tests, ({ id, file }) => `${id} ${file}`).map((views) => {
    const [worst] = views.sort((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));
    const causeIds = distinct(views.flatMap((view) => view.causeIds));
    if (worst.outcome !== 'healed' || !causeIds.some((id) => doubted.has(id))) return { ...worst, causeIds };
    return { ...worst, causeIds, outcome: 'review', nextStep: OUTCOMES.review.nextStep };
  });
}

function sumUsage(all: Usage[]): Usage | undefined {
  if (!all.length) return undefined;
  const sum = (field: Exclude<keyof Usage, 'model'>): number => all.reduce((n, usage) => n + (usage[field] ?? 0), 0);
  return {
    model: distinct(all.map(({ model }) => model)).join(', '),
    turns: sum('turns'),
    toolCalls: sum('toolCalls'),
    inputTokens: sum('inputTokens'),
    cacheWriteTokens: sum('cacheWriteTokens'),
    cacheReadTokens: sum('cacheReadTokens'),
    outputTokens: sum('outputTokens'),
    dollars: all.some(({ dollars }) => dollars === null) ? null : sum('dollars'),
  };
}

const MAX_SHARDS_NAMED = 20;

/** A sentence for each sharded suite of which some shards have no report. */
export function describeMissingShards(reports: Pick<HealReport, 'shard' | 'directory'>[]): string[] {
  const shards = reports.flatMap(({ shard, directory }) => (shard ? [{ ...shard, directory }] : []));
  return groupsOf(shards, ({ directory, total }) => `${total} ${directory}`).flatMap((group) => {
    const [{ total, directory }] = group;
    const seen = new Set(group.map(({ current }) => current));
    const count = total - seen.size;
    if (count <= 0) return [];
    const named = Array.from({ length: Math.min(total, seen.size + MAX_SHARDS_NAMED) }, (_, index) => index + 1)
      .filter((current) => !seen.has(current))
      .slice(0, MAX_SHARDS_NAMED);
    const where = directory === '.' ? '' : ` in ${directory}`;
    const which = `${count === 1 ? 'shard' : 'shards'} ${named.join(', ')}${count > named.length ? ' and more' : ''}`;
    return [`${count} of ${plural(total, 'shard')}${where} sent no report: ${which}.`];
  });
}

/** One report for several shards or jobs. Identical edits merge, and edits that disagree become `low`. */
export function mergeReports(reports: [HealReport, ...HealReport[]]): HealReport {
  const views = groupsOf(
    reports.flatMap(({ causes }) => causes),
    ({ id }) => id,
  ).map(mergeCause);
  const colliding = collisionsAmong(views);
  const causes = views.map((cause) =>
    colliding.has(cause.id) ? doubt(cause, 'Jobs disagree: another edit changes the same text.') : cause,
  );
  const [first] = reports;
  return {
    ...first,
    durationMs: Math.max(...reports.map(({ durationMs }) => durationMs)),
    directory: reports.every(({ directory }) => directory === first.directory) ? first.directory : '.',
    interrupted: reports.some(({ interrupted }) => interrupted) || undefined,
    shard: undefined,
    missingShards: reports.find(({ missingShards }) => missingShards)?.missingShards,
    recall: (reports.find((report) => report.causes.length) ?? first).recall,
    runError: reports.find(({ runError }) => runError)?.runError ?? null,
    notes: distinct([...describeMissingShards(reports), ...reports.flatMap(({ notes }) => notes)]),
    tests: mergeTests(
      reports.flatMap(({ tests }) => tests),
      causes,
    ),
    causes,
    runs: reports.flatMap(({ runs }) => runs),
    usage: sumUsage(reports.flatMap(({ usage }) => usage ?? [])),
  };
}
