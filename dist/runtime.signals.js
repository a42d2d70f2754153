import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/runtime/signals.ts
import { constants } from "node:os";
var SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
var ECHO_MS = 500;
var exitCodeOf = /* @__PURE__ */ __name((signal) => 128 + constants.signals[signal], "exitCodeOf");
var drain;
var deafUntil = 0;
function exitOnSignals() {
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      if (Date.now() < deafUntil) return;
      if (!drain) process.exit(exitCodeOf(signal));
      drain(signal);
      drain = void 0;
    });
  }
}
__name(exitOnSignals, "exitOnSignals");
function untilStopped() {
  return new Promise((resolve) => drain = /* @__PURE__ */ __name(() => resolve(), "drain"));
}
__name(untilStopped, "untilStopped");
async function interruptible(work) {
  const stop = new AbortController();
  let received;
  drain = /* @__PURE__ */ __name((signal) => {
    received = signal;
    deafUntil = Date.now() + ECHO_MS;
    stop.abort();
  }, "drain");
  try {
    await work(stop.signal);
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
  } finally {
    drain = void 0;
  }
  if (received) process.exitCode = exitCodeOf(received);
}
__name(interruptible, "interruptible");

export {
  exitOnSignals,
  untilStopped,
  interruptible
};
