import { MEGABYTE } from '../config/text-file.ts';

/** Any code in a test job can write a report, so all that is read from one is bounded. */
export const LIMITS = {
  artifactBytes: 100 * MEGABYTE,
  unpackedBytes: 200 * MEGABYTE,
  artifactFiles: 10_000,
  reportBytes: 50 * MEGABYTE,
  /** Of all of a run's artifacts together. */
  runBytes: 500 * MEGABYTE,
  reportsPerRun: 500,
  proposals: 200,
  editsPerProposal: 100,
  editLength: 2000,
  sourceFileBytes: 2 * MEGABYTE,
  sourceBytes: 500 * MEGABYTE,
  /** GitHub refuses a body above 65,536 characters. */
  bodyLength: 60_000,
} as const;

export const inMegabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;
