import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  compareArms,
  interleave,
  parseArms,
  reasonOf
} from "./audit.compare.js";
import {
  assertRuns
} from "./audit.brittle.js";
import "./source.call-graph.js";
import "./vendor.hono.2.js";
import "./workspace.redactor.js";
import "./audit.comparison.js";
import {
  copyWorkingTree
} from "./workspace.copy.js";
import "./source.call-site.js";
import "./proof.can-fail.js";
import "./runner.selection.js";
import "./runner.session.js";
import "./runner.environment.js";
import "./source.flow.js";
import "./vendor.postcss-selector-parser.js";
import "./vendor.util-deprecate.js";
import "./workspace.env-files.js";
import "./source.values.js";
import "./vendor.json5.js";
import "./source.tree.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./redaction.redact.js";
import "./report.stored.js";
import {
  silentProgress
} from "./runtime.progress.js";
import "./elements.locators.js";
import "./identity.view.js";
import "./identity.words.js";
import {
  findPlaywright
} from "./runner.plug-n-play.js";
import "./identity.stability.js";
import "./vendor.fastest-levenshtein.js";
import "./redaction.secret-names.js";
import "./runtime.group-by.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import {
  globSync
} from "./vendor.picomatch.js";
import "./locator.methods.js";
import "./report.run-directory.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import "./audit.report.js";
import "./text.edits.js";
import "./vendor.diff.js";
import "./package.js";
import "./config.bundled-file.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  findRepository,
  git
} from "./workspace.git.js";
import "./runtime.liveness.js";
import {
  digest
} from "./text.digest.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/audit/experiment.ts
import fs from "node:fs";
import path from "node:path";
var GIVEAWAYS = [
  "**/{.claude,.agents,.codex,.cursor}",
  "**/{AGENTS,CLAUDE}.md",
  "**/{audit,comparison}.{json,html,sarif}"
];
var MAX_SUITES = 100;
function readConventions(arms) {
  return [...parseArms(arms, "plain= guided=conventions.md")].map(([name, [file, ...others]]) => {
    if (others.length) {
      throw new SetupError(`The arm "${name}" is given twice.`, {
        reason: "An arm has one conventions file.",
        remedy: "Give each arm its own name."
      });
    }
    return file ? { name, file, text: readTextFile(file, { what: "the conventions", maxBytes: MEGABYTE }) } : { name };
  });
}
__name(readConventions, "readConventions");
function inCopy(root, copy, file) {
  const relative = path.relative(root, fs.realpathSync(file));
  return path.isAbsolute(relative) || relative.split(path.sep)[0] === ".." ? void 0 : path.join(copy, relative);
}
__name(inCopy, "inCopy");
function seal(root, directory, hidden, rubric) {
  const copy = copyWorkingTree(root);
  const find = /* @__PURE__ */ __name((patterns, cwd) => globSync(patterns, {
    cwd,
    dot: true,
    absolute: true,
    onlyFiles: false,
    followSymbolicLinks: false,
    ignore: ["**/node_modules/**"]
  }), "find");
  const rubrics = rubric.flatMap((pattern) => {
    const found = find([pattern], directory);
    if (found.length) return found;
    throw new SetupError(`--rubric ${pattern} matches no file.`, {
      reason: "A rubric that is left in the copies would spoil the experiment.",
      remedy: "Check the pattern: it starts at the project's folder."
    });
  });
  const named = [...hidden, ...rubrics].flatMap((file) => inCopy(root, copy.path, file) ?? []);
  for (const file of [...find(GIVEAWAYS, copy.path), ...named]) {
    if (file !== copy.path) fs.rmSync(file, { recursive: true, force: true });
  }
  return copy;
}
__name(seal, "seal");
async function runExperiment(options) {
  const { out, suites, generate, progress = silentProgress } = options;
  assertRuns(options.runs);
  if (suites > MAX_SUITES) {
    const details = { reason: `The limit is ${MAX_SUITES} for each arm.`, remedy: "Check --suites." };
    throw new SetupError(`Cannot make ${suites} suites.`, details);
  }
  const { root, directory } = findRepository(options.cwd);
  const { configFile } = findPlaywright(directory, options.config);
  const conventions = readConventions(options.arms);
  const planText = readTextFile(options.plan, { what: "the plan", maxBytes: MEGABYTE });
  const frozenPlan = path.join(out, "inputs", path.basename(options.plan));
  writeFileAtomically(frozenPlan, planText);
  const master = seal(root, directory, [out, ...conventions.flatMap(({ file }) => file ?? [])], options.rubric ?? []);
  const copies = [master];
  const make = /* @__PURE__ */ __name(async (arm, number) => {
    const copy = copyWorkingTree(master.path);
    copies.push(copy);
    git(copy.path, ["init", "--quiet"]);
    const place = {
      cwd: inCopy(root, copy.path, directory),
      config: configFile && inCopy(root, copy.path, configFile)
    };
    const plan = inCopy(root, copy.path, options.plan) ?? frozenPlan;
    writeFileAtomically(plan, planText);
    const name = `${arm.name}/${number}`;
    try {
      const generation = { ...place, plan, conventions: arm.text, out: path.join(out, name, "generate") };
      const { files, aborted, turns, dollars } = await generate(generation);
      return { name, ...place, files, aborted, effort: { turns, dollars } };
    } catch (error) {
      if (!(error instanceof SetupError) || options.signal?.aborted) throw error;
      return { name, ...place, aborted: reasonOf(error) };
    }
  }, "make");
  try {
    const arms = conventions.map(({ name }) => ({ name, suites: [] }));
    const jobs = arms.map((arm, index) => Array.from({ length: suites }, () => ({ arm, given: conventions[index] })));
    for (const { arm, given } of interleave(jobs)) {
      progress.step(`Generating suite ${arm.suites.length + 1} of ${suites} for ${arm.name}`);
      arm.suites.push(await make(given, arm.suites.length + 1));
    }
    const hashes = conventions.map(({ name, text }) => [name, text === void 0 ? null : digest(text)]);
    const inputs = { plan: digest(planText), conventions: Object.fromEntries(hashes) };
    return await compareArms(arms, { ...options, inputs });
  } finally {
    for (const copy of copies) copy.remove();
  }
}
__name(runExperiment, "runExperiment");
export {
  runExperiment
};
