// The barrel and the fixtures file. Lines are only ever added to them.
import * as t from '@babel/types';
import { parseModule, type SourceModule } from '../../source/module.ts';
import { nameOf } from '../../source/syntax.ts';
import type { Contract } from '../contracts.ts';
import { block, literal } from './code.ts';

const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');

export const importLine = ({ name, isDefaultExport }: Contract, specifier: string): string =>
  `import ${isDefaultExport ? name : `{ ${name} }`} from ${literal(specifier)};`;

export const fixtureLines = (fixture: string, { name }: Contract): string[] =>
  block(`${fixture}: async ({ page }, use) => {`, [`await use(new ${name}(page));`], '},');

export function withExport(barrel: string, { name, isDefaultExport }: Contract, specifier: string): string {
  const bare = specifier.replace(/\.js$/, '');
  const exportsAll = [...barrel.matchAll(/^export \* from ['"](.+?)(?:\.[jt]s)?['"]/gm)].some(
    ([, from]) => from === bare,
  );
  if (exportsAll || new RegExp(String.raw`^export \{[^}]*\b${name}\b`, 'm').test(barrel)) return barrel;
  const eol = lineEndOf(barrel);
  const line = `export { ${isDefaultExport ? 'default as ' : ''}${name} } from ${literal(specifier)};`;
  return `${barrel}${barrel && !barrel.endsWith('\n') ? eol : ''}${line}${eol}`;
}

export function newFixtures(fixture: string, contract: Contract, specifier: string): string {
  return [
    "import { test as base } from '@playwright/test';",
    importLine(contract, specifier),
    '',
    ...block('interface PageObjects {', [`${fixture}: ${contract.name};`], '}'),
    '',
    ...block('export const test = base.extend<PageObjects>({', fixtureLines(fixture, contract), '});'),
    '',
    "export { expect } from '@playwright/test';",
    '',
  ].join('\n');
}

export interface Fixtures {
  /** Each fixture's name, with the class that it constructs, if it does. */
  classes: Map<string, string | undefined>;
  exportsExpect: boolean;
  /** Undefined when the fixture cannot be added by new lines alone. */
  add(fixture: string, contract: Contract, specifier: string): string | undefined;
}

/** The braces that hold the fixtures' types. */
function typesOf(call: t.CallExpression, { program }: SourceModule): t.Node | undefined {
  const type = call.typeParameters?.params[0];
  if (!t.isTSTypeReference(type)) return t.isTSTypeLiteral(type) ? type : undefined;
  for (const statement of program.node.body) {
    const node = t.isExportNamedDeclaration(statement) ? statement.declaration : statement;
    if (!t.isTSInterfaceDeclaration(node) && !t.isTSTypeAliasDeclaration(node)) continue;
    if (node.id.name !== nameOf(type.typeName)) continue;
    if (t.isTSInterfaceDeclaration(node)) return node.body;
    return t.isTSTypeLiteral(node.typeAnnotation) ? node.typeAnnotation : undefined;
  }
  return undefined;
}

/** The start of a line inside the braces where an entry can go: after the last entry if that one ends in a separator. */
function placeIn(braces: t.Node, text: string): number | undefined {
  const inside = text.slice(braces.start! + 1, braces.end! - 1);
  const closing = /(?<=[,;]\r?\n)[ \t]*$/.exec(inside);
  const opening = /^[ \t]*\r?\n/.exec(inside);
  const offset = closing?.index ?? opening?.[0].length;
  return offset === undefined ? undefined : braces.start! + 1 + offset;
}

function constructedIn(node: t.Node): string | undefined {
  let name: string | undefined;
  t.traverseFast(node, (inner) => {
    if (t.isNewExpression(inner)) name ??= nameOf(inner.callee);
  });
  return name;
}

/** Undefined when the file does not export a `test`. */
export function readFixtures(file: string, text: string): Fixtures | undefined {
  const module = parseModule(file, text);
  const exports = (name: string): boolean =>
    new RegExp(String.raw`export (const ${name}\b|\{[^}]*\b${name}\s*[,}])|exports\.${name} =`).test(text);
  if ('error' in module || !exports('test')) return undefined;
  const init = module.program.scope.getBinding('test')?.path.node;
  const call = t.isVariableDeclarator(init) && t.isCallExpression(init.init) ? init.init : undefined;
  const object = call?.arguments.find((argument) => t.isObjectExpression(argument));
  const entries = object?.properties.flatMap((entry) => ('key' in entry ? [entry] : [])) ?? [];
  return {
    classes: new Map(entries.map((entry) => [nameOf(entry.key) ?? '', constructedIn(entry)])),
    exportsExpect: exports('expect') || /export \* from ['"]@playwright\/test/.test(text),
    add(fixture, contract, specifier) {
      const lastImport = module.program.node.body.findLast((node) => t.isImportDeclaration(node));
      const types = call && typesOf(call, module);
      if (!object || !lastImport || (!types && /\.[cm]?tsx?$/.test(file))) return undefined;
      const unit = /^(\t| {2,4})(?=\w)/m.exec(text)?.[1] ?? '  ';
      const inside = (lines: string[]): string[] => lines.map((line) => unit + line.replace(/^ {2}/, unit));
      const isImported = module.program.scope.hasOwnBinding(contract.name);
      const insertions = [
        { at: placeIn(object, text), lines: inside(fixtureLines(fixture, contract)) },
        ...(types ? [{ at: placeIn(types, text), lines: inside([`${fixture}: ${contract.name};`]) }] : []),
        ...(isImported
          ? []
          : [{ at: text.indexOf('\n', lastImport.end!) + 1, lines: [importLine(contract, specifier)] }]),
      ];
      if (insertions.some(({ at }) => !at)) return undefined;
      const eol = lineEndOf(text);
      return insertions
        .sort((a, b) => b.at! - a.at!)
        .reduce((result, { at, lines }) => result.slice(0, at) + lines.join(eol) + eol + result.slice(at), text);
    },
  };
}
