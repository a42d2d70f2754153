import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file that ships beside the bundle. Code that runs from source names the folder in RESTITCH_BUNDLE_DIR. */
export function bundledFile(name: string): string {
  return path.join(process.env.RESTITCH_BUNDLE_DIR ?? path.dirname(fileURLToPath(import.meta.url)), name);
}
