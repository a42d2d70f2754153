import { z } from 'zod';

export const commandsSettings = z.strictObject({
  workflow: z
    .string()
    .regex(/^\w[\w.-]*\.ya?ml$/, 'write the name of a file in .github/workflows, such as restitch-run.yml')
    .default('restitch-run.yml')
    .describe('The workflow that slash commands such as `/restitch audit` dispatch.'),
  waitMinutes: z
    .number()
    .min(0)
    .max(350)
    .default(60)
    .describe('Without the App: how long the job that answers a command waits for the run that it started.'),
});
