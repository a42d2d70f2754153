import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as a,d as b,e as c}from"./chunk-RMOF6X7V.js";import"./chunk-MKRNQRXV.js";import"./chunk-LTQWJAH4.js";import"./chunk-MZQX5HDD.js";import"./chunk-CNGDJBEV.js";import"./chunk-5RBNAB5L.js";import"./chunk-WPE7F3CG.js";import"./chunk-TOABOVOK.js";export{c as findResults,a as reportsIn,b as reportsMatching};
