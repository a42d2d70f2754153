import fs from 'node:fs';
import path from 'node:path';
import { messageOf, SetupError } from '../../../config/errors.ts';
import type { Plan } from '../../project/plan.ts';
import type { MiniProgramOptions } from '../../public/types.ts';
import type { OwnedSession } from '../session.ts';
import { loadOpener } from './project-session.ts';

const INSTALLED_CLI: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Applications/wechatwebdevtools.app/Contents/MacOS/cli',
  win32: 'C:/Program Files (x86)/Tencent/微信web开发者工具/cli.bat',
};

/** The part of miniprogram-automator's MiniProgram that we use. */
interface MiniProgram {
  screenshot(): Promise<string>;
  currentPage(): Promise<{ path: string; data(): Promise<unknown> }>;
  close(): Promise<void>;
  disconnect(): void;
}

function optionsOf({ project, config }: Plan): MiniProgramOptions {
  const { wsEndpoint, projectPath: configured = 'miniprogram' } = config.miniprogram ?? {};
  if (wsEndpoint) return { wsEndpoint };
  const cliPath = process.env.WECHAT_DEVTOOLS_CLI || INSTALLED_CLI[process.platform];
  if (!cliPath || !fs.existsSync(cliPath)) {
    throw new SetupError('Cannot find WeChat DevTools.', {
      reason: cliPath ? `There is no file at ${cliPath}.` : 'WECHAT_DEVTOOLS_CLI is not set.',
      remedy: 'Install DevTools, and set WECHAT_DEVTOOLS_CLI to its `cli` (`cli.bat` on Windows).',
    });
  }
  const projectPath = path.resolve(project, process.env.MINIPROGRAM_PROJECT_PATH || configured);
  if (!fs.existsSync(path.join(projectPath, 'project.config.json'))) {
    throw new SetupError(`There is no mini program at ${projectPath}.`, {
      reason: 'It has no project.config.json.',
      remedy: 'Set MINIPROGRAM_PROJECT_PATH to the folder that DevTools opens.',
    });
  }
  return { cliPath, projectPath };
}

export async function openMiniProgram(plan: Plan): Promise<OwnedSession> {
  const options = optionsOf(plan);
  const open = await loadOpener<MiniProgramOptions, MiniProgram>(plan.project, 'miniprogram');
  const miniProgram = await open(options).catch((cause: unknown) => {
    const remedy = 'Sign in to DevTools, and turn on the service port in its security settings.';
    throw new SetupError('Cannot reach WeChat DevTools.', { reason: messageOf(cause), remedy, cause });
  });
  return {
    handles: { miniProgram },
    screenshot: async () => Buffer.from(await miniProgram.screenshot(), 'base64'),
    source: async () => JSON.stringify(await (await miniProgram.currentPage()).data(), null, 2),
    place: async () => ({ url: (await miniProgram.currentPage()).path }),
    // A window that someone else opened stays open.
    close: async () => ('wsEndpoint' in options ? miniProgram.disconnect() : miniProgram.close()),
  };
}
