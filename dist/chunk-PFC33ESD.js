import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a}from"./chunk-O7YAAV7Q.js";import"./chunk-RX5KKXGM.js";import"./chunk-Y6BBDSYR.js";import"./chunk-JZ5TZOOS.js";import"./chunk-TOABOVOK.js";export{a as originOf};
