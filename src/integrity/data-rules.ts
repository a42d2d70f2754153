// Rules against a locator that picks other data than it did, or picks by the value that is then checked.
import { DATA_ROLES, DATA_TAGS } from '../locator/attributes.ts';
import { isPattern, type LinkValue, type Pattern } from '../locator/chain.ts';
import { showUnknowns } from '../source/static-link.ts';
import {
  changeIn,
  climbs,
  conditionsOf,
  CONTAINER_ROLE,
  gained,
  isWithin,
  matches,
  newTexts,
  normal,
  quoted,
  shown,
  wordsIn,
  wordsOf,
  type Comparison,
  type LocatorRule,
} from './comparison.ts';
import { LABELLING, stateOf, type Condition, type StepFacts, type TextFact } from './selector-facts.ts';

function hasWords(text: string, words: string): boolean {
  const spaced = (each: string): string =>
    ` ${normal(each)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return spaced(words).trim()
    ? spaced(text).includes(spaced(words))
    : normal(words) !== '' && normal(text) === normal(words);
}

/** Whether finding an element by `used` already makes sure of `expected`. */
function implies(used: string | Pattern, expected: LinkValue): boolean {
  if (isPattern(expected)) return isPattern(used) ? used.regex === expected.regex : matches(expected, used);
  if (typeof expected === 'object') return false;
  return isPattern(used) ? matches(used, String(expected)) : hasWords(used, String(expected));
}

const isOwn = ({ after }: Comparison, text: TextFact): boolean => after.at(-1)!.texts.includes(text);

const newTextsAbout = (comparison: Comparison, property: string): TextFact[] =>
  property === 'text' || LABELLING.includes(property) ? newTexts(comparison) : [];

const tautology: LocatorRule = {
  id: 'tautology',
  check(comparison) {
    const { claim, after, before } = comparison;
    if (claim.kind !== 'value') return false;
    const { property, expected } = claim;
    const strings = expected.filter((each) => typeof each === 'string');
    const isExpected = (used: string | Pattern): boolean => expected.some((value) => implies(used, value));
    const byText = newTextsAbout(comparison, property).some(
      (each) => isExpected(each.text) && (isOwn(comparison, each) || !expected.some(isPattern)),
    );
    const byAttribute = gained(comparison, (step) => step.attributes).some(({ name, value }) => {
      if (stateOf(name)) return stateOf(name) === stateOf(property);
      if (name === property)
        return !expected.length || isExpected(value) || strings.some((each) => each.split(' ').includes(value));
      if (name === 'class' || name === 'id') return false;
      return strings.some((each) => each !== '' && normal(each) === normal(value) && !/^(true|false)$/.test(each));
    });
    const byRole =
      property === 'role' && after.at(-1)?.name !== before.at(-1)?.name && after.at(-1)?.name.startsWith('role=');
    return (byText || byAttribute || byRole) && 'The new locator finds the element by the value that is then asserted.';
  },
};

const partlyExpected: LocatorRule = {
  id: 'partly-expected',
  check(comparison) {
    const { claim } = comparison;
    if (claim.kind !== 'value' || tautology.check(comparison)) return false;
    const isPart = (text: string): boolean =>
      claim.expected.some((each) => typeof each === 'string' && normal(each).includes(normal(text)));
    const part = newTextsAbout(comparison, claim.property).find(
      (each) => isOwn(comparison, each) && each.source === 'content' && !isPattern(each.text) && isPart(each.text),
    );
    return part && `The new locator finds the element by ${shown(part)}, a part of the expected value.`;
  },
};

const isRecord = ({ conditions }: StepFacts): boolean =>
  conditions.some(
    ({ kind, value }) => (kind === 'role' && DATA_ROLES.test(value)) || (kind === 'tag' && DATA_TAGS.test(value)),
  );

/** Text on one of these is its label, and does not choose among records. */
const CONTROL = /^(role=)?(a|button|link|tab|menuitem|label|h\d|heading)(?![\w-])/;

/** The texts that say which row or card is meant. A dialog's name is not one, nor is the element's own wording. */
function rowTextsOf(step: StepFacts, next: StepFacts | undefined): Condition[] {
  const isWording = !next || (/^(role|getBy\w+|text)=/.test(step.name) && !climbs(next));
  const mayBeRow = !CONTAINER_ROLE.test(step.name) && !CONTROL.test(step.name);
  const picks = ({ source, isFilter }: TextFact): boolean =>
    isRecord(step) || (mayBeRow && source === 'content' && (isFilter || !isWording));
  const texts = step.texts.filter(picks).map(({ text }) => (isPattern(text) ? text.regex : text));
  return step.conditions.filter(({ kind, value }) => kind === 'text' && texts.includes(value));
}

const scopeTexts = (steps: StepFacts[]): Condition[] =>
  steps.slice(0, -1).flatMap((step, index) => rowTextsOf(step, steps[index + 1]));

const otherRow: LocatorRule = {
  id: 'other-row',
  check(comparison) {
    const { lost, added } = changeIn(comparison);
    const [was, now] = [
      lost.filter((each) => scopeTexts(comparison.before).includes(each)),
      added.filter((each) => scopeTexts(comparison.after).includes(each)),
    ];
    const isRespelt = (a: Condition, b: Condition): boolean =>
      isWithin(wordsOf(a), wordsOf(b)) || isWithin(wordsOf(b), wordsOf(a));
    const gone = now[0] && was.find((old) => !now.some((fresh) => isRespelt(old, fresh)));
    return (
      gone && `The locator picked the data by ${quoted(gone.value)}, and now picks it by ${quoted(now[0]!.value)}.`
    );
  },
};

const rowChanged: LocatorRule = {
  id: 'row-changed',
  check(comparison) {
    if (otherRow.check(comparison)) return false;
    const { before } = comparison;
    const { lost, added } = changeIn(comparison);
    const picking = [
      ...before.flatMap((step, index) => rowTextsOf(step, before[index + 1])),
      ...conditionsOf(before.filter(isRecord)).filter(
        ({ kind, value }) => kind === 'attribute' && !/^(true|false)$/.test(value),
      ),
    ];
    // `[data-sku="A1"]` may become the test id `row-A1`.
    const isKept = (old: Condition): boolean =>
      added.some((fresh) =>
        fresh.kind === 'name' ? isWithin(wordsOf(old), wordsOf(fresh)) : normal(fresh.value) === normal(old.value),
      );
    const gone = lost.find((each) => picking.includes(each) && !isKept(each));
    return gone && `The locator picked the data by ${quoted(gone.value)}; the new one does not.`;
  },
};

const numberChanged: LocatorRule = {
  id: 'number-changed',
  check(comparison) {
    const { lost, added } = changeIn(comparison);
    const numbersIn = ({ value }: Condition): string[] =>
      showUnknowns(value).match(/(?<![\p{L}\p{N}])\p{N}+(?:[.,:]\p{N}+)*/gu) ?? [];
    const letters = ({ value }: Condition): string => wordsIn(value.replace(/\p{N}/gu, '')).join(' ');
    // In a name, a number is data only where nothing else changes: `row-1` and `row-2`.
    const isSuccessor = (old: Condition, fresh: Condition): boolean =>
      old.kind === fresh.kind &&
      (old.kind === 'text' || (old.kind !== 'tag' && numbersIn(fresh).length > 0 && letters(old) === letters(fresh)));
    for (const old of lost) {
      const successors = added.filter((fresh) => isSuccessor(old, fresh));
      const number = numbersIn(old).find((each) => !successors.flatMap(numbersIn).includes(each));
      if (number && successors.length)
        return `${quoted(old.value)} becomes ${quoted(successors[0]!.value)}, and the number ${number} is data.`;
    }
    return false;
  },
};

export const DATA_RULES = [tautology, partlyExpected, otherRow, rowChanged, numberChanged];
