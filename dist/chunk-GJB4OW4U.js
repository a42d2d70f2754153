import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as r}from"./chunk-TOABOVOK.js";import t from"node:path";import{fileURLToPath as o}from"node:url";function m(i){return t.join(process.env.RESTITCH_BUNDLE_DIR??t.dirname(o(import.meta.url)),i)}r(m,"bundledFile");export{m as a};
