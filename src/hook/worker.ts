import net from 'node:net';
import type { TestInfo, test } from '@playwright/test';
import type { BrowserContext, BrowserType, Page } from 'playwright-core';
import { messageOf } from '../config/errors.ts';
import { openChannel } from './channel.ts';
import { Interceptor } from './interceptor.ts';
import { watchNetwork } from './network.ts';
import { PageScript } from './page-script.ts';
import type { HookOptions, ParentFunctions, WorkerFunctions } from './protocol.ts';

interface Instrumentation {
  addListener(listener: { runAfterCreateBrowserContext(context: BrowserContext): Promise<void> }): void;
}

/** Connects one Playwright worker to Restitch. It works the same for every browser, launched or connected to. */
export function attachToWorker(
  { link }: HookOptions,
  requireFromPlaywright: NodeJS.Require,
  pageScriptFile: string,
): void {
  if (!link) return;
  const socket = net.connect(link.port, '127.0.0.1').unref();
  const parent = openChannel<ParentFunctions, WorkerFunctions>(socket, link.token, {
    page: (useId, method, args) => interceptor.callPage(useId, method, args),
  });
  // Without Restitch nobody would read the results, and nothing would stop the tests.
  socket.on('close', () => process.exit(1));
  // An overlaid file ends by calling this: the proof that a worker ran the patched text.
  Object.assign(globalThis, { __restitchLoaded: (file: string) => void parent.loaded.asEvent(file) });

  function currentTest(): TestInfo | undefined {
    try {
      return (requireFromPlaywright('playwright/test') as { test: typeof test }).test.info();
    } catch {
      return undefined;
    }
  }
  const script = new PageScript(pageScriptFile);
  const interceptor: Interceptor = new Interceptor({
    parent,
    currentTest,
    script,
    privateSelectors: link.privateSelectors,
  });

  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      void parent.cannotAttach.asEvent(messageOf(error));
    }
  }

  let installed = false;
  function onPage(page: Page): void {
    if (installed) return;
    installed = true;
    if (link?.intercept) attempt(() => interceptor.install(page));
  }

  async function runAfterCreateBrowserContext(context: BrowserContext): Promise<void> {
    context.pages().forEach(onPage);
    context.on('page', onPage);
    if (!link?.watchActivity) return;
    await interceptor.unseen(context, async () => {
      watchNetwork(context);
      await context.addInitScript(script.initScript);
    });
  }

  attempt(() => {
    const { chromium } = requireFromPlaywright('playwright-core') as { chromium: BrowserType };
    (Reflect.get(chromium, '_instrumentation') as Instrumentation).addListener({ runAfterCreateBrowserContext });
  });
}
