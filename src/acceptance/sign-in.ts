// The usual sign-in form, for projects that do not spell out their own in login.md.
import type { Operation, Target } from '../steps/operation.ts';
import { failed, poll, type Problem } from '../steps/outcome.ts';
import { perform } from '../steps/perform.ts';
import type { Session } from '../steps/session.ts';
import { CREDENTIALS_FILE, type LoginVariables } from './credentials.ts';

const PASSWORD = 'input[type=password]:visible';
const TEXT_INPUT = 'input:is([type=text], [type=email], [type=tel], :not([type])):visible';

const first = (selector: string): Target => ({ locator: [{ method: 'locator', value: selector }], position: 0 });

export function missingCredentials({ user, password }: LoginVariables): Problem | undefined {
  if (user && password) return undefined;
  return failed('setup', `Set TEST_USERNAME and TEST_PASSWORD, in the environment or in ${CREDENTIALS_FILE}.`);
}

async function runAll(session: Session, operations: Operation[]): Promise<Problem | undefined> {
  for (const operation of operations) {
    const outcome = await perform(session, operation);
    if (outcome.status !== 'passed') return outcome;
  }
  return undefined;
}

async function reachForm(session: Session): Promise<Problem | undefined> {
  const problem = await runAll(session, [{ do: 'open', url: '/login' }]);
  if (problem) return problem;
  // A single-page app answers 200 for any path.
  if (session.status < 400 && (await poll(session, () => session.page.locator(PASSWORD).count(), Boolean)))
    return undefined;
  const home = await runAll(session, [{ do: 'open', url: '' }]);
  await session.settle('rest');
  if (home || (await session.page.locator(PASSWORD).count())) return home;
  const link: Target = { locator: [{ method: 'getByText', value: { regex: '^\\s*(sign|log) ?in\\s*$', flags: 'i' } }] };
  // Without such a link, the caller finds no form and says what to do.
  const unclicked = await runAll(session, [{ do: 'click', target: { ...link, position: 0 } }]);
  return unclicked?.trouble === 'not-found' ? undefined : unclicked;
}

export async function signIn(session: Session, names: LoginVariables): Promise<Problem | undefined> {
  const unreached = missingCredentials(names) ?? (await reachForm(session));
  if (unreached) return unreached;
  const count = (selector: string): Promise<number> => session.page.locator(selector).count();
  if (!(await poll(session, () => count(PASSWORD), Boolean))) {
    return failed(
      'setup',
      `There is no sign-in form at ${session.page.url()}. Write its steps in login.md, beside the fixtures.`,
    );
  }
  const form = (await count(`form:has(${PASSWORD})`)) ? `form:has(${PASSWORD}) ` : '';
  const problem = await runAll(session, [
    { do: 'fill', target: first(form + TEXT_INPUT), value: `\${${names.user}}` },
    { do: 'fill', target: first(PASSWORD), value: `\${${names.password}}` },
    { do: 'press', target: first(PASSWORD), key: 'Enter' },
  ]);
  if (problem) return problem;
  const isIn = async (): Promise<boolean> => {
    await session.settle();
    return (await count(PASSWORD)) === 0 && session.status < 400;
  };
  if (await poll(session, isIn, Boolean)) return undefined;
  return failed('setup', `The app did not accept ${names.user} and ${names.password} at ${session.page.url()}.`);
}
