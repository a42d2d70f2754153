import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Playwright and Node read source through these two functions, so they load our copies and the tree stays as it is. */
export function installOverlay(overlay: Record<string, string>): void {
  const names = new Set(Object.keys(overlay).map((file) => path.basename(file)));
  if (!names.size) return;

  function replacement(target: unknown, options: unknown): string | Buffer | undefined {
    const file = target instanceof URL ? fileURLToPath(target) : target;
    if (typeof file !== 'string' || !names.has(path.basename(file)) || !fs.existsSync(file)) return undefined;
    const text = overlay[fs.realpathSync(file)];
    const wantsText = typeof options === 'string' || !!(options as { encoding?: string } | undefined)?.encoding;
    return text === undefined || wantsText ? text : Buffer.from(text);
  }

  for (const [owner, name] of [
    [fs, 'readFileSync'],
    [fs.promises, 'readFile'],
  ] as const) {
    const original = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
    Reflect.set(owner, name, (target: unknown, options: unknown) => {
      const content = replacement(target, options);
      if (content === undefined) return original(target, options);
      return owner === fs ? content : Promise.resolve(content);
    });
  }
  syncBuiltinESMExports();
}
