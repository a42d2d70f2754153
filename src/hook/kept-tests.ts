import type { FullConfig, Suite, TestCase } from '@playwright/test/reporter';

const projectOf = (test: TestCase): string | undefined => test.parent.project()?.name;

/** Only Playwright's own scheduler keeps locks, and tries again. */
const needsPlaywright = (test: TestCase): boolean =>
  !!(Reflect.get(test, '_locks') as unknown[] | undefined)?.length || test.retries > 0;

/**
 * The tests whose workers can stand by without holding up any other: those of neither a setup nor a teardown project,
 * provided that any of their workers can run any of them at any time. Otherwise none.
 */
export function keptTestsOf(config: FullConfig, suite: Suite): { tests: TestCase[]; hasSetup: boolean } {
  const around = new Set(config.projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]));
  const all = suite.allTests();
  const tests = all.filter((test) => !around.has(projectOf(test)));
  const workerKinds = new Set(tests.map((test): unknown => Reflect.get(test, '_workerHash')));
  const isUniform = workerKinds.size === 1 && [...workerKinds].every(Boolean) && !tests.some(needsPlaywright);
  return {
    tests: isUniform ? tests : [],
    hasSetup: tests.length < all.length || !!config.globalSetup || !!config.globalTeardown,
  };
}
