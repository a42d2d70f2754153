import { z } from 'zod';

const count = z.int().positive();
const minutes = z.number().positive().max(1440);
const perMillion = z.number().min(0);

const jobCaps = z.strictObject({
  toolCalls: z.int().min(0).default(5).describe('Tool calls for one cause. The final answer is not one.'),
  turns: count.optional().describe('Requests for one job. The default is three more than its tool calls.'),
  tokens: count.default(400_000).describe('Tokens for one job: input, cached input and output.'),
  dollars: z.number().positive().default(1).describe('US dollars for one job.'),
  minutes: minutes.default(5).describe('Time for one job, its tools included.'),
});

const runCaps = z.strictObject({
  toolCalls: z.int().min(0).default(300).describe('Tool calls for all jobs together.'),
  turns: count.default(400).describe('Requests for all jobs together.'),
  tokens: count.default(5_000_000).describe('Tokens for all jobs together.'),
  dollars: z.number().positive().default(5).describe('US dollars for all jobs together.'),
  minutes: minutes.default(30).describe('Time from the start of the first job.'),
});

const price = z.strictObject({
  input: perMillion,
  output: perMillion,
  cacheWrite: perMillion.optional().describe('The default is 1.25 times the input price.'),
  cacheRead: perMillion.optional().describe('The default is a tenth of the input price.'),
});

export const modelSettings = z.strictObject({
  name: z.string().trim().min(1).default('claude-sonnet-5-5').describe('The model to ask.'),
  baseUrl: z
    .url({ protocol: /^https?$/, error: 'write a URL, such as https://gateway.example.com' })
    .optional()
    .describe('A gateway to the Messages API. Unless it is on loopback, RESTITCH_MODEL_HOSTS must list its host.'),
  effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).default('medium').describe('How hard the model thinks.'),
  timeoutSeconds: z.number().positive().max(3600).default(180).describe('Time for one request, retries included.'),
  retries: z.int().min(0).max(10).default(2).describe('Retries of a request that was rate limited or met an outage.'),
  perJob: z
    .preprocess((value) => value ?? {}, jobCaps)
    .prefault({})
    .describe('Caps on one job, such as one broken locator.'),
  perRun: z
    .preprocess((value) => value ?? {}, runCaps)
    .prefault({})
    .describe('Caps on one command.'),
  prices: z
    .preprocess((value) => value ?? {}, z.record(z.string(), price))
    .prefault({})
    .describe('US dollars per million tokens, by model name.'),
});

export type ModelSettings = z.output<typeof modelSettings>;
