// What a sentence says of an element: "should no longer be visible", "shows 3 rows".
import { isContainer, isWording, type Check, type State, type Target } from '../operation.ts';
import { COUNT, countOf, kindOf } from './nouns.ts';
import { allOf, applyRules, listParts, readValue, readValueOrName, VALUE, whole } from './rules.ts';
import type { Context, Rule } from './rules.ts';
import { placeIn, readScope, readTarget, readTargets, withoutPage } from './targets.ts';

const HELPERS =
  'is|are|am|be|been|was|were|has been|have been|should|must|will|shall|can|does|do|to|becomes?|remains?|stays?|' +
  'gets?|now|still|also|both|all|then|currently|already|not|no longer';
const LEADING_HELPERS = new RegExp(`^(?:(?:${HELPERS}) )*`, 'i');
const TRAILING_FILLER = / (?:again|now|yet|any ?more|any longer|too|as well|by default|successfully)$/i;

export interface Predicate {
  /** Without helping verbs: "visible", "show 3 rows". */
  core: string;
  not: boolean;
  /** There was a form of "to be". */
  copula: boolean;
}

export function splitPredicate(phrase: string): Predicate {
  const helpers = LEADING_HELPERS.exec(phrase)?.[0] ?? '';
  const negations = helpers.match(/\b(?:not|no longer)\b/gi)?.length ?? 0;
  return {
    core: withoutPage(withoutPage(phrase.slice(helpers.length)).replace(TRAILING_FILLER, '')),
    not: negations % 2 === 1,
    copula: /\b(?:is|are|am|be|been|was|were|becomes?|remains?|stays?)\b/i.test(helpers),
  };
}

export const negated = (not: boolean): { not?: true } => (not ? { not } : {});

const COUNTED = whole`(exactly |only |just |at least |at most |more than |fewer than |less than )?(${COUNT}|a single) (.+)`;

function readCount(phrase: string, context: Context, scope?: Target): Check[] | undefined {
  const [, bound = '', number = '', things = ''] = COUNTED.exec(phrase) ?? [];
  const read = things ? readTarget(things, { ...context, counting: true }, true) : undefined;
  const isRecord =
    read && !read.name && (read.kind === 'table' || read.kind === 'message') && (context.listing || scope);
  const counted: Target | undefined = isRecord ? { ...read, kind: 'item', hint: read.kind } : read;
  const target = counted && scope ? placeIn(counted, scope) : counted;
  // Without a place, "3 items" could be any list on the page, or no list at all.
  if (!target?.kind || (target.kind === 'item' && !target.within && !context.free)) return undefined;
  const count =
    (/single/i.test(number) ? 1 : countOf(number)) + (/more/i.test(bound) ? 1 : /fewer|less/i.test(bound) ? -1 : 0);
  const match = /least|more/i.test(bound) ? 'at-least' : /most|fewer|less/i.test(bound) ? 'at-most' : 'equals';
  return count < 0 || (count === 0 && match === 'at-least') ? undefined : [{ check: 'count', target, match, count }];
}

/** Things that are there or not: `"A" and "B"`, `no "Delete" button`, `3 rows`, `"A" instead of "B"`. */
export function readPresence(phrase: string, not: boolean, context: Context, scope?: Target): Check[] | undefined {
  const [, wanted, unwanted] = /^(.+?),? (?:instead of|rather than|but not|and not) (.+)$/i.exec(phrase) ?? [];
  if (wanted && unwanted && !not) {
    return allOf([readPresence(wanted, false, context, scope), readPresence(unwanted, true, context, scope)])?.flat();
  }
  const none = /^(?:no|neither) (.+)$/i.exec(phrase)?.[1];
  const isRecords = !!none && !!context.listing && /^\p{Ll}+s$/u.test(none) && !kindOf(none, true);
  if (isRecords && !not) return readCount(`0 ${none}`, { ...context, free: true }, scope);
  if (none) return not ? undefined : readPresence(none, true, context, scope);
  if (COUNTED.test(phrase)) return not ? undefined : readCount(phrase, context, scope);

  const things = not ? phrase.replace(/^(?:any|either) /i, '') : phrase;
  const several = not ? readTarget(things, context, true) : undefined;
  const targets = several ? [several] : readTargets(things, context, not ? 'and|or|nor' : 'and');
  return targets?.map((target) => {
    const isRecord = target.kind === 'table' && isWording(target) && context.listing;
    const thing = isRecord ? { ...target, kind: undefined, hint: 'table' } : target;
    return { check: 'visible', target: scope ? placeIn(thing, scope) : thing, ...negated(not) };
  });
}

