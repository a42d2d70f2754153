// What slash commands need of GitHub: permissions, reactions, re-runs and dispatches.
import { parse } from 'yaml';
import { userJson } from './fake-github/repository.ts';
import { paged, refuse, reply } from './fake-github/index.ts';

const REPO = '/repos/{owner}/{repo}';

/** As on a public repository, everyone else has `read`. */
const PERMISSIONS = { maintainer: 'write', owner: 'admin', 'helper[bot]': 'write' };

function dispatch({ repository, params, body, identity, isEnterprise }) {
  if (isEnterprise && 'return_run_details' in body) refuse(422, '"return_run_details" is not a permitted key.');
  if (JSON.stringify(body.inputs).length > 65_535) refuse(422, 'inputs are too large.');
  const file = `.github/workflows/${params.workflow}`;
  if (repository.read(repository.defaultBranch, file) === undefined) refuse(404, 'Not Found');
  const branch = body.ref.replace(/^refs\/heads\//, '');
  if (!repository.head(branch)) refuse(422, `No ref found for: ${body.ref}`);
  const workflow = parse(repository.read(branch, file) ?? '');
  if (!workflow?.on || !('workflow_dispatch' in workflow.on))
    refuse(422, "Workflow does not have 'workflow_dispatch' trigger");
  const undeclared = Object.keys(body.inputs).filter((name) => !workflow.on.workflow_dispatch?.inputs?.[name]);
  if (undeclared.length) refuse(422, `Unexpected inputs provided: ${JSON.stringify(undeclared)}`);
  const run = repository.addRun({
    branch,
    name: workflow.name,
    path: file,
    workflow_id: 99,
    event: 'workflow_dispatch',
    status: 'queued',
    conclusion: null,
    actor: userJson(identity.login),
    display_title: (workflow['run-name'] ?? workflow.name).replace(
      /\$\{\{ inputs\.(\w+) \}\}/g,
      (_, name) => body.inputs[name] ?? '',
    ),
    inputs: body.inputs,
  });
  return body.return_run_details ? { workflow_run_id: run.id, html_url: run.html_url } : reply(204);
}

export function addCommandRoutes(fake) {
  fake.route(`GET ${REPO}/collaborators/{username}/permission`, ({ params }) => ({
    permission: PERMISSIONS[params.username] ?? 'read',
  }));
  fake.route(`POST ${REPO}/issues/comments/{id}/reactions`, ({ repository, params, body }) => {
    const comment = repository.comments.find(({ id }) => id === Number(params.id)) ?? refuse(404, 'Not Found');
    const isNew = !comment.reacted?.includes(body.content);
    if (isNew) comment.reacted = [...(comment.reacted ?? []), body.content];
    return reply(isNew ? 201 : 200, { content: body.content });
  });
  fake.route(`POST ${REPO}/actions/runs/{id}/rerun-failed-jobs`, ({ repository, params }) => {
    const run = repository.runs.find(({ id }) => id === Number(params.id)) ?? refuse(404, 'Not Found');
    if (run.status !== 'completed') refuse(403, 'This workflow is already running');
    Object.assign(run, {
      status: 'queued',
      conclusion: null,
      run_attempt: run.run_attempt + 1,
      run_started_at: new Date().toISOString(),
    });
    return reply(201, {});
  });
  fake.route(`POST ${REPO}/actions/workflows/{workflow}/dispatches`, dispatch);
  fake.route(`GET ${REPO}/actions/workflows/{workflow}/runs`, (request) => {
    const runs = request.repository.runs.filter(({ path }) => path === `.github/workflows/${request.params.workflow}`);
    return paged(request, runs.reverse(), 'workflow_runs');
  });
}

/** Posts a comment, and gives its `issue_comment` event. */
export function commentEvent(repository, number, body, user = 'maintainer') {
  const issue = { number, ...(repository.pull(number) && { pull_request: {} }) };
  return { action: 'created', issue, comment: repository.comment(number, body, user), repository: repository.json() };
}

export const repliesTo = (repository, { issue, comment }) =>
  repository
    .commentsOn(issue.number)
    .filter(({ body, user }) => user.type === 'Bot' && body.includes(`"to":${comment.id},`));

/** Ends a dispatched run, with its record unless `result` is undefined. `generated` is text by path. */
export function endDispatchedRun(repository, run, conclusion, result?, generated = {}) {
  const record = { format: 'restitch-command-result', version: 1, command: run.inputs.command, columns: [], rows: [] };
  const files = Object.keys(generated).map((path, index) => ({ path, copy: `copy-${index}` }));
  const content = {
    'command-result.json': JSON.stringify({ ...record, ...result }),
    'generate-report.json': JSON.stringify({ format: 'restitch-generate-report', version: 1, status: 'done', files }),
    ...Object.fromEntries(files.map(({ path, copy }) => [copy, generated[path]])),
  };
  if (result) repository.addArtifact(run, `restitch-command-run-attempt-${run.run_attempt}`, content);
  return Object.assign(run, { status: 'completed', conclusion, updated_at: new Date().toISOString() });
}
