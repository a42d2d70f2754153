import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  parseSelector,
  selectorText
} from "./vendor.postcss-selector-parser.js";
import {
  SourceProject,
  isText,
  ownExportsReads,
  partsOf,
  referencesTo,
  selfReferences,
  testCodeFiles,
  writtenPaths
} from "./source.values.js";
import {
  isTreePath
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
  isCall,
  isGetter,
  isMember,
  isStatic,
  isTypeWrapper,
  keyOf,
  lineOf,
  methodCall,
  moduleOf,
  nameOf,
  plainString,
  propertyValue,
  returnsItsArgument,
  returnsOf,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  require_mod
} from "./vendor.fastest-levenshtein.js";
import {
  DATA_ROLES,
  DATA_TAGS,
  kindOfAttribute
} from "./locator.attributes.js";
import {
  isNested,
  isPattern
} from "./locator.chain.js";
import {
  actsOnApp,
  builderNamed,
  callNamed,
  callsThat,
  matcherNamed,
  picksByPosition,
  takesSelectorText
} from "./locator.methods.js";
import {
  applyPatch,
  parsePatch
} from "./vendor.diff.js";
import {
  require_lib3 as require_lib
} from "./vendor.babel.parser.js";
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import {
  messageOf
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/source/locator-uses.ts
var t6 = __toESM(require_lib(), 1);

// src/source/assertions.ts
function assertionOn(subject) {
  if (subject.listKey !== "arguments" || subject.key !== 0) return void 0;
  let negated = false;
  for (let link = subject.parentPath; link.key === "object" && isMember(link.parentPath); link = link.parentPath) {
    const member = link.parentPath;
    const name = keyOf(member) ?? "";
    if (/^to[A-Z]/.test(name) && member.key === "callee" && isCall(member.parentPath)) {
      const isConversion = /^to(String|Fixed|LowerCase|UpperCase|Locale\w+|JSON|ISOString|Sorted|Reversed)$/.test(name);
      return isConversion ? void 0 : { call: member.parentPath, matcher: name, negated, args: argumentsOf(member.parentPath) };
    }
    if (name === "not" || name === "rejects") negated = !negated;
    else if (name !== "resolves") return void 0;
  }
  return void 0;
}
__name(assertionOn, "assertionOn");
function isCaught(call) {
  if (call.key === "object" && keyOf(call.parentPath) === "catch") return true;
  const list = call.parentPath;
  if (list.listKey === "arguments" && /^(race|any|allSettled)$/.test(methodCall(list.parentPath)?.method ?? ""))
    return true;
  const boundary = call.find(
    (each) => each.isFunction() || each.key === "block" && Boolean(child(each.parentPath, "handler").node)
  );
  return boundary?.key === "block";
}
__name(isCaught, "isCaught");

// src/source/flow-state.ts
var RESULT = "\0result";
var INSTANCE = "\0instance";
var ELEMENT = "\0element";
var elementAt = /* @__PURE__ */ __name((index) => `${ELEMENT}${index}`, "elementAt");
var isElement = /* @__PURE__ */ __name((key) => key?.startsWith(ELEMENT) === true, "isElement");
var within = /* @__PURE__ */ __name((state, ...keys) => ({ ...state, keys: [...keys, ...state.keys] }), "within");
var opened = /* @__PURE__ */ __name((state) => ({ ...state, keys: state.keys.slice(1) }), "opened");
function mayHold({ keys: [first] }, key) {
  if (first === void 0 || key === void 0) return first !== void 0;
  return first === ELEMENT ? /^\d+$/.test(key) : first === key || first === ELEMENT + key;
}
__name(mayHold, "mayHold");
var shifted = /* @__PURE__ */ __name((state) => isElement(state.keys[0]) ? within(opened(state), ELEMENT) : state, "shifted");
var ClassMembers = class {
  static {
    __name(this, "ClassMembers");
  }
  #byKey = /* @__PURE__ */ new Map();
  /** Gives the key that stands for the class's members. */
  add(owner, isStatic2, state) {
    const key = `\0members ${moduleOf(owner).file} ${owner.node.start} ${isStatic2}`;
    const { held, readers } = cached(this.#byKey, key, () => ({ held: [], readers: [] }));
    held.push(state);
    for (const reader of readers.slice()) reader(state);
    return key;
  }
  /** Calls `read` with the state or, if it stands for a class, with each way known now or found later. */
  each(state, read, through = []) {
    const members = this.#byKey.get(state.keys[0] ?? "");
    if (!members) read(state);
    else if (!through.includes(members)) {
      const reader = /* @__PURE__ */ __name((held) => void this.each({ ...held, calls: state.calls }, read, [...through, members]), "reader");
      members.readers.push(reader);
      for (const held of members.held.slice()) reader(held);
    }
    return true;
  }
};

// src/source/flow.ts
var t3 = __toESM(require_lib(), 1);

// src/source/flow-exports.ts
var t = __toESM(require_lib(), 1);
function importsOfExport(project, from, keys, isWhole) {
  const landings = [];
  const seen = /* @__PURE__ */ new Set();
  function visit(module, keys2, isWhole2) {
    const id = JSON.stringify([module.file, keys2]);
    if (seen.has(id) || keys2.length > 20) return;
    seen.add(id);
    const select = /* @__PURE__ */ __name((name) => [
      ...name === void 0 || name === "default" && isWhole2 ? [keys2] : [],
      ...name !== void 0 && name === keys2[0] ? [keys2.slice(1)] : []
    ], "select");
    for (const file of project.importersOf(module.file)) {
      const importer = project.module(file);
      if (!importer) {
        landings.push({ path: module.program, keys: keys2, is: "unreadable" });
        continue;
      }
      for (const read of project.jsonReadsOf(file))
        if (read.file === module.file) landings.push({ path: read.path, keys: keys2, is: "expression" });
      for (const { specifier, path } of importer.imports) {
        if (project.resolve(specifier, file) !== module.file) continue;
        if (t.isExportAllDeclaration(path.node)) visit(importer, keys2, false);
        else if (t.isCallExpression(path.node)) landings.push({ path, keys: keys2, is: "expression" });
        else if (t.isTSExternalModuleReference(path.node))
          landings.push({ path: child(path.parentPath, "id"), keys: keys2, is: "pattern" });
        else {
          for (const each of children(path, "specifiers")) {
            for (const inner of select(importedName(each.node))) {
              if ("exported" in each.node) visit(importer, [nameOf(each.node.exported), ...inner], false);
              else landings.push({ path: child(each, "local"), keys: inner, is: "pattern" });
            }
          }
        }
      }
    }
  }
  __name(visit, "visit");
  visit(from, keys, isWhole);
  return landings;
}
__name(importsOfExport, "importsOfExport");
function importedName(specifier) {
  if (t.isImportSpecifier(specifier)) return nameOf(specifier.imported);
  if (t.isExportSpecifier(specifier)) return nameOf(specifier.local);
  return t.isImportDefaultSpecifier(specifier) ? "default" : void 0;
}
__name(importedName, "importedName");
function fixtureHandedOverBy(project, call) {
  const callee = unwrap(child(call, "callee"));
  const use = t.isIdentifier(callee.node) ? call.scope.getBinding(callee.node.name)?.path : void 0;
  if (use?.listKey !== "params" || use.key !== 1) return void 0;
  for (const file of reachable([moduleOf(call).file], (each) => project.importersOf(each))) {
    const fixture = project.values.fixturesFor(file).find(({ definition }) => definition === use.parentPath);
    if (fixture) return fixture.name;
  }
  return void 0;
}
__name(fixtureHandedOverBy, "fixtureHandedOverBy");
function fixtureParameters(project, file) {
  const users = reachable([file], (each) => project.importersOf(each));
  return [...reachable(users, (each) => project.importsOf(each))].flatMap((each) => project.module(each)?.functions ?? []).flatMap((fn) => children(fn, "params").slice(0, 1)).filter(({ node }) => t.isObjectPattern(node));
}
__name(fixtureParameters, "fixtureParameters");

// src/source/tables.ts
var t2 = __toESM(require_lib(), 1);
var VISITS = ["forEach", "map", "flatMap", "some", "every"];
var MAX_NESTING = 6;
function loopOf(value) {
  if (value.kind === "element") return value;
  if (value.kind !== "parameter" || value.index !== 0 || value.fn.listKey !== "arguments") return void 0;
  const visit = methodCall(value.fn.parentPath);
  return visit && VISITS.includes(visit.method) ? { table: visit.receiver, keys: value.keys } : void 0;
}
__name(loopOf, "loopOf");
function cellsOf(values, value, depth = 0) {
  const loop = loopOf(value);
  if (!loop) return void 0;
  const read = /* @__PURE__ */ __name((rows, keys) => keys.reduce((held, key) => values.membersOf(held, key), rows), "read");
  const cellsIn = /* @__PURE__ */ __name((table, level) => (level > MAX_NESTING ? [] : values.of(table)).flatMap((each) => cellsOf(values, each, level + 1) ?? [each]).flatMap((each) => {
    const [object] = each.kind === "written" && each.path.isCallExpression() ? argumentsOf(each.path) : [];
    if (object) {
      const lists = /* @__PURE__ */ __name((name) => t2.matchesPattern(child(object.parentPath, "callee").node, name), "lists");
      const keys = lists("Object.values") ? loop.keys : lists("Object.entries") && loop.keys[0] === "1" && loop.keys.slice(1);
      return keys ? read(values.membersOf(values.of(object), void 0), keys) : [];
    }
    return values.membersOf([each], void 0).flatMap(
      (row) => row.kind === "written" && row.path.isSpreadElement() ? cellsIn(child(row.path, "argument"), level + 1) : read([row], loop.keys)
    );
  }), "cellsIn");
  return cellsIn(loop.table, depth);
}
__name(cellsOf, "cellsOf");

// src/source/flow.ts
var MAX_KEYS = 12;
var MAX_CALLS = 12;
var MAX_STEPS = 2e5;
var newAllowance = /* @__PURE__ */ __name(() => ({ steps: MAX_STEPS }), "newAllowance");
function followValue(project, start, route, allowance = newAllowance()) {
  return new Flow(project, allowance).run(start, {
    calls: route?.calls ?? [],
    wasArgument: route?.wasArgument ?? false,
    keys: []
  });
}
__name(followValue, "followValue");
var calls = /* @__PURE__ */ __name((call, ...names) => names.some((name) => t3.matchesPattern(child(call, "callee").node, name)), "calls");
var Flow = class {
  static {
    __name(this, "Flow");
  }
  #project;
  #allowance;
  #queue = [];
  #seen = /* @__PURE__ */ new Map();
  #arrivals = [];
  #members = new ClassMembers();
  constructor(project, allowance) {
    this.#allowance = allowance;
    this.#project = project;
  }
  run(start, state) {
    this.#reach(start, state);
    for (const { path, ...next } of this.#queue) {
      const isTooFar = this.#allowance.steps-- < 0 || next.keys.length > MAX_KEYS || next.calls.length > MAX_CALLS;
      if (isTooFar) this.#lose(path, next);
      else if (!this.#move(path, next)) this.#arrivals.push({ ...next, path });
    }
    return this.#arrivals;
  }
  #isNew(node, role, { keys, calls: calls2, wasArgument }) {
    const id = JSON.stringify([role, keys, calls2.map(({ call }) => [moduleOf(call).file, call.node.end]), wasArgument]);
    const seen = this.#seen.get(node) ?? /* @__PURE__ */ new Set();
    this.#seen.set(node, seen);
    return !seen.has(id) && Boolean(seen.add(id));
  }
  #reach(path, state) {
    if (this.#isNew(path.node, "value", state)) this.#queue.push({ ...state, path });
    return true;
  }
  /** The value went where it cannot be followed. The key makes sure that no one takes it for a known use. */
  #lose(path, state) {
    this.#arrivals.push({ ...within(state, "\0lost"), path });
    return true;
  }
  /** False if the parent does something else with the value than pass it on. */
  #move(path, state) {
    const parent = path.parentPath;
    const { node } = parent;
    const isContainer = state.keys.length > 0;
    if (isContainer && t3.isObjectExpression(path.node)) this.#reachThis(path, true, state);
    if (isTypeWrapper(parent) || t3.isAwaitExpression(node) || t3.isLogicalExpression(node))
      return this.#reach(parent, state);
    if (path.listKey === "arguments") return this.#pass(path, parent, state);
    if (isMember(parent) && path.key === "object") {
      return isContainer && this.#members.each(state, (held) => this.#read(parent, held) || this.#lose(path, held));
    }
    if (isCall(parent)) {
      const yields = state.keys[0] === RESULT || state.keys[0] === INSTANCE;
      return yields ? this.#reach(parent, opened(state)) : isContainer;
    }
    switch (`${node.type}.${path.listKey ?? path.key}`) {
      case "ConditionalExpression.consequent":
      case "ConditionalExpression.alternate":
        return this.#reach(parent, state);
      case "VariableDeclarator.init":
        return this.#bind(child(parent, "id"), state);
      case "AssignmentPattern.right":
        return this.#bind(child(parent, "left"), state);
      case "AssignmentExpression.right":
        if (!t3.isAssignmentExpression(node) || !["=", "??=", "||="].includes(node.operator)) return false;
        if (!t3.isExpressionStatement(parent.parent)) this.#reach(parent, state);
        return this.#bind(child(parent, "left"), state);
      case "ObjectProperty.value":
      case "ClassProperty.value":
      case "ClassPrivateProperty.value":
      case "TSEnumMember.initializer":
        return this.#define(parent, state);
      case "ArrayExpression.elements": {
        const isRow = parent.listKey === "elements" && !children(parent, "elements").some((each) => each.isSpreadElement());
        return this.#reach(parent, within(state, isRow ? elementAt(Number(path.key)) : ELEMENT));
      }
      case "SpreadElement.argument":
        return isContainer && parent.listKey !== "arguments" && this.#reach(parent.parentPath, shifted(state));
      case "ForOfStatement.right": {
        const left = child(parent, "left");
        return isElement(state.keys[0]) && this.#bind(left.isVariableDeclaration() ? child(left, "declarations.0.id") : left, opened(state));
      }
      case "ReturnStatement.argument":
      case "ArrowFunctionExpression.body":
        return this.#return(path, state);
      case "ExportDefaultDeclaration.declaration":
        return moduleOf(path).file.endsWith(".json") ? this.#export(path, state, true) : this.#export(path, within(state, "default"));
      case "ExportSpecifier.local":
        return this.#export(path, within(state, nameOf(child(parent, "exported").node)));
      case "ClassDeclaration.superClass":
      case "ClassExpression.superClass":
        return state.keys[0] === INSTANCE ? this.#store(parent, false, opened(state)) : this.#store(parent, true, state);
      default:
        return isContainer && (path.key === "test" || /^(TS|Unary|Binary|ExpressionStatement|ForIn)/.test(node.type));
    }
  }
  #read(member, state) {
    const key = keyOf(member);
    const call = member.key === "callee" ? member.parentPath : void 0;
    if (mayHold(state, key)) return this.#reach(member, opened(state));
    if (state.keys[0] === RESULT) return !call;
    const [callback] = call ? argumentsOf(call) : [];
    if (key === "then") return callback?.isFunction() === true && this.#enter(callback, 0, state);
    if (!isElement(state.keys[0]) || !call) return true;
    const visits = VISITS.includes(key ?? "");
    return visits && callback?.isFunction() === true && this.#enter(callback, 0, opened(state));
  }
  #pass(argument, call, state) {
    const callees = this.#project.values.calleesOf(call);
    for (const fn of callees) {
      this.#enter(fn, Number(argument.key), { ...state, calls: [...state.calls, { call, fn }], wasArgument: true });
    }
    if (callees.length) return true;
    if (returnsItsArgument(call) || calls(call, "Promise.all")) return this.#reach(call, state);
    if (calls(call, "console.log", "console.info", "console.debug", "console.warn", "console.error")) return true;
    const fixture = fixtureHandedOverBy(this.#project, call);
    if (fixture !== void 0) return this.#provide(call, within(state, fixture));
    if (!state.keys.length) return false;
    if (calls(call, "Object.keys")) return true;
    const listed = calls(call, "Object.values") ? [ELEMENT] : calls(call, "Object.entries") ? [ELEMENT, "1"] : void 0;
    if (listed) return this.#members.each(state, (held) => this.#reach(call, within(opened(held), ...listed)));
    const method = methodCall(call)?.method;
    if (method === "extend" || method === "use") {
      return this.#provide(call, { ...state, keys: state.keys.filter((key, index) => index !== 1 || !isElement(key)) });
    }
    if (state.keys[0] !== RESULT) return false;
    if (method === "step" || method === "then") return this.#reach(call, opened(state));
    return method === "map" && this.#reach(call, within(opened(state), ELEMENT));
  }
  #enter(fn, index, state) {
    const parameters = children(fn, "params");
    const rest = parameters.find((parameter) => parameter.isRestElement() && Number(parameter.key) <= index);
    if (rest) return this.#bind(child(rest, "argument"), within(state, ELEMENT));
    return parameters[index] ? this.#bind(parameters[index], state) : this.#lose(fn, state);
  }
  #return(returned, state) {
    const fn = returned.getFunctionParent();
    const entered = state.calls.at(-1);
    if (!fn) return true;
    if (entered?.fn === fn) return this.#reach(entered.call, { ...state, calls: state.calls.slice(0, -1) });
    const result = isGetter(fn) ? state : within(state, RESULT);
    return t3.isMethod(fn.node) ? this.#define(fn, result) : this.#declare(fn, result);
  }
  /** A function, class or enum holds the value. */
  #declare(path, state) {
    const id = child(path, "id");
    if (id.node) this.#bind(id, state);
    return path.isExpression() || t3.isExportDefaultDeclaration(path.parent) ? this.#reach(path, state) : true;
  }
  /** A member of an object literal, class or enum holds the value. */
  #define(member, state) {
    const key = keyOf(member);
    const holder = member.parentPath;
    if (key === void 0) return this.#lose(member, state);
    if (t3.isObjectExpression(holder.node)) return this.#reach(holder, within(state, key));
    if (t3.isTSEnumDeclaration(holder.node)) return this.#declare(holder, within(state, key));
    return this.#store(holder.parentPath, isStatic(member), within(state, key));
  }
  /** A class, or each of its instances, holds the value. */
  #store(owner, onClass, { keys, wasArgument }) {
    const state = { keys, wasArgument, calls: [] };
    if (!owner.isClass()) return this.#reach(owner, state);
    if (!this.#isNew(owner.node, `store ${onClass}`, state)) return true;
    const holder = { keys: [this.#members.add(owner, onClass, state)], wasArgument: false, calls: [] };
    if (!this.#isNew(owner.node, "holder", holder)) return true;
    for (const each of this.#project.values.lineageOf(owner)) this.#reachThis(each, onClass, holder);
    return this.#declare(owner, onClass ? holder : within(holder, INSTANCE));
  }
  #reachThis(owner, onClass, state) {
    for (const self of selfReferences(owner, onClass)) this.#reach(self, state);
  }
  #bind(target, state) {
    if (!this.#isNew(target.node, "target", state)) return true;
    if (isMember(target)) return this.#write(target, state);
    switch (target.node.type) {
      case "Identifier":
        return this.#reachReferences(target, target.node.name, state);
      case "AssignmentPattern":
        return this.#bind(child(target, "left"), state);
      case "TSParameterProperty": {
        const [name = ""] = Object.keys(t3.getBindingIdentifiers(target.node.parameter));
        this.#store(target.parentPath.parentPath.parentPath, false, within(state, name));
        return this.#bind(child(target, "parameter"), state);
      }
      case "ObjectPattern":
      case "ArrayPattern":
        return state.keys.length ? this.#members.each(state, (held) => this.#destructure(target, held)) : this.#lose(target, state);
      default:
        return this.#lose(target, state);
    }
  }
  #destructure(target, state) {
    for (const part of children(target, t3.isObjectPattern(target.node) ? "properties" : "elements")) {
      const isProperty = t3.isObjectProperty(part.node);
      if (t3.isRestElement(part.node)) this.#bind(child(part, "argument"), shifted(state));
      else if (part.node && mayHold(state, isProperty ? keyOf(part) : String(part.key))) {
        this.#bind(isProperty ? child(part, "value") : part, opened(state));
      }
    }
    return true;
  }
  #reachReferences(id, name, state) {
    const references = referencesTo(id, name);
    if (!references) return this.#lose(id, state);
    if (references.isExported) this.#export(id, within(state, name));
    for (const read of references.reads) this.#reach(read, state);
    return true;
  }
  /** `holder.key = value`. */
  #write(target, state) {
    if (t3.matchesPattern(target.node, "module.exports")) return this.#export(target, state, true);
    const key = keyOf(target);
    if (key === void 0) return this.#lose(target, state);
    if (commonJsExportName(target) !== void 0) return this.#export(target, within(state, key), true);
    for (const holder of this.#project.values.of(child(target, "object"))) {
      const isKnown = holder.kind === "instance" || holder.kind === "written" && !isCall(holder.path);
      if (isKnown) this.#store(holder.path, holder.kind === "written", within(state, key));
      else this.#lose(target, state);
    }
    return true;
  }
  #export(at2, { keys, wasArgument }, isWhole = false) {
    const module = moduleOf(at2);
    const state = { keys, wasArgument, calls: [] };
    if (!this.#isNew(module.program.node, "export", state)) return true;
    for (const { path, keys: inner, is } of importsOfExport(this.#project, module, keys, isWhole)) {
      if (is === "expression") this.#reach(path, { ...state, keys: inner });
      else if (is === "pattern") this.#bind(path, { ...state, keys: inner });
      else this.#lose(at2, state);
    }
    for (const read of isWhole ? ownExportsReads(module) : []) this.#reach(read, state);
    return true;
  }
  #provide(at2, state) {
    for (const parameter of fixtureParameters(this.#project, moduleOf(at2).file))
      this.#bind(parameter, { ...state, calls: [] });
    return true;
  }
};

// src/source/playwright-calls.ts
var SELECTOR_METHODS = new Set(callsThat(({ onPage }) => onPage));
var takesSelector = /* @__PURE__ */ __name((method) => takesSelectorText(method) || builderNamed(method)?.takes === "testId", "takesSelector");
function builderCall(path) {
  const found = methodCall(unwrap(path));
  const builder = builderNamed(found?.method);
  if (!found || !builder) return void 0;
  const { method, args } = found;
  if (args.some((argument) => argument.isFunction())) return void 0;
  if (method === "filter") return args[0] && unwrap(args[0]).isObjectExpression() ? found : void 0;
  if (!builder.takes) return args.length ? void 0 : found;
  return method === "describe" && args.length !== 1 ? void 0 : found;
}
__name(builderCall, "builderCall");
function builderChain(path) {
  const calls2 = [];
  let root = path;
  for (let call = builderCall(root); call; call = builderCall(root)) {
    calls2.unshift(call);
    root = call.receiver;
  }
  return { root, calls: calls2 };
}
__name(builderChain, "builderChain");
function isNamedLikeAPage(path) {
  const bare = unwrap(path);
  if (methodCall(bare)?.method === "page") return true;
  return /(page|frame|popup|tab|window)\d*$/i.test((isMember(bare) ? keyOf(bare) : nameOf(bare.node)) ?? "");
}
__name(isNamedLikeAPage, "isNamedLikeAPage");

// src/source/static-link.ts
var t5 = __toESM(require_lib(), 1);

// src/source/static-text.ts
var t4 = __toESM(require_lib(), 1);
var MAX_STEPS2 = 2e3;
function soleReturn(fn) {
  const { node } = child(fn, "body");
  return !t4.isBlockStatement(node) || node.body.length === 1 && t4.isReturnStatement(node.body[0]) ? returnsOf(fn)[0] : void 0;
}
__name(soleReturn, "soleReturn");
function soleDefinition(values, path) {
  const definitions = values.definitionsOf(path);
  return definitions.length === 1 ? definitions[0] : void 0;
}
__name(soleDefinition, "soleDefinition");
function piecesOf(values, expression) {
  let steps = 0;
  const read = /* @__PURE__ */ __name((path, invocation) => {
    const value = ++steps > MAX_STEPS2 ? void 0 : soleDefinition(values, path);
    if (value?.kind === "parameter" && value.fn === invocation?.fn && !value.keys.length) {
      const argument = argumentsOf(invocation.call)[value.index];
      return argument ? read(argument, invocation.outer) : [path];
    }
    if (value?.kind !== "written") return [unwrap(path)];
    const { node } = value.path;
    if (t4.isNumericLiteral(node)) return [String(node.value)];
    if (isText(value.path))
      return partsOf(value.path).flatMap((part) => "hole" in part ? read(part.hole, invocation) : [part.text]);
    const [fn, ...others] = isCall(value.path) ? values.calleesOf(value.path) : [];
    const returned = fn && !others.length ? soleReturn(fn) : void 0;
    return fn && returned ? read(returned, { fn, call: value.path, outer: invocation }) : [unwrap(path)];
  }, "read");
  return read(expression, void 0);
}
__name(piecesOf, "piecesOf");
function staticText(values, path) {
  const pieces = piecesOf(values, path);
  return pieces.every((piece) => typeof piece === "string") ? pieces.join("") : void 0;
}
__name(staticText, "staticText");

// src/source/static-link.ts
var MARKER = /\uE000([\da-f]*)\uE001/g;
var MAX_NESTING2 = 8;
var markerOf = /* @__PURE__ */ __name((path) => `\uE000${Buffer.from(codeOf(path).replace(/\s+/g, " ")).toString("hex")}\uE001`, "markerOf");
var unknownsIn = /* @__PURE__ */ __name((value) => Array.from(JSON.stringify(value).matchAll(MARKER), (match) => Buffer.from(match[1], "hex").toString()), "unknownsIn");
var showUnknowns = /* @__PURE__ */ __name((text) => text.replace(MARKER, (marker) => `\${${unknownsIn(marker).join("")}}`), "showUnknowns");
function playwrightChain(values, path) {
  const { root, calls: calls2 } = builderChain(path);
  const own = calls2.findLastIndex(({ call }) => values.calleesOf(call).length > 0);
  return { root: calls2[own]?.call ?? root, calls: calls2.slice(own + 1) };
}
__name(playwrightChain, "playwrightChain");
function literalOf(values, path) {
  const definition = soleDefinition(values, path);
  return definition?.kind === "written" ? definition.path : unwrap(path);
}
__name(literalOf, "literalOf");
function staticValue(values, path, depth = 0) {
  const literal = literalOf(values, path);
  const { node } = literal;
  if (t5.isNumericLiteral(node) || t5.isBooleanLiteral(node)) return node.value;
  if (t5.isUnaryExpression(node, { operator: "-" }) && t5.isNumericLiteral(node.argument)) return -node.argument.value;
  if (t5.isRegExpLiteral(node)) return { regex: node.pattern, flags: node.flags };
  const { root, calls: calls2 } = playwrightChain(values, literal);
  if (calls2.length && depth < MAX_NESTING2) {
    const scope = isNamedLikeAPage(root) ? [] : [{ method: "locator", value: markerOf(root) }];
    return { chain: [...scope, ...calls2.map((call) => staticLink(values, call, depth + 1))] };
  }
  return piecesOf(values, path).map((piece) => typeof piece === "string" ? piece.replaceAll("\uE000", "\uFFFD") : markerOf(piece)).join("");
}
__name(staticValue, "staticValue");
function staticLink(values, { method, args }, depth = 0) {
  const link = { method };
  const [value, rest] = method === "filter" ? [void 0, args] : [args[0], args.slice(1)];
  if (value) link.value = staticValue(values, value, depth);
  const fields = rest.flatMap((argument) => {
    const object = literalOf(values, argument);
    if (!t5.isObjectExpression(object.node)) return [["...", markerOf(argument)]];
    return children(object, "properties").map((property, index) => {
      const key = t5.isObjectProperty(property.node) ? keyOf(property) : void 0;
      return key === void 0 ? [`...${index}`, markerOf(property)] : [key, staticValue(values, child(property, "value"), depth)];
    });
  });
  if (fields.length) link.options = Object.fromEntries(fields);
  return link;
}
__name(staticLink, "staticLink");

// src/source/locator-uses.ts
var MAX_LINKS = 40;
var isProbe = /* @__PURE__ */ __name((method) => callNamed(method)?.kind === "probe", "isProbe");
var isAction = /* @__PURE__ */ __name((method) => callNamed(method)?.kind === "action", "isAction");
function usesOfLocator(project, start, startRoute) {
  const follow2 = /* @__PURE__ */ __name((from, route, complete, trail) => followValue(project, from, route).flatMap((arrival) => {
    const { path } = arrival;
    const extension = extensionAt(project, arrival);
    if (!extension) return purposesAt(project, arrival).map((purpose) => ({ ...purpose, path, complete }));
    if (trail.includes(path)) return [];
    if (trail.length > MAX_LINKS) return [{ kind: "unknown", path, complete }];
    return follow2(extension.call, arrival, (links) => extension.extend(complete(links)), [...trail, path]);
  }), "follow");
  return follow2(start, startRoute, (links) => links, []);
}
__name(usesOfLocator, "usesOfLocator");
var callOn = /* @__PURE__ */ __name((path) => path.key === "object" && path.parentPath?.key === "callee" ? methodCall(path.parentPath.parentPath) : void 0, "callOn");
function extensionAt(project, { path, keys }) {
  const isArgument = path.listKey === "arguments";
  const candidate = isArgument ? path.parentPath : callOn(path)?.call;
  const builder = candidate && builderCall(candidate);
  const [option] = keys;
  if (!builder || keys.length > (isArgument ? 1 : 0)) return void 0;
  if (option !== void 0 && option !== "has" && option !== "hasNot") return void 0;
  const link = staticLink(project.values, builder);
  const around = /* @__PURE__ */ __name((chain) => option === void 0 ? { ...link, value: { chain } } : { ...link, options: { ...link.options, [option]: { chain } } }, "around");
  if (isArgument && option === void 0 && link.method === "locator")
    return { call: builder.call, extend: /* @__PURE__ */ __name((links) => links, "extend") };
  return { call: builder.call, extend: /* @__PURE__ */ __name((links) => isArgument ? [around(links)] : [...links, link], "extend") };
}
__name(extensionAt, "extensionAt");
function purposesAt(project, arrival) {
  const { path, keys } = arrival;
  if (keys.length) return [{ kind: "unknown" }];
  const call = callOn(path);
  if (call) return purposesOfCall(project, call, arrival);
  const assertion = assertionOn(path);
  if (assertion) return [{ kind: "assertion", assertion }];
  const taker = path.listKey === "arguments" ? methodCall(path.parentPath)?.method : void 0;
  if (taker === "dragTo") return [{ kind: "action" }];
  if (taker === "addLocatorHandler" || taker === "removeLocatorHandler") return [{ kind: "probe" }];
  const isIdle = path.key === "test" || /^(ExpressionStatement|UnaryExpression|TemplateLiteral|TS\w+)$/.test(path.parent.type);
  return isIdle ? [] : [{ kind: "unknown" }];
}
__name(purposesAt, "purposesAt");
function purposesOfCall(project, found, route) {
  const { call, method, args } = found;
  if (method === "page" || method === "toString") return [];
  if (callNamed(method)?.kind === "wait") {
    const options = args[method === "waitFor" ? 0 : 1];
    const [literal] = options ? project.values.definitionsOf(options) : [];
    const object = literal?.kind === "written" && t6.isObjectExpression(literal.path.node) ? literal.path : void 0;
    return [{ kind: "wait", state: object ? propertyValue(object, "state") : options }];
  }
  if (isAction(method)) return [{ kind: assertionOn(call)?.negated ? "probe" : "action" }];
  if (!callNamed(method)) return [{ kind: "unknown" }];
  const purposes = purposesOfResult(project, found, route);
  return purposes.length ? purposes : [{ kind: isProbe(method) ? "probe" : "action" }];
}
__name(purposesOfCall, "purposesOfCall");
function purposesOfResult(project, read, startRoute) {
  const seen = /* @__PURE__ */ new Set();
  const follow2 = /* @__PURE__ */ __name((from, route, isComputed) => followValue(project, from, route).flatMap((arrival) => {
    const { path, keys } = arrival;
    if (seen.has(path)) return [];
    seen.add(path);
    const parent = path.parentPath;
    const assertion = assertionOn(path);
    const isOpaque = isProbe(read.method) && (isComputed || keys.some((key) => key !== RESULT));
    if (assertion) return [isOpaque ? { kind: "probe" } : { kind: "assertion", assertion, read }];
    if (path.listKey === "arguments" && /^to(Be|Have|Equal|StrictEqual|Contain|Match)/.test(methodCall(parent)?.method ?? "")) {
      return [{ kind: "expectation" }];
    }
    const feedsAction = path.listKey === "arguments" && (isAction(methodCall(parent)?.method) || builderCall(parent));
    if (parent.isExpression() && !parent.isFunction() && !feedsAction && path.key !== "test") {
      const found = follow2(isMember(parent) && parent.key === "callee" ? parent.parentPath : parent, arrival, true);
      if (found.length) return found;
    }
    return isProbe(read.method) ? [{ kind: "probe" }] : [];
  }), "follow");
  return follow2(read.call, startRoute, false);
}
__name(purposesOfResult, "purposesOfResult");

// src/integrity/differences.ts
var t9 = __toESM(require_lib(), 1);

// src/source/locator-statement.ts
function locatorCall(path) {
  const found = methodCall(path);
  const known = callNamed(found?.method);
  if (found && known)
    return { ...found, subject: known.onPage && isNamedLikeAPage(found.receiver) ? void 0 : found.receiver };
  if (!found || !matcherNamed(found.method)) return void 0;
  const receiver = unwrap(found.receiver);
  const expectation = isMember(receiver) ? unwrap(child(receiver, "object")) : receiver;
  const [subject] = isCall(expectation) ? argumentsOf(expectation) : [];
  return subject && { ...found, subject };
}
__name(locatorCall, "locatorCall");
function awaitedCall(statement) {
  const expression = statement.isExpressionStatement() ? child(statement, "expression") : void 0;
  return expression?.isAwaitExpression() ? locatorCall(child(expression, "argument")) : void 0;
}
__name(awaitedCall, "awaitedCall");
function statementOf(call) {
  const holder = call.findParent((each) => each.isStatement() || each.isFunction());
  const isPlain = holder?.isExpressionStatement() || holder?.isReturnStatement() || holder?.isVariableDeclaration();
  return holder && isPlain && holder.parentPath?.isBlockStatement() && holder.getFunctionParent()?.node.async ? holder : void 0;
}
__name(statementOf, "statementOf");
function locatorCallsIn(statement) {
  const found = [];
  statement.traverse({
    CallExpression(path) {
      const call = locatorCall(path);
      if (call && statementOf(path) === statement) found.push(call);
    }
  });
  return found;
}
__name(locatorCallsIn, "locatorCallsIn");
function optionOf({ method, subject, args }) {
  const [option, ...more] = args.slice(subject ? 0 : 1);
  if (method !== "selectOption" || !option || more.length || option.isArrayExpression()) return void 0;
  if (!option.isObjectExpression()) return { path: option, isLabel: false };
  const [property, ...others] = option.get("properties");
  const key = property?.isObjectProperty() && !others.length ? child(property, "key").node : void 0;
  const name = key?.type === "Identifier" ? key.name : void 0;
  return name === "label" || name === "value" ? { path: child(property, "value"), isLabel: name === "label" } : void 0;
}
__name(optionOf, "optionOf");

// src/integrity/added-steps.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/integrity/harmless.ts
var t7 = __toESM(require_lib(), 1);
function isHarmless(values, expression, old) {
  const spelling3 = /* @__PURE__ */ __name((path) => codeOf(path).replace(/\s+/g, " "), "spelling");
  const kept = new Set(old.map(spelling3));
  for (const argument of old) argument.traverse({ Expression: /* @__PURE__ */ __name((inner) => void kept.add(spelling3(inner)), "Expression") });
  const check = /* @__PURE__ */ __name((wrapped) => {
    const path = unwrap(wrapped);
    const { node } = path;
    if (kept.has(spelling3(path)) || t7.isIdentifier(node) || t7.isThisExpression(node)) return true;
    if (t7.isTemplateLiteral(node)) return children(path, "expressions").every(check);
    if (t7.isLiteral(node)) return true;
    if (t7.isUnaryExpression(node, { operator: "-" })) return t7.isNumericLiteral(node.argument);
    if (t7.isBinaryExpression(node, { operator: "+" })) return check(child(path, "left")) && check(child(path, "right"));
    if (t7.isObjectExpression(node)) {
      return children(path, "properties").every((property) => {
        if (t7.isSpreadElement(property.node)) return check(child(property, "argument"));
        return t7.isObjectProperty(property.node) && keyOf(property) !== void 0 && check(child(property, "value"));
      });
    }
    if (isMember(path))
      return keyOf(path) !== void 0 && !isCall(unwrap(child(path, "object"))) && check(child(path, "object"));
    if (!isCall(path)) return false;
    if (methodCall(path)?.method === "page" && !argumentsOf(path).length && !values.calleesOf(path).length)
      return check(child(path, "callee"));
    const { root, calls: calls2 } = playwrightChain(values, path);
    if (calls2.length) return check(root) && calls2.every(({ args }) => args.every(check));
    const isReadThrough = !unknownsIn(staticValue(values, path)).includes(spelling3(path));
    return isReadThrough && check(child(path, "callee")) && argumentsOf(path).every(check);
  }, "check");
  return check(expression);
}
__name(isHarmless, "isHarmless");

// src/integrity/added-steps.ts
var MAX_ADDED_STEPS = 2;
var MAX_WRAPPERS = 3;
var MAX_ADDED_IN_A_BLOCK = 100;
var COMPARED_LENGTH = 300;
var spelling = /* @__PURE__ */ __name((path) => codeOf(path).replace(/\s+|,(?=\s*[)}])/g, ""), "spelling");
function plainClick(values, statement) {
  const call = awaitedCall(statement);
  if (call?.method !== "click" || call.args.length || !call.subject || statementOf(call.call) !== statement)
    return void 0;
  const { calls: calls2 } = playwrightChain(values, call.subject);
  const narrows = /* @__PURE__ */ __name(({ method }) => /^(find|filter|pick)$/.test(builderNamed(method).does), "narrows");
  return calls2.length && calls2.every(narrows) && !codeOf(call.call).includes("?.") ? call : void 0;
}
__name(plainClick, "plainClick");
function addedAmong(was, now, clicks) {
  const start = /* @__PURE__ */ __name((path) => codeOf(path).slice(0, COMPARED_LENGTH), "start");
  const extra = now.length - was.length;
  let best = [{ cost: 0, added: [] }];
  for (const [index, statement] of now.entries()) {
    best = Array.from({ length: extra + 1 }, (_, count) => {
      const [keeping, adding, old] = [best[count], clicks[index] && best[count - 1], was[index - count]];
      const kept = keeping && old && { ...keeping, cost: keeping.cost + (0, import_fastest_levenshtein.distance)(start(old), start(statement)) };
      return adding && (!kept || adding.cost < kept.cost) ? { ...adding, added: [...adding.added, index] } : kept;
    });
  }
  return best[extra]?.added;
}
__name(addedAmong, "addedAmong");
var isDenial = /* @__PURE__ */ __name(({ method, receiver }) => keyOf(unwrap(receiver)) === "not" || matcherNamed(method)?.property === "absence", "isDenial");
function picksTheSame(values, select, pick) {
  const option = optionOf(select);
  const last = pick && playwrightChain(values, pick.subject).calls.at(-1);
  if (!option || !last) return false;
  const isOption = last.method === "getByRole" && plainString(last.args[0]?.node) === "option";
  const byWording = /^getBy(Text|Title)$/.test(last.method) ? last.args[0] : void 0;
  const name = isOption ? propertyValue(last.args[1], "name") : byWording;
  const [wanted, given] = [plainString(option.path.node), plainString(name?.node)];
  if (wanted === void 0) return !!name && spelling(name) === spelling(option.path);
  return given !== void 0 && (!option.isLabel || given === wanted);
}
__name(picksTheSame, "picksTheSame");
function withoutWrappers(locator, hops = 0) {
  const call = hops < MAX_WRAPPERS ? builderCall(locator) : void 0;
  const leadsOut = call?.method === "locator" && call.args.length === 1 && plainString(call.args[0].node) === "..";
  return leadsOut ? withoutWrappers(call.receiver, hops + 1) : locator;
}
__name(withoutWrappers, "withoutWrappers");
var becameClick = /* @__PURE__ */ __name(({ was, now }) => awaitedCall(was)?.method === "selectOption" && awaitedCall(now)?.method === "click", "becameClick");
function placeClicks(values, kept, runs) {
  const mayPrecede = /* @__PURE__ */ __name((one, click) => !!one && locatorCallsIn(one.was).some((call) => !isDenial(call) && usesOnly(click, call)), "mayPrecede");
  const usesOnly = /* @__PURE__ */ __name((click, { subject, receiver }, more = []) => isHarmless(values, click.subject, [subject ?? receiver, ...more]), "usesOnly");
  for (const [index, [...run]] of runs.entries()) {
    const [previous, next] = [kept[index - 1], kept[index]];
    const action = previous && awaitedCall(previous.was);
    if (previous && action && becameClick(previous)) {
      const pick = run.shift();
      if (!picksTheSame(values, action, pick) || !usesOnly(pick, action, [optionOf(action).path])) return false;
      previous.after.push(pick);
    }
    const [first] = run;
    const mayFollow = first && action && actsOnApp(action.method) && usesOnly(first, action) && previous.before.length + previous.after.length < MAX_ADDED_STEPS;
    const isTooMany = run.length > MAX_ADDED_STEPS - Number(!!next && becameClick(next));
    if (mayFollow && (isTooMany || !mayPrecede(next, first) || !sharesScope(first, next)))
      previous.after.push(run.shift());
    if (!run.every((click) => mayPrecede(next, click))) return false;
    next?.before.push(...run);
  }
  return kept.every((one) => one.before.length + one.after.length <= MAX_ADDED_STEPS && !isRetried(one));
}
__name(placeClicks, "placeClicks");
function isRetried({ now, before, after }) {
  const call = awaitedCall(now);
  const own = call?.method === "click" && call.subject && spelling(call.subject);
  return [...before, ...after].some(({ subject }) => spelling(subject) === own);
}
__name(isRetried, "isRetried");
function sharesScope(click, { was }) {
  const subject = awaitedCall(was)?.subject;
  const scope = subject?.isCallExpression() ? unwrap(subject).get("callee.object") : void 0;
  return !!scope && !Array.isArray(scope) && !!scope.node && spelling(click.subject).startsWith(`${spelling(scope)}.`);
}
__name(sharesScope, "sharesScope");
function withAddedSteps(values, was, now) {
  if (now.length - was.length > MAX_ADDED_IN_A_BLOCK) return void 0;
  const clicks = now.map((statement) => plainClick(values, statement));
  const added = addedAmong(was, now, clicks);
  if (!added) return void 0;
  const kept = [];
  const runs = [[]];
  for (const [index, statement] of now.entries()) {
    if (added.includes(index)) runs.at(-1).push(clicks[index]);
    else {
      kept.push({ was: was[kept.length], now: statement, before: [], after: [] });
      runs.push([]);
    }
  }
  return placeClicks(values, kept, runs) ? kept : void 0;
}
__name(withAddedSteps, "withAddedSteps");

