import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  STORED_REMEDY,
  readInput,
  stoppedStage
} from "./pipeline.store.js";
import {
  jsonObjectSchema,
  placeholderNames,
  readJsonFile
} from "./pipeline.records.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/boundary.ts
import path from "node:path";
function carriedOutputs({ directory, summary }, stages = summary.stages) {
  const stopped = stoppedStage(summary);
  const known = new Set(placeholderNames(readInput(directory)));
  const outputs = [];
  for (const stage of summary.stages) {
    if (stage === stopped) break;
    const file = path.join(directory, stage.directory, "output.json");
    const output = readJsonFile(file, jsonObjectSchema, "a stage's output", STORED_REMEDY);
    if (placeholderNames(output).some((name) => !known.has(name))) break;
    outputs.push(output);
  }
  const boundary = stages.findLastIndex(({ resumeBoundary }, index) => resumeBoundary && index <= outputs.length);
  return outputs.slice(0, Math.max(0, boundary));
}
__name(carriedOutputs, "carriedOutputs");

export {
  carriedOutputs
};
