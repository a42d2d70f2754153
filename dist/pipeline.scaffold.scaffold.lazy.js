import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  SKILL_FOLDERS,
  runbook_default
} from "./pipeline.runbook.js";
import {
  assertName,
  listed
} from "./pipeline.project.layout.js";
import {
  VERSION
} from "./package.js";
import {
  bundledFile
} from "./config.bundled-file.js";
import {
  SetupError
} from "./config.errors.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/pipeline/scaffold/scaffold.ts
import fs from "node:fs";
import path from "node:path";

// src/pipeline/scaffold/templates/appium/executor.ts.txt
var executor_ts_default = "import type { AppiumOptions } from 'restitch/pipeline';\nimport { type Browser, remote } from 'webdriverio';\n\ndeclare module 'restitch/pipeline' {\n  interface Sessions {\n    appium: { driver: Browser };\n  }\n}\n\n/** Opens the session that a run's stages share. The options come from `appium` in config/<env>.json. */\nexport default function open(options: AppiumOptions): Promise<Browser> {\n  return remote({ ...options, logLevel: 'warn', connectionRetryCount: 0, waitforTimeout: 10_000 });\n}\n";

// src/pipeline/scaffold/templates/appium/open-general.ts.txt
var open_general_ts_default = "import { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\n\nexport default defineStage({\n  executor: 'appium',\n  description: 'Opens General in the Settings app',\n  contract: { input: z.object({ section: z.string() }), output: z.void() },\n  async run({ driver, input, monitor }) {\n    await monitor.action('open the section', () => driver.$(`~${input.section}`).click());\n  },\n  checks: {\n    default: {\n      'the section has About': ({ driver }) => driver.$('~About').waitForDisplayed(),\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/appium/read-about.ts.txt
var read_about_ts_default = `import { defineStage } from 'restitch/pipeline';
import { z } from 'zod';

export default defineStage({
  executor: 'appium',
  description: 'Opens About, and reads its title',
  contract: { input: z.object({}), output: z.object({ title: z.string() }) },
  async run({ driver }) {
    await driver.$('~About').click();
    const bar = driver.$('-ios class chain:**/XCUIElementTypeNavigationBar[\`name == "About"\`]');
    return { title: (await bar.getAttribute('name')) ?? '' };
  },
  checks: {
    default: {
      'the screen shows the version': ({ driver }) =>
        driver.$('-ios predicate string:label BEGINSWITH "iOS Version"').waitForDisplayed(),
    },
  },
});
`;

// src/pipeline/scaffold/appium-starter.ts
function appiumStarter({ module }) {
  return {
    // WebdriverIO 10 needs Node 22.
    packages: { appium: "^3.9.0", webdriverio: "^9.33.1" },
    setUp: ["npx appium driver install xcuitest", "npx appium   # in another terminal, with a simulator booted"],
    files: {
      "executors/appium.ts": executor_ts_default,
      "config/dev.json": {
        appium: {
          serverUrl: "http://127.0.0.1:4723",
          capabilities: {
            platformName: "iOS",
            "appium:automationName": "XCUITest",
            "appium:deviceName": "iPhone 16",
            "appium:bundleId": "com.apple.Preferences"
          }
        }
      },
      [`pipelines/${module}.json`]: {
        description: "The Settings app shows the version of iOS",
        executor: "appium",
        daily: true,
        stages: [{ stage: `${module}/open-general`, resumeBoundary: true }, { stage: `${module}/read-about` }]
      },
      [`stages/${module}/open-general.ts`]: open_general_ts_default,
      [`stages/${module}/open-general.data.json`]: { section: "General" },
      [`stages/${module}/read-about.ts`]: read_about_ts_default
    }
  };
}
__name(appiumStarter, "appiumStarter");

