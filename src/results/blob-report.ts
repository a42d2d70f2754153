import path from 'node:path';
import { z } from 'zod';
import { describeIssues, messageOf, SetupError } from '../config/errors.ts';
import { MEGABYTE } from '../config/text-file.ts';
import { entriesOfZipFile, type ZipEntry } from '../runtime/zip.ts';
import {
  annotationsSchema,
  assertSuiteDepth,
  attemptSchema,
  DOWNLOAD_AGAIN,
  errorSchema,
  locationSchema,
  type ReportedRun,
  type ReportedTest,
  shardSchema,
  statusSchema,
  unreadableReport,
} from './reported-run.ts';

const BLOB_VERSION = 2;
/** The entry that makes a zip a blob report. */
export const EVENTS_FILE = 'report.jsonl';
const MAX_EVENT_BYTES = 1024 * MEGABYTE;

const eventSchema = z.object({ method: z.string(), params: z.unknown().optional() });
const metadataSchema = z.object({
  version: z.number(),
  shard: shardSchema.optional(),
  pathSeparator: z.string().default('/'),
});
const configureSchema = z.object({
  config: z.object({ rootDir: z.string(), configFile: z.string().optional(), version: z.string().optional() }),
});
const projectSchema = z.object({
  project: z.object({ name: z.string(), dependencies: z.array(z.string()).default([]), suites: z.array(z.unknown()) }),
});
const entrySchema = z.union([
  z.object({
    testId: z.string(),
    title: z.string(),
    location: locationSchema,
    annotations: annotationsSchema.default([]),
  }),
  z.object({ title: z.string(), entries: z.array(z.unknown()) }),
]);
const testEndSchema = z.object({
  test: z.object({ testId: z.string(), expectedStatus: statusSchema, annotations: annotationsSchema.default([]) }),
  result: attemptSchema.extend({ annotations: annotationsSchema.default([]) }),
});

/** Steps and output are most of a report, and say nothing that we use. */
const UNUSED_EVENT = /^\{"method":"on(?:Step|StdIO|Attach|TestBegin)/;

/** A line feed alone ends an event. `readline` would also cut at U+2028, which JSON leaves as it is. */
async function readLines(entry: ZipEntry, take: (line: string) => void): Promise<void> {
  let pieces: Buffer[] = [];
  await entry.readInChunks((chunk) => {
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n')) {
      take(Buffer.concat([...pieces, chunk.subarray(0, end)]).toString());
      pieces = [];
      chunk = chunk.subarray(end + 1);
    }
    pieces.push(chunk);
  });
  take(Buffer.concat(pieces).toString());
}

/** Replays a run's events into its tests. */
class Replay {
  readonly #origin: string;
  readonly #tests = new Map<string, ReportedTest>();
  readonly #run: ReportedRun = { rootDir: '', dependencies: new Map(), errors: [], tests: [] };
  #paths = path.posix;
  #ended = false;

  constructor(origin: string) {
    this.#origin = origin;
  }

  apply({ method, params }: z.infer<typeof eventSchema>): void {
    if (method === 'onBlobReportMetadata') this.#begin(metadataSchema.parse(params));
    else if (method === 'onConfigure') this.#configure(configureSchema.parse(params));
    else if (method === 'onProject') this.#addProject(projectSchema.parse(params));
    else if (method === 'onTestEnd') this.#endTest(testEndSchema.parse(params));
    else if (method === 'onError') this.#run.errors.push(z.object({ error: errorSchema }).parse(params).error);
    else if (method === 'onEnd') this.#ended = true;
  }

  finish(): ReportedRun {
    if (!this.#ended)
      throw unreadableReport(this.#origin, 'It is cut off: its events stop before the run ends.', DOWNLOAD_AGAIN);
    return { ...this.#run, tests: [...this.#tests.values()] };
  }

  #begin({ version, shard, pathSeparator }: z.infer<typeof metadataSchema>): void {
    if (version !== BLOB_VERSION) {
      throw unreadableReport(
        this.#origin,
        `It has blob format ${version}, and this Restitch reads format ${BLOB_VERSION}.`,
        'Convert it with `npx playwright merge-reports --reporter=json`.',
      );
    }
    this.#run.shard = shard;
    this.#paths = pathSeparator === '\\' ? path.win32 : path.posix;
  }

  #configure({ config: { rootDir, configFile, version } }: z.infer<typeof configureSchema>): void {
    this.#run.rootDir = rootDir;
    this.#run.configFile = configFile && this.#paths.join(rootDir, configFile);
    this.#run.playwrightVersion = version;
  }

  #addProject({ project }: z.infer<typeof projectSchema>): void {
    this.#run.dependencies.set(project.name, project.dependencies);
    for (const suite of project.suites) this.#addEntry(suite, project.name, []);
  }

  /** `parents` starts with the file. */
  #addEntry(unchecked: unknown, project: string, parents: string[]): void {
    assertSuiteDepth(parents.length - 1, this.#origin);
    const entry = entrySchema.parse(unchecked);
    const titles = [...parents, entry.title];
    if ('entries' in entry) {
      for (const child of entry.entries) this.#addEntry(child, project, titles);
      return;
    }
    const skipped = entry.annotations.some(({ type }) => type === 'skip' || type === 'fixme');
    this.#tests.set(entry.testId, {
      id: entry.testId,
      file: entry.location.file.replaceAll(this.#paths.sep, '/'),
      line: entry.location.line,
      titlePath: titles.slice(1).filter(Boolean),
      project,
      expectedStatus: skipped ? 'skipped' : 'passed',
      annotations: entry.annotations,
      attempts: [],
    });
  }

  #endTest({ test: end, result }: z.infer<typeof testEndSchema>): void {
    const test = this.#tests.get(end.testId);
    if (!test) throw new Error('it has a result for a test that it does not list');
    test.expectedStatus = end.expectedStatus;
    test.annotations = [...test.annotations, ...end.annotations, ...result.annotations];
    test.attempts.push(result);
  }
}

/** Only the list of events is read, a line at a time, and never the traces and screenshots beside it. */
async function replayEvents(file: string): Promise<ReportedRun> {
  for await (const entry of entriesOfZipFile(file)) {
    if (entry.name !== EVENTS_FILE) continue;
    if (entry.size > MAX_EVENT_BYTES) {
      const reason = `Its events unpack to more than the limit of ${MAX_EVENT_BYTES / MEGABYTE} MB.`;
      throw unreadableReport(file, reason, 'Use the JSON reporter, or more shards.');
    }
    const replay = new Replay(file);
    await readLines(entry, (line) => {
      if (line.trim() && !UNUSED_EVENT.test(line)) replay.apply(eventSchema.parse(JSON.parse(line)));
    });
    return replay.finish();
  }
  throw unreadableReport(
    file,
    `It is a zip, but not a blob report: it holds no ${EVENTS_FILE}.`,
    'If it is a CI artifact, unzip it and pass the folder.',
  );
}

export async function readBlobReport(file: string): Promise<ReportedRun> {
  try {
    return await replayEvents(file);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const detail = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
    // JSON's own message quotes the file, which may hold a secret.
    const reason = `It is cut off or damaged: ${error instanceof SyntaxError ? 'an event is not JSON' : detail}.`;
    throw unreadableReport(file, reason, DOWNLOAD_AGAIN);
  }
}
