import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{f as a,g as b,h as c}from"./chunk-RX5KKXGM.js";import"./chunk-Y6BBDSYR.js";import"./chunk-JZ5TZOOS.js";import"./chunk-TOABOVOK.js";export{b as findRepository,a as git,c as relativeTo};
