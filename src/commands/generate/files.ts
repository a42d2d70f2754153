// The files that a generate run left in its artifact. Any code in that run can have written them.
import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { MEGABYTE } from '../../config/text-file.ts';
import type { GitHub, TreeFile } from '../../github/client.ts';
import type { Artifact } from '../../github/schemas.ts';
import { ArtifactError, readArtifact } from '../../publish/artifact.ts';
import { parseStored } from '../../report/stored.ts';

const REPORT_FILE = 'generate-report.json';
const REPORT_VERSION = 1;
const MAX_FILES = 50;
const MAX_REPORT_BYTES = 20 * MEGABYTE;
const MAX_CODE_BYTES = 2 * MEGABYTE;

const reportSchema = z.object({
  format: z.literal('restitch-generate-report'),
  version: z.literal(REPORT_VERSION),
  status: z.literal('done'),
  files: z.array(z.object({ path: z.string(), copy: z.string() })).max(MAX_FILES),
});

async function readList(github: GitHub, artifact: Artifact): Promise<z.infer<typeof reportSchema>['files']> {
  const options = { wanted: (name: string) => name === REPORT_FILE, maxUnpackedBytes: MAX_REPORT_BYTES };
  const json = (await readArtifact(github, artifact, options)).get(REPORT_FILE);
  if (!json) throw new ArtifactError(artifact, `It holds no ${REPORT_FILE}.`);
  const what = `${REPORT_FILE} in the artifact ${artifact.name}`;
  return parseStored(json.toString(), reportSchema, { what, version: REPORT_VERSION, remedy: 'Ask again.' }).files;
}

export async function readGeneratedFiles(github: GitHub, artifact: Artifact): Promise<TreeFile[]> {
  const listed = await readList(github, artifact);
  const copies = new Set(listed.map(({ copy }) => copy));
  if (Math.min(copies.size, new Set(listed.map(({ path }) => path.toLowerCase())).size) < listed.length)
    throw new ArtifactError(artifact, 'It lists a file twice.');
  const options = { wanted: (name: string) => copies.has(name), maxUnpackedBytes: MAX_CODE_BYTES };
  const texts = await readArtifact(github, artifact, options);
  return listed.map(({ path, copy }) => {
    const bytes = texts.get(copy);
    if (!bytes || !isUtf8(bytes) || bytes.includes(0)) throw new ArtifactError(artifact, `It has no text for ${path}.`);
    return { path, content: bytes.toString() };
  });
}
