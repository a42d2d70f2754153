import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { argumentsFor } from '../../../src/runner/arguments.ts';
import { commandsIn, joinWords } from '../../../src/setup/shell.ts';
import { findTestSteps, wordsIn } from '../../../src/setup/test-steps.ts';
import { readWorkflows } from '../../../src/setup/workflows.ts';
import { tempDirectory } from '../../support/project.ts';

const json = JSON.stringify;
const REPOSITORY = {
  'package.json': `\ufeff${json({
    workspaces: ['apps/*'],
    scripts: {
      e2e: 'cross-env MODE="a b" playwright test',
      'ci:e2e': 'export A=1 && npm run e2e -- --project=firefox',
      ci: 'run-s lint ci:*',
      all: 'lerna run test',
      served: 'start-server-and-test dev 3000 e2e',
      loop: 'npm run loop',
    },
  })}`,
  'apps/shop/package.json': json({
    name: '@acme/shop',
    scripts: { test: 'vitest && yarn e2e', e2e: 'playwright test' },
  }),
  'apps/admin/package.json': json({ name: 'admin', scripts: { test: 'vitest', e2e: 'playwright test -c ci.ts' } }),
  'examples/old/package.json': json({ name: 'old', scripts: { test: 'playwright test' } }),
  'nx.json': '{}',
  'libs/inferred/project.json': '{ "name": "inferred" /* no targets */ }',
  'libs/inferred/playwright.config.ts': '',
  'libs/named/project.json': json({
    name: 'named',
    targets: { check: { executor: '@nx/playwright:playwright', options: { config: '{projectRoot}/pw.ts' } } },
  }),
  'scripts/e2e.sh': '#!/bin/sh\r\ncd apps/shop\r\nnpx playwright test "$@"\r\necho done\r\n',
};

function found(step) {
  const steps = [typeof step === 'string' ? { run: step } : step];
  const strategy = { matrix: { one: ['shop'], both: ['shop'], include: [{ both: 'admin' }] } };
  const workflow = stringify({
    on: 'push',
    env: { BROWSER: 'webkit', TITLE: '${{ github.event.pull_request.title }}' },
    jobs: { test: { strategy, steps } },
  });
  const root = tempDirectory({ ...REPOSITORY, '.github/workflows/ci.yml': workflow });
  return findTestSteps(root, readWorkflows(root).workflows);
}

const [SHOP, ADMIN] = [{ directory: 'apps/shop' }, { directory: 'apps/admin', config: 'ci.ts' }];

