import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d,e,f,g}from"./chunk-EPVB3ASL.js";import"./chunk-5RBNAB5L.js";import"./chunk-TOABOVOK.js";export{a as OWN_BRANCH_PREFIX,b as healBranchOf,c as isFork,g as reasonToIgnore,e as targetOfCommit,d as targetOfRun,f as testsItsCommit};
