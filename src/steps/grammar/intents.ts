// Actions that say what is wanted and not where to click: "Save the page", `Add the tag "HR"`. The verb is any word.
// It means something only if a control on the page answers to it.
import { distance } from 'fastest-levenshtein';
import { HARMS } from '../find/vocabulary.ts';
import { isControl, isWording, type Action, type Operation, type Target } from '../operation.ts';
import { APPEARANCE, GRAMMAR_WORDS, isNoun } from './descriptions.ts';
import { applyRules, quotedValue, readValue, readValueOrName, VALUE, whole, type Context, type Rule } from './rules.ts';
import { QUOTE } from './sentences.ts';
import { placeIn, readScope, readTarget } from './targets.ts';

type ReadAction = (phrase: string, context: Context) => Action[] | undefined;

const SIDE = '(?:top|bottom|upper|lower|left|right)';
/** Where to look, and how it looks. An action does not claim these; one that needs them fails as ambiguous. */
const ASIDES = new RegExp(
  String.raw`,? (?:at|in|on|near) the (?:very )?${SIDE}(?:[ -]${SIDE})?(?:-hand)?(?: corner| side)?(?: of the (?:page|screen|window))?(?=$|,| to )` +
    String.raw`|(?<=\bthe )(?:(?:${APPEARANCE}) )+| \([^()⟦]*\)| (?:again|once more|instead|as well|this time|first|now|straight away|right away)(?=$| to )` +
    String.raw`| (?:above|below|under) the \w+(?=$| to )|,? without (?:filling|typing|entering|changing|saving|choosing)[\w ]*$` +
    String.raw`| that (?:appears|opens|pops up|comes up)`,
  'gi',
);
const PURPOSE =
  /^(.+?),? (?:in order to|so as to|to|so that|so) (?!the |an? |⟦|show |verify |check |prove |make sure )(\p{Ll}.*)$/u;
const PROMPT =
  "(?:the |that )?(?:browser(?:'s)? )?(?:confirmation|confirm|prompt|alert|warning|question|pop-?up)(?: box| dialog| prompt| message)?";
const WHEN_ASKED = String.raw`(?:,? (?:(?:when|if|once) (?:asked|prompted)(?: to confirm| for confirmation)?|(?:in|on|at|to) ${PROMPT}))`;

/** These have rules of their own. What those did not read is not a control's name. */
const BASIC =
  'click press type enter fill select choose check tick untick hover scroll wait upload drag drop look verify double-click';

const isVerb = (word: string): boolean =>
  /^\p{Ll}[\p{Ll}-]+$/u.test(word) &&
  !GRAMMAR_WORDS.test(word) &&
  !/^(?:the|my|(?:I|we|you|they)|see|sees|go|try|make|ensure|expect|find|leave|keep|repeat|replace|overwrite|use|tap|hit|set|put|write|filter|open|reopen|read)$/.test(
    word,
  ) &&
  !BASIC.split(' ').some((basic) => basic === word || (word.length > 4 && isTypo(word, basic)));

/** One wrong letter, or the right letters in another order. */
export const isTypo = (word: string, meant: string): boolean =>
  distance(word, meant) <= 1 || word.split('').sort().join() === meant.split('').sort().join();

const field = (name: string): Target => ({ kind: 'field', name });

function fillAndSend(target: Target, value: string | undefined): Action[] | undefined {
  if (value === undefined) return undefined;
  return [
    { do: 'fill', target, value },
    { do: 'press', target, key: 'Enter' },
  ];
}

/** The thing that is acted on narrows the search when it has a name or a place, and otherwise is a hint. */
function aimedAt(control: Target, object: string, context: Context): Target | undefined {
  const hint = (words: string): Target => ({ ...control, hint: [control.hint, words].filter(Boolean).join(' ') });
  const noun = object.replace(/^(?:the|this|that|an?|my|your|another) /i, '');
  if (/^(?:it|this|them)?$/i.test(object)) return control;
  if (/^(?:all|every|each)\b/i.test(object)) {
    const things = noun.replace(/^\w+(?: of)?(?: the)? ?/, '');
    return !things || isNoun(things, context) ? { ...hint(things), name: `${control.name} all` } : undefined;
  }
  if (isNoun(noun, context) && !/\p{Lu}/u.test(noun)) return hint(noun);
  const thing = readTarget(object, context);
  if (!thing || isControl(thing.kind)) return undefined;
  const scope = { ...thing, ...(thing.otherwise && { name: undefined, ...thing.otherwise, otherwise: undefined }) };
  const isPlace = scope.kind && scope.kind !== 'table';
  if (!isPlace && !isWording(scope)) return undefined;
  // In "delete the draft Dune" the word picks the record, and only the page can tell whether it does.
  const mayPick = !!scope.hint && !(object.toLowerCase().endsWith(scope.hint) && /^\S+$/.test(scope.hint));
  if (mayPick && HARMS.has(control.name ?? '') && !/ (?:called|named|titled) /.test(object)) return undefined;
  const within: Target = isPlace ? scope : { ...scope, kind: 'surroundings' };
  return placeIn(scope.hint ? hint(scope.hint) : control, within);
}

