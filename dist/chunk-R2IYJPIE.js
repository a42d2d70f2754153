import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as a,c as b}from"./chunk-YT3HWF7J.js";import"./chunk-JZ5TZOOS.js";import"./chunk-TOABOVOK.js";export{a as Redactor,b as resolvePlaceholders};
