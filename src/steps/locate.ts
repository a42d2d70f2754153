import type { Chain } from '../locator/chain.ts';
import { nth } from './find/address.ts';
import { labelOf } from './find/controls.ts';
import { find, type Found, type Miss } from './find/find.ts';
import type { Purpose } from './find/tiers.ts';
import { HARMS, holds, NO_OBJECT, wordsIn } from './find/vocabulary.ts';
import { says } from './find/wording.ts';
import { kindOf } from './grammar/nouns.ts';
import { likeOf, marksAround, recordOf, topicOf } from './ground/layout.ts';
import { takeView } from './ground/take-view.ts';
import { hasKin } from './ground/words.ts';
import { describeTarget, isWording, type Operation, type Target } from './operation.ts';
import { explainMiss, onlyClose, poll, unclear, type Problem } from './outcome.ts';
import type { Session } from './session.ts';

/** Gives the one element that an operation is about. A replay has its own, which knows the saved locator. */
export type Locate = (target: Target, purpose: Purpose) => Promise<Chain | Problem>;

/** Gives another locator for the same elements, while they are on the page. */
export type Polish = (chain: Chain, operation: Operation) => Promise<Chain>;

export const memoryKey = (target: Target): string => describeTarget({ ...target, position: undefined }).toLowerCase();

/** A second choice is taken only once the page is at rest, because the first choice may still be on its way. */
export async function look(session: Session, target: Target, purpose: Purpose): Promise<Found | Miss> {
  let result = await find(session, target, purpose);
  if (result.status === 'found' && (result.partial || result.guessed)) {
    await session.settle('rest');
    result = await find(session, target, purpose);
  }
  if (result.status === 'found' && !result.partial) session.seen.set(memoryKey(target), result.chain);
  return result;
}

/** "Delete" is not "Delete account", though "GET /books" may go on with a description. A check takes no such risk. */
const isLookAlikeRisky = ({ name = '' }: Target, purpose: Purpose): boolean =>
  purpose === 'click' ? /^\p{L}+$/u.test(name) : purpose === 'inspect' || purpose === 'read';

/** "Delete the comment" is no reason to click "Delete project". */
async function harmsAnother(session: Session, { name, hint }: Target, { chain, count }: Found): Promise<boolean> {
  if (!hint || count !== 1) return false;
  const [verb = '', ...objects] = wordsIn((await session.locate(chain).allInnerTexts()).join(' '));
  const asked = wordsIn(`${name ?? ''} ${hint}`);
  return HARMS.has(verb) && objects.some((word) => !NO_OBJECT.has(word) && !holds(asked, word) && !/^\d+$/.test(word));
}

async function isHarm(session: Session, { name }: Target, { chain, count }: Found): Promise<boolean> {
  const [label] = count === 1 ? await session.locate(chain).allInnerTexts() : [];
  return [name, label].some((text) => HARMS.has(wordsIn(text)[0] ?? '') && wordsIn(text).join() !== 'cancel');
}

/** `Delete "Emma"` is no reason to delete Emma Two. */
async function harmsNamesake(session: Session, target: Target, found: Found): Promise<boolean> {
  const { within } = target;
  if (!within?.name || !isWording(within) || !/^(?:surroundings|row|item|card|section)$/.test(within.kind ?? ''))
    return false;
  return (
    (await isHarm(session, target, found)) && (await takeView(session)).shown(session.resolve(within.name)) !== 'whole'
  );
}

