// A profile says where a project keeps its test code, how it signs in, and which conventions its code must meet.
import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { z } from 'zod';
import { messageOf, SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { parseYaml } from '../config/yaml.ts';
import { scalar } from './plan/front-matter.ts';
import { straightenYaml, toLines } from './plan/typed-yaml.ts';

const optional = <T extends z.ZodType>(schema: T): z.ZodOptional<z.ZodType<z.output<T> | undefined>> =>
  z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional()).optional();

const place = z
  .string()
  .transform((typed) => path.posix.normalize(typed.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, ''))
  .refine((file) => !/^(\/|[a-z]:|\.\.(\/|$))/i.test(file), 'write a path inside the project, such as tests/pages');

const pattern = z.string().check(({ value, issues }) => {
  try {
    new RegExp(value, 'm');
  } catch (error) {
    issues.push({ code: 'custom', input: value, message: messageOf(error) });
  }
});

const structuralCheck = z.strictObject({
  name: scalar,
  pattern,
  file_glob: z.string().min(1).default('**'),
  must_match: z.boolean().default(true),
  error_message: optional(z.string()),
});

const auth = z.strictObject({
  strategy: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['none', 'api', 'form', 'basic']))
    .default('api'),
  username: optional(scalar),
  password: optional(scalar),
  login_path: optional(z.string().regex(/^\/(?![/\\])/, 'write a path that starts with /')),
  username_field: optional(z.string()),
});

const profileSchema = z.strictObject({
  name: optional(scalar),
  description: optional(z.string()),
  stack: optional(z.json()),
  project_root: optional(z.string()),
  po_base_dir: optional(place),
  test_dir: optional(place),
  barrel_export: optional(place),
  fixture_path: optional(place),
  base_url: optional(z.string().regex(/^(https?:\/\/\S|\$\{)/, 'write a URL, such as http://localhost:3000')),
  auth: optional(auth),
  validation: optional(
    z.strictObject({
      lint_command: optional(z.string()),
      typecheck_command: optional(z.string()),
      structural_checks: optional(z.array(structuralCheck)),
    }),
  ),
});

export type StructuralCheck = z.output<typeof structuralCheck>;

export interface Profile extends z.output<typeof profileSchema> {
  /** The Markdown files of `knowledge/`, by name. */
  knowledge: Record<string, string>;
}

export const NO_PROFILE: Profile = { knowledge: {} };

export function parseProfile(text: string, file: string): Profile {
  const lines = toLines(text).map((line) => (line.startsWith('```') ? '' : line));
  // A title above the first field is not YAML, so it is blanked.
  const first = lines.findIndex((line) => line.trim() && !line.startsWith('#'));
  const isTitle = /^\p{Lu}[^:]*$/u.test(lines[first] ?? '') && lines.some((line) => /^\w+:/.test(line));
  if (isTitle) lines[first] = '';
  const origin = { file, remedy: 'docs/guides/generate.md in Restitch describes profiles.' };
  return { ...parseYaml(straightenYaml(lines.join('\n')), profileSchema, origin), knowledge: {} };
}

function readKnowledge(profileFolder: string): Record<string, string> {
  const folder = path.join(profileFolder, 'knowledge');
  const read = (name: string): string =>
    toLines(readTextFile(path.join(folder, name), { what: 'the knowledge file', maxBytes: MEGABYTE })).join('\n');
  const names = globSync('**/*.md', { cwd: folder, caseSensitiveMatch: false }).sort();
  return Object.fromEntries(names.map((name) => [name.toLowerCase(), read(name)]));
}

export function loadProfile(profilesDir: string, name: string): Profile {
  const folder = path.join(profilesDir, name);
  const file = ['profile.yaml', 'profile.yml'].map((each) => path.join(folder, each)).find(fs.existsSync);
  if (!file) {
    const known = globSync('*/profile.{yaml,yml}', { cwd: profilesDir }).map((each) => path.dirname(each));
    throw new SetupError(`There is no profile "${name}".`, {
      reason: `${path.join(folder, 'profile.yaml')} does not exist.`,
      remedy: known.length ? `Choose one of: ${known.sort().join(', ')}.` : 'Create it, or pass --profiles-dir.',
    });
  }
  return {
    ...parseProfile(readTextFile(file, { what: 'the profile', maxBytes: MEGABYTE }), file),
    knowledge: { ...readKnowledge(path.join(profilesDir, '_base')), ...readKnowledge(folder) },
  };
}
