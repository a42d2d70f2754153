import net from 'node:net';
import type { TestInfo, test } from '@playwright/test';
import type { BrowserContext, BrowserType, Page } from 'playwright-core';
import { messageOf } from '../config/errors.ts';
import { openChannel } from './channel.ts';
import { Interceptor } from './interceptor.ts';
import { watchCode } from './loaded-code.ts';
import { watchNetwork } from './network.ts';
import { watchVariables } from './new-variables.ts';
import { PageScript } from './page-script.ts';
import type { HookOptions, ParentFunctions, WorkerFunctions } from './protocol.ts';
import { Standby } from './standby.ts';
import { watchTroubles } from './troubles.ts';
import { wrap } from './wrap.ts';

interface Instrumentation {
  addListener(listener: { runAfterCreateBrowserContext(context: BrowserContext): Promise<void> }): void;
}

/** Connects one Playwright worker to Restitch. It works the same for every browser, launched or connected to. */
export function attachToWorker(
  { link, keep }: HookOptions,
  requireFromPlaywright: NodeJS.Require,
  pageScriptFile: string,
): void {
  if (!link) return;
  const socket = net.connect(link.port, '127.0.0.1').unref();
  const parent = openChannel<ParentFunctions, WorkerFunctions>(socket, link.token, {
    page: (useId, method, args) => interceptor.callPage(useId, method, args),
    runGroup: (group) => standby.run(group),
  });
  const standby: Standby = new Standby(parent);
  if (keep) standby.install();
  // Without Restitch nobody would read the results, and nothing would stop the tests.
  socket.on('close', () => process.exit(1));
  // An overlaid file ends by calling this: the proof that a worker ran the patched text.
  Object.assign(globalThis, { __restitchLoaded: (file: string) => void parent.loaded.asEvent(file) });
  const newVariables = watchVariables();
  function tellVariables(): void {
    const news = newVariables();
    if (news) void parent.variables.asEvent(news);
  }
  tellVariables();
  // A fixture may set one at any time, and the result of a test is sent before anyone can show its error.
  wrap(process, 'send', (original) => (...args) => {
    if (/^(stepBegin|testEnd)$/.test((args[0] as { params?: { method?: string } })?.params?.method ?? ''))
      tellVariables();
    return original.apply(process, args);
  });
  if (!link.intercept) return;

  const playwrightTest = (): typeof test => (requireFromPlaywright('playwright/test') as { test: typeof test }).test;
  function currentTest(): TestInfo | undefined {
    try {
      return playwrightTest().info();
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

  const giveUp = (error: unknown): void => void parent.cannotAttach.asEvent(messageOf(error));

  async function install(page: Page): Promise<void> {
    playwrightTest();
    await interceptor.install(page);
    await parent.attached.asEvent();
  }

  let installed: Promise<void> | undefined;
  const onPage = (page: Page): void => void (installed ??= install(page).catch(giveUp));

  async function runAfterCreateBrowserContext(context: BrowserContext): Promise<void> {
    context.pages().forEach(onPage);
    context.on('page', onPage);
    await installed;
    if (!('_wrapApiCall' in context)) return; // The first page will say so.
    await interceptor.unseen(context, async () => {
      watchCode(context);
      interceptor.steps.listen(context);
      if (!link?.watchActivity) return;
      watchNetwork(context);
      watchTroubles(context, (trouble) => void parent.trouble.asEvent(currentTest()?.testId ?? '', trouble));
      await context.addInitScript(script.initScript);
    });
  }

  try {
    const { chromium } = requireFromPlaywright('playwright-core') as { chromium: BrowserType };
    (Reflect.get(chromium, '_instrumentation') as Instrumentation).addListener({ runAfterCreateBrowserContext });
  } catch (error) {
    giveUp(error);
  }
}
