// Things to do, in the imperative or in any of Gherkin's voices.
import { isControl, type Action, type Operation, type Target } from '../operation.ts';
import { readIntent } from './intents.ts';
import { readKey } from './keys.ts';
import { COUNT, countOf } from './nouns.ts';
import { allOf, applyRules, cuts, PERSON, quotedValue, readAddress, readValue, readValueOrName } from './rules.ts';
import { VALUE, whole, type Context, type Rule } from './rules.ts';
import { QUOTE } from './sentences.ts';
import { readTarget, readTargets } from './targets.ts';

const VERBS = new Set(
  (
    'accept add close search attach blank browse cancel change check choose clear click collapse confirm delete deselect ' +
    'disable dismiss double-click doubleclick empty enable enter erase expand fill focus follow go head hit hover ' +
    'input key launch leave load mark move navigate open paste pause pick point populate press push put refresh ' +
    'reload remove replace return right-click scroll select set start submit switch tap tick toggle turn type ' +
    'find locate provide uncheck untick unselect update upload use visit wait wipe write'
  ).split(' '),
);
const PAST: Record<string, string> = { went: 'go', chose: 'choose', chosen: 'choose', wrote: 'write' };

/** "clicks", "clicked" and "clicking" are "click". */
function baseForm(word: string): string {
  const lower = word.toLowerCase();
  const stem = lower.replace(/(?:es|ed|ing)$/, '');
  const forms = [lower, lower.replace(/s$/, ''), stem, `${stem}e`, stem.slice(0, -1), lower.replace(/ie[sd]$/, 'y')];
  return forms.find((form) => VERBS.has(form)) ?? PAST[lower] ?? word;
}

/** Words that describe a value instead of giving it. */
const VAGUE =
  /^(?:\w*thing|text|data|details|credentials|e-?mail|password|\w*name|value|number|gibberish|garbage|it|today|tomorrow|yesterday|spaces?|blank|empty|random|one|all|none|default|any)$/i;

function readTyped(phrase: string, context: Context, target?: Target): string | undefined {
  const value =
    /^(?:the |an? )?(?:text|value|word|(?:search )?term|query|number|string|option|(?:e-?mail(?: address)?|\w*name|password)(?= ⟦)) (\S+)$/i.exec(
      phrase,
    )?.[1];
  const option = /^(?:the )?(\S+) option$/i.exec(phrase)?.[1];
  const exact = readValue(value ?? option ?? phrase, context);
  if (exact !== undefined || !target) return exact;
  if (
    (VAGUE.test(phrase) && !(target.kind === 'dropdown' && /^\p{Lu}/u.test(phrase))) ||
    target.name?.toLowerCase().includes(phrase.toLowerCase())
  )
    return undefined;
  return readValueOrName(phrase, context) ?? (/^[\p{L}\d][\p{L}\d_.-]*$/u.test(phrase) ? phrase : undefined);
}

type Entry = 'fill' | 'select';

function enter(verb: Entry, valuePhrase: string, targetPhrase: string, context: Context): Action[] | undefined {
  const target = readTarget(targetPhrase, context);
  const value = target && readTyped(valuePhrase, context, target);
  if (!target || value === undefined) return undefined;
  if (verb === 'fill' || !target.kind || ['dropdown', 'field'].includes(target.kind)) {
    return [{ do: verb, target, value }];
  }
  return [{ do: 'click', target: { name: value, quoted: true, within: target } }];
}

/** Tries each place where the phrase can be cut into a value and its field. */
const enterAt =
  (verb: Entry, separator: RegExp, order: 'value first' | 'field first'): Rule<Action[]>[1] =>
  ([phrase = ''], context) =>
    cuts(phrase, separator)
      .map(([left, , right]) =>
        order === 'value first' ? enter(verb, left, right, context) : enter(verb, right, left, context),
      )
      .find(Boolean);

