// Noun phrases: "the second 'Remove' button in the row for Ada".
import { isContainer, isControl, isWording, type Kind, type Target } from '../operation.ts';
import { GRAMMAR_WORDS, isNoun, nameAndNoun, readAddressed, readClassified, RUN_ON } from './descriptions.ts';
import { kindOf, positionOf } from './nouns.ts';
import { allOf, cuts, listParts, quotedValue, readValue, readValueOrName, whole, type Context } from './rules.ts';

const MAX_WORDS = 30;
const MAX_SCOPES = 3;
const ARTICLE = /^(?:the|an?|my|our|your|their) /i;
const INSIDE = / (?:in|inside of|inside|within|on|of|from|under|at) /gi;
const BESIDE = / (?:next to|beside|alongside|for|near|belonging to|(?<=⟧ (?:\w+ )?)by) /gi;
const NAMED = new RegExp(
  String.raw`,? (?:(?:that is |which is )?(?:label+ed|called|named|titled|marked|captioned)|` +
    String.raw`(?:that|which) (?:says|reads|contains)|saying|reading|containing|` +
    String.raw`with(?: the)?(?: (?:text|label|name|title|placeholder|message))?) `,
  'gi',
);

const WHOLE_PAGE = whole`(?:the )?(?:current |whole )?(?:page|screen|app|application|site|browser|window|UI)`;
const ON_THE_PAGE = /(?: (?:anywhere|somewhere))?(?: (?:on|in|from) (?:the |this )?(?:page|screen))?$/i;

export const isWholePage = (phrase: string): boolean => WHOLE_PAGE.test(phrase);

export const withoutPage = (phrase: string): string => phrase.replace(ON_THE_PAGE, '');

function readName(phrase: string, context: Context): Target | undefined {
  const value = readValue(phrase, context);
  if (value !== undefined) return value.trim() ? { name: value.trim(), quoted: true } : undefined;
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}'&/+-]*(?: [\p{L}\p{N}'&/+-]+){0,4}$/u.test(phrase);
  const isOneLabel = /^(?!I$)\p{Lu}\p{L}*$/u.test(phrase);
  if (context.free && RUN_ON.test(phrase)) return undefined;
  return isPlain && (isOneLabel || !GRAMMAR_WORDS.test(phrase)) ? { name: phrase } : undefined;
}

/** Just before "button" or "link", a label in capitals may hold small words: the Try it out button. */
function readLabel(phrase: string, kind: Kind | 'text'): Target | undefined {
  const rest = phrase.replace(/ (?:it|with|other|another)\b| and(?= \w+$)/g, '');
  const isLabel =
    /^\p{Lu}[\p{L} ]{1,40}$/u.test(rest) && !GRAMMAR_WORDS.test(rest) && kind !== 'text' && isControl(kind);
  return isLabel && !rest.split(' ').some((word) => kindOf(word) === kind) ? { name: phrase } : undefined;
}

const TONE = /^(?:error|success|warning|confirmation|validation|info|toast|flash) /i;

/** These nouns say more than their kind: not every image is the logo. */
const SPECIFIC = /^(?:logo|avatar|thumbnail|icon|bar)$/i;

function withKind(named: Target, kind: Kind | 'text', noun: string): Target {
  const name = named.name?.toLowerCase();
  // The "trash" icon shows no such word, and a progress bar is no field.
  // "The To line" is a label and its value more often than a row.
  if (/^line$/i.test(noun)) return { ...named, kind: 'section' };
  if (/^icons?$/i.test(noun)) return { name, kind: 'button' };
  if (/^bars?$/i.test(noun) && !name?.includes('search')) return { name: `${name} ${noun.toLowerCase()}` };
  // A quoted message is known by its words, whatever element holds them.
  return kind === 'text' || (kind === 'message' && named.quoted) ? named : { ...named, kind };
}

