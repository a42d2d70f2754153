// probe → propose → check → verify, until no test has a break left that nobody has looked at.
import type { Inquiry } from './evidence/inquiry.ts';
import { formatEdits } from './format.ts';
import type { Ledger } from './ledger.ts';
import { probe, sampleOf } from './probe/probe.ts';
import { Prober } from './probe/prober.ts';
import type { UseRepairer } from './probe/repair-use.ts';
import type { Runs } from './runs.ts';
import type { Stories, Story } from './story.ts';
import { failureKey, type Subject } from './suite.ts';
import { uniteCauses } from './unite.ts';
import { Verifier } from './verify/verify.ts';

const isOpen = ({ isProbed, verdict, healedBy }: Story): boolean => !isProbed && !verdict && !healedBy;
const awaitsProof = ({ passedProbe, verdict, healedBy }: Story): boolean => passedProbe && !verdict && !healedBy;

export async function repairTests(
  inquiry: Inquiry,
  ledger: Ledger,
  runs: Runs,
  repairer: UseRepairer,
  failed: Subject[],
): Promise<void> {
  const { stories } = ledger;
  const prober = new Prober(inquiry, stories, repairer);
  const verifier = new Verifier(inquiry, ledger, runs, failed);
  const storyOf = ({ listed }: Subject): Story => stories.of(listed.id);
  const tried = new Set<Subject>();
  try {
    for (;;) {
      const sample = sampleOf(failed.filter((subject) => !tried.has(subject) && isOpen(storyOf(subject))));
      if (!sample.length) return;
      if (runs.budget.exhausted('runs')) return void runs.noteSpentBudget('runs');
      for (const subject of sample) tried.add(subject);
      if (!(await probe(inquiry, ledger, runs, prober, sample))) return;
      shareVerdicts(stories, failed, sample);
      if (!verifier.isOutOfDate && !sample.map(storyOf).some(awaitsProof)) continue;
      await formatEdits(inquiry.suite, ledger.causes, runs.budget.signal);
      uniteCauses(inquiry.suite, ledger);
      await verifier.verify();
    }
  } finally {
    verifier.close();
  }
}

/** When every sampled test was refused at the locator that they failed on, the others that failed on it would be too. */
function shareVerdicts(stories: Stories, failed: Subject[], sample: Subject[]): void {
  const groups = new Map<string, Story[]>();
  for (const subject of sample)
    groups.set(failureKey(subject), [...(groups.get(failureKey(subject)) ?? []), stories.of(subject.listed.id)]);
  for (const subject of failed) {
    const story = stories.of(subject.listed.id);
    const peers = groups.get(failureKey(subject)) ?? [];
    const isRefused = ({ dead, causes }: Story): boolean =>
      dead.has(subject.reported.locator ?? '') && ![...causes].some(({ repair }) => repair);
    const [first] = peers;
    if (!isOpen(story) || !first || !peers.every(isRefused)) continue;
    story.causes = new Set(first.causes);
    if (first.verdict) stories.conclude(subject.listed.id, first.verdict);
    for (const cause of story.causes) cause.testIds.add(subject.listed.id);
  }
}
