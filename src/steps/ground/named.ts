// A phrase with a name or a number in it. The name finds the spot, and each other word must then be true of that spot.
import { labelOf } from '../find/controls.ts';
import { columnOf, isDialog, isField, makeOf, marksOf, type Thing } from '../find/scene.ts';
import { wordsIn } from '../find/vocabulary.ts';
import { escapeRegExp, isSameText, ornamented, says } from '../find/wording.ts';
import { kindOf, positionOf } from '../grammar/nouns.ts';
import type { Kind } from '../operation.ts';
import { isCastAs, isDescribedAs, states, TITLES, wordsBeside } from './casts.ts';
import {
  controlOf,
  headingOf,
  isInChrome,
  isMessage,
  isTrouble,
  isWholeRecord,
  labelsOf,
  likeOf,
  marksAround,
  sectionOf,
} from './layout.ts';
import { STATE_WORDS, VERBS, wordSet } from './lexicon.ts';
import { singular, type Phrase } from './phrases.ts';
import { spoken } from './speech.ts';
import type { Referent, Stage } from './stage.ts';
import { isIn, selfAndAncestors, type Region } from './view.ts';
import { hasKin, hasWord, isFunctionWord, isPlural, type Word } from './words.ts';

/** Nouns for a part of a record. "The Mug price" is not the mug. */
export const ATTRIBUTES =
  wordSet(`price cost total count counter number amount quantity date time size status state type
  description version sender recipient author owner assignee tag role subject body reason priority category error warning`);
/** Nouns for the whole view of a record. */
export const VIEWS = wordSet('page screen view detail profile record overview dashboard editor content preview');
/** A name that is written somewhere is none of these. */
const PICTURES = wordSet('chart graph diagram map plot thumbnail photo video calendar');
const TEXTS = wordSet('text word phrase label string wording value line note sentence content greeting element');
/** The kind of element that the last words name, and the words before them. */
export function splitKind(words: string[]): { kind?: Kind | 'text'; noun: string; modifiers: string[] } {
  for (const length of [3, 2, 1].filter((each) => each <= words.length)) {
    const noun = [...words.slice(-length, -1), singular(words.at(-1)!)].join(' ');
    const kind = /^(?:product|task|user|name|filter|select|block|group)$/.test(noun) ? undefined : kindOf(noun);
    if (kind) return { kind, noun, modifiers: words.slice(0, -length) };
  }
  return { noun: singular(words.at(-1) ?? ''), modifiers: words.slice(0, -1) };
}

/** What belongs to a text: its record, its section, or the line that it stands in. */
export function around(stage: Stage, anchor: Thing, name: string): Referent {
  const { view } = stage;
  const [record, heading] = [stage.recordOf(anchor), headingOf(anchor)];
  if (record) return { thing: anchor, region: [record], isFirm: isWholeRecord(record) };
  if (heading && !controlOf(anchor) && !isInChrome(anchor)) return { thing: anchor, region: sectionOf(view, heading) };
  if (stage.isTitle(anchor)) return { thing: anchor, region: stage.openRegion(name) ?? view.page };
  const control = controlOf(anchor);
  if (control && (isField(control) || !isSameText(control.text, name))) return { thing: control, region: [control] };
  const line = selfAndAncestors(anchor)
    .slice(0, 3)
    .find((up) => !isSameText(up.text.replace(/:$/, ''), name));
  const isOwn = line && line.tag !== 'body' && view.textOf(line).trim().split('\n').length <= 3;
  return { thing: anchor, region: [isOwn ? line : anchor] };
}

const isLabelled = (control: Thing, name: string): boolean => {
  const pattern = new RegExp(ornamented(name).regex, 'i');
  return [labelOf(control), control.text, control.attributes.title ?? ''].some((label) => pattern.test(label));
};

const itself = (thing: Thing | undefined, isFirm?: boolean): Referent[] =>
  thing ? [{ thing, region: [thing], isFirm }] : [];

