import { isMap, isNode, isScalar, Lexer, parseDocument, Parser, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { messageOf, SetupError } from './errors.ts';

const MAX_DEPTH = 64;
const MAX_ALIASES = 1000;

interface YamlOrigin {
  file: string;
  /** The line of the file on which the YAML starts, for front matter. */
  firstLine?: number;
  remedy: string;
}

function offsetOf(document: Document, issue: z.core.$ZodIssue): number {
  for (let depth = issue.path.length; depth >= 0; depth--) {
    const node = document.getIn(issue.path.slice(0, depth), true);
    if (!isNode(node)) continue;
    const strayKeys = issue.code === 'unrecognized_keys' && isMap(node) ? node.items.map(({ key }) => key) : [];
    const stray = strayKeys.filter(isScalar).find((key) => 'keys' in issue && issue.keys?.includes(String(key.value)));
    return (stray ?? node).range?.[0] ?? 0;
  }
  return 0;
}

/** The offset at which the text nests too deeply, found before a tree of it is built. */
function tooDeepAt(text: string): number | undefined {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The document and the value in hand are on the stack too.
    if (parser.stack.length > MAX_DEPTH + 2) return parser.offset;
  }
  return undefined;
}

/** The library's own search for a repeated key, and for each alias, takes time that grows with the square of the text. */
function checkKeysAndAliases(document: Document, mistakeAt: (offset: number, reason: string) => SetupError): void {
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases > MAX_ALIASES) throw mistakeAt(range?.[0] ?? 0, `It has more than ${MAX_ALIASES} aliases.`);
    },
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { value, range } of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.has(value)) throw mistakeAt(range?.[0] ?? 0, 'Map keys must be unique');
        seen.add(value);
      }
    },
  });
}

/** Parses YAML (or JSON) against a schema. A mistake is reported with its file, line and field. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, { file, firstLine = 1, remedy }: YamlOrigin): T {
  const mistakeAt = (offset: number, reason: string): SetupError => {
    const line = text.slice(0, offset).split('\n').length + firstLine - 1;
    return new SetupError(`${file}:${line} has a mistake.`, { reason, remedy });
  };
  const tooDeep = tooDeepAt(text);
  if (tooDeep !== undefined) throw mistakeAt(tooDeep, `It nests more than ${MAX_DEPTH} deep.`);

  const document = parseDocument(text, { prettyErrors: false, uniqueKeys: false });
  const [syntaxError] = document.errors;
  if (syntaxError) throw mistakeAt(syntaxError.pos[0], syntaxError.message);
  checkKeysAndAliases(document, mistakeAt);
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (error) {
    throw mistakeAt(0, messageOf(error));
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  throw mistakeAt(offsetOf(document, issue), [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
}
