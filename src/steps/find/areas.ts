// Which part of the page does a description mean: "the sidebar", "the results", "the sender"?
import { isWording, type Kind, type Target } from '../operation.ts';
import { groupsCalled, isCurrentIn, isHeading } from './records.ts';
import { ancestorsOf, columnOf, descendantsOf, hasSize, isChrome, isField, isMarked, isWithin } from './scene.ts';
import { marksOf, outermost, type Scene, type Thing } from './scene.ts';
import { holds, holdsKin, wordsIn } from './vocabulary.ts';
import { isSameText, says } from './wording.ts';

/** They say that it is an area, and not which. */
const ANY_AREA =
  /^(?:panel|pane|area|section|view|region|block|widget|window|column|side|hand|open|opened|text|line|value)$/;
const LISTING = /^(?:list|listing|result|inbox|feed|catalog|catalogue|overview)$/;
const CONTENT = /^(?:detail|preview|viewer|reader|reading|content|body|main|record)$/;

const MARKS: Partial<Record<Kind, RegExp>> = {
  sidebar: /^(?:sidebar|sidenav|sidepanel|drawer|aside)$/,
  header: /^(?:header|topbar|navbar|masthead|appbar)$/,
  footer: /^footer$/,
  navigation: /^(?:nav|navbar|navigation|menubar)$/,
  dialog: /^(?:modal|dialog|popup|lightbox|popover)$/,
  menu: /^(?:menu|dropdown|popover)$/,
  form: /^form$/,
  table: /^(?:table|datagrid)$/,
  main: /^(?:main|content)$/,
  message: /^(?:toast|notification|alert|flash|snackbar|notice)$/,
};

const hasContent = (thing: Thing): boolean =>
  !!thing.text ||
  thing.tag === 'iframe' ||
  [thing, ...descendantsOf(thing)].some((inner) => inner.use || inner.tag === 'iframe');

const isArea = (thing: Thing): boolean =>
  thing.use !== 'click' && !ancestorsOf(thing).some(({ role }) => role === 'button') && hasContent(thing);

const fillsWindow = ({ box }: Thing, { width, height }: Scene): boolean =>
  box[2] > 0.9 * width && box[3] > 0.7 * height;

/** A column at one side of the window, or a bar along its top or bottom. */
function atEdge(scene: Scene, edge: string): Thing[] {
  const { width, height } = scene;
  const end = Math.max(height, scene.all[0]?.box[3] ?? 0);
  const lies = ({ box: [x, y, w, h] }: Thing): boolean => {
    if (edge === 'left') return x < 0.1 * width && x + w <= 0.5 * width && h >= 0.4 * height;
    if (edge === 'right') return x >= 0.15 * width && x + w >= 0.85 * width && h >= 0.4 * height;
    return w >= 0.5 * width && (edge === 'top' ? y >= 0 && y + h <= 0.2 * height : y >= end - 0.2 * height);
  };
  return outermost(scene.things.filter((thing) => hasSize(thing) && isArea(thing) && lies(thing)));
}

function lists(scene: Scene): Thing[] {
  const isCalledList = (thing: Thing): boolean =>
    thing.classes.some((name) => /(?:list|results)$/i.test(name)) &&
    !thing.use &&
    ![thing, ...ancestorsOf(thing)].some(isChrome);
  const evident = [
    ...scene.groups.filter(({ isEvident }) => isEvident).map(({ holder }) => holder),
    ...scene.things.filter(isCalledList),
  ];
  return outermost(evident.length ? evident : scene.groups.map(({ holder }) => holder));
}

function ofKind(scene: Scene, kind: Kind): Thing[] {
  if (kind === 'list') return lists(scene);
  const tables = scene.things.filter(
    (thing) => kind === 'table' && thing.role === 'table' && !descendantsOf(thing).some(isField),
  );
  if (tables.length) return outermost(tables);
  const pattern = MARKS[kind];
  const marked = scene.things.filter((thing) => {
    if (kind === 'dialog' && thing.isModal) return true;
    if (!pattern || !isMarked(thing, pattern) || !isArea(thing)) return false;
    const { box } = thing;
    if (kind === 'table') return !isMarked(thing, /^(?:list|item)$/);
    if (kind === 'dialog') return hasSize(thing) && !!thing.text;
    if (kind === 'sidebar') return box[2] <= 0.5 * scene.width;
    if (kind === 'header') return box[1] < 0.15 * scene.height && !fillsWindow(thing, scene);
    return (kind !== 'message' || hasSize(thing)) && !fillsWindow(thing, scene);
  });
  if (marked.length) return outermost(marked);
  if (kind === 'sidebar')
    return [...atEdge(scene, 'left'), ...atEdge(scene, 'right')].filter(({ box }) => box[2] <= 0.4 * scene.width);
  if (kind === 'header' || kind === 'navigation') return atEdge(scene, 'top');
  return kind === 'main' ? atEdge(scene, 'right').filter(({ box }) => box[2] > 0.5 * scene.width) : [];
}

