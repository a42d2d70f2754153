// Can it fail? A test's own actions are made to do nothing. One that has none has its assertions spoilt instead.
import type { UseKind } from '../hook/protocol.ts';
import { challengeTests, type Challenge } from '../proof/can-fail.ts';
import { plural } from '../report/markdown.ts';
import type { Bench } from './stability.ts';
import type { Watched } from './watch.ts';

export type CanFail = { canFail: true } | { canFail: false; evidence: string } | { canFail: null; reason: string };

/** Calls of one kind, by their number among the test's calls of that kind. */
interface Attempt {
  kind: UseKind;
  numbers: number[];
}

interface Plan {
  /** Tried in turn, until one turns the test red. */
  attempts: Attempt[];
  /** The verdict if none does. */
  otherwise: CanFail;
}

function planFor({ test, uses }: Watched): Plan {
  const callsOf = (kind: UseKind, ownOnly: boolean): Attempt => ({
    kind,
    numbers: uses.filter((use) => use.kind === kind).flatMap((use, number) => (use.isOwn || !ownOnly ? [number] : [])),
  });
  const { actions: kinds } = test.reading ?? {};
  const actions = callsOf('action', true);
  const count = kinds && !kinds.size ? 0 : actions.numbers.length;
  const own = callsOf('assertion', true);
  const assertions = own.numbers.length ? own : callsOf('assertion', false);
  // Where the last action undoes the first, as in "add, then remove", dropping both changes nothing.
  const skips = [actions, { ...actions, numbers: actions.numbers.slice(-1) }].slice(0, count);

  // Keys, requests and scripts cannot be dropped, so surviving the rest proves nothing against such a test.
  if (count && !kinds?.has('other')) {
    const evidence = `It still passed with ${count === 1 ? 'its one action' : `all of its ${count} actions`} made to do nothing.`;
    return { attempts: skips, otherwise: { canFail: false, evidence } };
  }
  if (assertions.numbers.length) {
    const evidence = `It still passed with the subject of its ${plural(assertions.numbers.length, 'assertion')} made wrong.`;
    return { attempts: [...skips, assertions], otherwise: { canFail: false, evidence } };
  }
  const reason = 'It has no action or positive assertion on a locator whose spoiling would settle it.';
  const attempts = [...skips, callsOf('read', true)].filter(({ numbers }) => numbers.length);
  return { attempts, otherwise: { canFail: null, reason } };
}

function challengeOf({ test, durationMs, slowestCallMs }: Watched, { kind, numbers }: Attempt): Challenge {
  let next = 0;
  return {
    test: test.listed,
    durationMs,
    slowestCallMs,
    picks: (use) => use.kind === kind && numbers.includes(next++),
  };
}

export async function challengeAll({ trials, listing }: Bench, tests: Watched[]): Promise<Map<Watched, CanFail>> {
  const plans = new Map(tests.map((watched) => [watched, planFor(watched)]));
  const verdicts = new Map<Watched, CanFail>();
  for (let round = 0; verdicts.size < plans.size; round++) {
    const challenges = new Map<Challenge, Watched>();
    for (const [watched, { attempts, otherwise }] of plans) {
      if (verdicts.has(watched)) continue;
      const attempt = attempts[round];
      if (attempt) challenges.set(challengeOf(watched, attempt), watched);
      else verdicts.set(watched, otherwise);
    }
    const results = await challengeTests([...challenges.keys()], listing, async (options) => {
      // What an earlier run left on the server could stand in for the action that is dropped.
      await trials.refresh();
      return trials.run({ ...options, args: ['--workers=1'] });
    });
    for (const [challenge, watched] of challenges) {
      const result = results.get(challenge);
      if (result === 'red') verdicts.set(watched, { canFail: true });
      if (result === 'untried') verdicts.set(watched, { canFail: null, reason: 'It did not reach the call to spoil.' });
    }
  }
  return verdicts;
}
