// The publisher's memory: hidden lines at the top of its own comments and pull requests. It needs no database.
import { z } from 'zod';
import type { GitHub } from '../github/client.ts';
import type { Comment, Pull } from '../github/schemas.ts';

const MARKER_VERSION = 1;

export const causeIdSchema = z.string().regex(/^\w[\w-]{0,63}$/);

const MARKERS = {
  summary: z.object({
    sha: z.string(),
    run: z.object({ id: z.number(), attempt: z.number() }).optional(),
    /** The workflows whose reports it shows. */
    workflows: z.array(z.number()),
  }),
  heal: z.object({
    /** A digest of each cause's new locator, by cause id. */
    fixes: z.record(causeIdSchema, z.string()),
    /** The workflows that failed. */
    workflows: z.array(z.number()),
    /** The branch's heal pull requests whose comments decline a cause. */
    declinedOn: z.array(z.number()),
    /** Restitch closed it as no longer needed, so nothing was declined. */
    retired: z.boolean().optional(),
  }),
  declined: z.object({ ids: z.array(causeIdSchema) }),
};

type Kind = keyof typeof MARKERS;
export type Marker<K extends Kind> = z.infer<(typeof MARKERS)[K]>;

export function formatMarker<K extends Kind>(kind: K, data: Marker<K>): string {
  return `<!-- restitch:${kind} ${JSON.stringify({ version: MARKER_VERSION, ...MARKERS[kind].parse(data) })} -->`;
}

/** Only the lines that open a body count: further down, a diff or a quotation could hold a look-alike. */
export function parseMarker<K extends Kind>(kind: K, body: string): Marker<K> | undefined {
  const opening = /^(?:<!-- restitch:.* -->\s*)+/.exec(body)?.[0] ?? '';
  const json = new RegExp(`^<!-- restitch:${kind} (.*) -->`, 'm').exec(opening)?.[1];
  try {
    return MARKERS[kind].parse(JSON.parse(json ?? '')) as Marker<K>;
  } catch {
    return undefined;
  }
}

export interface Marked<T, K extends Kind> {
  item: T;
  marker: Marker<K>;
}

/** The comments or pull requests that carry this marker and that we wrote. Anyone can type a marker. */
export async function ownMarked<T extends Comment | Pull, K extends Kind>(
  github: GitHub,
  kind: K,
  items: T[],
): Promise<Marked<T, K>[]> {
  const marked: Marked<T, K>[] = [];
  for (const item of items) {
    const marker = parseMarker(kind, item.body);
    if (marker && (await github.wrote(item))) marked.push({ item, marker });
  }
  return marked;
}
