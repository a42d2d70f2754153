import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_lib as require_lib2
} from "./vendor.json5.js";
import {
  withChanges
} from "./source.tree.js";
import {
  cached,
  reachable
} from "./source.cache.js";
import {
  argumentsOf,
  child,
  children,
  codeOf,
  commonJsExportName,
  declaredAt,
  importedSpecifier,
  isCall,
  isGetter,
  isMember,
  isScript,
  isStatic,
  keyOf,
  methodCall,
  moduleOf,
  nameOf,
  parseModule,
  plainString,
  returnsItsArgument,
  returnsOf,
  thisOwner,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  escapeForQuote
} from "./locator.chain.js";
import {
  FINDER_NAMES
} from "./locator.methods.js";
import {
  require_lib,
  require_lib3
} from "./vendor.babel.parser.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/source/import-resolver.ts
var import_json5 = __toESM(require_lib2(), 1);
import { posix } from "node:path";

// node_modules/resolve-pkg-maps/dist/index.mjs
var A = /* @__PURE__ */ __name((r) => r !== null && typeof r == "object", "A");
var a = /* @__PURE__ */ __name((r, t7) => Object.assign(new Error(`[${r}]: ${t7}`), { code: r }), "a");
var _ = "ERR_INVALID_PACKAGE_CONFIG";
var E = "ERR_INVALID_PACKAGE_TARGET";
var I = "ERR_PACKAGE_PATH_NOT_EXPORTED";
var P = "ERR_PACKAGE_IMPORT_NOT_DEFINED";
var R = /^\d+$/;
var O = /^(\.{1,2}|node_modules)$/i;
var w = /\/|\\/;
var h = ((r) => (r.Export = "exports", r.Import = "imports", r))(h || {});
var f = /* @__PURE__ */ __name((r, t7, e, o, c) => {
  if (t7 == null) return [];
  if (typeof t7 == "string") {
    const [n, ...i] = t7.split(w);
    if (n === ".." || i.some((l) => O.test(l))) throw a(E, `Invalid "${r}" target "${t7}" defined in the package config`);
    return [c ? t7.replace(/\*/g, c) : t7];
  }
  if (Array.isArray(t7)) return t7.flatMap((n) => f(r, n, e, o, c));
  if (A(t7)) {
    for (const n of Object.keys(t7)) {
      if (R.test(n)) throw a(_, "Cannot contain numeric property keys");
      if (n === "default" || o.includes(n)) return f(r, t7[n], e, o, c);
    }
    return [];
  }
  throw a(E, `Invalid "${r}" target "${t7}"`);
}, "f");
var s = "*";
var m = /* @__PURE__ */ __name((r, t7) => {
  const e = r.indexOf(s), o = t7.indexOf(s);
  return e === o ? t7.length > r.length : o > e;
}, "m");
function d(r, t7) {
  if (!t7.includes(s) && r.hasOwnProperty(t7)) return [t7];
  let e, o;
  for (const c of Object.keys(r)) if (c.includes(s)) {
    const [n, i, l] = c.split(s);
    if (l === void 0 && t7.startsWith(n) && t7.endsWith(i)) {
      const g = t7.slice(n.length, -i.length || void 0);
      g && (!e || m(e, c)) && (e = c, o = g);
    }
  }
  return [e, o];
}
__name(d, "d");
var p = /* @__PURE__ */ __name((r) => Object.keys(r).reduce((t7, e) => {
  const o = e === "" || e[0] !== ".";
  if (t7 === void 0 || t7 === o) return o;
  throw a(_, '"exports" cannot contain some keys starting with "." and some not');
}, void 0), "p");
var u = /^\w+:/;
var v = /* @__PURE__ */ __name((r, t7, e) => {
  if (!r) throw new Error('"exports" is required');
  t7 = t7 === "" ? "." : `./${t7}`, (typeof r == "string" || Array.isArray(r) || A(r) && p(r)) && (r = { ".": r });
  const [o, c] = d(r, t7), n = f(h.Export, r[o], t7, e, c);
  if (n.length === 0) throw a(I, t7 === "." ? 'No "exports" main defined' : `Package subpath '${t7}' is not defined by "exports"`);
  for (const i of n) if (!i.startsWith("./") && !u.test(i)) throw a(E, `Invalid "exports" target "${i}" defined in the package config`);
  return n;
}, "v");
var T = /* @__PURE__ */ __name((r, t7, e) => {
  if (!r) throw new Error('"imports" is required');
  const [o, c] = d(r, t7), n = f(h.Import, r[o], t7, e, c);
  if (n.length === 0) throw a(P, `Package import specifier "${t7}" is not defined in package`);
  return n;
}, "T");

