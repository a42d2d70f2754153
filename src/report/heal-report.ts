// report.json, the record of one heal. Paths start at the repository root and use forward slashes.
import { z } from 'zod';
import { elementFactsSchema, focusSchema } from './element-facts.ts';
import { parseStored } from './stored.ts';
import { transcriptEntrySchema, usageSchema } from './transcript.ts';
import { valueChangeSchema } from './value-change.ts';

export const REPORT_VERSION = 1;

export const categorySchema = z.enum([
  'broken-locator',
  'not-actionable',
  'assertion-mismatch',
  'visual',
  'timeout',
  'missing-method',
  'import-error',
  'infrastructure',
  'app-error',
  'flaky',
  'not-run',
  'passed',
  'unknown',
]);

const placeSchema = z.object({ file: z.string(), line: z.int() });

const testRecordSchema = z.object({
  /** Playwright's id: the same on every machine for one file, title and project. */
  id: z.string(),
  file: z.string(),
  line: z.int(),
  titlePath: z.array(z.string()),
  project: z.string(),
  durationMs: z.number(),
  /** What the failed run alone says. */
  category: categorySchema,
  /**
   * `healed` passes with fix.patch, and `review` with review.patch on top. `app-bug` is left red because the app
   * looks broken, and `unfixed` for any other reason.
   */
  outcome: z.enum(['passed', 'healed', 'review', 'flaky', 'app-bug', 'unfixed', 'not-run']),
  /** Plain text, like `nextStep`. Both are empty for a test that passed. */
  evidence: z.string(),
  nextStep: z.string(),
  error: z.string().optional(),
  failedAt: placeSchema.optional(),
  change: valueChangeSchema.optional(),
  causeIds: z.array(z.string()),
});

/** What one rule of the judge said. A `gap` leaves nothing to judge, and a `doubt` keeps a repair from `high`. */
const ruleNoteSchema = z.object({
  id: z.string(),
  says: z.enum(['veto', 'gap', 'doubt', 'ground']),
  detail: z.string(),
});

export const attemptSchema = z.object({
  healer: z.enum(['matching', 'model']),
  testId: z.string(),
  startedAt: z.iso.datetime(),
  durationMs: z.number(),
  outcome: z.enum(['proposed', 'vetoed', 'no-fix', 'error']),
  reason: z.string(),
  url: z.string().optional(),
  /** Paths within the report's folder: a PNG, and the page's HTML without scripts. The chosen element is outlined in both. */
  screenshot: z.string().optional(),
  page: z.string().optional(),
  focus: focusSchema.optional(),
  /** The same of the old element. Only a replay of the base commit takes this picture. */
  screenshotBefore: z.string().optional(),
  focusBefore: focusSchema.optional(),
  /** What the locator found when its test last passed, and the chosen element. */
  before: elementFactsSchema.optional(),
  after: elementFactsSchema.optional(),
  /** Best first. Scores run from 0 to 1. */
  candidates: z.array(z.object({ element: z.string(), score: z.number(), veto: z.string().optional() })),
  rules: z.array(ruleNoteSchema).optional(),
  transcript: z.array(transcriptEntrySchema),
  usage: usageSchema.optional(),
});

const editSchema = z.object({
  file: z.string(),
  /** Offsets in the unpatched file, so any set of causes can be applied with `applyEdits`. */
  start: z.int().min(0),
  end: z.int().min(0),
  text: z.string(),
  /** The git blob hash of the unpatched file. */
  blob: z.string(),
});

const signalSchema = z.object({
  name: z.enum([
    'witness',
    'integrity',
    'match-count',
    'can-fail',
    'tool-calls',
    'identity',
    'repeatable',
    'agreement',
  ]),
  met: z.boolean(),
  detail: z.string(),
});

/** A click that a repair adds to a test. */
const addedStepSchema = z.object({
  /** `open` a menu, tab or section; `pick` an option of a list; `confirm` in a dialog; `dismiss` a banner. */
  does: z.enum(['open', 'pick', 'confirm', 'dismiss']),
  /** What is clicked, as `button "More actions"`. */
  control: z.string(),
  /** The statement. */
  code: z.string(),
});

