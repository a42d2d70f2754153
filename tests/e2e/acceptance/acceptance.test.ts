import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { answer, startMessagesServer, toolCall } from '../../support/messages-server.ts';
import { servePages } from '../../support/pages.ts';
import { cliPath, freePort, restitch, start, tempDirectory, writeFiles } from '../../support/project.ts';
import { shopCredentials, shopProject } from '../../support/shop.ts';

const steps = (...pairs) =>
  pairs
    .map(([action, expected], index) =>
      [`### Step ${index + 1}`, action && `**Action**: ${action}`, expected && `**Expected**: ${expected}`].join('\n'),
    )
    .join('\n');

async function acceptance(cwd, args, env = {}) {
  const { code, stdout, stderr } = await restitch(['acceptance', '--json', '--workers', '2', ...args], { cwd, env });
  const result = { tests: [], ...JSON.parse(stdout) };
  const byName = Object.fromEntries(result.tests.map((one) => [path.parse(one.file).name, one]));
  const read = (name) => fs.readFileSync(path.join(result.directory, name), 'utf8');
  return { code, stderr, result, byName, read };
}

const column = (entries, field) => entries.map((entry) => entry[field]);

const everythingWritten = (directory) =>
  globSync('.restitch/**/*.{json,md,xml}', { cwd: directory, dot: true, absolute: true })
    .map((file) => fs.readFileSync(file, 'utf8'))
    .join('\n');

