// An App's own log of webhook deliveries. These calls need the App's JWT, not an installation's token.
import { z } from 'zod';
import type { GitHubApi } from './api.ts';

const deliverySchema = z.object({
  /** Can be too large for a number. */
  id: z.union([z.number(), z.bigint()]).transform(String),
  /** The same for a delivery and its redeliveries. */
  guid: z.string(),
  delivered_at: z.string(),
  status_code: z.number(),
  event: z.string(),
  action: z.string().nullable(),
});

export type Delivery = z.infer<typeof deliverySchema>;

/** Newest first. */
export const deliveryPages = (api: GitHubApi): AsyncGenerator<Delivery[]> =>
  api.pages('GET /app/hook/deliveries', {}, deliverySchema);

export async function redeliver(api: GitHubApi, id: string): Promise<void> {
  await api.request('POST /app/hook/deliveries/{id}/attempts', { id }, z.unknown(), { repeatable: true });
}

/** The account that the App's installations write as. */
export async function readAppLogin(api: GitHubApi): Promise<string> {
  return `${(await api.request('GET /app', {}, z.object({ slug: z.string() }))).slug}[bot]`;
}
