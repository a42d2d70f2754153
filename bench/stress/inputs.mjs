// Each input with the cheapest command that reads all of it. `says` is what the command prints when it has.
import { gzipSync } from 'node:zlib';
import { createTwoFilesPatch } from 'diff';
import { zipSync } from 'fflate';

const MEGABYTE = 2 ** 20;
const times = (size, make) => Array.from({ length: size }, (_, index) => make(index));
const lines = (size, make) => `${times(size, make).join('\n')}\n`;
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const json = JSON.stringify;

const failure = {
  status: 'failed',
  duration: 1,
  errors: [{ message: "Timeout 1ms exceeded.\nCall log:\n- waiting for locator('#a')" }],
};
const reportOf = (suites) => json({ config: { rootDir: '/ci' }, suites, errors: [] });
function failedRun(size, first = 0, results = [failure]) {
  const tests = [{ expectedStatus: 'passed', results }];
  const specs = times(size, (index) => ({
    id: `${first + index}`,
    title: `${first + index}`,
    file: 'a.spec.ts',
    line: 1,
    tests,
  }));
  return reportOf([{ title: 'a.spec.ts', specs }]);
}

const specOf = (size, body) =>
  `import { expect, test } from '@playwright/test';\n${lines(size, (index) => `test('t${index}', async ({ page }) => {\n  ${body(index)}\n  await expect(page.getByRole('status')).toHaveText('done');\n});`)}`;
const clicks = (size, name = 'old') => specOf(size, (index) => `await page.locator('#${name}-${index}').click();`);
const CONFIG = { 'playwright.config.ts': 'export default {};\n' };

/** One hunk for each test, written directly: a diff of thousands of changes takes longer than the check. */
const renames = (file, size) =>
  `--- a/${file}\n+++ b/${file}\n${lines(size, (index) => `@@ -${4 * index + 3} +${4 * index + 3} @@\n-  await page.locator('#old-${index}').click();\n+  await page.locator('#new-${index}').click();`)}`;

const report = {
  name: 'Tests in a report',
  size: 5000,
  files: (size) => ({ 'run/results': failedRun(size) }),
  command: 'classify --results run/results',
  says: /\d+ failed\./,
};
const settings = {
  name: 'Settings: origins',
  size: 2500,
  files: (size) => ({
    '.github/restitch.yml': `allowedOrigins:\n${lines(size, (index) => `  - https://s${index}.example.com`)}`,
  }),
  command: 'settings',
  says: /s0\.example/,
};
const patch = {
  name: 'Edits in a patch',
  size: 500,
  files: (size) => ({ ...CONFIG, 'a.spec.ts': clicks(size), 'fix.patch': renames('a.spec.ts', size) }),
  command: 'check --patch fix.patch',
  says: /^accept/,
};
const element = (index) => ({
  parent: index - 1,
  tag: 'div',
  text: `Order ${index}`,
  classes: ['row'],
  box: [0, 0, 9, 9],
});
const baseline = {
  name: 'Tests in a baseline',
  size: 1000,
  files: (size) => ({
    // Baselines are read before Playwright is started, so this one need not run.
    'node_modules/@playwright/test/package.json': '{ "version": "1.60.0" }',
    'node_modules/@playwright/test/cli.js': 'console.log("The baseline is read.")',
    'baseline-1.json.gz': gzipSync(
      json({
        format: 'restitch-baseline',
        version: 1,
        createdAt: '2026-01-01T00:00:00Z',
        tests: times(size, (index) => ({
          file: 'a.spec.ts',
          titlePath: [`t${index}`],
          project: '',
          links: [],
          uses: times(3, (use) => ({ locator: `${use}`, fingerprint: 3 * index + use })),
        })),
        fingerprints: times(3 * size, () => ({
          url: '/',
          elements: times(20, element),
          targets: [19],
          lookalikes: [],
          count: 1,
        })),
      }),
    ),
  }),
  command: 'heal --baseline .',
  says: /The baseline is read/,
};
const planOf = (gherkin) => ({ 'plan.md': `---\nid: A-1\n---\n${gherkin}` });
const plan = {
  name: 'Steps in a plan',
  size: 2000,
  files: (size) =>
    planOf(
      `Scenario: Long\n${lines(size, (index) => `  When the user clicks "Add ${index}"`)}  Then they see "done"\n`,
    ),
  command: 'generate run --plan plan.md',
  says: /Playwright is not installed/,
};
const markdownOf = (size) =>
  `# Test: Long\n\n## Steps\n\n${lines(size, (index) => `### Step ${index + 1}: Add\n\n**Action**: Click "Add".\n**Expected**: "Added" is shown.\n`)}`;
const acceptance = {
  name: 'Steps in an acceptance test',
  size: 300,
  files: (size) => ({ 'tests/integration/a.md': markdownOf(size) }),
  command: 'acceptance --area none',
  says: /No acceptance test matches/,
};
const spec = {
  name: 'Tests in a spec file',
  size: 500,
  files: (size) => ({ ...CONFIG, 'a.spec.ts': clicks(size) }),
  command: 'audit --static --json',
  says: /"t0"/,
};
const pipelineOf = (stages) => ({ 'pipelines/a.json': json({ executor: 'playwright', stages }) });
const pipeline = {
  name: 'Values in a pipeline',
  size: 30_000,
  files: (size) => ({
    'config/local.json': '{}',
    ...pipelineOf([
      { stage: 'absent', data: Object.fromEntries(times(size, (index) => [`key${index}`, { value: index }])) },
    ]),
  }),
  command: 'pipeline run',
  says: /unknown stage/,
};

