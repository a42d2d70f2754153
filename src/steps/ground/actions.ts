// An instruction in the writer's own words, carried out deed by deed. Each deed meets the page that the last one left.
import { purposeOf } from '../act.ts';
import { find } from '../find/find.ts';
import { readStep } from '../grammar/read.ts';
import { isCheck, targetOf, type Operation } from '../operation.ts';
import { unclear, type Problem } from '../outcome.ts';
import type { Session } from '../session.ts';
import { bearOut, stageOf } from './claims.ts';
import { readDeed, splitDeeds, type Deed, type DeedText } from './deeds.ts';
import { Doer, type Result, type Run } from './doer.ts';
import { DETERMINERS } from './lexicon.ts';
import { singular } from './phrases.ts';
import type { Stage } from './stage.ts';
import { isFunctionWord, isValue } from './words.ts';

const SUBMITS = /^(?:save|submit|confirm|press|hit|click|apply|create|add|send)/i;

/** What the grammar makes of each deed alone. */
export const operationsOfDeeds = (sentence: string): (Operation[] | undefined)[] =>
  splitDeeds(sentence).map(({ text }) => readStep(text, 'action')[0]?.operations);

/** The grammar's reading of a deed counts if it needs no element, or finds its first one at once. */
async function isPlain(session: Session, [first]: Operation[]): Promise<boolean> {
  const target = first && targetOf(first);
  if (!first || !target || isCheck(first)) return !first || !isCheck(first);
  const found = await find(session, target, purposeOf(first));
  return found.status === 'found' && found.count === 1 && !found.partial && !found.guessed;
}

/** The writer's words for what the deed was done to: the last of "the welcome email", which is in no record's text. */
const nounsOf = ({ words }: Deed, stage: Stage): string[] =>
  words.flatMap(({ key }, at) => {
    const isLast = !words[at + 1]?.key || isFunctionWord(words[at + 1]!.key);
    const isOfPhrase =
      words.slice(Math.max(0, at - 3), at).some((word) => DETERMINERS.has(word.key)) && words[at - 1]?.key !== 'as';
    const isNoun = !!key && !isFunctionWord(key) && isLast && isOfPhrase;
    return isNoun && !stage.view.saying(key).some((thing) => stage.recordOf(thing)) ? singular(key) : [];
  });

async function carryOutOne(session: Session, doer: Doer, text: DeedText, isRetry: boolean): Result {
  const operations = readStep(text.text, 'action')[0]?.operations;
  await session.settle('rest');
  const byGrammar = async (): Result => {
    for (const operation of operations ?? []) {
      const problem = await doer.do(operation);
      if (problem) return problem;
    }
    return undefined;
  };
  if (operations && !isRetry && (await isPlain(session, operations))) return byGrammar();
  if (/^(?:verify|make sure|ensure|(?:check|confirm|see|notice) that|wait (?:until|for))\b/i.test(text.text)) {
    const claim = text.text
      .replace(/^wait for (.*?)(?: to (?:appear|load|show up))?$/i, 'I see $1')
      .replace(/^wait until /i, '');
    return (await bearOut(session, claim)).holds ? undefined : unclear('The page does not bear it out.');
  }
  const stage = await stageOf(session);
  // "Given the shop is open" does nothing, and must be so.
  const [, subject, state] = /^((?:the|an?|my) .+?|\S+) (?:is|are) (.+)$/i.exec(text.text) ?? [];
  if (subject && state) {
    const isApp = session.isUntouched && /^(?:open|loaded|running|up)\b/.test(state) && stage.view.goesBy(subject);
    if (isApp || (await bearOut(session, text.text)).holds) return undefined;
  }
  const deed = readDeed(text, stage);
  doer.isUntried = true;
  const problem = deed ? await doer.carryOut(stage, deed) : unclear('It was not read.');

  if (problem && doer.isUntried && operations && !isRetry) return byGrammar();
  if (!problem && deed) for (const noun of nounsOf(deed, stage)) session.memory.nouns.add(noun);
  return problem && { ...problem, observed: `"${text.text}": ${problem.observed}` };
}

/** "Look at Dune" does nothing, and "it" is Dune from then on. */
export async function noteNames(session: Session, sentence: string): Promise<void> {
  const stage = await stageOf(session);
  const words = splitDeeds(sentence).flatMap((text) => readDeed(text, stage)?.words ?? []);
  for (const { text } of words.filter(isValue).reverse()) session.memory.name(text);
}

export interface Attempt {
  problem?: Problem;
  /** The page was touched, so what the grammar said of the sentence no longer describes it. */
  hasActed: boolean;
}

/** `done` of the grammar's operations for the sentence have been carried out. `isRetry`: its next one found nothing. */
export async function carryOut(
  session: Session,
  sentence: string,
  run: Run,
  done: number,
  isRetry: boolean,
): Promise<Attempt | undefined> {
  const deeds = splitDeeds(sentence);
  const lengths = operationsOfDeeds(sentence).map((operations) => operations?.length ?? Infinity);
  const start = deeds.findIndex((_, at) => lengths.slice(0, at).reduce((sum, length) => sum + length, 0) === done);
  if (start < 0) return undefined;
  let hasActed = false;
  const doer = new Doer(session, (operation) => ((hasActed = true), run(operation)));
  for (const [at, deed] of deeds.entries()) {
    doer.isSentLater =
      deeds.slice(at + 1, at + 2).some(({ text }) => SUBMITS.test(text) && !/^(?:add|create)/i.test(text)) ||
      (at + 1 < deeds.length &&
        /^(?:give|set|type|enter|fill|name|call|choose|pick|select|write)/i.test(deeds[at + 1]!.text));
    const problem =
      at < start
        ? undefined
        : await carryOutOne(
            session,
            doer,
            deed,
            isRetry && deeds.length === 1 && deed.text === sentence.replace(/\.$/, ''),
          );
    if (problem) return { problem, hasActed };
  }
  return { hasActed };
}