function intent(
  [verb = '', particle = '', object = '', result = '', way = '', means = '']: string[],
  context: Context,
): Action[] | undefined {
  if (!isVerb(verb.toLowerCase())) return undefined;
  const wish = [verb, particle, quotedValue(result, context) ?? result].filter(Boolean).join(' ').toLowerCase();
  const tool = means ? readTarget(means.replace(/^its /i, 'the '), context) : undefined;
  const isPlace = tool && (tool.kind ? !isControl(tool.kind) : tool.name?.endsWith('bar'));
  const place = isPlace ? readScope(means, context) : undefined;
  // `Add a filter with the key "plan"` gives a value, and names no control.
  if (means && (!tool || (tool.quoted && tool.hint))) return undefined;
  // In "remove the tag from Dune", Dune is no control.
  if (way === 'from' && !place && !isControl(tool?.kind)) return undefined;
  const control: Target = tool && !place ? { ...tool, hint: wish } : { name: wish, kind: 'button' };
  const target = aimedAt(control, object, context);
  return target && [{ do: 'click', target: place ? placeIn(target, place) : target }];
}

function look([phrase = '']: string[], context: Context): Operation[] | undefined {
  if (!phrase.includes('⟦')) return /\b(?:is|are|that|if|whether|and|then)\b|,|^\d/i.test(phrase) ? undefined : [];
  const target = readTarget(phrase, context);
  return target && [{ check: 'visible', target: target.kind === 'table' ? { ...target, kind: undefined } : target }];
}

const rules = (readAction: ReadAction): Rule<Operation[]>[] => [
  [
    whole`(?:(?:confirm|accept|agree)(?: it| this| the \w+(?:ion|al)| the (?:delete|choice)| ${PROMPT})?|(?:say|answer) yes)${WHEN_ASKED}?|OK ${PROMPT}`,
    () => [{ do: 'accept-prompt' }],
  ],
  [
    whole`(?:(?:cancel|decline|dismiss)(?: it)?|(?:say|answer) (?:no|Cancel)|(?:click|press|choose) Cancel)${WHEN_ASKED}|(?:decline|reject) ${PROMPT}`,
    () => [{ do: 'dismiss-prompt' }],
  ],
  [
    whole`(?:take a look at|look (?:at|over|through|in|under|for)|read(?= through| over)|review|inspect|examine|observe|glance at|scroll (?:down |up )?(?:to|through)) (.+)`,
    look,
  ],
  [whole`check (the .*\b(?:list|table|page|results|sidebar|panel|section|header|footer))`, look],
  [
    whole`scroll (?:down|up)(?: the page)?|stay on (?:the|this)(?: same)? page|do nothing|leave (?:the )?(?:rest|other \w+|everything else) (?:alone|as (?:it is|they are))`,
    () => [],
  ],
  [
    whole`(?:log|sign) ?in (?:as|with|using)(?: the)?(?: (user ?name|user|e-?mail))? (${QUOTE}),? (?:and|with|using)(?: the)?(?: password)? (${QUOTE})`,
    ([label = '', user = '', password = ''], context) => [
      { do: 'fill', target: field(/mail/i.test(label) ? 'email' : 'username'), value: readValue(user, context) ?? '' },
      ...(fillAndSend(field('password'), readValue(password, context)) ?? []),
    ],
  ],
  [
    whole`search(?: the [\w -]+?)? for (?:the (?:word|text|term) )?(${VALUE}|[\w.-]+)`,
    ([value = ''], context) => fillAndSend(field('search'), readValue(value, context) ?? value),
  ],
  [
    whole`(?:name|call|title) (?:it|the \w+) (${QUOTE})|give (?:it|the \w+) the ([\w -]+?) (${QUOTE})`,
    ([name = '', label = '', value = ''], context) => [
      { do: 'fill', target: field(label || 'name'), value: readValue(name || value, context) ?? '' },
    ],
  ],
  [
    whole`(?:add|create) (?:the |an? |another )?(?:new )?([\w -]+?)(?: called| named| titled)? (${QUOTE})`,
    ([noun = '', value = ''], context) =>
      isNoun(noun, context) ? fillAndSend(field(noun.toLowerCase()), readValue(value, context)) : undefined,
  ],
  [
    whole`(?:replace|overwrite) (.+) with (${VALUE}|\w+)`,
    ([place, value], context) => readAction(`set ${place} to ${value}`, context),
  ],
  [
    whole`(?:switch|edit|correct) (the .+) to (.+)`,
    ([place, value], context) => readAction(`set ${place} to ${value}`, context),
  ],
  [
    whole`(?:sort|order)(?: the [\w -]+?)? by (?:the )?(.+?)(?: column)?`,
    ([by = ''], context) => {
      const name = readValueOrName(by, context) ?? (isNoun(by, context) ? by : undefined);
      return name ? [{ do: 'click', target: { name, quoted: true, hint: 'sort' } }] : undefined;
    },
  ],
  [whole`(?:run|start|do|perform) the (\w+)`, ([name]) => [{ do: 'click', target: { name, kind: 'button' } }]],
  [
    whole`(?:switch|go|change|return)(?: back)? to (?:the )?(.+?)(?: view| page)? (?:using|with|via|from|in) (the .*(?:menu|dropdown|breadcrumb))`,
    ([entry, menu], context) => readAction(`click ${entry} in ${menu?.replace(/dropdown$/, 'menu')}`, context),
  ],
  [whole`(?:view|show|display|bring up|pull up) (.+)`, ([thing], context) => readAction(`open ${thing}`, context)],
  [whole`(?:open|select|choose|pick|toggle|flip) (.+)`, ([thing], context) => readAction(`click ${thing}`, context)],
  [
    whole`([\w-]+)(?: (in|out|up|back|off)\b)?(?: (?!with |using |via )(.+?))??(?: as (\w+|${QUOTE}))?(?: (with|using|via|from|by (?:clicking|pressing)(?: on)?) (.+))?`,
    intent,
  ],
];

