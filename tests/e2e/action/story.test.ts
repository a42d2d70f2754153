import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { runAction, runPublisher } from '../../support/action.ts';
import { startFakeGitHub, TOKENS } from '../../support/fake-github/index.ts';
import { PROVE_ONCE } from '../../support/heal-project.ts';
import { liveMarkup } from '../../support/rendered-markdown.ts';
import { openReportPage } from '../../support/report-page.ts';
import { shopProject } from '../../support/shop.ts';

test('a red run ends in a pull request that passes the healed tests, and in one comment', async () => {
  const shop = await shopProject();
  // Spares the wait for elements that are gone. It is as long as an assertion already has.
  shop.write({
    ...PROVE_ONCE,
    'playwright.config.ts': shop.read('playwright.config.ts').replace('use: {', '$& actionTimeout: 5000,'),
  });
  shop.commit();
  const fake = await startFakeGitHub();
  const repo = fake.addRepository({ from: shop.directory });
  const step = (run, inputs = {}) =>
    runAction({
      fake,
      repo,
      run,
      cwd: shop.directory,
      env: shop.env,
      inputs: { 'github-token': TOKENS.readOnly, ...inputs },
    });
  const runTests = (run) => step(run, { command: 'record', args: '--workers=2 --timeout=120000' });

  // main is green: its baseline goes to the cache, and nothing is published.
  const onMain = repo.addRun({ conclusion: 'success' });
  expect(await runTests(onMain)).toMatchObject({ code: 0, annotations: [] });
  expect(repo.caches).toHaveLength(1);
  expect(await step(onMain)).toMatchObject({ code: 0, annotations: [], outputs: { healed: '0' } });
  const green = fs.readFileSync(`${shop.directory}/test-results/results.json`);

  // A pull request changes the app in four harmless ways, and removes a button.
  shop.breakApp();
  repo.push(shop.directory, 'redesign');
  const pull = repo.openPull({ head: 'redesign' });
  const red = repo.addRun({ branch: 'redesign' });
  expect((await runTests(red)).code).toBe(1);
  expect(repo.caches).toHaveLength(1);

  const healing = await step(red);
  expect(healing).toMatchObject({
    code: 0,
    outputs: { healed: '4', artifact: expect.stringMatching(/-test-0-.*-attempt-1$/) },
  });
  const report = JSON.parse(fs.readFileSync(healing.outputs.report, 'utf8'));
  expect(report.recall.source).toBe('baseline');
  expect(healing.summary).toContain(fs.readFileSync(healing.outputs.patch, 'utf8').trim());
  expect(healing.summary).toContain('`report.html` in [the artifact]');
  expect([...new Set(liveMarkup(healing.summary).links)]).toEqual([
    expect.stringMatching(`^http.*/actions/runs/${red.id}#artifacts$`),
  ]);
  for (const width of [1280, 375]) await openReportPage(path.dirname(healing.outputs.report), width);
  const marked = healing.annotations.map((line) => /^::(\w+).*file=([^,]+),line=(\d+)/.exec(line)!.slice(1));
  expect(marked.map(([level]) => level)).toEqual(['error', 'notice', 'notice', 'notice', 'notice']);
  for (const [, file, line] of marked.slice(1))
    expect(shop.read(file).split('\n')[Number(line) - 1]).toMatch(/locator|getBy/);
  expect(shop.git('status', '--porcelain')).toBe('');
  expect(fake.writes).toEqual([]);

  const publishing = await runPublisher({ fake, repo, tested: red });
  expect(publishing).toMatchObject({ code: 0, annotations: [], outputs: { 'pull-request': '2' } });
  expect(repo.pull(2)).toMatchObject({ state: 'open', base: { ref: 'redesign' } });
  const [comment] = repo.comments;
  expect(comment).toMatchObject({ number: pull.number, body: expect.stringContaining('1 needs you, 4 have a fix') });

  shop.git('fetch', '--quiet', repo.directory, repo.pull(2).head.ref);
  shop.git('checkout', '--quiet', 'FETCH_HEAD');
  const healed = report.tests.filter(({ outcome }) => outcome === 'healed').map(({ file, line }) => `${file}:${line}`);
  const { results } = await shop.playwright(healed);
  expect(JSON.parse(fs.readFileSync(results, 'utf8')).stats).toMatchObject({ expected: 4, unexpected: 0 });

  // A second push takes the change back, so its results are those of main.
  shop.git('checkout', '--quiet', 'main');
  shop.mendApp();
  repo.push(shop.directory, 'redesign');
  shop.write({ 'test-results/results.json': green });
  const mended = repo.addRun({ branch: 'redesign', conclusion: 'success' });
  await step(mended);
  await runPublisher({ fake, repo, tested: mended });
  expect(repo.comments).toEqual([
    expect.objectContaining({ id: comment.id, body: expect.stringContaining('The tests passed') }),
  ]);
  expect(repo.pull(2).state).toBe('closed');
});
