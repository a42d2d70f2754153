import type { Settings } from '../config/settings.ts';
import { Redactor } from '../redaction/redact.ts';
import { readEnvFiles } from './env-files.ts';
import type { Repository } from './git.ts';

/** Knows the secrets of our environment and of the project's `.env` files. A run adds those that Playwright sees. */
export function projectRedactor(
  repository: Repository,
  { redact }: Pick<Settings, 'redact'>,
  env: NodeJS.ProcessEnv = process.env,
): Redactor {
  const redactor = Redactor.fromEnvironment(env, redact.env);
  for (const variables of readEnvFiles(repository)) redactor.learn(variables);
  return redactor;
}