// src/integrity/text-uses.ts
var t8 = __toESM(require_lib(), 1);

// src/integrity/rule-table.ts
var RULES = {
  // The patch and its files
  "unreadable-patch": "reject",
  "file-operation": "reject",
  "outside-repository": "reject",
  "stale-change": "reject",
  "not-test-code": "reject",
  "syntax-error": "reject",
  "too-complex": "reject",
  // The code around a locator
  "not-a-locator": "reject",
  "code-added": "reject",
  "step-added": "review",
  "code-removed": "reject",
  "comment-changed": "reject",
  "code-in-locator": "reject",
  "parameter-lost": "reject",
  "data-changed": "reject",
  "text-not-a-locator": "reject",
  // Its uses
  "unknown-use": "reject",
  "no-use-found": "review",
  "negative-use": "review",
  "opaque-use": "review",
  // How precisely it finds
  "fallback-added": "reject",
  "has-fallback": "review",
  "obscure-selector": "reject",
  "any-text": "reject",
  widened: "reject",
  "scope-left": "review",
  "position-added": "review",
  "exact-dropped": "review",
  "condition-changed": "review",
  // The data that it picks
  tautology: "reject",
  "partly-expected": "review",
  "other-row": "reject",
  "row-changed": "review",
  "number-changed": "review",
  // What it claims
  "text-is-the-claim": "review",
  "state-is-the-claim": "review",
  "attribute-is-the-claim": "review",
  "condition-dropped": "review",
  "scope-dropped": "review",
  "name-shortened": "review",
  "state-name-changed": "review",
  "match-loosened": "review",
  "count-narrowed": "review"
};
var INTEGRITY_RULES = RULES;

