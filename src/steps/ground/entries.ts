// What is typed or chosen, and where. Of the words in a deed, those that label a field on the page say where.
import { labelOf } from '../find/controls.ts';
import { captionOf, hasSize, isDialog, isField, marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isSameText } from '../find/wording.ts';
import { kindOf } from '../grammar/nouns.ts';
import type { Deed } from './deeds.ts';
import { marksAround } from './layout.ts';
import { DETERMINERS, LINKS, POINTERS } from './lexicon.ts';
import type { Stage } from './stage.ts';
import { selfAndAncestors } from './view.ts';
import { hasKin, hasWord, isFunctionWord, isValue, type Word } from './words.ts';

export interface Entry {
  field: Thing;
  value: string;
}

const PROSE = /^(?:body|text|content|editor|description|comment|note|message|json|code)$/;
const VAGUE =
  /^(?:\w*thing|text|data|details|credentials|password|\w*name|value|number|today|tomorrow|random|valid|wrong)$/;
const GENERIC =
  /^(?:two|three|text|value|word|term|query|box|field|input|bar|dropdown|top|bottom|wrong|correct|right|typing|entering|above|below|list|dialog|prompt|form|popup|down|more|empty)$/;

export const fieldsOf = ({ view }: Stage): Thing[] =>
  view.scene.things.filter(
    (thing) =>
      isField(thing) &&
      (hasSize(thing) || thing.use === 'text') &&
      (!thing.covered || thing.box[2] < 12) &&
      thing.states.enabled !== false &&
      thing.states.editable !== false,
  );

const saidOf = (field: Thing): string[] =>
  wordsIn([labelOf(field), field.attributes.placeholder, captionOf(field), '.'].join(' '));

export const isSearch = (field: Thing): boolean =>
  hasKin([...saidOf(field), ...marksAround(field, 2), ...wordsIn(field.attributes.type)], 'search');

const optionOf = ({ options }: Thing, value: string): string | undefined =>
  options?.find((option) => isSameText(option, value));

function scoreOf(field: Thing, words: string[], value: string): number {
  const [said, coded] = [saidOf(field), [...marksOf(field), ...wordsIn(field.attributes.type?.replace('text', ''))]];
  if (field.options && !optionOf(field, value)) return 0;
  const strengths = words.map((word) => {
    // A "tag name" is not the name of the thing.
    const isOfAnother = word === 'name' && wordsIn(labelOf(field)).some((other) => !hasKin(words, other));
    if (hasWord(said, word)) return GENERIC.test(word) ? 1 : isOfAnother ? 2.5 : 4;
    // "Change the 20 to 100".
    if (field.value && wordsIn(field.value).join() === word) return 4;
    if (field.use === 'text' && PROSE.test(word)) return 3.5;
    if (GENERIC.test(word)) return 0;
    return hasWord(coded, word)
      ? 3
      : hasKin([...said, ...coded], word)
        ? 2
        : hasWord(marksAround(field, 3), word)
          ? 1
          : 0;
  });
  const sum = strengths.reduce((total: number, each) => total + each, field.options ? 3 : 0);
  const extras = wordsIn(labelOf(field)).filter((word) => !hasKin(words, word)).length;
  return sum && Math.max(0.5, sum - Math.min(1.5, 0.75 * extras));
}

/** With no word of its label in the step, it is the field that has just appeared or has the focus, or the only one. */
export function fieldFor(stage: Stage, words: string[], value: string, taken: Thing[] = []): Thing | undefined {
  const all = fieldsOf(stage).filter((field) => !taken.includes(field));
  const inDialog = all.filter((field) => selfAndAncestors(field).some(isDialog));
  const pool = inDialog.length ? inDialog : all;
  const [best, second] = pool
    .map((field) => ({ field, score: scoreOf(field, words, value) }))
    .sort((a, b) => b.score - a.score);
  if (best?.score && best.score - (second?.score ?? 0) >= 0.7) return best.field;
  const typed = pool.filter(
    (field) =>
      !field.options &&
      (!isSearch(field) || words.includes('search')) &&
      (!best?.score || scoreOf(field, words, value) > best.score - 0.7),
  );
  const focused = typed.find((field) => field === stage.view.scene.focus);
  const field = focused ?? (typed.length === 1 ? typed[0] : undefined);
  const telling = words.filter(
    (word) =>
      !GENERIC.test(word) &&
      !/^(?:name|title)$/.test(word) &&
      !hasWord([...stage.topic, ...stage.surroundings.memory.nouns], word),
  );
  return field && (best?.score || !telling.length || !labelOf(field) || inDialog.length === 1) ? field : undefined;
}

const contentOf = (words: Word[]): string[] =>
  words.flatMap((word) =>
    isValue(word)
      ? wordsIn(word.text)
      : word.type === 'word' && !isFunctionWord(word.key) && !POINTERS.has(word.key)
        ? word.key
        : [],
  );