/** The element of that kind which goes by the text. */
function lift(stage: Stage, anchor: Thing, name: string, kind: Kind | 'text', noun: string): Referent[] {
  const { view } = stage;
  const chain = selfAndAncestors(anchor);
  const [control, record, heading] = [controlOf(anchor), stage.recordOf(anchor), headingOf(anchor)];
  const page = (): Referent[] => {
    const region =
      stage.isWayTo(anchor) || (noun === 'page' && !stage.isTitle(anchor) && !stage.opened)
        ? undefined
        : stage.openRegion(name);
    return region ? [{ thing: anchor, region }] : [];
  };
  switch (kind) {
    case 'button':
    case 'link':
    case 'menu item':
    case 'option':
      if (noun === 'breadcrumb') return hasWord(marksAround(anchor, 4), noun) ? itself(anchor) : [];
      return control &&
        (isLabelled(control, name) || (kind !== 'button' && !isField(control)) || anchor.tag === 'option')
        ? itself(control)
        : [];
    case 'tab':
      if (control?.use !== 'click' || !says(control.text, name)) return [];
      return [...itself(control), ...(stage.isTitle(anchor) ? [{ thing: control, region: view.page }] : [])];
    case 'heading':
    case 'main heading':
      return heading && (kind === 'heading' || heading.tag === 'h1') ? [around(stage, anchor, name)] : [];
    case 'dialog':
      return itself(
        chain.findLast((up) => isDialog(up)),
        true,
      );
    case 'row':
    case 'item':
    case 'card':
      if (kind === 'card' && isInChrome(anchor)) return [];
      if (record) return [around(stage, anchor, name)];
      return itself(chain.find((up) => up.role === 'row' || hasWord(marksOf(up), noun)));
    case 'page':
      return page();
    case 'message':
      if (record || control?.use === 'click')
        return isMessage(anchor) || hasKin(marksAround(anchor, 5), noun) ? [around(stage, anchor, name)] : [];
      return /error|warning/.test(noun) && !isTrouble(anchor) ? [] : [around(stage, anchor, name)];
    case 'table':
    case 'list':
      return heading || stage.isTitle(anchor) || record ? [around(stage, anchor, name)] : [];
    case 'section':
    case 'form':
    case 'menu':
      return heading ||
        stage.isTitle(anchor) ||
        (kind === 'menu' && control) ||
        (kind === 'section' && (!control || control.states.expanded !== undefined))
        ? [around(stage, anchor, name)]
        : [];
    case 'image':
      return anchor.tag === 'img' ? itself(anchor) : [];
    case 'cell':
    case 'text':
      return [around(stage, anchor, name)];
    default:
      return [];
  }
}

/** Fields, columns and labelled areas, which go by a name that is not in them. */
function byLabel(stage: Stage, name: string, kind: Kind | 'text' | undefined, noun: string, where: Region): Referent[] {
  const things = stage.view.thingsIn(where);
  if (noun === 'column') {
    const isIt = (text: string | undefined): boolean => !!text && wordsIn(text).join('') === wordsIn(name).join('');
    const header = things.find(({ tag, role, text }) => (tag === 'th' || role === 'columnheader') && isIt(text));
    const cells = stage.view.scene.things.filter(
      (cell) => /cell|rowheader/.test(cell.role ?? '') && isIt(columnOf(cell)),
    );
    if (header) return [{ thing: header, region: cells, isFirm: true }];
  }
  const isBox = kind === 'checkbox' || kind === 'radio' || noun === 'box';
  if (isBox || kind === 'field' || kind === 'dropdown' || kind === 'option') {
    const fields = things.filter(
      (thing) =>
        (isField(thing) && !/checkbox|radio/.test(kind ?? '')) ||
        (thing.use === 'tick' && (isBox || kind === 'option')),
    );
    const exact = fields.filter((field) => isLabelled(field, name));
    const close = fields.filter(
      (field) => says(labelOf(field), name) || says(field.attributes.placeholder ?? '', name),
    );
    return (exact.length ? exact : close).flatMap((field) => itself(field, exact.length > 0));
  }
  const isArea = kind && /table|list|section|form|dialog|navigation/.test(kind);
  return things.flatMap((thing) =>
    isArea && !thing.use && isSameText(thing.name ?? '', name) ? itself(thing, true) : [],
  );
}

function anchorsOf(stage: Stage, value: Word, where: Region, isField: boolean): Thing[] {
  const { view } = stage;
  if (value.speech) return spoken(view, value.speech, where);
  const found = [value.text, ...(/^\d+\.\d/.test(value.text) ? [`v${value.text}`] : [])].flatMap((text) =>
    view.saying(text, where),
  );
  // The 3 in a date or a time is no 3.
  const alone = new RegExp(String.raw`(?<!\d[:/.-])\b${escapeRegExp(value.text)}\b(?![:/.-]\d)`);
  const isAsked = (thing: Thing): boolean => isField || where.some((root) => root === thing || root.tag === 'form');
  const isAtStart = (thing: Thing): boolean =>
    view.textOf(thing).trim().toLowerCase().startsWith(value.text.toLowerCase());
  return found.filter(
    (thing) =>
      (!value.isPrefix || isAtStart(thing)) &&
      (!stage.isTyped(thing) || isAsked(thing)) &&
      (!/^\d+$/.test(value.text) || alone.test(thing.value ?? view.textOf(thing))),
  );
}

