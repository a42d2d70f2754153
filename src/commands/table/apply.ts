import { getDetailedRun } from '../../github/workflow-runs.ts';
import { applyProposals } from '../../publish/apply.ts';
import { isFork } from '../../publish/target.ts';
import { code, paragraphs, prose, shortSha } from '../../publish/text/parts.ts';
import { openPull, Refusal, type SlashCommand } from '../command.ts';
import { readProposalId, readShown } from '../proposals.ts';

export const apply: SlashCommand = {
  name: 'apply',
  usage: '[id]',
  description: 'Commits a proposal to this branch: the one named, low confidence too, or else all that are proven.',
  where: 'pull',
  async run(context) {
    const { github, request } = context;
    const id = readProposalId(context);
    const pull = openPull(context);
    if (isFork(pull))
      throw new Refusal('Restitch does not commit to a fork. Apply the patch from the summary comment.');
    const { target, report } = await readShown(context);
    // A command can wait in a queue, and must not commit a proposal that its author never saw.
    const run = await getDetailedRun(github, target.run!.id);
    if (run.status === 'completed' && Date.parse(run.updated_at) > Date.parse(request.createdAt)) {
      throw new Refusal(
        'A newer run has ended since this command was written. Read the summary comment, and ask again.',
      );
    }

    const result = await applyProposals(github, { pull: pull.number, report, id });
    if (result.status === 'refused') throw new Refusal(`Nothing was committed. ${prose(result.reason, 1000)}`);
    const commit = `[${shortSha(result.sha)}](${target.repository.html_url}/commit/${result.sha})`;
    return paragraphs(
      `Committed ${result.causeIds.map(code).join(', ')} to ${code(pull.head.ref)} in ${commit}.`,
      (await github.isWorkflowToken()) &&
        "The commit was made with a workflow's token, so its checks may wait for your approval.",
    );
  },
};
