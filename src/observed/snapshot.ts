// What a page looked like, as data. A whole page and a remembered corner of one have the same form, so they compare.
import { z } from 'zod';

const pageElementSchema = z.object({
  /** The index of its parent in the snapshot, or -1. A parent always comes before its children. */
  parent: z.int(),
  tag: z.string(),
  /** Its place among the siblings with its tag, from 1. */
  position: z.int().optional(),
  role: z.string().optional(),
  /** The accessible name. */
  name: z.string().optional(),
  /** The start of its text content. What a person typed into a field is never recorded. */
  text: z.string().optional(),
  /** It holds text itself, rather than only through its children. */
  ownsText: z.boolean().optional(),
  /** The closest text around it. */
  near: z.string().optional(),
  /** For a short text, its column's header or the words just before it. */
  caption: z.string().optional(),
  /** The heading that it starts with. */
  heading: z.string().optional(),
  /** The classes, image names or drawing of the icon inside it. */
  icon: z.string().optional(),
  classes: z.array(z.string()).optional(),
  attributes: z.record(z.string(), z.string()).optional(),
  hidden: z.boolean().optional(),
  /** It has the keyboard's focus. Noted only in a whole page. */
  focused: z.boolean().optional(),
  /** It looks clickable although it has no such role. */
  pointer: z.boolean().optional(),
  /** A sibling has the same tag and leading class, as rows and cards do. */
  repeated: z.boolean().optional(),
  /** The classes (as `.name`) and attributes that it gained, or that changed, since the test's last action. */
  changed: z.array(z.string()).optional(),
  /** It, or something around it, was added to the page since the test's last action. */
  added: z.boolean().optional(),
  /** x, y, width and height in the document. */
  box: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
});

export const snapshotSchema = z.object({ url: z.string(), elements: z.array(pageElementSchema) });

/** What a locator pointed at. `elements` holds only its targets, their look-alikes, and the containers of both. */
export const fingerprintSchema = snapshotSchema.extend({
  targets: z.array(z.int()),
  lookalikes: z.array(z.int()),
  /** How many elements matched; `targets` holds the first few. */
  count: z.int(),
});

export type PageElement = z.infer<typeof pageElementSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Fingerprint = z.infer<typeof fingerprintSchema>;
