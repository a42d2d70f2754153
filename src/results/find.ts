import fs from 'node:fs';
import path from 'node:path';
import { convertPathToPattern, globSync } from 'tinyglobby';
import { looksLikeReport } from './report-file.ts';

const REPORT_FILES = '*.{json,zip}';
const REPORT_FOLDERS = '{test-results,playwright-report,blob-report,all-blob-reports,reports,results}';

function glob(patterns: string[], cwd: string): string[] {
  const options = { cwd, absolute: true, dot: true, expandDirectories: false, followSymbolicLinks: false };
  return globSync(patterns, { ...options, ignore: ['**/node_modules/**', '**/.git/**'] })
    .map((file) => path.resolve(file))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}

/** The reports in a folder, at any depth. */
export const reportsIn = (folder: string): string[] => glob([`**/${REPORT_FILES}`], folder).filter(looksLikeReport);

/** The reports among what a glob matches, and in the folders that it matches. */
export function reportsMatching(pattern: string): string[] {
  const portable = (path.sep === '\\' ? pattern.replaceAll('\\', '/') : pattern).replace(/\/$/, '');
  return glob([portable, `${portable}/**/${REPORT_FILES}`], process.cwd()).filter(looksLikeReport);
}

function placesInEnvironment(directory: string, env: NodeJS.ProcessEnv): string[] {
  return ['JSON', 'BLOB'].flatMap((reporter) => {
    const [file, folder, name] = ['FILE', 'DIR', 'NAME'].map((part) => env[`PLAYWRIGHT_${reporter}_OUTPUT_${part}`]);
    const named = file || (name && path.join(folder ?? '', name));
    if (named) return [convertPathToPattern(path.resolve(directory, named))];
    return folder ? [`${convertPathToPattern(path.resolve(directory, folder))}/${REPORT_FILES}`] : [];
  });
}

/** The reports in the places where projects usually put them. What Playwright's variables name comes alone. */
export function findResults(directory: string, env: NodeJS.ProcessEnv = process.env): string[] {
  if (!fs.existsSync(directory)) return [];
  const named = glob(placesInEnvironment(directory, env), directory).filter(looksLikeReport);
  if (named.length) return named;
  const usual = [REPORT_FILES, `${REPORT_FOLDERS}/${REPORT_FILES}`, `${REPORT_FOLDERS}/*/${REPORT_FILES}`];
  return glob(usual, directory).filter(looksLikeReport);
}
