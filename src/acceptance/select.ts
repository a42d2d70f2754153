import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { SetupError } from '../config/errors.ts';
import { relativeTo } from '../workspace/git.ts';
import { PRIORITIES } from './results.ts';
import { readTest, type AcceptanceTest } from './test-file.ts';

export interface Filters {
  priorities?: string[];
  areas?: string[];
}

export interface SelectedTest {
  /** Relative to the project. */
  file: string;
  test: AcceptanceTest;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

function filesAt(place: string): string[] {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (stats?.isFile()) return [place];
  const options = { absolute: true, caseSensitiveMatch: false, ignore: ['**/README.md', '**/node_modules/**'] };
  const files = stats ? globSync('**/*.md', { ...options, cwd: place }) : globSync(place, options);
  if (files.length) return files.sort(byName);
  throw new SetupError(`There are no acceptance tests at ${place}.`, {
    reason: stats ? 'The folder holds no Markdown file.' : 'There is no such file or folder.',
    remedy: 'Pass the tests or their folder. docs/guides/acceptance.md in Restitch shows how to write one.',
  });
}

/** Reads every file first, so that a malformed one is reported before anything runs. */
export function selectTests(project: string, places: string[], filters: Filters): SelectedTest[] {
  const [priorities = [], areas = []] = [filters.priorities, filters.areas].map((list = []) =>
    list.map((word) => word.trim().toLowerCase()),
  );
  const unknown = priorities.find((word) => !PRIORITIES.some((priority) => priority === word));
  if (unknown !== undefined) {
    throw new SetupError(`Cannot filter by the priority "${unknown}".`, {
      reason: 'There is no such priority.',
      remedy: `Use one of: ${PRIORITIES.join(', ')}.`,
    });
  }
  const found = (places.length ? places : [path.join(project, 'tests', 'integration')]).flatMap(filesAt);
  const all = [...new Set(found.map((file) => fs.realpathSync(file)))].map((full) => {
    const file = relativeTo(project, full);
    return { file, test: readTest(full, file) };
  });
  const selected = all.filter(
    ({ test }) =>
      (!priorities.length || priorities.includes(test.priority)) &&
      (!areas.length || test.areas.some((area) => areas.includes(area))),
  );
  if (selected.length) return selected;
  const present = (values: string[]): string => [...new Set(values)].join(', ') || 'none';
  throw new SetupError('No acceptance test matches the filters.', {
    reason: `Priorities in use: ${present(all.map(({ test }) => test.priority))}. Areas: ${present(all.flatMap(({ test }) => test.areas))}.`,
    remedy: 'Check --priority and --area.',
  });
}
