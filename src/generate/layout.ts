// Where the files go: as the profile says, else beside what the project already has.
import fs from 'node:fs';
import path, { posix } from 'node:path';
import type { Listing } from '../hook/protocol.ts';
import { relativeTo } from '../workspace/git.ts';
import type { Plan } from './plan/plan.ts';
import type { Profile } from './profile.ts';
import type { Layout } from './run-record.ts';
import { kebabCase } from './templates/code.ts';

const PAGE_OBJECT_FOLDERS = ['pages', 'page-objects', 'pageObjects', 'page_objects', 'pom'];

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function isModule(folder: string): boolean {
  const manifest = path.join(folder, 'package.json');
  if (fs.existsSync(manifest)) return /"type"\s*:\s*"module"/.test(fs.readFileSync(manifest, 'utf8'));
  return path.dirname(folder) !== folder && isModule(path.dirname(folder));
}

export function chooseLayout(project: string, listing: Listing, plan: Plan, profile: Profile): Layout {
  const exists = (file: string): boolean => fs.existsSync(path.join(project, file));
  const setUps = listing.projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]);
  const specs = listing.tests
    .filter((test) => !setUps.includes(test.project))
    .map(({ file }) => relativeTo(project, file));
  // Without `testDir`, Playwright looks everywhere, and the existing specs show where people keep them.
  const configured = listing.rootDir && relativeTo(project, listing.rootDir);
  const testDir = profile.test_dir ?? (configured || (commonest(specs.map((file) => posix.dirname(file))) ?? 'tests'));
  const hasPageObjects = (folder: string): boolean =>
    exists(folder) && fs.readdirSync(path.join(project, folder)).some((name) => /(page|po)\.[jt]s$/i.test(name));
  const pageObjectDir =
    profile.po_base_dir ??
    PAGE_OBJECT_FOLDERS.map((name) => posix.join(testDir, name)).find(exists) ??
    PAGE_OBJECT_FOLDERS.map((name) => posix.join(posix.dirname(testDir), name)).find(hasPageObjects) ??
    posix.join(testDir, 'pages');
  const scripts = (...names: string[]): string[] => names.flatMap((name) => [`${name}.ts`, `${name}.js`]);
  const barrel = scripts(posix.join(pageObjectDir, 'index')).find(exists);
  const fixtures = scripts(
    posix.join(testDir, 'fixtures'),
    posix.join(testDir, 'fixtures/index'),
    posix.join(posix.dirname(testDir), 'fixtures'),
  );
  const suffix = commonest(specs.map((file) => /\.[\w-]+(?=\.\w+$)/.exec(file)?.[0] ?? '.spec')) ?? '.spec';
  return {
    testDir,
    pageObjectDir,
    barrel: profile.barrel_export ?? barrel,
    fixtures: profile.fixture_path ?? fixtures.find(exists) ?? posix.join(testDir, 'fixtures.ts'),
    spec: posix.join(testDir, `${kebabCase(plan.id.toLowerCase()) || 'plan'}${suffix}.ts`),
    uploads: posix.join(testDir, 'fixtures'),
    importExtension: isModule(path.join(project, testDir)) ? '.js' : '',
  };
}

const isUnder = (folder: string, file: string): boolean => folder === '.' || file.startsWith(`${folder}/`);

/** Whether generated code may go there. `file` is a normalised path from the project's folder. */
export function isWritable({ testDir, pageObjectDir, barrel, fixtures }: Layout, file: string): boolean {
  const isCode = /\.[cm]?[jt]sx?$/.test(file) && !/(^|\/)(\.|node_modules\/)|\.config\.\w+$/i.test(file);
  return isCode && ([barrel, fixtures].includes(file) || isUnder(testDir, file) || isUnder(pageObjectDir, file));
}
