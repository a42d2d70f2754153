import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";
import {
  childEnvironment,
  createTempDirectory,
  foldersUp,
  nodeCommand
} from "./workspace.git.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/runner/installation.ts
import fs3 from "node:fs";
import { createRequire } from "node:module";
import path3 from "node:path";

// src/workspace/package-manager.ts
import fs from "node:fs";
import path from "node:path";
var FROZEN_INSTALLS = {
  "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
  "yarn.lock": "yarn install --immutable",
  "bun.lock": "bun install --frozen-lockfile",
  "bun.lockb": "bun install --frozen-lockfile",
  "npm-shrinkwrap.json": "npm ci",
  "package-lock.json": "npm ci"
};
var LOCKFILES = Object.keys(FROZEN_INSTALLS);
function frozenInstallIn(folder) {
  const read = /* @__PURE__ */ __name((name) => fs.existsSync(path.join(folder, name)) ? fs.readFileSync(path.join(folder, name), "utf8") : "", "read");
  const commands = LOCKFILES.filter((name) => fs.existsSync(path.join(folder, name))).map(
    (name) => name === "yarn.lock" && /^# yarn lockfile v1/m.test(read(name)) ? "yarn install --frozen-lockfile" : FROZEN_INSTALLS[name]
  );
  const named = /"packageManager"\s*:\s*"(\w+)@/.exec(read("package.json"))?.[1];
  return commands.find((command) => command.startsWith(`${named} `)) ?? commands[0];
}
__name(frozenInstallIn, "frozenInstallIn");
var installCommandFor = /* @__PURE__ */ __name((directory) => foldersUp(directory).map(frozenInstallIn).find(Boolean) ?? "npm install", "installCommandFor");