const SHOWN =
  'visible|shown|displayed|present|listed|there|seen|rendered|appears?|(?:has |have )?appeared|' +
  '(?:shows?|pops?|comes?|turns?) up|showing|exists?|reappears?|on (?:the |this )?(?:page|screen)';
const GONE =
  'hidden|gone|invisible|absent|missing|removed|disappears?|vanish(?:es)?|(?:goes|go) away|' +
  '(?:has |have )?(?:disappeared|vanished|gone)';
const VISIBILITY = whole`(?:(${SHOWN})|(${GONE}))?(?:(?:^| )(?:in|inside|within|on|from|under) (.+))?`;

/** `subject` is visible, hidden, or in some place. */
export function readVisibility(subject: string, predicate: Predicate, context: Context): Check[] | undefined {
  // With no name, the row that was added cannot be told from those that were there.
  const core = /^[Aa]n? [a-z ]+$/.test(subject)
    ? predicate.core
    : predicate.core.replace(/^added to (?=the )/i, 'shown in ');
  const [, shown, gone, place] = VISIBILITY.exec(core) ?? [];
  if (!shown && !gone && !(place && predicate.copula)) return undefined;
  const scope = place ? readScope(place, context) : undefined;
  return place && !scope ? undefined : readPresence(subject, predicate.not !== Boolean(gone), context, scope);
}

interface Subject extends Predicate {
  target: Target;
  context: Context;
}

const state =
  (name: State, holds: boolean = true): Rule<Check[], Subject>[1] =>
  (_, { target, not }) => [{ check: 'state', target, state: name, ...negated(not === holds) }];

const takesInput = ({ kind }: Target): boolean => kind === 'field' || kind === 'dropdown';

const content =
  (match: 'equals' | 'contains', check?: 'value'): Rule<Check[], Subject>[1] =>
  ([phrase = ''], { target, not, context }) => {
    // What a dropdown does not offer is more than what is not chosen in it.
    if (not && match === 'contains' && target.kind === 'dropdown') return undefined;
    const parts = match === 'contains' ? listParts(phrase, not ? 'and|or' : 'and') : [phrase];
    const values = allOf(parts.map((part) => readValueOrName(part, context)));
    if (!values || (match === 'contains' && values.some((value) => !value.trim()))) return undefined;
    return values.map((value) => {
      // "A heading reads X" and "the list shows X" ask whether there is one; they single out no element.
      if (!target.name && target.position === undefined && match === 'contains' && !check) {
        const named = { name: value, quoted: true };
        const visible = { check: 'visible' as const, ...negated(not) };
        if (target.kind === 'heading') return { ...visible, target: { ...target, ...named } };
        if (isContainer(target.kind)) return { ...visible, target: { ...named, within: target } };
      }
      return { check: check ?? (takesInput(target) ? 'value' : 'text'), target, match, value, ...negated(not) };
    });
  };

const opening =
  (opens: boolean): Rule<Check[], Subject>[1] =>
  (groups, subject) => {
    const { target, not } = subject;
    const appears = target.kind && ['dialog', 'menu', 'form', 'sidebar', 'message', 'page'].includes(target.kind);
    if (appears || (!target.kind && !isWording(target) && !target.otherwise))
      return [{ check: 'visible', target, ...negated(not === opens) }];
    // An article that is open is no accordion that is.
    const isRecord = opens && !not && (target.kind === 'table' || (!target.kind && (target.hint || target.otherwise)));
    return isRecord ? undefined : state('expanded', opens)(groups, subject);
  };

