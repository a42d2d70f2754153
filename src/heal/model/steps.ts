// The test's source around a break, as Claude reads it: its calls and locators, and none of its values.
import type { NodePath } from '@babel/traverse';
import type { SourcePosition } from '../../locator/chain.ts';
import { builderNamed, callNamed } from '../../locator/methods.ts';
import { codeOf, lineOf, type SourceModule } from '../../source/module.ts';
import type { SourceProject } from '../../source/project.ts';
import { methodCall, plainString } from '../../source/syntax.ts';
import { truncate } from '../../text/markdown.ts';

const LINES_BEFORE = 12;
const LINES_AFTER = 6;
const MAX_LINE_LENGTH = 200;
const MAX_EXCERPTS = 3;
/** A shorter value is a part of too many words. */
const MIN_VALUE_LENGTH = 3;
const LEFT_OUT = '…';

export type Place = Pick<SourcePosition, 'file' | 'line'>;
/** A text of a locator as Claude may read it. */
type Censor = (text: string) => string;

/** Whether a literal says which element is meant. Any other may be expected or typed, directly or through a helper. */
function isInLocator(literal: NodePath): boolean {
  const argument = literal.find(
    ({ parentPath }) => !parentPath?.isObjectProperty() && !parentPath?.isObjectExpression(),
  );
  if (argument?.listKey !== 'arguments') return false;
  const method = methodCall(argument.parentPath!)?.method;
  const { onPage, takesData } = callNamed(method) ?? {};
  return !!builderNamed(method) || (!!onPage && !takesData && argument === literal && literal.key === 0);
}

function literalsIn({ program }: SourceModule): NodePath[] {
  const found: NodePath[] = [];
  program.traverse({
    enter(path) {
      if (!path.isLiteral() && !path.isJSXText()) return;
      found.push(path);
      path.skip();
    },
  });
  return found;
}

/** Without comments and values. Every line keeps its number. */
function censoredLines(module: SourceModule, censor: Censor): string[] {
  const literals = literalsIn(module);
  const values = literals
    .filter((literal) => !isInLocator(literal) && methodCall(literal.parentPath!)?.method.match(/^(fill|type|press)/))
    .flatMap(({ node }) => plainString(node)?.toLowerCase() ?? [])
    .filter((value) => value.length >= MIN_VALUE_LENGTH);
  // What was typed comes back in a locator, as in `getByText('Welcome, Ada')`.
  const isTyped = (code: string): boolean => values.some((value) => code.toLowerCase().includes(value));
  const cuts = [
    ...module.comments.map((comment) => ({ node: comment, text: '' })),
    ...literals.map((literal) => {
      const isShown = isInLocator(literal) && !isTyped(codeOf(literal));
      return { node: literal.node, text: (isShown && censor(codeOf(literal))) || LEFT_OUT };
    }),
  ].sort((a, b) => a.node.start! - b.node.start!);
  let [code, end] = ['', 0];
  for (const { node, text } of cuts) {
    if (node.start! < end) continue;
    const breaks = '\n'.repeat(node.loc!.end.line - node.loc!.start.line);
    code += module.text.slice(end, node.start!) + text.replace(/\s*\n\s*/g, ' ') + breaks;
    end = node.end!;
  }
  return (code + module.text.slice(end)).split(/\r?\n/);
}

/** The lines near a place, inside the outermost function there that is no `describe` block. */
function rangeAround(module: SourceModule, line: number): [number, number] {
  const around = module.functions.filter((one) => lineOf(one) <= line && line <= one.node.loc!.end.line);
  const holder = around.find(({ parentPath }) => !/^[\w.]*describe\b/.test(codeOf(parentPath)));
  if (!holder) return [line, line];
  const first = Math.max(lineOf(holder), line - LINES_BEFORE);
  return [first, Math.min(holder.node.loc!.end.line, first + LINES_BEFORE + LINES_AFTER)];
}

/** An excerpt for each place that no earlier one shows. A file that does not parse cannot be censored, and gives none. */
export function stepsAround(source: SourceProject, places: Place[], censor: Censor): string {
  const shown: { module: SourceModule; first: number; last: number }[] = [];
  for (const { file, line } of places) {
    const module = source.module(file);
    if (!module || shown.some((one) => one.module === module && one.first <= line && line <= one.last)) continue;
    const [first, last] = rangeAround(module, line);
    if (shown.length < MAX_EXCERPTS) shown.push({ module, first, last });
  }
  return shown
    .map(({ module, first, last }) => {
      const lines = censoredLines(module, censor).slice(first - 1, last);
      const code = lines.filter((line) => line.trim()).map((line) => truncate(line.trimEnd(), MAX_LINE_LENGTH));
      return [`${module.file}:${first}`, ...code].join('\n');
    })
    .join('\n\n');
}
