import { afterAll } from '@jest/globals';
import { chromium } from 'playwright-core';

let launched;
afterAll(async () => (await launched)?.close());

/** A page with cookies of its own, in the one Chromium of this test file. */
export async function newPage(options = {}) {
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ['--disable-background-networking'],
  });
  const page = await (await launched).newPage(options);
  page.setDefaultTimeout(120_000);
  return page;
}
