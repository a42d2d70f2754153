import { defineConfig } from '@playwright/test';
import { launchOptions } from './browser.cjs';

const url = `http://127.0.0.1:${process.env.PORT ?? 4173}`;

export default defineConfig({
  testDir: 'tests',
  workers: 2,
  fullyParallel: true,
  webServer: { command: 'node server.cjs', url, reuseExistingServer: !process.env.CI },
  use: { baseURL: url, actionTimeout: 3000, launchOptions },
  expect: { timeout: 2000 },
});
