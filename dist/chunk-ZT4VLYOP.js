import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as r}from"./chunk-TOABOVOK.js";var t=r(({outcome:e,category:o})=>e==="flaky"?o!=="flaky":e!=="passed"&&e!=="not-run","failedInRun"),a=r(({outcome:e,nextStep:o})=>e==="not-run"&&o!=="","wasPrevented"),l=r(({tests:e,runError:o})=>o!==null||e.some(n=>t(n)||a(n)),"isRed");export{t as a,l as b};
