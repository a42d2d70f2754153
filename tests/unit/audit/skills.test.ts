import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { createProgram } from '../../../src/cli/program.ts';
import { readTests } from '../../../src/acceptance/dry-run.ts';
import { readPlanSteps } from '../../../src/generate/dry-run.ts';
import { installSkills } from '../../../src/setup/skills.ts';
import { repositoryRoot, tempDirectory, writeFiles } from '../../support/project.ts';

const RUNBOOK = '.claude/skills/restitch/SKILL.md';
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const resultOf = (cwd, force = false) =>
  installSkills({ cwd, agent: 'claude', force }).find(({ file }) => file === RUNBOOK).result;

test('each agent gets two skills that are named for their folders', () => {
  const cwd = tempDirectory();
  const skills = installSkills({ cwd, agent: 'all' }).filter(({ file }) => file.endsWith('SKILL.md'));
  expect(skills.map(({ file }) => path.posix.dirname(file))).toEqual([
    '.claude/skills/playwright-conventions',
    '.claude/skills/restitch',
    '.agents/skills/playwright-conventions',
    '.agents/skills/restitch',
  ]);
  for (const { file } of skills) {
    const { name, description } = parse(read(cwd, file).split('---\n')[1]);
    expect([name, typeof description]).toEqual([file.split('/')[2], 'string']);
  }
});

test('an older copy is updated, and an edited one only when asked', () => {
  const older = read(repositoryRoot, 'tests/fixtures/formats/skill-v1.md');
  const cwd = tempDirectory({ [RUNBOOK]: `\uFEFF${older.replaceAll('\n', '\r\n')}` });
  expect([resultOf(cwd), resultOf(cwd)]).toEqual(['updated', 'unchanged']);

  const current = read(cwd, RUNBOOK);
  for (const edited of [current.replace('must stay red', 'stays red'), `${current}Our own rule.\n`, 'Ours.\n']) {
    writeFiles(cwd, { [RUNBOOK]: edited });
    expect([resultOf(cwd), read(cwd, RUNBOOK)]).toEqual(['kept', edited]);
  }
  expect([resultOf(cwd, true), read(cwd, RUNBOOK)]).toEqual(['overwritten', current]);
});

describe('the page on writing steps', () => {
  const cwd = tempDirectory();
  installSkills({ cwd, agent: 'claude' });
  const page = read(cwd, '.claude/skills/restitch/writing-steps.md');
  const block = (language) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const rowsUnder = (heading) => page.split(`| ${heading} |`)[1].split('\n\n')[0].split('\n').slice(2);
  const examplesIn = (row) => [...row.matchAll(/`([^`]+)`/g)].map(([, sentence]) => sentence);
  const unread = ({ sentences }) => sentences.filter(({ reads }) => !reads?.length).map(({ text }) => text);
  const readPlan = (text) => readPlanSteps(path.join(tempDirectory({ 'plan.md': text }), 'plan.md'));
  const planOf = (steps) => `---\nid: A-1\n---\nScenario: All\n${steps.join('\n')}\n`;

  test('has a plan and a Markdown test that are read whole', () => {
    const plan = readPlan(block('gherkin'));
    const [markdown] = readTests({ cwd: tempDirectory({ 'tests/integration/a.md': block('md') }), paths: [] });
    expect([plan, markdown].map((file) => [file.sentences.length, unread(file)])).toEqual([
      [5, []],
      [5, []],
    ]);
  });

  test('is right about which sentences are read', () => {
    const keywordOf = (row) => (row.startsWith('| Check') ? 'Then' : 'When');
    const good = rowsUnder('To').flatMap((row) => examplesIn(row).map((step) => `${keywordOf(row)} ${step}`));
    const bad = rowsUnder('Not read').flatMap(examplesIn);
    expect([good.length > 20, bad.length]).toEqual([true, 2]);
    expect(unread(readPlan(planOf([...good, ...bad.map((step) => `Then ${step}`)])))).toEqual(bad);
  });
});

test('the skills name only commands and flags that exist', () => {
  const cwd = tempDirectory();
  const texts = installSkills({ cwd, agent: 'codex' }).map(({ file }) => read(cwd, file));
  const lines = [...texts.join('\n').matchAll(/`npx restitch ([a-z][^`]*)`/g)].map(([, line]) => line);
  expect(lines.length).toBeGreaterThan(10);
  const unknown = lines.filter((line) => {
    const words = line.split(/\s+/);
    let command = createProgram();
    for (const word of words) command = command.commands.find((each) => each.name() === word) ?? command;
    const flags = words.filter((word) => word.startsWith('--'));
    return !command.parent || flags.some((flag) => !command.options.some(({ long }) => long === flag));
  });
  expect(unknown).toEqual([]);
});
