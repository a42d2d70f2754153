// What the shape of a page says of one thing in it: its record, its section, its label, and what sort of thing it is.
import { labelOf } from '../find/controls.ts';
import { hasChosenClass, isCurrentIn, isHeading } from '../find/records.ts';
import {
  ancestorsOf,
  columnOf,
  descendantsOf,
  isChrome,
  isDialog,
  isField,
  isMarked,
  makeOf,
  marksOf,
  type Thing,
} from '../find/scene.ts';
import { TROUBLE } from '../find/tiers.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { isDrawn, selfAndAncestors, type Region, type View } from './view.ts';

const MAX_LABEL = 32;

const shapeOf = (thing: Thing): string => thing.children.map(({ tag }) => tag).join();

/** The same on every page of the app that has such a thing. */
export const placeOf = (thing: Thing): string => `${thing.up ? makeOf(thing.up) : ''}>${makeOf(thing)}`;

export const isInChrome = (thing: Thing): boolean => selfAndAncestors(thing).some(isChrome);

export const controlOf = (thing: Thing): Thing | undefined => selfAndAncestors(thing).find(({ use }) => use);

const isLabel = ({ tag, text, use, role }: Thing): boolean =>
  !use &&
  !!text &&
  text.length <= MAX_LABEL &&
  role !== 'rowheader' &&
  (text.endsWith(':') || /^(?:dt|th|label)$/.test(tag));

/** "From: Ada" is a row to the markup, and no record to a reader. */
const isPair = (thing: Thing): boolean => {
  const [label, ...values] = thing.children.filter(({ text }) => text);
  return !!label && values.length === 1 && !columnOf(label) && (isLabel(label) || isMarked(label, /^(?:label|key)$/));
};

export function isEvidentRow(thing: Thing): boolean {
  if (thing.role !== 'row')
    return /^(?:listitem|treeitem|option|article)$/.test(thing.role ?? '') && thing.tag !== 'option' && !isPair(thing);
  return !isPair(thing) && thing.children.some(({ role }) => /cell/.test(role ?? ''));
}

/** Its siblings of the same make, with itself. */
export function likeOf(thing: Thing): Thing[] {
  const isLike = (other: Thing): boolean =>
    thing.role && isEvidentRow(thing)
      ? other.role === thing.role && isEvidentRow(other)
      : makeOf(other) === makeOf(thing);
  const { up } = thing;
  const isWrapped = up?.children.length === 1 && !isEvidentRow(thing);
  const pool =
    (isWrapped
      ? up.up?.children.filter((each) => makeOf(each) === makeOf(up)).flatMap(({ children }) => children)
      : up?.children) ?? [];
  return pool.filter((other) => isLike(other) && !!other.text && isDrawn(other));
}

const twins = new WeakMap<Thing, boolean>();

function hasTwin(thing: Thing): boolean {
  if (!twins.has(thing)) twins.set(thing, isOneOfTwins(thing));
  return twins.get(thing)!;
}

function isOneOfTwins(thing: Thing): boolean {
  const like = likeOf(thing);
  if (like.length < 2) return false;
  const isStructured = descendantsOf(thing).filter(({ ownsText, use }) => ownsText || use).length > 1;
  const isSameShape = like.some((other) => other !== thing && shapeOf(other) === shapeOf(thing));
  return (
    isStructured &&
    !isPair(thing) &&
    !/cell/.test(thing.role ?? '') &&
    (isSameShape || (like.length > 2 && !!thing.classes[0]))
  );
}

/** Most entries of its list are built as it is. */
function isUniform(entry: Thing): boolean {
  const deepShapeOf = ({ children }: Thing): string =>
    children.map((child) => `${child.tag}(${shapeOf(child)})`).join();
  const like = likeOf(entry);
  return hasTwin(entry) && like.filter((other) => deepShapeOf(other) === deepShapeOf(entry)).length > like.length / 2;
}

