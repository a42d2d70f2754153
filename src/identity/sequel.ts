// A field, a switch or a button that opens a form does little by itself. What it did shows in what the test sends next.
import type { RequestShape } from '../observed/effect.ts';
import { bringsUpAlike, describeRequest, isIdentical, matchOfSequel, ownRequests, type Match } from './effect.ts';
import type { EffectEvidence, Evidence } from './evidence.ts';
import type { Family, Seen } from './view.ts';
import type { TextChange } from './wording.ts';
import { isDistinctive, wordsOf } from './words.ts';

/** What the hearing has worked out by the time that it asks. */
interface Heard {
  evidence: Evidence;
  now: Seen;
  recalled: { old: Seen } | undefined;
  family: Family;
  rewording: TextChange;
  sameEffect: Match | undefined;
  isWhole(match: Match | undefined): boolean;
}

/** The request, and its field, that carried this step's text when the test passed. */
export function carrierOf({
  recalled: { typedAs },
  sequel,
}: EffectEvidence): { request: RequestShape; field: string } | undefined {
  const carriers = (sequel?.recalled.requests ?? []).flatMap((request) =>
    Object.entries(request.typed ?? {}).flatMap(([field, ordinal]) => (ordinal === typedAs ? { request, field } : [])),
  );
  return carriers.at(0);
}

function sameField(effect: EffectEvidence): string | undefined {
  const carrier = carrierOf(effect);
  return carrier && effect.sequel?.observed?.requests.some((one) => isIdentical(carrier.request, one))
    ? `its text is sent in the same "${carrier.field}" of ${describeRequest(carrier.request)}`
    : undefined;
}

/** A flag that is on by default is sent whichever box was ticked, so the label may only have lost words, and none of the flag's. */
function sameFlag(effect: EffectEvidence, old: Seen, now: Seen): string | undefined {
  const says = ({ view, index }: Seen, word: string): boolean =>
    view.traits(index).wordings.some((words) => words.includes(word));
  const isNamed = (flag: string): boolean => {
    const words = wordsOf(flag).filter((word) => isDistinctive(word) && says(old, word));
    return words.length > 0 && words.every((word) => says(now, word));
  };
  const flag = (effect.sequel?.recalled.requests ?? [])
    .flatMap(({ switches = {} }) => Object.keys(switches))
    .find(isNamed);
  return flag && matchOfSequel(effect)?.isComplete ? `the test goes on to send the same "${flag}"` : undefined;
}

/** A check box with the `name` that it had, under which the test goes on to send what it sent. */
function sameBox(effect: EffectEvidence, old: Seen, now: Seen): string | undefined {
  const [was, is] = [old, now].map(({ view, index }) => view.at(index).attributes ?? {});
  const { name } = was!;
  const isSameBox = was!.type === 'checkbox' && ['type', 'name', 'id', 'value'].every((one) => was![one] === is![one]);
  const isSent = (effect.sequel?.recalled.requests ?? []).some(({ switches = {} }) =>
    Object.hasOwn(switches, name ?? ''),
  );
  return isSameBox && isSent && matchOfSequel(effect)?.isComplete
    ? `it has the same name, and the test goes on to send the same "${name}"`
    : undefined;
}

/** A dialog's words may change with its button's. The write that is sent from it shows what it is for. */
export function opensSameForm(hearing: Heard): boolean {
  const { effect } = hearing.evidence;
  if (!effect?.observed || !effect.sequel?.isInside || effect.isShared || hearing.family !== 'command') return false;
  const { recalled, observed, background } = effect;
  const writes = [recalled, observed].some((one) => ownRequests(one, background).some((request) => request.writes));
  const opensAlike = recalled.destination ? hearing.sameEffect?.by === 'destination' : bringsUpAlike(effect);
  return !writes && opensAlike && hearing.isWhole(matchOfSequel(effect));
}

/** How a later request shows that this field or switch sets what the old one did. */
export function sameSetting({ evidence: { effect }, family, rewording, recalled, now }: Heard): string | undefined {
  if (!effect || !recalled) return undefined;
  if (family === 'field') return sameField(effect);
  const isShortened = family === 'choice' && rewording === 'shorter' && now.view.at(now.index).role !== 'radio';
  return (isShortened ? sameFlag(effect, recalled.old, now) : undefined) ?? sameBox(effect, recalled.old, now);
}
