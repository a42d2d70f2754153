// What the existing page objects offer: their classes, members and signatures, and what each member does.
import { parseExpression } from '@babel/parser';
import * as t from '@babel/types';
import { isScript, parseModule, type SourceModule } from '../source/module.ts';
import { nameOf, plainString } from '../source/syntax.ts';

export interface Member {
  name: string;
  signature: string;
  isPublic: boolean;
  isMethod: boolean;
  /** Its expressions in a standard form, with other members filled in. Absent when it has other statements. */
  meaning?: string;
}

export interface Contract {
  name: string;
  file: string;
  isDefaultExport: boolean;
  extends?: string;
  /** The member that holds the Page. */
  pageMember?: string;
  /** `new Class(page)` is enough. */
  needsOnlyPage: boolean;
  members: Member[];
  /** The offset of the closing brace. */
  end: number;
}

interface Definition {
  parameters: string[];
  expression: t.Node;
}

const MAX_DEPTH = 40;

/** Two expressions that differ only in layout, quotes, the order of options or the names of parameters read alike. */
function standardForm(root: t.Node, parameters: string[], definitions: Map<string, Definition>): string | undefined {
  let isKnown = true;
  const unknown = (): string => ((isKnown = false), '?');
  const print = (node: t.Node, values: Map<string, string>, depth: number): string => {
    if (!isKnown || depth > MAX_DEPTH) return unknown();
    const inner = (child: t.Node): string => print(child, values, depth + 1);
    const text = plainString(node);
    if (text !== undefined) return JSON.stringify(text);
    if (t.isNumericLiteral(node) || t.isBooleanLiteral(node)) return String(node.value);
    if (t.isRegExpLiteral(node)) return `/${node.pattern}/${node.flags}`;
    if (t.isTemplateLiteral(node))
      return `template(${node.quasis.map(({ value }) => JSON.stringify(value.cooked)).join()},${node.expressions.map(inner).join()})`;
    if (t.isAwaitExpression(node)) return inner(node.argument);
    if (t.isIdentifier(node))
      return values.get(node.name) ?? (/^(?:page|root)$/.test(node.name) ? node.name : unknown());
    if (t.isSequenceExpression(node)) return node.expressions.map(inner).join(';');
    if ((t.isNewExpression(node) || t.isCallExpression(node)) && t.isIdentifier(node.callee)) {
      return `${node.callee.name}(${node.arguments.map(inner).join(',')})`;
    }
    if (t.isObjectExpression(node)) {
      const fields = node.properties.map((field) =>
        t.isObjectProperty(field) && !field.computed ? `${nameOf(field.key)}:${inner(field.value)}` : unknown(),
      );
      return `{${fields.sort().join(',')}}`;
    }
    const member = t.isCallExpression(node) ? node.callee : node;
    if (!t.isMemberExpression(member) || member.computed) return unknown();
    const args = t.isCallExpression(node) ? node.arguments.map(inner) : undefined;
    const name = nameOf(member.property) ?? '';
    if (!t.isThisExpression(member.object))
      return `${inner(member.object)}.${name}${args ? `(${args.join(',')})` : ''}`;
    if (/^[#_]?page$/.test(name)) return 'page';
    const definition = definitions.get(name);
    if (!definition) return name === 'root' ? name : unknown();
    const passed = new Map(definition.parameters.map((parameter, index) => [parameter, args?.[index] ?? unknown()]));
    return print(definition.expression, passed, depth + 1);
  };
  const form = print(root, new Map(parameters.map((name, index) => [name, `$${index}`])), 0);
  return isKnown ? form : undefined;
}

export const meaningOf = (code: string, parameters: string[]): string =>
  standardForm(parseExpression(code), parameters, new Map()) ?? code;

function soleExpression(body: t.Node): t.Node | undefined {
  if (!t.isBlockStatement(body)) return body;
  const [statement, another] = body.body;
  if (another) {
    const calls = body.body.flatMap((each) => (t.isExpressionStatement(each) ? each.expression : []));
    return calls.length === body.body.length ? t.sequenceExpression(calls) : undefined;
  }
  if (t.isReturnStatement(statement)) return statement.argument ?? undefined;
  return t.isExpressionStatement(statement) ? statement.expression : undefined;
}

const parameterName = (node: t.Node): string => nameOf(t.isTSParameterProperty(node) ? node.parameter : node) ?? '';

const isConstructor = (node: t.Node): node is t.ClassMethod => t.isClassMethod(node, { kind: 'constructor' });

function definitionsOf({ body }: t.ClassBody): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const statement of body.find(isConstructor)?.body.body ?? []) {
    if (!t.isExpressionStatement(statement) || !t.isAssignmentExpression(statement.expression)) continue;
    const { left, right } = statement.expression;
    if (!t.isMemberExpression(left) || !t.isThisExpression(left.object)) continue;
    definitions.set(nameOf(left.property) ?? '', { parameters: [], expression: right });
  }
  for (const node of body) {
    if (!('key' in node) || isConstructor(node)) continue;
    const value = 'value' in node ? node.value : node;
    const expression = t.isFunction(value) ? soleExpression(value.body) : value;
    const parameters = t.isFunction(value) ? value.params.map(parameterName) : [];
    if (expression) definitions.set(nameOf(node.key) ?? '', { parameters, expression });
  }
  return definitions;
}

