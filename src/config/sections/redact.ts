import { z } from 'zod';

export const redactSettings = z.strictObject({
  selectors: z.array(z.string()).default([]).describe('CSS selectors of elements whose content is never recorded.'),
  env: z.array(z.string()).default([]).describe('More environment variables whose values are secret.'),
});
