import type { GitHub } from '../src/github/client.ts';
import { connect } from '../src/github/connect.ts';
import { badInput, secretInput } from './inputs.ts';
import type { Job } from './job.ts';
import { actionProgress } from './log.ts';

export function connectJob({ repository }: Job): GitHub {
  const token = secretInput('github-token', 'GITHUB_TOKEN');
  if (!token) throw badInput('github-token', 'It is empty. Leave it out to use the token of the workflow.');
  return connect({ token, repository, progress: actionProgress });
}