// src/pipeline/scaffold/templates/miniprogram/choose.ts.txt
var choose_ts_default = "import { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\nimport { find } from '../_find.ts';\n\nexport default defineStage({\n  executor: 'miniprogram',\n  description: 'Chooses a quantity on the first page',\n  contract: { input: z.object({ quantity: z.int().positive() }), output: z.object({ quantity: z.int() }) },\n  async run({ miniProgram, input }) {\n    const add = await find(miniProgram, '#add');\n    for (let taps = 0; taps < input.quantity; taps++) await add.tap();\n    return { quantity: Number(await (await find(miniProgram, '#quantity')).text()) };\n  },\n  checks: {\n    default: {\n      'every tap counted': ({ input, output }) => output.quantity === input.quantity,\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/miniprogram/confirm.ts.txt
var confirm_ts_default = "import { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\nimport { find } from '../_find.ts';\n\nexport default defineStage({\n  executor: 'miniprogram',\n  description: 'Places the order, and reads the second page',\n  contract: {\n    input: z.object({}),\n    context: z.object({ quantity: z.int() }),\n    output: z.object({ receipt: z.string() }),\n  },\n  async run({ miniProgram, monitor }) {\n    const receipt = await monitor.action('place the order', async () => {\n      await (await find(miniProgram, '#order')).tap();\n      return find(miniProgram, '#receipt');\n    });\n    return { receipt: await receipt.text() };\n  },\n  checks: {\n    default: {\n      'the receipt has the quantity': ({ context, output }) => output.receipt === `Ordered ${context.quantity}`,\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/miniprogram/executor.ts.txt
var executor_ts_default2 = "import automator from 'miniprogram-automator';\nimport type { MiniProgramOptions } from 'restitch/pipeline';\n\nexport type MiniProgram = Awaited<ReturnType<typeof automator.connect>>;\n\ndeclare module 'restitch/pipeline' {\n  interface Sessions {\n    miniprogram: { miniProgram: MiniProgram };\n  }\n}\n\n/** Opens the session that a run's stages share: a DevTools window that is already open, or a new one. */\nexport default function open(options: MiniProgramOptions): Promise<MiniProgram> {\n  return 'wsEndpoint' in options ? automator.connect(options) : automator.launch(options);\n}\n";

// src/pipeline/scaffold/templates/miniprogram/find.ts.txt
var find_ts_default = "import { setTimeout as sleep } from 'node:timers/promises';\nimport type { MiniProgram } from '../executors/miniprogram.ts';\n\n/** Waits for an element on the page that is showing. The automator's own `$` looks once. */\nexport async function find(miniProgram: MiniProgram, selector: string, timeoutMs = 10_000) {\n  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(100)) {\n    const element = await (await miniProgram.currentPage())?.$(selector);\n    if (element) return element;\n  }\n  throw new Error(`No element matches ${selector}.`);\n}\n";

// src/pipeline/scaffold/templates/miniprogram/index.js.txt
var index_js_default = "Page({\n  data: { quantity: 0 },\n  add() {\n    this.setData({ quantity: this.data.quantity + 1 });\n  },\n  order() {\n    wx.navigateTo({ url: `/pages/receipt/receipt?quantity=${this.data.quantity}` });\n  },\n});\n";

// src/pipeline/scaffold/templates/miniprogram/index.wxml.txt
var index_wxml_default = '<view>\n  <text id="quantity">{{quantity}}</text>\n  <button id="add" bindtap="add">Add one</button>\n  <button id="order" bindtap="order">Place order</button>\n</view>\n';

// src/pipeline/scaffold/templates/miniprogram/receipt.js.txt
var receipt_js_default = "Page({\n  data: { quantity: 0 },\n  onLoad({ quantity }) {\n    this.setData({ quantity });\n  },\n});\n";

// src/pipeline/scaffold/templates/miniprogram/receipt.wxml.txt
var receipt_wxml_default = '<text id="receipt">Ordered {{quantity}}</text>\n';

