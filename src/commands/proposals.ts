import { readPublished, type Published } from '../publish/apply.ts';
import type { HealReport } from '../report/heal-report.ts';
import { readArguments } from './arguments.ts';
import { Refusal, type CommandContext } from './command.ts';

export function readProposalId({ args }: CommandContext): string | undefined {
  const words = { pattern: /^\w[\w-]{0,63}$/, expected: 'the id of a proposal', max: 1 };
  return readArguments(args, { words }).words[0];
}

/** What the pull request's summary comment shows. */
export async function readShown({ github, request }: CommandContext): Promise<Published & { report: HealReport }> {
  const published = await readPublished(github, request.issue);
  if (!published)
    throw new Refusal('Restitch has no workflow run on record for this pull request, so there is no proposal.');
  const { report } = published;
  if (!report)
    throw new Refusal("The last run's reports are gone. Run the tests again, for example with `/restitch heal`.");
  return { ...published, report };
}
