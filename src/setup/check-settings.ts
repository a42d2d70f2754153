import path from 'node:path';
import { globSync } from 'tinyglobby';
import { loadSettings, parseSettings, SETTINGS_PATH, type Settings } from '../config/settings.ts';
import { relativeTo, type Repository } from '../workspace/git.ts';
import { advice, ok, problemFrom, type Finding } from './finding.ts';

/** A file of that name anywhere else would be passed over in silence. */
function settingsFinding({ root, directory }: Repository): Finding {
  const filesIn = (folder: string): string[] =>
    globSync('{,.}restitch.{yml,yaml}', { cwd: folder, dot: true, absolute: true });
  if (filesIn(path.join(root, '.github')).some((file) => !path.basename(file).startsWith('.')))
    return ok('settings', 'The settings are valid.');
  const [stray] = [root, directory, path.join(directory, '.github')].flatMap(filesIn);
  return stray
    ? advice(
        'settings',
        `${relativeTo(root, stray)} is not read.`,
        `Move it to ${SETTINGS_PATH} at the repository root.`,
      )
    : ok('settings', `There is no ${SETTINGS_PATH}, so the defaults apply.`);
}

/** Settings with a mistake give the defaults, so that the other checks can go on. */
export function checkSettings(repository: Repository): { settings: Settings; finding: Finding } {
  try {
    return { settings: loadSettings(repository.root), finding: settingsFinding(repository) };
  } catch (error) {
    return { settings: parseSettings(''), finding: problemFrom('settings', error) };
  }
}
