import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-TRRLTLFT.js";import"./chunk-MZQX5HDD.js";import"./chunk-CNGDJBEV.js";import"./chunk-5RBNAB5L.js";import"./chunk-TOABOVOK.js";export{b as diskTree,a as isTreePath,c as memoryTree,d as withChanges};
