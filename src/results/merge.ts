// Several reports as one run: the shards of a suite, and the suites of a monorepo's packages.
import path from 'node:path';
import { digest } from '../text/digest.ts';
import { hasFailed } from './classify-test.ts';
import { portable, sharedEnding } from './paths.ts';
import type { ClassifiedTest, RunResults, Shard } from './types.ts';

type Some<T> = [T, ...T[]];

export interface Part extends RunResults {
  isHtml?: boolean;
}

export function describeShards(read: (Shard | undefined)[]): Pick<RunResults, 'shard' | 'missingShards'> {
  const shards = read.filter((shard) => shard !== undefined);
  // A report with no shard is a whole run, or the shards already merged.
  if (shards.length < read.length) return { missingShards: [] };
  const seen = new Set(shards.map(({ current, total }) => `${current}/${total}`));
  const missing = [...new Set(shards.map(({ total }) => total))].flatMap((total) =>
    Array.from({ length: total }, (_, index) => index + 1).filter((current) => !seen.has(`${current}/${total}`)),
  );
  const missingShards = [...new Set(missing)].sort((a, b) => a - b);
  return { shard: seen.size === 1 && missingShards.length ? shards[0] : undefined, missingShards };
}

/** Of two results for one test the worse is kept, so a pass in one report never hides a failure in another. */
function severity(test: ClassifiedTest): number {
  if (hasFailed(test)) return test.category === 'broken-locator' ? 4 : 5;
  if (test.category === 'not-run') return test.blockedBy ? 1 : 0;
  return test.category === 'flaky' ? 3 : 2;
}

/** `/ci/job@2` is a second workspace of `/ci/job`. */
const folderOf = (reported: string): string => portable(reported).replace(/@\d+(?=\/|$)/g, '');

/**
 * A test's id comes from its file, title and project, so two packages can share one. The packages of a checkout have
 * paths that begin alike, and the checkouts of one package on two machines have paths that end alike.
 */
function isSameSuite(a: RunResults, b: RunResults): boolean {
  const [rootA, rootB] = [folderOf(a.rootDir), folderOf(b.rootDir)];
  if (rootA === rootB || !rootA || !rootB) return true;
  const [homeA, homeB] = [a, b].map(({ configFile }) => configFile && path.posix.dirname(folderOf(configFile)));
  if (homeA && homeB && path.posix.relative(homeA, rootA) !== path.posix.relative(homeB, rootB)) return false;
  const [left, right] = homeA && homeB ? [homeA, homeB] : [rootA, rootB];
  const ending = sharedEnding(left, right);
  const areFellowShards = a.shard && a.shard.total === b.shard?.total && a.shard.current !== b.shard.current;
  const ids = new Set(a.tests.map(({ id }) => id));
  if (areFellowShards && !b.tests.some(({ id }) => ids.has(id))) return ending > 0;
  const beginning = left.split('/').findIndex((segment, index) => segment !== right.split('/')[index]) - 1;
  return ending > beginning && ending > (homeA && homeB ? 0 : 1);
}

function suitesOf(parts: Part[]): Some<Part>[] {
  const suites: Some<Part>[] = [];
  for (const part of parts) {
    const isHome = (suite: RunResults[]): boolean => suite.every((other) => isSameSuite(other, part));
    const home = suites.find((suite) => suite.some(({ rootDir }) => rootDir === part.rootDir)) ?? suites.find(isHome);
    if (!home?.push(part)) suites.push([part]);
  }
  return suites;
}

function mergeSuite(parts: Some<Part>): RunResults {
  const tests = new Map<string, ClassifiedTest>();
  for (const test of parts.flatMap((part) => part.tests)) {
    const known = tests.get(test.id);
    if (!known || severity(test) > severity(known)) tests.set(test.id, test);
  }
  // `merge-reports` writes no config file, so prefer a report that has one.
  const { playwrightVersion, configFile, rootDir } =
    parts.find((part) => part.configFile) ?? parts.find((part) => part.rootDir) ?? parts[0];
  // An HTML report does not say whether it is a shard, so it cannot make a run whole.
  const telling = parts.filter(({ isHtml }) => !isHtml);
  return {
    runError: parts.find(({ runError }) => runError)?.runError ?? null,
    playwrightVersion,
    configFile,
    rootDir,
    ...describeShards(telling.map(({ shard }) => shard)),
    tests: [...tests.values()],
  };
}

/** Another suite's tests, with their files named from `rootDir` and ids of their own. */
function asGuests(suite: RunResults, rootDir: string, taken: Set<string>): ClassifiedTest[] {
  const folder = path.posix.relative(portable(rootDir), portable(suite.rootDir));
  return suite.tests.map((test) => {
    const id = taken.has(test.id) ? `${test.id}-${digest(folder, 8)}` : test.id;
    taken.add(id);
    return { ...test, id, file: path.posix.join(folder, test.file) };
  });
}

/** `rootDir` and `configFile` are those of the first suite that has a locator to repair. */
export function mergeResults(parts: Some<Part>): RunResults {
  const suites = suitesOf(parts).map(mergeSuite);
  const hasBroken = ({ tests }: RunResults): boolean => tests.some(({ category }) => category === 'broken-locator');
  const main = suites.find(hasBroken) ?? suites[0]!;
  const others = suites.filter((suite) => suite !== main);
  if (!others.length) return main;
  const taken = new Set(main.tests.map(({ id }) => id));
  const isOneShard = suites.every(({ shard }) => shard && shard.current === main.shard?.current);
  return {
    ...main,
    runError: [main, ...others].find(({ runError }) => runError)?.runError ?? null,
    shard: isOneShard ? main.shard : undefined,
    missingShards: [...new Set(suites.flatMap(({ missingShards }) => missingShards))].sort((a, b) => a - b),
    otherSuites: others.map(({ configFile, rootDir }) => configFile ?? rootDir),
    tests: [...main.tests, ...others.flatMap((suite) => asGuests(suite, main.rootDir, taken))],
  };
}
