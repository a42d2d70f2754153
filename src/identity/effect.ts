// Does using it do what it did?
import type { Effect, RequestShape } from '../observed/effect.ts';
import type { EffectEvidence } from './evidence.ts';
import { EFFECT, SENTENCE_WORDS } from './weights.ts';
import { plainWords } from './words.ts';

export const describeRequest = ({ method, path, operation }: RequestShape): string =>
  `${method} ${path}${operation ? ` (${operation})` : ''}`;

const sameTarget = (a: RequestShape, b: RequestShape): boolean => describeRequest(a) === describeRequest(b);

const differing = (a: Record<string, string> = {}, b: Record<string, string> = {}): string | undefined =>
  Object.keys(a).find((field) => Object.hasOwn(b, field) && !!a[field] && !!b[field] && a[field] !== b[field]);

/** A switch, or a list of them, that both have, set in another way. */
const flipped = (a: RequestShape, b: RequestShape): string | undefined =>
  differing(a.switches, b.switches) ?? differing(a.lists, b.lists);

export const isIdentical = (a: RequestShape, b: RequestShape): boolean =>
  sameTarget(a, b) &&
  (!a.isOfPage || !!b.isOfPage) &&
  a.fields.join() === b.fields.join() &&
  Object.entries(a.switches ?? {}).every(
    ([field, digest]) => b.switches?.[field] === digest && a.lists?.[field] === b.lists?.[field],
  ) &&
  Object.entries(a.typed ?? {}).every(([field, ordinal]) => b.typed?.[field] === ordinal);

/** Icons, fonts and code are loaded as they are needed, and say nothing of what a step does. */
const isAsset = ({ writes, path }: RequestShape): boolean =>
  !writes && /icon.*\.svg$|\.(woff2?|ttf|css|m?js|wasm)$/i.test(path);

/** A page loads a list by itself, and a search asks for that very list with a text of its own. */
function isKnownAs(request: RequestShape, known: RequestShape): boolean {
  const { writes, path, isOfPage, typed = {} } = request;
  const hasNewText = Object.entries(typed).some(([field, ordinal]) => known.typed?.[field] !== ordinal);
  const isSearch = !writes && hasNewText && (!!isOfPage || !path.includes(':id'));
  return sameTarget(known, request) && !isSearch;
}

export const ownRequests = ({ requests }: Effect, known: RequestShape[]): RequestShape[] =>
  requests.filter((request) => !isAsset(request) && !known.some((one) => isKnownAs(request, one)));

/** Why this request must not leave the browser, if the step did not send it when the test passed. */
export function unexpectedWrite({ recalled, background }: EffectEvidence, request: RequestShape): string | undefined {
  if (!request.writes || background.some((one) => sameTarget(one, request) && !flipped(one, request))) return undefined;
  const known = recalled.requests.filter((one) => sameTarget(one, request));
  if (known.some((one) => !flipped(one, request))) return undefined;
  const field = known[0] && flipped(known[0], request);
  return `${describeRequest(request)}${field ? ` with another "${field}"` : ''}`;
}

/** How what it did contradicts what the step did before. */
export function contradiction(effect: EffectEvidence): string | undefined {
  const { recalled, observed } = effect;
  const write = observed?.requests.map((request) => unexpectedWrite(effect, request)).find(Boolean);
  if (write) {
    const writes = recalled.requests.filter(({ writes: isWrite }) => isWrite).map(describeRequest);
    return `it sends ${write}, where the step sent ${writes.join(', ') || 'no write'}`;
  }
  const [was, now] = [recalled.destination, observed?.destination];
  if (!was || !now) return undefined;
  if (!sameTarget(was, now)) return `it leads to ${now.path}, where the step led to ${was.path}`;
  return flipped(was, now) && `it leads to ${now.path} with another "${flipped(was, now)}"`;
}

/** The requests that tell this step from another: its writes or, if it has none, its reads. */
function telling(effect: Effect, background: RequestShape[]): RequestShape[] {
  const own = ownRequests(effect, background);
  return own.some(({ writes }) => writes) ? own.filter(({ writes }) => writes) : own;
}

