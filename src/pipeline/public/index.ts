// `restitch/pipeline`. Every run loads this entry twice before its first stage, so the work behind it is imported lazily.
import type { ConfigArguments, Executor, JsonObject, PlaywrightTest, Stage, WebPipeline } from './types.ts';

export type {
  AppiumOptions,
  Check,
  ConfigArguments,
  Environment,
  Executor,
  Json,
  JsonObject,
  MiniProgramOptions,
  Monitor,
  PlaywrightTest,
  Schema,
  Sessions,
  Stage,
  StageArguments,
  WebPipeline,
} from './types.ts';

/** Gives a stage its types. The default export of `stages/<id>.ts`. */
export function defineStage<E extends Executor, Input, Returned, Output, Context = JsonObject>(
  stage: Stage<E, Input, Context, Returned, Output>,
): Stage<E, Input, Context, Returned, Output> {
  return stage;
}

/** For `playwright.config.ts`: the project's config, set up to leave a run's evidence. */
export async function pipelineConfig<Config extends object>(
  project: URL | string,
  build: (args: ConfigArguments) => Config,
): Promise<Config> {
  return (await import('../harness/web.ts')).configure(project, build);
}

/** For `tests/pipelines.spec.ts`: the tests to declare. */
export async function webPipelines(project: URL | string, test: PlaywrightTest): Promise<WebPipeline[]> {
  return (await import('../harness/web.ts')).declarePipelines(project, test);
}

/** @internal The program of the child process that loads stages outside Playwright. */
export async function _serveJob(): Promise<void> {
  await (await import('../harness/standalone.ts')).serveJob();
}
