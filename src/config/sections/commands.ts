import { z } from 'zod';

export const commandsSettings = z.strictObject({});