export const isEmpty = (effect: Effect, background: RequestShape[] = []): boolean =>
  !telling(effect, background).length && !effect.destination && !effect.appeared.length && !effect.narrowed;

/** The step did something, and no other control of its page was seen to do the same. */
export const isTelling = (effect: EffectEvidence | undefined): effect is EffectEvidence =>
  !!effect && !effect.isShared && !isEmpty(effect.recalled, effect.background);

/** "New" and "Edit" open the same fields, and only one of them fills them in. A new default in a few is no difference. */
function isFilledOtherwise(recalled: Effect, observed: Effect): boolean {
  const [was, is] = [new Map(recalled.filled), new Map(observed.filled)];
  const fields = [...was.keys()].filter((field) => is.has(field));
  const isEmptied = fields.some((field) => was.get(field)) && !fields.some((field) => is.get(field));
  return isEmptied || fields.filter((field) => was.get(field) !== is.get(field)).length > fields.length * EFFECT.filled;
}

/** The first dialog's title or panel's text that the step opened, if the trial opened all that it did. */
function sameDisclosed(recalled: Effect, observed: Effect, kind: 'title' | 'panel'): string | undefined {
  const signs = recalled.disclosed?.filter((sign) => sign.startsWith(kind)) ?? [];
  return signs.every((sign) => observed.disclosed?.includes(sign)) ? signs[0]?.slice(`${kind}: `.length) : undefined;
}

/** A dialog's labels may be reworded with its button's. Its title is enough where the very same write is sent from it. */
export function bringsUpAlike(effect: EffectEvidence): boolean {
  const { recalled, observed, sequel } = effect;
  if (!observed) return false;
  const isSameForm = !!sequel?.isInside && !!matchOfSequel(effect)?.isComplete;
  return (
    recalled.appeared.some((sign) => observed.appeared.includes(sign)) ||
    (isSameForm && !!sameDisclosed(recalled, observed, 'title'))
  );
}

/** Something that the step did and the trial did not, or did in another way. */
export function lostEffect(effect: EffectEvidence): string | undefined {
  const { recalled, observed, background } = effect;
  if (!observed) return undefined;
  const match = matchOf(recalled, observed, background);
  // The next page may load other things now, but not the same thing in another way.
  const isSameTrip = match?.by === 'destination' && match.isComplete;
  const own = ownRequests(recalled, background).filter(
    (request) => request.writes || !isSameTrip || observed.requests.some((one) => sameTarget(one, request)),
  );
  const isSent = (request: RequestShape): boolean => observed.requests.some((one) => isIdentical(request, one));
  const missing = own.find((request) => !isSent(request));
  if (missing) return `the step no longer sends ${describeRequest(missing)} as it did`;
  const orderOf = (requests: RequestShape[]): string =>
    requests
      .filter((request) => request.writes && own.some((one) => isIdentical(one, request)))
      .map(describeRequest)
      .join();
  if (orderOf(own) !== orderOf(observed.requests)) return 'the step sends its writes in another order';
  if (recalled.destination && !observed.destination) return `the step no longer leads to ${recalled.destination.path}`;
  if (observed.destination && !recalled.destination) return `the step now leads to ${observed.destination.path}`;
  if (recalled.asks && !observed.asks) return 'the step no longer asks for confirmation';
  if (isFilledOtherwise(recalled, observed)) return 'the form that the step opens is not filled in as it was';
  const download = recalled.appeared.find((sign) => sign.startsWith('download:') && !observed.appeared.includes(sign));
  if (download) return 'the step no longer downloads what it did';
  const isOther =
    !match?.isComplete && observed.appeared.length > 0 && recalled.appeared.length > 0 && !bringsUpAlike(effect);
  return isOther ? 'the step brings up something else' : undefined;
}

