// A heal report with one of everything, and the spec that it is about.
import { healReportSchema } from '../../src/report/heal-report.ts';
import { newRunId } from '../../src/report/run-directory.ts';
import { blobHash, changesOf, formatPatch } from '../../src/text/edits.ts';

export const SPEC_FILE = 'tests/checkout.spec.ts';
export const SPEC = `import { expect, test } from '@playwright/test';

test('pays by card', async ({ page }) => {
  await page.getByTestId('pay').click();
  await expect(page).toHaveTitle('Paid');
});

test('uses a coupon', async ({ page }) => {
  await page.getByTestId('coupon').click();
  await expect(page).toHaveTitle('Discounted');
});
`;
export const PROJECT_FILES = {
  'playwright.config.ts': "export default { testDir: 'tests' };\n",
  'package.json': '{ "private": true }\n',
  [SPEC_FILE]: SPEC,
};

/** One pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
/** It says so if a script in it runs, and it would fetch from the server that shows it. */
export const CAPTURED_PAGE = `<h1>Checkout</h1><p id="state">inert</p><img src="/fetched-by-capture" onerror="state.textContent = 'ran'">
<script>state.textContent = 'ran'</script>`;

export const testRecord = (id, outcome, fields = {}) => ({
  id,
  file: SPEC_FILE,
  line: 3,
  titlePath: [id],
  project: 'chromium',
  durationMs: 900,
  category: { passed: 'passed', flaky: 'flaky', 'app-bug': 'assertion-mismatch' }[outcome] ?? 'broken-locator',
  outcome,
  evidence: outcome === 'passed' ? '' : `The evidence for ${id}.`,
  nextStep: '',
  causeIds: [],
  ...fields,
});

const USAGE = {
  model: 'claude-sonnet-5-5',
  turns: 2,
  toolCalls: 1,
  inputTokens: 4200,
  cacheWriteTokens: 0,
  cacheReadTokens: 0,
  outputTokens: 310,
  dollars: 0.02,
};

export const attempt = (testId, fields = {}) => ({
  healer: 'matching',
  testId,
  startedAt: new Date().toISOString(),
  durationMs: 240,
  outcome: 'proposed',
  reason: 'The only button with a near-identical test id.',
  url: 'http://127.0.0.1/checkout',
  screenshot: 'pages/checkout.png',
  page: 'pages/checkout.html',
  candidates: [
    { element: 'button "Pay now"', score: 0.93 },
    { element: 'button "Cancel <b>order</b>"', score: 0.41, veto: 'It has the opposite meaning.' },
  ],
  transcript: [{ type: 'note', text: 'The locator matches nothing on the settled page.' }],
  ...fields,
});

function cause(name, newName, testId, confidence, attempts) {
  const start = SPEC.indexOf(`'${name}'`);
  const signals = ['witness', 'integrity', 'match-count', 'can-fail', 'tool-calls', 'identity', 'repeatable'];
  return {
    id: `c-${name}`,
    file: SPEC_FILE,
    line: SPEC.slice(0, start).split('\n').length,
    was: `getByTestId('${name}')`,
    matchesBefore: 0,
    now: `getByTestId('${newName}')`,
    matchesAfter: 1,
    confidence,
    reason: 'The only button with a near-identical test id.',
    healer: attempts.at(-1).healer,
    edits: [{ file: SPEC_FILE, start, end: start + name.length + 2, text: `'${newName}'`, blob: blobHash(SPEC) }],
    signals: signals.map((signal) => ({
      name: signal,
      met: confidence === 'high' || signal !== 'identity',
      detail: `About ${signal}.`,
    })),
    testIds: [testId],
    witnessIds: [testId],
    attempts,
  };
}

/** `c-pay` has a high-confidence fix and `c-coupon` a low one. */
export function sampleReport(fields = {}) {
  const call = {
    type: 'tool',
    name: 'query_selector',
    input: { selector: 'button' },
    output: '2 matches',
    isError: false,
    durationMs: 31,
  };
  const transcript = [
    { type: 'prompt', role: 'user', text: 'Find the element.' },
    call,
    { type: 'reply', text: 'It is the voucher button.' },
  ];
  const bothPassed = ['pays by card', 'uses a coupon'].map((id) => ({ id, passed: true }));
  return healReportSchema.parse({
    format: 'restitch-report',
    version: 1,
    id: newRunId(),
    createdAt: new Date().toISOString(),
    durationMs: 12_000,
    restitchVersion: '0.1.0',
    directory: '.',
    branch: 'main',
    recall: { source: 'none', detail: 'There was no baseline.' },
    runError: null,
    notes: [],
    tests: [
      testRecord('pays by card', 'healed', { causeIds: ['c-pay'], error: 'locator.click: Timeout 2000ms exceeded.' }),
      testRecord('uses a coupon', 'review', { causeIds: ['c-coupon'] }),
      testRecord('shows the total', 'app-bug'),
      testRecord('loads the map', 'flaky'),
      testRecord('signs in', 'passed'),
    ],
    causes: [
      cause('pay', 'pay-now', 'pays by card', 'high', [attempt('pays by card')]),
      cause('coupon', 'voucher', 'uses a coupon', 'low', [
        attempt('uses a coupon', { outcome: 'no-fix', reason: 'Nothing was close enough.' }),
        attempt('uses a coupon', { healer: 'model', transcript, usage: USAGE }),
      ]),
    ],
    runs: [{ purpose: 'verify', causeIds: ['c-pay', 'c-coupon'], durationMs: 3100, tests: bothPassed }],
    usage: USAGE,
    ...fields,
  });
}

/** The folder that a heal writes for this report. */
export function reportFiles(report) {
  const patchOf = (confidence) => {
    const edits = report.causes.filter((each) => each.confidence === confidence).flatMap((each) => each.edits);
    return formatPatch(changesOf(edits, () => SPEC));
  };
  return {
    'report.json': JSON.stringify(report),
    'report.html': '<!doctype html>',
    'fix.patch': patchOf('high'),
    'review.patch': patchOf('low'),
    'pages/checkout.png': PNG,
    'pages/checkout.html': CAPTURED_PAGE,
  };
}

/** A finished run on the fake GitHub whose heal step uploaded `report`. */
export function addHealedRun(repository, fields = {}, report = sampleReport()) {
  const run = repository.addRun(fields);
  repository.addArtifact(run, `restitch-report-test-attempt-${run.run_attempt}`, reportFiles(report));
  return run;
}

/** A pull request whose tests have failed. `from` is the repository or fork that holds its branch. */
export function addBrokenPull(repository, branch = 'feature', from = repository) {
  from.commit(branch, { 'app.js': `// ${branch}\n` });
  const pull = repository.openPull({ head: branch, from });
  return { pull, run: addHealedRun(repository, { branch, from }) };
}