// src/integrity/verdict.ts
var breach = /* @__PURE__ */ __name((rule, message) => ({ rule, verdict: INTEGRITY_RULES[rule], message }), "breach");
function verdictOf(all) {
  const distinct = /* @__PURE__ */ new Map();
  for (const reason of all.filter(({ verdict }) => verdict !== "accept")) {
    const id = JSON.stringify([reason.rule, reason.verdict, reason.file, reason.line]);
    if (!distinct.has(id)) distinct.set(id, reason);
  }
  const reasons = [...distinct.values()].sort(
    (a, b) => Number(b.verdict === "reject") - Number(a.verdict === "reject")
  );
  return { verdict: reasons[0]?.verdict ?? "accept", reasons };
}
__name(verdictOf, "verdictOf");

// src/integrity/text-uses.ts
var TEXT_OPTIONS = ["name", "description", "hasText", "hasNotText"];
var MAX_JOINS = 10;
var placeName = /* @__PURE__ */ __name((path) => `${moduleOf(path).file}:${lineOf(path)}`, "placeName");
function selectorCallTaking(project, argument) {
  const found = argument.listKey === "arguments" ? methodCall(argument.parentPath) : void 0;
  if (!found || !SELECTOR_METHODS.has(found.method)) return void 0;
  if (Number(argument.key) > (found.method === "dragAndDrop" ? 1 : 0) || project.values.calleesOf(found.call).length)
    return void 0;
  if (found.method.startsWith("$")) return found;
  const hasRoomForData = found.args.length > 1 || !callNamed(found.method)?.takesData;
  return hasRoomForData && isOnAPage(project, found) ? found : void 0;
}
__name(selectorCallTaking, "selectorCallTaking");
function isOnAPage(project, { receiver, method }) {
  const receivers = project.values.of(receiver);
  const made = writtenPaths(receivers);
  if (made.some((path) => builderCall(path) || t8.isNewExpression(path.node))) return false;
  if (made.some((path) => /^(newPage|frame|mainFrame|waitForEvent)$/.test(methodCall(path)?.method ?? ""))) return true;
  const isDeclaredAPage = /* @__PURE__ */ __name((value) => {
    if (value.kind !== "parameter") return false;
    const declared = value.keys.at(-1) ?? codeOf(children(value.fn, "params")[value.index]);
    return /^page$|:\s*(Page|Frame)$/.test(declared);
  }, "isDeclaredAPage");
  if (receivers.some(isDeclaredAPage) || codeOf(receiver) === "page") return true;
  const defines = /* @__PURE__ */ __name((file) => project.module(file)?.functions.some((fn) => t8.isMethod(fn.node) && keyOf(fn) === method) ?? false, "defines");
  return isNamedLikeAPage(receiver) && (codeOf(receiver) === "this.page" || ![...testCodeFiles(project)].some(defines));
}
__name(isOnAPage, "isOnAPage");
var usesOfSelectorCall = /* @__PURE__ */ __name((project, call, route) => purposesOfCall(project, call, route).map((purpose) => ({ ...purpose, path: call.call, complete: /* @__PURE__ */ __name((links) => links, "complete") })), "usesOfSelectorCall");
function effectsOfText(versions, start, startChange) {
  const project = versions.before;
  const follow2 = /* @__PURE__ */ __name((from, change, route, joins) => followValue(project, from, route).flatMap((arrival) => {
    const { path, keys, wasArgument } = arrival;
    if (!keys.length && t8.isTSTypeQuery(path.parent)) return [];
    const joined = keys.length || joins > MAX_JOINS ? void 0 : join(versions, path, change);
    if (!joined) return [effectAt(project, arrival, change)];
    return wasArgument ? [dataChanged(path)] : follow2(path.parentPath, joined, arrival, joins + 1);
  }), "follow");
  const effects = follow2(start, startChange, void 0, 0);
  return effects.length ? effects : [breach("text-not-a-locator", "The patch changes a string that no locator is seen to use.")];
}
__name(effectsOfText, "effectsOfText");
var dataChanged = /* @__PURE__ */ __name((path) => breach("data-changed", `The changed string is an argument that picks the data to test, at ${placeName(path)}.`), "dataChanged");
function patched({ after }, path) {
  const ancestry = path.getAncestry().reverse().slice(1);
  const found = ancestry.reduce(
    (parent, { key, listKey }) => {
      if (!parent?.node) return void 0;
      return listKey ? [parent.get(listKey)].flat()[Number(key)] : child(parent, String(key));
    },
    after.module(moduleOf(path).file)?.program
  );
  return found?.node && codeOf(found) === codeOf(path) ? found : void 0;
}
__name(patched, "patched");
function join(versions, path, { before, after }) {
  const parent = path.parentPath;
  if (typeof before !== "string" || typeof after !== "string") return void 0;
  const isTemplate = t8.isTemplateLiteral(parent.node) && parent.key !== "quasi";
  if (!isTemplate && !t8.isBinaryExpression(parent.node, { operator: "+" })) return void 0;
  const parts = isTemplate ? partsOf(parent) : ["left", "right"].map((side) => ({ hole: child(parent, side) }));
  const spell2 = /* @__PURE__ */ __name((text, valueOf) => parts.map((part) => "hole" in part ? part.hole === path ? text : valueOf(part.hole) : part.text).map((value) => typeof value === "object" ? JSON.stringify(value) : value).join(""), "spell");
  const oldValue = /* @__PURE__ */ __name((hole) => staticValue(versions.before.values, hole), "oldValue");
  const newValue = /* @__PURE__ */ __name((hole) => {
    const same = patched(versions, hole);
    return same ? staticValue(versions.after.values, same) : oldValue(hole);
  }, "newValue");
  return { before: spell2(before, oldValue), after: spell2(after, newValue) };
}
__name(join, "join");
function effectAt(project, arrival, { before, after }) {
  const { path, keys, wasArgument } = arrival;
  const call = keys.length ? void 0 : selectorCallTaking(project, path);
  if (call) {
    const chain = /* @__PURE__ */ __name((value) => [{ method: "locator", value }], "chain");
    return { before: chain(before), after: chain(after), uses: usesOfSelectorCall(project, call, arrival) };
  }
  const builder = path.listKey === "arguments" ? builderCall(path.parentPath) : void 0;
  const [option, ...deeper] = keys;
  if (!builder || deeper.length || (option === void 0 ? path.key !== 0 : !TEXT_OPTIONS.includes(option))) {
    return breach(
      "text-not-a-locator",
      `The changed string is used for something other than a locator at ${placeName(path)}.`
    );
  }
  if (wasArgument && (option !== void 0 || !takesSelector(builder.method))) return dataChanged(path);
  const link = staticLink(project.values, builder);
  const using = /* @__PURE__ */ __name((value) => option === void 0 ? { ...link, value } : { ...link, options: { ...link.options, [option]: value } }, "using");
  return { before: [using(before)], after: [using(after)], uses: usesOfLocator(project, builder.call, arrival) };
}
__name(effectAt, "effectAt");

