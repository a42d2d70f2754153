import { z } from 'zod';
import { chainSchema } from '../locator/schema.ts';
import { fingerprintSchema } from '../observed/snapshot.ts';
import { operationSchema } from './operation.ts';

/** The element that an operation was about, when it last passed. */
const savedElementSchema = z.object({ locator: chainSchema, fingerprint: fingerprintSchema.optional() });

/** What a sentence came to. A replay needs nothing else. */
export const savedSentenceSchema = z.object({
  by: z.enum(['grammar', 'claude']),
  /** It was read against the page, and is again in each run. */
  grounded: z.boolean().optional(),
  operations: z.array(z.object({ operation: operationSchema, element: savedElementSchema.optional() })),
});

export type SavedElement = z.output<typeof savedElementSchema>;
export type SavedSentence = z.output<typeof savedSentenceSchema>;
