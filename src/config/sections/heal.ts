import { z } from 'zod';

export const healSettings = z.strictObject({
  maxMinutes: z
    .number()
    .positive()
    .max(1440)
    .default(15)
    .describe('Time for one heal. What is proven by then is reported.'),
  maxCauses: z.int().positive().default(50).describe('Broken locators to search for in one heal.'),
  maxRuns: z.int().positive().default(30).describe('Playwright runs in one heal.'),
  verifyRuns: z.int().min(1).max(10).default(2).describe('How often each edit must pass its test.'),
  passingSample: z.int().min(0).default(10).describe('Passing tests that use an edited locator and are run again.'),
  valueSample: z
    .int()
    .min(0)
    .default(10)
    .describe('Tests with a wrong value that are run once more, to see failed requests and errors on the page.'),
});
