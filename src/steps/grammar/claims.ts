// Statements that say several things at once, or say them in passing. Each comes down to plain statements.
import { isContainer, isControl, isWording, type Check, type Target } from '../operation.ts';
import { APPEARANCE, isNoun } from './descriptions.ts';
import { readPresence } from './predicates.ts';
import { allOf, applyRules, cuts, listParts, PERSON, readValue, readValueOrName, VALUE, whole } from './rules.ts';
import type { Context, Rule } from './rules.ts';
import { isWholePage, placeIn, readScope, readTarget } from './targets.ts';

type Read = (phrase: string, context: Context) => Check[] | undefined;

const BE = '(?:is|are|should be|has been|have been|gets?)';
const SEEN = `(?:(?:${BE}|stays?|remains?) (?:shown|displayed|visible|listed|open|there)|(?:should )?(?:appears?|opens?|loads?|(?:pops?|shows?|comes?) up))`;
const SHOWS =
  '(?:should )?(?:shows?|lists?|displays?|contains?|has|have|includes?|mentions?|gives?|names|reports|quotes|asks for|sees?)';

/** Other words for what the plain grammar reads. None of them drops a claim. */
const REWORDINGS: [RegExp, string][] = [
  [
    /(?<!\bnot) (?:now|still|also|(?<=\bare )(?:both|all)|already|here|to begin with|at first|just(?= (?:says|reads))|(?<=s )in it|(?:beside|next to) it|immediately|instantly|automatically|successfully|clearly|right away|straight away|as expected|once more|again|in total|as well|too)(?=$|,| )/gi,
    '',
  ],
  [/\b(?:its|their) /gi, 'the '],
  [/ makes no mention of /i, ' does not mention '],
  [/\b(no|any) (?:mention|sign|trace) of /gi, '$1 '],
  [/^an? (table|list) (?:of|with) (\w+ [\w ]+?) (?:appears|is (?:shown|displayed))$/i, 'the $1 shows $2'],
  [/ (?:is|goes|go|are|returns?|grows|drops) (?:back |down |up )?to (?=(?:all )?\w+ \w+s$)/i, ' shows '],
  [
    /^there (?:is|are) (?=(?:only |just |exactly )?(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten) )/i,
    'I see ',
  ],
  [/ (?:is|are) (?:showing|left)(?= in |[:,]|$)/i, ' is shown'],
  [/ (?:holds|offers) /i, ' shows '],
  // Any row would do for "a new row" that has no name.
  [/\b(the|an?) (?:newly (?:created|added)|new) (?=\S+ )(?!(?:row|item|entry|card|line)\b[^⟦]*$)/gi, '$1 '],
  [/\b(the|an?) (?:same|full|whole|matching|usual|original|remaining) (?=\S+ )/gi, '$1 '],
  [/(?<=\bbuttons? )(is|are|should be) (?:available|offered)$/i, '$1 enabled'],
  [/\ball (?:of )?(?:the )?(?=(?:\d+|two|three|four|five|six|seven|eight|nine|ten) )/gi, ''],
  [/\b(?:is|are) back(?= in | on the list|[:,]|$)|\b(?:comes?|came) back\b|\breturns?$/gi, 'is shown'],
  [
    /\b(is|are|was|were|be|been|not|longer) (?:(?<=(?:not|longer) )available|(?<=⟧.*)(?:added|created)|offered|included|loaded|in view)(?=$| (?:in|on|to|under) )/gi,
    '$1 shown',
  ],
  [/ shown to the /gi, ' shown in the '],
  [/\b(is|are|been|should be) (?:deleted|filtered out)\b|\bdrops? out\b/gi, 'is gone'],
  [/ (?:is|are) (?:nowhere(?: to be seen)?|not found)(?=$| on | in )/gi, ' is not shown'],
  [/ loads?$/i, ' is shown'],
  [/ (?:among|amongst) the /gi, ' in the '],
  [/ (?:stays?|remains?)(?= in |[:,]|$)/i, ' is shown'],
  [
    / (?:is|are) (?:narrowed|filtered|reduced)(?: down)? to (?:only |just )?| (?:narrows|shrinks|filters)(?: down)? to (?:only |just )?/i,
    ' shows only ',
  ],
  [/ (?:switches|changes|updates|expands) to show /i, ' shows '],
  [/ (?:turns into|switches to|flips to) /i, ' changes to '],
  [/ (?:is|are) (?:highlighted|active|the (?:active|selected|current) (?:one|tab))$/i, ' is selected'],
  [/^no (\w+s) (?:match|are found|remain)$/i, '0 $1 are listed'],
  [/ (?:shows? up|appears?|is) among the (\w+s)\b/i, ' is shown in the $1'],
  [/, (⟦\d+⟧) among them$/i, ', including $1'],
  [/ (?:goes|go|is) back to (?=showing|listing)(?:show|list)ing /i, ' shows '],
  [/ (?:has|have) (?:gone|dropped|risen|changed)(?: up| down)? to | (?:is|are) (?:up|down) to (?=\S+$)/i, ' is '],
  [/^(?:it|the page|the browser|the app) asks (?:me |you )?(?=to confirm|for confirmation)/i, 'I am asked '],
  [/(?<=with the \w+) (?:down|up|now) (?:to|at)(?= \S+$)/i, ''],
  [/^nothing (?:is|gets) (?=listed)/i, '0 items are '],
];