const CONDITION =
  /\b(?:if|unless|until|when|while|not|no|never|or|and|then|times|each|every|all|any|to|other|another|first|second|third|last|next|previous)\b|[,\d](?![^⟦]*⟧)/i;

/** A click on one name, perhaps beside a second, whatever else is said of it. The page must have just one such control. */
function byItsNames(phrase: string, context: Context): Action[] | undefined {
  const [, rest = ''] = /^(?:click|press|tap|hit|choose|pick|select|open|follow)(?: on)? (.+)$/i.exec(phrase) ?? [];
  const [name, beside, third] = (rest.match(new RegExp(QUOTE, 'g')) ?? []).map((mark) => quotedValue(mark, context));
  if (!name || third || CONDITION.test(rest.replace(/next to/g, '')) || /dialog|confirm|pop-?up|'s/i.test(rest))
    return undefined;
  // The row below Dune is not Dune's.
  if (
    /\b(?:but|except|without|than)\b/i.test(rest) ||
    (beside && /\b(?:above|below|beneath|before|after)\b/i.test(rest))
  )
    return undefined;
  const within: Target | undefined = beside ? { name: beside, quoted: true, kind: 'surroundings' } : undefined;
  const hint = rest.replace(new RegExp(QUOTE, 'g'), '').replace(/\s+/g, ' ').trim();
  return [{ do: 'click', target: { name, quoted: true, hint, ...(within && { within }) } }];
}

/** `readAction` reads the plain forms that some of these come down to. */
export function readIntent(written: string, context: Context, readAction: ReadAction): Operation[] | undefined {
  // A name in brackets says what the control is for.
  const phrase = written
    .replace(/ \((⟦\d+⟧)\)$/, ' to use $1')
    .replace(/ at the (?:top|bottom) of (?=the (?!page|screen|window|list|table))/, ' in ')
    .replace(ASIDES, '')
    .replace(/ its | the \w+'s /gi, ' the ')
    .replace(/^try to /i, '')
    .replace(/^(?:head|jump|move) (?:back |over )?to /, 'go to ');
  // What is clicked is the step, and the rest says why.
  const means = / by (?:clicking|pressing|choosing|selecting|following)(?: on)? (.*⟦.*)$/i.exec(phrase)?.[1];
  const plain = means ? readAction(`click ${means}`, context) : readAction(phrase, context);
  const isRunOn = plain?.some((action) => 'target' in action && / to /.test(action.target?.within?.name ?? ''));
  if (plain && !isRunOn) return plain;
  const [, deed, purpose = ''] = PURPOSE.exec(phrase) ?? [];
  const isOneClause = !/\b(?:and|then|but)\b|,/.test(purpose);
  const done =
    deed && isOneClause ? (readAction(deed, context) ?? applyRules(rules(readAction), deed, context)) : undefined;
  if (!done) return applyRules(rules(readAction), phrase, context) ?? plain ?? byItsNames(phrase, context);
  const hint = purpose.replace(new RegExp(QUOTE, 'g'), (mark) => quotedValue(mark, context) ?? '');
  if (purpose.includes('⟦') && !done.some((operation) => 'target' in operation)) return undefined;
  return done.map((operation) =>
    'target' in operation && operation.target
      ? { ...operation, target: { ...operation.target, hint: [operation.target.hint, hint].filter(Boolean).join(' ') } }
      : operation,
  );
}
