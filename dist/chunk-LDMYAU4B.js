import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a}from"./chunk-TOABOVOK.js";function l(e,t,o){return e.has(t)||e.set(t,o()),e.get(t)}a(l,"cached");function u(e,t){let o=new Set(e);for(let n of o)for(let r of t(n))o.add(r);return o}a(u,"reachable");export{l as a,u as b};