/** The step's own write or download, of which the trial shows no sign at all. */
export function missingDeed({ recalled, observed, background }: EffectEvidence): string | undefined {
  if (!observed) return undefined;
  const downloads = ({ appeared }: Effect): boolean => appeared.some((sign) => sign.startsWith('download:'));
  if (downloads(recalled) && !downloads(observed)) return 'it downloads nothing, and the step did';
  const write = telling(recalled, background).find(({ writes }) => writes);
  return write && !observed.requests.some(({ writes }) => writes)
    ? `it does not send ${describeRequest(write)}`
    : undefined;
}

/** The parts of a request whose values we cannot see. */
const unknownParts = ({ path, isOfPage, fields, switches = {}, lists = {}, typed = {} }: RequestShape): string[] => [
  ...path.split('/').filter((part) => part === ':id' && !isOfPage),
  ...fields.filter((field) => lists[field] === '' || (!Object.hasOwn(switches, field) && !Object.hasOwn(typed, field))),
];

export const isFullyKnown = (request: RequestShape): boolean => !unknownParts(request).length;

function namesOneRecord(request: RequestShape): boolean {
  const unknown = unknownParts(request);
  return unknown.length <= 1 && unknown.every((part) => /(^|[:._-])(uu)?id$|[a-z]I[dD]$/.test(part));
}

export interface Match {
  /** It is a write, or a destination, of which every part is known to be the same. */
  isComplete?: boolean;
  /** It is a write of which every part is known to be the same, but at most the id of one record. */
  isAboutOneRecord?: boolean;
  /** `write` is the firmest: two controls can well load, open or lead to the same thing. */
  by: 'write' | 'read' | 'destination' | 'appeared' | 'narrowed';
  fact: string;
}

/** How the test's next write is the one that it sent before. */
export function matchOfSequel({ sequel, background }: EffectEvidence): Match | undefined {
  const match = sequel?.observed && matchOf(sequel.recalled, sequel.observed, background);
  return match?.by === 'write' ? match : undefined;
}

/** How `observed` does all that `recalled` did. "Nothing happened" is no effect. */
export function matchOf(recalled: Effect, observed: Effect, background: RequestShape[] = []): Match | undefined {
  const requests = telling(recalled, background);
  const [first] = requests;
  const known = [...recalled.requests, ...background];
  const { destination, appeared, narrowed } = recalled;
  const isTrip = !!destination && !first?.writes;
  if (ownRequests(observed, known).some(({ writes }) => writes || !isTrip)) return undefined;
  const isSent = requests.every((request) => observed.requests.some((one) => isIdentical(request, one)));
  if (first?.writes)
    return isSent
      ? {
          by: 'write',
          isComplete: requests.every(isFullyKnown),
          isAboutOneRecord: requests.every(namesOneRecord),
          fact: `sends the same ${describeRequest(first)}`,
        }
      : undefined;
  if (destination) {
    const isSame = observed.destination && isIdentical(destination, observed.destination);
    return isSame
      ? { by: 'destination', isComplete: isFullyKnown(destination), fact: `leads to the same ${destination.path}` }
      : undefined;
  }
  const again = appeared.filter((sign) => observed.appeared.includes(sign));
  if (again.length < appeared.length * EFFECT.appeared || !isSent || isFilledOtherwise(recalled, observed))
    return undefined;
  if (first) return { by: 'read', fact: `sends the same ${describeRequest(first)}` };
  // Nearly every search leaves one item, whatever it searches by.
  if (narrowed && narrowed === observed.narrowed && !narrowed.endsWith(' to 1'))
    return { by: 'narrowed', fact: `shortens a list from the same ${narrowed} items` };
  if (again[0]) return { by: 'appeared', fact: `brings up the same ${again[0].replace(/: (.*)/s, ' "$1"')}` };
  const panel = sameDisclosed(recalled, observed, 'panel') ?? '';
  // "Loading" and "Nothing here yet" are in many a panel.
  return plainWords(panel).length > SENTENCE_WORDS
    ? { by: 'appeared', fact: 'opens a panel with the same text' }
    : undefined;
}
