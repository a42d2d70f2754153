import fs from 'node:fs';
import path from 'node:path';
import type { BrowserContext, BrowserType, LaunchOptions, Page } from 'playwright-core';
import { writeJson } from '../../../runtime/write-file.ts';
import type { PlaywrightTest } from '../../public/types.ts';
import type { Session } from '../session.ts';
import { observePage } from './page-activity.ts';
import { unlisted } from './unlisted.ts';

/** `expect.soft` records an error and goes on. It fails the step all the same. */
async function failOnSoftErrors<T>(test: PlaywrightTest, body: () => Promise<T>): Promise<T> {
  const known = test.info().errors.length;
  const result = await body();
  const soft = test.info().errors[known];
  if (soft) throw Object.assign(new Error(soft.message), { stack: soft.stack });
  return result;
}

export function playwrightSession(test: PlaywrightTest, handles: { page: Page }): Session {
  const { page } = handles;
  return {
    handles,
    screenshot: () => unlisted(page, () => page.screenshot({ caret: 'initial' })),
    source: () => unlisted(page, () => page.content()),
    place: async () => ({ url: page.url(), title: await unlisted(page, () => page.title()).catch(() => undefined) }),
    watch: observePage(page),
    step: (title, file, body) =>
      test.step(title, () => failOnSoftErrors(test, body), { location: { file, line: 1, column: 1 } }),
  };
}

export async function saveLogin(context: BrowserContext, file: string): Promise<void> {
  const state = await unlisted(context, () => context.storageState({ indexedDB: true }));
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  writeJson(file, state);
  fs.chmodSync(file, 0o600);
}

interface LaunchFixtures {
  playwright: Record<string, BrowserType>;
  browserName: string;
  launchOptions: LaunchOptions;
  headless: boolean;
  channel?: string;
}

type ContextFixture = (fixtures: LaunchFixtures, use: (context: BrowserContext) => Promise<void>) => Promise<void>;

/** Replaces Playwright's `context` fixture. Playwright still applies the config's context options, and traces it. */
export function persistentContext(directory: string): ContextFixture {
  return async ({ playwright, browserName, launchOptions, headless, channel }, use) => {
    fs.mkdirSync(directory, { recursive: true, mode: 0o700 });
    const browser = playwright[browserName] as BrowserType;
    const context = await browser.launchPersistentContext(directory, { channel, ...launchOptions, headless });
    await use(context);
    await context.close();
  };
}
