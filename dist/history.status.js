import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  listMigrations,
  sql
} from "./vendor.kysely.2.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/history/status.ts
import { setTimeout } from "node:timers/promises";
var READY_WITHIN_MS = 3e3;
function isAnswering(db) {
  const answer = sql`select 1`.execute(db).then(
    () => true,
    () => false
  );
  return Promise.race([answer, setTimeout(READY_WITHIN_MS, false, { ref: false })]);
}
__name(isAnswering, "isAnswering");
async function readStatus(db) {
  const migrations = await listMigrations(db);
  const applied = migrations.filter((migration) => migration.applied).map(({ name }) => name);
  const pending = migrations.filter((migration) => !migration.applied).map(({ name }) => name);
  if (pending.length) return { applied, pending };
  const count = /* @__PURE__ */ __name(async (table) => {
    const query = db.selectFrom(table).select(({ fn }) => fn.countAll().as("count"));
    return (await query.executeTakeFirstOrThrow()).count;
  }, "count");
  const counts = {
    repositories: await count("repositories"),
    runs: await count("runs"),
    attempts: await count("attempts")
  };
  return { applied, pending, counts };
}
__name(readStatus, "readStatus");

export {
  isAnswering,
  readStatus
};
