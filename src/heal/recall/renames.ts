// Where the app's own diff changes one name on a line and nothing else, that is a rename.
import { parsePatch } from 'diff';
import type { Renames } from '../../elements/fit.ts';
import { git } from '../../workspace/git.ts';

const APP_SOURCE = [
  'html',
  'htm',
  'js',
  'jsx',
  'mjs',
  'ts',
  'tsx',
  'vue',
  'svelte',
  'astro',
  'erb',
  'hbs',
  'ejs',
  'twig',
  'php',
  'cshtml',
  'razor',
  'json',
];
const MAX_LINE = 500;
const MAX_DIFF = 5_000_000;
/** A quoted value, or text between tags. */
const VALUE = /("[^"]*"|'[^']*'|(?<=>)[^<>]+(?=<))/;

const bare = (value: string): string => value.replace(/^["']|["']$/g, '').trim();

/** The one value, or the one class of a list, that differs between two lines. */
function renameIn(before: string, after: string): [string, string][] {
  const [old, now] = [before.trim().split(VALUE), after.trim().split(VALUE)];
  const differences = old.flatMap((part, index) => (part === now[index] ? [] : [index]));
  const [at = 0] = differences;
  if (old.length !== now.length || differences.length !== 1 || at % 2 === 0) return [];
  const [from, to] = [bare(old[at]!), bare(now[at]!)];
  if (!from || !to) return [];
  if (!/class(Name)?=\{?$/.test(old[at - 1]!)) return [[from, to]];
  const only = (one: string, other: string): string[] =>
    one.split(/\s+/).filter((name) => !other.split(/\s+/).includes(name));
  const [lost, gained] = [only(from, to), only(to, from)];
  return lost.length === 1 && gained.length === 1 ? [[lost[0]!, gained[0]!]] : [];
}

export function renamesInDiff(diff: string, isTestCode: (file: string) => boolean): Renames {
  const found = new Map<string, { to: string; place: string }[]>();
  for (const { newFileName = '', hunks } of parsePatch(diff)) {
    const file = newFileName.replace(/^b\//, '');
    for (const { lines, newStart } of isTestCode(file) ? [] : hunks) {
      const [removed = [], added = []] = ['-', '+'].map((sign) =>
        lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)),
      );
      if (removed.length !== added.length) continue;
      removed.forEach((line, index) => {
        for (const [from, to] of line.length > MAX_LINE ? [] : renameIn(line, added[index]!)) {
          found.set(from, [...(found.get(from) ?? []), { to, place: `${file}:${newStart + index}` }]);
        }
      });
    }
  }
  // A name that became two different things, or that took the place of another one, explains nothing.
  const clear = [...found].filter(([, all]) => all.every(({ to }) => to === all[0]!.to && !found.has(to)));
  return new Map(clear.map(([from, all]) => [from, all[0]!]));
}

export function renamesSince(root: string, commit: string, isTestCode: (file: string) => boolean): Renames {
  const paths = [...APP_SOURCE.map((extension) => `*.${extension}`), ':!*-lock.json', ':!*.min.js'];
  const options = [
    '--unified=0',
    '--diff-filter=M',
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--src-prefix=a/',
    '--dst-prefix=b/',
  ];
  const diff = git(root, ['diff', ...options, commit, '--', ...paths]) ?? '';
  return diff.length > MAX_DIFF ? new Map() : renamesInDiff(diff, isTestCode);
}
