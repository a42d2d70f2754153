import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { applyProposals } from '../../../src/publish/apply.ts';
import { LIMITS } from '../../../src/publish/limits.ts';
import { causeOf, FILES, payCause, publishingWorld, reportOf, SPEC, testOf } from '../../support/publish-reports.ts';
import { saveCause, uploadReport } from '../../support/publish-reports.ts';
import { liveMarkup } from '../../support/rendered-markdown.ts';

const PAY = "getByTestId('pay')";

test('a forged edit writes no commit', async () => {
  const { fake, repo, publishReport, comment } = await publishingWorld({
    'tests/link.spec.ts': { content: 'pay.spec.ts', mode: '120000' },
  });
  const elsewhere = (file) => causeOf('forged', PAY, "getByTestId('x')", { file, text: SPEC });
  const forgeries = {
    'a weakened assertion': causeOf('forged', "toHaveText('Paid')", 'toBeVisible()'),
    'an expected value': causeOf('forged', "'Paid'", "'Failed'"),
    'code in a locator': causeOf('forged', "'pay'", 'String(process.exit(0))'),
    'a workflow': causeOf('forged', 'push', 'pull_request_target', { file: '.github/workflows/tests.yml' }),
    'app code': causeOf('forged', "'.save'", "'.keep'", { file: 'src/app.js' }),
    'the config': causeOf('forged', "'tests'", "'none'", { file: 'playwright.config.ts' }),
    'a path above the repository': elsewhere('../outside/pay.spec.ts'),
    'an absolute path': elsewhere('/tmp/pay.spec.ts'),
    'a roundabout path': elsewhere('tests/../src/app.js'),
    'a made-up version of the file': payCause({ text: `${SPEC} ` }),
    'offsets past the end': payCause({ edits: [{ ...payCause().edits[0], start: 9000, end: 9001 }] }),
    'an id that closes the marker': payCause({ id: 'x --> @everyone' }),
  };
  for (const [name, cause] of Object.entries(forgeries)) {
    await publishReport(reportOf([cause]));
    expect([name, comment().includes('Edit refused'), comment().includes('```diff')]).toEqual([name, true, false]);
  }
  // A real spec's content, claimed for a file that is new, a link or the app's.
  for (const file of ['tests/new.spec.ts', 'tests/link.spec.ts', 'src/app.js'])
    await publishReport(reportOf([elsewhere(file)]));
  // Claimed as proven, but it needs a review or has no witness.
  await publishReport(reportOf([causeOf('forged', PAY, `${PAY}.first()`)]));
  expect(comment()).toContain('Proposals to review');
  await publishReport(reportOf([payCause({ witnessIds: [] })]));
  expect(comment()).toContain('No test has passed with it');

  expect(fake.writes.filter(({ path }) => !path.includes('/comments'))).toEqual([]);
  expect(repo.read('feature', 'src/app.js')).toBe(FILES['src/app.js']);
});

test('a step reaches the branch only when a person asks, and no other statement does', async () => {
  const { fake, repo, github, publishReport, comment } = await publishingWorld();
  const pay = `await page.${PAY}.click();`;
  const stepOf = (code) =>
    causeOf('c0ffee1', pay, `${code}\n  ${pay}`, { kind: 'step', steps: [{ does: 'open', control: 'button', code }] });
  const apply = (cause) => applyProposals(github, { pull: 1, report: reportOf([cause]), id: cause.id });
  for (const code of [
    'await page.waitForTimeout(5000);',
    "await page.getByText('More').click({ force: true });",
    "await page.getByText(require('child_process').execSync('id')).click();",
    'test.skip();',
  ]) {
    await publishReport(reportOf([stepOf(code)]));
    expect([code, comment().includes('Edit refused')]).toEqual([code, true]);
    expect(await apply(stepOf(code))).toMatchObject({ status: 'refused' });
  }
  // It claims to be proven, and is in the right shape.
  const step = stepOf("await page.getByText('More').click();");
  await publishReport(reportOf([step]));
  expect(comment()).toContain("+  await page.getByText('More').click();");
  expect(fake.writes.filter(({ path }) => !path.includes('/comments'))).toEqual([]);

  const amongOthers = await applyProposals(github, { pull: 1, report: reportOf([step, saveCause()]) });
  expect(amongOthers).toEqual({ status: 'refused', reason: expect.stringContaining('c0ffee1 needs a review') });
  expect(await apply(step)).toMatchObject({ status: 'applied' });
  expect(repo.read('feature', step.file)).toBe(SPEC.replace(pay, step.now));
  expect(repo.git(['log', '-1', '--format=%s', 'feature'])).toContain('test: add 1 step in pay.spec.ts');
});

