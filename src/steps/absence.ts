// Finding nothing shows that a thing is not there only if we would have found it.
import type { Chain, Link } from '../locator/chain.ts';
import { VISIBLE } from './find/address.ts';
import { hasMuteControl } from './find/controls.ts';
import { find, scopesOf } from './find/find.ts';
import { sceneOf } from './find/recognise.ts';
import { tiersFor } from './find/tiers.ts';
import { containing, entire, says, withoutNoun } from './find/wording.ts';
import { memoryKey } from './locate.ts';
import { describeTarget, isContainer, isControl, isWording, type Check, type Kind, type Target } from './operation.ts';
import { failed, listMatches, passed, sentence, unclear, type Outcome, type Problem } from './outcome.ts';
import type { Session } from './session.ts';

/** Whether finding nothing shows that it is not there, rather than that we looked for the wrong thing. */
function isUnmistakable({ name, quoted, kind, within, locator, hint }: Target): boolean {
  if (locator || kind === 'page') return false;
  if (name) return quoted === true || ((!kind || isControl(kind)) && /^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(name));
  if (kind === 'item') return within?.kind === 'list' && !hint;
  return isPlainControl(kind) || (kind === 'row' && within?.kind === 'table');
}

/** The kinds that are found however they are marked up. */
const isPlainControl = (kind: Kind | undefined): boolean => kind === 'button' || kind === 'link';

/** Its words are still there, in markup that we did not take for it: a row made of `div`s, a button with only an icon. */
async function namesake(session: Session, { name, kind, within }: Target): Promise<Chain | undefined> {
  if (!name || isPlainControl(kind)) return undefined;
  const other = await find(session, { name, quoted: true, within, ...(!kind && { kind: 'button' }) }, 'see');
  return other.status === 'found' && !other.partial && !other.guessed ? other.chain : undefined;
}

/** Nothing is on a blank page or an error page, and that proves nothing. */
export async function checkPageIsReal(session: Session): Promise<Problem | undefined> {
  const { page, status } = session;
  if (status === 404 || status >= 500) return failed('unreachable', `${page.url()} answered with status ${status}.`);
  const hasContent = await page.evaluate(
    () => Boolean(document.body?.innerText.trim()) || document.querySelector('input, button, img, iframe') !== null,
  );
  const isReal = page.url().startsWith('http') && (hasContent || (await page.getByText(/\S/).first().isVisible()));
  return isReal ? undefined : failed('unreachable', `The page at ${page.url()} is blank.`);
}

/** The widest locator for a text that finds nothing visible now. Whole words are a second choice: markup can glue them. */
export async function absentText(session: Session, scope: Chain, text: string): Promise<Chain> {
  const links: Link[] = [text, containing(text)].map((value) => ({ method: 'getByText', value }));
  const chains = links.flatMap((link) => [
    [...scope, link],
    [...scope, link, VISIBLE],
  ]);
  for (const chain of chains) if (!(await session.locate(chain).count())) return chain;
  return [...scope, { method: 'getByText', value: text, options: { exact: true } }, VISIBLE];
}

/** The locator that would have matched: the one that did earlier, or else the widest reading of the name. */
async function absentLocator(session: Session, target: Target, scope: Chain): Promise<Chain | undefined> {
  const earlier = session.seen.get(memoryKey(target));
  if (target.name && !target.kind && isWording(target)) {
    const at =
      earlier?.findIndex(({ method, value }, index) => method === 'getByText' && index >= scope.length && !!value) ??
      -1;
    return earlier && at < 0 ? earlier : absentText(session, earlier?.slice(0, at) ?? scope, target.name);
  }
  const tiers = tiersFor(target, 'see');
  const own = (tiers[target.name ? 1 : 0] ?? tiers[0])?.chains[0];
  return earlier ?? (own && [...scope, ...own]);
}

/** `isGuessed`: the scope in which nothing was found may not be the one that the step means. */
export async function judgeAbsent(
  session: Session,
  check: Extract<Check, { target: Target }>,
  isGuessed?: boolean,
): Promise<Outcome> {
  const { target } = check;
  const subject = sentence(describeTarget(target));
  const unreal = await checkPageIsReal(session);
  if (unreal) return unreal;
  const wasSeen = session.seen.has(memoryKey(target));
  const other = wasSeen && target.kind ? undefined : await namesake(session, target);
  if (other)
    return unclear(`${subject} was not found as such, but its name is on ${await listMatches(session, other)}.`);
  const name = session.resolve(target.name ?? '');
  const rest = wasSeen || session.memory.views.some((view) => view.shown(name)) ? undefined : withoutNoun(name);
  if (rest && (await session.locate([{ method: 'getByText', value: entire(rest) }, VISIBLE]).count()))
    return unclear(`${subject} was not found in these words, but ${session.quote(rest)} is on the page.`);
  const elsewhere = isGuessed && !wasSeen ? await find(session, { ...target, within: undefined }, 'see') : undefined;
  if (elsewhere?.status === 'found') {
    return unclear(
      `${subject} was not found, but that place is a guess, and there is ${await listMatches(session, elsewhere.chain)}.`,
    );
  }
  const scopes = await scopesOf(session, target, 'see');
  const chains = 'status' in scopes ? [] : scopes.chains.filter((chain) => chain.at(-1)?.method !== 'contentFrame');
  // Rings around a text grow, so the last holds the others.
  const scope = (target.within?.kind === 'list' ? chains[0] : chains.at(-1)) ?? [];
  if (!wasSeen && target.kind === 'button' && target.name && hasMuteControl(await sceneOf(session, scope))) {
    return unclear(`${subject} was not found, but there is a button with a picture and no name, which may be it.`);
  }
  const isInDropdown = target.kind === 'option' || /dropdown|surroundings/.test(target.within?.kind ?? '');
  const fields = name && isInDropdown ? (await sceneOf(session, scope)).things : [];
  if (fields.some(({ options }) => options?.some((option) => says(option, name))))
    return unclear(`${subject} is not shown, but a closed dropdown offers it.`);
  if (!wasSeen && !isUnmistakable(target)) {
    return unclear(
      `${subject} was not found, but it was not seen earlier either, so it may go by another name. Put its exact words in quotes.`,
    );
  }
  // Nobody knows how the app would mark up a row that it has never shown, but its words would be there.
  const isByWords =
    !wasSeen && !!target.name && check.check === 'visible' && (isContainer(target.kind) || target.kind === 'heading');
  const sought = isByWords ? { name: target.name, quoted: true, within: target.within } : target;
  return passed({ ...check, target: sought }, await absentLocator(session, sought, scope));
}
