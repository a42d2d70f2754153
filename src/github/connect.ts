import { getOctokit } from '@actions/github';
import type { Requester } from './api.ts';
import { GitHub, type GitHubOptions } from './client.ts';

interface Connection extends GitHubOptions {
  token: string;
  /** `owner/name`. */
  repository: string;
  /** The default is GITHUB_API_URL, or else github.com's. */
  apiUrl?: string;
}

export const requesterFor = (token: string, apiUrl?: string): Requester =>
  getOctokit(token, apiUrl ? { baseUrl: apiUrl.replace(/\/$/, '') } : {});

/** A client for a plain token, as the Action and the CLI have. */
export const connect = ({ token, repository, apiUrl, ...options }: Connection): GitHub =>
  new GitHub(requesterFor(token, apiUrl), repository, options);
