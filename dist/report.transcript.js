import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";

// src/report/transcript.ts
var transcriptEntrySchema = external_exports.discriminatedUnion("type", [
  external_exports.object({ type: external_exports.literal("note"), text: external_exports.string() }),
  external_exports.object({ type: external_exports.literal("prompt"), role: external_exports.enum(["system", "user"]), text: external_exports.string() }),
  external_exports.object({ type: external_exports.literal("reply"), text: external_exports.string(), stopReason: external_exports.string().optional() }),
  external_exports.object({
    type: external_exports.literal("tool"),
    name: external_exports.string(),
    input: external_exports.unknown(),
    output: external_exports.string(),
    isError: external_exports.boolean(),
    durationMs: external_exports.number()
  })
]);
var usageSchema = external_exports.object({
  model: external_exports.string(),
  turns: external_exports.number(),
  toolCalls: external_exports.number(),
  inputTokens: external_exports.number(),
  cacheWriteTokens: external_exports.number(),
  cacheReadTokens: external_exports.number(),
  outputTokens: external_exports.number(),
  /** Null when the model's price is unknown. */
  dollars: external_exports.number().nullable()
});

export {
  transcriptEntrySchema,
  usageSchema
};
