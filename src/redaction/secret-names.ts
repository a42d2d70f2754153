// The one list of what secrets are called. It imports nothing, because the page's script uses it too.

/** As source text, for patterns that are built around it. */
export const PASSWORD_WORDS = 'pass(?:word|wd|code|phrase)|pwd|passwort|contraseña|mot de passe|密码|パスワード';
const SECRET_WORDS = `${PASSWORD_WORDS}|secret|api[-_. ]?key`;
/** A bare `token` is as often a voucher or a page cursor. These are handed out to prove who is asking. */
const ISSUED_TOKEN = String.raw`(?:access|refresh|auth|session|bearer|[cx]srf|\bid)[-_]?token`;

/** As source text: the headers whose whole value is a credential, cookies apart. */
export const CREDENTIAL_HEADERS = 'authorization|api-key|x-[a-z-]{1,30}-token';
/** As source text: the endings of a query parameter's name. */
export const SECRET_PARAMETERS = `${SECRET_WORDS}|token|signature|credential|session_?id`;

const PASSWORD = new RegExp(PASSWORD_WORDS, 'i');
const ANY_SECRET = new RegExp(`${SECRET_WORDS}|passw|token|(?<!an)nonce|[cx]srf|one-time-code|cc-(?:number|csc)`, 'i');
const HEADER = new RegExp(`^(?:(?:set-)?cookie|(?:proxy-|x-(?:\\w+-)?)?(?:${CREDENTIAL_HEADERS}))$`, 'i');
const CREDENTIAL_KEY = new RegExp(`(?:${SECRET_WORDS}|${ISSUED_TOKEN})$`, 'i');

export const mentionsPassword = (text: string): boolean => PASSWORD.test(text);

/** For a field, an attribute or a locator, where a false hit only keeps a value out of a record. */
export const mentionsSecret = (text: string): boolean => ANY_SECRET.test(text);

export const isCredentialHeader = (name: string): boolean => HEADER.test(name);

/** A key in data whose value is a credential for certain. */
export const isCredentialKey = (key: string): boolean => CREDENTIAL_KEY.test(key);

/** A key under which a person's file may not spell out a value. A hit refuses the file, so only plain names count. */
export const mayBeCredentialKey = (key: string): boolean => /(?:passw(?:or)?d|secret|token|api[-_]?key)$/i.test(key);

const SECRET_VARIABLE =
  /PASSWORD|PASSWD|PASSPHRASE|PASSCODE|(SECRET|TOKEN|CREDENTIAL)S?(_|\d|$)|(API|ACCESS|PRIVATE|SECRET)KEY|(^|_)(KEYS?|PASS|PW|PAT|AUTH|AUTHORIZATION|COOKIES?|DSN|JWT)(_?\d*$|_BASE64$)|_PWD$|WEBHOOK(_URL)?$/;
const ABOUT_A_SECRET =
  /_(FILE|PATH|DIR|NAME|USER|USERNAME|EMAIL|TYPE|LABEL|SELECTOR|FIELD|ENDPOINT|LENGTH|TTL|EXPIRY|TIMEOUT)$|(TOKEN|PASSWORD)(_[A-Z]+)?_UR[LI]$|(^|_)(PUBLIC|PUBLISHABLE|CACHE|PRIMARY|SORT|PROJECT)_KEY$|^GIT_CONFIG_KEY_|(^|_)(MAX|MIN|NUM)_|^NPM_PACKAGE_/;

/** A variable's value is hidden wherever it turns up, so its name is read by whole words. */
export function isSecretVariable(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/\W/g, '_')
    .toUpperCase();
  return SECRET_VARIABLE.test(words) && !ABOUT_A_SECRET.test(words);
}
