import { readArguments } from '../arguments.ts';
import type { SlashCommand } from '../command.ts';
import { dispatch } from '../dispatch/start.ts';

const RUNS = { pattern: /^(?:[1-9]\d?|100)$/, expected: 'a number from 1 to 100' };

export const audit: SlashCommand = {
  name: 'audit',
  usage: '[--runs N]',
  description: 'Audits the suite for flaky, weak and brittle tests.',
  where: 'both',
  run: (context) => dispatch(context, audit, readArguments(context.args, { flags: { runs: RUNS } }).flags),
};
