// Playwright's reports and traces hold every typed value, so it writes them to a temp folder, and only redacted copies
// join the evidence.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import { MEGABYTE } from '../config/text-file.ts';
import type { Redactor } from '../redaction/redact.ts';
import { isCredentialHeader, isCredentialKey } from '../redaction/secret-names.ts';
import { writeFileAtomically } from '../runtime/write-file.ts';
import { createZip, entriesOfZip } from '../runtime/zip.ts';
import { isObject } from './json.ts';
import { filesBelow } from './project/layout.ts';

const EMBEDDED_ZIP = /(?<=data:application\/zip;base64,)([A-Za-z0-9+/]+=*)/;
/** Programs match on these, and a secret such as "admin" may be part of a path. */
const IDENTIFYING_KEYS = new Set(['id', 'file', 'path', 'rootDir', 'configFile', 'testDir', 'outputDir', 'status']);
/** The HTML report's own copy of the trace viewer. */
const VIEWER = /^report\/trace\//;
const HIDDEN = '${REDACTED}';
const MAX_BYTES = 500 * MEGABYTE;

function redactJson(json: string, redactor: Redactor, indent?: number): string {
  const redact = function (this: Record<string, unknown>, key: string, value: unknown): unknown {
    if (key === 'storageState' && isObject(value)) return undefined;
    if (key === 'cookies' && Array.isArray(value)) return [];
    if (typeof value !== 'string' || IDENTIFYING_KEYS.has(key)) return value;
    if (key === 'value' && typeof this.name === 'string' && isCredentialHeader(this.name)) return HIDDEN;
    return isCredentialHeader(key) || isCredentialKey(key) ? HIDDEN : redactor.text(value);
  };
  try {
    return JSON.stringify(JSON.parse(json), redact, indent);
  } catch {
    return redactor.text(json); // A response body, or the last line of a trace that was cut short.
  }
}

async function redactZip(zip: Uint8Array, redactor: Redactor): Promise<Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for await (const entry of entriesOfZip(zip))
    files.set(entry.name, await redactFile(entry.name, await entry.read(), redactor));
  return createZip(files);
}

async function redactEmbeddedZips(text: string, redactor: Redactor): Promise<string> {
  const redact = async (base64: string): Promise<string> =>
    Buffer.from(await redactZip(Buffer.from(base64, 'base64'), redactor)).toString('base64');
  // Every second part is what the pattern captured.
  const parts = text.split(EMBEDDED_ZIP).map(async (part, index) => (index % 2 ? redact(part) : part));
  return (await Promise.all(parts)).join('');
}

async function redactText(name: string, text: string, redactor: Redactor): Promise<string> {
  // The body of a request or a response: the app may keep a secret under `id`, in a key or as a number.
  if (/^resources\/.*\.json$/.test(name)) return redactor.text(redactJson(text, redactor));
  if (name.endsWith('.json')) return redactJson(text, redactor, name === 'results.json' ? 2 : undefined);
  if (/\.(trace|network)$/.test(name)) return text.replace(/[^\n]+/g, (line) => redactJson(line, redactor));
  // All that Playwright's HTML report knows is in its embedded zip; the rest is its program.
  return redactEmbeddedZips(name === 'report/index.html' ? text : redactor.text(text), redactor);
}

async function redactFile(name: string, bytes: Uint8Array, redactor: Redactor): Promise<Uint8Array> {
  if (name.endsWith('.zip')) return redactZip(bytes, redactor);
  if (VIEWER.test(name) || !isUtf8(bytes)) return bytes;
  return Buffer.from(await redactText(name, Buffer.from(bytes).toString(), redactor));
}

/** Returns the files that could not be redacted, and so were left out. */
export async function sealReports(from: string, to: string, redactor: Redactor): Promise<string[]> {
  const inJson = (file: string): string => JSON.stringify(file).slice(1, -1);
  const leftOut: string[] = [];
  for (const name of filesBelow(from).filter((file) => !file.includes('.playwright-artifacts-'))) {
    let bytes: Uint8Array;
    try {
      if (fs.statSync(path.join(from, name)).size > MAX_BYTES) throw new RangeError('It would not fit in memory.');
      bytes = fs.readFileSync(path.join(from, name));
      if (name === 'results.json') bytes = Buffer.from(bytes.toString().replaceAll(inJson(from), () => inJson(to)));
      bytes = await redactFile(name, bytes, redactor);
    } catch {
      leftOut.push(name);
      continue;
    }
    writeFileAtomically(path.join(to, name), bytes);
  }
  return leftOut;
}
