/** What `init` writes for one executor. */
export interface Starter {
  /** By path. An object is written as JSON. */
  files: Record<string, string | object>;
  packages: Record<string, string>;
  /** Commands between `npm install` and the first run. */
  setUp: string[];
}

export interface StarterOptions {
  module: string;
  stagewright: boolean;
}