/** `Save button`, `button "Save"`, `button` or `Save`. */
function readCore(phrase: string, context: Context, plural: boolean): Target | undefined {
  const alone = kindOf(phrase, plural);
  if (alone === 'message' && /^(?:error|warning)/i.test(phrase))
    return { kind: alone, name: phrase.toLowerCase().replace(/s$/, '') };
  if (/^breadcrumbs?$/i.test(phrase)) return { name: 'breadcrumb' };
  if (alone && SPECIFIC.test(phrase)) return { name: phrase.toLowerCase(), ...(alone === 'image' && { kind: alone }) };
  if (alone && alone !== 'text' && alone !== 'page') return { kind: alone };

  for (const [before, , after] of cuts(phrase, / /g)) {
    const trailing = kindOf(quotedValue(before, context) ? after.replace(TONE, '') : after, plural);
    const leading = kindOf(before.replace(TONE, '').replace(/:$|^[\w']+ (?=name$)/, ''), plural);
    const first = trailing && (readName(before, context) ?? readLabel(before, trailing));
    if (first && (first.quoted || trailing !== 'text')) return withKind(first, trailing, after);
    const second = leading && quotedValue(after, context) !== undefined && readName(after, context);
    if (second) return withKind(second, leading, before);
  }
  return plural ? undefined : readName(phrase, context);
}

function readFreely(phrase: string, context: Context, plural: boolean): Target | undefined {
  if (phrase.includes('⟦')) return readClassified(phrase, context);
  const [, noun = '', last = ''] = /^(.+) (\S+)$/.exec(phrase) ?? [];
  const number = readValue(last, context);
  if (number && isNoun(noun, context)) return { name: number, quoted: true, hint: noun };
  if (plural)
    return isNoun(phrase, context) && (context.counting || phrase.endsWith('s'))
      ? { kind: 'item', hint: phrase.toLowerCase() }
      : undefined;
  const symbol = /^([^\p{L}\p{N}\s]{1,3})(?: (?:button|icon|sign|symbol))?$/u.exec(phrase)?.[1];
  return symbol ? { name: symbol, quoted: true, kind: 'button' } : undefined;
}

function readSimple(phrase: string, context: Context, plural: boolean): Target | undefined {
  const bare = phrase.replace(ARTICLE, '').replace(/^(\p{Lu}\p{L}+)'s (?=(?:row|card|entry)$)/u, '$1 ');
  // Without an article, a word in capitals is a label even when it is also a noun: "click Menu".
  if (bare === phrase && /^\p{Lu}\p{Ll}+$/u.test(phrase) && !plural) return { name: phrase };
  const [first = '', ...rest] = bare.split(' ');
  // Only in lower case, and not before "name": the First name field is not the first of several.
  const position = rest.length && rest[0] !== 'name' ? positionOf(first) : undefined;
  const words = position === undefined ? bare : rest.join(' ');
  // Without an article, what follows a quoted text is no noun for it: `"Saved" prominently`.
  const isLoose = !context.acting && bare === phrase && /⟧ [^⟦]+$/.test(phrase);
  const core =
    readCore(words, context, plural) ?? (context.free && !isLoose ? readFreely(words, context, plural) : undefined);
  if (!core) return undefined;
  const record: Target | undefined =
    position !== undefined && isNoun(words, context) ? { kind: 'item', hint: words } : undefined;
  const otherwise = bare !== phrase && !core.kind && !core.quoted ? (record ?? nameAndNoun(words, context)) : undefined;
  if (otherwise) core.otherwise = otherwise;
  const { opening, listing } = context;
  if (opening && phrase === opening.toLowerCase() && !core.kind) {
    const name = { name: opening, quoted: true };
    return listing && !plural ? name : { ...core, otherwise: name };
  }
  // "The Dashboard" describes a thing; it is not a text to look for.
  if (bare !== phrase && !core.kind && !core.quoted) core.name = core.name?.toLowerCase();
  return position === undefined ? core : { ...core, position };
}

function readNamed(phrase: string, context: Context, plural: boolean): Target | undefined {
  for (const [before, , after] of cuts(phrase, NAMED)) {
    const name = readValueOrName(after, context);
    const noun = before.replace(ARTICLE, '').replace(TONE, '');
    const head = kindOf(noun) === 'text' || kindOf(noun) === 'message' ? {} : readSimple(before, context, plural);
    if (name && head && !head.name) return { ...head, name, quoted: true };
  }
  return undefined;
}

/** `target` inside `scope`, outside any scope that it already has. */
export function placeIn(target: Target, scope: Target): Target {
  return { ...target, within: target.within ? placeIn(target.within, scope) : scope };
}

function readBeside(phrase: string, context: Context, plural: boolean, depth: number): Target | undefined {
  for (const [before, , after] of cuts(phrase, BESIDE)) {
    const head = readNamed(before, context, plural) ?? readSimple(before, context, plural);
    const anchor =
      head && (head.kind || head.quoted || (context.free && /count|total|number|price|status/.test(head.name ?? '')))
        ? read(after, context, false, depth + 1)
        : undefined;
    if (!head || !anchor?.name || anchor.position !== undefined) continue;
    const { kind, ...name } = anchor;
    if (isContainer(head.kind) && !head.name) return { ...head, ...name };
    return placeIn(head, { ...name, kind: isContainer(kind) ? kind : 'surroundings' });
  }
  return undefined;
}

/** A place for other things: "the navigation bar", "the row for Ada", "the cart". */
export function readScope(phrase: string, context: Context, depth: number = 0): Target | undefined {
  const scope = read(phrase, context, false, depth + 1);
  if (!scope || (scope.kind === 'page' && !context.free) || (isControl(scope.kind) && scope.kind !== 'dropdown'))
    return undefined;
  // "The row above Ada" is not the name of a place.
  if (!scope.quoted && / (?:above|below|beneath) /i.test(scope.name ?? '')) return undefined;
  if (scope.kind) return scope;
  // Where something lies on the screen is a matter for the eye, unless the page has a column or a bar there.
  if (context.free && /^the (?:left|right|top|bottom)$/i.test(phrase)) return { ...scope, kind: 'section' };
  if (
    !scope.quoted &&
    /^(?:(?:top|bottom|upper|lower|left|right|middle|cent(?:er|re)|corner|side|end)\b[ -]?)+$/.test(scope.name ?? '')
  )
    return undefined;
  // "In green" and "in order" are no places.
  return ARTICLE.test(phrase) || isWording(scope) ? { ...scope, kind: 'section' } : undefined;
}

function readScoped(phrase: string, context: Context, plural: boolean, depth: number): Target | undefined {
  for (const [before, preposition, after] of cuts(phrase, INSIDE)) {
    const head = read(before, context, plural, depth + 1);
    // `The note from "Ada"` does not lie inside anything called Ada.
    if (preposition === 'from' && head && !head.kind && !head.quoted && after.startsWith('⟦')) continue;
    // In "the Sign in form" the preposition belongs to the name.
    if (!head || !(head.kind || head.quoted || ARTICLE.test(after) || after.includes('⟦'))) continue;
    const scope = readScope(after, context, depth);
    if (scope) return placeIn(head, scope);
  }
  return undefined;
}

function read(phrase: string, context: Context, plural: boolean, depth: number): Target | undefined {
  if (depth > MAX_SCOPES) return undefined;
  if (/^it$/i.test(phrase)) return context.antecedent ?? context.recalled;
  if (/^(?:that|this) \w+$/i.test(phrase) && context.recalled && !kindOf(phrase.slice(5)))
    return { ...context.recalled, hint: phrase.slice(5) };
  const [, thing, end, list] =
    /^the (\w+) at the (?:very )?(top|bottom) of (the (?:\w+ )?(?:list|table|inbox|results))$/i.exec(phrase) ?? [];
  if (thing) return read(`the ${end === 'top' ? 'first' : 'last'} ${thing} in ${list}`, context, plural, depth + 1);
  // Where there are more, it fails as ambiguous.
  const sole = context.acting
    ? /^the (?:(?:one|only|sole|single)(?: remaining| matching)?|remaining|matching) (\w+)(?: left| that is left| listed| shown)?$/i.exec(
        phrase,
      )?.[1]
    : undefined;
  if (sole && !isControl(kindOf(sole) as Kind)) return { kind: 'item', hint: sole };
  if (/^an? new .*⟦/.test(phrase)) return read(phrase.replace(' new ', ' '), context, plural, depth + 1);
  const addressed = readAddressed(phrase, context);
  if (addressed) return addressed;
  const referred = kindOf(/^(?:that|this|the same) (.+)$/i.exec(phrase)?.[1] ?? '');
  if (referred && referred === context.antecedent?.kind) return context.antecedent;
  // If the page has only one of that kind, it is the same one. If it has more, the step fails as ambiguous.
  if (referred && referred !== 'text' && isControl(referred)) return { kind: referred };
  if (context.acting && /^that /i.test(phrase) && !referred) return undefined;
  if (context.free && /^(?:that|this) /i.test(phrase))
    return read(phrase.replace(/^\w+/, 'the'), context, plural, depth + 1);
  if (referred) return undefined;
  const [, owner, owned] =
    (context.free && /^(⟦\d+⟧)'s (record|details|profile|page|row|entry|card|e-?mail|message|order)$/.exec(phrase)) ||
    [];
  if (owner && owned) return read(`the ${owner} ${owned}`, context, plural, depth + 1);
  const listed = /^(?:the|an?) (list|table) of ([^⟦]+)$/i.exec(phrase);
  if (listed && isNoun(listed[2] ?? '', context))
    return { kind: listed[1]?.toLowerCase() === 'list' ? 'list' : 'table', name: listed[2]?.toLowerCase() };
  return (
    readScoped(phrase, context, plural, depth) ??
    readBeside(phrase, context, plural, depth) ??
    readNamed(phrase, context, plural) ??
    readSimple(phrase, context, plural)
  );
}

export function readTarget(phrase: string, context: Context, plural: boolean = false): Target | undefined {
  if (phrase.split(' ').length > MAX_WORDS || isWholePage(phrase)) return undefined;
  return read(withoutPage(phrase), context, plural, 0);
}

/** One element or several: `"A" and the "B" link`, `the "A" and "B" buttons`, `links "A", "B" and "C"`. */
export function readTargets(phrase: string, context: Context, conjunction?: string): Target[] | undefined {
  const parts = listParts(withoutPage(phrase), conjunction);
  if (parts.length === 1) return allOf([readTarget(phrase, context)]);
  // Anything else after "and" starts a new clause.
  if (!parts.slice(1).every((part) => ARTICLE.test(part) || /^(?!select )(?:\w+ )?⟦|^[\p{Lu}\d$]/u.test(part)))
    return undefined;
  const singles = parts.map((part) => readTarget(part, context));
  const shared = [parts[0], parts.at(-1)].map((part = '') => {
    const several = readTarget(part, context, true);
    return several?.name && several.kind !== readTarget(part, context)?.kind ? several : undefined;
  });
  const [lead] = singles;
  // `The columns "A" and "B"`: what is said of the first holds for the bare names after it.
  if (
    context.free &&
    lead &&
    /s(?: \w+)?:? ⟦\d+⟧$/.test(parts[0] ?? '') &&
    parts.slice(1).every((part) => /^⟦\d+⟧$/.test(part))
  ) {
    return allOf(singles)?.map(({ name }) => ({ ...lead, name }));
  }
  const kind = shared.find(Boolean)?.kind;
  singles[0] = shared[0] ?? singles[0];
  singles[parts.length - 1] = shared[1] ?? singles.at(-1);
  // A scope at the end holds for the whole list.
  const within = singles.at(-1)?.within;
  return allOf(singles)?.map((target) => ({ ...(kind && { kind }), ...(within && { within }), ...target }));
}
