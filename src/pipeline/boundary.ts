import path from 'node:path';
import { readJsonFile } from './project/json-file.ts';
import type { JsonObject } from './public/types.ts';
import { jsonObjectSchema } from './records.ts';
import { placeholderNames } from './secrets.ts';
import { readInput, stoppedStage, STORED_REMEDY, type StoredRun } from './store.ts';

/**
 * The outputs of the stages before the boundary where a run resumes: the nearest one at or before the stage that
 * stopped it. The first stage is always one. A stage whose stored output lacks a secret runs again too, unless the
 * run's input names that secret: an app's own text must never be able to ask for one of our variables.
 */
export function carriedOutputs(
  { directory, summary }: StoredRun,
  stages: { resumeBoundary: boolean }[] = summary.stages,
): JsonObject[] {
  const stopped = stoppedStage(summary);
  const known = new Set(placeholderNames(readInput(directory)));
  const outputs: JsonObject[] = [];
  for (const stage of summary.stages) {
    if (stage === stopped) break;
    const file = path.join(directory, stage.directory, 'output.json');
    const output = readJsonFile(file, jsonObjectSchema, "a stage's output", STORED_REMEDY);
    if (placeholderNames(output).some((name) => !known.has(name))) break;
    outputs.push(output);
  }
  const boundary = stages.findLastIndex(({ resumeBoundary }, index) => resumeBoundary && index <= outputs.length);
  return outputs.slice(0, Math.max(0, boundary));
}
