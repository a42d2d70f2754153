// Secrets that nobody told us about, found by their shape or their place. Every repetition that can fail is bounded or
// starts at a fixed prefix, so that time grows with the text and no faster. `x{4}x*` is written for `x{4,}`,
// which overflows V8's stack on a match of megabytes.

import { stripVTControlCharacters } from 'node:util';
import { CREDENTIAL_HEADERS, mentionsPassword, PASSWORD_WORDS, SECRET_PARAMETERS } from './secret-names.ts';

export interface Span {
  start: number;
  end: number;
}

const raw = String.raw;
/** Playwright colours its code frames and call logs. */
const COLOURS = raw`(?:\x1b\[[\d;]{1,20}m){0,6}`;
const GAP = raw`${COLOURS}\s{0,40}${COLOURS}`;
/** From a header's name to its value, as a log, JSON or code has it. */
const HEADER_COLON = raw`\\?["']?:[ \t]{0,4}\\?["']?`;

/** The secret is the last group, which ends the match, or else the whole match. */
const SHAPES: RegExp[] = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z ]{0,40}-----|[\w+/=\\\r\n]*)/g,
  /(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,16000}\.[\w-]*/g,
  new RegExp(
    raw`\b(?:${[
      raw`gh[pousr]_[A-Za-z\d]{30}\w*`,
      raw`github_pat_\w{30}\w*`,
      raw`(?:glpat|sk-ant|sk-proj|xox[abeprs])-[\w-]{16}[\w-]*`,
      raw`(?:sk-|npm_|hf_)[A-Za-z\d]{32}\w*`,
      raw`(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16}\w*`,
      raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
      raw`AIza[\w-]{35}`,
      raw`SG\.[\w-]{22}\.[\w-]{43}`,
    ].join('|')})`,
    'g',
  ),
  /hooks\.slack\.com\/services\/([\w/]+)/g,
  // A URL's password, or a token in the place of its user.
  /:\/\/[^\s:/"'<>]{0,256}:([^\s/"<>?#]{1,512})(?=@[\w[$])/g,
  /:\/\/([\w%-]{20,512})(?=@)/g,
  new RegExp(
    raw`[?&#;](?:[\w.-]{0,30}(?:${SECRET_PARAMETERS})|sig|jwt|auth)=([^\s&#"'\x60<>\\),;]{4}[^\s&#"'\x60<>\\),;]*)`,
    'gi',
  ),
  // `code` and `key` are also coupons and sort orders, but those are short.
  /[?&#;](?:code|key|session|sid)=([\w%.~+/-]{20}[\w%.~+/-]*)/gi,
  new RegExp(
    raw`authorization${HEADER_COLON}(?:Bearer|Basic|Token|Negotiate|NTLM|ApiKey) ([\w.~+/=:-]{4}[\w.~+/=:-]*)`,
    'gi',
  ),
  new RegExp(raw`authorization${HEADER_COLON}(?:Digest|OAuth|AWS4-HMAC-SHA256) (\w{1,40}=[^\r\n]*)`, 'gi'),
  new RegExp(raw`(?:${CREDENTIAL_HEADERS})${HEADER_COLON}(?!AWS4)([\w.~+/=-]{16}[\w.~+/=-]*)`, 'gi'),
  /\bBearer ([\w.~+/=-]{20}[\w.~+/=-]*)/g,
  new RegExp(raw`cookie${HEADER_COLON}([\w.%-]{1,100}=(?:[^\r\n"'\\\x1b]|(?<==)"[^"\s]{1,4000}"){1,16000})`, 'gi'),
  // A password in JSON, and in an ARIA snapshot.
  new RegExp(raw`"\w{0,20}(?:${PASSWORD_WORDS})": ?"((?:[^"\\\n]|\\.){1,512})(?=")`, 'gi'),
  new RegExp(
    raw`- textbox "[^"\n]{0,80}(?:${PASSWORD_WORDS})[^"\n]{0,80}"(?: \[[^\]\n]{1,40}\]){0,6}: ([^\r\n\x1b]+)`,
    'gi',
  ),
  // The title of a step, such as: Fill "secret" getByLabel('Password')
  new RegExp(
    raw`\b(?:Fill|Type|Press sequentially) "([^\n]{1,256}?)(?=" (?:getBy|locator)[^\n]{0,200}(?:${PASSWORD_WORDS}))`,
    'gi',
  ),
];

const STRING = raw`(?:'(?:[^'\\\n]|\\.){0,512}'|"(?:[^"\\\n]|\\.){0,512}"|\x60[^\x60\n]{0,512}\x60)`;
/** `fill('text')` or `fill(selector, 'text')`. The first group is what is typed. */
const TYPING = new RegExp(
  raw`(?:\b|(?<=\dm))(?:fill|type|pressSequentially|insertText|toHaveValue)${COLOURS}\((?:${GAP}${STRING}${GAP},)?${GAP}(${STRING})`,
  'g',
);
const INPUT_TAG = /<input\b(?:[^<>"]|"[^"]{0,1000}"){1,2000}>/gi;
const LOOK_BACK = 2000;

export function isPlaceholder(text: string): boolean {
  return /^\$\{[^{}]+\}$/.test(text);
}

export function* findSecretShapes(text: string): Generator<Span> {
  for (const span of findCandidates(text)) {
    if (span.end > span.start && !isPlaceholder(text.slice(span.start, span.end))) yield span;
  }
}

function* findCandidates(text: string): Generator<Span> {
  for (const shape of SHAPES) {
    // Not `matchAll`, which copies the expression: most texts are short, and a report holds thousands.
    if (text.search(shape) < 0) continue;
    for (const { 0: match, 1: secret = match, index } of text.matchAll(shape)) {
      yield { start: index + match.length - secret.length, end: index + match.length };
    }
  }
  if (!mentionsPassword(text)) return;
  yield* findTypedPasswords(text);
  yield* findPasswordInputs(text);
}

function* findTypedPasswords(text: string): Generator<Span> {
  for (const { 0: call, 1: typed = '', index } of text.matchAll(TYPING)) {
    const target = targetOf(text.slice(Math.max(0, index - LOOK_BACK), index)) + call.slice(0, -typed.length);
    const end = index + call.length;
    // In `fill('#password', variable)` the string is the selector.
    const isSelector =
      /^[^)\n]{0,20},(?![^)\n]{0,20}\{)/.test(text.slice(end, end + 50)) && !/,/.test(call.slice(0, -typed.length));
    if (mentionsPassword(target) && !isSelector) yield { start: end - typed.length + 1, end: end - 1 };
  }
}

/** The words that say which field a call types into, from the text before the call. */
function targetOf(before: string): string {
  const lines = stripVTControlCharacters(before).split('\n');
  const own = lines.at(-1) ?? '';
  // In a call log, the lines since the last "waiting for" name the locator and what it resolved to.
  if (/^\s*(- )?(elementHandle\.)?$/.test(own)) {
    const start = lines.findLastIndex((line) => line.includes('waiting for') && /getBy|locator\(/i.test(line));
    return start < 0 ? '' : lines.slice(start).join('\n');
  }
  // In code it is the statement, which may be a chain over several lines behind the gutter of a code frame.
  const start = lines.findLastIndex((line) => !/^[\s>\d|]*(\.|\^|$)/.test(line));
  return (
    lines
      .slice(Math.max(0, start))
      .join('\n')
      .split(/;|=> \{/)
      .at(-1) ?? ''
  );
}

function* findPasswordInputs(text: string): Generator<Span> {
  for (const { 0: tag, index } of text.matchAll(INPUT_TAG)) {
    if (!/\s(type=["']?|autocomplete=["']?(current|new)-)password/i.test(tag)) continue;
    const [start, end] = /\svalue=(["'])(.*?)\1/dis.exec(tag)?.indices?.[2] ?? [0, 0];
    yield { start: index + start, end: index + end };
  }
}
