// What a step did, as data. It holds no value that a test typed or that a request carried.
import { z } from 'zod';

const requestShapeSchema = z.object({
  method: z.string(),
  /** With `:id` for each part that names a record. */
  path: z.string(),
  /** Each `:id` of its path is in the address of the page that sent it, so it is about the record that was open. */
  isOfPage: z.boolean().optional(),
  /** A GraphQL operation's name, or a JSON-RPC method. */
  operation: z.string().optional(),
  /** It can change something on the server. */
  writes: z.boolean(),
  /** The names of the fields in its query and body. */
  fields: z.array(z.string()),
  /** By field, a digest of each flag, and of each word that is a constant of the app's code, such as `action: 'approve'`. */
  switches: z.record(z.string(), z.string()).optional(),
  /** By each field with several values, a digest of them all, or nothing unless each would be a switch. */
  lists: z.record(z.string(), z.string()).optional(),
  /** By field, which of the test's typed texts it carries: 0 for the first that the test typed. */
  typed: z.record(z.string(), z.int()).optional(),
});

export const effectSchema = z.object({
  requests: z.array(requestShapeSchema),
  /** The last page that it led to, in this tab or a new one. */
  destination: requestShapeSchema.optional(),
  /** Dialogs, menus, headings, fields and downloads that were not there before, as `dialog: New order`. */
  appeared: z.array(z.string()),
  /** The titles of the dialogs, and the texts of the panels, that it opened. Their change is held against nothing. */
  disclosed: z.array(z.string()).optional(),
  /** Each text field that appeared, and whether it held anything. Its name is page text, so it is no key: keys are not redacted. */
  filled: z.array(z.tuple([z.string(), z.boolean()])).optional(),
  /** Its destination carries a text that the test typed on the page that it left, as a search form's does. */
  submits: z.boolean().optional(),
  /** The browser's own `confirm()` came up, and the test answered it. */
  asks: z.boolean().optional(),
  /** Which of the test's typed texts it typed, unless another step typed the same. */
  typedAs: z.int().optional(),
  /** How a search or a filter shortened a list on the page, as `12 to 3`. */
  narrowed: z.string().optional(),
});

export type RequestShape = z.infer<typeof requestShapeSchema>;
export type Effect = z.infer<typeof effectSchema>;
