import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  connect,
  requesterFor
} from "./github.client.js";
import "./vendor.octokit.plugin-rest-endpoint-methods.js";
import "./github.errors.js";
import "./runtime.progress.js";
import "./vendor.undici.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  connect,
  requesterFor
};
