// An instruction as single deeds. Each has a verb, which only says what sort of thing is done, and words for the page.
import { withoutAsides } from '../grammar/asides.ts';
import { kindOf } from '../grammar/nouns.ts';
import { isException, splitSentences } from '../grammar/sentences.ts';
import { AUXILIARIES, classed, DETERMINERS, LINKS, PRONOUNS, STATE_WORDS, wordSet } from './lexicon.ts';
import { baseIn, isFunctionWord, wordsOf, type Lexing, type Word } from './words.ts';

export type DeedKind =
  'point' | 'go' | 'enter' | 'choose' | 'search' | 'create' | 'tick' | 'untick' | 'look' | 'login' | 'intent';

const KINDS = classed<Exclude<DeedKind, 'intent'>>({
  point: 'click press tap hit push use follow double-click right-click hover toggle expand collapse unfold',
  go: 'go open reopen visit navigate head return switch view show display bring browse load launch start land jump move pull',
  enter:
    'type enter fill input write set change update adjust correct replace overwrite name call title give provide paste key specify rename',
  choose: 'choose select pick',
  search: 'search filter narrow',
  create: 'add create make put',
  tick: 'tick check mark enable',
  untick: 'untick uncheck unmark disable deselect unselect',
  look: 'look read review inspect examine observe notice scroll find locate glance stay leave see watch note scan count study compare skim',
  login: 'login',
});
/** Other verbs that may follow "and". A sentence may start with any. */
const OTHERS =
  wordSet(`save submit confirm accept cancel dismiss close delete remove edit clear empty refresh reload wait
  proceed continue apply run execute send retry sort upload download try take logout answer say agree decline ask verify finish complete reject approve archive restore reset publish pause
  resume duplicate copy cut deploy`);

const IDIOMS: [RegExp, string][] = [
  [/^(?:I|we|you|they|(?:the|an?) (?:user|customer|visitor|admin|tester)) (?:(?:then|now|also|has|have) )*/i, ''],
  [/^(?:start|begin) (?=\w+ing )/i, ''],
  [/^(?:log|sign)(?:s|ging|ing)?(?: back)? ?(in|out)\b/i, 'log$1'],
  [/^get rid of\b|^throw away\b/i, 'delete'],
  // To see who or what is there claims nothing.
  [/^(?:see|check|note|notice|count|find out|look at|observe) (?:who|what|where|which|how)\b.*/i, 'look'],
  [/ from \S+(?: \S+)?(?= to )(?<=^(?:switch|change|set|flip|toggle|go)\w* .*)/i, ''],
  [/^(?:the )?same (\p{Ll}+), (.+)/iu, 'click $2 of that $1'],
  [/^(?!\w+ (?:the|an?|in)\b)((?:\p{L}+ ){0,2}\p{L}+): (\S.*)$/u, 'set $1 to $2'],
  [/^takes? (.+?) (?:out of|off) /i, 'remove $1 from '],
  [/^\w+ (.+) by (tick|check|untick|uncheck)ing (?:the|its) (?:check)?box$/i, '$2 $1'],
  [/^(double|right) click/i, '$1-click'],
  [/^look up\b/i, 'search'],
  [/^(?:say|answer) (?:yes|OK)\b.*/i, 'confirm'],
  [/^open (.+) for editing\b/i, 'edit $1'],
  [/\b(?:three[- ]dots?|ellipsis|kebab|overflow)\b/gi, 'more'],
  [/\b(?:the same way|instead$|as well|once more|this time|at the same time)\b/gi, ''],
  [/,? (?:that|which) (?:appears|opens|pops up|comes up|(?:I|you|we) (?:just )?\w+ed)\b/gi, ''],
];

const FRONTED = /^((?:in|inside|within|on|under|from|for|using|with|without|back (?:on|in)|at) [^,]+), (.+)$/i;
const JOINT = /,? (?:and then|and|then|but) |[,;] /g;
const isVerb = (word: string): boolean =>
  !!baseIn(KINDS, word) || !!baseIn(OTHERS, word) || /^(?:log|sign|get)$/.test(word);

/** Whether a label that starts with the word offers to do something, and not only to show something. */
export const isDeed = (word: string): boolean =>
  OTHERS.has(word) || /^(?:create|tick|untick)$/.test(KINDS.get(word) ?? '');

/** "Sidebar > Books > Edit" is a click on each name, the first in its place. */
function withoutArrows(masked: string): string {
  const [first = '', ...rest] = masked.split(/ (?:>|->|›|→|») /);
  if (!rest.length) return masked;
  const [, verb = '', start = ''] = /^((?:go to|navigate to|open|click|choose|select|pick) )?(?:the )?(.*)$/i.exec(
    first,
  )!;
  const isPlace = /^(?:sidebar|header|footer|navigation)$/.test(
    kindOf(start) ?? start.toLowerCase().replace('toolbar', 'header'),
  );
  const clicks = rest.map((name, at) => `click ${name}${isPlace && !at ? ` in the ${start.toLowerCase()}` : ''}`);
  return [...(isPlace ? [] : [verb ? first : `click ${first}`]), ...clicks].join(', then ');
}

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
  const whole = withoutArrows(withoutAsides(first?.masked ?? ''));
  const [, place = '', main = whole] = FRONTED.exec(whole) ?? [];
  const parts: string[] = [];
  let start = 0;
  for (const { 0: joint, index } of main.matchAll(JOINT)) {
    const rest = main.slice(index + joint.length).replace(/^(?:(?:then|now|also|finally|this time|I|we) )+/, '');
    const [word = '', next = ''] = rest.split(' ');
    const isNoun = /^(?:field|box|button|link|fields|tab|column)\b/.test(next) && word !== 'search';
    const isFronted = /^(?:in|on|when|from|under|once) [^,]+, /.test(rest);
    if (word === 'using' || isException(main.slice(start, index), joint, rest)) continue;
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
      withoutAsides(deed.replace(/^(?:when|once) [^,]+, /, '')),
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

export function readDeed(text: DeedText, { shown, isName }: Omit<Lexing, 'values'>): Deed | undefined {
  const { masked, values } = withVerb(text);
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

/** A note may leave out its verb: "Failed tab", "Trash icon on Dune". */
const withVerb = (deed: DeedText): DeedText =>
  /^(?:\S+ ){0,2}\S+ (?:tab|icon|button|link|menu)\b/.test(deed.masked) &&
  !/^\S+ (?:the|an?|its|that|this|my) /.test(deed.masked) &&
  !isVerb(deed.masked.split(' ')[0]!.toLowerCase())
    ? { ...deed, masked: `click ${deed.masked.replace(/^\p{Lu}(?=\S+ icon)/u, (letter) => letter.toLowerCase())}` }
    : deed;
