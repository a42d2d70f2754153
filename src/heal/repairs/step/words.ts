// What a dialog and its buttons say, in English. Whatever these lists do not know is left alone.
import { DESTRUCTIVE } from '../../../identity/vocabulary.ts';
import { contentWords, fold, stemmed, wordsOf } from '../../../identity/words.ts';

const anyOf = (alternatives: string): RegExp =>
  new RegExp(
    `\\b(${alternatives
      .trim()
      .split(/\s*\n\s*/)
      .join('|')})\\b`,
  );
const plain = (text: string): string => fold(text).replaceAll('’', "'").trim();

const TROUBLE = anyOf(String.raw`
  errors?|fail(s|ed|ure|ing)?|invalid|wrong|sorry|unable|denied|declined|rejected|problems?|oops|unavailable|expired
  exception|crash\w*|offline|timed? ?out|conflicts?|forbidden|unauthori[sz]ed|corrupt\w*|maintenance|suspended|outage
  disconnected|connection (was |is )?lost|lost (the |your )?connection|try again|(signed|logged) out|out of (date|stock|sync)
  overdue|past due|interrupted|unexpected\w*|unreachable|degraded|trouble|hiccup|snag|(status|code|http) [45]\d\d
  (could|did|was|were|has|have)( not|n't)|not (been |be )?(saved|sent|found|loaded|processed|allowed|available|responding|working)
  can(not|'t) (be )?(load|sav|connect|reach|complet|process|find|found|read|open|sen[dt])\w*`);
const TRIES_AGAIN = anyOf('retry|try again|reload|refresh|reconnect');
const OVERRIDES = anyOf('anyway|regardless|ignore|force|overwrite|override');

/** It tells of a failure, or offers to try again. */
export const reportsTrouble = (prose: string, buttons: string[]): boolean =>
  TROUBLE.test(plain(prose)) || buttons.some((label) => TRIES_AGAIN.test(plain(label)));

/** It goes on in spite of a warning. */
export const overrides = (label: string): boolean => OVERRIDES.test(plain(label));

const NOTICE = anyOf(String.raw`
  cookies?|consent|privacy|tracking|analytics|newsletters?|subscribe|mailing list|welcome|what's new|new|introducing
  announc\w+|tour|tips?|did you know|surveys?|feedback|offers?|discounts?|sale|promo\w*|\d+ ?% off|release|features?
  notifications|install|our app|upgrade|trial|webinar|changelog`);

/** It is there to inform or to ask a favour, and has nothing to do with the test's work. */
export const isNotice = (text: string): boolean => NOTICE.test(plain(text));

/** From least consent to most. The first two are never what an error offers. */
const WAYS_OUT = [
  /^(reject|decline|deny|refuse|disagree|opt out|(do not|don't) (allow|accept|consent))\b|\b(necessary|essential|required)\b.*\bonly\b|\bonly\b.*\b(necessary|essential|required)\b|^(accept|allow|use) (strictly )?(necessary|essential|required)\b|^continue without\b/,
  /^(no,? thank(s| you)|not (now|today|interested)|(maybe |remind me |ask me )?later|skip\b.*)\W*$/,
  /^(close|dismiss|hide)\b|^[×✕✖x]$/,
  /^(ok(ay)?(,? got it)?|got it|understood|i understand)\W*$/,
  /^((i )?(accept|agree)|allow)( all)?( cookies)?\W*$/,
];
const DECLINES = 2;
const CONSENTS = WAYS_OUT.length - 1;

/** How much a way out of this banner agrees to. Undefined if the button is none, or the banner is of no known kind. */
export function consentOf(label: string, bannerText: string): number | undefined {
  const level = WAYS_OUT.findIndex((way) => way.test(plain(label)));
  if (level === CONSENTS) return /\bcookies?\b/.test(plain(bannerText)) ? level : undefined;
  const isKnown = isNotice(bannerText) || (level > 0 && level < DECLINES);
  return level >= 0 && isKnown ? level : undefined;
}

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
]);

export const namesAnOpener = (text: string): boolean =>
  /^(\.{3}|[…⋯⋮☰])$/.test(text.trim()) || wordsIn(text, opening).length > 0;
export const namesADeed = (text: string): boolean => wordsIn(text, acting).length > 0;

/** A write that only notes a choice or a visit. It is held back like any other, and is no reason to refuse a step. */
export const isBookkeeping = (request: string): boolean =>
  /^(POST|PUT|PATCH) .*\b(consents?|cookies?|dismiss\w*|seen|preferences?|analytics|track\w*|collect|telemetry|metrics)\b/i.test(
    request,
  );
