import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../config/settings.ts';
import { findRepository } from '../../workspace/git.ts';

export type RepositorySettings = Pick<Settings, 'allowedOrigins'> & { secretNames: string[] };

function hasSettingsAbove(directory: string): boolean {
  if (['yml', 'yaml'].some((type) => fs.existsSync(path.join(directory, '.github', `restitch.${type}`)))) return true;
  return path.dirname(directory) !== directory && hasSettingsAbove(path.dirname(directory));
}

/** What pipelines take from .github/restitch.yml. Without that file, a run starts with no git and no YAML parser. */
export async function loadRepositorySettings(project: string): Promise<RepositorySettings> {
  if (!hasSettingsAbove(project)) return { allowedOrigins: [], secretNames: [] };
  const { loadSettings } = await import('../../config/settings.ts');
  const { allowedOrigins, redact } = loadSettings(findRepository(project).root);
  return { allowedOrigins, secretNames: redact.env };
}
