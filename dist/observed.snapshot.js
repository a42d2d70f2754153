import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  external_exports
} from "./vendor.zod.js";

// src/observed/snapshot.ts
var pageElementSchema = external_exports.object({
  /** The index of its parent in the snapshot, or -1. A parent always comes before its children. */
  parent: external_exports.int(),
  tag: external_exports.string(),
  /** Its place among the siblings with its tag, from 1. */
  position: external_exports.int().optional(),
  role: external_exports.string().optional(),
  /** The accessible name. */
  name: external_exports.string().optional(),
  /** The start of its text content. What a person typed into a field is never recorded. */
  text: external_exports.string().optional(),
  /** It holds text itself, rather than only through its children. */
  ownsText: external_exports.boolean().optional(),
  /** The closest text around it. */
  near: external_exports.string().optional(),
  /** For a short text, its column's header or the words just before it. */
  caption: external_exports.string().optional(),
  /** The heading that it starts with. */
  heading: external_exports.string().optional(),
  /** The classes, image names or drawing of the icon inside it. */
  icon: external_exports.string().optional(),
  classes: external_exports.array(external_exports.string()).optional(),
  attributes: external_exports.record(external_exports.string(), external_exports.string()).optional(),
  hidden: external_exports.boolean().optional(),
  /** It has the keyboard's focus. Noted only in a whole page. */
  focused: external_exports.boolean().optional(),
  /** It looks clickable although it has no such role. */
  pointer: external_exports.boolean().optional(),
  /** A sibling has the same tag and leading class, as rows and cards do. */
  repeated: external_exports.boolean().optional(),
  /** The classes (as `.name`) and attributes that it gained, or that changed, since the test's last action. */
  changed: external_exports.array(external_exports.string()).optional(),
  /** It, or something around it, was added to the page since the test's last action. */
  added: external_exports.boolean().optional(),
  /** x, y, width and height in the document. */
  box: external_exports.tuple([external_exports.number(), external_exports.number(), external_exports.number(), external_exports.number()]).optional()
});
var snapshotSchema = external_exports.object({ url: external_exports.string(), elements: external_exports.array(pageElementSchema) });
var fingerprintSchema = snapshotSchema.extend({
  targets: external_exports.array(external_exports.int()),
  lookalikes: external_exports.array(external_exports.int()),
  /** How many elements matched; `targets` holds the first few. */
  count: external_exports.int()
});

export {
  fingerprintSchema
};
