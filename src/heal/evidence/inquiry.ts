// What the judge's evidence is drawn from, and the one way to the judge.
import { namesOf, tokensOf } from '../../elements/names.ts';
import type { Use } from '../../hook/protocol.ts';
import type { Evidence } from '../../identity/evidence.ts';
import { judge, type Judgement } from '../../identity/judge.ts';
import type { Chain } from '../../locator/chain.ts';
import type { Redactor } from '../../redaction/redact.ts';
import type { BasePictures } from '../recall/base-pictures.ts';
import type { Memory, Sighting } from '../recall/memory.ts';
import type { AppNames } from '../recall/names.ts';
import { nameOf, type Suite } from '../suite.ts';
import { saveToCorpus } from './corpus.ts';

export interface Inquiry {
  suite: Suite;
  memory: Memory;
  names: AppNames;
  redactor: Redactor;
  pictures: BasePictures;
}

export function recallFor({ memory, suite }: Inquiry, use: Use, chain: Chain): Sighting | undefined {
  const subject = suite.subjects.get(use.test.id);
  return memory.recall(subject ? nameOf(subject) : { ...use.test, file: '' }, chain, use);
}

/** For a read that takes no match for an answer: this very call had one or, with no recall, the diff renames its name. */
export function isKnownToBeDead(inquiry: Inquiry, use: Use): boolean {
  const { memory, suite, names } = inquiry;
  const subject = suite.subjects.get(use.test.id);
  const isRecalled = !!subject && memory.knows(nameOf(subject));
  const isRenamed = namesOf(tokensOf(use.chain)).some(
    ({ kind, value }) => kind !== 'wording' && names.renames.has(value),
  );
  return (!isRecalled && isRenamed) || recallFor(inquiry, use, use.chain)?.isExact === true;
}

export function askJudge(use: Use, evidence: Evidence): Judgement {
  const judgement = judge(evidence);
  saveToCorpus(use, evidence, judgement);
  return judgement;
}

/** `isSubject` is false for a frame or a scope on the way. */
export function useFacts({ suite }: Inquiry, use: Use, isSubject: boolean, isList: boolean): Evidence['use'] {
  const unread = use.unread ?? (suite.listing.hidesSerialGroups ? 'which tests are serial' : undefined);
  return { method: use.method, isAction: use.kind === 'action', isSubject, isList, unread };
}
