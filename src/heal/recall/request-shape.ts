// A request without its values.
import { fold, spaced } from '../../identity/words.ts';
import type { RequestShape } from '../../observed/effect.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { digest } from '../../text/digest.ts';

const MAX_FIELDS = 40;
const MAX_DEPTH = 3;
const NAMES_A_RECORD = /^(?!v\d+$).*(\d|[@%])|^.{25,}$/;
const WORD = /^[a-z][\w-]{1,29}$/i;
const SECRET_FIELD = /pass(?!eng)|secret|token|key(?!word)|auth(?!or\b)|session|otp|pin\b/i;
const MULTIPART_FIELD = /; name="([^"]*)"(?:\r\n\r\n([^\r]*))?/g;
/** Its kind, its name, and its first field. */
const GRAPHQL = /(?:^|\})\s*(?:(query|mutation|subscription)\b(?:\s+(\w+))?\s*(?:\([^{}]*\)\s*)?)?\{\s*(\w+)/g;

export interface Known {
  /** The page's own host is left out, because its port changes from run to run. */
  pageUrl: string;
  /** What the test has typed so far, in order. */
  typed: ReadonlySet<string>;
  isConstant(word: string): boolean;
}

/** The names that lead to a value. */
type Field = [path: string[], value: unknown];

function* leavesOf(value: unknown, path: string[], depth: number): Generator<Field> {
  if (typeof value !== 'object' || !value || depth === MAX_DEPTH) return yield [path, value];
  const entries = Object.entries(value).slice(0, MAX_FIELDS);
  if (!entries.length) yield [path, undefined];
  for (const [key, inner] of entries) yield* leavesOf(inner, Array.isArray(value) ? path : [...path, key], depth + 1);
}

const fieldsOfForm = (form: Iterable<[string, string | undefined]>): Field[] =>
  [...form].map(([name, value]) => [name.split(/[[\]]+/).filter(Boolean), value]);

function fieldsOfBody(body: string): Field[] {
  if (body.startsWith('--'))
    return fieldsOfForm([...body.matchAll(MULTIPART_FIELD)].map(([, name, value]) => [name!, value]));
  try {
    return [...leavesOf(JSON.parse(body), [], 0)];
  } catch {
    return /^[\w.%[\]-]+=/.test(body) ? fieldsOfForm(new URLSearchParams(body)) : [];
  }
}

/** A batch, or a document with several operations, writes if any of them does. */
function operationOf(fields: Field[]): { operation?: string; isRead?: boolean } {
  const texts = (name: string): string[] =>
    fields.flatMap(([path, value]) => (path.join() === name && typeof value === 'string' ? [value] : []));
  const operations = texts('query').flatMap((query) => [...query.matchAll(GRAPHQL)]);
  const mutation = operations.find(([, kind]) => kind === 'mutation');
  const [, , name, firstField] = mutation ?? operations[0] ?? [];
  const [given] = texts('jsonrpc').length ? texts('method') : texts('operationName');
  return { operation: name ?? given ?? firstField, isRead: operations.length ? !mutation : undefined };
}

/** Not a small number, which may be the field's default; a text that two fields carry; or one member of a list. */
function typedFields(values: (readonly [string, unknown])[], typed: ReadonlySet<string>): RequestShape['typed'] {
  const bare = (value: unknown): string => fold(String(value)).trim();
  const byValue = groupBy(values, ([, value]) => bare(value));
  const byName = groupBy(values, ([name]) => name);
  const carried = [...typed].flatMap((text, ordinal) => {
    const [[name] = [''], ...others] = /^\d{0,2}$/.test(bare(text)) ? [] : (byValue.get(bare(text)) ?? []);
    return !others.length && byName.get(name)?.length === 1 ? [[name, ordinal] as const] : [];
  });
  return carried.length ? Object.fromEntries(carried) : undefined;
}

/** The path's ids are those of the page's own path or route, in their order. A query may hold any small number. */
function namesOpenRecord(records: string[], pageUrl: string): boolean {
  if (!records.length || !URL.canParse(pageUrl)) return false;
  const { pathname, hash } = new URL(pageUrl);
  const open = `${pathname}/${hash.split('?')[0]}`.split('/').filter((part) => NAMES_A_RECORD.test(part));
  return open.slice(-records.length).join('/') === records.join('/');
}

export function shapeOf(method: string, url: string, body: string | undefined, known: Known): RequestShape {
  const typed = [...known.typed].map(spaced).filter((text) => text.trim());
  const isTyped = (text: string): boolean => typed.some((one) => spaced(text).includes(one));
  const anonymous = (part: string): string => (NAMES_A_RECORD.test(part) || isTyped(part) ? ':id' : part);

  const address = new URL(URL.canParse(url) ? url : 'about:blank');
  const [route = '', routeQuery] = /^#!?\//.test(address.hash) ? address.hash.split('?') : [];
  const parts = `${address.pathname}${route}`.split('/');
  const path = parts.map(anonymous).join('/');
  const records = parts.filter((part) => anonymous(part) !== part);
  const isOwnHost = URL.canParse(known.pageUrl) && new URL(known.pageUrl).hostname === address.hostname;
  const all = [
    ...fieldsOfForm(address.searchParams),
    ...fieldsOfForm(new URLSearchParams(routeQuery)),
    ...fieldsOfBody(body ?? ''),
  ];
  const named = all
    .filter(([names]) => names.length)
    .map(([names, value]) => [names.map(anonymous).join('.'), value] as const);
  const fields = new Map([...new Map(named.toReversed())].reverse().slice(0, MAX_FIELDS));
  const isWord = (value: unknown): boolean =>
    typeof value === 'string' && WORD.test(value) && !isTyped(value) && known.isConstant(value);
  const isSwitch = ([name, value]: readonly [string, unknown]): boolean =>
    !SECRET_FIELD.test(name) && (/^(true|false)$/.test(String(value)) || isWord(value));
  const switches = [...fields]
    .filter(isSwitch)
    .map(([name, value]) => [name, digest(`${name}=${String(value)}`, 8)] as const);
  const lists = [...groupBy(named, ([name]) => name)]
    .filter(([name, members]) => fields.has(name) && members.length > 1)
    .map(
      ([name, members]) => [name, members.every(isSwitch) ? digest(members.map(String).sort().join(), 8) : ''] as const,
    );
  const { operation, isRead = /^(GET|HEAD|OPTIONS)$/.test(method) } = operationOf(all);
  return {
    method,
    path: isOwnHost ? path : `//${address.hostname}${path}`,
    isOfPage: namesOpenRecord(records, known.pageUrl) || undefined,
    operation: operation && isTyped(operation) ? undefined : operation,
    writes: !isRead,
    fields: [...fields.keys()].sort(),
    switches: switches.length ? Object.fromEntries(switches) : undefined,
    lists: lists.length ? Object.fromEntries(lists) : undefined,
    typed: typedFields(
      named.filter(([name]) => fields.has(name)),
      known.typed,
    ),
  };
}
