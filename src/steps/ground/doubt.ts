// Reasons not to believe a claim that one reading has passed. The words were found, but not as the thing that is claimed.
import type { Thing } from '../find/scene.ts';
import { containing, escapeRegExp, isSameText, says } from '../find/wording.ts';
import type { Clause } from './clauses.ts';
import { denote, isPlace } from './denote.ts';
import { holds } from './judge.ts';
import { controlOf, headingOf, isChosen, isMessage, likeOf, sectionOf } from './layout.ts';
import { splitKind } from './named.ts';
import { nounOf, singular, type Phrase } from './phrases.ts';
import { stateOf } from './properties.ts';
import type { Stage } from './stage.ts';
import { isIn, selfAndAncestors } from './view.ts';

/** A name that a clause says is there, or is not. */
interface Mention {
  stage: Stage;
  clause: Clause;
  phrase: Phrase;
  name: string;
  /** Where the page has it. */
  things: Thing[];
  places: Phrase[];
}

type Doubt = (mention: Mention) => string | false;

const isOfMessage = ({ subjects, claims }: Clause): boolean =>
  [...subjects, ...claims.flatMap(({ phrases }) => phrases)].some(
    ({ words }) =>
      /^(?:message|dialog|text)$/.test(splitKind(words).kind ?? '') ||
      words.some((word) => /^(?:confirmation|prompt|status)$/.test(word)),
  );

// A control may well wait for the pointer before it shows itself.
const isConcealed: Doubt = ({ things }) =>
  things.every((thing) => thing.concealed && !controlOf(thing)) && 'is in the markup, where nobody can see it';

const isPartOfName: Doubt = ({ stage, clause, phrase, name, things }) => {
  const { view } = stage;
  const { kind, noun } = splitKind(phrase.words);
  const isThing = clause.verbWord === 'listed' || (!!noun && !isOfMessage(clause) && kind !== 'heading');
  const alone = new RegExp(String.raw`(?<!\w[-_:])${escapeRegExp(name)}(?![-_:]\w)`, 'i');
  const isPart = (thing: Thing): boolean =>
    !!stage.recordOf(thing) && /^\S+$/.test(view.textOf(thing).trim()) && !alone.test(view.textOf(thing));
  return isThing && things.every(isPart) && 'is only part of a longer name';
};

const isOnlyTold: Doubt = ({ stage, clause, name, things }) => {
  const isRecord =
    stage.surroundings.typed.has(name) ||
    stage.earlier.some((then) => then.view.saying(name).some((old) => then.recordOf(old) && !isMessage(old)));
  const isNotice = (thing: Thing): boolean => isMessage(thing) && !stage.view.isExactly(thing, name);
  const isOfItself = clause.verb === 'exist' && clause.claims.every(isPlace) && !isOfMessage(clause);
  const shown = things.filter((thing) => !stage.isTyped(thing));
  return isRecord && isOfItself && shown.length > 0 && shown.every(isNotice) && 'is only in a message';
};

const isUnderAnother: Doubt = ({ stage: { view }, things, places }) => {
  const isElsewhere = ({ value }: Phrase): boolean => {
    const titles = value ? view.saying(value.text).filter((thing) => view.isExactly(thing, value.text)) : [];
    const headings = titles.flatMap((title) => headingOf(title) ?? []);
    const isSection = headings.length > 0 && headings.length === titles.length;
    const hasRival = headings.every((heading) => likeOf(heading).length > 1);
    return isSection && hasRival && !things.some((thing) => headings.some((one) => isIn(thing, sectionOf(view, one))));
  };
  return places.some(isElsewhere) && 'stands under another heading';
};

const isNotTheOpenOne: Doubt = ({ stage, clause, phrase, things, places }) => {
  const isDocument = /^(?:article|document|post|guide|chapter)$/.test(splitKind(phrase.words).noun);
  const isShown = /^(?:shown|displayed|rendered)$/.test(clause.verbWord ?? '');
  const isListed = things.every((thing) => stage.isWayTo(thing));
  const isAnotherOpen = (thing: Thing): boolean =>
    selfAndAncestors(thing)
      .slice(0, 3)
      .flatMap(likeOf)
      .some((other) => stage.view.saying(other.text).some((title) => !!headingOf(title) && !stage.isWayTo(title)));
  return isDocument && isShown && !places.length && isListed && things.some(isAnotherOpen) && 'is listed, and not open';
};

