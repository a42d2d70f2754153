import { DefaultArtifactClient } from '@actions/artifact';
import { globSync } from 'tinyglobby';
import { messageOf, SetupError } from '../src/config/errors.ts';
import { artifactName } from '../src/publish/artifact-name.ts';
import { digest } from '../src/text/digest.ts';
import { input } from './inputs.ts';
import type { Job } from './job.ts';

const MAX_NAMESAKES = 20;

/** The same in every attempt, and different for each job, shard and step of a run. */
function slotOf({ name, index }: Job, shard: number | undefined): string {
  const step = digest(JSON.stringify([input('working-directory'), input('config'), process.env.GITHUB_ACTION]), 6);
  return [name.replace(/[^\w-]/g, '_'), index, ...(shard ? ['shard', shard] : []), step].join('-');
}

/** Uploads a folder as an artifact of this run, and gives its name. */
export async function uploadDirectory(job: Job, prefix: string, directory: string, shard?: number): Promise<string> {
  const files = globSync('**', { cwd: directory, absolute: true, followSymbolicLinks: false });
  for (let count = 1; ; count++) {
    // A reusable workflow that is called twice has two jobs that nothing tells apart.
    const name = artifactName(prefix, slotOf(job, shard) + (count > 1 ? `-${count}` : ''), job.runAttempt);
    try {
      await new DefaultArtifactClient().uploadArtifact(name, files, directory);
      return name;
    } catch (cause) {
      if (/\(409\)/.test(messageOf(cause)) && count < MAX_NAMESAKES) continue;
      throw new SetupError(`Cannot upload the artifact ${name}.`, {
        reason: messageOf(cause),
        remedy: /GHES/.test(messageOf(cause))
          ? 'GitHub Enterprise Server has no artifacts for this Action. Pass the folder of the "report" output to `restitch publish`, as in docs/guides/publishing.md in Restitch.'
          : 'Nothing will be published for this job. Its summary still has the result.',
        cause,
      });
    }
  }
}
