import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{e as i}from"./chunk-B4K3XET3.js";import{b as o}from"./chunk-257FSP7K.js";import{a as n}from"./chunk-TOABOVOK.js";function b({token:e,repository:r,apiUrl:t,...c}){let s=o(e,t?{baseUrl:t.replace(/\/$/,"")}:{});return new i(s,r,c)}n(b,"connect");export{b as a};