const isNotNew: Doubt = ({ stage, clause, phrase, name, places }) =>
  (/^(?:added|created)$/.test(clause.verbWord ?? '') || (phrase.pointer === 'new' && !!phrase.isIndefinite)) &&
  !places.length &&
  ![...stage.surroundings.typed].some((text) => text.includes(name)) &&
  stage.earlier.every((then) => then.view.saying(name).some((old) => then.recordOf(old))) &&
  (stage.earlier[0] ?? stage).view.saying(name).length >= stage.view.saying(name).length &&
  'was there before';

/** A link is always enabled to the browser. Of a record with a switch, the word is about that. */
const isSwitchedOtherwise: Doubt = ({ stage, clause, phrase, things }) => {
  const records = things.flatMap((thing) => (controlOf(thing)?.role === 'link' && stage.recordOf(thing)) || []);
  const hasSwitch = stage.view.thingsIn(records).some(({ use }) => use === 'tick');
  const isOn = (thing: Thing): boolean => stateOf(stage, { thing, region: [thing] }, 'enabled') === true;
  const isOfRecord = clause.state === 'enabled' && !splitKind(phrase.words).kind && !clause.claims.length;
  return isOfRecord && hasSwitch && !things.some(isOn) && 'has a switch that does not say so';
};

/** Of a record with a tick box, "active" may as well mean that it is not ticked. */
const isTickedOnly: Doubt = ({ stage, clause, things }) =>
  clause.claims.some(({ kind, phrases }) => kind === 'is' && phrases[0]?.words.join() === 'active') &&
  things.some((thing) => {
    const record = controlOf(thing) ? undefined : stage.recordOf(thing);
    return !!record && stage.view.thingsIn([record]).some(({ tag, states }) => tag === 'input' && states.checked);
  }) &&
  'is ticked, which may not be what "active" means';

const isNotOpened: Doubt = ({ stage, clause, phrase, things }) => {
  const isView = /^(?:detail|preview|diff|editor|content)$/.test(splitKind(phrase.words).noun);
  const isEntry = (thing: Thing): boolean => likeOf(stage.recordOf(thing) ?? thing).length > 1 && !stage.isFree(thing);
  const isOpening = isView || (clause.verb === 'open' && clause.subjects.includes(phrase));
  return isOpening && things.every(isEntry) && !stage.fresh.length && 'is listed, and nothing has opened';
};

/** What is on show belongs to the tab that is chosen. Another has only its own label. */
const isOtherTab: Doubt = ({ stage, clause, phrase, things }) => {
  const tabs = things.flatMap((thing) => controlOf(thing) ?? []).filter((tab) => isChosen(tab) === false);
  const said = clause.claims.flatMap(({ phrases }) => phrases).map(({ value, count }) => value?.text ?? count?.number);
  const isOnLabel = (tab: Thing): boolean =>
    said.every((each) => each === undefined || says(stage.view.textOf(tab), String(each)));
  const isSubject = clause.verb === 'have' && clause.subjects.includes(phrase) && nounOf(phrase) === 'tab';
  return isSubject && tabs.length === things.length && !tabs.some(isOnLabel) && 'is not the tab that is open';
};

/** After "Publish Dune", "it shows Published" is not about the row below. */
const isOfNeighbour: Doubt = ({ stage, clause, things }) => {
  const record = clause.subjects[0]?.pronoun === 'it' ? stage.focus : undefined;
  const others = record ? likeOf(record).filter((other) => other !== record) : [];
  return things.every((thing) => isIn(thing, others)) && 'is only in another record';
};

const isNotAlone: Doubt = ({ stage, clause, phrase }) =>
  !!phrase.only &&
  !phrase.count &&
  clause.subjects.includes(phrase) &&
  !holds(stage, clause) &&
  'may not be all there is';

const DOUBTS = [
  isOfNeighbour,
  isNotAlone,
  isOtherTab,
  isTickedOnly,
  isNotOpened,
  isConcealed,
  isPartOfName,
  isOnlyTold,
  isUnderAnother,
  isNotTheOpenOne,
  isNotNew,
  isSwitchedOtherwise,
];

/** Without accents, marks and the commas in numbers. A lone word keeps its ending: "Notes" may head no note. */
function spellingOf(text: string, isLone: boolean): string {
  const plain = text.normalize('NFD').replace(/\p{M}|(?<=\d),(?=\d{3})/gu, '');
  const words = plain.toLowerCase().match(/\p{L}+|\d+(?:\.\d+)*/gu) ?? [];
  return ` ${(isLone ? words : words.map(singular)).join(' ')} `;
}