/** "Delete the guest" is no reason to click the only Delete button, which is the admin's. */
async function harmsNeighbour(session: Session, target: Target, found: Found): Promise<boolean> {
  if (!target.hint || target.within || !(await isHarm(session, target, found))) return false;
  if (found.chain.some(({ method }) => method === 'contentFrame')) return false;
  const view = await takeView(session);
  const [at = -1] = await session.call(found.chain, 'placesInSurvey');
  const control = view.scene.all[at];
  const record = control && recordOf(view, control, new Set());
  if (!record) return false;
  const { names, nouns } = session.memory;
  const general = [...topicOf(view, new Set()), ...marksAround(control, 6), ...nouns];
  const wasNamed = names.some((name) => says(view.textOf(record), name) && !says(labelOf(control), name));
  const isOfAnother = (word: string): boolean =>
    likeOf(record).some((other) => holds(view.wordsOf(other), word)) || (!wasNamed && !hasKin(general, word));
  const own = [...view.wordsOf(record), ...wordsIn(labelOf(control)), ...NO_OBJECT];
  const isAnyRecord = (word: string): boolean => /^(?:row|item|card|button|link)$/.test(kindOf(word) ?? '');
  return wordsIn(target.hint).some((word) => !hasKin(own, word) && !isAnyRecord(word) && isOfAnother(word));
}

/** "Delete it" rests on the steps before it. A control that is addressed through its record does not. */
const harmsWhateverIsOpen = async (session: Session, target: Target, found: Found): Promise<boolean> =>
  session.isAdrift &&
  wordsIn(target.name).length === 1 &&
  !target.within?.name &&
  (target.locator?.length ?? 0) < 3 &&
  isHarm(session, target, found);

/** The bar that a control is said to be in may have no name. A dialog or a record that is not there is another matter. */
const isMereDirection = (scope: Target): boolean =>
  !isWording(scope) &&
  (['header', 'footer', 'sidebar', 'navigation', 'list'].includes(scope.kind ?? '') ||
    /(?:bar|top|bottom|left|right|breadcrumb|inbox|list)$/.test(scope.name ?? ''));

async function lookForOne(session: Session, target: Target, purpose: Purpose): Promise<Found | Miss> {
  let result = await look(session, target, purpose);
  if (purpose === 'read' || purpose === 'inspect') return result;
  if (result.status === 'missing' && result.target === target.within && isMereDirection(result.target)) {
    await session.settle('rest');
    const anywhere = await look(session, { ...target, within: result.target.within }, purpose);
    if (anywhere.status === 'found' && anywhere.count === 1) result = anywhere;
  }
  if (result.status !== 'found' || result.count === 1) return result;
  const [choice] = await session.call(result.chain, 'obviousChoice');
  return choice === undefined ? result : { ...result, chain: [...result.chain, nth(choice)], count: 1 };
}

export async function locateOne(session: Session, target: Target, purpose: Purpose): Promise<Chain | Problem> {
  const result = await poll(
    session,
    () => lookForOne(session, target, purpose),
    (found) => found.status === 'found' && found.count === 1,
  );
  if (result.status !== 'found') return explainMiss(session, result);
  if (result.partial && isWording(target) && isLookAlikeRisky(target, purpose))
    return onlyClose(session, target, result.chain);
  if (purpose === 'click' && !isWording(target) && (await harmsAnother(session, target, result)))
    return onlyClose(session, target, result.chain);
  // A menu's own box is not the way to open it.
  if (
    purpose === 'click' &&
    !target.name &&
    !target.locator &&
    /^(?:menu|navigation|sidebar|list)$/.test(target.kind ?? '')
  )
    return unclear('The step does not say which control that is.');
  if (purpose === 'click' && (await harmsWhateverIsOpen(session, target, result)))
    return unclear('An earlier action did not go through, so this might destroy another record.');
  if (purpose === 'click' && (await harmsNeighbour(session, target, result)))
    return unclear(`The only such control belongs to a record that does not say "${target.hint}".`);
  if (purpose === 'click' && (await harmsNamesake(session, target, result)))
    return unclear(`Nothing is called "${target.within?.name}". That is only part of a longer name.`);
  const { chain, count, guessed } = result;
  return count === 1 ? chain : explainMiss(session, { status: 'ambiguous', target, chain, guessed });
}
