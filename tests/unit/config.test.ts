import path from 'node:path';
import { expect, test } from '@jest/globals';
import { describeError } from '../../src/config/errors.ts';
import { loadSettings, parseSettings } from '../../src/config/settings.ts';
import { tempDirectory } from '../support/project.ts';

function complaint(action) {
  try {
    action();
  } catch (error) {
    return describeError(error);
  }
  throw new Error('It did not complain.');
}

test('a repository without a settings file gets the defaults', () => {
  expect(loadSettings(tempDirectory()).heal.verifyRuns).toBe(2);
});

test('a byte order mark, CRLF, comments and empty headings change nothing', () => {
  const root = tempDirectory({ '.github/restitch.yml': '\ufeff# Ours\r\n\r\nredact:\r\nheal:\r\n  maxRuns: 7\r\n' });
  expect(loadSettings(root)).toEqual(parseSettings('heal: { maxRuns: 7 }'));
});

test.each([
  ['heal:\n  maxRuns: 3\n  maxMinuts: 4\n', /restitch.yml:3 .*\nheal: .*maxMinuts/],
  ['\nheal:\n  verifyRuns: many\n', /restitch.yml:3 .*\nheal.verifyRuns: /],
  ['allowedOrigins:\n  - staging.example.com\n', /restitch.yml:2 .*\n.*write an origin/],
  ['heal:\n\tmaxRuns: 3\n', /restitch.yml:2 .*\nTabs/],
])('a mistake names its line and field: %j', (text, message) => {
  expect(complaint(() => parseSettings(text))).toMatch(message);
});

test.each([
  ['deep nesting', `heal: ${'['.repeat(100_000)}`, /:1 has a mistake.\nIt nests more than 64 deep/],
  ['a repeated key', 'heal:\n  maxRuns: 1\n  maxRuns: 2', /:3 has a mistake.\nMap keys must be unique/],
  ['too many aliases', `baseSetup: &a x\nallowedOrigins: [${'*a,'.repeat(1001)}]`, /more than 1000 aliases/],
])('settings with %s are refused', async (_, text, message) => {
  expect(await Promise.resolve(text).then(parseSettings).catch(describeError)).toMatch(message);
});

test('a file that is not UTF-8 is refused with the remedy', () => {
  const root = tempDirectory({ '.github/restitch.yml': Buffer.from('\ufeffheal: {}', 'utf16le') });
  expect(complaint(() => loadSettings(root))).toBe(
    `Cannot read the settings at ${path.join(root, '.github/restitch.yml')}.\nIt is not UTF-8 text.\nSave it as UTF-8.`,
  );
});
