// The first step of a heal, on its own.
import { loadSettings } from '../config/settings.ts';
import { findResults } from '../results/find.ts';
import { hasFailures, readResults, type RunResults } from '../results/read.ts';
import { redactResults } from '../results/redact-results.ts';
import { findRepository } from '../workspace/git.ts';
import { projectRedactor } from '../workspace/redactor.ts';

export interface ClassifyOptions {
  cwd: string;
  /** Playwright reports. By default those in the usual places. */
  results?: string[];
  /** Where the app's diff starts, for a value that changed. */
  base?: string;
}

export interface ClassifyResult {
  /** Redacted. */
  results: RunResults;
  failuresRemain: boolean;
}

export async function classify({ cwd, results: given, base }: ClassifyOptions): Promise<ClassifyResult> {
  const { root, directory } = findRepository(cwd);
  const redactor = projectRedactor({ root, directory }, loadSettings(root));
  const results = await readResults(given ?? findResults(directory));
  if (results.tests.some(({ category }) => category === 'assertion-mismatch' || category === 'visual')) {
    // It brings a parser with it, which most reports do not need.
    const { explainValues, findOrigins } = await import('./explain/explain.ts');
    explainValues(findOrigins(results, { root, directory }, base, process.env), redactor);
  }
  return { results: redactResults(results, redactor), failuresRemain: hasFailures(results) };
}
