// Bad input, hostile conditions and spent budgets.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { addedLines, button, pages, PROVE_ONCE, scenario, siteProject, spec } from '../../support/heal-project.ts';
import { restitch, tempDirectory } from '../../support/project.ts';
import { until } from '../../support/until.ts';

const files = {
  ...pages({ export: button('id="export-button"', 'Export'), print: button('id="print-button"', 'Print') }),
  'tests/café menu.spec.ts': spec(
    `import fs from 'node:fs';
test.beforeEach(async ({ page }, { title }) => {
  if (title === 'print' && process.env.CRASH) {
    await (await page.context().browser().newBrowserCDPSession()).send('Browser.crash');
  }
  if (!process.env.HANG) return;
  fs.writeFileSync(process.env.HANG, '');
  test.setTimeout(0);
  await new Promise(() => {});
});
`,
    scenario('export', "await page.locator('#export').click();"),
    scenario('print', "await page.locator('#print').click();"),
  ),
};

let project, results;
beforeAll(async () => {
  project = await siteProject(files, { prefix: 'restitch tést (1) ' });
  results = await project.red();
});

function expectRefusal({ code, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr.match(/^restitch: /gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([code, stdout]).toEqual([2, '']);
}

describe('one clear message and exit 2', () => {
  const report = () => fs.readFileSync(results, 'utf8');
  test.each([
    ['a missing report', () => undefined, /does not exist/],
    ['an empty report', () => '', /empty/],
    ['a cut-off report', () => report().slice(0, 900), /cut off|not valid JSON/i],
    [
      'a foreign report',
      () => '{ "numTotalTests": 3, "testResults": [] }',
      /not what Playwright's JSON reporter writes/,
    ],
    ['a report of other files', () => report().replaceAll('menu.spec', 'other.spec'), /not of this project/],
    ['a report of other tests', () => report().replace(/"title": "(export|print)"/g, '"title": "old $1"'), /not here/],
  ])('%s', async (_, content, message) => {
    const folder = tempDirectory(content() === undefined ? {} : { 'results.json': content() });
    expectRefusal(await project.restitch(['heal', '--results', path.join(folder, 'results.json')]), message);
  });

  test('a part that has no test', async () => {
    expectRefusal(await project.restitch(['heal', '--results', results, '--project', 'nope']), /"nope" not found/);
  });

  test('no Playwright', async () => {
    expectRefusal(await restitch(['heal'], { cwd: tempDirectory(files) }), /Playwright is not installed/);
  });

  test.each([
    ['no browser', { CHROMIUM_PATH: path.join(tempDirectory(), 'chromium') }, /executable doesn't exist/i],
    ['an app that is down', { NO_SERVER: '1' }, /ERR_CONNECTION_REFUSED/],
  ])('%s', async (_, env, message) => {
    expectRefusal(await project.restitch(['heal', '--results', results], env), message);
  });

  test('an app that is down, with no report', async () => {
    const { stdout, ...ended } = await project.restitch(['heal', '--json'], { NO_SERVER: '1' });
    expectRefusal({ ...ended, stdout: '' }, /ERR_CONNECTION_REFUSED/);
    expect(JSON.parse(stdout).error.reason).toMatch(/ERR_CONNECTION_REFUSED/);
  });

  test('a second heal in the same project', async () => {
    const HANG = path.join(tempDirectory(), 'hanging');
    const first = project.start(['heal', '--results', results], { HANG });
    await until('the first heal runs a test', () => fs.existsSync(HANG));
    const second = await project.restitch(['heal', '--results', results]);
    first.child.kill('SIGINT');
    await first.done;
    expectRefusal(second, /Another heal is running/);
  });
});

describe('budgets', () => {
  test('a hanging test is ended when the minutes are spent', async () => {
    project.settings('heal: { maxMinutes: 0.08 }');
    const healed = await project.heal(['--results', results], { HANG: path.join(tempDirectory(), 'hanging') });
    expect(healed.report.notes).toEqual([expect.stringContaining('heal.maxMinutes')]);
    expect([healed.code, healed.fix, healed.review]).toEqual([1, '', '']);
  });

  test('when the causes are spent, the first is still healed', async () => {
    project.settings('heal: { maxCauses: 1, verifyRuns: 1 }');
    const healed = await project.heal(['--results', results]);
    expect(addedLines(healed.fix)).toEqual(["await page.locator('#export-button').click();"]);
    expect(healed.told('print')).toMatch(/^unfixed.*heal\.maxCauses/);
    expect(healed.report.notes).toEqual([expect.stringContaining('heal.maxCauses')]);
  });

  test('when the runs are spent, what passed but is not fully proven goes to review, and is not applied', async () => {
    project.settings('heal: { maxRuns: 2 }');
    const healed = await project.heal(['--results', results, '--apply']);
    expect([healed.code, project.git('diff')]).toEqual([1, '']);
    expect(healed.report.runs.map(({ purpose }) => purpose)).toEqual(['probe', 'verify']);
    expect(healed.told('export')).toMatch(/^review[^]*Run 2 of 2 was not run: out of runs/);
    expect([healed.fix, addedLines(healed.review).length]).toEqual(['', 2]);
    expect(healed.report.notes).toEqual([expect.stringContaining('heal.maxRuns')]);
  });
});

test('Ctrl-C in a heal of one test writes what had passed, applies nothing, and says what was not run', async () => {
  project.settings('heal: { verifyRuns: 1 }');
  const out = tempDirectory();
  const part = ['menu.spec', '--grep', 'print'];
  const { child, done } = project.start(['heal', ...part, '--results', results, '--out', out, '--apply', '--json']);
  child.stderr.on('data', (text) => /can still fail at 1 edit \(14 min left\)/.test(text) && child.kill('SIGINT'));
  const { code, stdout } = await done;
  const { interrupted, tests, causes, phases } = JSON.parse(stdout);
  expect([code, interrupted, project.git('diff')]).toEqual([130, true, '']);
  expect(tests).toMatchObject([{ titlePath: ['print'], outcome: 'review' }]);
  expect(causes[0].signals).toContainEqual(
    expect.objectContaining({ detail: expect.stringMatching(/not run: .* stopped/) }),
  );
  expect(phases.map(({ phase }) => phase)).toEqual(expect.arrayContaining(['probe', 'verify', 'can-fail']));
  expect(fs.readFileSync(path.join(out, 'review.patch'), 'utf8')).toContain('#print-button');
});

test('a crashing browser costs its own test, and no other', async () => {
  project.settings('heal: { verifyRuns: 1 }');
  const healed = await project.heal(['--results', results], { CRASH: '1' });
  expect(healed.told('export')).toMatch(/^healed/);
  expect(healed.told('print')).toMatch(/^unfixed.*(closed|crash)/i);
});

test('with no report and no git, in a path with spaces and accents, --apply mends the suite and exits 0', async () => {
  const plain = await siteProject({ ...files, ...PROVE_ONCE }, { prefix: 'restitch tést (2) ' });
  fs.rmSync(path.join(plain.directory, '.git'), { recursive: true });
  const { code, stdout } = await plain.restitch(['heal', '--apply'], { PATIENCE: '2500' });
  expect(stdout).toMatch(/fix\.patch \(applied\)[^]*\+ {2}await page\.locator\('#export-button'\)[^]*2 healed/);
  expect(plain.read('tests/café menu.spec.ts')).toMatch(/#export-button[^]*#print-button/);
  const page = plain.read(/^Report: (.*)/m.exec(stdout)[1]);
  expect([page.includes('fix.patch is applied.'), page.includes('git apply')]).toEqual([true, false]);
  expect(code).toBe(0);
});
