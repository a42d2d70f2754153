import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a}from"./chunk-KO2BM6SC.js";import"./chunk-NKBUQVQ2.js";import"./chunk-CNGDJBEV.js";import"./chunk-5RBNAB5L.js";import"./chunk-TOABOVOK.js";export{a as originOf};
