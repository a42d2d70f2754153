// Which control does a deed mean? Each name in it must be explained by the control or by its record, the control's own
// label must be explained by the deed, and one control must fit clearly best.
import { areasFor } from '../find/areas.ts';
import { hasSize, isDialog, isField, type Thing } from '../find/scene.ts';
import { says } from '../find/wording.ts';
import { countOf, kindOf, positionOf } from '../grammar/nouns.ts';
import { isContainer, type Kind } from '../operation.ts';
import type { Deed } from './deeds.ts';
import { antecedentOf } from './denote.ts';
import { LANDMARKS } from './described.ts';
import { contextOf, DIRECTIONS, scoreOf, type Aim } from './fit.ts';
import { harmOf, isInDoubt, isUnaskedHarm } from './harm.ts';
import { membersOf } from './kinds.ts';
import { controlOf, likeOf } from './layout.ts';
import { LINKS, POINTERS, PRONOUNS, wordSet } from './lexicon.ts';
import { singular } from './phrases.ts';
import type { Stage } from './stage.ts';
import { isIn, selfAndAncestors } from './view.ts';
import { hasWord, isFunctionWord, isPlural, isValue, type Word } from './words.ts';

const CLEAR_LEAD = 0.7;
const ROUNDABOUT =
  wordSet(`but than besides apart aside excluding minus other others rest without no none neither nor both before after above
  below under previous following preceding oldest newest highest lowest`);

function namesPlace(words: Word[], at: number): boolean {
  const { key } = words[at]!;
  const isPlace =
    /^(?:toolbar|breadcrumb)$/.test(key) ||
    /^(?:sidebar|header|footer|navigation|dialog|list|table)$/.test(kindOf(key) ?? '');
  const isPointer = (word: Word): boolean => /^(?:in|on|from|using|through|via|of|at)$/.test(word.key);
  return isPlace && words.slice(Math.max(0, at - 3), at).some(isPointer);
}

function areasCalled({ view: { scene } }: Stage, word: string): Thing[] {
  const kind = kindOf(word) as Kind;
  const marked = scene.things.filter(({ role }) => role && role === LANDMARKS[kind]);
  return marked.length ? marked : areasFor(scene, isContainer(kind) ? { kind } : { name: word, kind: 'section' });
}

function isRoundabout(words: Word[]): boolean {
  const isCount = ({ key, type }: Word, at: number): boolean =>
    (type === 'number' || countOf(key) > 1) && isPlural(words[at + 1]?.key ?? '');
  const positions = words.filter(({ key }) => positionOf(key) !== undefined);
  const isFromTheEnd = positions.length > 0 && words.some(({ key }) => /^(?:bottom|end)$/.test(key));
  return words.some(({ key }) => ROUNDABOUT.has(key)) || words.some(isCount) || positions.length > 1 || isFromTheEnd;
}

/** What each word is to the name next to it. */
function rolesOf(words: Word[]): Pick<Aim, 'nouns' | 'parts'> {
  const keysOf = (passes: (at: number) => boolean): string[] =>
    words.filter((_, at) => passes(at)).map(({ key }) => key);
  const isNaming = (at: number): boolean => isValue(words[at]) || LINKS.get(words[at]?.key ?? '') === 'named';
  const endsPhrase = (at: number): boolean => !words[at + 1] || LINKS.has(words[at + 1]!.key);
  const followsTerm = (at: number): boolean => at > 0 && !isFunctionWord(words[at - 1]!.key);
  return {
    nouns: keysOf((at) => isNaming(at + 1) || (endsPhrase(at) && followsTerm(at))),
    parts: keysOf((at) => !!words[at - 1]?.isOwner || /^(?:of|from|on)$/.test(words[at + 1]?.key ?? '')),
  };
}

export function aimOf(stage: Stage, { verb, kind, words: all }: Deed): Aim {
  const isPurpose = ({ key }: Word, at: number): boolean =>
    at > 0 &&
    (key === 'so' ||
      (key === 'to' &&
        kind === 'point' &&
        all[at + 1]?.type === 'word' &&
        !isFunctionWord(all[at + 1]!.key) &&
        all.slice(0, at).some((word) => isValue(word) || !!kindOf(word.key))));
  const end = all.findIndex(isPurpose);
  const stated = end < 0 ? all : all.slice(0, end);
  // In "go home using the logo", all before the tool only says what it is for.
  const tool = stated.findLastIndex(({ key }) => /^(?:using|via|through|clicking|pressing)$/.test(key));
  const isByTool = tool >= 0 && /^(?:icon|button|link|logo)$/.test(stated.at(-1)!.key);
  const own = isByTool ? stated.filter((word, at) => at >= tool || (isValue(word) && kind !== 'go')) : stated;
  const contentOf = (words: Word[]): string[] =>
    words.flatMap(({ key, type }) =>
      type === 'word' && (!isFunctionWord(key) || /^(?:all|back|up)$/.test(key)) && positionOf(key) === undefined
        ? key
        : [],
    );
  const names = own.filter((word) => isValue(word) || word.key === 'x').map(({ text }) => text);
  const isIt =
    own.some(({ key }, at) => (PRONOUNS.has(key) && own[at - 1]?.key !== 'of') || /^(?:its|that|this)$/.test(key)) ||
    own.some(({ key }) => key === 'new' && kind === 'go');
  const it = isIt
    ? (antecedentOf(stage)?.value?.text ??
      (kind === 'point' || kind === 'go' ? stage.surroundings.memory.names[0] : undefined))
    : undefined;
  const hasTool =
    isByTool ||
    own.some(
      ({ key }, at) => /^(?:using|with|via|through|clicking|pressing)$/.test(key) && own.slice(at).some(isValue),
    );
  const places = own.filter((_, at) => namesPlace(own, at)).map(({ key }) => key);
  const region = places.flatMap((word) => areasCalled(stage, word));
  const isInList = places.every((word) => /^(?:list|table)$/.test(kindOf(word) ?? ''));
  const isIntent = kind === 'intent' || kind === 'create' || kind === 'login' || kind === 'search' || kind === 'enter';
  return {
    names,
    words: contentOf(own).filter((word) => word !== 'x'),
    own: contentOf(own.filter((word, at) => /^(?:icon|button)$/.test(own[at + 1]?.key ?? '') && word.key !== 'x')),
    hints: [...contentOf(all.filter((word) => !own.includes(word))), ...(isIntent && !hasTool ? [] : [verb])],
    it,
    verb: isIntent && !hasTool ? verb : undefined,
    position: own.map(({ key }) => positionOf(key)).find((position) => position !== undefined),
    kind: own.map(({ key }) => kindOf(key)).find((each) => each && /^(?:button|link|tab|checkbox)$/.test(each)),
    place: region.length ? region : undefined,
    ...(places.length > 0 && { placeKind: isInList ? 'list' : 'area' }),
    tab: own.findLast(
      (word, at) => isValue(word) && at > 1 && own.slice(at - 2, at).some(({ key }) => /^(?:under|on|in)$/.test(key)),
    )?.text,
    quoted: own.filter(({ quoted }) => quoted).map(({ text }) => text),
    isRoundabout: isRoundabout(own),
    ...rolesOf(own),
  };
}

