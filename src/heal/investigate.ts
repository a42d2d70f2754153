// The part of a heal that runs Playwright.
import { openModel } from '../model/model.ts';
import type { HealReport } from '../report/heal-report.ts';
import { createPathMapper } from '../results/locate.ts';
import type { ClassifiedTest, RunResults } from '../results/read.ts';
import type { PlaywrightSession } from '../runner/session.ts';
import { Budget } from '../runtime/budget.ts';
import { plural } from '../text/markdown.ts';
import { Ledger } from './ledger.ts';
import { modelChooser } from './model/choose-button.ts';
import { modelHealer } from './model/search.ts';
import type { Job } from './options.ts';
import { causeRecord } from './output/records.ts';
import { UseRepairer } from './probe/repair-use.ts';
import { BasePictures } from './recall/base-pictures.ts';
import type { Baseline } from './recall/baseline.ts';
import { recall } from './recall/recall.ts';
import { repairTests } from './repair.ts';
import { StepSearch } from './repairs/step/search.ts';
import { Trails } from './repairs/step/trail.ts';
import { Runs } from './runs.ts';
import { learnVariables } from './secrets.ts';
import type { Story } from './story.ts';
import { healableOf, markDependants, matchSubjects } from './subjects.ts';
import type { Suite } from './suite.ts';

export interface Findings extends Pick<HealReport, 'causes' | 'runs' | 'notes' | 'recall' | 'usage'> {
  stories: Map<ClassifiedTest, Story>;
}

const LAST_WORDS = { high: 'proven', low: 'needs review', none: 'no fix' };

interface Brief {
  session: PlaywrightSession;
  /** Tests outside the part are not healed. An edit must still not break them, or hide what they show. */
  whole: RunResults;
  part: ClassifiedTest[];
  suspects: ClassifiedTest[];
  baselines: Baseline[];
  out: string;
}

export async function investigate(job: Job, brief: Brief): Promise<Findings> {
  const { options, repository, settings, source, redactor, progress } = job;
  const { session, whole: results, baselines, out } = brief;
  const { base, signal, env = process.env } = options;
  const { maxMinutes: minutes, maxRuns, maxCauses } = settings.heal;
  const budget = new Budget<'runs' | 'causes'>({ minutes, runs: maxRuns, causes: maxCauses }, undefined, signal);
  session.endOn(budget.signal);
  progress.enter('start');
  progress.countDown(budget);
  progress.step(`${plural(brief.suspects.length, 'test')} may have failed on a locator`);

  // A replay needs the port first. A failure to start is met again by the first run.
  if (base) await session.stopServers();
  else session.startServers().catch(() => undefined);
  const localFile = createPathMapper(results, repository);
  const listing = await session.list([...new Set(results.tests.map(({ file }) => file))]);
  const subjects: Suite['subjects'] = listing.aborted
    ? new Map()
    : matchSubjects(results.tests, listing, repository.root, localFile);
  const suite: Suite = { repository, settings, source, listing, subjects };
  markDependants(suite);
  const ledger = new Ledger((file) => source.tree.read(file));
  const runs = new Runs({ session, budget, progress, stop: signal }, suite, ledger);
  const model = await openModel({ settings, env, redactor, progress, disabled: !options.model });

  const open = new Set([...brief.suspects, ...brief.part.filter(({ blockedBy }) => blockedBy)]);
  const failed = healableOf(suite, ledger.stories, brief.suspects).filter(({ reported }) => open.has(reported));
  progress.enter('recall');
  const pictures = new BasePictures();
  const { told, ...recalled } = await recall({ suite, runs, redactor, pictures }, failed, baselines, { base, env });
  const inquiry = { suite, redactor, pictures, ...recalled };
  const desk = { inquiry, book: ledger.causes, progress, out };
  const steps = new StepSearch(new Trails(desk, runs, ledger.stories), model && modelChooser(runs, model));
  await repairTests(
    inquiry,
    ledger,
    runs,
    new UseRepairer(desk, runs, steps, model && modelHealer(desk, runs, model)),
    failed,
  );
  if (listing.aborted) {
    runs.noteSpentBudget('runs');
    await learnVariables(results, repository, options.config, redactor);
  }
  const causes = ledger.causes.all.map((cause) => causeRecord(inquiry, cause));
  for (const { id, file, line, confidence } of causes)
    progress.info(`${file}:${line}: ${LAST_WORDS[confidence]}`, { cause: { id, file, line, confidence } });
  return {
    recall: told,
    causes,
    runs: ledger.runs,
    notes: [...ledger.notes, ...(model?.stopped ? [model.stopped] : [])],
    usage: model?.usage.turns ? model.usage : undefined,
    stories: new Map([...subjects.values()].map(({ listed, reported }) => [reported, ledger.stories.of(listed.id)])),
  };
}
