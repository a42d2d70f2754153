// What Restitch and its hook in the user's Playwright say to each other.
import type { Activity } from '../page/activity.ts';
import type * as layers from '../page/layers.ts';
import type { Chain, Pattern, SourcePosition } from '../locator/chain.ts';
import type { PageProbe } from './page-probe.ts';
import type { Trouble } from './troubles.ts';

/** Names the JSON file that holds the `HookOptions` of a run. */
export const HOOK_VARIABLE = 'RESTITCH_HOOK';
/** Starts each line on which the reporter gives an `Announcement`. */
export const ANNOUNCEMENT = 'restitch:test ';

/** The tests that are running, after one began or ended. */
export interface Announcement {
  ended: number;
  running: { title: string; timeout: number }[];
}

export interface HookOptions {
  /** Text to load in place of a file, by the file's real path. */
  overlay: Record<string, string>;
  /** What the overlaid config does to itself. */
  config: { dropWebServer?: boolean; keeperFile?: string; refuseRunningServer?: boolean };
  /** Where the reporter writes the tests that it is told of. */
  listingFile: string;
  /** The reporter is the only one, and says on stdout when a test begins or ends. */
  announce: boolean;
  /** A folder in which to note the files that a run writes, so that they can be put back. */
  journal?: string;
  /** Workers stand by after the run. The reporter writes the `KeptTests` first, and `overFile` when those have ended. */
  keep?: { testsFile: string; overFile: string };
  /** Set when workers report to Restitch. */
  link?: {
    port: number;
    token: string;
    /** Wrap locators and ask before each use. Without it, workers only say which files they load. */
    intercept: boolean;
    watchActivity: boolean;
    privateSelectors: string[];
  };
}

export interface RunningTest {
  id: string;
  file: string;
  titlePath: string[];
  project: string;
  retry: number;
  repeatEachIndex: number;
  expectTimeout: number;
}

/**
 * `action`, `read`, `wait` and `assertion` wait for their element. `absence` is satisfied by no element, and `query`
 * takes none as an answer, so under those two no match is no sign of a dead locator.
 */
export type UseKind = 'action' | 'read' | 'wait' | 'assertion' | 'absence' | 'query';

/** One call that takes a locator to the page. */
export interface Use {
  test: RunningTest;
  chain: Chain;
  /** As Playwright prints it in errors. */
  printed: string;
  kind: UseKind;
  /** Playwright's name for the call (`click`), or for the assertion (`to.have.text`). */
  method: string;
  /** More than one match is an error. */
  strict: boolean;
  /** The call works on all of its matches. */
  list: boolean;
  /** In milliseconds; 0 waits until the test's own time is up. */
  timeout: number;
  /** The attribute that is asserted or read. */
  attribute?: string;
  /** The text values that an assertion expects. */
  expected: (string | Pattern)[];
  /** What is about to be typed. */
  typed?: string;
  /** The options that `selectOption` is about to pick. */
  picked?: { value?: string; label?: string; valueOrLabel?: string }[];
  /** How often the test has made this call on this locator before. */
  ordinal: number;
  /** A part of the call that a rule relies on, and that this version of Playwright does not show. */
  unread?: string;
  pageUrl: string;
  testIdAttribute: string;
}

export interface Instruction {
  /** Use this chain instead. */
  substitute?: Chain;
  /** `skip` drops an action; `no-match` and `wrong-value` spoil an assertion or a read. */
  sabotage?: 'skip' | 'no-match' | 'wrong-value';
  /** Fail the call at once with this message. */
  fail?: string;
  /** A shorter timeout. */
  timeout?: number;
  /** End the test if it is still running after this many milliseconds. */
  timeLeft?: number;
  /** The test may fail from here on, and Playwright need not replace its worker. */
  expectFailure?: boolean;
  /** Call `after` when the call has ended. */
  report?: boolean;
  /** Call `event` for what the page does until the next action. With `guard`, a write waits for the answer. */
  watch?: 'note' | 'guard';
}

/** `isIdle`: it came before the step, while no other was under way. */
export type StepEvent = { isIdle?: boolean } & (
  | { type: 'request'; method: string; url: string; body?: string }
  | { type: 'navigation'; url: string }
  | { type: 'download'; file: string }
  | { type: 'question' }
  | { type: 'unguarded'; by: string }
);

/** Whether a guarded write is held back. That soon ends the test, unless it is held `quietly`. */
export type Holding = boolean | 'quietly';

export interface UseResult {
  succeeded: boolean;
  durationMs: number;
}

