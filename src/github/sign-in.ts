// Signing a person in through the App, and asking what they may read.
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';
import { GitHubApi } from './api.ts';
import { requesterFor } from './connect.ts';
import { isRefusal } from './errors.ts';

const TIMEOUT_MS = 10_000;

export interface OAuthClient {
  id: string;
  secret: string;
  serverUrl: string;
  apiUrl: string;
}

export interface SignedInUser {
  login: string;
  /** Where the App is installed and this person has access. */
  repositoryIds: Set<number>;
}

const idSchema = z.object({ id: z.number() });
const exchangeSchema = z.union([z.object({ access_token: z.string() }), z.object({ error: z.string() })]);

/** GitHub sends the person back to the callback URL in the App's settings. */
export const authorizeUrl = ({ id, serverUrl }: OAuthClient, state: string): string =>
  `${serverUrl}/login/oauth/authorize?${new URLSearchParams({ client_id: id, state }).toString()}`;

/** The person's token; undefined when the code is wrong or used. */
export async function exchangeCode({ id, secret, serverUrl }: OAuthClient, code: string): Promise<string | undefined> {
  const response = await fetch(`${serverUrl}/login/oauth/access_token`, {
    method: 'POST',
    headers: { accept: 'application/json', 'content-type': 'application/json' },
    body: JSON.stringify({ client_id: id, client_secret: secret, code }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // A refusal comes with status 200.
  const answer = response.ok ? exchangeSchema.parse(await response.json()) : { error: `status ${response.status}` };
  if ('access_token' in answer) return answer.access_token;
  if (answer.error === 'bad_verification_code') return undefined;
  throw new SetupError('GitHub refused to sign someone in.', {
    reason: `It answered: ${answer.error}.`,
    remedy: "Check GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET against the App's settings.",
  });
}

/** Undefined when the token has expired or was revoked. */
export async function readUser({ apiUrl }: OAuthClient, token: string): Promise<SignedInUser | undefined> {
  // Someone is waiting for a page, so no rate limit is sat out.
  const api = new GitHubApi(requesterFor(token, apiUrl), { maxWaitSeconds: 0, retryDelayMs: 100 });
  try {
    const { login } = await api.request('GET /user', {}, z.object({ login: z.string() }));
    const repositoryIds = new Set<number>();
    for (const installation of await api.list('GET /user/installations', {}, idSchema, 'installations')) {
      // A suspended installation, or an organization's single sign-on, closes only its own repositories.
      const repositories = await api
        .list('GET /user/installations/{id}/repositories', installation, idSchema, 'repositories')
        .catch((error: unknown) => (isRefusal(error, 403, 404) ? [] : Promise.reject(error)));
      for (const { id } of repositories) repositoryIds.add(id);
    }
    return { login, repositoryIds };
  } catch (error) {
    if (isRefusal(error, 401)) return undefined;
    throw error;
  }
}
