import { messageOf, SetupError } from '../../../config/errors.ts';
import type { Plan } from '../../project/plan.ts';
import type { AppiumOptions, JsonObject } from '../../public/types.ts';
import { resolveSecrets } from '../../secrets.ts';
import type { OwnedSession } from '../session.ts';
import { loadOpener } from './project-session.ts';

const DEFAULT_SERVER = 'http://127.0.0.1:4723';
const STATUS_TIMEOUT_MS = 15_000;

/** The part of WebdriverIO's browser object that we use. */
interface Driver {
  takeScreenshot(): Promise<string>;
  getPageSource(): Promise<string>;
  getUrl(): Promise<string>;
  getTitle(): Promise<string>;
  deleteSession(): Promise<void>;
}

async function assertListening(server: URL): Promise<void> {
  try {
    const status = `${server.origin}${server.pathname.replace(/\/$/, '')}/status`;
    await (await fetch(status, { signal: AbortSignal.timeout(STATUS_TIMEOUT_MS) })).body?.cancel();
  } catch (cause) {
    throw new SetupError(`No Appium server answers at ${server.origin}.`, {
      reason: messageOf((cause as Error).cause ?? cause),
      remedy: 'Start one with `npx appium`, or set "appium.serverUrl" in the config.',
      cause,
    });
  }
}

function sessionError(cause: unknown, capabilities: JsonObject): SetupError {
  const reason = messageOf(cause);
  const name = capabilities['appium:automationName'];
  const driver = typeof name === 'string' ? name.toLowerCase() : '<name>';
  const remedy = /could not find a driver/i.test(reason)
    ? `Install the driver with \`npx appium driver install ${driver}\`, then restart Appium.`
    : 'Boot the simulator or connect the device, and check "appium.capabilities" in the config.';
  return new SetupError('Appium did not start a session.', { reason, remedy, cause });
}

export async function openAppium({ project, config }: Plan): Promise<OwnedSession> {
  const open = await loadOpener<AppiumOptions, Driver>(project, 'appium');
  const server = new URL(config.appium?.serverUrl ?? DEFAULT_SERVER);
  const capabilities = resolveSecrets(config.appium?.capabilities ?? {});
  await assertListening(server);
  const protocol = server.protocol.slice(0, -1);
  const port = Number(server.port || (protocol === 'https' ? 443 : 80));
  const options = { protocol, hostname: server.hostname, port, path: server.pathname, capabilities };
  const driver = await open(options).catch((cause: unknown) => Promise.reject(sessionError(cause, capabilities)));
  return {
    handles: { driver },
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    source: () => driver.getPageSource(),
    // A native screen has no address or title.
    place: async () => (capabilities.browserName ? { url: await driver.getUrl(), title: await driver.getTitle() } : {}),
    close: () => driver.deleteSession(),
  };
}
