// Where a clause's verb is, and which kind of claim it makes.
import {
  AUXILIARIES,
  DETERMINERS,
  JOINTS,
  LINKS,
  PERSONS,
  SPEAKING,
  STATE_WORDS,
  VERBS,
  type StateName,
  type VerbClass,
} from './lexicon.ts';
import { baseIn, isFunctionWord, isPlural, isValue, plainWord, type Word } from './words.ts';

const verbOf = (key: string): VerbClass | undefined => VERBS.get(baseIn(VERBS, key) ?? '');
export const isVerb = (key: string): boolean => AUXILIARIES.has(key) || !!verbOf(key) || !!baseIn(SPEAKING, key);
export const isContent = (word: Word | undefined): boolean => word?.type === 'word' && !isFunctionWord(word.key);

/** Whether the predicate starts here. "List" is a noun in "the file list shows", and a verb in "the results list". */
function startsPredicate(words: Word[], at: number): boolean {
  const [before, { key }, next] = [words[at - 1], words[at]!, words[at + 1]];
  if (AUXILIARIES.has(key)) return true;
  const isAfterSubject =
    !before ||
    isValue(before) ||
    isContent(before) ||
    /^(?:i|we|you|it|they|them|one|two|three|both|all|nothing|not|no)$/.test(before.key);
  if (!isAfterSubject || before?.isOwner || before?.key === 'no' || key === 'there' || LINKS.has(key)) return false;
  if (STATE_WORDS.has(key)) return !isContent(next);
  if (!verbOf(key) || (next?.key === ':' && !before)) return false;
  if (next && (AUXILIARIES.has(next.key) || (verbOf(next.key) && next.key.endsWith('s') && !key.endsWith('ed'))))
    return false;
  if (!before)
    return key.endsWith('s')
      ? !!next || verbOf(key) !== 'have'
      : !isContent(next) && (!!next || verbOf(key) !== 'have');
  const isNounToo =
    /^(?:list|name|note|count|total|report|preview|filter|display|update|change|set|feature|notice|quote|switch|offer|cost|back|left|return|load)s?$/.test(
      key,
    );
  if (!isNounToo) return !(key.endsWith('ed') && isContent(next));
  const hasObject =
    !!next &&
    (isValue(next) ||
      DETERMINERS.has(next.key) ||
      /^(?:to|only|just|all|no|one|two|three|four|five|six|seven|eight|nine|ten)$/.test(next.key));
  const isSubjectPlural = isPlural(before.key) || before.text.endsWith('s') || PERSONS.has(before.key);
  const hasLaterVerb = words.slice(at + 1).some((word) => AUXILIARIES.has(word.key));
  if (/^(?:loads|returns|updates|changes)$/.test(key)) return !hasLaterVerb;
  return key.endsWith('s')
    ? (hasObject || key === 'lists') && !hasLaterVerb
    : hasObject && isSubjectPlural && !hasLaterVerb;
}

export const predicateIn = (words: Word[]): number => words.findIndex((_, at) => startsPredicate(words, at));

/** "It says that nothing matches": what is said becomes one name, up to the next clause with a subject. */
export function withSpeech(words: Word[]): Word[] {
  const at = words.findIndex(({ key }, index) => {
    const isReport =
      /^(?:shows?|showing|reports?|mentions?)$/.test(key) && /^(?:that|i|there|it)$/.test(words[index + 1]?.key ?? '');
    const isNoun =
      DETERMINERS.has(words[index - 1]?.key ?? '') ||
      !/(?:s|ing|asked|told|prompted|warned|say|read)$/.test(key) ||
      key === 'notes';
    return (
      isReport ||
      ((!!baseIn(SPEAKING, key) || key === 'told') && !isNoun && !/^(?:pane|panel)$/.test(words[index + 1]?.key ?? ''))
    );
  });
  if (at < 0) return words;
  let start = at + 1;
  while (/^(?:me|us|you|that|:)$/.test(words[start]?.key ?? '')) start++;
  const isEnd = ({ key }: Word, index: number): boolean => {
    if (index <= start || !JOINTS.has(key) || key === 'or') return false;
    const rest = words.slice(index + 1);
    const hasSubject = predicateIn(rest) > 0 || rest[0]?.key === 'there';
    return (
      key !== 'and' || hasSubject || isValue(words[index - 1]) || /^(?:an?|offers|shows|has)$/.test(rest[0]?.key ?? '')
    );
  };
  const found = words.findIndex(isEnd);
  const end = found < 0 ? words.length : found;
  const speech = words.slice(start, end);
  const isPlain = speech.some(({ quoted }) => quoted)
    ? predicateIn(speech) < 0
    : speech.every((word) => isValue(word) || word.type === 'mark');
  const isPassive = /(?:ed|told)$/.test(words[at]!.key);
  const before = isPassive
    ? words.slice(0, at).filter((word, index) => index < at - 2 || !AUXILIARIES.has(word.key))
    : words.slice(0, at);
  const verb = plainWord(words[at]!.key.endsWith('ing') ? 'saying' : 'says');
  const isTerm = speech.length === 1 && isContent(speech[0]);
  const said: Word[] = isPlain
    ? speech
    : [{ text: speech.map(({ text }) => text).join(' '), key: '', type: 'name', ...(!isTerm && { speech }) }];
  return speech.length ? [...before, verb, ...said, ...withSpeech(words.slice(end))] : words;
}

