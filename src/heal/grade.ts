// Confidence comes from what was observed, and from nothing else.
import { checkChanges } from '../integrity/check.ts';
import type { Cause, Signal } from '../report/heal-report.ts';
import type { SourceProject } from '../source/project.ts';
import { changesOf } from '../text/edits.ts';
import { plural } from '../text/markdown.ts';
import { editsOf, isRepaired, spellingOf, type OpenCause, type RepairedCause } from './causes.ts';
import { kindOf } from './repairs/kinds.ts';
import type { TestTrial } from './verify/trial.ts';

/** A model that needs more calls than this was guessing. */
const FEW_TOOL_CALLS = 3;
const NEEDED_FOR_HIGH: Signal['name'][] = [
  'identity',
  'integrity',
  'match-count',
  'tool-calls',
  'witness',
  'repeatable',
  'can-fail',
];

export function setSignal(cause: OpenCause, name: Signal['name'], met: boolean, detail: string): void {
  cause.signals.set(name, { name, met, detail });
}

/** What is known before any patched test has run. */
export function setProposalSignals(cause: RepairedCause, source: SourceProject): void {
  const { strength, toolCalls, healer, matchesAfter, rules, doubts = [], echoes } = cause.repair;
  const { verdict, reasons } = echoes.length
    ? checkChanges(
        source,
        changesOf(editsOf(cause), (file) => source.tree.read(file) ?? ''),
      )
    : spellingOf(cause).integrity;
  const isStrong = strength === 'strong' && !doubts.length;
  const miscount = [...rules, ...doubts].find(({ id }) => id === 'other-count');
  setSignal(
    cause,
    'identity',
    isStrong,
    isStrong
      ? 'The evidence that it is the same element is strong.'
      : 'The evidence that it is the same element needs a person.',
  );
  setSignal(
    cause,
    'integrity',
    verdict === 'accept',
    reasons[0]?.message ?? 'Only a locator changes; every assertion is as it was.',
  );
  setSignal(
    cause,
    'match-count',
    !miscount,
    miscount
      ? `The number of matches differs: ${miscount.detail}.`
      : `The new locator has ${plural(matchesAfter, 'match', 'matches')}, as its use needs.`,
  );
  setSignal(
    cause,
    'tool-calls',
    toolCalls <= FEW_TOOL_CALLS,
    healer === 'model' ? `Claude made ${plural(toolCalls, 'tool call')}.` : 'Found without a model.',
  );
}

/** `witnesses` failed on the old locator, and passed through the edit at least once. */
export function setWitnessSignals(cause: RepairedCause, witnesses: TestTrial[], verifyRuns: number): void {
  for (const { subject } of witnesses) cause.witnessIds.add(subject.listed.id);
  const { subject, passes, failure } = witnesses.reduce((best, one) => (one.passes > best.passes ? one : best));
  const title = `"${subject.listed.titlePath.at(-1)}"`;
  const witnessed = `${title} ${kindOf(cause.repair).words.witnessed}.`;
  if (!cause.signals.has('witness')) setSignal(cause, 'witness', true, witnessed);
  const detail = failure
    ? `Not repeatable: ${title} passed, then failed. ${failure.evidence}`
    : `${title} passed ${passes} of ${verifyRuns} runs.`;
  // What made an edit doubtful once is not undone by a luckier run.
  if (cause.signals.get('repeatable')?.met !== false) setSignal(cause, 'repeatable', passes >= verifyRuns, detail);
}

/** Nothing observed so far stands against it. */
export const mayBeHigh = ({ signals }: RepairedCause): boolean => [...signals.values()].every(({ met }) => met);

export function confidenceOf(cause: OpenCause): Cause['confidence'] {
  if (!isRepaired(cause) || !cause.witnessIds.size) return 'none';
  return mayBeHigh(cause) && NEEDED_FOR_HIGH.every((name) => cause.signals.has(name)) ? 'high' : 'low';
}
