import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  isAlive
} from "./runtime.liveness.js";
import {
  digest
} from "./text.digest.js";
import {
  MEGABYTE
} from "./config.text-file.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/workspace/git.ts
import { spawnSync as spawnSync2 } from "node:child_process";
import fs3 from "node:fs";
import path3 from "node:path";

// src/workspace/folders.ts
import path from "node:path";
function foldersUp(directory) {
  const parent = path.dirname(directory);
  return parent === directory ? [directory] : [directory, ...foldersUp(parent)];
}
__name(foldersUp, "foldersUp");

// src/workspace/process.ts
import { spawn } from "node:child_process";

// src/workspace/cleanup.ts
import fs from "node:fs";
import os from "node:os";
import path2 from "node:path";
var pending = /* @__PURE__ */ new Set();
process.once("exit", () => {
  for (const task of [...pending].reverse()) {
    try {
      task();
    } catch (error) {
      console.error(`restitch: Could not clean up: ${messageOf(error)}`);
    }
  }
});
function onExit(task) {
  const once = /* @__PURE__ */ __name(() => {
    if (pending.delete(once)) task();
  }, "once");
  pending.add(once);
  return once;
}
__name(onExit, "onExit");
function machineTag() {
  const namespace = "/proc/self/ns/pid";
  return digest(`${os.hostname()} ${fs.existsSync(namespace) ? fs.readlinkSync(namespace) : ""}`, 6);
}
__name(machineTag, "machineTag");
function removeAbandoned(prefix) {
  for (const name of fs.readdirSync(os.tmpdir())) {
    const pid = name.startsWith(prefix) ? /^(\d+)-\w{6}$/.exec(name.slice(prefix.length))?.[1] : void 0;
    if (!pid || isAlive(Number(pid))) continue;
    try {
      fs.rmSync(path2.join(os.tmpdir(), name), { recursive: true, force: true });
    } catch {
    }
  }
}
__name(removeAbandoned, "removeAbandoned");
var ownPrefix;
function createTempDirectory() {
  if (!ownPrefix) removeAbandoned(ownPrefix = `restitch-${machineTag()}-`);
  const directory = fs.realpathSync(fs.mkdtempSync(path2.join(os.tmpdir(), `${ownPrefix}${process.pid}-`)));
  return {
    path: directory,
    remove: onExit(() => fs.rmSync(directory, { recursive: true, force: true, maxRetries: 5 }))
  };
}
__name(createTempDirectory, "createTempDirectory");

// src/workspace/process-tree.ts
import { spawnSync } from "node:child_process";
import fs2 from "node:fs";
function parentsOfAll() {
  if (process.platform !== "linux") {
    const listing = spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout ?? "";
    return [...listing.matchAll(/(\d+)\s+(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]);
  }
  return fs2.readdirSync("/proc").flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = fs2.readFileSync(`/proc/${name}/stat`, "utf8");
      return [[Number(name), Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2])]];
    } catch {
      return [];
    }
  });
}
__name(parentsOfAll, "parentsOfAll");
function killProcessTree(pid) {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/T", "/F"]);
    return;
  }
  const parents = parentsOfAll();
  const tree = /* @__PURE__ */ new Set([pid]);
  for (const member of tree) for (const [child, parent] of parents) if (parent === member) tree.add(child);
  for (const target of [...tree].flatMap((member) => [-member, member])) {
    try {
      process.kill(target, "SIGKILL");
    } catch {
    }
  }
}
__name(killProcessTree, "killProcessTree");

