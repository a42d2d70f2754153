import path from 'node:path';
import { expect, test } from '@jest/globals';
import { createPathMapper, findLocalConfig } from '../../../src/results/locate.ts';
import { tempDirectory } from '../../support/project.ts';

const FILES = [
  'apps/shop/playwright.config.ts',
  'apps/shop/tests/cart.spec.ts',
  'apps/admin/playwright.config.ts',
  'apps/admin/tests/cart.spec.ts',
  'packages/page objects/cart.ts',
  'playwright.config.ts',
  'tests/cart.spec.ts',
];
const outside = tempDirectory({ 'secret.ts': '', ...Object.fromEntries(FILES.map((file) => [`repo/${file}`, ''])) });
const root = path.join(outside, 'repo');
const local = (file) => path.join(root, file);
const run = (project, file = 'cart.spec.ts') => ({
  rootDir: `${project}/tests`,
  configFile: `${project}/playwright.config.ts`,
  tests: [{ file }],
});

test.each(['/home/runner/work/repo/repo', '/app', 'D:/a/repo/repo', root])(
  'maps a monorepo that was at %s',
  (remote) => {
    for (const directory of [root, local('apps/shop')]) {
      const results = run(`${remote}/apps/shop`);
      const map = createPathMapper(results, { root, directory });
      expect(map('cart.spec.ts')).toBe(local('apps/shop/tests/cart.spec.ts'));
      expect(map(`${remote}/packages/page objects/cart.ts`)).toBe(local('packages/page objects/cart.ts'));
      expect(findLocalConfig(results, { root, directory })).toBe(local('apps/shop/playwright.config.ts'));
    }
  },
);

test('maps Windows paths and file URLs', () => {
  const map = createPathMapper(run('D:/a/repo/apps/shop'), { root, directory: local('apps/shop') });
  expect(map('d:\\a\\repo\\packages\\page objects\\cart.ts')).toBe(local('packages/page objects/cart.ts'));
  expect(map('file:///D:/a/repo/packages/page%20objects/cart.ts')).toBe(local('packages/page objects/cart.ts'));
});

test('maps a package that ran alone in a container', () => {
  const map = createPathMapper(run('/e2e'), { root, directory: local('apps/admin') });
  expect(map('/e2e/tests/cart.spec.ts')).toBe(local('apps/admin/tests/cart.spec.ts'));
});

test('never gives a file that is gone, a namesake, or a file outside the repository', () => {
  const map = createPathMapper(run('/ci/repo/apps/shop'), { root, directory: root });
  expect(map('gone.spec.ts')).toBeUndefined();
  expect(map('/ci/repo/apps/blog/tests/cart.spec.ts')).toBeUndefined();
  expect(map('../../../../secret.ts')).toBeUndefined();
  expect(map(path.join(outside, 'secret.ts'))).toBeUndefined();
});

test('maps nothing in a report of other code', () => {
  expect(
    createPathMapper(run('/ci/blog', 'posts.spec.ts'), { root, directory: root })('posts.spec.ts'),
  ).toBeUndefined();
});
