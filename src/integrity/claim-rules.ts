// Rules for a locator that is itself a part of what the test claims. Under a check of presence or count, all of it is.
// Under a check of a value, its states, filters and scope are.
import {
  changeIn,
  conditionsOf,
  CONTAINER_ROLE,
  isWithin,
  missingFrom,
  quoted,
  shown,
  spelling,
  textsOf,
  wordsIn,
  wordsOf,
  type Comparison,
  type LocatorRule,
} from './comparison.ts';
import { stateOf, type Condition, type StepFacts } from './selector-facts.ts';
import { areOpposites, stateNamedBy } from './state-words.ts';

/** They say which field is meant, and not what state it is in. */
const ADDRESSING = /^(name|type|for)$/;
const WRAPPER = /^(div|span)$/;

const isAsserted = ({ claim }: Comparison): boolean => claim.kind === 'presence' || claim.kind === 'value';
const isPresence = ({ claim }: Comparison): boolean => claim.kind === 'presence';
const described = ({ kind, key, value }: Condition): string =>
  quoted(kind === 'attribute' ? `${key}=${value}` : kind === 'not' ? `not ${value}` : value);

/** It tells an element from others of its sort. */
const isTelling = ({ kind, key }: Condition): boolean =>
  kind === 'name' || kind === 'text' || (kind === 'attribute' && key !== 'visible');
const isSort = ({ kind, key, value }: Condition): boolean =>
  kind === 'role' || (kind === 'tag' && !key && !WRAPPER.test(value));
const namesAState = (condition: Condition): boolean => wordsOf(condition).some(stateNamedBy);

/** `.tab.active` lives on in `.tab--active`. */
const carries = (fresh: Condition, old: Condition): boolean =>
  isTelling(fresh) && isWithin(wordsOf(old), wordsOf(fresh));

/** A condition of the old steps that is lost, where the new steps have too few new ones to stand in for all. */
function withoutCounterpart(comparison: Comparison, was: StepFacts[], now: StepFacts[]): Condition | undefined {
  const { lost, added } = changeIn(comparison);
  // A role tells something where nothing else does, and stands in for a name where no tag or role said the same.
  const telling = was.flatMap(({ conditions }) =>
    conditions.filter(conditions.some(isTelling) ? isTelling : ({ kind }) => kind === 'role'),
  );
  const takesRoles = !conditionsOf(comparison.before.slice(-1)).some(isSort);
  const isStandIn = (each: Condition): boolean =>
    isTelling(each) || (each.kind === 'role' && (takesRoles || !comparison.after.at(-1)!.conditions.includes(each)));
  const gone = lost.filter((each) => telling.includes(each));
  const unmatched = gone.filter((old) => !added.some((fresh) => carries(fresh, old)));
  const spare = added.filter(
    (fresh) => conditionsOf(now).includes(fresh) && isStandIn(fresh) && !gone.some((old) => carries(fresh, old)),
  );
  return unmatched.length > spare.length ? (unmatched.find(namesAState) ?? unmatched.at(-1)) : undefined;
}

const textIsTheClaim: LocatorRule = {
  id: 'text-is-the-claim',
  check(comparison) {
    const { before, after } = comparison;
    // The name of a dialog or frame around the subject says where to look. A row's text says what is there.
    const claimed = before.flatMap((step, index) => {
      if (index === before.length - 1) return step.texts;
      return CONTAINER_ROLE.test(step.name) ? [] : step.texts.filter(({ source }) => source === 'content');
    });
    const [text] = isPresence(comparison) ? missingFrom(textsOf(after), claimed, spelling) : [];
    return text && `The test claims that ${shown(text)} is there; the new locator does not say so.`;
  },
};

const stateIsTheClaim: LocatorRule = {
  id: 'state-is-the-claim',
  check(comparison) {
    const state =
      isAsserted(comparison) && changeIn(comparison).lost.find(({ kind, key }) => kind === 'attribute' && stateOf(key));
    return state && `The test claims ${described(state)}; the new locator does not say so.`;
  },
};

const attributeIsTheClaim: LocatorRule = {
  id: 'attribute-is-the-claim',
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const isClaimed = ({ kind, key }: Condition): boolean =>
      kind === 'not' || (kind === 'attribute' && !stateOf(key) && (isPresence(comparison) || !ADDRESSING.test(key)));
    // The attribute may be renamed, or its value move into a name, but the value stays.
    const keeps = (fresh: Condition, old: Condition): boolean =>
      fresh.kind === 'name'
        ? carries(fresh, old)
        : fresh.kind === 'attribute' && fresh.value === old.value && carries(fresh, old);
    const gone = lost.find(
      (old) => isClaimed(old) && (old.kind === 'not' || !added.some((fresh) => keeps(fresh, old))),
    );
    return gone && `The test claims ${described(gone)}; the new locator does not say so.`;
  },
};

