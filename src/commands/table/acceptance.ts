import { PATH, readArguments } from '../arguments.ts';
import type { SlashCommand } from '../command.ts';
import { dispatch } from '../dispatch/start.ts';

export const acceptance: SlashCommand = {
  name: 'acceptance',
  usage: '[path…]',
  description: 'Runs the Markdown acceptance tests, or those at these paths.',
  where: 'both',
  run(context) {
    const { words } = readArguments(context.args, { words: { ...PATH, max: 20 } });
    return dispatch(context, acceptance, { paths: words.join('\n') || undefined });
  },
};
