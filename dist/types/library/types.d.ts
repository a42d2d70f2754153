export interface ProgressEvent {
    /** `step` starts a phase, and `info` is a detail within it. */
    level: 'step' | 'info' | 'warn';
    /** Such as `probe` or `verify`. A later release may have others. */
    phase: string;
    /** Plain text, without secrets. */
    message: string;
}
export interface CommonOptions {
    /** The Playwright project's folder. It and every other path start at `process.cwd()`, which is the default. */
    cwd?: string;
    /** Ends the work and every process that it started. The call then rejects with the signal's reason. */
    signal?: AbortSignal;
    /** If it throws, the work ends as on `signal`, and the call rejects with that error. */
    onProgress?: (event: ProgressEvent) => void;
}
export interface HealOptions extends CommonOptions {
    /** The Playwright config, when it is not the default one in `cwd`. */
    config?: string;
    /** JSON, blob or HTML reports: files, folders or globs. Without this, the suite is run first. */
    results?: string[];
    /** Only these spec files, named as for `playwright test`. */
    files?: string[];
    /** Only the tests whose title matches this regular expression. */
    grep?: string;
    /** Only the tests of these Playwright projects. */
    project?: string[];
    /** The folder that `record` wrote. By default the project's latest. */
    baseline?: string;
    /** A commit at which to replay the failed tests, to see what their locators found then. */
    base?: string;
    /** Where results go. By default `.restitch/runs/<id>/` in `cwd`. */
    out?: string;
    /** Write the edits of `patches.fix` to the project. */
    apply?: boolean;
    /** False forbids calls to Claude, which is otherwise asked when `ANTHROPIC_API_KEY` is set. */
    model?: boolean;
}
/** What a failed run alone says about a test. */
export type Category = 'broken-locator' | 'not-actionable' | 'assertion-mismatch' | 'visual' | 'timeout' | 'missing-method' | 'import-error' | 'infrastructure' | 'app-error' | 'flaky' | 'not-run' | 'passed' | 'unknown';
export interface ClassifiedTest {
    /** Playwright's id. */
    id: string;
    /** From the repository's root in a heal's report, and as Playwright names it in `classify`. */
    file: string;
    line: number;
    titlePath: string[];
    project: string;
    category: Category;
    /** Plain text, like `nextStep`. Both are empty for a test that passed. */
    evidence: string;
    nextStep: string;
}
/** `healed` passes with `patches.fix`, and `review` with `patches.review` on top. */
export type Outcome = 'passed' | 'healed' | 'review' | 'flaky' | 'app-bug' | 'unfixed' | 'not-run';
export interface TestOutcome extends ClassifiedTest {
    outcome: Outcome;
    causeIds: string[];
}
/** One place in the tests' code that broke, however many tests share it. */
export interface Cause {
    id: string;
    file: string;
    line: number;
    was: string;
    /** What is proposed in its place. */
    now?: string;
    /** `high` is in `patches.fix`, and `low` in `patches.review`. */
    confidence: 'high' | 'low' | 'none';
    /** Why this is the same element, or why there is no fix. */
    reason: string;
    testIds: string[];
}
/** The main fields of `report.json`. The object holds the others too. */
export interface HealReport {
    id: string;
    tests: TestOutcome[];
    causes: Cause[];
    /** An error outside any test. */
    runError: {
        message: string;
    } | null;
    /** What a reader should know, such as a budget that ran out. */
    notes: string[];
}
export interface HealResult {
    /** Whether the suite is still red, as when `restitch heal` exits 1. A healed test counts unless `apply` was given. */
    failuresRemain: boolean;
    report: HealReport;
    /** Unified diffs from the repository's root, with secrets hidden. `review` applies on top of `fix`. */
    patches: {
        fix: string;
        review: string;
    };
    /** It holds `report.json`, `report.html`, `summary.md`, and the patches as `fix.patch` and `review.patch`. */
    directory: string;
}
export interface RecordOptions extends CommonOptions {
    /** The Playwright config, when it is not the default one in `cwd`. */
    config?: string;
    /** Where the baseline goes. By default `.restitch/runs/<id>/` in `cwd`. */
    out?: string;
    /** For `playwright test`, such as `['--shard=1/4']`. */
    args?: string[];
    /** Takes what Playwright prints, as it is: secrets are not hidden. */
    onOutput?: (text: string) => void;
}
export interface RecordResult {
    /** Playwright's own. */
    exitCode: number;
    /** What `heal` takes as `baseline`. Absent when none was saved, as when no test passed. */
    baseline?: string;
}
export interface ClassifyOptions extends CommonOptions {
    /** JSON, blob or HTML reports: files, folders or globs. By default the usual places in `cwd`. */
    results?: string[];
    /** Look for changed values in the app's diff since this commit. By default the commit before. */
    base?: string;
}
export interface ClassifyResult {
    /** As when `restitch classify` exits 1. */
    failuresRemain: boolean;
    tests: ClassifiedTest[];
    /** An error outside any test. */
    runError: {
        message: string;
    } | null;
}
export interface CheckOptions extends CommonOptions {
    /** The text of a unified diff from the repository's root, not yet applied. */
    patch: string;
}
export interface CheckResult {
    /** `accept`: only locators change. `review`: a person should confirm what the tests now claim. */
    verdict: 'accept' | 'review' | 'reject';
    /** Rejections first. `file` is empty when the patch as a whole is at fault. */
    reasons: {
        rule: string;
        message: string;
        file: string;
        line: number;
    }[];
}
