// Which tests of the failed run can be healed, and whether this checkout is the code that failed.
import { SetupError } from '../config/errors.ts';
import type { Listing } from '../hook/protocol.ts';
import type { ClassifiedTest } from '../results/read.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import { relativeTo } from '../workspace/git.ts';
import type { HealContext, Subject } from './context.ts';
import type { Stories } from './story.ts';

const OTHER_CODE_REMEDY =
  'Check out the commit that was tested, pass its folder as --cwd, or run `restitch heal` without --results.';

export const isBroken = ({ category }: ClassifiedTest): boolean => category === 'broken-locator';

export function otherCode(reason: string): SetupError {
  return new SetupError('The report is not of this project, or not of this version of it.', {
    reason,
    remedy: OTHER_CODE_REMEDY,
  });
}

/** Pairs the report's tests with this checkout's, by name: ids differ between machines whose folders do. */
export function matchSubjects(
  reported: ClassifiedTest[],
  listing: Listing,
  root: string,
  localFile: (file: string) => string | undefined,
): Map<string, Subject> {
  const keyOf = (
    file: string | undefined,
    { project, titlePath }: Pick<ClassifiedTest, 'project' | 'titlePath'>,
  ): string => JSON.stringify([file, project, titlePath]);
  const here = new Map(listing.tests.map((test) => [keyOf(test.file, test), test]));
  const subjects = new Map<string, Subject>();
  for (const test of reported) {
    const listed = here.get(keyOf(localFile(test.file), test));
    // Of the repeats of one test, a failed one counts.
    if (listed && (!subjects.has(listed.id) || isBroken(test)))
      subjects.set(listed.id, { listed, reported: test, file: relativeTo(root, listed.file) });
  }
  if ([...subjects.values()].some((subject) => isBroken(subject.reported))) return subjects;
  const [loadError] = listing.errors.filter((error) => !/No tests found/.test(error));
  if (!loadError)
    throw otherCode(`It has a failed test that is not here: "${reported.find(isBroken)?.titlePath.join(' › ')}".`);
  throw new SetupError('Playwright cannot load the tests.', {
    reason: loadError,
    remedy: 'Check that `npx playwright test --list` works here.',
  });
}

/** The tests that failed on a locator, and those that one of them kept from running. */
export function healableOf({ subjects, listing, settings }: HealContext, stories: Stories): Subject[] {
  const broken = [...subjects.values()].filter(({ reported }) => isBroken(reported));
  const brokenFiles = new Set(broken.map(({ file }) => file));
  const projects = new Map(listing.projects.map((project) => [project.name, project]));
  const brokenProjects = new Set(broken.map(({ listed }) => listed.project));
  const withSetup = (name: string): string[] => [name, ...(projects.get(name)?.dependencies ?? []).flatMap(withSetup)];
  const waiting = [...subjects.values()].filter(({ reported, file, listed }) =>
    reported.blockedBy === 'setup'
      ? withSetup(listed.project)
          .slice(1)
          .some((name) => brokenProjects.has(name))
      : reported.blockedBy && brokenFiles.has(file),
  );
  return [...broken, ...waiting].filter(({ listed }) => {
    const barred = withSetup(listed.project)
      .map((name) => projects.get(name)?.baseURL)
      .find((url) => url && !isAllowedOrigin(url, settings.allowedOrigins));
    if (barred)
      stories.of(listed.id).verdict = {
        kind: 'not-allowed',
        evidence: 'It was not run again, because trying a repair clicks on the app.',
        nextStep: howToAllow(barred),
      };
    return !barred;
  });
}
