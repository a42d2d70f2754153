import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  uploadDirectory
} from "./vendor.azure.storage-blob.2.js";
import "./vendor.bottleneck.js";
import "./vendor.azure.storage-common.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import "./publish.artifact-name.js";
import "./vendor.graceful-fs.js";
import "./vendor.util-deprecate.js";
import "./vendor.picomatch.js";
import "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import "./vendor.debug.js";
import "./text.digest.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  uploadDirectory
};
