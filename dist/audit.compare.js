import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Chart,
  Dots,
  List,
  assertRuns,
  renderPage,
  runAudit,
  timeOf
} from "./audit.brittle.js";
import {
  Fragment,
  jsxDEV
} from "./vendor.hono.2.js";
import {
  COMPARISON_FILE,
  conclusionOf,
  describeRuns,
  describeSpread,
  figuresOfRun,
  metricsToShow,
  spreadOf
} from "./audit.comparison.js";
import {
  Redactor
} from "./redaction.redact.js";
import {
  parseStored
} from "./report.stored.js";
import {
  silentProgress
} from "./runtime.progress.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  writeFileAtomically,
  writeJson
} from "./runtime.write-file.js";
import {
  percent
} from "./audit.report.js";
import {
  oneLine,
  truncate
} from "./text.markdown.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  relativeTo
} from "./workspace.git.js";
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

// src/audit/compare.ts
import fs from "node:fs";
import path from "node:path";

// src/audit/pages/comparison-page.tsx
function MetricChart({ metric, arms }) {
  const highest = Math.max(0, ...arms.map(({ spread }) => spread[metric.name]?.max ?? 0));
  const scale = metric.format === percent && metric.worse === "lower" ? 1 : highest || 1;
  const rows = arms.map(({ name, runs, spread: { [metric.name]: spread } }) => {
    const dots = runs.flatMap(({ name: run, figures: { [metric.name]: value } }) => {
      const isBad = value === spread?.worst.value && spread?.min !== spread?.max;
      return value === void 0 ? [] : [{ name: `${run}: ${metric.format(value)}`, share: value / scale, isBad }];
    });
    const each = describeRuns(metric, runs);
    return {
      name,
      picture: /* @__PURE__ */ jsxDEV(Dots, { label: each, dots }),
      figure: /* @__PURE__ */ jsxDEV(Fragment, { children: [
        describeSpread(metric, spread),
        /* @__PURE__ */ jsxDEV("div", { class: "quiet", children: [
          "Each suite: ",
          each
        ] })
      ] })
    };
  });
  return /* @__PURE__ */ jsxDEV("section", { children: [
    /* @__PURE__ */ jsxDEV("h2", { children: metric.label }),
    /* @__PURE__ */ jsxDEV(Chart, { rows })
  ] });
}
__name(MetricChart, "MetricChart");
function comparisonPage(comparison) {
  const { arms, createdAt } = comparison;
  const { headline, leads, cautions } = conclusionOf(comparison);
  const rows = arms.flatMap(
    (arm) => arm.runs.map(({ name, order, aborted, audit }) => [
      arm.name,
      audit ? /* @__PURE__ */ jsxDEV("a", { href: `./${encodeURI(audit)}`, children: `Audit of ${name}` }) : `${name}. Aborted: ${aborted}`,
      String(order)
    ])
  );
  return renderPage(
    "Test suites compared",
    /* @__PURE__ */ jsxDEV(Fragment, { children: [
      /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: timeOf(createdAt) }),
      /* @__PURE__ */ jsxDEV("p", { class: "headline", children: headline }),
      leads.length > 0 && /* @__PURE__ */ jsxDEV("ul", { children: leads.map((lead) => /* @__PURE__ */ jsxDEV("li", { children: lead })) }),
      cautions.length > 0 && /* @__PURE__ */ jsxDEV("p", { children: cautions.join(" ") }),
      /* @__PURE__ */ jsxDEV("p", { class: "quiet", children: "Below, a dot is one suite, on a scale that starts at zero. Equal suites share a dot, and an arm's worst is red." }),
      metricsToShow(comparison).map((metric) => /* @__PURE__ */ jsxDEV(MetricChart, { metric, arms })),
      /* @__PURE__ */ jsxDEV("h2", { children: "The suites" }),
      /* @__PURE__ */ jsxDEV(List, { columns: ["Arm", "Suite", "Order of measuring"], rows })
    ] })
  );
}
__name(comparisonPage, "comparisonPage");

