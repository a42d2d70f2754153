// A phrase with no name in it: "the search box", "three books", "the invoice email". The page says what its words mean.
import { areasFor } from '../find/areas.ts';
import { labelOf } from '../find/controls.ts';
import { isField, makeOf, outermost, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isControl, type Kind } from '../operation.ts';
import { isDescribedAs, labelled } from './casts.ts';
import { controls, dialogs, each, forms, listHolding, membersOf, messages } from './kinds.ts';
import { controlOf, headingOf, isChosen, isInChrome, marksAround } from './layout.ts';
import { wordSet } from './lexicon.ts';
import { around, ATTRIBUTES, named, splitKind, VIEWS } from './named.ts';
import { bare, singular, type Phrase } from './phrases.ts';
import type { Referent, Stage } from './stage.ts';
import { isDrawn, isIn, overlap, selfAndAncestors, type Region } from './view.ts';
import { hasKin, hasWord, isPlural, type Word } from './words.ts';

const WHOLE = wordSet('page screen app application site website window browser view interface ui');
export const HOME = wordSet('home homepage start front landing main');
/** Words for whatever is on show. As a subject they stand for the page, unless it has a way to a place of that name. */
const ON_SHOW = wordSet(
  'dashboard overview storefront catalog catalogue summary detail content output result panel pane viewer note hint',
);
/** Words for any part of a page that comes up and shows something. */
const SURFACES = wordSet(
  'pane panel preview viewer editor detail details output response body content message menu area section box window',
);
const NUMBERS = wordSet('count counter number badge total amount figure');
const ANY_RECORD = wordSet('item row entry result record match card line tile');
const LISTS = wordSet('list listing table grid tree inbox results');

function records(stage: Stage, phrase: Phrase, noun: string, modifiers: string[], where: Region): Referent[] {
  const examples = phrase.links.find(({ kind }) => kind === 'namely' || kind === 'among')?.phrases ?? [];
  const names = examples.flatMap(({ value, words }) => value?.text ?? (words.length === 1 ? words : []));
  const beside = names.length ? listHolding(stage, names, where) : [];
  const members = each(beside.length ? beside : membersOf(stage, ANY_RECORD.has(noun) ? '' : noun, where));
  return members.filter((member) =>
    modifiers.every((word) => /^(?:other|search)$/.test(word) || isDescribedAs(stage, member, word)),
  );
}

