import { code, fromHelp, table } from './markdown.mjs';

/** A flag that this many commands describe alike is explained once, at the top. */
const SHARED_BY = 7;

const descendants = ({ commands }) => commands.flatMap((command) => [command, ...descendants(command)]);
const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());
const anchorOf = (command) => nameOf(command).replaceAll(' ', '-');

function flagsOf(command) {
  const help = command.createHelp();
  return command.options
    .filter(({ hidden }) => !hidden)
    .map((option) => ({
      name: option.flags,
      meaning: help.optionDescription(option) + (option.mandatory ? ' (required)' : ''),
    }));
}

function argumentsOf(command) {
  const help = command.createHelp();
  return command.registeredArguments
    .filter(({ description }) => description)
    .map((argument) => ({ name: argument.name(), meaning: help.argumentDescription(argument) }));
}

const isSame = (one, other) => one.name === other.name && one.meaning === other.meaning;

const tableOf = (entries) =>
  table(
    ['Argument or flag', 'Meaning'],
    entries.map(({ name, meaning }) => [code(name), fromHelp(meaning)]),
  );

function section(command, shared) {
  const isShared = (flag) => shared.some((one) => isSame(one, flag));
  const own = [...argumentsOf(command), ...flagsOf(command).filter((flag) => !isShared(flag))];
  const sharedNames = flagsOf(command)
    .filter(isShared)
    .map(({ name }) => code(name.split(' ')[0]));
  return [
    `${command.parent.parent ? '###' : '##'} ${nameOf(command)}`,
    `${fromHelp(command.description())}.`,
    `\`\`\`text\n${nameOf(command)} ${command.usage()}\n\`\`\``,
    own.length > 0 && tableOf(own),
    sharedNames.length > 0 && `[Shared flags](#shared-flags): ${sharedNames.join(', ')}.`,
  ].filter(Boolean);
}

export function commandsReference(program) {
  const commands = descendants(program);
  const flags = commands.flatMap(flagsOf);
  const shared = flags.filter((flag) => {
    const alike = flags.filter((other) => isSame(flag, other));
    return alike.length >= SHARED_BY && alike[0] === flag;
  });
  return [
    program.commands.map((command) => `[${command.name()}](#${anchorOf(command)})`).join(' · '),
    '## Shared flags',
    tableOf(shared),
    ...commands.flatMap((command) => section(command, shared)),
  ].join('\n\n');
}
