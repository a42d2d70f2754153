import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{f as a,g as b,h as c}from"./chunk-NKBUQVQ2.js";import"./chunk-CNGDJBEV.js";import"./chunk-5RBNAB5L.js";import"./chunk-TOABOVOK.js";export{b as findRepository,a as git,c as relativeTo};
