import { type Command, InvalidArgumentError, Option } from 'commander';
import { EXECUTORS } from '../../pipeline/executor-names.ts';
import type { ScaffoldOptions } from '../../pipeline/scaffold/scaffold.ts';
import { cwdOption, examples, jsonOption } from '../options.ts';
import { EXIT, printJson, terminalProgress as progress } from '../terminal.ts';
import { addLoginCommands, envOption, siteOption } from './pipeline-logins.ts';
import { showDaily, showDiagnosis, showRegistry, showRun, showScaffold } from './pipeline-output.ts';

interface Flags {
  cwd: string;
  json?: boolean;
  env?: string;
  site?: string;
  headed?: boolean;
  runId?: string;
}

interface RunFlags extends Flags {
  param?: Record<string, string>;
  params?: string;
  browserProfile?: string;
}

const headedOption = (): Option => new Option('--headed', 'show the browser');
const runOption = (): Option => new Option('--run-id <id|dir>', 'which run (default: the newest)');

function addParameter(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Write it as key=value.');
  return { ...earlier, [key.trim()]: value };
}

/** Repeated, not variadic: a list of values would swallow the folder that follows it. */
function integrationOption(): Option {
  const option = new Option('--integration <agent>', 'add the runbook as a skill; can be repeated').choices([
    'claude',
    'codex',
  ]);
  const parseChoice = option.parseArg!;
  return option.argParser((agent: string, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    parseChoice(agent, ''),
  ]);
}

function addInit(pipeline: Command): void {
  pipeline
    .command('init')
    .description('create a pipeline project with a starter')
    .argument('<dir>', 'a new folder, or one that has none of the files')
    .addOption(new Option('--executor <name>', 'what the stages drive').choices(EXECUTORS).default('playwright'))
    .option('--module <name>', "the name of the starter's pipeline and of its folder of stages")
    .option('--core-package <spec>', 'where npm gets Restitch: a version, a tarball or a git URL')
    .addOption(integrationOption())
    .addOption(new Option('--reporter <name>', 'add a local StageWright report').choices(['stagewright']))
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline init regression --module orders --integration claude'))
    .action(async (directory: string, { json, ...flags }: ScaffoldOptions & Pick<Flags, 'json'>) => {
      const { scaffold } = await import('../../pipeline/scaffold/scaffold.ts');
      const created = scaffold(directory, flags);
      if (json) printJson(created);
      else showScaffold(directory, created);
    });
}

function addRegistry(pipeline: Command): void {
  pipeline
    .command('registry')
    .description('list and validate pipelines, stages and checks')
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline registry --json'))
    .action(async ({ cwd, json }: Flags) => {
      const { readRegistry } = await import('../../pipeline/registry.ts');
      const registry = await readRegistry(cwd);
      (json ? printJson : showRegistry)(registry);
      process.exitCode = registry.problems.length ? EXIT.findings : EXIT.ok;
    });
}

function addRun(pipeline: Command): void {
  pipeline
    .command('run')
    .description('run a pipeline from its first stage')
    .argument('[pipeline]', 'may be left out when the project has only one')
    .addOption(envOption())
    .addOption(siteOption())
    .option('--param <key=value>', 'an input value, as key or <stage>.key; can be repeated', addParameter)
    .option('--params <file>', 'a JSON file of such values')
    .option('--browser-profile <name>', 'run in a persistent browser profile')
    .addOption(headedOption())
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline run orders --env staging --site eu --param quantity=3'))
    .action(async (name: string | undefined, { param, params, json, ...flags }: RunFlags) => {
      const { runPipeline } = await import('../../pipeline/run.ts');
      const run = await runPipeline({ ...flags, pipeline: name, parameters: param, parametersFile: params, progress });
      await showRun(run, { cwd: flags.cwd, json });
    });
}

function addDaily(pipeline: Command): void {
  pipeline
    .command('daily')
    .description('run every pipeline marked "daily", unattended')
    .addOption(envOption())
    .addOption(siteOption())
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline daily --env staging'))
    .action(async ({ json, ...flags }: Flags) => {
      const { runDaily } = await import('../../pipeline/daily.ts');
      const result = await runDaily({ ...flags, progress });
      (json ? printJson : showDaily)(result);
      process.exitCode = result.status === 'passed' ? EXIT.ok : EXIT.findings;
    });
}

function addResume(pipeline: Command): void {
  pipeline
    .command('resume')
    .description('start a new run at the boundary before the stage that stopped an old one')
    .argument('[pipeline]', 'take the newest run of this pipeline')
    .addOption(runOption())
    .addOption(headedOption())
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline resume orders'))
    .action(async (name: string | undefined, flags: Flags) => {
      const { resumePipeline } = await import('../../pipeline/resume.ts');
      await showRun(await resumePipeline({ ...flags, pipeline: name, progress }), flags);
    });
}

function addDiagnose(pipeline: Command): void {
  pipeline
    .command('diagnose')
    .description('say which stage failed, why, and what to try')
    .argument('[pipeline]', 'take the newest run of this pipeline')
    .addOption(runOption())
    .addOption(cwdOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('restitch pipeline diagnose orders --json'))
    .action(async (name: string | undefined, { json, ...flags }: Flags) => {
      const { diagnose } = await import('../../pipeline/diagnose.ts');
      const diagnosis = diagnose({ ...flags, pipeline: name });
      (json ? printJson : showDiagnosis)(diagnosis);
      process.exitCode = diagnosis.category ? EXIT.findings : EXIT.ok;
    });
}

export function addPipelineCommand(program: Command): void {
  const pipeline = program
    .command('pipeline')
    .description('run long business flows as stages that can be diagnosed and resumed')
    .addHelpText('after', examples('restitch pipeline init regression', 'restitch pipeline run'));
  for (const add of [addInit, addRegistry, addRun, addDaily, addResume, addDiagnose, addLoginCommands]) add(pipeline);
}
