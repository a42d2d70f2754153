// Writes down what Playwright's JSON report leaves out: serial groups and project dependencies.
import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { FullConfig, Reporter, Suite, TestCase, TestError } from '@playwright/test/reporter';
import { readHookOptions } from './options.ts';
import { TEST_ENDED, type ListedTest, type Listing } from './protocol.ts';

const textOf = (error: TestError): string =>
  stripVTControlCharacters(error.message ?? error.value ?? '').slice(0, 4000);

function listed(test: TestCase): ListedTest {
  const suites: Suite[] = [];
  for (let suite: Suite | undefined = test.parent; suite; suite = suite.parent) suites.unshift(suite);
  const serial = suites.find((suite) => Reflect.get(suite, '_parallelMode') === 'serial');
  return {
    id: test.id,
    file: suites.find(({ type }) => type === 'file')?.location?.file ?? test.location.file,
    line: test.location.line,
    titlePath: [
      ...suites.filter(({ type, title }) => type === 'describe' && title).map(({ title }) => title),
      test.title,
    ],
    project: test.parent.project()?.name ?? '',
    serialGroup: serial && JSON.stringify([...serial.titlePath(), serial.location?.line]),
    attempts: test.results.map(({ status, duration, errors }) => ({
      status,
      durationMs: duration,
      error: errors.map(textOf).join('\n') || undefined,
    })),
    passed: test.outcome() === 'expected',
    skipped: test.outcome() === 'skipped',
  };
}

export default class ListingReporter implements Reporter {
  readonly #options = readHookOptions();
  #config: FullConfig | undefined;
  #suite: Suite | undefined;
  readonly #errors: string[] = [];

  printsToStdio(): boolean {
    return this.#options?.announce ?? false;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    this.#config = config;
    this.#suite = suite;
  }

  onTestEnd(): void {
    if (this.#options?.announce) process.stdout.write(`${TEST_ENDED}\n`);
  }

  onError(error: TestError): void {
    this.#errors.push(textOf(error));
  }

  onEnd(): void {
    const listing: Listing = {
      rootDir: this.#config?.rootDir ?? '',
      projects: (this.#config?.projects ?? []).map(({ name, dependencies, teardown, use }) => ({
        name,
        dependencies,
        teardown,
        baseURL: use.baseURL,
      })),
      tests: this.#suite?.allTests().map(listed) ?? [],
      errors: this.#errors,
    };
    if (this.#options) fs.writeFileSync(this.#options.listingFile, JSON.stringify(listing));
  }
}
