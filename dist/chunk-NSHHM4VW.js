import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t=["playwright","appium","miniprogram"];export{t as a};
