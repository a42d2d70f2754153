import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { runAction, startAction } from '../../support/action.ts';
import { payloadsOf } from '../../support/events.ts';
import { startFakeGitHub } from '../../support/fake-github/index.ts';
import {
  freePort,
  git,
  inlineProject,
  playwrightConfig,
  repositoryRoot,
  tempDirectory,
} from '../../support/project.ts';
import { until } from '../../support/until.ts';

const CONFIG = playwrightConfig({ extra: "reporter: [['json', { outputFile: 'test-results/results.json' }]]," });
const withTests = (body) => `import { expect, test } from '@playwright/test';\n${body}\n`;

async function worldOf(files) {
  const project = inlineProject(files);
  const fake = await startFakeGitHub();
  return { project, fake, repo: fake.addRepository({ from: project.directory }), cwd: project.directory };
}

test('its own trouble is a warning unless asked otherwise, but a step that could not run the tests fails', async () => {
  const fake = await startFakeGitHub();
  const repo = fake.addRepository();
  const step = (inputs, env = {}) =>
    runAction({ fake, repo, run: repo.addRun({ conclusion: 'success' }), inputs, env });
  const said = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
  const stray = tempDirectory({
    'stray.cjs': "process.once('beforeExit', () => { throw new Error('A stray error'); });",
    'open.cjs': 'setInterval(() => {}, 1000);',
  });
  const preload = (name) => ({ NODE_OPTIONS: `--require ${JSON.stringify(path.join(stray, name))}` });
  expect(await step({}, preload('stray.cjs'))).toMatchObject({
    code: 0,
    outputs: { healed: '0' },
    annotations: said(/^::warning.*no Playwright report/, /^::warning.*A stray error/),
  });
  expect(await step({ 'fail-on-error': 'true' })).toMatchObject({ code: 1, annotations: said(/^::error/) });
  expect(await step({ command: 'record' })).toMatchObject({ code: 1, annotations: said(/not installed/) });
  // It also ends when a library has left something open.
  expect(await step({ command: 'mend' }, preload('open.cjs'))).toMatchObject({
    code: 1,
    annotations: said(/heal, record, publish/),
  });
});

test("it refuses a fork's code where there are secrets, and leaves its own branches alone", async () => {
  const fake = await startFakeGitHub();
  const repo = fake.addRepository();
  const from = repo.fork('visitor');
  repo.openPull({ head: 'main', from });
  repo.commit('feature', { 'a.txt': 'a' });
  repo.openPull({ head: 'feature' });
  const steps = [
    { run: repo.addRun({ from, event: 'pull_request_target' }), inputs: { command: 'record' } },
    {
      run: repo.addRun({ branch: 'feature', event: 'pull_request' }),
      inputs: { 'run-id': repo.addRun({ from }).id },
      job: ['failed-run.yml', 'heal'],
    },
  ];
  for (const step of steps)
    expect((await runAction({ fake, repo, ...step })).annotations.join()).toContain("fork's tests");

  repo.commit('restitch/heal/main', { 'a.txt': 'a' });
  const own = await runAction({ fake, repo, run: repo.addRun({ branch: 'restitch/heal/main', event: 'push' }) });
  expect(own).toMatchObject({ code: 0, annotations: [], stdout: expect.stringContaining('its own work') });
});

test('it reads the payload of each event that runs tests', async () => {
  const fake = await startFakeGitHub();
  const repo = fake.addRepository();
  const cwd = tempDirectory({ 'test-results/.last-run.json': '{ "status": "passed", "failedTests": [] }' });
  const steps = payloadsOf(repo.fullName, repo.head('main')!).map(async ([name, event]) => {
    const env = { GITHUB_EVENT_NAME: name };
    const { code, stdout } = await runAction({ fake, repo, run: repo.addRun(), cwd, event, env });
    expect([name, code, stdout.trim()]).toEqual([name, 0, '• The tests passed, and left no report to upload.']);
  });
  await Promise.all(steps);
  const odd = await runAction({ fake, repo, run: repo.addRun(), cwd, event: { workflow_run: 7 } });
  expect(odd.annotations).toEqual([expect.stringMatching(/^::warning.*Cannot understand the push event/)]);
});

