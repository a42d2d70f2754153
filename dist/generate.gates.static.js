import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_picomatch
} from "./vendor.picomatch.js";
import {
  plural,
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  nodeCommand,
  runProcess
} from "./workspace.git.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/generate/gates/static.ts
var import_picomatch = __toESM(require_picomatch(), 1);

// src/generate/gates/commands.ts
import fs from "node:fs";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";
var MINUTES = 10;
var MAX_DETAIL = 6e3;
var NOT_FOUND = [127, 9009];
var gate = /* @__PURE__ */ __name((name, status, detail) => ({
  name,
  status,
  detail: truncate(detail.trim(), MAX_DETAIL)
}), "gate");
function foldersUp(from, top) {
  return from === top || path.dirname(from) === from ? [from] : [from, ...foldersUp(path.dirname(from), top)];
}
__name(foldersUp, "foldersUp");
function packageFolder({ directory, root }, name) {
  return foldersUp(directory, root).map((folder) => path.join(folder, "node_modules", name)).find((folder) => fs.existsSync(path.join(folder, "package.json")));
}
__name(packageFolder, "packageFolder");
async function run(sandbox, command, args, env) {
  const signal = AbortSignal.timeout(MINUTES * 6e4);
  const result = await runProcess(command, args, { cwd: sandbox.directory, env, shell: !!env, signal });
  const output = stripVTControlCharacters(result.output).replaceAll(sandbox.directory + path.sep, "");
  return { ...result, output: result.aborted ? `It did not end within ${MINUTES} minutes.` : output };
}
__name(run, "run");
async function runTool(sandbox, name, bin, args) {
  const folder = packageFolder(sandbox, name);
  if (!folder) return void 0;
  const manifest = external_exports.object({ bin: external_exports.union([external_exports.string(), external_exports.record(external_exports.string(), external_exports.string())]) }).safeParse(JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")));
  const script = typeof manifest.data?.bin === "string" ? manifest.data.bin : manifest.data?.bin[bin];
  return script ? run(sandbox, nodeCommand(), [path.join(folder, script), ...args]) : void 0;
}
__name(runTool, "runTool");
async function commandGate(name, command, sandbox, files) {
  const variables = files.map((file, index) => [`RESTITCH_FILE_${index}`, file.replace(/^-/, "./-")]);
  const list = variables.map(([key]) => process.platform === "win32" ? `"%${key}%"` : `"$${key}"`).join(" ");
  const bins = foldersUp(sandbox.directory, sandbox.root).map((folder) => path.join(folder, "node_modules", ".bin"));
  const env = { ...Object.fromEntries(variables), PATH: [...bins, process.env.PATH].join(path.delimiter) };
  const { code, output } = await run(
    sandbox,
    command.replace(/(["']?)\{files\}\1/g, () => list),
    [],
    env
  );
  sandbox.restore();
  if (code === 0) return gate(name, "passed", command);
  return gate(name, NOT_FOUND.includes(code ?? 0) ? "not-run" : "failed", `${command}
${output}`);
}
__name(commandGate, "commandGate");

// src/generate/gates/types.ts
import fs2 from "node:fs";
import path2 from "node:path";
var STRICT = { strict: true, target: "es2022", module: "esnext", moduleResolution: "bundler", allowJs: true };
async function typesGate(sandbox, all) {
  const files = all.filter((file) => /\.[cm]?tsx?$/.test(file));
  if (!files[0]) return gate("types", "not-run", "None of the files is TypeScript.");
  const own = foldersUp(path2.dirname(sandbox.pathOf(files[0])), sandbox.root).map((folder2) => path2.join(folder2, "tsconfig.json")).find((file) => fs2.existsSync(file));
  const folder = own ? path2.dirname(own) : sandbox.directory;
  const config = path2.join(folder, "tsconfig.restitch.json");
  const defaults = { ...STRICT, types: packageFolder(sandbox, "@types/node") ? ["node"] : [] };
  const options = { noEmit: true, skipLibCheck: true, composite: false, incremental: false, rootDir: sandbox.root };
  fs2.writeFileSync(
    config,
    JSON.stringify({
      extends: own,
      compilerOptions: { ...own ? {} : defaults, ...options },
      files: files.map((file) => sandbox.pathOf(file)),
      include: own ? ["**/*.d.ts"] : []
    })
  );
  const result = await runTool(sandbox, "typescript", "tsc", ["--project", config, "--pretty", "false"]);
  fs2.rmSync(config);
  if (!result) return gate("types", "not-run", "The project has no TypeScript.");
  const errors = result.output.split(/\r?\n(?=\S)/).filter((text) => /error TS\d+/.test(text));
  const ours = errors.filter((text) => files.some((file) => text.startsWith(`${file}(`)));
  if (ours.length) return gate("types", "failed", ours.join("\n"));
  const hasChecked = errors.length > 0 && errors.every((text) => /\.[cm]?[jt]sx?\(.*error TS(?!1\d{3}:)/.test(text));
  if (result.code !== 0 && !hasChecked) return gate("types", "not-run", `tsc stopped early:
${result.output}`);
  return gate("types", "passed", own ? `tsc with ${path2.relative(sandbox.directory, own)}` : "tsc --strict");
}
__name(typesGate, "typesGate");

// src/generate/gates/static.ts
async function bundledLint(files) {
  const { lintSource } = await import("./source.lint.lazy.js");
  const findings = files.flatMap(({ file, text, before }) => {
    const problems = lintSource(file, text);
    if ("error" in problems) return [`${file}: ${problems.error}`];
    const [lines, old] = [text.split("\n"), new Set(before?.split("\n"))];
    const found = [
      ...problems,
      ...lines.flatMap(
        (code, index) => /^\s*await [\w.]+\.waitForTimeout\(/.test(code) ? { line: index + 1, rule: "no-wait-for-timeout", message: "Wait for a condition instead." } : []
      )
    ];
    return found.filter(({ line }) => !old.has(lines[line - 1] ?? "")).map(({ line, rule, message }) => `${file}:${line}: ${message} (${rule})`);
  });
  return findings.length ? gate("lint", "failed", findings.join("\n")) : gate("lint", "passed", "eslint-plugin-playwright");
}
__name(bundledLint, "bundledLint");
function breaches(check, { text, before }) {
  const count = /* @__PURE__ */ __name((code) => code.match(new RegExp(check.pattern, "gm"))?.length ?? 0, "count");
  if (!check.must_match) return count(text) > count(before ?? "");
  return !count(text) && (before === null || count(before) > 0);
}
__name(breaches, "breaches");
function structureGate(files, checks, barrel) {
  const applied = checks.flatMap((check) => {
    const glob = check.file_glob.replace(/^\.\//, "");
    const matches = (0, import_picomatch.default)([glob, `**/${glob}`], { dot: true });
    const isMeant = /* @__PURE__ */ __name((file) => file !== barrel || !check.must_match || /index|barrel/.test(glob), "isMeant");
    return files.filter(({ file }) => matches(file) && isMeant(file)).map((file) => ({ check, file }));
  });
  if (!applied.length) {
    return gate(
      "structure",
      "not-run",
      checks.length ? "No check applies to these files." : "There are no structural checks."
    );
  }
  const findings = applied.filter(({ check, file }) => breaches(check, file)).map(({ check, file }) => {
    const rule = `it must ${check.must_match ? "" : "not "}match /${check.pattern}/`;
    return `${file.file}: ${check.name}: ${check.error_message ? `${check.error_message} (${rule})` : rule}`;
  });
  if (findings.length) return gate("structure", "failed", findings.join("\n"));
  return gate("structure", "passed", plural(new Set(applied.map(({ check }) => check)).size, "check"));
}
__name(structureGate, "structureGate");
async function staticGates(sandbox, files, profile) {
  const { lint_command: lint, typecheck_command: types, structural_checks: checks = [] } = profile.validation ?? {};
  const names = files.map(({ file }) => file);
  if (!names.length) return [];
  return [
    await (lint ? commandGate("lint", lint, sandbox, names) : bundledLint(files)),
    await (types ? commandGate("types", types, sandbox, names) : typesGate(sandbox, names)),
    structureGate(files, checks, profile.barrel_export ?? names.find((name) => /\/index\.[jt]s$/.test(name)))
  ];
}
__name(staticGates, "staticGates");

export {
  gate,
  runTool,
  staticGates
};
