// Rules against a locator that finds more than it did, or picks among its matches.
import { isPattern } from '../locator/chain.ts';
import { showUnknowns } from '../source/static-link.ts';
import { truncate } from '../text/markdown.ts';
import {
  climbs,
  gained,
  matches,
  missingFrom,
  newTexts,
  normal,
  quoted,
  shown,
  textsOf,
  type Comparison,
  type LocatorRule,
} from './comparison.ts';
import type { StepFacts, TextFact } from './selector-facts.ts';

const WHOLE_PAGE =
  /^((html|body|main|:root|:scope|#root|#app|#__next|#__nuxt|role=(main|document|application))(?![\w-])|(\*|\.)?(:visible)?$)/i;
const UNRELATED_TEXTS = ['Qzx jv 7', 'wub 40 Kry'];

function alternativesIn(steps: StepFacts[]): number {
  const branches = ({ text }: TextFact): number =>
    isPattern(text) ? text.regex.replace(/\\.|\[[^\]]*\]/g, '').split('|').length - 1 : 0;
  return steps.flatMap((step) => [step.alternatives, ...step.texts.map(branches)]).reduce((a, b) => a + b, 0);
}

const fallbackAdded: LocatorRule = {
  id: 'fallback-added',
  check: ({ before, after }) =>
    alternativesIn(after) > alternativesIn(before) && 'The new locator also accepts a second element.',
};

const hasFallback: LocatorRule = {
  id: 'has-fallback',
  check: ({ before, after, claim }) =>
    claim.kind !== 'none' &&
    after.some(({ alternatives }) => alternatives > 0) &&
    alternativesIn(after) <= alternativesIn(before) &&
    'The locator has alternatives, so the changed one may match nothing.',
};

const obscureSelector: LocatorRule = {
  id: 'obscure-selector',
  check(comparison) {
    const [syntax] = gained(comparison, (step) => step.obscurities);
    return (
      syntax !== undefined &&
      `The new locator uses syntax that the check cannot read: ${truncate(showUnknowns(syntax), 80)}`
    );
  },
};

const anyText: LocatorRule = {
  id: 'any-text',
  check(comparison) {
    const isVacuous = ({ text, exact }: TextFact): boolean =>
      isPattern(text) ? UNRELATED_TEXTS.every((each) => matches(text, each)) : !exact && normal(text) === '';
    const found = newTexts(comparison)
      .filter(({ source }) => source !== 'attribute')
      .find(isVacuous);
    return found && `${shown(found)} matches any text.`;
  },
};

function widenedToPage({ before, after }: Comparison): string | false {
  const [was, now] = [before.at(-1), after.at(-1)];
  if (!was || !now?.name || was.name === now.name || !WHOLE_PAGE.test(now.name)) return false;
  if (now.name.startsWith('*') && (now.texts.length || now.attributes.length)) return false;
  const wasAsWide = /main/i.test(now.name)
    ? /main/i.test(was.name)
    : WHOLE_PAGE.test(was.name) && !was.name.startsWith(now.name);
  return !wasAsWide && `${quoted(now.name)} stands for the whole page, or for any element.`;
}

function widenedToAncestor({ before, after, claim }: Comparison): string | false {
  if (claim.kind !== 'presence' && !(claim.kind === 'value' && claim.isPartial)) return false;
  const isPrefix = after.length < before.length && after.every(({ name }, index) => name === before[index]!.name);
  const wraps = after.at(-1)?.name.includes(`:has(${before.at(-1)?.name})`);
  const isAround = isPrefix || wraps || (climbs(after.at(-1)) && !climbs(before.at(-1)));
  return isAround && 'The assertion moves from the element to one around it.';
}

const widened: LocatorRule = {
  id: 'widened',
  check: (comparison) => widenedToPage(comparison) || widenedToAncestor(comparison),
};

const positionAdded: LocatorRule = {
  id: 'position-added',
  check(comparison) {
    const [position] = gained(comparison, (step) => step.positions);
    return position !== undefined && `The new locator picks by position, with ${showUnknowns(position)}.`;
  },
};

const exactDropped: LocatorRule = {
  id: 'exact-dropped',
  check({ before, after }) {
    const count = (steps: StepFacts[], exact: boolean): number =>
      textsOf(steps).filter((text) => text.source !== 'attribute' && text.exact === exact).length;
    const isLooser = count(after, true) < count(before, true) && count(after, false) > count(before, false);
    return isLooser && 'The text had to match exactly, and no longer has to.';
  },
};

const conditionChanged: LocatorRule = {
  id: 'condition-changed',
  check(comparison) {
    const { before, after, claim } = comparison;
    const withoutText = ({ name }: StepFacts): string => name.replace(/:(has-text|text|text-is)\(.*\)/, '');
    const exclusionsOf = (steps: StepFacts[]): string[] => steps.flatMap((step) => step.exclusions);
    const isSamePath = after.every((step) => before.some((old) => withoutText(old) === withoutText(step)));
    const attributes = gained(comparison, (step) => step.attributes);
    if (!attributes.length && isSamePath && textsOf(after).length < textsOf(before).length)
      return 'The locator drops a text and gains nothing in its place.';
    if (missingFrom(exclusionsOf(after), exclusionsOf(before)).length)
      return 'The locator changes or drops what it excludes.';
    if (claim.kind !== 'none' && gained(comparison, (step) => step.exclusions).length)
      return 'The assertion no longer looks at the elements that the new locator excludes.';
    if (!after.some(({ name }) => name) && before.some(({ name }) => name))
      return 'Only the scope of the locator is left.';
    const includesHidden = attributes.some(({ name, value }) => /^include-?hidden$/.test(name) && value !== 'false');
    return includesHidden && 'The new locator also matches hidden elements.';
  },
};

export const PRECISION_RULES = [
  fallbackAdded,
  hasFallback,
  obscureSelector,
  anyText,
  widened,
  positionAdded,
  exactDropped,
  conditionChanged,
];
