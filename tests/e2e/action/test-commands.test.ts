// From a comment to its reply: the bundled Action runs with the inputs that the example workflow would hand it.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { answerCommand } from '../../../src/commands/answer.ts';
import { finishCommand } from '../../../src/commands/finish.ts';
import { commandRequestSchema, requestIn } from '../../../src/commands/request.ts';
import { runAction } from '../../support/action.ts';
import { addCommandRoutes, commentEvent, endDispatchedRun, repliesTo } from '../../support/fake-github-commands.ts';
import { startFakeGitHub } from '../../support/fake-github/index.ts';
import { servePages } from '../../support/pages.ts';
import { stageSource, starterProject } from '../../support/pipeline-project.ts';
import { inlineProject, playwrightConfig, repositoryRoot } from '../../support/project.ts';

const WORKFLOW = fs.readFileSync(path.join(repositoryRoot, 'examples/workflows/restitch-run.yml'), 'utf8');
const SPEC =
  "import { test } from '@playwright/test';\ntest('waits', async ({ page }) => { await page.waitForTimeout(500); });\n";
const PLAN = `---\nid: HI-1\ncomponent: home\n---\nScenario: Greet\n  Given the user is on "/"\n  When the user clicks "Greet"\n  Then they see "Hello"`;

let fake, site;
beforeAll(async () => {
  addCommandRoutes((fake = await startFakeGitHub()));
  site = await servePages({ '/': `<button onclick="out.textContent = 'Hello'">Greet</button><p id="out"></p>` });
});

function open(files) {
  const all = { '.github/workflows/restitch-run.yml': WORKFLOW, ...files };
  const repo = fake.addRepository({ name: `acme/shop-${fake.nextId()}`, files: all });
  const services = { github: fake.client(repo) };
  const issue = repo.nextNumber();

  async function ask(command, body = '') {
    const event = commentEvent(repo, issue, `/restitch ${command}`);
    await answerCommand(services, commandRequestSchema.parse(requestIn({ ...event, issue: { ...event.issue, body } })));
    const run = repo.runs.at(-1);
    const reply = () => {
      expect(repliesTo(repo, event)).toHaveLength(1);
      return repliesTo(repo, event)[0].body;
    };
    async function end(conclusion) {
      await finishCommand(services, Object.assign(run, { status: 'completed', conclusion }));
      return reply();
    }
    async function work(cwd, extra = {}) {
      const handed = Object.entries<string>(parse(WORKFLOW).jobs.run.steps.at(-1).with).map(([name, text]) => [
        name,
        run.inputs[/inputs\.(\w+)/.exec(text)?.[1] ?? ''],
      ]);
      const step = await runAction({ fake, repo, run, cwd, inputs: { ...Object.fromEntries(handed), ...extra } });
      return { ...step, reply: await end(step.code === 0 ? 'success' : 'failure') };
    }
    return { run, reply, end, work };
  }
  return { repo, services, ask };
}

test('audit fails the step on a finding, and passes within its thresholds', async () => {
  const cwd = inlineProject({ 'tests/a.spec.ts': SPEC, 'tests/b.spec.ts': SPEC }).directory;
  const { ask } = open({});
  const red = await (await ask('audit')).work(cwd, { static: true });
  expect(red).toMatchObject({ code: 1, outputs: { passed: 'false' }, summary: expect.stringContaining('hard-wait') });
  expect(red.reply).toMatch(/`audit` failed[^]*hard-wait \| tests\/a.spec.ts:2/);
  expect(fs.readdirSync(red.outputs.results)).toContain('audit.sarif');
  const oneFile = { static: true, paths: 'tests/a.spec.ts', 'fail-on': 'hard-wait=1' };
  const green = await (await ask('audit')).work(cwd, oneFile);
  expect(green).toMatchObject({ code: 0, reply: expect.stringContaining('`audit` passed') });
});

