import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { messageOf, SetupError } from '../config/errors.ts';
import type { GitHub } from '../github/client.ts';
import type { Artifact } from '../github/schemas.ts';
import { inMegabytes, LIMITS } from './limits.ts';

/** An artifact that no retry will make readable. */
export class ArtifactError extends SetupError {
  constructor({ name }: Artifact, reason: string, cause?: unknown) {
    super(`Cannot read the artifact ${name}.`, { reason, remedy: 'Run the tests again.', cause });
  }
}

export interface ArtifactOptions {
  /** Which files to unpack; all by default. */
  wanted?: (path: string) => boolean;
  maxBytes?: number;
  maxUnpackedBytes?: number;
}

export async function downloadArtifact(github: GitHub, artifact: Artifact, maxBytes: number): Promise<Buffer> {
  const tooLarge = new ArtifactError(artifact, `It is larger than the limit of ${inMegabytes(maxBytes)}.`);
  if (artifact.expired) throw new ArtifactError(artifact, 'It has expired.');
  if (artifact.size_in_bytes > maxBytes) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of github.downloadArtifact(artifact.id)) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** yauzl refuses a path that leaves the archive, and stops a file that unpacks to more than it declares. */
async function unzip(bytes: Buffer, wanted: (path: string) => boolean, maxBytes: number): Promise<Map<string, Buffer>> {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true });
  if (zip.entryCount > LIMITS.artifactFiles) throw new Error(`It holds more than ${LIMITS.artifactFiles} files.`);
  const files = new Map<string, Buffer>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName.endsWith('/') || !wanted(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > maxBytes) throw new Error(`It unpacks to more than the limit of ${inMegabytes(maxBytes)}.`);
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return files;
}

/** An artifact's files by path, in memory. Throws `ArtifactError` for one that is expired, too large or no zip. */
export async function readArtifact(
  github: GitHub,
  artifact: Artifact,
  {
    wanted = () => true,
    maxBytes = LIMITS.artifactBytes,
    maxUnpackedBytes = LIMITS.unpackedBytes,
  }: ArtifactOptions = {},
): Promise<Map<string, Buffer>> {
  const bytes = await downloadArtifact(github, artifact, maxBytes);
  try {
    return await unzip(bytes, wanted, maxUnpackedBytes);
  } catch (cause) {
    throw new ArtifactError(artifact, messageOf(cause), cause);
  }
}
