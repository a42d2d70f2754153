import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  PlaywrightSession
} from "./runner.session.js";
import {
  parseSelector,
  selectorText
} from "./vendor.postcss-selector-parser.js";
import {
  findLocalConfig
} from "./identity.census.js";
import {
  fingerprintSchema
} from "./observed.snapshot.js";
import {
  parseStored
} from "./report.stored.js";
import {
  fold,
  spaced
} from "./identity.words.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import {
  readablePartOf
} from "./identity.stability.js";
import {
  mentionsSecret
} from "./redaction.secret-names.js";
import {
  groupBy
} from "./runtime.group-by.js";
import {
  DATA_ROLES,
  DATA_TAGS
} from "./locator.attributes.js";
import {
  isNested,
  isPattern
} from "./locator.chain.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  entersFrame,
  picksByPosition,
  takesSelectorText,
  worksOn
} from "./locator.methods.js";
import {
  listRunDirectories,
  newRunId
} from "./report.run-directory.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  digest
} from "./text.digest.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/secrets.ts
var MIN_COOKIE_LENGTH = 12;
var MAX_LOADING_MS = 6e4;
async function learnTyped(redactor, use, page, chain) {
  if (!use.typed) return;
  const isSecret = mentionsSecret(use.printed) || chain !== void 0 && await page.isSecretField(chain);
  if (isSecret) redactor.add(use.typed, "TYPED_SECRET");
}
__name(learnTyped, "learnTyped");
async function learnCookies(redactor, page) {
  for (const { value } of await page.cookies()) if (value.length >= MIN_COOKIE_LENGTH) redactor.add(value, "COOKIE");
}
__name(learnCookies, "learnCookies");
async function learnVariables(results, repository, config, redactor) {
  const quoting = results.tests.filter(({ error }) => error);
  if (!quoting.length && !results.runError) return;
  let session;
  try {
    const project = findPlaywright(repository.directory, config ?? findLocalConfig(results, repository));
    session = new PlaywrightSession(project, { redactor, signal: AbortSignal.timeout(MAX_LOADING_MS) });
    await session.list(quoting.map(({ file }) => file));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
  } finally {
    await session?.close();
  }
}
__name(learnVariables, "learnVariables");

// src/heal/recall/baseline.ts
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

// src/observed/effect.ts
var requestShapeSchema = external_exports.object({
  method: external_exports.string(),
  /** With `:id` for each part that names a record. */
  path: external_exports.string(),
  /** Each `:id` of its path is in the address of the page that sent it, so it is about the record that was open. */
  isOfPage: external_exports.boolean().optional(),
  /** A GraphQL operation's name, or a JSON-RPC method. */
  operation: external_exports.string().optional(),
  /** It can change something on the server. */
  writes: external_exports.boolean(),
  /** The names of the fields in its query and body. */
  fields: external_exports.array(external_exports.string()),
  /** By field, a digest of each flag, and of each word that is a constant of the app's code, such as `action: 'approve'`. */
  switches: external_exports.record(external_exports.string(), external_exports.string()).optional(),
  /** By each field with several values, a digest of them all, or nothing unless each would be a switch. */
  lists: external_exports.record(external_exports.string(), external_exports.string()).optional(),
  /** By field, which of the test's typed texts it carries: 0 for the first that the test typed. */
  typed: external_exports.record(external_exports.string(), external_exports.int()).optional()
});
var effectSchema = external_exports.object({
  requests: external_exports.array(requestShapeSchema),
  /** The last page that it led to, in this tab or a new one. */
  destination: requestShapeSchema.optional(),
  /** Dialogs, menus, headings, fields and downloads that were not there before, as `dialog: New order`. */
  appeared: external_exports.array(external_exports.string()),
  /** The titles of the dialogs, and the texts of the panels, that it opened. Their change is held against nothing. */
  disclosed: external_exports.array(external_exports.string()).optional(),
  /** Each text field that appeared, and whether it held anything. Its name is page text, so it is no key: keys are not redacted. */
  filled: external_exports.array(external_exports.tuple([external_exports.string(), external_exports.boolean()])).optional(),
  /** Its destination carries a text that the test typed on the page that it left, as a search form's does. */
  submits: external_exports.boolean().optional(),
  /** The browser's own `confirm()` came up, and the test answered it. */
  asks: external_exports.boolean().optional(),
  /** Which of the test's typed texts it typed, unless another step typed the same. */
  typedAs: external_exports.int().optional(),
  /** How a search or a filter shortened a list on the page, as `12 to 3`. */
  narrowed: external_exports.string().optional()
});

