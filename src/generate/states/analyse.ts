import path from 'node:path';
import { SetupError } from '../../config/errors.ts';
import type { Link } from '../../locator/chain.ts';
import { resolvePlaceholders } from '../../redaction/redact.ts';
import { launchBrowser } from '../../steps/browser.ts';
import { fail, givenBaseUrl, type Context } from '../context.ts';
import { chooseLayout } from '../layout.ts';
import { isUnedited } from '../ownership.ts';
import type { Scenario } from '../plan/plan.ts';
import { basicCredentials, preconditionsOf } from '../preconditions.ts';
import type { TestSettings } from '../project-runner.ts';
import type { Layout, Problem, StateName, WalkedScenario } from '../run-record.ts';
import { unreadableSteps, walkScenario, type WalkInput } from '../walk.ts';
import { leaveOut } from './leave-out.ts';

const STEP_TIMEOUT_MS = 5000;

const resolve = (text: string): string => resolvePlaceholders(text, process.env);

function assertSpecIsOurs({ sandbox, state }: Context, { spec }: Layout): void {
  const existing = sandbox.read(spec);
  if (existing === undefined || isUnedited(existing) || state.command === 'build-pom') return;
  throw new SetupError(`Cannot write ${spec}.`, {
    reason: 'A person has written or edited that file.',
    remedy: 'Move or delete it, or give the plan another id.',
  });
}

function sessionOptions(context: Context, layout: Layout, { context: options }: TestSettings): WalkInput['session'] {
  const { profile, repository, settings } = context;
  const given = givenBaseUrl(context);
  const baseUrl = given ? resolve(given) : options.baseURL;
  const basic = basicCredentials(profile);
  const own = Array.isArray(options.httpCredentials) ? undefined : options.httpCredentials;
  const credentials = basic && { ...own, username: resolve(basic.username), password: resolve(basic.password) };
  return {
    baseUrl,
    timeoutMs: STEP_TIMEOUT_MS,
    fixtures: path.join(repository.directory, layout.uploads),
    privateSelectors: settings.redact.selectors,
    ignoreErrors: settings.steps.ignoreErrors,
    context: { ...options, baseURL: baseUrl, httpCredentials: credentials ?? options.httpCredentials },
  };
}

/** `filter({ visible })` came with Playwright 1.51, and the spec runs on the project's own. */
function forVersion(scenario: WalkedScenario, version: string): WalkedScenario {
  if (!/^1\.(4\d|50)\./.test(version)) return scenario;
  const older = JSON.stringify(scenario, (_, link?: Link) =>
    link?.method === 'filter' && link.options?.visible ? { method: 'locator', value: 'visible=true' } : link,
  );
  return JSON.parse(older) as WalkedScenario;
}

/** Reads the plan's steps and walks each scenario. A scenario that was walked is saved at once. */
export async function analysePlan(context: Context): Promise<StateName> {
  const { state, plan, profile, model, redactor, progress, repository } = context;
  const unreadable = model ? [] : unreadableSteps(plan);
  const isUnreadable = ({ steps }: Scenario): boolean =>
    steps.some((step) => unreadable.some(({ line }) => line === step.line));
  if (plan.scenarios.every(isUnreadable)) return fail(context, ...unreadable);
  const preconditions = preconditionsOf(plan, profile);
  state.layout ??= chooseLayout(repository.directory, await context.runner.list(), plan, profile);
  assertSpecIsOurs(context, state.layout);
  const test = await context.runner.settings(state.layout.spec, state.input.project);
  state.target = { project: test.project, baseUrl: test.context.baseURL };
  const session = sessionOptions(context, state.layout, test);
  const browser = await launchBrowser(repository.directory, { testIdAttribute: test.testIdAttribute });
  const { allowedOrigins } = context.settings;
  const input = { browser, plan, preconditions, session, redactor, model, allowedOrigins, attempts: state.attempts };
  const problems: Problem[] = [...unreadable];
  try {
    for (const scenario of plan.scenarios) {
      const isWalked = state.walked.some(({ title }) => title === scenario.title);
      const isBlocked = scenario.steps.some(
        (step) => step.isBackground && problems.some(({ line }) => line === step.line),
      );
      if (isWalked || isBlocked || isUnreadable(scenario)) continue;
      progress.step(`Walking "${redactor.text(scenario.title)}"`);
      const result = await walkScenario(scenario, input);
      if ('kind' in result) problems.push(result);
      else state.walked.push(forVersion(result, context.runner.copy.version));
      context.save();
    }
  } finally {
    await browser.close();
  }
  state.walked = plan.scenarios.flatMap(({ title }) => state.walked.filter((each) => each.title === title));
  return problems.length ? leaveOut(context, problems) : 'check-page-objects';
}
