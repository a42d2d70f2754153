// How well one step of a dead locator describes an element, going only by what the locator itself says.
import { diffFit, type ReplacementsOf } from './by-diff.ts';
import { containersInScope, holdsOn, isNamesake, isTight, keepsData, type SearchSpace } from './search-space.ts';
import { DATA_ROLES } from '../locator/attributes.ts';
import type { LocatorStep, Token } from '../locator/step.ts';
import { readablePartOf } from '../identity/stability.ts';
import { familyOf, type PageView } from '../identity/view.ts';
import { WORD_FIT } from '../identity/weights.ts';
import {
  closestWording,
  fold,
  contentWords,
  isDistinctive,
  isNumber,
  overlap,
  WordBag,
  wordsOf,
} from '../identity/words.ts';

export interface Fit {
  index: number;
  /** `full`: every distinctive word is there. `partial`: a word was lost and nothing replaced it. */
  level: 'full' | 'partial' | 'neutral' | 'none';
  /** The share of the step's distinctive words that are there, from 0 to 1. */
  share: number;
  /** Small signs, such as the same tag, that choose among a control and its wrappers. */
  polish: number;
  facts: string[];
}

type TokenFit = Pick<Fit, 'level' | 'share'> & { fact?: string };

export function tokenWords({ kind, attribute, value }: Token): string[] {
  const named = kind === 'attribute' && attribute?.startsWith('data-') ? `${attribute} ${value}` : value;
  return wordsOf((kind === 'class' && readablePartOf(value)) || named);
}

/** `mce-` in `mce-bold` says which library drew the page. It is excused when another such prefix has taken over. */
function isLostPrefix(view: PageView, word: string, index: number): boolean {
  const prefixes = (view.at(index).classes ?? [])
    .filter((name) => /[-_]/.test(name))
    .map((name) => wordsOf(name)[0] ?? '');
  return (
    prefixes.some(
      (prefix) => prefix !== word && prefix.length <= 4 && view.frequency(prefix) >= WORD_FIT.libraryPrefix,
    ) && !view.traits(index).words.has(word)
  );
}

/** An element and its containers, up to the first one whose own name shows it to be something else. */
function reachOf({ view }: SearchSpace, index: number, wanted: string[]): number[] {
  const containers = view.ancestors(index);
  const isForeign = (one: number): boolean => {
    const named = [...view.traits(one).hooks.values()].flatMap(wordsOf).filter(isDistinctive);
    return named.length > 0 && !named.some((word) => wanted.includes(word));
  };
  const end = containers.findIndex(isForeign);
  return [index, ...(end < 0 ? containers : containers.slice(0, end + 1))];
}

function identifierFit(space: SearchSpace, token: Token, index: number, inner: number): TokenFit {
  const { view } = space;
  const all = tokenWords(token);
  const reach = reachOf(space, inner, all);
  const own = new WordBag(
    [index, ...reach.filter((one) => one > index)].flatMap((one) => {
      const { role = '', tag, attributes, name } = view.at(one);
      const { words, identifiers, family } = view.traits(one);
      return [
        [...(one === inner && (family !== 'container' || name) ? words : identifiers).words],
        wordsOf(`${role} ${tag} ${attributes?.type ?? ''}`),
      ];
    }),
  );
  const context = new WordBag(
    reach.slice(1).flatMap((one) => [[...view.traits(one).identifiers.words], view.read(view.at(one).heading)]),
  );
  const prefixLength = token.kind === 'class' ? wordsOf(/^[^-_]*(?=[-_])/.exec(token.value)?.[0] ?? '').length : 0;
  const parameters = space.parameters.flat().flatMap(wordsOf);

  const wanted = all.flatMap((word, at): { word: string; own: boolean; presence: boolean }[] => {
    // A number is data unless it is part of a library's name.
    const isEverywhere =
      at === 0 && all.length > 1 && view.frequency(word) > Math.max(WORD_FIT.everywhere, view.elements.length / 4);
    const counts =
      (isDistinctive(word) && !isEverywhere) ||
      parameters.includes(word) ||
      (isNumber(word) && at >= prefixLength && token.kind !== 'class');
    if (!counts) return [];
    const onIt = isNumber(word)
      ? Object.values(view.at(index).attributes ?? {}).some((value) => wordsOf(value).includes(word))
      : own.hasFrom(all, at);
    const presence = onIt || (!isNumber(word) && context.hasFrom(all, at));
    return !presence && at < prefixLength && isLostPrefix(view, word, inner) ? [] : [{ word, own: onIt, presence }];
  });
  if (!wanted.length) return { level: 'neutral', share: 0 };

  const lost = wanted.filter(({ presence }) => !presence);
  const share = 1 - lost.length / wanted.length;
  // The last word is the thing itself; the others say whose it is.
  if (!wanted.at(-1)?.own || lost.some(({ word }) => isNumber(word) || parameters.includes(word)))
    return { level: 'none', share: share / 2 };
  const fact = `the words of "${token.value}"`;
  const isCommand = view.traits(index).family === 'command';
  const isForeign = (word: string): boolean =>
    isDistinctive(word) && !new WordBag([all]).has(word) && !context.has(word);
  const saysMore =
    isCommand &&
    view.traits(index).wordings.length > 0 &&
    view.traits(index).wordings.every((words) => words.some(isForeign) && all.some((word) => words.includes(word)));
  if (!lost.length) return { level: saysMore ? 'partial' : 'full', share, fact };
  const isReplaced = [...view.traits(index).words.words].some(
    (word) =>
      isDistinctive(word) &&
      !new WordBag([all]).has(word) &&
      !(context.has(word) && view.frequency(word) >= WORD_FIT.libraryPrefix),
  );
  // Half a name is too little, unless the test goes on to check the element's value.
  return (view.isMasked ? share >= WORD_FIT.least : share > WORD_FIT.least && !isReplaced)
    ? { level: 'partial', share, fact: `some of ${fact}` }
    : { level: 'none', share };
}

