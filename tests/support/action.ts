// Runs the bundled Action as GitHub's runner does: from a bare checkout, with inputs and context in its environment.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { jobPermissions } from './fake-github/permissions.ts';
import { runtimeEnvironment } from './fake-github/runner-routes.ts';
import { repositoryRoot, start, tempDirectory } from './project.ts';

const manifest = parse(fs.readFileSync(path.join(repositoryRoot, 'action.yml'), 'utf8'));

let checkout;
function entryFile() {
  if (!checkout) {
    checkout = tempDirectory({ 'package.json': fs.readFileSync(path.join(repositoryRoot, 'package.json')) });
    fs.cpSync(path.join(repositoryRoot, '.build'), path.join(checkout, 'dist'), { recursive: true });
  }
  return path.join(checkout, manifest.runs.main);
}

function inputVariables(inputs, run, token) {
  const expressions = {
    '${{ github.token }}': token,
    '${{ strategy.job-index }}': '0',
    '${{ job.status }}': run.conclusion ?? 'success',
  };
  const defaults = Object.entries<any>(manifest.inputs).map(([name, input]) => [
    name,
    expressions[input.default] ?? input.default,
  ]);
  const values = Object.entries({ ...Object.fromEntries(defaults), ...inputs });
  return Object.fromEntries(values.map(([name, value = '']) => [`INPUT_${name.toUpperCase()}`, `${value as string}`]));
}

function eventOf(repo, run) {
  const pull = repo.pulls.find(({ head }) => head.ref === run.head_branch && head.repo.id === run.head_repository.id);
  return {
    repository: repo.json(),
    ...(run.event.startsWith('pull_request') && { pull_request: repo.pullJson(pull) }),
  };
}

/**
 * One step of the fake's workflow `run`. `event` is laid over the payload that such a run would have. `job` names the job
 * of an example workflow, whose permissions the token gets.
 */
export function startAction({
  fake,
  repo,
  run,
  inputs = {},
  event = {},
  env = {},
  cwd = tempDirectory(),
  node = process.execPath,
  job = ['one-job.yml', 'test'],
}) {
  const token = `token-of-${job.join('-')}`;
  fake.tokens.set(token, { login: 'github-actions[bot]', type: 'Bot', permissions: jobPermissions(...job) });
  const runner = tempDirectory({ output: '', summary: '', event: JSON.stringify({ ...eventOf(repo, run), ...event }) });
  const isPull = run.event.startsWith('pull_request');
  const context = {
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: '__restitch',
    GITHUB_API_URL: fake.url,
    GITHUB_SERVER_URL: 'https://github.localhost',
    GITHUB_REPOSITORY: repo.fullName,
    GITHUB_WORKSPACE: cwd,
    GITHUB_JOB: 'test',
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.run_attempt),
    GITHUB_SHA: run.head_sha,
    GITHUB_REF: isPull ? 'refs/pull/1/merge' : `refs/heads/${run.head_branch}`,
    GITHUB_HEAD_REF: isPull ? run.head_branch : '',
    GITHUB_EVENT_NAME: run.event,
    GITHUB_EVENT_PATH: path.join(runner, 'event'),
    GITHUB_OUTPUT: path.join(runner, 'output'),
    GITHUB_STEP_SUMMARY: path.join(runner, 'summary'),
    RUNNER_TEMP: runner,
  };
  const variables = { ...context, ...runtimeEnvironment(fake, run), ...inputVariables(inputs, run, token), ...env };
  const started = start(node, [entryFile()], { cwd, env: variables });
  const done = started.done.then((result) => {
    const outputs = fs
      .readFileSync(context.GITHUB_OUTPUT, 'utf8')
      .matchAll(/^([\w-]+)<<(\S+)\r?\n([\s\S]*?)\r?\n\2$/gm);
    return {
      ...result,
      outputs: Object.fromEntries([...outputs].map(([, name, , value]) => [name, value])),
      summary: fs.readFileSync(context.GITHUB_STEP_SUMMARY, 'utf8'),
      /** The `::error`, `::warning` and `::notice` lines. */
      annotations: result.stdout.match(/^::(error|warning|notice).*/gm) ?? [],
    };
  });
  return { ...started, done };
}

export const runAction = (options) => startAction(options).done;

/** The publisher's workflow, started by the end of `tested`. */
export function runPublisher({ fake, repo, tested, inputs = {}, ...rest }) {
  const run = repo.addRun({ event: 'workflow_run', workflow_id: 99, status: 'in_progress', conclusion: null });
  return runAction({
    fake,
    repo,
    run,
    event: { workflow_run: tested },
    inputs: { command: 'publish', ...inputs },
    job: ['publish.yml', 'publish'],
    ...rest,
  });
}
