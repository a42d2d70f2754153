import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SETTINGS_PATH,
  loadSettings,
  parseSettings,
  settingsSchema
} from "./config.sections.model.js";
import "./vendor.yaml.js";
import "./vendor.zod.js";
import "./config.text-file.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  SETTINGS_PATH,
  loadSettings,
  parseSettings,
  settingsSchema
};
