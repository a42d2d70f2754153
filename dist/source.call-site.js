import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SELECTOR_METHODS,
  builderCall,
  builderChain,
  cellsOf,
  followValue,
  isNamedLikeAPage,
  soleDefinition,
  staticLink,
  staticText,
  takesSelector,
  unknownsIn
} from "./source.flow.js";
import {
  editLiteral,
  foldersAbove,
  isText,
  partsOf,
  quoteNear,
  writtenPaths
} from "./source.values.js";
import {
  reachable
} from "./source.cache.js";
import {
  argumentsOf,
  child,
  codeOf,
  isCall,
  isMember,
  isTypeWrapper,
  keyOf,
  lineOf,
  methodCall,
  moduleOf,
  nameOf,
  plainString,
  propertyValue,
  returnsOf,
  thisOwner,
  unwrap
} from "./vendor.babel.traverse.js";
import {
  escapeForQuote,
  formatValue,
  isNested
} from "./locator.chain.js";
import {
  builderNamed,
  entersFrame,
  picksByPosition
} from "./locator.methods.js";
import {
  applyEdits
} from "./text.edits.js";
import {
  require_lib3 as require_lib
} from "./vendor.babel.parser.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/results/test-key.ts
var testKey = /* @__PURE__ */ __name((test) => JSON.stringify([test.file, test.project, test.titlePath]), "testKey");

// src/source/bdd.ts
var t = __toESM(require_lib(), 1);
import { posix } from "node:path";
var PACKAGE = /^playwright-bdd(\/|$)/;
var GENERATED_FROM = /^\uFEFF?(?:\/\/|\/\*\*) Generated from: (.+?)(?: \*\/)?\s*$/m;
var KEYWORD = /^(Given|When|Then|And|But|Step)$/;
var scenarioSchema = external_exports.object({
  pwTestLine: external_exports.number(),
  pickleLine: external_exports.number(),
  steps: external_exports.array(external_exports.object({ pwStepLine: external_exports.number(), gherkinStepLine: external_exports.number() }))
});
var stepCode = /* @__PURE__ */ new WeakMap();
function isStepCode(project, file) {
  if (!stepCode.has(project)) {
    const direct = project.tree.list().filter((each) => project.mentionedSpecifiers(each).some((name) => PACKAGE.test(name)));
    const users = reachable(direct, (each) => project.importersOf(each));
    stepCode.set(
      project,
      reachable(users, (each) => project.mentionedImports(each))
    );
  }
  return stepCode.get(project).has(file);
}
__name(isStepCode, "isStepCode");
var isStepCall = /* @__PURE__ */ __name((call) => isCall(call) && KEYWORD.test(nameOf(call.node.callee) ?? ""), "isStepCall");
var featureNamedIn = /* @__PURE__ */ __name((project, file) => GENERATED_FROM.exec(project.tree.read(file)?.slice(0, 1e3) ?? "")?.[1]?.replaceAll("\\", "/"), "featureNamedIn");
function runningStep(project, frames) {
  const frame = frames.find(({ file }) => featureNamedIn(project, file));
  const call = frame && project.module(frame.file)?.calls.find((each) => lineOf(each) === frame.line && isStepCall(each));
  return plainString(call?.node.arguments[0]);
}
__name(runningStep, "runningStep");
function mayRunIn(step, path) {
  const definition = path.findParent(isStepCall);
  const pattern = definition ? argumentsOf(definition)[0]?.node : void 0;
  if (t.isRegExpLiteral(pattern)) return new RegExp(pattern.pattern, pattern.flags).test(step);
  const fixed = plainString(pattern)?.split(/\\.|\{[^}]*\}|\([^)]*\)|[^\s/]*\/\S*/) ?? [];
  return fixed.every((words) => step.includes(words));
}
__name(mayRunIn, "mayRunIn");
function featureLineOf(project, { file, line }) {
  const name = featureNamedIn(project, file);
  const feature = (name ? foldersAbove(file) : []).map((folder) => posix.join(folder, name)).find((each) => project.tree.read(each) !== void 0);
  if (!feature) return void 0;
  for (const [row] of project.tree.read(file).matchAll(/\{"pwTestLine".*\}/g)) {
    const scenario = parseScenario(row);
    if (scenario?.pwTestLine === line) return { file: feature, line: scenario.pickleLine };
    const step = scenario?.steps.find(({ pwStepLine }) => pwStepLine === line);
    if (step) return { file: feature, line: step.gherkinStepLine };
  }
  return void 0;
}
__name(featureLineOf, "featureLineOf");
function parseScenario(row) {
  try {
    return scenarioSchema.parse(JSON.parse(row));
  } catch {
    return void 0;
  }
}
__name(parseScenario, "parseScenario");

