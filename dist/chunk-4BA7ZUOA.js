import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c}from"./chunk-UR3KFSMC.js";import"./chunk-5RBNAB5L.js";import"./chunk-TOABOVOK.js";export{a as PLACEHOLDER,b as Redactor,c as resolvePlaceholders};