const hrefOf = ({ attributes: { href } }: Thing): string | undefined =>
  /^(?:#!?|javascript:.*)?$/.test(href ?? '') ? undefined : href;

/** The controls that fit best. More than one is a tie. */
export function controlsFor(stage: Stage, aim: Aim, uses: Thing['use'][] = ['click', 'tick']): Thing[] {
  const { view } = stage;
  const usable = view.scene.things.filter(
    (thing) => uses.includes(thing.use) && hasSize(thing) && !thing.covered && thing.states.enabled !== false,
  );
  const isAnyRecord = !aim.names.length && !aim.kind && aim.words.every((word) => /^(?:one|list|results?)$/.test(word));
  const noun = [...aim.words.map(singular), ...(isAnyRecord ? [''] : [])].find(
    (word) => aim.position !== undefined && membersOf(stage, word, view.page).length,
  );
  const record = noun === undefined ? undefined : membersOf(stage, noun, view.page).at(aim.position!);
  const own: Aim = record
    ? {
        ...aim,
        names: [...aim.names, view.textOf(record).trim().split('\n')[0]!],
        words: aim.words.filter((word) => singular(word) !== noun),
        position: undefined,
      }
    : aim;
  const fits = usable.flatMap((thing) => {
    const isMeant = (!record || isIn(thing, [record])) && !isUnaskedHarm(thing, own);
    const score = isMeant ? scoreOf(stage, thing, own) : undefined;
    return score === undefined ? [] : { thing, score };
  });
  const top = Math.max(...fits.map(({ score }) => score));
  const best = fits.filter(({ score }) => score > top - CLEAR_LEAD).map(({ thing }) => thing);
  // A wrapper is no rival to the control in it, nor is a second link to the same place.
  const inner = best.filter((thing) => !best.some((other) => other !== thing && isIn(other, [thing])));
  const distinct = inner.filter(
    (thing, at) => !hrefOf(thing) || inner.findIndex((other) => hrefOf(other) === hrefOf(thing)) === at,
  );
  const inDialog = distinct.filter((thing) => selfAndAncestors(thing).some(isDialog));
  const left = inDialog.length ? inDialog : distinct;
  const chosen = own.position === undefined ? left : left.slice(own.position, own.position + 1 || undefined);
  const [sole, another] = chosen;
  if (!sole || another) return chosen;
  // The first row with such a control need not be the first row.
  const row = own.position === undefined || own.kind || own.names.length ? undefined : contextOf(stage, sole).record;
  const isMiscounted = !!row && likeOf(row).at(own.position!) !== row;
  return isMiscounted || isInDoubt(stage, sole, { ...own, position: aim.position }) ? [] : chosen;
}

/** The texts that the deed names in a record or in plain view, for what is done to no control. */
export function textsFor(stage: Stage, aim: Aim): Thing[] {
  const { view } = stage;
  const { it } = aim;
  if (aim.isRoundabout) return [];
  const words = aim.words.filter(
    (word) =>
      !DIRECTIONS.has(singular(word)) &&
      !POINTERS.has(word) &&
      !kindOf(word) &&
      hasWord(view.wordsOf(view.page[0]!), word),
  );
  const [name = it, ...others] = aim.names;
  const found = name
    ? view.saying(name, aim.place)
    : view.smallest(
        aim.place ?? view.page,
        (_, thing) => words.length > 0 && words.every((word) => hasWord(view.wordsOf(thing), word)),
      );
  const fitting = found.filter(
    (thing) =>
      !isField(thing) &&
      !thing.covered &&
      !harmOf(controlOf(thing) ?? thing) &&
      (name || stage.recordOf(thing)) &&
      others.every((other) => says(contextOf(stage, thing).text, other)),
  );
  const exact = fitting.filter((thing) => name && view.isExactly(thing, name));
  const meant = exact.length ? exact : fitting;
  const listed = meant.filter((thing) => stage.recordOf(thing));
  const left = listed.length ? listed : meant;
  return left.filter(
    (thing, at) =>
      left.findIndex((other) => (stage.recordOf(other) ?? other) === (stage.recordOf(thing) ?? thing)) === at,
  );
}
