import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  lintAll,
  lintSource
} from "./vendor.eslint.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./vendor.esbuild.js";
export {
  lintAll,
  lintSource
};
