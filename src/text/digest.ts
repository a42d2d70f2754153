import { createHash } from 'node:crypto';

/** The first `length` hex digits of a text's SHA-256. */
export const digest = (text: string, length: number = 64): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);
