// Zips come from CI jobs that anyone can start. The library refuses a name that leaves the archive, and stops a file
// that unpacks to more than it declares, so a caller may trust `size` before it reads.
import fs from 'node:fs/promises';
// The entry without workers or WebAssembly: it uses Node's own zlib.
import {
  Reader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';

const OPTIONS = { useWebWorkers: false };

export interface ZipEntry {
  /** With forward slashes. */
  name: string;
  /** Unpacked. */
  size: number;
  read(): Promise<Buffer>;
  /** For a file too large to hold. An error that `take` throws ends the reading. */
  readInChunks(take: (chunk: Buffer) => void): Promise<void>;
}

class FileReader extends Reader<fs.FileHandle> {
  readonly #file: fs.FileHandle;

  constructor(file: fs.FileHandle, size: number) {
    super(file);
    this.#file = file;
    this.size = size;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(Math.max(Math.min(length, this.size - position), 0));
    const { bytesRead } = await this.#file.read(bytes, { position });
    return bytes.subarray(0, bytesRead);
  }
}

async function* entriesOf(reader: Reader<unknown>, maxEntries: number = Infinity): AsyncGenerator<ZipEntry> {
  let count = 0;
  for await (const entry of new ZipReader(reader, OPTIONS).getEntriesGenerator()) {
    if (++count > maxEntries) throw new Error(`It holds more than ${maxEntries} files.`);
    if (entry.directory) continue;
    yield {
      name: entry.filename.replaceAll('\\', '/'),
      size: entry.uncompressedSize,
      read: async () => Buffer.from(await entry.arrayBuffer()),
      async readInChunks(take) {
        await entry.getData(new WritableStream<Uint8Array>({ write: (chunk) => take(Buffer.from(chunk)) }));
      },
    };
  }
}

/** The files of a zip in memory. */
export const entriesOfZip = (bytes: Uint8Array, maxEntries?: number): AsyncGenerator<ZipEntry> =>
  entriesOf(new Uint8ArrayReader(bytes), maxEntries);

/** The files of a zip on disk. Only what is asked for is read, and only inside the loop. */
export async function* entriesOfZipFile(path: string): AsyncGenerator<ZipEntry> {
  const file = await fs.open(path);
  try {
    yield* entriesOf(new FileReader(file, (await file.stat()).size));
  } finally {
    await file.close();
  }
}

export async function createZip(files: Iterable<[name: string, bytes: Uint8Array]>): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), OPTIONS);
  for (const [name, bytes] of files) await zip.add(name, new Uint8ArrayReader(bytes));
  return zip.close();
}
