import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{W as a,X as b,Y as c}from"./chunk-KPHIZZ5Q.js";import"./chunk-5RBNAB5L.js";import"./chunk-TOABOVOK.js";export{a as SCHEMA,c as listMigrations,b as migrate};
