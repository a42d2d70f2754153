import { getOctokit } from '@actions/github';
import { GitHub, type GitHubOptions } from './client.ts';

interface Connection extends GitHubOptions {
  token: string;
  /** `owner/name`. */
  repository: string;
  /** The default is GITHUB_API_URL, or else github.com's. */
  apiUrl?: string;
}

/** A client for a plain token, as the Action and the CLI have. */
export function connect({ token, repository, apiUrl, ...options }: Connection): GitHub {
  const octokit = getOctokit(token, apiUrl ? { baseUrl: apiUrl.replace(/\/$/, '') } : {});
  return new GitHub(octokit, repository, options);
}
