import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { createProgram } from '../../src/cli/program.ts';
import { COMMANDS as SLASH_COMMANDS } from '../../src/commands/table/index.ts';
import { parseSettings, settingsSchema } from '../../src/config/settings.ts';
import { repositoryRoot } from '../support/project.ts';

const find = (...patterns) => globSync(patterns, { cwd: repositoryRoot }).sort();
const read = (file) => fs.readFileSync(path.join(repositoryRoot, file), 'utf8');
const exists = (file) => fs.existsSync(path.join(repositoryRoot, file));
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const manual = find('docs/**/*.md');
const pages = ['README.md', 'CONTRIBUTING.md', ...find('{examples,bench}/*/README.md'), ...manual];
const sourceText = find('{src,app,action,bench,scripts}/**/*.{ts,tsx,mjs}').map(read).join('\n');

const prose = (text) => text.replace(/```.*?```/gs, '');
const spans = (text) => captures(prose(text), /`([^`]+)`/g).map((span) => span.replaceAll('\n', ' '));
const blocks = (text, language) => captures(text, new RegExp(`\`\`\`(?:${language})\\n(.*?)\`\`\``, 'gs'));
const shellLines = (text) => blocks(text, 'sh|console').flatMap((block) => block.split('\n'));
const everyCommand = (command) => [command, ...command.commands.flatMap(everyCommand)];
const everyFlag = everyCommand(createProgram()).flatMap(({ options }) => options.map(({ long }) => long));

const CALL = /^\s*(?:\$ )?(?:\w+=\S+ )*(?:npx restitch|node_modules\/.bin\/restitch|restitch|node \S*cli\.js) (.*)/;