type Simple = Extract<Action, { do: 'click' | 'double-click' | 'right-click' | 'hover' | 'focus' | 'scroll' }>['do'];

const on =
  (verb: Simple | 'clear' | 'tick' | 'untick', fits: (target: Target) => boolean = () => true): Rule<Action[]>[1] =>
  ([phrase = ''], context) => {
    // Only quoted names make a list: "Save and Continue" is one label.
    const targets = /⟦|, /.test(phrase) ? readTargets(phrase, context) : allOf([readTarget(phrase, context)]);
    return targets?.every(fits) ? targets.map((target) => ({ do: verb, target })) : undefined;
  };

function open([phrase = '']: string[], context: Context): Action[] | undefined {
  const isApp = /^the (?:[\w'-]+ ){0,3}(?:app|application|site|website|home ?page|(?:start|front|landing) page)$/i.test(
    phrase,
  );
  const url = readAddress(phrase, context) ?? (isApp ? '' : undefined);
  return url === undefined ? undefined : [{ do: 'open', url }];
}

/** A place is reached by a click on its name, unless it is on show already. */
function arrive([phrase = '']: string[], context: Context): Action[] | undefined {
  const target = readTarget(phrase, context);
  const isPlace =
    target &&
    !target.within &&
    target.position === undefined &&
    !/\p{Lu}/u.test(target.otherwise?.name ?? '') &&
    !target.quoted;
  const fits = isPlace && (target.kind === 'list' || (target.name && (!target.kind || target.kind === 'page')));
  return fits ? [{ do: 'click', target, unlessThere: true, opens: true }] : undefined;
}

function press([keyPhrase = '', targetPhrase]: string[], context: Context): Action[] | undefined {
  const key = readKey(keyPhrase, context);
  const target = targetPhrase ? readTarget(targetPhrase, context) : undefined;
  return key && (target || !targetPhrase) ? [{ do: 'press', key, ...(target && { target }) }] : undefined;
}

function upload([filePhrase = '', targetPhrase]: string[], context: Context): Action[] | undefined {
  const file = quotedValue(filePhrase, context) ?? filePhrase;
  const target = targetPhrase ? readTarget(targetPhrase, context) : { kind: 'field' as const };
  return target && /\.\w+$/.test(file) ? [{ do: 'upload', target, file }] : undefined;
}

function search([phrase = '', field]: string[], context: Context): Action[] | undefined {
  const target: Target | undefined = field ? readTarget(field, context) : { kind: 'field', name: 'search' };
  if (target?.kind !== 'field') return undefined;
  return [
    { do: 'fill', target, value: readValue(phrase, context) ?? '' },
    { do: 'press', target, key: 'Enter' },
  ];
}

const clickInside =
  (name: string): Rule<Action[]>[1] =>
  ([phrase = ''], context) => {
    const within = readTarget(phrase, context);
    return within && [{ do: 'click', target: { kind: 'button', name, within } }];
  };

const isTickable = ({ kind }: Target): boolean => !kind || ['checkbox', 'radio', 'field', 'option'].includes(kind);
const isBox = ({ kind }: Target): boolean => kind === 'checkbox' || kind === 'radio';
const isField = ({ kind }: Target): boolean => !kind || kind === 'field';
const isNamed = ({ name, kind, position }: Target): boolean =>
  name !== undefined || (isControl(kind) && position !== undefined);

const opening: Rule<Action[]>[1] = (groups, context) =>
  on('click', isNamed)(groups, context)?.map((click) => ({ ...click, opens: true }) as Action);

const TYPE = '(?:type|enter|input|write|put|paste|key|fill|provide)(?: in)?';
const CHOOSE = '(?:select|choose|pick)';
const CLICK =
  '(?:(?:left|single)[- ]click|click|tap|press|hit|push|activate(?= .* (?:button|link|tab)\\b)|follow|use(?! ⟦\\d+⟧ (?:for|as) )|toggle)';
const GO = '(?:go|navigate|browse|head|return|switch)(?: back| over| straight| directly)? to';
const FILE = String.raw`(?:the )?(?:file |image |photo |document )?(${QUOTE}|[\w./-]+)(?: file)?`;
const PROMPT = String.raw`the (?:browser(?:'s)? (?:confirmation|confirm|alert|prompt|dialog)|confirm|confirmation|alert|prompt)(?: box| dialog| prompt)?`;
const LOADS = '(?:to (?:fully )?(?:re)?load|to finish loading|loads|(?:has|is) (?:fully )?loaded)';
const BROWSER_BUTTON = String.raw`${CLICK}(?: on)? (?:the )?browser(?:'s)?`;

// First match wins.
const RULES: Rule<Action[]>[] = [
  [whole`(?:reload|refresh)(?: the)?(?: current)?(?: page| browser| tab| window| app)?`, () => [{ do: 'reload' }]],
  [whole`${BROWSER_BUTTON} (?:reload|refresh)(?: button)?|(?:press|hit) F5`, () => [{ do: 'reload' }]],
  [
    whole`(?:go|navigate) back(?: one page| a page| to the previous page| in the browser)?|${GO} the previous page`,
    () => [{ do: 'back' }],
  ],
  [
    whole`${BROWSER_BUTTON} back(?: button)?|${CLICK}(?: on)? the back button (?:in|of) the browser`,
    () => [{ do: 'back' }],
  ],
  [whole`(?:go|navigate) forwards?(?: one page)?|${BROWSER_BUTTON} forward(?: button)?`, () => [{ do: 'forward' }]],
  [whole`(?:${GO}|open(?: up)?|visit|load|launch|start (?:at|on|from)) (.+?)(?: in (?:the|a|your) browser)?`, open],
  [whole`(?:am|is|are) (?:on|at) (.+)`, open],
  [
    whole`(?:wait|pause)(?: for)? (${COUNT}) ?(?:s|secs?|seconds?)`,
    ([count = '']) => (countOf(count) <= 60 ? [{ do: 'pause', seconds: countOf(count) }] : undefined),
  ],
  [
    whole`(?:wait|pause)(?: for)? (\d{1,4}) ?(?:ms|milliseconds)`,
    ([count]) => [{ do: 'pause', seconds: Number(count) / 1000 }],
  ],
  // Every action already waits for that.
  [whole`wait (?:for|until) the page ${LOADS}(?: fully| completely)?`, () => []],
  [whole`(?:open|launch|start) (?:the|a|your)(?: web)? browser|(?:observe|look at|view) the page`, () => []],
  [whole`(?:find|locate) (.+)`, on('scroll', (target) => isControl(target.kind) || target.quoted === true)],
  [
    whole`(?:open|${CLICK}(?: on)?) (.+),? (?:and|then|and then) ${CHOOSE}s? (${VALUE})`,
    ([field = '', value = ''], context) =>
      readTarget(field, context)?.kind === 'dropdown' ? enter('select', value, field, context) : undefined,
  ],
  [whole`\w+(?: it| the \w+)? (?:with|using|via) (\S+\+\S+|Enter|Escape)`, press],
  [whole`(?:accept|confirm) ${PROMPT}`, () => [{ do: 'accept-prompt' }]],
  [whole`(?:dismiss|cancel) ${PROMPT}`, () => [{ do: 'dismiss-prompt' }]],
  [whole`(?:press|hit|push|(?:submit|confirm)(?: it)? with) (.+?)(?: (?:in|on|inside) (?!the keyboard)(.+))?`, press],
  [
    whole`(?:upload|attach|${CHOOSE}(?= the file)) ${FILE}(?: (?:to|in|into|as|for|using|via|with|through) (.+))?`,
    upload,
  ],
  [whole`(?:double[- ]?click|double[- ]tap)(?: on)? (.+)`, on('double-click')],
  [whole`right[- ]?click(?: on)? (.+)`, on('right-click')],
  [whole`(?:hover|mouse over|point)(?: over| on| at)? (.+)`, on('hover')],
  [whole`(?:move|put|hover) (?:the |your |my )?(?:mouse|cursor|pointer) (?:over|onto|to|on) (.+)`, on('hover')],
  [whole`focus(?: on)? (.+)`, on('focus')],
  [whole`scroll(?: down| up)? to (.+)`, on('scroll')],
  [whole`scroll (.+) into view`, on('scroll')],
  [
    whole`(?:clear|empty|erase|wipe|blank)(?: out)? (?:the (?:text|contents?|value) (?:in|of|from) )?(.+)`,
    on('clear', isField),
  ],
  [whole`(?:delete|remove) (?:the (?:text|contents?|value)|everything) (?:in|of|from) (.+)`, on('clear', isField)],
  [whole`(?:delete|remove) (the [\w-]+) (?:text|term|value)`, on('clear', isField)],
  [
    whole`(?:say|answer) (yes|no|OK|Cancel)(?: when asked)?`,
    ([word = '']) => [{ do: /yes|ok/i.test(word) ? 'accept-prompt' : 'dismiss-prompt' }],
  ],
  [whole`wait a (?:moment|bit|second)`, () => [{ do: 'pause', seconds: 1 }]],
  [whole`leave (.+) (?:empty|blank)`, on('clear', isField)],
  [whole`(?:un-?check|un-?tick|deselect|unselect|disable|(?:turn|switch|toggle) off) (.+)`, on('untick', isTickable)],
  [whole`(?:turn|switch|toggle) (.+) off`, on('untick', isTickable)],
  [whole`(?:tick(?: off)?|check off|enable|(?:turn|switch|toggle) on) (.+)`, on('tick', isTickable)],
  [whole`(?:turn|switch|toggle) (.+) on`, on('tick', isTickable)],
  [whole`set (.+) to (?:checked|on)`, on('tick', isTickable)],
  [whole`set (.+) to (?:unchecked|off)`, on('untick', isTickable)],
  // "Check the total" asks for a look, not for a tick.
  [whole`check (.+)`, on('tick', (target) => isTickable(target) && (target.quoted === true || !!target.kind))],
  [whole`(?:${CHOOSE}|mark) (.+)`, on('tick', isBox)],
  [whole`${TYPE} (.+)`, enterAt('fill', / (?:into|in to|in|inside|as|for|on) /gi, 'value first')],
  [whole`(?:fill(?: in| out)?|populate) (.+)`, enterAt('fill', / (?:in )?with /gi, 'field first')],
  [
    whole`(?:change|switch) (.+) from \S+ to (.+)`,
    ([field = '', value = ''], context) => enter('fill', value, field, context),
  ],
  [whole`(?:set|change|update) (?:the value of )?(.+)`, enterAt('fill', / to /gi, 'field first')],
  [whole`replace the (?:text|contents?|value) (?:in|of) (.+)`, enterAt('fill', / with /gi, 'field first')],
  [
    whole`${TYPE} ([\w -]+ ${QUOTE}) and ([\w -]+ ${QUOTE})`,
    (pairs, context) => allOf(pairs.map((pair) => enterAt('fill', / (?=⟦)/g, 'field first')([pair], context)))?.flat(),
  ],
  [whole`${TYPE} (.+ ${QUOTE})`, enterAt('fill', /(?: as| of)? (?=⟦\d+⟧$)/gi, 'field first')],
  [
    whole`${TYPE} (${VALUE})`,
    ([phrase = ''], context) => {
      const value = readValue(phrase, context) ?? '';
      const { antecedent: target } = context;
      return [target?.kind === 'field' ? { do: 'fill', target, value } : { do: 'type', value }];
    },
  ],
  [whole`add (.+ (?:field|input|box))`, enterAt('fill', / (?:to|in|into) /gi, 'value first')],
  [whole`search for (${VALUE})(?: (?:in|using|with) (.+))?`, search],
  [whole`submit (.*form)`, clickInside('submit')],
  [whole`(?:close|dismiss) (.*(?:dialog|modal|pop-?up))`, clickInside('close')],
  [whole`${CHOOSE} (.+)`, enterAt('select', / (?:from|in|as|for|under) /gi, 'value first')],
  [whole`use (.+)`, enterAt('fill', / (?:for|as) /gi, 'value first')],
  [whole`${CLICK}(?: on| in| into| inside)? (.+)`, on('click')],
  [whole`(?:open(?: up)?|launch|visit|${GO}) (.+)`, arrive],
  [whole`(?:open(?: up)?|go into) (.+)`, opening],
  [whole`(?:${CHOOSE}|expand|collapse|${GO}) (.+)`, on('click', isNamed)],
  [whole`open(?: up)? (.+)`, on('click', ({ kind }) => kind === 'dropdown')],
];

const SUBJECT = new RegExp(`^${PERSON} (?:(?:then|now|also|has|have|will|tries to|try to) )*`, 'i');
const AGAIN = /(?<=⟧|\b(?:button|link|field|box|tab|page|back|forward|it)) (?:again|once more|one more time)$/i;
/** Only purposes that claim nothing: "to show the total" would be an unchecked expectation. */
const PURPOSE =
  /(?<=⟧|\b(?:button|link|icon|enter|return|escape|esc|key)|again|more) to (?:(?:submit|confirm|continue|proceed|save|search|open|close|dismiss|cancel|expand|collapse)(?: it| (?:the|your|my) (?:form|changes|dialog|modal|menu))?|(?:log|sign) (?:in|out))$/i;
const MEANS =
  /^(?:submit|confirm|cancel|close|dismiss|continue|save)(?: it| the \w+)? (?:by (?=\w+ing )|(with|using|via) )/i;

const REPEATED = whole`(.+) (?:twice|(${COUNT}) times)`;
const MAX_REPEATS = 20;

/** In the free reading, any word after a subject is a verb: "the user archives the note". */
function imperative(clause: string): string {
  const phrase = clause.replace(SUBJECT, '').replace(/^\S+/, baseForm);
  const isThirdPerson = /^(?!I |we |you |they )/i.test(clause) && SUBJECT.test(clause);
  return isThirdPerson ? phrase.replace(/^(?!does |has |is )(\w+?)(?:(?<=sh|ch|ss|x)es|(?<!s)s)\b/, '$1') : phrase;
}

export function readAction(clause: string, given: Context): Operation[] | undefined {
  const context = { ...given, acting: true };
  return (context.free ? readIntent(imperative(clause), context, readPlain) : undefined) ?? readPlain(clause, context);
}

function readPlain(clause: string, context: Context): Action[] | undefined {
  const phrase = clause
    .replace(SUBJECT, '')
    .replace(/^(double|right) (?=click)/i, '$1-')
    .replace(/^\S+/, baseForm)
    .replace(MEANS, (_, tool?: string) => (tool ? 'press ' : ''))
    .replace(/^\S+/, baseForm)
    .replace(PURPOSE, '')
    .replace(AGAIN, '');
  const [, repeated, count = 'two'] = REPEATED.exec(phrase) ?? [];
  if (!repeated) return applyRules(RULES, phrase, context);
  const times = countOf(count);
  const once = times > 0 && times <= MAX_REPEATS ? applyRules(RULES, repeated, context) : undefined;
  return once && Array.from({ length: times }, () => once).flat();
}

/** The verb that a following clause may leave out: `click "A", then "B"`. */
export const leadingVerb = (clause: string): string => clause.replace(SUBJECT, '').split(' ')[0] ?? '';
