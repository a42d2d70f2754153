// Writes down what Playwright's JSON report leaves out: serial groups and project dependencies.
import type { FullConfig, Reporter, Suite, TestCase, TestError, TestResult, TestStep } from '@playwright/test/reporter';
import { writeFileAtomically } from '../runtime/write-file.ts';
import { errorText } from './error-text.ts';
import { keptTestsOf } from './kept-tests.ts';
import { readHookOptions } from './options.ts';
import { ANNOUNCEMENT, type Announcement, type KeptTests, type ListedTest, type ListingFile } from './protocol.ts';

const OPENS_A_PAGE = /^(Create page|browser(Context)?\.newPage)$/;

/** Every suite has this private field, as far as we know. */
const hidesSerialGroups = (suite: Suite): boolean => !('_parallelMode' in suite);

function listed(test: TestCase): ListedTest {
  const suites: Suite[] = [];
  for (let suite: Suite | undefined = test.parent; suite; suite = suite.parent) suites.unshift(suite);
  const serial = suites.find((suite) =>
    hidesSerialGroups(suite) ? suite.type === 'file' : Reflect.get(suite, '_parallelMode') === 'serial',
  );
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
      error: errors.map(errorText).join('\n') || undefined,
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
  readonly #running = new Set<TestCase>();
  /** Of the tests whose workers stand by, those that have not ended. */
  #awaited = new Set<TestCase>();
  #ended = 0;
  #openedPage = false;

  printsToStdio(): boolean {
    return this.#options?.announce ?? false;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    this.#config = config;
    this.#suite = suite;
    if (!this.#options?.keep) return;
    const { tests, hasSetup } = keptTestsOf(config, suite);
    this.#awaited = new Set(tests);
    const kept: KeptTests = { ids: tests.map(({ id }) => id), hasSetup };
    writeFileAtomically(this.#options.keep.testsFile, JSON.stringify(kept));
  }

  onTestBegin(test: TestCase): void {
    this.#running.add(test);
    this.#announce();
  }

  onStepEnd(_test: TestCase, _result: TestResult, { category, title, error }: TestStep): void {
    this.#openedPage ||= category === 'pw:api' && !error && OPENS_A_PAGE.test(title);
  }

  onTestEnd(test: TestCase): void {
    this.#running.delete(test);
    this.#ended++;
    if (this.#awaited.delete(test) && !this.#awaited.size && this.#options?.keep) {
      this.onEnd();
      writeFileAtomically(this.#options.keep.overFile, '');
    }
    this.#announce();
  }

  #announce(): void {
    if (!this.#options?.announce) return;
    const running = [...this.#running].map(({ title, timeout }) => ({ title, timeout }));
    process.stdout.write(`${ANNOUNCEMENT}${JSON.stringify({ ended: this.#ended, running } satisfies Announcement)}\n`);
  }

  onError(error: TestError): void {
    this.#errors.push(errorText(error));
  }

  onEnd(): void {
    const listing: ListingFile = {
      rootDir: this.#config?.rootDir ?? '',
      projects: (this.#config?.projects ?? []).map(({ name, dependencies, teardown, use }) => ({
        name,
        dependencies,
        teardown,
        baseURL: use.baseURL,
      })),
      hidesSerialGroups: this.#suite && hidesSerialGroups(this.#suite),
      tests: this.#suite?.allTests().map(listed) ?? [],
      errors: this.#errors,
      openedPage: this.#openedPage,
      variables: process.env,
    };
    if (this.#options) writeFileAtomically(this.#options.listingFile, JSON.stringify(listing));
  }
}
