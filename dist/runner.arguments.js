import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/runner/arguments.ts
var FLAGS = {
  "--project": ["selection", "many"],
  "--shard": ["selection", "one"],
  "--grep": ["selection", "one"],
  "--grep-invert": ["selection", "one"],
  "--test-list": ["selection", "one"],
  "--test-list-invert": ["selection", "one"],
  "--only-changed": ["selection", "maybe"],
  "--fully-parallel": ["selection", "none"],
  "--no-deps": ["manner", "none"],
  "--browser": ["manner", "one"],
  "--tsconfig": ["manner", "one"],
  "--timeout": ["manner", "one"],
  "--workers": ["manner", "one"],
  "--ignore-snapshots": ["manner", "none"],
  "--config": ["output", "one"],
  "--reporter": ["output", "one"],
  "--add-reporter": ["output", "one"],
  "--global-timeout": ["output", "one"],
  "--last-failed-file": ["output", "one"],
  "--max-failures": ["output", "one"],
  "--output": ["output", "one"],
  "--repeat-each": ["output", "one"],
  "--retries": ["output", "one"],
  "--run-agents": ["output", "one"],
  "--trace": ["output", "one"],
  "--ui-host": ["output", "one"],
  "--ui-port": ["output", "one"],
  "--update-source-method": ["output", "one"],
  "--debug": ["output", "maybe"],
  "--shuffle": ["output", "maybe"],
  "--update-snapshots": ["output", "maybe"]
};
var SHORT_FLAGS = {
  "-c": "--config",
  "-g": "--grep",
  "-G": "--grep-invert",
  "-j": "--workers",
  "-u": "--update-snapshots"
};
function parseTestArguments(words) {
  const parsed = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (word === "--") continue;
    const [, name = "", attached] = /^(--[^=]+)(?:=(.*))?$/s.exec(word) ?? /^(-\w)(.+)?$/s.exec(word) ?? [];
    if (!name) {
      parsed.push({ flag: "", value: word, role: "selection" });
      continue;
    }
    const flag = SHORT_FLAGS[name] ?? name;
    const [role, count] = FLAGS[flag] ?? ["output", "none"];
    const values = attached === void 0 ? [] : [attached];
    const nextIsValue = /* @__PURE__ */ __name(() => /^[^-]/.test(words[index + 1] ?? ""), "nextIsValue");
    if (!values.length && (count === "one" || count !== "none" && nextIsValue())) values.push(words[++index] ?? "");
    while (count === "many" && attached === void 0 && nextIsValue()) values.push(words[++index]);
    parsed.push(...(values.length ? values : [void 0]).map((value) => ({ flag, value, role })));
  }
  return parsed;
}
__name(parseTestArguments, "parseTestArguments");
var wordsOfArguments = /* @__PURE__ */ __name((parsed) => parsed.map(({ flag, value }) => flag && value !== void 0 ? `${flag}=${value}` : value ?? flag), "wordsOfArguments");
var argumentsFor = /* @__PURE__ */ __name((role, words = []) => wordsOfArguments(parseTestArguments(words).filter((argument) => argument.role === role)), "argumentsFor");
var argumentsToHeal = /* @__PURE__ */ __name((words) => wordsOfArguments(parseTestArguments(words).filter(({ role }) => role !== "output")), "argumentsToHeal");
function splitWords(line) {
  const word = /(?:\$\{\{.*?\}\}|"[^"]*"|'[^']*'|[^\s"'])+/g;
  if (line.replace(word, "").trim()) return void 0;
  return (line.match(word) ?? []).map((text) => text.replace(/(\$\{\{.*?\}\})|"([^"]*)"|'([^']*)'/g, "$1$2$3"));
}
__name(splitWords, "splitWords");

export {
  parseTestArguments,
  wordsOfArguments,
  argumentsFor,
  argumentsToHeal,
  splitWords
};
