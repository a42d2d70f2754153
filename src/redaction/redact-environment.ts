// Which environment variables hold secrets. A false hit garbles every report, so name and value must both fit.
import { isSecretVariable } from './secret-names.ts';

const PATH = /^(\.{1,2}[\\/]|~[\\/]|[A-Za-z]:\\|\/([a-z]{2,12}|Users|Library|Volumes)\/)/;
/** Switches, and the stock passwords of throwaway services, which are everyday words in a report. */
const EVERYDAY_VALUE =
  /^(enabled|disabled|default|required|optional|password|secret|postgres|testing|example|changeme)$/i;
const URL_PASSWORD = /^[a-z][a-z\d+.:-]*:\/\/[^\s:/]*:([^\s/]+)@/i;
const MIN_GUESSED_LENGTH = 6;

export function* secretsInEnvironment(
  env: NodeJS.ProcessEnv,
  extraNames: string[],
): Generator<{ secret: string; name: string }> {
  const listed = new Set(extraNames.map((name) => name.toUpperCase()));
  for (const [name, value = ''] of Object.entries(env)) {
    if (listed.has(name.toUpperCase()) || (isSecretVariable(name) && couldBeSecret(value)))
      yield { secret: value, name };
    const password = URL_PASSWORD.exec(value)?.[1];
    if (password && couldBeSecret(password)) yield { secret: password, name: `${name}_PASSWORD` };
  }
}

function couldBeSecret(value: string): boolean {
  return value.length >= MIN_GUESSED_LENGTH && !EVERYDAY_VALUE.test(value) && !PATH.test(value);
}