// src/pipeline/scaffold/miniprogram-starter.ts
function miniProgramStarter({ module }) {
  return {
    packages: { "miniprogram-automator": "^0.12.1" },
    setUp: ["# Set WECHAT_DEVTOOLS_CLI to DevTools' cli, and turn on its service port"],
    files: {
      "executors/miniprogram.ts": executor_ts_default2,
      "config/dev.json": { miniprogram: { projectPath: "miniprogram" } },
      [`pipelines/${module}.json`]: {
        description: "An order goes from the first page to its receipt",
        executor: "miniprogram",
        daily: true,
        stages: [{ stage: `${module}/choose`, resumeBoundary: true }, { stage: `${module}/confirm` }]
      },
      "stages/_find.ts": find_ts_default,
      [`stages/${module}/choose.ts`]: choose_ts_default,
      [`stages/${module}/choose.data.json`]: { quantity: 2 },
      [`stages/${module}/confirm.ts`]: confirm_ts_default,
      "miniprogram/project.config.json": { appid: "touristappid", projectname: module, compileType: "miniprogram" },
      "miniprogram/app.json": { pages: ["pages/index/index", "pages/receipt/receipt"] },
      "miniprogram/app.js": "App({});\n",
      "miniprogram/pages/index/index.js": index_js_default,
      "miniprogram/pages/index/index.json": { navigationBarTitleText: "New order" },
      "miniprogram/pages/index/index.wxml": index_wxml_default,
      "miniprogram/pages/receipt/receipt.js": receipt_js_default,
      "miniprogram/pages/receipt/receipt.json": { navigationBarTitleText: "Receipt" },
      "miniprogram/pages/receipt/receipt.wxml": receipt_wxml_default
    }
  };
}
__name(miniProgramStarter, "miniProgramStarter");

// src/pipeline/scaffold/templates/README.md.txt
var README_md_default = "# Regression pipelines\n\n```sh\n__STEPS__\n```\n\n| Path | Holds |\n| --- | --- |\n| `pipelines/<id>.json` | The stages of a pipeline in order, its resume boundaries and its check sets |\n| `stages/<id>.ts` | A stage: its contract, its code and its checks |\n| `stages/<id>.data.json` | The stage's base data, and its data profiles |\n| `config/<env>.json` | An environment, its sites and its data profile |\n| `artifacts/runs/` | The evidence of every run; `summary.json` says whether it passed |\n\nAfter a failure, `npx restitch pipeline diagnose` says what went wrong, and `npx restitch pipeline resume` goes on from\nthe nearest boundary. Write a credential in data as `${NAME}`, and set `NAME` in the environment.\n";

