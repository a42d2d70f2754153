import { expect, test } from '@jest/globals';
import { healReportSchema } from '../../../src/report/heal-report.ts';
import { mergeReports } from '../../../src/report/merge.ts';
import { causeOf, payCause, reportOf, saveCause, testOf } from '../../support/publish-reports.ts';

const inOtherTest = { testIds: ['other'], witnessIds: ['other'] };
const merge = (...shards) => healReportSchema.parse(mergeReports(shards.map((causes) => reportOf(causes)) as any));
const confidences = ({ causes }) => causes.map(({ confidence }) => confidence);

test('identical edits merge, with the witnesses of both', () => {
  const { causes, tests } = merge([payCause(), saveCause()], [payCause(inOtherTest)]);
  expect(causes).toMatchObject([{ confidence: 'high', witnessIds: ['test-c0ffee1', 'other'] }, { id: '5a7ed02' }]);
  expect(tests.map(({ outcome }) => outcome).sort()).toEqual(['healed', 'healed', 'healed', 'passed']);
});

test('a heal was stopped if that of any shard was', () => {
  const whole = reportOf([payCause()]);
  expect(mergeReports([whole, { ...whole, interrupted: true }]).interrupted).toBe(true);
  expect(mergeReports([whole, whole]).interrupted).toBeUndefined();
});

test('edits that disagree on one cause become low, and their tests need a review', () => {
  const rival = causeOf('c0ffee1', "getByTestId('pay')", "getByTestId('pay-later')", inOtherTest);
  const merged = merge([payCause(), saveCause()], [rival]);
  expect(confidences(merged)).toEqual(['low', 'high']);
  expect(merged.causes[0].witnessIds).toEqual(['test-c0ffee1']);
  expect(merged.causes[0].signals.at(-1)).toMatchObject({ met: false, detail: expect.stringContaining('pay-later') });
  expect(merged.tests.filter(({ outcome }) => outcome === 'review')).toHaveLength(2);
});

test("another shard's doubt or veto lowers a fix, but its running out of time does not", () => {
  const attempt = { healer: 'matching', testId: 'other', startedAt: '2026-01-01T00:00:00Z', durationMs: 1, reason: '' };
  const gaveUp = (outcome) =>
    payCause({ confidence: 'none', edits: [], attempts: [{ ...attempt, outcome, candidates: [], transcript: [] }] });
  expect(confidences(merge([payCause()], [payCause({ confidence: 'low' })]))).toEqual(['low']);
  expect(confidences(merge([payCause()], [gaveUp('vetoed')]))).toEqual(['low']);
  expect(confidences(merge([gaveUp('error')], [payCause()]))).toEqual(['high']);
  expect(confidences(merge([gaveUp('vetoed')], [gaveUp('error')]))).toEqual(['none']);
});

test('two causes whose edits overlap both become low', () => {
  const overlapping = causeOf('other', "'pay'", "'pay-later'");
  expect(confidences(merge([payCause(), saveCause()], [overlapping]))).toEqual(['low', 'high', 'low']);
});

test('a test that ran in several jobs keeps its worst outcome, and missing shards are named', () => {
  const shard = (current, outcome) =>
    reportOf([], { shard: { current, total: 4 }, tests: [testOf('logs in', outcome)] });
  const { tests, notes } = mergeReports([shard(1, 'passed'), shard(3, 'app-bug')]);
  expect(tests.map(({ outcome }) => outcome)).toEqual(['app-bug', 'passed']);
  expect(notes).toEqual(['2 of 4 shards sent no report: shards 2, 4.']);
});
