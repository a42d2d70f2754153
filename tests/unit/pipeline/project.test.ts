import fs from 'node:fs';
import path from 'node:path';
import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { describeError } from '../../../src/config/errors.ts';
import { configure } from '../../../src/pipeline/harness/web.ts';
import { loadPipeline } from '../../../src/pipeline/project/pipeline.ts';
import { createPlan, initialSummary } from '../../../src/pipeline/project/plan.ts';
import { planReplays } from '../../../src/pipeline/replays.ts';
import { resumePipeline } from '../../../src/pipeline/resume.ts';
import { runPipeline } from '../../../src/pipeline/run.ts';
import { scaffold } from '../../../src/pipeline/scaffold/scaffold.ts';
import { titleOf } from '../../../src/pipeline/title.ts';
import { createRunDirectory } from '../../../src/report/run-directory.ts';
import { writeJson } from '../../../src/runtime/write-file.ts';
import { tempDirectory, writeFiles } from '../../support/project.ts';

const FILES = {
  'config/dev.json': { baseUrl: 'http://127.0.0.1:1', dataProfile: 'small', sites: { eu: { dataProfile: 'large' } } },
  'pipelines/flow.json': {
    executor: 'playwright',
    stages: ['a', { stage: 'a', as: 'again', data: { note: 'twice' } }, 'b'],
  },
  'stages/a.ts': '',
  'stages/b.ts': '',
  'stages/a.data.json': {
    name: 'n-{{unique}}',
    zip: '01000',
    box: { width: 1, height: 1 },
    profiles: { small: { box: { width: 2 } }, large: { box: { width: 9 } } },
  },
  'stages/b.data.json': { ref: '{{ Unique }}', due: '{{date+1}}', literal: '\\{{date}}' },
};

const projectWith = (files = {}) =>
  tempDirectory(
    Object.fromEntries(
      Object.entries({ ...FILES, ...files }).map(([name, value]) => [
        name,
        typeof value === 'string' ? value : JSON.stringify(value, null, 2),
      ]),
    ),
  );
const planOf = (project, selection = {}) =>
  createPlan(project, loadPipeline(project, 'flow'), selection, { allowedOrigins: [], secretNames: [] });

test('input is base data, then the data profile, then parameters, with no profiles key', () => {
  const project = projectWith();
  const { stages } = planOf(project).input;
  expect(stages.a).toEqual({
    name: expect.stringMatching(/^n-[\da-f]{8}$/),
    zip: '01000',
    box: { width: 2, height: 1 },
  });
  expect(stages.again).toEqual({ ...stages.a, note: 'twice' });
  expect(stages.b).toEqual({
    ref: stages.a.name.slice(2),
    due: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    literal: '{{date}}',
  });
  expect(planOf(project).input.stages.b.ref).not.toBe(stages.b.ref);

  const parameters = { zip: '75001', 'box.height': '5', 'again.box.width': '7' };
  expect(planOf(project, { site: 'eu', parameters }).input.stages).toMatchObject({
    a: { zip: '75001', box: { width: 9, height: 5 } },
    again: { zip: '75001', box: { width: 7, height: 5 } },
  });
});