export interface PageActivity extends Activity {
  openRequests: number;
  /** How many requests the page's scripts have made so far. */
  scriptRequests: number;
  /** The status of the page's own document. */
  status?: number;
  /** The path that the page was asked to open, when it ended up elsewhere. */
  redirectedFrom?: string;
  /** Requests of the page's scripts that got a 5xx, as `500 GET /path`. */
  serverErrors: string[];
}

/** Where each link was built, innermost frame first. `inner` has the same for a chain in its options, such as `has`. */
export interface LinkOrigin {
  frames: SourcePosition[];
  inner: Record<string, LinkOrigin[]>;
}

export type Layers = typeof layers;

/** The page of a use, while the test stands still before or after it. */
export interface LivePage extends Pick<PageProbe, keyof PageProbe> {
  /** Where the call itself was made, innermost frame first. */
  callers(): Promise<SourcePosition[]>;
  /** Asks the script in the page about what lies over it, or over the chain's match. */
  layers<Name extends keyof Layers>(name: Name, chain?: Chain): Promise<ReturnType<Layers[Name]>>;
  /** A click of Restitch's own, or with `isTrial` only the checks before one. False when the element did not take it. */
  click(chain: Chain, timeout: number, isTrial?: boolean): Promise<boolean>;
  pressEscape(): Promise<void>;
  /** Begins a step of Restitch's own, as `Instruction.watch` does for the test's. */
  watch(how: NonNullable<Instruction['watch']>, onEvent: (event: StepEvent) => Holding): Promise<void>;
  origins(): Promise<LinkOrigin[]>;
  activity(): Promise<PageActivity>;
  /** Waits as the call itself would. False when the time ran out. */
  attached(chain: Chain, timeout: number): Promise<boolean>;
  cookies(): Promise<{ name: string; value: string }[]>;
  /** The scripts and styles that the page has loaded. */
  codeUrls(): Promise<string[]>;
  code(url: string): Promise<{ text: string; isStylesheet: boolean } | undefined>;
  /** The test's timeout does not run until this use goes on. */
  stopClock(): Promise<void>;
}

/** The tests whose workers may stand by. */
export interface KeptTests {
  ids: string[];
  /** A global set-up or a setup project runs before them. */
  hasSetup: boolean;
}

/** Tests of one file that a worker runs in a row, as Playwright hands them out. */
export interface TestGroup {
  entries: { testId: string }[];
}

export interface GroupResult {
  tests: Pick<ListedTest, 'id' | 'attempts' | 'passed' | 'skipped'>[];
  /** The worker can run no more. */
  isSpent: boolean;
}

export interface WorkerFunctions {
  runGroup(group: TestGroup): Promise<GroupResult>;
  page(useId: number, method: keyof LivePage, args: unknown[]): Promise<unknown>;
}

export interface ParentFunctions {
  before(useId: number, use: Use): Promise<Instruction>;
  after(useId: number, result: UseResult): Promise<void>;
  event(useId: number, event: StepEvent): Promise<Holding>;
  loaded(file: string): void;
  tookGroup(group: TestGroup): Promise<void>;
  /** Playwright is done with the worker. Resolves when Restitch is too. */
  standBy(): Promise<void>;
  /** Variables that a worker has, so that the secrets among them are known. */
  variables(env: Record<string, string>): void;
  trouble(testId: string, trouble: Trouble): void;
  /** The hook has passed its self-test on a worker's first page. */
  attached(): void;
  cannotAttach(reason: string): void;
}

export interface ListedTest {
  id: string;
  /** Absolute, like every path of a listing. */
  file: string;
  line: number;
  titlePath: string[];
  project: string;
  /** Tests with the same value run in order, and each may need those before it. */
  serialGroup?: string;
  /** One entry for each attempt that ran. `status` is Playwright's: `passed`, `failed`, `timedOut`, `skipped`… */
  attempts: { status: string; durationMs: number; error?: string }[];
  /** It ended as expected: passed, or failed under `test.fail` or `expectFailure`. */
  passed: boolean;
  skipped: boolean;
}

export interface Listing {
  rootDir: string;
  projects: { name: string; dependencies: string[]; teardown?: string; baseURL?: string }[];
  /** This version of Playwright does not show which tests are serial, so each file counts as one group. */
  hidesSerialGroups?: boolean;
  tests: ListedTest[];
  errors: string[];
}

/** What the reporter writes. */
export interface ListingFile extends Listing {
  /** Known from Playwright's public steps, so it does not depend on the hook. */
  openedPage: boolean;
  /** Playwright's variables, after the config, the global set-up and the specs have added theirs. */
  variables: NodeJS.ProcessEnv;
}
