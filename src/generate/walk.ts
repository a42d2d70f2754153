// Walks one scenario on the live app, so that every locator is seen before it is written.
import type { Browser, Request } from 'playwright-core';
import { messageOf, SetupError } from '../config/errors.ts';
import type { Model } from '../model/model.ts';
import type { Redactor } from '../redaction/redact.ts';
import { addressOf } from '../steps/act.ts';
import { answerOf } from '../steps/answer.ts';
import { isCheck, targetOf } from '../steps/operation.ts';
import { anticipate } from '../steps/perform.ts';
import { readingsOf } from '../steps/retell.ts';
import { Secrets } from '../steps/secrets.ts';
import { Session, type SessionOptions } from '../steps/session.ts';
import { knownOperations, walkStep, type WalkedSentence } from '../steps/walk.ts';
import { observe } from './observe.ts';
import { plainLocator } from './plain-locator.ts';
import type { ApiRequest } from './plan/front-matter.ts';
import type { Plan, PlanStep, Scenario } from './plan/plan.ts';
import { asInPlan, freshValue, VARIABLE_PREFIX } from './plan/variables.ts';
import type { Precondition } from './preconditions.ts';
import type { Attempt, Problem, WalkedScenario, WalkedStep } from './run-record.ts';
import { watchWrites } from './writes.ts';

export interface WalkInput {
  browser: Browser;
  plan: Plan;
  preconditions: Precondition[];
  session: Omit<SessionOptions, 'secrets'>;
  redactor: Redactor;
  model?: Model;
  allowedOrigins: string[];
  attempts: Attempt[];
}

const REPHRASE =
  'docs/guides/generate.md in Restitch shows the phrasings; with ANTHROPIC_API_KEY, Claude reads others.';

const problemAt = ({ line, title }: PlanStep, kind: Problem['kind'], message: string): Problem => ({
  kind,
  line,
  step: title,
  message: asInPlan(message),
});

const advised = (message: string, suggestion: string | undefined): string =>
  suggestion ? `${message}\nIf this is what you mean, write: ${suggestion}` : message;

/** Without a model these can never be walked, and it takes no browser to say so. */
export function unreadableSteps({ scenarios }: Plan): Problem[] {
  const byLine = new Map<number, Problem>();
  for (const step of scenarios.flatMap(({ steps }) => steps)) {
    const unread = byLine.has(step.line)
      ? undefined
      : readingsOf(step.text, step.role, step.line, { needsLocators: true }).find(
          ({ reads, onPage }) => !reads && !onPage,
        );
    if (unread)
      byLine.set(step.line, problemAt(step, 'unreadable', advised(`${unread.problem} ${REPHRASE}`, unread.suggestion)));
  }
  return [...byLine.values()];
}

async function send(session: Session, title: string, { method, path, headers, body }: ApiRequest): Promise<void> {
  const resolve = (value: unknown): never | undefined =>
    JSON.parse(JSON.stringify(value ?? null), (_, item: unknown) =>
      typeof item === 'string' ? session.resolve(item) : item,
    ) ?? undefined;
  const options = { method, headers: resolve(headers), data: resolve(body) };
  const reason = await session.context.request.fetch(addressOf(session, path).href, options).then(
    (response) => (response.ok() ? undefined : `${method} ${path} answered with status ${response.status()}.`),
    (error: unknown) => messageOf(error).split('\n')[0],
  );
  if (reason === undefined) return;
  throw new SetupError(`The precondition "${title}" failed.`, {
    reason: session.options.secrets.redactor.text(reason),
    remedy:
      "Check the plan's setup. A login is posted as JSON to its `path`, the profile's auth.login_path, or /api/login.",
  });
}

function problemOf(step: PlanStep, { problem, judgement }: WalkedSentence, redactor: Redactor): Problem | undefined {
  if (!problem) {
    const message = 'Claude could judge this step only by eye, and a test needs something that it can check.';
    return judgement ? problemAt(step, 'unreadable', message) : undefined;
  }
  if (problem.trouble === 'setup' || (problem.trouble === 'unreachable' && problem.observed.includes('net::'))) {
    throw new SetupError(redactor.text(`Cannot walk line ${step.line} of the plan: ${step.title}`), {
      reason: redactor.text(problem.observed),
      remedy: problem.trouble === 'setup' ? '' : 'Start the app, or pass its address as --base-url.',
    });
  }
  const isUnread = problem.status === 'unjudged' || problem.trouble === 'ambiguous';
  return problemAt(step, isUnread ? 'unreadable' : 'difference', advised(problem.observed, problem.suggestion));
}

