import { git } from '../workspace/git.ts';

/** `owner/name`, from the address of the origin remote. */
export function originOf(cwd: string): string | undefined {
  const address = git(cwd, ['remote', 'get-url', 'origin'])?.trim() ?? '';
  return /^(?:\w+:\/\/[^/]+\/|[^/:]+@[^/:]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(address)?.[1];
}
