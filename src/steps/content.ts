// Checks of what an element shows or holds. Text is read as a person reads it, in words and lines.
import type { Chain } from '../locator/chain.ts';
import { absentText } from './absence.ts';
import { nth } from './find/address.ts';
import { find } from './find/find.ts';
import { firstMatch } from './find/match.ts';
import { textTiers } from './find/tiers.ts';
import { isSameText, says, withoutLabel } from './find/wording.ts';
import type { Locate } from './locate.ts';
import { describeTarget, isContainer, type Check, type Target } from './operation.ts';
import { failed, passed, poll, sentence, unclear, type Outcome } from './outcome.ts';
import { checkPresence } from './presence.ts';
import { hidePrivateContent } from './privacy.ts';
import type { Session } from './session.ts';

type ContentCheck = Extract<Check, { check: 'text' | 'value' }>;

interface Content {
  text: string;
  /** `field` for a typed value, `select` for the label of the chosen option. */
  source: 'text' | 'field' | 'password' | 'select';
  isControl?: boolean;
  /** It has elements in it, whose texts run together in the markup. */
  hasParts?: boolean;
}

async function contentOf(session: Session, chain: Chain): Promise<Content> {
  const content = await session.locate(chain).evaluate((node): Content => {
    if (node instanceof HTMLSelectElement) {
      return { text: [...node.selectedOptions].map(({ label }) => label).join(', '), source: 'select' };
    }
    if (node instanceof HTMLTextAreaElement) return { text: node.value, source: 'field' };
    if (node instanceof HTMLInputElement) {
      const text = node.files?.length ? [...node.files].map(({ name }) => name).join(', ') : node.value;
      return { text, source: node.type === 'password' ? 'password' : 'field' };
    }
    const isControl = node.matches('a, button, [role=link], [role=button], [role=tab]');
    return { text: '', source: 'text', isControl, hasParts: node.childElementCount > 0 };
  });
  return content.source === 'text' ? { ...content, text: (await session.call(chain, 'readAloud'))[0] ?? '' } : content;
}

/** "The first invoice is X" names a record by one of its lines. */
const isRecord = ({ kind, otherwise }: Target): boolean =>
  ['row', 'item', 'card'].includes(kind ?? otherwise?.kind ?? '');

function contentMatches({ match, target }: ContentCheck, expected: string, { text, source }: Content): boolean {
  if (match === 'contains') return says(text, expected);
  if (source === 'field' || source === 'password') return text === expected;
  // A value may stand in quotes, and a person's name before their address.
  const forms = [text, withoutLabel(text, target.name ?? '')].flatMap((form) => [
    form,
    ...(/^\s*"(.*)",?$|^(.+?)\s*<(\S+@\S+)>$/s.exec(form)?.slice(1) ?? []),
  ]);
  return forms.some((form) => form !== undefined && isSameText(form, expected));
}

/** A value that is nowhere on the page is not in the element either, whichever element was meant. */
async function isNowhere(session: Session, expected: string): Promise<boolean> {
  for (const frame of session.page.frames()) {
    const values = await frame
      .locator('input, textarea')
      .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
    if (values.some((value) => says(value, expected)) || (await frame.getByText(expected).count())) return false;
  }
  return true;
}

/** A denial holds of nearly any element: "the cart does not contain Mug" is true of the link to the cart. */
async function isDoubtful(
  session: Session,
  { not, match, target, value }: ContentCheck,
  content: Content,
): Promise<boolean> {
  if (!not) return false;
  const expected = session.resolve(value);
  if (match === 'equals' && says(content.text, expected)) return true;
  if (target.kind || target.locator) return false;
  return content.isControl === true || (match === 'contains' && !(await isNowhere(session, expected)));
}

/**
 * What held, in the form that holds in Playwright too. Its text assertions see "AdaViewer30" where a person sees three
 * cells, so a text among others is played as a locator of its own, which keeps to the boundaries of elements.
 */
