// A field, a switch or a button that opens a form does little by itself. What it did shows in what the test sends next.
import type { Effect, RequestShape } from '../observed/effect.ts';
import { describeRequest, isIdentical, matchOfSequel, ownRequests } from './effect.ts';
import type { EffectEvidence } from './evidence.ts';
import type { Hearing } from './hearing.ts';
import type { Seen } from './view.ts';
import { isDistinctive, wordsOf } from './words.ts';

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

/** A write that says nothing of this switch would be the same whichever was set. */
function sameFlag(effect: EffectEvidence, old: Seen, now: Seen): string | undefined {
  const isNamedBy = (flag: string, { view, index }: Seen): boolean =>
    wordsOf(flag).some((word) => isDistinctive(word) && view.traits(index).words.has(word));
  const flag = (effect.sequel?.recalled.requests ?? [])
    .flatMap(({ switches = {} }) => Object.keys(switches))
    .find((one) => isNamedBy(one, old) && isNamedBy(one, now));
  return flag && matchOfSequel(effect)?.isComplete ? `the test goes on to send the same "${flag}"` : undefined;
}

/** Two buttons may open one dialog, and its words may change. The write that is sent from it shows what it is for. */
export function opensSameForm(hearing: Hearing): boolean {
  const { effect } = hearing.evidence;
  if (!effect?.observed || hearing.family !== 'command') return false;
  const opens = ({ appeared, destination, requests }: Effect): boolean =>
    (appeared.length > 0 || !!destination) &&
    !ownRequests({ appeared, requests }, effect.background).some(({ writes }) => writes);
  return opens(effect.recalled) && opens(effect.observed) && hearing.isWhole(matchOfSequel(effect));
}

/** How a later request shows that this field or switch sets what the old one did. */
export function sameSetting({ evidence: { effect }, family, recalled, now }: Hearing): string | undefined {
  if (!effect || !recalled) return undefined;
  if (family === 'field') return sameField(effect);
  return family === 'choice' ? sameFlag(effect, recalled.old, now) : undefined;
}
