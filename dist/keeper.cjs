"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/hook/keeper.ts
var keeper_exports = {};
__export(keeper_exports, {
  default: () => keepServersUp
});
module.exports = __toCommonJS(keeper_exports);
var import_node_fs = __toESM(require("node:fs"), 1);
var import_promises = require("node:timers/promises");
async function keepServersUp() {
  const { keeperFile, webServer, env: before, parent } = Reflect.get(globalThis, "__restitchKeeper");
  const env = Object.entries(process.env).filter(
    ([name, value]) => before[name] !== value && !/^(PW_|FORCE_COLOR)/.test(name)
  );
  const servers = [webServer ?? []].flat();
  import_node_fs.default.writeFileSync(`${keeperFile}.tmp`, JSON.stringify({ servers, env: Object.fromEntries(env) }));
  import_node_fs.default.renameSync(`${keeperFile}.tmp`, keeperFile);
  while (import_node_fs.default.existsSync(keeperFile) && process.ppid === parent) await (0, import_promises.setTimeout)(50);
  throw new Error("Restitch is done with the web servers.");
}
