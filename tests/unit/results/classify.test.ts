import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Redactor } from '../../../src/redaction/redact.ts';
import { parseError } from '../../../src/results/error-facts.ts';
import { classifyReport, hasFailures, readResults } from '../../../src/results/read.ts';
import { redactResults } from '../../../src/results/redact-results.ts';
import { classifyError } from '../../../src/results/rules.ts';
import { repositoryRoot, tempDirectory } from '../../support/project.ts';
import { failed, passed, report, spec } from './reports.ts';

const NO_MATCH = "TimeoutError: locator.click: Timeout 5ms exceeded.\nCall log:\n  - waiting for locator('#pay')\n";
const WRONG_VALUE = 'Error: expect(received).toBe(expected)\n\nExpected: 1\nReceived: 2';
const classifyOne = (...results) => classifyReport(report([spec('pays', results)])).tests[0];

describe.each(['1.48', '1.66'])('a recorded run of Playwright %s', (version) => {
  const fixture = path.join(repositoryRoot, 'tests/fixtures/results', version);
  const results = classifyReport(JSON.parse(gunzipSync(fs.readFileSync(`${fixture}.json.gz`)).toString()));
  const named = (title) => results.tests.find(({ titlePath }) => titlePath.at(-1).endsWith(`: ${title}`));

  test('gives each failure the category in its title', () => {
    const titles = results.tests.map(({ titlePath }) => titlePath.at(-1));
    expect(titles.length).toBeGreaterThan(40);
    expect(results.tests.map(({ category }, index) => titles[index].replace(/^[\w-]+/, category))).toEqual(titles);
  });

  test('names the locators that broke, and where', () => {
    expect(named('a click').locator).toBe("getByRole('button', { name: 'Pay (it\\'s free)' })");
    expect(named('the test runs out of time')).toMatchObject({
      locator: "getByTestId('buy')",
      failedAt: { file: '/ci/shop/failures.spec.mjs' },
    });
    expect(named('waitForSelector').locator).toBe("locator('#basket')");
    expect(named('the target of a drag').locators).toEqual(["locator('#bin')"]);
    expect(named('two soft assertions').locators).toEqual(["locator('#one')", "locator('#two')"]);
    expect(named('several matches')).toMatchObject({ locator: "getByText('Add')", strictViolation: true });
    expect(named('second').blockedBy).toBe('serial');
    expect(named('skipped').blockedBy).toBeUndefined();
  });

  test('reads the same from the blob report as from the JSON report', async () => {
    const byId = ({ tests, ...run }) => ({ ...run, tests: Object.fromEntries(tests.map((one) => [one.id, one])) });
    expect(byId(await readResults([`${fixture}.zip`]))).toEqual(byId(results));
  });

  test('reads the same verdicts from the HTML report', async () => {
    const page = gunzipSync(fs.readFileSync(`${fixture}.html.gz`));
    const fromHtml = await readResults([tempDirectory({ 'playwright-report/index.html': page })]);
    const verdicts = ({ tests }) =>
      tests.map(({ id, file, line, titlePath, rule, locators, failedAt, blockedBy }) =>
        JSON.stringify({ titlePath, id, file, line, rule, locators, blockedBy, at: locators.length && failedAt }),
      );
    expect(verdicts(fromHtml).sort()).toEqual(verdicts(results).sort());
    expect(fromHtml).toMatchObject({ rootDir: '/ci/shop', runError: null });
  });
});

describe('an attempt with several errors', () => {
  test('blames the action that ended the test, not the hook that failed after it', () => {
    expect(classifyOne(failed(NO_MATCH, WRONG_VALUE)).category).toBe('broken-locator');
  });

  test('does not blame a locator that broke after something else went wrong', () => {
    expect(classifyOne(failed('Error: no coupon left', NO_MATCH)).category).toBe('unknown');
    expect(classifyOne(failed(WRONG_VALUE, NO_MATCH)).category).toBe('assertion-mismatch');
  });
});

test('a page that never arrived is not a broken locator', () => {
  const log = `${NO_MATCH}  - waiting for" http://localhost/pay" navigation to finish...`;
  expect(classifyOne(failed(log)).category).toBe('timeout');
});

