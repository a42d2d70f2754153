import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_lib
} from "./vendor.json5.js";
import {
  CONFIG_NAMES,
  OLDEST_MINOR
} from "./runner.plug-n-play.js";
import {
  globSync,
  require_picomatch
} from "./vendor.picomatch.js";
import {
  argumentsToHeal,
  parseTestArguments,
  splitWords,
  wordsOfArguments
} from "./runner.arguments.js";
import {
  parseYaml
} from "./vendor.yaml.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  isWithheld
} from "./workspace.git.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError,
  describeIssues,
  messageOf
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/setup/playwright-config.ts
import fs from "node:fs";
import path from "node:path";
var READABLE = /\b(json|blob|html)\b/;
var findConfigIn = /* @__PURE__ */ __name((directory) => CONFIG_NAMES.find((name) => fs.existsSync(path.join(directory, name))), "findConfigIn");
function readConfigHints(directory, config) {
  const name = config ?? findConfigIn(directory);
  const file = name && path.resolve(directory, name);
  if (!file || !fs.existsSync(file) || !fs.statSync(file).isFile()) return void 0;
  const code = fs.readFileSync(file, "utf8").replace(/^\s*(\/\/.*|\/\*[\s\S]*?\*\/)/gm, "");
  return {
    hasWebServer: /\bwebServer\b/.test(code),
    writesReport: /["'`](json|blob|html)["'`]/.test(code),
    isPartial: /\.\.\.\s*(?!devices\b)\w|defineConfig\(\s*\w/.test(code)
  };
}
__name(readConfigHints, "readConfigHints");
function whyNoReport(args, hints) {
  const parsed = parseTestArguments(args);
  const valueOf = /* @__PURE__ */ __name((name) => parsed.findLast(({ flag }) => flag === name)?.value, "valueOf");
  const chosen = valueOf("--reporter");
  if (READABLE.test(`${chosen} ${valueOf("--add-reporter")}`) || chosen?.includes("${{")) return void 0;
  if (chosen !== void 0) {
    return {
      reason: `--reporter=${chosen} on the command line replaces the config's reporters`,
      remedy: `Make it --reporter=${chosen},html${hints?.writesReport ? ", or drop it: the config already writes a report" : ""}.`
    };
  }
  if (!hints || hints.writesReport || hints.isPartial) return void 0;
  return {
    reason: "the Playwright config names no JSON, blob or HTML reporter",
    remedy: `Add ['json', { outputFile: 'test-results/results.json' }] to "reporter" in the Playwright config.`
  };
}
__name(whyNoReport, "whyNoReport");

// src/setup/workflows.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import path2 from "node:path";
var text = external_exports.preprocess((value) => value ?? void 0, external_exports.coerce.string().optional()).optional();
var defaultsSchema = external_exports.object({ run: external_exports.object({ "working-directory": text, shell: text }).nullish() }).nullish();
var permissionsSchema = external_exports.union([external_exports.string(), external_exports.record(external_exports.string(), external_exports.string())]).nullish();
var envSchema = external_exports.union([external_exports.string(), external_exports.record(external_exports.string(), text)]).nullish();
var stepSchema = external_exports.object({
  id: text,
  env: envSchema,
  shell: text,
  if: text,
  uses: text,
  run: text,
  "working-directory": text,
  "continue-on-error": external_exports.unknown().optional(),
  with: external_exports.record(external_exports.string(), text).nullish()
});
var jobSchema = external_exports.object({
  env: envSchema,
  "runs-on": external_exports.unknown().optional(),
  strategy: external_exports.unknown().optional(),
  container: external_exports.unknown().optional(),
  uses: text,
  permissions: permissionsSchema,
  defaults: defaultsSchema,
  steps: external_exports.array(stepSchema).default([])
});
var workflowSchema = external_exports.object({
  name: text,
  env: envSchema,
  on: external_exports.unknown().optional(),
  permissions: permissionsSchema,
  defaults: defaultsSchema,
  jobs: external_exports.record(external_exports.string(), jobSchema).default({})
});
function readWorkflows(root) {
  const workflows = [];
  const mistakes = [];
  for (const file of globSync(".github/workflows/*.{yml,yaml}", { cwd: root, dot: true }).sort()) {
    try {
      const source = readTextFile(path2.join(root, file), { what: "the workflow", maxBytes: MEGABYTE });
      workflows.push({ ...parseYaml(source, workflowSchema, { file, remedy: "Mend it, and try again." }), file });
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      mistakes.push(error);
    }
  }
  return { workflows, mistakes };
}
__name(readWorkflows, "readWorkflows");
var stepsOf = /* @__PURE__ */ __name((workflows) => workflows.flatMap(
  (workflow) => Object.entries(workflow.jobs).flatMap(
    ([jobId, job]) => job.steps.map((step, index) => ({ workflow, jobId, job, index, step }))
  )
), "stepsOf");
function commandOf({ uses = "", with: inputs }, action) {
  const isOurs = /(^|\/)restitch[\w-]*\/?(@|$)/i.test(uses) || uses.split("@")[0] === action?.split("@")[0];
  return isOurs ? (inputs?.command ?? "heal").toLowerCase() : void 0;
}
__name(commandOf, "commandOf");
function namesOf(workflow, all) {
  const callers = all.filter(({ jobs }) => Object.values(jobs).some(({ uses }) => uses === `./${workflow.file}`));
  return [workflow, ...callers].map(({ name, file }) => name ?? file);
}
__name(namesOf, "namesOf");
function followedBy({ on }) {
  const trigger = external_exports.object({ workflow_run: external_exports.object({ workflows: external_exports.union([external_exports.string(), external_exports.array(external_exports.string())]) }) });
  return [trigger.safeParse(on).data?.workflow_run.workflows ?? []].flat();
}
__name(followedBy, "followedBy");
function isPublishedBy(tested, publisher, all) {
  const followed = followedBy(publisher).map((name) => name.replace(/\\(.)/g, "$1"));
  return tested === publisher || namesOf(tested, all).some((name) => followed.includes(name));
}
__name(isPublishedBy, "isPublishedBy");
var nameOf = /* @__PURE__ */ __name(({ workflow, jobId }) => `The job "${jobId}" in ${workflow.file}`, "nameOf");
var variablesOf = /* @__PURE__ */ __name(({ env }) => Object.fromEntries(
  Object.entries(typeof env === "string" ? {} : env ?? {}).map(([name, value]) => [name, value ?? ""])
), "variablesOf");
var eventsOf = /* @__PURE__ */ __name(({ on }) => typeof on === "string" ? [on] : Array.isArray(on) ? on.map(String) : Object.keys(on ?? {}), "eventsOf");
var patterns = external_exports.union([external_exports.string(), external_exports.array(external_exports.coerce.string())]).optional();
var pushSchema = external_exports.object({ push: external_exports.object({ branches: patterns, "branches-ignore": patterns, tags: patterns }) });
function runsOnBranch(workflow, branch) {
  const events = eventsOf(workflow);
  if (events.includes("schedule") || events.includes("workflow_call")) return true;
  const { branches, "branches-ignore": ignored, tags } = pushSchema.safeParse(workflow.on).data?.push ?? {};
  const lists = /* @__PURE__ */ __name((some) => import_picomatch.default.isMatch(branch, [some].flat().filter(Boolean)), "lists");
  return events.includes("push") && (branches ? lists(branches) : ignored ? !lists(ignored) : !tags);
}
__name(runsOnBranch, "runsOnBranch");

// src/setup/test-steps.ts
import path6 from "node:path";
import { isDeepStrictEqual } from "node:util";

// src/setup/launchers.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
import path3 from "node:path";
import { parseArgs } from "node:util";
function parse(args, valued, isLast = () => false) {
  const options = Object.fromEntries(
    valued.map((name) => [name, { type: "string", ...name.length === 1 && { short: name } }])
  );
  const flags = [];
  const operands = [];
  let rest = [];
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option") flags.push(token);
    if (token.kind === "positional") operands.push(token.value);
    if (token.kind === "option" || token.kind === "positional" && !isLast(operands)) continue;
    rest = args.slice(token.index + 1);
    break;
  }
  const named = /* @__PURE__ */ __name((names) => flags.filter(({ name }) => names.includes(name)), "named");
  return {
    valuesOf: /* @__PURE__ */ __name((...names) => named(names).flatMap(({ value }) => value ?? []), "valuesOf"),
    has: /* @__PURE__ */ __name((...names) => named(names).length > 0, "has"),
    operands,
    rest: rest[0] === "--" ? rest.slice(1) : rest
  };
}
__name(parse, "parse");
var inFolder = /* @__PURE__ */ __name((directory, folder = ".") => /^(\$\{\{\s*github\.workspace\s*\}\})/.test(folder) ? path3.posix.join(".", folder.replace(/^.*?\}\}/, ".")).replace(/\/$/, "") : path3.posix.join(directory, folder).replace(/\/$/, ""), "inFolder");
var scriptOf = /* @__PURE__ */ __name(({ directory, scripts }, name, args) => scripts.has(name) ? [{ directory, script: scripts.get(name), args }] : [], "scriptOf");
var PREFIXES = ["run", "run-script", "exec", "dlx", "x", "recursive", "workspaces", "foreach"];
var ALIASES = /* @__PURE__ */ new Map([["t", "test"]]);
function scriptOrProgram(targets, { operands, rest }) {
  const name = operands.at(-1) ?? "";
  const isProgram = operands.slice(0, -1).some((word) => /^(exec|dlx|x)$/.test(word));
  return targets.flatMap((target) => {
    const script = isProgram ? [] : scriptOf(target, ALIASES.get(name) ?? name, rest);
    return script.length ? script : [{ directory: target.directory, args: [name, ...rest] }];
  });
}
__name(scriptOrProgram, "scriptOrProgram");
var afterPrefixes = /* @__PURE__ */ __name((operands) => !PREFIXES.includes(operands.at(-1)), "afterPrefixes");
var npm = /* @__PURE__ */ __name((words, from, packages) => {
  const parsed = parse(words, ["prefix", "workspace", "w", "package"]);
  const directory = inFolder(from, parsed.valuesOf("prefix")[0]);
  const filters = parsed.valuesOf("workspace", "w");
  const isMany = filters.length > 0 || parsed.has("workspaces", "ws");
  const targets = isMany ? packages.pick(directory, filters) : [packages.around(directory)];
  const [command = "", ...operands] = parsed.operands;
  const args = [...operands, ...parsed.rest];
  if (/^(exec|x)$/.test(command)) return targets.map((to) => ({ directory: isMany ? to.directory : directory, args }));
  const [name = "", ...extra] = /^run(-script)?$/.test(command) ? args : [ALIASES.get(command) ?? command, ...args];
  return targets.flatMap((target) => scriptOf(target, name, extra));
}, "npm");
var npx = /* @__PURE__ */ __name((words, directory, packages) => {
  const { operands, rest, valuesOf } = parse(words, ["package", "p", "workspace", "w"], () => true);
  const filters = valuesOf("workspace", "w");
  const folders = filters.length ? packages.pick(directory, filters).map((member) => member.directory) : [directory];
  return folders.map((folder) => ({ directory: folder, args: [...operands, ...rest] }));
}, "npx");
var pnpm = /* @__PURE__ */ __name((words, from, packages) => {
  const parsed = parse(words, ["dir", "C", "cwd", "filter", "F", "workspace-concurrency"], afterPrefixes);
  const directory = parsed.has("w", "workspace-root") ? packages.topOf(from) : inFolder(from, parsed.valuesOf("dir", "C", "cwd")[0]);
  const filters = parsed.valuesOf("filter", "F");
  const isMany = filters.length > 0 || parsed.has("r", "recursive") || parsed.operands[0] === "recursive";
  return scriptOrProgram(isMany ? packages.pick(directory, filters) : [packages.around(directory)], parsed);
}, "pnpm");
var yarn = /* @__PURE__ */ __name((words, from, packages) => {
  const parsed = parse(words, ["cwd", "include", "exclude", "from", "jobs", "j"], afterPrefixes);
  const directory = inFolder(from, parsed.valuesOf("cwd")[0]);
  const [first] = parsed.operands;
  if (first === "workspace") {
    const [name = "", ...rest] = parsed.rest;
    return packages.pick(directory, [name]).flatMap((member) => yarn(rest, member.directory, packages));
  }
  const filters = [...parsed.valuesOf("include", "from"), ...parsed.valuesOf("exclude").map((name) => `!${name}`)];
  return scriptOrProgram(
    first === "workspaces" ? packages.pick(directory, filters) : [packages.around(directory)],
    parsed
  );
}, "yarn");
var lerna = /* @__PURE__ */ __name((words, directory, packages) => {
  const { operands, rest, valuesOf } = parse(words, ["scope", "ignore", "concurrency", "loglevel"]);
  const members = packages.pick(directory, [...valuesOf("scope"), ...valuesOf("ignore").map((name) => `!${name}`)]);
  const [command, names = "", ...args] = operands;
  if (command === "exec")
    return members.map((member) => ({ directory: member.directory, args: [...operands.slice(1), ...rest] }));
  if (command !== "run") return [];
  return members.flatMap((member) => names.split(",").flatMap((name) => scriptOf(member, name, [...args, ...rest])));
}, "lerna");
var turbo = /* @__PURE__ */ __name((words, directory, packages) => {
  const { operands, rest, valuesOf } = parse(words, ["filter", "F", "concurrency", "cache-dir", "env-mode"]);
  return operands.flatMap((task) => {
    const [name = "", owner] = task.split("#").reverse();
    const members = packages.pick(directory, owner ? [owner] : valuesOf("filter", "F"));
    return members.flatMap((member) => scriptOf(member, name, rest));
  });
}, "turbo");
function nxTarget(project, name, args, packages) {
  const top = packages.topOf(project.directory);
  const { executor = "", command, options = {} } = project.targets.get(name) ?? {};
  const filled = /* @__PURE__ */ __name((text2) => text2.replaceAll("{projectRoot}", path3.posix.relative(top, project.directory)).replaceAll("{workspaceRoot}", "."), "filled");
  const script = command ?? options.command;
  if (script) return [{ directory: inFolder(top, filled(options.cwd ?? ".")), script: filled(script), args }];
  if (executor.endsWith("/playwright:playwright") && options.config)
    return [{ directory: top, args: ["playwright", "test", "--config", filled(options.config), ...args] }];
  const isInferred = /^e2e(-ci)?$/.test(name) && !project.scripts.has(name) && findConfigIn(path3.join(packages.root, project.directory));
  return isInferred ? [{ directory: project.directory, args: ["playwright", "test", ...args] }] : scriptOf(project, name, args);
}
__name(nxTarget, "nxTarget");
var nx = /* @__PURE__ */ __name((words, directory, packages) => {
  const valued = ["t", "target", "targets", "p", "projects", "exclude", "c", "configuration", "base", "head"];
  const { operands, rest, valuesOf } = parse(words, valued);
  const listed = /* @__PURE__ */ __name((...names) => valuesOf(...names).flatMap((value) => value.split(/[, ]/)), "listed");
  const [command = "", ...others] = operands;
  const run = /* @__PURE__ */ __name((filters, names) => packages.pick(directory, filters).flatMap((project2) => names.flatMap((name) => nxTarget(project2, name, rest, packages))), "run");
  if (/^(run-many|affected)$/.test(command)) {
    const filters = [...listed("p", "projects"), ...listed("exclude").map((name) => `!${name}`)];
    return run(filters, [...listed("t", "target", "targets"), ...others]);
  }
  if (command !== "run") return others[0] ? run([others[0]], [command]) : [];
  const [project = "", ...parts] = (others[0] ?? "").split(":");
  const whole = run([project], [parts.join(":")]);
  return whole.length ? whole : run([project], [parts.slice(0, -1).join(":")]);
}, "nx");
var scriptsOrCommands = /* @__PURE__ */ __name((words, directory, packages) => {
  const here = packages.around(directory);
  return words.flatMap((word) => {
    const pattern = word.replace(/^(npm|yarn|pnpm):/, "").replaceAll(":", "/");
    const names = [...here.scripts.keys()].filter(
      (name) => pattern && import_picomatch2.default.isMatch(name.replaceAll(":", "/"), pattern)
    );
    if (names.length) return names.flatMap((name) => scriptOf(here, name, []));
    return word.includes(" ") ? [{ directory, script: word, args: [] }] : [];
  });
}, "scriptsOrCommands");
var LAUNCHERS = new Map([
  ...Object.entries({ npm, npx, pnpx: npx, bunx: npx, pnpm, bun: pnpm, yarn, lerna, turbo, nx }),
  ...["npm-run-all", "run-s", "run-p", "concurrently", "start-server-and-test", "start-test", "server-test"].map(
    (name) => [name, scriptsOrCommands]
  )
]);
var STARTS_A_SERVER = /^(concurrently|start-server-and-test|start-test|server-test)$/;

