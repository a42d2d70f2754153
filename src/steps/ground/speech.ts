// Reported speech: "it says that nothing was found" holds of one short text with those words and the same polarity.
import type { Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { containing, says } from '../find/wording.ts';
import { NEGATIONS, wordSet } from './lexicon.ts';
import type { Region, View } from './view.ts';
import { hasWord, isFunctionWord, isValue, stemOf, type Word } from './words.ts';

const MAX_LENGTH = 300;
const DENIAL = /\b(?:no|not|none|nothing|never|empty|unable|cannot|zero|0)\b|n['’]t\b/i;
const IDLE = wordSet('want wish whether if what how please like such');
/** In a denial, these only say that there is nothing. */
const NOTHING = wordSet(
  'result match found find item record entry data show display empty anything search exist available',
);
const ALIKE = [
  'wrong invalid incorrect bad',
  'required missing must mandatory needed fill',
  'confirm confirmation sure really',
  'delete deletion remove removal',
  'create creation add',
  'save update',
  'logged signed',
  'credential password',
  'success successful successfully',
].map((line) => line.split(' '));

/** "Delete it?" does not say that it was deleted. */
const isSaid = (words: string[], word: string): boolean =>
  isAlike(word.endsWith('ed') ? words.filter((each) => /(?:ed|ion)$/.test(each)) : words, word);

const isAlike = (words: string[], word: string): boolean =>
  hasWord(words, word) ||
  ALIKE.some(
    (group) => group.some((each) => stemOf(each) === stemOf(word)) && group.some((each) => hasWord(words, each)),
  );

const FAILURE = /\b(?:fail(?:ed|ure|s)?|cancell?ed|aborted|rejected|denied|error)\b/i;
const FUTURE = /\b(?:will|would|may|might|can|must|should|to) be\b/i;

/** It has the words and says something else: that it failed, that it is yet to happen, or that it is so of fewer. */
function isTwisted(speech: Word[], lines: string[], isDenial: boolean): boolean {
  const [claimed, said] = [speech.map(({ text }) => text).join(' '), lines.join(' ')];
  const isDone = !isDenial && speech.some(({ key }) => key.endsWith('ed'));
  const bounds = speech.filter(({ key }) => /^(?:all|every|only|before|after|above|below|under|within)$/.test(key));
  const numbers = speech.filter(({ type, text }) => type === 'number' && text !== '0').map(({ text }) => text);
  const inOrder = new RegExp(numbers.map((number) => containing(number).regex).join('.*'));
  return (
    (isDone && [FAILURE, FUTURE].some((pattern) => pattern.test(said) && !pattern.test(claimed))) ||
    bounds.some(({ key }) => !says(said, key)) ||
    (numbers.length > 1 && !inOrder.test(said))
  );
}

export function isSpokenIn(speech: Word[], text: string): boolean {
  const denials = speech.filter(({ key, text: own }) => NEGATIONS.has(key) || key === 'empty' || own === '0');
  if (denials.length > 1) return false;
  const isDenial = denials.length > 0;
  const content = speech.filter(({ key, type }) => type === 'word' && !isFunctionWord(key) && !IDLE.has(key));
  const terms = content.flatMap(({ key }) => wordsIn(key)).filter((word) => !(isDenial && NOTHING.has(word)));
  const values = speech.filter((word) => isValue(word) && word.text !== '0').map((word) => word.text);
  const [words, lines] = [
    [...wordsIn(text), ...(text.includes('?') ? ['confirm'] : [])],
    text.split(/\n|(?<=[.!?])\s|[,;] (?:and|but|while) /),
  ];
  if (!terms.every((word) => isSaid(words, word)) || !values.every((value) => says(text, value))) return false;
  const topics = isDenial && !terms.length && !values.length ? [...NOTHING] : terms;
  const has = (line: string, word: string): boolean =>
    isSaid([...wordsIn(line), ...(line.includes('?') ? ['confirm'] : [])], word);
  const about = lines.filter(
    (line) => topics.some((word) => has(line, word)) || values.some((value) => says(line, value)),
  );
  // One sentence may say it all, and the next deny something else.
  const whole = about.filter(
    (line) => terms.length > 1 && terms.every((word) => has(line, word)) && values.every((value) => says(line, value)),
  );
  const own = whole.length ? whole : about;
  // A number is said of the subject of its own sentence.
  const counted = lines.filter((line) => terms[0] && has(line, terms[0]) && /\d/.test(line)).join(' ');
  if (counted && values.some((value) => /^\d/.test(value) && !says(counted, value))) return false;
  // "Signed out" has every content word of "signed in".
  const particle = speech.find(
    ({ key }, at) => /^(?:in|out|on|off)$/.test(key) && !!speech[at - 1]?.key.endsWith('ed'),
  );
  const opposite = { in: 'out', out: 'in', on: 'off', off: 'on' }[particle?.key ?? ''];
  if (opposite && own.some((line) => new RegExp(`(?:ed|log|sign) ?${opposite}\\b`, 'i').test(line))) return false;
  if (isTwisted(speech, own, isDenial)) return false;
  return own.length > 0 && (isDenial ? own.some((line) => DENIAL.test(line)) : !own.some((line) => DENIAL.test(line)));
}

/** The texts that say it. A button that offers a thing does not say that it is so. */
export function spoken(view: View, speech: Word[], region: Region): Thing[] {
  const isSpoken = (thing: Thing): boolean => {
    const text = view.textOf(thing);
    const isOneText =
      text.trim().split('\n').length <= 4 &&
      !view.thingsIn([thing]).some(({ role }) => role === 'button' || role === 'row');
    return !!thing.text && text.length <= MAX_LENGTH && isSpokenIn(speech, text) && isOneText;
  };
  const found = view.thingsIn(region).filter((thing) => thing.up?.role !== 'button' && isSpoken(thing));
  return found.filter((thing) => !thing.children.some((child) => found.includes(child)) && thing.box[3] > 1);
}

export const NOTHING_HERE: Word[] = [{ text: 'nothing', key: 'nothing', type: 'word' }];