// src/source/import-resolver.ts
var EXTENSIONS = [".js", ".ts", ".jsx", ".tsx", ".mjs", ".mts", ".cjs", ".cts", ".json"];
var CONDITIONS = [["import", "node"], ["require", "node"], ["source"], ["types"]];
var lenient = /* @__PURE__ */ __name((schema) => schema.optional().catch(void 0), "lenient");
var manifestSchema = external_exports.object({
  name: lenient(external_exports.string()),
  main: lenient(external_exports.string()),
  exports: external_exports.custom().optional(),
  imports: external_exports.custom().optional()
});
var tsconfigSchema = external_exports.object({
  extends: lenient(external_exports.union([external_exports.string(), external_exports.array(external_exports.string())])),
  references: lenient(external_exports.array(external_exports.object({ path: external_exports.string() }))),
  compilerOptions: lenient(
    external_exports.object({ baseUrl: lenient(external_exports.string()), paths: lenient(external_exports.record(external_exports.string(), external_exports.array(external_exports.string()))) })
  )
});
function foldersAbove(file) {
  const folder = posix.dirname(file);
  return folder === file ? [] : [folder, ...foldersAbove(folder)];
}
__name(foldersAbove, "foldersAbove");
function aliasTargets(specifier, { baseUrl, paths }) {
  const fitting = Object.entries(paths?.patterns ?? {}).flatMap(([pattern, targets2]) => {
    const [prefix = "", suffix] = pattern.split("*");
    const fits = suffix === void 0 ? specifier === prefix : specifier.startsWith(prefix) && specifier.endsWith(suffix);
    const star = specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0));
    return fits ? [{ rank: prefix.length, targets: targets2.map((target) => target.split("*").join(star)) }] : [];
  });
  const targets = fitting.sort((a2, b) => b.rank - a2.rank).flatMap((match) => match.targets);
  const mapped = targets.map((target) => posix.join(baseUrl ?? paths?.folder ?? ".", target));
  return baseUrl === void 0 ? mapped : [...mapped, posix.join(baseUrl, specifier)];
}
__name(aliasTargets, "aliasTargets");
function mapTargets(resolve) {
  return CONDITIONS.flatMap((conditions) => {
    try {
      return resolve(conditions);
    } catch {
      return [];
    }
  });
}
__name(mapTargets, "mapTargets");
var ImportResolver = class {
  static {
    __name(this, "ImportResolver");
  }
  #tree;
  #files;
  #documents = /* @__PURE__ */ new Map();
  #aliases = /* @__PURE__ */ new Map();
  #resolved = /* @__PURE__ */ new Map();
  #packages;
  constructor(tree) {
    this.#tree = tree;
    this.#files = new Set(tree.list());
  }
  /** Undefined for a package that is not in the repository. */
  resolve(specifier, from) {
    return cached(this.#resolved, `${posix.dirname(from)}\0${specifier}`, () => {
      if (/^\.\.?(\/|$)/.test(specifier)) return this.#firstFile([posix.join(posix.dirname(from), specifier)]);
      return this.#viaAliases(specifier, from) ?? this.#viaImportsMap(specifier, from) ?? this.#viaPackage(specifier, from);
    });
  }
  #firstFile(candidates) {
    return candidates.flatMap((candidate) => {
      const main = this.#manifest(candidate)?.main;
      return main ? [candidate, posix.join(candidate, main)] : [candidate];
    }).flatMap((base) => [
      base,
      base.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"),
      base.replace(/\.js$/, ".tsx"),
      ...EXTENSIONS.map((extension) => base + extension),
      ...EXTENSIONS.map((extension) => posix.join(base, `index${extension}`))
    ]).find((file) => this.#files.has(file));
  }
  #document(file) {
    if (!this.#files.has(file)) return void 0;
    return cached(this.#documents, file, () => {
      try {
        return import_json5.default.parse(this.#tree.read(file) ?? "");
      } catch {
        return void 0;
      }
    });
  }
  #manifest(folder) {
    const document = this.#document(posix.join(folder, "package.json"));
    return document ? manifestSchema.safeParse(document).data : void 0;
  }
  #viaAliases(specifier, from) {
    const configs = foldersAbove(from).flatMap((folder) => [posix.join(folder, "tsconfig.json"), posix.join(folder, "jsconfig.json")]).filter((file) => this.#files.has(file));
    return this.#firstFile(configs.flatMap((config) => aliasTargets(specifier, this.#aliasesOf(config))));
  }
  #aliasesOf(config) {
    return cached(this.#aliases, config, () => {
      this.#aliases.set(config, {});
      const folder = posix.dirname(config);
      const {
        extends: bases = [],
        references = [],
        compilerOptions = {}
      } = tsconfigSchema.safeParse(this.#document(config)).data ?? {};
      const aliases = {};
      for (const name of [...references.map(({ path }) => `./${path}`), ...[bases].flat()]) {
        const base = name.startsWith(".") ? this.#firstFile([posix.join(folder, name, "tsconfig.json"), posix.join(folder, name)]) : this.#viaPackage(`${name}/tsconfig.json`, config) ?? this.#viaPackage(name, config);
        if (base) Object.assign(aliases, this.#aliasesOf(base));
      }
      if (compilerOptions.baseUrl !== void 0) aliases.baseUrl = posix.join(folder, compilerOptions.baseUrl);
      if (compilerOptions.paths) aliases.paths = { folder, patterns: compilerOptions.paths };
      return aliases;
    });
  }
  #viaImportsMap(specifier, from) {
    if (!specifier.startsWith("#")) return void 0;
    const folder = foldersAbove(from).find((candidate) => this.#manifest(candidate)) ?? ".";
    const imports = this.#manifest(folder)?.imports ?? {};
    const targets = mapTargets((conditions) => T(imports, specifier, conditions));
    return this.#firstFile(targets.map((target) => posix.join(folder, target)));
  }
  #viaPackage(specifier, from) {
    const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
    const folders = this.#packageFolders().get(name) ?? [];
    const distance = /* @__PURE__ */ __name((folder2) => posix.relative(`/${from}`, `/${folder2}`).split("/").length, "distance");
    const folder = folders.toSorted((a2, b) => distance(a2) - distance(b))[0];
    if (folder === void 0) return void 0;
    const { exports, main = "." } = this.#manifest(folder) ?? {};
    const targets = exports ? mapTargets((conditions) => v(exports, subpath, conditions)) : [subpath || main];
    const sources = targets.map((target) => target.replace(/^(\.\/)?(dist|build|lib|out)\//, "src/"));
    return this.#firstFile([...targets, ...sources].map((target) => posix.join(folder, target)));
  }
  #packageFolders() {
    if (this.#packages) return this.#packages;
    this.#packages = /* @__PURE__ */ new Map();
    for (const file of this.#files) {
      if (posix.basename(file) !== "package.json") continue;
      const folder = posix.dirname(file);
      cached(this.#packages, this.#manifest(folder)?.name, () => []).push(folder);
    }
    return this.#packages;
  }
};

// src/source/json-reads.ts
var t2 = __toESM(require_lib3(), 1);
import { posix as posix2 } from "node:path";

// src/source/written-text.ts
var import_parser = __toESM(require_lib(), 1);
var t = __toESM(require_lib3(), 1);
var isConcatenation = /* @__PURE__ */ __name(({ node }) => t.isBinaryExpression(node, { operator: "+" }), "isConcatenation");
function isText(path) {
  if (isConcatenation(path)) return isText(unwrap(child(path, "left"))) || isText(unwrap(child(path, "right")));
  return t.isStringLiteral(path.node) || t.isTemplateLiteral(path.node);
}
__name(isText, "isText");
function partsOf(expression) {
  const path = unwrap(expression);
  const { node } = path;
  if (!isText(path)) return [{ hole: expression }];
  if (t.isStringLiteral(node)) {
    const quote = moduleOf(path).text[node.start];
    return [{ text: node.value, start: node.start + 1, end: node.end - 1, quote }];
  }
  if (!t.isTemplateLiteral(node)) return [...partsOf(child(path, "left")), ...partsOf(child(path, "right"))];
  const holes = children(path, "expressions").map((hole) => ({ hole }));
  return node.quasis.flatMap(({ value, start, end }, index) => [
    { text: value.cooked ?? value.raw, start, end, quote: "`" },
    ...holes.slice(index, index + 1)
  ]);
}
__name(partsOf, "partsOf");
var CHARACTER = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|[0-7]{1,3}|\r\n|.)|\r\n|./gisu;
function cook(character) {
  if (character.startsWith("\\")) return (0, import_parser.parseExpression)(`"${character}"`).value;
  return character.startsWith("\r") ? "\n" : character;
}
__name(cook, "cook");
function editLiteral(owner, part, text) {
  if (text === part.text) return [];
  const { file, text: source } = moduleOf(owner);
  const characters = source.slice(part.start, part.end).match(CHARACTER) ?? [];
  let { start, end } = part;
  let middle = text;
  const canStay = /* @__PURE__ */ __name((character) => part.quote !== "`" || !/^[${]$/.test(character), "canStay");
  while (characters.length && canStay(characters[0]) && middle.startsWith(cook(characters[0]))) {
    start += characters[0].length;
    middle = middle.slice(cook(characters.shift()).length);
  }
  while (characters.length && canStay(characters.at(-1)) && middle.endsWith(cook(characters.at(-1)))) {
    end -= characters.at(-1).length;
    middle = middle.slice(0, middle.length - cook(characters.pop()).length);
  }
  return [{ file, start, end, text: escapeForQuote(middle, part.quote) }];
}
__name(editLiteral, "editLiteral");
function quoteNear(path) {
  let quote;
  const { text } = moduleOf(path);
  path.find(({ node }) => {
    t.traverseFast(node, (inner) => {
      if (t.isStringLiteral(inner)) quote ??= text[inner.start];
    });
    return quote !== void 0;
  });
  return quote ?? "'";
}
__name(quoteNear, "quoteNear");

// src/source/json-reads.ts
var ROOT = "/\0";
var MAX_NESTING = 20;
var calleeName = /* @__PURE__ */ __name((call) => isCall(call) ? methodCall(call)?.method ?? nameOf(child(call, "callee").node) : void 0, "calleeName");
function initializerOf(path, isOnlyUse) {
  const binding = path.isIdentifier() ? path.scope.getBinding(path.node.name) : void 0;
  if (!binding?.constant || !t2.isVariableDeclarator(binding.path.node) || !binding.path.node.init) return void 0;
  const isPlain = t2.isIdentifier(binding.path.node.id);
  return isPlain && (!isOnlyUse || binding.references === 1) ? child(binding.path, "init") : void 0;
}
__name(initializerOf, "initializerOf");
function pathReadBy(text, depth = 0) {
  if (!text || depth > MAX_NESTING) return void 0;
  const path = unwrap(text);
  const name = calleeName(path);
  if (name === "readFileSync" || name === "readFile") return argumentsOf(path)[0];
  if (path.isAwaitExpression()) return pathReadBy(child(path, "argument"), depth + 1);
  return pathReadBy(name === "toString" ? methodCall(path)?.receiver : initializerOf(path, true), depth + 1);
}
__name(pathReadBy, "pathReadBy");
function spellPath(expression, file, cwd, depth = 0) {
  if (depth > MAX_NESTING) return void 0;
  const spell = /* @__PURE__ */ __name((inner) => spellPath(inner, file, cwd, depth + 1), "spell");
  const path = unwrap(expression);
  const initializer = initializerOf(path, false);
  if (initializer) {
    const held = spell(initializer);
    return held?.endsWith(".json") && !initializerOf(path, true) ? void 0 : held;
  }
  const code = codeOf(path);
  if (code === "__dirname" || code === "import.meta.dirname") return posix2.join(ROOT, posix2.dirname(file));
  if (["__filename", "import.meta.filename", "import.meta.url"].includes(code)) return posix2.join(ROOT, file);
  if (code === "process.cwd()") return cwd;
  const parts = isText(path) ? partsOf(path).map((part) => "hole" in part ? spell(part.hole) : part.text) : isCall(path) ? argumentsOf(path).map(spell) : [void 0];
  if (!parts.every((part) => part !== void 0)) return void 0;
  if (isText(path)) return parts.join("");
  const [first = "", second] = parts;
  switch (calleeName(path)) {
    case "join":
      return posix2.join(...parts);
    case "resolve":
      return posix2.resolve(cwd, ...parts);
    case "dirname":
      return posix2.dirname(first);
    case "fileURLToPath":
      return first;
    case "URL":
      return second && posix2.join(posix2.dirname(second), first);
    default:
      return void 0;
  }
}
__name(spellPath, "spellPath");
var mayReadJson = /* @__PURE__ */ __name((text) => ["JSON.parse", "readFile", ".json"].every((word) => text.includes(word)), "mayReadJson");
function jsonReadsIn(tree, { file, calls }) {
  const folder = foldersAbove(file).find((each) => tree.read(posix2.join(each, "package.json")) !== void 0);
  const cwd = posix2.join(ROOT, folder ?? ".");
  return calls.flatMap((path) => {
    const [text, reviver] = t2.matchesPattern(path.node.callee, "JSON.parse") ? argumentsOf(path) : [];
    const argument = reviver ? void 0 : pathReadBy(text);
    const spelt = argument && spellPath(argument, file, cwd);
    const read = spelt?.endsWith(".json") ? posix2.relative(ROOT, posix2.resolve(cwd, spelt)) : void 0;
    return read !== void 0 && tree.read(read) !== void 0 ? [{ path, file: read }] : [];
  });
}
__name(jsonReadsIn, "jsonReadsIn");

// src/source/values.ts
var t6 = __toESM(require_lib3(), 1);

// src/source/fixtures.ts
function fixturesIn(module, resolve) {
  const read = /* @__PURE__ */ __name((object, seen) => {
    if (!object.isObjectExpression() || seen.includes(object)) return [];
    return children(object, "properties").flatMap((property) => {
      if (property.node.type === "SpreadElement") {
        return resolve(child(property, "argument")).flatMap((spread) => read(spread, [...seen, object]));
      }
      const name = keyOf(property);
      if (name === void 0) return [];
      if (property.node.type === "ObjectMethod") return [{ name, definition: property }];
      const value = unwrap(child(property, "value"));
      const first = value.node.type === "ArrayExpression" ? children(value, "elements")[0] : value;
      return first?.node ? resolve(first).map((definition) => ({ name, definition })) : [];
    });
  }, "read");
  return module.calls.flatMap((call) => {
    const [object] = methodCall(call)?.method === "extend" ? argumentsOf(call) : [];
    return object ? resolve(object).flatMap((literal) => read(literal, [])) : [];
  });
}
__name(fixturesIn, "fixturesIn");
function providedBy({ definition }) {
  if (!definition.isFunction()) return [definition];
  const use = definition.node.params[1];
  const references = use?.type === "Identifier" ? definition.scope.getBinding(use.name)?.referencePaths : [];
  return (references ?? []).flatMap((use2) => use2.key === "callee" ? argumentsOf(use2.parentPath).slice(0, 1) : []);
}
__name(providedBy, "providedBy");
function mayTakeFixtures(fn) {
  if (fn.listKey === "arguments") return true;
  const holder = fn.findParent((parent) => !/^(Object|Array|TS)/.test(parent.node.type));
  return holder !== null && methodCall(holder)?.method === "extend";
}
__name(mayTakeFixtures, "mayTakeFixtures");

// src/source/references.ts
var t3 = __toESM(require_lib3(), 1);
function collect(root, fits) {
  const found = [];
  root.traverse({
    enter(path) {
      if (fits(path)) found.push(path);
    }
  });
  return found;
}
__name(collect, "collect");
var isAssignedTo = /* @__PURE__ */ __name((path) => path.key === "left" && t3.isAssignmentExpression(path.parent), "isAssignedTo");
function typeScriptDeclaration(at, name) {
  if (!moduleOf(at).typeScriptNames.has(name)) return void 0;
  const bound = at.scope.getBinding(name)?.scope.path;
  for (const around of at.getAncestry()) {
    const list = t3.isBlock(around.node) ? "body" : t3.isClassMethod(around.node) ? "params" : void 0;
    const found = (list ? children(around, list) : []).map((each) => each.isExportNamedDeclaration() ? each.get("declaration") : each).find(
      ({ node }) => t3.isTSParameterProperty(node) ? name in t3.getBindingIdentifiers(node.parameter) : t3.isTSEnumDeclaration(node) && node.id.name === name
    );
    if (found || around === bound) return found;
  }
  return void 0;
}
__name(typeScriptDeclaration, "typeScriptDeclaration");
function referencesTo(id, name) {
  const special = typeScriptDeclaration(id, name);
  const binding = (id.key === "id" && t3.isFunctionDeclaration(id.parent) ? id.parentPath.parentPath : id).scope.getBinding(name);
  const declaration = special ?? binding?.path;
  if (!declaration) return void 0;
  const owner = special ? special.findParent((each) => each.isScopable()) : binding.scope.path;
  const isSpecialRead = /* @__PURE__ */ __name((path) => path !== id && t3.isIdentifier(path.node, { name }) && t3.isReferenced(path.node, path.parent) && typeScriptDeclaration(path, name) === special, "isSpecialRead");
  return {
    reads: special ? collect(owner, isSpecialRead) : binding.referencePaths.filter(({ node }) => t3.isIdentifier(node)),
    isExported: t3.isProgram(owner.node) && t3.isExportNamedDeclaration(declaration.getStatementParent()?.node)
  };
}
__name(referencesTo, "referencesTo");
function selfReferences(owner, isStatic2) {
  return collect(owner, (path) => {
    const self = t3.isThisExpression(path.node) || t3.isSuper(path.node) ? thisOwner(path) : void 0;
    return self?.owner === owner && self.isStatic === isStatic2 && path.key !== "callee" && !isAssignedTo(path.parentPath);
  });
}
__name(selfReferences, "selfReferences");
function ownExportsReads({ program }) {
  return collect(program, (path) => {
    const isExports = t3.matchesPattern(path.node, "module.exports") || t3.isIdentifier(path.node, { name: "exports" }) && path.key === "object";
    return isExports && !isAssignedTo(path) && !isAssignedTo(path.parentPath);
  });
}
__name(ownExportsReads, "ownExportsReads");

// src/source/value-exports.ts
var t4 = __toESM(require_lib3(), 1);

// src/source/value.ts
var UNKNOWN = [{ kind: "unknown" }];
var written = /* @__PURE__ */ __name((path) => [{ kind: "written", path }], "written");
var orUnknown = /* @__PURE__ */ __name((values) => values.length ? values : UNKNOWN, "orUnknown");
var writtenPaths = /* @__PURE__ */ __name((values) => values.flatMap((value) => value.kind === "written" ? [value.path] : []), "writtenPaths");

// src/source/value-exports.ts
function assignedExports({ values }, module, name) {
  const assignments = module.assignments.filter((each) => commonJsExportName(each.get("left")) === name);
  return assignments.flatMap((each) => values.definitionsOf(each.get("right")));
}
__name(assignedExports, "assignedExports");
function load(project, specifier, from) {
  const file = project.resolve(specifier, moduleOf(from).file);
  if (file === void 0) return [{ kind: "package", specifier, keys: [] }];
  const module = project.module(file);
  if (!module) return UNKNOWN;
  const whole = from.node.type === "CallExpression" || from.node.type === "TSExternalModuleReference";
  const assigned = whole ? assignedExports(project, module, "default") : [];
  const hasNamedExports = module.assignments.some(
    (each) => (commonJsExportName(each.get("left")) ?? "default") !== "default"
  );
  return assigned.length && !hasNamedExports ? assigned : [{ kind: "module", module }];
}
__name(load, "load");
function specifiedExport(project, specifier, { source }) {
  const statement = specifier.parentPath;
  const local = t4.isExportSpecifier(specifier.node) ? nameOf(specifier.node.local) : void 0;
  if (!source) return project.values.named(statement, local);
  const loaded = load(project, source.value, statement);
  return local === void 0 ? loaded : project.values.membersOf(loaded, local);
}
__name(specifiedExport, "specifiedExport");
function exportedBy({ values }, statement, name) {
  const { node } = statement;
  if (t4.isExportDefaultDeclaration(node))
    return name === "default" ? values.definitionsOf(child(statement, "declaration")) : [];
  if (!t4.isExportNamedDeclaration(node)) return [];
  if (t4.isTSEnumDeclaration(node.declaration) && node.declaration.id.name === name)
    return written(child(statement, "declaration"));
  if (node.declaration)
    return name in t4.getOuterBindingIdentifiers(node.declaration) ? values.named(statement, name) : [];
  const specifier = children(statement, "specifiers").find((each) => nameOf(child(each, "exported").node) === name);
  return specifier ? values.definitionsOf(specifier) : [];
}
__name(exportedBy, "exportedBy");
function exportOf(project, module, name, seen = /* @__PURE__ */ new Set()) {
  if (seen.has(module)) return [];
  seen.add(module);
  const statements = children(module.program, "body");
  const own = [
    ...statements.flatMap((each) => exportedBy(project, each, name)),
    ...assignedExports(project, module, name)
  ];
  if (own.length) return own;
  if (name === "default") return [{ kind: "module", module }];
  const whole = module.file.endsWith(".json") ? exportedBy(project, statements[0], "default") : assignedExports(project, module, "default");
  const starred = statements.flatMap(
    (each) => each.isExportAllDeclaration() ? load(project, each.node.source.value, each) : []
  );
  const found = [...whole, ...starred].flatMap(
    (holder) => holder.kind === "module" ? exportOf(project, holder.module, name, seen) : project.values.membersOf([holder], name)
  );
  const inProject = found.filter(({ kind }) => kind !== "package" && kind !== "unknown");
  return inProject.length ? inProject : found;
}
__name(exportOf, "exportOf");

// src/source/value-members.ts
var t5 = __toESM(require_lib3(), 1);
var Members = class {
  static {
    __name(this, "Members");
  }
  #project;
  /** The objects whose spreads are being read, as two can be made of each other. */
  #spreading = /* @__PURE__ */ new Set();
  constructor(project) {
    this.#project = project;
  }
  /** With no key, every member. */
  of(holder, key) {
    if (holder.kind === "instance") return this.#classMember(holder.path, key, false);
    if (holder.kind === "written") return this.#literalMember(holder.path, key);
    if (holder.kind === "unknown" || key === void 0) return [];
    if (holder.kind === "module") return exportOf(this.#project, holder.module, key);
    if (holder.kind === "parameter" && holder.index === 0 && !holder.keys.length && mayTakeFixtures(holder.fn)) {
      const fixtures = this.#project.values.fixturesFor(moduleOf(holder.fn).file).filter(({ name }) => name === key);
      const provided = fixtures.filter(({ definition }) => definition !== holder.fn).flatMap(providedBy);
      if (provided.length) return provided.flatMap((path) => this.#project.values.definitionsOf(path));
    }
    return [{ ...holder, keys: [...holder.keys, key] }];
  }
  #literalMember(path, key) {
    const named = /* @__PURE__ */ __name((list) => children(path, list).filter((member) => key === void 0 || keyOf(member) === key), "named");
    switch (path.node.type) {
      case "ClassDeclaration":
      case "ClassExpression":
        return this.#classMember(path, key, true);
      case "TSEnumDeclaration":
        return named("members").flatMap((member) => this.#memberValue(member));
      case "ArrayExpression": {
        const elements = children(path, "elements").filter(
          (each) => each.node && (key ?? String(each.key)) === String(each.key)
        );
        return elements.flatMap((element) => this.#project.values.definitionsOf(element));
      }
      case "ObjectExpression": {
        const own = named("properties").flatMap((member) => this.#memberValue(member));
        const spreads = children(path, "properties").filter((each) => each.isSpreadElement());
        if (this.#spreading.has(path)) return own;
        this.#spreading.add(path);
        const sources = spreads.flatMap((each) => this.#project.values.of(child(each, "argument")));
        const spread = sources.flatMap((source) => this.of(source, key));
        this.#spreading.delete(path);
        return [...own, ...spread];
      }
      default:
        return [];
    }
  }
  #memberValue(member) {
    if (isGetter(member)) return returnsOf(member).flatMap((returned) => this.#project.values.definitionsOf(returned));
    if (t5.isMethod(member.node)) return member.node.kind === "set" ? [] : written(member);
    const value = child(member, t5.isTSEnumMember(member.node) ? "initializer" : "value");
    return value.node ? this.#project.values.definitionsOf(value) : [];
  }
  #classMember(path, key, wantStatic) {
    const fits = /* @__PURE__ */ __name((member) => key === void 0 || keyOf(member) === key, "fits");
    for (const owner of this.#project.values.lineageOf(path)) {
      const members = children(child(owner, "body"), "body").filter((member) => isStatic(member) === wantStatic);
      const assignments = moduleOf(owner).assignments.filter((each) => {
        const left = child(each, "left");
        return isMember(left) && t5.isThisExpression(left.node.object) && fits(left) && thisOwner(each)?.owner === owner;
      });
      const parameters = members.flatMap((member) => member.isClassMethod({ kind: "constructor" }) ? children(member, "params") : []).filter(({ node }) => t5.isTSParameterProperty(node) && (key ?? "") in t5.getBindingIdentifiers(node.parameter));
      const found = [
        ...members.filter(fits).flatMap((member) => this.#memberValue(member)),
        ...assignments.flatMap(
          (each) => each.node.operator === "+=" ? UNKNOWN : this.#project.values.definitionsOf(each.get("right"))
        ),
        ...parameters.flatMap((parameter) => this.#project.values.ofParameter(parameter)),
        ...parameters.map((parameter) => child(parameter, "parameter")).filter((declared) => declared.isAssignmentPattern()).flatMap((declared) => this.#project.values.definitionsOf(child(declared, "right")))
      ];
      if (found.length) return found;
    }
    return [];
  }
};

// src/source/values.ts
var MAX_DEPTH = 150;
var MAX_ALTERNATIVES = 1e3;
var Values = class {
  static {
    __name(this, "Values");
  }
  #project;
  #definitions = /* @__PURE__ */ new Map();
  #declarations = /* @__PURE__ */ new Map();
  #results = /* @__PURE__ */ new Map();
  #ownFixtures = /* @__PURE__ */ new Map();
  #visibleFixtures = /* @__PURE__ */ new Map();
  #members;
  #depth = 0;
  constructor(project) {
    this.#project = project;
    this.#members = new Members(project);
  }
  /** Where the expression's value is written. A call is an answer in itself. */
  definitionsOf(path) {
    return this.#once(this.#definitions, path, () => this.#define(unwrap(path)));
  }
  /** As `definitionsOf`, but a call to one of the project's functions stands for what that returns. */
  of(path) {
    return this.definitionsOf(path).flatMap((value) => this.#evaluate(value));
  }
  /** The project's functions, methods and constructors that a call may run. */
  calleesOf(call) {
    return writtenPaths(this.of(child(call, "callee"))).flatMap((callee) => {
      if (callee.isFunction()) return [callee];
      const members = this.lineageOf(callee).flatMap((owner) => children(child(owner, "body"), "body"));
      return members.filter((member) => member.isClassMethod({ kind: "constructor" })).slice(0, 1);
    });
  }
  /** A class and those that it extends, nearest first. */
  lineageOf(path) {
    const lineage = [];
    for (let next = path; next?.isClass() && !lineage.includes(next); ) {
      lineage.push(next);
      next = next.node.superClass ? writtenPaths(this.of(child(next, "superClass")))[0] : void 0;
    }
    return lineage;
  }
  /** The fixtures that a file defines or imports. */
  fixturesFor(file) {
    const definedIn = /* @__PURE__ */ __name((each) => cached(this.#ownFixtures, each, () => {
      this.#ownFixtures.set(each, []);
      const module = this.#project.module(each);
      return module ? fixturesIn(module, (path) => writtenPaths(this.of(path))) : [];
    }), "definedIn");
    return cached(this.#visibleFixtures, file, () => [...this.#project.importClosure(file)].flatMap(definedIn));
  }
  /** With no key, every member. */
  membersOf(holders, key) {
    return holders.flatMap((holder) => this.#evaluate(holder)).flatMap((holder) => orUnknown(this.#members.of(holder, key)));
  }
  #once(cache, { node }, compute) {
    if (this.#depth > MAX_DEPTH) return UNKNOWN;
    return cached(cache, node, () => {
      cache.set(node, UNKNOWN);
      this.#depth++;
      const values = [...new Set(compute())];
      this.#depth--;
      return values.length > MAX_ALTERNATIVES ? UNKNOWN : values;
    });
  }
  #evaluate(value) {
    if (value.kind !== "written" || !isCall(value.path)) return [value];
    const call = value.path;
    return this.#once(this.#results, call, () => {
      const callees = writtenPaths(this.of(child(call, "callee")));
      const results2 = callees.flatMap((callee) => {
        if (callee.isClass()) return [{ kind: "instance", path: callee }];
        return callee.isFunction() ? returnsOf(callee).flatMap((returned) => this.of(returned)) : [];
      });
      return results2.length ? results2 : [value];
    });
  }
  #define(path) {
    const { node } = path;
    const follow = /* @__PURE__ */ __name((...keys) => keys.flatMap((key) => this.definitionsOf(child(path, key))), "follow");
    const specifier = importedSpecifier(node);
    if (specifier !== void 0) return load(this.#project, specifier, path);
    if (path.listKey === "specifiers" && t6.isExportNamedDeclaration(path.parent))
      return specifiedExport(this.#project, path, path.parent);
    if (t6.isIdentifier(node)) return this.named(path, node.name);
    if (t6.isAwaitExpression(node)) return follow("argument");
    if (t6.isConditionalExpression(node)) return follow("consequent", "alternate");
    if (t6.isLogicalExpression(node)) return follow("left", "right");
    if (t6.isThisExpression(node) || t6.isSuper(node)) return this.#self(path);
    if (isMember(path)) return this.membersOf(follow("object"), keyOf(path) ?? this.#computedKey(path));
    if (returnsItsArgument(path)) return argumentsOf(path).flatMap((argument) => this.definitionsOf(argument));
    const read = isCall(path) && this.#project.jsonReadsOf(moduleOf(path).file).find((each) => each.path === path);
    const document = read && this.#project.module(read.file);
    return document ? this.membersOf([{ kind: "module", module: document }], "default") : written(path);
  }
  #computedKey(member) {
    const [key, ...others] = this.definitionsOf(child(member, "property"));
    return key?.kind === "written" && !others.length ? plainString(key.path.node) : void 0;
  }
  #self(path) {
    const self = thisOwner(path);
    const owner = self && (path.node.type === "Super" ? this.lineageOf(self.owner)[1] : self.owner);
    return owner ? [{ kind: self.isStatic || path.key === "callee" ? "written" : "instance", path: owner }] : UNKNOWN;
  }
  /** What a name stands for at a place. */
  named(at, name) {
    const special = typeScriptDeclaration(at, name);
    if (special) return special.listKey === "params" ? this.ofParameter(special) : written(special);
    const binding = at.scope.getBinding(name);
    if (!binding) return UNKNOWN;
    const assigned = binding.constantViolations.flatMap((change) => {
      const isPlain = change.isAssignmentExpression({ operator: "=" }) && t6.isIdentifier(change.node.left);
      return isPlain ? this.definitionsOf(child(change, "right")) : UNKNOWN;
    });
    return orUnknown([...cached(this.#declarations, binding, () => this.#declared(binding)), ...assigned]);
  }
  #declared({ path, identifier }) {
    const { node } = path;
    if (t6.isImportDeclaration(path.parent)) {
      const loaded = load(this.#project, path.parent.source.value, path);
      if (t6.isImportNamespaceSpecifier(node)) return loaded;
      return this.membersOf(loaded, t6.isImportSpecifier(node) ? nameOf(node.imported) : "default");
    }
    if (t6.isTSImportEqualsDeclaration(node)) return this.definitionsOf(child(path, "moduleReference"));
    if (t6.isFunction(node) || t6.isClass(node) || t6.isTSEnumDeclaration(node)) return written(path);
    const target = declaredAt(path, identifier);
    return target ? this.#received(target) : UNKNOWN;
  }
  /** What a declared name, or a pattern around it, receives. */
  #received(target) {
    const parent = target.parentPath;
    if (target.listKey === "params") return this.ofParameter(target);
    switch (parent.node.type) {
      case "VariableDeclarator":
        if (parent.parentPath?.key === "left") {
          const loop = parent.parentPath.parentPath;
          return loop.isForOfStatement() ? [{ kind: "element", table: child(loop, "right"), keys: [] }] : UNKNOWN;
        }
        return parent.node.init ? this.definitionsOf(child(parent, "init")) : [];
      case "AssignmentPattern":
        return [...this.#received(parent), ...this.definitionsOf(child(parent, "right"))];
      case "TSParameterProperty":
        return this.#received(parent);
      case "ArrayPattern":
        return this.membersOf(this.#received(parent), String(target.key));
      case "ObjectProperty":
        return this.membersOf(this.#received(parent.parentPath), keyOf(parent));
      default:
        return UNKNOWN;
    }
  }
  ofParameter(parameter) {
    const declared = parameter.isTSParameterProperty() ? parameter.node.parameter : parameter.node;
    const annotation = "typeAnnotation" in declared ? declared.typeAnnotation : void 0;
    const type = t6.isTSTypeAnnotation(annotation) ? annotation.typeAnnotation : void 0;
    const typeName = t6.isTSTypeReference(type) ? nameOf(type.typeName) : void 0;
    const declaration = typeName ? writtenPaths(this.named(parameter, typeName)).find((path) => path.isClass()) : void 0;
    if (declaration) return [{ kind: "instance", path: declaration }];
    return [{ kind: "parameter", fn: parameter.parentPath, index: Number(parameter.key), keys: [] }];
  }
};

// src/source/project.ts
var IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?['"`]([^'"`\n]+)['"`]/g;
var COMPONENT = /\.(vue|svelte|astro|html?|mdx)$/;
var SourceProject = class _SourceProject {
  static {
    __name(this, "SourceProject");
  }
  tree;
  values = new Values(this);
  #base;
  #parsed = /* @__PURE__ */ new Map();
  #imports = /* @__PURE__ */ new Map();
  #mentions = /* @__PURE__ */ new Map();
  #jsonReads = /* @__PURE__ */ new Map();
  #resolver;
  #importers;
  constructor(tree, base) {
    this.tree = tree;
    this.#base = base;
  }
  /** The project after edits that leave its files and imports as they are. It shares the work done on the rest. */
  withEdits(changes) {
    return new _SourceProject(withChanges(this.tree, changes), this);
  }
  parse(file) {
    return cached(this.#parsed, file, () => {
      const text = isScript(file) || file.endsWith(".json") ? this.tree.read(file) : void 0;
      if (text === void 0)
        return { error: "It is not a readable JavaScript, TypeScript or JSON file of up to 5 MB, in UTF-8." };
      return text === this.#base?.tree.read(file) ? this.#base.parse(file) : parseModule(file, text);
    });
  }
  /** Undefined if the file is missing or does not parse; `parse` says why. */
  module(file) {
    const parsed = this.parse(file);
    return "error" in parsed ? void 0 : parsed;
  }
  resolve(specifier, from) {
    if (this.#base) return this.#base.resolve(specifier, from);
    this.#resolver ??= new ImportResolver(this.tree);
    return this.#resolver.resolve(specifier, from);
  }
  /** The repository's files that this one imports directly, or reads as JSON. */
  importsOf(file) {
    return cached(this.#imports, file, () => {
      const specifiers = this.module(file)?.imports.map(({ specifier }) => specifier) ?? this.mentionedSpecifiers(file);
      return this.#loadedBy(file, specifiers);
    });
  }
  /** The file, and all that it imports, directly or not. */
  importClosure(file) {
    return reachable([file], (each) => this.importsOf(each));
  }
  /** What a file seems to import. It is not parsed, so this is quick, and an import in a comment counts too. */
  mentionedSpecifiers(file) {
    return cached(this.#mentions, file, () => {
      const text = isScript(file) || COMPONENT.test(file) ? this.tree.read(file) : void 0;
      return Array.from(text?.matchAll(IMPORT) ?? [], (match) => match[1].replace(/\?.*/, ""));
    });
  }
  mentionedImports(file) {
    return this.#loadedBy(file, this.mentionedSpecifiers(file));
  }
  #loadedBy(file, specifiers) {
    const imported = specifiers.flatMap((specifier) => this.resolve(specifier, file) ?? []);
    return [...imported, ...this.jsonReadsOf(file).map((read) => read.file)];
  }
  /** The repository's JSON files that this one reads from disk and parses. */
  jsonReadsOf(file) {
    return cached(this.#jsonReads, file, () => {
      const module = isScript(file) && mayReadJson(this.tree.read(file) ?? "") ? this.module(file) : void 0;
      return module ? jsonReadsIn(this.tree, module) : [];
    });
  }
  /** The files that seem to import this one directly. */
  importersOf(file) {
    if (this.#base) return this.#base.importersOf(file);
    if (!this.#importers) {
      this.#importers = /* @__PURE__ */ new Map();
      for (const importer of this.tree.list()) {
        for (const target of new Set(this.mentionedImports(importer)))
          cached(this.#importers, target, () => []).push(importer);
      }
    }
    return this.#importers.get(file) ?? [];
  }
};

// src/source/test-code.ts
import { posix as posix4 } from "node:path";

// src/source/test-data.ts
import { posix as posix3 } from "node:path";
var DATA_FOLDER = /(^|\/)(_*fixtures_*|test-?data)\//i;
var APP_FOLDER = /(^|\/)(public|static|assets|www|locales?|i18n|l10n|lang|translations|messages)\//i;
var RESULTS_FOLDER = /(^|\/)(test-results|playwright-report|blob-report)\//;
var CAN_LOAD_A_FILE = /\.([cm]?[jt]sx?|vue|svelte|astro|html?|py|rb|php|go|rs|java|kt|cs|sh)$|(^|\/)package\.json$/i;
var MAX_NAME_LENGTH = 255;
var namesIn = /* @__PURE__ */ __name((text) => Array.from(
  text.matchAll(/\.json\b/g),
  ({ index }) => text.slice(Math.max(0, index - MAX_NAME_LENGTH), index).split(/[^\p{L}\p{N}_.-]/u).at(-1)
), "namesIn");
function testData(project, files, tests, isInTestFolder) {
  const isRead = /* @__PURE__ */ __name((file) => project.importersOf(file).some((each) => project.jsonReadsOf(each).some((read) => read.file === file)), "isRead");
  const placed = files.filter(
    (file) => isInTestFolder(file) || !APP_FOLDER.test(file) && (DATA_FOLDER.test(file) || !isRead(file))
  );
  const unexplained = placed.length ? unexplainedNames(project, tests) : /* @__PURE__ */ new Set();
  return placed.filter((file) => !unexplained.has(namesIn(posix3.basename(file)).at(-1)));
}
__name(testData, "testData");
function unexplainedNames(project, tests) {
  const unexplained = /* @__PURE__ */ new Set();
  for (const file of project.tree.list()) {
    const named = CAN_LOAD_A_FILE.test(file) && !RESULTS_FOLDER.test(file) ? namesIn(project.tree.read(file) ?? "") : [];
    if (!named.length) continue;
    const comments = tests.has(file) ? project.module(file)?.comments ?? [] : [];
    const reads = tests.has(file) ? project.jsonReadsOf(file).map((read) => read.file) : [];
    const explained = [...project.mentionedSpecifiers(file), ...reads, ...comments.map(({ value }) => value)].flatMap(
      namesIn
    );
    const counts = /* @__PURE__ */ new Map();
    for (const name of explained) cached(counts, name, () => ({ left: 0 })).left++;
    for (const name of named) if (cached(counts, name, () => ({ left: 0 })).left-- <= 0) unexplained.add(name);
  }
  return unexplained;
}
__name(unexplainedNames, "unexplainedNames");

// src/source/test-code.ts
var PLAYWRIGHT = /^(@playwright\/(test|experimental-ct-.+)|playwright\/test|playwright-bdd(\/.+)?)$/;
var APP_PACKAGE = /^(react|react-dom|preact|vue|svelte|solid-js|lit|next|nuxt|express|fastify|koa|hono|@angular|@nestjs)(\/|$)/;
var SPEC_NAME = /[._-](spec|test|e2e|setup|teardown)\.[cm]?[jt]sx?$/;
var TEST_FOLDER = /(^|[/_-])(tests?|e2e|specs?|playwright|cypress|page-?objects?|__tests__)\//i;
var CONFIG_NAME = /(^|\/)(playwright[^/]*[.-]config[^/]*|[^/]*\.(config|conf)\.[cm]?[jt]s|(package|[jt]sconfig)[^/]*\.json)$/;
var DRIVES_A_PAGE = new RegExp(String.raw`\.${FINDER_NAMES}\(|\bpage\.(goto|click|fill)\(`);
var WRITES_A_PAGE = /\.innerHTML\s*=|\bdocument\.createElement\(|\bcustomElements\.define\(/;
var STARTED_SCRIPT = /\b(?:node|nodemon|tsx|ts-node|bun|deno)\s+(?:(?:run|watch|-\S+)\s+)*([\w@./-]+)/g;
var PAGE_SCRIPT = /<script\b[^<>]*\bsrc=["']?([^"'\s>?]+)/gi;
var results = /* @__PURE__ */ new WeakMap();
var isNamedLikeTestCode = /* @__PURE__ */ __name((file) => SPEC_NAME.test(file) || TEST_FOLDER.test(file), "isNamedLikeTestCode");
function testCodeFiles(project) {
  const files = results.get(project) ?? findTestCode(project);
  results.set(project, files);
  return files;
}
__name(testCodeFiles, "testCodeFiles");
function findTestCode(project) {
  const files = project.tree.list();
  const textOf = /* @__PURE__ */ __name((file) => project.tree.read(file) ?? "", "textOf");
  const imports = /* @__PURE__ */ __name((file, name) => project.mentionedSpecifiers(file).some((each) => name.test(each)), "imports");
  const isConfig = /* @__PURE__ */ __name((file) => CONFIG_NAME.test(file) || file.startsWith(".github/") || /\bdefineConfig\s*[(<]|\bPlaywrightTestConfig\b/.test(textOf(file)), "isConfig");
  const looksLikeTests = /* @__PURE__ */ __name((file) => isNamedLikeTestCode(file) || imports(file, PLAYWRIGHT) || DRIVES_A_PAGE.test(textOf(file)), "looksLikeTests");
  const scripts = files.filter((file) => isScript(file) && !isConfig(file));
  const direct = scripts.filter((file) => imports(file, PLAYWRIGHT));
  const usingPlaywright = reachable(direct, (file) => project.importersOf(file));
  const entries = scripts.filter((file) => {
    if (usingPlaywright.has(file))
      return looksLikeTests(file) || /\b(test|it|setup|Given|When|Then)\(/.test(textOf(file));
    return SPEC_NAME.test(file) && /\bpage\b/.test(textOf(file)) && DRIVES_A_PAGE.test(textOf(file));
  });
  const imported = reachable(entries, (file) => project.mentionedImports(file));
  const isAppCode = /* @__PURE__ */ __name((file) => /\.([jt]sx|vue|svelte|astro)$/.test(file) || imports(file, APP_PACKAGE) || WRITES_A_PAGE.test(textOf(file)), "isAppCode");
  const isAppEntry = /* @__PURE__ */ __name((file) => {
    if (!project.mentionedSpecifiers(file).length && !imported.has(file)) return false;
    if (isConfig(file) || SPEC_NAME.test(file)) return false;
    if (looksLikeTests(file)) return !imported.has(file) && !usingPlaywright.has(file) && isAppCode(file);
    if (!imported.has(file)) return !usingPlaywright.has(file) || imports(file, APP_PACKAGE);
    return isAppCode(file);
  }, "isAppEntry");
  const started = files.flatMap((file) => scriptsStartedBy(project, file)).filter((file) => !usingPlaywright.has(file));
  const app = reachable([...files.filter(isAppEntry), ...started], (file) => project.mentionedImports(file));
  const own = [...imported].filter((file) => !app.has(file) && !isConfig(file));
  const code = new Set(own.filter(isScript));
  const data = own.filter((file) => file.endsWith(".json"));
  return /* @__PURE__ */ new Set([...code, ...testData(project, data, code, (file) => TEST_FOLDER.test(file))]);
}
__name(findTestCode, "findTestCode");
function scriptsStartedBy(project, file) {
  const pattern = /\.html?$/.test(file) ? PAGE_SCRIPT : CONFIG_NAME.test(file) ? STARTED_SCRIPT : void 0;
  if (!pattern) return [];
  return [...(project.tree.read(file) ?? "").matchAll(pattern)].flatMap(([, name = ""]) => {
    const folders = name.startsWith("/") ? foldersAbove(file) : [posix4.dirname(file)];
    return folders.flatMap((folder) => project.resolve(`./${name}`, posix4.join(folder, "index.html")) ?? []);
  });
}
__name(scriptsStartedBy, "scriptsStartedBy");

export {
  foldersAbove,
  isText,
  partsOf,
  editLiteral,
  quoteNear,
  referencesTo,
  selfReferences,
  ownExportsReads,
  writtenPaths,
  SourceProject,
  isNamedLikeTestCode,
  testCodeFiles
};