const reword = (phrase: string): string => REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), phrase);

const visible = (target: Target): Check => ({ check: 'visible', target });

const A_PERSON = whole`${PERSON}`;

/** What a subject holds is looked for inside it or, if it is only a text, around it. Null stands for the whole page. */
function asPlace(subject: string, context: Context): Target | null | undefined {
  const isPage = /^it$/i.test(subject) && !context.antecedent && !context.recalled;
  if (isWholePage(subject) || A_PERSON.test(subject) || isPage) return null;
  const thing = readTarget(subject, context);
  if (!thing || thing.kind === 'page' || isContainer(thing.kind)) return thing;
  if (isWording(thing) || isControl(thing.kind)) return thing.name ? { ...thing, kind: 'surroundings' } : undefined;
  return thing.kind === 'message' ? thing : { ...thing, kind: 'section' };
}

function inside(subject: string, things: string, context: Context): Check[] | undefined {
  const place = asPlace(subject, context);
  return place === undefined ? undefined : readPresence(things, false, context, place ?? undefined);
}

/** `value` as the page's "sender" or "tag". */
function inTheRoleOf(noun: string, value: string, subject: string, context: Context): Check[] | undefined {
  const [name, place] = [readValueOrName(value, context), asPlace(subject, context)];
  if (!name || place === undefined || !isNoun(noun, context)) return undefined;
  const within: Target = { kind: 'section', name: noun.toLowerCase() };
  return [visible({ name, quoted: true, within: place ? placeIn(within, place) : within })];
}

/** `Ada's city is Leeds`. In one record, a value that has no label needs none. */
function ofRecord(record: string, attribute: string, value: string, context: Context): Check[] | undefined {
  const [within, label] = [asPlace(record, context), readValue(attribute, context) ?? attribute];
  const name = readValue(value, context) ?? (/^\p{Ll}+$/u.test(value) && !isPredicate(value) ? value : undefined);
  const isRecord = within && (isWording(within) || within.position !== undefined) && within.kind !== 'page';
  if (!name || !isNoun(label, context) || within === undefined) return undefined;
  return isRecord
    ? [visible({ name, quoted: true, attribute: label.toLowerCase(), within })]
    : inTheRoleOf(label, value, record, context);
}

