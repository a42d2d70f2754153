import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{W as a,X as b,Y as c}from"./chunk-JIFHIBD6.js";import"./chunk-JZ5TZOOS.js";import"./chunk-TOABOVOK.js";export{a as SCHEMA,c as listMigrations,b as migrate};
