import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { answers, PACKAGES, stageSource, starterProject, statuses } from '../../support/pipeline-project.ts';
import { until } from '../../support/until.ts';

/** Every file of a folder as text, with zips opened, also those inside HTML. */
function allText(directory) {
  const open = (name, bytes) => {
    if (name.endsWith('.zip')) return Object.entries(unzipSync(bytes)).flatMap((entry) => open(...entry));
    const text = Buffer.from(bytes).toString();
    const embedded = [...text.matchAll(/data:application\/zip;base64,([\w+/]+=*)/g)];
    return [[name, text], ...embedded.flatMap(([, zip]) => open('embedded.zip', Buffer.from(zip, 'base64')))];
  };
  return fs
    .readdirSync(directory, { recursive: true })
    .filter((name) => fs.statSync(path.join(directory, name)).isFile())
    .flatMap((name) => open(name, fs.readFileSync(path.join(directory, name))));
}

const LOGIN = stageSource(`async run({ page }) {
  await page.goto('/');
  await page.evaluate(() => { document.cookie = 'who=me; max-age=999'; localStorage.who = 'stored'; });
}`);
const EXPECT_LOGIN = `expect(await page.evaluate(() => [document.cookie, localStorage.who])).toEqual(['who=me', 'stored']);`;

function expectResumedAtReview(project, first, resumed) {
  expect(resumed).toMatchObject({ code: 0, json: { status: 'passed', resumedFrom: path.basename(first) } });
  expect(statuses(resumed.json)).toEqual(['carried', 'passed', 'passed', 'passed']);
  for (const file of ['input.json', 'stages/02-orders-review/context.json']) {
    expect(project.read(resumed.json.directory, file)).toBe(project.read(first, file));
  }
  const { orderId } = project.json(first, 'stages/01-orders-create/output.json');
  expect(project.json(resumed.json.directory, 'stages/04-orders-ship/output.json').trackingNumber).toContain(orderId);
}

test('a broken third stage is diagnosed, leaks no credential, and resumes at the boundary once mended', async () => {
  const project = await starterProject(['--reporter', 'stagewright'], PACKAGES.stagewright);
  const env = { BUYER: 'Quill & "Vane" 7731' };
  const stopTracing = project.edit('playwright.config.ts', "trace: 'off'", "trace: 'retain-on-failure'");
  const mend = project.edit(
    'stages/orders/approve.ts',
    "'approve-order').click()",
    "'accept').click({ timeout: 1000 })",
  );
  const run = await project.pipeline(['run', '--site', 'wholesale', '--param', 'customer=${BUYER}'], env);
  expect(run).toMatchObject({ code: 1, stdout: expect.stringContaining('failed at orders/approve (locator)') });

  const [first] = project.runs('orders');
  const { code, json } = await project.pipeline(['diagnose', '--json']);
  expect(code).toBe(1);
  expect(json).toMatchObject({ stage: 'orders/approve', category: 'locator', resumeAt: 'orders/review' });
  expect(json.location).toMatch(/^stages\/orders\/approve\.ts:10:/);
  expect(json.suggestions.join('\n')).toMatch(/restitch heal --results .*results\.json/);
  expect(json.evidence.map((file) => path.basename(file))).toEqual(
    expect.arrayContaining(['error.json', 'failure.png', 'screen.txt', 'trace.zip', 'index.html']),
  );
  const [{ attachments }] = project.json(first, 'playwright/results.json').suites[0].suites[0].specs[0].tests[0]
    .results;
  expect(attachments.map((attachment) => fs.existsSync(attachment.path))).toEqual([true, true]);

  const files = allText(first);
  expect(
    files.flatMap(([name, text]) => text.match(/.{0,60}Quill.{0,60}/g)?.map((hit) => `${name}: ${hit}`) ?? []),
  ).toEqual([]);
  expect(files.some(([name, text]) => name.endsWith('.trace') && text.includes('${BUYER}'))).toBe(true);

  mend();
  stopTracing();
  const before = allText(first);
  expect((await project.pipeline(['resume'])).stderr).toContain('BUYER is not set');
  expectResumedAtReview(project, first, await project.pipeline(['resume', '--json'], env));
  expect(allText(first)).toEqual(before);
  expect(await project.pipeline(['resume'], env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('It passed'),
  });
});

test('a run that dies of kill -9 leaves nothing running, and resumes at the boundary, whatever a reporter says', async () => {
  const project = await starterProject();
  project.write({ 'gloomy.js': "export default class { onEnd() { return { status: 'failed' }; } }" });
  project.edit('playwright.config.ts', "[['list']]", "[['./gloomy.js']]");
  const mend = project.edit('stages/orders/approve.ts', '.click();', '.waitFor();\nawait new Promise(() => {});');
  const { child, output, done } = project.start(['run']);
  await until('stage 3 starts', () => output.stderr.includes('Stage 3 of 4') || child.exitCode !== null);
  expect((await project.pipeline(['resume'])).stderr).toContain('still running');
  child.kill('SIGKILL');
  await done;
  await until('the app is down', async () => !(await answers(project.json('config/dev.json').baseUrl)));

  const { json } = await project.pipeline(['diagnose', '--json']);
  expect(json).toMatchObject({ status: 'interrupted', stage: 'orders/approve', category: 'interrupted' });
  mend();
  expectResumedAtReview(project, project.runs('orders')[0], await project.pipeline(['resume', '--json']));
});

