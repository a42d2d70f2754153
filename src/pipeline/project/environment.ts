import { z } from 'zod';
import { merge } from '../json.ts';
import type { JsonObject } from '../public/types.ts';
import { jsonObjectSchema } from '../records.ts';
import { readJsonFile } from './json-file.ts';
import { choose, environmentFiles, NAME, NAME_RULE } from './layout.ts';

const DEFAULT_ENVIRONMENT = 'dev';

export const nameSchema = z.string().regex(NAME, NAME_RULE);
const httpUrl = z.url({ protocol: /^https?$/, error: 'write a full URL, such as https://staging.example.com' });

const siteSchema = z
  .strictObject({
    baseUrl: httpUrl,
    dataProfile: z.string(),
    browserProfile: nameSchema,
    playwrightProject: z.string(),
    screenshots: z.enum(['last', 'every-stage']),
    appium: z.strictObject({ serverUrl: httpUrl, capabilities: jsonObjectSchema }).partial(),
    miniprogram: z.strictObject({ projectPath: z.string(), wsEndpoint: z.url({ protocol: /^wss?$/ }) }).partial(),
    settings: jsonObjectSchema,
  })
  .partial();

const configSchema = siteSchema
  .extend({
    version: z.literal(1).optional(),
    defaultSite: z.string().optional(),
    sites: z.record(nameSchema, siteSchema).default({}),
  })
  .refine(({ defaultSite, sites }) => defaultSite === undefined || Object.hasOwn(sites, defaultSite), {
    path: ['defaultSite'],
    error: 'name one of "sites"',
  });

export type EnvironmentConfig = z.infer<typeof siteSchema> & { name: string; site?: string };

const readConfig = (file: string): z.infer<typeof configSchema> => readJsonFile(file, configSchema, 'the config');

export const sitesOf = (file: string): string[] => Object.keys(readConfig(file).sites);

/** A project with several environments and no `dev` has none. */
export function hasDefaultEnvironment(project: string): boolean {
  const files = environmentFiles(project);
  return files.size <= 1 || files.has(DEFAULT_ENVIRONMENT);
}

export function loadEnvironment(project: string, env?: string, siteName?: string): EnvironmentConfig {
  const files = environmentFiles(project);
  const wanted = env ?? (files.has(DEFAULT_ENVIRONMENT) ? DEFAULT_ENVIRONMENT : undefined);
  const [name, file] = choose('environment', wanted, files, 'Pass --env with the name of a file in config/.');
  const { sites, defaultSite, version: _, ...shared } = readConfig(file);
  if ((siteName ?? defaultSite) === undefined) return { ...shared, name };
  const remedy = `Pass --site with a key of "sites" in config/${name}.json.`;
  const [site, own] = choose('site', siteName ?? defaultSite, new Map(Object.entries(sites)), remedy);
  return { ...merge(shared as JsonObject, own as JsonObject), name, site };
}
