import fs from 'node:fs';
import { codeOf, messageOf, SetupError } from './errors.ts';

export const MEGABYTE = 1024 * 1024;

interface TextFileOptions {
  /** Names the file in errors: "the plan". */
  what: string;
  maxBytes: number;
  remedy?: string;
}

/** Undefined past the limit. A pipe does not tell its size, so it is counted as it is read. */
function readUpTo(file: string, maxBytes: number): Buffer | undefined {
  const { size } = fs.statSync(file);
  if (size > maxBytes) return undefined;
  if (size) return fs.readFileSync(file);
  const descriptor = fs.openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(maxBytes + 1);
    let length = 0;
    for (let read = 1; read && length <= maxBytes; length += read)
      read = fs.readSync(descriptor, buffer, { offset: length });
    return length > maxBytes ? undefined : buffer.subarray(0, length);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Reads a user's UTF-8 file, without its byte order mark. */
export function readTextFile(file: string, { what, maxBytes, remedy = 'Check the path.' }: TextFileOptions): string {
  const headline = `Cannot read ${what} at ${file}.`;
  try {
    const bytes = readUpTo(file, maxBytes);
    if (bytes) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    if (codeOf(cause) === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw new SetupError(headline, { reason: 'It is not UTF-8 text.', remedy: 'Save it as UTF-8.', cause });
    }
    const reason = codeOf(cause) === 'ENOENT' ? 'The file does not exist.' : messageOf(cause);
    throw new SetupError(headline, { reason, remedy, cause });
  }
  throw new SetupError(headline, {
    reason: `It is larger than the limit of ${maxBytes / MEGABYTE} MB.`,
    remedy: 'Check that it is the right file, or split it.',
  });
}

export const toLf = (text: string): string => text.replaceAll('\r\n', '\n');
