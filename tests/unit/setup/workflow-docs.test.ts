import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { actionlint, testWithActionlint } from '../../support/actionlint.ts';
import { repositoryRoot } from '../../support/project.ts';

const read = (file) => fs.readFileSync(path.join(repositoryRoot, file), 'utf8');
const find = (...patterns) => globSync(patterns, { cwd: repositoryRoot, dot: true, ignore: ['**/node_modules/**'] });

test('action.yml declares exactly the inputs and outputs that the code uses', () => {
  const code = find('action/**/*.ts').map(read).join('\n');
  const used = (pattern) => [...new Set([...code.matchAll(pattern)].map(([, name]) => name))].sort();
  const { inputs, outputs } = parse(read('action.yml'));
  expect(used(/\b(?:input|\w+Input)\(\s*'([\w-]+)'/g)).toEqual(Object.keys(inputs).sort());
  expect(used(/setOutput\(\s*'([\w-]+)'/g)).toEqual(Object.keys(outputs).sort());
});

testWithActionlint('every workflow in the examples and the docs passes actionlint', () => {
  const examples = find('examples/**/workflows/*.yml').map((file) => [file, read(file)]);
  const inDocs = find('*.md', 'docs/**/*.md').flatMap((file) =>
    [...read(file).matchAll(/^```ya?ml\r?\n([\s\S]*?)^```/gm)]
      .map(([, text], index) => [`${file}-${index}`, text])
      .filter(([, text]) => /^jobs:/m.test(text) && /^on:/m.test(text)),
  );
  expect(Math.min(examples.length, inDocs.length)).toBeGreaterThanOrEqual(5);
  expect(actionlint(Object.fromEntries([...examples, ...inDocs]))).toBe('');
  expect(actionlint({ misspelt: read('examples/workflows/publish.yml').replace('command:', 'comand:') })).toContain(
    'comand',
  );
});