const conditionDropped: LocatorRule = {
  id: 'condition-dropped',
  check(comparison) {
    const { before, after } = comparison;
    const gone = isAsserted(comparison) && withoutCounterpart(comparison, before.slice(-1), after.slice(-1));
    if (!gone) return false;
    const isClaimed =
      isPresence(comparison) || namesAState(gone) || gone.key === 'has' || !changeIn(comparison).added.length;
    return isClaimed && `The test claims ${described(gone)}, and the new locator has nothing in its place.`;
  },
};

const scopeDropped: LocatorRule = {
  id: 'scope-dropped',
  check(comparison) {
    if (!isAsserted(comparison) || conditionDropped.check(comparison)) return false;
    const { before, after } = comparison;
    const { lost, added } = changeIn(comparison);
    const scope = before
      .slice(0, -1)
      .flatMap(({ conditions }) => conditions.filter(conditions.some(isTelling) ? isTelling : isSort));
    const inScope = lost.filter((each) => scope.includes(each));
    const isShort = !added.length || (isPresence(comparison) && withoutCounterpart(comparison, before, after));
    return (
      isShort &&
      inScope[0] &&
      `The test claims something of what is inside ${described(inScope[0])}; the new locator looks outside it too.`
    );
  },
};

const nameShortened: LocatorRule = {
  id: 'name-shortened',
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const remaining = conditionsOf(comparison.after).filter(isTelling).flatMap(wordsOf);
    for (const old of lost.filter(({ kind }) => kind === 'name')) {
      const shorter = added.find((fresh) => fresh.kind === 'name' && isWithin(wordsOf(fresh), wordsOf(old)));
      const word = wordsOf(old).find(
        (each) => !remaining.includes(each) && (isPresence(comparison) || stateNamedBy(each)),
      );
      if (shorter && word)
        return `${described(old)} becomes ${described(shorter)}, which no longer says ${quoted(word)}.`;
    }
    return false;
  },
};

const stateNameChanged: LocatorRule = {
  id: 'state-name-changed',
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const namesIn = (conditions: Condition[]): string[] =>
      conditions.filter((each) => isTelling(each) && each.kind !== 'text').flatMap(wordsOf);
    const unknownTo = (steps: StepFacts[], words: string[]): string | undefined => {
      const states = conditionsOf(steps).filter(isTelling).flatMap(wordsOf).map(stateNamedBy);
      return words.find((word) => stateNamedBy(word) && !states.includes(stateNamedBy(word)));
    };
    const [was, now] = [namesIn(lost), namesIn(added)];
    const opposite = now.find((word) => !was.includes(word) && was.some((old) => areOpposites(old, word)));
    const [gone, come] = [unknownTo(comparison.after, was), unknownTo(comparison.before, now)];
    const isNegated = come !== undefined && stateNamedBy(come) === 'negation';
    if (opposite || isNegated || (come && (gone || isPresence(comparison))))
      return `The new locator asks for ${quoted((opposite ?? come)!)}, a state that the test did not claim.`;
    if (gone && isPresence(comparison))
      return `The test claims the state ${quoted(gone)}; the new locator does not say so.`;
    const shutOut = added.find(
      ({ kind, value }) => kind === 'not' && wordsIn(value).some((word) => stateNamedBy(word) === 'failure'),
    );
    return (
      shutOut &&
      `The new locator shuts out ${quoted(shutOut.value)}, which may be a failure that the test would have shown.`
    );
  },
};

const matchLoosened: LocatorRule = {
  id: 'match-loosened',
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const [was, now] = [lost, added].map((conditions) => conditions.filter(({ isLoose }) => isLoose));
    const isPartOfOld = (fresh: Condition): boolean =>
      lost.some((old) => isTelling(old) && wordsOf(old).join(' ').includes(wordsOf(fresh).join(' ')));
    const loose = now!.find(isPartOfOld) ?? (isPresence(comparison) && lost.length > 0 && now![was!.length]);
    return loose && `The new locator takes any value with ${described(loose)} in it.`;
  },
};

const countNarrowed: LocatorRule = {
  id: 'count-narrowed',
  check(comparison) {
    const { claim } = comparison;
    const { lost, added } = changeIn(comparison);
    const extra = claim.kind === 'presence' && claim.isCount && !lost.length && added[0];
    return extra && `The count leaves out the elements that fail ${described(extra)}.`;
  },
};

export const CLAIM_RULES = [
  textIsTheClaim,
  stateIsTheClaim,
  attributeIsTheClaim,
  conditionDropped,
  scopeDropped,
  matchLoosened,
  nameShortened,
  stateNameChanged,
  countNarrowed,
];
