import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  scalar,
  straightenYaml,
  toLines
} from "./generate.plan.front-matter.js";
import {
  copyWorkingTree,
  linkPackages
} from "./workspace.copy.js";
import {
  resolvePlaceholders
} from "./redaction.redact.js";
import {
  globSync
} from "./vendor.picomatch.js";
import {
  writeFileAtomically
} from "./runtime.write-file.js";
import {
  parseYaml
} from "./vendor.yaml.js";
import {
  external_exports
} from "./vendor.zod.js";
import {
  findRepository
} from "./workspace.git.js";
import {
  MEGABYTE,
  readTextFile
} from "./config.text-file.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/generate/project.ts
import path2 from "node:path";

// src/generate/profile.ts
import fs from "node:fs";
import path from "node:path";
var optional = /* @__PURE__ */ __name((schema) => external_exports.preprocess((value) => value === null || value === "" ? void 0 : value, schema.optional()).optional(), "optional");
var place = external_exports.string().transform((typed) => path.posix.normalize(typed.trim().replaceAll("\\", "/")).replace(/(?<=.)\/$/, "")).refine((file) => !/^(\/|[a-z]:|\.\.(\/|$))/i.test(file), "write a path inside the project, such as tests/pages");
var pattern = external_exports.string().check(({ value, issues }) => {
  try {
    new RegExp(value, "m");
  } catch (error) {
    issues.push({ code: "custom", input: value, message: messageOf(error) });
  }
});
var structuralCheck = external_exports.strictObject({
  name: scalar,
  pattern,
  file_glob: external_exports.string().min(1).default("**"),
  must_match: external_exports.boolean().default(true),
  error_message: optional(external_exports.string())
});
var auth = external_exports.strictObject({
  strategy: external_exports.string().toLowerCase().pipe(external_exports.enum(["none", "api", "form", "basic"])).default("api"),
  username: optional(scalar),
  password: optional(scalar),
  login_path: optional(external_exports.string().regex(/^\/(?![/\\])/, "write a path that starts with /")),
  username_field: optional(external_exports.string())
});
var profileSchema = external_exports.strictObject({
  name: optional(scalar),
  description: optional(external_exports.string()),
  stack: optional(external_exports.json()),
  project_root: optional(external_exports.string()),
  po_base_dir: optional(place),
  test_dir: optional(place),
  barrel_export: optional(place),
  fixture_path: optional(place),
  base_url: optional(external_exports.string().regex(/^(https?:\/\/\S|\$\{)/, "write a URL, such as http://localhost:3000")),
  auth: optional(auth),
  validation: optional(
    external_exports.strictObject({
      lint_command: optional(external_exports.string()),
      typecheck_command: optional(external_exports.string()),
      structural_checks: optional(external_exports.array(structuralCheck))
    })
  )
});
var NO_PROFILE = { knowledge: {} };
function parseProfile(text, file) {
  const lines = toLines(text).map((line) => line.startsWith("```") ? "" : line);
  const first = lines.findIndex((line) => line.trim() && !line.startsWith("#"));
  const isTitle = new RegExp("^\\p{Lu}[^:]*$", "u").test(lines[first] ?? "") && lines.some((line) => /^\w+:/.test(line));
  if (isTitle) lines[first] = "";
  const origin = { file, remedy: "docs/guides/generate.md in Restitch describes profiles." };
  return { ...parseYaml(straightenYaml(lines.join("\n")), profileSchema, origin), knowledge: {} };
}
__name(parseProfile, "parseProfile");
function readKnowledge(profileFolder) {
  const folder = path.join(profileFolder, "knowledge");
  const read = /* @__PURE__ */ __name((name) => toLines(readTextFile(path.join(folder, name), { what: "the knowledge file", maxBytes: MEGABYTE })).join("\n"), "read");
  const names = globSync("**/*.md", { cwd: folder, caseSensitiveMatch: false }).sort();
  return Object.fromEntries(names.map((name) => [name.toLowerCase(), read(name)]));
}
__name(readKnowledge, "readKnowledge");
function loadProfile(profilesDir, name) {
  const folder = path.join(profilesDir, name);
  const file = ["profile.yaml", "profile.yml"].map((each) => path.join(folder, each)).find(fs.existsSync);
  if (!file) {
    const known = globSync("*/profile.{yaml,yml}", { cwd: profilesDir }).map((each) => path.dirname(each));
    throw new SetupError(`There is no profile "${name}".`, {
      reason: `${path.join(folder, "profile.yaml")} does not exist.`,
      remedy: known.length ? `Choose one of: ${known.sort().join(", ")}.` : "Create it, or pass --profiles-dir."
    });
  }
  return {
    ...parseProfile(readTextFile(file, { what: "the profile", maxBytes: MEGABYTE }), file),
    knowledge: { ...readKnowledge(path.join(profilesDir, "_base")), ...readKnowledge(folder) }
  };
}
__name(loadProfile, "loadProfile");

// src/generate/project.ts
function openProject(options) {
  const profilesDir = path2.resolve(options.profilesDir ?? path2.join(options.cwd, "profiles"));
  if (!options.profile) return { profile: NO_PROFILE, profilesDir, repository: findRepository(options.cwd) };
  const profile = loadProfile(profilesDir, options.profile);
  const root = process.env.PROJECT_ROOT || resolvePlaceholders(profile.project_root ?? ".", process.env);
  return { profile, profilesDir, repository: findRepository(path2.resolve(options.cwd, root)) };
}
__name(openProject, "openProject");

// src/generate/sandbox.ts
import fs2 from "node:fs";
import path3 from "node:path";
var readIfThere = /* @__PURE__ */ __name((file) => fs2.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs2.readFileSync(file, "utf8") : void 0, "readIfThere");
function outerPackages(root) {
  const parent = path3.dirname(root);
  if (parent === root) return void 0;
  return fs2.existsSync(path3.join(parent, "node_modules")) ? parent : outerPackages(parent);
}
__name(outerPackages, "outerPackages");
var Sandbox = class {
  static {
    __name(this, "Sandbox");
  }
  /** The copy of the repository, and of the project's folder in it. */
  root;
  directory;
  /** The run's changes, by path from the project's folder. */
  files;
  #project;
  #copy;
  constructor({ root, directory }, files) {
    this.#project = directory;
    this.#copy = copyWorkingTree(root);
    this.root = this.#copy.path;
    this.directory = path3.join(this.root, path3.relative(root, directory));
    this.files = files;
    const outer = outerPackages(root);
    if (outer) linkPackages(outer, this.root);
    this.restore();
  }
  pathOf(file) {
    return path3.join(this.directory, file);
  }
  read(file) {
    return readIfThere(this.pathOf(file));
  }
  /** As it was before the run. */
  original(file) {
    return Object.hasOwn(this.files, file) ? this.files[file]?.before ?? void 0 : this.read(file);
  }
  list(pattern2) {
    const ignore = ["**/node_modules/**", "**/.git/**"];
    return globSync(pattern2, { cwd: this.directory, ignore, followSymbolicLinks: false }).sort();
  }
  /** Whether the path stays in the copy, also where a link is on the way. */
  holds(file) {
    let existing = this.pathOf(file);
    while (!fs2.lstatSync(existing, { throwIfNoEntry: false })) existing = path3.dirname(existing);
    return fs2.existsSync(existing) && `${fs2.realpathSync(existing)}${path3.sep}`.startsWith(this.root + path3.sep);
  }
  /** Writes to the copy without making it one of the run's changes. */
  put(file, text) {
    if (!this.holds(file)) {
      throw new SetupError(`Cannot write ${file}.`, {
        reason: "It lies outside the repository, or behind a link that leads out of it.",
        remedy: "Name folders of the repository in a profile: test_dir and po_base_dir."
      });
    }
    writeFileAtomically(this.pathOf(file), text);
  }
  write(file, text) {
    const before = this.original(file) ?? null;
    this.put(file, text);
    if (text === before) delete this.files[file];
    else this.files[file] = { before, text };
  }
  /** Takes back all of the run's changes. */
  discard() {
    for (const [file, { before }] of Object.entries(this.files)) {
      if (before === null) fs2.rmSync(this.pathOf(file), { force: true });
      else this.put(file, before);
      delete this.files[file];
    }
  }
  /** Undoes whatever a tool did to the run's files, such as a lint command with `--fix`. */
  restore() {
    for (const [file, { text }] of Object.entries(this.files)) if (this.read(file) !== text) this.put(file, text);
  }
  /** Writes all of the files or, if somebody has changed one in the meantime, none. */
  deliver() {
    const entries = Object.entries(this.files);
    for (const [file, { before, text }] of entries) {
      const now = readIfThere(path3.join(this.#project, file)) ?? null;
      if (now === before || now === text) continue;
      throw new SetupError(`Cannot write ${file}.`, {
        reason: "It has changed since this run read it.",
        remedy: "Start a new run. Nothing was written."
      });
    }
    for (const [file, { text }] of entries) writeFileAtomically(path3.join(this.#project, file), text);
  }
  remove() {
    this.#copy.remove();
  }
};

export {
  openProject,
  Sandbox
};