/** An entry that differs from its neighbours may be only one line of a larger record. */
export const isWholeRecord = (record: Thing): boolean =>
  record.role === 'row' || (isEvidentRow(record) && isUniform(record));

/** The row, card or entry that it lies in. `known` are the places of records that earlier views had. */
export function recordOf(view: View, thing: Thing, known: ReadonlySet<string>): Thing | undefined {
  const chain = selfAndAncestors(thing).filter(({ tag }) => tag !== 'body');
  const members = view.scene.groups.flatMap((group) => (group.isEvident ? group.members : []));
  const isSmall = ({ box }: Thing): boolean => box[3] < 0.7 * view.scene.height;
  const isEvident = (up: Thing): boolean => isEvidentRow(up) && (up.role !== 'article' || likeOf(up).length > 1);
  const row = chain.find(isEvident) ?? chain.find((up) => members.includes(up) && up.role !== 'row' && !isPair(up));
  if (row && (row.role !== 'listitem' || isUniform(row))) return row;
  // The entries of a list inside a card are the card's details.
  const outer = chain.slice(row ? chain.indexOf(row) + 1 : 0).filter((up) => isSmall(up) && up.text !== row?.text);
  const card = outer
    .slice(0, 18)
    .find((up) => known.has(placeOf(up)) || (hasTwin(up) && (up.role !== 'listitem' || isUniform(up))));
  // A card that starts with a link is an entry, though its list has no other.
  const isLoneEntry = (up: Thing): boolean =>
    isMarked(up, /^card$/) && controlOf(descendantsOf(up).find(({ ownsText }) => ownsText) ?? up)?.role === 'link';
  let record = card ?? outer.findLast(isLoneEntry);
  while (record?.up?.children.length === 1 && likeOf(record.up).length > 1) record = record.up;
  return record ?? row;
}

/** The words that label a value: its column's heading, or what stands before it. */
export function labelsOf(view: View, thing: Thing): string[] {
  if (isField(thing) || thing.use === 'tick') return [labelOf(thing)];
  for (const part of selfAndAncestors(thing).slice(0, 5)) {
    const column = /cell|header/.test(part.role ?? '') ? columnOf(part) : undefined;
    if (column !== undefined) return [column];
    // One column's heading does not label the next.
    if (part.tag === 'th' && part.up?.children.every(({ tag }) => tag === 'th')) return [];
    if (isField(part)) return [labelOf(part)];
    const siblings = part.up?.children.filter(({ text }) => text) ?? [];
    const before = siblings[siblings.indexOf(part) - 1];
    const isKey =
      before && siblings.length === 2 && (/^(?:td|b|strong)$/.test(before.tag) || isMarked(before, /^(?:label|key)$/));
    if (before && (isLabel(before) || (isKey && before.text.length <= MAX_LABEL))) return [before.text];
    const own = /^\s*"?([\p{L} ]{1,32})"?:\s+\S[^\n]*\s*$/u.exec(view.textOf(part))?.[1];
    if (own) return [own];
    if (isEvidentRow(part)) break;
  }
  return [];
}

const levelOf = ({ tag }: Thing): number => Number(/^h(\d)$/.exec(tag)?.[1] ?? 7);

export const headingOf = (thing: Thing): Thing | undefined =>
  selfAndAncestors(thing)
    .slice(0, 3)
    .find((up) => isHeading(up) && up.text.length < 100 && !isField(up));

/** What a heading stands over: all up to the next of its rank. */
export function sectionOf(view: View, heading: Thing): Region {
  const isRival = (other: Thing): boolean =>
    other !== heading &&
    !!other.text &&
    (levelOf(heading) < 7 ? levelOf(other) <= levelOf(heading) : makeOf(other) === makeOf(heading));
  const holdsRival = (thing: Thing): boolean => view.thingsIn([thing]).some(isRival);
  let part = heading;
  while (
    part.up &&
    !isDialog(part) &&
    !/^(?:section|article|aside|fieldset|nav)$/.test(part.tag) &&
    !holdsRival(part.up)
  ) {
    // A heading in the middle of a page has nothing to do with what comes before it.
    const isLate = part.up.children.slice(0, part.up.children.indexOf(part)).some((other) => other.text.length > 60);
    if (isLate && levelOf(heading) > 1) break;
    part = part.up;
  }
  if (part.text !== heading.text && (isDialog(part) || part.tag === 'section' || part.box[3] > 3 * heading.box[3]))
    return [part];
  const after = part.up?.children.slice(part.up.children.indexOf(part) + 1) ?? [];
  const end = after.findIndex(holdsRival);
  return [part, ...after.slice(0, end < 0 ? undefined : end)];
}

