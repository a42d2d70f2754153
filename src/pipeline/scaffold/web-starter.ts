import type { Starter, StarterOptions } from './starter.ts';
import approve from './templates/web/approve.ts.txt';
import create from './templates/web/create.ts.txt';
import page from './templates/web/index.html.txt';
import spec from './templates/web/pipelines.spec.ts.txt';
import config from './templates/web/playwright.config.ts.txt';
import review from './templates/web/review.ts.txt';
import server from './templates/web/server.mjs.txt';
import ship from './templates/web/ship.ts.txt';
import stagewrightReporters from './templates/web/stagewright.txt';

export function webStarter({ module, stagewright }: StarterOptions): Starter {
  return {
    packages: { '@playwright/test': '^1.66.1', ...(stagewright && { 'playwright-smart-reporter': '1.6.5' }) },
    setUp: ['npx playwright install chromium   # unless Chromium is on PATH'],
    files: {
      'playwright.config.ts': config
        .replace('__ARGUMENTS__', stagewright ? 'environment, reportPath' : 'environment')
        .replace('__REPORTERS__', stagewright ? stagewrightReporters.trim() : "[['list']]"),
      'tests/pipelines.spec.ts': spec,
      'app/server.mjs': server,
      'app/index.html': page,
      'config/dev.json': {
        baseUrl: 'http://127.0.0.1:4780',
        dataProfile: 'retail',
        sites: { wholesale: { dataProfile: 'wholesale' } },
      },
      [`pipelines/${module}.json`]: {
        description: 'An order is placed, reviewed, approved and shipped',
        executor: 'playwright',
        daily: true,
        stages: [
          { stage: `${module}/create`, checks: ['default', 'details'] },
          { stage: `${module}/review`, resumeBoundary: true },
          { stage: `${module}/approve` },
          { stage: `${module}/ship`, resumeBoundary: true },
        ],
      },
      [`stages/${module}/create.ts`]: create,
      [`stages/${module}/create.data.json`]: {
        customer: 'Customer {{unique}}',
        quantity: 1,
        profiles: { retail: { quantity: 2 }, wholesale: { quantity: 200 } },
      },
      [`stages/${module}/review.ts`]: review,
      [`stages/${module}/approve.ts`]: approve,
      [`stages/${module}/ship.ts`]: ship,
      [`stages/${module}/ship.data.json`]: { carrier: 'Post', profiles: { wholesale: { carrier: 'Courier' } } },
    },
  };
}
