import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d,e}from"./chunk-FUNDMHLO.js";import"./chunk-QIN3525U.js";import"./chunk-TOABOVOK.js";export{b as applyEdits,e as blobHash,c as changesOf,d as formatPatch,a as overlaps};
