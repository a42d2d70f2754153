import type { Settings } from '../config/settings.ts';
import type { ListedTest, Listing } from '../hook/protocol.ts';
import type { ClassifiedTest } from '../results/read.ts';
import type { SourceProject } from '../source/project.ts';
import type { Repository } from '../workspace/git.ts';

/** A test of the failed run, as this checkout has it. */
export interface Subject {
  listed: ListedTest;
  reported: ClassifiedTest;
  /** Its spec, from the repository root. */
  file: string;
}

/** The project under repair. Nothing in it changes during a heal. */
export interface Suite {
  repository: Repository;
  settings: Settings;
  source: SourceProject;
  listing: Listing;
  /** By the id that the test has here. */
  subjects: Map<string, Subject>;
}

export const reportedId = ({ subjects }: Pick<Suite, 'subjects'>, id: string): string =>
  subjects.get(id)?.reported.id ?? id;

/** The same for tests that failed on one locator in one file. */
export const failureKey = ({ reported: { project, locator, failedAt } }: Subject): string =>
  JSON.stringify([project, locator, failedAt?.file]);

export const nameOf = ({ file, listed }: Subject): { file: string; titlePath: string[]; project: string } => ({
  file,
  titlePath: listed.titlePath,
  project: listed.project,
});
