// What a dialog and its buttons say, in English. Whatever these lists do not know is left alone.
import { DESTRUCTIVE } from '../../../identity/vocabulary.ts';
import { contentWords, fold, plainWords, stemmed, wordsOf } from '../../../identity/words.ts';

const anyOf = (alternatives: string): RegExp =>
  new RegExp(
    `\\b(${alternatives
      .trim()
      .split(/\s*\n\s*/)
      .join('|')})\\b`,
  );
const plain = (text: string): string => fold(text).replaceAll('’', "'").trim();

const TROUBLE = anyOf(String.raw`
  \w*errors?|uncaught|is not (defined|a function)|fail(s|ed|ure|ing)?|invalid|wrong|sorry|unable|denied|declined|rejected|problems?|oops|unavailable|expired
  \w*exception|crash\w*|offline|timed? ?out|conflicts?|forbidden|unauthori[sz]ed|corrupt\w*|maintenance|suspended|outage
  disconnected|connection (was |is )?lost|lost (the |your )?connection|try again|(signed|logged) out|out of (date|stock|sync)
  overdue|past due|interrupted|unexpected\w*|unreachable|degraded|trouble|hiccup|snag|(status|code|http) [45]\d\d
  (could|did|was|were|has|have)( not|n't)|(not|isn't|aren't) (been |be )?(saved|sent|found|loaded|processed|allowed|available|responding|working)
  can(not|'t) (be )?(load|sav|connect|reach|complet|process|find|found|read|open|sen[dt])\w*
  (?<!you )can(not|'t) (place|add|creat|updat|delet|submit|upload|publish|verif|sync|fetch)\w*`);
const TRIES_AGAIN = anyOf('retry|try again|reload|refresh|reconnect');
const OVERRIDES = anyOf('ignore|force|override');
const WARNING = anyOf(String.raw`anyway|regardless|overwrit\w+|already|unsaved|without saving|missing|twice`);

/** A phrase of the list that the text has, and the control that brought it up has not. */
function saysOfItsOwn(text: string, list: RegExp, control: string): boolean {
  const own = plainWords(control);
  const phrases = plain(text).match(new RegExp(list, 'g')) ?? [];
  return phrases.some((phrase) => plainWords(phrase).some((word) => !own.includes(word)));
}

/** It tells of a failure, or offers to try again. "Remove expired keys?" does neither, after "Remove expired keys". */
export const reportsTrouble = (prose: string, buttons: string[], control: string): boolean =>
  saysOfItsOwn(prose, TROUBLE, control) || buttons.some((label) => saysOfItsOwn(label, TRIES_AGAIN, control));

/** It objects to the state that the app is in, which may be the bug. */
export const warns = (prose: string, buttons: string[], control: string): boolean =>
  [prose, ...buttons].some((text) => saysOfItsOwn(text, WARNING, control)) ||
  buttons.some((label) => OVERRIDES.test(plain(label)));

const NOTICE = anyOf(String.raw`
  cookies?|consent|privacy|tracking|analytics|newsletters?|subscribe|mailing list|welcome|what's new|(the|our) new|new(?=[:!]| in)|introducing
  announc\w+|tour|tips?|did you know|surveys?|feedback|offers?|discounts?|sale|promo\w*|\d+ ?% off|release|features?
  notifications|install|our app|upgrade|trial|webinar|changelog`);

/** It is there to inform or to ask a favour, and has nothing to do with the test's work. */
export const isNotice = (text: string): boolean => NOTICE.test(plain(text));

const isAboutCookies = (text: string): boolean => /\bcookies?\b/.test(plain(text));
const LOSS = anyOf(String.raw`unsaved|discard\w*|(be|is|are) (lost|deleted|erased|removed)|lose`);
const CONTRACT = anyOf('terms|agree(ment)?');

/** An answer to it may lose the user's work, or bind the user. */
export const hasStakes = (text: string): boolean =>
  !isAboutCookies(text) && (LOSS.test(plain(text)) || CONTRACT.test(plain(text)));

