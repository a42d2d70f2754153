import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readResults
} from "./results.read.js";
import {
  findResults
} from "./results.blob-report.js";
import "./vendor.zip.js.zip.js.js";
import {
  projectRedactor
} from "./workspace.redactor.js";
import "./vendor.zip.js.zip.js.2.js";
import {
  hasFailures
} from "./results.rules.js";
import "./results.json-report.js";
import "./workspace.env-files.js";
import "./results.comparison.js";
import "./results.paths.js";
import "./redaction.redact.js";
import "./redaction.secret-names.js";
import "./vendor.picomatch.js";
import "./locator.methods.js";
import "./text.markdown.js";
import {
  loadSettings
} from "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import {
  findRepository
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/results/redact-results.ts
function redactResults(results, redactor) {
  const redact = /* @__PURE__ */ __name((text) => text && redactor.text(text), "redact");
  return {
    ...results,
    runError: results.runError && { ...results.runError, message: redact(results.runError.message) },
    tests: results.tests.map((test) => ({
      ...test,
      titlePath: test.titlePath.map(redact),
      evidence: redact(test.evidence),
      error: test.error && redact(test.error),
      locator: test.locator && redact(test.locator),
      locators: test.locators.map(redact)
    }))
  };
}
__name(redactResults, "redactResults");

// src/heal/classify.ts
async function classify({ cwd, results: given, base }) {
  const { root, directory } = findRepository(cwd);
  const redactor = projectRedactor({ root, directory }, loadSettings(root));
  const results = await readResults(given ?? findResults(directory));
  if (results.tests.some(({ category }) => category === "assertion-mismatch" || category === "visual")) {
    const { explainValues, findOrigins } = await import("./heal.explain.explain.lazy.js");
    explainValues(findOrigins(results, { root, directory }, base, process.env), redactor);
  }
  return { results: redactResults(results, redactor), failuresRemain: hasFailures(results) };
}
__name(classify, "classify");
export {
  classify
};