test('with no report it runs only what failed, as the job ran it, and colours and secrets stay out of annotations', async () => {
  const projects = "[{ name: 'setup' }, { name: 'a', dependencies: ['setup'] }, { name: 'b' }]";
  const world = await worldOf({
    'playwright.config.ts': playwrightConfig({ extra: `reporter: 'dot', projects: ${projects}` }),
    '.env': 'SHOP_TOKEN=planted-4c1e07',
    '.github/restitch.yml': 'heal: { valueSample: 0 }\n',
    'mark.cjs': "process.env.MARK = 'marked'; process.loadEnvFile('.env');",
    'tests/a.spec.ts': withTests(`import fs from 'node:fs';
for (const name of ['passes', '\\x1b[31mfails\\x1b[0m']) test(name, ({}, { project }) => {
  fs.appendFileSync(process.env.LOG, [project.name, name.includes('fails'), process.env.MARK].join() + ' ');
  if (name !== 'passes') expect(process.env.SHOP_TOKEN).toBe('another');
});`),
  });
  const log = path.join(tempDirectory(), 'log');
  const [run, args] = [world.repo.addRun(), '--project a --no-deps'];
  const step = (inputs) => runAction({ ...world, run, env: { LOG: log }, inputs: { args, ...inputs } });
  expect((await step({ command: 'record' })).code).toBe(1);
  fs.rmSync(log);
  const { annotations } = await step({ 'node-options': '-r ./mark.cjs' });
  expect(fs.readFileSync(log, 'utf8')).toBe('a,true,marked ');
  expect(annotations).toContainEqual(expect.stringMatching(/^::error title=[^,]*%3A fails,/));
  expect(annotations.join()).not.toContain('\x1b');
  expect(annotations.join()).toContain('${SHOP_TOKEN}');
  expect(annotations.join()).not.toContain('planted');
});

test('a config that fails while the web server starts keeps its secrets out of annotations', async () => {
  const world = await worldOf({
    '.env': 'SHOP_TOKEN=planted-4c1e07',
    'playwright.config.ts': `${playwrightConfig({ extra: "webServer: { command: 'never', port: 1 }" })}
      process.loadEnvFile('.env');
      throw new Error('Refused: ' + process.env.SHOP_TOKEN);`,
  });
  const inputs = { args: '--project a', 'job-status': 'failure' };
  const { annotations, stdout } = await runAction({ ...world, run: world.repo.addRun(), inputs });
  expect(annotations.at(-1)).toMatch(/web server.*Refused: \$\{SHOP_TOKEN\}/);
  expect(stdout).not.toContain('planted');
});

test("the team's own command runs, and decides the step, even where nothing can be recorded", async () => {
  const fake = await startFakeGitHub();
  const repo = fake.addRepository();
  const inputs = { command: 'record', run: 'ls\nnode -e "process.exit(3)"\necho never', 'run-directory': 'web' };
  const step = await runAction({ fake, repo, run: repo.addRun(), cwd: tempDirectory({ 'web/here': '' }), inputs });
  expect(step).toMatchObject({ code: 3, annotations: [expect.stringMatching(/^::warning.*not installed/)] });
  expect(step.stdout).toMatch(/\nhere\n$/);
});

test('shards, namesakes and attempts upload under different names, and the tests see none of its secrets', async () => {
  const spec = withTests(`for (const name of ['a', 'b c']) test(name, () => {
    expect(Object.keys(process.env).filter((key) => /^(INPUT_|ACTIONS_RUNTIME|ANTHROPIC_)/.test(key))).toEqual([]);
  });`);
  const world = await worldOf({ 'web/playwright.config.ts': CONFIG, 'web/tests/a.spec.ts': spec });
  const run = world.repo.addRun({ conclusion: 'success' });
  const step = (inputs, node?) =>
    runAction({
      ...world,
      run,
      node,
      job: ['failed-run.yml', 'heal'],
      inputs: { 'working-directory': 'web', 'anthropic-api-key': 'sk-secret', ...inputs },
    });
  const node24 = process.env.NODE24_PATH;
  expect((await step({ command: 'record', args: '--fully-parallel --shard=1/2 -g "a|b c"' }, node24)).code).toBe(0);
  await step({}, node24);
  world.repo.addArtifact(run, 'results', { 'deep/results.json': world.project.read('web/test-results/results.json') });
  await step({ 'run-id': run.id });
  run.run_attempt = 2;
  await step({ 'job-index': 1, results: '\ntest-results/*.json\r\n' });
  expect(world.repo.artifacts.map(({ name }) => name.replace(/[0-9a-f]{6}/, 'step'))).toEqual([
    'restitch-report-test-0-shard-1-step-attempt-1',
    'results',
    'restitch-report-test-0-shard-1-step-2-attempt-1',
    'restitch-report-test-1-shard-1-step-attempt-2',
  ]);
});