/** Whether more names can follow: they can after "shows A", and not after "is gone". */
export function takesObjects(words: Word[]): boolean {
  const rest = words.slice(predicateIn(words));
  const verb = rest.find(({ key }) => !AUXILIARIES.has(key) && key !== 'not');
  const isPassive = /^(?:is|are|be|been)$/.test(rest[rest.indexOf(verb!) - 1]?.key ?? '') && !!verbOf(verb?.key ?? '');
  if (rest.some(({ key }) => key === ':' || /^(?:with|among|without|to)$/.test(LINKS.get(key) ?? ''))) return true;
  return (
    !!verb &&
    !isPassive &&
    !LINKS.has(verb.key) &&
    !STATE_WORDS.has(verb.key) &&
    !/^(?:exist|vanish|open)$/.test(verbOf(verb.key) ?? '')
  );
}

interface Predicate {
  verb: VerbClass;
  not: boolean;
  state?: StateName;
  verbWord?: string;
  rest: Word[];
  /** It has no verb but "to be". */
  isCopula: boolean;
}

export function predicateOf(words: Word[]): Predicate {
  const predicate: Predicate = { verb: 'exist', not: false, isCopula: false, rest: [] };
  let [at, isPassive, hasVerb] = [0, false, false];
  for (; at < words.length; at++) {
    const { key } = words[at]!;
    const [verb, state] = [verbOf(key), STATE_WORDS.get(key)];
    const next = words[at + 1];
    const isOwning = /^(?:has|have|had|gets?)$/.test(key) && !/^(?:not|been|gone|come)$|ed$/.test(next?.key ?? '');
    const isAdjective =
      isContent(next) &&
      !verbOf(next!.key) &&
      !STATE_WORDS.has(next!.key) &&
      !/^(?:first|last)$/.test(next!.key) &&
      (isPassive || hasVerb);
    if (key === 'not' || key === 'nowhere') predicate.not = !predicate.not;
    else if (isOwning && !hasVerb) [predicate.verb, hasVerb] = ['have', true];
    else if (AUXILIARIES.has(key)) isPassive ||= /^(?:is|are|am|was|were|be|been|being|gets?)$/.test(key);
    else if ((key === 'all' || key === 'to') && verbOf(next?.key ?? '') && !hasVerb) continue;
    else if (state && !isAdjective && predicate.verb !== 'have' && !predicate.state) {
      predicate.state = state.replace('!', '') as StateName;
      predicate.not = predicate.not !== state.startsWith('!');
      hasVerb = true;
    } else if (
      verb &&
      !isAdjective &&
      (!hasVerb ||
        (predicate.verb !== 'have' && /^(?:exist|open|vanish)$/.test(verb)) ||
        (predicate.verb === 'exist' && key.endsWith('ed')))
    ) {
      const isSeen = verb === 'have' && /(?:ed|n)$/.test(key);
      if (!hasVerb || verb !== 'exist') predicate.verb = isSeen ? 'exist' : verb;
      predicate.verbWord = key;
      hasVerb = true;
    } else break;
  }
  return { ...predicate, isCopula: !hasVerb, rest: words.slice(at) };
}
