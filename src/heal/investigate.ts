// The part of a heal that runs Playwright.
import type { Settings } from '../config/settings.ts';
import { openModel } from '../model/model.ts';
import { Budget } from '../report/budget.ts';
import type { HealReport } from '../report/heal-report.ts';
import { plural } from '../report/markdown.ts';
import type { Redactor } from '../report/redact.ts';
import { createPathMapper } from '../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../results/read.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import { SourceProject } from '../source/project.ts';
import type { SourceTree } from '../source/tree.ts';
import type { Repository } from '../workspace/git.ts';
import { CauseBook } from './causes.ts';
import { noteSpentBudget, type HealContext } from './context.ts';
import type { HealOptions } from './heal.ts';
import { causeRecord } from './output/records.ts';
import type { Baseline } from './recall/baseline.ts';
import { Memory } from './recall/memory.ts';
import { recall } from './recall/recall.ts';
import { repairTests } from './repair.ts';
import { Stories, type Story } from './story.ts';
import { healableOf, isBroken, matchSubjects } from './subjects.ts';

export interface Findings extends Pick<HealReport, 'causes' | 'runs' | 'notes' | 'recall' | 'usage'> {
  stories: Map<ClassifiedTest, Story>;
}

interface Brief {
  options: HealOptions;
  repository: Repository;
  settings: Settings;
  redactor: Redactor;
  session: PlaywrightSession;
  tree: SourceTree;
  results: RunResults;
  baselines: Baseline[];
  out: string;
}

export async function investigate({ options, tree, results, baselines, ...shared }: Brief): Promise<Findings> {
  const { repository, settings, session, redactor } = shared;
  const { progress, base, env = process.env } = options;
  const { maxMinutes: minutes, maxRuns: runs, maxCauses: causes } = settings.heal;
  const budget = new Budget<'runs' | 'causes'>({ minutes, runs, causes });
  session.endOn(budget.signal);
  progress.step(`${plural(results.tests.filter(isBroken).length, 'test')} failed on a locator`);

  // A replay needs the port first. A failure to start is met again by the first run.
  if (base) await session.stopServers();
  else session.startServers().catch(() => undefined);
  const localFile = createPathMapper(results, repository);
  const listing = await session.list([...new Set(results.tests.map(({ file }) => file))]);
  const context: HealContext = {
    ...shared,
    progress,
    budget,
    listing,
    subjects: listing.aborted ? new Map() : matchSubjects(results.tests, listing, repository.root, localFile),
    source: new SourceProject(tree),
    memory: new Memory(),
    renames: new Map(),
    model: await openModel({ settings, env, redactor, progress, disabled: !options.model }),
    causes: new CauseBook((file) => tree.read(file)),
    runs: [],
    notes: new Set(),
  };

  const stories = new Stories();
  const failed = healableOf(context, stories);
  const recalled = await recall(context, failed, baselines, base);
  await repairTests(context, stories, failed);
  if (listing.aborted) noteSpentBudget(context, 'runs');
  return {
    recall: recalled,
    causes: context.causes.all.map((cause) => causeRecord(context, cause)),
    runs: context.runs,
    notes: [...context.notes, ...(context.model?.stopped ? [context.model.stopped] : [])],
    usage: context.model?.usage.turns ? context.model.usage : undefined,
    stories: new Map([...context.subjects.values()].map(({ listed, reported }) => [reported, stories.of(listed.id)])),
  };
}
