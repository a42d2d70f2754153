// An instruction as single deeds. Each has a verb, which only says what sort of thing is done, and words for the page.
import { isException, splitSentences } from '../grammar/sentences.ts';
import { AUXILIARIES, classed, DETERMINERS, LINKS, PRONOUNS, STATE_WORDS, wordSet } from './lexicon.ts';
import { baseIn, isFunctionWord, wordsOf, type Lexing, type Word } from './words.ts';

export type DeedKind =
  'point' | 'go' | 'enter' | 'choose' | 'search' | 'create' | 'tick' | 'untick' | 'look' | 'login' | 'intent';

const KINDS = classed<Exclude<DeedKind, 'intent'>>({
  point: 'click press tap hit push use follow double-click right-click hover toggle expand collapse unfold',
  go: 'go open reopen visit navigate head return switch view show display bring browse load launch start land jump move',
  enter:
    'type enter fill input write set change update correct replace overwrite name call title give provide paste key specify rename',
  choose: 'choose select pick',
  search: 'search filter narrow',
  create: 'add create make put',
  tick: 'tick check mark enable',
  untick: 'untick uncheck unmark disable deselect unselect',
  look: 'look read review inspect examine observe notice scroll find locate glance stay leave see watch note scan',
  login: 'login',
});
/** Other verbs that may follow "and". A sentence may start with any. */
const OTHERS =
  wordSet(`save submit confirm accept cancel dismiss close delete remove edit clear empty refresh reload wait
  proceed continue apply run execute send retry sort upload download try take logout answer say agree decline ask verify`);

const IDIOMS: [RegExp, string][] = [
  [/^(?:(?:and|then|now|next|finally|first|also|please|afterwards|after that|again|this time),? )+/i, ''],
  [
    /^(?:I|we|you|they|(?:the|an?) (?:user|customer|visitor|admin|tester)) (?:(?:then|now|also|want to|will|should) )*/i,
    '',
  ],
  [/^(?:try|tries|attempt) (?:to )?|^(?:start|begin) (?:by )?(?=\w+ing )/i, ''],
  [/^(?:log|sign)(?:s|ging|ing)?(?: back)? ?(in|out)\b/i, 'log$1'],
  [/^get rid of\b|^throw away\b/i, 'delete'],
  [/^take a (?:\w+ )?look\b|^have a look\b/i, 'look'],
  [/^takes? (.+?) (?:out of|off) /i, 'remove $1 from '],
  [/^\w+ (.+) by (tick|check|untick|uncheck)ing (?:the|its) (?:check)?box$/i, '$2 $1'],
  [/^(double|right) click/i, '$1-click'],
  [/^look up\b/i, 'search'],
  [/\b(?:three[- ]dots?|ellipsis|kebab|overflow)\b/gi, 'more'],
  [
    /,? without (?:filling|typing|entering|changing|choosing)[\w ]*$|\b(?:as well|once more|this time|at the same time)\b/gi,
    '',
  ],
  [/,? (?:that|which) (?:appears|opens|pops up|comes up|(?:I|you|we) (?:just )?\w+ed)\b/gi, ''],
];

const FRONTED = /^((?:in|inside|within|on|under|from|for|using|with|without|back (?:on|in)|at) [^,]+), (.+)$/i;
const JOINT = /,? (?:and then|and|then|but) |[,;] /g;
const isVerb = (word: string): boolean =>
  !!baseIn(KINDS, word) || !!baseIn(OTHERS, word) || /^(?:log|sign|get)$/.test(word);

export interface DeedText {
  /** As the grammar can read it. */
  text: string;
  masked: string;
  values: string[];
}

