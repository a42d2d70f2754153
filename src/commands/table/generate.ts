import { NAME, readArguments } from '../arguments.ts';
import type { SlashCommand } from '../command.ts';
import { dispatch } from '../dispatch/start.ts';
import { planIn } from '../generate/issue-plan.ts';
import { proposeGenerated } from '../generate/propose.ts';

export const generate: SlashCommand = {
  name: 'generate',
  usage: '[--profile NAME]',
  description: 'Turns the plan in this issue into tests, as a draft pull request.',
  where: 'issue',
  run(context) {
    const { flags } = readArguments(context.args, { flags: { profile: NAME } });
    return dispatch(context, generate, { plan: planIn(context.request.issueBody ?? ''), ...flags });
  },
  finish: proposeGenerated,
};
