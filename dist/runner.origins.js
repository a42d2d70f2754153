import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_picomatch
} from "./vendor.picomatch.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/runner/origins.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
function isAllowedOrigin(url, allowedOrigins) {
  if (!URL.canParse(url)) return false;
  const { origin, hostname, protocol } = new URL(url);
  if (/^(about|data|file):$/.test(protocol) || LOOPBACK.test(hostname)) return true;
  return allowedOrigins.some((allowed) => import_picomatch.default.isMatch(origin, allowed.replace(/\/$/, ""), { nocase: true }));
}
__name(isAllowedOrigin, "isAllowedOrigin");
var howToAllow = /* @__PURE__ */ __name((url) => `If Restitch may click there, add ${URL.canParse(url) ? new URL(url).origin : url} to allowedOrigins in .github/restitch.yml.`, "howToAllow");

export {
  isAllowedOrigin,
  howToAllow
};
