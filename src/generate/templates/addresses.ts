// Addresses that differ only in their data are opened by one method: `openQueue('emails')`.
import type { Wanted } from './class-draft.ts';
import { camelCase, freeName, literal, templateCode, wordsOf } from './code.ts';
import type { Parameter } from './elements.ts';

const MAX_QUERY_FIELDS = 3;
/** A path with its last segment apart, if it has several, and a query of plain `key=value` pairs. */
const ADDRESS = /^((?:https?:\/\/[^/?]+)?(?:\/[^?]*?)??)(?:(?<=\w)\/([\w%-]+))?(?:\?(\w+=[^&#]+(?:&\w+=[^&#]+)*))?$/;

function partsOf(url: string): { place: string; last?: string; query: string[] } | undefined {
  const [, place, last, query] = ADDRESS.exec(url) ?? [];
  if (place === undefined) return undefined;
  const fields = query?.split('&') ?? [];
  return /^https?:\/\/[^/]+$/.test(place) && last
    ? { place: `${place}/${last}`, query: fields }
    : { place, last, query: fields };
}

const wordsIn = (url: string): string[] => wordsOf(url.replace(/^https?:\/\/[^/]+|\.html?\b/g, ''));

function opening(url: string, address: string, parameters: Parameter[], by: string[] = []): Wanted {
  const words = wordsIn(url.replace(/\?.*/, ''));
  const place = words.slice(-2).join(' ') || 'home';
  const whole = wordsIn(url);
  return {
    words: ['open', place, ...by],
    otherNames: () => [
      ['open', ...whole, ...by],
      ['open', place, ...by, 'page'],
    ],
    code: `this.page.goto(${address})`,
    parameters,
    isLenient: false,
  };
}

/** The method for this very address and, where it holds data, the one for its kind. `all` are the plan's addresses. */
export function waysToOpen(url: string, all: string[]): { fixed: Wanted; general?: Wanted } {
  const fixed = opening(url, literal(url), []);
  const parts = partsOf(url);
  if (!parts || parts.query.length > MAX_QUERY_FIELDS) return { fixed };
  const { place, last, query } = parts;
  const isId = /\d/.test(last ?? '');
  const isData =
    last !== undefined &&
    (isId || all.map(partsOf).some((other) => other?.place === place && !!other.last && other.last !== last));
  if (!isData && !query.length) return { fixed };

  const parameters: Parameter[] = [];
  const parameter = (wanted: string, value: string): string => {
    const name = freeName(camelCase(wanted), (each) => parameters.some((known) => known.name === each));
    parameters.push({ name, type: 'string', argument: literal(value) });
    return name;
  };
  const path = isData || !last ? place : `${place}/${last}`;
  const pieces = isData ? [`${path}/`, parameter(isId ? 'id' : 'name', last), ''] : [path];
  const pairs = query.map((field) => field.split(/=(.*)/s) as [string, string]);
  for (const [index, [key, value]] of pairs.entries())
    pieces.push(`${pieces.pop()}${index ? '&' : '?'}${key}=`, parameter(key, value), '');
  const keys = pairs.map(([key]) => key);
  const by = keys.length ? [`by ${keys.join(' and ')}`] : isId ? ['by id'] : [];
  const general = opening(path, templateCode(pieces), parameters, by);
  return { fixed, general: by.length ? general : { ...general, otherNames: () => [[...general.words, 'by name']] } };
}
