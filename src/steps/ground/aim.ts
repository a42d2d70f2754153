// Which control does a deed mean? Each name in it must be explained by the control or by its record, the control's own
// label must be explained by the deed, and one control must fit clearly best.
import { areasFor } from '../find/areas.ts';
import { hasSize, isField, type Thing } from '../find/scene.ts';
import { says } from '../find/wording.ts';
import { kindOf, positionOf } from '../grammar/nouns.ts';
import { isContainer, type Kind } from '../operation.ts';
import type { Deed } from './deeds.ts';
import { antecedentOf } from './denote.ts';
import { contextOf, DIRECTIONS, scoreOf, type Aim } from './fit.ts';
import { membersOf } from './kinds.ts';
import { isDialog } from './layout.ts';
import { POINTERS, PRONOUNS } from './lexicon.ts';
import { singular } from './phrases.ts';
import type { Stage } from './stage.ts';
import { isIn, selfAndAncestors } from './view.ts';
import { hasWord, isFunctionWord, isValue, type Word } from './words.ts';

const CLEAR_LEAD = 0.7;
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
  const own = end < 0 ? all : all.slice(0, end);
  const contentOf = (words: Word[]): string[] =>
    words.flatMap(({ key, type }) =>
      type === 'word' && (!isFunctionWord(key) || /^(?:all|back|up)$/.test(key)) && positionOf(key) === undefined
        ? key
        : [],
    );
  const names = own.filter((word) => isValue(word) || word.key === 'x').map(({ text }) => text);
  const isIt =
    own.some(({ key }) => PRONOUNS.has(key) || /^(?:its|that)$/.test(key)) ||
    own.some(({ key }) => key === 'new' && kind === 'go');
  const it = isIt
    ? (antecedentOf(stage)?.value?.text ?? (kind === 'point' ? stage.surroundings.memory.names[0] : undefined))
    : undefined;
  const hasTool = own.some(
    ({ key }, at) => /^(?:using|with|via|through|clicking|pressing)$/.test(key) && own.slice(at).some(isValue),
  );
  const places = own.flatMap(({ key }, at) => {
    const place = kindOf(key);
    const isPlace =
      /^(?:toolbar|breadcrumb)$/.test(key) ||
      (place !== 'text' &&
        isContainer(place) &&
        /sidebar|header|footer|navigation|dialog|list|table/.test(place ?? ''));
    const isPointedAt = own
      .slice(Math.max(0, at - 3), at)
      .some((word) => /^(?:in|on|from|using|through|via|of|at)$/.test(word.key));
    if (!isPlace || !isPointedAt) return [];
    const { scene } = stage.view;
    const marked = scene.things
      .filter(
        ({ role }) =>
          role ===
          { header: 'banner', footer: 'contentinfo', sidebar: 'complementary', navigation: 'navigation' }[
            place as string
          ],
      )
      .filter(({ role }) => role);
    return marked.length
      ? marked
      : areasFor(scene, isContainer(place as Kind) ? { kind: place as Kind } : { name: key, kind: 'section' });
  });
  const isIntent = kind === 'intent' || kind === 'create' || kind === 'login' || kind === 'search' || kind === 'enter';
  return {
    names,
    words: contentOf(own).filter((word) => word !== 'x'),
    own: contentOf(own.filter((word, at) => /^(?:icon|button)$/.test(own[at + 1]?.key ?? '') && word.key !== 'x')),
    hints: [...contentOf(all.slice(own.length)), ...(isIntent && !hasTool ? [] : [verb])],
    it,
    verb: isIntent && !hasTool ? verb : undefined,
    position: own.map(({ key }) => positionOf(key)).find((position) => position !== undefined),
    kind: own.map(({ key }) => kindOf(key)).find((each) => each && /^(?:button|link|tab|checkbox)$/.test(each)),
    place: places.length ? places : undefined,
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
  const noun = aim.words
    .map(singular)
    .find((word) => aim.position !== undefined && membersOf(stage, word, view.page).length);
  const record = noun ? membersOf(stage, noun, view.page).at(aim.position!) : undefined;
  const own: Aim = record
    ? {
        ...aim,
        names: [...aim.names, view.textOf(record).trim().split('\n')[0]!],
        words: aim.words.filter((word) => singular(word) !== noun),
        position: undefined,
      }
    : aim;
  const fits = usable.flatMap((thing) => {
    const score = !record || isIn(thing, [record]) ? scoreOf(stage, thing, own) : undefined;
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
  return own.position === undefined ? left : left.slice(own.position, own.position + 1 || undefined);
}

/** The texts that the deed names in a record or in plain view, for what is done to no control. */
export function textsFor(stage: Stage, aim: Aim): Thing[] {
  const { view } = stage;
  const { it } = aim;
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