// src/audit/compare.ts
function parseArms(texts, example) {
  const refuse = /* @__PURE__ */ __name((reason) => new SetupError("Cannot read the arms.", { reason, remedy: `Write two or more, such as ${example}.` }), "refuse");
  const arms = /* @__PURE__ */ new Map();
  for (const text of texts) {
    const [, name, value = ""] = /^([\p{L}\p{N}][\p{L}\p{N}_-]{0,39})=(.*)$/su.exec(text) ?? [];
    if (!name) throw refuse(`"${text}" does not start with a name (letters, digits, - and _) and an equals sign.`);
    arms.set(name, [...arms.get(name) ?? [], value]);
  }
  if (arms.size < 2) throw refuse("There is only one, so there is nothing to compare.");
  return arms;
}
__name(parseArms, "parseArms");
function interleave(arms) {
  const rounds = Math.max(...arms.map(({ length }) => length));
  return Array.from(
    { length: rounds },
    (_, round) => arms.flatMap((_arm, index) => arms[(index + round) % arms.length].slice(round, round + 1))
  ).flat();
}
__name(interleave, "interleave");
var effortSchema = external_exports.object({
  format: external_exports.literal("restitch-generate-report"),
  turns: external_exports.number(),
  dollars: external_exports.number().nullable()
});
function effortIn(directory) {
  const files = globSync(".restitch/**/generate-report.json", { cwd: directory, dot: true, absolute: true });
  const efforts = files.map((file) => {
    const text = readTextFile(file, { what: "generate's report", maxBytes: 200 * MEGABYTE });
    const origin = { what: `generate's report at ${file}`, version: 1, remedy: "Remove it, or generate again." };
    return parseStored(text, effortSchema, origin);
  });
  if (!efforts.length) return void 0;
  const total = /* @__PURE__ */ __name((pick) => efforts.reduce((sum, each) => sum + pick(each), 0), "total");
  const isPriced = efforts.every(({ dollars }) => dollars !== null);
  return { turns: total(({ turns }) => turns), dollars: isPriced ? total(({ dollars }) => dollars ?? 0) : null };
}
__name(effortIn, "effortIn");
function findArms(texts) {
  const foldersOf = /* @__PURE__ */ __name((pattern) => {
    if (fs.statSync(pattern, { throwIfNoEntry: false })?.isDirectory()) return [pattern];
    if (/^[^{]*,/.test(pattern)) return pattern.split(",").flatMap((part) => foldersOf(part.trim()));
    const options = { onlyDirectories: true, expandDirectories: false, absolute: path.isAbsolute(pattern) };
    const found = pattern ? globSync(pattern, options).sort((a, b) => a.localeCompare(b, "en", { numeric: true })) : [];
    if (found.length) return found;
    throw new SetupError(`Cannot find the suites at "${pattern}".`, {
      reason: "No folder matches.",
      remedy: "Name the folders that hold each Playwright config, from the current folder."
    });
  }, "foldersOf");
  return [...parseArms(texts, 'plain="suites/plain-*" guided="suites/guided-*"')].map(([name, patterns]) => ({
    name,
    suites: patterns.flatMap(foldersOf).map((cwd) => ({ name: cwd.replace(/[/\\]$/, ""), cwd, effort: effortIn(cwd) }))
  }));
}
__name(findArms, "findArms");
var reasonOf = /* @__PURE__ */ __name((error) => truncate(oneLine(`${error.message} ${error.reason}`), 500), "reasonOf");
async function measure(suite, folder, options) {
  const { name, effort, cwd, config, files: chosen } = suite;
  const unmeasured = { name, aborted: suite.aborted, figures: figuresOfRun(void 0, effort) };
  if (suite.aborted) return unmeasured;
  try {
    const { report, files } = await runAudit({ ...options, cwd, config, files: chosen, out: folder });
    return { name, audit: relativeTo(options.out, files.html), figures: figuresOfRun(report, effort) };
  } catch (error) {
    if (!(error instanceof SetupError) || options.signal?.aborted) throw error;
    return { ...unmeasured, aborted: reasonOf(error) };
  }
}
__name(measure, "measure");
async function compareArms(arms, options) {
  const { out, inputs, progress = silentProgress } = options;
  assertRuns(options.runs);
  const queue = interleave(arms.map((arm) => arm.suites.map((suite, index) => ({ arm, suite, index }))));
  const runs = /* @__PURE__ */ new Map();
  for (const [position, { arm, suite, index }] of queue.entries()) {
    progress.step(`Suite ${position + 1} of ${queue.length}: ${suite.name} (${arm.name})`);
    const run = await measure(suite, path.join(out, arm.name, String(index + 1)), options);
    if (run.aborted) progress.warn(`Aborted: ${run.aborted}`);
    runs.set(suite, { ...run, order: position + 1 });
  }
  const comparison = Redactor.fromEnvironment(process.env).value({
    format: "restitch-audit-comparison",
    version: 1,
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    inputs,
    arms: arms.map(({ name, suites }) => {
      const own = suites.map((suite) => runs.get(suite));
      return { name, runs: own, spread: spreadOf(own) };
    })
  });
  const files = { json: path.join(out, COMPARISON_FILE), html: path.join(out, "comparison.html") };
  writeJson(files.json, comparison);
  writeFileAtomically(files.html, comparisonPage(comparison));
  return { comparison, files };
}
__name(compareArms, "compareArms");

export {
  parseArms,
  interleave,
  findArms,
  reasonOf,
  compareArms
};
