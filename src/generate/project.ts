import path from 'node:path';
import { resolvePlaceholders } from '../redaction/redact.ts';
import { findRepository, type Repository } from '../workspace/git.ts';
import { loadProfile, NO_PROFILE, type Profile } from './profile.ts';

export interface ProjectOptions {
  /** The Playwright project, unless the profile or PROJECT_ROOT names another folder. */
  cwd: string;
  profile?: string;
  /** The default is `profiles` in `cwd`. */
  profilesDir?: string;
}

export function openProject(options: ProjectOptions): {
  profile: Profile;
  profilesDir: string;
  repository: Repository;
} {
  const profilesDir = path.resolve(options.profilesDir ?? path.join(options.cwd, 'profiles'));
  if (!options.profile) return { profile: NO_PROFILE, profilesDir, repository: findRepository(options.cwd) };
  const profile = loadProfile(profilesDir, options.profile);
  const root = process.env.PROJECT_ROOT || resolvePlaceholders(profile.project_root ?? '.', process.env);
  return { profile, profilesDir, repository: findRepository(path.resolve(options.cwd, root)) };
}