const isPredicate = (word: string): boolean =>
  /^(?:empty|blank|gone|hidden|missing|shown|visible|there|listed|correct|right|wrong|same|unchanged|open|closed|first|last|not|read|unread|\w+er)$/.test(
    word,
  ) || new RegExp(`^(?:${APPEARANCE})$`).test(word);

/** They are there, and the list that holds them has no others. */
function only(things: string, place: Target | null | undefined, context: Context): Check[] | undefined {
  const checks = place === undefined ? undefined : readPresence(things, false, context, place ?? undefined);
  const [first] = checks ?? [];
  if (checks?.length === 1 && first?.check === 'count') return checks;
  const names = allOf(
    (checks ?? []).map((check) => (check.check === 'visible' && !check.not ? check.target : undefined)),
  );
  const one = names?.[0]?.otherwise ?? names?.[0];
  if (!checks || !names || !one || !isWording(one)) return undefined;
  const target: Target = { kind: 'item', alongside: one.name, ...(place && { within: place }) };
  return [...checks, { check: 'count', target, match: 'equals', count: names.length }];
}

const both = (...parts: (Check[] | undefined)[]): Check[] | undefined => allOf(parts)?.flat();

const rules = (read: Read): Rule<Check[]>[] => [
  [
    whole`(.+?) (?:${SEEN}|${BE}|comes?) (before|above|ahead of|after|below) (.+?)(?: in (the [\w ]+))?`,
    ([one = '', way = '', other = '', list = ''], context) => {
      const within = readScope(list || 'the list', context);
      const pair = [one, other]
        .map((phrase) => readTarget(phrase, context))
        .map((thing) => thing && isWording(thing) && !thing.kind && { ...thing, within });
      const [target, precedes] = /after|below/i.test(way) ? pair.reverse() : pair;
      return within && target && precedes ? [{ check: 'visible', target, precedes }] : undefined;
    },
  ],
  [
    whole`(.+?) ${BE} by (${VALUE})`,
    ([record = '', value = ''], context) => ofRecord(record, 'author', value, context),
  ],
  [
    whole`(.+⟧.*?|⟦\d+⟧)'s (.+?) (?:is|reads|shows|shows as) (\S+)`,
    ([record = '', attribute = '', value = ''], context) => ofRecord(record, attribute, value, context),
  ],
  [
    whole`the (.+?) (?:of|for|next to|beside|on) (.*⟧(?: \w+)?) (?:is|reads|shows|says|(?:drops|goes|changes)(?: up| down)? to) (\S+)`,
    ([attribute = '', record = '', value = ''], context) => ofRecord(record, attribute, value, context),
  ],
  [
    whole`(.+?) ${SHOWS} (?:an?|the) (.+?) (?:of|as) (${VALUE})`,
    ([record = '', attribute = '', value = ''], context) => ofRecord(record, attribute, value, context),
  ],
  [
    whole`(?:(.+?) (?:is|was|comes|came) )?(?:it )?(?:sent )?from (${VALUE}),? (?:and )?(?:sent |addressed )?to (${VALUE})`,
    ([subject, from = '', to = ''], context) =>
      both(inTheRoleOf('sender', from, subject || 'I', context), inTheRoleOf('recipient', to, subject || 'I', context)),
  ],
  [
    whole`(.+?) (?:${SHOWS}|are) (\w+(?:, \w+)*,? and \w+)`,
    ([subject = '', words = ''], context) => {
      const within = asPlace(subject, context);
      return within ? listParts(words).map((name) => visible({ name, reported: true, within })) : undefined;
    },
  ],
  [
    whole`the (?:site|app|application|website)(?: is (?:called|named|titled)|(?:'s)? name is) (${VALUE})`,
    ([value = ''], context) => [visible({ name: readValue(value, context), quoted: true, kind: 'page' })],
  ],
  [
    whole`(?:only|just) (.+?) (?:${SEEN}|(?:is|are) left|match(?:es)?)(?: in (.+))?`,
    ([things = '', place], context) => only(things, place ? readScope(place, context) : null, context),
  ],
  [
    whole`(.+?) (?:is|are) the (?:only|single|sole) [\w -]+?(?: (?:in|on) (the .+))?`,
    ([things = '', place], context) => only(things, place ? readScope(place, context) : null, context),
  ],
  [
    whole`(.+?) (?:only ${SHOWS}|${SHOWS} (?:only|just)) (.+)`,
    ([subject = '', things = ''], context) => only(things, asPlace(subject, context), context),
  ],
  [
    whole`(.+?) (?:${BE}|${SEEN}|comes?) (?:at the )?(first|top|last|bottom)(?: (?:in|of) (the (?!page|screen).+))?`,
    ([subject = '', end = '', list = ''], context) => {
      if (!list && /top|bottom/i.test(end)) return undefined;
      const within = readScope(list || 'the list', context);
      const item: Target = { kind: 'item', position: /first|top/i.test(end) ? 0 : -1, within };
      return within && readPresence(subject, false, context, item);
    },
  ],
  [
    whole`(?:I am|we are|the user is|you are) (?:asked|prompted) (?:to confirm(?: \w+| the \w+)?|for confirmation)|an? (?:\w+ )?(?:dialog|confirmation|prompt|pop-?up|box)(?: appears| opens)?,? (?:asks|asking)(?: me| you)? (?:to confirm(?: the \w+)?|for confirmation)`,
    () => [visible({ kind: 'dialog' })],
  ],
  [
    whole`(.+?)(?: ${SEEN},?)? (?:(?:says?|saying|reads?|states?|stating|explains?|confirms?|confirming|warns?(?: me| you)?|asks|asking|(?:tells?|telling) (?:me|you|us|the user))(?: that)?|(?:shows?|indicates?|reports?) that) (.+)`,
    ([subject = '', said = ''], context) => {
      if (said.includes('⟦')) return read(`${subject} shows ${said}`, context);
      const place = asPlace(subject, context);
      const name = said.replace(/^there (?:are|is) /i, '');
      if (place === undefined || /,| (?:and|but|or) /.test(name) || /^[\d\s]*$/.test(name)) return undefined;
      return [visible({ name, reported: true, ...(place && { within: place }) })];
    },
  ],
  [
    whole`(.+?) ${SHOWS} (${VALUE}) as (?:the|an?) (.+)`,
    ([subject = '', value = '', noun = ''], context) => inTheRoleOf(noun, value, subject, context),
  ],
  [
    whole`(${VALUE}) (?:${SEEN}|${BE}) (?:as )?the ([\w -]+)`,
    ([value = '', noun = ''], context) => inTheRoleOf(noun, value, 'I', context),
  ],
  [whole`(the .+?) ${SEEN} as (${VALUE})`, ([subject, value], context) => read(`${subject} shows ${value}`, context)],
  [
    whole`(.+?) ${BE} (?:(?:called|named|titled)|(?:sent |addressed )?(from|to)|(\w{3,}?)(?<!e)ed(?: as| with| by| to)?) (${VALUE})`,
    ([subject = '', way = '', stem = '', value = ''], context) =>
      way || stem
        ? inTheRoleOf(
            way ? (/from/i.test(way) ? 'sender' : 'recipient') : stem.replace(/(.)\1$/, '$1'),
            value,
            subject,
            context,
          )
        : inside(subject, value, context),
  ],
  [
    whole`(.+?) (${SEEN}(?: (?:in|on) .+?)?),? (?:with|showing|listing|containing|including|offering|next to|beside|under(?= ⟦)) (.+)`,
    ([subject = '', seen = '', things = ''], context) => {
      const place = /(?:in|on) (.+)$/.exec(seen)?.[1];
      const holder = place && !isWholePage(place) ? `${subject} in ${place}` : subject;
      const isVisit = asPlace(subject, context) === null && !readTarget(subject, context);
      const isTitled = readTarget(subject, context)?.kind !== undefined && /^the (?:title|heading) \S+$/i.test(things);
      const held = inside(holder, isTitled ? things.replace(/^the \w+ /, '') : things, context);
      return both(isVisit ? [] : read(`${subject} ${seen}`, context), held);
    },
  ],
  [
    whole`((?:I am|we are|you are|the user is|I land|I return) .*\b(?:on|to|at) (.+?)),? (?:with|showing|which (?:shows|lists)|where I (?:can )?see) (.+)`,
    ([visit = '', , things = ''], context) => both(read(visit, context), readPresence(things, false, context)),
  ],
  [
    whole`(.+?) ${SEEN}(?: (?:in|on) (.+))?`,
    ([subject = '', place], context) => {
      // A record that is open has a view of its own: its name in a list is not enough.
      const thing = readTarget(subject, context);
      const record = thing?.otherwise ?? thing;
      if (
        !record ||
        thing?.position !== undefined ||
        (record.kind && record.kind !== 'table' && record.kind !== 'item')
      )
        return undefined;
      const within = place ? readScope(place, context) : undefined;
      if (place && !within) return undefined;
      return [visible({ ...record, ...(isWording(record) && { kind: 'page' }), ...(within && { within }) })];
    },
  ],
  [whole`(.+?) ${SHOWS} (.+)`, ([subject = '', things = ''], context) => inside(subject, things, context)],
  [
    whole`(.+?) ${BE}(?: marked(?: as)?)? (\w+)`,
    ([subject = '', word = ''], context) => {
      // "The order is pending": its record says so, or nothing can tell.
      const within = asPlace(subject, context);
      const isRecord =
        within && isWording(within) && !isControl(readTarget(subject, context)?.kind) && within.kind !== 'page';
      return isRecord && !isPredicate(word) ? [visible({ name: word, reported: true, within })] : undefined;
    },
  ],
];

