import { z } from 'zod';

export const publishSettings = z.strictObject({});
