// The tables as today's migrations leave them.
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';
import type { Attempt, Category, Cause, HealReport, TestRecord } from '../report/heal-report.ts';
import type { RunStatus } from '../report/outcomes.ts';

/** Written as JSON text, read as data. */
type Json<T> = ColumnType<T, string, string>;

/** `closed` is a person's no. Restitch closes a `retired` one itself, when it is no longer needed. */
export type PullState = 'open' | 'merged' | 'closed' | 'retired';

export const CAPTURE_KINDS = ['screenshot', 'screenshotBefore', 'page'] as const;
export type CaptureKind = (typeof CAPTURE_KINDS)[number];

/** By confidence, the patch that holds a repair. */
export const PATCH_OF = { high: 'fix.patch', low: 'review.patch' } as const;
export type PatchName = (typeof PATCH_OF)[keyof typeof PATCH_OF];

/** One of the reports that a run is made of. */
export type Part = Pick<HealReport, 'id' | 'directory' | 'commit' | 'ci' | 'shard'>;

export interface Repository {
  /** GitHub's id, which survives a rename. Local projects have negative ids. */
  id: number;
  name: string;
}

interface RunsTable {
  id: Generated<number>;
  repositoryId: number;
  key: string;
  workflow: string;
  title: string;
  url: string | null;
  branch: string | null;
  commit: string | null;
  pullNumber: number | null;
  origin: 'default-branch' | 'branch' | 'fork';
  createdAt: Date;
  status: RunStatus;
  /** Some tests or shards have no result, whatever became of the rest. */
  incomplete: boolean;
  failed: number;
  brokenLocators: number;
  healed: number;
  durationMs: number;
  /** Null when a model was used whose price is unknown. */
  dollars: number | null;
  /** Null for a green run that left no report. */
  details: Json<Omit<HealReport, 'tests' | 'causes'> | null>;
  parts: Json<Part[]>;
}

interface TestOutcomesTable {
  runId: number;
  repositoryId: number;
  createdAt: Date;
  testId: string;
  title: string;
  file: string;
  category: Category;
  outcome: TestRecord['outcome'];
  record: Json<TestRecord>;
}

interface CausesTable {
  runId: number;
  repositoryId: number;
  createdAt: Date;
  causeId: string;
  file: string;
  locator: string;
  confidence: Cause['confidence'];
  diff: string;
  record: Json<Omit<Cause, 'attempts'>>;
}

interface AttemptsTable {
  id: Generated<number>;
  runId: number;
  repositoryId: number;
  createdAt: Date;
  causeId: string;
  confidence: Cause['confidence'];
  healer: Attempt['healer'];
  outcome: Attempt['outcome'];
  record: Json<Omit<Attempt, 'transcript'>>;
  transcript: Json<Attempt['transcript']>;
}

interface CapturesTable {
  attemptId: number;
  kind: CaptureKind;
  content: Uint8Array;
}

interface PatchesTable {
  id: Generated<number>;
  runId: number;
  name: PatchName;
  causeIds: Json<string[]>;
  content: Uint8Array;
}

interface SignOutsTable {
  sessionId: string;
  expiresAt: Date;
}

interface HealPullsTable {
  repositoryId: number;
  number: number;
  state: PullState;
  closedAt: Date | null;
  seenAt: Date;
}

export interface Tables {
  repositories: Repository;
  runs: RunsTable;
  testOutcomes: TestOutcomesTable;
  causes: CausesTable;
  attempts: AttemptsTable;
  captures: CapturesTable;
  patches: PatchesTable;
  healPulls: HealPullsTable;
  signOuts: SignOutsTable;
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