test.each<[any, object[]]>([
  [
    'npx -y playwright@1.50 test --project a b -g "x y" > log 2>&1',
    [{ args: ['--project=a', '--project=b', '--grep=x y'] }],
  ],
  [
    'npx playwright test \\\n  --shard ${{ matrix.i }}/${{ matrix.n || 1 }} # all',
    [{ args: ['--shard=${{ matrix.i }}/${{ matrix.n || 1 }}'] }],
  ],
  [
    'node node_modules/@playwright/test/cli.js test --project=$BROWSER',
    [{ args: ['--project=${{ env.BROWSER }}'], wrappers: [] }],
  ],
  [{ run: 'yarn e2e --shard="${N}/4"', env: { N: 2 } }, [{ args: ['--shard=2/4'], env: { N: '2', MODE: 'a b' } }]],
  // The shell keeps such a value in one word, and `args` would not.
  ['npx playwright test --grep "$TITLE" -j 2', [{ args: ['--workers=2'], unknown: ['--grep'] }]],
  [
    {
      run: 'npx playwright test -g "$TAG" --project "$NAME"',
      env: { TAG: '${{ inputs.tag }}', NAME: '${{ matrix.one }}' },
    },
    [{ args: ['--project=${{ matrix.one }}'], env: { TAG: '${{ inputs.tag }}' }, unknown: ['--grep'] }],
  ],
  ['npx playwright test -g "${{ inputs.tag }}"', [{ args: ['--grep=${{ inputs.tag }}'], unknown: [] }]],
  ['URL=$(./url.js) npx playwright test $FILES', [{ env: {}, args: [], unknown: ['URL', 'an argument'] }]],
  ['npm run ci', [{ env: { A: '1', MODE: 'a b' }, args: ['--project=firefox'] }]],
  ['npm run e2e --shard=1/2', [{ args: [] }]],
  ['(cd apps/admin && npm ci)\ncd apps/shop; npm t', [SHOP]],
  ['npm --prefix apps/shop run e2e', [SHOP]],
  [{ run: 'npm test', 'working-directory': 'apps/${{ matrix.one }}' }, [{ directory: 'apps/${{ matrix.one }}' }]],
  [{ run: 'npm run e2e', 'working-directory': 'apps/${{ matrix.both }}' }, []],
  ['npm run e2e -w admin', [ADMIN]],
  ['pnpm -r e2e', [ADMIN, SHOP]],
  [
    'pnpm --filter shop... exec playwright test -c ../../libs/inferred',
    [{ ...SHOP, config: '../../libs/inferred/playwright.config.ts' }],
  ],
  ["pnpm --filter './apps/*' --filter '!admin' run e2e --shard=1/2", [{ ...SHOP, args: ['--shard=1/2'] }]],
  ['yarn workspace @acme/shop test', [SHOP]],
  ['yarn workspaces foreach -A run test', [SHOP]],
  ['yarn all', [SHOP]],
  ['npx turbo run build e2e --filter=admin -- --project=a', [{ ...ADMIN, args: ['--project=a'] }]],
  ['bunx turbo @acme/shop#e2e', [SHOP]],
  ['npx nx affected -t lint e2e --exclude admin', [SHOP, { directory: 'libs/inferred' }]],
  ['pnpm nx run named:check:ci', [{ directory: '.', config: 'libs/named/pw.ts' }]],
  ['bash ./scripts/e2e.sh --project=a', [{ ...SHOP, args: ['--project=a'], wrappers: [] }]],
  [
    'xvfb-run --server-args="-screen 0 1x1x8" npx dotenv -e .env.ci -- npm run served',
    [{ wrappers: ['xvfb-run', 'dotenv', 'start-server-and-test'] }],
  ],
  [{ uses: 'acme/retry@v1', with: { command: 'npm run e2e' } }, [{ wrappers: ['acme/retry@v1'] }]],
  [{ run: 'npx playwright test', 'working-directory': '${{ github.workspace }}/apps/shop/' }, [SHOP]],
  [
    '# npx playwright test\necho "npx playwright test"\nnpx playwright install\nnpx playwright test --list\nnpm run loop',
    [],
  ],
])('follows %j', (step, expected) => {
  expect(found(step)).toMatchObject(expected);
});

test('a heal keeps the arguments that choose tests or change how they run, and none that writes', () => {
  const words = '-u --no-deps pay -j2 --reporter line --project=a cart --retries 3 -x --timeout 9'.split(' ');
  expect(argumentsFor('selection', words)).toEqual(['pay', '--project=a', 'cart']);
  expect(argumentsFor('manner', words)).toEqual(['--no-deps', '--workers=2', '--timeout=9']);
});

const text = (alphabet) => fc.string({ unit: fc.constantFrom(...alphabet.split('')), minLength: 1 });

test('words come back from the line that is made of them', () => {
  const property = fc.property(fc.array(text('ab =-"\'|$(#\\')), (words) =>
    expect(wordsIn(joinWords(words))).toEqual(words),
  );
  fc.assert(property, { seed: 1 });
});

test('any text is split, and words are read as the shell reads them', () => {
  fc.assert(
    fc.property(text('a "\'\\${}()`;\n#>'), (script) => Array.isArray(commandsIn(script.repeat(200)))),
    { seed: 1 },
  );
  const [words] = commandsIn(String.raw`a"b c"'d $e' f\ g "h\"i\j" ''`);
  const printed = spawnSync('sh', ['-c', `printf '%s\\n' ${words.join(' ')}`], { encoding: 'utf8' }).stdout;
  expect(printed.split('\n')).toEqual(['ab cd $e', 'f g', 'h"i\\j', '', '']);
  expect(found(`npx playwright test ${words.join(' ')}`)[0].args).toEqual(printed.split('\n').slice(0, -1));
});
