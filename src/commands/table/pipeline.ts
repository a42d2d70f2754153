import { NAME, readArguments } from '../arguments.ts';
import type { SlashCommand } from '../command.ts';
import { dispatch } from '../dispatch/start.ts';

export const pipeline: SlashCommand = {
  name: 'pipeline',
  usage: '[name] [--env NAME] [--site NAME]',
  description: 'Runs a regression pipeline.',
  where: 'both',
  run(context) {
    const { words, flags } = readArguments(context.args, {
      words: { ...NAME, max: 1 },
      flags: { env: NAME, site: NAME },
    });
    return dispatch(context, pipeline, { pipeline: words[0], ...flags });
  },
};