async function walkOne(session: Session, step: PlanStep, input: WalkInput): Promise<WalkedStep | Problem> {
  const { page } = session;
  let sent: string | undefined;
  const notice = (request: Request): void => {
    if (/^(fetch|xhr)$/.test(request.resourceType()) && request.method() !== 'GET') sent ??= request.method();
  };
  page.on('request', notice);
  const sentences = await walkStep(step, {
    session,
    model: input.model,
    allowedOrigins: input.allowedOrigins,
    polish: (chain, operation) => plainLocator(session, chain, operation),
  });
  for (const { transcript, text } of sentences.filter(({ by }) => by === 'claude')) {
    input.attempts.push({ agent: 'steps', outcome: text, transcript });
  }
  const [problem] = sentences.flatMap((sentence) => problemOf(step, sentence, input.redactor) ?? []);
  if (problem) return problem;
  const played = (
    await Promise.all(sentences.flatMap((each) => each.played).map((each) => observe(session, each)))
  ).flat();
  if (played.some(({ operation, locator }) => isCheck(operation) && targetOf(operation) && !locator)) {
    return problemAt(
      step,
      'unreadable',
      "Generated tests check neither an order nor the text of the browser's own box.",
    );
  }
  await session.settle();
  page.off('request', notice);
  if (session.page !== page)
    return problemAt(step, 'unreadable', 'It opens a new tab, and generated tests stay in one.');
  return { title: step.title, isEvent: step.isEvent, isBackground: step.isBackground, played, sent };
}

const startsAnew = (step: PlanStep): boolean => {
  const [first] = knownOperations(step);
  return step.role === 'action' && !(first && (isCheck(first) || answerOf(first)));
};

/** The step with those that only look at its result or answer its confirm box. */
function withSequel(steps: PlanStep[], index: number): PlanStep[] {
  const end = steps.findIndex((step, at) => at > index && startsAnew(step));
  return steps.slice(index, end < 0 ? undefined : end);
}

export function secretsFor({ variables, scenarios }: Plan, redactor: Redactor): Secrets {
  const outer = new Secrets(process.env, redactor);
  const values = Object.entries(variables).map(([name, text]) => [
    VARIABLE_PREFIX + name,
    outer.resolve(freshValue(text)),
  ]);
  const secrets = new Secrets({ ...process.env, ...Object.fromEntries(values) }, redactor);
  for (const { text } of scenarios.flatMap(({ steps }) => steps)) secrets.noticePasswords(text);
  return secrets;
}

export async function walkScenario(scenario: Scenario, input: WalkInput): Promise<WalkedScenario | Problem> {
  const session = await Session.open(input.browser, {
    ...input.session,
    secrets: secretsFor(input.plan, input.redactor),
  });
  const walked: WalkedStep[] = [];
  const writesOf = watchWrites(session);
  try {
    for (const item of [...input.preconditions, ...scenario.steps.map((step) => ({ step }))]) {
      if ('request' in item) {
        await send(session, item.title, item.request);
        continue;
      }
      const index = scenario.steps.indexOf(item.step);
      if (index >= 0 && startsAnew(item.step)) {
        await anticipate(session, withSequel(scenario.steps, index).flatMap(knownOperations));
      }
      const result = await walkOne(session, item.step, input);
      if ('kind' in result) return { ...result, scenario: scenario.title };
      walked.push(result);
    }
    // An app may save a moment after the last step.
    await session.settle('rest');
    const setUp = input.preconditions.flatMap((each) =>
      'request' in each && each.title !== 'Sign in' && each.request.method !== 'GET'
        ? { method: each.request.method, path: asInPlan(each.request.path), values: [] }
        : [],
    );
    return { title: scenario.title, tags: scenario.tags, steps: walked, writes: [...setUp, ...writesOf(walked)] };
  } finally {
    await session.close();
  }
}
