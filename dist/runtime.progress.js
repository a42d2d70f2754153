import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/runtime/progress.ts
var silentProgress = { step() {
}, info() {
}, warn() {
} };

export {
  silentProgress
};