const TEXT = '(?:(?:the |an? )?(?:text|message|words?|label|phrase|number|value) )?';
const SHOWS =
  '(?:contains?|includes?|shows?|showing|displays?|says?|reads?|mentions?|lists?|holds?|states?|has|have|offers?)';

const RULES: Rule<Check[], Subject>[] = [
  [whole`checked|ticked|(?:turned |switched |toggled )?on`, state('checked')],
  [whole`unchecked|unticked|(?:turned |switched )?off`, state('checked', false)],
  [whole`enabled|clickable`, state('enabled')],
  [whole`disabled|gr[ae]yed[- ]out`, state('enabled', false)],
  [whole`editable`, state('editable')],
  [whole`read[- ]?only`, state('editable', false)],
  [whole`focus+ed|in focus|(?:(?:has|have|receives?) )?(?:the )?focus`, state('focused')],
  [whole`selected`, state('selected')],
  [
    whole`active`,
    (groups, subject) => (subject.target.kind === 'tab' ? state('selected')(groups, subject) : undefined),
  ],
  [whole`expanded|opens?|opened`, opening(true)],
  [whole`collapsed|closes?|closed|dismissed`, opening(false)],
  [
    whole`empty|blank|cleared|emptied`,
    (_, { target, not }) => {
      if (target.kind !== 'list' && target.kind !== 'table') {
        return [{ check: 'value', target, match: 'equals', value: '', ...negated(not) }];
      }
      const parts: Target = { kind: target.kind === 'list' ? 'item' : 'row', within: target };
      return [{ check: 'count', target: parts, match: not ? 'at-least' : 'equals', count: not ? 1 : 0 }];
    },
  ],
  [whole`(?:has|have|holds?|with) (?:the |a )?value (?:of )?(.+)`, content('equals', 'value')],
  [
    whole`(?:set to|at(?= [\d⟦])|(?:pre-?)?(?:filled|populated)(?: in)? with|defaults? to|(?:pre-?)?set to) (.+)`,
    content('equals', 'value'),
  ],
  [whole`(?:has|have) (.+) selected`, content('equals', 'value')],
  [whole`(?:(?:${SHOWS} )?exactly|equals?|equal to|label+ed|(?:has|have) (?:the )?text) (.+)`, content('equals')],
  [whole`(?:(?:changes?|updates?|goes|go|drops?|increases?|decreases?|changed|updated) to) (.+)`, content('contains')],
  [whole`${SHOWS}:? ${TEXT}(.+)`, content('contains')],
  [
    whole`${SHOWS} (.+)`,
    ([phrase = ''], { target, not, context }) =>
      isContainer(target.kind) || !target.kind
        ? readPresence(phrase, not, context, { kind: 'section', ...target })
        : undefined,
  ],
  [
    whole`(${VALUE})`,
    (groups, subject) => {
      const isValue = subject.copula && readValue(groups[0] ?? '', subject.context) !== undefined;
      return isValue ? content('equals')(groups, subject) : undefined;
    },
  ],
  [
    /^(\p{Lu}.*)$/u,
    (groups, subject) => (subject.context.free && subject.copula ? content('equals')(groups, subject) : undefined),
  ],
];

export const PAGE_SHOWS = whole`${SHOWS}:? (.+)`;

export function readProperty(target: Target, predicate: Predicate, context: Context): Check[] | undefined {
  const isAboutHref = target.kind === 'link' && /^go(?:es)? to /i.test(predicate.core);
  if (isAboutHref) return undefined;
  if (target.kind === 'page' && !/^(?:open|close)/i.test(predicate.core)) return undefined;
  return applyRules(RULES, predicate.core, { ...predicate, target, context });
}
