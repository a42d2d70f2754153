import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  error,
  flagInput,
  input,
  isDebug,
  warning,
  workspace
} from "./vendor.actions.http-client.js";
import "./vendor.undici.js";
import "./runner.arguments.js";
import {
  exitOnSignals
} from "./runtime.signals.js";
import {
  trustWorkspace
} from "./workspace.git.js";
import "./runtime.liveness.js";
import "./text.digest.js";
import "./config.text-file.js";
import {
  SetupError,
  crashFrames,
  describeError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// action/commands/index.ts
var COMMANDS = {
  heal: { load: /* @__PURE__ */ __name(() => import("./action.commands.heal.lazy.js"), "load"), troubleFails: false },
  record: { load: /* @__PURE__ */ __name(() => import("./action.commands.record.lazy.js"), "load"), troubleFails: true },
  publish: { load: /* @__PURE__ */ __name(() => import("./action.commands.publish.lazy.js"), "load"), troubleFails: false },
  acceptance: { load: /* @__PURE__ */ __name(() => import("./action.commands.acceptance.lazy.js"), "load"), troubleFails: true },
  audit: { load: /* @__PURE__ */ __name(() => import("./action.commands.audit.lazy.js"), "load"), troubleFails: true },
  pipeline: { load: /* @__PURE__ */ __name(() => import("./action.commands.pipeline.lazy.js"), "load"), troubleFails: true },
  generate: { load: /* @__PURE__ */ __name(() => import("./action.commands.generate.lazy.js"), "load"), troubleFails: true },
  "slash-command": { load: /* @__PURE__ */ __name(() => import("./action.commands.slash-command.lazy.js"), "load"), troubleFails: true }
};
function chooseCommand() {
  const name = input("command")?.toLowerCase() ?? "heal";
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name];
  throw new SetupError(`Restitch has no command "${name}".`, {
    reason: `The commands are ${Object.keys(COMMANDS).join(", ")}.`,
    remedy: 'Correct the "command" input.'
  });
}
__name(chooseCommand, "chooseCommand");

// action/main.ts
var LINGER_MS = 1e3;
var troubleFails = true;
Error.stackTraceLimit = 30;
exitOnSignals();
function reportTrouble(error2) {
  (troubleFails ? error : warning)(describeError(error2), { title: "Restitch could not finish" });
  const detail = process.env.RESTITCH_DEBUG || isDebug() ? error2 : crashFrames(error2);
  if (detail) console.error(detail);
  if (troubleFails) process.exitCode = 1;
}
__name(reportTrouble, "reportTrouble");
process.on("uncaughtException", (error2) => {
  reportTrouble(error2);
  process.exit();
});
try {
  const command = chooseCommand();
  troubleFails = flagInput("fail-on-error") || command.troubleFails;
  trustWorkspace(workspace());
  const nodeOptions = input("node-options");
  if (nodeOptions) process.env.NODE_OPTIONS = nodeOptions;
  await (await command.load()).run();
} catch (error2) {
  reportTrouble(error2);
}
setTimeout(() => process.exit(), LINGER_MS).unref();
