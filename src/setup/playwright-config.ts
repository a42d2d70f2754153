import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';

export const ADD_REPORTER =
  "Add ['json', { outputFile: 'test-results/results.json' }] to \"reporter\" in the Playwright config.";

export interface ConfigHints {
  hasWebServer: boolean;
  /** It names the JSON or the blob reporter. */
  writesReport: boolean;
}

/** What a Playwright config's text shows, without running it. Undefined when there is no config. */
export function readConfigHints(directory: string, config?: string): ConfigHints | undefined {
  const name = config ?? globSync('playwright.config.{ts,js,mts,mjs,cts,cjs}', { cwd: directory })[0];
  const file = name && path.resolve(directory, name);
  if (!file || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
  const code = fs.readFileSync(file, 'utf8').replace(/^\s*(\/\/.*|\/\*[\s\S]*?\*\/)/gm, '');
  return { hasWebServer: /\bwebServer\b/.test(code), writesReport: /["'`](json|blob)["'`]/.test(code) };
}

/** `--reporter` on the command line replaces the config's reporters. */
export function leavesReport(commandLine: string, hints: ConfigHints | undefined): boolean {
  const chosen = /--reporter[= ]\s*(\S+)/.exec(commandLine)?.[1];
  return chosen ? /json|blob/.test(chosen) : (hints?.writesReport ?? true);
}