// src/workspace/process.ts
var WITHHELD = /^(ANTHROPIC_(API_KEY|AUTH_TOKEN)|INPUT_.*|ACTIONS_(RUNTIME|ID_TOKEN_REQUEST)_.*|RESTITCH_(DATABASE_URL|.*_(TOKEN|SECRET)))$/i;
var OUTPUT_TAIL = 2e5;
var isWithheld = /* @__PURE__ */ __name((name) => WITHHELD.test(name), "isWithheld");
function childEnvironment(extra = {}) {
  return { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))), ...extra };
}
__name(childEnvironment, "childEnvironment");
var nodeCommand = /* @__PURE__ */ __name(() => process.env.GITHUB_ACTIONS ? "node" : process.execPath, "nodeCommand");
function runProcess(command, args, options) {
  const { cwd, env, signal, shell, inherit, onOutput } = options;
  if (signal?.aborted) return Promise.resolve({ code: null, output: "", aborted: true, durationMs: 0 });
  const started = Date.now();
  const child = spawn(command, args, {
    cwd,
    env: childEnvironment(env),
    shell,
    stdio: inherit ? "inherit" : ["ignore", "pipe", "pipe"],
    // Out of the terminal's group, so that on Ctrl-C the tree is still whole when we end it.
    detached: !inherit && process.platform !== "win32",
    windowsHide: true
  });
  const kill = onExit(() => {
    if (child.pid && child.exitCode === null && child.signalCode === null) killProcessTree(child.pid);
  });
  signal?.addEventListener("abort", kill);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text) => {
      output = (output + text).slice(-OUTPUT_TAIL);
      onOutput?.(text);
    });
  }
  return new Promise((resolve, reject) => {
    child.once("error", (cause) => {
      const remedy = `Check that ${command} is installed and on PATH, and that ${cwd} exists.`;
      reject(new SetupError(`Cannot start ${command}.`, { reason: cause.message, remedy, cause }));
    });
    child.once(
      "exit",
      () => setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()), 1e3).unref()
    );
    child.once(
      "close",
      (code) => resolve({ code, output, aborted: signal?.aborted ?? false, durationMs: Date.now() - started })
    );
  }).finally(() => {
    signal?.removeEventListener("abort", kill);
    kill();
  });
}
__name(runProcess, "runProcess");

// src/workspace/git.ts
var trusted;
function trustWorkspace(directory) {
  trusted = fs3.existsSync(directory) ? fs3.realpathSync(directory) : void 0;
}
__name(trustWorkspace, "trustWorkspace");
function trustedFolders(directory) {
  if (!trusted || !fs3.existsSync(directory)) return [];
  const folders = foldersUp(fs3.realpathSync(directory));
  return folders.slice(0, folders.indexOf(trusted) + 1);
}
__name(trustedFolders, "trustedFolders");
function runGit(cwd, args, env, input) {
  const trust = trustedFolders(cwd).flatMap((folder) => ["-c", `safe.directory=${folder.replaceAll(path3.sep, "/")}`]);
  return spawnSync2("git", ["-c", "core.quotePath=false", ...trust, ...args], {
    cwd,
    input,
    encoding: "utf8",
    env: childEnvironment({ GIT_OPTIONAL_LOCKS: "0", ...env }),
    maxBuffer: 256 * MEGABYTE
  });
}
__name(runGit, "runGit");
function git(cwd, args, env = {}, input) {
  const result = runGit(cwd, args, env, input);
  return result.status === 0 ? result.stdout : void 0;
}
__name(git, "git");
function topOfRepository(directory) {
  const { status, stdout, stderr, error } = runGit(directory, ["rev-parse", "--show-toplevel"], { LC_ALL: "C" });
  if (status === 0) return stdout.trim() || void 0;
  if (error || /not a git repository/i.test(stderr)) return void 0;
  throw new SetupError(`git cannot open the repository that holds ${directory}.`, {
    reason: stderr.trim().replace(/\s+/g, " "),
    remedy: "Restitch needs it to find its settings and to write the paths of a patch. Make `git status` work there."
  });
}
__name(topOfRepository, "topOfRepository");
function topWithoutGit(directory) {
  const inWorkspace = trustedFolders(directory);
  const holding = /* @__PURE__ */ __name((name) => (folder) => fs3.existsSync(path3.join(folder, name)), "holding");
  return foldersUp(directory).find(holding(".git/HEAD")) ?? inWorkspace.findLast(holding(".github")) ?? directory;
}
__name(topWithoutGit, "topWithoutGit");
function findRepository(cwd) {
  if (!fs3.statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SetupError(`Cannot open the project at ${cwd}.`, {
      reason: "There is no such folder.",
      remedy: "Pass the folder that holds the Playwright config as --cwd."
    });
  }
  const directory = fs3.realpathSync(cwd);
  const top = topOfRepository(directory);
  if (!top) return { root: topWithoutGit(directory), directory };
  return {
    root: fs3.realpathSync(top),
    directory,
    commit: git(directory, ["rev-parse", "--verify", "--quiet", "HEAD"])?.trim(),
    branch: git(directory, ["branch", "--show-current"])?.trim() || void 0
  };
}
__name(findRepository, "findRepository");
var relativeTo = /* @__PURE__ */ __name((root, file) => path3.relative(root, file).split(path3.sep).join("/"), "relativeTo");
var isShallow = /* @__PURE__ */ __name((root) => git(root, ["rev-parse", "--is-shallow-repository"])?.trim() === "true", "isShallow");

export {
  foldersUp,
  onExit,
  createTempDirectory,
  isWithheld,
  childEnvironment,
  nodeCommand,
  runProcess,
  trustWorkspace,
  git,
  findRepository,
  relativeTo,
  isShallow
};
