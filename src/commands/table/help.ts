import { table } from '../../text/markdown.ts';
import { synopsisOf, type SlashCommand } from '../command.ts';

const PLACES = { pull: 'Pull requests', issue: 'Issues', both: 'Both' };

export function helpText(commands: readonly SlashCommand[]): string {
  const rows = commands.map((command) => [synopsisOf(command), PLACES[command.where], command.description]);
  return `${table(['Command', 'Where', 'What it does'], rows)}\n\nPut one command at the start of a line in a new comment. It needs write access.`;
}

export const help: SlashCommand = {
  name: 'help',
  usage: '',
  description: 'Lists the commands.',
  where: 'both',
  run: ({ commands }) => helpText(commands),
};
