import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { describeError, SetupError } from '../../../src/config/errors.ts';
import { findResults } from '../../../src/results/find.ts';
import { readResults } from '../../../src/results/read.ts';
import { repositoryRoot, tempDirectory } from '../../support/project.ts';
import { failed, passed, report, reportText, spec } from './reports.ts';

const GREEN = reportText([spec('pays', [passed])]);
const BLOB = fs.readFileSync(path.join(repositoryRoot, 'tests/fixtures/results/1.66.zip'));
const TRACE = zipSync({ 'test.trace': strToU8('{}') });
const blobOf = (...events) =>
  zipSync({ 'report.jsonl': strToU8(events.map((event) => JSON.stringify(event)).join('\n')) });
const readOne = (content) => readResults([path.join(tempDirectory({ report: content }), 'report')]);
const shard = (current, specs) => reportText(specs, { config: { shard: { current, total: 4 } } });

async function refusal(reading) {
  const error = await reading.catch((caught) => caught);
  expect(error).toBeInstanceOf(SetupError);
  return describeError(error);
}

function nested(depth) {
  let suite: object = { title: 'group' };
  for (let level = 0; level < depth; level++) suite = { title: 'group', suites: [suite] };
  return JSON.stringify({ ...report([]), suites: [suite] });
}

function blobThatClaims(size) {
  const zip = Buffer.from(zipSync({ 'report.jsonl': strToU8('{}') }));
  zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

test.each([
  ['a byte order mark and CRLF', `\uFEFF${GREEN.replaceAll('\n', '\r\n')}`],
  ["npm's banner and complaints", `\n> shop@1.0.0 e2e\n> playwright test\n\n${GREEN}\nnpm error { code: 1 }\n`],
  ['other JSON logged first', `{\n  "config": "staging"\n}\n{ port: 3000 }\n${GREEN}`],
  ['no indentation', `banner\n${JSON.stringify(JSON.parse(GREEN))}\ndone`],
  ['line breaks and no indentation', GREEN.replace(/^ +/gm, '')],
])('reads a report with %s', async (_, text) => {
  expect(await readOne(text)).toEqual(await readOne(GREEN));
});

test.each([
  ['empty', ' \n', /is empty/],
  ['cut off', GREEN.slice(0, -20), /cut off/],
  ['foreign JSON', '{"numTotalTests":3,"success":true}', /not what Playwright's JSON reporter writes/],
  ['JSON null', 'null', /not what Playwright's JSON reporter writes/],
  ['JUnit', '<testsuites/>', /neither a JSON report nor a blob report/],
  ['two reports in a row', `${GREEN}\n${GREEN}`, /more than one report/],
  ['without tests', reportText([]), /has no tests/],
  ['of an unknown status', GREEN.replace('"status": "passed"', '"status": "fine"'), /status/],
  ['nested without end', nested(200), /more than 100 deep/],
  ['a trace', TRACE, /not a blob report/],
  ['half a blob', BLOB.subarray(0, BLOB.length / 2), /cut off/],
  ['a blob with no end', blobOf({ method: 'onBlobReportMetadata', params: { version: 2 } }), /cut off/],
  ['a newer blob', blobOf({ method: 'onBlobReportMetadata', params: { version: 3 } }), /blob format 3/],
  ['a blob too large to unpack', blobThatClaims(3e9), /limit of 1024 MB/],
])('refuses a report that is %s, and says why', async (_, content, reason) => {
  expect(await refusal(readOne(content))).toMatch(reason);
});

test('refuses a missing file, and a folder or glob with no report', async () => {
  const directory = tempDirectory({ 'package.json': '{ "config": {} }', 'trace.zip': TRACE });
  expect(await refusal(readResults([path.join(directory, 'results.json')]))).toMatch(/does not exist/);
  expect(await refusal(readResults([directory]))).toMatch(/Found no Playwright report in/);
  expect(await refusal(readResults([path.join(directory, '*.json')]))).toMatch(
    /Found no Playwright report that matches/,
  );
});

test('a damaged report in a folder is not passed over', async () => {
  for (const damaged of [{ 'b.json': GREEN.slice(0, -20) }, { 'report-2.zip': BLOB.subarray(0, 500) }]) {
    expect(await refusal(readResults([tempDirectory({ 'a.json': GREEN, ...damaged })]))).toMatch(/cut off/);
  }
});

test('merges shards, names the missing ones, and keeps the worse result of a test that ran twice', async () => {
  const directory = tempDirectory({
    'shard-1/results.json': shard(1, [spec('signs in', [passed]), spec('pays', [passed])]),
    'shard-3/results.json': shard(3, [spec('signs in', [failed('Error: locked out')])]),
    'shard-3/.last-run.json': '{ "status": "failed" }',
    'shard-3/trace.zip': TRACE,
  });
  const first = path.join(directory, 'shard-1');
  const merged = await readResults([directory, first]);
  expect(merged).toMatchObject({
    shard: undefined,
    missingShards: [2, 4],
    tests: [{ category: 'unknown' }, { category: 'passed' }],
  });
  expect(await readResults([path.join(directory, 'shard-*')])).toEqual(merged);
  expect(await readResults([path.join(directory, '**', '*.json')])).toEqual(merged);
  expect(await readResults([first])).toMatchObject({ shard: { current: 1, total: 4 }, missingShards: [2, 3, 4] });
});

test('finds reports in the usual places, or where the environment says', () => {
  const directory = tempDirectory({
    'blob-report/report.zip': BLOB,
    'out (ci)/run.txt': GREEN,
    'package.json': '{}',
    'results.json': GREEN,
    'test-results/pays/trace.zip': TRACE,
    'tests/data/sample.json': GREEN,
  });
  const found = (env) => findResults(directory, env).map((file) => path.basename(file));
  expect(found({})).toEqual(['report.zip', 'results.json']);
  expect(found({ PLAYWRIGHT_JSON_OUTPUT_DIR: 'out (ci)', PLAYWRIGHT_JSON_OUTPUT_NAME: 'run.txt' })).toEqual([
    'run.txt',
  ]);
  const elsewhere = path.join(tempDirectory({ 'far.json': GREEN }), 'far.json');
  expect(found({ PLAYWRIGHT_JSON_OUTPUT_FILE: elsewhere })).toEqual(['far.json']);
});
