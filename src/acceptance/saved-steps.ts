// What each test's steps came to, one file a test.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { SetupError } from '../config/errors.ts';
import { MEGABYTE, readTextFile } from '../config/text-file.ts';
import { LaterFormatError, parseStored } from '../report/stored.ts';
import type { Progress } from '../runtime/progress.ts';
import { writeJson } from '../runtime/write-file.ts';
import type { StepRole } from '../steps/grammar/read.ts';
import { savedSentenceSchema, type SavedSentence } from '../steps/saved.ts';
import type { WrittenStep } from '../steps/walk.ts';
import { digest } from '../text/digest.ts';

export const savedStepsSchema = z.object({
  format: z.literal('restitch-saved-steps'),
  version: z.literal(1),
  /** By a hash of the step's text, so that an edited step has no entry. */
  steps: z.record(z.string(), z.array(savedSentenceSchema.nullable())),
});

type Sentences = (SavedSentence | null)[];

export interface KeyedStep extends WrittenStep {
  key: string;
}

/** `testFile` is relative to the project. */
export const savedStepsPath = (directory: string, testFile: string): string =>
  path.join(directory, `${path.parse(testFile).name}-${digest(testFile, 6)}.json`);

/** Undefined for a file from a later release, which is not ours to replace. */
function load(file: string, progress: Progress): Record<string, Sentences> | undefined {
  if (!fs.existsSync(file)) return {};
  try {
    const text = readTextFile(file, { what: 'the saved steps', maxBytes: 50 * MEGABYTE });
    return parseStored(text, savedStepsSchema, { what: `the saved steps in ${file}`, version: 1, remedy: '' }).steps;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    progress.warn(`${error.message} ${error.reason} Its steps are resolved again.`);
    return error instanceof LaterFormatError ? undefined : {};
  }
}

export class SavedSteps {
  readonly #file: string;
  readonly #before: Record<string, Sentences>;
  readonly #refresh: boolean;
  readonly #isOurs: boolean;
  readonly #now = new Map<string, Sentences | undefined>();

  constructor(file: string, { refresh, progress }: { refresh: boolean; progress: Progress }) {
    this.#file = file;
    this.#refresh = refresh;
    const loaded = refresh ? {} : load(file, progress);
    this.#before = loaded ?? {};
    this.#isOurs = loaded !== undefined;
  }

  /** Call it for each step of the test, in order, whether or not the step will run. */
  recall(text: string, role: StepRole): KeyedStep {
    const base = digest(`${role} ${text}`, 12);
    let key = base;
    for (let repeat = 2; this.#now.has(key); repeat++) key = `${base}-${repeat}`;
    this.#now.set(key, this.#before[key]);
    return { text, role, key, saved: this.#before[key] };
  }

  remember({ key }: KeyedStep, sentences: Sentences): void {
    if (sentences.some(Boolean)) this.#now.set(key, sentences);
  }

  /** Steps that the test no longer has are dropped. An unchanged file is not touched. */
  write(): void {
    if (!this.#isOurs) return;
    const steps = Object.fromEntries([...this.#now].filter(([, sentences]) => sentences));
    const content = savedStepsSchema.parse({ format: 'restitch-saved-steps', version: 1, steps });
    const isChanged = JSON.stringify(content.steps) !== JSON.stringify(this.#before);
    if (isChanged || (this.#refresh && fs.existsSync(this.#file))) writeJson(this.#file, content);
  }
}
