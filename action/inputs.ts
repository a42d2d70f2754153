// The defaults in action.yml are the runner's to apply, so an input that is empty counts as not given.
import fs from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { SetupError } from '../src/config/errors.ts';
import { splitWords } from '../src/runner/arguments.ts';

export const input = (name: string): string | undefined => core.getInput(name) || undefined;

export const listInput = (name: string): string[] => core.getMultilineInput(name).filter(Boolean);

export const pathsInput = (name: string, from: string): string[] =>
  listInput(name).map((file) => path.resolve(from, file));

export function badInput(name: string, reason: string): SetupError {
  return new SetupError(`The input "${name}" has a mistake.`, {
    reason,
    remedy: 'docs/reference/action.md in Restitch lists the inputs.',
  });
}

export function flagInput(name: string): boolean {
  const value = input(name)?.toLowerCase() ?? 'false';
  if (value !== 'true' && value !== 'false') throw badInput(name, `It is "${value}", and must be true or false.`);
  return value === 'true';
}

export function numberInput(name: string): number | undefined {
  const value = input(name);
  if (value === undefined) return undefined;
  if (!/^\d{1,15}$/.test(value)) throw badInput(name, `It is "${value}", and must be a whole number.`);
  return Number(value);
}

export function wordsInput(name: string): string[] {
  const words = splitWords(input(name) ?? '');
  if (!words) throw badInput(name, 'A quote is not closed.');
  return words;
}

export const workspace = (): string => process.env.GITHUB_WORKSPACE || process.cwd();

export interface ProjectInputs {
  cwd: string;
  config?: string;
}

export function folderInput(name: string, folder: string): string {
  const absolute = path.resolve(workspace(), folder);
  if (!fs.existsSync(absolute)) throw badInput(name, `There is no folder ${absolute}. Is the repository checked out?`);
  return absolute;
}

/** The Playwright project, as absolute paths. */
export function projectInputs(folder: string = input('working-directory') ?? '.'): ProjectInputs {
  const cwd = folderInput('working-directory', folder);
  const config = input('config');
  return { cwd, config: config && path.resolve(cwd, config) };
}

/** A secret input, or else the variable that usually holds it. */
export function secretInput(name: string, variable: string): string | undefined {
  const secret = input(name) ?? (process.env[variable] || undefined);
  if (secret) core.setSecret(secret);
  return secret;
}