// src/heal/recall/baseline.ts
var BASELINE_VERSION = 1;
var MAX_UNPACKED_BYTES = 400 * MEGABYTE;
var LOCAL_RECORDINGS = 10;
var countsSchema = external_exports.record(external_exports.string(), external_exports.int());
var recordedUseSchema = external_exports.object({
  locator: external_exports.string(),
  /** An index in the baseline's list, which tests share. */
  fingerprint: external_exports.int().min(0),
  /** Playwright's call, and how often the test had made it on this locator before. */
  method: external_exports.string().optional(),
  ordinal: external_exports.int().optional(),
  /** How long the call waited for its element. */
  waitedMs: external_exports.number().min(0).optional(),
  effect: effectSchema.optional(),
  /** What the page sent by itself, or for the step before. */
  background: effectSchema.shape.requests.optional(),
  /** The locator's names in the scripts and styles that the page had loaded. */
  code: external_exports.object({ digest: external_exports.string(), counts: countsSchema }).optional()
});
var recordedTestSchema = external_exports.object({
  /** From the repository root. */
  file: external_exports.string(),
  titlePath: external_exports.array(external_exports.string()),
  project: external_exports.string(),
  /** The key of every link that the test used, to tell which tests an edit can affect. */
  links: external_exports.array(external_exports.string()),
  uses: external_exports.array(recordedUseSchema)
});
var baselineSchema = external_exports.object({
  format: external_exports.literal("restitch-baseline"),
  version: external_exports.literal(BASELINE_VERSION),
  createdAt: external_exports.iso.datetime(),
  commit: external_exports.string().regex(/^[\da-f]+$/).optional(),
  tests: external_exports.array(recordedTestSchema),
  names: countsSchema.optional(),
  fingerprints: external_exports.array(
    fingerprintSchema.refine(
      ({ elements, targets, lookalikes }) => targets.length > 0 && elements.every(({ parent }, index) => parent < index) && [...targets, ...lookalikes].every((index) => elements[index]),
      "its elements do not form a tree"
    )
  )
});
function locatorKey(chain) {
  const calls = chain.map(({ method, value, options = {} }) => [
    method,
    value,
    Object.entries(options).sort(([a], [b]) => a < b ? -1 : 1)
  ]);
  return createHash("sha256").update(JSON.stringify(calls)).digest("base64url").slice(0, 12);
}
__name(locatorKey, "locatorKey");
var pathOf = /* @__PURE__ */ __name((url) => URL.canParse(url) ? new URL(url).pathname : url, "pathOf");
function writeBaseline(directory, baseline) {
  const file = path.join(directory, `baseline-${newRunId()}.json.gz`);
  writeFileAtomically(file, gzipSync(JSON.stringify(baseline)));
  return file;
}
__name(writeBaseline, "writeBaseline");
function readBaseline(file) {
  const [what, remedy] = [`the baseline ${file}`, "Run `restitch record` again on a green commit."];
  let json;
  try {
    json = gunzipSync(fs.readFileSync(file), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
  } catch (cause) {
    const reason = `It is damaged, or unpacks to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB: ${messageOf(cause)}`;
    throw new SetupError(`Cannot read ${what}.`, { reason, remedy, cause });
  }
  return parseStored(json, baselineSchema, { what, version: BASELINE_VERSION, remedy });
}
__name(readBaseline, "readBaseline");
var baselineFilesIn = /* @__PURE__ */ __name((directory) => globSync("**/baseline-*.json.gz", { cwd: directory, absolute: true }), "baselineFilesIn");
function localBaselineFiles(project) {
  const runs = listRunDirectories(path.join(project, ".restitch", "runs"));
  return runs.flatMap((run) => globSync("baseline-*.json.gz", { cwd: run.path, absolute: true })).slice(0, LOCAL_RECORDINGS);
}
__name(localBaselineFiles, "localBaselineFiles");

// src/locator/parse-chain.ts
var ANYTHING = { method: "locator", value: "*" };
var isPositionLink = /* @__PURE__ */ __name(({ method }) => picksByPosition(method), "isPositionLink");
var leavesSubtree = /* @__PURE__ */ __name(({ method, value }) => method === "owner" || method === "locator" && typeof value === "string" && /^(xpath=)?(\.\/)?(\.\.|(ancestor|parent|following|preceding)[\w-]*::)|^(:scope)?\s*[+~]/.test(value), "leavesSubtree");
function segmentsOf(chain) {
  const segments = [];
  let start = 0;
  let frame = [];
  chain.forEach((link, index) => {
    const next = chain[index + 1];
    const endsInFrame = chain.slice(start, index + 1).some(({ method }) => entersFrame(method));
    if (next && (endsInFrame ? isPositionLink(next) : !leavesSubtree(next))) return;
    segments.push({ start, end: index + 1, frame, endsInFrame });
    if (endsInFrame) frame = chain.slice(0, index + 1);
    start = index + 1;
  });
  return segments;
}
__name(segmentsOf, "segmentsOf");
function textOf(value) {
  if (isPattern(value)) return value.regex.replace(/\\[a-zA-Z]|\{[\d,]*\}|\[[^[\]]*\]/g, " ");
  return typeof value === "string" ? value : "";
}
__name(textOf, "textOf");
function callTokens(link) {
  const { method, value, options = {} } = link;
  const argument = /* @__PURE__ */ __name((kind, text, probe = link) => ({
    kind,
    value: textOf(text),
    ...isPattern(text) && { pattern: text },
    source: "",
    probe: [probe]
  }), "argument");
  if (method === "getByTestId") return [argument("testId", value)];
  if (method !== "getByRole")
    return [
      argument(
        method.startsWith("getBy") ? "wording" : "data",
        value,
        method.startsWith("getBy") ? link : { method: "locator", value }
      )
    ];
  const { name, exact, level, ...states } = options;
  const tokens = [argument("role", value, { method, value, options: level ? { level } : void 0 })];
  if (name !== void 0) {
    const named = { method, value, options: { name, ...exact !== void 0 && { exact } } };
    tokens.push(argument(DATA_ROLES.test(textOf(value)) ? "data" : "wording", name, named));
  }
  if (Object.keys(states).length) tokens.push(argument("fixed", "", { method, value, options: states }));
  return tokens;
}
__name(callTokens, "callTokens");
function filterTokens({ method, value, options = {} }, link) {
  if (method === "and" && isNested(value)) return [{ kind: "data", value: "", source: "", probe: value.chain }];
  if (method === "visible") return [{ kind: "fixed", value: "", source: "", probe: [ANYTHING, { method }] }];
  if (method !== "locator" && method !== "filter") return [];
  return Object.entries(options).map(([name, option]) => ({
    kind: name === "hasText" ? "wording" : name === "has" ? "data" : "fixed",
    value: textOf(option),
    ...isPattern(option) && { pattern: option },
    source: "",
    hasTextOf: name === "hasText" ? link : void 0,
    probe: [ANYTHING, { method: "filter", options: { [name]: option } }]
  }));
}
__name(filterTokens, "filterTokens");
function isData(token, step, isLast, parameters) {
  if (token.kind !== "wording") return false;
  if (parameters[token.hasTextOf ?? step.link]?.some((value) => value && token.value.includes(value))) return true;
  const says = /* @__PURE__ */ __name((pattern) => step.tokens.some(({ kind, value }) => (kind === "tag" || kind === "role") && pattern.test(value)), "says");
  const isRecord = says(DATA_TAGS) || says(DATA_ROLES);
  if (token.attribute) return isRecord && token.attribute === "aria-label";
  if (step.syntax === "call" && token.hasTextOf === void 0) return false;
  return !isLast || isRecord || token.hasTextOf !== void 0 && !says(/^(a|button|link|tab|menuitem|label|h\d|heading)$/);
}
__name(isData, "isData");
function stepsOf(chain, { start, end }, parameters = []) {
  const steps = [];
  for (let index = start; index < end; index++) {
    const link = chain[index];
    if (takesSelectorText(link.method) && typeof link.value === "string") {
      steps.push(...parseSelector(link.value).map((step) => ({ ...step, link: index })));
    } else if (link.method === "locator" || link.method.startsWith("getBy")) {
      steps.push({ link: index, syntax: "call", lead: "", tokens: callTokens(link) });
    }
    steps.at(-1)?.tokens.push(...filterTokens(link, index));
  }
  return steps.map((step, index) => ({
    ...step,
    tokens: step.tokens.map(
      (token) => isData(token, step, index === steps.length - 1, parameters) ? { ...token, kind: "data" } : token
    )
  }));
}
__name(stepsOf, "stepsOf");
function chainThrough(chain, steps, index, { end }) {
  const step = steps[index];
  const next = steps[index + 1];
  if (next?.link !== step.link) return chain.slice(0, next?.link ?? end);
  const own = steps.slice(0, index + 1).filter(({ link }) => link === step.link);
  return [...chain.slice(0, step.link), { method: "locator", value: selectorText(own) }];
}
__name(chainThrough, "chainThrough");

// src/elements/names.ts
function tokensOf(chain, parameters = []) {
  const steps = segmentsOf(chain).flatMap((segment) => stepsOf(chain, segment, parameters));
  const inner = chain.flatMap(({ options = {} }) => Object.values(options).filter(isNested));
  return [
    ...steps.flatMap((step) => step.tokens.map((token) => ({ ...token, isOwn: step === steps.at(-1) }))),
    ...inner.flatMap((one) => tokensOf(one.chain).map((token) => ({ ...token, isOwn: false })))
  ];
}
__name(tokensOf, "tokensOf");
var saidAround = /* @__PURE__ */ __name(({ view, index }, isOwn) => isOwn ? view.says(index) : view.ancestors(index).flatMap((one) => view.at(one).name ?? view.at(one).heading ?? []), "saidAround");
var quotes = /* @__PURE__ */ __name(({ value, pattern }, text) => pattern ? text.search(new RegExp(pattern.regex, pattern.flags)) >= 0 : fold(text).includes(fold(value.trim())), "quotes");
function namesOf(tokens, bearer) {
  return tokens.flatMap(({ kind, value, pattern, attribute, isOwn }) => {
    if (kind === "attribute" && !value) return [{ kind: "attributeName", value: attribute ?? "", isOwn }];
    if (!/^(class|id|testId|attribute|wording)$/.test(kind) || !value.trim()) return [];
    if (kind === "class") return [{ kind, value: readablePartOf(value) ?? value, attribute, isOwn }];
    const texts = kind === "wording" && bearer ? saidAround(bearer, isOwn) : [];
    const [whole] = texts.filter((text) => quotes({ value, pattern }, text)).sort((a, b) => a.length - b.length);
    return [
      { kind, value: whole ?? value.trim(), attribute, isOwn, ...!whole && pattern && { pattern } }
    ];
  });
}
__name(namesOf, "namesOf");
function asAttributeRename(name, { view, index }) {
  const has = /* @__PURE__ */ __name((one) => Object.entries(view.at(one).attributes ?? {}).some(
    ([attribute, value]) => attribute.startsWith("data-") && attribute !== name.attribute && value === name.value
  ), "has");
  const isMoved = name.kind === "attribute" && [index, ...name.isOwn ? [] : view.ancestors(index)].some(has);
  return isMoved ? { kind: "attributeName", value: name.attribute ?? "", isOwn: name.isOwn } : name;
}
__name(asAttributeRename, "asAttributeRename");
var keyOf = /* @__PURE__ */ __name(({ kind, attribute, value }) => `${kind} ${kind === "attribute" ? attribute : ""} ${value}`, "keyOf");
var without = /* @__PURE__ */ __name((tokens, others) => tokens.filter((token) => !others.some((other) => keyOf(other) === keyOf(token))), "without");
function changeOf(before, after, old, now) {
  const [gone, come] = [without(before, after ?? []), without(after ?? [], before)];
  const lost = namesOf(gone, old).map((name) => asAttributeRename(name, now));
  const keptValues = gone.flatMap(({ kind, value }) => kind === "attribute" ? [value] : []);
  const gained = namesOf(come, now).map(
    (name) => name.kind === "attribute" && keptValues.includes(name.value) && lost.some(({ kind }) => kind === "attributeName") ? { kind: "attributeName", value: name.attribute ?? "", isOwn: name.isOwn } : name
  );
  return {
    lost,
    gained: after && gained,
    newKinds: come.flatMap(({ kind, value }) => kind === "tag" || kind === "role" ? [value] : []),
    lostRole: gone.find(({ kind, isOwn }) => kind === "role" && isOwn)?.value,
    tagAsClass: gone.find(
      ({ kind, value }) => kind === "tag" && come.some((one) => one.kind === "class" && one.value === value)
    )?.value,
    losesOpaque: gone.some(({ kind }) => kind === "opaque") || void 0
  };
}
__name(changeOf, "changeOf");

// src/heal/recall/step-log.ts
import { isDeepStrictEqual } from "node:util";

// src/heal/recall/request-shape.ts
var MAX_FIELDS = 40;
var MAX_DEPTH = 3;
var NAMES_A_RECORD = /^(?!v\d+$).*(\d|[@%])|^.{25,}$/;
var WORD = /^[a-z][\w-]{1,29}$/i;
var SECRET_FIELD = /pass(?!eng)|secret|token|key(?!word)|auth(?!or\b)|session|otp|pin\b/i;
var MULTIPART_FIELD = /; name="([^"]*)"(?:\r\n\r\n([^\r]*))?/g;
var GRAPHQL = /(?:^|\})\s*(?:(query|mutation|subscription)\b(?:\s+(\w+))?\s*(?:\([^{}]*\)\s*)?)?\{\s*(\w+)/g;
function* leavesOf(value, path2, depth) {
  if (typeof value !== "object" || !value || depth === MAX_DEPTH) return yield [path2, value];
  const entries = Object.entries(value).slice(0, MAX_FIELDS);
  if (!entries.length) yield [path2, void 0];
  for (const [key, inner] of entries) yield* leavesOf(inner, Array.isArray(value) ? path2 : [...path2, key], depth + 1);
}
__name(leavesOf, "leavesOf");
var fieldsOfForm = /* @__PURE__ */ __name((form) => [...form].map(([name, value]) => [name.split(/[[\]]+/).filter(Boolean), value]), "fieldsOfForm");
function fieldsOfBody(body) {
  if (body.startsWith("--"))
    return fieldsOfForm([...body.matchAll(MULTIPART_FIELD)].map(([, name, value]) => [name, value]));
  try {
    return [...leavesOf(JSON.parse(body), [], 0)];
  } catch {
    return /^[\w.%[\]-]+=/.test(body) ? fieldsOfForm(new URLSearchParams(body)) : [];
  }
}
__name(fieldsOfBody, "fieldsOfBody");
function operationOf(fields) {
  const texts = /* @__PURE__ */ __name((name2) => fields.flatMap(([path2, value]) => path2.join() === name2 && typeof value === "string" ? [value] : []), "texts");
  const operations = texts("query").flatMap((query) => [...query.matchAll(GRAPHQL)]);
  const mutation = operations.find(([, kind]) => kind === "mutation");
  const [, , name, firstField] = mutation ?? operations[0] ?? [];
  const [given] = texts("jsonrpc").length ? texts("method") : texts("operationName");
  return { operation: name ?? given ?? firstField, isRead: operations.length ? !mutation : void 0 };
}
__name(operationOf, "operationOf");
function typedFields(values, typed) {
  const bare = /* @__PURE__ */ __name((value) => fold(String(value)).trim(), "bare");
  const byValue = groupBy(values, ([, value]) => bare(value));
  const byName = groupBy(values, ([name]) => name);
  const carried = [...typed].flatMap((text, ordinal) => {
    const [[name] = [""], ...others] = /^\d{0,2}$/.test(bare(text)) ? [] : byValue.get(bare(text)) ?? [];
    return !others.length && byName.get(name)?.length === 1 ? [[name, ordinal]] : [];
  });
  return carried.length ? Object.fromEntries(carried) : void 0;
}
__name(typedFields, "typedFields");
function namesOpenRecord(records, pageUrl) {
  if (!records.length || !URL.canParse(pageUrl)) return false;
  const { pathname, hash } = new URL(pageUrl);
  const open = `${pathname}/${hash.split("?")[0]}`.split("/").filter((part) => NAMES_A_RECORD.test(part));
  return open.slice(-records.length).join("/") === records.join("/");
}
__name(namesOpenRecord, "namesOpenRecord");
function shapeOf(method, url, body, known) {
  const typed = [...known.typed].map(spaced).filter((text) => text.trim());
  const isTyped = /* @__PURE__ */ __name((text) => typed.some((one) => spaced(text).includes(one)), "isTyped");
  const anonymous = /* @__PURE__ */ __name((part) => NAMES_A_RECORD.test(part) || isTyped(part) ? ":id" : part, "anonymous");
  const address = new URL(URL.canParse(url) ? url : "about:blank");
  const [route = "", routeQuery] = /^#!?\//.test(address.hash) ? address.hash.split("?") : [];
  const parts = `${address.pathname}${route}`.split("/");
  const path2 = parts.map(anonymous).join("/");
  const records = parts.filter((part) => anonymous(part) !== part);
  const isOwnHost = URL.canParse(known.pageUrl) && new URL(known.pageUrl).hostname === address.hostname;
  const all = [
    ...fieldsOfForm(address.searchParams),
    ...fieldsOfForm(new URLSearchParams(routeQuery)),
    ...fieldsOfBody(body ?? "")
  ];
  const named = all.filter(([names]) => names.length).map(([names, value]) => [names.map(anonymous).join("."), value]);
  const fields = new Map([...new Map(named.toReversed())].reverse().slice(0, MAX_FIELDS));
  const isWord = /* @__PURE__ */ __name((value) => typeof value === "string" && WORD.test(value) && !isTyped(value) && known.isConstant(value), "isWord");
  const isSwitch = /* @__PURE__ */ __name(([name, value]) => !SECRET_FIELD.test(name) && (/^(true|false)$/.test(String(value)) || isWord(value)), "isSwitch");
  const switches = [...fields].filter(isSwitch).map(([name, value]) => [name, digest(`${name}=${String(value)}`, 8)]);
  const lists = [...groupBy(named, ([name]) => name)].filter(([name, members]) => fields.has(name) && members.length > 1).map(
    ([name, members]) => [name, members.every(isSwitch) ? digest(members.map(String).sort().join(), 8) : ""]
  );
  const { operation, isRead = /^(GET|HEAD|OPTIONS)$/.test(method) } = operationOf(all);
  return {
    method,
    path: isOwnHost ? path2 : `//${address.hostname}${path2}`,
    isOfPage: namesOpenRecord(records, known.pageUrl) || void 0,
    operation: operation && isTyped(operation) ? void 0 : operation,
    writes: !isRead,
    fields: [...fields.keys()].sort(),
    switches: switches.length ? Object.fromEntries(switches) : void 0,
    lists: lists.length ? Object.fromEntries(lists) : void 0,
    typed: typedFields(
      named.filter(([name]) => fields.has(name)),
      known.typed
    )
  };
}
__name(shapeOf, "shapeOf");

// src/heal/recall/step-log.ts
var MAX_REQUESTS = 30;
var MAX_SIGNS = 12;
var LIST_SIGN = "list: ";
var DISCLOSED_SIGN = /^(title|panel): /;
var FILLING_SIGN = /^(filled|empty): (.*)/s;
function addOnce(list, item, limit) {
  if (list.length < limit && !list.some((one) => isDeepStrictEqual(one, item))) list.push(item);
}
__name(addOnce, "addOnce");
var StepLog = class {
  static {
    __name(this, "StepLog");
  }
  #isConstant;
  #typed = /* @__PURE__ */ new Set();
  #typedBy = /* @__PURE__ */ new Map();
  /** The address at which each text was first typed. */
  #typedAt = [];
  #open;
  constructor(isConstant) {
    this.#isConstant = isConstant;
  }
  /** After a check has passed, what the step before opened is there to see. */
  async look(page) {
    if (this.#open) this.#see(await page.signs(false));
  }
  /** `signs` are the page's, taken for this action. With `holds`, each write is asked about before it leaves. */
  begin(use, signs, holds) {
    this.#see(signs);
    const isQuery = !!worksOn(use.method) || this.#open?.effect.typedAs !== void 0;
    const background = [...this.#open?.effect.requests ?? []];
    this.#open = { effect: { requests: [], appeared: [] }, background, signs, isQuery };
    const step = this.#open;
    const { effect } = step;
    if (use.typed) this.#noteTyped(use.typed, use.pageUrl, effect);
    const known = { pageUrl: use.pageUrl, typed: this.#typed, isConstant: this.#isConstant };
    const onEvent = /* @__PURE__ */ __name((event) => {
      if (event.type === "unguarded") step.unguardedBy = event.by;
      else if (event.type === "question") effect.asks = true;
      else if (event.type === "download")
        addOnce(effect.appeared, `download: ${event.file.replace(/\d+/g, "0")}`, Infinity);
      else if (event.type === "navigation") {
        const [from, to] = [use.pageUrl, event.url].map((url) => shapeOf("GET", url, void 0, known));
        if (!isDeepStrictEqual({ ...from, isOfPage: to.isOfPage }, to)) effect.destination = to;
        const carried = Object.values(effect.destination?.typed ?? {});
        effect.submits = carried.some((ordinal) => this.#typedAt[ordinal] === use.pageUrl) || void 0;
      } else {
        const request = shapeOf(event.method, event.url, event.body, known);
        addOnce(event.isIdle ? background : effect.requests, request, request.writes ? 2 * MAX_REQUESTS : MAX_REQUESTS);
        return !event.isIdle && !!holds?.(request, step);
      }
      return false;
    }, "onEvent");
    return { step, reaction: { watch: holds ? "guard" : "note", onEvent } };
  }
  /** For an action that is not logged. */
  close() {
    this.#open = void 0;
  }
  #noteTyped(text, pageUrl, effect) {
    const earlier = this.#typedBy.get(text);
    if (earlier) earlier.typedAs = void 0;
    else effect.typedAs = this.#typedAt.push(pageUrl) - 1;
    this.#typed.add(text);
    this.#typedBy.set(text, effect);
  }
  #see(signs) {
    const open = this.#open;
    if (!open) return;
    for (const sign of signs) {
      if (sign.startsWith(LIST_SIGN)) open.effect.narrowed = open.isQuery ? sign.slice(LIST_SIGN.length) : void 0;
      else if (!FILLING_SIGN.test(sign) && !open.signs.includes(sign))
        addOnce(DISCLOSED_SIGN.test(sign) ? open.effect.disclosed ??= [] : open.effect.appeared, sign, MAX_SIGNS);
    }
    const fillings = signs.flatMap((sign) => {
      const [, filling, name] = FILLING_SIGN.exec(sign) ?? [];
      return name && open.effect.appeared.includes(`field: ${name}`) ? [[name, filling === "filled"]] : [];
    });
    if (fillings.length) open.effect.filled = fillings;
  }
};

export {
  learnTyped,
  learnCookies,
  learnVariables,
  isPositionLink,
  segmentsOf,
  stepsOf,
  chainThrough,
  tokensOf,
  quotes,
  namesOf,
  changeOf,
  StepLog,
  BASELINE_VERSION,
  locatorKey,
  pathOf,
  writeBaseline,
  readBaseline,
  baselineFilesIn,
  localBaselineFiles
};
