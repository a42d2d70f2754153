import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect } from '@jest/globals';
import { emitTypes } from '../../scripts/lib/types.mjs';
import { cliPath, freePort, repositoryRoot, restitch, start, tempDirectory, writeFiles } from './project.ts';

/** These belong to a scaffolded project, so they are not among our own packages. */
export const PACKAGES = {
  tsx: { tsx: '4.23.16' },
  stagewright: { 'playwright-smart-reporter': '1.6.5' },
  miniprogram: { 'miniprogram-automator': '0.12.1', ws: '8.22.0' },
  appium: { appium: '3.9.0', 'appium-chromium-driver': '3.1.1', webdriverio: '9.33.1' },
};
const BORROWED = ['@playwright/test', '@types/node', 'playwright', 'playwright-core', 'typescript', 'zod'];

const cacheRoot = path.join(fs.realpathSync(os.tmpdir()), 'restitch-packages');

function cached(directory, fill) {
  if (fs.existsSync(directory)) return directory;
  const staging = `${directory}-${process.pid}`;
  fill(staging);
  // Another test file may have finished the same work first.
  if (fs.existsSync(directory)) fs.rmSync(staging, { recursive: true });
  else fs.renameSync(staging, directory);
  return directory;
}

/** A folder with these packages installed, kept in the temp folder between runs. No install script runs. */
export function installed(dependencies) {
  const manifest = JSON.stringify({ private: true, dependencies });
  const key = createHash('sha256').update(manifest).digest('hex').slice(0, 12);
  return cached(path.join(cacheRoot, key), (cwd) => {
    writeFiles(cwd, { 'package.json': manifest });
    execSync('npm install --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error', { cwd });
  });
}

/** Our package as it is published, with today's bundle. */
export function copyPackage(directory) {
  fs.cpSync(path.dirname(cliPath), path.join(directory, 'dist'), { recursive: true });
  fs.copyFileSync(path.join(repositoryRoot, 'package.json'), path.join(directory, 'package.json'));
}

/** Adds the declarations to a copy of our package. They are emitted once for each bundle. */
export function addTypes(directory) {
  const built = fs.statSync(cliPath).mtimeMs;
  const shared = path.join(
    cacheRoot,
    `types-${createHash('sha256').update(`${cliPath} ${built}`).digest('hex').slice(0, 12)}`,
  );
  fs.cpSync(cached(shared, emitTypes), path.join(directory, 'dist'), { recursive: true });
}

export function openProject(directory) {
  const file = (name) => path.resolve(directory, name);
  const project = {
    directory,
    read: (...names) => fs.readFileSync(file(path.join(...names)), 'utf8'),
    json: (...names) => JSON.parse(project.read(...names)),
    write: (files) =>
      writeFiles(
        directory,
        Object.fromEntries(
          Object.entries(files).map(([name, value]) => [
            name,
            typeof value === 'string' ? value : JSON.stringify(value),
          ]),
        ),
      ),
    /** Returns the function that undoes the edit. */
    edit(name, from, to) {
      const before = project.read(name);
      expect(before).toContain(from);
      project.write({ [name]: before.replace(from, to) });
      return () => project.write({ [name]: before });
    },
    runs: (pipeline) => {
      const parent = file(`artifacts/runs/${pipeline}`);
      return fs.existsSync(parent)
        ? fs
            .readdirSync(parent)
            .sort()
            .map((id) => path.join(parent, id))
        : [];
    },
    start: (args, env = {}) => start(process.execPath, [cliPath, 'pipeline', ...args], { cwd: directory, env }),
    /** `restitch pipeline …`, with what --json printed as `json`. */
    async pipeline(args, env = {}) {
      const result = await project.start(args, env).done;
      return { ...result, json: args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : undefined };
    },
    typecheck: () => start(process.execPath, [file('node_modules/typescript/bin/tsc')], { cwd: directory }).done,
  };
  return project;
}

/** What `pipeline init` writes, with its packages linked in place of an install, and the starter's app on a free port. */
export async function starterProject(flags = [], ...packageSets) {
  const directory = tempDirectory();
  expect(await restitch(['pipeline', 'init', directory, ...flags])).toMatchObject({ code: 0 });
  const sources = [
    ...BORROWED.map((name) => [name, repositoryRoot]),
    ...packageSets.flatMap((set) => Object.keys(set).map((name) => [name, installed(set)])),
  ];
  for (const [name, source] of sources) {
    const link = path.join(directory, 'node_modules', name);
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(path.join(source, 'node_modules', name), link, 'junction');
  }
  copyPackage(path.join(directory, 'node_modules', 'restitch'));
  const project = openProject(directory);
  if (project.read('config/dev.json').includes('4780')) {
    project.edit('config/dev.json', '4780', String(await freePort()));
    // Tracing is a fifth of a run. A test that reads a trace turns it on again.
    project.edit('playwright.config.ts', "trace: 'retain-on-failure'", "trace: 'off'");
  }
  return project;
}

/** The source of a stage with an open contract. `body` is the rest of its definition. */
export const stageSource = (body, executor = 'playwright') => `import { defineStage } from 'restitch/pipeline';
import { z } from 'zod';
${executor === 'playwright' ? "import { expect } from '@playwright/test';" : ''}
export default defineStage({ executor: '${executor}', contract: { input: z.looseObject({}), output: z.any() }, ${body} });
`;

export const statuses = (summary) => summary.stages.map(({ status }) => status);

export const answers = (url) =>
  fetch(url).then(
    () => true,
    () => false,
  );
