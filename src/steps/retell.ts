// An operation in plain words: how a step was read, and a sentence that the grammar reads in the same way.
import { formatChain } from '../locator/chain.ts';
import { readStep, type StepRole } from './grammar/read.ts';
import { allOf } from './grammar/rules.ts';
import { describeUnread, unreadWords } from './grammar/unread.ts';
import { readClaims, wordsOfPhrase } from './ground/claims.ts';
import { readDeed, splitDeeds } from './ground/deeds.ts';
import type { Phrase } from './ground/phrases.ts';
import { isCheck, isWording, targetOf, type Action, type Check, type Operation, type Target } from './operation.ts';

const quote = (text: string): string => (text.includes('"') ? `\`${text}\`` : `"${text}"`);

export function phraseFor(target: Target): string {
  const { name, kind, locator, within, position, hint, alongside } = target;
  const [link] = locator ?? [];
  const place = within ? ` ${within.kind === 'surroundings' ? 'next to' : 'in'} ${phraseFor(within)}` : '';
  if (locator && typeof link?.value === 'string' && locator.length === 1) {
    return `the ${kind ?? 'element'} with ${link.method === 'getByTestId' ? 'test id' : 'selector'} ${quote(link.value)}${place}`;
  }
  if (locator) return `the element at ${formatChain(locator)}${place}`;
  const noun =
    kind === 'surroundings' || (kind === 'section' && name && !isWording(target))
      ? undefined
      : kind === 'item' && hint
        ? hint
        : kind;
  const isQuoted = !!name && (isWording(target) || !!target.reported);
  const number =
    position === undefined
      ? undefined
      : position < 0
        ? 'last'
        : (['first', 'second', 'third'][position] ?? `${position + 1}th`);
  const words = [
    (noun || number || !isQuoted) && 'the',
    number,
    isQuoted ? quote(name) : name,
    noun,
    alongside && `listed with ${quote(alongside)}`,
  ];
  return words.filter(Boolean).join(' ') + place;
}

function actionSentence(action: Action, thing: string): string {
  switch (action.do) {
    case 'open':
      return action.url ? `Go to ${quote(action.url)}` : 'Open the app';
    case 'reload':
      return 'Reload the page';
    case 'back':
    case 'forward':
      return `Go ${action.do}`;
    case 'fill':
    case 'type':
      return `Type ${quote(action.value)}${thing && ` into ${thing}`}`;
    case 'select':
      return `Select ${quote(action.value)} from ${thing}`;
    case 'press':
      return `Press the ${action.key} key${thing && ` in ${thing}`}`;
    case 'upload':
      return `Upload ${quote(action.file)} to ${thing}`;
    case 'accept-prompt':
    case 'dismiss-prompt':
      return `${action.do === 'accept-prompt' ? 'Accept' : 'Dismiss'} the confirmation`;
    case 'pause':
      return `Wait ${action.seconds} seconds`;
    default:
      return `${{ hover: 'hover over', scroll: 'scroll to' }[action.do as string] ?? action.do} ${thing}`;
  }
}

function checkSentence(check: Check, thing: string): string {
  const not = 'not' in check && check.not;
  switch (check.check) {
    case 'visible':
      return check.precedes
        ? `${thing} comes before ${phraseFor(check.precedes)}`
        : `${thing} is ${not ? 'not ' : ''}visible`;
    case 'state':
      return `${thing} is ${not ? 'not ' : ''}${check.state}`;
    case 'count':
      return `the count of ${thing} is ${check.match === 'equals' ? '' : `${check.match.replace('-', ' ')} `}${check.count}`;
    case 'no-console-errors':
      return 'no console errors were logged';
    case 'no-failed-requests':
      return 'no requests failed';
    default: {
      const verb = { equals: 'equal', contains: 'contain', starts: 'start with', ends: 'end with' }[check.match];
      const subject = thing || (check.check === 'url' ? 'the URL' : "the window's title");
      return `${subject} ${not ? `does not ${verb}` : verb.replace(/^\w+/, '$&s')} ${quote(check.value)}`;
    }
  }
}

/** `thing` stands for its element. */
export function sentenceFor(operation: Operation, thing?: string): string {
  const target = targetOf(operation);
  const phrase = thing ?? (target ? phraseFor(target) : '');
  const text = isCheck(operation) ? checkSentence(operation, phrase) : actionSentence(operation, phrase);
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

export interface Reading {
  line: number;
  text: string;
  /** What would be done and checked. Absent when the grammar does not read the sentence. */
  reads?: string[];
  /** For a sentence that the grammar does not read: what will be looked for on the page, which may still explain it. */
  onPage?: string[];
  problem?: string;
  suggestion?: string;
}

export interface FileReading {
  file: string;
  sentences: Reading[];
}

function readingOfDeeds(sentence: string): string[] | undefined {
  const reads = splitDeeds(sentence).map((deed) => {
    const operations = readStep(deed.text, 'action')[0]?.operations;
    const kind = readDeed(deed, { shown: () => undefined })?.kind;
    return (
      operations?.map((operation) => sentenceFor(operation)) ??
      (kind && kind !== 'intent' ? [`Find what is meant by:  ${deed.text}`] : undefined)
    );
  });
  return allOf(reads)?.flat();
}

function readingOfClaims(sentence: string): string[] | undefined {
  const termsOf = (phrase: Phrase): string[] => [
    wordsOfPhrase(phrase),
    ...phrase.links.flatMap(({ phrases }) => phrases.flatMap(termsOf)),
  ];
  return readClaims(sentence)?.map(({ subjects, claims, state, not, verb }) => {
    const terms = [...subjects, ...claims.flatMap(({ phrases }) => phrases)].flatMap(termsOf);
    const isDenial = not !== (verb === 'vanish' || !!subjects[0]?.none);
    return `The page must ${isDenial ? 'rule out' : 'bear out'}: ${[...terms, state].filter(Boolean).join(', ')}`;
  });
}

/** How each sentence of a step reads, before any page is seen. */
export const readingsOf = (
  text: string,
  role: StepRole,
  line: number,
  { before, needsLocators }: { before?: string; needsLocators?: boolean } = {},
): Reading[] =>
  readStep(text, role, before).map(({ text: written, operations }) => {
    if (operations) return { line, text: written, reads: operations.map((operation) => sentenceFor(operation)) };
    const onPage = role === 'action' ? readingOfDeeds(written) : needsLocators ? undefined : readingOfClaims(written);
    const unread = unreadWords(written, role);
    return { line, text: written, problem: describeUnread(unread), suggestion: unread.rest, ...(onPage && { onPage }) };
  });