test('a parameter reaches a text field as it was typed', () => {
  const project = projectWith();
  const text = fc.oneof(fc.json(), fc.string()).filter((value) => !/\{\{|\$\{/.test(value));
  fc.assert(
    fc.property(text, (zip) => planOf(project, { parameters: { zip } }).input.stages.a.zip === zip),
    { seed: 1, numRuns: 25 },
  );
});

test('a key named __proto__ changes no other object', () => {
  planOf(projectWith(), { parameters: { 'a.__proto__.polluted': 'yes' } });
  expect({}.polluted).toBeUndefined();
});

test('a config with a byte order mark and CRLF reads the same', () => {
  const saved = `\ufeff${JSON.stringify(FILES['config/dev.json'], null, 2).replaceAll('\n', '\r\n')}`;
  expect(planOf(projectWith({ 'config/dev.json': saved })).config).toEqual(planOf(projectWith()).config);
});

test.each([
  [
    'an unknown stage',
    { 'pipelines/flow.json': { executor: 'playwright', stages: ['c'] } },
    {},
    /unknown stage, "c".\n.*a, b/,
  ],
  [
    'a stage used twice',
    { 'pipelines/flow.json': { executor: 'appium', stages: ['a', 'a'] } },
    {},
    /two stages named "a"/,
  ],
  ['a trailing comma', { 'config/dev.json': '{\n"sites": {},\n}' }, {}, /dev\.json.\n.*line 3/],
  ['a misspelt key', { 'config/dev.json': { baseURL: 'http://x' } }, {}, /dev\.json.\n.*baseURL/],
  ['an address with no scheme', { 'config/dev.json': { baseUrl: 'localhost:3000' } }, {}, /baseUrl: write a full URL/],
  ['a misspelt data profile', { 'config/dev.json': { dataProfile: 'smal' } }, {}, /"smal".*\n.*small, large/],
  ['data nested too deep', { 'stages/b.data.json': `{"a":${'['.repeat(9999)}${']'.repeat(9999)}}` }, {}, /64 levels/],
  ['an unknown generator', { 'stages/b.data.json': { x: '{{email}}' } }, {}, /\{\{email\}\} for b\.x/],
  ['a password in data', { 'stages/b.data.json': { password: 'hunter22' } }, {}, /b\.password looks like a credential/],
  [
    'a password in settings',
    { 'config/dev.json': { settings: { password: 'hunter22' } } },
    {},
    /settings\.password looks like/,
  ],
  ['an unknown environment', {}, { env: 'prod' }, /no environment named "prod".\n.*dev/],
  ['an unknown site', {}, { site: 'us' }, /no site named "us".\n.*eu/],
  ['an unknown parameter', {}, { parameters: { zap: '1' } }, /"zap".\n.*zip/],
  ['a profile name that is a path', {}, { browserProfile: '../x' }, /cannot be the name/],
  [
    'a credential that is not set',
    { 'stages/b.data.json': { password: '${ABSENT_PIN}' } },
    {},
    /ABSENT_PIN is not set/,
  ],
  ['a project with no packages', {}, {}, /Playwright is not installed/],
])('%s is named, and leaves no run', async (_, files, selection, message) => {
  const cwd = projectWith(files);
  expect(await runPipeline({ cwd, ...selection }).catch(describeError)).toMatch(message);
  const runs = path.join(cwd, 'artifacts/runs/flow');
  expect(fs.existsSync(runs) ? fs.readdirSync(runs) : []).toEqual([]);
});

test('a run of the whole suite uses the default environment only, and other selections have other titles', async () => {
  const project = projectWith();
  expect((await planReplays(project)).map(({ title }) => title)).toEqual(['flow']);
  expect(titleOf(planOf(project, { env: 'dev' }))).toBe('flow');
  expect(titleOf(planOf(project, { site: 'eu' }))).toBe('flow (dev, eu)');
  expect(titleOf(planOf(project, { parameters: { zip: '1' } }))).not.toBe(
    titleOf(planOf(project, { parameters: { zip: '2' } })),
  );
});

test.each([
  ['a new default site', 'config/dev.json', { ...FILES['config/dev.json'], defaultSite: 'eu' }, /on the site "eu"/],
  [
    'another stage under an old name',
    'pipelines/flow.json',
    { executor: 'playwright', stages: ['a', { stage: 'b', as: 'again' }, 'b'] },
    /stages have changed/,
  ],
])('a run does not resume with %s', async (_, file, content, message) => {
  const cwd = projectWith();
  const plan = planOf(cwd);
  const { id, path: directory } = createRunDirectory(path.join(cwd, 'artifacts/runs/flow'));
  writeJson(path.join(directory, 'summary.json'), { ...initialSummary(plan, id), status: 'failed' });
  writeJson(path.join(directory, 'input.json'), plan.input);
  writeJson(path.join(cwd, file), content);
  expect(await resumePipeline({ cwd }).catch(describeError)).toMatch(message);
});

test('init gives the project a copy of the checkout that it ran from, or else the published version', () => {
  const dependencyFrom = (home) => {
    const bundle = path.join(tempDirectory({ [`${home}/dist/pipeline.js`]: '' }), home, 'dist');
    const env = jest.replaceProperty(process, 'env', { RESTITCH_BUNDLE_DIR: bundle });
    const directory = tempDirectory();
    const { files } = scaffold(directory, { executor: 'playwright' });
    env.restore();
    const { devDependencies } = JSON.parse(fs.readFileSync(path.join(directory, 'package.json'), 'utf8'));
    return [devDependencies.restitch, files.includes('.npmrc')];
  };
  expect(dependencyFrom('checkout')).toEqual([expect.stringMatching(/^file:.*\/checkout$/), true]);
  expect(dependencyFrom('node_modules/restitch')).toEqual([expect.stringMatching(/^\^\d/), false]);
});

test('with no default environment the Playwright config loads for heal, and a plain run is refused', async () => {
  const project = projectWith({ 'config/prod.json': {} });
  fs.renameSync(path.join(project, 'config/dev.json'), path.join(project, 'config/staging.json'));
  expect((await configure(project, () => ({}))).use.baseURL).toBeUndefined();
  expect((await planReplays(project)).map(({ refusal }) => refusal.message)).toEqual(['Say which environment to use.']);
});

test('init replaces no file, and writes nothing when it would have to', () => {
  const directory = tempDirectory({ 'package.json': 'mine' });
  expect(() => scaffold(directory, { executor: 'playwright' })).toThrow('Cannot create');
  expect(() => scaffold(path.join(directory, 'new'), { executor: 'appium', reporter: 'stagewright' })).toThrow(
    'StageWright',
  );
  expect(() => scaffold(path.join(directory, 'new'), { executor: 'appium', corePackage: 'absent.tgz' })).toThrow(
    'core package',
  );
  expect(fs.readdirSync(directory)).toEqual(['package.json']);
});

test('init passes a version or a git URL on to npm, and gives Codex the runbook', () => {
  for (const corePackage of ['1.2.3', 'git+https://example.com/restitch.git#v1']) {
    const directory = tempDirectory();
    const { files } = scaffold(directory, { executor: 'miniprogram', corePackage, integration: ['codex'] });
    expect(JSON.parse(fs.readFileSync(path.join(directory, 'package.json'), 'utf8')).devDependencies.restitch).toBe(
      corePackage,
    );
    expect(files).toContain('.agents/skills/restitch-pipeline/SKILL.md');
  }
});

test('a failed run on another environment is declared only for a pick by id, and only where Restitch may click', async () => {
  const project = projectWith({ 'config/prod.json': { baseUrl: 'https://shop.example.com' } });
  for (const selection of [{ env: 'prod' }, { site: 'eu' }]) {
    const { id, path: directory } = createRunDirectory(path.join(project, 'artifacts/runs/flow'));
    writeJson(path.join(directory, 'summary.json'), {
      ...initialSummary(planOf(project, selection), id),
      status: 'failed',
    });
  }
  const declared = async (...args) => {
    const replaced = [
      jest.replaceProperty(process, 'argv', ['node', 'cli.js', 'test', ...args]),
      jest.replaceProperty(process, 'env', { RESTITCH_HOOK: 'options.json' }),
    ];
    const replays = await planReplays(project);
    for (const property of replaced) property.restore();
    return Object.fromEntries(replays.map(({ title, refusal }) => [title, refusal?.remedy ?? 'runs']));
  };
  expect(await declared()).toEqual({ flow: 'runs' });
  expect(await declared('--list')).toEqual({ flow: 'runs' });
  expect(await declared('--last-failed')).toEqual({
    flow: 'runs',
    'flow (dev, eu)': 'runs',
    'flow (prod)': expect.stringContaining('allowedOrigins'),
  });
  writeFiles(project, { '.github/restitch.yml': 'allowedOrigins: [https://shop.example.com]' });
  expect(await declared('--last-failed')).toMatchObject({ 'flow (prod)': 'runs' });
});
