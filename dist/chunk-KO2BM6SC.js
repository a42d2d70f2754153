import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{f as i}from"./chunk-NKBUQVQ2.js";import{a as r}from"./chunk-TOABOVOK.js";function o(t){let e=i(t,["remote","get-url","origin"])?.trim()??"";return/^(?:\w+:\/\/[^/]+\/|[^/:]+@[^/:]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(e)?.[1]}r(o,"originOf");export{o as a};