/** A record's label says which record it is, and a box that merely holds a label's words somewhere has no such label. */
function isOtherData(view: PageView, { attribute, probe: [link] }: Token, index: number): boolean {
  const { role = '', name, ownsText } = view.at(index);
  const isLabel = !!attribute || /^getBy(Label|Title|AltText|Placeholder)$/.test(link?.method ?? '');
  const isBox = view.traits(index).family === 'container' && !name && !ownsText;
  return isLabel && (isBox || DATA_ROLES.test(role));
}

function wordingFit({ view }: SearchSpace, token: Token, index: number): TokenFit {
  const words = view.read(token.value);
  if (!words.length) return { level: 'neutral', share: 0 };
  const { wordings, identifiers, near, family } = view.traits(index);
  const fact = `the wording "${token.value}"`;
  const relation = closestWording([words], wordings);
  if (relation === 'same') return { level: 'full', share: 1, fact };
  if (isOtherData(view, token, index)) return { level: 'none', share: 0 };
  const said = new WordBag(wordings);
  const share = words.filter((word) => said.has(word)).length / words.length;
  if (words.some((word) => isNumber(word) && !said.has(word) && family !== 'frame'))
    return { level: 'none', share: share / 2 };
  if (relation === 'extended')
    return {
      level: family === 'command' ? 'partial' : 'full',
      share: WORD_FIT.extended,
      fact: `all the words of "${token.value}"`,
    };
  if (relation === 'shortened') {
    // What followed a full stop or a dash was a hint, not the name.
    const [lead = ''] = token.value.split(/[.:(]| [-–—] /);
    const keepsLead = family !== 'command' && closestWording([contentWords(lead)], wordings) === 'same';
    const movedBeside = family === 'field' && words.every((word) => said.has(word) || near.has(word));
    if (keepsLead || movedBeside)
      return { level: 'full', share: WORD_FIT.extended, fact: `the leading words of "${token.value}"` };
    return share >= WORD_FIT.least
      ? { level: 'partial', share: WORD_FIT.shortened * share, fact: `a shorter form of "${token.value}"` }
      : { level: 'none', share };
  }
  const isInIdentifiers = !wordings.length && words.every((word) => identifiers.has(word));
  return isInIdentifiers
    ? { level: 'partial', share: WORD_FIT.inIdentifiers, fact: `${fact} in its attributes` }
    : { level: 'none', share: WORD_FIT.shortened * share };
}

/** The very same value, in another letter case or under another attribute, beats any match of its words. */
function hasIdenticalValue({ view }: SearchSpace, { kind, value }: Token, index: number): boolean {
  const { attributes = {}, classes = [] } = view.at(index);
  const named = Object.entries(attributes).flatMap(([name, one]) => (/^(id|name|data-.+)$/.test(name) ? [one] : []));
  const values = kind === 'wording' ? view.says(index) : kind === 'class' ? classes : named;
  return value !== '' && values.some((one) => fold(one) === fold(value));
}

const isKind = ({ kind }: Token): boolean => kind === 'tag' || kind === 'role';

/** `inner` is the element that the whole locator would end on. */
export function fitStep(
  space: SearchSpace,
  step: LocatorStep,
  index: number,
  inner: number,
  replacementsOf: ReplacementsOf,
): Fit {
  const { view } = space;
  const fits: TokenFit[] = [];
  let polish = 0;
  for (const token of step.tokens) {
    const holds = holdsOn(space, token, index);
    if (holds) polish += 1;
    if (token.kind === 'fixed' || token.kind === 'position') continue;
    if (isNamesake(space, token, index)) {
      // A custom element's name is the app's own. `.button` and `button` need have nothing to do with each other.
      const level = token.value.includes('-') ? 'full' : 'partial';
      fits.push({ level, share: 1, fact: `"${token.value}" as its ${token.kind === 'tag' ? 'class' : 'tag'}` });
      polish += WORD_FIT.polishOfTag;
    } else if (isKind(token)) {
      const expected = familyOf({ parent: -1, tag: token.kind === 'tag' ? token.value : '', role: token.value });
      const { family } = view.traits(index);
      const isOtherKind = !holds && /command|field|choice|frame/.test(expected) && family !== expected;
      // How a value is shown says little about which value it is.
      if (isOtherKind && !(view.isMasked && token.kind === 'tag'))
        fits.push({ level: token.kind === 'role' ? 'none' : 'partial', share: WORD_FIT.otherKind });
      else if (!holds && /^h\d$/.test(token.value) && /^h\d$/.test(view.at(index).tag))
        polish += WORD_FIT.polishOfHeading;
    } else if (token.kind === 'data') fits.push({ level: 'full', share: 1, fact: token.value && `"${token.value}"` });
    else if (holds && token.kind === 'wording') {
      // Of several matches, the one that says just this and no more is meant.
      const isExact = closestWording([view.read(token.value)], view.traits(index).wordings) === 'same';
      fits.push({
        level: 'full',
        share: isExact ? 1 : WORD_FIT.holdsWithMoreWords,
        fact: `the wording "${token.value}"`,
      });
    } else if (holds)
      fits.push(
        tokenWords(token).some(isDistinctive)
          ? { level: 'full', share: 1, fact: token.source || `"${token.value}"` }
          : { level: 'neutral', share: 0 },
      );
    else if (hasIdenticalValue(space, token, index)) {
      fits.push({ level: 'full', share: 1, fact: `the very same "${token.value}"` });
      polish +=
        token.kind === 'wording' && !view.at(index).ownsText && view.traits(index).family === 'container' ? 0 : 1;
    } else {
      const own =
        token.kind === 'wording' ? wordingFit(space, token, index) : identifierFit(space, token, index, inner);
      const fit = own.level === 'full' ? own : (diffFit(view, token, index, replacementsOf) ?? own);
      // An element for which the token still holds comes before one that only has its words.
      fits.push({ ...fit, share: WORD_FIT.dead * fit.share });
      const named = new WordBag([tokenWords(token)]);
      polish += Math.max(
        overlap(named, view.traits(index).identifiers),
        ...(view.at(index).classes ?? []).map((name) => overlap(named, new WordBag([wordsOf(name)]))),
      );
      if (named.has(view.at(index).tag)) polish += WORD_FIT.polishOfTag;
      if (token.kind === 'wording' && (view.at(index).ownsText || view.traits(index).family !== 'container'))
        polish += WORD_FIT.polishOfOwnText;
    }
  }
  const telling = fits.filter(({ level }) => level !== 'neutral');
  const level =
    (['none', 'partial', 'full'] as const).find((one) => telling.some((fit) => fit.level === one)) ?? 'neutral';
  const share = telling.reduce((sum, fit) => sum + fit.share, 0) / (telling.length || 1);
  return { index, level, share, polish, facts: telling.flatMap(({ fact }) => fact || []) };
}

/** The containers that a scope step may stand for, best first. */
export function fitContainers(
  space: SearchSpace,
  step: LocatorStep,
  below: number,
  inner: number,
  replacementsOf: ReplacementsOf,
): Fit[] {
  return containersInScope(space, below)
    .filter((one) => keepsData(space, step, one) && isTight(space, step, one, inner))
    .map((one) => fitStep(space, step, one, inner, replacementsOf))
    .sort((a, b) => b.share - a.share || b.polish - a.polish);
}
