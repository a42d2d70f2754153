import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/redaction/secret-names.ts
var PASSWORD_WORDS = "pass(?:word|wd|code|phrase)|pwd|passwort|contrase\xF1a|mot de passe|\u5BC6\u7801|\u30D1\u30B9\u30EF\u30FC\u30C9";
var SECRET_WORDS = `${PASSWORD_WORDS}|secret|api[-_. ]?key`;
var ISSUED_TOKEN = String.raw`(?:access|refresh|auth|session|bearer|[cx]srf|\bid)[-_]?token`;
var CREDENTIAL_HEADERS = "authorization|api-key|x-[a-z-]{1,30}-token";
var SECRET_PARAMETERS = `${SECRET_WORDS}|token|signature|credential|session_?id`;
var PASSWORD = new RegExp(PASSWORD_WORDS, "i");
var ANY_SECRET = new RegExp(`${SECRET_WORDS}|passw|token|(?<!an)nonce|[cx]srf|one-time-code|cc-(?:number|csc)`, "i");
var HEADER = new RegExp(`^(?:(?:set-)?cookie|(?:proxy-|x-(?:\\w+-)?)?(?:${CREDENTIAL_HEADERS}))$`, "i");
var CREDENTIAL_KEY = new RegExp(`(?:${SECRET_WORDS}|${ISSUED_TOKEN})$`, "i");
var mentionsPassword = /* @__PURE__ */ __name((text) => PASSWORD.test(text), "mentionsPassword");
var mentionsSecret = /* @__PURE__ */ __name((text) => ANY_SECRET.test(text), "mentionsSecret");
var isCredentialHeader = /* @__PURE__ */ __name((name) => HEADER.test(name), "isCredentialHeader");
var isCredentialKey = /* @__PURE__ */ __name((key) => CREDENTIAL_KEY.test(key), "isCredentialKey");
var mayBeCredentialKey = /* @__PURE__ */ __name((key) => /(?:passw(?:or)?d|secret|token|api[-_]?key)$/i.test(key), "mayBeCredentialKey");
var SECRET_VARIABLE = /PASSWORD|PASSWD|PASSPHRASE|PASSCODE|(SECRET|TOKEN|CREDENTIAL)S?(_|\d|$)|(API|ACCESS|PRIVATE|SECRET)KEY|(^|_)(KEYS?|PASS|PW|PAT|AUTH|AUTHORIZATION|COOKIES?|DSN|JWT)(_?\d*$|_BASE64$)|_PWD$|WEBHOOK(_URL)?$/;
var ABOUT_A_SECRET = /_(FILE|PATH|DIR|NAME|USER|USERNAME|EMAIL|TYPE|LABEL|SELECTOR|FIELD|ENDPOINT|LENGTH|TTL|EXPIRY|TIMEOUT)$|(TOKEN|PASSWORD)(_[A-Z]+)?_UR[LI]$|(^|_)(PUBLIC|PUBLISHABLE|CACHE|PRIMARY|SORT|PROJECT)_KEY$|^GIT_CONFIG_KEY_|(^|_)(MAX|MIN|NUM)_|^NPM_PACKAGE_/;
function isSecretVariable(name) {
  const words = name.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/\W/g, "_").toUpperCase();
  return SECRET_VARIABLE.test(words) && !ABOUT_A_SECRET.test(words);
}
__name(isSecretVariable, "isSecretVariable");

export {
  PASSWORD_WORDS,
  CREDENTIAL_HEADERS,
  SECRET_PARAMETERS,
  mentionsPassword,
  mentionsSecret,
  isCredentialHeader,
  isCredentialKey,
  mayBeCredentialKey,
  isSecretVariable
};
