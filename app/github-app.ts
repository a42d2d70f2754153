import { Probot, ProbotOctokit } from 'probot';
import { GitHubApi } from '../src/github/api.ts';
import { GitHub } from '../src/github/client.ts';
import { readAppLogin } from '../src/github/deliveries.ts';
import type { AppConfig } from './config.ts';
import type { Job } from './jobs.ts';

export interface GitHubApp {
  probot: Probot;
  /** As the App itself. */
  api: GitHubApi;
  /** As the installation that a job came from. Once `stop` aborts, it sends nothing more. */
  clientFor(job: Job, stop: AbortSignal): Promise<GitHub>;
}

export async function connectApp({
  appId,
  privateKey,
  webhookSecret,
  apiUrl,
  logLevel,
  logFormat,
}: AppConfig): Promise<GitHubApp> {
  // Our own client waits out rate limits, and knows which requests are safe to send again.
  const Octokit = ProbotOctokit.defaults((options: object) => ({
    ...options,
    retry: { enabled: false },
    throttle: { enabled: false },
  }));
  const probot = new Probot({
    appId,
    privateKey,
    secret: webhookSecret,
    baseUrl: apiUrl,
    logLevel,
    logFormat,
    Octokit,
  });
  const api = new GitHubApi(await probot.auth());
  let login: string | undefined;
  return {
    probot,
    api,
    async clientFor({ installationId, repository }, stop) {
      login ??= await readAppLogin(api);
      return new GitHub(await probot.auth(installationId), repository.name, { login, signal: stop });
    },
  };
}
