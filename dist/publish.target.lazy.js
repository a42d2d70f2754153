import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isFork,
  reasonToIgnore,
  targetOfCommit,
  targetOfRun,
  testsItsCommit
} from "./publish.target.js";
import "./publish.branches.js";
import "./text.digest.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  isFork,
  reasonToIgnore,
  targetOfCommit,
  targetOfRun,
  testsItsCommit
};
