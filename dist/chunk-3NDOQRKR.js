import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var s={step(){},info(){},warn(){}};export{s as a};
