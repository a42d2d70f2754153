import fs from 'node:fs';
import { HOOK_VARIABLE, type HookOptions } from './protocol.ts';

export function readHookOptions(): HookOptions | undefined {
  const file = process.env[HOOK_VARIABLE];
  return file && fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as HookOptions) : undefined;
}
