import { redirectTo } from './git-routes.ts';
import { paged, refuse } from './server.ts';

const ACTIONS = '/repos/{owner}/{repo}/actions';

export function addActionsRoutes(fake) {
  const find = (records, { id }) => records.find((record) => record.id === Number(id)) ?? refuse(404, 'Not Found');

  fake.route(`GET ${ACTIONS}/runs`, (request) => {
    const runs = request.repository.runs.filter(({ head_sha }) =>
      [null, head_sha].includes(request.query.get('head_sha')),
    );
    return paged(request, runs.reverse(), 'workflow_runs');
  });
  fake.route(`GET ${ACTIONS}/runs/{id}`, ({ repository, params }) => find(repository.runs, params));
  fake.route(`GET ${ACTIONS}/runs/{id}/artifacts`, (request) => {
    const run = find(request.repository.runs, request.params);
    const artifacts = request.repository.artifacts
      .filter(({ runId }) => runId === run.id)
      .map(({ id, name, size_in_bytes, expired }) => ({ id, name, size_in_bytes, expired }));
    return paged(request, artifacts, 'artifacts');
  });
  fake.route(`GET ${ACTIONS}/artifacts/{id}/zip`, (request) => {
    const { expired, zip } = find(request.repository.artifacts, request.params);
    return expired ? refuse(410, 'Artifact has expired') : redirectTo(request, zip);
  });
}
