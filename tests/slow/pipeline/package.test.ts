import { exec } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { addTypes, copyPackage, openProject, statuses } from '../../support/pipeline-project.ts';
import { restitch, start, tempDirectory } from '../../support/project.ts';

const npm = (command, cwd) => promisify(exec)(`npm ${command} --loglevel=error`, { cwd });

test('a project made from the packed tarball installs, type-checks, validates and passes with no edit', async () => {
  const source = tempDirectory();
  copyPackage(source);
  addTypes(source);
  const tarball = (await npm('pack', source)).stdout.trim();
  const project = openProject(path.join(tempDirectory(), 'my regression'));
  const flags = ['--module', 'sales', '--reporter', 'stagewright', '--integration', 'claude'];
  const init = await restitch(['pipeline', 'init', '--core-package', tarball, ...flags, project.directory], {
    cwd: source,
  });
  expect(init.code).toBe(0);
  expect(project.read('.claude/skills/restitch-pipeline/SKILL.md')).toMatch(/^---\nname: restitch-pipeline\n/);
  await npm('install --no-audit --no-fund --prefer-offline', project.directory);

  const cli = path.join(project.directory, 'node_modules/restitch/dist/cli.js');
  const own = (...args) => start(process.execPath, [cli, 'pipeline', ...args], { cwd: project.directory }).done;
  const registry = await own('registry');
  expect(registry).toMatchObject({ code: 0, stdout: expect.stringContaining('1 pipeline, 4 stages, 0 problems') });
  expect(await own('run')).toMatchObject({ code: 0, stdout: expect.stringContaining('sales passed') });

  const [run] = project.runs('sales');
  expect(statuses(project.json(run, 'summary.json'))).toEqual(['passed', 'passed', 'passed', 'passed']);
  expect(fs.readdirSync(path.join(run, 'stages/04-sales-ship')).sort()).toEqual([
    'checks.json',
    'context.json',
    'end.png',
    'input.json',
    'output.json',
  ]);
  expect(project.json(run, 'playwright/results.json').stats).toMatchObject({ expected: 1, unexpected: 0 });
  expect(project.read(run, 'playwright/report/index.html')).toContain('Playwright');
  expect(project.read(run, 'playwright/stagewright/index.html')).toContain('passes every stage');

  expect(await project.typecheck()).toMatchObject({ code: 0, stdout: '' });
  project.edit('stages/sales/create.ts', 'input.customer)', 'input.client)');
  project.edit('stages/sales/ship.ts', '{ trackingNumber: await', '{ tracking: await');
  project.edit('stages/sales/approve.ts', 'page.getByTestId', 'page.getByNothing');
  const { stdout } = await project.typecheck();
  for (const name of ['client', 'trackingNumber', 'getByNothing']) expect(stdout).toContain(`'${name}'`);
});
