import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b}from"./chunk-PVNXJ7KE.js";import"./chunk-XA7PY5KX.js";import"./chunk-S2J4TCGY.js";import"./chunk-TOABOVOK.js";export{a as LINT_RULES,b as lintSource};
