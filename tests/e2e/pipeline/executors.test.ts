import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { killProcessTree } from '../../../src/workspace/process-tree.ts';
import { needing } from '../../support/needing.ts';
import {
  addTypes,
  answers,
  installed,
  PACKAGES,
  stageSource,
  starterProject,
  statuses,
} from '../../support/pipeline-project.ts';
import { freePort, repositoryRoot, start } from '../../support/project.ts';
import { until } from '../../support/until.ts';

const onPath = (...names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));

const chromedriver = onPath('chromedriver', 'chromedriver.exe');
// chromedriver takes the full browser of its own version. CHROMIUM_PATH may be a headless shell, or Playwright's build.
// With none named, it looks in the usual places itself.
const browser = onPath('chromium', 'chromium-browser', 'google-chrome');

async function expectTypesToHold(project) {
  addTypes(path.join(project.directory, 'node_modules/restitch'));
  expect(await project.typecheck()).toMatchObject({ code: 0, stdout: '' });
}

needing('chromedriver', chromedriver).test('a pipeline runs through a real Appium server', async () => {
  expect(chromedriver).toBeDefined();
  const project = await starterProject(['--executor', 'appium'], PACKAGES.tsx, PACKAGES.appium);
  await expectTypesToHold(project);
  const port = await freePort();
  const serverUrl = `http://127.0.0.1:${port}`;
  project.edit('config/dev.json', 'http://127.0.0.1:4723', serverUrl);
  const refused = await project.pipeline(['run', '--json']);
  expect({ code: refused.code, ...JSON.parse(refused.stdout) }).toMatchObject({
    code: 2,
    status: 'failed',
    error: { reason: expect.stringContaining('No Appium server answers'), remedy: expect.stringContaining('diagnose') },
  });

  const home = installed(PACKAGES.appium);
  const appium = [path.join(home, 'node_modules/appium/index.js'), '--address', '127.0.0.1', '--port', String(port)];
  const server = start(process.execPath, appium, { cwd: home, env: { APPIUM_HOME: home } });
  try {
    await until('Appium answers', async () => server.child.exitCode !== null || (await answers(`${serverUrl}/status`)));
    expect((await project.pipeline(['run'])).stdout).toContain('npx appium driver install xcuitest');

    const args = [
      '--headless',
      '--disable-background-networking',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ];
    const capabilities = {
      platformName: { darwin: 'mac', win32: 'windows' }[process.platform] ?? 'linux',
      browserName: 'chrome',
      'appium:automationName': 'Chromium',
      'appium:executable': chromedriver,
      'appium:autodownloadEnabled': false,
      'goog:chromeOptions': { binary: browser, args },
      'wdio:enforceWebDriverClassic': true,
    };
    const page = `data:text/html,<title>Till</title><button onclick="this.textContent='Paid'">Pay</button>`;
    project.write({
      'config/chromium.json': { appium: { serverUrl, capabilities }, settings: { page } },
      'pipelines/till.json': { executor: 'appium', stages: ['open', 'pay'] },
      'stages/open.ts': stageSource(
        `run: ({ driver, environment, monitor }) =>
          monitor.initialRender('till', async () => { await driver.url(environment.settings.page); return { want: 'Paid' }; })`,
        'appium',
      ),
      'stages/pay.ts': stageSource(
        `async run({ driver }) { await driver.$('button').click(); return { label: await driver.$('button').getText() }; },
        checks: { default: { paid: ({ context, output }) => output.label === context.want } }`,
        'appium',
      ),
    });
    const { json } = await project.pipeline(['run', 'till', '--env', 'chromium', '--json']);
    expect(json.failure).toBeUndefined();
    expect(statuses(json)).toEqual(['passed', 'passed']);
    expect(project.json(json.directory, 'stages/02-pay/output.json')).toEqual({ label: 'Paid' });
    expect(project.read(json.directory, 'stages/02-pay/end.png')).toContain('PNG');
    expect(project.json(json.directory, 'performance.json').entries).toMatchObject([{ after: { title: 'Till' } }]);
  } finally {
    killProcessTree(server.child.pid);
  }
});

