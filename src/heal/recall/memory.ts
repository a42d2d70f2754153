import type { Use } from '../../hook/protocol.ts';
import { contradiction, matchOf, ownRequests } from '../../identity/effect.ts';
import type { EffectEvidence, Sequel } from '../../identity/evidence.ts';
import { dialogOf } from '../../identity/place.ts';
import { PageView } from '../../identity/view.ts';
import type { Chain, Link } from '../../locator/chain.ts';
import type { RequestShape } from '../../observed/effect.ts';
import type { Fingerprint } from '../../observed/snapshot.ts';
import { testKey } from '../../results/test-key.ts';
import { groupBy } from '../../runtime/group-by.ts';
import { locatorKey, pathOf, type Baseline, type RecordedTest, type RecordedUse } from './baseline.ts';

type TestName = Pick<RecordedTest, 'file' | 'titlePath' | 'project'>;

interface Entry {
  test: RecordedTest;
  use: RecordedUse;
  fingerprint: Fingerprint;
  fingerprints: Baseline['fingerprints'];
  names: Baseline['names'];
}

/** What a locator found when its test last passed. */
export interface Sighting extends Pick<RecordedUse, 'code' | 'waitedMs'>, Pick<Baseline, 'names'> {
  fingerprint: Fingerprint;
  /** It is of this very call. Another may have seen the element in another state. */
  isExact: boolean;
  effect?: EffectEvidence;
}

const anyId = (path: string): string => path.replace(/[\da-f-]{8,}|\d+/gi, '0');

/** Whether two sightings are of one element, as far as a person could tell. */
function agree({ fingerprint: a }: Entry, { fingerprint: b }: Entry): boolean {
  const describe = ({ elements, targets }: Fingerprint): string => {
    const { tag, name, text, classes } = elements[targets[0]!]!;
    return JSON.stringify([tag, (name ?? text)?.replace(/\d/g, ''), classes?.[0]]);
  };
  return describe(a) === describe(b);
}

function sequelOf({ test, use, fingerprint, fingerprints }: Entry): Sequel | undefined {
  const { typedAs = -1 } = use.effect ?? {};
  const follows = ({ writes, typed = {} }: RequestShape): boolean => writes || Object.values(typed).includes(typedAs);
  const steps = test.uses.slice(test.uses.indexOf(use) + 1).filter(({ effect }) => effect);
  const end = steps.findIndex(({ effect, background = [] }) => ownRequests(effect!, background).some(follows));
  if (end < 0) return undefined;
  const places = steps.slice(0, end + 1).flatMap((step) => fingerprints[step.fingerprint] ?? []);
  const isInDialog = (place: Fingerprint): boolean =>
    dialogOf({ view: new PageView(place), index: place.targets[0]! }) !== undefined;
  const isInside = use.effect?.destination
    ? places.every(({ url }) => url === places[0]!.url)
    : !isInDialog(fingerprint) && places.every(isInDialog);
  return { recalled: steps[end]!.effect!, isInside };
}

/** What locators pointed at when their tests last passed. */
export class Memory {
  readonly #tests = new Map<string, RecordedTest>();
  readonly #byLocator: Map<string, Entry[]>;
  readonly #stepsByPage: Map<string, Entry[]>;

  /** Of several recordings of one test, the newest counts. */
  constructor(baselines: Baseline[] = []) {
    const entries: Entry[] = [];
    for (const { tests, fingerprints, names } of baselines.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt))) {
      for (const test of tests) {
        if (this.#tests.has(testKey(test))) continue;
        this.#tests.set(testKey(test), test);
        for (const use of test.uses) {
          const fingerprint = fingerprints[use.fingerprint];
          if (fingerprint) entries.push({ test, use, fingerprint, fingerprints, names });
        }
      }
    }
    this.#byLocator = groupBy(entries, ({ use }) => use.locator);
    const steps = entries.filter(({ use }) => use.effect);
    this.#stepsByPage = groupBy(steps, ({ fingerprint }) => anyId(fingerprint.url));
  }

  get size(): number {
    return this.#tests.size;
  }

  knows(test: TestName): boolean {
    return this.#tests.has(testKey(test));
  }

  /** Undefined when the test was not recorded. */
  usesLink(test: TestName, link: Link): boolean | undefined {
    return this.#tests.get(testKey(test))?.links.includes(locatorKey([link]));
  }

  /**
   * The test's own sighting if there is one. A test that was renamed or moved borrows from tests that used the same
   * locator on the same page, as long as those agree on what it was.
   */
  recall(test: TestName, chain: Chain, call: Pick<Use, 'pageUrl' | 'method' | 'ordinal'>): Sighting | undefined {
    const closeness = ({ use }: Entry): number =>
      use.method === call.method ? 1 + Number(use.ordinal === call.ordinal) : 0;
    const all = (this.#byLocator.get(locatorKey(chain)) ?? []).toSorted((a, b) => closeness(b) - closeness(a));
    const onPage = all.filter(({ fingerprint }) => anyId(fingerprint.url) === anyId(pathOf(call.pageUrl)));
    const isOwn = (one: Entry): boolean => testKey(one.test) === testKey(test);
    const own = onPage.find(isOwn) ?? all.find(isOwn);
    if (own) return this.#sightingOf(own, closeness(own) === 2);
    const circles = [
      onPage.filter((one) => one.test.file === test.file && one.test.project === test.project),
      onPage.filter((one) => one.test.project === test.project),
      onPage,
    ];
    const [first, ...others] = circles.find((circle) => circle.length) ?? [];
    return first && others.every((one) => agree(one, first)) ? this.#sightingOf(first, false) : undefined;
  }

  /** What a step does depends on all that the test did before it, so only the very same call has an effect to compare. */
  #sightingOf(entry: Entry, isExact: boolean): Sighting {
    const { use, fingerprint, names } = entry;
    const { effect: recalled, background = [], code } = use;
    const sighting = { fingerprint, names, code, isExact, waitedMs: isExact ? use.waitedMs : undefined };
    if (!recalled || !isExact) return sighting;
    const sequel = sequelOf(entry);
    // "New" and "Edit" open one dialog, and differ in the write that is sent from it.
    const goesOnOtherwise = (other: Entry): boolean => {
      const theirs = sequel?.isInside ? sequelOf(other) : undefined;
      return (
        !!theirs?.isInside &&
        !!contradiction({ recalled: sequel!.recalled, observed: theirs.recalled, background, isShared: false })
      );
    };
    const isShared = (this.#stepsByPage.get(anyId(fingerprint.url)) ?? []).some(
      (other) =>
        other.use.method === use.method &&
        !agree(other, entry) &&
        matchOf(recalled, other.use.effect!, background) &&
        !goesOnOtherwise(other),
    );
    return { ...sighting, effect: { recalled, background, isShared, sequel } };
  }
}
