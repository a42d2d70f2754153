// The project's own Playwright, on the spec in the sandbox, against web servers that start once.
import fs from 'node:fs';
import path from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { SetupError } from '../config/errors.ts';
import type { Listing } from '../hook/protocol.ts';
import type { Redactor } from '../redaction/redact.ts';
import { findPlaywright, type PlaywrightProject } from '../runner/installation.ts';
import { PlaywrightSession, type RunOptions, type RunResult } from '../runner/session.ts';
import { createTempDirectory } from '../workspace/cleanup.ts';
import type { Sandbox } from './sandbox.ts';
import { literal } from './templates/code.ts';

/** What the config gives a test at the spec's place, after its setup projects have run. */
export interface TestSettings {
  project: string;
  testIdAttribute: string;
  context: BrowserContextOptions;
}

const OPTIONS = [
  'baseURL, storageState, httpCredentials, extraHTTPHeaders, ignoreHTTPSErrors, viewport, userAgent, locale',
  'timezoneId, colorScheme, permissions, geolocation, hasTouch, isMobile',
].join(', ');

const settingsProbe = (folder: string): string => `import * as fs from 'node:fs';
import { test } from '@playwright/test';
test('settings', ({ ${OPTIONS}, testIdAttribute }, { project }) => {
  const context = { ${OPTIONS} };
  if (typeof storageState === 'string') context.storageState = JSON.parse(fs.readFileSync(storageState, 'utf8'));
  const settings = { project: project.name, testIdAttribute, context };
  fs.writeFileSync(${literal(folder + path.sep)} + process.pid + '-' + Math.random(), JSON.stringify(settings));
});
`;

export class ProjectRunner {
  readonly copy: PlaywrightProject;
  readonly #session: PlaywrightSession;
  readonly #sandbox: Sandbox;

  constructor(project: PlaywrightProject, sandbox: Sandbox, redactor?: Redactor) {
    const config = project.configFile && sandbox.pathOf(path.relative(project.directory, project.configFile));
    this.copy = findPlaywright(sandbox.directory, config);
    this.#session = new PlaywrightSession(project, { redactor });
    this.#sandbox = sandbox;
  }

  async list(): Promise<Listing> {
    const listing = await this.#session.list([], ['--pass-with-no-tests']);
    if (listing.rootDir) return listing;
    throw new SetupError('Playwright cannot load the project.', {
      reason: listing.errors.join('\n'),
      remedy: 'Check that `npx playwright test --list` works.',
    });
  }

  /** Runs a small test in the spec's place, which also shows that the config would pick the spec up. */
  async settings(spec: string, project: string | undefined): Promise<TestSettings> {
    const before = this.#sandbox.read(spec);
    const folder = createTempDirectory();
    this.#sandbox.put(spec, settingsProbe(folder.path));
    try {
      const { projects, tests, errors } = await this.run(spec, project, {});
      const read = (name: string): TestSettings => JSON.parse(fs.readFileSync(path.join(folder.path, name), 'utf8'));
      const found = fs.readdirSync(folder.path).map(read);
      const [first] = projects.flatMap(({ name }) => found.filter((settings) => settings.project === name));
      if (first) return first;
      const failure = tests.flatMap(({ attempts }) => attempts).find(({ error }) => error)?.error;
      throw new SetupError(`Playwright would not run a test at ${spec}.`, {
        reason: failure ?? errors.join('\n'),
        remedy: failure
          ? 'Mend the failing setup project first.'
          : "Check the config's testDir and testMatch, or name the folder as test_dir in a profile.",
      });
    } finally {
      folder.remove();
      if (before === undefined) fs.rmSync(this.#sandbox.pathOf(spec));
      else this.#sandbox.put(spec, before);
    }
  }

  run(spec: string, project: string | undefined, options: Omit<RunOptions, 'copy'>): Promise<RunResult> {
    const filter = `${`/${spec}`.replace(/[^\w\u0080-\uffff]/g, '.')}$`;
    const args = [...(options.tests ? [] : [filter]), ...(project ? [`--project=${project}`] : [])];
    return this.#session.run({ ...options, args, copy: this.copy });
  }

  stopServers(): Promise<void> {
    return this.#session.stopServers();
  }

  close(): Promise<void> {
    return this.#session.close();
  }
}
