// Rename: did someone change this name, or is the app in another state?
import type { Name } from '../evidence.ts';
import type { Hearing, Recalled } from '../hearing.ts';
import { cameWithStep, fateOf, spell } from '../rename.ts';
import type { Rule } from '../rule.ts';
import { SENTENCE_WORDS } from '../weights.ts';
import { wordsOf } from '../words.ts';

/** Look is enough only for a recalled address under an action. */
function needsRename({ recalled, isReworded, family, evidence }: Hearing, name: Name): boolean {
  if (name.kind === 'wording') return isReworded && !(family === 'frame' && recalled?.look.isSameControl);
  return !recalled || !evidence.use.isAction || name.kind === 'attribute' || name.fixedPart !== undefined;
}

function isSwapped({ fresh, recalled, isClaim, view: today, now: seen }: Hearing, { value }: Name): boolean {
  const [old, now] = [wordsOf(value), fresh.flatMap((one) => wordsOf(one.value))];
  // A prefix that its containers had too is a library's, and tells no state.
  const view = recalled?.old.view;
  const isPrefix = (word: string): boolean =>
    word === old[0] &&
    old.length > 1 &&
    !!view &&
    view.ancestors(recalled.old.index).filter((one) => view.traits(one).identifiers.has(word)).length > 1;
  const [hasLost, hasGained] = [
    old.some((word) => !now.includes(word) && !isPrefix(word)),
    now.some((word) => !old.includes(word)),
  ];
  // Under a claim one word is enough: `seat-not-free` → `seat-free`, or `lock` → `lock-open` on an icon.
  if (isClaim && fresh.length) return hasLost || (hasGained && !today.says(seen.index).length);
  return hasLost && hasGained;
}

/** A sibling that was like it in all else lacked this class. */
function picksAmongSiblings({ old, lookalikes }: Recalled, { value }: Name): boolean {
  const { parent, tag, text, classes = [] } = old.view.at(old.index);
  return lookalikes.some(({ view, index }) => {
    const other = view.at(index);
    return (
      other.parent === parent &&
      other.tag === tag &&
      // An empty sibling with nothing in common is a spacer.
      (!other.text === !text || classes.length > 1) &&
      classes.every((one) => one === value || other.classes?.includes(one))
    );
  });
}

/** The locator names what the element is by another class, which it has kept: in `.slot.booked`, this one says which. */
function qualifies({ view, now }: Hearing, { value }: Name): boolean {
  return (view.at(now.index).classes ?? []).some((one) => one !== value && view.ownNames.includes(one));
}

/** Whether something besides the name shows which element it is, and in which state. */
function isToldApart(hearing: Hearing, name: Name): boolean {
  const { isClaim, sameEffect, recalled, view, now } = hearing;
  const { use } = hearing.evidence;
  const { wordings, icon } = view.traits(now.index);
  if (use.isAction) {
    const old = recalled?.old.view.at(recalled.old.index);
    const isWordless = view.traits(now.index).family === 'command' && !wordings.length;
    // `/terms-2026` and `/terms-2019` have one shape, and then only the name says which is meant.
    if (sameEffect?.by === 'destination') return !!sameEffect.isComplete;
    // A script may tell two buttons apart by their classes, and keep the difference where we do not look.
    if (recalled && name.kind === 'class' && name.isOwn && !sameEffect && fateOf(name) === 'fewer') return false;
    return !isWordless || !!sameEffect || (icon.words.size > 0 && old?.icon === view.at(now.index).icon);
  }
  const isToggled =
    !!recalled && !recalled.old.view.at(recalled.old.index).added && cameWithStep(recalled.old, name) === true;
  // An assertion that spells its value out judges the state itself.
  const isFilter =
    name.kind === 'class' &&
    name.isOwn &&
    (qualifies(hearing, name) || (!!recalled && picksAmongSiblings(recalled, name)));
  if (!isClaim && !isToggled && !isFilter) {
    const { text } = view.at(now.index);
    const isSameText = !!text && text === recalled?.old.view.at(recalled.old.index).text;
    const isSameSentence = isSameText && text.split(' ').length >= SENTENCE_WORDS;
    const isPlaced = !recalled || recalled.look.keptCaption || recalled.look.keptHook || isSameSentence;
    return isPlaced && ((isSameText && name.kind !== 'class') || view.mask.every((one) => typeof one === 'string'));
  }
  // `.tag-shipped` on "Shipped" may be called anything. On "Order 7", the name is all that says so.
  return wordsOf(name.value).some((word) => wordings.some((words) => words.includes(word)));
}

export const RENAME_DOUBTS: Rule[] = [
  {
    // A page has one element with an id, so code that still names it has lost that element.
    id: 'name-still-there',
    check({ dead, evidence: { use } }) {
      const isThere = (name: Name): boolean =>
        fateOf(name) === 'present' || ((!use.isAction || name.kind === 'id') && fateOf(name) === 'fewer');
      const name = dead.find(isThere);
      return name && `${spell(name)} is still in the app's code`;
    },
  },
  {
    id: 'no-rename',
    check(hearing) {
      const name = hearing.dead.find((one) => needsRename(hearing, one) && !hearing.wasRenamed(one));
      if (name) return `nothing in the app's code shows that ${spell(name)} was renamed`;
      // Tags are not counted, and a component's fallback often has its name as a class.
      const { change, use } = hearing.evidence;
      if (change.tagAsClass && !(hearing.recalled && use.isAction))
        return `nothing in the app's code shows that <${change.tagAsClass}> was renamed`;
      const isRecast = hearing.isClaim && !hearing.dead.length && hearing.evidence.change.newKinds.length > 0;
      return isRecast && 'the test checks for one kind of element, and this is another';
    },
  },
  {
    // A commit that ships the wrong status is a perfect rename.
    id: 'attribute-value',
    check({ dead, sameEffect, sameSetting, evidence: { use } }) {
      // Under an action, only one that says where the element leads or where its value goes.
      const matters = ({ attribute = '' }: Name): boolean =>
        !use.isAction || (!sameEffect && !sameSetting && /^(name|href|formaction|for|type|value)$/.test(attribute));
      const name = dead.find((one) => one.kind === 'attribute' && matters(one));
      return name && `${spell(name)} may be what the test is about`;
    },
  },
  {
    // `.parcel.shipped` is `.parcel.returned` now, and `.parcel` holds of both.
    id: 'class-dropped',
    check({ dead, fresh, recalled, view, now, evidence: { use, change } }) {
      const name = dead.find(({ kind, isOwn }) => kind === 'class' && isOwn);
      if (!name || !recalled || use.isAction || !change.gained || fresh.length) return undefined;
      const { classes: before = [] } = recalled.old.view.at(recalled.old.index);
      const { classes: after = [] } = view.at(now.index);
      return after.some((one) => before.includes(one)) && `it has lost ${spell(name)}, which may have told its state`;
    },
  },
  {
    // `.dot-online` → `.dot-offline`, or `.alert-success` → `.alert-info`, is as good a rename as any.
    id: 'other-name',
    check(hearing) {
      const name = hearing.dead.find(
        (one) =>
          one.kind !== 'wording' &&
          one.kind !== 'attributeName' &&
          isSwapped(hearing, one) &&
          !isToldApart(hearing, one),
      );
      return name && `only its name tells which it is, and the words of ${spell(name)} have changed`;
    },
  },
];
