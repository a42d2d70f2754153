// One test in its own browser context: preconditions, sign-in, steps, success criteria.
import { answerOf } from '../steps/answer.ts';
import { explainError, failed, unclear, type Problem } from '../steps/outcome.ts';
import { anticipate, perform } from '../steps/perform.ts';
import { knownOperations, walkStep, type WrittenStep, type WalkedSentence, type WalkOptions } from '../steps/walk.ts';
import type { LoginVariables } from './credentials.ts';
import { checkFixture, checkRunning, isAboutAllSteps, readSetUp, type SetUp } from './preconditions.ts';
import type { Finding, Recorder } from './recorder.ts';
import { worstStatus, type Entry, type TestResult } from './results.ts';
import type { KeyedStep, SavedSteps } from './saved-steps.ts';
import { missingCredentials, signIn } from './sign-in.ts';
import type { AcceptanceTest, Statement, TestStep } from './test-file.ts';

export interface TestRunOptions {
  walk: WalkOptions;
  recorder: Recorder;
  saved: SavedSteps;
  login: LoginVariables;
  /** The steps of login.md, when the project has one. */
  loginSteps?: TestStep[];
}

/** An action and its expectation, or a lone statement. */
type Parts = KeyedStep[];

const NO_ADDRESS =
  'Nothing says where the app is. Pass --base-url, or add the precondition "The app is running at http://localhost:3000".';

function opensPage([first]: WrittenStep[]): boolean {
  const operation = first && knownOperations(first)[0];
  return operation !== undefined && 'do' in operation && operation.do === 'open';
}

/** 'The user is on "/cart"' says where to start. Anything else is only looked at. */
export const roleOfPrecondition = (text: string): WrittenStep['role'] =>
  opensPage([{ text, role: 'action' }]) ? 'action' : 'expectation';

/** "The shop has three products" is about the app's data, which its first page need not show. */
function asPrecondition(finding: Finding): Finding {
  const { text, problem } = finding;
  const isAboutData =
    /\b(?:exists?|contains?|holds?|has|have|there (?:is|are))\b/i.test(text) &&
    !/\b(?:page|screen|URL|title) /i.test(text);
  const isUnseen = problem?.status === 'failed' && (problem.trouble === 'not-found' || problem.vague);
  return isAboutData && isUnseen
    ? { ...finding, problem: unclear(`${problem.observed} It may be true elsewhere in the app.`) }
    : finding;
}

const isSavedWhole = ({ saved }: KeyedStep): boolean => !!saved?.every((sentence) => sentence && !sentence.grounded);

const skipped = ({ title, line }: Pick<Entry, 'title' | 'line'>, observed: string): Entry => ({
  title,
  line,
  status: 'skipped',
  observed,
});

export class TestRun {
  readonly #test: AcceptanceTest;
  readonly #options: TestRunOptions;
  readonly #parts = new Map<Statement | TestStep, Parts>();
  /** Why the steps to come are skipped. */
  #blocker: string | undefined;

  constructor(test: AcceptanceTest, options: TestRunOptions) {
    this.#test = test;
    this.#options = options;
    const { saved, loginSteps = [] } = options;
    let before: string | undefined;
    for (const step of [...loginSteps, ...test.steps]) {
      const parts = [
        ...(step.action ? [saved.recall(step.action, 'action')] : []),
        ...(step.expected ? [saved.recall(step.expected, 'expectation')] : []),
      ];
      for (const part of parts) [part.before, before] = [before, part.text];
      this.#parts.set(step, parts);
    }
    for (const statement of test.preconditions) {
      this.#parts.set(statement, [saved.recall(statement.text, roleOfPrecondition(statement.text))]);
    }
    for (const statement of test.criteria) this.#parts.set(statement, [saved.recall(statement.text, 'expectation')]);
  }

