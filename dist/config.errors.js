import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/config/setup-error.ts
var SetupError = class extends Error {
  static {
    __name(this, "SetupError");
  }
  name = "SetupError";
  /** Why it happened. */
  reason;
  /** What to do about it. */
  remedy;
  constructor(what, { reason, remedy, cause }) {
    super(what, { cause });
    this.reason = reason;
    this.remedy = remedy;
  }
};

// src/config/errors.ts
function messageOf(error) {
  if (typeof error === "object" && error !== null && "message" in error) return String(error.message);
  return String(error);
}
__name(messageOf, "messageOf");
function codeOf(error) {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : void 0;
}
__name(codeOf, "codeOf");
var DISK_FULL = "The disk is full. Free some space, or point --out and the temp folder (TMPDIR) at another disk.";
var SYSTEM_REMEDIES = {
  ENOSPC: DISK_FULL,
  EDQUOT: "The disk quota is used up. Free some space, or point --out and the temp folder (TMPDIR) at another disk.",
  EACCES: "Check the permissions of that path.",
  EPERM: "Check the permissions of that path.",
  EROFS: "That disk is read-only. Choose another place.",
  EEXIST: "A file is in the way. Move it, or choose another place.",
  ENOTDIR: "A file is in the way. Move it, or choose another place."
};
var systemRemedyOf = /* @__PURE__ */ __name((error) => SYSTEM_REMEDIES[codeOf(error) ?? ""], "systemRemedyOf");
function explainError(error) {
  const message = messageOf(error);
  if (error instanceof SetupError) {
    const isDiskFull = /\bENOSPC: no space left/.test(error.reason);
    return { message, reason: error.reason, remedy: isDiskFull ? DISK_FULL : error.remedy };
  }
  const remedy = systemRemedyOf(error);
  if (remedy) return { message, reason: `The system refused with ${codeOf(error)}.`, remedy };
  return {
    message,
    reason: "This is a bug in Restitch.",
    remedy: "Run again with RESTITCH_DEBUG=1 and report the output."
  };
}
__name(explainError, "explainError");
function describeError(error) {
  const { message, reason, remedy } = explainError(error);
  return [message, reason, remedy].filter(Boolean).join("\n");
}
__name(describeError, "describeError");
function crashFrames(error) {
  if (!(error instanceof Error) || error instanceof SetupError || systemRemedyOf(error)) return void 0;
  return error.stack?.match(/^ {4}at .*/gm)?.join("\n");
}
__name(crashFrames, "crashFrames");
function describeIssues(error) {
  return error.issues.slice(0, 5).map(({ path, message }) => path.length ? `${path.join(".")}: ${message}` : message).join("; ");
}
__name(describeIssues, "describeIssues");

export {
  SetupError,
  messageOf,
  codeOf,
  explainError,
  describeError,
  crashFrames,
  describeIssues
};
