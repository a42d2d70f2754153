import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { repositoryRoot } from './project.ts';

/** The node_modules of another Playwright version, installed once under the system's temp folder. */
export function playwrightModules(version) {
  const cache = path.join(os.tmpdir(), `restitch-playwright-${version}`);
  if (!fs.existsSync(cache)) {
    const staging = fs.mkdtempSync(`${cache}-`);
    fs.writeFileSync(path.join(staging, 'package.json'), '{ "private": true }');
    execSync(`npm install --ignore-scripts --no-audit --no-fund @playwright/test@${version}`, { cwd: staging });
    if (fs.existsSync(cache)) fs.rmSync(staging, { recursive: true });
    else fs.renameSync(staging, cache);
  }
  return path.join(cache, 'node_modules');
}

export const OLDEST_PLAYWRIGHT = '1.48.2';
export const newestModules = path.join(repositoryRoot, 'node_modules');