/** "Gift Card" is not absent from a page with "Gift cards", nor "Order 7" from one with "Order #7". */
const isSpeltOtherwise: Doubt = ({ stage: { view, surroundings }, phrase, name }) => {
  const whole = phrase.isNounFirst && phrase.value?.type === 'number' ? `${nounOf(phrase)} ${name}` : name;
  const isLone = /^\p{L}+$/u.test(whole);
  const wanted = spellingOf(whole, isLone);
  if (!wanted.trim() || /^\d{1,3}$/.test(whole) || view.saying(whole).length) return false;
  const asSpelt = new RegExp(containing(whole).regex, 'i');
  // A text that has the very spelling was passed over for a reason: "Not paid" does not say "paid".
  const isIt = ({ ownsText, concealed, text }: Thing): boolean =>
    !!ownsText && !concealed && spellingOf(text, isLone).includes(wanted) && !asSpelt.test(text);
  return (
    !surroundings.memory.hasShown(whole, surroundings.typed) &&
    view.scene.things.some(isIt) &&
    'is on the page in another spelling'
  );
};

/** The page has the sentence's very words with another number: "2 items left", for "3 items left". */
function otherNumber({ view }: Stage, sentence: string): string | undefined {
  const [said, words] = /(?<![\w.])\d+( \p{Ll}+ \p{Ll}+)(?=\W*$)/u.exec(sentence) ?? [];
  const text = view.page.map((root) => view.textOf(root)).join('\n');
  const other = words && new RegExp(String.raw`^\s*\d+${words}\b`, 'im').exec(text)?.[0].trim();
  return said && other && !says(text, said) && !/\b(?:not?|never)\b|n['’]t/i.test(sentence) ? other : undefined;
}

/** A Copy button is not "a copy of Dune". */
function isOnlyOffered(stage: Stage, phrase: Phrase): boolean {
  const { value, words, isIndefinite, links } = phrase;
  if (value || !isIndefinite || links[0]?.kind !== 'of' || words.length !== 1 || splitKind(words).kind) return false;
  const found = denote(stage, phrase, stage.view.page);
  return (
    found.length > 0 &&
    found.every(({ thing }) => controlOf(thing)?.role === 'button' && isSameText(thing.text, words[0]!))
  );
}

/** A replay does not look at the page before each action, and these would doubt whatever they cannot compare. */
const NEED_EARLIER = new Set([isNotOpened, isNotNew, isSpeltOtherwise]);

export function doubtAbout(
  stage: Stage,
  sentence: string,
  clauses: Clause[],
  isReplay: boolean = false,
): string | undefined {
  const other = otherNumber(stage, sentence);
  if (other) return `The page says "${other}".`;
  const isUnsearched =
    !isReplay && !stage.surroundings.typed.size && !/[?=]|search/i.test(stage.view.url + stage.topic.join());
  for (const clause of clauses) {
    const nouns = clause.subjects.map(({ words }) => words.join(' '));
    if (clause.verb === 'have' && isUnsearched && nouns.includes('search results')) return 'Nothing was searched for.';
    if (clause.verb === 'open' && !clause.not && nouns.includes('menu') && !stage.fresh.length && !isReplay)
      return 'Nothing new has come up on the page.';
    const offer = clause.not ? undefined : clause.subjects.find((subject) => isOnlyOffered(stage, subject));
    if (offer) return `Only a button says "${nounOf(offer)}".`;
    const objects = clause.claims.flatMap(({ kind, phrases }) => (kind === 'with' ? phrases : []));
    for (const phrase of [...clause.subjects, ...objects]) {
      if (!phrase.value || phrase.value.speech) continue;
      const name = phrase.value.text;
      const things = stage.view.saying(name);
      const places = [...phrase.links, ...clause.claims].filter(isPlace).flatMap(({ phrases }) => phrases);
      const isDenied = clause.not !== (clause.verb === 'vanish') || clause.subjects.some(({ none }) => none);
      const doubts =
        isDenied || phrase.none ? [isSpeltOtherwise] : things.length && phrase.value.type === 'name' ? DOUBTS : [];
      const reason = doubts
        .filter((doubt) => !isReplay || !NEED_EARLIER.has(doubt))
        .map((doubt) => doubt({ stage, clause, phrase, name, things, places }))
        .find(Boolean);
      if (reason) return `"${name}" ${reason}.`;
    }
  }
  return undefined;
}
