import type { Settings } from '../config/settings.ts';
import type { Redactor } from '../redaction/redact.ts';
import type { HealReport } from '../report/heal-report.ts';
import type { SourceProject } from '../source/project.ts';
import type { Repository } from '../workspace/git.ts';
import type { FirstRun } from './first-run.ts';
import type { Listeners, PhasedProgress } from './progress.ts';
import type { Baseline } from './recall/baseline.ts';

export interface HealOptions extends FirstRun, Listeners {
  cwd: string;
  config?: string;
  /** Playwright reports. Without any, the suite is run first. */
  results?: string[];
  baseline?: string;
  base?: string;
  out?: string;
  /** Write the edits of fix.patch to the project. */
  apply?: boolean;
  /** False forbids model calls. */
  model: boolean;
  /** Where the model's key is read from. */
  env?: NodeJS.ProcessEnv;
  ci?: HealReport['ci'];
}

/** One heal, before anything has run. */
export interface Job {
  options: HealOptions;
  repository: Repository;
  settings: Settings;
  source: SourceProject;
  redactor: Redactor;
  progress: PhasedProgress;
  /** The newest first. They are read once, and not at all after a green run. */
  baselines: () => Baseline[];
}
