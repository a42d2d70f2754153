import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { auditPage } from '../../../src/audit/pages/audit-page.tsx';
import { comparisonPage } from '../../../src/audit/pages/comparison-page.tsx';
import { newPage } from '../../support/dashboard-browser.ts';
import { attempt, reportFiles, sampleReport } from '../../support/history-reports.ts';
import { startDashboard } from '../../support/local-dashboard.ts';
import { restitch, tempDirectory, writeFiles } from '../../support/project.ts';

const project = tempDirectory({
  'private.html': 'not part of any report',
  '.restitch/runs/20260101-000000000-aaaa/report.json': '{ "from": "another command" }',
  '.restitch/runs/20260101-000000000-bbbb/report.json': '{ "cut": ',
});
const addRun = (report) => writeFiles(path.join(project, '.restitch', 'runs', report.id), reportFiles(report));

let server, url;
beforeAll(async () => {
  addRun(sampleReport());
  const downloaded = sampleReport({ branch: 'downloaded', createdAt: new Date(Date.now() - 3_600_000).toISOString() });
  downloaded.causes[0].attempts = [attempt('pays by card', { outcome: 'vetoed', page: '../../private.html' })];
  writeFiles(path.join(project, 'artifacts', 'shard-1'), reportFiles(downloaded));
  server = await startDashboard(project, ['--import', 'artifacts']);
  url = server.url;
});

test('shows local and imported runs, and replays an attempt, by keyboard and on a phone', async () => {
  expect(server.output.stderr).toMatch(/Cannot read the Restitch report .*bbbb/);
  expect(server.output.stderr).not.toContain('aaaa');
  const page = await newPage({ viewport: { width: 375, height: 700 } });
  const expectToFit = async () => expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  const press = async (link, path) => {
    await link.press('Enter');
    await page.waitForURL(path);
    await expectToFit();
  };
  await page.goto(url);
  await expectToFit();
  expect(await page.locator('.figure').allInnerTexts()).toEqual(['50%', '–', '$0.020', '12 s']);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Skip to the content');

  await press(page.getByRole('link', { name: 'Attempts' }), /attempts$/);
  expect(await page.locator('tbody tr').count()).toBe(6);
  await page.getByLabel('Healer').selectOption('Claude');
  await press(page.getByRole('button', { name: 'Filter' }), /healer=model/);
  expect(await page.locator('tbody tr').count()).toBe(2);
  await press(page.locator('tbody a').first(), /attempts\/\d+$/);

  await page.locator('summary', { hasText: 'query_selector' }).press('Enter');
  const text = await page.locator('main').innerText();
  for (const shown of [
    'The evidence for uses a coupon.',
    'button "Cancel <b>order</b>"',
    'It has the opposite meaning.',
    '"selector": "button"',
    "await page.getByTestId('voucher').click();",
    '1 of 1 passed',
    'Low confidence',
  ]) {
    expect(text).toContain(shown);
  }
  expect(
    await page
      .getByRole('listitem')
      .filter({ has: page.getByLabel('Not met') })
      .innerText(),
  ).toContain('same element');
  expect(await page.locator('img.picture').evaluate((image) => image.naturalWidth)).toBe(1);
  await press(page.getByRole('link', { name: 'Local run' }), /runs\/\d+$/);
  expect(await page.locator('main').innerText()).toContain('Possible app bug');
});

test('a captured page runs no script and fetches nothing, in its frame or opened alone', async () => {
  const page = await newPage();
  const answered = [];
  page.on('response', (response) => answered.push(response.url()));
  await page.goto(url);
  await page.goto(`${page.url()}/attempts/1`);
  await page.getByText('The captured HTML').click();
  expect(await page.frameLocator('iframe').locator('#state').innerText()).toBe('inert');
  await page.goto(`${page.url()}/page`);
  expect(await page.locator('#state').innerText()).toBe('inert');
  expect(answered.join()).not.toContain('fetched-by-capture');
});

test('a report cannot bring in a file from outside its folder', async () => {
  const home = (await fetch(url)).url;
  const [vetoed] = /attempts\/\d+/.exec(await (await fetch(`${home}/attempts?outcome=vetoed`)).text())!;
  expect((await fetch(`${home}/${vetoed}/screenshot`)).status).toBe(200);
  expect((await fetch(`${home}/${vetoed}/page`)).status).toBe(404);
});

test('a heal that ends later shows on the next load, and nonsense in an address is harmless', async () => {
  addRun(sampleReport({ branch: 'later' }));
  const home = (await fetch(url)).url;
  expect(await (await fetch(`${home}/runs?branch=later&status=what&before=1e99`)).text()).toContain('Local run');
  expect((await fetch(`${home}/runs?branch=%00&after=99999`)).status).toBe(200);
  expect((await fetch(`${home}/runs/99999999999999999999`)).status).toBe(404);
});

test('answers only under a loopback name', async () => {
  const response = await new Promise<any>((resolve) =>
    http.get(url, { headers: { host: 'rebound.example' } }, resolve),
  );
  expect(response.resume().statusCode).toBe(403);
});

test('a second process on the folder is refused until the first has stopped', async () => {
  const second = await restitch(['db', 'status'], { cwd: project });
  expect(second.code).toBe(2);
  expect(second.stderr).toContain(`is in use.\nProcess ${server.child.pid} `);
  server.child.kill('SIGTERM');
  expect((await server.done).code).toBe(0);
  expect((await restitch(['db', 'status'], { cwd: project })).stdout).toContain('3 runs');
});

test('an embedded database of the first release, which kept no id, is found after its project has moved', async () => {
  const moved = tempDirectory();
  fs.cpSync(path.join(project, '.restitch', 'history'), path.join(moved, '.restitch', 'history'), { recursive: true });
  const { home, html } = await startDashboard(moved);
  expect(new URL(home).pathname).toBe(new URL(server.home).pathname);
  expect((await html('/runs')).match(/Local run/g)).toHaveLength(3);
});

test("an audit's page and a comparison's fit a phone", async () => {
  const sample = (name) =>
    JSON.parse(fs.readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url), 'utf8'));
  const page = await newPage({ viewport: { width: 375, height: 700 } });
  for (const html of [auditPage(sample('audit-v1.json')), comparisonPage(sample('comparison-v1.json'))]) {
    await page.setContent(html);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  }
});
