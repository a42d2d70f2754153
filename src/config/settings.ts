import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { commandsSettings } from './sections/commands.ts';
import { healSettings } from './sections/heal.ts';
import { modelSettings } from './sections/model.ts';
import { publishSettings } from './sections/publish.ts';
import { redactSettings } from './sections/redact.ts';
import { stepsSettings } from './sections/steps.ts';
import { MEGABYTE, readTextFile } from './text-file.ts';
import { parseYaml } from './yaml.ts';

export const SETTINGS_PATH = '.github/restitch.yml';

/** A heading with nothing under it is `null` in YAML, and means the defaults. */
function section<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => value ?? {}, schema).prefault({});
}

export const settingsSchema = z.strictObject({
  version: z
    .literal(1, 'this Restitch reads version 1; for a later one, upgrade Restitch')
    .default(1)
    .describe('The version of this file format.'),
  allowedOrigins: z
    .array(z.string().regex(/^https?:\/\/[^/\s]+\/?$/i, 'write an origin, such as https://staging.example.com'))
    .default([])
    .describe('Origins besides loopback on which Restitch may click. `*` stands for part of a host name.'),
  baseSetup: z
    .string()
    .optional()
    .describe('A shell command that prepares a checkout of the base commit, such as `npm ci && npm run build`.'),
  heal: section(healSettings),
  model: section(modelSettings),
  redact: section(redactSettings),
  steps: section(stepsSettings),
  publish: section(publishSettings),
  commands: section(commandsSettings),
});

export type Settings = z.output<typeof settingsSchema>;

export function parseSettings(text: string, file: string = SETTINGS_PATH): Settings {
  return parseYaml(text, settingsSchema, {
    file,
    remedy: 'docs/reference/settings.md in Restitch lists every setting.',
  });
}

/** The settings of the repository at `root`; the defaults when it has no settings file. */
export function loadSettings(root: string): Settings {
  const file = [SETTINGS_PATH, SETTINGS_PATH.replace(/yml$/, 'yaml')]
    .map((name) => path.join(root, name))
    .find((candidate) => fs.existsSync(candidate));
  return parseSettings(file ? readTextFile(file, { what: 'the settings', maxBytes: MEGABYTE }) : '', file);
}