// src/pipeline/scaffold/templates/web/approve.ts.txt
var approve_ts_default = "import { expect } from '@playwright/test';\nimport { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\n\nexport default defineStage({\n  executor: 'playwright',\n  description: 'The manager approves the open order',\n  contract: { input: z.object({}), output: z.void() },\n  async run({ page }) {\n    await page.getByTestId('approve-order').click();\n  },\n  checks: {\n    default: {\n      'the order is approved': ({ page }) => expect(page.getByRole('status')).toHaveText('approved'),\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/web/create.ts.txt
var create_ts_default = "import { expect } from '@playwright/test';\nimport { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\n\nexport default defineStage({\n  executor: 'playwright',\n  description: 'A buyer places an order',\n  contract: {\n    input: z.object({ customer: z.string(), quantity: z.int().positive() }),\n    output: z.object({ orderId: z.string().min(1), customer: z.string() }),\n  },\n  async run({ page, input, monitor }) {\n    await monitor.initialRender('order form', () => page.goto('/'));\n    await page.getByLabel('Customer').fill(input.customer);\n    await page.getByLabel('Quantity').fill(String(input.quantity));\n    const orderId = await monitor.action('place the order', async () => {\n      await page.getByRole('button', { name: 'Place order' }).click();\n      return page.getByTestId('order-id').innerText();\n    });\n    return { orderId, customer: input.customer };\n  },\n  checks: {\n    default: {\n      'the order is new': ({ page }) => expect(page.getByRole('status')).toHaveText('new'),\n    },\n    details: {\n      'the quantity is the one entered': ({ page, input }) =>\n        expect(page.getByTestId('quantity')).toHaveText(String(input.quantity)),\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/web/index.html.txt
var index_html_default = `<!doctype html>
<html lang="en">
  <title>New order</title>
  <link rel="icon" href="data:," />
  <main>
    <h1>Order desk</h1>
    <form id="new-order">
      <label>Customer <input name="customer" required /></label>
      <label>Quantity <input name="quantity" type="number" min="1" required /></label>
      <button>Place order</button>
    </form>
  </main>
  <template>
    <h1>Order <span data-testid="order-id"></span></h1>
    <p><span data-testid="quantity"></span> for <span data-testid="customer"></span></p>
    <p role="status"></p>
    <button id="approve" data-testid="approve-order">Approve order</button>
    <label>Carrier <select><option>Post</option><option>Courier</option></select></label>
    <button id="ship">Ship order</button>
  </template>
  <script type="module">
    const $ = (selector) => document.querySelector(selector);

    async function call(path, body) {
      const response = await fetch(\`/api/orders\${path}\`, body && { method: 'POST', body: JSON.stringify(body) });
      return response.json();
    }

    function show({ id, customer, quantity, status, tracking }) {
      document.title = \`Order \${id}\`;
      $('main').replaceChildren($('template').content.cloneNode(true));
      $('[data-testid=order-id]').textContent = id;
      $('[data-testid=quantity]').textContent = quantity;
      $('[data-testid=customer]').textContent = customer;
      $('[role=status]').textContent = status;
      if (tracking) {
        const line = Object.assign(document.createElement('p'), { textContent: tracking });
        line.dataset.testid = 'tracking';
        $('main').append(line);
      }
      $('#approve').onclick = async () => show(await call(\`/\${id}/approve\`, {}));
      $('#ship').onclick = async () => show(await call(\`/\${id}/ship\`, { carrier: $('select').value }));
    }

    $('#new-order').onsubmit = async (event) => {
      event.preventDefault();
      const order = await call('', Object.fromEntries(new FormData(event.target)));
      history.pushState(null, '', \`/orders/\${order.id}\`);
      show(order);
    };

    const [, section, id] = location.pathname.split('/');
    if (section === 'orders') show(await call(\`/\${id}\`));
  </script>
</html>
`;

// src/pipeline/scaffold/templates/web/pipelines.spec.ts.txt
var pipelines_spec_ts_default = "import { type Page, test } from '@playwright/test';\nimport { webPipelines } from 'restitch/pipeline';\n\ndeclare module 'restitch/pipeline' {\n  interface Sessions {\n    playwright: { page: Page };\n  }\n}\n\nfor (const pipeline of await webPipelines(new URL('..', import.meta.url), test)) {\n  test.describe(pipeline.title, () => {\n    test.use(pipeline.use);\n    test.beforeAll(pipeline.prepare);\n    test('passes every stage', ({ page }) => pipeline.run({ page }));\n  });\n}\n";

