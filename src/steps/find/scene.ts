// A surveyed document, with what follows from its shape: which parts are records, and what labels a field.
import type { Part, Survey } from '../../page/survey.ts';
import { wordsIn } from './vocabulary.ts';

export interface Thing extends Part {
  index: number;
  up?: Thing;
  children: Thing[];
  /** It lies over the page and shuts the rest of it out, whatever its markup. */
  isModal?: boolean;
}

/** Like things side by side: the rows of a table, or the entries of a list in any markup. */
export interface Group {
  holder: Thing;
  members: Thing[];
  /** The markup says that they are records; otherwise they only look alike. */
  isEvident: boolean;
}

const NAMING = /^(?:id|name|data-(?:test.*|qa|cy|action|role|name|icon))$/;
/** `has-sidebar` and `text-danger:hover` do not say what the element is. */
const STATE_CLASS =
  /^(?:has|with|without|no|is|show|hide|ng)[-_]|[-_](?:open|opened|closed|visible|hidden|collapsed)$|[:[]/;
const MAX_LABEL = 40;

export function ancestorsOf(thing: Thing): Thing[] {
  const ancestors: Thing[] = [];
  for (let up = thing.up; up; up = up.up) ancestors.push(up);
  return ancestors;
}

export const isWithin = (thing: Thing, outer: Thing): boolean => thing === outer || ancestorsOf(thing).includes(outer);

export function outermost(things: Thing[]): Thing[] {
  const all = new Set(things);
  return [...all].filter((thing) => !ancestorsOf(thing).some((up) => all.has(up)));
}

export const descendantsOf = (thing: Thing): Thing[] =>
  thing.children.flatMap((child) => [child, ...descendantsOf(child)]);

export const hasSize = ({ box }: Thing): boolean => box[2] > 1 && box[3] > 1;

export const isField = ({ use }: Thing): boolean => use === 'field' || use === 'text' || use === 'choice';

const marks = new WeakMap<Thing, string[]>();

/** What the page's author calls it. */
export function marksOf(thing: Thing): string[] {
  const known = marks.get(thing);
  if (known) return known;
  const values = Object.entries(thing.attributes).flatMap(([name, value]) => (NAMING.test(name) ? value : []));
  const classes = thing.classes.filter((name) => !STATE_CLASS.test(name));
  const words = wordsIn([...values, ...classes, thing.tag.includes('-') ? thing.tag : '', '.'].join(' '));
  marks.set(thing, words);
  return words;
}

export const isMarked = (thing: Thing, pattern: RegExp): boolean => marksOf(thing).some((word) => pattern.test(word));

const isHeaderRow = ({ role, children }: Thing): boolean =>
  role === 'row' && children.every((cell) => cell.tag === 'th' || cell.role === 'columnheader');

const headers = new WeakMap<Thing, Thing | undefined>();

/** The heading above a table's cell. */
export function columnOf(cell: Thing): string | undefined {
  const table = ancestorsOf(cell).find(({ role }) => role === 'table' || role === 'grid');
  if (table && !headers.has(table)) headers.set(table, descendantsOf(table).find(isHeaderRow));
  const header = table && cell.up?.role === 'row' && headers.get(table);
  return header && header !== cell.up ? header.children[cell.up?.children.indexOf(cell) ?? -1]?.text : undefined;
}

/** The words that stand before a field with no label of its own. */
export function captionOf(field: Thing): string {
  for (const holder of [field, ...ancestorsOf(field).slice(0, 3)]) {
    if (descendantsOf(holder).some((other) => other !== field && isField(other))) break;
    // A box goes by the text of its own row, and never by that of the row above.
    const own = holder === field || (field.use !== 'field' && field.use !== 'tick') ? '' : holder.text;
    const before = holder.up?.children.slice(0, holder.up.children.indexOf(holder)).findLast(({ text }) => text);
    const isCaption = before && before.use !== 'click' && !descendantsOf(before).some(isField);
    const text = own || (isCaption ? before.text : '');
    if (text) return text.length <= MAX_LABEL ? text : '';
  }
  return '';
}

export const makeOf = ({ tag, classes }: Thing): string => `${tag}.${classes[0] ?? ''}`;

const isEvidentRecord = (thing: Thing): boolean =>
  /^(?:listitem|row|option|article|treeitem)$/.test(thing.role ?? '') ||
  thing.classes.some((name) => /(?:item|entry|result|[-_]row)$/i.test(name) && !/form|flex|grid|nav/i.test(name));

/** Menus and bars repeat things too, and nobody calls them a list of records. */
export const isChrome = (thing: Thing): boolean =>
  /^(?:navigation|banner|contentinfo|tablist|toolbar|menubar|menu)$/.test(thing.role ?? '') ||
  isMarked(thing, /^(?:nav|navbar|toolbar|breadcrumb|pagination)$/) ||
  thing.classes.some((name) => /(?:^|-)tabs$/.test(name)) ||
  (thing.tag === 'ul' && thing.classes.some((name) => /Tabs\b/.test(name)));

function groupsAmong(things: Thing[]): Group[] {
  const alike = new Map<string, Thing[]>();
  for (const thing of things) {
    const { up, text, role = '', tag } = thing;
    if (!up || !text || isHeaderRow(thing) || /cell|header/.test(role) || /^(?:p|tbody|thead|option)$/.test(tag))
      continue;
    // An entry in a wrapper of its own is still one of several.
    const holder = up.children.length === 1 && up.up && !/^(?:ul|ol|tbody)$/.test(up.tag) ? up.up : up;
    const key = `${holder.index} ${isEvidentRecord(thing) && role ? role : makeOf(thing)}`;
    if (!alike.get(key)?.push(thing)) alike.set(key, [thing]);
  }
  return [...alike].flatMap(([key, members]) => {
    const [first] = members;
    const holder = first && ancestorsOf(first).find(({ index }) => index === Number.parseInt(key, 10));
    if (!first || !holder) return [];
    const isEvident = isEvidentRecord(first);
    const isLinks = members.every((member) => [member, ...member.children].some(({ role }) => role === 'link'));
    const isLayout = /^(?:row|col|container|form|flex)\b/.test(first.classes[0] ?? 'row') && !isLinks;
    // A lone article is a page of its own.
    if (first.role === 'article' && members.length === 1) return [];
    return isEvident || (members.length > 1 && !isLayout && first.tag !== 'button')
      ? { holder, members, isEvident }
      : [];
  });
}

export const isDialog = (thing: Thing): boolean =>
  /dialog/.test(thing.role ?? '') ||
  !!thing.isModal ||
  (isMarked(thing, /^(?:modal|dialog|popup)$/) && thing.tag !== 'body' && !thing.use);

function modalAmong(all: Thing[], height: number): Thing | undefined {
  const controls = all.filter((thing) => thing.use && hasSize(thing) && thing.box[1] < height);
  const free = controls.filter(({ covered }) => !covered);
  if (controls.length - free.length < 3) return undefined;
  const layer = all.findLast(
    (thing) =>
      thing.floats && !!thing.text && free.filter((control) => isWithin(control, thing)).length > 0.8 * free.length,
  );
  const isKnown = (thing: Thing): boolean => /^(?:menu|listbox|dialog|alertdialog)$/.test(thing.role ?? '');
  return layer && ![layer, ...descendantsOf(layer)].some(isKnown) ? layer : undefined;
}

export class Scene {
  readonly all: Thing[];
  /** Those in the scope that is searched. */
  readonly things: Thing[];
  readonly roots: Thing[];
  readonly width: number;
  readonly height: number;
  readonly focus: Thing | undefined;
  #groups: Group[] | undefined;

  /** `scope` holds indices of parts; without it the scope is the whole document. */
  constructor({ parts, width, height, focus }: Survey, scope?: number[]) {
    this.all = parts.map((part, index) => ({ ...part, index, children: [] }));
    for (const thing of this.all) {
      thing.up = this.all[thing.parent];
      thing.up?.children.push(thing);
    }
    const modal = modalAmong(this.all, height);
    if (modal) modal.isModal = true;
    this.roots = outermost((scope ?? [0]).flatMap((index) => this.all[index] ?? []));
    this.things = this.roots.flatMap((root) => [root, ...descendantsOf(root)]).filter(({ tag }) => tag !== 'body');
    [this.width, this.height, this.focus] = [width, height, focus > 0 ? this.all[focus] : undefined];
  }

  /** The lists of records, without those that are only details of another list's record. */
  get groups(): Group[] {
    if (this.#groups) return this.#groups;
    const inScope = new Set(this.things.filter((thing) => !this.roots.includes(thing)));
    let found = groupsAmong([...inScope]).filter(
      ({ members }) => !ancestorsOf(members[0]!).some((up) => inScope.has(up) && isChrome(up)),
    );
    // The rows of a form are no records, unless the page has no others.
    const plain = found.filter(({ members }) => !members.some((member) => descendantsOf(member).some(isField)));
    if (plain.some(({ isEvident }) => isEvident)) found = plain;
    const records = new Set(found.filter(({ isEvident }) => isEvident).flatMap(({ members }) => members));
    const holdsRecords = ({ members }: Group): boolean =>
      members.some((member) => descendantsOf(member).some((inner) => records.has(inner)));
    const kept = found.filter((group) => group.isEvident || !holdsRecords(group));
    // An article may have lists of its own.
    const listed = new Set(kept.flatMap(({ members }) => (members[0]?.role === 'article' ? [] : members)));
    return (this.#groups = kept.filter(({ members }) => !ancestorsOf(members[0]!).some((up) => listed.has(up))));
  }
}
