// What the released version offered and wrote, held against today's bundle. It needs a clone with its history.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { extract } from 'tar';
import { parse } from 'yaml';
import { createProgram } from '../../src/cli/program.ts';
import { addTypes, starterProject } from '../support/pipeline-project.ts';
import { cliPath, freePort, git, inlineProject, repositoryRoot, start, tempDirectory } from '../support/project.ts';
import { until } from '../support/until.ts';

const RELEASE = '4dd54d5';
const home = tempDirectory();
const releasedCli = path.join(home, 'dist', 'cli.js');
const released = (args, cwd = home) => start(process.execPath, [releasedCli, ...args], { cwd }).done;
const readBoth = (file, read) =>
  [home, repositoryRoot].map((root) => read(fs.readFileSync(path.join(root, file), 'utf8')));

beforeAll(async () => {
  const file = path.join(home, 'release.tar');
  git(repositoryRoot, 'archive', '--output', file, RELEASE, 'dist', 'package.json', 'action.yml');
  await extract({ file, cwd: home });
  fs.symlinkSync(path.join(repositoryRoot, 'node_modules'), path.join(home, 'node_modules'), 'junction');
});

/** Each place in a document, with the type that it holds. */
function shapeOf(value, place = '') {
  if (typeof value !== 'object' || value === null) return [`${place}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) =>
    shapeOf(inner, `${place}.${Array.isArray(value) ? '*' : key}`),
  );
}
const lost = (was, now) => [...new Set(was)].filter((item) => !now.includes(item));

async function releasedUsage(words) {
  const help = (await released([...words, '--help'])).stdout.split(/^Examples?:/m)[0];
  const flags = [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => [...words, flag].join(' '));
  const listed = help.split(/^Options:/m)[1].matchAll(/^ {2}(?!help\b)([a-z][\w-]*) /gm);
  const usage = [words.join(' '), ...flags.filter((flag) => !flag.endsWith('--help'))];
  for (const [, name] of listed) usage.push(...(await releasedUsage([...words, name])));
  return usage;
}

const usageOf = (command, words = []) => [
  words.join(' '),
  ...command.options.map(({ long }) => [...words, long].join(' ')),
  ...command.commands.flatMap((inner) => usageOf(inner, [...words, inner.name()])),
];

test('every command and flag is still there', async () => {
  const was = await releasedUsage([]);
  expect(was).toEqual(expect.arrayContaining(['heal --apply', 'pipeline profile open --until']));
  expect(lost(was, usageOf(createProgram()))).toEqual([]);
});

test('the Action keeps its inputs with their defaults, and its outputs', () => {
  const [was, now] = readBoth('action.yml', parse).map(({ inputs, outputs }) => [
    ...Object.entries<any>(inputs).map(([name, input]) => `${name} = ${input.default}`),
    ...Object.keys(outputs),
  ]);
  expect(lost(was, now)).toEqual([]);
});

test('the package keeps its entries and what they export', async () => {
  const [was, now] = readBoth('package.json', JSON.parse);
  expect(now).toMatchObject({ bin: was.bin, exports: was.exports });
  const namesIn = async (cli) => {
    const entry = pathToFileURL(path.join(path.dirname(cli), 'pipeline.js')).href;
    const source = `import(${JSON.stringify(entry)}).then((entry) => console.log(JSON.stringify(Object.keys(entry))))`;
    return JSON.parse((await start(process.execPath, ['-e', source]).done).stdout);
  };
  expect(lost(await namesIn(releasedCli), await namesIn(cliPath))).toEqual([]);
});

test('a pipeline project that it made type-checks and passes', async () => {
  const [made, project] = [tempDirectory(), await starterProject()];
  expect((await released(['pipeline', 'init', made])).code).toBe(0);
  for (const name of fs.readdirSync(project.directory).filter((one) => one !== 'node_modules'))
    fs.rmSync(path.join(project.directory, name), { recursive: true });
  fs.cpSync(made, project.directory, { recursive: true });
  project.edit('config/dev.json', '4780', String(await freePort()));
  addTypes(path.join(project.directory, 'node_modules', 'restitch'));
  expect(await project.typecheck()).toMatchObject({ code: 0, stdout: '' });
  expect(await project.pipeline(['run', '--json'])).toMatchObject({ code: 0, json: { status: 'passed' } });
});

/** The runs that a dashboard lists. */
async function runsListedBy(cli, cwd) {
  const { child, output, done } = start(process.execPath, [cli, 'dashboard', '--port', '0'], { cwd });
  try {
    const url = await until('the dashboard is up', () => {
      if (child.exitCode !== null) throw new Error(output.stderr);
      return /http:\S+/.exec(output.stdout)?.[0];
    });
    const overview = await fetch(url);
    const list = await (await fetch(`${overview.url.replace(/\/$/, '')}/runs`)).text();
    return [...new Set(list.match(/(?<=href=")[^"]*\/runs\/\d+/g))];
  } finally {
    child.kill();
    await done;
  }
}

test('its baseline, history and skills are used, and each of its JSON documents keeps its fields', async () => {
  const button = (id) => `<button data-testid="${id}" onclick="document.title = 42">Pay</button>`;
  const project = inlineProject({
    'app/pay.html': button('pay'),
    'tests/pay.spec.ts': `import fs from 'node:fs';
import { expect, test } from '@playwright/test';
test('pays', async ({ page }) => {
  await page.setContent(fs.readFileSync('app/pay.html', 'utf8'));
  await page.getByTestId('pay').click({ timeout: 3000 });
  await expect(page).toHaveTitle('42');
});`,
  });
  const cwd = project.directory;
  expect((await released(['record'], cwd)).code).toBe(0);
  project.write({ 'app/pay.html': button('pay-now') });
  project.commit();
  const { results } = await project.playwright();

  const { id } = JSON.parse((await released(['heal', '--results', results, '--json'], cwd)).stdout);
  const run = path.join(cwd, '.restitch', 'runs', id);
  const patch = path.join(tempDirectory({ 'fix.patch': fs.readFileSync(path.join(run, 'fix.patch')) }), 'fix.patch');
  const listed = await runsListedBy(releasedCli, cwd);
  expect(listed).toHaveLength(1);
  // Now only the database knows of the run.
  fs.rmSync(run, { recursive: true });
  expect(await runsListedBy(cliPath, cwd)).toEqual(listed);

  const documents = [];
  for (const args of [
    ['heal', '--results', results],
    ['classify', '--results', results],
    ['check', '--patch', patch],
    ['audit', '--static'],
    ['settings'],
    ['doctor', '--no-browser'],
    ['init', '--dry-run'],
    ['skills', 'install', 'claude'],
  ]) {
    const was = await released([...args, '--json'], cwd);
    const now = await project.restitch([...args, '--json']);
    documents.push(JSON.parse(now.stdout));
    const missing = lost(shapeOf(JSON.parse(was.stdout)), shapeOf(documents.at(-1)));
    expect([args[0], now.code, missing]).toEqual([args[0], was.code, []]);
  }
  expect(documents[0]).toMatchObject({ recall: { source: 'baseline' }, tests: [{ outcome: 'healed' }] });
  expect(documents.at(-1).files).toContainEqual({ file: '.claude/skills/restitch/SKILL.md', result: 'updated' });
});
