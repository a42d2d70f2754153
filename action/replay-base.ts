import { git, isShallow } from '../src/workspace/git.ts';
import { badInput, input } from './inputs.ts';
import type { Job } from './job.ts';
import { actionProgress } from './log.ts';

const commitOf = (cwd: string, name: string): string | undefined =>
  git(cwd, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`])?.trim();

function commitBeforeChange({ event }: Job, cwd: string): string | undefined {
  // A new branch's `before` is all zeros, and a shallow clone names a parent only in the commit itself.
  const before = /[^0]/.test(event.before ?? '') ? event.before : undefined;
  return (
    event.pull_request?.base?.sha ??
    event.merge_group?.base_sha ??
    before ??
    /^parent (\w+)/m.exec(git(cwd, ['cat-file', 'commit', 'HEAD']) ?? '')?.[1]
  );
}

/** The commit that `replay-base` asks for, fetched if the checkout is too shallow to have it. */
export function findBase(job: Job, cwd: string): string | undefined {
  const asked = input('replay-base') ?? 'false';
  if (/^false$/i.test(asked)) return undefined;
  if (/^[-+]|:/.test(asked)) throw badInput('replay-base', 'It must be true, false, a commit or a branch.');
  const name = /^true$/i.test(asked) ? commitBeforeChange(job, cwd) : asked;
  if (!name) return undefined;
  const present = commitOf(cwd, name) ?? commitOf(cwd, `origin/${name}`);
  if (present) return present;
  const depth = isShallow(cwd) ? ['--depth=1'] : [];
  if (git(cwd, ['fetch', '--no-tags', ...depth, 'origin', name], { GIT_TERMINAL_PROMPT: '0' }) !== undefined) {
    return commitOf(cwd, 'FETCH_HEAD');
  }
  actionProgress.warn(
    `Cannot fetch ${name} for replay-base. Check the name, or give actions/checkout "fetch-depth: 0".`,
  );
  return undefined;
}
