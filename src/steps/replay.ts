// Finds a saved step's element again. When its locator is dead, only the same-element rules can name another.
import { locatorsFor } from '../elements/locators.ts';
import { identify } from '../elements/recall.ts';
import { familyOf, PageView } from '../identity/view.ts';
import { formatChain, type Chain, type Link } from '../locator/chain.ts';
import type { Fingerprint } from '../observed/snapshot.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import { VISIBLE } from './find/address.ts';
import { find, scopesOf } from './find/find.ts';
import type { Purpose } from './find/tiers.ts';
import { describeTarget, isContainer, type Operation, type Target } from './operation.ts';
import { explainMiss, failed, poll, sentence, type Problem } from './outcome.ts';
import type { SavedElement } from './saved.ts';
import type { Session } from './session.ts';

export interface Replay {
  session: Session;
  allowedOrigins: string[];
  operation: Operation;
  target: Target;
  purpose: Purpose;
  saved: SavedElement;
}

/** Playwright's name for the call, which rules out the elements that it cannot work on. */
const METHODS: Partial<Record<Purpose, string>> = { enter: 'fill', tick: 'check' };
const INSIDE: Link = { method: 'locator', value: '*' };

/** Its name says which record is meant, so an element with another name is another record. */
function isData(
  { kind, name, position, locator }: Target,
  { elements, targets }: Fingerprint,
  purpose: Purpose,
): boolean {
  const element = elements[targets[0] ?? 0];
  if (position !== undefined || kind === 'option' || (name && isContainer(kind))) return true;
  return !locator && purpose === 'click' && !!element && ['text', 'container'].includes(familyOf(element));
}

/** A loose match on wording could find another element tomorrow. */
const isExact = ({ method, options }: Link): boolean =>
  options?.exact === true || method === 'getByTestId' || method === 'locator';

async function repair(replay: Replay, remembered: Fingerprint): Promise<Chain | string> {
  const { session, operation, target, purpose, saved } = replay;
  const probe = session.probe();
  const frame = saved.locator.slice(0, saved.locator.findLastIndex(({ method }) => method === 'contentFrame') + 1);
  const scopes = target.within ? await scopesOf(session, target, purpose) : { chains: [frame] };
  if ('status' in scopes) return (await explainMiss(session, scopes)).observed;
  const scope = scopes.chains.findLast((chain) => chain.at(-1)?.method !== 'contentFrame') ?? frame;
  const fresh = await find(session, target, purpose);
  const byName = fresh.status === 'found' && !fresh.partial && !fresh.guessed ? [fresh.chain] : [];

  const mask =
    'check' in operation && 'value' in operation && operation.value ? [session.resolve(operation.value)] : [];
  const snapshot = session.options.secrets.redactor.value(await probe.snapshot(frame));
  const view = new PageView(snapshot, mask);
  const indices = (chains: Chain[]): Promise<number[][]> =>
    probe.resolve(chains.map((chain) => session.resolveChain(chain)));
  const places = isData(target, remembered, purpose) ? byName : [[...scope, INSIDE]];
  const pool = (await indices(places)).flat().filter((index) => index >= 0);
  const identity = identify({ remembered, view, pool, method: METHODS[purpose] });
  if (identity.status !== 'found' || identity.strength !== 'strong') return identity.reason;

  const [index = -1] = identity.targets;
  const links = locatorsFor(view, index, { testIdAttribute: 'data-testid', textIsChecked: purpose === 'read' });
  const chains = [...byName, ...links.filter(isExact).map((link) => [...scope, link])];
  const matches = await indices(chains);
  const unique = chains.find((_, at) => matches[at]?.length === 1 && matches[at][0] === index);
  return unique ?? `${identity.reason} No locator singles it out.`;
}

export async function locateSaved(replay: Replay): Promise<Chain | Problem> {
  const { session, target, purpose, saved } = replay;
  const shown = purpose === 'upload' ? saved.locator : [...saved.locator, VISIBLE];
  const count = await poll(
    session,
    () => session.locate(shown).count(),
    (matches) => matches === 1,
  );
  if (count > 1) return explainMiss(session, { status: 'ambiguous', target, chain: shown });
  if (count === 1) return (await session.locate(saved.locator).count()) === 1 ? saved.locator : shown;

  const url = session.page.url();
  let repaired: Chain | string = 'Nothing was recorded by which to recognise it.';
  if (!isAllowedOrigin(url, replay.allowedOrigins)) repaired = `No other element was tried. ${howToAllow(url)}`;
  else if (saved.fingerprint) repaired = await repair(replay, saved.fingerprint);
  if (typeof repaired !== 'string') return repaired;
  return failed(
    'drifted',
    `${sentence(describeTarget(target))} is no longer at ${formatChain(saved.locator)}. ${repaired}`,
  );
}
