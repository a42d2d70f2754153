import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  CREDENTIAL_HEADERS,
  PASSWORD_WORDS,
  SECRET_PARAMETERS,
  isCredentialHeader,
  isCredentialKey,
  isSecretVariable,
  mentionsPassword
} from "./redaction.secret-names.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/redaction/redact-environment.ts
var PATH = /^(\.{1,2}[\\/]|~[\\/]|[A-Za-z]:\\|\/([a-z]{2,12}|Users|Library|Volumes)\/)/;
var EVERYDAY_VALUE = /^(enabled|disabled|default|required|optional|password|secret|postgres|testing|example|changeme)$/i;
var URL_PASSWORD = /^[a-z][a-z\d+.:-]*:\/\/[^\s:/]*:([^\s/]+)@/i;
var MIN_GUESSED_LENGTH = 6;
function* secretsInEnvironment(env, extraNames) {
  const listed = new Set(extraNames.map((name) => name.toUpperCase()));
  for (const [name, value = ""] of Object.entries(env)) {
    if (listed.has(name.toUpperCase()) || isSecretVariable(name) && couldBeSecret(value))
      yield { secret: value, name };
    const password = URL_PASSWORD.exec(value)?.[1];
    if (password && couldBeSecret(password)) yield { secret: password, name: `${name}_PASSWORD` };
  }
}
__name(secretsInEnvironment, "secretsInEnvironment");
function couldBeSecret(value) {
  return value.length >= MIN_GUESSED_LENGTH && !EVERYDAY_VALUE.test(value) && !PATH.test(value);
}
__name(couldBeSecret, "couldBeSecret");

