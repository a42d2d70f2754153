// Claims that compare the page with what it was before the last action.
import type { Clause } from './clauses.ts';
import { denote, isPlace } from './denote.ts';
import type { Link, Phrase } from './phrases.ts';
import { numberOf } from './properties.ts';
import { exists, relates } from './relations.ts';
import type { Referent, Stage } from './stage.ts';

/** "The count goes from 2 to 3", "it drops by one". */
export function hasChanged(stage: Stage, subject: Phrase, { verb, claims }: Clause): boolean {
  const partOf = (kind: Link['kind']): Phrase[] | undefined => claims.find((link) => link.kind === kind)?.phrases;
  const [from, to, by] = [partOf('from'), partOf('to'), partOf('by')];
  const rest = claims.filter(({ kind }) => !/^(?:from|to|by)$/.test(kind));
  const [before] = stage.earlier;
  const isNow = (on: Stage, links: Link[]): boolean =>
    exists(on, subject, on.view.page, (referent) => links.every((link) => relates(on, referent, link)));
  const [was, now] = [before, stage].map((on) => {
    const [referent, another] = on ? denote(on, subject, on.view.page) : [];
    return on && referent && !another ? numberOf(on, referent) : undefined;
  });
  const step = was === undefined || now === undefined ? undefined : now - was;
  const sign = { rise: 1, fall: -1 }[verb as string];
  if (sign && step !== undefined && Math.sign(step) !== sign) return false;
  if (from && !(before && isNow(before, [{ kind: 'is', phrases: from }]))) return false;
  if (by)
    return (
      !!sign &&
      step === sign * Number(by[0]?.value?.text) &&
      isNow(stage, to ? [...rest, { kind: 'is', phrases: to }] : rest)
    );
  // With no outcome named, the claim is the difference itself, or the move into the place.
  if (!to && rest.every(isPlace)) {
    const isMoved = rest.length > 0 && !!before && !isNow(before, rest);
    return (!!step || (!sign && isMoved)) && isNow(stage, rest);
  }
  if (sign && !to) return false;
  const isPlaced = to?.every((place) => !place.value && !place.count && place.isDefinite);
  return isNow(stage, [...rest, ...(to ? [{ kind: isPlaced ? ('in' as const) : ('is' as const), phrases: to }] : [])]);
}

const contentOf = ({ view }: Stage, { region, text }: Referent): string =>
  JSON.stringify([
    text,
    region.map((thing) => view.textOf(thing)),
    view.thingsIn(region).flatMap(({ value, states }) => value ?? states.checked ?? []),
  ]);

/** Undefined when it was not there before. */
export function isUnchanged(stage: Stage, subject: Phrase, referent: Referent): boolean | undefined {
  const [before] = stage.earlier;
  const [old] = before ? denote(before, subject, before.view.page) : [];
  return before && old && contentOf(before, old) === contentOf(stage, referent);
}

/** "All the books" are as many as the page has, or has had. */
export const isComplete = (stage: Stage, phrase: Phrase, found: Referent[]): boolean =>
  [stage, ...stage.earlier].every((on) => denote(on, phrase, on.view.page).length <= found.length);
