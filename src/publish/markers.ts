// The memory of the publisher and of slash commands: hidden lines at the top of their own comments and pull requests.
import { z } from 'zod';
import type { GitHub } from '../github/client.ts';
import type { Comment, Pull } from '../github/schemas.ts';
import { refuseLaterFormat } from '../report/stored.ts';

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
  reply: z.object({
    /** The comment that holds the command. */
    to: z.number(),
    /** `working` is taken up again after a crash. `waiting` needs a dispatched run to end. */
    stage: z.enum(['working', 'waiting', 'done']),
    /** Set once a command dispatches. */
    command: z
      .string()
      .regex(/^[a-z-]+$/)
      .optional(),
    run: z.number().optional(),
    /** The attempt of that run whose result is shown. */
    attempt: z.int().optional(),
    /** The attempts that `heal` started. */
    reruns: z.array(z.object({ id: z.number(), attempt: z.int() })).optional(),
  }),
};

type Kind = keyof typeof MARKERS;
export type Marker<K extends Kind> = z.infer<(typeof MARKERS)[K]>;

export function formatMarker<K extends Kind>(kind: K, data: Marker<K>): string {
  return `<!-- restitch:${kind} ${JSON.stringify({ version: MARKER_VERSION, ...MARKERS[kind].parse(data) })} -->`;
}

/** Only the lines that open a body count: further down, a diff or a quotation could hold a look-alike. */
function markerData(kind: Kind, body: string): unknown {
  const opening = /^(?:<!-- restitch:.* -->\s*)+/.exec(body)?.[0] ?? '';
  const json = new RegExp(`^<!-- restitch:${kind} (.*) -->`, 'm').exec(opening)?.[1];
  try {
    return json && JSON.parse(json);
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
    const data = markerData(kind, item.body);
    if (!data || !(await github.wrote(item))) continue;
    // To pass over it would be to post a second comment, and to forget what was declined.
    refuseLaterFormat(data, { what: `Restitch's own notes in ${item.html_url}`, version: MARKER_VERSION });
    const marker = MARKERS[kind].safeParse(data).data as Marker<K> | undefined;
    if (marker) marked.push({ item, marker });
  }
  return marked;
}