// src/redaction/redact-shapes.ts
import { stripVTControlCharacters } from "node:util";
var raw = String.raw;
var COLOURS = raw`(?:\x1b\[[\d;]{1,20}m){0,6}`;
var GAP = raw`${COLOURS}\s{0,40}${COLOURS}`;
var HEADER_COLON = raw`\\?["']?:[ \t]{0,4}\\?["']?`;
var SHAPES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:[^-]|-(?!----)){0,16000}-----END [A-Z ]{0,40}-----|[\w+/=\\\r\n]*)/g,
  /(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,16000}\.[\w-]*/g,
  new RegExp(
    raw`\b(?:${[
      raw`gh[pousr]_[A-Za-z\d]{30}\w*`,
      raw`github_pat_\w{30}\w*`,
      raw`(?:glpat|sk-ant|sk-proj|xox[abeprs])-[\w-]{16}[\w-]*`,
      raw`(?:sk-|npm_|hf_)[A-Za-z\d]{32}\w*`,
      raw`(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16}\w*`,
      raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
      raw`AIza[\w-]{35}`,
      raw`SG\.[\w-]{22}\.[\w-]{43}`
    ].join("|")})`,
    "g"
  ),
  /hooks\.slack\.com\/services\/([\w/]+)/g,
  // A URL's password, or a token in the place of its user.
  /:\/\/[^\s:/"'<>]{0,256}:([^\s/"<>?#]{1,512})(?=@[\w[$])/g,
  /:\/\/([\w%-]{20,512})(?=@)/g,
  new RegExp(
    raw`[?&#;](?:[\w.-]{0,30}(?:${SECRET_PARAMETERS})|sig|jwt|auth)=([^\s&#"'\x60<>\\),;]{4}[^\s&#"'\x60<>\\),;]*)`,
    "gi"
  ),
  // `code` and `key` are also coupons and sort orders, but those are short.
  /[?&#;](?:code|key|session|sid)=([\w%.~+/-]{20}[\w%.~+/-]*)/gi,
  new RegExp(
    raw`authorization${HEADER_COLON}(?:Bearer|Basic|Token|Negotiate|NTLM|ApiKey) ([\w.~+/=:-]{4}[\w.~+/=:-]*)`,
    "gi"
  ),
  new RegExp(raw`authorization${HEADER_COLON}(?:Digest|OAuth|AWS4-HMAC-SHA256) (\w{1,40}=[^\r\n]*)`, "gi"),
  new RegExp(raw`(?:${CREDENTIAL_HEADERS})${HEADER_COLON}(?!AWS4)([\w.~+/=-]{16}[\w.~+/=-]*)`, "gi"),
  /\bBearer ([\w.~+/=-]{20}[\w.~+/=-]*)/g,
  new RegExp(raw`cookie${HEADER_COLON}([\w.%-]{1,100}=(?:[^\r\n"'\\\x1b]|(?<==)"[^"\s]{1,4000}"){1,16000})`, "gi"),
  // A password in JSON, and in an ARIA snapshot.
  new RegExp(raw`"\w{0,20}(?:${PASSWORD_WORDS})": ?"((?:[^"\\\n]|\\.){1,512})(?=")`, "gi"),
  new RegExp(
    raw`- textbox "[^"\n]{0,80}(?:${PASSWORD_WORDS})[^"\n]{0,80}"(?: \[[^\]\n]{1,40}\]){0,6}: ([^\r\n\x1b]+)`,
    "gi"
  ),
  // The title of a step, such as: Fill "secret" getByLabel('Password')
  new RegExp(
    raw`\b(?:Fill|Type|Press sequentially) "([^\n]{1,256}?)(?=" (?:getBy|locator)[^\n]{0,200}(?:${PASSWORD_WORDS}))`,
    "gi"
  )
];
var STRING = raw`(?:'(?:[^'\\\n]|\\.){0,512}'|"(?:[^"\\\n]|\\.){0,512}"|\x60[^\x60\n]{0,512}\x60)`;
var TYPING = new RegExp(
  raw`(?:\b|(?<=\dm))(?:fill|type|pressSequentially|insertText|toHaveValue)${COLOURS}\((?:${GAP}${STRING}${GAP},)?${GAP}(${STRING})`,
  "g"
);
var INPUT_TAG = /<input\b(?:[^<>"]|"[^"]{0,1000}"){1,2000}>/gi;
var LOOK_BACK = 2e3;
function isPlaceholder(text) {
  return /^\$\{[^{}]+\}$/.test(text);
}
__name(isPlaceholder, "isPlaceholder");
function* findSecretShapes(text) {
  for (const span of findCandidates(text)) {
    if (span.end > span.start && !isPlaceholder(text.slice(span.start, span.end))) yield span;
  }
}
__name(findSecretShapes, "findSecretShapes");
function* findCandidates(text) {
  for (const shape of SHAPES) {
    if (text.search(shape) < 0) continue;
    for (const { 0: match, 1: secret = match, index } of text.matchAll(shape)) {
      yield { start: index + match.length - secret.length, end: index + match.length };
    }
  }
  if (!mentionsPassword(text)) return;
  yield* findTypedPasswords(text);
  yield* findPasswordInputs(text);
}
__name(findCandidates, "findCandidates");
function* findTypedPasswords(text) {
  for (const { 0: call, 1: typed = "", index } of text.matchAll(TYPING)) {
    const target = targetOf(text.slice(Math.max(0, index - LOOK_BACK), index)) + call.slice(0, -typed.length);
    const end = index + call.length;
    const isSelector = /^[^)\n]{0,20},(?![^)\n]{0,20}\{)/.test(text.slice(end, end + 50)) && !/,/.test(call.slice(0, -typed.length));
    if (mentionsPassword(target) && !isSelector) yield { start: end - typed.length + 1, end: end - 1 };
  }
}
__name(findTypedPasswords, "findTypedPasswords");
function targetOf(before) {
  const lines = stripVTControlCharacters(before).split("\n");
  const own = lines.at(-1) ?? "";
  if (/^\s*(- )?(elementHandle\.)?$/.test(own)) {
    const start2 = lines.findLastIndex((line) => line.includes("waiting for") && /getBy|locator\(/i.test(line));
    return start2 < 0 ? "" : lines.slice(start2).join("\n");
  }
  const start = lines.findLastIndex((line) => !/^[\s>\d|]*(\.|\^|$)/.test(line));
  return lines.slice(Math.max(0, start)).join("\n").split(/;|=> \{/).at(-1) ?? "";
}
__name(targetOf, "targetOf");
function* findPasswordInputs(text) {
  for (const { 0: tag, index } of text.matchAll(INPUT_TAG)) {
    if (!/\s(type=["']?|autocomplete=["']?(current|new)-)password/i.test(tag)) continue;
    const [start, end] = /\svalue=(["'])(.*?)\1/dis.exec(tag)?.indices?.[2] ?? [0, 0];
    yield { start: index + start, end: index + end };
  }
}
__name(findPasswordInputs, "findPasswordInputs");

// src/redaction/redact.ts
var PLACEHOLDER = /\$\{([A-Za-z_]\w*)\}/g;
var UNNAMED = "${REDACTED}";
var MIN_SECRET_LENGTH = 4;
var NEVER_SECRET = /^(true|false|null|undefined|\s*)$/i;
function startAt(text, index) {
  let hash = 0;
  for (let at = index; at < index + MIN_SECRET_LENGTH; at++) hash = (hash << 7 ^ text.charCodeAt(at)) & 268435455;
  return hash;
}
__name(startAt, "startAt");
var Redactor = class _Redactor {
  static {
    __name(this, "Redactor");
  }
  /** Each spelling of each secret, with its placeholder. */
  #spellings = /* @__PURE__ */ new Map([[UNNAMED, UNNAMED]]);
  /** A suite can bring a new cookie with every test, so a text is searched only for those that may start in it. */
  #byStart = /* @__PURE__ */ new Map([[startAt(UNNAMED, 0), [UNNAMED]]]);
  #extraNames = [];
  /** `extraNames` are variables that are secret although their names do not look it. */
  static fromEnvironment(env, extraNames = []) {
    const redactor = new _Redactor();
    redactor.#extraNames = extraNames;
    redactor.learn(env);
    return redactor;
  }
  /** Adds the secrets of another environment: a `.env` file's, or that of a process which loaded one. */
  learn(env) {
    for (const { secret, name } of secretsInEnvironment(env, this.#extraNames)) this.add(secret, name);
  }
  /** From now on `secret` is written as `${name}`, also where it is escaped. A secret keeps its first name. */
  add(secret, name) {
    if (secret.length < MIN_SECRET_LENGTH || NEVER_SECRET.test(secret) || isPlaceholder(secret)) return;
    const placeholder = `\${${name}}`;
    for (const spelling of [placeholder, ...spellingsOf(secret)]) {
      if (spelling.length < MIN_SECRET_LENGTH || this.#spellings.has(spelling)) continue;
      this.#spellings.set(spelling, placeholder);
      const start = startAt(spelling, 0);
      if (!this.#byStart.get(start)?.push(spelling)) this.#byStart.set(start, [spelling]);
    }
  }
  text(text) {
    const spans = [...this.#findKnown(text), ...findSecretShapes(text)];
    spans.sort((a, b) => a.start - b.start || b.end - a.end);
    let result = "";
    let done = 0;
    for (const { start, end, placeholder = UNNAMED } of spans) {
      if (end <= done) continue;
      result += text.slice(done, start) + placeholder;
      done = end;
    }
    return result + text.slice(done);
  }
  /** A copy of JSON-like data with every string value redacted. Fields such as `cookie` are hidden whole. */
  value(value) {
    const json = JSON.stringify(value, (key, item) => {
      if (typeof item !== "string") return item;
      if (!item || !(isCredentialHeader(key) || isCredentialKey(key)) || isPlaceholder(item)) return this.text(item);
      return this.#spellings.get(item) ?? UNNAMED;
    });
    return json === void 0 ? value : JSON.parse(json);
  }
  *#findKnown(text) {
    const groups = /* @__PURE__ */ new Set();
    for (let index = 0; index <= text.length - MIN_SECRET_LENGTH; index++) {
      const group = this.#byStart.get(startAt(text, index));
      if (group) groups.add(group);
    }
    for (const spelling of [...groups].flat()) {
      const placeholder = this.#spellings.get(spelling);
      for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + spelling.length)) {
        yield { start, end: start + spelling.length, placeholder };
      }
    }
  }
};
function resolvePlaceholders(text, env) {
  return text.replace(PLACEHOLDER, (placeholder, name) => {
    const value = env[name];
    if (typeof value === "string" && value) return value;
    if (placeholder === UNNAMED) {
      throw new SetupError(`Cannot type ${placeholder}.`, {
        reason: "It marks a secret that was removed and not kept.",
        remedy: "Put the secret in an environment variable, and write ${ITS_NAME} in its place."
      });
    }
    throw new SetupError(`Cannot fill in ${placeholder}.`, {
      reason: `The environment variable ${name} is ${value === "" ? "empty" : "not set"}.`,
      remedy: `Set ${name} for this command. In GitHub Actions, pass it under "env:"; a fork's pull request gets no secrets.`
    });
  });
}
__name(resolvePlaceholders, "resolvePlaceholders");
function spellingsOf(secret) {
  const bytes = Buffer.from(secret);
  const wellFormed = bytes.toString();
  const inUrls = [
    encodeURIComponent(wellFormed),
    encodeURI(wellFormed),
    new URLSearchParams({ _: secret }).toString().slice("_=".length)
  ];
  const inJson = /* @__PURE__ */ __name((text) => JSON.stringify(text).slice(1, -1), "inJson");
  const ampersands = secret.replaceAll("&", "&amp;");
  const inHtmlText = ampersands.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const inHtml = inHtmlText.replaceAll('"', "&quot;");
  return [
    secret,
    secret.trim(),
    ...inUrls,
    ...inUrls.map((url) => url.replace(/%[\dA-F]{2}/g, (code) => code.toLowerCase())),
    inJson(secret),
    inJson(inJson(secret)),
    // HTML reporters put their data in a script, as JSON with its markup characters escaped.
    inJson(secret).replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
    secret.replace(/['\\]/g, "\\$&"),
    ampersands.replaceAll('"', "&quot;"),
    inHtmlText,
    inHtml,
    ...["&#39;", "&#039;", "&#x27;", "&apos;"].map((apostrophe) => inHtml.replaceAll("'", apostrophe)),
    bytes.toString("base64")
  ];
}
__name(spellingsOf, "spellingsOf");

export {
  PLACEHOLDER,
  Redactor,
  resolvePlaceholders
};
