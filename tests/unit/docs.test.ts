import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { createProgram } from '../../src/cli/program.ts';
import { parseSettings } from '../../src/config/settings.ts';
import { repositoryRoot } from '../support/project.ts';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...fs
    .readdirSync(path.join(repositoryRoot, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => fs.readFileSync(path.join(repositoryRoot, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, 'gs'))].map(([, text]) => text);
const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];

/** The words of a command line that the program does not know. */
function unknownWords(line) {
  const words = line
    .split(/ +(?:#|--(?= )|\||&&)/)[0]
    .trim()
    .split(/ +/);
  let command = createProgram();
  while (command.commands.some((one) => one.name() === words[0])) {
    const name = words.shift();
    command = command.commands.find((one) => one.name() === name);
  }
  const owners = [command, ...command.commands];
  const flags = ['--help', ...owners.flatMap(({ options }) => options.flatMap(({ long, short }) => [long, short]))];
  return words.filter((word, index) =>
    word.startsWith('-') ? !flags.includes(word.split('=')[0]) : index === 0 && !command.parent,
  );
}

test('the check of command lines notices what is not there', () => {
  expect(['mend', 'heal --force', 'heal --apply # --force'].map(unknownWords)).toEqual([['mend'], ['--force'], []]);
});

test.each(pages)('%s shows only commands, settings and pages that exist', (page) => {
  const lines = blocks(page, 'sh').flatMap((text) =>
    [...text.matchAll(/^(?:\w+=\S+ )*(?:npx )?restitch (.*)/gm)].map(([, line]) => line),
  );
  expect(lines.flatMap(unknownWords)).toEqual([]);
  for (const text of blocks(page, 'ya?ml').filter((one) => one.startsWith('# .github/restitch.yml')))
    parseSettings(text, page);
  const links = [
    ...read(page)
      .replace(/```.*?```/gs, '')
      .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
  ].map(([, link]) => link);
  expect(links.filter((link) => !fs.existsSync(path.join(repositoryRoot, path.dirname(page), link)))).toEqual([]);
});

test('the README lists every page', () => {
  expect(pages.filter((page) => page !== 'README.md' && !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('every command has an example in its help, and the example is a real command', () => {
  for (const command of everyCommand(createProgram()).filter((one) => !one.commands.length)) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const examples = [...help.matchAll(/\$ (?:\w+=\S+ )*restitch (.*)/g)].map(([, line]) => line);
    expect([command.name(), examples.length > 0, examples.flatMap(unknownWords)]).toEqual([command.name(), true, []]);
  }
});
