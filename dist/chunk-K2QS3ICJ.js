import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{c as t}from"./chunk-JZ5TZOOS.js";import{a as o}from"./chunk-TOABOVOK.js";import c from"node:fs";function f(r){try{return process.kill(r,0),process.platform!=="linux"||!/\) Z [^)]*$/.test(c.readFileSync(`/proc/${r}/stat`,"utf8"))}catch(e){return t(e)==="EPERM"}}o(f,"isAlive");export{f as a};