test('another workflow heals a failed run from its artifacts, with a base that it has to fetch', async () => {
  const page = (id) => `<button id="${id}" onclick="document.title = 'Paid'">Pay</button>`;
  const server = `import fs from 'node:fs'; import http from 'node:http';
    http.createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(fs.readFileSync('page.html'))).listen(process.env.PORT);`;
  const world = await worldOf({
    '.github/restitch.yml': 'heal: { verifyRuns: 1 }',
    'page.html': page('pay'),
    'server.mjs': server,
    'playwright.config.ts': playwrightConfig({
      extra: "webServer: { command: 'node server.mjs', port: Number(process.env.PORT) },",
      use: 'actionTimeout: 3000',
    }),
    'tests/pay.spec.ts': withTests(`test('pays', async ({ page }) => {
  await page.goto('/');
  await page.locator('#pay').click();
  await expect(page).toHaveTitle('Paid');
});`),
  });
  const { project, repo } = world;
  const env = { PORT: String(await freePort()) };
  project.write({ 'page.html': page('checkout') });
  project.commit();
  repo.push(project.directory, 'main');
  const failed = repo.addRun();
  // Uploaded with `archive: false`, and with a trace inside.
  const blob = path.join(tempDirectory(), 'report.zip');
  await project.playwright(['--reporter=blob', '--trace=on'], { ...env, PLAYWRIGHT_BLOB_OUTPUT_FILE: blob });
  repo.addArtifact(failed, 'report.zip', fs.readFileSync(blob));
  repo.addArtifact(failed, 'coverage', { 'coverage.json': '{}' });

  const cwd = tempDirectory();
  git(cwd, 'clone', '--quiet', '--depth=1', pathToFileURL(repo.directory).href, '.');
  fs.symlinkSync(path.join(repositoryRoot, 'node_modules'), path.join(cwd, 'node_modules'), 'junction');
  const run = repo.addRun({ event: 'workflow_dispatch', workflow_id: 2, status: 'in_progress', conclusion: null });
  const step = (job, inputs) =>
    runAction({ ...world, cwd, env, run, job: ['failed-run.yml', job], inputs: { 'run-id': failed.id, ...inputs } });
  const { outputs } = await step('heal', { 'replay-base': 'true' });
  expect(outputs.healed).toBe('1');
  expect(JSON.parse(fs.readFileSync(outputs.report, 'utf8')).recall.source).toBe('base');
  expect((await step('publish', { command: 'publish' })).outputs).toEqual({ 'pull-request': '1' });
  expect(repo.read('restitch/heal/main', 'tests/pay.spec.ts')).toContain('#checkout');
});

(process.platform === 'win32' ? test.skip : test)(
  'a cancelled job ends the tests and removes its temp folders',
  async () => {
    const spec = withTests(`test('waits', async () => {
    console.log('worker', process.pid, 'waits');
    await new Promise(() => {});
  });`);
    const world = await worldOf({ 'tests/a.spec.ts': spec });
    const temp = tempDirectory();
    const step = startAction({
      ...world,
      run: world.repo.addRun(),
      inputs: { command: 'record' },
      env: { TMPDIR: temp },
    });
    await Promise.race([
      step.done,
      new Promise((resolve) =>
        step.child.stdout.on('data', () => /worker \d+ waits/.test(step.output.stdout) && resolve(true)),
      ),
    ]);
    // The cache of compiled code is meant to stay.
    const ours = () => fs.readdirSync(temp).filter((name) => /^restitch-(?!code-cache)/.test(name));
    expect(ours()).not.toEqual([]);
    step.child.kill('SIGTERM');
    // The step's pipes close only when Playwright, which shares them, has ended too.
    expect((await step.done).code).toBe(143);
    expect(ours()).toEqual([]);
  },
);

(process.platform === 'win32' ? test.skip : test)(
  'a heal of a part that is cancelled still shows and uploads its report',
  async () => {
    const spec = withTests(`import fs from 'node:fs';
for (const name of ['chosen', 'other']) test(name, async () => {
  if (process.env.MARK) await new Promise(() => fs.writeFileSync(process.env.MARK, ''));
  expect(1).toBe(2);
});`);
    const world = await worldOf({
      'playwright.config.ts': playwrightConfig({ extra: "projects: [{ name: 'a' }, { name: 'b' }]" }),
      'tests/a.spec.ts': spec,
      'tests/b.spec.ts': withTests("test('chosen', () => {});"),
    });
    const { results } = await world.project.playwright();
    const env = { MARK: path.join(tempDirectory(), 'mark') };
    const inputs = { results, paths: 'tests/a.spec.ts', grep: 'chosen', project: 'a' };
    const step = startAction({ ...world, run: world.repo.addRun(), inputs, env });
    await until('the test runs again', () => fs.existsSync(env.MARK) || step.child.exitCode !== null);
    step.child.kill('SIGINT');
    const { code, outputs } = await step.done;
    expect({ code, outputs }).toMatchObject({ code: 130, outputs: { artifact: expect.stringMatching(/^restitch-/) } });
    expect(JSON.parse(fs.readFileSync(outputs.report, 'utf8'))).toMatchObject({
      interrupted: true,
      tests: [{ file: 'tests/a.spec.ts', titlePath: ['chosen'], project: 'a' }],
    });
  },
);