export const GROWTH = [
  report,
  {
    ...report,
    name: 'Reports in a folder',
    size: 200,
    files: (size) => Object.fromEntries(times(size, (index) => [`run/${index}.json`, failedRun(10, 10 * index)])),
    command: 'classify --results run',
  },
  {
    ...report,
    name: 'Retries of one test',
    size: 2000,
    files: (size) => ({
      'run/results': failedRun(
        1,
        0,
        times(size, () => failure),
      ),
    }),
  },
  settings,
  {
    ...settings,
    name: 'Settings: prices',
    size: 2500,
    files: (size) => ({
      '.github/restitch.yml': `model:\n  prices:\n${lines(size, (index) => `    m${index}: { input: 1, output: 2 }`)}`,
    }),
    says: /"m0"/,
  },
  patch,
  {
    ...patch,
    name: 'Files in a patch',
    size: 200,
    files: (size) => ({
      ...CONFIG,
      ...Object.fromEntries(times(size, (index) => [`${index}.spec.ts`, clicks(1)])),
      'fix.patch': times(size, (index) => renames(`${index}.spec.ts`, 1)).join(''),
    }),
  },
  {
    ...patch,
    name: 'Uses of a patched constant',
    files(size) {
      const text = (name) => `const SAVE = '#${name}';\n${specOf(size, () => 'await page.locator(SAVE).click();')}`;
      const diff = createTwoFilesPatch('a/a.spec.ts', 'b/a.spec.ts', text('old'), text('new'));
      return { ...CONFIG, 'a.spec.ts': text('old'), 'fix.patch': diff };
    },
  },
  baseline,
  plan,
  acceptance,
  {
    ...acceptance,
    name: 'Acceptance tests',
    size: 100,
    files: (size) => Object.fromEntries(times(size, (index) => [`tests/integration/${index}.md`, markdownOf(8)])),
  },
  spec,
  {
    ...spec,
    name: 'Spec files',
    size: 100,
    files: (size) => ({ ...CONFIG, ...Object.fromEntries(times(size, (index) => [`${index}.spec.ts`, clicks(5)])) }),
  },
  pipeline,
];

/** A zip of events that says how large they are once unpacked. */
function blobThatClaims(bytes, events) {
  const zip = Buffer.from(zipSync({ 'report.jsonl': events }));
  zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

const past = (name, like, says, files) => ({ name, like, says, files });
const SETTINGS = '.github/restitch.yml';
const TEST = 'tests/integration/a.md';

export const LIMITS = [
  past('Report of 501 MB', report, /limit of 500 MB/, () => ({ 'run/results': 501 * MEGABYTE })),
  past('Report with 100,000 nested groups', report, /more than 100 deep/, () => ({
    'run/results': reportOf([]).replace('[]', `[${'{"title":"a","suites":['.repeat(1e5)}${']}'.repeat(1e5)}]`),
  })),
  past('Blob with 3 GB of events', report, /limit of 1024 MB/, () => ({
    'run/results': blobThatClaims(3e9, Buffer.from('{}')),
  })),
  past('Blob that understates its events', report, /cut off or damaged/, () => ({
    'run/results': blobThatClaims(1000, Buffer.alloc(100 * MEGABYTE, ' ')),
  })),
  past('Settings of 2 MB', settings, /limit of 1 MB/, () => ({ [SETTINGS]: 2 * MEGABYTE })),
  past('Settings nested 400,000 deep', settings, /more than 64 deep/, () => ({ [SETTINGS]: `heal: ${nested(4e5)}` })),
  past('Settings whose aliases multiply', settings, /alias/, () => ({
    [SETTINGS]: `a0: &a0 [x]\n${lines(40, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`)}`,
  })),
  past('Patch of 6 MB', patch, /limit of 5 MB/, () => ({ 'fix.patch': 6 * MEGABYTE })),
  past('Patch nested 100,000 deep', patch, /too-complex|syntax-error/, () => ({
    'fix.patch': renames('a.spec.ts', 1).replace("'#new-0'", nested(1e5)),
  })),
  past('Baseline that unpacks to 2 GB', baseline, /more than \d+ MB/, () => ({
    'baseline-1.json.gz': Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(20 * MEGABYTE, ' ')))),
  })),
  past('Plan of 2 MB', plan, /limit of 1 MB/, () => ({ 'plan.md': 2 * MEGABYTE })),
  past('Plan with 10,000 rows of 10,000 steps', plan, /more than 200/, () =>
    planOf(
      `Scenario Outline: A <n>\n${lines(1e4, () => '  Then they see "<n>"')}Examples:\n| n |\n${lines(1e4, (index) => `| ${index} |`)}`,
    ),
  ),
  past('Acceptance test of 1 MB', acceptance, /limit of 0.25 MB/, () => ({ [TEST]: MEGABYTE })),
  past('Acceptance test nested 2,000 deep', acceptance, /nested 20 deep/, () => ({ [TEST]: `${'> '.repeat(2000)}a` })),
  past('Spec file of 6 MB', spec, /5 MB/, () => ({ 'a.spec.ts': clicks(1) + '//\n'.repeat(2 * MEGABYTE) })),
  past('Spec file nested 100,000 deep', spec, /nested|parse|stack/, () => ({
    'a.spec.ts': `${clicks(1)}${nested(1e5)};`,
  })),
  past('Pipeline of 21 MB', pipeline, /limit of 20 MB/, () => ({ 'pipelines/a.json': 21 * MEGABYTE })),
  past('Pipeline nested 1,000,000 deep', pipeline, /more than 64 levels/, () => ({ 'pipelines/a.json': nested(1e6) })),
  past('Pipeline of 100,000 stages', pipeline, /500/, () => pipelineOf(times(1e5, () => 'a'))),
];
