import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './root.mjs';

// The headless shell opens a page in a third of the time.
const SYSTEM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

function systemChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return [
    ...SYSTEM_NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ].find((file) => fs.existsSync(file));
}

/** The path of a Chromium: CHROMIUM_PATH, Playwright's, the system's, or Playwright's after a download. */
export async function ensureChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const { chromium } = await import('playwright-core');
  const own = chromium.executablePath();
  const present = fs.existsSync(own) ? own : systemChromium();
  if (present) return present;

  console.error("Downloading Playwright's Chromium (first run only)");
  const cli = path.join(root, 'node_modules', 'playwright-core', 'cli.js');
  spawnSync(process.execPath, [cli, 'install', 'chromium', '--no-shell'], { stdio: 'inherit', timeout: 600_000 });
  if (fs.existsSync(own)) return own;
  throw new Error(
    "No Chromium was found, and Playwright's could not be downloaded.\n" +
      'Install one (for example `sudo apt-get install chromium`), or set CHROMIUM_PATH to the browser to use.',
  );
}