// src/source/chain-edits.ts
var t2 = __toESM(require_lib(), 1);
var MAX_HOPS = 20;
var methodStart = /* @__PURE__ */ __name(({ call }) => child(unwrap(child(call, "callee")), "property").node.start, "methodStart");
function jointBefore(found) {
  const { text } = moduleOf(found.call);
  return /\s*\??\.\s*$/.exec(text.slice(found.receiver.node.end, methodStart(found)))?.[0] ?? "";
}
__name(jointBefore, "jointBefore");
var jointLike = /* @__PURE__ */ __name((found) => /\r?\n[ \t]*\.$/.exec(jointBefore(found))?.[0] ?? ".", "jointLike");
function expressionOf(values, path) {
  const definition = soleDefinition(values, path);
  return definition?.kind === "written" ? definition.path : path;
}
__name(expressionOf, "expressionOf");
var isFrameLocator = /* @__PURE__ */ __name((values, path) => entersFrame(builderCall(expressionOf(values, path))?.method), "isFrameLocator");
function removeCall(values, found) {
  const { call, receiver } = found;
  const next = call.key === "object" ? builderCall(call.parentPath.parentPath) : void 0;
  const leavesLocator = !isNamedLikeAPage(receiver) && !isFrameLocator(values, receiver) && !entersFrame(found.method);
  const joint = jointBefore(found);
  if (!joint || joint.includes("?") || !leavesLocator && builderNamed(next?.method)?.does !== "find")
    return void 0;
  const { file, text, comments } = moduleOf(call);
  const [start, end] = [methodStart(found) - joint.length, call.node.end];
  const keepsBreak = comments.some((comment) => comment.end === start) && !/[\r\n]/.test(text[end] ?? "");
  return [{ file, start: keepsBreak ? start + joint.indexOf(".") : start, end, text: "" }];
}
__name(removeCall, "removeCall");
var isPage = /* @__PURE__ */ __name((path) => isNamedLikeAPage(path) && !/frame\d*$/i.test(codeOf(path)), "isPage");
function originOf(values, path, hops = 0) {
  const { root } = builderChain(path);
  const held = isPage(root) || hops > MAX_HOPS ? root : expressionOf(values, root);
  return builderCall(held) ? originOf(values, held, hops + 1) : root;
}
__name(originOf, "originOf");
function meansTheSame(path, place) {
  if (isTypeWrapper(path)) return meansTheSame(unwrap(path), place);
  if (isMember(path)) return !path.node.computed && meansTheSame(child(path, "object"), place);
  if (path.isThisExpression()) return thisOwner(path)?.owner === thisOwner(place)?.owner;
  const { node } = path;
  return t2.isIdentifier(node) && path.scope.getBinding(node.name) === place.scope.getBinding(node.name);
}
__name(meansTheSame, "meansTheSame");
function pageAt(values, { call }) {
  const { root } = builderChain(call);
  const origin = originOf(values, root);
  if (isPage(root) || isPage(origin) && meansTheSame(origin, call)) return codeOf(origin);
  const isAnotherPage = isPage(origin) && !/(^|\.)page$/.test(codeOf(origin));
  if (!isAnotherPage && meansTheSame(root, call)) {
    if (call.scope.getBinding("page")) return "page";
    const self = thisOwner(call);
    const members = self && values.membersOf([{ kind: self.isStatic ? "written" : "instance", path: self.owner }], "page");
    if (members?.some(({ kind }) => kind !== "unknown")) return "this.page";
  }
  if (isFrameLocator(values, root)) return void 0;
  return `${root.node.extra?.parenthesized ? `(${codeOf(root)})` : codeOf(root)}.page()`;
}
__name(pageAt, "pageAt");