function membersOf(body: t.ClassBody, text: string): Member[] {
  const definitions = definitionsOf(body);
  const member = (name: string, rest: Omit<Member, 'name' | 'meaning'>): Member => {
    const definition = definitions.get(name);
    return {
      name,
      ...rest,
      meaning: definition && standardForm(definition.expression, definition.parameters, definitions),
    };
  };
  const properties = body.body.find(isConstructor)?.params.filter((node) => t.isTSParameterProperty(node)) ?? [];
  const declared = [...body.body, ...properties].flatMap((node) => {
    if (isConstructor(node) || !('key' in node || t.isTSParameterProperty(node))) return [];
    const name = t.isTSParameterProperty(node) ? parameterName(node) : (nameOf(node.key) ?? '');
    const value = 'value' in node ? node.value : node;
    const end = t.isFunction(value) ? value.body.start : value && value !== node ? value.start : node.end;
    const isHidden = /^p(rivate|rotected)/.test(('accessibility' in node && node.accessibility) || '');
    return member(name, {
      signature: text
        .slice(node.start!, end!)
        .replace(/\s+/g, ' ')
        .replace(/[\s;=]+$/, ''),
      isPublic: !isHidden && !name.startsWith('#') && !('static' in node && node.static),
      isMethod: t.isFunction(value) && !('kind' in value && value.kind === 'get'),
    });
  });
  const assigned = [...definitions.keys()].filter((name) => !declared.some((each) => each.name === name));
  return [...declared, ...assigned.map((name) => member(name, { signature: name, isPublic: true, isMethod: false }))];
}

function contractsIn({ file, text, program }: SourceModule): Contract[] {
  return program.node.body.flatMap((statement) => {
    const node = 'declaration' in statement ? statement.declaration : statement;
    if (!t.isClassDeclaration(node) || !node.id) return [];
    const members = membersOf(node.body, text);
    const parameters = node.body.body.find(isConstructor)?.params ?? [];
    return {
      name: node.id.name,
      file,
      isDefaultExport:
        t.isExportDefaultDeclaration(statement) ||
        new RegExp(String.raw`(export default|module\.exports =) ${node.id.name}\b`).test(text),
      extends: node.superClass ? nameOf(node.superClass) : undefined,
      pageMember: members.find(({ name }) => /^[#_]?page$/.test(name))?.name,
      needsOnlyPage: !node.abstract && parameters.slice(1).every((each) => t.isAssignmentPattern(each)),
      members,
      end: node.body.end! - 1,
    };
  });
}

/** Files that are not scripts, or do not parse, have none. */
export function extractContracts(file: string, text: string): Contract[] {
  const module = isScript(file) ? parseModule(file, text) : undefined;
  return module && !('error' in module) ? contractsIn(module) : [];
}

export function describeContracts(contracts: Contract[]): string {
  const describe = ({ name, file, extends: base, members }: Contract): string =>
    [
      `class ${name}${base ? ` extends ${base}` : ''} (${file})`,
      ...members.filter(({ isPublic }) => isPublic).map(({ signature }) => `  ${signature}`),
    ].join('\n');
  return contracts.map(describe).join('\n') || 'There are none.';
}
