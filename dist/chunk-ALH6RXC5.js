import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-6RSID5AU.js";import"./chunk-SUUVNEPG.js";import"./chunk-RXCGSL6A.js";import"./chunk-Y6BBDSYR.js";import"./chunk-JZ5TZOOS.js";import"./chunk-TOABOVOK.js";export{b as diskTree,a as isTreePath,c as memoryTree,d as withChanges};