// src/pipeline/scaffold/templates/web/playwright.config.ts.txt
var playwright_config_ts_default = "import fs from 'node:fs';\nimport path from 'node:path';\nimport { chromium, defineConfig } from '@playwright/test';\nimport { pipelineConfig } from 'restitch/pipeline';\n\n/** CHROMIUM_PATH, else Playwright's own Chromium, else one on PATH. */\nfunction chromiumPath(): string | undefined {\n  if (process.env.CHROMIUM_PATH || fs.existsSync(chromium.executablePath())) return process.env.CHROMIUM_PATH;\n  const folders = (process.env.PATH ?? '').split(path.delimiter);\n  return ['chromium', 'chromium-browser', 'google-chrome']\n    .flatMap((name) => folders.map((folder) => path.join(folder, name)))\n    .find((file) => fs.existsSync(file));\n}\n\nexport default await pipelineConfig(new URL('.', import.meta.url), ({ __ARGUMENTS__ }) =>\n  defineConfig({\n    testDir: 'tests',\n    workers: 1,\n    reporter: __REPORTERS__,\n    use: {\n      actionTimeout: 10_000,\n      trace: 'retain-on-failure',\n      launchOptions: { executablePath: chromiumPath() },\n    },\n    // The starter's app. Remove it and app/ once config/ points at your own.\n    webServer:\n      environment.name === 'dev'\n        ? {\n            command: `node app/server.mjs ${new URL(environment.baseUrl!).port}`,\n            wait: { stdout: /Listening/ },\n          }\n        : undefined,\n  }),\n);\n";

// src/pipeline/scaffold/templates/web/review.ts.txt
var review_ts_default = "import { expect } from '@playwright/test';\nimport { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\n\n// A resume boundary: it finds its own page, so it can be the first stage in a new browser.\nexport default defineStage({\n  executor: 'playwright',\n  description: 'A manager opens the order',\n  contract: {\n    input: z.object({}),\n    context: z.object({ orderId: z.string(), customer: z.string() }),\n    output: z.void(),\n  },\n  async run({ page, context }) {\n    await page.goto(`/orders/${context.orderId}`);\n  },\n  checks: {\n    default: {\n      'it is for the right customer': ({ page, context }) =>\n        expect(page.getByTestId('customer')).toHaveText(context.customer),\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/web/server.mjs.txt
var server_mjs_default = "// A small order desk for the starter pipeline. Orders are kept in the temp folder, so a resumed run still finds them.\nimport { randomBytes } from 'node:crypto';\nimport fs from 'node:fs';\nimport http from 'node:http';\nimport os from 'node:os';\nimport path from 'node:path';\nimport { json } from 'node:stream/consumers';\n\nconst port = Number(process.argv[2] ?? 4780);\nconst store = path.join(os.tmpdir(), `order-desk-${os.userInfo().uid}`);\nfs.mkdirSync(store, { recursive: true, mode: 0o700 });\n\nconst fileOf = (id) => path.join(store, `${id}.json`);\n\nfunction save(order) {\n  fs.writeFileSync(fileOf(order.id), JSON.stringify(order));\n  return order;\n}\n\nasync function answer(request, id, action) {\n  if (!id) {\n    const { customer, quantity } = await json(request);\n    return save({ id: `1${randomBytes(4).toString('hex')}`, customer, quantity, status: 'new' });\n  }\n  const order = JSON.parse(fs.readFileSync(fileOf(id), 'utf8'));\n  if (action === 'approve') return save({ ...order, status: 'approved' });\n  if (action !== 'ship') return order;\n  if (order.status === 'new') throw new Error('The order is not approved.');\n  return save({ ...order, status: 'shipped', tracking: `${(await json(request)).carrier}-${id}` });\n}\n\nhttp\n  .createServer(async (request, response) => {\n    const api = /^\\/api\\/orders(?:\\/(\\w+))?(?:\\/(approve|ship))?$/.exec(request.url);\n    if (!api) {\n      const page = fs.readFileSync(new URL('index.html', import.meta.url));\n      return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page);\n    }\n    response.setHeader('content-type', 'application/json');\n    try {\n      response.end(JSON.stringify(await answer(request, api[1], api[2])));\n    } catch (error) {\n      response.writeHead(error.code === 'ENOENT' ? 404 : 400).end(JSON.stringify({ status: error.message }));\n    }\n  })\n  .listen(port, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${port}`));\n";

