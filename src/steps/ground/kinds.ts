// The things of one kind in a region: controls, records, messages, dialogs and forms.
import { labelOf, rankControls } from '../find/controls.ts';
import { recordsFor } from '../find/records.ts';
import { isDialog, isField, marksOf, outermost, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { says } from '../find/wording.ts';
import type { Kind } from '../operation.ts';
import { isDescribedAs, labelled } from './casts.ts';
import { controlOf, headingOf, isInChrome, isMessage, isTrouble, likeOf, marksAround } from './layout.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn, isIn, selfAndAncestors, type Region } from './view.ts';
import { hasKin, hasWord } from './words.ts';

export const each = (things: Thing[], isFirm?: boolean): Referent[] =>
  things.map((thing) => ({ thing, region: [thing], isFirm }));
const areaOf = (things: Thing[]): number => things.reduce((sum, { box }) => sum + box[2] * box[3], 0);

const IS_OF_KIND: Partial<Record<Kind, (thing: Thing) => boolean>> = {
  button: ({ use }) => use === 'click',
  link: ({ role }) => role === 'link',
  tab: (thing) => thing.role === 'tab' || (thing.use === 'click' && hasWord(marksAround(thing, 3), 'tab')),
  field: isField,
  dropdown: ({ use }) => use === 'choice',
  checkbox: ({ use }) => use === 'tick',
  radio: ({ role }) => role === 'radio',
  heading: (thing) => headingOf(thing) === thing,
  'main heading': ({ tag }) => tag === 'h1',
  image: ({ tag }) => tag === 'img',
};

export function controls(stage: Stage, kind: Kind, words: string[], where: Region): Referent[] {
  const { view } = stage;
  const all = view.thingsIn(where).filter((thing) => IS_OF_KIND[kind]?.(thing) && isDrawn(thing));
  if (!words.length) return each(all);
  const fits = rankControls(view.sceneOf(where), { name: words.join(' '), kind }, 'see');
  const best = fits
    .filter(({ score }) => score > fits[0]!.score - 0.7)
    .map(({ thing }) => view.scene.all[thing.index]!);
  return each(
    best.length
      ? best
      : all.filter((thing) =>
          words.every((word) =>
            hasWord([...wordsIn(labelOf(thing) || thing.text), ...(kind === 'tab' ? marksAround(thing, 3) : [])], word),
          ),
        ),
  );
}

/** The records in a region, list by list. Menus count only where they are all that is asked about. */
export function listsIn(stage: Stage, where: Region): Thing[][] {
  const isRecord = (thing: Thing): boolean =>
    !where.includes(thing) &&
    !!thing.text &&
    thing.text !== '..' &&
    isDrawn(thing) &&
    !isPlaceholder(thing) &&
    stage.recordOf(thing) === thing;
  const all = stage.view.thingsIn(where).filter(isRecord);
  const plain = all.filter((record) => !isInChrome(record));
  const lists = new Map<Thing, Thing[]>();
  for (const record of outermost(plain.length || where[0]?.tag === 'body' ? plain : all)) {
    const [first = record] = likeOf(record);
    lists.set(first, [...(lists.get(first) ?? []), record]);
  }
  return [...lists.values()];
}

/** The like things among which each of the names has its own. */
export function listHolding(stage: Stage, names: string[], where: Region): Thing[] {
  const lists = stage.view.saying(names[0] ?? '', where).flatMap((anchor) => {
    const record = stage.recordOf(anchor);
    const levels = (record ? [record] : selfAndAncestors(anchor).slice(0, 4)).map(likeOf);
    const holds = (list: Thing[]): boolean =>
      new Set(names.map((name) => list.find((one) => says(stage.view.textOf(one), name)))).size === names.length &&
      names.every((name) => list.some((one) => says(stage.view.textOf(one), name)));
    return levels.filter((list) => holds(list) && (!!record || list.length > 1)).slice(0, 1);
  });
  return (lists.find(([first]) => !isInChrome(first!)) ?? lists[0] ?? []).filter(({ text }) => text !== '..');
}

/** The records of the one list that the noun means. */
export function membersOf(stage: Stage, noun: string, where: Region): Thing[] {
  const { view, surroundings } = stage;
  const scene = view.sceneOf(where);
  const listsOf = (hint?: string): Thing[][] =>
    recordsFor(scene, { hint }).map((set) =>
      set
        .map(({ index }) => view.scene.all[index]!)
        .filter((thing) => isDrawn(thing) && thing.text !== '..' && !isPlaceholder(thing)),
    );
  // The noun is the app's word for its records if its controls or titles use it, and no value goes by it.
  const isOwnWord = (): boolean => {
    const used = view.scene.things.flatMap((thing) =>
      thing.use && !stage.recordOf(thing) ? wordsIn(labelOf(thing)) : [],
    );
    const isUsed = hasWord([...used, ...stage.topic, ...surroundings.memory.nouns], noun);
    const isList = where.length === 1 && scene.groups.some(({ holder }) => holder.text === where[0]!.text);
    return (isUsed || isList) && !labelled(stage, [noun], view.page).length;
  };
  const own = listsIn(stage, where);
  const isMarkedSo = ([first]: Thing[]): boolean =>
    hasWord(
      view.thingsIn([first!]).flatMap((part) => [...marksOf(part), ...wordsIn(part.attributes.href)]),
      noun,
    );
  // Neither the lines of one record nor a wrapper around them all.
  const isWhole = (list: Thing[]): boolean =>
    list.length > 0 &&
    list.every(
      (member) =>
        isIn(stage.recordOf(member) ?? member, [member]) &&
        !own.some((inner) => inner.length > list.length && inner.every((one) => one !== member && isIn(one, [member]))),
    );
  const ways = [
    () => (noun ? listsOf(noun).filter(isWhole) : own),
    () => (noun ? own.filter(isMarkedSo) : listsOf()),
    () => (noun && isOwnWord() ? own : []),
  ];
  const lists = ways
    .reduce((found: Thing[][], way) => (found.length ? found : way()), [])
    .filter(({ length }) => length);
  const spoken = lists.filter((list) =>
    list.some(({ text }) => surroundings.memory.names.some((name) => says(text, name))),
  );
  const [first = [], second] = (spoken.length === 1 ? spoken : lists).sort((a, b) => areaOf(b) - areaOf(a));
  if (second && areaOf(first) < 2 * areaOf(second)) return [];
  // A record that holds more than the others is one of them all the same.
  const missed = first[0]
    ? likeOf(first[0]).filter((one) => isIn(one, where) && one.text !== '..' && !isPlaceholder(one))
    : [];
  return [...new Set([...first, ...missed])].sort((a, b) => a.index - b.index);
}

export const isPlaceholder = ({ text, children }: Thing): boolean =>
  children.length < 2 && /^(?:no|nothing|empty)\b/i.test(text);

/** What was not on the page before the last action. */
const isFresh = ({ earlier: [before] }: Stage, { text }: Thing): boolean =>
  !!before && !before.view.saying(text).length;

export function messages(stage: Stage, words: string[], where: Region): Referent[] {
  const texts = stage.view.thingsIn(where).filter((thing) => thing.ownsText && isDrawn(thing) && !controlOf(thing));
  const isNews = (thing: Thing): boolean =>
    !stage.recordOf(thing) && !headingOf(thing) && thing.tag !== 'label' && isFresh(stage, thing);
  const isKinded = words.some((word) => /error|warning/.test(word));
  const found = texts.filter((thing) => isMessage(thing) || (isKinded && hasKin(marksAround(thing, 2), 'error')));
  const wholes = found.map((thing) => selfAndAncestors(thing).slice(0, 3).findLast(isMessage) ?? thing);
  const loose = texts.filter((thing) => !found.includes(thing) && texts.length < 400 && isNews(thing));
  return [
    ...each(outermost(wholes)),
    ...each(loose).map((one) => ({ ...one, isLoose: !(isKinded && isTrouble(one.thing)) })),
  ].filter((one) =>
    words.every(
      (word) =>
        /^(?:message|notice|notification|toast|banner|alert|status|validation)$/.test(word) ||
        isDescribedAs(stage, one, word),
    ),
  );
}

export function dialogs(stage: Stage, where: Region): Referent[] {
  const { view, surroundings } = stage;
  const floats = (thing: Thing): boolean =>
    !!thing.floats &&
    !isInChrome(thing) &&
    thing.box[0] > 0 &&
    thing.box[1] > 0 &&
    view.thingsIn([thing]).some(({ role }) => role === 'button') &&
    isFresh(stage, thing);
  const found = outermost(
    view.thingsIn(where).filter((thing) => !!thing.text && isDrawn(thing) && (isDialog(thing) || floats(thing))),
  );
  return [...each(found, true), ...surroundings.prompts.map((text) => ({ thing: view.page[0]!, region: [], text }))];
}

export function forms(stage: Stage, where: Region): Referent[] {
  const { view } = stage;
  const fields = view
    .thingsIn(where)
    .filter(
      (thing) => isField(thing) && isDrawn(thing) && !hasKin([...marksOf(thing), ...wordsIn(labelOf(thing))], 'search'),
    );
  // A field above a table does not make the table a form.
  const isNoList = (up: Thing): boolean => !view.thingsIn([up]).some(({ role }) => role === 'columnheader');
  const holderOf = (field: Thing): Thing | undefined => {
    const chain = selfAndAncestors(field);
    return (
      chain.findLast(isDialog) ??
      chain.find(({ tag }) => tag === 'form') ??
      chain.filter(isNoList).find((up) => view.thingsIn([up]).some(({ role }) => role === 'button'))
    );
  };
  return each(outermost(fields.flatMap((field) => holderOf(field) ?? [])));
}
