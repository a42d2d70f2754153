import path from 'node:path';
import { isWaived, type Cause, type HealReport, type TestRecord } from '../../report/heal-report.ts';
import { plural, truncate } from '../../text/markdown.ts';
import type { Target } from '../target.ts';
import { code, fittedBlocks, fittedTable, paragraphs, placeLink, prose, runLink, shortSha, titleOf } from './parts.ts';

const ROOM = { table: 20_000, reasons: 16_000 };

/** Also the commit's subject. Titles are not Markdown and cannot be escaped, so it holds no text from the report. */
export function healTitle(causes: Cause[]): string {
  const files = [...new Set(causes.flatMap(({ edits }) => edits.map(({ file }) => file)))];
  const name = truncate(path.posix.basename(files[0] ?? '').replace(/[^\p{L}\p{N}._-]/gu, '_'), 80);
  const steps = causes.filter(({ kind }) => kind === 'step').length;
  const deeds = [
    steps < causes.length && `update ${plural(causes.length - steps, 'locator')}`,
    steps > 0 && `add ${plural(steps, 'step')}`,
  ];
  return `test: ${deeds.filter(Boolean).join(' and ')} in ${files.length === 1 ? name : plural(files.length, 'file')}`;
}

interface Evidence {
  witnesses: TestRecord[];
  /** Every result of a run that had one of these edits in place, and no unproven one. */
  results: { id: string; passed: boolean }[];
}

function evidenceFor(causes: Cause[], report: HealReport): Evidence {
  const ids = new Set(causes.map(({ id }) => id));
  const unproven = new Set(report.causes.filter(({ confidence }) => confidence !== 'high').map(({ id }) => id));
  const witnessIds = new Set(causes.flatMap((cause) => cause.witnessIds));
  const runs = report.runs.filter(
    ({ purpose, causeIds }) =>
      purpose === 'verify' && causeIds.some((id) => ids.has(id)) && !causeIds.some((id) => unproven.has(id)),
  );
  return {
    witnesses: report.tests.filter(({ id }) => witnessIds.has(id)),
    results: runs.flatMap(({ tests }) => tests),
  };
}

function headline(causes: Cause[], { witnesses, results }: Evidence): string {
  const [only] = witnesses;
  const who = only && witnesses.length === 1 ? `"${prose(titleOf(only), 200)}"` : plural(witnesses.length, 'test');
  const ids = new Set(witnesses.map(({ id }) => id));
  const runs = results.filter(({ id }) => ids.has(id));
  const passes = runs.filter(({ passed }) => passed).length;
  const record = runs.length ? `${passes} of ${plural(runs.length, witnesses.length === 1 ? 'run' : 'test run')} ` : '';
  return `**${plural(causes.length, 'locator')} updated. ${who} failed before this change and passed ${record}after it.**`;
}

function locatorTable(target: Target, causes: Cause[]): string {
  const locator = (text: string, matches?: number): string =>
    code(text) + (matches === undefined ? '' : ` (${plural(matches, 'match', 'matches')})`);
  const rows = causes.map((cause) => [
    placeLink(target, cause),
    locator(cause.was, cause.matchesBefore),
    locator(cause.now ?? '', cause.matchesAfter),
    code(cause.id),
  ]);
  return fittedTable(['Where', 'Was', 'Now', 'Id'], rows, ROOM.table);
}

function reasonFor({ id, reason, healer }: Cause, alone: boolean): string {
  const finder = healer === 'model' ? 'Found by Claude.' : 'Found without a model.';
  return `- **Why this element${alone ? '' : ` (${code(id)})`}:** ${prose(reason)} ${finder}`;
}

const namesOf = (projects: Set<string>): string => prose([...projects].filter(Boolean).join(', '), 200);

function whatRan(target: Target, causes: Cause[], report: HealReport, { witnesses, results }: Evidence): string[] {
  const witnessIds = new Set(witnesses.map(({ id }) => id));
  const others = results.filter(({ id }) => !witnessIds.has(id));
  const failing = new Set(others.filter(({ passed }) => !passed).map(({ id }) => id));
  const passing = new Set(others.map(({ id }) => id).filter((id) => !failing.has(id)));
  const ran = new Set([...witnessIds, ...failing, ...passing]);
  const projects = new Set(report.tests.filter(({ id }) => ran.has(id)).map(({ project }) => project));
  const notRun = report.tests.filter(({ id }) => !ran.has(id));
  const idle = namesOf(new Set(notRun.map(({ project }) => project).filter((name) => !projects.has(name))));
  const merge = report.commit && report.commit !== target.sha ? ' merged into its base' : '';
  const ids = new Set(causes.map(({ id }) => id));
  const partial = witnesses.filter(({ causeIds }) => causeIds.some((id) => !ids.has(id))).length;
  const verified = [
    `on a copy of ${shortSha(target.sha)}${merge}${namesOf(projects) && `, in ${namesOf(projects)}`}.`,
    causes.every(({ signals }) => signals.some((one) => one.name === 'can-fail' && one.met && !isWaived(one))) &&
      'With a healed step disturbed, its test goes red.',
    passing.size > 0 && `${plural(passing.size, 'other test')} passed with the change.`,
    failing.size > 0 && `${plural(failing.size, 'other test')} did not pass with it.`,
  ];
  return [
    `- **Verified:** ${verified.filter(Boolean).join(' ')}${runLink(target)}`,
    notRun.length > 0 &&
      `- **Not run with the change:** ${plural(notRun.length, 'test')}${idle && `, and all of ${idle}`}.`,
    partial > 0 &&
      `- **Not enough alone:** ${plural(partial, 'test')} also had an edit that is not in this pull request.`,
  ].filter((line) => line !== false);
}

/** Evidence first, and only what was measured. */
export function formatHealPull(target: Target, causes: Cause[], report: HealReport): string {
  const evidence = evidenceFor(causes, report);
  const reasons = causes.map((cause) => reasonFor(cause, causes.length === 1));
  const checks = [
    '- **Assertions:** checked again before this commit. Only locators change: no expected value, skip, wait or timeout.',
    ...whatRan(target, causes, report, evidence),
  ];
  return paragraphs(
    headline(causes, evidence),
    locatorTable(target, causes),
    fittedBlocks(reasons, ROOM.reasons),
    checks.join('\n'),
    target.pull && `This targets the branch of #${target.pull.number}.`,
    'Merge if the change to the page was intended. Close this and Restitch will not propose it again; push to it and Restitch stops updating it.',
  );
}
