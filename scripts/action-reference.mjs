// Fills the generated parts of the Action's pages from action.yml and examples/workflows. --check only compares.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { root } from './lib/root.mjs';

const PAGES = ['docs/github-action.md', 'docs/workflows.md'];

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8').replaceAll('\r\n', '\n');
const table = (header, rows) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const code = (text) => (text === undefined ? '' : `\`${text}\``);

function generate(name) {
  if (name.endsWith('.yml')) return `\`\`\`yaml\n${read(name)}\`\`\``;
  const entries = Object.entries(parse(read('action.yml'))[name]);
  const isInput = name === 'inputs';
  const rows = entries.map(([key, entry]) => [code(key), ...(isInput ? [code(entry.default)] : []), entry.description]);
  return table(isInput ? ['Input', 'Default', 'Meaning'] : ['Output', 'Meaning'], rows);
}

for (const file of PAGES) {
  const page = read(file);
  const fresh = page.replace(
    /<!-- generated: (\S+) -->\n[\s\S]*?<!-- end -->/g,
    (_, name) => `<!-- generated: ${name} -->\n${generate(name)}\n<!-- end -->`,
  );
  if (!process.argv.includes('--check')) fs.writeFileSync(path.join(root, file), fresh);
  else if (fresh !== page) {
    console.error(`${file} is stale. Run: node scripts/action-reference.mjs`);
    process.exitCode = 1;
  }
}
