import type { Starter, StarterOptions } from './starter.ts';
import executor from './templates/appium/executor.ts.txt';
import openGeneral from './templates/appium/open-general.ts.txt';
import readAbout from './templates/appium/read-about.ts.txt';

/** Drives the Settings app, which every iOS simulator has. */
export function appiumStarter({ module }: StarterOptions): Starter {
  return {
    // WebdriverIO 10 needs Node 22.
    packages: { appium: '^3.9.0', webdriverio: '^9.33.1' },
    setUp: ['npx appium driver install xcuitest', 'npx appium   # in another terminal, with a simulator booted'],
    files: {
      'executors/appium.ts': executor,
      'config/dev.json': {
        appium: {
          serverUrl: 'http://127.0.0.1:4723',
          capabilities: {
            platformName: 'iOS',
            'appium:automationName': 'XCUITest',
            'appium:deviceName': 'iPhone 16',
            'appium:bundleId': 'com.apple.Preferences',
          },
        },
      },
      [`pipelines/${module}.json`]: {
        description: 'The Settings app shows the version of iOS',
        executor: 'appium',
        daily: true,
        stages: [{ stage: `${module}/open-general`, resumeBoundary: true }, { stage: `${module}/read-about` }],
      },
      [`stages/${module}/open-general.ts`]: openGeneral,
      [`stages/${module}/open-general.data.json`]: { section: 'General' },
      [`stages/${module}/read-about.ts`]: readAbout,
    },
  };
}