/** What the real parser says against a command line. A mention in a sentence need not be `whole`. */
function objections(line, { whole = true } = {}) {
  const [, rest] = CALL.exec(line) ?? [];
  if (!rest) return [];
  const words = rest.replace(/ +(#|\||&&|>).*/, '').match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g);
  const program = createProgram();
  for (const command of everyCommand(program)) {
    command.configureOutput({ writeOut() {}, writeErr() {} });
    if (!command.commands.length || command.options.length > 1) command.action(() => {});
    if (whole) continue;
    for (const option of command.options) option.mandatory = false;
    for (const argument of command.registeredArguments) argument.required = false;
  }
  try {
    program.parse(whole ? words : words.filter((word) => word !== '…'), { from: 'user' });
    return [];
  } catch (error) {
    const isUnfinished = /^commander\.(help|optionMissingArgument)$/.test(error.code);
    return error.exitCode === 0 || (isUnfinished && !whole) ? [] : [`${line}: ${error.message}`];
  }
}

/** Every setting by its dotted name, with its default. */
function settingsOf({ properties }, defaults, prefix = '') {
  return Object.entries<any>(properties).flatMap(([key, schema]) =>
    schema.properties ? settingsOf(schema, defaults?.[key], `${prefix}${key}.`) : [[prefix + key, defaults?.[key]]],
  );
}
const defaults = parseSettings('');
const settings = new Map<string, unknown>(settingsOf(settingsSchema.toJSONSchema({ io: 'input' }) as any, defaults));
const SETTING = new RegExp(`^(?:${Object.keys(defaults).join('|')})\\.(?!(?:ts|md|mjs|json|yml)$)\\w+$`);
const isSetting = (name) => [...settings.keys()].some((known) => `${known}.`.startsWith(`${name}.`));

const anchorsOf = (page) =>
  captures(prose(read(page)), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (text) => captures(prose(text), /(?:\]\(|<img src=")(?!https?:)([^)"]+)/g);

function isBroken(link, page) {
  const [file, anchor] = link.split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  return !exists(target) || (!!anchor && !anchorsOf(target).includes(anchor));
}

/** All that a page shows and the product does not have. */
function faultsOf(text, page = 'README.md') {
  const code = [...spans(text), ...shellLines(text)];
  const unknown = (pattern, isKnown) => code.flatMap((one) => captures(one, pattern)).filter((name) => !isKnown(name));
  const scripts = JSON.parse(read('package.json')).scripts;
  const tableFlags = captures(prose(text), /^\| (`--.*?) \|/gm).flatMap((cell) => captures(cell, /`(--[\w-]+)/g));
  const wrongDefaults = [...prose(text).matchAll(/^\| `([\w.]+)` \| `([^`]+)` \|/gm)].filter(
    ([, name, shown]) => settings.get(name) !== undefined && String(settings.get(name)) !== shown,
  );
  const wrongSettings = blocks(text, 'ya?ml').flatMap((block) => {
    const isMeant = block.startsWith('# .github/restitch.yml') || /^\w+(?=:)/.exec(block)?.[0] in defaults;
    try {
      if (isMeant) parseSettings(block);
      return [];
    } catch (error) {
      return [error.reason];
    }
  });
  return [
    ...shellLines(text).flatMap((line) => objections(line)),
    ...spans(text).flatMap((span) => objections(span, { whole: false })),
    ...tableFlags.filter((flag) => !everyFlag.includes(flag)),
    ...unknown(/^\/restitch (\w+)/g, (name) => SLASH_COMMANDS.some((command) => command.name === name)),
    ...unknown(/^npm run ([\w:]+)/g, (name) => name in scripts),
    ...unknown(/\bnode ((?:bench|scripts)\/\S+)/g, exists),
    ...unknown(/\b(RESTITCH_\w+)/g, (name) => new RegExp(`\\b${name}\\b`).test(sourceText)),
    ...spans(text).filter((span) => SETTING.test(span) && !isSetting(span)),
    ...wrongDefaults.map(([row]) => row),
    ...wrongSettings,
    ...linksOf(text).filter((link) => isBroken(link, page)),
  ];
}

const fenced = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

describe('the check notices', () => {
  test.each([
    fenced('sh', 'npx restitch mend'),
    fenced('sh', 'restitch heal --force'),
    fenced('sh', 'restitch doctor results.json'),
    fenced('sh', 'restitch check'),
    fenced('sh', 'restitch audit --runs many'),
    fenced('sh', 'restitch audit --suites 3'),
    fenced('sh', 'restitch pipeline start'),
    fenced('console', '$ restitch classify --apply'),
    fenced('yaml', 'publish:\n  mode: chat'),
    fenced('yaml', '# .github/restitch.yml\nheel: {}'),
    'Run `restitch doctor --fix`.',
    'Comment `/restitch merge`.',
    'Run `npm run build`.',
    'Run `node bench/nothing.mjs`.',
    'Set `RESTITCH_NOTHING`.',
    'Raise `heal.maxHours`.',
    '| `--force-push` | Pushes |',
    '| `heal.maxRuns` | `31` | Runs |',
    '[Gone](docs/gone.md)',
    '<img src="docs/images/gone.png">',
    '[Gone](docs/guides/heal.md#gone)',
  ])('%j', (text) => {
    expect(faultsOf(text)).toHaveLength(1);
  });
});

test.each(pages)('%s shows only commands, settings and pages that exist', (page) => {
  expect(faultsOf(read(page), page)).toEqual([]);
});

test('the generated parts of the manual are fresh', () => {
  const check = spawnSync(process.execPath, ['scripts/reference.mjs', '--check'], {
    cwd: repositoryRoot,
    encoding: 'utf8',
  });
  expect(check).toMatchObject({ status: 0, stderr: '' });
});

test('the reference names every flag and every setting', () => {
  const missing = (names, page) => names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(read(page)));
  expect(missing(everyFlag, 'docs/reference/cli.md')).toEqual([]);
  expect(missing([...settings.keys()], 'docs/reference/settings.md')).toEqual([]);
});

test('the index lists every page', () => {
  const listed = linksOf(read('docs/README.md')).map((link) => `docs/${link}`);
  expect(manual.filter((page) => !listed.includes(page))).toEqual(['docs/README.md']);
});

test('a message, a skill or a comment names only pages that exist', () => {
  const others = find('action.yml', 'app/*.yml', 'src/**/*.{md,txt}').map(read).join('\n');
  expect(captures(sourceText + others, /\b(docs\/[\w/-]+\.md)/g).filter((page) => !exists(page))).toEqual([]);
});

test('every command has an example in its help, and the example is a real command', () => {
  for (const command of everyCommand(createProgram()).filter((one) => !one.commands.length)) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    const examples = help.split('\n').filter((line) => line.includes('$ ') && CALL.test(line));
    const faults = examples.flatMap((line) => objections(line));
    expect([command.name(), examples.length > 0, faults]).toEqual([command.name(), true, []]);
  }
});