// src/pipeline/scaffold/templates/web/ship.ts.txt
var ship_ts_default = "import { expect } from '@playwright/test';\nimport { defineStage } from 'restitch/pipeline';\nimport { z } from 'zod';\n\nexport default defineStage({\n  executor: 'playwright',\n  description: 'The warehouse ships the order',\n  contract: {\n    input: z.object({ carrier: z.enum(['Post', 'Courier']) }),\n    context: z.object({ orderId: z.string() }),\n    output: z.object({ trackingNumber: z.string().min(1) }),\n  },\n  async run({ page, input, context }) {\n    await page.goto(`/orders/${context.orderId}`);\n    await page.getByLabel('Carrier').selectOption(input.carrier);\n    await page.getByRole('button', { name: 'Ship order' }).click();\n    return { trackingNumber: await page.getByTestId('tracking').innerText() };\n  },\n  checks: {\n    default: {\n      'the order is shipped': ({ page }) => expect(page.getByRole('status')).toHaveText('shipped'),\n      'the carrier is the one chosen': ({ input, output }) => expect(output.trackingNumber).toContain(input.carrier),\n    },\n  },\n});\n";

// src/pipeline/scaffold/templates/web/stagewright.txt
var stagewright_default = "[\n      ['list'],\n      // A local view of the run, with no upload and no AI. summary.json alone says whether a run passed.\n      [\n        'playwright-smart-reporter',\n        {\n          outputFile: reportPath('stagewright/index.html'),\n          historyFile: reportPath('stagewright/history.json'),\n          uploadToCloud: false,\n          enableAIRecommendations: false,\n          enableAISuiteHealth: false,\n        },\n      ],\n    ]\n";

// src/pipeline/scaffold/web-starter.ts
function webStarter({ module, stagewright }) {
  return {
    packages: { "@playwright/test": "^1.66.1", ...stagewright && { "playwright-smart-reporter": "1.6.5" } },
    setUp: ["npx playwright install chromium   # unless Chromium is on PATH"],
    files: {
      "playwright.config.ts": playwright_config_ts_default.replace("__ARGUMENTS__", stagewright ? "environment, reportPath" : "environment").replace("__REPORTERS__", stagewright ? stagewright_default.trim() : "[['list']]"),
      "tests/pipelines.spec.ts": pipelines_spec_ts_default,
      "app/server.mjs": server_mjs_default,
      "app/index.html": index_html_default,
      "config/dev.json": {
        baseUrl: "http://127.0.0.1:4780",
        dataProfile: "retail",
        sites: { wholesale: { dataProfile: "wholesale" } }
      },
      [`pipelines/${module}.json`]: {
        description: "An order is placed, reviewed, approved and shipped",
        executor: "playwright",
        daily: true,
        stages: [
          { stage: `${module}/create`, checks: ["default", "details"] },
          { stage: `${module}/review`, resumeBoundary: true },
          { stage: `${module}/approve` },
          { stage: `${module}/ship`, resumeBoundary: true }
        ]
      },
      [`stages/${module}/create.ts`]: create_ts_default,
      [`stages/${module}/create.data.json`]: {
        customer: "Customer {{unique}}",
        quantity: 1,
        profiles: { retail: { quantity: 2 }, wholesale: { quantity: 200 } }
      },
      [`stages/${module}/review.ts`]: review_ts_default,
      [`stages/${module}/approve.ts`]: approve_ts_default,
      [`stages/${module}/ship.ts`]: ship_ts_default,
      [`stages/${module}/ship.data.json`]: { carrier: "Post", profiles: { wholesale: { carrier: "Courier" } } }
    }
  };
}
__name(webStarter, "webStarter");

