import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as s}from"./chunk-TOABOVOK.js";var n="restitch-report",o=s((t,r,e)=>`${t}-${r}-attempt-${e}`,"artifactName");function a(t){let[,r,e]=/^(.*)-attempt-(\d+)$/.exec(t)??[];return r?{slot:r,attempt:Number(e)}:{slot:t}}s(a,"parseArtifactName");export{n as a,o as b,a as c};