async function asPlayed(session: Session, check: ContentCheck, chain: Chain, content: Content): Promise<Outcome> {
  const { target, value, not, match } = check;
  const isLabelled = match === 'equals' && !not && !isSameText(content.text, session.resolve(value));
  if (content.source === 'text' && (match === 'contains' || isLabelled) && (not || content.hasParts)) {
    const text: Check = {
      check: 'visible',
      target: { name: value, quoted: true, within: target },
      ...(not && { not }),
    };
    if (not) return passed(text, await absentText(session, chain, value));
    const found = await firstMatch(session, textTiers(value), { scope: chain, name: value });
    if (found) return passed(text, found.count > 1 ? [...found.chain, nth(0)] : found.chain);
  }
  const played = { ...check, check: content.source === 'text' ? ('text' as const) : ('value' as const) };
  return passed(isLabelled ? { ...played, match: 'contains' } : played, chain);
}

async function checkElement(session: Session, check: ContentCheck, locate: Locate): Promise<Outcome> {
  const expected = session.resolve(check.value);
  const chain = await locate(check.target, 'read');
  if (!Array.isArray(chain)) {
    const isFalse = chain.status === 'unjudged' && !check.not && expected && (await isNowhere(session, expected));
    return isFalse
      ? { ...failed('mismatch', `The page does not show ${session.quote(check.value)}.`), vague: true }
      : chain;
  }
  const isMet = (content: Content): boolean => contentMatches(check, expected, content) !== (check.not ?? false);
  const content = await poll(session, () => contentOf(session, chain), isMet);
  const subject = sentence(describeTarget(check.target));
  if (content.source === 'text' && (!expected || (isMet(content) && (await isDoubtful(session, check, content))))) {
    await hidePrivateContent(session);
    // "The cart is empty" is not a claim that it shows no text.
    const why = expected ? 'may be another element, or mean the same' : 'is not a field';
    return unclear(`${subject} ${why}: it shows ${session.quote(content.text)}.`);
  }
  if (isMet(content)) return asPlayed(session, check, chain, content);
  await hidePrivateContent(session);
  const shown = content.source === 'password' ? 'another value' : session.quote(content.text);
  const problem = failed('mismatch', `${subject} ${content.source === 'text' ? 'shows' : 'holds'} ${shown}.`);
  // What was taken for "the amount" may be a whole sentence with the amount in it.
  const isWider = content.source === 'text' && !check.not && says(content.text, expected);
  return isWider ? { ...problem, vague: true } : problem;
}

/** Whether the subject is an area to look in ("the results"), and not one element with a value ("the total"). */
async function isArea(session: Session, { target, value }: ContentCheck): Promise<boolean> {
  const found = await find(session, target, 'read');
  if (found.status !== 'found' || found.count > 1) return found.status !== 'found' || !!found.guessed || !target.kind;
  const { text, source, isControl } = await contentOf(session, found.chain);
  if (source !== 'text')
    return !target.kind && !!found.guessed && source === 'field' && !says(text, session.resolve(value));
  const isSaid = says(text, session.resolve(value));
  return !!found.guessed || (!isSaid && (!!isControl || session.page.frames().length > 1));
}

/** `isKnown`: the element was saved by an earlier run. */
export async function checkContent(
  session: Session,
  given: ContentCheck,
  locate: Locate,
  isKnown: boolean,
): Promise<Outcome> {
  const { target, value, not } = given;
  const check = isRecord(target) && value && given.check === 'text' ? { ...given, match: 'contains' as const } : given;
  const isMessage = target.kind === 'message' && !not;
  const mayBeArea =
    check.match === 'contains' && !target.locator && (!target.kind || isMessage || isContainer(target.kind));
  if (isKnown || !mayBeArea || !(await isArea(session, check))) return checkElement(session, check, locate);
  const within: Target = { kind: 'section', ...target };
  return checkPresence(session, {
    check: 'visible',
    target: { name: value, quoted: true, within },
    ...(not && { not }),
  });
}
