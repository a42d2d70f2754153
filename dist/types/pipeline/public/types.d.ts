export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
    [key: string]: Json;
}
export type Executor = 'playwright' | 'appium' | 'miniprogram';
/** The part of Standard Schema (standardschema.dev) that contracts use. zod, Valibot and ArkType all fit. */
export interface Schema<Input = unknown, Output = Input> {
    readonly '~standard': {
        readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
        readonly types?: {
            readonly input: Input;
            readonly output: Output;
        } | undefined;
    };
}
export interface SchemaIssue {
    readonly message: string;
    readonly path?: ReadonlyArray<PropertyKey | {
        readonly key: PropertyKey;
    }> | undefined;
}
export type SchemaResult<Output> = {
    readonly value: Output;
    readonly issues?: undefined;
} | {
    readonly issues: ReadonlyArray<SchemaIssue>;
};
/**
 * What each executor hands to a stage: `{ page }`, `{ driver }` or `{ miniProgram }`. The packages behind those belong
 * to the project, so the project adds their types to this interface.
 */
export interface Sessions {
}
/** `config/<env>.json`, with the chosen site laid over it. */
export interface Environment {
    name: string;
    site?: string;
    baseUrl?: string;
    /** The project's own values. */
    settings: JsonObject;
}
/** Measures a window of a stage. Both methods return what `work` returns. */
export interface Monitor {
    initialRender<T>(name: string, work: () => Promise<T>): Promise<T>;
    action<T>(name: string, work: () => Promise<T>): Promise<T>;
}
export type StageArguments<E extends Executor, Input, Context> = (E extends keyof Sessions ? Sessions[E] : unknown) & {
    /** This stage's part of `input.json`, as its contract parsed it. */
    input: Input;
    /** What earlier stages returned, merged. */
    context: Context;
    environment: Environment;
    monitor: Monitor;
    /** Saves a screenshot with the stage's evidence. */
    screenshot: (name: string) => Promise<void>;
};
/** Fails by throwing, or by returning `false`, `null`, `0` or `''`. */
export type Check<Arguments> = (args: Arguments) => unknown;
export interface Stage<E extends Executor = Executor, Input = unknown, Context = JsonObject, Returned = unknown, Output = Returned> {
    executor: E;
    description?: string;
    contract: {
        input: Schema<unknown, Input>;
        /** What the stage needs from earlier stages. */
        context?: Schema<unknown, Context>;
        output: Schema<Returned, Output>;
    };
    run(args: StageArguments<E, Input, Context>): NoInfer<Returned> | Promise<NoInfer<Returned>>;
    /** Named sets of named checks. A pipeline that selects none runs the set called `default`. */
    checks?: Record<string, Record<string, Check<StageArguments<E, Input, Context> & {
        output: Output;
    }>>>;
}
/** For WebdriverIO's `remote()`. */
export interface AppiumOptions {
    protocol: string;
    hostname: string;
    port: number;
    path: string;
    capabilities: JsonObject;
}
/** For miniprogram-automator: `connect()` when there is a `wsEndpoint`, else `launch()`. */
export type MiniProgramOptions = {
    wsEndpoint: string;
} | {
    cliPath: string;
    projectPath: string;
};
/** One Playwright test. The project's spec file declares it, so that reports name the project's file. */
export interface WebPipeline {
    title: string;
    /** For `test.use()`. */
    use: object;
    /** For `test.beforeAll()`: loads and validates the stages before a browser starts. */
    prepare: () => Promise<void>;
    /** `session` reaches every stage. Add the project's own fixtures to it. */
    run: (session: {
        page: object;
    }) => Promise<void>;
}
/** The part of Playwright's `test` that the harness uses. */
export interface PlaywrightTest {
    step<T>(title: string, body: () => Promise<T>, options: {
        location: {
            file: string;
            line: number;
            column: number;
        };
    }): Promise<T>;
    setTimeout(timeout: number): void;
    info(): {
        errors: {
            message?: string;
            stack?: string;
        }[];
        outputPath(...segments: string[]): string;
    };
}
export interface ConfigArguments {
    environment: Environment;
    /** Where another reporter should write, so that its files join the run's evidence. */
    reportPath: (file: string) => string;
}
