// `generate` as the maker of an experiment's suites. The audit is in a lower layer, so the two are joined here.
import path from 'node:path';
import { stringify } from 'yaml';
import type { Generated, Generation } from '../../audit/experiment.ts';
import { runGenerate, type GenerateOptions } from '../../generate/generate.ts';
import { readPlan } from '../../generate/plan/plan.ts';
import { openProject } from '../../generate/project.ts';
import { describeProblem } from '../../generate/report.ts';
import { writeFileAtomically } from '../../runtime/write-file.ts';
import { oneLine, truncate } from '../../text/markdown.ts';
import { createTempDirectory } from '../../workspace/cleanup.ts';

export type GeneratorOptions = Pick<
  GenerateOptions,
  'cwd' | 'profile' | 'profilesDir' | 'baseUrl' | 'model' | 'progress'
> & { plan: string };

const PROFILE = 'experiment';

/** Every run gets the user's profile as it is now, with its arm's conventions added. `cwd` is the project to copy. */
export function openGenerator(options: GeneratorOptions): {
  cwd: string;
  generate: (job: Generation) => Promise<Generated>;
} {
  const { baseUrl, model, progress } = options;
  // A mistake in the plan is the user's to mend, not a result of every run.
  readPlan(options.plan);
  const { profile, repository } = openProject(options);
  // Either of these would lead a run out of its copy.
  const { knowledge, project_root: _, ...settings } = profile;
  delete process.env.PROJECT_ROOT;

  async function generate({ conventions, out, ...job }: Generation): Promise<Generated> {
    const profiles = createTempDirectory();
    try {
      const write = (name: string, text: string): void =>
        writeFileAtomically(path.join(profiles.path, PROFILE, name), text);
      write('profile.yaml', stringify({ name: PROFILE, ...settings }));
      for (const [name, text] of Object.entries(knowledge)) write(`knowledge/${name}`, text);
      if (conventions !== undefined) write('knowledge/team-conventions.md', conventions);
      const fixed = { baseUrl, model, progress, profile: PROFILE, profilesDir: profiles.path, artifactsDir: out };
      const { status, files, turns, dollars, problems, plan } = (await runGenerate({ ...job, ...fixed })).report;
      const [reason = 'It ended without a suite.'] = problems.map(
        (each) => `${describeProblem(each, plan.file)} ${each.message}`,
      );
      const aborted = status === 'done' ? undefined : truncate(oneLine(reason), 500);
      return { files: files.map((file) => file.path), turns, dollars, aborted };
    } finally {
      profiles.remove();
    }
  }
  return { cwd: repository.directory, generate };
}
