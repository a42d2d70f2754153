// The text that a run loads in place of the user's files.
import fs from 'node:fs';
import { parse } from '@babel/parser';
import type { Node, Statement } from '@babel/types';

function exportedValue(statement: Statement, text: string): Node | undefined {
  if (statement.type === 'ExportDefaultDeclaration' && !statement.declaration.type.endsWith('Declaration')) {
    return statement.declaration;
  }
  if (statement.type === 'TSExportAssignment') return statement.expression;
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'AssignmentExpression')
    return undefined;
  const { left, right } = statement.expression;
  return /^(module\.exports|(module\.)?exports\.default)$/.test(text.slice(left.start!, left.end!)) ? right : undefined;
}

/** The config, passing what it exports through the hook. Undefined when it exports in some other way. */
export function adjustableConfig(configFile: string): string | undefined {
  const text = fs.readFileSync(configFile, 'utf8');
  let statements: Statement[];
  try {
    statements = parse(text, { sourceType: 'unambiguous', plugins: ['typescript'], errorRecovery: true }).program.body;
  } catch {
    return undefined; // Playwright will say what is wrong with it.
  }
  const value = statements.map((statement) => exportedValue(statement, text)).findLast(Boolean);
  if (!value) return undefined;
  const [start, end] = [value.start!, value.end!];
  return `${text.slice(0, start)}globalThis.__restitchConfig(${text.slice(start, end)})${text.slice(end)}`;
}

/** False only for a config that neither names a web server nor takes one from another module. */
export function mayHaveWebServer(configText: string): boolean {
  const withoutPlaywright = configText.replace(
    /\b(from|require\()\s*['"](@playwright\/test|playwright\/test|node:\w+)['"]/g,
    '',
  );
  return /webServer|\bfrom\s*['"]|\b(require|import)\s*\(/.test(withoutPlaywright);
}

/** A last line, which moves no position, reports that a worker ran this text. */
export function withLoadProof(file: string, text: string): string {
  return file.endsWith('.json') ? text : `${text}\n;globalThis.__restitchLoaded?.(${JSON.stringify(file)});\n`;
}
