import { isCollection, isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { messageOf, SetupError } from './errors.ts';

const MAX_DEPTH = 64;
const MAX_ALIASES = 1000;
const TOO_DEEP = `It nests more than ${MAX_DEPTH} deep.`;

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

/** The library's own search for a repeated key, and for each alias, takes time that grows with the square of the text. */
function checkShape(document: Document, mistakeAt: (offset: number, reason: string) => SetupError): void {
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases > MAX_ALIASES) throw mistakeAt(range?.[0] ?? 0, `It has more than ${MAX_ALIASES} aliases.`);
    },
    Collection(_, node, ancestors) {
      if (ancestors.filter(isCollection).length >= MAX_DEPTH) throw mistakeAt(node.range?.[0] ?? 0, TOO_DEEP);
      const seen = new Set<unknown>();
      for (const { value, range } of isMap(node) ? node.items.map(({ key }) => key).filter(isScalar) : []) {
        if (seen.has(value)) throw mistakeAt(range?.[0] ?? 0, 'Map keys must be unique');
        seen.add(value);
      }
    },
  });
}

/** Parses YAML (or JSON) against a schema. A mistake is reported with its file, line and field. */
export function parseYaml<T>(text: string, schema: z.ZodType<T>, { file, firstLine = 1, remedy }: YamlOrigin): T {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  const mistakeAt = (offset: number, reason: string): SetupError =>
    new SetupError(`${file}:${lineCounter.linePos(offset).line + firstLine - 1} has a mistake.`, { reason, remedy });

  const [syntaxError] = document.errors;
  if (syntaxError)
    throw mistakeAt(syntaxError.pos[0], syntaxError.code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : syntaxError.message);
  checkShape(document, mistakeAt);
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