/** Whether a word beside a name may be the writer's own noun for it, as in "the Dune novel". */
function mayBeNoun({ view }: Stage, { isTagged }: Phrase, noun: string, record: Thing | undefined): boolean {
  const isOfAnother =
    !!record &&
    !hasWord(view.wordsOf(record), noun) &&
    likeOf(record).some((other) => view.saying(noun, [other]).some((thing) => view.isExactly(thing, noun)));
  return !isTagged && !isOfAnother && !PICTURES.has(noun) && !/(?:..ed|ly|ive|able|less)$|^(?:un|non-)|due$/.test(noun);
}

const isPredicate = (word: string): boolean =>
  STATE_WORDS.has(word) || VERBS.get(word) === 'vanish' || positionOf(word) !== undefined || isFunctionWord(word);

/** `isStrict`: the noun is claimed of the value, and must be borne out. */
export function named(stage: Stage, phrase: Phrase, value: Word, where: Region, isStrict: boolean = false): Referent[] {
  const { view } = stage;
  const { kind, noun, modifiers } = splitKind(phrase.words);
  const name = value.text;
  const isSmallNumber = /^\d{1,2}$/.test(name);
  // In "the list loses Dune", the word before the name is no noun for it.
  const mayBeVerb = noun.endsWith('ed') || isPlural(phrase.words.at(-1) ?? '');
  const direct = byLabel(stage, name, kind, noun, where);
  const anchors = direct.length ? [] : anchorsOf(stage, value, where, kind === 'field');
  const found = anchors.flatMap((anchor): Referent[] => {
    if (kind === 'checkbox' || noun === 'box')
      return view
        .thingsIn(around(stage, anchor, name).region)
        .flatMap((thing) => (thing.use === 'tick' ? itself(thing) : []));
    if (kind && kind !== 'text') return lift(stage, anchor, name, kind, noun);
    const referent = around(stage, anchor, name);
    if (!noun || TEXTS.has(noun)) return isSmallNumber && isIn(view.page[0]!, where) ? [] : [referent];
    if (noun === 'column') return headingOf(anchor) ? [referent] : [];
    if (VIEWS.has(noun) && !phrase.isNounFirst && (!stage.isWayTo(anchor) || noun !== 'record'))
      return lift(stage, anchor, name, 'page', noun);
    const isCast = isCastAs(stage, anchor, value, phrase.words);
    const isClaimed =
      isStrict || isSmallNumber || (!!phrase.isNounFirst && (ATTRIBUTES.has(noun) || TITLES.has(noun) || mayBeVerb));
    if (isCast === undefined) {
      if (isClaimed || isPredicate(noun)) return [];
      const isTrue = mayBeNoun(stage, phrase, noun, stage.recordOf(anchor)) || isDescribedAs(stage, referent, noun);
      return isTrue ? [{ ...referent, isLoose: ATTRIBUTES.has(noun), isStandIn: ATTRIBUTES.has(noun) }] : [];
    }
    const isStateOf = !phrase.isNounFirst && (isPredicate(noun) || noun.endsWith('ed'));
    return isCast && (!isStateOf || (!isPredicate(noun) && states(stage, referent.region, anchor, noun)))
      ? [{ ...referent, isLoose: false }]
      : [];
  });
  const isTold = (referent: Referent, word: string): boolean =>
    isDescribedAs(stage, referent, word) ||
    (noun === 'count' && word === 'item') ||
    hasKin(
      [
        ...labelsOf(view, referent.thing).flatMap((label) => wordsIn(label)),
        ...(word.endsWith('ed') ? [] : wordsBeside(stage, referent.thing, value)),
      ],
      word,
    );
  const fitting = [...direct, ...found].filter((referent) => modifiers.every((word) => isTold(referent, word)));
  // Where one record bears the very name, another whose name only holds it is not meant.
  const exact = fitting.filter(({ thing }) => view.isExactly(thing, name));
  return fitting.filter(
    ({ thing }) =>
      view.isExactly(thing, name) ||
      !exact.some((other) => !!stage.recordOf(thing) && makeOf(other.thing) === makeOf(thing)),
  );
}