/** A sentence's deeds. It needs no page, so the answer to a confirm box is known before the box opens. */
export function splitDeeds(sentence: string): DeedText[] {
  const {
    sentences: [first],
    values,
  } = splitSentences(sentence);
  const whole = (first?.masked ?? '').replace(/\bgo ahead and /i, '');
  const [, place = '', main = whole] = FRONTED.exec(whole) ?? [];
  const parts: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of main.matchAll(JOINT)) {
    const rest = main.slice(index + joint.length).replace(/^(?:then|now|also|finally|I|we) /, '');
    const [word = '', next = ''] = rest.split(' ');
    const isNoun = /^(?:field|box|button|link|fields|tab|column)\b/.test(next) && word !== 'search';
    const isFronted = /^(?:in|on|when|from|under|once) [^,]+, /.test(rest);
    if (isException(main.slice(start, index), joint, rest)) continue;
    if (index < start || /^(?:in|on|when|from|under|once) [^,]+$/.test(main.slice(start, index))) continue;
    if (
      !isFronted &&
      (isNoun ||
        !(
          isVerb(word.replace(/,$/, '')) ||
          (/^\p{Ll}+$/u.test(word) && !isFunctionWord(word) && (DETERMINERS.has(next) || PRONOUNS.has(next)))
        ))
    )
      continue;
    parts.push(main.slice(start, index));
    start = index + joint.length;
  }
  return [...parts, main.slice(start)].map((part, at) => {
    const [, own = '', deed = part] = FRONTED.exec(part.replace(/^(?:when|once) [^,]+, /, '')) ?? [];
    const where = own || (at ? '' : place);
    const isAside = /^(?:without|back )|(?:page|screen)$/i.test(where) && !where.includes('⟦');
    const plain = IDIOMS.reduce(
      (text, [idiom, word]) => text.replace(idiom, word),
      deed.replace(/^(?:when|once) [^,]+, /, ''),
    );
    const masked = `${plain} ${isAside ? '' : where.replace(/^./, (letter) => letter.toLowerCase())}`
      .replace(/\s+/g, ' ')
      .trim();
    const text = masked.replace(/⟦(\d+)⟧/g, (_, index: string) => {
      const value = values[Number(index)] ?? '';
      return value.includes('"') ? `\`${value}\`` : `"${value}"`;
    });
    return { text: text.replace(/^log(in|out)/, 'log $1'), masked, values };
  });
}

export interface Deed {
  verb: string;
  kind: DeedKind;
  /** All after the verb. */
  words: Word[];
}

/** A deed with one of these depends on something that is not on the page to see. */
const CONDITIONS = wordSet('if unless until not never except each every or times twice drag whichever');

export function readDeed({ masked, values }: DeedText, { shown, isName }: Omit<Lexing, 'values'>): Deed | undefined {
  const [first, ...words] = wordsOf(masked.replace(/\bnext to\b/g, 'beside'), { values, shown, isName });
  if (first?.type !== 'word' || isFunctionWord(first.key) || LINKS.has(first.key)) return undefined;
  const verb = baseIn(KINDS, first.key) ?? baseIn(OTHERS, first.key) ?? first.key;
  // "Leave the field empty" does nothing, and "leave the team" does.
  const isDeparture =
    verb === 'leave' && !words.some(({ key }) => STATE_WORDS.has(key) || /^(?:as|alone|open|default)$/.test(key));
  const kind = isDeparture ? 'intent' : (KINDS.get(verb) ?? 'intent');
  // "Check Dune is listed" ticks nothing.
  if (kind === 'tick' && words.some(({ key }) => AUXILIARIES.has(key))) return undefined;
  const isTyping = words.some(({ quoted }) => quoted) && (kind === 'search' || kind === 'enter');
  const isConditional = [first, ...words].some(({ key }) => CONDITIONS.has(key) && !(isTyping && key === 'not'));
  const isTimed =
    kind !== 'look' &&
    !/^(?:confirm|accept|answer|say)$/.test(verb) &&
    /\b(?:when|whenever|provided)\b(?! asked| prompted)/i.test(masked);
  return isConditional || isTimed ? undefined : { verb, kind, words };
}
