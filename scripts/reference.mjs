// Fills the generated parts of the manual from the code, action.yml and examples/workflows. --check only compares.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { commandsReference } from './lib/reference/commands.mjs';
import { code, table } from './lib/reference/markdown.mjs';
import { importProduct } from './lib/reference/product.mjs';
import { pricesReference, settingsReference } from './lib/reference/settings.mjs';
import { root } from './lib/root.mjs';

const read = (file) => fs.readFileSync(path.join(root, file), 'utf8').replaceAll('\r\n', '\n');

const product = await importProduct();
const action = parse(read('action.yml'));

const PARTS = {
  commands: () => commandsReference(product.createProgram()),
  settings: () => settingsReference(product),
  prices: () => pricesReference(product),
  inputs: () =>
    table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(action.inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ),
  outputs: () =>
    table(
      ['Output', 'Meaning'],
      Object.entries(action.outputs).map(([name, output]) => [code(name), output.description]),
    ),
};

const generate = (name) => (name.endsWith('.yml') ? `\`\`\`yaml\n${read(name)}\`\`\`` : PARTS[name]());

for (const file of globSync('docs/**/*.md', { cwd: root })) {
  const page = read(file);
  const fresh = page.replace(
    /<!-- generated: (\S+) -->\n[\s\S]*?<!-- end -->/g,
    (_, name) => `<!-- generated: ${name} -->\n${generate(name)}\n<!-- end -->`,
  );
  if (fresh === page) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is stale. Run: npm run reference`);
    process.exitCode = 1;
  } else {
    fs.writeFileSync(path.join(root, file), fresh);
  }
}