test('the two-page starter runs through the real automator, launched or connected', async () => {
  const project = await starterProject(['--executor', 'miniprogram'], PACKAGES.tsx, PACKAGES.miniprogram);
  await expectTypesToHold(project);
  const missing = await project.pipeline(['run'], { WECHAT_DEVTOOLS_CLI: path.join(project.directory, 'absent') });
  expect(missing).toMatchObject({ code: 2, stdout: expect.stringContaining('set WECHAT_DEVTOOLS_CLI') });

  const fake = path.join(repositoryRoot, 'tests/support/fake-devtools.cjs');
  const program = path.join(project.directory, 'moved');
  fs.renameSync(path.join(project.directory, 'miniprogram'), program);
  const env = { WS_PACKAGE: path.join(project.directory, 'node_modules/ws'), MINIPROGRAM_PROJECT_PATH: program };
  // Windows cannot start a script as a program.
  if (process.platform !== 'win32') {
    const cli = path.join(project.directory, 'cli.cjs');
    fs.writeFileSync(cli, `#!/usr/bin/env node\nrequire(${JSON.stringify(fake)});`, { mode: 0o755 });
    const { json } = await project.pipeline(['run', '--param', 'quantity=3', '--json'], {
      ...env,
      WECHAT_DEVTOOLS_CLI: cli,
    });
    expect(json.failure).toBeUndefined();
    expect(project.json(json.directory, 'stages/02-orders-confirm/output.json')).toEqual({ receipt: 'Ordered 3' });
    expect(project.json(json.directory, 'performance.json').entries).toMatchObject([
      { before: { url: 'pages/index/index' }, after: { url: 'pages/receipt/receipt' } },
    ]);
  }

  project.edit('moved/pages/receipt/receipt.js', '{ quantity });', '{ quantity: 0 });');
  const port = String(await freePort());
  project.write({ 'config/dev.json': { miniprogram: { wsEndpoint: `ws://127.0.0.1:${port}` } } });
  const devtools = start(process.execPath, [fake, 'auto', '--project', program, '--auto-port', port], { env });
  try {
    await until('DevTools listens', () => devtools.output.stdout || devtools.child.exitCode !== null);
    const { code, json } = await project.pipeline(['run', '--json']);
    expect(code).toBe(1);
    expect(json.failure).toMatchObject({ category: 'check', check: 'default: the receipt has the quantity' });
    expect(project.json(json.directory, 'stages/02-orders-confirm/screen.txt')).toEqual({ quantity: 0 });
  } finally {
    devtools.child.kill();
  }
});

test('the registry names every problem of a project at once', async () => {
  const project = await starterProject([], PACKAGES.tsx);
  const pipeline = (...stages) => ({ executor: 'playwright', stages });
  project.write({
    'config/staging.json': { baseURL: 'https://staging.example.com' },
    'pipelines/unknown.json': pipeline('orders/craete'),
    'pipelines/mixed.json': pipeline('orders/create', 'tap'),
    'pipelines/checks.json': pipeline({ stage: 'orders/create', checks: ['smoke'] }),
    'stages/tap.ts': stageSource('run() {}', 'appium'),
    'stages/loose.ts': stageSource('run() {}').replace('z.any()', '{}'),
    'stages/typo.ts': 'export default {',
    'stages/_shared.ts': 'export const helper = 1;',
  });
  project.edit('stages/orders/ship.data.json', 'Courier', 'Pigeon');
  const { code, json } = await project.pipeline(['registry', '--json']);
  expect(code).toBe(1);
  expect(json.problems.map(({ what, reason }) => `${what} ${reason}`)).toEqual(
    [
      /staging\.json.*baseURL/,
      /unknown stage, "orders\/craete"/,
      /"loose".*contract\.output/,
      /Cannot load the stage "typo"/,
      /unknown check set, "smoke"/,
      /"mixed" mixes executors/,
      /"orders\/ship" cannot take its input.*carrier/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(json.stages.find(({ id }) => id === 'orders/create').checks.default).toEqual(['the order is new']);
});
