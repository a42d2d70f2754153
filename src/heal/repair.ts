// probe → propose → check → verify, until no test has a break left that nobody has looked at.
import type { HealContext, Subject } from './context.ts';
import { formatEdits } from './format.ts';
import { probe, sampleOf } from './probe/probe.ts';
import { Prober } from './probe/prober.ts';
import type { Stories } from './story.ts';
import { Stage } from './verify/stage.ts';
import { Trials } from './verify/trial.ts';
import { Verifier } from './verify/verify.ts';

export async function repairTests(context: HealContext, stories: Stories, failed: Subject[]): Promise<void> {
  const prober = new Prober(context, stories);
  const stage = new Stage(context);
  const trials = new Trials(context, stories, stage);
  const isUnprobed = ({ listed }: Subject): boolean => !stories.of(listed.id).isProbed;
  const tried = new Set<Subject>();
  try {
    for (let sample = sampleOf(failed); sample.length;) {
      for (const subject of sample) tried.add(subject);
      const repairsBefore = context.causes.repaired.length;
      if (!(await probe(context, stories, prober, sample))) return;
      shareVerdicts(stories, failed, sample);
      let unexplored = failed.filter(
        (subject) =>
          isUnprobed(subject) && !stories.of(subject.listed.id).verdict && !stories.of(subject.listed.id).healedBy,
      );
      if (context.causes.repaired.length > repairsBefore && !context.budget.exhausted('runs')) {
        await formatEdits(context);
        const verifier = new Verifier(
          context,
          stories,
          trials,
          failed.filter((subject) => !isUnprobed(subject) || !stories.of(subject.listed.id).verdict),
        );
        await verifier.verify();
        unexplored = unexplored
          .filter((subject) => verifier.unexplored.has(subject) || !stories.of(subject.listed.id).verdict)
          .filter(({ listed }) => !stories.of(listed.id).healedBy);
      }
      if (context.budget.exhausted('runs')) return;
      sample = sampleOf(unexplored.filter((subject) => !tried.has(subject)));
    }
  } finally {
    stage.close();
  }
}

/** When every sampled test was refused at the locator that they failed on, the others that failed on it would be too. */
function shareVerdicts(stories: Stories, failed: Subject[], sample: Subject[]): void {
  const keyOf = ({ reported }: Subject): string => JSON.stringify([reported.project, reported.locator]);
  const groups = new Map<string, Subject[]>();
  for (const subject of sample) groups.set(keyOf(subject), [...(groups.get(keyOf(subject)) ?? []), subject]);
  for (const subject of failed) {
    const story = stories.of(subject.listed.id);
    const peers = (groups.get(keyOf(subject)) ?? []).map(({ listed }) => stories.of(listed.id));
    const isRefused =
      peers.length > 0 &&
      peers.every(
        ({ dead, causes }) => dead.has(subject.reported.locator ?? '') && ![...causes].some(({ repair }) => repair),
      );
    if (story.isProbed || story.verdict || !isRefused) continue;
    Object.assign(story, { verdict: peers[0]!.verdict, causes: new Set(peers[0]!.causes) });
    for (const cause of story.causes) cause.testIds.add(subject.listed.id);
  }
}
