import { parseSettings, SETTINGS_PATH, type Settings } from '../config/settings.ts';
import type { GitHub } from '../github/client.ts';
import type { Repository } from '../github/schemas.ts';

/** The default branch's settings, so that a pull request cannot change the rules that it is handled by. */
export async function readSettings(github: GitHub, { default_branch }: Repository): Promise<Settings> {
  for (const path of [SETTINGS_PATH, SETTINGS_PATH.replace(/yml$/, 'yaml')]) {
    const bytes = await github.getFile(path, default_branch);
    if (bytes) return parseSettings(new TextDecoder().decode(bytes), path);
  }
  return parseSettings('');
}
