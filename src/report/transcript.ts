import { z } from 'zod';

/** One thing that happened during an attempt, in order. Model turns and our own steps share this form. */
export const transcriptEntrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('note'), text: z.string() }),
  z.object({ type: z.literal('prompt'), role: z.enum(['system', 'user']), text: z.string() }),
  z.object({ type: z.literal('reply'), text: z.string(), stopReason: z.string().optional() }),
  z.object({
    type: z.literal('tool'),
    name: z.string(),
    input: z.unknown(),
    output: z.string(),
    isError: z.boolean(),
    durationMs: z.number(),
  }),
]);

export const usageSchema = z.object({
  model: z.string(),
  turns: z.number(),
  toolCalls: z.number(),
  inputTokens: z.number(),
  cacheWriteTokens: z.number(),
  cacheReadTokens: z.number(),
  outputTokens: z.number(),
  /** Null when the model's price is unknown. */
  dollars: z.number().nullable(),
});

export type TranscriptEntry = z.infer<typeof transcriptEntrySchema>;
export type Usage = z.infer<typeof usageSchema>;
