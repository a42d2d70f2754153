import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/heal/progress.ts
var describeTimeLeft = /* @__PURE__ */ __name((ms) => ms < 12e4 ? `${Math.floor(ms / 1e3)} s left` : `${Math.floor(ms / 6e4)} min left`, "describeTimeLeft");
var PhasedProgress = class {
  static {
    __name(this, "PhasedProgress");
  }
  #listeners;
  #spent = /* @__PURE__ */ new Map();
  #phase;
  #since = Date.now();
  #clock;
  constructor(listeners, phase = "read") {
    this.#listeners = listeners;
    this.#phase = phase;
  }
  /** The time of each phase so far, in the order of first entry. */
  get phases() {
    this.enter(this.#phase);
    return [...this.#spent].map(([phase, durationMs]) => ({ phase, durationMs }));
  }
  enter(phase) {
    const now = Date.now();
    this.#spent.set(this.#phase, (this.#spent.get(this.#phase) ?? 0) + now - this.#since);
    [this.#phase, this.#since] = [phase, now];
  }
  countDown(budget) {
    this.#clock = budget;
  }
  step(message) {
    this.#tell("step", message);
  }
  info(message, details) {
    this.#tell("info", message, details);
  }
  warn(message) {
    this.#tell("warn", message);
  }
  #tell(level, message, details) {
    const { progress, onProgress } = this.#listeners;
    const timeLeftMs = this.#clock?.timeLeftMs;
    const showsClock = timeLeftMs !== void 0 && (level === "step" || details?.tests);
    progress?.[level](showsClock ? `${message} (${describeTimeLeft(timeLeftMs)})` : message);
    onProgress?.({ level, phase: this.#phase, message, ...details, timeLeftMs });
  }
};

export {
  PhasedProgress
};
