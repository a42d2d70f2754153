import type { Category } from '../report/heal-report.ts';
import type { ValueChange } from '../report/value-change.ts';

export interface Shard {
  current: number;
  total: number;
}

export interface SourceLocation {
  file: string;
  line: number;
  column: number;
}

export interface Classification {
  category: Category;
  /** The id of the rule that decided. */
  rule: string;
  /** Plain text, like `nextStep`. Both are empty for a test that passed. */
  evidence: string;
  nextStep: string;
}

/** Text is as the report has it: pass it through a `Redactor` before it is shown or stored. */
export interface ClassifiedTest extends Classification {
  /** Playwright's id, which `.last-run.json` takes. */
  id: string;
  /** Relative to `rootDir`, with forward slashes. */
  file: string;
  line: number;
  titlePath: string[];
  project: string;
  /** Of the last attempt. */
  durationMs: number;
  error?: string;
  /** As the machine that ran the test named it. */
  failedAt?: SourceLocation;
  /** The locator that failed, as Playwright printed it. Set for `broken-locator`. */
  locator?: string;
  /** Every broken locator: soft assertions can leave several, whatever the category. */
  locators: string[];
  strictViolation: boolean;
  /** Set for `assertion-mismatch` once its value has been explained. It is redacted. */
  change?: ValueChange;
  /** Why a test did not run, when another's failure stopped it. `serial` covers a failed `beforeAll` too. */
  blockedBy?: 'setup' | 'serial';
}

export interface RunError {
  category: 'import-error' | 'infrastructure';
  message: string;
  nextStep: string;
}

export interface RunResults {
  /** An error outside any test. Tests may have run all the same. */
  runError: RunError | null;
  playwrightVersion?: string;
  /** Like `rootDir`, as the machine that ran the tests named it. */
  configFile?: string;
  /** Empty when an HTML report does not show it. */
  rootDir: string;
  /** Set when exactly one shard of several was read. */
  shard?: Shard;
  missingShards: number[];
  /** Shards are missing, and this is not a shard's own job naming its own report. */
  isPartial?: boolean;
  /** The configs of other packages whose reports were read too. Their tests' files are named from `rootDir`. */
  otherSuites?: string[];
  tests: ClassifiedTest[];
}
