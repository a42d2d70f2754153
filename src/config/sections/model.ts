import { z } from 'zod';

export const modelSettings = z.strictObject({});
