import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  portable,
  sharedEnding
} from "./results.paths.js";
import {
  testCodeFiles
} from "./source.values.js";
import {
  TEST_ID_ATTRIBUTE,
  WORDING_ATTRIBUTES
} from "./locator.attributes.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  FINDER_NAMES
} from "./locator.methods.js";
import {
  git
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/locate.ts
import fs from "node:fs";
import path from "node:path";
var SAMPLE_SIZE = 50;
function isInside(root, file) {
  const relative = path.relative(root, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
__name(isInside, "isInside");
function realFile(file, root) {
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return void 0;
  const real = fs.realpathSync(file);
  return isInside(fs.realpathSync(root), real) ? real : void 0;
}
__name(realFile, "realFile");
var translate = /* @__PURE__ */ __name(({ remote, local }, file) => path.join(local, path.posix.relative(remote, file)), "translate");
function findAnchor({ rootDir, configFile, tests }, { root, directory }) {
  const testRoot = path.posix.resolve("/", portable(rootDir));
  const specs = [...new Set(tests.map(({ file }) => file))].slice(0, SAMPLE_SIZE);
  const files = [...specs, ...configFile ? [configFile] : []].map(
    (file) => path.posix.resolve(testRoot, portable(file))
  );
  const segments = testRoot.split("/");
  const remotes = segments.map((_, index) => segments.slice(0, index + 1).join("/") || "/");
  const ranked = [.../* @__PURE__ */ new Set([directory, root])].flatMap((local) => remotes.map((remote) => ({ remote, local }))).map((anchor) => ({
    anchor,
    found: files.filter((file) => realFile(translate(anchor, file), root)).length,
    // Packages of a monorepo can hold files of the same names. The one whose folders are named alike is meant.
    alike: sharedEnding(testRoot, translate(anchor, testRoot))
  })).sort((a, b) => b.found - a.found || b.alike - a.alike);
  return ranked[0]?.found ? ranked[0].anchor : void 0;
}
__name(findAnchor, "findAnchor");
function guessRootDir({ tests }, { root, directory }) {
  const specs = [...new Set(tests.map(({ file }) => file))].slice(0, SAMPLE_SIZE);
  const names = new Set(specs.map((file) => path.posix.basename(file)));
  const options = { cwd: directory, absolute: true, followSymbolicLinks: false, ignore: ["**/node_modules/**"] };
  const folders = globSync("**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}", options).filter((file) => names.has(path.posix.basename(file))).flatMap((file) => specs.flatMap((spec) => file.endsWith(`/${spec}`) ? file.slice(0, -spec.length - 1) : []));
  const found = /* @__PURE__ */ __name((folder) => specs.filter((spec) => realFile(path.join(folder, spec), root)).length, "found");
  return [...new Set(folders)].sort((a, b) => found(b) - found(a) || a.length - b.length)[0] ?? "";
}
__name(guessRootDir, "guessRootDir");
function createPathMapper(results, project) {
  const rootDir = results.rootDir || guessRootDir(results, project);
  const anchor = findAnchor({ ...results, rootDir }, project);
  const known = /* @__PURE__ */ new Map();
  return (reportedPath) => {
    if (anchor && !known.has(reportedPath)) {
      const remote = path.posix.resolve("/", portable(rootDir), portable(reportedPath));
      known.set(reportedPath, realFile(translate(anchor, remote), project.root));
    }
    return known.get(reportedPath);
  };
}
__name(createPathMapper, "createPathMapper");
function findLocalConfig(results, project) {
  return results.configFile ? createPathMapper(results, project)(results.configFile) : void 0;
}
__name(findLocalConfig, "findLocalConfig");

// src/identity/census.ts
var MAX_PIECE_LENGTH = 300;
var DELIMITER = /(["'`<>\n]|\$\{|\{\{?|\}\}?)/;
var QUOTE = /^["'`]$/;
var OPENS_HOLE = /^(\$\{|\{\{?)$/;
var IDENTIFIER = /^[\p{L}\d_:/-]+$/u;
var IN_SELECTOR = /([.#])([\p{L}_][\p{L}\d_-]*)/gu;
var UNQUOTED = /\b(class[:.=]|(?:styles?|classes|css)\.|id=)([a-zA-Z_][\w-]*)/g;
var CLASS_OBJECT = /(?::class|\bngClass|\bclass(?:List|Map|Names|names)|\b(?:clsx|cn|cx))\b[^\n{}<>]{0,60}\{\{?([^{}]{1,300})\}/g;
var OBJECT_KEY = /(?:^|,)\s*([a-zA-Z_]\w*)\s*(?=[:,]|$)/g;
var WRAPPED_TEXT = />([^<>{}"'`=;]{1,300})</g;
var ENTITIES = { amp: "&", nbsp: " ", hellip: "\u2026", times: "\xD7", apos: "'", quot: '"' };
var GIVEN_TO = /([\w:@.-]{1,40})\s*[=:(]\s*$/;
var CODE = /[=;[\]|]|^[,.:)]|\w\(/;
var CATALOGUE_LINE = new RegExp("^[\\w.-]+\\s*[:=]\\s*(?=\\p{L})", "u");
var tidy = /* @__PURE__ */ __name((text) => text.replace(/\s+/g, " ").trim(), "tidy");
function kindGivenTo(before) {
  const name = GIVEN_TO.exec(before.slice(-60))?.[1] ?? "";
  if (/class/i.test(name)) return "class";
  if (/^id$|ById$/.test(name)) return "id";
  if (TEST_ID_ATTRIBUTE.test(name) || /^test_?id$/i.test(name)) return "testId";
  if (WORDING_ATTRIBUTES.includes(name) && name !== "value") return "wording";
  return /^(data-.+|name|type|href|src|for|role)$/.test(name) && before.endsWith("=") ? "attribute" : "any";
}
__name(kindGivenTo, "kindGivenTo");
function* identifiersIn(piece, kind, isOpen) {
  const tokens = piece.trim().split(/\s+/);
  const isList = kind !== "any" || tokens.length === 1 || tokens.every((token) => /^[\p{Ll}_][\p{L}\d_:/-]*$/u.test(token));
  if (kind === "wording" || !isList) return;
  for (const [at, token] of tokens.entries()) {
    const isFixedPart = at === tokens.length - 1 && /[-_]$/.test(isOpen ? piece : token);
    if (isFixedPart && IDENTIFIER.test(token)) yield `${kind}:${token}*`;
    else if (IDENTIFIER.test(token) || kind === "attribute" && token) yield `${kind}:${token}`;
  }
}
__name(identifiersIn, "identifiersIn");
function* namesInSelector(selector) {
  for (const [, sign, name] of selector.matchAll(IN_SELECTOR)) yield `${sign === "." ? "class" : "id"}:${name}`;
}
__name(namesInSelector, "namesInSelector");
function* namesIn(text, isStylesheet) {
  if (isStylesheet) return yield* namesInSelector(text);
  for (const [name] of text.matchAll(/\bdata-[\w-]+/g)) yield `attributeName:${name}`;
  for (const [, how, name] of text.matchAll(UNQUOTED)) yield `${how === "id=" ? "id" : "class"}:${name}`;
  for (const [, entries = ""] of text.matchAll(CLASS_OBJECT))
    for (const [, name] of entries.matchAll(OBJECT_KEY)) yield `class:${name}`;
  const decoded = text.replace(
    /&(\w{3,6});/g,
    (entity, name) => Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : entity
  );
  for (const [, inner = ""] of decoded.matchAll(WRAPPED_TEXT))
    if (inner.trim().includes("\n")) yield `wording:${tidy(inner)}`;
  const parts = decoded.split(DELIMITER);
  for (let at = 0; at < parts.length; at += 2) {
    const piece = parts[at];
    if (piece.length > MAX_PIECE_LENGTH || !new RegExp("\\p{L}", "u").test(piece)) continue;
    const [left = "\n", right = "\n"] = [parts[at - 1], parts[at + 1]];
    const [isQuoted, isOpen] = [QUOTE.test(left), OPENS_HOLE.test(right)];
    if (OPENS_HOLE.test(left) && right.startsWith("}")) continue;
    if ((isQuoted || left.startsWith("}")) && (QUOTE.test(right) || isOpen)) {
      const before = parts[at - 2] === "" && parts[at - 3] === "{" ? parts[at - 4] : parts[at - 2];
      const kind = isQuoted ? kindGivenTo(before ?? "") : "any";
      yield* identifiersIn(piece, kind, isOpen);
      if (isQuoted && kind === "any" && /(^|\s)[a-z]*[.#][a-zA-Z_]/.test(piece)) yield* namesInSelector(piece);
      if (kind !== "any" && kind !== "wording" && kind !== "attribute") continue;
    } else if (right === "{" && /^\s*[a-z]*[.#]/.test(piece) && !/[(=]/.test(piece)) yield* namesInSelector(piece);
    const isTag = left === "<";
    const wording = tidy(left === "\n" && right === "\n" ? piece.trim().replace(CATALOGUE_LINE, "") : piece);
    const isText = left === ">" && right === "<" || isQuoted && right === left && new RegExp("^\\p{Lu}", "u").test(wording);
    if (isTag || !isText && CODE.test(wording)) continue;
    yield `wording:${wording}`;
    if (isOpen || QUOTE.test(right) && /[\s(]$/.test(piece)) yield `wording:${wording}*`;
  }
}
__name(namesIn, "namesIn");
function countNames(census, text, isStylesheet, sign = 1) {
  for (const key of namesIn(text, isStylesheet)) census.set(key, (census.get(key) ?? 0) + sign);
  return census;
}
__name(countNames, "countNames");
var longestPiece = /* @__PURE__ */ __name((wording) => wording.split(DELIMITER).map(tidy).reduce((longest, piece) => piece.length > longest.length ? piece : longest), "longestPiece");
function keysOf(kind, name) {
  if (kind === "wording") return [`wording:${longestPiece(name)}`];
  return kind === "attributeName" ? [`attributeName:${name}`] : [`${kind}:${name}`, `any:${name}`];
}
__name(keysOf, "keysOf");
function fixedPartsOf(kind, name) {
  const ends = [...name.matchAll(kind === "wording" ? /[^\p{L}\p{N}](?=.)/gu : /[-_](?=[^-_])/g)];
  const parts = ends.map(({ index }) => name.slice(0, index + 1).trim()).reverse();
  return [...new Set(parts)].filter((part) => new RegExp("\\p{L}{2}", "u").test(part));
}
__name(fixedPartsOf, "fixedPartsOf");

// src/heal/recall/app-code.ts
var CODE2 = /\.([cm]?[jt]sx?|vue|svelte|astro|mdx|html?|erb|haml|slim|hbs|ejs|pug|njk|liquid|twig|j2|jinja2?|php|cshtml|razor|jsp|[lh]?eex|tmpl|gohtml|templ|elm|py|rb|go|rs|java|kt|cs|exs?)$/;
var STYLESHEET = /\.(s?css|sass|less|styl)$/;
var CATALOGUE = /(^|[/._-])(locales?|i18n|l10n|langs?|translations?|messages|strings)\b.*\.(json|ya?ml|properties)$|\.(po|xlf|ftl|arb)$/i;
var NOT_THE_APP = /[._-](spec|test|stories|cy)\.\w+$|(^|\/)(__tests__|__mocks__|cypress|node_modules|playwright-report|test-results|\.[^/]+)\/|\.min\.\w+$|(^|\/)playwright[^/]*config/;
var DRIVES_A_PAGE = new RegExp(`\\bpage\\.${FINDER_NAMES}\\(`);
var MAX_CHANGED_FILES = 1e3;
var MAX_STORED_NAMES = 5e5;
var storedKey = /* @__PURE__ */ __name((key) => digest(key, 10), "storedKey");
function storedCensus(census) {
  if (census.size > MAX_STORED_NAMES) return void 0;
  return Object.fromEntries([...census].map(([key, count]) => [storedKey(key), count]));
}
__name(storedCensus, "storedCensus");
var AppCode = class {
  static {
    __name(this, "AppCode");
  }
  #root;
  #source;
  #census;
  constructor(root, source) {
    this.#root = root;
    this.#source = source;
  }
  /** Whether a file of this name is the app's code, and not a test's, a build's or data. */
  holds = /* @__PURE__ */ __name((file) => (CODE2.test(file) || STYLESHEET.test(file) || CATALOGUE.test(file)) && !NOT_THE_APP.test(file) && !testCodeFiles(this.#source).has(file), "holds");
  /** Whether the app's code spells this word out, so that it is no data. */
  isConstant = /* @__PURE__ */ __name((word) => keysOf("attribute", word).some((key) => this.census.has(key)), "isConstant");
  get census() {
    if (!this.#census) {
      const known = git(this.#root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
      this.#census = /* @__PURE__ */ new Map();
      for (const file of new Set(known?.split("\0") ?? this.#source.tree.list())) this.#count(this.#census, file);
    }
    return this.#census;
  }
  /** Only the files that differ there are read. */
  censusAt(commit) {
    const list = /* @__PURE__ */ __name((...args) => git(this.#root, args)?.split("\0").filter(this.holds) ?? [], "list");
    const changed = list("diff", "-z", "--name-only", "--no-renames", commit, "--");
    if (changed.length > MAX_CHANGED_FILES) return void 0;
    const census = new Map(this.census);
    for (const file of /* @__PURE__ */ new Set([...changed, ...list("ls-files", "-z", "--others", "--exclude-standard")])) {
      this.#count(census, file, -1);
      this.#count(census, file, 1, git(this.#root, ["show", `${commit}:${file}`]) ?? "");
    }
    return census;
  }
  #count(census, file, sign = 1, given) {
    const text = this.holds(file) ? given ?? this.#source.tree.read(file) : void 0;
    if (text && !DRIVES_A_PAGE.test(text)) countNames(census, text, STYLESHEET.test(file), sign);
  }
};

export {
  createPathMapper,
  findLocalConfig,
  countNames,
  keysOf,
  fixedPartsOf,
  STYLESHEET,
  storedKey,
  storedCensus,
  AppCode
};
