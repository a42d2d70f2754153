import type { Cause } from '../report/heal-report.ts';
import type { FileChange } from '../text/edits.ts';

/** A cause's edit, as the publisher judges it. */
export interface Proposal {
  cause: Cause;
  /**
   * `proven` may be committed, and `review` only when a person asks. `refused` failed the publisher's own check.
   * `declined` and `on-base` (the base branch's heal pull request has it) name that pull request in `pull`.
   */
  status: 'proven' | 'review' | 'refused' | 'declined' | 'on-base';
  pull?: number;
  /** Plain text: why it is not `proven`. */
  doubt?: string;
  /** Rebuilt from the repository's source. Empty unless it is `proven` or `review`. */
  changes: FileChange[];
  /** False when it was made for a version of a file that only the merge commit has. */
  fitsHead: boolean;
}

/** Where the proven edits went. `pull` is undefined in a plan, before the pull request exists. */
export type Delivery = { by: 'pull'; pull?: number } | { by: 'patch'; reason: string };
