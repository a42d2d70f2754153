import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-3ZDX4OFK.js";import"./chunk-QSFLKTSY.js";import"./chunk-JZ5TZOOS.js";import"./chunk-WPE7F3CG.js";import"./chunk-TOABOVOK.js";export{b as breachesOf,a as parseThresholds};