// src/setup/packages.ts
var import_json5 = __toESM(require_lib(), 1);
var import_picomatch3 = __toESM(require_picomatch(), 1);
import fs2 from "node:fs";
import path4 from "node:path";
var MAX_DEPTH = 6;
var folderList = external_exports.array(external_exports.string()).optional();
var targetSchema = external_exports.object({
  executor: external_exports.string().optional(),
  command: external_exports.string().optional(),
  options: external_exports.object({ config: external_exports.string().optional(), command: external_exports.string().optional(), cwd: external_exports.string().optional() }).optional()
});
var targetsSchema = external_exports.record(external_exports.string(), targetSchema.catch({})).catch({});
var manifestSchema = external_exports.object({
  name: external_exports.string().optional(),
  scripts: external_exports.record(external_exports.string(), external_exports.string().catch("")).catch({}),
  workspaces: external_exports.union([folderList, external_exports.object({ packages: folderList }).transform(({ packages }) => packages)]).optional(),
  targets: targetsSchema,
  nx: external_exports.object({ name: external_exports.string().optional(), targets: targetsSchema }).optional().catch(void 0)
});
var Packages = class {
  static {
    __name(this, "Packages");
  }
  root;
  #read = /* @__PURE__ */ new Map();
  constructor(root) {
    this.root = root;
  }
  /** A file's text, by its path from the root. Undefined when there is none in the repository. */
  text(file) {
    const absolute = path4.join(this.root, file);
    const stats = !file.startsWith("..") && fs2.existsSync(absolute) && fs2.statSync(absolute);
    if (!stats || !stats.isFile() || stats.size > MEGABYTE) return void 0;
    return readTextFile(absolute, { what: "the file", maxBytes: MEGABYTE });
  }
  /** nx allows comments, and npm a repeated key. */
  #manifest(file) {
    const text2 = this.text(file) ?? "{}";
    try {
      return manifestSchema.parse(import_json5.default.parse(text2));
    } catch (cause) {
      const reason = cause instanceof external_exports.ZodError ? describeIssues(cause) : messageOf(cause);
      throw new SetupError(`${file} has a mistake.`, { reason, remedy: "Mend it, and try again.", cause });
    }
  }
  at(directory) {
    const known = this.#read.get(directory);
    if (known) return known;
    const npm2 = this.#manifest(path4.posix.join(directory, "package.json"));
    const nx2 = this.#manifest(path4.posix.join(directory, "project.json"));
    const found = {
      directory,
      names: [npm2.name, npm2.nx?.name, nx2.name].filter((name) => name !== void 0),
      scripts: new Map(Object.entries(npm2.scripts)),
      targets: new Map(Object.entries({ ...npm2.nx?.targets, ...nx2.targets }))
    };
    this.#read.set(directory, found);
    return found;
  }
  #nearest(directory, holds) {
    if (holds(directory)) return directory;
    const parent = path4.posix.dirname(directory);
    return parent === directory ? void 0 : this.#nearest(parent, holds);
  }
  /** The package whose scripts a command in `directory` runs. */
  around(directory) {
    const isTop = /* @__PURE__ */ __name((folder) => folder.includes("${{") || this.text(`${folder}/package.json`), "isTop");
    return this.at(this.#nearest(directory, isTop) ?? directory);
  }
  #memberPatterns(top) {
    const listed = /* @__PURE__ */ __name((name) => {
      const origin = { file: path4.posix.join(top, name), remedy: "Mend it, and try again." };
      return parseYaml(this.text(origin.file) ?? "", external_exports.object({ packages: folderList.nullable() }), origin).packages ?? [];
    }, "listed");
    return [
      ...this.#manifest(path4.posix.join(top, "package.json")).workspaces ?? [],
      ...listed("pnpm-workspace.yaml"),
      ...listed("lerna.json")
    ];
  }
  /** The top folder of the workspace that holds `directory`. */
  topOf(directory) {
    const isTop = /* @__PURE__ */ __name((folder) => this.#memberPatterns(folder).length || this.text(`${folder}/nx.json`), "isTop");
    return this.#nearest(directory, isTop) ?? directory;
  }
  /** The members of the workspace that holds `directory`, without its top package. */
  membersAround(directory) {
    const top = this.topOf(directory);
    const patterns2 = this.#memberPatterns(top).map((pattern) => `${pattern.replace(/\/$/, "")}/package.json`);
    if (this.text(`${top}/nx.json`)) patterns2.push("*/**/project.json");
    const options = { cwd: path4.join(this.root, top), ignore: ["**/node_modules/**"], deep: MAX_DEPTH };
    const folders = globSync(patterns2, options).map((file) => path4.posix.join(top, path4.posix.dirname(file)));
    return [...new Set(folders)].filter((folder) => folder !== top).sort().map((folder) => this.at(folder));
  }
  /** The members that filters pick, by name or by folder. One that asks git or the graph may pick any of them. */
  pick(directory, filters) {
    const members = this.membersAround(directory);
    const top = this.topOf(directory);
    const matches = /* @__PURE__ */ __name((member, filter) => {
      const pattern = filter.replace(/\[.*\]|\^?\.\.\.\^?|^\{|\}$|\/$/g, "").replace(/\$\{\{.*?\}\}|\0/g, "*");
      if (!pattern) return true;
      const bareNames = member.names.map((name) => name.replace(/^@[^/]+\//, ""));
      return [...member.names, ...bareNames].some((name) => import_picomatch3.default.isMatch(name, pattern)) || [directory, top].some((from) => import_picomatch3.default.isMatch(member.directory, path4.posix.join(from, pattern)));
    }, "matches");
    const wanted = filters.filter((filter) => !filter.startsWith("!"));
    const unwanted = filters.filter((filter) => filter.startsWith("!")).map((filter) => filter.slice(1));
    return members.filter(
      (member) => (!wanted.length || wanted.some((filter) => matches(member, filter))) && !unwanted.some((filter) => matches(member, filter))
    );
  }
};

// src/setup/shell.ts
var EXPRESSION = /\$\{\{.*?\}\}/gs;
var UNKNOWN = "\0";
var DOUBLE_QUOTED = String.raw`"(?:\$\{\{.*?\}\}|\\.|[^"\\])*"`;
var SINGLE_QUOTED = String.raw`'(?:\$\{\{.*?\}\}|[^'])*'`;
var SUBSTITUTION = String.raw`\$\((?:[^()]|\([^()]*\))*\)|\x60[^\x60]*\x60`;
var WORD = String.raw`(?=(?<word>(?:\$\{\{.*?\}\}|${SUBSTITUTION}|${DOUBLE_QUOTED}|${SINGLE_QUOTED}|\\.|[^\s;&|()<>])+))\k<word>`;
var TOKEN = new RegExp(String.raw`#[^\n]*|(?<redirect>[\d&]?[<>]+&?)|(?<end>[;&|()\n])|${WORD}`, "gs");
var PIECE = new RegExp(
  String.raw`\$\{\{.*?\}\}|${SINGLE_QUOTED}|${DOUBLE_QUOTED}|\\.|${SUBSTITUTION}|\$\{[^}]*\}|\$[\w@*]+`,
  "gs"
);
var PIECE_IN_QUOTES = new RegExp(String.raw`\$\{\{.*?\}\}|\\["$\\\x60]|${SUBSTITUTION}|\$\{[^}]*\}|\$[\w@*]+`, "gs");
function commandsIn(script) {
  const commands = [[]];
  let isRedirected = false;
  for (const { groups } of script.replace(/\\\r?\n/g, " ").matchAll(TOKEN)) {
    const { word, end, redirect } = groups;
    if (end) commands.push(..."()".includes(end) ? [[end]] : [], []);
    else if (word && !isRedirected) commands.at(-1).push(word);
    isRedirected = redirect !== void 0;
  }
  return commands.filter((words) => words.length);
}
__name(commandsIn, "commandsIn");
function expand(word, valueOf) {
  const piece = /* @__PURE__ */ __name((text2) => {
    if (text2.startsWith("${{")) return text2;
    if (text2.startsWith("'")) return text2.slice(1, -1);
    if (text2.startsWith('"')) return text2.slice(1, -1).replace(PIECE_IN_QUOTES, piece);
    if (text2.startsWith("\\")) return text2.slice(1);
    const name = /^\$\{?(\w+)\}?$/.exec(text2)?.[1];
    return (name ? valueOf(name) : void 0) ?? UNKNOWN;
  }, "piece");
  return word.replace(PIECE, piece);
}
__name(expand, "expand");
function joinWords(words) {
  const quoted = /* @__PURE__ */ __name((word) => {
    const fixed = word.replace(EXPRESSION, "");
    const mayHoldSpace = word !== fixed && /^--(project|grep|grep-invert)=/.test(word);
    if (!/[\s"']/.test(fixed) && !mayHoldSpace) return word;
    const [, flag = "", value = ""] = /^(--[\w-]+=)?(.*)$/s.exec(word) ?? [];
    return flag + (fixed.includes('"') ? `'${value.replaceAll("'", `'"'"'`)}'` : `"${value}"`);
  }, "quoted");
  return words.map(quoted).join(" ");
}
__name(joinWords, "joinWords");

// src/setup/safe-args.ts
var FROM_THE_WORKFLOW = /^(matrix\.|strategy\.|runner\.|github\.workspace$)[\w.-]*$/;
var expressionsIn = /* @__PURE__ */ __name((text2) => text2.match(EXPRESSION)?.map((one) => one.slice(3, -2).trim()) ?? [], "expressionsIn");
var isPlain = /* @__PURE__ */ __name((value) => !/["']/.test(value) && expressionsIn(value).every((expression) => FROM_THE_WORKFLOW.test(expression)), "isPlain");
function isSafeInArgs(argument, { step, job, workflow }) {
  const own = expressionsIn([step.run, ...Object.values(step.with ?? {})].join("\n"));
  const variables = Object.entries({ ...variablesOf(workflow), ...variablesOf(job) });
  const plain = variables.filter(([, value]) => isPlain(value)).map(([name]) => `env.${name}`);
  return expressionsIn(argument).every(
    (expression) => own.includes(expression) || plain.includes(expression) || FROM_THE_WORKFLOW.test(expression)
  );
}
__name(isSafeInArgs, "isSafeInArgs");

// src/setup/trace.ts
import path5 from "node:path";
var MAX_DEPTH2 = 16;
var MAX_COMMANDS = 2e4;
var ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
var TRANSPARENT = /^(if|then|else|elif|do|!|\{|time|exec|env|cross-env|cross-env-shell|corepack|--)$/;
var INERT = /^(echo|printf|cat|grep|test|\[\[?|rm|mkdir|ls|cp|mv|git|gh|curl|add|install|i|for)$/;
var SHELLS = /^(ba|z)?sh$/;
var PLAYWRIGHT = /(^|\/)(playwright|@playwright\/test)(@[^/]+|\/cli(\.js)?)?$/;
var programOf = /* @__PURE__ */ __name((word) => path5.posix.basename(word).replace(/(?<=.)@.*/, ""), "programOf");
var Tracer = class {
  static {
    __name(this, "Tracer");
  }
  found = [];
  #packages;
  #outerValue;
  #open = [];
  #commands = 0;
  constructor(packages, outerValue) {
    this.#packages = packages;
    this.#outerValue = outerValue;
  }
  /** `args` go to the script's last command, or to a `"$@"` in it. */
  script(text2, start, args) {
    const key = `${start.directory}
${text2}`;
    if (this.#open.includes(key) || this.#open.length >= MAX_DEPTH2) return;
    this.#open.push(key);
    const commands = commandsIn(text2);
    const takesArguments = /* @__PURE__ */ __name((word) => /^"?\$[@*]"?$/.test(word), "takesArguments");
    const outer = [];
    const locals = /* @__PURE__ */ new Map();
    let here = start;
    for (const written of commands) {
      const valueOf = /* @__PURE__ */ __name((name) => locals.get(name) ?? (Object.hasOwn(here.env, name) ? here.env[name] : this.#outerValue(name)), "valueOf");
      const words = written.flatMap((word) => takesArguments(word) ? args : [expand(word, valueOf)]);
      if (written === commands.at(-1) && !commands.flat().some(takesArguments)) words.push(...args);
      const [first, second] = words;
      const assigned = words.flatMap((word) => [ASSIGNMENT.exec(word)?.slice(1) ?? []]).filter((pair) => pair.length);
      if (first === "(") outer.push(here);
      else if (first === ")") here = outer.pop() ?? here;
      else if (first === "cd" || first === "pushd") here = { ...here, directory: inFolder(here.directory, second) };
      else if (first === "export") here = { ...here, env: { ...here.env, ...Object.fromEntries(assigned) } };
      else if (first === "source" || first === ".") here = { ...here, wrappers: [...here.wrappers, words.join(" ")] };
      else if (assigned.length === words.length) for (const [name, value] of assigned) locals.set(name, value);
      else this.#command(words, here);
    }
    this.#open.pop();
  }
  #command([first = "", ...rest], here) {
    if (!first || ++this.#commands > MAX_COMMANDS) return;
    const [, name, value = ""] = ASSIGNMENT.exec(first) ?? [];
    if (name) return this.#command(rest, { ...here, env: { ...here.env, [name]: value } });
    const program = programOf(first);
    if (TRANSPARENT.test(program)) return this.#command(rest, here);
    if (/\s/.test(first.replace(/\$\{\{.*?\}\}/g, ""))) return this.script(first, here, rest);
    if (PLAYWRIGHT.test(first)) {
      if (rest[0] === "test" && !rest.includes("--list")) this.found.push({ ...here, args: rest.slice(1) });
      return;
    }
    const launcher = LAUNCHERS.get(program);
    if (launcher) {
      const wrappers = STARTS_A_SERVER.test(program) ? [...here.wrappers, program] : here.wrappers;
      for (const { directory, script, args } of launcher(rest, here.directory, this.#packages)) {
        if (script === void 0) this.#command(args, { ...here, directory, wrappers });
        else this.script(script, { ...here, directory, wrappers }, args);
      }
    } else if (first.endsWith(".sh") && !first.includes(UNKNOWN)) {
      this.script(`${this.#packages.text(inFolder(here.directory, first)) ?? ""}
true`, here, rest);
    } else if (!INERT.test(program)) this.#wrapper(program, rest, here);
  }
  /** An unknown program, such as `xvfb-run` or `dotenv`, whose arguments end in a command. */
  #wrapper(program, words, here) {
    const isCommand = /* @__PURE__ */ __name((word) => PLAYWRIGHT.test(word) || LAUNCHERS.has(programOf(word)) || /\.sh$|^(env|cross-env)$|^[\w.][\w./=-]*\s/.test(word), "isCommand");
    const start = words.findIndex(isCommand);
    if (start < 0) return;
    const isPlain2 = SHELLS.test(program) || program === "node" && start === 0;
    this.#command(words.slice(start), isPlain2 ? here : { ...here, wrappers: [...here.wrappers, program] });
  }
};
function traceCommand(command, directory, packages, outerValue) {
  const tracer = new Tracer(packages, outerValue);
  tracer.script(command, { directory, env: {}, wrappers: [] }, []);
  return tracer.found;
}
__name(traceCommand, "traceCommand");

// src/setup/test-steps.ts
function startingFolder({ step, job, workflow }) {
  const places = step.uses ? [step.with] : [step, job.defaults?.run, workflow.defaults?.run];
  return foldersIn(places.map((place) => place?.["working-directory"]).find(Boolean))[0];
}
__name(startingFolder, "startingFolder");
var foldersIn = /* @__PURE__ */ __name((lines = "") => lines.trim().split("\n").map((line) => inFolder(".", line.trim())), "foldersIn");
var wordsIn = /* @__PURE__ */ __name((args = "") => splitWords(args) ?? [], "wordsIn");
var strategySchema = external_exports.object({
  matrix: external_exports.looseObject({ include: external_exports.array(external_exports.record(external_exports.string(), external_exports.unknown())).catch([]) })
});
function foldersBehind(folder, { job, workflow }) {
  const [expression, context, name = ""] = /\$\{\{\s*(matrix|env)\.([\w-]+)\s*\}\}/.exec(folder) ?? [];
  if (!expression) return [];
  const { matrix } = strategySchema.safeParse(job.strategy).data ?? {};
  const places = context === "env" ? [variablesOf(workflow), variablesOf(job)] : [matrix, ...matrix?.include ?? []];
  const values = places.flatMap((place) => place?.[name]).filter((value) => typeof value === "string");
  return values.map(
    (value) => inFolder(
      ".",
      folder.replace(expression, () => value)
    )
  );
}
__name(foldersBehind, "foldersBehind");
function traceInEach(folder, folders, trace) {
  const [first = [], ...others] = folders.map(
    (one) => trace(one).flatMap((found) => found.directory === one ? { ...found, directory: folder } : [])
  );
  return others.every((other) => isDeepStrictEqual(other, first)) ? first : [];
}
__name(traceInEach, "traceInEach");
function invocationsOf(placed, packages, action) {
  const { step, job, workflow } = placed;
  const [own, shared] = [variablesOf(step), { ...variablesOf(workflow), ...variablesOf(job) }];
  const valueOf = /* @__PURE__ */ __name((name) => {
    if (Object.hasOwn(own, name)) return own[name];
    if (Object.hasOwn(shared, name)) return `\${{ env.${name} }}`;
    return name === "GITHUB_WORKSPACE" ? "${{ github.workspace }}" : void 0;
  }, "valueOf");
  const trace = /* @__PURE__ */ __name((command2 = "", directory = startingFolder(placed)) => {
    const traceIn = /* @__PURE__ */ __name((folder) => traceCommand(command2, folder, packages, valueOf), "traceIn");
    const found = traceIn(directory);
    return found.length ? found : traceInEach(directory, foldersBehind(directory, placed), traceIn);
  }, "trace");
  const { run, command, args, config, "run-directory": runDirectory } = step.with ?? {};
  if (!step.uses) return trace(step.run);
  const ours = commandOf(step, action);
  if (!ours) return trace(run ?? command).map((found) => ({ ...found, wrappers: [step.uses, ...found.wrappers] }));
  if (ours !== "record") return [];
  const traced = trace(run, runDirectory && inFolder(".", runDirectory));
  const given = [...config ? ["--config", config] : [], ...wordsIn(args)];
  const wrappers = run ? ["a command that Restitch cannot follow"] : [];
  return traced.length ? traced : [{ directory: startingFolder(placed), env: {}, wrappers, args: given }];
}
__name(invocationsOf, "invocationsOf");
function configFile(root, directory, given) {
  const inside = given && findConfigIn(path6.join(root, directory, given));
  const file = given && path6.posix.join(given, inside ?? "");
  return file === findConfigIn(path6.join(root, directory)) ? void 0 : file;
}
__name(configFile, "configFile");
function allowsOldPlaywright(packages, directory) {
  const manifests = [packages.around(directory).directory, "."].map(
    (folder) => packages.text(`${folder}/package.json`)
  );
  return Number(/"(?:@playwright\/test|playwright)":\s*"\D*1\.(\d+)/.exec(manifests.join())?.[1]) < OLDEST_MINOR;
}
__name(allowsOldPlaywright, "allowsOldPlaywright");
function asTestStep(packages, placed, { directory, args, env, wrappers }) {
  const parsed = parseTestArguments(args);
  const known = parsed.filter(({ flag, value }) => !`${flag}${value}`.includes(UNKNOWN)).filter(({ flag, value }) => flag === "--config" || isSafeInArgs(`${flag}${value}`, placed));
  const variables = Object.entries({ ...variablesOf(placed.step), ...env });
  const isKnown = /* @__PURE__ */ __name(([, value]) => !value.includes(UNKNOWN), "isKnown");
  return {
    ...placed,
    directory,
    mayBeTooOld: allowsOldPlaywright(packages, directory),
    config: configFile(packages.root, directory, known.findLast(({ flag }) => flag === "--config")?.value),
    args: wordsOfArguments(known.filter(({ flag }) => flag !== "--config")),
    env: Object.fromEntries(variables.filter(isKnown)),
    wrappers,
    unknown: [
      ...typeof placed.step.env === "string" ? ["the step's env"] : [],
      ...variables.filter((variable) => !isKnown(variable)).map(([name]) => name),
      ...parsed.filter((argument) => !known.includes(argument)).map(({ flag }) => flag || "an argument")
    ]
  };
}
__name(asTestStep, "asTestStep");
function findTestSteps(root, workflows, action) {
  const packages = new Packages(root);
  return stepsOf(workflows).flatMap(
    (placed) => invocationsOf(placed, packages, action).filter(({ directory }) => !directory.includes(UNKNOWN)).map((invocation) => asTestStep(packages, placed, invocation))
  );
}
__name(findTestSteps, "findTestSteps");
function healStepAfter({ job, index, directory, config }, action) {
  const heals = job.steps.slice(index + 1).filter(
    (step) => commandOf(step, action) === "heal" && inFolder(".", step.with?.["working-directory"]) === directory
  );
  return heals.find((step) => step.with?.config === config) ?? heals[0];
}
__name(healStepAfter, "healStepAfter");

// src/setup/unclear-jobs.ts
var USES_PLAYWRIGHT = /playwright(@\S+)?\s+(test|install)\b|mcr\.microsoft\.com\/playwright/;
var TASK_FILES = new Map(Object.entries({ make: "Makefile", just: "justfile", task: "Taskfile.yml" }));
function findUnclearJobs(root, workflows, tests) {
  const packages = new Packages(root);
  const textBehind = /* @__PURE__ */ __name((placed) => {
    const { run = "", uses = "", with: inputs } = placed.step;
    const files = uses.startsWith("./") ? [`${uses}/action.yml`, `${uses}/action.yaml`] : commandsIn(run).flat().map((word) => inFolder(startingFolder(placed), TASK_FILES.get(word) ?? word));
    const scripts = files.filter((file) => !/\.(json|md)$/.test(file)).map((file) => packages.text(file));
    return [run, ...Object.values(inputs ?? {}), ...scripts].join("\n");
  }, "textBehind");
  const steps = stepsOf(workflows).filter(({ job }) => !tests.some((test) => test.job === job));
  const isSign = /* @__PURE__ */ __name((placed) => USES_PLAYWRIGHT.test(`${JSON.stringify(placed.job.container)} ${textBehind(placed)}`), "isSign");
  const isOurs = /* @__PURE__ */ __name(({ job }) => job.steps.some((step) => commandOf(step)), "isOurs");
  const signs = steps.filter((placed) => !isOurs(placed) && isSign(placed));
  return steps.filter(({ job, index }) => index === 0 && signs.some((sign) => sign.job === job));
}
__name(findUnclearJobs, "findUnclearJobs");
var describeUnclearJob = /* @__PURE__ */ __name((job) => `${nameOf(job)} seems to use Playwright, but Restitch could not find a step that runs \`playwright test\`.`, "describeUnclearJob");

// src/setup/heal-step.ts
var HARMLESS_NODE_OPTIONS = /^(\s*--(max[-_]old[-_]space[-_]size=\d+|dns-result-order=\w+|no-warnings))*\s*$/;
var couldStopAction = /* @__PURE__ */ __name((nodeOptions = "") => !HARMLESS_NODE_OPTIONS.test(nodeOptions), "couldStopAction");
function carriedFrom({ env, args }) {
  const nodeOptions = couldStopAction(env.NODE_OPTIONS) ? env.NODE_OPTIONS : void 0;
  const kept = Object.entries(env).filter(([name]) => !isWithheld(name) && !(nodeOptions && name === "NODE_OPTIONS"));
  return {
    env: Object.fromEntries(kept),
    args: argumentsToHeal(args),
    nodeOptions
  };
}
__name(carriedFrom, "carriedFrom");
function differences(test, heal) {
  const wanted = carriedFrom(test);
  const env = { ...variablesOf(test.workflow), ...variablesOf(test.job), ...variablesOf(heal) };
  const { args } = carriedFrom({ env, args: wordsIn(heal.with?.args) });
  const plain = /* @__PURE__ */ __name((text2) => text2?.replace(EXPRESSION, (code) => code.replace(/\s/g, "")), "plain");
  const otherVariables = Object.entries(wanted.env).filter(([name, value]) => plain(value) !== plain(env[name]) && typeof heal.env !== "string").map(([name]) => name);
  const lineOf = /* @__PURE__ */ __name((words) => plain(words.toSorted().join(" ")), "lineOf");
  const nodeOptions = heal.with?.["node-options"] ?? env.NODE_OPTIONS;
  const argsWanted = wanted.args.length ? `\`args: ${joinWords(wanted.args)}\`` : "no `args`";
  return [
    otherVariables.length > 0 && `\`env\` for ${otherVariables.join(", ")}`,
    lineOf(args) !== lineOf(wanted.args) && argsWanted,
    test.config && plain(heal.with?.config) !== plain(test.config) && `\`config: ${test.config}\``,
    wanted.nodeOptions && nodeOptions !== wanted.nodeOptions && `\`node-options: ${wanted.nodeOptions}\``
  ].flatMap((difference) => difference || []);
}
__name(differences, "differences");
function whyUnsure({ wrappers, unknown }) {
  const reasons = [
    wrappers.length > 0 && `they run under ${[...new Set(wrappers)].join(" and ")}`,
    unknown.length > 0 && `only the running job knows ${[...new Set(unknown)].join(", ")}`
  ];
  return reasons.filter(Boolean).join(", and ") || void 0;
}
__name(whyUnsure, "whyUnsure");
var GIVE_BY_HAND = "Give the heal step any variable, server or display that this gives the tests, with `env` or in an earlier step.";

export {
  EXPRESSION,
  commandsIn,
  joinWords,
  findConfigIn,
  readConfigHints,
  whyNoReport,
  readWorkflows,
  stepsOf,
  commandOf,
  namesOf,
  isPublishedBy,
  nameOf,
  variablesOf,
  eventsOf,
  runsOnBranch,
  startingFolder,
  foldersIn,
  findTestSteps,
  healStepAfter,
  couldStopAction,
  carriedFrom,
  differences,
  whyUnsure,
  GIVE_BY_HAND,
  findUnclearJobs,
  describeUnclearJob
};
