// Where the app's own diff changes the names on a line and nothing else, those are renames.
import { parsePatch } from 'diff';
import { groupBy } from '../../runtime/group-by.ts';

/** The old value of an identifier or text, and its new one. */
export type Renames = Map<string, { to: string; place: string; isAlone: boolean }>;

export const MAX_LINE = 500;
/** A quoted value, or text between tags. */
const VALUE = /("[^"]*"|'[^']*'|(?<=>)[^<>]+(?=<))/;
const ONLY_TEXT = /^\p{L}[^<>={};"'`]*$/u;

const bare = (value: string): string => value.replace(/^["']|["']$/g, '').trim();

/** The one class of a list that differs, or else the whole value. */
function renameOf(before: string, after: string, isClassList: boolean): [string, string][] {
  const [from, to] = [bare(before), bare(after)];
  if (!from || !to) return [];
  if (!isClassList) return [[from, to]];
  const only = (one: string, other: string): string[] =>
    one.split(/\s+/).filter((name) => !other.split(/\s+/).includes(name));
  const [lost, gained] = [only(from, to), only(to, from)];
  return lost.length === 1 && gained.length === 1 ? [[lost[0]!, gained[0]!]] : [];
}

/** The values that differ between two lines which are otherwise the same. Undefined for any other two lines. */
function renamesIn(before: string, after: string): [string, string][] | undefined {
  if (before.length > MAX_LINE) return undefined;
  if ([before, after].every((line) => ONLY_TEXT.test(line.trim()))) return renameOf(before, after, false);
  const [old, now] = [before.trim().split(VALUE), after.trim().split(VALUE)];
  const differences = old.flatMap((part, index) => (part === now[index] ? [] : [index]));
  if (old.length !== now.length || differences.some((at) => at % 2 === 0)) return undefined;
  return differences.flatMap((at) => renameOf(old[at]!, now[at]!, /class(Name)?=\{?$/.test(old[at - 1]!)));
}

export function renamesInDiff(diff: string, isAppCode: (file: string) => boolean): Renames {
  const renames: { from: string; to: string; place: string; isAlone: boolean }[] = [];
  for (const { newFileName = '', hunks } of parsePatch(diff)) {
    const file = newFileName.replace(/^b\//, '');
    const changes = (isAppCode(file) ? hunks : []).flatMap(({ lines, newStart }) => {
      const [removed = [], added = []] = ['-', '+'].map((sign) =>
        lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)),
      );
      if (removed.length !== added.length) return [{ line: newStart, pairs: undefined }];
      return removed.map((line, index) => ({ line: newStart + index, pairs: renamesIn(line, added[index]!) }));
    });
    // What a control does may be written anywhere in its file.
    const isAlone = changes.every(({ pairs }) => pairs?.length === 1 && pairs[0]![0] === changes[0]!.pairs?.[0]?.[0]);
    for (const { line, pairs = [] } of changes)
      renames.push(...pairs.map(([from, to]) => ({ from, to, place: `${file}:${line}`, isAlone })));
  }
  const found = groupBy(renames, ({ from }) => from);
  // A name that became two different things, or that took the place of another one, explains nothing.
  const clear = [...found].filter(([, all]) => all.every(({ to }) => to === all[0].to && !found.has(to)));
  return new Map(
    clear.map(([from, all]) => [
      from,
      { to: all[0].to, place: all[0].place, isAlone: all.every(({ isAlone }) => isAlone) },
    ]),
  );
}
