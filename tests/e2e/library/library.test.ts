import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { cliPath, inlineProject, playwrightConfig, start, tempDirectory } from '../../support/project.ts';

const ENTRY = pathToFileURL(path.join(path.dirname(cliPath), 'index.js')).href;

/** Runs `body` as a program of its own, which must print nothing, and gives what it returned. */
async function program(body, cwd = tempDirectory()) {
  const [home, temp] = [tempDirectory(), tempDirectory()];
  const source = `import fs from 'node:fs';
    import * as restitch from ${JSON.stringify(ENTRY)};
    const refusal = (call) => call.then(() => 'resolved', (error) => ({ ...error, message: error.message }));
    const value = await (async () => { ${body} })();
    const signals = process.eventNames().filter((name) => String(name).startsWith('SIG'));
    const left = fs.readdirSync(${JSON.stringify(temp)}).filter((name) => /^restitch-(?!code-cache)/.test(name));
    fs.writeFileSync(new URL('result.json', import.meta.url), JSON.stringify({ value, signals, left }));`;
  fs.writeFileSync(path.join(home, 'program.mjs'), source);
  const ended = await start(process.execPath, [path.join(home, 'program.mjs')], { cwd, env: { TMPDIR: temp } }).done;
  expect(ended).toEqual({ code: 0, stdout: '', stderr: '' });
  const { value, ...traces } = JSON.parse(fs.readFileSync(path.join(home, 'result.json'), 'utf8'));
  expect(traces).toEqual({ signals: [], left: [] });
  return value;
}

test('the entry is small, and refuses what it cannot do with a SetupError', async () => {
  const said = (reason) => ({ name: 'SetupError', reason: expect.stringMatching(reason), remedy: expect.any(String) });
  const answers = await program(`return {
    names: Object.keys(restitch),
    isOurs: await restitch.classify().catch((error) => error instanceof restitch.SetupError),
    misspelt: await refusal(restitch.heal({ aply: true })),
    mistyped: await refusal(restitch.record({ args: '--shard=1/2' })),
    empty: await refusal(restitch.heal({ results: [] })),
    missing: await refusal(restitch.check()),
    huge: await refusal(restitch.check({ patch: 'x'.repeat(6e6) })),
    nowhere: await refusal(restitch.heal({ cwd: 'gone' })),
    aborted: await Promise.all(['heal', 'record', 'classify'].map((name) =>
      restitch[name]({ signal: AbortSignal.abort('Enough') }).catch((reason) => reason))),
  };`);
  expect(answers).toMatchObject({
    names: ['SetupError', 'check', 'classify', 'heal', 'record'],
    isOurs: true,
    misspelt: said(/aply/),
    mistyped: said(/^args: /),
    empty: said(/^results: /),
    missing: said(/expected object/),
    huge: said(/limit of 5 MB/),
    nowhere: { name: 'SetupError' },
    aborted: ['Enough', 'Enough', 'Enough'],
  });
});

test('a program records, classifies, stops a heal, heals and checks the patch', async () => {
  const spec = `import fs from 'node:fs';
import { expect, test } from '@playwright/test';
test('pays', async ({ page }) => {
  // The click has no timeout of its own, so a recording must let go of it when the test's time is up.
  if (fs.existsSync('hurry')) test.setTimeout(5000);
  await page.setContent(fs.readFileSync('app/pay.html', 'utf8'));
  await page.getByTestId('pay').click();
  await expect(page).toHaveTitle('42');
});
`;
  const project = inlineProject({
    'playwright.config.ts': playwrightConfig({
      extra: "reporter: [['list'], ['json', { outputFile: 'results.json' }]],",
    }),
    'app/pay.html': '<button data-testid="pay" onclick="document.title = 42">Pay</button>',
    'tests/pay.spec.ts': spec,
  });
  const answers = await program(
    `let output = '';
    const { baseline } = await restitch.record({ onOutput: (text) => (output += text) });
    fs.writeFileSync('app/pay.html', fs.readFileSync('app/pay.html', 'utf8').replace('"pay"', '"pay-now"'));
    fs.writeFileSync('hurry', '');
    const red = await restitch.record();
    fs.rmSync('hurry');
    const classified = await restitch.classify();
    const options = { baseline, results: ['results.json'] };
    const stopped = await refusal(restitch.heal({ ...options, apply: true, onProgress({ phase }) {
      if (phase === 'probe') throw new Error('The callback broke');
    } }));
    const phases = [];
    const listeners = () => process.eventNames().map((name) => [String(name), process.listenerCount(name)]);
    const listenersBefore = listeners();
    let meanwhile;
    const healed = await restitch.heal({ ...options, onProgress({ phase }) {
      phases.push(phase);
      if (phase === 'probe') meanwhile ??= refusal(restitch.heal(options));
    } });
    const checked = await restitch.check({ patch: healed.patches.fix });
    return { output, red, classified, stopped, phases, healed, checked, meanwhile: await meanwhile,
      listeners: [listenersBefore, listeners()] };`,
    project.directory,
  );
  expect(answers).toMatchObject({
    output: expect.stringContaining('1 passed'),
    classified: { failuresRemain: true, runError: null, tests: [{ category: 'broken-locator' }] },
    stopped: { message: 'The callback broke' },
    phases: expect.arrayContaining(['probe', 'verify']),
    healed: {
      failuresRemain: true,
      report: { recall: { source: 'baseline' }, tests: [{ outcome: 'healed' }] },
      patches: { fix: expect.stringContaining("+  await page.getByTestId('pay-now')"), review: '' },
    },
    meanwhile: { name: 'SetupError', message: expect.stringContaining('Another heal is running') },
    checked: { verdict: 'accept', reasons: [] },
  });
  expect(answers.listeners[1]).toEqual(answers.listeners[0]);
  expect(answers.red).toEqual({ exitCode: 1 });
  expect(project.read('tests/pay.spec.ts')).toBe(spec);
});
