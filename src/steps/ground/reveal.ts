// A control that is not on show: where would a person look for it? Each way only shows things, and changes no data.
import { labelOf, pictureOf } from '../find/controls.ts';
import { hasSize, isMarked, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isSameText, says } from '../find/wording.ts';
import { kindOf } from '../grammar/nouns.ts';
import { controlsFor, textsFor } from './aim.ts';
import { DIRECTIONS, type Aim } from './fit.ts';
import { harmOf } from './harm.ts';
import { isChosen, isInChrome, likeOf, marksAround, placeOf } from './layout.ts';
import { POINTERS } from './lexicon.ts';
import { singular } from './phrases.ts';
import type { Stage } from './stage.ts';
import { isIn, ownTextOf } from './view.ts';
import { hasKin, hasWord } from './words.ts';

export interface Way {
  do: 'hover' | 'click' | 'right-click';
  thing: Thing;
  /** It opens a menu, which is closed again if the control is not in it. */
  isMenu?: boolean;
  /** It goes to a tab that the deed names as the place. */
  isTab?: boolean;
  /** The name of the record that the controls which it brings up are about. */
  about?: Thing;
}

const isUsable = (thing: Thing): boolean =>
  thing.use === 'click' && hasSize(thing) && !thing.covered && thing.states.enabled !== false && !harmOf(thing);

/** The three dots, or a button that says of itself that it has a menu. */
const isMenuButton = (thing: Thing): boolean =>
  isUsable(thing) &&
  thing.states.expanded !== true &&
  (/^(?:true|menu|listbox)$/.test(thing.attributes['aria-haspopup'] ?? '') ||
    pictureOf(thing).some((word) => hasKin(['more', 'hamburger'], word)) ||
    /^(?:more(?: actions| options)?|actions|options|menu)$/i.test(labelOf(thing)) ||
    (isMarked(thing, /^(?:toggle|trigger)$/) && hasWord(marksAround(thing, 1), 'dropdown')));

/** A closed menu that is in the markup has an entry with the deed's words. */
function offers({ menu = [] }: Thing, { names, words, verb }: Aim): boolean {
  const asked = wordsIn([...names, ...words, verb, '.'].join(' '));
  return menu.some((entry) => {
    const own = wordsIn(entry.replace(/\(.*\)/, ''));
    return own.length > 0 && own.every((word) => hasWord(asked, word));
  });
}

/** The buttons that "the menu" may be: in the record that the deed names, or as the test used one last. */
export function menuButtonsFor(stage: Stage, aim: Aim): Thing[] {
  const at = aim.words.findIndex((word) => /^(?:menu|dropdown)$/.test(word));
  const isOfMenu = (word: string): boolean =>
    POINTERS.has(word) || /^(?:more|actions?|options?|up|context)$/.test(word);
  const isWhere = (word: string): boolean => DIRECTIONS.has(singular(word)) || !!kindOf(singular(word));
  if (aim.verb || at < 0 || !aim.words.slice(0, at).every(isOfMenu) || !aim.words.slice(at).every(isWhere)) return [];
  const [text, another] = aim.names.length ? textsFor(stage, aim) : [];
  const record = text && !another ? stage.recordOf(text) : undefined;
  const buttons = stage.view.scene.things.filter(isMenuButton);
  if (aim.names.length) return record ? buttons.filter((button) => isIn(button, [record])) : [];
  const wasOpen = (button: Thing): boolean =>
    stage.earlier.some(({ view }) =>
      view.scene.things.some(
        (old) => old.states.expanded && placeOf(old) === placeOf(button) && old.box[0] === button.box[0],
      ),
    );
  const free = buttons.filter((button) => stage.isFree(button));
  const inPlace = free.filter((button) => !aim.place || isIn(button, aim.place));
  return inPlace.some(wasOpen) ? inPlace.filter(wasOpen) : inPlace;
}

export function waysTo(stage: Stage, aim: Aim): Way[] {
  const { view } = stage;
  const usable = view.scene.things.filter(isUsable);
  const holding = usable.filter((thing) => offers(thing, aim));
  const menusAmong = (things: Thing[]): Way[] => {
    const known = things.filter((thing) => holding.includes(thing));
    const buttons = known.length ? known : things.filter((thing) => isMenuButton(thing) && !thing.menu);
    return buttons.length > 2 ? [] : buttons.map((thing) => ({ do: 'click', thing, isMenu: true }));
  };
  const tab = usable.find(
    (thing) =>
      aim.tab &&
      isInChrome(thing) &&
      isChosen(thing) === false &&
      isSameText(thing.text.replace(/[\d\s]+$/, ''), aim.tab),
  );
  if (aim.placeKind === 'area' && !aim.place) return [];
  if (tab) return [{ do: 'click', thing: tab, isTab: true }];
  const texts = [aim, ...aim.names.map((name) => ({ ...aim, names: [name] }))]
    .map((each) => textsFor(stage, each).filter((text) => !stage.isFree(text)))
    .find(({ length }) => length);
  const [about, another] = texts ?? [];
  if (!about || another)
    return another ? [] : menusAmong(usable.filter((thing) => stage.isFree(thing) || holding.includes(thing)));
  const record = stage.recordOf(about)!;
  // Its own control was there to be seen, and something spoke against it.
  const isOffered = (part: Thing): boolean =>
    !!part.use && hasSize(part) && hasKin(wordsIn(labelOf(part)), aim.verb ?? '');
  if (view.thingsIn([record]).some(isOffered)) return [];
  const own: Way[] = [
    { do: 'hover', thing: about },
    ...menusAmong(usable.filter((thing) => isIn(thing, [record]))),
    { do: 'right-click', thing: about, isMenu: true },
    // A toolbar, or the record's own page, acts on the record that is chosen.
    ...(aim.verb ? [{ do: 'click' as const, thing: about }] : []),
  ];
  return own.map((way) => ({ ...way, about }));
}

/** The controls that fit once the way has been gone. A record's menu need not repeat the record's name. */
export function controlsAfter(before: Stage, way: Way, now: Stage, aim: Aim): Thing[] {
  const { about } = way;
  if (way.isTab)
    return controlsFor(now, { ...aim, names: aim.names.filter((name) => name !== aim.tab), isRoundabout: false });
  if (way.do === 'hover') return controlsFor(now, aim);
  const isNew = (control: Thing): boolean =>
    !before.view.scene.things.some(
      (old) => old.text === control.text && placeOf(old) === placeOf(control) && hasSize(old),
    );
  if (!about) return controlsFor(now, aim).filter(isNew);
  const record = before.recordOf(about)!;
  const isOf = (one: Thing, word: string): boolean => hasWord(before.view.wordsOf(one), word);
  const names = aim.names.filter((name) => !says(before.view.textOf(record), name));
  const words = aim.words.filter((word) => !isOf(record, word));
  const isItsTurn = now.view.saying(ownTextOf(about)).some((thing) => isChosen(thing) || now.isTitle(thing));
  const found = controlsFor(now, {
    ...aim,
    names,
    words,
    it: undefined,
    place: undefined,
    placeKind: undefined,
  }).filter((control) => (way.isMenu ? isNew(control) : isItsTurn && now.isFree(control)));
  const isInDoubt =
    words.some((word) => likeOf(record).some((other) => isOf(other, word))) ||
    aim.names.some(
      (name) =>
        !names.includes(name) && !before.view.thingsIn([record]).some((part) => before.view.isExactly(part, name)),
    );
  return isInDoubt && found.some(harmOf) ? [] : found;
}
