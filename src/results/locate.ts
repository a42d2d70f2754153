// A report names files as the machine that ran the tests did. This finds them here.
import fs from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import type { RunResults } from './types.ts';

interface LocalProject {
  /** The top of the repository. Nothing outside it is ever returned. */
  root: string;
  /** The Playwright project's folder. */
  directory: string;
}

type ReportedPaths = Pick<RunResults, 'rootDir' | 'configFile' | 'tests'>;

/** A folder on the other machine, and the same folder here. */
interface Anchor {
  remote: string;
  local: string;
}

const SAMPLE_SIZE = 50;

/** Any machine's path as a POSIX one: `D:\a\shop` becomes `/d:/a/shop`. */
function portable(reported: string): string {
  const plain =
    reported.startsWith('file://') && URL.canParse(reported) ? unescape(new URL(reported).pathname) : reported;
  return plain.replaceAll('\\', '/').replace(/^\/?([a-z]):\//i, (_, drive: string) => `/${drive.toLowerCase()}:/`);
}

function isInside(root: string, file: string): boolean {
  const relative = path.relative(root, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

function realFile(file: string, root: string): string | undefined {
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) return undefined;
  const real = fs.realpathSync(file);
  return isInside(fs.realpathSync(root), real) ? real : undefined;
}

const translate = ({ remote, local }: Anchor, file: string): string =>
  path.join(local, path.posix.relative(remote, file));

function sharedEnding(a: string, b: string): number {
  const left = portable(a).split('/').reverse();
  const right = portable(b).split('/').reverse();
  const difference = left.findIndex((segment, index) => segment !== right[index]);
  return difference < 0 ? left.length : difference;
}

/**
 * Tries each folder above the reported tests as the project's folder and as the repository's, and keeps the pairing
 * under which most of the report's files exist. One pairing serves every path, so a file that is gone here is never
 * mistaken for another of the same name.
 */
function findAnchor(
  { rootDir, configFile, tests }: ReportedPaths,
  { root, directory }: LocalProject,
): Anchor | undefined {
  const testRoot = path.posix.resolve('/', portable(rootDir));
  const specs = [...new Set(tests.map(({ file }) => file))].slice(0, SAMPLE_SIZE);
  const files = [...specs, ...(configFile ? [configFile] : [])].map((file) =>
    path.posix.resolve(testRoot, portable(file)),
  );
  const segments = testRoot.split('/');
  const remotes = segments.map((_, index) => segments.slice(0, index + 1).join('/') || '/');
  const ranked = [...new Set([directory, root])]
    .flatMap((local) => remotes.map((remote) => ({ remote, local })))
    .map((anchor) => ({
      anchor,
      found: files.filter((file) => realFile(translate(anchor, file), root)).length,
      // Packages of a monorepo can hold files of the same names. The one whose folders are named alike is meant.
      alike: sharedEnding(testRoot, translate(anchor, testRoot)),
    }))
    .sort((a, b) => b.found - a.found || b.alike - a.alike);
  return ranked[0]?.found ? ranked[0].anchor : undefined;
}

/** Turns a spec's path, or an absolute path from the other machine, into the real path of the file here. */
export function createPathMapper(
  results: ReportedPaths,
  project: LocalProject,
): (reportedPath: string) => string | undefined {
  const anchor = findAnchor(results, project);
  const known = new Map<string, string | undefined>();
  return (reportedPath) => {
    if (anchor && !known.has(reportedPath)) {
      const remote = path.posix.resolve('/', portable(results.rootDir), portable(reportedPath));
      known.set(reportedPath, realFile(translate(anchor, remote), project.root));
    }
    return known.get(reportedPath);
  };
}

export function findLocalConfig(results: ReportedPaths, project: LocalProject): string | undefined {
  return results.configFile ? createPathMapper(results, project)(results.configFile) : undefined;
}
