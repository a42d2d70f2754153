import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d,e,f,g}from"./chunk-77DRQJD3.js";import"./chunk-TOABOVOK.js";export{d as createOutputDirectory,c as createRunDirectory,b as ensureStateDirectory,e as listRunDirectories,a as newRunId,f as writeFileAtomically,g as writeJson};
