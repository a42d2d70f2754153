import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as e}from"./chunk-TOABOVOK.js";import{createHash as r}from"node:crypto";var a=e((t,s=64)=>r("sha256").update(t).digest("hex").slice(0,s),"digest");export{a};