/** What stands after a label, under a column's heading, or below a heading. */
export function labelledBy(scene: Scene, isIt: (text: string) => boolean): Thing[] {
  const cells = scene.things.filter((thing) => /cell/.test(thing.role ?? '') && isIt(columnOf(thing) ?? ''));
  if (cells.length) return cells;
  return scene.things.flatMap((thing) => {
    if (!thing.ownsText || thing.use || ancestorsOf(thing).some(({ use }) => use === 'click')) return [];
    if (/:\s*\S/.test(thing.text) && isIt(thing.text.split(':')[0] ?? '')) return thing;
    if (!isIt(thing.text)) return [];
    let label = thing;
    while (label.up && label.up.text === label.text && label.up.children.length === 1) label = label.up;
    const { up } = label;
    // In a row of several cells, each is a value, and none labels the next.
    if (!up || up.tag === 'body' || (label.tag === 'td' && up.children.length > 2)) return [];
    const isSole = up.children.filter((child) => child.role === 'heading').length === 1 && label.role === 'heading';
    if (up.ownsText || (isSole && !fillsWindow(up, scene))) return up;
    return up.children.slice(up.children.indexOf(label) + 1).find(hasContent) ?? [];
  });
}

function named(scene: Scene, target: Target, isMarkedOnly: boolean = false): Thing[] {
  const all = wordsIn(target.name);
  const telling = all.filter((word) => !ANY_AREA.test(word));
  const words = telling.length ? telling : all;
  // "To" is a label, and no word to search for.
  const isLabel = (text: string): boolean =>
    wordsIn(text).join() === words.join()
      ? words.length > 0
      : words.join() === 'recipient' && /^to:?$/i.test(text.trim());
  const isKinLabel = (text: string): boolean =>
    words.length === 1 &&
    !CONTENT.test(words[0] ?? '') &&
    wordsIn(text).length === 1 &&
    holdsKin(wordsIn(text), words[0] ?? '');
  const outsideLists = (things: Thing[]): Thing[] => {
    const outside = things.filter(
      (thing) =>
        !scene.groups.some(({ members, isEvident }) => isEvident && members.some((member) => isWithin(thing, member))),
    );
    return outside.length ? outside : things;
  };
  if (!words.length)
    return outsideLists(labelledBy(scene, (text) => isSameText(text.replace(/:\s*$/, ''), target.name ?? '')));
  if (words.length === 1 && /^(?:left|right|top|bottom)$/.test(words[0] ?? '')) return atEdge(scene, words[0] ?? '');

  const isPlural = /[^s]s$/.test(target.name ?? '') && !CONTENT.test(words.at(-1) ?? '');
  const isListing = target.kind === 'list' || LISTING.test(words.at(-1) ?? '') || isPlural || words.at(-1) === 'tag';
  // "The invoice" is the one that is open, and not the list of them.
  const listed = isListing
    ? []
    : scene.groups.filter(({ members }) => members[0]?.role !== 'article').flatMap(({ holder }) => holder);
  const isListOfThem = (thing: Thing): boolean =>
    listed.includes(thing) || (!isListing && isMarked(thing, /^(?:list|item)$/) && !isMarked(thing, /^(?:tag|badge)$/));
  const pool = scene.things.filter((thing) => isArea(thing) && !isListOfThem(thing));
  const marked = (test: (own: string[], word: string) => boolean): Thing[] => {
    const found = pool.filter((thing) => {
      const own = [...marksOf(thing), ...wordsIn(thing.name), ...wordsIn(thing.role)];
      const around = ancestorsOf(thing).slice(0, 3).flatMap(marksOf);
      const isInList = listed.some((list) => isWithin(thing, list));
      // In a list, `invoice-total` is a total, and no invoice.
      if (isInList && !thing.classes.some((name) => test(wordsIn(name).slice(-1), words.at(-1) ?? ''))) return false;
      return words.every((word, at) => test(own, word) || (at < words.length - 1 && test(around, word)));
    });
    const smaller = found.filter(
      (thing) =>
        !fillsWindow(thing, scene) && !listed.some((list) => isWithin(list, thing) && isMarked(list, /^list$/)),
    );
    return outermost(smaller.length ? smaller : found);
  };
  const last = words.at(-1) ?? '';
  const ways = [
    () =>
      words.join() === 'column'
        ? scene.things.filter(
            ({ role, children }) => role === 'row' && children.length > 1 && children.every(({ tag }) => tag === 'th'),
          )
        : [],
    () => [...outsideLists(labelledBy(scene, isLabel)), ...(isWording(target) && !target.kind ? [] : marked(holds))],
    () => outsideLists(labelledBy(scene, isKinLabel)),
    () => (CONTENT.test(last) && /pane|side/.test(target.hint ?? target.name ?? '') ? ofKind(scene, 'main') : []),
    () => (/^(?:reading|viewer|reader)$/.test(last) ? ofKind(scene, 'main') : []),
    () =>
      /^(?:title|heading|subject)$/.test(last) ? scene.things.filter((thing) => isHeading(thing) && thing.text) : [],
    () => (last === 'editor' ? scene.things.filter(({ use }) => use === 'text') : []),
    () => (isWording(target) ? [] : marked((own, word) => holds(own, word) || holdsKin(own, word))),
    () => (CONTENT.test(last) ? ofKind(scene, 'main') : []),
    () =>
      isListing && !isWording(target)
        ? groupsCalled(
            scene,
            words.filter((word) => !LISTING.test(word) && word !== 'search'),
          ).map(({ holder }) => holder)
        : [],
  ];
  if (isMarkedOnly) return marked((own, word) => holds(own, word) || holdsKin(own, word));
  for (const way of ways) {
    const found = way();
    if (found.length) return outermost(found);
  }
  return [];
}

