import path from 'node:path';
import { Redactor } from '../redaction/redact.ts';
import { findRepository, relativeTo, type Repository } from '../workspace/git.ts';
import { checkProject, type ProjectCheckOptions } from './check-project.ts';
import { checkSettings } from './check-settings.ts';
import { checkWorkflows } from './check-workflows.ts';
import { advice, ok, type Finding } from './finding.ts';
import { findConfigIn, readConfigHints } from './playwright-config.ts';
import { findTestSteps } from './test-steps.ts';
import { readWorkflows } from './workflows.ts';

export interface DoctorOptions extends ProjectCheckOptions {
  cwd: string;
}

const checkModel = (): Finding =>
  process.env.ANTHROPIC_API_KEY?.trim()
    ? ok('model', 'ANTHROPIC_API_KEY is set. It was not tried.')
    : ok('model', 'No ANTHROPIC_API_KEY is set here. Healing works without one.');

/** From a folder with no config, such as a monorepo's root, the project is the first one that a workflow tests. */
function testedProject({ root, directory }: Repository): { directory: string; config?: string } | undefined {
  if (directory !== root || findConfigIn(directory)) return undefined;
  const test = findTestSteps(root, readWorkflows(root).workflows).find((one) =>
    readConfigHints(path.join(root, one.directory), one.config),
  );
  const folder = test && path.join(root, test.directory);
  return folder ? { directory: folder, config: test.config && path.join(folder, test.config) } : undefined;
}

/** What in this set-up would stop a heal, or weaken one. */
export async function doctor(options: DoctorOptions): Promise<Finding[]> {
  const repository = findRepository(options.cwd);
  const { settings, finding } = checkSettings(repository);
  const findings = [finding];
  if (!repository.commit) {
    findings.push(advice('git', 'The project has no git commit, so no base can be replayed.', 'Commit it to git.'));
  }
  const tested = options.config ? undefined : testedProject(repository);
  if (tested) {
    const place = relativeTo(repository.root, tested.config ?? tested.directory);
    findings.push(ok('tests', `There is no Playwright config here, so this checks ${place}, which a workflow tests.`));
  }
  const project = { ...repository, directory: tested?.directory ?? repository.directory };
  for await (const found of checkProject(project, settings, { ...options, ...tested })) findings.push(found);
  findings.push(checkModel(), ...checkWorkflows(repository.root, settings));
  return Redactor.fromEnvironment(process.env, settings.redact.env).value(findings);
}