// src/runner/plug-n-play.ts
import { spawnSync } from "node:child_process";
import fs2 from "node:fs";
import path2 from "node:path";
import { pathToFileURL } from "node:url";
var LIST_PACKAGES = `
const path = require('node:path'), fs = require('node:fs'), from = process.cwd() + path.sep;
const pnp = require('node:module').findPnpApi(from), packages = [];
for (const owner of [pnp.findPackageLocator(from), pnp.topLevel].filter(Boolean)) {
  const { packageDependencies, packageLocation } = pnp.getPackageInformation(owner);
  for (const name of packageDependencies.keys()) {
    try {
      const folder = pnp.resolveToUnqualified(name, packageLocation, { considerBuiltins: false });
      const { version, bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
      packages.push({ name, folder, version, bin: typeof bin === 'string' ? { [path.basename(name)]: bin } : bin });
    } catch {} // A peer that nobody provides, or a package for another system.
  }
}
console.log(JSON.stringify(packages));`;
var packagesSchema = external_exports.array(
  external_exports.object({
    name: external_exports.string(),
    folder: external_exports.string(),
    version: external_exports.string().default(""),
    bin: external_exports.record(external_exports.string(), external_exports.string()).catch({})
  })
);
var known = /* @__PURE__ */ new Map();
function listPackages(runtime, directory) {
  const options = { cwd: directory, encoding: "utf8", env: childEnvironment(), timeout: 6e4 };
  const args = ["--require", runtime, "--input-type=commonjs", "--eval", LIST_PACKAGES];
  const { status, stdout, stderr, error } = spawnSync(nodeCommand(), args, options);
  if (status === 0) return packagesSchema.parse(JSON.parse(stdout.trim().split("\n").at(-1)));
  throw new SetupError(`Cannot load Yarn's ${runtime}.`, {
    reason: error?.message ?? /^\w*Error.*/m.exec(stderr)?.[0] ?? "It failed without a word.",
    remedy: "Run `yarn install`."
  });
}
__name(listPackages, "listPackages");
function writeCommands(packages) {
  const { path: folder } = createTempDirectory();
  const quoted = /* @__PURE__ */ __name((text) => `'${text.replaceAll("'", "'\\''")}'`, "quoted");
  for (const { folder: home, bin } of packages.toReversed()) {
    for (const [name, script] of Object.entries(bin)) {
      const [command, target] = [path2.join(folder, path2.basename(name)), path2.join(home, script)];
      fs2.writeFileSync(command, `#!/bin/sh
exec ${quoted(nodeCommand())} ${quoted(target)} "$@"
`, { mode: 493 });
      if (process.platform === "win32") fs2.writeFileSync(`${command}.cmd`, `@"${nodeCommand()}" "${target}" %*\r
`);
    }
  }
  return folder;
}
__name(writeCommands, "writeCommands");
function open(root, directory) {
  const [runtime, loader] = [path2.join(root, ".pnp.cjs"), path2.join(root, ".pnp.loader.mjs")];
  const packages = listPackages(runtime, directory);
  const forModules = fs2.existsSync(loader) ? ` --experimental-loader ${pathToFileURL(loader).href}` : "";
  const nodeOptions = `--require ${JSON.stringify(runtime)}${forModules}`;
  return { root, packages, nodeOptions, commandFolder: writeCommands(packages) };
}
__name(open, "open");
function findPlugAndPlay(directory) {
  const has = /* @__PURE__ */ __name((folder, name) => fs2.existsSync(path2.join(folder, name)), "has");
  const isTop = /* @__PURE__ */ __name((folder) => [".pnp.cjs", "node_modules/@playwright/test", "node_modules/playwright"].some((name) => has(folder, name)), "isTop");
  const root = foldersUp(directory).find(isTop);
  if (!root || !has(root, ".pnp.cjs")) return void 0;
  if (!known.has(directory)) known.set(directory, open(root, directory));
  return known.get(directory);
}
__name(findPlugAndPlay, "findPlugAndPlay");
var withoutPlugAndPlay = /* @__PURE__ */ __name((nodeOptions) => nodeOptions.replace(/--(?:require|experimental-loader)[ =](?:"[^"]*|[^\s"]*)\.pnp\.(?:cjs|loader\.mjs)"?/g, "").trim(), "withoutPlugAndPlay");

// src/runner/installation.ts
var OLDEST_MINOR = 48;
var PACKAGES = ["@playwright/test", "playwright"];
var CONFIG_NAMES = ["ts", "js", "mts", "mjs", "cts", "cjs"].map(
  (extension) => `playwright.config.${extension}`
);
function findManifest(from) {
  const own = (createRequire(path3.join(from, "any.js")).resolve.paths("playwright") ?? []).filter(
    (folder) => !path3.relative(path3.dirname(folder), from).startsWith("..")
  );
  return PACKAGES.flatMap((name) => own.map((folder) => path3.join(folder, name, "package.json"))).find(
    (file) => fs3.existsSync(file)
  );
}
__name(findManifest, "findManifest");
function findPackage(from) {
  const yarn = findPlugAndPlay(from);
  if (yarn) return PACKAGES.flatMap((wanted) => yarn.packages.filter(({ name }) => name === wanted))[0];
  const manifest = findManifest(from);
  if (!manifest) return void 0;
  const { version } = external_exports.object({ version: external_exports.string() }).parse(JSON.parse(fs3.readFileSync(manifest, "utf8")));
  return { folder: path3.dirname(fs3.realpathSync(manifest)), version };
}
__name(findPackage, "findPackage");
var configIn = /* @__PURE__ */ __name((directory) => CONFIG_NAMES.map((name) => path3.join(directory, name)).find((file) => fs3.existsSync(file)), "configIn");
function refuseConfigAbove(directory) {
  const isTop = /* @__PURE__ */ __name((folder) => folder === path3.dirname(folder) || ["package.json", ".git"].some((name) => fs3.existsSync(path3.join(folder, name))), "isTop");
  for (let folder = directory; !isTop(folder); ) {
    folder = path3.dirname(folder);
    if (!configIn(folder)) continue;
    throw new SetupError(`There is no Playwright config in ${directory}.`, {
      reason: `There is one in ${folder}.`,
      remedy: "Run the command there, or pass that folder as --cwd."
    });
  }
}
__name(refuseConfigAbove, "refuseConfigAbove");
function findConfig(directory, config) {
  if (!config) return configIn(directory);
  if (fs3.statSync(config, { throwIfNoEntry: false })?.isFile()) return fs3.realpathSync(config);
  throw new SetupError(`Cannot read the Playwright config at ${config}.`, {
    reason: "There is no such file.",
    remedy: "Check --config: it is relative to the current folder."
  });
}
__name(findConfig, "findConfig");
function findPlaywright(directory, config) {
  const configFile = findConfig(directory, config);
  if (!configFile) refuseConfigAbove(directory);
  const installed = findPackage(configFile ? path3.dirname(configFile) : directory);
  if (!installed) {
    throw new SetupError(`Playwright is not installed in ${directory}.`, {
      reason: "Restitch runs your tests with the project's own @playwright/test.",
      remedy: `Install the project's packages (\`${installCommandFor(directory)}\`), or pass the project's folder as --cwd.`
    });
  }
  const { folder, version } = installed;
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major < 1 || major === 1 && minor < OLDEST_MINOR) {
    throw new SetupError(`Playwright ${version} is too old.`, {
      reason: `Restitch works with 1.${OLDEST_MINOR} and later.`,
      remedy: "Upgrade it: npm install --save-dev @playwright/test@latest"
    });
  }
  return { directory, configFile, version, cli: path3.join(folder, "cli.js") };
}
__name(findPlaywright, "findPlaywright");

export {
  LOCKFILES,
  frozenInstallIn,
  findPlugAndPlay,
  withoutPlugAndPlay,
  OLDEST_MINOR,
  CONFIG_NAMES,
  findPlaywright
};
