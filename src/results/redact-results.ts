import type { Redactor } from '../redaction/redact.ts';
import type { RunResults } from './types.ts';

/** A copy to show. Ids, paths and categories stay as they are, since programs match on them. */
export function redactResults(results: RunResults, redactor: Redactor): RunResults {
  const redact = (text: string): string => text && redactor.text(text);
  return {
    ...results,
    runError: results.runError && { ...results.runError, message: redact(results.runError.message) },
    tests: results.tests.map((test) => ({
      ...test,
      titlePath: test.titlePath.map(redact),
      evidence: redact(test.evidence),
      error: test.error && redact(test.error),
      locator: test.locator && redact(test.locator),
      locators: test.locators.map(redact),
    })),
  };
}
