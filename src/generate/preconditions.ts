// What must be true before a scenario starts, from the plan's `setup` and the profile's `auth`.
import { SetupError } from '../config/errors.ts';
import type { ApiRequest } from './plan/front-matter.ts';
import type { Plan, PlanStep } from './plan/plan.ts';
import { variableReference } from './plan/variables.ts';
import type { Profile } from './profile.ts';

export type Precondition = { title: string; request: ApiRequest } | { title: string; step: PlanStep };

function withVariables<T>(value: T, { variables }: Plan): T {
  const json = JSON.stringify(value).replace(/<(\w+)>/g, (slot, name: string) =>
    Object.hasOwn(variables, name) ? variableReference(name) : slot,
  );
  return JSON.parse(json) as T;
}

function signIn({ path, ...given }: Record<string, string | undefined>, plan: Plan, { auth }: Profile): Precondition {
  const { username = auth?.username, password = auth?.password, ...others } = given;
  const hasOwnUser = Object.keys(others).length > 0 && given.username === undefined;
  const user = username === undefined || hasOwnUser ? {} : { [auth?.username_field ?? 'username']: username };
  const fields = { ...user, ...others, ...(password !== undefined && { password }) } as Record<string, string>;
  if (!Object.keys(fields).length) {
    throw new SetupError(`The plan's login on line ${plan.setupLine} names nobody.`, {
      reason: 'setup.login has no fields, and no profile gives auth.username and auth.password.',
      remedy: 'Write `login: { username: "admin", password: "${ADMIN_PASSWORD}" }`.',
    });
  }
  const title = 'Sign in';
  const address = path ?? auth?.login_path;
  if (auth?.strategy !== 'form')
    return { title, request: { method: 'POST', path: address ?? '/api/login', body: fields } };
  const sentences = [
    `go to "${address ?? '/login'}"`,
    ...Object.entries(fields).map(([label, value]) => `fill the "${label}" field with \`${value}\``),
    'press Enter in the "password" field',
    `wait until the URL is not "${address ?? '/login'}"`,
  ];
  const text = sentences.join('\n');
  return { title, step: { line: plan.setupLine, title, text, role: 'action', isEvent: false, isBackground: true } };
}

export function preconditionsOf(plan: Plan, profile: Profile): Precondition[] {
  return withVariables(plan.setup, plan).map(({ login = {}, request }) =>
    request ? { title: `${request.method} ${request.path}`, request } : signIn(login, plan, profile),
  );
}

export interface BasicCredentials {
  username: string;
  password: string;
}

/** With `strategy: basic`, every request carries them. */
export const basicCredentials = ({ auth }: Profile): BasicCredentials | undefined =>
  auth?.strategy === 'basic' ? { username: auth.username ?? '', password: auth.password ?? '' } : undefined;
