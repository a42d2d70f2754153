import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  GENERATOR,
  GENERATORS,
  VARIABLE_PREFIX,
  asInPlan,
  variableReference
} from "./generate.plan.variables.js";
import {
  gate,
  runTool,
  staticGates
} from "./generate.gates.static.js";
import {
  classifyReport,
  hasFailed
} from "./results.rules.js";
import {
  challengeTests
} from "./proof.can-fail.js";
import {
  ranGreen
} from "./runner.selection.js";
import {
  diskTree
} from "./source.tree.js";
import {
  isScript,
  nameOf,
  parseModule,
  plainString
} from "./vendor.babel.traverse.js";
import {
  TROUBLE,
  containing,
  entire,
  escapeRegExp,
  wordsBehind
} from "./steps.find.tiers.js";
import {
  isAbsence,
  isCheck,
  isControl,
  targetOf
} from "./steps.operation.js";
import {
  resolvePlaceholders
} from "./redaction.redact.js";
import {
  defineTool,
  fenceUntrusted,
  fillPrompt
} from "./model.job.js";
import {
  escapeForQuote,
  formatValue,
  isNested,
  isPattern
} from "./locator.chain.js";
import {
  escapePath
} from "./vendor.picomatch.js";
import {
  require_lib,
  require_lib3 as require_lib2
} from "./vendor.babel.parser.js";
import {
  oneLine,
  plural,
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  createTempDirectory,
  relativeTo
} from "./workspace.git.js";
import {
  digest
} from "./text.digest.js";
import {
  toLf
} from "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/generate/context.ts
import { posix } from "node:path";

