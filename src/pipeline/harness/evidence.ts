import fs from 'node:fs';
import path from 'node:path';
import type { Redactor } from '../../redaction/redact.ts';
import { writeFileAtomically, writeJson } from '../../runtime/write-file.ts';
import { ifPossible, type Session } from './session.ts';

/** The folder of one stage in one run. Everything that is written as text is redacted. */
export class StageEvidence {
  readonly #directory: string;
  readonly #session: Session;
  readonly #redactor: Redactor;

  constructor(directory: string, session: Session, redactor: Redactor) {
    this.#directory = directory;
    this.#session = session;
    this.#redactor = redactor;
  }

  json(name: string, value: unknown): void {
    writeJson(path.join(this.#directory, `${name}.json`), this.#redactor.value(value));
  }

  async screenshot(name: string): Promise<void> {
    const image = await ifPossible(this.#session.screenshot());
    if (!image) return;
    const stem = this.#redactor
      .text(name)
      .replace(/[^\p{L}\p{N}_]+/gu, '-')
      .slice(0, 60);
    let file = path.join(this.#directory, `${stem}.png`);
    for (let copy = 2; fs.existsSync(file); copy++) file = path.join(this.#directory, `${stem}-${copy}.png`);
    writeFileAtomically(file, image);
  }

  async source(): Promise<void> {
    const source = await ifPossible(this.#session.source());
    if (source) writeFileAtomically(path.join(this.#directory, 'screen.txt'), this.#redactor.text(source));
  }
}