test('a broken contract is named before a browser starts', async () => {
  const project = await starterProject();
  // Starting this browser would fail with another message.
  const env = { CHROMIUM_PATH: path.join(project.directory, 'no-browser') };
  const contract = await project.pipeline(['run', '--param', 'carrier=Pigeon'], env);
  expect(contract.code).toBe(2);
  expect(contract.stderr).toMatch(/"orders\/ship" cannot take its input.\n.*carrier: Invalid option/);
  expect(project.runs('orders')).toEqual([]);

  const { code, json } = await project.pipeline(['run', '--json'], env);
  expect(code).toBe(2);
  expect(json.failure).toMatchObject({ category: 'environment', message: expect.stringContaining('no-browser') });
});

test('daily runs every marked pipeline from a saved login, no soft or unawaited assertion passes, and the monitor sees the page', async () => {
  const project = await starterProject();
  // This wins over --retries, and a second pass would write over the first one's evidence.
  project.edit(
    'tests/pipelines.spec.ts',
    'test.use(',
    "test.describe.configure({ retries: +pipeline.title.startsWith('slow') });\ntest.use(",
  );
  const { stages: _, ...orders } = project.json('pipelines/orders.json');
  project.write({
    'pipelines/orders.json': { ...orders, stages: ['orders/missing'] },
    'pipelines/slow.json': { ...orders, stages: ['slow'] },
    'pipelines/unawaited.json': { ...orders, stages: ['unawaited'] },
    'stages/unawaited.ts': stageSource(`run({ page }) { expect(page.getByText('Paid')).toBeVisible({ timeout: 0 }); }`),
    'stages/login.ts': LOGIN,
    'pipelines/unmarked.json': { ...orders, daily: false, stages: ['slow'] },
    'stages/slow.ts': stageSource(`async run({ page, monitor }) {
      await monitor.initialRender('home', () => page.goto('/'));
      ${EXPECT_LOGIN}
      await monitor.action('trouble', async () => {
        await page.evaluate(async () => {
          for (const id of [1, 2]) await (await fetch('/api/orders/' + id)).text();
          console.error('a <b> | complaint');
          history.pushState(null, '', '/later');
          document.title = 'Later';
          setTimeout(() => { for (const end = Date.now() + 120; Date.now() < end; ); throw new Error('uncaught'); });
          await new Promise((resolve) => setTimeout(resolve, 200));
        });
      });
      expect.soft(await page.title()).toBe('Sooner');
    }`),
  });
  expect(await project.pipeline(['auth', '--stage', 'login'])).toMatchObject({ code: 0 });
  expect(project.read('.restitch/.gitignore')).toBe('*\n');
  const { code, json } = await project.pipeline(['daily', '--json']);
  expect(code).toBe(1);
  expect(json.pipelines).toMatchObject([
    { pipeline: 'orders', status: 'refused', message: expect.stringContaining('unknown stage, "orders/missing"') },
    {
      pipeline: 'slow',
      status: 'failed',
      stage: 'slow',
      category: 'check',
      message: expect.stringContaining('Sooner'),
    },
    {
      pipeline: 'unawaited',
      status: 'failed',
      stage: 'unawaited',
      message: expect.stringContaining('missing `await`'),
    },
  ]);
  expect(project.read(json.directory, 'summary.md')).toContain('0 of 3 pipelines passed');

  const [run] = project.runs('slow');
  expect(project.read(run, 'output.log')).toContain('Playwright started a second');
  const { entries, endpoints } = project.json(run, 'performance.json');
  expect(entries).toMatchObject([
    { kind: 'initial-render', before: { url: 'about:blank' }, navigation: { loadMs: expect.any(Number) } },
    { kind: 'action', before: { title: 'New order' }, after: { title: 'Later', url: expect.stringMatching(/later$/) } },
  ]);
  expect(entries[1]).toMatchObject({ backend: { calls: 2, failed: 2 }, pageErrors: ['uncaught'] });
  expect(entries[1].consoleErrors).toContain('a <b> | complaint');
  expect(entries[1].navigation).toBeUndefined();
  expect(entries[1].longTasks.some(({ durationMs }) => durationMs >= 100)).toBe(true);
  const timed = { p90Ms: expect.any(Number), p95Ms: expect.any(Number) };
  expect(endpoints).toContainEqual({ method: 'GET', path: '/api/orders/:id', calls: 2, failed: 2, ...timed });
  expect(project.read(run, 'performance-summary.md')).toContain('| GET | /api/orders/:id | 2 | 2 |');

  // By hand, in a clean browser: what was saved before is replaced.
  const byHand = await project.pipeline(['auth', '--no-headed', '--url', '/home', '--until', '**/home']);
  expect([byHand.code, project.json('.restitch/pipeline/auth/dev.json').cookies]).toEqual([0, []]);
  expect((await project.pipeline(['auth', '--clear'])).stdout).toContain('Removed');
});

test('a persistent profile is there in a later run', async () => {
  const project = await starterProject();
  project.write({
    'stages/login.ts': LOGIN,
    'stages/whoami.ts': stageSource(`async run({ page }) { await page.goto('/'); ${EXPECT_LOGIN} }`),
    'pipelines/whoami.json': { executor: 'playwright', stages: ['whoami'] },
  });
  expect(await project.pipeline(['profile', 'open', 'buyer', '--stage', 'login'])).toMatchObject({ code: 0 });
  expect(await project.pipeline(['run', 'whoami', '--browser-profile', 'buyer'])).toMatchObject({ code: 0 });
  expect((await project.pipeline(['profile', 'list'])).stdout).toBe('buyer\n');
  await project.pipeline(['profile', 'remove', 'buyer']);
  expect((await project.pipeline(['profile', 'list', '--json'])).json).toEqual({ profiles: [] });
});