// src/generate/contracts.ts
var import_parser = __toESM(require_lib(), 1);
var t = __toESM(require_lib2(), 1);
var MAX_DEPTH = 40;
function standardForm(root, parameters, definitions) {
  let isKnown = true;
  const unknown = /* @__PURE__ */ __name(() => (isKnown = false, "?"), "unknown");
  const print = /* @__PURE__ */ __name((node, values, depth) => {
    if (!isKnown || depth > MAX_DEPTH) return unknown();
    const inner = /* @__PURE__ */ __name((child) => print(child, values, depth + 1), "inner");
    const text = plainString(node);
    if (text !== void 0) return JSON.stringify(text);
    if (t.isNumericLiteral(node) || t.isBooleanLiteral(node)) return String(node.value);
    if (t.isRegExpLiteral(node)) return `/${node.pattern}/${node.flags}`;
    if (t.isTemplateLiteral(node))
      return `template(${node.quasis.map(({ value }) => JSON.stringify(value.cooked)).join()},${node.expressions.map(inner).join()})`;
    if (t.isAwaitExpression(node)) return inner(node.argument);
    if (t.isIdentifier(node))
      return values.get(node.name) ?? (/^(?:page|root)$/.test(node.name) ? node.name : unknown());
    if (t.isSequenceExpression(node)) return node.expressions.map(inner).join(";");
    if ((t.isNewExpression(node) || t.isCallExpression(node)) && t.isIdentifier(node.callee)) {
      return `${node.callee.name}(${node.arguments.map(inner).join(",")})`;
    }
    if (t.isObjectExpression(node)) {
      const fields = node.properties.map(
        (field) => t.isObjectProperty(field) && !field.computed ? `${nameOf(field.key)}:${inner(field.value)}` : unknown()
      );
      return `{${fields.sort().join(",")}}`;
    }
    const member = t.isCallExpression(node) ? node.callee : node;
    if (!t.isMemberExpression(member) || member.computed) return unknown();
    const args = t.isCallExpression(node) ? node.arguments.map(inner) : void 0;
    const name = nameOf(member.property) ?? "";
    if (!t.isThisExpression(member.object))
      return `${inner(member.object)}.${name}${args ? `(${args.join(",")})` : ""}`;
    if (/^[#_]?page$/.test(name)) return "page";
    const definition = definitions.get(name);
    if (!definition) return name === "root" ? name : unknown();
    const passed = new Map(definition.parameters.map((parameter, index) => [parameter, args?.[index] ?? unknown()]));
    return print(definition.expression, passed, depth + 1);
  }, "print");
  const form = print(root, new Map(parameters.map((name, index) => [name, `$${index}`])), 0);
  return isKnown ? form : void 0;
}
__name(standardForm, "standardForm");
var meaningOf = /* @__PURE__ */ __name((code, parameters) => standardForm((0, import_parser.parseExpression)(code), parameters, /* @__PURE__ */ new Map()) ?? code, "meaningOf");
function soleExpression(body) {
  if (!t.isBlockStatement(body)) return body;
  const [statement, another] = body.body;
  if (another) {
    const calls = body.body.flatMap((each) => t.isExpressionStatement(each) ? each.expression : []);
    return calls.length === body.body.length ? t.sequenceExpression(calls) : void 0;
  }
  if (t.isReturnStatement(statement)) return statement.argument ?? void 0;
  return t.isExpressionStatement(statement) ? statement.expression : void 0;
}
__name(soleExpression, "soleExpression");
var parameterName = /* @__PURE__ */ __name((node) => nameOf(t.isTSParameterProperty(node) ? node.parameter : node) ?? "", "parameterName");
var isConstructor = /* @__PURE__ */ __name((node) => t.isClassMethod(node, { kind: "constructor" }), "isConstructor");
function definitionsOf({ body }) {
  const definitions = /* @__PURE__ */ new Map();
  for (const statement of body.find(isConstructor)?.body.body ?? []) {
    if (!t.isExpressionStatement(statement) || !t.isAssignmentExpression(statement.expression)) continue;
    const { left, right } = statement.expression;
    if (!t.isMemberExpression(left) || !t.isThisExpression(left.object)) continue;
    definitions.set(nameOf(left.property) ?? "", { parameters: [], expression: right });
  }
  for (const node of body) {
    if (!("key" in node) || isConstructor(node)) continue;
    const value = "value" in node ? node.value : node;
    const expression = t.isFunction(value) ? soleExpression(value.body) : value;
    const parameters = t.isFunction(value) ? value.params.map(parameterName) : [];
    if (expression) definitions.set(nameOf(node.key) ?? "", { parameters, expression });
  }
  return definitions;
}
__name(definitionsOf, "definitionsOf");
function membersOf(body, text) {
  const definitions = definitionsOf(body);
  const member = /* @__PURE__ */ __name((name, rest) => {
    const definition = definitions.get(name);
    return {
      name,
      ...rest,
      meaning: definition && standardForm(definition.expression, definition.parameters, definitions)
    };
  }, "member");
  const properties = body.body.find(isConstructor)?.params.filter((node) => t.isTSParameterProperty(node)) ?? [];
  const declared = [...body.body, ...properties].flatMap((node) => {
    if (isConstructor(node) || !("key" in node || t.isTSParameterProperty(node))) return [];
    const name = t.isTSParameterProperty(node) ? parameterName(node) : nameOf(node.key) ?? "";
    const value = "value" in node ? node.value : node;
    const end = t.isFunction(value) ? value.body.start : value && value !== node ? value.start : node.end;
    const isHidden = /^p(rivate|rotected)/.test("accessibility" in node && node.accessibility || "");
    return member(name, {
      signature: text.slice(node.start, end).replace(/\s+/g, " ").replace(/[\s;=]+$/, ""),
      isPublic: !isHidden && !name.startsWith("#") && !("static" in node && node.static),
      isMethod: t.isFunction(value) && !("kind" in value && value.kind === "get")
    });
  });
  const assigned = [...definitions.keys()].filter((name) => !declared.some((each) => each.name === name));
  return [...declared, ...assigned.map((name) => member(name, { signature: name, isPublic: true, isMethod: false }))];
}
__name(membersOf, "membersOf");
function contractsIn({ file, text, program }) {
  return program.node.body.flatMap((statement) => {
    const node = "declaration" in statement ? statement.declaration : statement;
    if (!t.isClassDeclaration(node) || !node.id) return [];
    const members = membersOf(node.body, text);
    const parameters = node.body.body.find(isConstructor)?.params ?? [];
    return {
      name: node.id.name,
      file,
      isDefaultExport: t.isExportDefaultDeclaration(statement) || new RegExp(String.raw`(export default|module\.exports =) ${node.id.name}\b`).test(text),
      extends: node.superClass ? nameOf(node.superClass) : void 0,
      pageMember: members.find(({ name }) => /^[#_]?page$/.test(name))?.name,
      needsOnlyPage: !node.abstract && parameters.slice(1).every((each) => t.isAssignmentPattern(each)),
      members,
      end: node.body.end - 1
    };
  });
}
__name(contractsIn, "contractsIn");
function extractContracts(file, text) {
  const module = isScript(file) ? parseModule(file, text) : void 0;
  return module && !("error" in module) ? contractsIn(module) : [];
}
__name(extractContracts, "extractContracts");
function describeContracts(contracts) {
  const describe2 = /* @__PURE__ */ __name(({ name, file, extends: base, members }) => [
    `class ${name}${base ? ` extends ${base}` : ""} (${file})`,
    ...members.filter(({ isPublic }) => isPublic).map(({ signature }) => `  ${signature}`)
  ].join("\n"), "describe");
  return contracts.map(describe2).join("\n") || "There are none.";
}
__name(describeContracts, "describeContracts");

// src/generate/context.ts
var layoutOf = /* @__PURE__ */ __name(({ state: state2 }) => state2.layout, "layoutOf");
var givenBaseUrl = /* @__PURE__ */ __name(({ state: state2, profile }) => state2.input.baseUrl ?? profile.base_url, "givenBaseUrl");
function contractsOf(context) {
  const { sandbox } = context;
  const files = sandbox.list(posix.join(escapePath(layoutOf(context).pageObjectDir), "**/*.{ts,js,mts,mjs}"));
  return files.flatMap((file) => extractContracts(file, sandbox.read(file) ?? ""));
}
__name(contractsOf, "contractsOf");
function recordGates({ state: state2, progress }, gates) {
  state2.gates = [...state2.gates.filter((old) => !gates.some(({ name }) => name === old.name)), ...gates];
  for (const { name, status } of gates) progress.info(`${name}: ${status.replace("-", " ")}`);
}
__name(recordGates, "recordGates");
function fail({ state: state2 }, ...problems) {
  state2.problems.push(...problems);
  return "failed";
}
__name(fail, "fail");

// src/generate/layout.ts
import fs from "node:fs";
import path2, { posix as posix2 } from "node:path";

// src/generate/templates/code.ts
var import_parser2 = __toESM(require_lib(), 1);
var import_types = __toESM(require_lib2(), 1);
import path from "node:path";
var MAX_NAME_WORDS = 5;
var MAX_LINE_LENGTH = 110;
var wordsOf = /* @__PURE__ */ __name((text) => text.replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})", "gu"), " ").replace(/['’]/g, "").toLowerCase().match(/[\p{L}\d]+/gu) ?? [], "wordsOf");
var kebabCase = /* @__PURE__ */ __name((text) => wordsOf(text).join("-"), "kebabCase");
var pascalCase = /* @__PURE__ */ __name((...parts) => parts.flatMap((part) => wordsOf(part).slice(0, MAX_NAME_WORDS)).map((word) => word.replace(/^./u, (letter) => letter.toUpperCase())).join("").replace(/^(?=\d)/, "The"), "pascalCase");
function camelCase(...parts) {
  const name = pascalCase(...parts).replace(/^./u, (letter) => letter.toLowerCase());
  return (0, import_types.isValidIdentifier)(name) ? name : name ? `${name}Element` : "element";
}
__name(camelCase, "camelCase");
function freeName(wanted, isTaken) {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}${number}`;
  return name;
}
__name(freeName, "freeName");
var literal = /* @__PURE__ */ __name((text) => formatValue(text, text.includes("'") && !text.includes('"') ? '"' : "'"), "literal");
var hasVariable = /* @__PURE__ */ __name((text) => /\$\\?\{[A-Za-z_]\w*\\?\}/.test(text), "hasVariable");
var variableCode = /* @__PURE__ */ __name((name) => name.startsWith(VARIABLE_PREFIX) ? `data.${name.slice(VARIABLE_PREFIX.length)}` : `requireEnv('${name}')`, "variableCode");
function templateCode(parts) {
  if (parts.length === 1) return literal(parts[0] ?? "");
  return `\`${parts.map((part, index) => index % 2 ? `\${${part}}` : escapeForQuote(part, "`")).join("")}\``;
}
__name(templateCode, "templateCode");
function textCode(text) {
  const parts = text.split(/\$\{([A-Za-z_]\w*)\}/).map((part, index) => index % 2 ? variableCode(part) : part);
  return parts.length === 3 && !parts[0] && !parts[2] ? parts[1] : templateCode(parts);
}
__name(textCode, "textCode");
function patternCode({ regex, flags }) {
  const behind = wordsBehind({ regex, flags });
  if (behind?.how === "containing") return `wholeWords(${textCode(behind.words)})`;
  if (behind?.how === "entire") return `wholeText(${textCode(behind.words)})`;
  if (behind?.how === "ornamented") return `wholeLabel(${textCode(behind.words)})`;
  if (regex === TROUBLE) return "errorWording()";
  if (!hasVariable(regex)) return formatValue({ regex, flags });
  const parts = regex.split(/\\\$\\\{([A-Za-z_]\w*)\\\}/).map((part, index) => index % 2 ? `escapeRegExp(${variableCode(part)})` : part);
  return `new RegExp(${templateCode(parts)}${flags && `, '${flags}'`})`;
}
__name(patternCode, "patternCode");
function jsonCode(value) {
  if (typeof value === "string") return textCode(value);
  if (Array.isArray(value)) return `[${value.map(jsonCode).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).filter(([, item]) => item !== void 0).map(([key, item]) => `${(0, import_types.isValidIdentifier)(key, false) ? key : literal(key)}: ${jsonCode(item)}`);
  return fields.length ? `{ ${fields.join(", ")} }` : "{}";
}
__name(jsonCode, "jsonCode");
var indent = /* @__PURE__ */ __name((lines, unit = "  ") => lines.map((line) => line && unit + line), "indent");
var block = /* @__PURE__ */ __name((opening2, body, closing) => [
  opening2,
  ...indent(body),
  closing
], "block");
var paragraphs = /* @__PURE__ */ __name((...groups) => groups.filter((group) => group.length).flatMap((group, index) => index ? ["", ...group] : group), "paragraphs");
function wrapChain(statement) {
  const code = /^return (this\.(?:page|root)\..*);$/.exec(statement)?.[1];
  const [, component, root] = /^return (new \w+)\((.*)\);$/.exec(statement) ?? [];
  if (root && statement.length > MAX_LINE_LENGTH) {
    const lines = wrapChain(`return ${root};`).map((line) => line.replace(/^return /, "").replace(/;$/, ","));
    return block(`return ${component}(`, lines, ");");
  }
  if (!code || statement.length <= MAX_LINE_LENGTH) return [statement];
  const calls = [];
  let node = (0, import_parser2.parseExpression)(code);
  for (; (0, import_types.isCallExpression)(node) && (0, import_types.isMemberExpression)(node.callee); node = node.callee.object) {
    calls.unshift(code.slice(node.callee.object.end, node.end) + (calls.length ? "" : ";"));
  }
  return [`return ${code.slice(0, node.end)}`, ...indent(calls)];
}
__name(wrapChain, "wrapChain");
function importPath(from, to, extension) {
  const relative = path.posix.relative(path.posix.dirname(from), to);
  const specifier = extension ? relative.replace(/\.([cm]?)tsx?$/, ".$1js") : relative.replace(/(\/index)?\.[jt]sx?$/, "");
  return specifier.startsWith(".") ? specifier : `./${specifier}`;
}
__name(importPath, "importPath");

// src/generate/layout.ts
var PAGE_OBJECT_FOLDERS = ["pages", "page-objects", "pageObjects", "page_objects", "pom"];
function commonest(values) {
  const counts = /* @__PURE__ */ new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
__name(commonest, "commonest");
function isModule(folder) {
  const manifest = path2.join(folder, "package.json");
  if (fs.existsSync(manifest)) return /"type"\s*:\s*"module"/.test(fs.readFileSync(manifest, "utf8"));
  return path2.dirname(folder) !== folder && isModule(path2.dirname(folder));
}
__name(isModule, "isModule");
function chooseLayout(project, listing, plan, profile) {
  const exists = /* @__PURE__ */ __name((file) => fs.existsSync(path2.join(project, file)), "exists");
  const setUps = listing.projects.flatMap(({ dependencies, teardown }) => [...dependencies, teardown]);
  const specs = listing.tests.filter((test) => !setUps.includes(test.project)).map(({ file }) => relativeTo(project, file));
  const configured = listing.rootDir && relativeTo(project, listing.rootDir);
  const testDir = profile.test_dir ?? (configured || (commonest(specs.map((file) => posix2.dirname(file))) ?? "tests"));
  const hasPageObjects = /* @__PURE__ */ __name((folder) => exists(folder) && fs.readdirSync(path2.join(project, folder)).some((name) => /(page|po)\.[jt]s$/i.test(name)), "hasPageObjects");
  const pageObjectDir = profile.po_base_dir ?? PAGE_OBJECT_FOLDERS.map((name) => posix2.join(testDir, name)).find(exists) ?? PAGE_OBJECT_FOLDERS.map((name) => posix2.join(posix2.dirname(testDir), name)).find(hasPageObjects) ?? posix2.join(testDir, "pages");
  const scripts = /* @__PURE__ */ __name((...names) => names.flatMap((name) => [`${name}.ts`, `${name}.js`]), "scripts");
  const barrel = scripts(posix2.join(pageObjectDir, "index")).find(exists);
  const fixtures = scripts(
    posix2.join(testDir, "fixtures"),
    posix2.join(testDir, "fixtures/index"),
    posix2.join(posix2.dirname(testDir), "fixtures")
  );
  const suffix = commonest(specs.map((file) => /\.[\w-]+(?=\.\w+$)/.exec(file)?.[0] ?? ".spec")) ?? ".spec";
  return {
    testDir,
    pageObjectDir,
    barrel: profile.barrel_export ?? barrel,
    fixtures: profile.fixture_path ?? fixtures.find(exists) ?? posix2.join(testDir, "fixtures.ts"),
    spec: posix2.join(testDir, `${kebabCase(plan.id.toLowerCase()) || "plan"}${suffix}.ts`),
    uploads: posix2.join(testDir, "fixtures"),
    importExtension: isModule(path2.join(project, testDir)) ? ".js" : ""
  };
}
__name(chooseLayout, "chooseLayout");
var isUnder = /* @__PURE__ */ __name((folder, file) => folder === "." || file.startsWith(`${folder}/`), "isUnder");
function isWritable({ testDir, pageObjectDir, barrel, fixtures }, file) {
  const isCode = /\.[cm]?[jt]sx?$/.test(file) && !/(^|\/)(\.|node_modules\/)|\.config\.\w+$/i.test(file);
  return isCode && ([barrel, fixtures].includes(file) || isUnder(testDir, file) || isUnder(pageObjectDir, file));
}
__name(isWritable, "isWritable");

// src/generate/ownership.ts
var STAMP = /^\/\/ Generated by Restitch from .*\(([0-9a-f]{8})\)\.\r?\n/;
var checksum = /* @__PURE__ */ __name((code) => digest(code.replace(/[\s'";,]/g, ""), 8), "checksum");
function stamp(spec, planId) {
  const code = spec.replace(STAMP, "");
  return `// Generated by Restitch from plan ${oneLine(planId)}, and replaced only while unedited (${checksum(code)}).
${code}`;
}
__name(stamp, "stamp");
var isUnedited = /* @__PURE__ */ __name((spec) => STAMP.exec(spec)?.[1] === checksum(spec.replace(STAMP, "")), "isUnedited");
function lostCode(file, before, after) {
  const lines = after.split(/\r?\n/);
  let at = 0;
  for (const [index, line] of before.split(/\r?\n/).entries()) {
    if (!line.trim()) continue;
    at = lines.indexOf(line, at) + 1;
    if (!at) return `line ${index + 1}`;
  }
  const membersIn = /* @__PURE__ */ __name((text) => new Map(
    extractContracts(file, text).flatMap(
      (contract) => contract.members.map(({ name, meaning }) => [`${contract.name}.${name}`, meaning])
    )
  ), "membersIn");
  const now = membersIn(after);
  return [...membersIn(before)].find(([name, meaning]) => !now.has(name) || now.get(name) !== meaning)?.[0];
}
__name(lostCode, "lostCode");

// src/generate/states/leave-out.ts
var MAX_DRAFTS = 3;
function leaveOut(context, problems) {
  const { state: state2, plan, sandbox } = context;
  const kept = state2.walked.filter(({ title }) => !problems.some(({ scenario }) => scenario === title));
  const drafts = state2.history.filter((entry) => entry.state === "check-page-objects").length;
  const isHopeless = !kept.length || drafts > 0 && kept.length === state2.walked.length || drafts >= MAX_DRAFTS;
  if (isHopeless || state2.command === "heal") return fail(context, ...problems);
  const delivered = state2.command === "build-pom" ? "" : sandbox.original(layoutOf(context).spec) ?? "";
  const missing = plan.scenarios.filter(({ title }) => !kept.some((each) => each.title === title));
  const lost = missing.find(
    ({ title }) => [literal(title), JSON.stringify(title)].some((text) => delivered.includes(text))
  );
  if (lost) {
    state2.notes.push(`The spec was left as it is, because "${lost.title}" is in it and would be lost.`);
    return fail(context, ...problems);
  }
  state2.problems.push(...problems);
  sandbox.discard();
  Object.assign(state2, {
    walked: kept,
    draftSpec: void 0,
    feedback: void 0,
    gates: [],
    failures: [],
    handled: []
  });
  return "check-page-objects";
}
__name(leaveOut, "leaveOut");

// src/generate/gates/run.ts
import fs2 from "node:fs";
import path3 from "node:path";
async function atGivenAddress(context, work) {
  const { sandbox, state: state2 } = context;
  const { spec } = layoutOf(context);
  const address = givenBaseUrl(context);
  if (!address || !state2.target?.baseUrl) return work();
  const line = `
test.use({ baseURL: ${literal(resolvePlaceholders(address, process.env))} });
`;
  sandbox.put(spec, `${sandbox.read(spec)}${line}`);
  try {
    return await work();
  } finally {
    sandbox.put(spec, sandbox.read(spec)?.replace(line, "") ?? "");
  }
}
__name(atGivenAddress, "atGivenAddress");
function runSpec(context, options) {
  const { runner, state: state2 } = context;
  return atGivenAddress(context, () => runner.run(layoutOf(context).spec, state2.target?.project, options));
}
__name(runSpec, "runSpec");
var testsOfSpec = /* @__PURE__ */ __name((context, { tests }) => tests.filter(({ file }) => file === context.sandbox.pathOf(layoutOf(context).spec)), "testsOfSpec");
function failuresIn(context, { errors }) {
  if (!context.lastReport) return [{ category: "infrastructure", evidence: errors.join("\n"), test: "" }];
  const { runError, tests } = classifyReport(JSON.parse(context.lastReport));
  const spec = context.sandbox.pathOf(layoutOf(context).spec);
  if (runError) return [{ category: runError.category, evidence: runError.message, test: "" }];
  return tests.filter(hasFailed).map(({ category, evidence, titlePath, failedAt }) => ({
    category,
    evidence,
    test: titlePath.at(-1) ?? "",
    line: failedAt?.file === spec ? failedAt.line : void 0
  }));
}
__name(failuresIn, "failuresIn");
async function runGate(context) {
  const temp = createTempDirectory();
  const jsonReport = path3.join(temp.path, "results.json");
  const calls = /* @__PURE__ */ new Map();
  const result = await runSpec(context, {
    jsonReport,
    observer({ test, kind }) {
      const counts = calls.get(test.id) ?? { actions: 0, slowestCallMs: 0 };
      calls.set(test.id, counts);
      if (kind === "action") counts.actions++;
      return { after: /* @__PURE__ */ __name(({ durationMs }) => void (counts.slowestCallMs = Math.max(counts.slowestCallMs, durationMs)), "after") };
    }
  });
  context.lastReport = fs2.existsSync(jsonReport) ? fs2.readFileSync(jsonReport, "utf8") : void 0;
  const { sandbox, redactor, state: state2 } = context;
  const failures = failuresIn(context, result).map((failure) => ({
    ...failure,
    evidence: redactor.text(failure.evidence.replaceAll(sandbox.directory + path3.sep, ""))
  }));
  temp.remove();
  const green = testsOfSpec(context, result).filter(ranGreen);
  const passed = green.map(({ id, titlePath, attempts, serialGroup }) => ({
    id,
    title: titlePath.at(-1) ?? "",
    serialGroup,
    durationMs: attempts.at(-1)?.durationMs ?? 0,
    ...calls.get(id) ?? { actions: 0, slowestCallMs: 0 }
  }));
  const missing = state2.walked.find(({ title }) => !passed.some((test) => test.title === title));
  if (missing && !failures.length)
    failures.push({ category: "not-run", evidence: "It did not run.", test: missing.title });
  const detail = failures.map(({ test, evidence }) => [test, evidence].filter(Boolean).join(": ")).join("\n");
  return {
    failures,
    passed,
    gate: detail ? gate("run", "failed", detail) : gate("run", "passed", plural(passed.length, "test"))
  };
}
__name(runGate, "runGate");

// src/generate/gates/denials.ts
var TAGS = {
  button: ["button"],
  link: ["a", { href: "#" }],
  heading: ["h1"],
  listitem: ["li"],
  checkbox: ["input", { type: "checkbox" }],
  textbox: ["input"]
};
function deniedWords(check) {
  if (check.check === "visible") return check.not ? { words: check.target.name } : void 0;
  if (check.check === "count")
    return check.match === "equals" && !check.count ? { words: check.target.name } : void 0;
  return (check.check === "text" || check.check === "value") && check.not ? { words: check.value } : void 0;
}
__name(deniedWords, "deniedWords");
var denialsOf = /* @__PURE__ */ __name(({ steps }) => steps.flatMap(
  ({ title, played }) => played.flatMap(({ operation, locator }) => {
    const denied = isCheck(operation) && locator && deniedWords(operation);
    return denied ? { step: title, ...denied, locator, check: operation } : [];
  })
), "denialsOf");
var isDenial = /* @__PURE__ */ __name(({ kind, method }) => kind === "absence" && /^to\.(?:be\.(?:hidden|visible)|have\.(?:count|text|value))$/.test(method), "isDenial");
function textIn(value) {
  if (isNested(value))
    return value.chain.map((link) => link.method === "getByText" ? textIn(link.value) : void 0).find(Boolean);
  return isPattern(value) ? wordsBehind(value)?.words : typeof value === "string" ? value : void 0;
}
__name(textIn, "textIn");
function fromSelector(selector) {
  const [, tag, rest] = /^(?::scope > )?([a-z][a-z\d]*)?((?:[#.][\w-]+|\[[\w-]+="[^"]*"\])*)$/i.exec(selector.split(", ")[0] ?? "") ?? [];
  if (rest === void 0) return void 0;
  const pairs = [...rest.matchAll(/([#.])([\w-]+)|\[([\w-]+)="([^"]*)"\]/g)].map(([, sign, word, name, value]) => [
    name ?? (sign === "#" ? "id" : "class"),
    value ?? word
  ]);
  return { tag: tag ?? "div", attributes: Object.fromEntries(pairs) };
}
__name(fromSelector, "fromSelector");
function shapeOf({ method, value }, text, testIdAttribute) {
  if (method === "getByText") return {};
  if (method === "getByPlaceholder") return { tag: "input", attributes: { placeholder: text } };
  if (method === "getByTitle") return { tag: "button", attributes: { title: textIn(value) ?? text } };
  if (typeof value !== "string") return void 0;
  if (method === "getByTestId") return { tag: "div", attributes: { [testIdAttribute]: value } };
  if (method !== "getByRole") return method === "locator" ? fromSelector(value) : void 0;
  const [tag, attributes] = TAGS[value] ?? ["div"];
  const isNamedByText = /^(?:button|link|heading|row|listitem|tab|option|menuitem|cell)$/.test(value);
  return { tag, attributes: { ...attributes, role: value, ...!isNamedByText && { "aria-label": text } } };
}
__name(shapeOf, "shapeOf");
function specimenFor({ words, check }, chain, use) {
  const given = words && !hasVariable(words) ? words : void 0;
  if (check.check !== "visible" && check.check !== "count") {
    return {
      place: chain,
      specimen: {
        text: given ?? textIn(use?.expected[0]) ?? "",
        replaces: check.check === "value" || "match" in check && check.match === "equals"
      }
    };
  }
  const at = chain.findLastIndex(
    ({ method, value }) => !["filter", "first", "last"].includes(method) && value !== "visible=true"
  );
  const link = chain[at];
  const filters = chain.slice(at + 1).flatMap(({ options }) => [options?.has, options?.hasText]);
  const written = [
    link?.method === "getByText" || link?.method === "getByPlaceholder" ? link.value : link?.options?.name,
    ...filters
  ].map(textIn).find(Boolean);
  const isQuoted = check.target.quoted === true && link?.options?.exact !== true;
  const text = (isQuoted ? given ?? written : written ?? given) ?? "Error";
  const shape = link && shapeOf(link, text, use?.testIdAttribute ?? "");
  return shape && { place: chain.slice(0, at), specimen: { ...shape, text } };
}
__name(specimenFor, "specimenFor");
function spoilerOf(denial, number) {
  let seen = 0;
  return {
    picks: /* @__PURE__ */ __name((use) => isDenial(use) && seen++ === number, "picks"),
    async plant(use, page) {
      const planned = specimenFor(denial, use.chain, use);
      if (!planned) return false;
      const { place, specimen } = planned;
      if (place.length && place.at(-1)?.method !== "contentFrame") await page.attached(place, use.timeout);
      return page.plant(place, specimen);
    }
  };
}
__name(spoilerOf, "spoilerOf");

// src/generate/gates/can-fail.ts
function eventActions({ steps }) {
  const first = steps.findIndex(({ isEvent }) => isEvent);
  const played = first < 0 ? [] : steps.slice(first).flatMap((step) => step.played);
  return played.filter(({ operation, locator }) => locator && !isCheck(operation)).length;
}
__name(eventActions, "eventActions");
function subjectsOf(context) {
  const { state: state2, sandbox } = context;
  const common = { file: sandbox.pathOf(layoutOf(context).spec), project: state2.target?.project ?? "", line: 0 };
  return state2.passed.map((passed) => {
    const scenario = state2.walked.find(({ title }) => title === passed.title);
    const test = { ...common, ...passed, titlePath: [passed.title], attempts: [], passed: true, skipped: false };
    const denials = scenario && !state2.isSpecEdited ? denialsOf(scenario) : [];
    return { ...passed, test, events: scenario ? eventActions(scenario) : 0, denials };
  });
}
__name(subjectsOf, "subjectsOf");
function idleActions({ test, events, actions, durationMs, slowestCallMs }, skipped) {
  let seen = 0;
  const picks = /* @__PURE__ */ __name(({ kind }) => events ? kind === "action" && ++seen > actions - skipped : kind === "assertion", "picks");
  return { test, picks, durationMs, slowestCallMs };
}
__name(idleActions, "idleActions");
var STALE_DATA = "If an earlier run left its data behind, give that data a <random> part.";
async function canFailGate(context) {
  const subjects = subjectsOf(context);
  const listing = { rootDir: "", projects: [], tests: subjects.map(({ test }) => test), errors: [] };
  const run = /* @__PURE__ */ __name((challenges) => challengeTests(challenges, listing, (options) => runSpec(context, options)), "run");
  const lastActions = subjects.map((subject) => ({ subject, challenge: idleActions(subject, 1) }));
  const denials = subjects.flatMap(
    (subject) => subject.denials.flatMap(
      (denial, number) => specimenFor(denial, denial.locator) ? { subject, denial, challenge: { ...idleActions(subject, 0), ...spoilerOf(denial, number) } } : []
    )
  );
  const results = await run([...lastActions, ...denials].map(({ challenge }) => challenge));
  const allActions = lastActions.filter(({ subject, challenge }) => results.get(challenge) === "survived" && subject.events > 1).map(({ subject }) => ({ subject, challenge: idleActions(subject, subject.events) }));
  for (const entry of await run(allActions.map(({ challenge }) => challenge))) results.set(...entry);
  const verdictOf = /* @__PURE__ */ __name((wanted) => [...allActions, ...lastActions, ...wanted.events ? [] : denials].map(({ subject, challenge }) => subject === wanted ? results.get(challenge) : void 0).find((result) => result && result !== "untried"), "verdictOf");
  const having = /* @__PURE__ */ __name((verdict) => subjects.filter((each) => verdictOf(each) === verdict), "having");
  const problems = [
    ...having("survived").map(({ title }) => {
      const hasWritten = context.state.walked.some((each) => each.title === title && each.writes?.length);
      const message = `"${title}" still passes when its When steps do nothing. Check something that they change.`;
      return { kind: "gate", scenario: title, message: hasWritten ? `${message} ${STALE_DATA}` : message };
    }),
    ...denials.filter(({ challenge }) => results.get(challenge) !== "red").map(({ subject: { title }, denial: { step }, challenge }) => {
      const line = context.plan.scenarios.find((each) => each.title === title)?.steps.find((each) => each.title === step)?.line;
      const message = results.get(challenge) === "survived" ? "The test still passes when what this step denies is on the page." : "This denial could not be proved, because a second run of the test did not get as far. It may use up its data.";
      return { kind: "gate", scenario: title, step, line, message };
    })
  ];
  if (problems.length)
    return { problems, gate: gate("can-fail", "failed", problems.map(({ message }) => message).join("\n")) };
  const [red, untried] = [having("red"), having(void 0).map(({ title }) => `"${title}"`)];
  const total = subjects.flatMap((subject) => subject.denials).length;
  const detail = [
    `${red.length} of ${subjects.length} went red.`,
    total > 0 && `${denials.length} of ${plural(total, "denial")} went red with the thing put on the page.`,
    untried.length > 0 && `No step could be spoilt in ${untried.join(", ")}.`
  ];
  return { problems, gate: gate("can-fail", red.length ? "passed" : "not-run", detail.filter(Boolean).join(" ")) };
}
__name(canFailGate, "canFailGate");

// src/generate/templates/components.ts
var RECORDS = ["row", "item", "card"];
var ROLES = {
  row: "row",
  listitem: "item",
  article: "card",
  dialog: "dialog",
  alertdialog: "dialog",
  navigation: "navigation"
};
var narrows = /* @__PURE__ */ __name(({ method }) => ["filter", "first", "last", "nth"].includes(method), "narrows");
function splitAtComponent(target, chain) {
  if (chain.some(({ method }) => method === "or")) return void 0;
  const kindAt = /* @__PURE__ */ __name(({ method, value }) => method === "getByRole" && typeof value === "string" ? ROLES[value] : value === ".card" ? "card" : value === ".modal" ? "dialog" : void 0, "kindAt");
  const at = chain.findLastIndex(kindAt);
  const kind = chain[at] && kindAt(chain[at]);
  const after = chain.findIndex((link, index) => index > at && !narrows(link));
  const length = after < 0 ? chain.length : after;
  const scopes = /* @__PURE__ */ __name((one) => one ? [one, ...scopes(one.within)] : [], "scopes");
  const scope = scopes(after < 0 ? target : target.within).find(
    (one) => RECORDS.includes(kind ?? "") ? [...RECORDS, "surroundings", "section", "page"].includes(one.kind ?? "") : one.kind === kind
  );
  const isOne = scope && (!RECORDS.includes(kind ?? "") || scope.name !== void 0 || scope.position !== void 0);
  if (!kind || !isOne) return void 0;
  return { kind: RECORDS.find((each) => each === scope.kind) ?? kind, scope, length };
}
__name(splitAtComponent, "splitAtComponent");
function componentKinds(played) {
  const kinds = played.flatMap(({ operation, locator }) => {
    const target = targetOf(operation);
    const split = target && locator && splitAtComponent(target, locator);
    return split && split.length < locator.length ? split.kind : [];
  });
  return new Set(kinds.filter((kind) => RECORDS.includes(kind) || kinds.indexOf(kind) !== kinds.lastIndexOf(kind)));
}
__name(componentKinds, "componentKinds");

// src/generate/templates/helpers.ts
var source = /* @__PURE__ */ __name((text, ...parts) => String.raw(text, ...parts).trim().split("\n"), "source");
var HELPERS = {
  wholeWords: source`
/** The words as whole words: "1 item" is not in "11 items", nor "$12" in "$12.50". */
function wholeWords(text: string): RegExp {
  let start = /^\w/.test(text) ? '\\b' : '';
  if (/^\d/.test(text)) start = '(?<!\\d[.,]|^-|\\s-)\\b';
  if (/^[$€£¥]\d/.test(text)) start = '(?<!-)';
  let end = /\w$/.test(text) ? '\\b' : '';
  if (/\d$/.test(text)) end = '\\b(?!,\\d|\\.\\d*[1-9])';
  return new RegExp(start + loosely(text) + end, 'i');
}`,
  wholeText: source`
/** The text and nothing else. */
function wholeText(text: string): RegExp {
  return new RegExp('^\\s*' + loosely(text) + '\\s*$', 'i');
}`,
  wholeLabel: source`
/** The words and nothing but ornament: "Email *", "→ Next", "Cart (2)". */
function wholeLabel(text: string): RegExp {
  if (/[^ -~]/.test(text) || !/[a-z]/i.test(text)) return new RegExp('^\\s*' + loosely(text) + '[\\s*:]*$', 'i');
  return new RegExp('^\\W*' + loosely(text) + (/\d$/.test(text) ? '\\W*$' : '[\\W\\d]*$'), 'i');
}`,
  loosely: source`
/** A pattern in which spacing and the shape of quotes do not count. */
function loosely(text: string): string {
  const escaped = text.trim().replace(/[.*+?^$${"{}"}()|[\]\\/]/g, '\\$&');
  return escaped.replace(/\s+/g, '\\s*').replace(/['’]/g, "['’]").replace(/["“”]/g, '["“”]');
}`,
  atPath: source`
/** An address with this path, whatever its query or fragment. */
function atPath(pathname: string): RegExp {
  return new RegExp('^https?://[^/]+' + escapeRegExp(pathname.replace(/\/+$/, '')) + '/?([?#]|$)');
}`,
  errorWording: source`
/** What tells an error from other messages. */
function errorWording(): RegExp {
  return /${TROUBLE}/i;
}`,
  escapeRegExp: source`
function escapeRegExp(text: string): string {
  return text.replace(/[^\w\s]/g, '\\$&');
}`,
  requireEnv: source`
function requireEnv(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error('Set the environment variable ' + name + '.');
  return value;
}`
};
var PATTERN_HELPER = /^(?:wholeWords|wholeText|wholeLabel|atPath|errorWording)\b/;
function helpersFor(code, file = "", isTyped = true) {
  const needed = [];
  for (const [name, lines] of Object.entries(HELPERS)) {
    const isCalled = [...code, ...needed.flat()].some((line) => line.includes(`${name}(`));
    if (isCalled && !file.includes(`function ${name}(`)) needed.push(lines);
  }
  return isTyped ? needed : needed.map((lines) => lines.map((line) => line.replace(/: (?:string|RegExp)(?=\)| \{)/g, "")));
}
__name(helpersFor, "helpersFor");

// src/generate/templates/leftovers.ts
function describeLeftovers({ writes = [] }) {
  const sentence = /* @__PURE__ */ __name((lead, chosen) => {
    const items = chosen.map(
      ({ method, path: path7, values }) => values.length ? `${values.map((value) => `"${value}"`).join(", ")} (${method} ${path7})` : `what ${method} ${path7} ${method === "DELETE" ? "names" : "stores"}`
    );
    return items.length ? [`${lead} ${[...new Set(items)].join("; ")}.`] : [];
  }, "sentence");
  const sentences = [
    ...sentence(
      "Leaves behind",
      writes.filter(({ method }) => method !== "DELETE")
    ),
    ...sentence(
      "Does not put back",
      writes.filter(({ method }) => method === "DELETE")
    )
  ];
  return oneLine(sentences.join(" ")) || void 0;
}
__name(describeLeftovers, "describeLeftovers");

// src/generate/templates/statements.ts
import path4 from "node:path";

// src/generate/templates/addresses.ts
var MAX_QUERY_FIELDS = 3;
var ADDRESS = /^((?:https?:\/\/[^/?]+)?(?:\/[^?]*?)??)(?:(?<=\w)\/([\w%-]+))?(?:\?(\w+=[^&#]+(?:&\w+=[^&#]+)*))?$/;
function partsOf(url) {
  const [, place, last, query] = ADDRESS.exec(url) ?? [];
  if (place === void 0) return void 0;
  const fields = query?.split("&") ?? [];
  return /^https?:\/\/[^/]+$/.test(place) && last ? { place: `${place}/${last}`, query: fields } : { place, last, query: fields };
}
__name(partsOf, "partsOf");
var wordsIn = /* @__PURE__ */ __name((url) => wordsOf(url.replace(/^https?:\/\/[^/]+|\.html?\b/g, "")), "wordsIn");
function opening(url, address, parameters, by = []) {
  const words = wordsIn(url.replace(/\?.*/, ""));
  const place = words.slice(-2).join(" ") || "home";
  const whole = wordsIn(url);
  return {
    words: ["open", place, ...by],
    otherNames: /* @__PURE__ */ __name(() => [
      ["open", ...whole, ...by],
      ["open", place, ...by, "page"]
    ], "otherNames"),
    code: `this.page.goto(${address})`,
    parameters,
    isLenient: false
  };
}
__name(opening, "opening");
function waysToOpen(url, all) {
  const fixed = opening(url, literal(url), []);
  const parts = partsOf(url);
  if (!parts || parts.query.length > MAX_QUERY_FIELDS) return { fixed };
  const { place, last, query } = parts;
  const isId = /\d/.test(last ?? "");
  const isData2 = last !== void 0 && (isId || all.map(partsOf).some((other) => other?.place === place && !!other.last && other.last !== last));
  if (!isData2 && !query.length) return { fixed };
  const parameters = [];
  const parameter = /* @__PURE__ */ __name((wanted, value) => {
    const name = freeName(camelCase(wanted), (each) => parameters.some((known) => known.name === each));
    parameters.push({ name, type: "string", argument: literal(value) });
    return name;
  }, "parameter");
  const path7 = isData2 || !last ? place : `${place}/${last}`;
  const pieces = isData2 ? [`${path7}/`, parameter(isId ? "id" : "name", last), ""] : [path7];
  const pairs = query.map((field) => field.split(/=(.*)/s));
  for (const [index, [key, value]] of pairs.entries())
    pieces.push(`${pieces.pop()}${index ? "&" : "?"}${key}=`, parameter(key, value), "");
  const keys = pairs.map(([key]) => key);
  const by = keys.length ? [`by ${keys.join(" and ")}`] : isId ? ["by id"] : [];
  const general = opening(path7, templateCode(pieces), parameters, by);
  return { fixed, general: by.length ? general : { ...general, otherNames: /* @__PURE__ */ __name(() => [[...general.words, "by name"]], "otherNames") } };
}
__name(waysToOpen, "waysToOpen");

// src/generate/templates/assertions.ts
var HOST = "^https?://[^/]+";
var matcher = /* @__PURE__ */ __name((name, args, not) => `${not ? "not." : ""}${name}(${args})`, "matcher");
function addressPattern(address) {
  const [, place = "", rest = ""] = /^([^?#]*)(.*)$/s.exec(address) ?? [];
  const start = /^https?:/.test(place) ? "^" : place.startsWith("/") ? HOST : "";
  const path7 = place && `${start}${escapeRegExp(place.replace(/\/+$/, ""))}/?`;
  const query = rest.startsWith("#") && place ? String.raw`(\?[^#]*)?` : "";
  return { regex: rest ? `${path7}${query}${escapeRegExp(rest)}$` : `${path7}([?#]|$)`, flags: "" };
}
__name(addressPattern, "addressPattern");
function pageExpectation({ check, match, value, not }, seen) {
  if (match === "equals" && seen.literal && !not) return textCode(value);
  if (match === "equals" && check === "url" && /^\/[^?#]*$/.test(value)) return `atPath(${textCode(value)})`;
  if (match === "equals") return patternCode(check === "url" ? addressPattern(value) : entire(value));
  if (match === "contains" && check === "title") return patternCode(containing(value));
  const text = escapeRegExp(check === "url" && match === "ends" ? value.replace(/\/+$/, "") : value);
  const start = check === "url" && value.startsWith("/") ? HOST : "^";
  const regex = { contains: text, starts: start + text, ends: `${text}${check === "url" ? "/?" : ""}$` }[match];
  return patternCode({ regex, flags: "" });
}
__name(pageExpectation, "pageExpectation");
function content({ check, match, value, not }, seen, subject) {
  const isPlain = seen.literal && !not && (match === "equals" || !/^\W?\d|\d$/.test(value));
  const expected = isPlain ? textCode(value) : patternCode(match === "equals" ? entire(value) : containing(value));
  if (check === "value" && seen.tag !== "select") {
    const typed = match === "equals" && seen.tag !== "file" ? textCode(value) : patternCode(containing(value));
    return `expect(${subject}).${matcher("toHaveValue", typed, not)}`;
  }
  const shown = check === "value" ? `${subject}.getByRole('option', { selected: true })` : subject;
  const options = seen.literal || check === "value" ? "" : ", { useInnerText: true }";
  return `expect(${shown}).${matcher(match === "equals" ? "toHaveText" : "toContainText", expected + options, not)}`;
}
__name(content, "content");
function state({ state: name, not }, { tag, attribute }, subject) {
  if (name === "enabled") return `expect(${subject}).${not ? "toBeDisabled" : "toBeEnabled"}()`;
  if (name === "editable" || name === "focused") {
    return `expect(${subject}).${matcher(name === "focused" ? "toBeFocused" : "toBeEditable", "", not)}`;
  }
  if (name === "checked" || tag === "checkbox" || tag === "radio") {
    return `expect(${subject}).${matcher("toBeChecked", "", not)}`;
  }
  if (attribute) return `expect(${subject}).toHaveAttribute(${attribute.map(literal).join(", ")})`;
  if (name === "selected" && tag !== "option")
    return `expect(${subject}).${matcher("toHaveClass", "/\\b(active|selected|current)\\b/", not)}`;
  if (name === "selected") return `expect(${subject}).toHaveJSProperty('selected', ${!not})`;
  return `expect(${subject}.locator('xpath=ancestor-or-self::details[1]')).toHaveJSProperty('open', ${!not})`;
}
__name(state, "state");
function count({ match, count: number }, subject) {
  if (match === "equals") return `expect(${subject}).toHaveCount(${number})`;
  return `expect.poll(() => ${subject}.count()).toBe${match === "at-least" ? "Greater" : "Less"}ThanOrEqual(${number})`;
}
__name(count, "count");
function assertionCode(check, seen, subject) {
  switch (check.check) {
    case "visible":
      return `await expect(${subject}).${check.not ? "toBeHidden" : "toBeVisible"}();`;
    case "text":
    case "value":
      return `await ${content(check, seen, subject)};`;
    case "state":
      return `await ${state(check, seen, subject)};`;
    case "count":
      return `await ${count(check, subject)};`;
    case "url":
    case "title":
      return `await expect(page).${matcher(check.check === "url" ? "toHaveURL" : "toHaveTitle", pageExpectation(check, seen), check.not)};`;
    case "no-console-errors":
      return "expect(consoleErrors).toEqual([]);";
    case "no-failed-requests":
      return "expect(failedRequests).toEqual([]);";
  }
}
__name(assertionCode, "assertionCode");

// src/generate/templates/differences.ts
var WAYS = {
  getByTestId: "by test id",
  getByLabel: "by label",
  getByPlaceholder: "by placeholder",
  getByText: "by text",
  getByTitle: "by title",
  getByAltText: "by alt text",
  locator: "by selector"
};
var finds = /* @__PURE__ */ __name(({ method }) => method === "getByRole" || method in WAYS, "finds");
function traitsOf(chain, code) {
  const ownAt = chain.findLastIndex(finds);
  const own = chain[ownAt];
  const isFixed = /* @__PURE__ */ __name((value) => typeof value === "string" && !hasVariable(value) && wordsOf(value).length > 0 && code.includes(literal(value)), "isFixed");
  const scopes = chain.slice(0, Math.max(0, ownAt)).filter(finds).reverse().flatMap(({ value, options }) => [options?.name, value].filter(isFixed)).map((value) => ({
    words: `in ${value.replace(/\[[\w-]+\W?=|^alert(?=dialog)/, "")}`,
    mark: JSON.stringify(value)
  }));
  const way = own?.method === "getByRole" && isFixed(own.value) ? [{ words: own.value, mark: `getByRole(${JSON.stringify(own.value)}`, isRole: true }] : [];
  const narrowing = chain.slice(ownAt + 1).flatMap(
    ({ method, options }) => /^(?:first|last)$/.test(method) ? [{ words: method, mark: `.${method}()` }] : options?.visible ? [{ words: "visible", mark: "visible:true" }] : []
  );
  return [
    ...scopes,
    ...narrowing,
    ...way,
    ...own && own.method in WAYS ? [{ words: WAYS[own.method], mark: `.${own.method}(` }] : [],
    ...own?.options?.exact ? [{ words: "exact", mark: "exact:true" }] : []
  ];
}
__name(traitsOf, "traitsOf");
function namesApart(words, traits, rival) {
  if (!rival || !/\b(?:page|root)\./.test(rival))
    return traits.filter((trait) => trait.words.startsWith("in ")).map((trait) => [...words, trait.words]);
  const said = words.flatMap(wordsOf);
  const own = traits.filter(({ mark }) => !rival.includes(mark)).filter((trait) => !wordsOf(trait.words).every((word) => said.includes(word))).map((trait) => [...words, trait.words]);
  const isScoped = traits.some((trait) => trait.words.startsWith("in "));
  const isRivalScoped = /\)\.(?:getBy|locator)/.test(rival.split(";")[0] ?? "");
  return !isScoped && isRivalScoped ? [[...words, "on page"], ...own] : own;
}
__name(namesApart, "namesApart");

// src/generate/templates/naming.ts
var VERB = /^(?:accept|add|apply|approve|archive|book|buy|cancel|change|check|choose|clear|close|collapse|complete|compose|confirm|continue|copy|create|delete|discard|dismiss|download|duplicate|edit|expand|export|filter|find|finish|follow|get|go|hide|import|invite|join|keep|load|log|manage|mark|move|open|order|pay|place|post|print|proceed|publish|refresh|register|reject|remove|rename|reply|reset|restore|retry|run|save|search|select|send|share|show|sign|sort|start|stop|submit|subscribe|toggle|undo|update|upload|view|write)$/;
var OPENER = /^(?:new|add|create|compose|write|edit)$/;
var GENERIC = /^(?:save|submit|ok|confirm|done|apply|go|continue|next|finish)$/;
var FILLER = /^(?:a|an|the|this|that|my|your|please)$/;
var SIGNS = { plus: "+\uFF0B", minus: "-\u2212\u2013", close: "\xD7\u2715\u2716", next: ">\u203A\xBB\u2192", previous: "<\u2039\xAB\u2190", more: "\u2026\u22EF\u22EE", menu: "\u2630" };
var signName = /* @__PURE__ */ __name(({ name = "" }) => Object.entries(SIGNS).find(([, signs]) => name.length === 1 && signs.includes(name))?.[0] ?? "", "signName");
var telling = /* @__PURE__ */ __name((text = "") => hasVariable(text) ? [] : wordsOf(text).filter((word) => !FILLER.test(word)), "telling");
function fieldNoun({ name = "", locator, kind }) {
  const words = telling(name || (typeof locator?.[0]?.value === "string" ? locator[0].value : ""));
  if (/^(?:what|how|who|where|why)$/.test(words[0] ?? "")) return "entry";
  if (words.length <= 2) return words.join(" ") || (kind ?? "value");
  const core = words.join(" ").replace(/^(?:type|enter|write|choose|select|pick) /, "").replace(/ (?:for|here|to|in|or|and)\b.*/, "");
  return core.split(" ").slice(0, 3).join(" ");
}
__name(fieldNoun, "fieldNoun");
function purposeOf({ name, hint }) {
  const [label, hinted] = [telling(name), telling(hint)];
  if (VERB.test(hinted[0] ?? "") && !VERB.test(label[0] ?? ""))
    return hinted.filter((word) => word !== "new").slice(0, 3);
  return label.length === 1 && VERB.test(label[0] ?? "") && hinted.length === 1 ? [...label, ...hinted] : label.slice(0, 4);
}
__name(purposeOf, "purposeOf");
function clickName(target, subject, isData2, role) {
  const purpose = isData2 || target.position !== void 0 ? [] : purposeOf(target);
  if (VERB.test(purpose[0] ?? "") && (target.kind ?? role) !== "tab") return purpose;
  const isOpened = /^(?:link|tab|page|row|item|card|menu)$/.test(target.kind ?? role) || isData2 && !!target.hint;
  return [isOpened ? "open" : purpose[0] === "new" ? "start" : "click", ...subject];
}
__name(clickName, "clickName");
var isOpener = /* @__PURE__ */ __name((target) => OPENER.test(purposeOf(target)[0] ?? ""), "isOpener");
var isSaving = /* @__PURE__ */ __name((target) => GENERIC.test(purposeOf(target)[0] ?? ""), "isSaving");
function formName(actions, scenario) {
  const targets = actions.flatMap((action) => "target" in action && action.target ? action.target : []);
  const isOpened = actions[0]?.do === "click";
  const [opening2 = "", ...thing] = isOpened ? purposeOf(targets[0]) : [];
  const field = fieldNoun(targets[isOpened ? 1 : 0] ?? {});
  const ending = actions.at(-1)?.do === "click" ? purposeOf(targets.at(-1)) : [];
  const title = telling(scenario).join(" ").replace(/ (?:with|for|by|from|to|and|when|that)\b.*/, "").split(" ").slice(0, 3);
  if (thing.length) return [opening2 === "new" ? "create" : opening2, ...thing.slice(0, 2)];
  if (VERB.test(ending[0] ?? "") && !GENERIC.test(ending[0] ?? ""))
    return /^(?:add|create)$/.test(ending.join(" ")) ? [...ending, field] : ending;
  if (/^(?:search|filter)/.test(field)) return [field];
  if (targets.some(({ name = "" }) => /^password$/i.test(name)) && actions.length <= 3) return ["sign in"];
  if (VERB.test(title[0] ?? "")) return title;
  const isSent = ending.length > 0 || actions.at(-1)?.do === "press";
  return [
    isSent ? opening2.replace("new", "create") || "submit" : "fill in",
    new Set(targets.map(({ name }) => name)).size > 2 || !isSent ? "form" : field
  ];
}
__name(formName, "formName");

// src/generate/templates/elements.ts
var RECORDS2 = { row: "row", item: "item", card: "card", cell: "cell", surroundings: "item" };
var SAYINGS = [void 0, "heading", "main heading", "page", "image"];
function isData({ name, kind, quoted, hint = "", reported }, isSought) {
  if (!name) return false;
  if (reported || quoted && (!kind || kind === "section" || kind === "page") && /^\w+$/.test(hint)) return true;
  if (hasVariable(name) || kind === "option" || kind && kind in RECORDS2) return true;
  return isSought && SAYINGS.includes(kind) && (quoted === true || new RegExp("^\\p{Lu}", "u").test(name));
}
__name(isData, "isData");
function mentions(value, name) {
  if (typeof value === "string") return value === name;
  if (wordsBehind(value)?.words === name) return true;
  const pattern = new RegExp(value.regex, value.flags);
  return pattern.test(name) && !pattern.test("zq");
}
__name(mentions, "mentions");
var scopesOf = /* @__PURE__ */ __name(({ within }) => within ? [...scopesOf(within), within] : [], "scopesOf");
function placeWord({ position }) {
  if (position === void 0) return "";
  return position < 0 ? "last" : ["first", "second", "third", "fourth", "fifth"][position] ?? `number ${position + 1}`;
}
__name(placeWord, "placeWord");
function namesFor(target, chain, isOwnData, operation) {
  const role = chain.findLast(({ method }) => method === "getByRole")?.value;
  const roleWord = typeof role === "string" && chain.at(-1)?.method === "getByRole" ? role : "";
  const found = /^(textbox|searchbox|spinbutton)$/.test(roleWord) ? "field" : roleWord.replace("combobox", "dropdown");
  const isTyped = "do" in operation && (operation.do === "fill" || operation.do === "clear");
  const kind = target.kind === "item" && target.hint || (target.kind === "surroundings" ? "item" : target.kind) || found || (isTyped ? "field" : "");
  const isEntry = kind === "field" && !isOwnData && (target.name !== void 0 || target.locator !== void 0);
  const name = isOwnData ? "" : isEntry ? fieldNoun(target) : wordsOf(target.name ?? "").length ? target.name ?? "" : purposeOf(target).join(" ") || signName(target);
  const first = target.position === void 0 && chain.at(-1)?.method === "first" ? "first " : "";
  const text = first + (chain.some(({ options }) => options?.exact) ? "text" : "text matching");
  const scope = target.within;
  const isBare = !name && scope;
  const owner = isBare ? RECORDS2[scope.kind ?? ""] ?? scope.name ?? scope.kind ?? "" : "";
  const own = name || kind ? [name, name.toLowerCase().endsWith(kind) ? "" : kind] : [isOwnData ? !isCheck(operation) && target.hint || text : "element"];
  const isList = isCheck(operation) && operation.check === "count" && !!kind && !isOwnData;
  const noun = [placeWord(target), owner, ...own].filter(Boolean);
  return {
    noun: isList ? [...noun.slice(0, -1), noun.at(-1).replace(/x$/, "xe").replace(/s?$/, "s")] : noun,
    subject: name && (isControl(target.kind) || !target.kind) ? [placeWord(target), name] : noun
  };
}
__name(namesFor, "namesFor");
function describe(operation, target, chain, start, taken = []) {
  const isSought = isCheck(operation) && (operation.check === "visible" || operation.check === "count");
  const data = [...scopesOf(target), target].flatMap((each) => each.otherwise?.name ? [each, each.otherwise] : each).filter((each) => isData(each, isSought && each === target));
  const parameters = [];
  const used = /* @__PURE__ */ new Set();
  const valueCode = /* @__PURE__ */ __name((value, canBeData) => {
    if (isNested(value)) return chainCode(value.chain, start === "page" ? "this.page" : "this.root.page()");
    if (typeof value !== "string" && !isPattern(value)) return String(value);
    const source2 = canBeData ? data.find(({ name: name2 = "" }) => mentions(value, name2)) : void 0;
    const argument = isPattern(value) ? patternCode(value) : textCode(value);
    if (!source2 && !hasVariable(isPattern(value) ? value.regex : value))
      return isPattern(value) ? argument : literal(value);
    if (source2) used.add(source2);
    const known = parameters.find((parameter) => parameter.argument === argument);
    if (known) return known.name;
    const wanted = source2 && source2 !== target && source2 !== target.otherwise ? camelCase(RECORDS2[source2.kind ?? ""] ?? source2.hint ?? "scope") : source2?.kind ? "name" : "text";
    const name = freeName(wanted, (each) => [...taken, ...parameters].some((parameter) => parameter.name === each));
    parameters.push({ name, type: canBeData ? "string | RegExp" : "string", argument });
    return name;
  }, "valueCode");
  const chainCode = /* @__PURE__ */ __name((links, receiver) => {
    const calls = links.map(({ method, value, options = {} }) => {
      const isWords = !["getByRole", "locator", "frameLocator"].includes(method);
      const args = value === void 0 ? [] : [valueCode(value, isWords)];
      const fields = Object.entries(options).map(([key, option]) => {
        const code2 = valueCode(option, true);
        return code2 === key ? key : `${key}: ${code2}`;
      });
      return `.${method}(${[...args, ...fields.length ? [`{ ${fields.join(", ")} }`] : []].join(", ")})`;
    });
    return receiver + calls.join("");
  }, "chainCode");
  const code = chainCode(chain, `this.${start}`);
  const own = target.otherwise && used.has(target.otherwise) ? target.otherwise : target;
  const names = namesFor(own, chain, used.has(own), operation);
  return { ...names, traits: traitsOf(chain, code), code, parameters, isData: used.has(own) };
}
__name(describe, "describe");
function describeElement(operation, target, chain, components) {
  const element = describe(operation, target, chain, "page");
  const split = splitAtComponent(target, chain);
  if (!split || !components.has(split.kind)) return element;
  const { kind, length } = split;
  const isRecord = kind in RECORDS2;
  const holder = isRecord ? { ...split.scope, ...split.scope.otherwise, kind, hint: void 0, otherwise: void 0 } : split.scope;
  const found = describe({ do: "click", target: holder }, holder, chain.slice(0, length), "page");
  const scope = { ...found, noun: isRecord && found.isData ? [kind] : found.noun };
  const outside = /* @__PURE__ */ __name((one) => ({
    ...one,
    within: one.within && one.within !== split.scope ? outside(one.within) : void 0
  }), "outside");
  const inner = length < chain.length ? describe(operation, outside(target), chain.slice(length), "root", scope.parameters) : void 0;
  return { ...element, part: { kind, scope, inner } };
}
__name(describeElement, "describeElement");

// src/generate/templates/forms.ts
import { isDeepStrictEqual } from "node:util";
var actionOf = /* @__PURE__ */ __name((played) => played?.locator && !isCheck(played.operation) ? played.operation : void 0, "actionOf");
function isInput(played) {
  const action = actionOf(played);
  if (action?.do === "upload") return JSON.stringify(played?.locator).includes("input[type=file]");
  return ["fill", "select", "tick", "untick", "clear"].includes(action?.do ?? "");
}
__name(isInput, "isInput");
function endOfForm(played, start) {
  const first = actionOf(played[start]);
  const from = first?.do === "click" && isOpener(first.target) ? start + 1 : start;
  let at = from;
  while (isInput(played[at])) {
    const field = played[at++]?.locator;
    const key = actionOf(played[at]);
    if (key?.do !== "press" || key.key !== "Enter") continue;
    const next = actionOf(played[++at]);
    const goesOn = isInput(played[at]) ? from > start && !isDeepStrictEqual(played[at]?.locator, field) : next?.do === "click" && isSaving(next.target);
    if (!goesOn) return at;
  }
  if (at === from) return start;
  const last = actionOf(played[at]);
  const isTyped = played.slice(from, at).some((one) => ["fill", "select", "upload"].includes(actionOf(one)?.do ?? ""));
  const isButton = last?.do === "click" && played[at]?.locator?.findLast(({ method }) => method.startsWith("getBy"))?.value === "button";
  return last?.do === "click" && (isSaving(last.target) || isButton && isTyped) ? at + 1 : at;
}
__name(endOfForm, "endOfForm");
function groupByPurpose(played) {
  const groups = [];
  for (let start = 0; start < played.length; ) {
    const end = Math.max(start + 1, endOfForm(played, start));
    groups.push(played.slice(start, end));
    start = end;
  }
  return groups;
}
__name(groupByPurpose, "groupByPurpose");

// src/generate/templates/statements.ts
var SIMPLE = {
  "double-click": ["double click", ".dblclick()"],
  "right-click": ["right click", ".click({ button: 'right' })"],
  hover: ["hover over", ".hover()"],
  focus: ["focus", ".focus()"],
  scroll: ["scroll to", ".scrollIntoViewIfNeeded()"],
  clear: ["clear", ".clear()"],
  tick: ["check", ".check()"],
  untick: ["uncheck", ".uncheck()"]
};
var ANSWERED = "// Answered by the dialog listener above.";
function uploadPath(file, { spec, uploads }) {
  const name = path4.posix.join(uploads, file.replace(/^(?:\.\/)?(?:tests\/)?fixtures\//, ""));
  return `path.join(path.dirname(test.info().file), ${literal(path4.posix.relative(path4.posix.dirname(spec), name))})`;
}
__name(uploadPath, "uploadPath");
function deedOf({ operation, locator = [] }, { layout, components }, taken = []) {
  const action = operation;
  const target = targetOf(action);
  const element = describeElement(action, target, locator, components);
  const { subject, isData: isData2 } = element.part?.inner ?? element;
  const does = /* @__PURE__ */ __name((verb, suffix) => ({ words: [verb, ...subject], element, suffix, extra: [] }), "does");
  const gives = /* @__PURE__ */ __name((verb, call2, argument) => {
    const used = [...taken, ...element.parameters.map(({ name: name2 }) => name2)];
    const name = freeName(
      camelCase(fieldNoun(target).replace(/^(?:search|filter).*/, "query")),
      (each) => used.includes(each) || each === "page"
    );
    return { ...does(verb, call2(name)), extra: [{ name, type: "string", argument }] };
  }, "gives");
  if (action.do === "fill")
    return gives(
      /^(?:search|filter)\b/i.test(subject.join(" ").trim()) ? "" : "enter",
      (name) => `.fill(${name})`,
      textCode(action.value)
    );
  if (action.do === "select")
    return gives("select", (name) => `.selectOption({ label: ${name} })`, textCode(action.value));
  if (action.do === "press") return does(`press ${action.key} in`, `.press(${literal(action.key)})`);
  if (action.do === "upload" && element.code.includes("input[type=file]")) {
    return gives("upload", (name) => `.setInputFiles(${name})`, uploadPath(action.file, layout));
  }
  const simple = SIMPLE[action.do];
  if (simple) return does(...simple);
  const role = locator.findLast(({ method }) => method === "getByRole")?.value;
  const named = isData2 && target.otherwise ? target.otherwise : target;
  return {
    ...does("click", ".click()"),
    words: clickName(named, subject, isData2, typeof role === "string" ? role : "")
  };
}
__name(deedOf, "deedOf");
function onElement(played, writing) {
  const { operation } = played;
  const deed = deedOf(played, writing);
  const call2 = writing.draft.action(deed);
  if (!("file" in operation) || deed.extra.length) return [`await ${call2};`];
  const file = uploadPath(operation.file, writing.layout);
  return [
    `await Promise.all([page.waitForEvent('filechooser').then((chooser) => chooser.setFiles(${file})), ${call2}]);`
  ];
}
__name(onElement, "onElement");
function asForm(group, writing, scenario) {
  const deeds = [];
  for (const played of group)
    deeds.push(
      deedOf(
        played,
        writing,
        deeds.flatMap(({ extra }) => extra.map(({ name }) => name))
      )
    );
  const words = formName(
    group.map(({ operation }) => operation),
    scenario
  );
  return writing.draft.intent(words, deeds).map((call2) => `await ${call2};`);
}
__name(asForm, "asForm");
var withScheme = /* @__PURE__ */ __name((url) => url.replace(/^(?=localhost\b)/, "http://"), "withScheme");
function onPage(action, { draft, addresses }) {
  switch (action.do) {
    case "open": {
      if (hasVariable(action.url)) return [`await page.goto(${textCode(action.url)});`];
      return [`await ${draft.open(waysToOpen(withScheme(action.url), addresses.map(withScheme)))};`];
    }
    case "reload":
      return ["await page.reload();"];
    case "back":
      return ["await page.goBack();"];
    case "forward":
      return ["await page.goForward();"];
    case "press":
      return [`await page.keyboard.press(${literal(action.key)});`];
    case "type":
      return [`await page.keyboard.type(${textCode(action.value)});`];
    case "pause":
      return ["// No fixed wait: the next step waits for what it needs."];
    default:
      return [ANSWERED];
  }
}
__name(onPage, "onPage");
function statementsOf(played, writing) {
  const { operation, locator, seen = {} } = played;
  const target = targetOf(operation);
  if (!isCheck(operation)) return target && locator ? onElement(played, writing) : onPage(operation, writing);
  const element = target && locator && describeElement(operation, target, locator, writing.components);
  const isLenient = operation.check !== "count" && !isAbsence(operation) && !element?.parameters.length;
  return [assertionCode(operation, seen, element ? writing.draft.locator(element, isLenient) : "")];
}
__name(statementsOf, "statementsOf");
var doneBy = /* @__PURE__ */ __name((operation) => operation && "do" in operation ? operation.do : "", "doneBy");
var overtakes = /* @__PURE__ */ __name((operation) => !!operation && (isAbsence(operation) || ["open", "reload", "back", "forward"].includes(doneBy(operation))), "overtakes");
function writeSteps({ title, steps: all }, [start, end], writing) {
  const played = all.flatMap((step) => step.played);
  const after = /* @__PURE__ */ __name((one) => played[played.indexOf(one) + 1]?.operation, "after");
  const stepOf = /* @__PURE__ */ __name((one) => all.find((step) => one && step.played.includes(one)), "stepOf");
  const steps = all.slice(start, end);
  const groups = groupByPurpose(steps.flatMap((step) => step.played));
  const events = groups.filter(([first]) => stepOf(first)?.isEvent && !isCheck(first.operation));
  const linesOf = /* @__PURE__ */ __name((group) => {
    const answer = /^(accept|dismiss)-prompt$/.exec(doneBy(after(group.at(-1))))?.[1];
    const listener = answer ? [`page.once('dialog', (dialog) => void dialog.${answer}());`] : [];
    const isTheEvent = events.length === 1 && events[0] === group;
    return [
      ...listener,
      ...group.length > 1 ? asForm(group, writing, isTheEvent ? title : void 0) : statementsOf(group[0], writing)
    ];
  }, "linesOf");
  const blocks = [];
  for (const step of steps) {
    const isContinued = groups.some((group) => group.slice(1).includes(step.played[0]));
    if (isContinued) blocks.at(-1)?.push(step);
    else blocks.push([step]);
  }
  return blocks.map((block2) => {
    const titles = block2.map((step) => step.title);
    const written = groups.filter(([first]) => block2.includes(stepOf(first))).flatMap(linesOf);
    const lines = written.length > 1 ? written.filter((line) => line !== ANSWERED) : written;
    const { sent, played: own } = block2.at(-1);
    const last = own.at(-1);
    if (!lines.length)
      return { titles, lines: ["// There is nothing to do: the page is already as this step leaves it."] };
    if (!sent || !last?.locator || isCheck(last.operation) || !overtakes(after(last))) return { titles, lines };
    const isSent = `(response) => response.request().method() === ${literal(sent)}`;
    return { titles, lines: [`const answered = page.waitForResponse(${isSent});`, ...lines, "await answered;"] };
  });
}
__name(writeSteps, "writeSteps");

// src/generate/templates/spec.ts
var LISTENERS = {
  consoleErrors: [
    "page.on('pageerror', (error) => note(consoleErrors, `Uncaught ${String(error)}`));",
    ...block(
      "page.on('console', (message) => {",
      ["if (message.type() === 'error') note(consoleErrors, `${message.text()} at ${message.location().url}`);"],
      "});"
    )
  ],
  failedRequests: [
    ...block(
      "page.on('requestfailed', (request) => {",
      ["note(failedRequests, `${request.method()} ${request.url()}: ${request.failure()?.errorText}`);"],
      "});"
    ),
    ...block(
      "page.on('response', (response) => {",
      [
        "const entry = `${response.request().method()} ${response.url()}: ${response.status()}`;",
        "if (response.status() >= 400) note(failedRequests, entry);"
      ],
      "});"
    )
  ]
};
var noteFunction = /* @__PURE__ */ __name((ignored = []) => block(
  "function note(log: string[], entry: string): void {",
  [
    `const harmless = [${["/favicon.ico", "ERR_ABORTED", ...ignored].map(literal).join(", ")}];`,
    "if (!harmless.some((text) => entry.includes(text))) log.push(entry);"
  ],
  "}"
), "noteFunction");
var comment = /* @__PURE__ */ __name((text) => `// ${oneLine(text)}`, "comment");
function uses(lines, name) {
  const code = lines.map((line) => line.replace(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|^\s*\/\/.*/g, "")).join("\n");
  return new RegExp(String.raw`(?<![\w./\\*])${name}[.()]`).test(code);
}
__name(uses, "uses");
var stepTitle = /* @__PURE__ */ __name((title) => title.replace(/\$\{(\w+)\}/g, "$$$1"), "stepTitle");
var stepBlock = /* @__PURE__ */ __name((title, lines) => block(`await test.step(${literal(stepTitle(title))}, async () => {`, lines, "});"), "stepBlock");
function tagOption(tags) {
  const names = tags.flatMap((tag) => tag ? `@${tag.replace(/^@/, "").replace(/\s+/g, "-")}` : []);
  return names.length ? `{ tag: [${[...new Set(names)].map(literal).join(", ")}] }, ` : "";
}
__name(tagOption, "tagOption");
function requestBlock({ title, request }) {
  const options = jsonCode({ headers: request.headers, data: request.body });
  const args = [textCode(request.path), ...options === "{}" ? [] : [options]].join(", ");
  return stepBlock(title.replaceAll("${plan_", "${"), [
    `const response = await page.request.${request.method.toLowerCase()}(${args});`,
    "await expect(response).toBeOK();"
  ]);
}
__name(requestBlock, "requestBlock");
var credentialsOption = /* @__PURE__ */ __name(({ username, password }) => [
  "httpCredentials: ({ httpCredentials }, use) =>",
  `  use({ ...httpCredentials, username: ${textCode(username)}, password: ${textCode(password)} }),`
], "credentialsOption");
function variableCode2(template) {
  if (!template.match(GENERATOR)) return textCode(template);
  const pieces = template.split(GENERATOR).flatMap((piece, index) => {
    if (index % 2) return [GENERATORS[piece].code];
    return hasVariable(piece) ? ["", textCode(piece), ""] : [piece];
  });
  return templateCode(pieces);
}
__name(variableCode2, "variableCode");
function sharedSteps(walked) {
  const [first] = walked;
  const differs = /* @__PURE__ */ __name((index) => walked.some(({ steps }) => !steps[index]?.isBackground || steps[index].title !== first?.steps[index]?.title), "differs");
  let count2 = 0;
  while (first && !differs(count2)) count2++;
  return count2;
}
__name(sharedSteps, "sharedSteps");
function writeSpecBody(input, draft, fixtures) {
  const { plan, preconditions, walked, layout } = input;
  const callback = /* @__PURE__ */ __name((lines) => {
    const wanted = ["page", ...fixtures].filter((name) => uses(lines, name));
    const isAsync = lines.some((line) => line.startsWith("await"));
    return `${isAsync ? "async " : ""}(${wanted.length ? `{ ${wanted.join(", ")} }` : ""}) => {`;
  }, "callback");
  const played = walked.flatMap(({ steps }) => steps.flatMap((step) => step.played));
  const components = componentKinds(played);
  const addresses = played.flatMap(
    ({ operation }) => "do" in operation && operation.do === "open" ? operation.url : []
  );
  const isSetUp = /* @__PURE__ */ __name(({ method, path: path7, values: values2 }) => !values2.length && preconditions.some(
    (each) => "request" in each && each.request.method === method && asInPlan(each.request.path) === path7
  ), "isSetUp");
  const write = /* @__PURE__ */ __name((scenario, ...range) => (scenario ? writeSteps(scenario, range, { draft, layout, components, addresses }) : []).map(
    ({ titles: [first = "", ...more], lines }) => stepBlock(first, [...more.map((title2) => comment(stepTitle(title2))), ...lines])
  ), "write");
  const shared = sharedSteps(walked);
  const tests = walked.map((scenario) => {
    const lines = paragraphs(...write(scenario, shared));
    const leftovers = describeLeftovers({ writes: scenario.writes?.filter((each) => !isSetUp(each)) });
    const opening2 = `test(${literal(scenario.title)}, ${tagOption(scenario.tags)}${callback(lines)}`;
    return [...leftovers ? [comment(leftovers)] : [], ...block(opening2, lines, "});")];
  });
  let signIns = 0;
  const setUp = preconditions.flatMap(
    (each) => "request" in each ? [requestBlock(each)] : write(walked[0], signIns, ++signIns)
  );
  const background = write(walked[0], signIns, shared);
  const all = [...setUp, ...background, ...tests].flat();
  const variables = Object.entries(plan.variables).filter(
    ([name]) => all.some((line) => line.includes(`data.${name}`))
  );
  const logs = Object.keys(LISTENERS).filter((name) => uses(all, name));
  const declarations = [
    ...variables.length ? [`let data: { ${variables.map(([name]) => `${name}: string`).join("; ")} };`] : [],
    ...logs.map((name) => `let ${name}: string[];`)
  ];
  const values = variables.map(([name, template]) => `${name}: ${variableCode2(template)}`);
  const leftBySetUp = describeLeftovers({ writes: walked[0]?.writes?.filter(isSetUp) });
  const before = paragraphs(
    values.length ? [`data = { ${values.join(", ")} };`] : [],
    ...logs.map((name) => [`${name} = [];`, ...LISTENERS[name]]),
    ...setUp,
    ...background
  );
  const { fallbackBaseUrl, httpCredentials } = input;
  const options = [
    ...fallbackBaseUrl ? [`baseURL: ({ baseURL }, use) => use(baseURL ?? ${textCode(fallbackBaseUrl)}),`] : [],
    ...httpCredentials ? credentialsOption(httpCredentials) : []
  ];
  const title = plan.suite === plan.feature ? plan.suite : `${plan.suite}: ${plan.feature}`;
  const suite = paragraphs(
    options.length ? block("test.use({", options, "});") : [],
    declarations,
    before.length ? [...leftBySetUp ? [comment(leftBySetUp)] : [], ...block(`test.beforeEach(${callback(before)}`, before, "});")] : [],
    ...tests
  );
  const helpers = [...logs.length ? [noteFunction(input.ignoreErrors)] : [], ...helpersFor(suite)];
  const tags = tagOption([plan.id, plan.priority, ...plan.tags]);
  return paragraphs(block(`test.describe(${literal(title)}, ${tags}() => {`, suite, "});"), ...helpers);
}
__name(writeSpecBody, "writeSpecBody");

// src/generate/agents/prompts/builder.md
var builder_default = "You build Playwright page objects. Templates have drafted them from a walk through the live app. Fit the draft to this\nproject: its base classes, naming, fixtures and exports. Use members that exist rather than adding their twins. The spec\nis written after you, and must be able to reach every element and action that its draft uses.\n\nLook at one or two existing page objects, make your changes, call `run_gates`, and mend what it finds.\n";

// src/generate/agents/prompts/common.md
var common_default = "## Rules\n\n- Every locator in the draft was seen to work on the live app. Keep it, unless the project's conventions demand another\n  form and the app's source shows that the other form finds the same element.\n- You can write only under {{testDir}} and {{pageObjectDir}}. In a file that existed before this run you can only add\n  lines.\n- The spec, {{spec}}, stands for a test plan. Keep each test and each `test.step` with its title, and each assertion in\n  its step with its matcher and values. If the app does not do what an assertion expects, leave the test failing and say so.\n- No fixed waits, forced clicks, conditions around assertions, skipped tests or mocked routes.\n- A text such as `${SOME_NAME}` in what you read may stand for a secret that was hidden from you. Never write one. Use\n  `edit_file` on other parts of such a file.\n- Where the project knowledge below says nothing, follow the project's existing code. Where the draft already fits,\n  change nothing.\n";

// src/generate/agents/prompts/repairer.md
var repairer_default = "You repair generated Playwright code that failed a gate. Make the smallest change that removes the cause of each finding,\nthen call `run_gates`. Do not silence a rule or a type error with a comment or a cast.\n";

// src/generate/agents/prompts/writer.md
var writer_default = "You write a Playwright spec. Templates have drafted it from a test plan and a walk through the live app. The page objects\nmay have been reshaped since, so make the spec call them as they are now, and fit it to this project's way of writing tests.\n\nMake your changes, call `run_gates` with `runSpec`, and mend what it finds.\n";

// src/generate/agents/tools.ts
import path5 from "node:path";

// src/generate/gates/plan.ts
var t2 = __toESM(require_lib2(), 1);
var EVASIONS = /^(skip|fixme|fail|only|route|routeFromHAR|setContent|evaluate|addInitScript|catch)$/;
function valuesIn(nodes) {
  const values = [];
  for (const root of nodes) {
    t2.traverseFast(root, (node) => {
      if (t2.isStringLiteral(node) || t2.isNumericLiteral(node) || t2.isBooleanLiteral(node))
        values.push(JSON.stringify(node.value));
      else if (t2.isTemplateElement(node)) values.push(JSON.stringify(node.value.cooked));
      else if (t2.isIdentifier(node) && PATTERN_HELPER.test(node.name)) values.push(node.name);
      else if (t2.isRegExpLiteral(node)) values.push(`/${node.pattern}/${node.flags}`);
      else if (t2.isMemberExpression(node) && t2.isIdentifier(node.object, { name: "data" }))
        values.push(`data.${nameOf(node.property)}`);
    });
  }
  return values;
}
__name(valuesIn, "valuesIn");
function titleOf({ node }) {
  if (!t2.isCallExpression(node)) return void 0;
  const isTitled = t2.isIdentifier(node.callee, { name: "test" }) || t2.matchesPattern(node.callee, "test.step");
  return isTitled ? plainString(node.arguments[0]) : void 0;
}
__name(titleOf, "titleOf");
function assertionOf(node) {
  if (!t2.isCallExpression(node)) return void 0;
  const names = [];
  let subject = node.callee;
  for (; t2.isMemberExpression(subject); subject = subject.object) names.unshift(nameOf(subject.property) ?? "");
  if (!names.length || !t2.isCallExpression(subject)) return void 0;
  if (!t2.isIdentifier(subject.callee, { name: "expect" }) && !t2.matchesPattern(subject.callee, "expect", true))
    return void 0;
  return {
    what: `${names.join(".")}(${valuesIn(node.arguments).join(", ")})`,
    values: valuesIn(subject.arguments.slice(0, 1))
  };
}
__name(assertionOf, "assertionOf");
var isOptional = /* @__PURE__ */ __name((path7) => path7.isTryStatement() || path7.isConditional() || path7.isLogicalExpression() || path7.isLoop(), "isOptional");
function claimsOf({ calls }) {
  return calls.flatMap((call2) => {
    const claim = titleOf(call2) === void 0 ? assertionOf(call2.node) : { what: "step", values: [] };
    if (!claim || call2.findParent(isOptional)) return [];
    return {
      ...claim,
      place: call2.getAncestry().reverse().flatMap((path7) => titleOf(path7) ?? []).join(" \u203A ")
    };
  });
}
__name(claimsOf, "claimsOf");
function evasionsIn(file, text) {
  const module = parseModule(file, text);
  return ("error" in module ? [] : module.calls).flatMap(({ node: { callee } }) => {
    const name = t2.isMemberExpression(callee) ? nameOf(callee.property) : void 0;
    return name && EVASIONS.test(name) ? name : [];
  });
}
__name(evasionsIn, "evasionsIn");
function addedEvasions({ file, text, before }) {
  const [was, now] = [evasionsIn(file, before ?? ""), evasionsIn(file, text)];
  const count2 = /* @__PURE__ */ __name((names, name) => names.filter((each) => each === name).length, "count");
  return [...new Set(now)].filter((name) => count2(now, name) > count2(was, name)).map((name) => `${file}: .${name}() would let a test pass without the app doing its part.`);
}
__name(addedEvasions, "addedEvasions");
function planGate(file, draft, spec, support = []) {
  const [wanted, written] = [parseModule(file, draft), parseModule(file, spec)];
  if ("error" in wanted) throw new Error(`The templates wrote a spec that does not parse: ${wanted.error}`);
  if ("error" in written) return gate("plan", "failed", `${file}: ${written.error}`);
  const left = claimsOf(written);
  const findings = claimsOf(wanted).flatMap(({ place, what, values }) => {
    const index = left.findIndex(
      (claim) => claim.place === place && claim.what === what && values.every((value) => claim.values.includes(value))
    );
    if (index >= 0) left.splice(index, 1);
    if (index >= 0) return [];
    if (what === "step") return `"${place}" is missing. Keep every test and test.step, with its title.`;
    return `"${place}" must assert ${what}${values.length ? ` on ${values.join(", ")}` : ""}, with no condition.`;
  });
  const all = [
    ...findings.map((finding) => `${file}: ${finding}`),
    ...[{ file, text: spec, before: draft }, ...support].flatMap(addedEvasions)
  ];
  return all.length ? gate("plan", "failed", all.join("\n")) : gate("plan", "passed", "Every step and expected value is in the spec.");
}
__name(planGate, "planGate");

// src/generate/gates/code.ts
async function codeGates(context) {
  const { sandbox, state: state2, profile } = context;
  const { spec } = layoutOf(context);
  const text = state2.draftSpec === void 0 ? void 0 : sandbox.read(spec);
  const files = Object.entries(sandbox.files).flatMap(([file, change]) => file === spec ? [] : { file, ...change });
  if (text === void 0 || state2.draftSpec === void 0) return staticGates(sandbox, files, profile);
  const gates = await staticGates(sandbox, [...files, { file: spec, text, before: null }], profile);
  return [...gates, planGate(spec, state2.draftSpec, text, files)];
}
__name(codeGates, "codeGates");
var describeFailures = /* @__PURE__ */ __name((gates) => gates.filter(({ status }) => status === "failed").map(({ name, detail }) => `The ${name} gate failed:
${detail}`).join("\n\n"), "describeFailures");

// src/generate/agents/tools.ts
var MAX_LINES = 400;
var MAX_RESULTS = 100;
var MAX_FILE_LENGTH = 2e5;
var PRIVATE = /(^|\/)\.|\.(env|pem|key|p12|pfx)$|(credentials?|secrets?|storage-?state|auth)\.(json|ya?ml|txt)$/i;
var PLACEHOLDER = /\$\{([A-Z][A-Z\d]*(?:_[A-Za-z\d]+)*)\}/g;
var filePath = external_exports.string().min(1).describe("From the project's folder, with forward slashes.");
function readingTools({ sandbox, redactor }) {
  const fromRoot = /* @__PURE__ */ __name((file) => relativeTo(sandbox.root, path5.resolve(sandbox.directory, file)), "fromRoot");
  const fromProject = /* @__PURE__ */ __name((file) => relativeTo(sandbox.directory, path5.join(sandbox.root, file)), "fromProject");
  const filesIn = /* @__PURE__ */ __name((tree, folder2) => {
    const prefix = fromRoot(folder2);
    return tree.list().filter((file) => !PRIVATE.test(file) && (!prefix || `${file}/`.startsWith(`${prefix}/`)));
  }, "filesIn");
  const listed = /* @__PURE__ */ __name((lines, source2) => {
    const more = lines.length > MAX_RESULTS ? `
\u2026 and ${lines.length - MAX_RESULTS} more` : "";
    return lines.length ? fenceUntrusted(lines.slice(0, MAX_RESULTS).join("\n") + more, source2) : "Nothing was found.";
  }, "listed");
  const folder = filePath.default(".");
  return [
    defineTool({
      name: "read_file",
      description: `Reads up to ${MAX_LINES} lines of a file of the tests or of the app's source.`,
      input: external_exports.object({ path: filePath, fromLine: external_exports.int().min(1).default(1) }),
      run({ path: file, fromLine }) {
        const text = PRIVATE.test(fromRoot(file)) ? void 0 : diskTree(sandbox.root).read(fromRoot(file));
        if (text === void 0) throw new Error(`${file} is not a source file of this repository.`);
        const lines = redactor.text(text).split("\n");
        const part = truncate(lines.slice(fromLine - 1, fromLine - 1 + MAX_LINES).join("\n"), MAX_FILE_LENGTH / 4);
        return `${fenceUntrusted(part, file)}
The file has ${lines.length} lines.`;
      }
    }),
    defineTool({
      name: "list_files",
      description: "Lists the files under a folder.",
      input: external_exports.object({ folder }),
      run: /* @__PURE__ */ __name((input) => listed(filesIn(diskTree(sandbox.root), input.folder).map(fromProject), "files"), "run")
    }),
    defineTool({
      name: "search",
      description: "Finds the lines that hold a text, in any letter case, in the files under a folder.",
      input: external_exports.object({ text: external_exports.string().min(2), folder }),
      run(input) {
        const tree = diskTree(sandbox.root);
        const holds = /* @__PURE__ */ __name((text) => text.toLowerCase().includes(input.text.toLowerCase()), "holds");
        const hits = filesIn(tree, input.folder).filter((file) => holds(tree.read(file) ?? "")).flatMap(
          (file) => redactor.text(tree.read(file) ?? "").split("\n").flatMap(
            (line, index) => holds(line) ? `${fromProject(file)}:${index + 1}: ${truncate(line.trim(), 200)}` : []
          )
        );
        return listed(hits, "search");
      }
    })
  ];
}
__name(readingTools, "readingTools");
function assertNoPlaceholders(text, current) {
  const known = new Set(current.split(/\r?\n/));
  for (const line of text.split(/\r?\n/).filter((each) => !known.has(each))) {
    for (const [placeholder, name] of line.matchAll(PLACEHOLDER)) {
      if (new RegExp(String.raw`\b(const|let|import)\b[^=;]*\b${name}\b`).test(text)) continue;
      throw new Error(`Refused: ${placeholder} stands for a hidden secret. Leave that line as it is, with edit_file.`);
    }
  }
}
__name(assertNoPlaceholders, "assertNoPlaceholders");
function writingTools(context) {
  const { sandbox, state: state2 } = context;
  const layout = layoutOf(context);
  const checked = /* @__PURE__ */ __name((given) => {
    const file = relativeTo(sandbox.directory, path5.resolve(sandbox.directory, given));
    if (!isWritable(layout, file) || !sandbox.holds(file)) {
      throw new Error(`Refused: ${given} is not test code in ${layout.testDir} or ${layout.pageObjectDir}.`);
    }
    if (file === layout.spec ? state2.draftSpec === void 0 : state2.command === "write-test") {
      throw new Error(`Refused: ${given} is not part of this job.`);
    }
    if (file !== layout.spec && /\.(spec|test|setup|teardown)\.\w+$/.test(file)) {
      throw new Error(`Refused: the only test file of this plan is ${layout.spec}.`);
    }
    return file;
  }, "checked");
  const write = /* @__PURE__ */ __name((file, typed) => {
    const current = sandbox.read(file) ?? "";
    const text = current.includes("\r\n") ? typed.replace(/\r?\n/g, "\r\n") : typed;
    assertNoPlaceholders(text, current);
    const lost = file === layout.spec ? void 0 : lostCode(file, sandbox.original(file) ?? "", text);
    if (lost) throw new Error(`Refused: that changes ${lost} of ${file}, which a person wrote. Only add lines.`);
    sandbox.write(file, text);
    return `Wrote ${file}.`;
  }, "write");
  const code = external_exports.string().max(MAX_FILE_LENGTH);
  return [
    defineTool({
      name: "write_file",
      description: "Creates a file of test code, or replaces one that this run created.",
      input: external_exports.object({ path: filePath, text: code }),
      run: /* @__PURE__ */ __name((input) => write(checked(input.path), input.text), "run")
    }),
    defineTool({
      name: "edit_file",
      description: "Replaces a text that occurs exactly once in a file.",
      input: external_exports.object({ path: filePath, old: code.min(1), new: code }),
      run(input) {
        const file = checked(input.path);
        const parts = toLf(sandbox.read(file) ?? "").split(input.old);
        if (parts.length !== 2) throw new Error(`The text occurs ${parts.length - 1} times in ${file}.`);
        return write(file, parts.join(input.new));
      }
    })
  ];
}
__name(writingTools, "writingTools");
function gateTool(context) {
  return defineTool({
    name: "run_gates",
    description: "Runs lint, the type check and the structural checks on the files of this run, and the spec if asked.",
    input: external_exports.object({ runSpec: external_exports.boolean().default(false) }),
    async run({ runSpec: runSpec2 }) {
      const gates = await codeGates(context);
      const canRun = context.state.draftSpec !== void 0 && gates.every(({ status }) => status !== "failed");
      if (runSpec2 && canRun) gates.push((await runGate(context)).gate);
      const lines = gates.map(({ name, status, detail }) => `${name}: ${status}
${detail}`);
      return fenceUntrusted(lines.join("\n\n") || "No file has changed.", "gates");
    }
  });
}
__name(gateTool, "gateTool");
var agentTools = /* @__PURE__ */ __name((context) => [
  ...readingTools(context),
  ...writingTools(context),
  gateTool(context)
], "agentTools");

// src/generate/agents/agents.ts
var AGENTS = {
  builder: { task: builder_default, turns: 30 },
  writer: { task: writer_default, turns: 20 },
  repairer: { task: repairer_default, turns: 8 }
};
var CALLS_PER_TURN = 3;
var TOKENS_PER_TURN = 6e4;
var MINUTES = 15;
var section = /* @__PURE__ */ __name((title, text) => text ? [`## ${title}

${text}`] : [], "section");
function systemPrompt(context, task) {
  const { stack, knowledge, validation } = context.profile;
  const { testDir, pageObjectDir, spec } = layoutOf(context);
  const checks = validation?.structural_checks?.map(
    (check) => `- ${check.file_glob} must ${check.must_match ? "" : "not "}match /${check.pattern}/. ${check.error_message ?? ""}`
  );
  return [
    fillPrompt(`${task}
${common_default}`, { testDir, pageObjectDir, spec }),
    ...section("Stack", stack ? JSON.stringify(stack) : void 0),
    ...section("Structural checks", checks?.join("\n")),
    ...Object.entries(knowledge).flatMap(([name, text]) => section(`Project knowledge: ${name}`, text))
  ].join("\n\n");
}
__name(systemPrompt, "systemPrompt");
function userPrompt(context, draftSpec) {
  const { sandbox, state: state2 } = context;
  const { spec } = layoutOf(context);
  const files = Object.entries(sandbox.files).filter(([file]) => file !== spec);
  const isWritten = state2.draftSpec !== void 0;
  return [
    ...section("What went wrong", state2.feedback && fenceUntrusted(state2.feedback, "gates")),
    ...section("Page objects", fenceUntrusted(describeContracts(contractsOf(context)), "contracts")),
    ...files.flatMap(
      ([file, { before, text }]) => section(`${file} (${before === null ? "new" : "extended"})`, fenceUntrusted(text, file))
    ),
    ...section(
      isWritten ? spec : "The spec that will use them",
      fenceUntrusted(isWritten && sandbox.read(spec) || draftSpec, spec)
    )
  ].join("\n\n");
}
__name(userPrompt, "userPrompt");
async function runAgent(context, agent, draftSpec) {
  const { model, state: state2, progress } = context;
  const { task, turns } = AGENTS[agent];
  if (model) {
    const result = await model.run({
      system: systemPrompt(context, task),
      prompt: userPrompt(context, draftSpec),
      tools: agentTools(context),
      answer: external_exports.object({ summary: external_exports.string().describe("What you changed, in a sentence or two.") }),
      limits: { turns, toolCalls: turns * CALLS_PER_TURN, tokens: turns * TOKENS_PER_TURN, minutes: MINUTES }
    });
    const outcome = result.status === "answered" ? result.answer.summary : result.reason;
    state2.attempts.push({ agent, outcome, transcript: result.transcript });
    if (result.status !== "answered") state2.notes.push(`The ${agent} did not finish: ${outcome}`);
    progress.info(`The ${agent} took ${result.usage.turns} of ${turns} turns.`);
  }
  state2.feedback = void 0;
}
__name(runAgent, "runAgent");

// src/generate/format.ts
var CONFIGS = [".prettierrc", ".prettierrc.*", "prettier.config.*"];
async function formatFiles(sandbox) {
  const files = Object.entries(sandbox.files);
  const isUsed = sandbox.list(CONFIGS).length > 0 || /"prettier"\s*:/.test(sandbox.read("package.json") ?? "");
  if (!isUsed || !files.length) return;
  await runTool(sandbox, "prettier", "prettier", ["--write", ...files.map(([file]) => `./${file}`)]);
  for (const [file, { before }] of files) {
    const text = sandbox.read(file) ?? "";
    if (before === null || isUnedited(before) || !lostCode(file, before, text)) sandbox.write(file, text);
  }
  sandbox.restore();
}
__name(formatFiles, "formatFiles");

// src/generate/preconditions.ts
function withVariables(value, { variables }) {
  const json = JSON.stringify(value).replace(
    /<(\w+)>/g,
    (slot, name) => Object.hasOwn(variables, name) ? variableReference(name) : slot
  );
  return JSON.parse(json);
}
__name(withVariables, "withVariables");
function signIn({ path: path7, ...given }, plan, { auth }) {
  const { username = auth?.username, password = auth?.password, ...others } = given;
  const hasOwnUser = Object.keys(others).length > 0 && given.username === void 0;
  const user = username === void 0 || hasOwnUser ? {} : { [auth?.username_field ?? "username"]: username };
  const fields = { ...user, ...others, ...password !== void 0 && { password } };
  if (!Object.keys(fields).length) {
    throw new SetupError(`The plan's login on line ${plan.setupLine} names nobody.`, {
      reason: "setup.login has no fields, and no profile gives auth.username and auth.password.",
      remedy: 'Write `login: { username: "admin", password: "${ADMIN_PASSWORD}" }`.'
    });
  }
  const title = "Sign in";
  const address = path7 ?? auth?.login_path;
  if (auth?.strategy !== "form")
    return { title, request: { method: "POST", path: address ?? "/api/login", body: fields } };
  const sentences = [
    `go to "${address ?? "/login"}"`,
    ...Object.entries(fields).map(([label, value]) => `fill the "${label}" field with \`${value}\``),
    'press Enter in the "password" field',
    `wait until the URL is not "${address ?? "/login"}"`
  ];
  const text = sentences.join("\n");
  return { title, step: { line: plan.setupLine, title, text, role: "action", isEvent: false, isBackground: true } };
}
__name(signIn, "signIn");
function preconditionsOf(plan, profile) {
  return withVariables(plan.setup, plan).map(
    ({ login = {}, request }) => request ? { title: `${request.method} ${request.path}`, request } : signIn(login, plan, profile)
  );
}
__name(preconditionsOf, "preconditionsOf");
var basicCredentials = /* @__PURE__ */ __name(({ auth }) => auth?.strategy === "basic" ? { username: auth.username ?? "", password: auth.password ?? "" } : void 0, "basicCredentials");

// src/generate/templates/draft.ts
import path6 from "node:path";

// src/generate/templates/class-draft.ts
var withoutExact = /* @__PURE__ */ __name((meaning) => meaning.replace(/,\{exact:true\}|exact:true,/g, ""), "withoutExact");
var meaningFor = /* @__PURE__ */ __name(({ code, parameters }) => [code].flat().map(
  (each) => meaningOf(
    each,
    parameters.map(({ name }) => name)
  )
).join(";"), "meaningFor");
function findMember(members, wanted) {
  const meaning = meaningFor(wanted);
  const hasPattern = wanted.parameters.some(
    ({ argument }) => /^(\/|new RegExp)/.test(argument) || PATTERN_HELPER.test(argument)
  );
  const takes = /* @__PURE__ */ __name(({ signature }) => signature.includes("RegExp") || !signature.includes(":") || !hasPattern, "takes");
  const usable = members.filter((member) => member.isPublic && takes(member));
  return usable.find((member) => member.meaning === meaning) ?? (wanted.isLenient ? usable.find((member) => member.meaning === withoutExact(meaning)) : void 0);
}
__name(findMember, "findMember");
var ClassDraft = class {
  static {
    __name(this, "ClassDraft");
  }
  contract;
  members;
  added = [];
  #inherited;
  #reused;
  /** `reused` gains `Class.member` for each existing member that is used. */
  constructor(contract, inherited, reused) {
    this.contract = contract;
    this.members = [...contract.members];
    this.#inherited = inherited;
    this.#reused = reused;
  }
  /** A member that gives a locator or, with `type`, a component. */
  getter(wanted, type = "Locator") {
    return this.#existing(wanted) ?? this.#add(wanted, [`return ${String(wanted.code)};`], type);
  }
  /** `body` gives the calls to await. It is asked only when the member is missing. */
  action(wanted, body) {
    return this.#existing(wanted) ?? this.#add(
      wanted,
      body().map((call2) => `await ${call2};`)
    );
  }
  #existing(wanted) {
    const member = findMember(this.members, wanted);
    if (member && this.contract.members.includes(member)) this.#reused.add(`${this.contract.name}.${member.name}`);
    return member;
  }
  #add(wanted, statements, type) {
    const { words, parameters } = wanted;
    const taken = ["page", "root", "constructor", "then", ...this.#inherited, ...this.members.map(({ name: name2 }) => name2)];
    const liked = camelCase(...words).replace(/^(delete|continue|export|import|return)Element$/, "$1");
    const rival = this.members.find((member2) => member2.name === liked);
    const others = (wanted.otherNames?.(rival?.meaning) ?? []).map((each) => camelCase(...each));
    const isTaken = /* @__PURE__ */ __name((each) => taken.includes(each), "isTaken");
    const name = [liked, ...others].find((each) => !isTaken(each)) ?? freeName(liked, isTaken);
    const signature = parameters.map((parameter) => `: ${parameter.type}`).join();
    const member = {
      name,
      signature,
      isPublic: true,
      isMethod: !type || parameters.length > 0,
      meaning: meaningFor(wanted)
    };
    this.members.push(member);
    this.added.push({ name, parameters, statements, type });
    return member;
  }
  /** The added members, locators first. */
  lines(isTyped, knowsLocator) {
    const page = `this.${this.contract.pageMember ?? "page"}.`;
    return paragraphs(
      ...this.added.toSorted((a, b) => Number(!a.type) - Number(!b.type)).map(({ name, parameters, statements, type }) => {
        const list = parameters.map((each) => isTyped ? `${each.name}: ${each.type}` : each.name).join(", ");
        const keyword = !type ? "async " : parameters.length ? "" : "get ";
        const result = !isTyped || type === "Locator" && !knowsLocator ? "" : `: ${type ?? "Promise<void>"}`;
        const body = statements.flatMap((statement) => wrapChain(statement.replaceAll("this.page.", page)));
        return block(`${keyword}${name}(${list})${result} {`, body, "}");
      })
    );
  }
};

// src/generate/templates/page-object.ts
var call = /* @__PURE__ */ __name((member, parameters, passing) => member.isMethod ? `${member.name}(${parameters.map((each) => each[passing]).join(", ")})` : member.name, "call");
var locating = /* @__PURE__ */ __name((element, isLenient) => ({
  ...element,
  words: element.noun,
  otherNames: /* @__PURE__ */ __name((rival) => namesApart(element.noun, element.traits, rival), "otherNames"),
  isLenient
}), "locating");
var doing = /* @__PURE__ */ __name(({ words, element, suffix, extra }) => ({
  words,
  otherNames: /* @__PURE__ */ __name((rival) => [
    // The nouns `saveButton` and `saveLink` are the locators'.
    ...namesApart(
      words,
      element.traits.filter(({ isRole }) => !isRole),
      rival
    ),
    ...suffix === ".click()" ? [["click", ...element.noun]] : []
  ], "otherNames"),
  parameters: [...element.parameters, ...extra],
  code: element.code + suffix,
  isLenient: true
}), "doing");
var PageObjectDraft = class {
  static {
    __name(this, "PageObjectDraft");
  }
  /** `Class.member` for each existing member that is used. */
  reused = /* @__PURE__ */ new Set();
  own;
  #others;
  #contracts;
  #page;
  #components = /* @__PURE__ */ new Map();
  constructor(own, others, inherited, contracts) {
    this.own = own;
    this.#others = others;
    this.#contracts = contracts;
    this.#page = new ClassDraft(own.contract, inherited, this.reused);
  }
  get #classes() {
    return [this.#page, ...this.#components.values()];
  }
  /** As `Class.member`. */
  get addedNames() {
    return this.#classes.flatMap(({ contract, added }) => added.map(({ name }) => `${contract.name}.${name}`));
  }
  /** The code by which a test gets the element. */
  locator(element, isLenient) {
    return this.#borrow(locating(element, isLenient)) ?? `${this.own.fixture}.${this.#reach(element, isLenient, "argument").path}`;
  }
  /** The code by which a test does one thing. */
  action(deed) {
    const wanted = doing(deed);
    const borrowed = this.#borrow(wanted);
    if (borrowed) return borrowed;
    const { element, suffix } = deed;
    const part = findMember(this.#page.members, wanted) ? void 0 : this.#partOf(element, "argument");
    if (!part) {
      const member2 = this.#page.action(wanted, () => [`this.${this.#reach(element, true, "name").path}${suffix}`]);
      return `${this.own.fixture}.${call(member2, wanted.parameters, "argument")}`;
    }
    const { component, inner, path: path7 } = part;
    const words = inner ? deed.words : deed.words.slice(0, 1);
    const inside = doing({ ...deed, words, element: inner ?? { ...element, code: "this.root", parameters: [] } });
    const member = component.action(inside, () => [
      `this.${inner ? call(component.getter(locating(inner, true)), inner.parameters, "name") : "root"}${suffix}`
    ]);
    return `${this.own.fixture}.${path7}.${call(member, inside.parameters, "argument")}`;
  }
  /** The calls by which a test does several things for one purpose: one, unless each has its method already. */
  intent(words, deeds) {
    const all = deeds.flatMap((deed) => doing(deed).parameters);
    const parameters = all.filter((one, at) => all.findIndex(({ name }) => name === one.name) === at);
    const otherNames = /* @__PURE__ */ __name((rival = "") => {
      const fields = deeds.filter(({ extra }) => extra.length).map(({ element }) => element.subject.join(" "));
      const added = fields.filter((field) => !wordsOf(field).every((word) => wordsOf(rival).includes(word)));
      return [
        ...added.map((field) => [...words, "with", field]),
        ...fields.length ? [[...words, "with only", fields.join(" and ")]] : []
      ];
    }, "otherNames");
    const flat = { words, otherNames, parameters, code: deeds.map((deed) => doing(deed).code).flat(), isLenient: true };
    const borrowed = this.#borrow(flat);
    if (borrowed) return [borrowed];
    const known = [this.own, ...this.#others].flatMap(({ contract }) => contract.members);
    const isClash = all.some(
      (one) => parameters.some(({ name, argument }) => name === one.name && argument !== one.argument)
    );
    const isWritten = findMember(this.#page.members, flat) !== void 0;
    if (!isWritten && (isClash || deeds.every((deed) => findMember(known, doing(deed)))))
      return deeds.map((deed) => this.action(deed));
    const reached = isWritten ? [] : deeds.map(({ element, suffix }) => ({ ...this.#reach(element, true, "name"), suffix }));
    const wanted = isWritten ? flat : { ...flat, code: reached.map(({ code, suffix }) => code + suffix) };
    const member = this.#page.action(wanted, () => reached.map(({ path: path7, suffix }) => `this.${path7}${suffix}`));
    return [`${this.own.fixture}.${call(member, parameters, "argument")}`];
  }
  /** The code by which a test opens an address. A member that exists for this very address comes first. */
  open({ fixed, general = fixed }) {
    const isKnown = [this.own, ...this.#others].some(({ contract }) => findMember(contract.members, fixed));
    const wanted = isKnown ? fixed : general;
    const borrowed = this.#borrow(wanted);
    if (borrowed) return borrowed;
    const member = this.#page.action(wanted, () => [wanted.code].flat());
    return `${this.own.fixture}.${call(member, wanted.parameters, "argument")}`;
  }
  /** The way from the page object to an element, and what that comes to. */
  #reach(element, isLenient, passing) {
    const wanted = locating(element, isLenient);
    const part = findMember(this.#page.members, wanted) ? void 0 : this.#partOf(element, passing);
    if (!part) return { path: call(this.#page.getter(wanted), element.parameters, passing), code: element.code };
    const { component, inner, path: path7, code } = part;
    const member = inner && component.getter(locating(inner, isLenient));
    const last = /* @__PURE__ */ __name((how) => member ? call(member, inner.parameters, how) : "root", "last");
    return { path: `${path7}.${last(passing)}`, code: `${code}.${last("name")}` };
  }
  /** Undefined for an element that is in no component, or whose class would have another class's name. */
  #partOf({ part }, passing) {
    if (!part) return void 0;
    const { name: owner, file } = this.own.contract;
    const name = pascalCase(owner.replace(/Page\d*$/, ""), part.kind);
    const existing = this.#contracts.find((each) => each.name === name);
    if (existing && (existing.file !== file || !existing.members.some((member) => member.name === "root")))
      return void 0;
    const contract = existing ?? { name, file, isDefaultExport: false, needsOnlyPage: false, members: [], end: 0 };
    const component = this.#components.get(name) ?? new ClassDraft(contract, [], this.reused);
    this.#components.set(name, component);
    const code = `new ${name}(${part.scope.code})`;
    const accessor = this.#page.getter({ ...locating(part.scope, false), code }, name);
    return { component, inner: part.inner, path: call(accessor, part.scope.parameters, passing), code };
  }
  /** Another page object's member, unless this one has its own or it is so general that it belongs to any page. */
  #borrow(wanted) {
    const isGeneral = wanted.parameters.length > 0 && wanted.words.length < 2 && !Array.isArray(wanted.code);
    if (isGeneral || findMember(this.#page.members, wanted)) return void 0;
    for (const { fixture, contract } of this.#others) {
      const member = findMember(contract.members, wanted);
      if (!member) continue;
      this.reused.add(`${contract.name}.${member.name}`);
      return `${fixture}.${call(member, wanted.parameters, "argument")}`;
    }
    return void 0;
  }
  /** What follows the page object in its file: new components, and the helpers that any new member calls. */
  #tail(text, isTyped, isExported) {
    const classes = [...this.#components.values()].filter(({ contract }) => !contract.end).map((component) => {
      const body = paragraphs(
        isTyped ? ["readonly root: Locator;"] : [],
        block(`constructor(root${isTyped ? ": Locator" : ""}) {`, ["this.root = root;"], "}"),
        component.lines(isTyped, true)
      );
      return block(`${isExported ? "export " : ""}class ${component.contract.name} {`, body, "}");
    });
    const code = this.#classes.flatMap((each) => each.lines(false, false));
    return paragraphs(...classes, ...helpersFor(code, text, isTyped));
  }
  newFile() {
    const hasLocators = this.#page.added.some(({ type }) => type);
    const body = paragraphs(
      ["readonly page: Page;"],
      block("constructor(page: Page) {", ["this.page = page;"], "}"),
      this.#page.lines(true, true)
    );
    const imports = `import type { ${hasLocators ? "Locator, " : ""}Page } from '@playwright/test';`;
    const page = block(`export class ${this.own.contract.name} {`, body, "}");
    return `${paragraphs([imports], page, this.#tail("", true, true)).join("\n")}
`;
  }
  /** New members go in before the closing brace of their class, in the file's own indentation and line ends. */
  extend(text) {
    const unit = /^(\t| {2,4})(?=[\w#])/m.exec(text)?.[1] ?? "  ";
    const eol = text.includes("\r\n") ? "\r\n" : "\n";
    const inStyle = /* @__PURE__ */ __name((lines) => ["", ...lines, ""].map((line) => line.replace(/^(?: {2})+/, (spaces) => unit.repeat(spaces.length / 2))).join(eol), "inStyle");
    const isTyped = /\.[cm]?tsx?$/.test(this.own.contract.file);
    const knowsLocator = /^import[^;]*\bLocator\b/m.test(text);
    const extended = this.#classes.filter(({ contract, added }) => contract.end && added.length).sort((a, b) => b.contract.end - a.contract.end).reduce((result, each) => {
      const { end } = each.contract;
      return result.slice(0, end) + inStyle(indent(each.lines(isTyped, knowsLocator))) + result.slice(end);
    }, text);
    const tail = this.#tail(text, isTyped, /^export /m.test(text));
    if (!tail.length) return extended;
    const lacksLocator = !knowsLocator && tail.some((line) => line.includes("root: Locator"));
    const imported = lacksLocator ? extended.replace(/^(?=import )|^(?=export )/m, `import type { Locator } from '@playwright/test';${eol}`) : extended;
    return imported + (imported.endsWith("\n") ? "" : eol) + inStyle(tail);
  }
};

// src/generate/templates/wiring.ts
var t3 = __toESM(require_lib2(), 1);
var lineEndOf = /* @__PURE__ */ __name((text) => text.includes("\r\n") ? "\r\n" : "\n", "lineEndOf");
var importLine = /* @__PURE__ */ __name(({ name, isDefaultExport }, specifier) => `import ${isDefaultExport ? name : `{ ${name} }`} from ${literal(specifier)};`, "importLine");
var fixtureLines = /* @__PURE__ */ __name((fixture, { name }) => block(`${fixture}: async ({ page }, use) => {`, [`await use(new ${name}(page));`], "},"), "fixtureLines");
function withExport(barrel, { name, isDefaultExport }, specifier) {
  const bare = specifier.replace(/\.js$/, "");
  const exportsAll = [...barrel.matchAll(/^export \* from ['"](.+?)(?:\.[jt]s)?['"]/gm)].some(
    ([, from]) => from === bare
  );
  if (exportsAll || new RegExp(String.raw`^export \{[^}]*\b${name}\b`, "m").test(barrel)) return barrel;
  const eol = lineEndOf(barrel);
  const line = `export { ${isDefaultExport ? "default as " : ""}${name} } from ${literal(specifier)};`;
  return `${barrel}${barrel && !barrel.endsWith("\n") ? eol : ""}${line}${eol}`;
}
__name(withExport, "withExport");
function newFixtures(fixture, contract, specifier) {
  return [
    "import { test as base } from '@playwright/test';",
    importLine(contract, specifier),
    "",
    ...block("interface PageObjects {", [`${fixture}: ${contract.name};`], "}"),
    "",
    ...block("export const test = base.extend<PageObjects>({", fixtureLines(fixture, contract), "});"),
    "",
    "export { expect } from '@playwright/test';",
    ""
  ].join("\n");
}
__name(newFixtures, "newFixtures");
function typesOf(call2, { program }) {
  const type = call2.typeParameters?.params[0];
  if (!t3.isTSTypeReference(type)) return t3.isTSTypeLiteral(type) ? type : void 0;
  for (const statement of program.node.body) {
    const node = t3.isExportNamedDeclaration(statement) ? statement.declaration : statement;
    if (!t3.isTSInterfaceDeclaration(node) && !t3.isTSTypeAliasDeclaration(node)) continue;
    if (node.id.name !== nameOf(type.typeName)) continue;
    if (t3.isTSInterfaceDeclaration(node)) return node.body;
    return t3.isTSTypeLiteral(node.typeAnnotation) ? node.typeAnnotation : void 0;
  }
  return void 0;
}
__name(typesOf, "typesOf");
function placeIn(braces, text) {
  const inside = text.slice(braces.start + 1, braces.end - 1);
  const closing = /(?<=[,;]\r?\n)[ \t]*$/.exec(inside);
  const opening2 = /^[ \t]*\r?\n/.exec(inside);
  const offset = closing?.index ?? opening2?.[0].length;
  return offset === void 0 ? void 0 : braces.start + 1 + offset;
}
__name(placeIn, "placeIn");
function constructedIn(node) {
  let name;
  t3.traverseFast(node, (inner) => {
    if (t3.isNewExpression(inner)) name ??= nameOf(inner.callee);
  });
  return name;
}
__name(constructedIn, "constructedIn");
function readFixtures(file, text) {
  const module = parseModule(file, text);
  const exports = /* @__PURE__ */ __name((name) => new RegExp(String.raw`export (const ${name}\b|\{[^}]*\b${name}\s*[,}])|exports\.${name} =`).test(text), "exports");
  if ("error" in module || !exports("test")) return void 0;
  const init = module.program.scope.getBinding("test")?.path.node;
  const call2 = t3.isVariableDeclarator(init) && t3.isCallExpression(init.init) ? init.init : void 0;
  const object = call2?.arguments.find((argument) => t3.isObjectExpression(argument));
  const entries = object?.properties.flatMap((entry) => "key" in entry ? [entry] : []) ?? [];
  return {
    classes: new Map(entries.map((entry) => [nameOf(entry.key) ?? "", constructedIn(entry)])),
    exportsExpect: exports("expect") || /export \* from ['"]@playwright\/test/.test(text),
    add(fixture, contract, specifier) {
      const lastImport = module.program.node.body.findLast((node) => t3.isImportDeclaration(node));
      const types = call2 && typesOf(call2, module);
      if (!object || !lastImport || !types && /\.[cm]?tsx?$/.test(file)) return void 0;
      const unit = /^(\t| {2,4})(?=\w)/m.exec(text)?.[1] ?? "  ";
      const inside = /* @__PURE__ */ __name((lines) => lines.map((line) => unit + line.replace(/^ {2}/, unit)), "inside");
      const isImported = module.program.scope.hasOwnBinding(contract.name);
      const insertions = [
        { at: placeIn(object, text), lines: inside(fixtureLines(fixture, contract)) },
        ...types ? [{ at: placeIn(types, text), lines: inside([`${fixture}: ${contract.name};`]) }] : [],
        ...isImported ? [] : [{ at: text.indexOf("\n", lastImport.end) + 1, lines: [importLine(contract, specifier)] }]
      ];
      if (insertions.some(({ at }) => !at)) return void 0;
      const eol = lineEndOf(text);
      return insertions.sort((a, b) => b.at - a.at).reduce((result, { at, lines }) => result.slice(0, at) + lines.join(eol) + eol + result.slice(at), text);
    }
  };
}
__name(readFixtures, "readFixtures");

// src/generate/templates/draft.ts
function ancestorsOf(contract, contracts) {
  const parent = contracts.find(({ name }) => name === contract.extends);
  return parent ? [
    parent,
    ...ancestorsOf(
      parent,
      contracts.filter((each) => each !== parent)
    )
  ] : [];
}
__name(ancestorsOf, "ancestorsOf");
function existingClass({ plan, layout, contracts }, name) {
  const folder = `${path6.posix.join(layout.pageObjectDir, plan.component)}/`;
  const usable = contracts.flatMap((contract) => {
    const family = [contract, ...ancestorsOf(contract, contracts)];
    const inherited = family.slice(1).flatMap(({ members }) => members);
    const page = inherited.find((member) => member.name === "page" && !member.signature.startsWith("private"));
    const pageMember = contract.pageMember ?? page?.name ?? (family.at(-1)?.extends && "page");
    return pageMember && contract.needsOnlyPage ? [{ ...contract, pageMember }] : [];
  });
  const inFolder = usable.filter(({ file }) => file.startsWith(folder));
  const isShared = /* @__PURE__ */ __name(({ file }) => path6.posix.dirname(file) === path6.posix.dirname(folder), "isShared");
  return inFolder.find((each) => each.name === name) ?? inFolder.find((each) => each.name.includes("Page") && !contracts.some((other) => other.extends === each.name)) ?? usable.find((each) => each.name === name && isShared(each));
}
__name(existingClass, "existingClass");
function newClass(input, wanted) {
  const { plan, layout, contracts } = input;
  const fileOf = /* @__PURE__ */ __name((name2) => path6.posix.join(layout.pageObjectDir, plan.component, `${kebabCase(name2)}.ts`), "fileOf");
  const isTaken = /* @__PURE__ */ __name((name2) => contracts.some((each) => each.name === name2) || input.read(fileOf(name2)) !== void 0, "isTaken");
  const name = freeName(wanted, isTaken);
  return { name, file: fileOf(name), isDefaultExport: false, needsOnlyPage: true, members: [], end: 0 };
}
__name(newClass, "newClass");
function providersIn(fixtures, contracts) {
  return [...fixtures?.classes ?? []].flatMap(([fixture, name]) => {
    const [contract, twin] = contracts.filter((each) => each.name === name);
    return contract && !twin ? [{ fixture, contract }] : [];
  });
}
__name(providersIn, "providersIn");
function specHead(input, body, fixtures, local) {
  const { layout } = input;
  const from = /* @__PURE__ */ __name((file) => importPath(layout.spec, file, layout.importExtension), "from");
  const has = /* @__PURE__ */ __name((code) => body.some((line) => line.includes(code)), "has");
  const test = local ? "test as base" : "test";
  const source2 = fixtures ? literal(from(layout.fixtures)) : "'@playwright/test'";
  const imports = [
    ...has("${randomUUID(") ? ["import { randomUUID } from 'node:crypto';"] : [],
    ...has("path.join(path.dirname(") ? ["import * as path from 'node:path';"] : [],
    ...fixtures && !fixtures.exportsExpect ? ["import { expect } from '@playwright/test';", `import { ${test} } from ${source2};`] : [`import { expect, ${test} } from ${source2};`]
  ];
  if (!local) return imports;
  const { fixture, contract } = local;
  return paragraphs(
    [...imports, importLine(contract, from(contract.file))],
    block(`const test = base.extend<{ ${fixture}: ${contract.name} }>({`, fixtureLines(fixture, contract), "});")
  );
}
__name(specHead, "specHead");
function draftFiles(input) {
  const { plan, layout, contracts } = input;
  const wanted = pascalCase(path6.posix.basename(plan.component).replace(/[ _-]?page$/i, ""), "page");
  const contract = existingClass(input, wanted) ?? newClass(input, wanted);
  const fixturesText = input.read(layout.fixtures);
  const before = fixturesText === void 0 ? void 0 : readFixtures(layout.fixtures, fixturesText);
  const providers = providersIn(before, contracts);
  const provided = providers.find((each) => each.contract.name === contract.name);
  const fixture = provided?.fixture ?? freeName(camelCase(contract.name), (name) => name === "page" || !!before?.classes.has(name));
  const own = { fixture, contract };
  const others = providers.filter((each) => each !== provided);
  const inherited = ancestorsOf(contract, contracts).flatMap(({ members }) => members.map(({ name }) => name));
  const draft = new PageObjectDraft(own, others, inherited, contracts);
  const body = writeSpecBody(
    input,
    draft,
    [own, ...others].map((each) => each.fixture)
  );
  const existing = input.read(contract.file);
  const specifierIn = /* @__PURE__ */ __name((file) => importPath(file, contract.file, layout.importExtension), "specifierIn");
  const support = { [contract.file]: existing === void 0 ? draft.newFile() : draft.extend(existing) };
  if (layout.barrel) {
    support[layout.barrel] = withExport(input.read(layout.barrel) ?? "", contract, specifierIn(layout.barrel));
  }
  const wire = fixturesText === void 0 ? newFixtures : before?.add.bind(before);
  const wired = provided ? fixturesText : wire?.(fixture, contract, specifierIn(layout.fixtures));
  if (wired !== void 0) support[layout.fixtures] = wired;
  const after = wired === void 0 ? before : readFixtures(layout.fixtures, wired);
  const head = specHead(input, body, after, wired === void 0 ? own : void 0);
  return {
    support: Object.fromEntries(Object.entries(support).filter(([file, text]) => text !== input.read(file))),
    spec: `${paragraphs(head, body).join("\n")}
`,
    reused: [...draft.reused].sort(),
    added: draft.addedNames
  };
}
__name(draftFiles, "draftFiles");

// src/generate/states/write.ts
var MAX_REPAIRS = 3;
function draftFor(context) {
  const { plan, profile, state: state2, sandbox } = context;
  const files = new Set(contractsOf(context).map(({ file }) => file));
  return draftFiles({
    plan,
    layout: layoutOf(context),
    preconditions: preconditionsOf(plan, profile),
    walked: state2.walked,
    fallbackBaseUrl: state2.target?.baseUrl ? void 0 : givenBaseUrl(context),
    httpCredentials: basicCredentials(profile),
    ignoreErrors: context.settings.steps.ignoreErrors,
    contracts: [...files].flatMap((file) => extractContracts(file, sandbox.original(file) ?? "")),
    read: /* @__PURE__ */ __name((file) => sandbox.original(file), "read")
  });
}
__name(draftFor, "draftFor");
function isRepeat({ state: state2 }, failure) {
  const key = failure.replace(/:\d+(:\d+)?|\(\d+,\d+\)|\d+(\.\d+)? ?m?s\b/g, "");
  if (state2.handled.includes(key)) return true;
  state2.handled.push(key);
  return false;
}
__name(isRepeat, "isRepeat");
function checkPageObjects(context) {
  const { state: state2, progress, model } = context;
  const { reused, added, support } = draftFor(context);
  state2.reused = reused;
  progress.info(`${plural(reused.length, "member")} to reuse, ${added.length} to add`);
  if (!Object.keys(support).length) return state2.command === "build-pom" ? "done" : "write-test";
  if (state2.command !== "write-test") return "build-page-objects";
  if (model) return "write-test";
  const lacking = added.length ? added : Object.keys(support);
  return fail(context, { kind: "gate", message: `The page objects lack ${lacking.join(", ")}. Run build-pom first.` });
}
__name(checkPageObjects, "checkPageObjects");
async function buildPageObjects(context) {
  const { sandbox, state: state2, model } = context;
  const draft = draftFor(context);
  if (!model || !state2.feedback) for (const [file, text] of Object.entries(draft.support)) sandbox.write(file, text);
  await runAgent(context, "builder", draft.spec);
  await formatFiles(sandbox);
  return "validate-page-objects";
}
__name(buildPageObjects, "buildPageObjects");
async function writeTest(context) {
  const { sandbox, state: state2, model } = context;
  const { spec } = draftFor(context);
  if (!model || state2.draftSpec === void 0) sandbox.write(layoutOf(context).spec, spec);
  state2.draftSpec = spec;
  await runAgent(context, "writer", spec);
  await formatFiles(sandbox);
  return "validate-test";
}
__name(writeTest, "writeTest");
async function validate(context, next) {
  const { state: state2, model, redactor } = context;
  const gates = redactor.value(await codeGates(context));
  recordGates(context, gates);
  const message = describeFailures(gates);
  if (!message) return next;
  const repairs = state2.history.filter((entry) => entry.state === "repair").length;
  if (!model || model.stopped || repairs >= MAX_REPAIRS) return fail(context, { kind: "gate", message });
  if (isRepeat(context, message))
    return fail(context, { kind: "gate", message: `${message}
A repair did not change that.` });
  state2.feedback = message;
  return "repair";
}
__name(validate, "validate");
var validatePageObjects = /* @__PURE__ */ __name((context) => validate(context, context.state.command === "build-pom" ? "deliver" : "write-test"), "validatePageObjects");
var validateTest = /* @__PURE__ */ __name((context) => validate(context, "run-test"), "validateTest");
async function repair(context) {
  await runAgent(context, "repairer", context.state.draftSpec ?? draftFor(context).spec);
  await formatFiles(context.sandbox);
  return context.state.history.at(-1)?.state ?? "validate-test";
}
__name(repair, "repair");

// src/generate/states/prove.ts
var MAX_RUNS = 4;
var DIFFERENCES = ["assertion-mismatch", "visual", "app-error"];
var MISSING_CODE = ["missing-method", "import-error"];
function problemFor(context, { category, evidence, test, line }) {
  const lines = context.sandbox.read(layoutOf(context).spec)?.split("\n") ?? [];
  const opening2 = lines.slice(0, line ?? 0).findLast((code) => code.includes("test.step("));
  const steps = context.plan.scenarios.find(({ title }) => title === test)?.steps;
  const step = steps?.find(({ title }) => opening2?.includes(literal(stepTitle(title))));
  const kind = DIFFERENCES.includes(category) ? "difference" : "run";
  return { kind, message: evidence, scenario: test || void 0, step: step?.title, line: step?.line };
}
__name(problemFor, "problemFor");
async function runTest(context) {
  const { gate: gate2, failures, passed } = await runGate(context);
  Object.assign(context.state, { failures, passed });
  recordGates(context, [gate2]);
  return failures.length ? "classify" : "can-it-fail";
}
__name(runTest, "runTest");
function classify(context) {
  const { state: state2 } = context;
  const problems = state2.failures.map((failure) => problemFor(context, failure));
  const categories = state2.failures.map(({ category }) => category);
  const summary = state2.failures.map(({ category, test, evidence }) => `${test}: ${category}: ${evidence}`).join("\n");
  const abort = /* @__PURE__ */ __name((note) => {
    if (note) state2.notes.push(note);
    return categories.some((category) => MISSING_CODE.includes(category)) ? fail(context, ...problems) : leaveOut(context, problems);
  }, "abort");
  if (!categories.every((category) => category === "broken-locator" || MISSING_CODE.includes(category))) return abort();
  if (isRepeat(context, summary)) return abort("The same failure came back, so the run stopped.");
  const start = state2.history.findLastIndex((entry) => entry.state === "failed" || entry.state === "done") + 1;
  if (state2.history.slice(start).filter((entry) => entry.state === "run-test").length >= MAX_RUNS) {
    return abort(`The test still failed after ${MAX_RUNS} runs.`);
  }
  if (!categories.some((category) => MISSING_CODE.includes(category))) return "heal";
  if (state2.command === "write-test") return abort("The page objects lack something. Run build-pom first.");
  state2.feedback = summary;
  return "build-page-objects";
}
__name(classify, "classify");
async function canItFail(context) {
  const { gate: gate2, problems } = await canFailGate(context);
  recordGates(context, [gate2]);
  return problems.length ? leaveOut(context, problems) : "deliver";
}
__name(canItFail, "canItFail");
function deliver(context) {
  const { sandbox, plan, state: state2 } = context;
  const { spec } = layoutOf(context);
  const change = sandbox.files[spec];
  if (change && !state2.isSpecEdited) sandbox.write(spec, stamp(change.text, plan.id));
  context.save();
  sandbox.deliver();
  for (const scenario of change ? state2.walked : []) {
    const leftovers = describeLeftovers(scenario);
    if (leftovers) state2.notes.push(`"${scenario.title}": ${leftovers}`);
  }
  return "done";
}
__name(deliver, "deliver");

export {
  layoutOf,
  givenBaseUrl,
  fail,
  literal,
  chooseLayout,
  isWritable,
  isUnedited,
  lostCode,
  preconditionsOf,
  basicCredentials,
  leaveOut,
  atGivenAddress,
  checkPageObjects,
  buildPageObjects,
  writeTest,
  validatePageObjects,
  validateTest,
  repair,
  problemFor,
  runTest,
  classify,
  canItFail,
  deliver
};
