import type { ConfigArguments, Executor, JsonObject, PlaywrightTest, Stage, WebPipeline } from './types.js';
export type { AppiumOptions, Check, ConfigArguments, Environment, Executor, Json, JsonObject, MiniProgramOptions, Monitor, PlaywrightTest, Schema, Sessions, Stage, StageArguments, WebPipeline, } from './types.js';
/** Gives a stage its types. The default export of `stages/<id>.ts`. */
export declare function defineStage<E extends Executor, Input, Returned, Output, Context = JsonObject>(stage: Stage<E, Input, Context, Returned, Output>): Stage<E, Input, Context, Returned, Output>;
/** For `playwright.config.ts`: the project's config, set up to leave a run's evidence. */
export declare function pipelineConfig<Config extends object>(project: URL | string, build: (args: ConfigArguments) => Config): Promise<Config>;
/** For `tests/pipelines.spec.ts`: the tests to declare. */
export declare function webPipelines(project: URL | string, test: PlaywrightTest): Promise<WebPipeline[]>;
