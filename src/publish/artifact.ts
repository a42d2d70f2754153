import { messageOf, SetupError } from '../config/errors.ts';
import type { GitHub } from '../github/client.ts';
import type { Artifact } from '../github/schemas.ts';
import { entriesOfZip } from '../runtime/zip.ts';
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

async function unzip(bytes: Buffer, wanted: (path: string) => boolean, maxBytes: number): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  let size = 0;
  for await (const entry of entriesOfZip(bytes, LIMITS.artifactFiles)) {
    if (!wanted(entry.name)) continue;
    size += entry.size;
    if (size > maxBytes) throw new Error(`It unpacks to more than the limit of ${inMegabytes(maxBytes)}.`);
    files.set(entry.name, await entry.read());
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
    throw new ArtifactError(artifact, `Its zip was refused: ${messageOf(cause)}`, cause);
  }
}