/** The place where a broken locator is built, or the statement that needs a step beside it. Tests, shards and browsers share it. */
export const causeSchema = z.object({
  /** Short, and made from the file and the old locator, so it is the same in every run and after lines move. */
  id: z.string(),
  file: z.string(),
  line: z.int(),
  /** Absent means `locator`. A `step` is never `high`, and its `was` and `now` are whole statements, one on a line. */
  kind: z.enum(['locator', 'step']).optional(),
  steps: z.array(addedStepSchema).optional(),
  was: z.string(),
  matchesBefore: z.int(),
  now: z.string().optional(),
  matchesAfter: z.int().optional(),
  confidence: z.enum(['high', 'low', 'none']),
  /** Why this is the same element, or why there is no fix. */
  reason: z.string(),
  healer: z.enum(['matching', 'model']).optional(),
  /** Empty when the confidence is `none`. */
  edits: z.array(editSchema),
  signals: z.array(signalSchema),
  /** The judge's last word on it, the deciding rule first. */
  rules: z.array(ruleNoteSchema).optional(),
  testIds: z.array(z.string()),
  /** Tests that failed on it and pass with the edit. */
  witnessIds: z.array(z.string()),
  attempts: z.array(attemptSchema),
});

const runRecordSchema = z.object({
  purpose: z.enum(['base', 'probe', 'verify', 'can-fail']),
  /** The causes whose edits were in place. */
  causeIds: z.array(z.string()),
  durationMs: z.number(),
  tests: z.array(z.object({ id: z.string(), passed: z.boolean() })),
});

export const healReportSchema = z.object({
  format: z.literal('restitch-report'),
  version: z.literal(REPORT_VERSION),
  id: z.string(),
  createdAt: z.iso.datetime(),
  durationMs: z.number(),
  /** Where that time went, in the order in which each phase first began. */
  phases: z.array(z.object({ phase: z.string(), durationMs: z.number() })).optional(),
  /** A signal ended the heal. What was proven by then is reported. */
  interrupted: z.boolean().optional(),
  restitchVersion: z.string(),
  playwrightVersion: z.string().optional(),
  /** The Playwright project's folder; `.` at the root. */
  directory: z.string(),
  /** The commit that was checked out: on a pull request, the merge commit. */
  commit: z.string().optional(),
  branch: z.string().optional(),
  shard: z.object({ current: z.int(), total: z.int() }).optional(),
  /** Set when the reports of a whole run were asked for, and those of these shards were not among them. */
  missingShards: z.array(z.int()).optional(),
  /** What the test job says about itself. A publisher takes these facts from GitHub instead. */
  ci: z
    .object({
      repository: z.string(),
      runId: z.number(),
      runAttempt: z.int(),
      job: z.string(),
      headSha: z.string(),
    })
    .optional(),
  recall: z.object({ source: z.enum(['baseline', 'base', 'none']), detail: z.string() }),
  runError: z.object({ category: z.enum(['import-error', 'infrastructure']), message: z.string() }).nullable(),
  /** What a reader should know: a budget that ran out, missing shards, an outage. */
  notes: z.array(z.string()),
  tests: z.array(testRecordSchema),
  causes: z.array(causeSchema),
  runs: z.array(runRecordSchema),
  usage: usageSchema.optional(),
});

export type Category = z.infer<typeof categorySchema>;
export type TestRecord = z.infer<typeof testRecordSchema>;
export type Attempt = z.infer<typeof attemptSchema>;
export type AddedStep = z.infer<typeof addedStepSchema>;
export type Edit = z.infer<typeof editSchema>;
export type RuleNote = z.infer<typeof ruleNoteSchema>;
export type Signal = z.infer<typeof signalSchema>;
export type Cause = z.infer<typeof causeSchema>;
export type RunRecord = z.infer<typeof runRecordSchema>;
export type HealReport = z.infer<typeof healReportSchema>;

/** Starts the detail of a `can-fail` signal whose test stayed green. */
export const UNCHECKED_STEP = 'Nothing checks this step';

/** It holds no repair back, and yet it did not show what its name says. */
export const isWaived = ({ met, detail }: Signal): boolean => met && detail.startsWith(UNCHECKED_STEP);

/** `origin` names the report in errors. */
export function parseHealReport(json: string, origin: string): HealReport {
  return parseStored(json, healReportSchema, {
    what: `the Restitch report ${origin}`,
    version: REPORT_VERSION,
    remedy: 'Use the report.json that `restitch heal` wrote, unchanged.',
  });
}
