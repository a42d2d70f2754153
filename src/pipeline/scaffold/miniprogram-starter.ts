import type { Starter, StarterOptions } from './starter.ts';
import choose from './templates/miniprogram/choose.ts.txt';
import confirm from './templates/miniprogram/confirm.ts.txt';
import executor from './templates/miniprogram/executor.ts.txt';
import find from './templates/miniprogram/find.ts.txt';
import indexScript from './templates/miniprogram/index.js.txt';
import indexView from './templates/miniprogram/index.wxml.txt';
import receiptScript from './templates/miniprogram/receipt.js.txt';
import receiptView from './templates/miniprogram/receipt.wxml.txt';

export function miniProgramStarter({ module }: StarterOptions): Starter {
  return {
    packages: { 'miniprogram-automator': '^0.12.1' },
    setUp: ["# Set WECHAT_DEVTOOLS_CLI to DevTools' cli, and turn on its service port"],
    files: {
      'executors/miniprogram.ts': executor,
      'config/dev.json': { miniprogram: { projectPath: 'miniprogram' } },
      [`pipelines/${module}.json`]: {
        description: 'An order goes from the first page to its receipt',
        executor: 'miniprogram',
        daily: true,
        stages: [{ stage: `${module}/choose`, resumeBoundary: true }, { stage: `${module}/confirm` }],
      },
      'stages/_find.ts': find,
      [`stages/${module}/choose.ts`]: choose,
      [`stages/${module}/choose.data.json`]: { quantity: 2 },
      [`stages/${module}/confirm.ts`]: confirm,
      'miniprogram/project.config.json': { appid: 'touristappid', projectname: module, compileType: 'miniprogram' },
      'miniprogram/app.json': { pages: ['pages/index/index', 'pages/receipt/receipt'] },
      'miniprogram/app.js': 'App({});\n',
      'miniprogram/pages/index/index.js': indexScript,
      'miniprogram/pages/index/index.json': { navigationBarTitleText: 'New order' },
      'miniprogram/pages/index/index.wxml': indexView,
      'miniprogram/pages/receipt/receipt.js': receiptScript,
      'miniprogram/pages/receipt/receipt.json': { navigationBarTitleText: 'Receipt' },
      'miniprogram/pages/receipt/receipt.wxml': receiptView,
    },
  };
}
