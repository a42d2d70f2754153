import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{b as r,c as p}from"./chunk-TOABOVOK.js";var t=p((a,e)=>{e.exports=r("util").deprecate});export{t as a};
