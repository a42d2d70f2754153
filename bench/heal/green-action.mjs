// The CPU time of the Action after a green run, up to and including the upload of its report.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'yaml';
import { root } from '../../scripts/lib/root.mjs';
import { cli, median, printTable } from '../lib/measure.mjs';
import { withProject } from './project.mjs';
import { renames } from './suites.mjs';

const ROUNDS = 5;
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

async function artifactService() {
  const server = http.createServer((request, response) => {
    request.resume();
    if (request.method === 'PUT') return response.writeHead(201).end();
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ok: true, signed_upload_url: `${url}/account/container/blob`, artifact_id: '1' }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return url;
}

function jobVariables(scratch, cwd, url) {
  const file = (name, text = '') => (fs.writeFileSync(path.join(scratch, name), text), path.join(scratch, name));
  const { inputs } = parse(fs.readFileSync(path.join(root, 'action.yml'), 'utf8'));
  const defaults = Object.entries(inputs).filter(([, input]) => input.default && !`${input.default}`.includes('${{'));
  return {
    ...Object.fromEntries(defaults.map(([name, input]) => [`INPUT_${name.toUpperCase()}`, `${input.default}`])),
    INPUT_RESULTS: path.join(scratch, 'results.json'),
    'INPUT_FAIL-ON-ERROR': 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: url,
    GITHUB_SERVER_URL: 'https://github.localhost',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_WORKSPACE: cwd,
    GITHUB_JOB: 'test',
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_SHA: 'a'.repeat(40),
    GITHUB_REF: 'refs/heads/main',
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: file('event.json', '{}'),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    RUNNER_TEMP: scratch,
    ACTIONS_RESULTS_URL: url,
    ACTIONS_RUNTIME_TOKEN: `${base64url({ alg: 'none' })}.${base64url({ scp: 'Actions.Results:1:job' })}.`,
    // It slows down every start of Node, and a hosted runner does not set it.
    NODE_EXTRA_CA_CERTS: undefined,
  };
}

/** The last line of the shell's `times` is the user and system time of all its children. Bash passes on any name. */
async function cpuSeconds(options) {
  const action = path.join(path.dirname(cli), 'action.js');
  const { stdout } = await promisify(execFile)('bash', ['-ec', '"$@"; times', '-', process.execPath, action], options);
  const times = stdout.trim().split('\n').at(-1);
  return [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce((sum, [, m, s]) => sum + 60 * m + Number(s), 0);
}

export const greenAction = () =>
  withProject(renames(1, false), async ({ scratch, cwd, runTests }) => {
    fs.writeFileSync(path.join(scratch, 'results.json'), runTests().stdout);
    const started = path.join(scratch, 'started');
    const tripwire = `require('node:fs').writeFileSync(${JSON.stringify(started)}, '');\n`;
    fs.appendFileSync(path.join(cwd, 'playwright.config.ts'), tripwire);
    const env = { ...process.env, ...jobVariables(scratch, cwd, await artifactService()) };
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await cpuSeconds({ cwd, env }));
    const hasUploaded = fs.readFileSync(env.GITHUB_OUTPUT, 'utf8').includes('artifact<<');
    printTable(
      ['The Action on a green run', 'Started Playwright', 'Uploaded its report'],
      [[`${median(rounds).toFixed(2)} s of CPU`, fs.existsSync(started) ? 'yes' : 'no', hasUploaded ? 'yes' : 'no']],
    );
  });
