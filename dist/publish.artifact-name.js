import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/publish/artifact-name.ts
var REPORT_ARTIFACT_PREFIX = "restitch-report";
var artifactName = /* @__PURE__ */ __name((prefix, slot, attempt) => `${prefix}-${slot}-attempt-${attempt}`, "artifactName");
function parseArtifactName(name) {
  const [, slot, attempt] = /^(.*)-attempt-(\d+)$/.exec(name) ?? [];
  return slot ? { slot, attempt: Number(attempt) } : { slot: name };
}
__name(parseArtifactName, "parseArtifactName");

export {
  REPORT_ARTIFACT_PREFIX,
  artifactName,
  parseArtifactName
};
