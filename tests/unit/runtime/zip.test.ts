// fflate is the other side: what we read is written by another program, and what we write is read by one.
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import { createZip, entriesOfZip, entriesOfZipFile } from '../../../src/runtime/zip.ts';
import { tempDirectory } from '../../support/project.ts';

const bytes = (text) => new Uint8Array(Buffer.from(text));

async function texts(entries) {
  const found = {};
  for await (const entry of entries) found[entry.name] = (await entry.read()).toString();
  return found;
}

test('a zip reads alike from memory and from disk, without its folders and with forward slashes', async () => {
  const zip = zipSync({ logs: { 'é.txt': bytes('one') }, 'a\\b.txt': bytes('two'), 'empty.txt': bytes('') });
  const file = path.join(tempDirectory({ 'a.zip': zip }), 'a.zip');
  const expected = { 'logs/é.txt': 'one', 'a/b.txt': 'two', 'empty.txt': '' };
  expect(await texts(entriesOfZip(zip))).toEqual(expected);
  expect(await texts(entriesOfZipFile(file))).toEqual(expected);
});

test('another program reads the zip that we write', async () => {
  const zip = await createZip([['a/b.txt', bytes('text'.repeat(100))]]);
  expect(Buffer.from(unzipSync(new Uint8Array(zip))['a/b.txt']).toString()).toBe('text'.repeat(100));
});

test.each(['../a', 'a/../../b', '..\\a', '/etc/a', 'C:/a'])('the name %s is refused', async (name) => {
  await expect(texts(entriesOfZip(zipSync({ [name]: bytes('x') })))).rejects.toThrow('Unsafe filename');
});

test.each([0, 6] as const)('a file at level %d that is larger than it declares is not handed over', async (level) => {
  const zip = Buffer.from(zipSync({ a: new Uint8Array(2_000_000) }, { level }));
  const sizeFields = [22, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24];
  for (const offset of sizeFields) zip.writeUInt32LE(10, offset);
  await expect(texts(entriesOfZip(zip))).rejects.toThrow(/size/);
});

test('folders count towards the limit on entries', async () => {
  await expect(texts(entriesOfZip(zipSync({ a: {}, b: {}, c: {} }), 2))).rejects.toThrow('more than 2 files');
});

test('an error of the reader ends the reading, and comes out as it was thrown', async () => {
  const refusal = new Error('Enough');
  const { value: entry } = await entriesOfZip(zipSync({ a: new Uint8Array(2_000_000) })).next();
  const reading = entry.readInChunks(() => {
    throw refusal;
  });
  await expect(reading).rejects.toBe(refusal);
});
