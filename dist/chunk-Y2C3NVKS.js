import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{d as $,e as i,f as l,g as f,h as g}from"./chunk-B63KQAD5.js";import{a}from"./chunk-TOABOVOK.js";var h=200,d=[["app-bug","possible app bug"],["unfixed","no fix"],["review","needs review"],["healed","healed"],["flaky","flaky"],["not-run","not run"]];function x({tests:e}){return d.flatMap(([n])=>e.filter(o=>o.outcome===n&&o.nextStep!==""))}a(x,"testsToTell");var T=a(({titlePath:e,project:n})=>`${n?`[${n}] `:""}${e.join(" \u203A ")}`,"titleOf");function j(e){let n=x(e);if(!n.length)return e.runError?"The run failed outside any test.":`Nothing to heal: none of ${$(e.tests.length,"test")} failed.`;let o=d.map(([t,r])=>[n.filter(c=>c.outcome===t).length,r]);return`${n.length} of ${$(e.tests.length,"test")} did not pass: ${o.filter(([t])=>t).map(([t,r])=>`${t} ${r}`).join(", ")}.`}a(j,"headline");function y({file:e,line:n,was:o,now:t,confidence:r,reason:c,signals:s,attempts:p}){let m=p.findLast(u=>u.screenshot)?.screenshot;return[`### ${i(`${e}:${n}`)} (${r})`,t?`${l(o)} \u2192 ${l(t)}`:l(o),i(c),s.map(({met:u,detail:R})=>`- ${u?"\u2713":"\u2717"} ${i(R)}`).join(`
`),m&&`[The page](${m})`].filter(Boolean).join(`

`)}a(y,"causeSection");function b(e,{fix:n,review:o}){let t=x(e),r=t.slice(0,h).map(s=>[`${i(T(s))}<br>${l(`${s.file}:${s.line}`)}`,d.find(([p])=>p===s.outcome)[1],i(s.evidence),i(s.nextStep)]);return`${[`# Restitch

**${j(e)}**`,e.runError&&f(e.runError.message),e.notes.map(s=>`- ${i(s)}`).join(`
`),r.length>0&&g(["Test","Result","Evidence","Next step"],r),t.length>h&&`report.json has ${t.length-h} more.`,e.causes.length>0&&`## Locators

${i(e.recall.detail)}`,...e.causes.map(y),n&&`## fix.patch

${f(n,"diff")}`,o&&`## review.patch

It applies on top of fix.patch.

${f(o,"diff")}`].filter(Boolean).join(`

`)}
`}a(b,"summaryOf");export{d as a,x as b,T as c,j as d,b as e};
