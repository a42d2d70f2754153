import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var e="RESTITCH_HOOK",t="restitch:test-ended";export{e as a,t as b};