  async run(): Promise<Pick<TestResult, 'preconditions' | 'steps' | 'criteria'>> {
    const preconditions = await this.#preconditions();
    const isStopped = worstStatus(preconditions) === 'failed';
    if (isStopped) this.#blocker = 'A precondition failed.';
    const steps = await this.#steps(isStopped);
    return { preconditions, steps, criteria: await this.#criteria(steps) };
  }

  /** `acted` is false when the action did not go through. */
  async #walk(source: Statement | TestStep): Promise<{ findings: Finding[]; acted: boolean }> {
    const { walk, saved } = this.#options;
    const { session } = walk;
    const parts = this.#parts.get(source) ?? [];
    if (session.page.url() === 'about:blank' && !opensPage(parts) && session.options.baseUrl) {
      const start = await perform(session, { do: 'open', url: '' });
      if (start.status !== 'passed') return { findings: [{ text: 'The app opens.', problem: start }], acted: false };
    }
    if (
      session.page.url() === 'about:blank' &&
      !parts.some(({ text }) => /https?:\/\/|localhost|\$\{/.test(text)) &&
      !session.options.baseUrl
    ) {
      return { findings: [{ text: 'The app opens.', problem: failed('setup', NO_ADDRESS) }], acted: false };
    }
    // A confirm box cannot stay open until the next step, so it gets that step's answer now.
    const steps: (Statement | TestStep)[] = this.#test.steps;
    const next = steps.includes(source) ? steps[steps.indexOf(source) + 1] : undefined;
    const [sequel] = (next ? (this.#parts.get(next) ?? []) : []).flatMap(knownOperations);
    await anticipate(session, [...parts.flatMap(knownOperations), ...(sequel && answerOf(sequel) ? [sequel] : [])]);
    const walked = new Map<KeyedStep, WalkedSentence[]>();
    const isReplay = this.#test.steps.every((step) => this.#parts.get(step)?.every(isSavedWhole));
    let acted = true;
    for (const part of parts) {
      const sentences = await walkStep(part, { ...walk, isReplay });
      walked.set(part, sentences);
      acted = part.role !== 'action' || sentences.every(({ problem }) => !problem);
      if (!acted) break;
    }
    const findings = [...walked.values()].flat();
    // A failed expectation casts doubt on how its action was resolved, so neither is saved.
    if (!findings.some(({ problem }) => problem?.status === 'failed')) {
      for (const [part, sentences] of walked) {
        saved.remember(
          part,
          sentences.map((sentence, index) => sentence.saved ?? part.saved?.[index] ?? null),
        );
      }
    }
    return { findings, acted };
  }

  async #signIn(): Promise<Finding[]> {
    const { walk, login, loginSteps } = this.#options;
    const text = 'The test user can sign in.';
    if (!loginSteps) return [{ text, problem: await signIn(walk.session, login).catch(explainError) }];
    const findings: Finding[] = [];
    for (const step of loginSteps) {
      findings.push(...(await this.#walk(step)).findings);
      const problem = findings.find((finding) => finding.problem)?.problem;
      if (problem) {
        return [
          { text, problem: { ...problem, status: 'failed', observed: `login.md:${step.line}: ${problem.observed}` } },
        ];
      }
    }
    return findings;
  }

  async #setUp(setUp: SetUp, signsIn: boolean): Promise<Problem | undefined> {
    const { walk, login } = this.#options;
    if (setUp.kind === 'running') return checkRunning(walk.session, setUp.url);
    if (setUp.kind === 'fixture') return checkFixture(walk.session, setUp.file);
    if (setUp.kind === 'credentials') return missingCredentials(login);
    return signsIn ? failed('setup', 'The test also asks to be signed in.') : undefined;
  }

  /** In three rounds: the set-up, then signing in, then what the page must show. */
  async #preconditions(): Promise<Entry[]> {
    const { recorder } = this.#options;
    const all = this.#test.preconditions.map((statement) => ({ statement, setUp: readSetUp(statement.text) }));
    const asksToSignIn = all.find(({ setUp }) => setUp?.kind === 'signed-in');
    const implied = { statement: { line: 1, text: 'Requires auth' }, setUp: { kind: 'signed-in' as const } };
    const signingIn = asksToSignIn ?? (this.#test.requiresAuth ? implied : undefined);
    const ordered = [
      ...all.filter(({ setUp }) => setUp && setUp.kind !== 'signed-in'),
      ...(signingIn ? [signingIn] : []),
      ...all.filter(({ setUp }) => !setUp),
    ];
    const entries: Entry[] = [];
    for (const [index, { statement, setUp }] of ordered.entries()) {
      const { text, line } = statement;
      if (worstStatus(entries) === 'failed') {
        entries.push(skipped({ title: recorder.clean(text), line }, 'An earlier precondition failed.'));
        continue;
      }
      recorder.begin();
      let findings: Finding[];
      if (!setUp) findings = (await this.#walk(statement)).findings.map(asPrecondition);
      else if (setUp.kind === 'signed-in') findings = await this.#signIn();
      else findings = [{ text, problem: await this.#setUp(setUp, Boolean(signingIn)) }];
      entries.push(await recorder.entry(`precondition-${index + 1}`, { title: text, line }, findings));
    }
    return entries;
  }

  /**
   * After an action that did not go through, the next steps are still tried. One that fails is taken to depend on it, and
   * is skipped. If its action fails too, so are all that follow, up to a step that opens a page.
   */
  async #steps(isStopped: boolean): Promise<Entry[]> {
    const { recorder } = this.#options;
    const entries: Entry[] = [];
    let undone: number | undefined;
    for (const [index, step] of this.#test.steps.entries()) {
      const heading = { title: recorder.clean(step.title), line: step.line };
      if (!isStopped && opensPage(this.#parts.get(step) ?? [])) this.#blocker = undone = undefined;
      if (!this.#blocker) {
        recorder.begin();
        this.#options.walk.session.isAdrift = undone !== undefined;
        const { findings, acted } = await this.#walk(step);
        const isBlocked = undone !== undefined && findings.some(({ problem }) => problem?.status === 'failed');
        if (isBlocked && !acted) this.#blocker = `Blocked by step ${undone}.`;
        else if (isBlocked) entries.push(skipped(heading, `Blocked by step ${undone}.`));
        else entries.push(await recorder.entry(`step-${index + 1}`, heading, findings));
        if (!acted) undone ??= index + 1;
        if (!acted && findings.some(({ problem }) => problem?.trouble === 'unreachable')) {
          this.#blocker = `Blocked by step ${undone}.`;
        }
      }
      if (entries.length === index) entries.push(skipped(heading, this.#blocker ?? ''));
    }
    return entries;
  }

  async #criteria(steps: Entry[]): Promise<Entry[]> {
    const { recorder } = this.#options;
    const entries: Entry[] = [];
    for (const [index, criterion] of this.#test.criteria.entries()) {
      const { text, line } = criterion;
      const heading = { title: recorder.clean(text), line };
      if (this.#blocker) {
        entries.push(skipped(heading, this.#blocker));
        continue;
      }
      recorder.begin();
      const status = worstStatus(steps);
      const problem = status === 'failed' ? failed('mismatch', 'A step failed.') : unclear('A step is unjudged.');
      const findings = isAboutAllSteps(text)
        ? [{ text, problem: status === 'passed' ? undefined : problem }]
        : (await this.#walk(criterion)).findings;
      entries.push(await recorder.entry(`criterion-${index + 1}`, heading, findings));
    }
    return entries;
  }
}
