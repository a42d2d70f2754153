import fs from 'node:fs';
import path from 'node:path';
import { MEGABYTE } from '../../../config/text-file.ts';

export const MAX_PICTURE_BYTES = 6 * MEGABYTE;

/** Puts a report's pictures into its page, in the order in which they are asked for, until their room is used up. */
export class Album {
  leftOut = 0;
  #room = MAX_PICTURE_BYTES;
  readonly #directory: string;

  constructor(directory: string) {
    this.#directory = directory;
  }

  /** The picture at a path within the report's folder, as a data URL. */
  embed(name: string | undefined): string | undefined {
    if (!name) return undefined;
    const file = path.join(this.#directory, name);
    const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size > this.#room) {
      this.leftOut++;
      return undefined;
    }
    this.#room -= size;
    return `data:image/png;base64,${fs.readFileSync(file, 'base64')}`;
  }
}