/** From least consent to most. */
const WAYS_OUT = {
  rejects:
    /^(reject|decline|deny|refuse|disagree|opt out|(do not|don't) (allow|accept|consent))\b|^no\W*$|\b(necessary|essential|required)\b.*\bonly\b|\bonly\b.*\b(necessary|essential|required)\b|^(accept|allow|use) (strictly )?(necessary|essential|required)\b|^continue without (accepting|agreeing|consent|cookies)/,
  postpones: /^(no,? thank(s| you)|not (now|today|interested)|(maybe |remind me |ask me )?later)\W*$|^skip\b/,
  closes: /^(close|dismiss|hide)\b|^[×✕✖x]$/,
  acknowledges: /^(ok(ay)?(,? got it)?|got it|understood|i understand)\W*$/,
  accepts: /^((i )?(accept|agree)|allow)( all)?( cookies)?\W*$/,
};
const LAYER = anyOf(String.raw`
  dialog|modal|banner|pop-?up|popover|overlay|window|panel|drawer|message|notice|notification|alert|toast|button|icon
  intro\w*|tutorial|onboarding|for now|^(this|it|all)$`);
/** It leads to more about the cookies, and is no answer. */
const DETOUR = anyOf('manage|settings|preferences|options|customi[sz]e|more|details|policy|privacy');

/** "Reject and subscribe" and "Close account" are no ways out. */
function doesMore(label: string): boolean {
  const object = /^(?:close|dismiss|hide|skip)\W+(\w.*)/.exec(label)?.[1];
  return /\s(and|&)\s(?!close)/.test(label) || (!!object && !LAYER.test(object) && !NOTICE.test(object));
}

/** How much a way out of this banner agrees to. Undefined if the button is none, or the banner is of no known kind. */
export function consentOf(label: string, bannerText: string, otherLabels: string[]): number | undefined {
  const ways = Object.values(WAYS_OUT);
  const way = ways.find((one) => one.test(plain(label)));
  if (!way || doesMore(plain(label))) return undefined;
  // Beside "Cancel", "OK" is a yes. And a button in unknown words may agree to less than "Accept".
  if (way === WAYS_OUT.acknowledges && otherLabels.some(backsOut)) return undefined;
  const isOnlyAnswer = otherLabels.every((other) => DETOUR.test(plain(other)));
  if (way === WAYS_OUT.accepts && !(isAboutCookies(bannerText) && isOnlyAnswer)) return undefined;
  return isNotice(bannerText) || way === WAYS_OUT.postpones ? ways.indexOf(way) : undefined;
}

/** By its own words, the button agrees to something, or does more than close its banner. */
export const commits = (label: string): boolean =>
  WAYS_OUT.accepts.test(plain(label)) || saysYes(label) || doesMore(plain(label)) || namesADeed(label);

export const backsOut = (label: string): boolean =>
  /^(cancel\W*$|no\b|not (now|yet)|never ?mind|keep\b|stay\b|(go )?back\b|do not|don't|abort)/.test(plain(label));
export const closes = (label: string): boolean => /^(close|dismiss)\b|^[×✕✖x]?$/.test(plain(label));
export const saysYes = (label: string): boolean =>
  /^(yes|ok|okay|confirm|continue|proceed|i'm sure|i am sure)(,? (please|continue|proceed|do it|i'm sure))?\W*$/.test(
    plain(label),
  );
export const asksIfSure = (text: string): boolean => /\bare you sure\b|\bconfirm\w*\b|\breally\b/.test(plain(text));

const destructive = stemmed(DESTRUCTIVE);
const sweeping = stemmed(['all', 'every', 'everything', 'entire']);
const wordsIn = (text: string, list: Set<string>): string[] => wordsOf(text).filter((word) => list.has(word));

export const sharesAWord = (a: string, b: string): boolean =>
  contentWords(a).some((word) => contentWords(b).includes(word));

const emphasis = stemmed(['yes', 'ok', 'confirm', 'now', 'permanently', 'forever']);

/** Each has a word that the other lacks, as "Delete note" and "Delete account" do. */
export function namesAnotherThing(label: string, control: string): boolean {
  const [own, old] = [contentWords(label).filter((word) => !emphasis.has(word)), contentWords(control)];
  return own.some((word) => !old.includes(word)) && old.some((word) => !own.includes(word));
}

/** A word by which the question asks for more than the control did: it destroys, or does so to everything. */
export function goesFurther(question: string, control: string): string | undefined {
  const [had, has] = [wordsIn(control, destructive), wordsIn(question, destructive)];
  const removes = (word: string): boolean => /^(delet|remov|trash|eras|destroy|discard|clear)$/.test(word);
  const isSameDeed = has.some((word) => had.includes(word) || (removes(word) && had.some(removes)));
  const sweeps = wordsIn(question.replace(/\b(and|with|including) all\b/gi, ''), sweeping);
  const further = [...(isSameDeed ? [] : has), ...(wordsIn(control, sweeping).length ? [] : sweeps)];
  return question.split(/[^\p{L}]+/u).find((word) => wordsIn(word, new Set(further)).length > 0);
}

const opening = stemmed(
  'more options menu actions advanced overflow dropdown popover picker selector expand kebab ellipsis dots'.split(' '),
);
const acting = stemmed([
  ...DESTRUCTIVE,
  ...'save submit send apply confirm pay buy add create load run start publish'.split(' '),
  ...'approve accept reject enable disable restore duplicate subscribe upgrade merge deploy'.split(' '),
]);

export const namesAnOpener = (text: string): boolean =>
  /^(\.{3}|[…⋯⋮☰])$/.test(text.trim()) || wordsIn(text, opening).length > 0;
/** "Order more" is one, and "Show more" is not. */
export const namesADeed = (text: string): boolean =>
  wordsIn(text, acting).length > 0 || /^(?!show|see|view|read)\p{L}+ more$/u.test(plain(text));
export const destroys = (text: string): boolean => wordsIn(text, destructive).length > 0;

const NOTES_A_CHOICE = anyOf(
  'consents?|cookies?|seen|preferences?|(announcement|banner|notice|notification|tour)s?/.*dismiss',
);
/** Of one record, these are work: `POST /invoices/:id/collect`. */
const NOTES_A_VISIT = anyOf(String.raw`dismiss\w*|analytics|track(ing)?|collect|telemetry|metrics`);

/** A write that only notes a choice or a visit. It is held back like any other, and is no reason to refuse a step. */
export const isBookkeeping = (request: string): boolean =>
  /^(POST|PUT|PATCH) /.test(request) &&
  (NOTES_A_CHOICE.test(plain(request)) || (NOTES_A_VISIT.test(plain(request)) && !request.includes(':id')));
