import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-GLW6WT6P.js";import"./chunk-NWVRSEAC.js";import"./chunk-Y6BBDSYR.js";import"./chunk-JZ5TZOOS.js";import"./chunk-WPE7F3CG.js";import"./chunk-TOABOVOK.js";export{a as SETTINGS_PATH,d as loadSettings,c as parseSettings,b as settingsSchema};
