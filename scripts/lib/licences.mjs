import fs from 'node:fs';
import path from 'node:path';
import { packageOf } from './bundled-package.mjs';
import { root } from './root.mjs';

const LEGAL_FILE = /^(licen[cs]e|copying|notice|third.?party.?notice)/i;
const README_SECTION = /^#+ licen[cs]e\s*\n([^#]*copyright[^#]*)/im;
const RULE = '-'.repeat(80);

function describePackage(folder) {
  const directory = path.join(root, folder);
  const read = (name) => fs.readFileSync(path.join(directory, name), 'utf8').replaceAll('\r\n', '\n');
  const readAll = (pattern) =>
    fs
      .readdirSync(directory)
      .filter((file) => pattern.test(file))
      .sort()
      .map(read);
  const { name, version, license, author } = JSON.parse(read('package.json'));
  if (typeof license !== 'string') throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const text = readAll(LEGAL_FILE).join('\n\n') || README_SECTION.exec(readAll(/^readme/i).join('\n'))?.[1];
  const holder = author ? `, by ${author.name ?? author}` : '';
  return {
    title: `${name} ${version} (${license})`,
    text: text?.trim() ?? `Published under ${license}${holder}, with no file of the licence's text.`,
  };
}

/** The licence of every package that has code in these builds. Packages with the same text share it. */
export function licencesOf(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .flatMap(([input, { bytesInOutput }]) => (bytesInOutput && packageOf(input)?.folder) || []);
  const packages = [...new Set(folders)].map(describePackage).sort((a, b) => (a.title < b.title ? -1 : 1));
  const titlesByText = new Map();
  for (const { title, text } of packages) titlesByText.set(text, (titlesByText.get(text) ?? new Set()).add(title));
  const sections = [...titlesByText].map(([text, titles]) => `${RULE}\n${[...titles].join('\n')}\n${RULE}\n\n${text}`);
  return `${['The files in this folder hold code of these packages.', ...sections].join('\n\n')}\n`;
}