// src/source/locator-site.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/source/call-site.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/source/call-rewrite.ts
import { isDeepStrictEqual } from "node:util";

// src/source/holes.ts
var isWordCharacter = /* @__PURE__ */ __name((character = "") => /[\p{L}\p{N}]/u.test(character), "isWordCharacter");
var isJoiner = /* @__PURE__ */ __name((character = "") => /[-_]/.test(character), "isJoiner");
function sharedLength(a, b) {
  const differs = a.findIndex((character, index) => character !== b[index]);
  return differs < 0 ? a.length : differs;
}
__name(sharedLength, "sharedLength");
function sideScore(was, now) {
  if (was[0] === now[0]) return 1 + sharedLength(was, now);
  return isWordCharacter(now[0]) ? -Infinity : 0;
}
__name(sideScore, "sideScore");
function score(hole, text, start) {
  const [left, right] = [text.slice(0, start), text.slice(start + hole.value.length)];
  if (/[#.][\w-]+$/.test(hole.value) && isJoiner(right[0]) && right[0] !== hole.right[0]) return -1;
  const outwards = /* @__PURE__ */ __name((side) => side.split("").reverse(), "outwards");
  return sideScore(outwards(hole.left), outwards(left)) + sideScore(hole.right.split(""), right.split(""));
}
__name(score, "score");
function placeHoles(holes, text) {
  const taken = [];
  for (const hole of holes) {
    const { length } = hole.value;
    const [best] = Array.from({ length: text.length + 1 }, (_, start) => start).filter((start) => text.startsWith(hole.value, start)).filter((start) => taken.every((other) => start >= other.end || start + length <= other.start)).map((start) => ({ start, score: score(hole, text, start) })).filter((place) => place.score >= 0).sort((a, b) => b.score - a.score);
    if (best) taken.push({ hole, start: best.start, end: best.start + length });
  }
  taken.sort((a, b) => a.start - b.start || a.end - b.end);
  const gaps = [...taken, void 0].map((next, index) => text.slice(taken[index - 1]?.end ?? 0, next?.start));
  return { gaps, holes: taken.map(({ hole }) => hole) };
}
__name(placeHoles, "placeHoles");
function spell({ gaps, holes }, quote) {
  const [first] = holes;
  if (!first) return formatValue(gaps.join(""), quote);
  if (holes.length === 1 && !gaps.join("") && !first.left && !first.right) return first.code;
  const parts = gaps.map((gap, index) => escapeForQuote(gap, "`") + (holes[index] ? `\${${holes[index].code}}` : ""));
  return `\`${parts.join("")}\``;
}
__name(spell, "spell");

// src/source/call-rewrite.ts
var isInline = /* @__PURE__ */ __name(({ path, site }) => site?.path === unwrap(path), "isInline");
var isPlain = /* @__PURE__ */ __name(({ path, site }) => !site && unwrap(path).isLiteral(), "isPlain");
function holesOf(slot) {
  if (isInline(slot)) return slot.site.holes;
  return typeof slot.value === "string" ? [{ code: codeOf(slot.path), path: slot.path, value: slot.value, left: "", right: "" }] : [];
}
__name(holesOf, "holesOf");
var isParameter = /* @__PURE__ */ __name((slot) => typeof slot.value !== "string" && !isPlain(slot) && !isNested(slot.value), "isParameter");
var valueIn = /* @__PURE__ */ __name((link, { option }) => option === void 0 ? link.value : link.options?.[option], "valueIn");
function hasSameShape(a, b) {
  const shape = /* @__PURE__ */ __name(({ method, value, options = {} }) => [
    method,
    value === void 0,
    Object.keys(options).sort()
  ], "shape");
  return isDeepStrictEqual(shape(a), shape(b));
}
__name(hasSameShape, "hasSameShape");
function rewriteCall(found, link, slots, replacement, keepsCall) {
  const { file } = moduleOf(found.call);
  const [start, end] = [methodStart(found), found.call.node.end];
  const same = replacement.findIndex((each) => isSameLink(each, link));
  const at = same >= 0 ? same : replacement.findIndex((each) => hasSameShape(link, each) && editSlots(slots, each));
  if (at < 0) {
    const text = keepsCall ? void 0 : writeLinks(found, slots, replacement);
    return text === void 0 ? void 0 : [{ file, start, end, text }];
  }
  const write = /* @__PURE__ */ __name((links) => writeLinks(found, slots, links, true), "write");
  const [before, after] = [replacement.slice(0, at), replacement.slice(at + 1)];
  return [
    ...before.length ? [{ file, start, end: start, text: write(before) + jointLike(found) }] : [],
    ...editSlots(slots, replacement[at]),
    ...after.length ? [{ file, start: end, end, text: jointLike(found) + write(after) }] : []
  ];
}
__name(rewriteCall, "rewriteCall");
var isSameLink = /* @__PURE__ */ __name((a, b) => a.method === b.method && isDeepStrictEqual([a.value, a.options ?? {}], [b.value, b.options ?? {}]), "isSameLink");
function editSlots(slots, link) {
  const edits = slots.map((slot) => {
    const wanted = valueIn(link, slot);
    if (isDeepStrictEqual(wanted, slot.value)) return [];
    if (slot.site && typeof wanted === "string") return slot.site.rewrite(wanted);
    if (!isPlain(slot) || isNested(wanted)) return void 0;
    const { start, end } = slot.path.node;
    return [
      { file: moduleOf(slot.path).file, start, end, text: formatValue(wanted, quoteNear(slot.path)) }
    ];
  });
  return edits.every((edit) => edit !== void 0) ? edits.flat() : void 0;
}
__name(editSlots, "editSlots");
function writeLinks(found, slots, links, areAdded = false) {
  const { call } = found;
  const quote = quoteNear(call);
  const { root } = builderChain(call);
  const page = isNamedLikeAPage(root) ? codeOf(root) : `${codeOf(root)}.page()`;
  const holesBySlot = new Map(slots.map((slot) => [slot, holesOf(slot)]));
  const holes = new Set(areAdded ? [] : [...holesBySlot.values()].flat());
  const hasExpressions = /* @__PURE__ */ __name((slot) => isParameter(slot) || isNested(slot.value) && !isAllLiteral(slot.path), "hasExpressions");
  const expressions = new Set(areAdded ? [] : slots.filter(hasExpressions));
  const writeValue = /* @__PURE__ */ __name((value, isRole) => {
    const same = slots.find((slot) => isDeepStrictEqual(slot.value, value) && (slot.option === void 0 || !isRole));
    if (same) {
      expressions.delete(same);
      for (const hole of holesBySlot.get(same)) holes.delete(hole);
      return codeOf(same.path);
    }
    if (isNested(value)) return `${page}.${writeChain(value.chain)}`;
    if (typeof value !== "string" || isRole) return formatValue(value, quote);
    const placed = placeHoles([...holes], value);
    for (const hole of placed.holes) holes.delete(hole);
    return spell(placed, quote);
  }, "writeValue");
  const writeLink = /* @__PURE__ */ __name(({ method, value, options = {} }) => {
    const fields = Object.entries(options).map(([name, option]) => {
      const code = writeValue(option, false);
      return code === name ? name : `${name}: ${code}`;
    });
    const args = value === void 0 ? [] : [writeValue(value, method === "getByRole")];
    return `${method}(${[...args, ...fields.length ? [`{ ${fields.join(", ")} }`] : []].join(", ")})`;
  }, "writeLink");
  const writeChain = /* @__PURE__ */ __name((chain, joint = ".") => chain.toReversed().map(writeLink).reverse().join(joint), "writeChain");
  const text = writeChain(links, jointLike(found));
  return holes.size || expressions.size ? void 0 : text;
}
__name(writeLinks, "writeLinks");
function isAllLiteral(path) {
  const { root, calls } = builderChain(path);
  let hasVariable = !calls.length || !isNamedLikeAPage(root);
  path.traverse({
    ReferencedIdentifier(name) {
      if (name.node !== root.node) hasVariable = true;
    }
  });
  return !hasVariable;
}
__name(isAllLiteral, "isAllLiteral");

// src/source/text-site.ts
function findTextSite(search, argument, text) {
  const { values } = search.project;
  const seen = /* @__PURE__ */ new Set();
  const follow = /* @__PURE__ */ __name((value) => {
    const cells = cellsOf(values, value);
    if (cells) return cells.filter(({ kind }) => kind === "written").flatMap(follow);
    if (value.kind === "parameter") {
      if (seen.has(value.fn)) return [];
      seen.add(value.fn);
      return passedValues(search, value, (passed) => passed.flatMap(follow));
    }
    if (value.kind !== "written" || seen.has(value.path)) return [];
    seen.add(value.path);
    if (isText(value.path)) return [readSite(search.project, value.path, text) ?? []].flat();
    const returned = isCall(value.path) ? values.calleesOf(value.path).flatMap(returnsOf) : [];
    return returned.flatMap((path) => values.definitionsOf(path).flatMap(follow));
  }, "follow");
  const sites = values.definitionsOf(argument).flatMap(follow);
  const literals = sites.filter(({ holes }) => !holes.length);
  const best = literals.length ? literals : sites;
  return best.length === 1 ? best[0] : void 0;
}
__name(findTextSite, "findTextSite");
function passedValues({ project, callers }, { fn, index, keys }, follow) {
  if (!callers) return [];
  const { values } = project;
  const sitesFrom = /* @__PURE__ */ __name((calls2) => calls2.flatMap((call) => {
    const argument = argumentsOf(call)[index];
    return argument ? follow(keys.reduce((held, key) => values.membersOf(held, key), values.definitionsOf(argument))) : [];
  }), "sitesFrom");
  for (const { file, line } of callers) {
    const onLine = (project.module(file)?.calls ?? []).filter((call) => {
      const callees = call.node.callee.loc?.end.line === line ? values.calleesOf(call) : void 0;
      return callees && (callees.includes(fn) || !callees.length && callsByName(call, fn));
    });
    const sites = sitesFrom(onLine);
    if (sites.length) return sites;
  }
  const files = new Set([moduleOf(fn), ...callers].flatMap(({ file }) => [...project.importClosure(file)]));
  const calls = [...files].flatMap((file) => project.module(file)?.calls ?? []);
  return sitesFrom(calls.filter((call) => values.calleesOf(call).includes(fn)));
}
__name(passedValues, "passedValues");
function callsByName(call, fn) {
  const name = keyOf(fn);
  return name !== void 0 && methodCall(call)?.method === name;
}
__name(callsByName, "callsByName");
function readSite(project, path, text) {
  const gaps = [[]];
  const expressions = [];
  for (const part of partsOf(path)) {
    if ("hole" in part) {
      expressions.push(part.hole);
      gaps.push([]);
    } else gaps.at(-1).push(part);
  }
  const known = expressions.map((expression) => staticText(project.values, expression));
  const spans = matchHoles(gaps.map(joinParts), known, text);
  if (!spans) return void 0;
  const holes = spans.map(([start, end], index) => ({
    code: codeOf(expressions[index]),
    path: expressions[index],
    value: text.slice(start, end),
    left: text.slice(0, start),
    right: text.slice(end)
  }));
  function editConstant(wanted) {
    for (const [index, { left, value, right }] of holes.entries()) {
      const isInside = wanted.length > left.length + right.length && wanted.startsWith(left) && wanted.endsWith(right);
      const isData = known[index] === void 0 || /["']/.test(left.replace(/"[^"]*"|'[^']*'/g, ""));
      if (!isInside || isData) continue;
      const constant = findTextSite({ project }, unwrap(expressions[index]), value);
      return constant?.rewrite(wanted.slice(left.length, wanted.length - right.length));
    }
    return void 0;
  }
  __name(editConstant, "editConstant");
  function rewrite(wanted) {
    if (wanted === text) return [];
    const placed = placeHoles(holes, wanted);
    if (placed.holes.length < holes.length) return editConstant(wanted);
    const inOrder = placed.holes.every((hole, index) => hole === holes[index]);
    const edits = gaps.map((parts, index) => inOrder ? editGap(path, parts, placed.gaps[index]) : void 0);
    if (edits.every((edit) => edit !== void 0)) return edits.flat();
    return [
      { file: moduleOf(path).file, start: path.node.start, end: path.node.end, text: spell(placed, quoteNear(path)) }
    ];
  }
  __name(rewrite, "rewrite");
  return { path, holes, rewrite };
}
__name(readSite, "readSite");
var joinParts = /* @__PURE__ */ __name((parts) => parts.map(({ text }) => text).join(""), "joinParts");
function matchHoles(gaps, known, text) {
  const failed = /* @__PURE__ */ new Set();
  const match = /* @__PURE__ */ __name((index, at) => {
    if (!text.startsWith(gaps[index], at) || failed.has(`${index} ${at}`)) return void 0;
    const start = at + gaps[index].length;
    if (index === known.length) return start === text.length ? [] : void 0;
    const value = known[index];
    for (let end = start; end <= text.length; end++) {
      const rest = value === void 0 || text.slice(start, end) === value ? match(index + 1, end) : void 0;
      if (rest) return [[start, end], ...rest];
    }
    failed.add(`${index} ${at}`);
    return void 0;
  }, "match");
  return match(0, 0);
}
__name(matchHoles, "matchHoles");
function editGap(owner, parts, wanted) {
  const current = joinParts(parts);
  if (current === wanted) return [];
  for (const [index, part] of parts.entries()) {
    const [left, right] = [joinParts(parts.slice(0, index)), joinParts(parts.slice(index + 1))];
    if (wanted.length < left.length + right.length || !wanted.startsWith(left) || !wanted.endsWith(right)) continue;
    return editLiteral(owner, part, wanted.slice(left.length, wanted.length - right.length));
  }
  return void 0;
}
__name(editGap, "editGap");

// src/source/call-site.ts
var siteAt = /* @__PURE__ */ __name((search, call, link) => SELECTOR_METHODS.has(call.method) ? selectorArgumentSite(search, call, link) : builderSite(search, call, link), "siteAt");
function placeOf(path, start = path.node.start) {
  const { file, text } = moduleOf(path);
  const end = path.node.end;
  return { file, line: text.slice(0, start).split("\n").length, start, end, written: text.slice(start, end) };
}
__name(placeOf, "placeOf");
function callersOf(search, holes) {
  const { project, callers: frames = [] } = search;
  const step = frames.map((frame) => featureLineOf(project, frame)).find(Boolean);
  const places = holes.flatMap(({ path, value }) => {
    const site = findTextSite(search, path, value);
    return site ? placeOf(site.path) : step ?? frames.slice(0, 1);
  });
  const callers = places.map(({ file, line }) => ({
    file,
    line,
    written: project.tree.read(file)?.split("\n")[line - 1]?.trim() ?? ""
  }));
  return [...new Map(callers.map((caller) => [`${caller.file}:${caller.line}`, caller])).values()];
}
__name(callersOf, "callersOf");
function stringSite(search, link, slot) {
  const { site } = slot;
  if (!site) return void 0;
  return {
    ...placeOf(site.path),
    parameters: site.holes.map(({ value }) => value),
    callers: /* @__PURE__ */ __name(() => callersOf(search, site.holes), "callers"),
    rewrite([first, ...added]) {
      if (!first || added.length || !hasSameShape(link, first)) return void 0;
      const text = valueIn(first, slot);
      return typeof text === "string" && isDeepStrictEqual2(first.options ?? {}, link.options ?? {}) ? site.rewrite(text) : void 0;
    },
    rewriteFromPage: /* @__PURE__ */ __name(() => void 0, "rewriteFromPage")
  };
}
__name(stringSite, "stringSite");
function selectorArgumentSite(search, { method, args }, link) {
  const { value } = link;
  if (typeof value !== "string") return void 0;
  const sites = args.slice(0, method === "dragAndDrop" ? 2 : 1).flatMap(
    (path) => stringSite(search, link, { option: void 0, path, value, site: findTextSite(search, path, value) }) ?? []
  );
  return sites.sort((a, b) => a.parameters.length - b.parameters.length)[0];
}
__name(selectorArgumentSite, "selectorArgumentSite");
function readSlots(search, { method, args }, link) {
  const { project } = search;
  const options = args[link.value === void 0 ? 0 : 1];
  const [literal] = options ? writtenPaths(project.values.definitionsOf(options)) : [];
  const wanted = [
    ...link.value === void 0 ? [] : [{ option: void 0, value: link.value, path: args[0] }],
    ...Object.entries(link.options ?? {}).map(([option, value]) => ({
      option,
      value,
      path: propertyValue(literal, option)
    }))
  ];
  const slots = [];
  for (const { option, value, path } of wanted) {
    const expression = path ?? (option === void 0 ? void 0 : options);
    if (!expression) return void 0;
    const isSelector = option === void 0 && takesSelector(method);
    const site = path && typeof value === "string" ? findTextSite(isSelector ? search : { project }, path, value) : void 0;
    const isOtherLiteral = !site && typeof value === "string" && unwrap(expression).isLiteral();
    if (isOtherLiteral || isSelector && !site && method !== "getByTestId") return void 0;
    slots.push({ option, path: expression, value, site });
  }
  return slots;
}
__name(readSlots, "readSlots");
function hasHiddenOptions({ args }, link) {
  const options = args[link.value === void 0 ? 0 : 1];
  const literal = options && unwrap(options);
  if (!literal) return false;
  if (!literal.isObjectExpression()) return true;
  const { properties } = literal.node;
  return properties.length !== Object.keys(link.options ?? {}).length || properties.some(({ type }) => type !== "ObjectProperty");
}
__name(hasHiddenOptions, "hasHiddenOptions");
function builderSite(search, call, link) {
  const slots = readSlots(search, call, link);
  if (!slots) return void 0;
  const { project } = search;
  const remote = slots.findLast((slot) => slot.site && !isInline(slot));
  const [first] = slots;
  const parameters = slots.flatMap(
    (slot) => isParameter(slot) ? [formatValue(slot.value)] : (slot.site?.holes ?? holesOf(slot)).map(({ value }) => value)
  );
  const rewrite = /* @__PURE__ */ __name((replacement) => {
    if (!replacement.length) return hasUnknowns(project, [call]) ? void 0 : removeCall(project.values, call);
    const last = replacement.findLast(({ method }) => !picksByPosition(method));
    if (link.method === "frameLocator" && !entersFrame(last?.method)) return void 0;
    return rewriteCall(call, link, slots, replacement, hasHiddenOptions(call, link));
  }, "rewrite");
  const rewriteFromPage = /* @__PURE__ */ __name((links) => {
    const page = pageAt(project.values, call);
    const edits = links.length ? rewrite(links) : void 0;
    if (!page || !edits || hasUnknowns(project, builderChain(call.receiver).calls)) return void 0;
    const { file, text } = moduleOf(call.call);
    const [start, end] = [call.call.node.start, methodStart(call)];
    const opening = page + jointLike(call);
    if (text.slice(start, end) === opening) return edits;
    const adjoining = edits.find((edit) => edit.file === file && edit.start === end);
    const receiver = { file, start, end: adjoining?.end ?? end, text: opening + (adjoining?.text ?? "") };
    return [receiver, ...edits.filter((edit) => edit !== adjoining)];
  }, "rewriteFromPage");
  const named = first?.site && !isInline(first) && takesSelector(call.method) ? stringSite(search, link, first) : void 0;
  if (!named) {
    const place = remote?.site ? placeOf(remote.site.path) : placeOf(call.call, methodStart(call));
    const holes = slots.flatMap((slot) => slot.site?.holes ?? holesOf(slot));
    return { ...place, parameters, callers: /* @__PURE__ */ __name(() => callersOf(search, holes), "callers"), rewrite, rewriteFromPage };
  }
  const isOnlyUser = /* @__PURE__ */ __name(() => followValue(project, first.site.path).every(({ path, wasArgument }) => path === first.path && !wasArgument), "isOnlyUser");
  return {
    ...named,
    rewrite: /* @__PURE__ */ __name((links) => named.rewrite(links) ?? (isOnlyUser() ? rewrite(links) : void 0), "rewrite"),
    rewriteFromPage: /* @__PURE__ */ __name((links) => isOnlyUser() ? rewriteFromPage(links) : void 0, "rewriteFromPage")
  };
}
__name(builderSite, "builderSite");
var hasUnknowns = /* @__PURE__ */ __name(({ values }, calls) => unknownsIn(calls.map((call) => staticLink(values, call))).length > 0, "hasUnknowns");

// src/source/locator-site.ts
function findLocatorSite(project, link, frames) {
  const [frame, ...callers] = frames;
  if (!frame) return { unresolved: "The locator is not built in a file of this repository." };
  const module = project.parse(frame.file);
  if ("error" in module) return { unresolved: `Cannot read ${frame.file}. ${module.error}` };
  const search = { project, callers };
  if (isStepCode(project, frame.file)) return stepSite(search, module, link, frame);
  const calls = callsFor(module, link, frame).filter(({ isOnLine }) => isOnLine);
  for (const { call } of calls) {
    const site = siteAt(search, call, link);
    if (site) return site;
  }
  const where = `${frame.file}:${frame.line}`;
  if (!calls.length) return { unresolved: `There is no ${link.method}() call at ${where}.` };
  return { unresolved: `The locator at ${where} is computed at run time, or its text is not written in one place.` };
}
__name(findLocatorSite, "findLocatorSite");
function sourceTextAfter(project, site, edits) {
  const inside = edits.filter(({ file, start: start2, end }) => file === site.file && start2 >= site.start && end <= site.end);
  const [outside] = edits.filter((edit) => !inside.includes(edit));
  if (!outside) {
    const shifted = inside.map((edit) => ({ ...edit, start: edit.start - site.start, end: edit.end - site.start }));
    return applyEdits(site.written, shifted);
  }
  const own = edits.filter(({ file }) => file === outside.file);
  const before = project.tree.read(outside.file) ?? "";
  const text = applyEdits(before, own);
  const earlier = own.filter(({ start: start2 }) => start2 < outside.start);
  const start = outside.start + applyEdits(before, earlier).length - before.length;
  const [from, to] = [text.lastIndexOf("\n", start - 1) + 1, text.indexOf("\n", start + outside.text.length)];
  return text.slice(from, to < 0 ? void 0 : to).replace(/\s*\n\s*/g, "").trim();
}
__name(sourceTextAfter, "sourceTextAfter");
function callsFor(module, link, { line, column }) {
  const fits = /* @__PURE__ */ __name((method) => method === link.method || link.method === "locator" && SELECTOR_METHODS.has(method), "fits");
  return module.calls.flatMap((path) => {
    const call = methodCall(path);
    const name = call && fits(call.method) ? child(unwrap(child(path, "callee")), "property").node.loc?.start : void 0;
    return call && name ? [{ call, isOnLine: name.line === line, distance: Math.abs(name.column + 1 - column) }] : [];
  }).sort((a, b) => a.distance - b.distance);
}
__name(callsFor, "callsFor");
function stepSite(search, module, link, frame) {
  const step = runningStep(search.project, search.callers);
  const found = callsFor(module, link, frame).flatMap(({ call, isOnLine, distance }) => {
    const site2 = step === void 0 || mayRunIn(step, call.call) ? siteAt(search, call, link) : void 0;
    return site2 && spellsTheSame(search.project, call, link) ? [{ site: site2, isExact: isOnLine && !distance }] : [];
  });
  const exact = found.find(({ isExact }) => isExact);
  if (exact) return exact.site;
  const fewest = Math.min(...found.map(({ site: site2 }) => site2.parameters.length));
  const sites = found.map(({ site: site2 }) => site2).filter(({ parameters }) => parameters.length === fewest);
  const [site, ...others] = new Map(sites.map((each) => [`${each.file}:${each.start}`, each])).values();
  if (!site) return { unresolved: `No call in ${module.file} spells out this locator.` };
  if (!others.length) return site;
  const places = [site, ...others].map(({ file, line }) => `${file}:${line}`).sort();
  return {
    unresolved: `The locator is written at ${places.join(" and ")}, and playwright-bdd does not tell which one ran.`
  };
}
__name(stepSite, "stepSite");
function spellsTheSame({ values }, call, link) {
  if (SELECTOR_METHODS.has(call.method)) return true;
  const written = staticLink(values, call);
  const pairs = [
    [written.value, link.value],
    ...Object.entries(written.options ?? {}).map(([name, value]) => [value, link.options?.[name]])
  ];
  return pairs.every(([was, now]) => unknownsIn(was ?? "").length > 0 || isNested(was) || isDeepStrictEqual3(was, now));
}
__name(spellsTheSame, "spellsTheSame");

export {
  testKey,
  methodStart,
  pageAt,
  isStepCode,
  featureLineOf,
  findLocatorSite,
  sourceTextAfter
};
