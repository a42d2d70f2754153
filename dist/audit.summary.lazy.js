import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  describeLoad,
  figuresOf,
  headlineOf,
  summariseAudit,
  summariseComparison,
  testNamer
} from "./audit.comparison.js";
import "./source.cache.js";
import "./vendor.babel.traverse.js";
import "./audit.report.js";
import "./vendor.babel.parser.js";
import "./vendor.debug.js";
import "./text.markdown.js";
import "./vendor.zod.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  describeLoad,
  figuresOf,
  headlineOf,
  summariseAudit,
  summariseComparison,
  testNamer
};