// src/pipeline/scaffold/scaffold.ts
var STARTERS = {
  playwright: webStarter,
  appium: appiumStarter,
  miniprogram: miniProgramStarter
};
var COMMON_PACKAGES = { "@types/node": "^20.19.0", tsx: "^4.23.0", typescript: "^7.1.2", zod: "^4.6.7" };
var TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    module: "nodenext",
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    types: ["node"]
  },
  exclude: ["artifacts", "node_modules"]
};
function dependencyOf(spec) {
  const file = spec.replace(/^file:(?!\/\/)/, "");
  const isPath = file !== spec || path.isAbsolute(file) || /^\.|^[^:]+\.(tgz|tar\.gz)$/.test(file);
  if (!isPath) return spec.replace(/^restitch@/, "");
  if (fs.existsSync(file)) return `file:${path.resolve(file).split(path.sep).join("/")}`;
  throw new SetupError(`Cannot use ${spec} as the core package.`, {
    reason: "There is no such file or folder.",
    remedy: "Pass the tarball that `npm pack` wrote, a version or a git URL."
  });
}
__name(dependencyOf, "dependencyOf");
function ownPackage() {
  const home = bundledFile("..");
  const isCheckout = !home.split(path.sep).includes("node_modules") && fs.existsSync(path.join(home, "dist", "pipeline.js"));
  return isCheckout ? home : `^${VERSION}`;
}
__name(ownPackage, "ownPackage");
var isFolder = /* @__PURE__ */ __name((dependency) => dependency.startsWith("file:") && fs.statSync(dependency.slice("file:".length), { throwIfNoEntry: false })?.isDirectory() === true, "isFolder");
function manifestOf(module, starter, restitch) {
  const packages = Object.entries({ ...COMMON_PACKAGES, ...starter.packages, restitch });
  const commands = ["registry", "daily", "resume", "diagnose"].map((name) => [name, `restitch pipeline ${name}`]);
  return {
    name: /^[\w-]+$/.test(module) ? `${module.toLowerCase()}-pipelines` : "pipelines",
    private: true,
    type: "module",
    scripts: { test: "restitch pipeline run", ...Object.fromEntries(commands), typecheck: "tsc" },
    devDependencies: Object.fromEntries(packages.sort(([a], [b]) => a.localeCompare(b)))
  };
}
__name(manifestOf, "manifestOf");
function scaffold(directory, options) {
  const { executor, module = executor === "appium" ? "settings" : "orders", integration = [], reporter } = options;
  assertName("a module", module);
  if (reporter && executor !== "playwright") {
    throw new SetupError(`Cannot add StageWright to a project for ${executor}.`, {
      reason: "It is a Playwright reporter.",
      remedy: "Leave out --reporter."
    });
  }
  const starter = STARTERS[executor]({ module, stagewright: reporter === "stagewright" });
  const nextSteps = ["npm install", ...starter.setUp, "npx restitch pipeline registry", "npx restitch pipeline run"];
  const restitch = dependencyOf(options.corePackage ?? ownPackage());
  const files = {
    "package.json": manifestOf(module, starter, restitch),
    // npm would link a folder, and Playwright would then compile our bundle as if it were the project's code.
    ...isFolder(restitch) && { ".npmrc": "install-links=true\n" },
    "tsconfig.json": TSCONFIG,
    ".gitignore": "node_modules\nartifacts\ntest-results\n.restitch\n",
    "README.md": README_md_default.replace("__STEPS__", nextSteps.join("\n")),
    ...Object.fromEntries(
      integration.map((agent) => [`${SKILL_FOLDERS[agent]}/restitch-pipeline/SKILL.md`, runbook_default])
    ),
    ...starter.files
  };
  const present = Object.keys(files).filter((name) => fs.existsSync(path.join(directory, name)));
  if (fs.statSync(directory, { throwIfNoEntry: false })?.isFile()) present.push(directory);
  if (present.length > 0) {
    throw new SetupError(`Cannot create a pipeline project in ${directory}.`, {
      reason: `It would replace ${listed(present)}.`,
      remedy: "Name a new folder, such as regression/ inside your repository."
    });
  }
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(directory, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}
`);
  }
  return { files: Object.keys(files), nextSteps };
}
__name(scaffold, "scaffold");
export {
  scaffold
};
