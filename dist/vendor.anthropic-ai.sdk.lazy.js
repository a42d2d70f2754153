import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
} from "./vendor.anthropic-ai.sdk.js";
import "./vendor.anthropic-ai.sdk.3.js";
import "./vendor.anthropic-ai.sdk.4.js";
import "./vendor.esbuild.js";
export {
  OwnedRoot,
  Root,
  SecureFSError,
  SubprocessPath,
  TrustedPath,
  insideAny,
  nameProblem,
  openUploadFile,
  readConfigFile,
  readSecretFile,
  readUncheckedFile,
  resolveTrusted,
  setAnchoringForTests,
  writeDownloadFile,
  writeSecretFile
};
