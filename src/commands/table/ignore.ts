import type { Pull } from '../../github/schemas.ts';
import { proposalsIn } from '../../publish/apply.ts';
import { declinedMarker } from '../../publish/decisions.ts';
import { publish } from '../../publish/execute.ts';
import { ownMarked } from '../../publish/markers.ts';
import { code } from '../../publish/text/parts.ts';
import { openPull, Refusal, UsageError, type CommandContext, type SlashCommand } from '../command.ts';
import { readProposalId, readShown } from '../proposals.ts';

const MAX_IDS_SHOWN = 20;

/** The reply is itself the record of the decision. */
function decline(asked: string, ids: string[], scope: string): string {
  const id = ids.find((candidate) => candidate.toLowerCase() === asked.toLowerCase());
  if (id) return `${declinedMarker([id])}\nDeclined ${code(id)}: ${scope}. Delete this reply to take that back.`;
  const known = ids.length ? ` The ids are ${ids.slice(0, MAX_IDS_SHOWN).map(code).join(', ')}.` : '';
  throw new Refusal(`There is no proposal ${code(asked)}.${known}`);
}

async function ignoreOn(context: CommandContext, pull: Pull, id: string): Promise<string> {
  const { github, history, reply } = context;
  const [healPull] = await ownMarked(github, 'heal', [pull]);
  if (healPull) {
    return decline(
      id,
      Object.keys(healPull.marker.fixes),
      `it leaves this pull request after the next run on ${code(pull.base.ref)}`,
    );
  }
  const shown = await readShown(context);
  const ids = proposalsIn(shown.report).map((cause) => cause.id);
  const text = decline(id, ids, 'it will not be proposed again for this pull request');
  // The publisher reads the decision from the reply, and takes the edit out of the summary and the heal pull request.
  await reply.write(text, { stage: 'working' });
  await publish(github, { ...shown, remarks: await history?.remarksOn(shown.target.run!.id) });
  return text;
}

export const ignore: SlashCommand = {
  name: 'ignore',
  usage: 'id',
  description: 'Declines a proposal, so that it is not made again.',
  where: 'pull',
  run(context) {
    const id = readProposalId(context);
    if (id === undefined) throw new UsageError('Name the proposal: `/restitch status` lists the ids.');
    return ignoreOn(context, openPull(context), id);
  },
};
