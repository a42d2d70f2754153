// Which environment variables hold secrets. A false hit garbles every report, so name and value must both fit.
const SECRET_NAME =
  /PASSWORD|PASSWD|PASSPHRASE|PASSCODE|(SECRET|TOKEN|CREDENTIAL)S?(_|\d|$)|(API|ACCESS|PRIVATE|SECRET)KEY|(^|_)(KEYS?|PASS|PW|PAT|AUTH|AUTHORIZATION|COOKIES?|DSN|JWT)(_?\d*$|_BASE64$)|_PWD$|WEBHOOK(_URL)?$/;
const ABOUT_A_SECRET =
  /_(FILE|PATH|DIR|NAME|USER|USERNAME|EMAIL|TYPE|LABEL|SELECTOR|FIELD|ENDPOINT|LENGTH|TTL|EXPIRY|TIMEOUT)$|(TOKEN|PASSWORD)(_[A-Z]+)?_UR[LI]$|(^|_)(PUBLIC|PUBLISHABLE|CACHE|PRIMARY|SORT|PROJECT)_KEY$|^GIT_CONFIG_KEY_|(^|_)(MAX|MIN|NUM)_|^NPM_PACKAGE_/;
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
    if (listed.has(name.toUpperCase()) || (isSecretName(name) && couldBeSecret(value))) yield { secret: value, name };
    const password = URL_PASSWORD.exec(value)?.[1];
    if (password && couldBeSecret(password)) yield { secret: password, name: `${name}_PASSWORD` };
  }
}

function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toUpperCase();
  return SECRET_NAME.test(words) && !ABOUT_A_SECRET.test(words);
}

function couldBeSecret(value: string): boolean {
  return value.length >= MIN_GUESSED_LENGTH && !EVERYDAY_VALUE.test(value) && !PATH.test(value);
}