/** `3 emails are listed: "A", "B" and "C"`, `the table shows "Ada" with "Admin"`. */
function readElaborated(phrase: string, context: Context, read: Read): Check[] | undefined {
  const joints = /: | [-–—] |,? (?:including|namely|showing) |, (?=⟦|[\d$])| \(|,? (?:with|next to|beside) /gi;
  for (const [claim, joint, rest] of cuts(phrase, joints)) {
    const checks = read(claim, context);
    const last = checks?.at(-1);
    if (!checks || !last || !('target' in last) || ('not' in last && last.not)) continue;
    const { target } = last;
    const isAround = /with|next|beside|showing/.test(joint) && last.check === 'visible';
    if (!isAround && /next|beside/.test(joint)) continue;
    const isText = !isContainer(target.kind) && target.kind !== 'page';
    const around: Target = { ...target, kind: isText ? (isWording(target) ? 'surroundings' : 'section') : target.kind };
    const isHolder = isAround || (last.check === 'visible' && !isWording(target));
    const place = isHolder ? around : last.check === 'text' ? { kind: 'section' as const, ...target } : target.within;
    const details = readPresence(joint === '(' ? rest.replace(/\)$/, '') : rest, false, context, place);
    if (details) return [...checks, ...details];
  }
  return undefined;
}

/** `readPlain` reads one plain statement. */
export function readClaim(written: string, context: Context, readPlain: Read): Check[] | undefined {
  const simple: Read = (phrase, inner) => readPlain(phrase, inner) ?? applyRules(rules(readPlain), phrase, inner);
  const phrase = reword(written);
  const plain = readPlain(phrase, context);
  // In `the price for "Mug" is 5`, it is not "Mug" that is 5.
  const isOfRecord = plain?.some((check) => check.check === 'text' && check.target.quoted && check.target.hint);
  if (plain && !isOfRecord) return plain;
  return applyRules(rules(simple), phrase, context) ?? plain ?? readElaborated(phrase, context, simple);
}
