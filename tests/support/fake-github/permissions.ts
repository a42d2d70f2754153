// Which of a token's permissions each request needs. Tokens get theirs from the files that Restitch ships.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { repositoryRoot } from '../project.ts';

const read = (file) => parse(fs.readFileSync(path.join(repositoryRoot, file), 'utf8'));

export function jobPermissions(example, job) {
  const { permissions, jobs } = read(`examples/workflows/${example}`);
  return jobs[job].permissions ?? permissions;
}

export const appPermissions = () =>
  Object.fromEntries(
    Object.entries(read('app/app.yml').default_permissions).map(([name, level]) => [name.replace('_', '-'), level]),
  );

function scopeOf({ route, params, repository }) {
  const [area] = route.split('/').slice(4);
  if (area !== 'issues') {
    return { actions: 'actions', pulls: 'pull-requests', git: 'contents', contents: 'contents', tarball: 'contents' }[
      area
    ];
  }
  // A pull request's comments are under /issues, and need the permission of pull requests.
  const number = params.number ?? repository.comments.find(({ id }) => id === Number(params.id))?.number;
  return number && (repository.pull(number) ? 'pull-requests' : 'issues');
}

/** A token with no `permissions` has them all. */
export function isPermitted(request) {
  const { permissions, readOnly } = request.identity;
  const isRead = request.method === 'GET';
  if (!permissions) return isRead || !readOnly;
  const scope = scopeOf(request);
  return !scope || permissions[scope] === 'write' || (isRead && permissions[scope] === 'read');
}