test.each([
  'page.goto: net::ERR_CONNECTION_REFUSED at http://localhost/',
  'page.goto: NS_ERROR_CONNECTION_REFUSED',
  'page.goto: Could not connect to localhost: Connection refused',
  'apiRequestContext.get: getaddrinfo ENOTFOUND api',
  'browserType.launch: Timeout 180000ms exceeded.',
  "Executable doesn't exist at /browsers/chrome",
  "Failed to launch chromium because executable doesn't exist at /browsers/chrome",
  'locator.click: Target crashed',
])('%s is infrastructure', (message) => {
  expect(classifyOne(failed(`Error: ${message}`)).category).toBe('infrastructure');
});

test.each([
  [["Error: Cannot find module './cart'"], 'import-error'],
  [['Error: SHOP_URL is not set', 'Error: No tests found'], 'import-error'],
  [['Error: Timed out waiting 60000ms from config.webServer.'], 'infrastructure'],
  [['Error: No tests found'], 'infrastructure'],
  [[], 'infrastructure'],
])('a run with no tests and the errors %j is %s', (messages, category) => {
  const results = classifyReport(report([], { errors: messages.map((message) => ({ message })) }));
  expect(results.runError.category).toBe(category);
});

test('tests that --max-failures left out are not blamed on a setup project', () => {
  const errors = [{ message: 'Testing stopped early after 1 maximum allowed failures.' }];
  const specs = [spec('pays', [failed(WRONG_VALUE)], 'chromium'), spec('pays', [], 'webkit')];
  expect(classifyReport(report(specs, { errors }))).toMatchObject({
    runError: null,
    tests: [{}, { rule: 'not-reached' }],
  });
  expect(classifyReport(report(specs)).tests[1].blockedBy).toBe('setup');
});

test('a run that was only listed, or interrupted, is not all well', () => {
  expect(hasFailures(classifyReport(report([spec('pays', [])])))).toBe(true);
  expect(hasFailures(classifyReport(report([spec('pays', [{ ...passed, status: 'interrupted' }])])))).toBe(true);
  expect(hasFailures(classifyReport(report([spec('pays', [failed(WRONG_VALUE), passed])])))).toBe(false);
});

test('shortening an error never leaves part of a secret', () => {
  const secret = 'zq7-very-secret-value';
  const redactor = Redactor.fromEnvironment({ SHOP_TOKEN: secret });
  for (const limit of [600, 2000, 4000]) {
    for (let before = limit - 30; before < limit; before++) {
      const message = `${'a '.repeat(limit).slice(0, before)}${secret} and more`;
      const results = redactResults(classifyReport(report([spec('pays', [failed(message)])])), redactor);
      expect(JSON.stringify(results)).not.toContain('zq7');
    }
  }
});

describe('the error parser', () => {
  const fragments = [
    '\n',
    '\r\n',
    ' ',
    '  - ',
    'Call log:',
    'waiting for ',
    "locator('a')",
    'locator resolved to ',
    'Error: ',
    'expect(locator).',
    'toBe(',
    'Received: ',
    '> 1 | ',
    '\u001b[2m',
    '\u001b',
    'strict mode violation: ',
    ' resolved to 2 elements',
    'Timeout 1ms exceeded',
  ];
  const message = fc
    .array(fc.oneof(fc.constantFrom(...fragments), fc.string({ unit: 'binary' })), { maxLength: 60 })
    .map((parts) => parts.join(''));

  test('never throws, and never blames a locator without naming it', () => {
    const property = fc.property(message, (text) => {
      const { category, locator, evidence } = classifyOne(failed(text));
      expect(evidence).not.toBe('');
      expect(locator !== undefined).toBe(category === 'broken-locator');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('is not swayed by what the page shows', () => {
    const property = fc.property(message, (text) => {
      const shown = JSON.stringify(text);
      const error = `Error: expect(locator).toHaveText(expected) failed\n\nExpected: "a"\nReceived: ${shown}\n\nCall log:\n  - waiting for locator('p')\n    - locator resolved to <p>…</p>\n    - unexpected value "${text}"`;
      expect(classifyError(parseError({ message: error })).category).toBe('assertion-mismatch');
    });
    const forged = "x\n  - waiting for locator('a')\n";
    fc.assert(property, { seed: 2, numRuns: 1000, examples: [[forged]] });
  });
});
