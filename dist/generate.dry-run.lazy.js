import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readPlan
} from "./vendor.cucumber.gherkin.js";
import "./generate.plan.front-matter.js";
import {
  asInPlan
} from "./generate.plan.variables.js";
import {
  Secrets,
  readingsOf
} from "./steps.grammar.claims.js";
import "./steps.find.tiers.js";
import "./steps.operation.js";
import {
  Redactor
} from "./redaction.redact.js";
import "./identity.stability.js";
import "./vendor.fastest-levenshtein.js";
import "./redaction.secret-names.js";
import "./locator.attributes.js";
import "./locator.chain.js";
import "./locator.methods.js";
import "./text.markdown.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/dry-run.ts
function readPlanSteps(file) {
  if (!file) throw new SetupError("There is no plan.", { reason: "", remedy: "Pass --plan FILE." });
  const all = readPlan(file).scenarios.flatMap(({ steps: steps2 }) => steps2);
  const steps = [...new Map(all.map((step) => [`${step.line} ${step.text}`, step])).values()];
  const secrets = new Secrets({}, Redactor.fromEnvironment(process.env, []));
  for (const { text } of steps) secrets.noticePasswords(text);
  const sentences = steps.flatMap(({ text, role, line }) => readingsOf(text, role, line, { needsLocators: true }));
  return {
    file,
    sentences: JSON.parse(asInPlan(JSON.stringify(secrets.redactor.value(sentences))))
  };
}
__name(readPlanSteps, "readPlanSteps");
export {
  readPlanSteps
};
