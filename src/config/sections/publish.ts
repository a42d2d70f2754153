import { z } from 'zod';

export const publishSettings = z.strictObject({
  mode: z
    .enum(['pull-request', 'comment'])
    .default('pull-request')
    .describe('`comment` puts proven fixes in the comment as a patch, and opens no pull request.'),
  labels: z.array(z.string().min(1).max(50)).max(20).default([]).describe('Labels for heal pull requests.'),
});
