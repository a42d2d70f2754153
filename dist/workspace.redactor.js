import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readEnvFiles
} from "./workspace.env-files.js";
import {
  Redactor
} from "./redaction.redact.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/workspace/redactor.ts
function projectRedactor(repository, { redact }, env = process.env) {
  const redactor = Redactor.fromEnvironment(env, redact.env);
  for (const variables of readEnvFiles(repository)) redactor.learn(variables);
  return redactor;
}
__name(projectRedactor, "projectRedactor");

export {
  projectRedactor
};
