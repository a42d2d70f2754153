// What the app's repository says about a name, today and at an earlier commit.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { AppCode, storedCensus } from '../../../src/heal/recall/app-code.ts';
import { diffSince, guessBase, resolveCommit } from '../../../src/heal/recall/app-diff.ts';
import { SourceProject } from '../../../src/source/project.ts';
import { diskTree } from '../../../src/source/tree.ts';
import { isShallow } from '../../../src/workspace/git.ts';
import { git, tempDirectory, writeFiles } from '../../support/project.ts';

/** A repository with a commit for each set of files. */
function repository(...versions) {
  const root = tempDirectory();
  git(root, 'init', '-q');
  const commits = versions.map((files) => {
    writeFiles(root, files);
    git(root, 'add', '-A');
    git(root, 'commit', '-qm', 'Change');
    return resolveCommit(root, 'HEAD');
  });
  return { root, commits, code: () => new AppCode(root, new SourceProject(diskTree(root))) };
}
const markup = (name) => `<p class="${name}">\n`;
const classesIn = (census: Map<string, number>) =>
  [...census].flatMap(([key, count]) => (count && /^class:(.*)/.exec(key)?.[1]) || []).sort();

test("only the app's own code is counted: no test, data, build or package", () => {
  const files = {
    'src/App.jsx': markup('jsx'),
    'src/Größe.vue': markup('vue'),
    'views/page.html.erb': markup('erb'),
    'src/app.scss': '.scss { top: 0 }',
    'locales/de.json': '{ "a": "Speichern" }',
    'data/orders.json': '{ "a": "Versandt" }',
    'src/App.test.jsx': markup('unit-test'),
    'tests/a.spec.ts': `import { test } from '@playwright/test'; import './names.ts';`,
    'tests/names.ts': `export const row = '.shared-name';`,
    'scripts/smoke.js': `await page.locator('.script').click();`,
    'public/lib.min.js': markup('minified'),
    'node_modules/lib/index.js': markup('package'),
    'out/index.html': markup('ignored'),
    '.gitignore': 'out\n',
  };
  const code = repository(files).code();
  expect(classesIn(code.census)).toEqual(['erb', 'jsx', 'scss', 'vue']);
  expect(['Speichern', 'Versandt'].map(code.isConstant)).toEqual([true, false]);
});

test('the census at a commit is what it was then, whatever was edited, moved, deleted or added since', () => {
  const files = Object.fromEntries(
    ['kept', 'edited', 'moved', 'gelöscht'].map((name) => [`${name}.html`, markup(name)]),
  );
  const { root, commits, code } = repository(files, { 'edited.html': markup('new'), 'added.html': markup('added') });
  git(root, 'mv', 'moved.html', 'elsewhere.html');
  fs.rmSync(path.join(root, 'gelöscht.html'));
  writeFiles(root, { 'untracked.html': markup('untracked') });
  const today = code();
  expect(classesIn(today.censusAt(commits[0]))).toEqual(['edited', 'gelöscht', 'kept', 'moved']);
  expect(classesIn(today.census)).toEqual(['added', 'kept', 'moved', 'new', 'untracked']);
});

test("a stored census holds none of the app's text", () => {
  const stored = storedCensus(new Map([['wording:Unreleased plan', 2]]));
  expect(Object.values(stored)).toEqual([2]);
  expect(JSON.stringify(stored)).not.toMatch(/unreleased/i);
});

describe('where a change began', () => {
  const versions = ['one', 'two', 'three'].map((name) => ({ 'a.html': markup(name), 'package-lock.json': name }));

  test('is the merge base on a pull request, the commit before on a push, and HEAD under an edit', () => {
    const { root, commits } = repository(...versions);
    git(root, 'update-ref', 'refs/remotes/origin/main', commits[0]);
    expect(guessBase(root, { GITHUB_BASE_REF: 'main' })).toBe(commits[0]);
    expect(guessBase(root, { GITHUB_BASE_REF: 'unfetched' })).toBe(commits[1]);
    writeFiles(root, { 'a.html': markup('four') });
    expect(guessBase(root, {})).toBe(commits[2]);
  });

  test('is still the commit before when the job rewrote only its lockfile', () => {
    const { root, commits, code } = repository(...versions);
    writeFiles(root, { 'package-lock.json': 'four' });
    expect(guessBase(root, {}, code().holds)).toBe(commits[1]);
  });

  test('is unknown in a clone of one commit, and known in a clone of two', () => {
    const { root, commits } = repository(...versions);
    const [one, two] = [1, 2].map((depth) => {
      const clone = tempDirectory({});
      git(clone, 'clone', '--quiet', `--depth=${depth}`, `file://${root}`, '.');
      return clone;
    });
    expect([guessBase(one, {}), isShallow(one), isShallow(root)]).toEqual([undefined, true, false]);
    expect(guessBase(two, {})).toBe(commits[1]);
  });

  test('is unknown at a root commit, and for a name that looks like an option', () => {
    const { root } = repository(versions[0]);
    expect([guessBase(root, {}), resolveCommit(root, '--all')]).toEqual([undefined, undefined]);
  });

  test("its diff has the changed lines alone, whatever the user's git settings", () => {
    const { root, commits } = repository(versions[0], { ...versions[1], 'new.html': markup('new') });
    git(root, 'config', 'diff.noprefix', 'true');
    git(root, 'config', 'color.ui', 'always');
    const lines = diffSince(root, commits[0]).match(/^[-+].*/gm);
    expect(lines).toEqual(['--- a/a.html', '+++ b/a.html', '-<p class="one">', '+<p class="two">']);
  });
});
