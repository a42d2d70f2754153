import { parse, parseExpression, type ParserPlugin } from '@babel/parser';
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { messageOf } from '../config/errors.ts';
import { importedSpecifier, isCall, type Call } from './syntax.ts';
import { programOf, walkBranches } from './traverse.ts';

export interface SourceModule {
  file: string;
  text: string;
  program: NodePath<t.Program>;
  comments: t.Comment[];
  /** The names of its enums and constructor parameter properties. */
  typeScriptNames: Set<string>;
  /** Every call and `new`, outer ones first. */
  calls: NodePath<Call>[];
  assignments: NodePath<t.AssignmentExpression>[];
  functions: NodePath<t.Function>[];
  /** Import and re-export declarations, `require()` and `import()`. */
  imports: { specifier: string; path: NodePath }[];
}

export const isScript = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file) && !/\.d\.[cm]?ts$/.test(file);

const modules = new WeakMap<t.Node, SourceModule>();

export const moduleOf = (path: NodePath): SourceModule => modules.get(path.scope.getProgramParent().block)!;

/** The node as it is written. */
export const codeOf = (path: NodePath): string => moduleOf(path).text.slice(path.node.start!, path.node.end!);

export const lineOf = (path: NodePath): number => path.node.loc?.start.line ?? 1;

function parseFile(file: string, text: string): t.File {
  if (file.endsWith('.json'))
    return t.file(t.program([t.exportDefaultDeclaration(parseExpression(text))], [], 'module'));
  const plugins: ParserPlugin[] = ['decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'];
  if (/\.[cm]?tsx?$/.test(file)) plugins.push('typescript');
  if (!/\.[cm]?ts$/.test(file)) plugins.push('jsx');
  return parse(text, {
    sourceType: 'unambiguous',
    plugins,
    attachComment: false,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
  });
}

/** A JSON file is a module whose default export is the document. */
export function parseModule(file: string, text: string): SourceModule | { error: string } {
  const found: Pick<SourceModule, 'calls' | 'assignments' | 'functions' | 'imports' | 'typeScriptNames'> = {
    calls: [],
    assignments: [],
    functions: [],
    imports: [],
    typeScriptNames: new Set(),
  };
  try {
    const ast = parseFile(file, text);
    const program = programOf(ast);
    walkBranches(program, (path) => {
      const { node } = path;
      if (isCall(path)) found.calls.push(path);
      else if (path.isFunction()) found.functions.push(path);
      else if (path.isAssignmentExpression()) found.assignments.push(path);
      else if (node.type === 'TSEnumDeclaration') found.typeScriptNames.add(node.id.name);
      else if (node.type === 'TSParameterProperty')
        for (const name in t.getBindingIdentifiers(node.parameter)) found.typeScriptNames.add(name);
      const specifier = importedSpecifier(node);
      if (specifier !== undefined) found.imports.push({ specifier, path });
    });
    const module = { file, text, program, comments: ast.comments ?? [], ...found };
    modules.set(program.node, module);
    return module;
  } catch (error) {
    return { error: messageOf(error) };
  }
}