/** Which of the words are the value. */
function valueIn(stage: Stage, words: Word[], { verb, kind }: Deed): Word[] {
  const isLabel = ({ text }: Word, at: number): boolean =>
    /^(?:field|dropdown)$/.test(kindOf(words[at + 1]?.key ?? '') ?? '') ||
    fieldsOf(stage).some((field) => isSameText(labelOf(field).replace(/[\s*:]+$/, ''), text));
  const restAfter = (pattern: RegExp): Word[] => {
    const start = words.findLastIndex(({ key }) => pattern.test(key)) + 1;
    const end = words.findIndex(({ key }, at) => at > start && (LINKS.has(key) || key === 'using'));
    return start ? words.slice(start, end < 0 ? undefined : end) : [];
  };
  const values = words.filter(
    (word, at) => isValue(word) && !isLabel(word, at) && (word.quoted || /[\p{L}\d]/u.test(word.text)),
  );
  const quoted = values.filter((word) => word.quoted);
  const called = restAfter(/^(?:called|named|titled)$/);
  if (called.length && !quoted.length) return called;
  const isChange = /^(?:set|change|update|correct|replace|overwrite|rename)$/.test(verb);
  const result = isChange ? restAfter(/^(?:to|with)$/) : [];
  if (result.some(isValue))
    return result.some((word) => word.quoted) ? result.filter((word) => word.quoted).slice(0, 1) : result;
  if (values.length && !isChange) {
    const [first, another] = quoted.length ? quoted : values;
    const at = words.indexOf(first!);
    const end = words.findIndex(
      ({ key, type }, index) => index > at && (LINKS.has(key) || type === 'mark' || !!kindOf(key)),
    );
    return another ? [] : first!.quoted || at > 0 ? [first!] : words.slice(0, end < 0 ? undefined : end);
  }
  const leading = words.slice(
    0,
    Math.max(
      0,
      words.findIndex(({ key }) => LINKS.has(key)),
    ),
  );
  const last = words.at(-1);
  const isTrailing =
    words.length > 2 &&
    !!last &&
    !kindOf(last.key) &&
    !fieldsOf(stage).some((field) => hasWord(saidOf(field), last.key)) &&
    !isFunctionWord(words.at(-2)!.key);
  const readings = [
    result,
    restAfter(/^(?:typing|entering)$/),
    kind === 'search' ? restAfter(/^(?:for|by|on)$/) : [],
    leading,
    verb === 'fill' ? restAfter(/^with$/) : [],
    kind === 'login' ? restAfter(/^as$/) : [],
    isTrailing ? [last] : [],
  ];
  return (
    readings.find(
      (own) =>
        own.length > 0 &&
        own.length < 4 &&
        !own.some(({ key }) => isFunctionWord(key) || DETERMINERS.has(key) || VAGUE.test(key)),
    ) ?? []
  );
}

export interface Pair {
  value: string;
  /** What the deed says of its field. */
  words: string[];
}

/** Undefined when some part of the deed has no value. */
export function pairsIn(stage: Stage, deed: Deed): Pair[] | undefined {
  const parts: Word[][] = [[]];
  for (const word of deed.words) {
    const hasValue = valueIn(stage, parts.at(-1)!, deed).length > 0;
    if (hasValue && (word.key === 'and' || word.key === ',' || (word.key === 'with' && deed.kind !== 'search')))
      parts.push([]);
    else if (word.key !== 'and' || parts.at(-1)!.length) parts.at(-1)!.push(word);
  }
  const pairs = parts
    .filter(({ length }) => length)
    .map((part) => {
      const value = valueIn(stage, part, deed);
      const isNaming =
        /^(?:name|call|rename|title)$/.test(deed.verb) || part.some(({ key }) => /^(?:called|named|titled)$/.test(key));
      const implied = deed.kind === 'search' ? ['search'] : isNaming && part === parts[0] ? ['name', 'title'] : [];
      return {
        value: value.map(({ text }) => text).join(' '),
        words: [...contentOf(part.filter((word) => !value.includes(word))), ...implied],
      };
    });
  return pairs.length && pairs.every(({ value }) => value) ? pairs : undefined;
}

export function entriesFor(stage: Stage, pairs: Pair[]): Entry[] | undefined {
  const entries: Entry[] = [];
  // Those that say most choose first.
  for (const { value, words } of pairs.toSorted((a, b) => b.words.length - a.words.length)) {
    const field = fieldFor(
      stage,
      words,
      value,
      entries.map((entry) => entry.field),
    );
    if (!field) return undefined;
    entries.push({ field, value: optionOf(field, value) ?? value });
  }
  return entries.sort((a, b) => a.field.index - b.field.index);
}