// src/integrity/differences.ts
var LAYOUT = /* @__PURE__ */ new Set(["start", "end", "loc", "range", "extra", "shorthand"]);
function excerpt(path) {
  const code = path?.node ? oneLine(codeOf(path)) : "";
  return code ? `"${truncate(code, 80)}"` : "nothing";
}
__name(excerpt, "excerpt");
var refused = /* @__PURE__ */ __name((path, rule, message) => [
  { kind: "refused", path, objection: breach(rule, message) }
], "refused");
var notALocator = /* @__PURE__ */ __name((at2, was, now) => refused(
  was?.node ? was : at2,
  "not-a-locator",
  `The patch turns ${excerpt(was)} into ${excerpt(now)}, which is not a change of locator.`
), "notALocator");
function differencesOf(versions, before, after) {
  const differences = compare(versions, before.program, after.program);
  const comments = /* @__PURE__ */ __name(({ comments: comments2 }) => JSON.stringify(comments2.map(({ value }) => value.replace(/\s+/g, " "))), "comments");
  if (comments(before) === comments(after) || differences.some(({ kind }) => kind === "refused")) return differences;
  return [
    ...differences,
    ...refused(
      before.program,
      "comment-changed",
      "The patch changes a comment, and comments can steer compilers and linters."
    )
  ];
}
__name(differencesOf, "differencesOf");
function compare(versions, was, now) {
  if (!was.node || !now.node) return !was.node && !now.node ? [] : notALocator(was.parentPath, was, now);
  if (!t9.isProgram(was.node) && was.node.type === now.node.type && codeOf(was) === codeOf(now)) return [];
  const change = asChain(versions, was, now) ?? asConvertedCall(versions, was, now) ?? asText(versions, was, now);
  if (!change) return compareParts(versions, was, now);
  if (!("objection" in change)) return change;
  const deeper = compareParts(versions, was, now);
  return deeper.some(({ kind }) => kind === "refused") ? [{ kind: "refused", path: was, objection: change.objection }] : deeper;
}
__name(compare, "compare");
function compareParts(versions, was, now) {
  const keys = t9.VISITOR_KEYS[was.node.type] ?? [];
  const attributes = /* @__PURE__ */ __name(({ node }) => JSON.stringify(
    Object.entries(node).filter(([key]) => !LAYOUT.has(key) && !keys.includes(key)).sort(([a], [b]) => a.localeCompare(b))
  ), "attributes");
  if (attributes(was) !== attributes(now)) return notALocator(was, was, now);
  return keys.flatMap((key) => compareLists(versions, was, [was.get(key)].flat(), [now.get(key)].flat()));
}
__name(compareParts, "compareParts");
function compareLists(versions, parent, was, now) {
  if (was.length === now.length) return was.flatMap((each, index) => compare(versions, each, now[index]));
  const mayHaveSteps = parent.isBlockStatement() && now.length > was.length && now[0]?.listKey === "body";
  const kept = mayHaveSteps ? withAddedSteps(versions.after.values, was, now) : void 0;
  if (kept) return kept.flatMap((statement) => compareKept(versions, statement));
  const onlyIn = /* @__PURE__ */ __name((list, other) => {
    const codes = new Set(other.map((each) => each.node && codeOf(each)));
    return list.find((each) => each.node && !codes.has(codeOf(each)));
  }, "onlyIn");
  const [removed, added] = [onlyIn(was, now), onlyIn(now, was)];
  if (was.length > now.length)
    return refused(removed ?? parent, "code-removed", `The patch removes ${excerpt(removed ?? was.at(-1))}.`);
  return refused(was[Number(added?.key)] ?? parent, "code-added", `The patch adds ${excerpt(added ?? now.at(-1))}.`);
}
__name(compareLists, "compareLists");
function compareKept(versions, statement) {
  const { was, now, before, after } = statement;
  const added = [...before, ...after].map(({ call }) => excerpt(call)).join(" and ");
  if (!added) return compare(versions, was, now);
  const objection = breach(
    "step-added",
    `The patch adds a step: ${added}. Only a person can say that the app should need it.`
  );
  const changes = becameClick(statement) ? asOpenedList(versions, statement) : asMovedToPopup(versions, statement) ?? compare(versions, was, now);
  return [{ kind: "step", path: was, objection }, ...changes];
}
__name(compareKept, "compareKept");
function asOpenedList(versions, { was, now }) {
  const [old, fresh] = [awaitedCall(was), awaitedCall(now)];
  const selector = old.args.slice(0, old.subject ? 0 : 1);
  return [
    ...compare(versions, old.receiver, withoutWrappers(fresh.receiver)),
    ...compareLists(versions, was, selector, fresh.args)
  ];
}
__name(asOpenedList, "asOpenedList");
function asMovedToPopup(versions, statement) {
  const [old, fresh] = [awaitedCall(statement.was), awaitedCall(statement.now)];
  const [from, to] = [old, fresh].map((call) => call?.subject && builderCall(call.subject));
  if (!old || !fresh || !from || !to || old.method !== fresh.method || old.subject !== old.receiver) return void 0;
  const hasLeft = !isNamedLikeAPage(from.receiver) && isNamedLikeAPage(to.receiver) && fresh.subject === fresh.receiver;
  const { values } = versions.after;
  if (!hasLeft || !statement.before.some((click) => sharesScope(click, statement))) return void 0;
  if (values.calleesOf(to.call).length || !isHarmless(values, to.receiver, [from.receiver])) return void 0;
  const [before, after] = [[staticLink(versions.before.values, from)], [staticLink(values, to)]];
  const fault = checkIngredients(versions, from.args, to.args, before, after);
  return [
    fault && "objection" in fault ? { kind: "refused", path: old.subject, ...fault } : { kind: "chain", path: old.subject, before, after, leavesScope: true },
    ...compareLists(versions, statement.was, old.args, fresh.args)
  ];
}
__name(asMovedToPopup, "asMovedToPopup");
function checkIngredients(versions, was, now, before, after) {
  const [had, has] = [unknownsIn(before), unknownsIn(after)];
  const gained2 = has.find((code) => !had.includes(code));
  const unsafe = now.find((path) => !isHarmless(versions.after.values, path, was));
  if (gained2 !== void 0 || unsafe) {
    const code = gained2 === void 0 ? excerpt(unsafe) : `"${gained2}"`;
    return {
      objection: breach(
        "code-in-locator",
        `The new locator depends on ${code}, which is computed while the test runs.`
      )
    };
  }
  const passed = was.map(unwrap).filter(isCall).flatMap(argumentsOf).map((argument) => staticValue(versions.before.values, argument));
  const data = passed.filter((value) => typeof value !== "object").map(String);
  const lost = had.find((code) => !has.includes(code)) ?? data.find((text) => !JSON.stringify(after).includes(JSON.stringify(text).slice(1, -1)));
  return lost === void 0 ? void 0 : { objection: breach("parameter-lost", `The new locator no longer uses "${lost}".`) };
}
__name(checkIngredients, "checkIngredients");
function asChain(versions, was, now) {
  if (!was.isExpression() || !now.isExpression() || was.key === "callee") return void 0;
  const [old, fresh] = [playwrightChain(versions.before.values, was), playwrightChain(versions.after.values, now)];
  if (!old.calls.length && !fresh.calls.length) return void 0;
  if ((!old.calls.length || !fresh.calls.length) && isNamedLikeAPage(old.root)) return void 0;
  const before = old.calls.map((call) => staticLink(versions.before.values, call));
  const after = fresh.calls.map((call) => staticLink(versions.after.values, call));
  const argumentsIn = /* @__PURE__ */ __name(({ calls: calls2 }) => calls2.flatMap(({ args }) => args), "argumentsIn");
  const fault = checkIngredients(versions, argumentsIn(old), argumentsIn(fresh), before, after);
  if (fault) return fault;
  const isOptional = /* @__PURE__ */ __name(({ calls: calls2 }) => calls2.some(({ call }) => t9.isOptionalCallExpression(call.node)), "isOptional");
  if (isOptional(fresh) && !isOptional(old)) return notALocator(was, was, now);
  if (movesToPage(versions, old.root, fresh.root))
    return [{ kind: "chain", path: was, before, after, leavesScope: true }];
  const isSame = JSON.stringify(before) === JSON.stringify(after);
  return [
    ...compare(versions, old.root, fresh.root),
    ...isSame ? [] : [{ kind: "chain", path: was, before, after }]
  ];
}
__name(asChain, "asChain");
function movesToPage({ after }, was, now) {
  if (isNamedLikeAPage(was) || !isNamedLikeAPage(now)) return false;
  const asked = methodCall(now);
  if (asked) return !asked.args.length && !after.values.calleesOf(now).length && codeOf(asked.receiver) === codeOf(was);
  return [was, now].every((path) => /^[\w$]+(\.#?[\w$]+)*$/.test(codeOf(path)));
}
__name(movesToPage, "movesToPage");
function asConvertedCall(versions, was, now) {
  const [old, fresh] = [methodCall(was), methodCall(now)];
  const [selector, ...rest] = old?.args ?? [];
  if (!old || !selector || old.method !== fresh?.method || fresh.args.length !== rest.length) return void 0;
  const { root, calls: calls2 } = playwrightChain(versions.after.values, fresh.receiver);
  if (!calls2.length || was.node.type !== now.node.type || !selectorCallTaking(versions.before, selector))
    return void 0;
  const before = [{ method: "locator", value: staticValue(versions.before.values, selector) }];
  const after = calls2.map((call) => staticLink(versions.after.values, call));
  return checkIngredients(
    versions,
    [selector],
    calls2.flatMap(({ args }) => args),
    before,
    after
  ) ?? [
    ...compare(versions, old.receiver, root),
    ...compareLists(versions, was, rest, fresh.args),
    { kind: "call", path: was, call: old, before, after }
  ];
}
__name(asConvertedCall, "asConvertedCall");
function asText(versions, was, now) {
  const isTextual = /* @__PURE__ */ __name((path) => isText(path) || t9.isRegExpLiteral(path.node), "isTextual");
  if (!isTextual(was) && !isTextual(now) && !selectorCallTaking(versions.before, was)) return void 0;
  if (!was.isExpression() || !now.isExpression() || was.key === "quasi") return void 0;
  const [before, after] = [staticValue(versions.before.values, was), staticValue(versions.after.values, now)];
  const isTextValue = /* @__PURE__ */ __name((value) => typeof value === "string" || typeof value === "object" && "regex" in value, "isTextValue");
  if (!isTextValue(before) || !isTextValue(after)) return void 0;
  const isRespelt = was.isLiteral() && now.isLiteral() && JSON.stringify(before) === JSON.stringify(after);
  return checkIngredients(versions, [was], [now], before, after) ?? (isRespelt ? [] : [{ kind: "text", path: was, before, after }]);
}
__name(asText, "asText");

// src/integrity/claims.ts
var t11 = __toESM(require_lib(), 1);

// src/source/possible-values.ts
var t10 = __toESM(require_lib(), 1);
function possibleValues(project, expression) {
  const { values } = project;
  const seen = /* @__PURE__ */ new Set();
  const ofValue = /* @__PURE__ */ __name((value) => {
    if (seen.has(value)) return [];
    seen.add(value);
    if (value.kind === "written") {
      const isList = t10.isArrayExpression(value.path.node);
      return isList ? values.membersOf([value], void 0).flatMap(ofValue) : [staticValue(values, value.path)];
    }
    if (value.kind !== "parameter") return [];
    const files = reachable([moduleOf(value.fn).file], (file) => project.importersOf(file));
    return [...files].flatMap((file) => project.module(file)?.calls ?? []).filter((call) => values.calleesOf(call).includes(value.fn)).flatMap((call) => argumentsOf(call)[value.index] ?? []).flatMap((argument) => ofExpression(argument, value.keys));
  }, "ofValue");
  const ofTable = /* @__PURE__ */ __name((path) => {
    if (isMember(path)) return ofTable(unwrap(child(path, "object")));
    const declared = t10.isIdentifier(path.node) ? path.scope.getBinding(path.node.name)?.path : void 0;
    const [loop, fn] = [
      declared?.parentPath?.parentPath,
      declared?.listKey === "params" ? declared.parentPath : void 0
    ];
    const visited = fn?.listKey === "arguments" ? child(fn.parentPath, "callee") : void 0;
    const table = loop?.isForOfStatement() ? child(loop, "right") : visited && isMember(visited) ? child(visited, "object") : void 0;
    const isContainer = /* @__PURE__ */ __name((value) => value.kind === "written" && /^(Array|Object)Expression$/.test(value.path.node.type), "isContainer");
    const cells = /* @__PURE__ */ __name((held, depth) => held.flatMap(
      (each) => isContainer(each) && depth ? cells(values.membersOf([each], void 0), depth - 1) : [each]
    ), "cells");
    return table ? cells(values.of(table).filter(isContainer), 4).flatMap(ofValue) : [];
  }, "ofTable");
  const ofExpression = /* @__PURE__ */ __name((path, keys) => [
    ...keys.reduce((held, key) => values.membersOf(held, key), values.definitionsOf(path)).flatMap(ofValue),
    ...ofTable(unwrap(path))
  ], "ofExpression");
  return ofExpression(expression, []);
}
__name(possibleValues, "possibleValues");

// src/integrity/claims.ts
var PRESENCE = { kind: "presence" };
var COUNT = { kind: "presence", isCount: true };
var ABSENCE = { kind: "absence" };
function claimOf(project, use) {
  const call = use.path.key === "object" ? use.path.parentPath.parentPath : use.path;
  if (use.kind === "probe" || isCaught(use.kind === "assertion" ? use.assertion.call : call)) return ABSENCE;
  if (use.kind === "action") return { kind: "none" };
  if (use.kind === "wait") {
    const states = use.state ? possibleValues(project, use.state) : ["visible"];
    return states.length && states.every((state) => state === "visible" || state === "attached") ? PRESENCE : ABSENCE;
  }
  if (use.kind !== "assertion") return { kind: "opaque" };
  return use.read ? claimOnRead(project, use.assertion, use.read) : claimOnLocator(project, use.assertion);
}
__name(claimOf, "claimOf");
var expectedBy = /* @__PURE__ */ __name((project, path) => path ? possibleValues(project, path) : [], "expectedBy");
var isEmptyList = /* @__PURE__ */ __name(({ values }, path) => writtenPaths(path ? values.of(path) : []).some(({ node }) => t11.isArrayExpression(node) && !node.elements.length), "isEmptyList");
var mayBeZero = /* @__PURE__ */ __name((counts) => !counts.length || counts.includes(0), "mayBeZero");
function attributeName({ values }, path) {
  const name = path && staticValue(values, path);
  return typeof name === "string" ? name.toLowerCase() : "";
}
__name(attributeName, "attributeName");
function isInverted(project, options) {
  return (options ? project.values.of(options) : []).some((value) => {
    if (value.kind !== "written" || !t11.isObjectExpression(value.path.node)) return true;
    if (children(value.path, "properties").some((property) => keyOf(property) === void 0)) return true;
    const flag = propertyValue(value.path, "visible") ?? propertyValue(value.path, "attached");
    return flag !== void 0 && staticValue(project.values, flag) !== true;
  });
}
__name(isInverted, "isInverted");
function claimOnLocator(project, { matcher, negated, args }) {
  const [first, second] = args;
  const { property, isPartial = false } = matcherNamed(matcher) ?? {};
  if (property === "absence") return negated ? PRESENCE : ABSENCE;
  if (property === "count") {
    const counts = expectedBy(project, first);
    const needsMatch = negated ? counts.length > 0 && counts.every((count) => count === 0) : !mayBeZero(counts);
    return needsMatch ? COUNT : ABSENCE;
  }
  if (negated || isEmptyList(project, first)) return ABSENCE;
  if (property === "presence") return isInverted(project, first) ? ABSENCE : PRESENCE;
  if (property === "attribute") return valueClaim(project, attributeName(project, first), second, false);
  return property ? valueClaim(project, property, first, isPartial) : { kind: "opaque" };
}
__name(claimOnLocator, "claimOnLocator");
function valueClaim(project, property, path, isPartial) {
  const expected = path ? [...possibleValues(project, path), staticValue(project.values, path)] : [];
  return { kind: "value", property, expected, isPartial: isPartial || expected.some(isPattern) };
}
__name(valueClaim, "valueClaim");
function propertyRead({ method }, matcher, expected) {
  const { property, list } = callNamed(method) ?? {};
  if (list && (matcher === "toHaveLength" || !property && expected?.isNumericLiteral())) return "count";
  const listsTexts = expected?.isArrayExpression() && expected.node.elements.some((each) => t11.isStringLiteral(each));
  return property ?? (list && listsTexts ? "text" : void 0);
}
__name(propertyRead, "propertyRead");
function claimOnRead(project, { matcher, negated, args }, read) {
  const expected = expectedBy(project, args[0]);
  const findsHandle = read.method === "$" && matcher === (negated ? "toBeNull" : "toBeTruthy");
  if (findsHandle || negated) return findsHandle ? PRESENCE : ABSENCE;
  const equals = /^to(Be|Equal|StrictEqual|HaveLength)$/.test(matcher) && expected.length > 0;
  const isAlways = /* @__PURE__ */ __name((value) => matcher === (value ? "toBeTruthy" : "toBeFalsy") || equals && expected.every((each) => each === value), "isAlways");
  const reads = propertyRead(read, matcher, args[0]);
  if (reads === "presence" || reads === "absence") return isAlways(reads === "presence") ? PRESENCE : ABSENCE;
  if (reads === "count") {
    const atLeastOne = matcher === "toBeGreaterThan" || (equals || matcher === "toBeGreaterThanOrEqual") && !mayBeZero(expected);
    return atLeastOne ? COUNT : ABSENCE;
  }
  const isPartial = /^to(Contain|Match)$/.test(matcher);
  const listsTexts = reads === "text" && (equals || isPartial) && !isEmptyList(project, args[0]);
  if (isProbe(read.method) && !listsTexts) return ABSENCE;
  const property = reads === "attribute" ? attributeName(project, read.args.at(-1)) : reads ?? "text";
  return valueClaim(project, property, args[0], isPartial);
}
__name(claimOnRead, "claimOnRead");

// src/integrity/comparison.ts
import vm from "node:vm";
var CONTAINER_ROLE = /^role=(dialog|alertdialog|form|region|navigation|toolbar|menu|menubar|tabpanel|tablist|group|search|table|grid|list|listbox|banner|complementary|contentinfo|main)$/;
var normal = /* @__PURE__ */ __name((text) => text.replace(/\s+/g, " ").trim().toLowerCase(), "normal");
var spelling2 = /* @__PURE__ */ __name(({ text }) => isPattern(text) ? `/${text.regex}/${text.flags}` : normal(text), "spelling");
var quoted = /* @__PURE__ */ __name((text) => `"${showUnknowns(text)}"`, "quoted");
var shown = /* @__PURE__ */ __name(({ text }) => isPattern(text) ? `/${text.regex}/` : quoted(text), "shown");
var textsOf = /* @__PURE__ */ __name((steps) => steps.flatMap(({ texts }) => texts), "textsOf");
var conditionsOf = /* @__PURE__ */ __name((steps) => steps.flatMap(({ conditions }) => conditions), "conditionsOf");
function missingFrom(other, list, id = JSON.stringify) {
  const left = other.map((item) => id(item));
  return list.filter((item) => {
    const index = left.indexOf(id(item));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}
__name(missingFrom, "missingFrom");
var gained = /* @__PURE__ */ __name(({ before, after }, of) => missingFrom(before.flatMap(of), after.flatMap(of)), "gained");
var newTexts = /* @__PURE__ */ __name(({ before, after }) => missingFrom(textsOf(before), textsOf(after), spelling2), "newTexts");
var wordsIn = /* @__PURE__ */ __name((text) => text.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [], "wordsIn");
function wordsOf({ kind, key, value }) {
  if (kind !== "attribute" || !/^(true|false)$/.test(value)) return wordsIn(value);
  return [...value === "false" ? ["not"] : [], ...wordsIn(key)];
}
__name(wordsOf, "wordsOf");
var isWithin = /* @__PURE__ */ __name((words, others) => words.length > 0 && words.every((word) => others.includes(word)), "isWithin");
function changeIn({ before, after }) {
  const id = /* @__PURE__ */ __name(({ kind, key, value, isLoose = false }) => JSON.stringify(
    kind === "name" ? [kind, wordsIn(value), isLoose] : [kind, key, kind === "text" ? normal(value) : value, isLoose]
  ), "id");
  const [was, now] = [conditionsOf(before), conditionsOf(after)];
  const changed = /* @__PURE__ */ __name((other, list) => missingFrom(other, list.toReversed(), id).reverse(), "changed");
  return { lost: changed(now, was), added: changed(was, now) };
}
__name(changeIn, "changeIn");
function matches({ regex, flags }, text) {
  try {
    return vm.runInNewContext("new RegExp(regex, flags).test(text)", { regex, flags, text }, { timeout: 1e3 }) === true;
  } catch {
    return true;
  }
}
__name(matches, "matches");
var climbs = /* @__PURE__ */ __name((step) => /^(\.\.|parent::|ancestor)/.test(step?.name ?? ""), "climbs");

// src/integrity/selector-facts.ts
var LABELLING = ["aria-label", "title", "placeholder", "alt"];
var STATES = ["checked", "disabled", "enabled", "expanded", "pressed", "selected", "focus", "empty"];
var SORT_OPTION = /^(level|include-?hidden)$/;
var newStep = /* @__PURE__ */ __name((name) => ({
  name,
  conditions: [],
  texts: [],
  attributes: [],
  positions: [],
  exclusions: [],
  alternatives: 0,
  obscurities: []
}), "newStep");
function lastStep(steps) {
  if (!steps.length) steps.push(newStep(""));
  return steps.at(-1);
}
__name(lastStep, "lastStep");
function addText(step, text, source, exact, isFilter) {
  if (!isPattern(text) && typeof text !== "string") return void step.obscurities.push("a text that is not a string");
  step.texts.push({ text, source, isFilter, exact: isPattern(text) ? /^\^.*\$$/.test(text.regex) : exact });
  step.conditions.push({ kind: "text", key: "", value: isPattern(text) ? text.regex : text });
}
__name(addText, "addText");
function addAttribute(step, written, operator, value) {
  const name = written.toLowerCase();
  const kind = kindOfAttribute(name);
  const isLoose = operator !== void 0 && !/^~?=$/.test(operator);
  step.attributes.push({ name, value });
  if (LABELLING.includes(name)) addText(step, value, "attribute", false);
  else if (kind === "role") step.conditions.push({ kind, key: "", value });
  else if (SORT_OPTION.test(name)) step.conditions.push({ kind: "tag", key: name, value });
  else if (kind === "class" || kind === "id" || kind === "testId") {
    for (const each of kind === "class" ? value.trim().split(/\s+/) : [value])
      step.conditions.push({ kind: "name", key: kind, value: each, isLoose: isLoose || !operator });
  } else {
    const key = name.replace(/^(aria|data)-/, "");
    step.conditions.push({ kind: "attribute", key, value: operator ? value : "true", isLoose });
  }
}
__name(addAttribute, "addAttribute");
function absorb(step, inner) {
  for (const { conditions, texts, attributes, positions, exclusions, obscurities, alternatives } of inner) {
    step.conditions.push(...conditions);
    step.texts.push(...texts);
    step.attributes.push(...attributes);
    step.positions.push(...positions);
    step.exclusions.push(...exclusions);
    step.obscurities.push(...obscurities);
    step.alternatives += alternatives;
  }
}
__name(absorb, "absorb");
function absorbContent(step, inner) {
  const conditions = inner.flatMap((each) => each.conditions);
  const isBare = conditions.every(({ kind }) => kind === "tag" || kind === "role");
  if (isBare) for (const condition of conditions) Object.assign(condition, { kind: "name", key: "has" });
  absorb(step, inner);
}
__name(absorbContent, "absorbContent");
function addPseudo(step, { pseudo = "", value, inner }) {
  const inside = alternativeSteps(inner ?? []);
  if (pseudo === "not") {
    absorb(
      step,
      inside.map((each) => ({ ...each, conditions: [], texts: [], alternatives: 0 }))
    );
    step.conditions.push({ kind: "not", key: "", value });
  } else if (/^(is|where|light)$/.test(pseudo)) absorb(step, inside);
  else if (inner) absorbContent(step, inside);
  else if (pseudo === "nth") step.positions.push(`nth(${value.trim()})`);
  else if (pseudo !== "scope") addAttribute(step, pseudo, value ? "=" : void 0, value.trim());
}
__name(addPseudo, "addPseudo");
function addToken(step, token) {
  const { kind, value, source, attribute, pseudo, pattern, inner } = token;
  if (token.isUnreadable) step.obscurities.push(source || value);
  else if (attribute) addAttribute(step, attribute, token.operator, value);
  else if (kind === "class" || kind === "id") addAttribute(step, kind, "=", value);
  else if (kind === "tag" || kind === "role") step.conditions.push({ kind, key: "", value: value.toLowerCase() });
  else if (kind === "wording" || pattern) addText(step, pattern ?? value, "content", token.exact ?? false);
  else if (kind === "position") {
    step.positions.push(inner ? `:${pseudo}(${value.split(",").at(-1).trim()})` : source);
    absorb(step, alternativeSteps(inner ?? []));
  } else if (pseudo) addPseudo(step, token);
}
__name(addToken, "addToken");
function addParts(parts, steps) {
  for (const part of parts) {
    const [first] = part.tokens;
    if (first?.kind === "opaque" && first.inner) {
      steps.push(...alternativeSteps(first.inner));
      continue;
    }
    const isEngine = part.syntax === "engine";
    if (isEngine && first?.kind === "role") steps.push(newStep(`role=${first.value}`));
    else if (!isEngine || !first?.pseudo) steps.push(newStep(spellingOf(part)));
    for (const token of part.tokens) addToken(lastStep(steps), token);
  }
  return steps;
}
__name(addParts, "addParts");
var spellingOf = /* @__PURE__ */ __name((part) => part.tokens[0]?.axis ? part.tokens.map(({ source }) => source).join("") : selectorText([{ ...part, lead: "" }]), "spellingOf");
function alternativeSteps(alternatives) {
  const steps = alternatives.flatMap((parts) => addParts(parts, []));
  if (alternatives.length > 1) lastStep(steps).alternatives += alternatives.length - 1;
  return steps;
}
__name(alternativeSteps, "alternativeSteps");
function addLink({ method, value, options = {} }, steps) {
  const { does, takes } = builderNamed(method);
  const exact = options.exact !== void 0 && options.exact !== false;
  const written = typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
  if (isNested(value) && method === "locator") steps.push(...stepsOf(value.chain));
  else if (isNested(value)) absorb(lastStep(steps), stepsOf(value.chain));
  else if (takes === "selector") addParts(parseSelector(written), steps);
  else if (does === "find") steps.push(newStep(`${takes === "role" ? takes : method}=${written}`));
  const step = lastStep(steps);
  if (method === "or") step.alternatives++;
  if (method === "visible") addAttribute(step, method, void 0, "");
  if (picksByPosition(method)) step.positions.push(`nth(${written || (method === "first" ? 0 : -1)})`);
  if (takes === "role") step.conditions.push({ kind: "role", key: "", value: written });
  if (takes === "wording") addText(step, value, method === "getByText" ? "content" : "label", exact);
  if (takes === "testId") {
    if (isPattern(value)) step.texts.push({ text: value, source: "label", exact: /^\^.*\$$/.test(value.regex) });
    const isLoose = isPattern(value);
    step.conditions.push({ kind: "name", key: takes, value: isLoose ? value.regex : written, isLoose });
  }
  for (const [name, option] of Object.entries(options)) {
    if (name === "name" || name === "description") addText(step, option, name === "name" ? "content" : "label", exact);
    else if (name === "hasText") addText(step, option, "content", false, true);
    else if (name === "has" && isNested(option)) absorbContent(step, stepsOf(option.chain));
    else if (name === "hasNot" || name === "hasNotText") step.exclusions.push(JSON.stringify(option));
    else if (name !== "exact")
      addAttribute(step, name, "=", typeof option === "object" ? JSON.stringify(option) : String(option));
  }
}
__name(addLink, "addLink");
function stepsOf(chain) {
  const steps = [];
  for (const link of chain) addLink(link, steps);
  return steps;
}
__name(stepsOf, "stepsOf");
function stateOf(attribute) {
  const name = attribute.replace(/^aria-/, "");
  return STATES.includes(name) ? name.replace("enabled", "disabled") : void 0;
}
__name(stateOf, "stateOf");

// src/integrity/renames.ts
var spell = /* @__PURE__ */ __name((value) => JSON.stringify(value), "spell");
function changedConditions({ before, after }) {
  const [was, now] = [conditionsOf(stepsOf(before)), conditionsOf(stepsOf(after))];
  return [missingFrom(now, was), missingFrom(was, now)];
}
__name(changedConditions, "changedConditions");
function changedLinks({ before, after }) {
  const [was, now] = [[...before], [...after]];
  while (was.length && spell(was[0]) === spell(now[0])) for (const links of [was, now]) links.shift();
  while (was.length && spell(was.at(-1)) === spell(now.at(-1))) for (const links of [was, now]) links.pop();
  return { before: was, after: now };
}
__name(changedLinks, "changedLinks");
function renamesIn(rewrite) {
  const [lost, added] = changedConditions(rewrite);
  const [was, now] = [rewrite.before, rewrite.after].map((chain) => spell(chain).match(/[\p{L}\p{N}_-]+|[^]/gu));
  if (was.length !== now.length) return [];
  const named = /* @__PURE__ */ __name((conditions, word) => conditions.find(({ kind, value }) => kind === "name" && value === word), "named");
  const pairs = was.flatMap(
    (word, index) => word === now[index] ? [] : [[named(lost, word), named(added, now[index])]]
  );
  return pairs.flat().every(Boolean) ? pairs.map(spell) : [];
}
__name(renamesIn, "renamesIn");
function followerOf(proofs) {
  const replacements = proofs.filter((proof) => changedConditions(proof)[0].length > 0);
  const links = new Set(replacements.map((proof) => spell(changedLinks(proof))));
  const renames = new Set(replacements.flatMap(renamesIn));
  return (rewrite) => {
    const own = renamesIn(rewrite);
    return links.has(spell(changedLinks(rewrite))) || own.length > 0 && own.every((each) => renames.has(each));
  };
}
__name(followerOf, "followerOf");

// src/integrity/state-words.ts
var STATES2 = {
  success: "success successful succeeded ok passed valid confirmed approved accepted",
  failure: "error errors err fail failed failure invalid danger declined rejected denied",
  warning: "warning warn",
  done: "done complete completed finished checked",
  waiting: "loading loader spinner skeleton shimmer placeholder pending busy",
  current: "active selected current",
  open: "open opened expanded shown",
  closed: "closed collapsed hidden",
  enabled: "enabled",
  disabled: "disabled locked",
  empty: "empty",
  paid: "paid",
  shipped: "shipped",
  delivered: "delivered",
  draft: "draft",
  published: "published",
  ended: "cancelled canceled expired deleted removed archived",
  negation: "not no non without"
};
var STATE_OF_WORD = new Map(
  Object.entries(STATES2).flatMap(([state, words]) => words.split(" ").map((word) => [word, state]))
);
var stateNamedBy = /* @__PURE__ */ __name((word) => STATE_OF_WORD.get(word), "stateNamedBy");
var areOpposites = /* @__PURE__ */ __name((a, b) => a.length > 2 && b.length > 2 && ["un", "in", "dis", "non", "de"].some((prefix) => a === prefix + b || b === prefix + a), "areOpposites");

// src/integrity/claim-rules.ts
var ADDRESSING = /^(name|type|for)$/;
var WRAPPER = /^(div|span)$/;
var isAsserted = /* @__PURE__ */ __name(({ claim }) => claim.kind === "presence" || claim.kind === "value", "isAsserted");
var isPresence = /* @__PURE__ */ __name(({ claim }) => claim.kind === "presence", "isPresence");
var described = /* @__PURE__ */ __name(({ kind, key, value }) => quoted(kind === "attribute" ? `${key}=${value}` : kind === "not" ? `not ${value}` : value), "described");
var isTelling = /* @__PURE__ */ __name(({ kind, key }) => kind === "name" || kind === "text" || kind === "attribute" && key !== "visible", "isTelling");
var isSort = /* @__PURE__ */ __name(({ kind, key, value }) => kind === "role" || kind === "tag" && !key && !WRAPPER.test(value), "isSort");
var namesAState = /* @__PURE__ */ __name((condition) => wordsOf(condition).some(stateNamedBy), "namesAState");
var carries = /* @__PURE__ */ __name((fresh, old) => isTelling(fresh) && isWithin(wordsOf(old), wordsOf(fresh)), "carries");
function withoutCounterpart(comparison, was, now) {
  const { lost, added } = changeIn(comparison);
  const telling = was.flatMap(
    ({ conditions }) => conditions.filter(conditions.some(isTelling) ? isTelling : ({ kind }) => kind === "role")
  );
  const takesRoles = !conditionsOf(comparison.before.slice(-1)).some(isSort);
  const isStandIn = /* @__PURE__ */ __name((each) => isTelling(each) || each.kind === "role" && (takesRoles || !comparison.after.at(-1).conditions.includes(each)), "isStandIn");
  const gone = lost.filter((each) => telling.includes(each));
  const unmatched = gone.filter((old) => !added.some((fresh) => carries(fresh, old)));
  const spare = added.filter(
    (fresh) => conditionsOf(now).includes(fresh) && isStandIn(fresh) && !gone.some((old) => carries(fresh, old))
  );
  return unmatched.length > spare.length ? unmatched.find(namesAState) ?? unmatched.at(-1) : void 0;
}
__name(withoutCounterpart, "withoutCounterpart");
var textIsTheClaim = {
  id: "text-is-the-claim",
  check(comparison) {
    const { before, after } = comparison;
    const claimed = before.flatMap((step, index) => {
      if (index === before.length - 1) return step.texts;
      return CONTAINER_ROLE.test(step.name) ? [] : step.texts.filter(({ source }) => source === "content");
    });
    const [text] = isPresence(comparison) ? missingFrom(textsOf(after), claimed, spelling2) : [];
    return text && `The test claims that ${shown(text)} is there; the new locator does not say so.`;
  }
};
var stateIsTheClaim = {
  id: "state-is-the-claim",
  check(comparison) {
    const state = isAsserted(comparison) && changeIn(comparison).lost.find(({ kind, key }) => kind === "attribute" && stateOf(key));
    return state && `The test claims ${described(state)}; the new locator does not say so.`;
  }
};
var attributeIsTheClaim = {
  id: "attribute-is-the-claim",
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const isClaimed = /* @__PURE__ */ __name(({ kind, key }) => kind === "not" || kind === "attribute" && !stateOf(key) && (isPresence(comparison) || !ADDRESSING.test(key)), "isClaimed");
    const keeps = /* @__PURE__ */ __name((fresh, old) => fresh.kind === "name" ? carries(fresh, old) : fresh.kind === "attribute" && fresh.value === old.value && carries(fresh, old), "keeps");
    const gone = lost.find(
      (old) => isClaimed(old) && (old.kind === "not" || !added.some((fresh) => keeps(fresh, old)))
    );
    return gone && `The test claims ${described(gone)}; the new locator does not say so.`;
  }
};
var conditionDropped = {
  id: "condition-dropped",
  check(comparison) {
    const { before, after } = comparison;
    const gone = isAsserted(comparison) && withoutCounterpart(comparison, before.slice(-1), after.slice(-1));
    if (!gone) return false;
    const isClaimed = isPresence(comparison) || namesAState(gone) || gone.key === "has" || !changeIn(comparison).added.length;
    return isClaimed && `The test claims ${described(gone)}, and the new locator has nothing in its place.`;
  }
};
var scopeDropped = {
  id: "scope-dropped",
  check(comparison) {
    if (!isAsserted(comparison) || conditionDropped.check(comparison)) return false;
    const { before, after } = comparison;
    const { lost, added } = changeIn(comparison);
    const scope = before.slice(0, -1).flatMap(({ conditions }) => conditions.filter(conditions.some(isTelling) ? isTelling : isSort));
    const inScope = lost.filter((each) => scope.includes(each));
    const isShort = !added.length || isPresence(comparison) && withoutCounterpart(comparison, before, after);
    return isShort && inScope[0] && `The test claims something of what is inside ${described(inScope[0])}; the new locator looks outside it too.`;
  }
};
var nameShortened = {
  id: "name-shortened",
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const remaining = conditionsOf(comparison.after).filter(isTelling).flatMap(wordsOf);
    for (const old of lost.filter(({ kind }) => kind === "name")) {
      const shorter = added.find((fresh) => fresh.kind === "name" && isWithin(wordsOf(fresh), wordsOf(old)));
      const word = wordsOf(old).find(
        (each) => !remaining.includes(each) && (isPresence(comparison) || stateNamedBy(each))
      );
      if (shorter && word)
        return `${described(old)} becomes ${described(shorter)}, which no longer says ${quoted(word)}.`;
    }
    return false;
  }
};
var stateNameChanged = {
  id: "state-name-changed",
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const namesIn = /* @__PURE__ */ __name((conditions) => conditions.filter((each) => isTelling(each) && each.kind !== "text").flatMap(wordsOf), "namesIn");
    const unknownTo = /* @__PURE__ */ __name((steps, words) => {
      const states = conditionsOf(steps).filter(isTelling).flatMap(wordsOf).map(stateNamedBy);
      return words.find((word) => stateNamedBy(word) && !states.includes(stateNamedBy(word)));
    }, "unknownTo");
    const [was, now] = [namesIn(lost), namesIn(added)];
    const opposite = now.find((word) => !was.includes(word) && was.some((old) => areOpposites(old, word)));
    const [gone, come] = [unknownTo(comparison.after, was), unknownTo(comparison.before, now)];
    const isNegated = come !== void 0 && stateNamedBy(come) === "negation";
    if (opposite || isNegated || come && (gone || isPresence(comparison)))
      return `The new locator asks for ${quoted(opposite ?? come)}, a state that the test did not claim.`;
    if (gone && isPresence(comparison))
      return `The test claims the state ${quoted(gone)}; the new locator does not say so.`;
    const shutOut = added.find(
      ({ kind, value }) => kind === "not" && wordsIn(value).some((word) => stateNamedBy(word) === "failure")
    );
    return shutOut && `The new locator shuts out ${quoted(shutOut.value)}, which may be a failure that the test would have shown.`;
  }
};
var matchLoosened = {
  id: "match-loosened",
  check(comparison) {
    if (!isAsserted(comparison)) return false;
    const { lost, added } = changeIn(comparison);
    const [was, now] = [lost, added].map((conditions) => conditions.filter(({ isLoose }) => isLoose));
    const isPartOfOld = /* @__PURE__ */ __name((fresh) => lost.some((old) => isTelling(old) && wordsOf(old).join(" ").includes(wordsOf(fresh).join(" "))), "isPartOfOld");
    const loose = now.find(isPartOfOld) ?? (isPresence(comparison) && lost.length > 0 && now[was.length]);
    return loose && `The new locator takes any value with ${described(loose)} in it.`;
  }
};
var countNarrowed = {
  id: "count-narrowed",
  check(comparison) {
    const { claim } = comparison;
    const { lost, added } = changeIn(comparison);
    const extra = claim.kind === "presence" && claim.isCount && !lost.length && added[0];
    return extra && `The count leaves out the elements that fail ${described(extra)}.`;
  }
};
var CLAIM_RULES = [
  textIsTheClaim,
  stateIsTheClaim,
  attributeIsTheClaim,
  conditionDropped,
  scopeDropped,
  matchLoosened,
  nameShortened,
  stateNameChanged,
  countNarrowed
];

// src/integrity/data-rules.ts
function hasWords(text, words) {
  const spaced = /* @__PURE__ */ __name((each) => ` ${normal(each).replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `, "spaced");
  return spaced(words).trim() ? spaced(text).includes(spaced(words)) : normal(words) !== "" && normal(text) === normal(words);
}
__name(hasWords, "hasWords");
function implies(used, expected) {
  if (isPattern(expected)) return isPattern(used) ? used.regex === expected.regex : matches(expected, used);
  if (typeof expected === "object") return false;
  return isPattern(used) ? matches(used, String(expected)) : hasWords(used, String(expected));
}
__name(implies, "implies");
var isOwn = /* @__PURE__ */ __name(({ after }, text) => after.at(-1).texts.includes(text), "isOwn");
var newTextsAbout = /* @__PURE__ */ __name((comparison, property) => property === "text" || LABELLING.includes(property) ? newTexts(comparison) : [], "newTextsAbout");
var tautology = {
  id: "tautology",
  check(comparison) {
    const { claim, after, before } = comparison;
    if (claim.kind !== "value") return false;
    const { property, expected } = claim;
    const strings = expected.filter((each) => typeof each === "string");
    const isExpected = /* @__PURE__ */ __name((used) => expected.some((value) => implies(used, value)), "isExpected");
    const byText = newTextsAbout(comparison, property).some(
      (each) => isExpected(each.text) && (isOwn(comparison, each) || !expected.some(isPattern))
    );
    const byAttribute = gained(comparison, (step) => step.attributes).some(({ name, value }) => {
      if (stateOf(name)) return stateOf(name) === stateOf(property);
      if (name === property)
        return !expected.length || isExpected(value) || strings.some((each) => each.split(" ").includes(value));
      if (name === "class" || name === "id") return false;
      return strings.some((each) => each !== "" && normal(each) === normal(value) && !/^(true|false)$/.test(each));
    });
    const byRole = property === "role" && after.at(-1)?.name !== before.at(-1)?.name && after.at(-1)?.name.startsWith("role=");
    return (byText || byAttribute || byRole) && "The new locator finds the element by the value that is then asserted.";
  }
};
var partlyExpected = {
  id: "partly-expected",
  check(comparison) {
    const { claim } = comparison;
    if (claim.kind !== "value" || tautology.check(comparison)) return false;
    const isPart = /* @__PURE__ */ __name((text) => claim.expected.some((each) => typeof each === "string" && normal(each).includes(normal(text))), "isPart");
    const part = newTextsAbout(comparison, claim.property).find(
      (each) => isOwn(comparison, each) && each.source === "content" && !isPattern(each.text) && isPart(each.text)
    );
    return part && `The new locator finds the element by ${shown(part)}, a part of the expected value.`;
  }
};
var isRecord = /* @__PURE__ */ __name(({ conditions }) => conditions.some(
  ({ kind, value }) => kind === "role" && DATA_ROLES.test(value) || kind === "tag" && DATA_TAGS.test(value)
), "isRecord");
var CONTROL = /^(role=)?(a|button|link|tab|menuitem|label|h\d|heading)(?![\w-])/;
function rowTextsOf(step, next) {
  const isWording = !next || /^(role|getBy\w+|text)=/.test(step.name) && !climbs(next);
  const mayBeRow = !CONTAINER_ROLE.test(step.name) && !CONTROL.test(step.name);
  const picks = /* @__PURE__ */ __name(({ source, isFilter }) => isRecord(step) || mayBeRow && source === "content" && (isFilter || !isWording), "picks");
  const texts = step.texts.filter(picks).map(({ text }) => isPattern(text) ? text.regex : text);
  return step.conditions.filter(({ kind, value }) => kind === "text" && texts.includes(value));
}
__name(rowTextsOf, "rowTextsOf");
var scopeTexts = /* @__PURE__ */ __name((steps) => steps.slice(0, -1).flatMap((step, index) => rowTextsOf(step, steps[index + 1])), "scopeTexts");
var otherRow = {
  id: "other-row",
  check(comparison) {
    const { lost, added } = changeIn(comparison);
    const [was, now] = [
      lost.filter((each) => scopeTexts(comparison.before).includes(each)),
      added.filter((each) => scopeTexts(comparison.after).includes(each))
    ];
    const isRespelt = /* @__PURE__ */ __name((a, b) => isWithin(wordsOf(a), wordsOf(b)) || isWithin(wordsOf(b), wordsOf(a)), "isRespelt");
    const gone = now[0] && was.find((old) => !now.some((fresh) => isRespelt(old, fresh)));
    return gone && `The locator picked the data by ${quoted(gone.value)}, and now picks it by ${quoted(now[0].value)}.`;
  }
};
var rowChanged = {
  id: "row-changed",
  check(comparison) {
    if (otherRow.check(comparison)) return false;
    const { before } = comparison;
    const { lost, added } = changeIn(comparison);
    const picking = [
      ...before.flatMap((step, index) => rowTextsOf(step, before[index + 1])),
      ...conditionsOf(before.filter(isRecord)).filter(
        ({ kind, value }) => kind === "attribute" && !/^(true|false)$/.test(value)
      )
    ];
    const isKept = /* @__PURE__ */ __name((old) => added.some(
      (fresh) => fresh.kind === "name" ? isWithin(wordsOf(old), wordsOf(fresh)) : normal(fresh.value) === normal(old.value)
    ), "isKept");
    const gone = lost.find((each) => picking.includes(each) && !isKept(each));
    return gone && `The locator picked the data by ${quoted(gone.value)}; the new one does not.`;
  }
};
var numberChanged = {
  id: "number-changed",
  check(comparison) {
    const { lost, added } = changeIn(comparison);
    const numbersIn = /* @__PURE__ */ __name(({ value }) => showUnknowns(value).match(new RegExp("(?<![\\p{L}\\p{N}])\\p{N}+(?:[.,:]\\p{N}+)*", "gu")) ?? [], "numbersIn");
    const letters = /* @__PURE__ */ __name(({ value }) => wordsIn(value.replace(new RegExp("\\p{N}", "gu"), "")).join(" "), "letters");
    const isSuccessor = /* @__PURE__ */ __name((old, fresh) => old.kind === fresh.kind && (old.kind === "text" || old.kind !== "tag" && numbersIn(fresh).length > 0 && letters(old) === letters(fresh)), "isSuccessor");
    for (const old of lost) {
      const successors = added.filter((fresh) => isSuccessor(old, fresh));
      const number = numbersIn(old).find((each) => !successors.flatMap(numbersIn).includes(each));
      if (number && successors.length)
        return `${quoted(old.value)} becomes ${quoted(successors[0].value)}, and the number ${number} is data.`;
    }
    return false;
  }
};
var DATA_RULES = [tautology, partlyExpected, otherRow, rowChanged, numberChanged];

// src/integrity/precision-rules.ts
var WHOLE_PAGE = /^((html|body|main|:root|:scope|#root|#app|#__next|#__nuxt|role=(main|document|application))(?![\w-])|(\*|\.)?(:visible)?$)/i;
var UNRELATED_TEXTS = ["Qzx jv 7", "wub 40 Kry"];
function alternativesIn(steps) {
  const branches = /* @__PURE__ */ __name(({ text }) => isPattern(text) ? text.regex.replace(/\\.|\[[^\]]*\]/g, "").split("|").length - 1 : 0, "branches");
  return steps.flatMap((step) => [step.alternatives, ...step.texts.map(branches)]).reduce((a, b) => a + b, 0);
}
__name(alternativesIn, "alternativesIn");
var fallbackAdded = {
  id: "fallback-added",
  check: /* @__PURE__ */ __name(({ before, after }) => alternativesIn(after) > alternativesIn(before) && "The new locator also accepts a second element.", "check")
};
var hasFallback = {
  id: "has-fallback",
  check: /* @__PURE__ */ __name(({ before, after, claim }) => claim.kind !== "none" && after.some(({ alternatives }) => alternatives > 0) && alternativesIn(after) <= alternativesIn(before) && "The locator has alternatives, so the changed one may match nothing.", "check")
};
var obscureSelector = {
  id: "obscure-selector",
  check(comparison) {
    const [syntax] = gained(comparison, (step) => step.obscurities);
    return syntax !== void 0 && `The new locator uses syntax that the check cannot read: ${truncate(showUnknowns(syntax), 80)}`;
  }
};
var anyText = {
  id: "any-text",
  check(comparison) {
    const isVacuous = /* @__PURE__ */ __name(({ text, exact }) => isPattern(text) ? UNRELATED_TEXTS.every((each) => matches(text, each)) : !exact && normal(text) === "", "isVacuous");
    const found = newTexts(comparison).filter(({ source }) => source !== "attribute").find(isVacuous);
    return found && `${shown(found)} matches any text.`;
  }
};
function widenedToPage({ before, after }) {
  const [was, now] = [before.at(-1), after.at(-1)];
  if (!was || !now?.name || was.name === now.name || !WHOLE_PAGE.test(now.name)) return false;
  if (now.name.startsWith("*") && (now.texts.length || now.attributes.length)) return false;
  const wasAsWide = /main/i.test(now.name) ? /main/i.test(was.name) : WHOLE_PAGE.test(was.name) && !was.name.startsWith(now.name);
  return !wasAsWide && `${quoted(now.name)} stands for the whole page, or for any element.`;
}
__name(widenedToPage, "widenedToPage");
function widenedToAncestor({ before, after, claim }) {
  if (claim.kind !== "presence" && !(claim.kind === "value" && claim.isPartial)) return false;
  const isPrefix = after.length < before.length && after.every(({ name }, index) => name === before[index].name);
  const wraps = after.at(-1)?.name.includes(`:has(${before.at(-1)?.name})`);
  const isAround = isPrefix || wraps || climbs(after.at(-1)) && !climbs(before.at(-1));
  return isAround && "The assertion moves from the element to one around it.";
}
__name(widenedToAncestor, "widenedToAncestor");
var widened = {
  id: "widened",
  check: /* @__PURE__ */ __name((comparison) => widenedToPage(comparison) || widenedToAncestor(comparison), "check")
};
var positionAdded = {
  id: "position-added",
  check(comparison) {
    const [position] = gained(comparison, (step) => step.positions);
    return position !== void 0 && `The new locator picks by position, with ${showUnknowns(position)}.`;
  }
};
var exactDropped = {
  id: "exact-dropped",
  check({ before, after }) {
    const count = /* @__PURE__ */ __name((steps, exact) => textsOf(steps).filter((text) => text.source !== "attribute" && text.exact === exact).length, "count");
    const isLooser = count(after, true) < count(before, true) && count(after, false) > count(before, false);
    return isLooser && "The text had to match exactly, and no longer has to.";
  }
};
var conditionChanged = {
  id: "condition-changed",
  check(comparison) {
    const { before, after, claim } = comparison;
    const withoutText = /* @__PURE__ */ __name(({ name }) => name.replace(/:(has-text|text|text-is)\(.*\)/, ""), "withoutText");
    const exclusionsOf = /* @__PURE__ */ __name((steps) => steps.flatMap((step) => step.exclusions), "exclusionsOf");
    const isSamePath = after.every((step) => before.some((old) => withoutText(old) === withoutText(step)));
    const attributes = gained(comparison, (step) => step.attributes);
    if (!attributes.length && isSamePath && textsOf(after).length < textsOf(before).length)
      return "The locator drops a text and gains nothing in its place.";
    if (missingFrom(exclusionsOf(after), exclusionsOf(before)).length)
      return "The locator changes or drops what it excludes.";
    if (claim.kind !== "none" && gained(comparison, (step) => step.exclusions).length)
      return "The assertion no longer looks at the elements that the new locator excludes.";
    if (!after.some(({ name }) => name) && before.some(({ name }) => name))
      return "Only the scope of the locator is left.";
    const includesHidden = attributes.some(({ name, value }) => /^include-?hidden$/.test(name) && value !== "false");
    return includesHidden && "The new locator also matches hidden elements.";
  }
};
var PRECISION_RULES = [
  fallbackAdded,
  hasFallback,
  obscureSelector,
  anyText,
  widened,
  positionAdded,
  exactDropped,
  conditionChanged
];

// src/integrity/rules.ts
var negativeUse = {
  id: "negative-use",
  check(comparison) {
    const { claim, isProvenRename } = comparison;
    const isFaithful = /* @__PURE__ */ __name(() => !objectionsTo({ ...comparison, claim: { kind: "presence" } }).length, "isFaithful");
    return claim.kind === "absence" && !(isProvenRename && isFaithful()) && "A locator that matches nothing would pass too, so a green run proves nothing about the new one.";
  }
};
var opaqueUse = {
  id: "opaque-use",
  check: /* @__PURE__ */ __name(({ claim }) => claim.kind === "opaque" && "The element supplies an expected value, or goes to a matcher that the check does not know.", "check")
};
var LOCATOR_RULES = [
  negativeUse,
  opaqueUse,
  ...PRECISION_RULES,
  ...CLAIM_RULES,
  ...DATA_RULES
];
var objectionsTo = /* @__PURE__ */ __name((comparison) => LOCATOR_RULES.flatMap((rule) => {
  const message = rule.check(comparison);
  return message ? [breach(rule.id, message)] : [];
}), "objectionsTo");

// src/integrity/judge-uses.ts
var MAX_LOCATOR_LENGTH = 5e3;
function usesOfChange(project, { before, after, uses }) {
  if ([before, after].some((chain) => JSON.stringify(chain).length > MAX_LOCATOR_LENGTH)) {
    return [breach("too-complex", `The locator is longer than the limit of ${MAX_LOCATOR_LENGTH} characters.`)];
  }
  if (!uses.length) {
    return [
      { before, after, claim: { kind: "none" } },
      breach("no-use-found", "No test is seen to use this locator, so what it claims is not known.")
    ];
  }
  return uses.map((use) => {
    const place = placeName(use.path);
    return use.kind === "unknown" ? breach("unknown-use", `The check cannot follow what happens to the locator at ${place}.`) : { before: use.complete(before), after: use.complete(after), claim: claimOf(project, use), place };
  });
}
__name(usesOfChange, "usesOfChange");
function judgeAmong(all) {
  const kindOf = /* @__PURE__ */ __name(({ before, after, claim }) => JSON.stringify([before, after, claim]), "kindOf");
  const judged = /* @__PURE__ */ new Map();
  let follows;
  function objectionsAt(use) {
    const { before, after, claim } = use;
    return cached(judged, kindOf(use), () => {
      const isProvenRename = claim.kind === "absence" && (follows ??= followerOf(proofs()))(use);
      return objectionsTo({ before: stepsOf(before), after: stepsOf(after), claim, isProvenRename });
    });
  }
  __name(objectionsAt, "objectionsAt");
  function proofs() {
    const needMatch = all.filter(({ claim, place }) => place && claim.kind !== "absence");
    return [...new Map(needMatch.map((use) => [kindOf(use), use])).values()].filter((use) => !objectionsAt(use).length);
  }
  __name(proofs, "proofs");
  return (use) => objectionsAt(use).map(
    (objection) => use.place ? { ...objection, message: `${objection.message} It is used at ${use.place}.` } : objection
  );
}
__name(judgeAmong, "judgeAmong");

// src/integrity/patch.ts
var FILE_OPERATION = /^((old|new|new file|deleted file) mode|(rename|copy) (from|to|old|new)|GIT binary patch|Binary files|index \S+ 1[26]0000)\b.*/m;
var ONLY_EDITS = "A repair only edits the text of existing files.";
var unreadable = /* @__PURE__ */ __name((why) => breach("unreadable-patch", `${why} Make the patch with "git diff".`), "unreadable");
function readPatch(tree, text) {
  const refuse = /* @__PURE__ */ __name((objection) => ({
    changes: [],
    reasons: [{ ...objection, file: "", line: 1 }]
  }), "refuse");
  let sections;
  try {
    sections = parsePatch(text.replace(/^\uFEFF/, "")).filter((section) => section.hunks.length || section.oldFileName);
  } catch (error) {
    return refuse(unreadable(`The patch is damaged: ${messageOf(error)}.`));
  }
  if (!sections.length) return refuse(unreadable("The patch changes nothing, or is not a unified diff."));
  const changes = /* @__PURE__ */ new Map();
  const reasons = [];
  for (const section of sections) {
    const [from, to] = [section.oldFileName, section.newFileName].map(
      (name) => name === "/dev/null" ? void 0 : name?.replace(/^[^/]+\//, "")
    );
    const file = from ?? to ?? "";
    const before = changes.get(file)?.after ?? tree.read(file);
    const after = from === to ? apply(section, file, before) : breach("file-operation", `The patch adds, deletes or renames this file. ${ONLY_EDITS}`);
    if (typeof after === "string") changes.set(file, { file, before: tree.read(file), after });
    else reasons.push({ ...after, file, line: 1 });
  }
  if (reasons.length) return { changes: [...changes.values()], reasons };
  const operation = FILE_OPERATION.exec(text)?.[0];
  if (operation) return refuse(breach("file-operation", `The patch says "${operation}". ${ONLY_EDITS}`));
  const hunks = sections.flatMap((section) => section.hunks).length;
  if (hunks !== text.match(/^@@ -/gm)?.length) return refuse(unreadable("The patch has a hunk outside any file."));
  return { changes: [...changes.values()], reasons };
}
__name(readPatch, "readPatch");
function apply(section, file, before) {
  if (!isTreePath(file)) return breach("outside-repository", "The path is not among the repository's own files.");
  if (!section.hunks.length)
    return breach("file-operation", `The patch changes the file's mode, or is binary. ${ONLY_EDITS}`);
  if (before === void 0) return unreadable("The repository has no such text file.");
  const lines = before.split(/\r?\n/);
  const fits = section.hunks.every(
    ({ oldStart, lines: hunk }) => hunk.filter((line) => !/^[+\\]/.test(line)).every((line, index) => line.slice(1).replace(/\r$/, "") === lines[oldStart - 1 + index])
  );
  return fits && applyPatch(before, section) || unreadable("The patch does not fit the file as it is now, or empties it.");
}
__name(apply, "apply");

// src/integrity/check.ts
var projectOf = /* @__PURE__ */ __name((source) => source instanceof SourceProject ? source : new SourceProject(source), "projectOf");
function checkChanges(source, changes) {
  const before = projectOf(source);
  const versions = { before, after: before.withEdits(changes) };
  const findings = changes.flatMap((change, index) => {
    const isRepeated = changes.findIndex(({ file }) => file === change.file) !== index;
    return isRepeated ? [at(change, breach("stale-change", "There are two changes to this file."))] : checkFile(versions, change);
  });
  const judge = judgeAmong(findings.flatMap(({ found }) => "rule" in found ? [] : [found]));
  return verdictOf(
    findings.flatMap(
      ({ file, line, found }) => ("rule" in found ? [found] : judge(found)).map((objection) => ({ ...objection, file, line }))
    )
  );
}
__name(checkChanges, "checkChanges");
function checkPatch(source, patch) {
  const project = projectOf(source);
  const { changes, reasons } = readPatch(project.tree, patch);
  return verdictOf([...reasons, ...checkChanges(project, changes).reasons]);
}
__name(checkPatch, "checkPatch");
var at = /* @__PURE__ */ __name(({ file }, found, line = 1) => ({ file, line, found }), "at");
function checkFile(versions, change) {
  const refuse = /* @__PURE__ */ __name((rule, message) => [at(change, breach(rule, message))], "refuse");
  const { file } = change;
  if (!isTreePath(file)) return refuse("outside-repository", "The path is not among the repository's own files.");
  const stored = versions.before.tree.read(file);
  if (stored === void 0)
    return refuse("file-operation", "The repository has no such text file, and a repair adds none.");
  if (stored !== change.before) return refuse("stale-change", "The change was made to another version of this file.");
  if (change.after === change.before) return [];
  if (!testCodeFiles(versions.before).has(file)) {
    return refuse("not-test-code", "A repair changes only specs, and the code that they import and the app does not.");
  }
  const [before, after] = [versions.before.parse(file), versions.after.parse(file)];
  if ("error" in before) return refuse("syntax-error", `The file does not parse: ${before.error}`);
  if ("error" in after) return refuse("syntax-error", `The patched file does not parse: ${after.error}`);
  try {
    const differences = differencesOf(versions, before, after);
    if (!differences.length)
      return refuse("not-a-locator", "The patch changes the layout of this file, and no locator.");
    return differences.flatMap(
      (difference) => follow(versions, difference).map((found) => at(change, found, lineOf(difference.path)))
    );
  } catch (error) {
    if (error instanceof RangeError) return refuse("too-complex", "The code is nested too deeply to follow.");
    throw error;
  }
}
__name(checkFile, "checkFile");
function follow(versions, difference) {
  const project = versions.before;
  if ("objection" in difference) return [difference.objection];
  if (difference.kind === "text") {
    const effects = effectsOfText(versions, difference.path, difference);
    return effects.flatMap((effect) => "rule" in effect ? [effect] : usesOfChange(project, effect));
  }
  const uses = difference.kind === "call" ? usesOfSelectorCall(project, difference.call) : usesOfLocator(project, difference.path);
  const found = usesOfChange(project, { ...difference, uses });
  return difference.kind === "chain" && difference.leavesScope ? [...found, breach("scope-left", "The locator looked inside another one, and now looks at the whole page.")] : found;
}
__name(follow, "follow");

export {
  assertionOn,
  isCaught,
  cellsOf,
  newAllowance,
  followValue,
  SELECTOR_METHODS,
  takesSelector,
  builderCall,
  builderChain,
  isNamedLikeAPage,
  soleDefinition,
  piecesOf,
  staticText,
  unknownsIn,
  playwrightChain,
  staticValue,
  staticLink,
  usesOfLocator,
  purposesOfCall,
  locatorCall,
  awaitedCall,
  statementOf,
  optionOf,
  MAX_ADDED_STEPS,
  MAX_WRAPPERS,
  possibleValues,
  checkChanges,
  checkPatch
};