/** Several are the parts of one area, such as a message's head and body, or all the areas of a kind. */
export function areasFor(scene: Scene, target: Target): Thing[] {
  const { name, kind } = target;
  if (!name) {
    const found = kind ? ofKind(scene, kind) : [];
    // Where the app is about messages, "the message" is the one that is open.
    return kind === 'message' && !found.length ? named(scene, { name: kind }, true) : found;
  }
  if (kind === 'dialog') {
    const dialogs = outermost([
      ...scene.things.filter(({ role }) => /dialog/.test(role ?? '')),
      ...ofKind(scene, kind),
    ]);
    const isAbout = (dialog: Thing): boolean =>
      wordsIn(name).every((word) =>
        [dialog, ...descendantsOf(dialog)].some((thing) => holds([...wordsIn(thing.text), ...marksOf(thing)], word)),
      );
    return dialogs.filter((dialog) => (isWording(target) ? says(dialog.text, name) : isAbout(dialog)));
  }
  // Words are compared without their small words, and "My table" is not any table.
  if (isWording(target) && /^(?:my|your|our|the|an?|this) /i.test(name))
    return labelledBy(scene, (text) => isSameText(text, name));
  const found = named(scene, target);
  if (kind === 'table' || kind === 'form') {
    const all =
      kind === 'table' ? ofKind(scene, kind) : scene.things.filter(({ tag, role }) => tag === kind || role === kind);
    if (all.length === 1 && /^(?:results?|data|items?|main)$/.test(name)) return all;
    const bears = (thing: Thing): boolean =>
      found.some((area) => isWithin(thing, area)) ||
      wordsIn(name).every((word) =>
        scene.all.some(
          ({ role, text, index }) =>
            (/heading|columnheader/.test(role ?? '') || isCurrentIn(scene.all[index]!, scene)) &&
            index < thing.index + 20 &&
            holds(wordsIn(text), word),
        ),
      );
    return all.length === 1 ? all.filter(bears) : all.filter((thing) => found.some((area) => isWithin(thing, area)));
  }
  return kind === 'message' ? found.filter(hasSize) : found;
}
