// Which tests a set of edits has to be tried on.
import type { Chain } from '../../locator/chain.ts';
import { formsOf, translate, type OpenCause, type RepairedCause } from '../causes.ts';
import type { Inquiry } from '../evidence/inquiry.ts';
import { sampleOf } from '../probe/probe.ts';
import { failureKey, nameOf, type Subject } from '../suite.ts';
import type { Stories, Story } from '../story.ts';
import { barredOrigin, isBroken } from '../subjects.ts';
import { fillTemplate } from '../template.ts';

export interface TrialPlan {
  /** Every edit that is in place. */
  causes: RepairedCause[];
  /** Tests that failed on a locator, and that the edits may mend or must not mend. */
  failed: Subject[];
  /** Tests that passed, and must still pass. They run once. */
  bystanders: Subject[];
  /** Tests that fail for another reason, which an edit must not hide. They run once, and only to be watched. */
  guards: Subject[];
}

const GUARDED = /^(assertion-mismatch|not-actionable|app-error|flaky)$/;

const goThrough = (chains: Chain[], edits: RepairedCause[]): boolean =>
  chains.some((chain) => translate(chain, edits, 'to-new').causes.length > 0);

/** Whether the test could pass thanks to this edit, as far as the probe has shown. */
export function mayWitness({ isProbed, passedProbe, causes, suspects }: Story, cause: RepairedCause): boolean {
  return (
    !isProbed ||
    (causes.has(cause) && (passedProbe || suspects.length > 0)) ||
    goThrough(
      suspects.map(({ chain }) => chain),
      [cause],
    )
  );
}

function needsTrial({ reported }: Subject, story: Story, edits: RepairedCause[], inPlace: Set<OpenCause>): boolean {
  if (story.healedBy) return false;
  // A failure that a dead locator may only be hiding behind gets its own probe.
  if (!story.isProbed) return !story.verdict && (reported.category === 'broken-locator' || !!reported.blockedBy);
  // An edit must not carry a test past the place where it was refused.
  if (edits.some((cause) => story.refusedAt.has(cause))) return true;
  const isMended = story.passedProbe && (story.causes.size > 0 || reported.blockedBy !== undefined);
  return (
    [...story.causes].every((cause) => inPlace.has(cause)) &&
    (isMended ||
      goThrough(
        story.suspects.map(({ chain }) => chain),
        edits,
      ))
  );
}

/** The failures at which every probed test needed only edits that are not in place. The others would only time out there. */
function stillBroken(stories: Stories, healable: Subject[], inPlace: Set<OpenCause>): Set<string> {
  const [broken, open] = [new Set<string>(), new Set<string>()];
  for (const subject of healable.filter(({ reported }) => isBroken(reported))) {
    const { isProbed, causes } = stories.of(subject.listed.id);
    const isUntouched = causes.size > 0 && ![...causes].some((cause) => inPlace.has(cause));
    if (isProbed) (isUntouched ? broken : open).add(failureKey(subject));
  }
  return new Set([...broken].filter((key) => !open.has(key)));
}

function reaches({ suite, memory }: Inquiry, subject: Subject, cause: RepairedCause): boolean {
  return formsOf(cause).some(({ from, edits }) => {
    // What a test reads from a file, it does not import.
    if (!edits.some(({ file }) => file.endsWith('.json') || suite.source.importClosure(subject.file).has(file)))
      return false;
    const isConstant = from.every(({ values }) =>
      values.every(([, value]) => 'fixed' in value || ('parts' in value && value.parts.length === 1)),
    );
    return !isConstant || (memory.usesLink(nameOf(subject), fillTemplate(from, new Map())[0]!) ?? true);
  });
}

/** A sample of these tests in which every edit gets its turn. */
function bystandersOf(inquiry: Inquiry, passed: Subject[], edits: RepairedCause[]): Subject[] {
  const { passingSample } = inquiry.suite.settings.heal;
  const byCause = edits.map((cause) => passed.filter((subject) => reaches(inquiry, subject, cause)));
  const inTurn = Array.from({ length: Math.min(passingSample, passed.length) }, (_, index) =>
    byCause.flatMap((tests) => tests[index] ?? []),
  );
  return [...new Set(inTurn.flat())].slice(0, passingSample);
}

/** `proven` edits are in place too, and need no more tests of their own. */
export function planTrial(
  inquiry: Inquiry,
  stories: Stories,
  healable: Subject[],
  { edits, proven }: Record<'edits' | 'proven', RepairedCause[]>,
): TrialPlan {
  const causes = [...proven, ...edits];
  const inPlace = new Set(causes);
  const unreached = stillBroken(stories, healable, inPlace);
  const isReached = (one: Subject): boolean => stories.of(one.listed.id).isProbed || !unreached.has(failureKey(one));
  const failed = new Set(
    healable.filter((one) => isReached(one) && needsTrial(one, stories.of(one.listed.id), edits, inPlace)),
  );
  const others = [...inquiry.suite.subjects.values()].filter(
    (one) => !failed.has(one) && !barredOrigin(inquiry.suite, one),
  );
  // A broken test outside the part that is healed may have failed on a real bug.
  const open = new Set(healable);
  const isExposed = (subject: Subject): boolean =>
    GUARDED.test(subject.reported.category) || (isBroken(subject.reported) && !open.has(subject))
      ? edits.some((cause) => reaches(inquiry, subject, cause))
      : goThrough([...stories.of(subject.listed.id).alive.values()], edits);
  const passed = others.filter(({ reported }) => reported.category === 'passed');
  return {
    causes,
    failed: [...failed],
    bystanders: bystandersOf(inquiry, passed, edits),
    guards: sampleOf(others.filter((one) => one.reported.category !== 'passed' && isExposed(one))),
  };
}
