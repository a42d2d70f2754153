import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildCommandResult, parseCommandResult } from '../../../src/report/command-result.ts';

const sample = fs.readFileSync(new URL('../../fixtures/formats/command-result-v1.json', import.meta.url), 'utf8');

test('opens a version 1 record', () => {
  expect(parseCommandResult(sample, 'the sample')).toMatchObject({ command: 'audit', passed: false });
});

test('a result of any size is written within the limits that the reader enforces', () => {
  const wide = Array.from({ length: 9 }, () => 'x'.repeat(2000));
  const oversized = { command: 'audit', passed: true, headline: wide[0], columns: wide, rows: Array(250).fill(wide) };
  const read = parseCommandResult(JSON.stringify(buildCommandResult(oversized)), 'a run');
  expect([read.rows.length, read.omittedRows]).toEqual([200, 50]);
  expect(() => parseCommandResult(JSON.stringify({ ...read, ...oversized }), 'a run')).toThrow('Cannot read');
});
