import { SetupError } from '../config/errors.ts';
import { digest } from '../text/digest.ts';
import { loadEnvironment } from './project/environment.ts';
import type { Plan } from './project/plan.ts';

function isDefault({ project, config }: Plan): boolean {
  try {
    const { name, site, browserProfile } = loadEnvironment(project);
    return name === config.name && site === config.site && browserProfile === config.browserProfile;
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}

/** Playwright makes a test's id from its title, so the id in a report says which selection to run again. */
export function titleOf(plan: Plan): string {
  const { pipeline, config, parameters } = plan;
  const hash = digest(JSON.stringify(parameters), 8);
  const hasParameters = Object.keys(parameters).length > 0;
  if (isDefault(plan) && !hasParameters) return pipeline.id;
  const parts = [config.name, config.site, config.browserProfile && `profile ${config.browserProfile}`];
  return `${pipeline.id} (${[...parts, hasParameters && `parameters ${hash}`].filter(Boolean).join(', ')})`;
}
