// Playwright's HTML report carries its results as a zip, in base64, at the end of the page.
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { describeIssues, SetupError } from '../config/errors.ts';
import { MEGABYTE } from '../config/text-file.ts';
import { entriesOfZip } from '../runtime/zip.ts';
import { assertFitsInHeap } from './heap.ts';
import {
  annotationsSchema,
  DOWNLOAD_AGAIN,
  locationSchema,
  type ReportedError,
  type ReportedRun,
  type ReportedTest,
  statusSchema,
  unreadableReport,
} from './reported-run.ts';

const MAX_PAGE_BYTES = 500 * MEGABYTE;
const MAX_UNPACKED_BYTES = 1024 * MEGABYTE;
const DATA_START = 'data:application/zip;base64,';
const FRAME = /^ {4}at (?:.{1,300}? \()?((?:file:\/\/|[A-Za-z]:)?[\\/].{1,1000}):(\d+):(\d+)\)?$/gm;

/** A string up to 1.51. */
const messageSchema = z.union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)]);
const indexSchema = z.object({
  files: z.array(z.object({ fileId: z.string() })),
  projectNames: z.array(z.string()),
  errors: z.array(messageSchema).default([]),
});
const testSchema = z.object({
  testId: z.string(),
  title: z.string(),
  path: z.array(z.string()),
  projectName: z.string(),
  location: locationSchema,
  annotations: annotationsSchema.default([]),
  outcome: z.enum(['expected', 'unexpected', 'flaky', 'skipped']),
  results: z.array(
    z.object({ status: statusSchema.default('interrupted'), duration: z.number(), errors: z.array(messageSchema) }),
  ),
});
const fileSchema = z.object({ tests: z.array(testSchema) });
type HtmlTest = z.infer<typeof testSchema>;

/** Whether the first bytes of a file are those of an HTML report. The trace viewer beside it has another title. */
export const startsLikeHtmlReport = (head: string): boolean =>
  /^\s*</.test(head) && head.includes('<title>Playwright Test Report</title>');

function framesOf(message: string): z.infer<typeof locationSchema>[] {
  return [...stripVTControlCharacters(message).matchAll(FRAME)].map(([, file = '', line, column]) => ({
    file,
    line: Number(line),
    column: Number(column),
  }));
}

/** The report has an error as the terminal showed it. Its place is the first frame in the user's code. */
function errorOf(message: string): ReportedError {
  return { message, location: framesOf(message).find(({ file }) => !/[\\/]node_modules[\\/]/.test(file)) };
}

/** The report says how a test came out, and not what was expected of it. */
function expectedStatusOf({ outcome, annotations, results }: HtmlTest): ReportedTest['expectedStatus'] {
  const isMarked = (...types: string[]): boolean => annotations.some(({ type }) => types.includes(type));
  const hasEnded = (wanted: string): boolean => results.some(({ status }) => status === wanted);
  if (outcome === 'skipped') return isMarked('skip', 'fixme') ? 'skipped' : 'passed';
  if (outcome === 'expected') return hasEnded('failed') ? 'failed' : 'passed';
  if (outcome === 'flaky') return results.at(-1)?.status === 'failed' ? 'failed' : 'passed';
  return hasEnded('passed') || (isMarked('fail') && !hasEnded('failed')) ? 'failed' : 'passed';
}

const testOf = (test: HtmlTest): ReportedTest => ({
  id: test.testId,
  file: test.location.file,
  line: test.location.line,
  titlePath: [...test.path, test.title].filter(Boolean),
  project: test.projectName,
  expectedStatus: expectedStatusOf(test),
  annotations: test.annotations,
  attempts: test.results.map((result) => ({ ...result, errors: result.errors.map(errorOf) })),
});

/** Specs are named from a folder that the report leaves out. A stack that passes through a spec gives it away. */
function rootDirOf(tests: ReportedTest[]): string {
  for (const { file, attempts } of tests) {
    const frames = attempts.flatMap(({ errors }) => errors.flatMap(({ message = '' }) => framesOf(message)));
    const paths = frames.map((frame) => (frame.file.startsWith('file:') ? decodeURI(frame.file.slice(7)) : frame.file));
    const spec = paths.findLast((each) => each.replaceAll(path.win32.sep, '/').endsWith(`/${file}`));
    if (spec) return spec.slice(0, -file.length - 1);
  }
  return '';
}

async function unpack(file: string): Promise<Map<string, Buffer>> {
  const tooLarge = (what: string, limit: number): SetupError =>
    unreadableReport(file, `${what} more than the limit of ${limit / MEGABYTE} MB.`, 'Use more shards.');
  if (fs.statSync(file).size > MAX_PAGE_BYTES) throw tooLarge('It holds', MAX_PAGE_BYTES);
  const page = fs.readFileSync(file);
  const start = page.lastIndexOf(DATA_START) + DATA_START.length;
  const end = page.indexOf('<', start);
  if (start < DATA_START.length || end < 0) throw new Error('its results are missing');
  assertFitsInHeap(file, end - start);
  const entries = new Map<string, Buffer>();
  let unpacked = 0;
  for await (const entry of entriesOfZip(Buffer.from(page.toString('latin1', start, end), 'base64'))) {
    assertFitsInHeap(file, entry.size);
    unpacked += entry.size;
    if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge('It unpacks to', MAX_UNPACKED_BYTES);
    entries.set(entry.name, await entry.read());
  }
  return entries;
}

function readEntries(entries: Map<string, Buffer>): ReportedRun {
  const entry = <T>(name: string, schema: z.ZodType<T>): T =>
    schema.parse(JSON.parse(entries.get(`${name}.json`)?.toString() ?? ''));
  const { files, projectNames, errors } = entry('report', indexSchema);
  // The page puts failures first, and Playwright runs project by project and file by file.
  const tests = files
    .flatMap(({ fileId }) => entry(fileId, fileSchema).tests.map(testOf))
    .sort((a, b) => projectNames.indexOf(a.project) - projectNames.indexOf(b.project) || a.file.localeCompare(b.file));
  return { isHtml: true, rootDir: rootDirOf(tests), dependencies: new Map(), errors: errors.map(errorOf), tests };
}

/** It names no config, version or shard. */
export async function readHtmlReport(file: string): Promise<ReportedRun> {
  try {
    return readEntries(await unpack(file));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    // Other messages may quote the file, which may hold a secret.
    if (!(error instanceof z.ZodError)) throw unreadableReport(file, 'It is cut off or damaged.', DOWNLOAD_AGAIN);
    throw unreadableReport(file, `Its results are not in a form that Restitch knows (${describeIssues(error)}).`);
  }
}
