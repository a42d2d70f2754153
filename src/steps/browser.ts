import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Browser, BrowserType } from 'playwright-core';
import { messageOf, SetupError } from '../config/errors.ts';
import { findPlaywright } from '../runner/installation.ts';
import { childEnvironment } from '../workspace/process.ts';

const SYSTEM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The first with `filter({ visible })`. */
const OLDEST_MINOR = 51;

/** The project's Playwright comes first, because its browser is the one that the project has installed. */
function projectChromium(project: string): BrowserType | undefined {
  try {
    const { cli, version } = findPlaywright(project);
    if (version.startsWith('1.') && Number(version.split('.')[1]) < OLDEST_MINOR) return undefined;
    return (createRequire(cli)(path.dirname(cli)) as { chromium: BrowserType }).chromium;
  } catch (error) {
    if (error instanceof SetupError) return undefined;
    throw error;
  }
}

async function ownChromium(): Promise<BrowserType> {
  try {
    return (await import('playwright-core')).chromium;
  } catch (cause) {
    throw new SetupError('Cannot start a browser.', {
      reason: `The project has no Playwright 1.${OLDEST_MINOR} or later, and this copy of Restitch came without one.`,
      remedy: 'Install it first: npm install --save-dev playwright && npx playwright install chromium',
      cause,
    });
  }
}

function systemChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return SYSTEM_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) =>
    fs.existsSync(file),
  );
}

/** Starts CHROMIUM_PATH, else Playwright's own Chromium, else the system's. It ends with this process at the latest. */
export async function launchBrowser(project: string, { headed = false }: { headed?: boolean } = {}): Promise<Browser> {
  const chromium = projectChromium(project) ?? (await ownChromium());
  const chosen = process.env.CHROMIUM_PATH;
  const system = systemChromium();
  const choices = chosen
    ? [{ executablePath: chosen }]
    : [{}, system ? { executablePath: system } : { channel: 'chrome' }];
  const errors: unknown[] = [];
  for (const choice of choices) {
    try {
      return await chromium.launch({
        ...choice,
        headless: !headed,
        env: childEnvironment(),
        // The doors turn a signal into an exit, and Playwright ends the browser on exit.
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      });
    } catch (error) {
      errors.push(error);
    }
  }
  const cause = system ? errors.at(-1) : errors[0];
  throw new SetupError('Cannot start Chromium.', {
    reason: messageOf(cause).split('\n')[0] ?? '',
    remedy: 'Run `npx playwright install chromium`, or set CHROMIUM_PATH to the browser to use.',
    cause,
  });
}
