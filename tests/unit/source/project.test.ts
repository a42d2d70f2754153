import { expect, test } from '@jest/globals';
import { testCodeFiles } from '../../../src/source/test-code.ts';
import { projectOf } from './project.ts';

test('imports resolve through aliases, index files and workspace packages', () => {
  const files = {
    'e2e/a.spec.ts': `import '@pages/cart'; import './b.js'; import '@acme/ids/shop'; import '@acme/kit'; import '#c'; import 'zod';`,
    'e2e/b.ts': `export * from './lib'; // import './unused'`,
    'e2e/lib/index.js': `require('../a.spec')`,
    'e2e/pages/cart.ts': '',
    'e2e/c.ts': '',
    'ids/src/shop.ts': '',
    'kit/src/index.ts': '',
  };
  const project = projectOf({
    ...files,
    'e2e/unused.ts': '',
    'e2e/package.json': '{ "imports": { "#c": "./c.ts" } }',
    'e2e/tsconfig.json': '\uFEFF{ "extends": "../base", /* shared */ }',
    'base.json':
      '{ "extends": "./e2e/tsconfig.json", "compilerOptions": { "paths": { "@pages/*": ["e2e/pages/*"] } } }',
    'ids/package.json': '{ "name": "@acme/ids", "exports": { "./*": { "import": "./src/*.ts" } } }',
    'kit/package.json': '{ "name": "@acme/kit", "main": "dist/index.js" }',
  });
  expect([...project.importClosure('e2e/a.spec.ts')].sort()).toEqual(Object.keys(files).sort());
});

test('test code is what the tests import and the app neither imports nor runs', () => {
  const imports = [
    'fixtures',
    '../src/ids',
    '../src/page',
    '../server',
    '../web/main',
    '../playwright.config',
    '../package.json',
  ];
  const project = projectOf({
    'e2e/a.spec.ts': imports.map((name) => `import './${name}';`).join('\n'),
    'e2e/fixtures.ts': `import { test } from '@playwright/test'; import '../pages/cart';`,
    'pages/cart.js': `require('./selectors.json')`,
    'pages/selectors.json': '{}',
    'src/ids.ts': '',
    'src/App.vue': `<script>import { ids } from './ids';</script>`,
    'src/page.tsx': '',
    'src/sum.test.ts': `import { test } from 'vitest';`,
    'web/index.html': '<script src="/main.js"></script>',
    'web/main.js': '',
    'server.js': '',
    'package.json': '{}',
    'playwright.config.ts': `import '@playwright/test'; export default { webServer: { command: 'node server.js' } };`,
  });
  expect([...testCodeFiles(project)].sort()).toEqual([
    'e2e/a.spec.ts',
    'e2e/fixtures.ts',
    'pages/cart.js',
    'pages/selectors.json',
  ]);
});
