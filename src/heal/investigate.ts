// The part of a heal that runs Playwright.
import type { Settings } from '../config/settings.ts';
import { openModel } from '../model/model.ts';
import type { Redactor } from '../redaction/redact.ts';
import type { HealReport } from '../report/heal-report.ts';
import { createPathMapper } from '../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../results/read.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import { Budget } from '../runtime/budget.ts';
import type { Progress } from '../runtime/progress.ts';
import { SourceProject } from '../source/project.ts';
import type { SourceTree } from '../source/tree.ts';
import { plural } from '../text/markdown.ts';
import type { Repository } from '../workspace/git.ts';
import { Ledger } from './ledger.ts';
import { modelHealer } from './model/search.ts';
import { causeRecord } from './output/records.ts';
import { UseRepairer } from './probe/repair-use.ts';
import type { Baseline } from './recall/baseline.ts';
import { recall } from './recall/recall.ts';
import { repairTests } from './repair.ts';
import { Runs } from './runs.ts';
import type { Story } from './story.ts';
import { healableOf, isSuspect, matchSubjects } from './subjects.ts';
import type { Suite } from './suite.ts';

export interface Findings extends Pick<HealReport, 'causes' | 'runs' | 'notes' | 'recall' | 'usage'> {
  stories: Map<ClassifiedTest, Story>;
}

interface Brief {
  options: { progress: Progress; model: boolean; base?: string; env?: NodeJS.ProcessEnv };
  repository: Repository;
  settings: Settings;
  redactor: Redactor;
  session: PlaywrightSession;
  tree: SourceTree;
  results: RunResults;
  baselines: Baseline[];
  out: string;
}

export async function investigate(brief: Brief): Promise<Findings> {
  const { options, tree, results, baselines, repository, settings, session, redactor, out } = brief;
  const { progress, base, env = process.env } = options;
  const { maxMinutes: minutes, maxRuns, maxCauses } = settings.heal;
  const budget = new Budget<'runs' | 'causes'>({ minutes, runs: maxRuns, causes: maxCauses });
  session.endOn(budget.signal);
  progress.step(`${plural(results.tests.filter(isSuspect).length, 'test')} may have failed on a locator`);

  // A replay needs the port first. A failure to start is met again by the first run.
  if (base) await session.stopServers();
  else session.startServers().catch(() => undefined);
  const localFile = createPathMapper(results, repository);
  const listing = await session.list([...new Set(results.tests.map(({ file }) => file))]);
  const subjects: Suite['subjects'] = listing.aborted
    ? new Map()
    : matchSubjects(results.tests, listing, repository.root, localFile);
  const suite: Suite = { repository, settings, source: new SourceProject(tree), listing, subjects };
  const ledger = new Ledger((file) => tree.read(file));
  const runs = new Runs({ session, budget, progress }, suite, ledger);
  const model = await openModel({ settings, env, redactor, progress, disabled: !options.model });

  const failed = healableOf(suite, ledger.stories);
  const { told, ...recalled } = await recall({ suite, runs, redactor }, failed, baselines, { base, env });
  const inquiry = { suite, redactor, ...recalled };
  const desk = { inquiry, book: ledger.causes, progress, out };
  await repairTests(
    inquiry,
    ledger,
    runs,
    new UseRepairer(desk, runs, model && modelHealer(desk, runs, model)),
    failed,
  );
  if (listing.aborted) runs.noteSpentBudget('runs');
  return {
    recall: told,
    causes: ledger.causes.all.map((cause) => causeRecord(inquiry, cause)),
    runs: ledger.runs,
    notes: [...ledger.notes, ...(model?.stopped ? [model.stopped] : [])],
    usage: model?.usage.turns ? model.usage : undefined,
    stories: new Map([...subjects.values()].map(({ listed, reported }) => [reported, ledger.stories.of(listed.id)])),
  };
}
