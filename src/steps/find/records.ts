// Which records does a noun mean ("three invoices"), and which record or page is the one that is open?
import type { Target } from '../operation.ts';
import { ancestorsOf, descendantsOf, hasSize, isChrome, isField, isMarked, makeOf, marksOf } from './scene.ts';
import { outermost, type Group, type Scene, type Thing } from './scene.ts';
import { holds, holdsKin, wordsIn } from './vocabulary.ts';
import { isSameText, says } from './wording.ts';

const ANY_RECORD = /^(?:item|row|entry|result|record|match|one)$/;

export const isHeading = (thing: Thing): boolean =>
  thing.role === 'heading' ||
  /^(?:legend|caption)$/.test(thing.tag) ||
  isMarked(thing, /^(?:title|heading|headline|subject)$/);

/** `active`, `tab--current` or `isActive-x7Kq`. On the tab that reads "Active", that class is only its name. */
export const hasChosenClass = ({ classes, text }: Thing): boolean =>
  classes.some((name) => {
    const words = wordsIn(name);
    const word =
      /[:[]/.test(name) || /^(?:in|not|un)$/.test(words[0] ?? '')
        ? undefined
        : words.find((each) => /^(?:active|selected|current)$/.test(each));
    return !!word && !(words[0] === word && words.length > 1 && says(text, word));
  });

/** The chosen tab, or the end of a trail of breadcrumbs. */
export const isCurrentIn = (thing: Thing, { height }: Scene): boolean =>
  thing.box[3] < 0.25 * height && hasChosenClass(thing);

/** The lists whose records go by this noun: in their markup, or else in a heading of their page. */
export function groupsCalled(scene: Scene, nouns: string[]): Group[] {
  const evident = scene.groups.filter(({ isEvident }) => isEvident);
  const any = evident.length ? evident : scene.groups;
  const telling = nouns.filter((noun) => !ANY_RECORD.test(noun));
  if (!telling.length) return any;
  const bears = (words: string[]): boolean => telling.every((noun) => holds(words, noun) || holdsKin(words, noun));
  // Their list is there and empty, so no other list is theirs.
  const isEmptyList = (thing: Thing): boolean => !thing.text && isMarked(thing, /^list$/) && bears(marksOf(thing));
  if (scene.things.some(isEmptyList) && !evident.length) return [];
  const ways: [Group[], (group: Group) => string[]][] = [
    [evident, ({ members, holder }) => [...marksOf(members[0]!), ...marksOf(holder)]],
    [scene.groups, ({ members, holder }) => [...marksOf(members[0]!), ...marksOf(holder)]],
    [
      any,
      ({ holder }) =>
        [holder, ...ancestorsOf(holder).slice(0, 2)].flatMap((thing) => [...marksOf(thing), ...wordsIn(thing.name)]),
    ],
    [
      any,
      ({ holder }) =>
        scene.all
          .filter((thing) => thing.index < holder.index && (thing.role === 'heading' || thing.role === 'columnheader'))
          .slice(-8)
          .flatMap(({ text }) => wordsIn(text)),
    ],
    [
      any,
      () =>
        scene.all.filter((thing) => thing.ownsText && isCurrentIn(thing, scene)).flatMap(({ text }) => wordsIn(text)),
    ],
    [any, ({ members }) => descendantsOf(members[0]!).flatMap(({ attributes }) => wordsIn(attributes.href))],
  ];
  return (
    ways.map(([groups, wordsOf]) => groups.filter((group) => bears(wordsOf(group)))).find((found) => found.length) ?? []
  );
}

/** The records of each list that may be meant. */
export function recordsFor(scene: Scene, { hint, alongside }: Target): Thing[][] {
  const has = (member: Thing): boolean =>
    [member, ...descendantsOf(member)].some(({ text }) => says(text, alongside ?? ''));
  const groups = alongside
    ? scene.groups.filter(({ members }) => members.some(has))
    : groupsCalled(scene, wordsIn(hint));
  // A list may come in parts, such as one for each day.
  const byMake = new Map<string, Thing[]>();
  for (const { holder, members } of groups) {
    const key = `${makeOf(holder)} ${members[0]?.classes[0] ? makeOf(members[0]) : holder.index}`;
    byMake.set(key, [...(byMake.get(key) ?? []), ...members]);
  }
  return [...byMake.values()];
}

/** What shows that a page or a record is the one that is open: its name as a title, outside lists and menus. */
export function titlesOf(scene: Scene, name: string, { quoted: isExact, hint }: Target): Thing[] {
  const records = scene.groups.flatMap(({ members }) => members.filter(({ role }) => role !== 'article'));
  const words = wordsIn(name);
  const bears = ({ text }: Thing): boolean =>
    isSameText(text, name) || (isExact ? says(text, name) : words.length > 0 && wordsIn(text).join() === words.join());
  const isCurrent = (thing: Thing): boolean => isCurrentIn(thing, scene);
  // A record with no title is open when its name is in plain view, and not on a way to it.
  const listed = scene.groups.flatMap(({ members, isEvident }) => (isEvident ? members : []));
  const isInView = (chain: Thing[]): boolean =>
    !!hint && !chain.some((up) => up.use === 'click' || listed.includes(up) || isChrome(up));
  return outermost(
    scene.things.filter((thing) => {
      if (!hasSize(thing) || !thing.ownsText || !bears(thing)) return false;
      const chain = [thing, ...ancestorsOf(thing)];
      if (chain.slice(0, isExact ? 3 : 2).some(isCurrent) || isInView(chain)) return true;
      return (
        chain.slice(0, 2).some(isHeading) &&
        !chain.some((up) => records.includes(up) || up.role === 'button' || up.role === 'navigation')
      );
    }),
  );
}

/** Headings that only look like one. */
export const headingsOf = (scene: Scene): Thing[] =>
  scene.things.filter((thing) => isHeading(thing) && !!thing.text && !isField(thing));
