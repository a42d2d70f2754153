// Which tests of the failed run can be healed, and whether this checkout is the code that failed.
import { SetupError } from '../config/errors.ts';
import type { Listing } from '../hook/protocol.ts';
import { blockedBySetup } from '../results/classify.ts';
import type { ClassifiedTest } from '../results/read.ts';
import { testKey } from '../results/test-key.ts';
import { howToAllow, isAllowedOrigin } from '../runner/origins.ts';
import { relativeTo } from '../workspace/git.ts';
import type { Stories } from './story.ts';
import type { Subject, Suite } from './suite.ts';

const OTHER_CODE_REMEDY =
  'Check out the commit that was tested, pass its folder as --cwd, or run `restitch heal` without --results.';

export const isBroken = ({ category }: ClassifiedTest): boolean => category === 'broken-locator';

/** A check of a plain value, which a read that does not wait may have given; or a call on a match that cannot take it. */
const MAY_HIDE_A_DEAD_LOCATOR =
  /expect\((received|value)\)|Failed to find element matching selector|while waiting on the predicate|Element is not an? <|Not a checkbox|\.(first|last|nth)\(\d*\)[^]*(not visible|"hidden")/i;

export const mayHideADeadLocator = (error: string): boolean => MAY_HIDE_A_DEAD_LOCATOR.test(error);

/** An element that is hidden or covered may be one step away. */
const IS_OUT_OF_REACH = /not visible|intercepts pointer events|outside of the viewport|on the page, but hidden/;

/** It failed on a locator, or in a way that a dead locator or a missing step can hide behind. */
export const isSuspect = (test: ClassifiedTest): boolean =>
  isBroken(test) ||
  (test.category === 'not-actionable' && IS_OUT_OF_REACH.test(test.evidence)) ||
  (/^(assertion-mismatch|not-actionable|timeout|unknown)$/.test(test.category) &&
    mayHideADeadLocator(test.error ?? ''));

/** It waited in vain for what an action does, and a new dialog may stand in between. Only recall can show that. */
export const mayAwaitAnAnswer = ({ category }: ClassifiedTest): boolean =>
  category === 'assertion-mismatch' || category === 'timeout';

const mayBeProbed = (test: ClassifiedTest): boolean => isSuspect(test) || mayAwaitAnAnswer(test);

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
  const here = new Map(listing.tests.map((test) => [testKey(test), test]));
  const subjects = new Map<string, Subject>();
  for (const test of reported) {
    const listed = here.get(testKey({ ...test, file: localFile(test.file) }));
    // Of the repeats of one test, a failed one counts.
    if (listed && (!subjects.has(listed.id) || mayBeProbed(test)))
      subjects.set(listed.id, { listed, reported: test, file: relativeTo(root, listed.file) });
  }
  if ([...subjects.values()].some((subject) => mayBeProbed(subject.reported))) return subjects;
  const [loadError] = listing.errors.filter((error) => !/No tests found/.test(error));
  if (!loadError)
    throw otherCode(`It has a failed test that is not here: "${reported.find(mayBeProbed)?.titlePath.join(' › ')}".`);
  throw new SetupError('Playwright cannot load the tests.', {
    reason: loadError,
    remedy: 'Check that `npx playwright test --list` works here.',
  });
}

/** The project, and those that it waits on. */
function withSetup(listing: Listing, name: string): Listing['projects'] {
  const project = listing.projects.find((one) => one.name === name);
  return project ? [project, ...project.dependencies.flatMap((setup) => withSetup(listing, setup))] : [];
}

/** Most reports do not say which project waits on which, so a run that `maxFailures` ended hides it. The config says. */
export function markDependants({ subjects, listing }: Pick<Suite, 'subjects' | 'listing'>): void {
  const all = [...subjects.values()];
  const broken = new Set(all.flatMap(({ reported, listed }) => (isSuspect(reported) ? [listed.project] : [])));
  for (const { reported, listed } of all.filter(({ reported }) => reported.rule === 'not-reached')) {
    const setup = withSetup(listing, listed.project).find(({ name }) => name !== listed.project && broken.has(name));
    if (setup) Object.assign(reported, blockedBySetup(setup.name));
  }
}

/** A base URL that running this test would click on without the user's word. */
export function barredOrigin({ listing, settings }: Suite, { listed }: Subject): string | undefined {
  return withSetup(listing, listed.project)
    .map(({ baseURL }) => baseURL)
    .find((url) => url && !isAllowedOrigin(url, settings.allowedOrigins));
}

/** The tests that failed on a locator, and those that one of them kept from running. */
export function healableOf(suite: Suite, stories: Stories, suspects: ClassifiedTest[]): Subject[] {
  const subjects = [...suite.subjects.values()];
  const broken = subjects.filter(({ reported }) => suspects.includes(reported));
  const brokenFiles = new Set(broken.map(({ file }) => file));
  const brokenProjects = new Set(broken.map(({ listed }) => listed.project));
  const waiting = subjects.filter(({ reported, file, listed }) =>
    reported.blockedBy === 'setup'
      ? withSetup(suite.listing, listed.project).some(({ name }) => name !== listed.project && brokenProjects.has(name))
      : reported.blockedBy && brokenFiles.has(file),
  );
  return [...broken, ...waiting].filter((subject) => {
    const barred = barredOrigin(suite, subject);
    if (barred && (isBroken(subject.reported) || subject.reported.blockedBy))
      stories.conclude(subject.listed.id, {
        kind: 'not-allowed',
        evidence: 'It was not run again, because trying a repair clicks on the app.',
        nextStep: howToAllow(barred),
      });
    return !barred;
  });
}
