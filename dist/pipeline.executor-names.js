import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/pipeline/executor-names.ts
var EXECUTORS = ["playwright", "appium", "miniprogram"];

export {
  EXECUTORS
};
