// An element in the few words that a reviewer needs, to compare what a locator found with what it finds.
import { z } from 'zod';

export const elementFactsSchema = z.object({
  /** Its role and tag, as `link <a>`. */
  kind: z.string(),
  says: z.string().optional(),
  /** Its attributes and classes, as `type="submit"` and `.primary`. */
  marks: z.array(z.string()),
  near: z.string().optional(),
  /** The containers that have a role, the innermost last. */
  within: z.array(z.string()),
  /** How many elements the locator matched. The facts are of the first. */
  count: z.int(),
});

const sizeSchema = z.object({ width: z.number(), height: z.number() });

/** Where an element is in a screenshot, in pixels. */
export const focusSchema = z.object({ picture: sizeSchema, box: sizeSchema.extend({ x: z.number(), y: z.number() }) });

export type ElementFacts = z.infer<typeof elementFactsSchema>;
export type Focus = z.infer<typeof focusSchema>;