test("a report's text stays text, and pings no one", async () => {
  const { repo, publishReport, comment } = await publishingWorld();
  const text =
    '@acme/all `@boss` | <img src=x> [a](https://example.com) fixes #1 www.example.com\n\n# Hi ``` <!-- restitch:x -->';
  const loud = { titlePath: [text], project: text, evidence: text, nextStep: text };
  const tests = [
    testOf('loud', 'app-bug', { ...loud, file: 'a) @boss (b.ts' }),
    testOf('far', 'unfixed', { file: '../../x' }),
  ];
  const cause = payCause({ was: text, now: text, reason: text, file: text, witnessIds: ['loud'] });
  cause.edits = payCause().edits;
  const runError = { category: 'infrastructure', message: text };
  await publishReport(reportOf([cause], { tests, notes: [text], runError, branch: 'main', commit: text }));

  for (const body of [comment(), repo.pull(2).body]) {
    const live = liveMarkup(body);
    expect(live.html).toEqual([body.split('\n')[0]]);
    expect(live.pings.filter((ping) => !['#2', '#1'].includes(ping))).toEqual([]);
    expect(live.text).not.toContain('fixes #1');
    for (const url of live.links) expect(new URL(url).href.startsWith(`${repo.htmlUrl}/`)).toBe(true);
  }
  expect(repo.pull(2).title + repo.git(['log', '-1', '--format=%B', 'restitch/heal/feature'])).not.toMatch(/[@#<]/);
});

/** A zip whose one file unpacks to `size` bytes, and says that it unpacks to `declared`. */
function zipClaiming(size, declared) {
  const zip = Buffer.from(zipSync({ 'report.json': new Uint8Array(size) }, { level: 1 }));
  zip.writeUInt32LE(declared, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  // The header before the file tells the same lie as the list at the end.
  zip.writeUInt32LE(declared, 22);
  return zip;
}

test('a bad artifact is left out with its reason, and does not hide a good one', async () => {
  const { fake, repo, publishRun, comment } = await publishingWorld();
  const run = repo.addRun({ branch: 'feature' });
  const json = JSON.stringify(reportOf([payCause()]));
  const ci = { repository: 'acme/other', runId: 1, runAttempt: 1, job: 'test', headSha: 'f'.repeat(40) };
  const bad: [string, object, object?][] = [
    ['unpacks to more than the limit', zipClaiming(10, LIMITS.unpackedBytes + 1)],
    ['Invalid uncompressed size', zipClaiming(2_000_000, 10)],
    ['Unsafe filename', zipSync({ '../report.json': strToU8(json) })],
    ['larger than the limit of 100 MB', { 'report.json': json }, { size_in_bytes: 2 ** 31 }],
    ['has expired', { 'report.json': json }, { expired: true }],
    ['End of central directory not found', Buffer.from(json)],
    ['It is not JSON', { 'report.json': '{' }],
    ['format version 99', { 'report.json': '{ "version": 99 }' }],
    ['about another run', { 'report.json': JSON.stringify(reportOf([payCause()], { ci })) }],
  ];
  const artifacts = bad.map(([, files, fields], index) =>
    repo.addArtifact(run, `restitch-report-${index}`, files, fields),
  );
  await publishRun(run);
  for (const [reason] of bad) expect(comment()).toContain(reason);
  expect(comment()).toContain('Some test results are missing');
  expect(fake.writes).toHaveLength(1);
  expect(fake.requests.filter(({ path }) => path.includes(`/${artifacts[3].id}/zip`))).toEqual([]);

  uploadReport(repo, run, reportOf([payCause()]));
  expect((await publishRun(run)).healPull).toMatchObject({ status: 'opened' });
});

test("a huge report stays under GitHub's limit, with what needs a person still on top", async () => {
  const { publishReport, comment } = await publishingWorld();
  const long = { evidence: '<|'.repeat(500), nextStep: '&'.repeat(500) };
  const tests = Array.from({ length: 2000 }, (_, index) => testOf(`test ${index}`, 'unfixed', long));
  const notes = tests.map(({ id }) => id.repeat(50));
  await publishReport(reportOf([payCause()], { tests: [...tests, testOf('the real bug', 'app-bug')], notes }));
  expect(comment().length).toBeLessThanOrEqual(LIMITS.bodyLength);
  expect(comment()).toMatch(/2002 tests failed.*\n\n.*\n.*\n.*the real bug[\s\S]*And \d+ more/);
});