test('a dry run says how each step reads, hides passwords and needs neither the app nor a browser', async () => {
  const cwd = tempDirectory({
    'a.md': steps(['Type "hunter-22" into the Password field', '"Saved" is shown in green']),
  });
  const { code, stdout } = await restitch(['acceptance', 'a.md', '--dry-run'], {
    cwd,
    env: { CHROMIUM_PATH: '/none' },
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /→ Type "\$\{PASSWORD_\w+\}" into the "Password" field[^]*these words: in green[^]*1 of 2 sentences read/,
  );
  expect(stdout).not.toContain('hunter-22');
});

test("the shop's examples pass, then replay through a redesign and fail on a real bug", async () => {
  const { email, password } = shopCredentials;
  const project = await shopProject({
    'tests/fixtures/test-credentials.env': `\ufefftest_username=${email}\r\nTEST_PASSWORD=“${password}”\r\n`,
  });
  const shop = await project.serve();
  const first = await acceptance(project.directory, ['--base-url', shop.url]);
  expect(first.result.totals).toEqual({ passed: 4, failed: 0, unjudged: 0 });
  expect(first.code).toBe(0);
  expect(everythingWritten(project.directory)).not.toContain(password);
  expect(project.git('status', '--porcelain')).toBe('');

  await shop.stop();
  project.breakApp(['reworded-text', 'renamed-test-id']);
  await project.serve({ SHOP_BUGS: 'total' });
  const second = await acceptance(project.directory, ['--base-url', shop.url, '--area', 'checkout', '--timeout', '1']);
  const [order] = second.result.tests;
  expect(second.code).toBe(1);
  expect(column(order.steps, 'status')).toEqual(['passed', 'failed', 'passed', 'passed', 'passed']);
  expect(column(order.steps, 'resolvedBy')).toEqual(Array(5).fill('saved'));
  expect(order.steps[2].healed).toEqual([
    { was: expect.stringContaining('Proceed'), now: expect.stringContaining('Continue') },
  ]);
  expect(order.steps[1]).toMatchObject({
    expected: 'The cart total is $53.00.',
    observed: '"cart total" shows "$24.00".',
  });
  expect(second.read('summary.md')).toMatch(
    /1 failed[^]*Expected:[^]*Observed:[^]*Likely cause:[^]*step-2\.png[^]*healed/,
  );
  expect(second.read('junit.xml')).toContain('failures="1"');
  for (const picture of [order.steps[1].screenshot, order.screenshot]) expect(second.read(picture)).toContain('PNG');
});

const COUNTER = `<h1>Counter</h1><p>Count: <b data-testid="count">0</b></p><input type="password" aria-label="Password">
  <button onclick="document.querySelector('b').textContent++">+</button>`;

test('a saved check does not pass once its words are only in a message', async () => {
  const adding = (html) =>
    `<input aria-label="Title"><button onclick="out.innerHTML = '${html}'">Add</button><div id="out"></div>`;
  const site = { '/': adding('<ul><li>Dune</li></ul>') };
  const cwd = tempDirectory({
    'add.md': steps(['Type "Dune" into the Title field'], ['Click "Add"', '"Dune" is shown']),
  });
  const args = ['.', '--base-url', await servePages(site), '--timeout', '1'];
  expect((await acceptance(cwd, args)).byName.add.status).toBe('passed');
  site['/'] = adding('<p role=alert>Could not add Dune</p>');
  expect((await acceptance(cwd, args)).byName.add.steps[1]).toMatchObject({ status: 'unjudged', resolvedBy: 'saved' });
});

test('nothing passes that was not judged', async () => {
  const url = await servePages({
    '/': COUNTER,
    '/noisy': `${COUNTER}<script>console.error('Oops'); fetch('/500')</script>`,
  });
  const running = (address) => `## Preconditions\n- The app is running at ${address}\n## Steps\n`;
  const cwd = tempDirectory({
    'taste.md': running(url) + steps(['Type "hunter2x" into the Password field', 'The page feels calm.']),
    'down.md': running(`http://127.0.0.1:${await freePort()}`) + steps(['', 'I do not see "Error"']),
    'blocked.md':
      running(url) +
      steps(['Click "Start"'], ['', 'I see "Counter"'], ['Click "Stop"'], ['Click "+"'], ['Open /', 'The count is 0']),
    'noisy.md': `${running(url)}${steps(['Open /noisy', 'I see "Counter"'])}\n## Success Criteria\n- No console errors`,
  });
  const { code, byName, read } = await acceptance(cwd, ['.', '--timeout', '1']);
  expect(code).toBe(1);
  expect(byName.taste).toMatchObject({ status: 'unjudged', steps: [{ status: 'unjudged' }] });
  expect(byName.down).toMatchObject({
    status: 'failed',
    preconditions: [{ observed: expect.stringContaining('Nothing answers') }],
    steps: [{ status: 'skipped' }],
  });
  expect(column(byName.blocked.steps, 'status')).toEqual(['failed', 'passed', 'skipped', 'skipped', 'passed']);
  expect(byName.noisy).toMatchObject({
    status: 'failed',
    criteria: [{ status: 'failed' }],
    consoleErrors: expect.arrayContaining(['Oops']),
    failedRequests: [`GET ${url}/500: 500`],
  });
  expect(read('junit.xml')).toContain('<error type="unjudged"');
  expect(everythingWritten(cwd)).not.toContain('hunter2x');

  writeFiles(cwd, { 'typo.md': '### Step 1\n**Acton**: Reload' });
  expect(await acceptance(cwd, ['.'])).toMatchObject({ code: 2, stderr: expect.stringContaining('typo.md:2') });
});

test('it signs in behind a link or by login.md, keeps the secrets, and resolves again on --refresh', async () => {
  const pages = {
    '/': '<a href="/enter">Log in</a>',
    '/login': '<h1>Nothing here</h1>',
    '/enter': `<form method="post" action="/home"><input aria-label="User"><input type="password" aria-label="Password">
      <button>Go</button></form>`,
    '/code': `<input aria-label="Code" onchange="document.body.append('Welcome ' + value)">`,
    '/home': '<h1>Welcome</h1><button id="go" class="primary">Proceed to checkout</button>',
  };
  const url = await servePages(pages);
  const signedIn = (...pairs) => `- **Requires Auth**: yes\n${steps(...pairs)}`;
  const cwd = tempDirectory({
    'tests/integration/a.md': signedIn(['Click "Proceed to checkout"', 'I see "Welcome"']),
    'tests/fixtures/test-credentials.env': 'TEST_USERNAME=ada\nTEST_PASSWORD=correct-horse\nDOOR=zebra-4821\n',
  });
  const args = ['--base-url', url, '--timeout', '1'];
  expect((await acceptance(cwd, args)).byName.a).toMatchObject({ status: 'passed' });

  pages['/home'] = pages['/home'].replace('Proceed', 'Continue');
  writeFiles(cwd, {
    'tests/fixtures/login.md': steps(
      ['Open /code. Type ${DOOR} into the Code field. Press Tab.', 'I see "Welcome"'],
      ['Open /home'],
    ),
    'tests/integration/b.md': signedIn(['Open /code. Type ${DOOR} into the Code field.', 'The Code field is empty']),
  });
  const { a, b } = (await acceptance(cwd, [...args, '--refresh'])).byName;
  expect(a).toMatchObject({
    preconditions: [{ status: 'passed', resolvedBy: 'grammar' }],
    steps: [{ status: 'failed', resolvedBy: 'grammar' }],
  });
  expect(b.steps[0].observed).toContain('${DOOR}');
  expect(everythingWritten(cwd)).not.toMatch(/zebra-4821|correct-horse/);
});

test('without Playwright, it says what to install', async () => {
  const cwd = tempDirectory({ 'a.md': steps(['Reload']), 'copy/package.json': '{ "type": "module" }' });
  fs.cpSync(path.dirname(cliPath), path.join(cwd, 'copy'), { recursive: true });
  const { code, stderr } = await start(process.execPath, ['copy/cli.js', 'acceptance', 'a.md'], { cwd }).done;
  expect(stderr).toContain('npm install --save-dev playwright');
  expect(code).toBe(2);
});

const count = { locator: [{ method: 'getByTestId', value: 'count' }] };
const countIs = (value) => ({ check: 'text', target: count, match: 'equals', value });
const passes = (...checks) => answer({ verdict: 'passes', observed: 'As asked.', checks });
const act = (action) => toolCall('act', { action });
const SCRIPTS = {
  'Bump the counter': [toolCall('snapshot'), act({ do: 'click', target: { kind: 'button', name: '+' } }), passes()],
  'has gone up by one': [passes(countIs('1'))],
  'has risen': [passes(countIs('1'))],
  'has reached five': [passes(countIs('5'))],
  'has climbed to 7': [passes({ check: 'visible', target: { name: 'Counter' } })],
  'feels calm': [toolCall('screenshot'), passes()],
  'Wander off': [
    act({ do: 'fill', target: { kind: 'field', name: 'Password' }, value: '${DEPLOY_TOKEN}' }),
    answer({ verdict: 'cannot-tell', observed: 'I was refused.' }),
  ],
};
const claude = await startMessagesServer(
  ({ prompt, turn }) => Object.entries(SCRIPTS).find(([words]) => prompt.includes(words))[1][turn],
);
afterAll(() => claude.close());

test("Claude's claims are checked, and what it resolved replays with no model unless it was edited", async () => {
  const url = await servePages({ '/': COUNTER });
  const counting = (expected) =>
    steps(
      ['Enter ${PIN} in the Password field'],
      ['Bump the counter somehow', 'The figure has gone up by one'],
      ['', expected],
    );
  const cwd = tempDirectory({
    'backed.md': counting('I see "Counter"'),
    'claims.md': steps(
      ['', 'The figure has reached five'],
      ['', 'The figure has climbed to 7'],
      ['', 'The page feels calm'],
      ['Wander off'],
    ),
  });
  const env = { ...claude.env, PIN: 'zebra-4821', DEPLOY_TOKEN: 'deploy-token-value' };
  const args = ['--base-url', url, '--timeout', '1'];
  const { byName, read } = await acceptance(cwd, ['.', ...args], env);
  expect(byName.backed.steps[1]).toMatchObject({ status: 'passed', resolvedBy: 'claude' });
  expect(byName.backed.steps[1].judgement).toBeUndefined();
  expect(column(byName.claims.steps, 'status')).toEqual(['failed', 'passed', 'passed', 'unjudged']);
  expect(column(byName.claims.steps, 'judgement')).toEqual([undefined, true, true, undefined]);
  expect(read('summary.md')).toContain("Claude's judgement alone");
  expect(read(byName.claims.steps[3].transcript)).toContain('The step does not name ${DEPLOY_TOKEN}');
  expect(JSON.stringify(column(claude.requests, 'body'))).not.toContain(env.PIN);
  expect(claude.requests.find(({ prompt }) => prompt.includes('feels calm')).toolNames).not.toContain('act');

  claude.requests.length = 0;
  writeFiles(cwd, { 'backed.md': counting('The figure has risen') });
  expect((await acceptance(cwd, ['backed.md', ...args], env)).code).toBe(0);
  expect(column(claude.requests, 'prompt')).toEqual(['The expectation: The figure has risen']);
});