test('acceptance runs the paths that were asked for, and replays their steps in a new checkout', async () => {
  const files = {
    'checks/greet.md':
      '## Steps\n\n### Step 1: Greet\n\n**Action**: Go to `/`. Click "Greet".\n**Expected**: The page shows "Hello".\n',
  };
  const { ask } = open({});
  const resolvers = [];
  for (let time = 0; time < 2; time++) {
    const step = await (await ask('acceptance checks')).work(inlineProject(files).directory, { 'base-url': site });
    expect(step).toMatchObject({ code: 0, annotations: [], reply: expect.stringContaining('`acceptance` passed') });
    const { tests } = JSON.parse(fs.readFileSync(path.join(step.outputs.results, 'acceptance.json'), 'utf8'));
    resolvers.push(tests[0].steps[0].resolvedBy);
  }
  expect(resolvers).toEqual(['grammar', 'saved']);
});

test('a failed pipeline names its stage, and one that cannot start says why', async () => {
  const { directory: cwd, write } = await starterProject();
  write({
    'config/qa.json': { baseUrl: site },
    'pipelines/till.json': { executor: 'playwright', stages: ['pay'] },
    'stages/pay.ts': stageSource("async run() { throw new Error('The till is shut'); }"),
  });
  const { ask } = open({});
  const failed = await (await ask('pipeline till --env qa')).work(cwd);
  expect(failed).toMatchObject({ code: 1, reply: expect.stringMatching(/till \| failed \| pay.*The till is shut/) });
  expect(fs.readdirSync(path.join(failed.outputs.results, 'till'))).toContain('summary.json');
  const refused = await (await ask('pipeline refunds')).work(cwd);
  expect(refused).toMatchObject({
    code: 1,
    reply: expect.stringMatching(/no pipeline named "refunds"[^]*has: .*till/),
  });
});

test('a plan in an issue becomes one draft pull request', async () => {
  const files = { 'playwright.config.ts': playwrightConfig({ use: `baseURL: '${site}'` }), 'tests/a.spec.ts': SPEC };
  const { repo, services, ask } = open(files);
  const asked = await ask('generate', `Please test this.\n\n\`\`\`\n${PLAN}\n\`\`\`\nThanks!`);
  expect(asked.run).toMatchObject({ head_branch: 'main', inputs: { plan: PLAN } });
  const step = await asked.work(inlineProject(files).directory);
  expect(step).toMatchObject({ code: 0, reply: expect.stringContaining('The generated tests are in #') });
  expect(repo.pulls).toMatchObject([{ draft: true }]);
  const branch = repo.pulls[0].head.ref;
  expect(repo.read(branch, 'tests/hi-1.spec.ts')).toContain('Hello');
  expect(repo.git(['diff', '--name-only', 'main', branch])).toMatch(/^(tests\/\S+\s*){3}$/);

  // Another attempt with the same files passes the reply's own guard against repeats.
  const tip = repo.head(branch);
  expect(await finishCommand(services, { ...asked.run, run_attempt: 2 })).toBe(true);
  expect([repo.pulls.length, repo.head(branch), asked.reply()]).toEqual([1, tip, expect.stringContaining('are in #')]);
});

test('a forged artifact, a failed run and an issue without a plan get a reason and no branch', async () => {
  const { repo, ask } = open({ 'tests/a.spec.ts': SPEC, 'src/app.ts': "import 'express';" });
  expect((await ask('generate', 'No plan here.')).reply()).toContain('holds no plan');
  expect(repo.runs).toEqual([]);

  async function forge(file, { content = SPEC, conclusion = 'success' } = {}) {
    const { run, end } = await ask('generate', PLAN);
    const files = { 'tests/b.spec.ts': SPEC, [file]: content };
    endDispatchedRun(repo, run, conclusion, { passed: true, headline: 'Done.' }, files);
    return end(conclusion);
  }
  expect(await forge('.github/workflows/tests.yml')).toContain('`.github/workflows/tests.yml` is not a script');
  expect(await forge('src/app.ts')).toContain('`src/app.ts` exists, and is not test code');
  expect(await forge('tests/c.spec.ts', { content: SPEC.padEnd(3_000_000) })).toContain('limit of 2 MB');
  expect(await forge('tests/c.spec.ts', { conclusion: 'failure' })).toContain('`generate` failed');
  expect([repo.branches(), repo.pulls]).toEqual([['main'], []]);
});