/** The chosen tab, entry or crumb. Undefined when nothing among its like is marked as chosen. */
export function isChosen(thing: Thing): boolean | undefined {
  const isMarkedChosen = (one: Thing): boolean => one.states.selected ?? hasChosenClass(one);
  if (thing.tag === 'option') return true;
  for (const part of selfAndAncestors(thing).slice(0, 5)) {
    if (part.use === 'tick') return part.states.checked;
    const like = part.up?.children.filter(({ tag }) => tag === part.tag) ?? [];
    if (isMarkedChosen(part) && (like.length > 1 || part.text === thing.text || part.use === 'click')) return true;
    if (
      part.states.selected === false ||
      like.some((other) => other !== part && [other, ...other.children].some(isMarkedChosen))
    )
      return false;
    if (like.length > 1 && isEvidentRow(part)) return undefined;
  }
  return undefined;
}

const isLastCrumb = (thing: Thing): boolean => {
  const trail = ancestorsOf(thing).find((up) => isMarked(up, /^breadcrumb$/) && up.text !== thing.text);
  return !!trail && trail.text.endsWith(thing.text);
};

/** Whether the name stands where a page or an open record has its own, and not on a way to it. */
export function isTitle(view: View, thing: Thing, known: ReadonlySet<string>): boolean {
  const record = recordOf(view, thing, known);
  const isCurrent = selfAndAncestors(thing)
    .slice(0, 3)
    .some((up) => isCurrentIn(up, view.scene) || up.states.selected);
  if (isLastCrumb(thing) || (isCurrent && (!record || isInChrome(thing)))) return true;
  return (!record || record.role === 'article') && !isInChrome(thing) && !!headingOf(thing);
}

export const isMessage = (thing: Thing): boolean =>
  selfAndAncestors(thing)
    .slice(0, 5)
    .some(
      (up) =>
        /^(?:alert|status)$/.test(up.role ?? '') ||
        isMarked(up, /^(?:toast|notification|alert|flash|snackbar|notice)$/),
    );

export function isTrouble(thing: Thing): boolean {
  const chain = selfAndAncestors(thing).slice(0, 3);
  const isRed = chain.some(({ hues }) => hues.some((hue) => hue < 20 || hue > 340));
  const isMarkedSo = chain.some((up) => isMarked(up, /^(?:error|danger|invalid|warning)$/));
  return isMarkedSo || isRed || new RegExp(`\\b(?:${TROUBLE})`, 'i').test(thing.text);
}

/** What the page's author calls the thing and the places around it. */
export const marksAround = (thing: Thing, levels: number): string[] =>
  selfAndAncestors(thing)
    .slice(0, levels)
    .flatMap((up) => [...marksOf(up), ...wordsIn(up.role), ...wordsIn(up.use ? up.icon : up.name)]);

/** What the page says that it is about: its headings, current tabs, title and address. */
export function topicOf(view: View, known: ReadonlySet<string>): string[] {
  const titles = view.scene.things.filter(
    (thing) =>
      thing.ownsText &&
      isDrawn(thing) &&
      (headingOf(thing) || isChosen(thing) || isLastCrumb(thing)) &&
      isTitle(view, thing, known),
  );
  const { pathname, hash, search } = new URL(view.url);
  return wordsIn([view.title, pathname, hash, search, ...titles.map(({ text }) => text)].join(' . '));
}
