import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SCHEMA,
  listMigrations,
  migrate
} from "./vendor.kysely.2.js";
import "./config.errors.js";
import "./vendor.esbuild.js";
export {
  SCHEMA,
  listMigrations,
  migrate
};