/** "The login page" is the one whose titles or address say so. */
function page(stage: Stage, modifiers: string[]): Referent[] {
  const { view, surroundings, whole } = stage;
  const words = wordsIn(modifiers.join(' '));
  const placeOf = (url: string): string => url.replace(/\?.*|[/#!]+$/g, '');
  if (words.some((word) => HOME.has(word)))
    return placeOf(view.url) === placeOf(surroundings.memory.home ?? '') ? [whole] : [];
  const own = words.filter((word) => !VIEWS.has(word));
  const submits = view.scene.things.filter(({ role, attributes }) => role === 'button' && attributes.type === 'submit');
  const topic = [...stage.topic, ...submits.flatMap(({ text }) => wordsIn(text))];
  if (own.length && own.every((word) => hasWord(topic, word))) return [whole];
  return words.length ? openedAs(stage, own) : [whole];
}

/** A noun that nothing on the page explains may be the writer's word for what was just opened. */
function openedAs(stage: Stage, words: string[]): Referent[] {
  const { opened, view, surroundings } = stage;
  if (!opened || words.some((word) => ATTRIBUTES.has(word))) return [];
  const isElsewhere = (word: string): boolean =>
    view.scene.things.some((thing) => thing.use === 'click' && wordsIn(labelOf(thing)).join() === word);
  const isItsWord = (word: string): boolean =>
    VIEWS.has(word) ||
    surroundings.memory.nouns.has(word) ||
    hasWord([...stage.topic, ...view.wordsOf(opened.thing)], word) ||
    (hasKin(marksAround(opened.thing, 12), word) && !isElsewhere(word));
  return words.every(isItsWord) ? [opened] : [];
}

/** Plain words that the page has as text: "the scarf" for "Wool Scarf", "the pro plan" for "pro" under "plan". */
function written(stage: Stage, phrase: Phrase, where: Region): Referent[] {
  const { words } = phrase;
  for (const length of [words.length - 1, words.length, words.length - 2].filter((each) => each > 0)) {
    const [terms, nouns] = [words.slice(0, length), words.slice(length)];
    const holders = stage.view.smallest(where, (_, thing) =>
      terms.every((word) => hasWord(stage.view.wordsOf(thing), word)),
    );
    const found = holders.flatMap((thing) => {
      const isOneText = thing.ownsText || stage.recordOf(thing) === thing;
      const isOffer =
        isInChrome(thing) || controlOf(thing)?.role === 'button' || (thing.tag === 'th' && !stage.recordOf(thing));
      const line =
        stage.view
          .textOf(thing)
          .split('\n')
          .find((text) => hasWord(wordsIn(text), terms[0]!)) ?? '';
      const isDenied = /\b(?:no|not|never)\b|n['’]t\b/i.test(line);
      const isAnywhere =
        where[0]?.tag === 'body' && !splitKind(nouns).kind && !/^(?:column|filter)$/.test(nouns.join());
      if (
        !isOneText ||
        isDenied ||
        (isAnywhere &&
          (isOffer ||
            (!nouns.length && !stage.recordOf(thing) && !headingOf(thing) && !(controlOf(thing) && terms.length > 1))))
      )
        return [];
      const value: Word = { text: line.trim(), key: '', type: 'name' };
      return line.trim()
        ? named(stage, bare({ words: nouns }), value, nouns.join() === 'column' ? where : [thing])
        : [];
    });
    if (found.length) return found;
  }
  return [];
}

/** The one number in the region, or those that the noun marks. */
export function numbersIn(stage: Stage, noun: string, where: Region): Referent[] {
  const numbers = NUMBERS.has(noun)
    ? stage.view
        .thingsIn(where)
        .filter((thing) => thing.ownsText && isDrawn(thing) && /^\D{0,20}\d[\d.,]*\D{0,20}$/.test(thing.text))
    : [];
  numbers.splice(0, Infinity, ...numbers.filter((thing) => !thing.children.some((child) => numbers.includes(child))));
  const marked = numbers.filter((thing) => hasKin(marksAround(thing, 2), noun === 'number' ? 'count' : noun));
  return each(marked.length || where[0]?.tag === 'body' || numbers.length > 1 ? marked : numbers);
}

function areas(stage: Stage, words: string[], kind: Kind | undefined, where: Region): Referent[] {
  const { view } = stage;
  const name = words.join(' ') || undefined;
  const found = areasFor(view.sceneOf(where), { name, kind: kind ?? 'section' }).map(
    ({ index }) => view.scene.all[index]!,
  );
  const isRivals = new Set(found.map(makeOf)).size < found.length && !!name;
  return isRivals ? each(found) : found.slice(0, 1).map((thing) => ({ thing, region: found }));
}

export const LANDMARKS: Partial<Record<Kind, string>> = {
  navigation: 'navigation',
  header: 'banner',
  footer: 'contentinfo',
  sidebar: 'complementary',
  main: 'main',
  menu: 'menu',
};

function list(stage: Stage, modifiers: string[], noun: string, where: Region): Referent[] {
  const own = modifiers.filter((word) => !/^(?:search|result|results|left|right)$/.test(word));
  const members = membersOf(stage, singular(own.at(-1) ?? ''), where);
  const holders = outermost(
    members.map((member) => selfAndAncestors(member).find(({ tag }) => tag === 'table') ?? member.up!),
  );
  const isDescribed = own
    .slice(0, -1)
    .every((word) => hasWord([...stage.topic, ...(holders[0] ? marksAround(holders[0], 4) : [])], word));
  const hasColumns = (member: Thing): boolean =>
    stage.view.thingsIn([member]).filter(({ ownsText }) => ownsText).length > 1 || member.role === 'row';
  if (noun === 'table' && !members.every(hasColumns)) return [];
  if (holders.length && isDescribed && (noun === 'list' || noun === 'table' || own.length))
    return [{ thing: holders[0]!, region: holders }];
  return [];
}

/** "The preview pane" is what has just come up, where the page has no word for it. */
function broughtUp(stage: Stage, words: string[], where: Region): Referent[] {
  const region = SURFACES.has(words.at(-1)!) ? overlap(stage.fresh, where) : [];
  const own = region.flatMap((thing) => [...stage.view.wordsOf(thing), ...marksAround(thing, 12)]);
  const isTold = (word: string): boolean =>
    SURFACES.has(word) || hasKin([...own, ...stage.topic, ...stage.surroundings.memory.nouns], word);
  return region.length && words.every(isTold) ? [{ thing: region[0]!, region, isLoose: true, isGuess: true }] : [];
}

export function described(stage: Stage, phrase: Phrase, where: Region): Referent[] {
  const { view } = stage;
  const words = phrase.words.filter(
    (word, at) =>
      !(
        /^(?:top|left|right)$/.test(word) &&
        at < phrase.words.length - 1 &&
        /menu|navigation|nav|toolbar/.test(phrase.words.at(-1)!)
      ),
  );
  const { kind, noun, modifiers } = splitKind(words);
  const isMany = !!phrase.count || isPlural(words.at(-1) ?? '');
  if (/^(?:url|address bar)$/.test(words.join(' ')))
    return [{ thing: view.page[0]!, region: [], text: decodeURI(view.url) }];
  const withRole = (own: string): Thing[] => view.thingsIn(where).filter(({ role }) => role === own);
  const ofKind = (): Referent[] => {
    if (WHOLE.has(noun) || kind === 'page') return page(stage, modifiers);
    if (noun === 'column' && !modifiers.length)
      return each(view.thingsIn(where).filter(({ tag, text, up }) => tag === 'th' && !!text && !stage.recordOf(up!)));
    if (noun === 'box' && modifiers.length)
      return [...controls(stage, 'field', modifiers, where), ...controls(stage, 'checkbox', modifiers, where)];
    if (kind === 'image' && noun !== 'image' && noun !== 'picture')
      return controls(stage, kind, [...modifiers, noun], where);
    if (
      kind &&
      kind !== 'text' &&
      isControl(kind) &&
      noun !== 'breadcrumb' &&
      (noun !== 'bar' || modifiers.includes('search'))
    )
      return controls(stage, kind, modifiers, where);
    const isAbout = (referent: Referent): boolean =>
      wordsIn(modifiers.join(' ')).every(
        (word) =>
          word === 'confirmation' ||
          (referent.text
            ? hasKin(wordsIn(referent.text), word)
            : isDescribedAs(stage, referent, word) || hasKin(view.wordsOf(referent.thing), word)),
      );
    if (kind === 'dialog' || noun === 'prompt' || noun === 'question') return dialogs(stage, where).filter(isAbout);
    if (noun === 'confirmation') return [...dialogs(stage, where), ...messages(stage, words, where)];
    if (kind === 'form') return forms(stage, where).filter(isAbout);
    if (kind === 'message' && !phrase.count) return messages(stage, words.map(singular), where);
    if (/^(?:article|document|post)$/.test(noun) && !modifiers.length && !isMany && phrase.isDefinite) {
      const [main, another] = ['article', 'main'].map((own) => withRole(own)).find(({ length }) => length) ?? [];
      if (main && !another && view.thingsIn([main]).some(({ role }) => role === 'heading')) return each([main]);
    }
    const landmarks = modifiers.length
      ? []
      : view.thingsIn(where).filter(({ role }) => role && role === LANDMARKS[kind as Kind]);
    return landmarks.length ? [{ thing: landmarks[0]!, region: landmarks, isFirm: true }] : [];
  };
  const ways = [
    ofKind,
    () =>
      phrase.count ||
      (!isMany && ANY_RECORD.has(noun) && !modifiers.length) ||
      phrase.each ||
      phrase.position !== undefined
        ? records(stage, phrase, noun, modifiers, where)
        : [],
    () => (phrase.count ? [] : each(labelled(stage, words, where).filter((thing) => !(isMany && isField(thing))))),
    () => (LISTS.has(noun) && !isMany ? list(stage, modifiers, noun, where) : []),
    () => (modifiers.length ? [] : numbersIn(stage, noun, where)),
    () => (isMany && !VIEWS.has(noun) ? records(stage, phrase, noun, modifiers, where) : []),
    () => {
      const isSettled = kind !== 'text' && (isControl(kind) || kind === 'dialog' || kind === 'page');
      if (phrase.count || (isSettled && noun !== 'breadcrumb' && noun !== 'bar')) return [];
      const place = kind !== 'text' && !isControl(kind) && !ANY_RECORD.has(noun) ? kind : undefined;
      const found = areas(stage, place ? modifiers : words, place, where);
      const isOpened = words.every((word) => stage.surroundings.memory.nouns.has(word) || word === 'details');
      return [
        ...found,
        ...(isOpened || !found.length
          ? openedAs(stage, words.map(singular)).filter(({ thing }) => isIn(thing, where))
          : []),
      ];
    },
    () => {
      // "The readme" is what the page shows under the tab of that name.
      const tabs = phrase.count
        ? []
        : view
            .saying(words.join(' '), where)
            .filter((thing) => view.isExactly(thing, words.join(' ')) && isChosen(thing));
      return tabs.map((tab) => ({
        thing: tab,
        region: stage.isTitle(tab) ? where : around(stage, tab, tab.text).region,
      }));
    },
    () => (phrase.count ? [] : written(stage, { ...phrase, words }, where)),
    () => (phrase.isIndefinite && !modifiers.length ? records(stage, phrase, noun, [], where) : []),
    () => (isMany ? [] : broughtUp(stage, words, where)),
    () => {
      const isElsewhere = view.saying(noun).some((thing) => stage.isWayTo(thing) && view.isExactly(thing, noun));
      return ON_SHOW.has(noun) && !modifiers.length && !isElsewhere
        ? [{ thing: where[0]!, region: where, isLoose: true }]
        : [];
    },
  ];
  for (const way of ways) {
    const found = way();
    if (found.length) return found;
  }
  return [];
}
