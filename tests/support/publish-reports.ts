// A small repository and reports about it, for tests of the publisher that need no browser.
import { publish } from '../../src/publish/execute.ts';
import { readRunReports } from '../../src/publish/run-reports.ts';
import { targetOfRun } from '../../src/publish/target.ts';
import { blobHash } from '../../src/text/edits.ts';
import { startFakeGitHub } from './fake-github/index.ts';

export const SPEC_FILE = 'tests/pay.spec.ts';
export const SPEC = `import { expect, test } from '@playwright/test';

test('pays', async ({ page }) => {
  await page.getByTestId('pay').click();
  await expect(page.getByRole('status')).toHaveText('Paid');
});

test('saves', async ({ page }) => {
  await page.locator('.save').click();
  await expect(page.getByRole('status')).toHaveText('Saved');
});
`;

export const FILES = {
  'playwright.config.ts': "export default { testDir: 'tests' };\n",
  'src/app.js': "document.querySelector('.save').hidden = false;\n",
  '.github/workflows/tests.yml': 'on: push\n',
  [SPEC_FILE]: SPEC,
};

/** A cause whose edit turns `was` into `now` in a file that holds `text`. */
export function causeOf(id, was, now, { file = SPEC_FILE, text = FILES[file] ?? SPEC, ...fields }: any = {}) {
  const start = text.indexOf(was);
  return {
    id,
    file,
    line: text.slice(0, start).split('\n').length,
    was,
    now,
    matchesBefore: 0,
    matchesAfter: 1,
    confidence: 'high',
    reason: 'The only button in the form, with a near-identical name.',
    healer: 'matching',
    edits: [{ file, start, end: start + was.length, text: now, blob: blobHash(text) }],
    signals: [{ name: 'can-fail', met: true, detail: 'It failed without the click.' }],
    testIds: [`test-${id}`],
    witnessIds: [`test-${id}`],
    attempts: [],
    ...fields,
  };
}

export const payCause = (fields = {}) => causeOf('c0ffee1', "getByTestId('pay')", "getByTestId('pay-now')", fields);
export const saveCause = (fields = {}) => causeOf('5a7ed02', "locator('.save')", "locator('.keep')", fields);

export const testOf = (id, outcome, fields = {}) => ({
  id,
  file: SPEC_FILE,
  line: 3,
  titlePath: [id],
  project: 'chromium',
  durationMs: 100,
  category: outcome === 'passed' || outcome === 'flaky' ? outcome : 'broken-locator',
  outcome,
  evidence: outcome === 'passed' ? '' : 'Nothing matches the locator.',
  nextStep: outcome === 'passed' ? '' : 'Look at the page.',
  causeIds: [],
  ...fields,
});

/** A report with a failed test for each cause, and one that passed. Without causes it is green. */
export function reportOf(causes: any[] = [], { tests = [], ...fields }: any = {}) {
  const outcomes = { high: 'healed', low: 'review', none: 'unfixed' };
  const proven = causes.filter(({ confidence }) => confidence === 'high');
  const verify = {
    purpose: 'verify',
    causeIds: proven.map(({ id }) => id),
    durationMs: 100,
    tests: proven.flatMap(({ witnessIds }) => witnessIds.map((id) => ({ id, passed: true }))),
  };
  return {
    format: 'restitch-report',
    version: 1,
    id: '20260101-000000000-0000',
    createdAt: '2026-01-01T00:00:00.000Z',
    durationMs: 1000,
    restitchVersion: '0.1.0',
    directory: '.',
    recall: { source: 'none', detail: '' },
    runError: null,
    notes: [],
    tests: [
      ...causes.map(({ id, confidence, testIds }) => testOf(testIds[0], outcomes[confidence], { causeIds: [id] })),
      ...tests,
      testOf('browses', 'passed'),
    ],
    causes,
    runs: [verify, verify],
    ...fields,
  };
}

/** Uploads a report as a heal step of `run` would. */
export function uploadReport(repo, run, report, { slot = 'test-0', attempt = run.run_attempt, files = {} } = {}) {
  const ci = { repository: repo.fullName, runId: run.id, runAttempt: attempt, job: 'test', headSha: run.head_sha };
  const content = { 'report.json': JSON.stringify({ ci, ...report }), ...files };
  return repo.addArtifact(run, `restitch-report-${slot}-attempt-${attempt}`, content);
}

/** A fake GitHub with the repository, and pull request 1 from `feature`. */
export async function publishingWorld(files = {}) {
  const fake = await startFakeGitHub();
  const repo = fake.addRepository({ files: { ...FILES, ...files } });
  const github = fake.client(repo);
  repo.commit('feature', { 'src/page.html': 'new' });
  const pull = repo.openPull({ head: 'feature' });

  /** A finished run that uploaded this report. */
  function ran(report, fields = {}) {
    const conclusion = report?.tests.some(({ outcome }) => outcome !== 'passed') ? 'failure' : 'success';
    const run = repo.addRun({ branch: 'feature', conclusion, ...fields });
    if (report) uploadReport(repo, run, report);
    return run;
  }
  async function publishRun(run, options = {}) {
    const tested = await github.getRun(run.id);
    const { reports, problems } = await readRunReports(github, tested);
    const target = await targetOfRun(github, tested);
    return publish(github, { target, reports: reports.map(({ report }) => report), problems, ...options });
  }
  return {
    fake,
    repo,
    github,
    pull,
    ran,
    publishRun,
    publishReport: (report, fields = {}) => publishRun(ran(report, fields)),
    push: (branch = 'feature') => repo.commit(branch, { 'src/page.html': String(fake.nextId()) }),
    /** The text of the summary comment. */
    comment: (number = pull.number) => repo.commentsOn(number).find(({ user }) => user.type === 'Bot')?.body,
  };
}
