// Can it fail? A test's own actions are made to do nothing. One that has none has its assertions spoilt instead.
import type { UseKind } from '../hook/protocol.ts';
import { challengeTests, type Challenge } from '../proof/can-fail.ts';
import { plural, truncate } from '../text/markdown.ts';
import type { SuiteReader } from './reader.ts';
import type { Bench } from './stability.ts';
import type { Watched } from './watch.ts';

export type CanFail =
  { canFail: true } | { canFail: false; evidence: string; remedy: string } | { canFail: null; reason: string };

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

function survivedActions({ uses }: Watched): CanFail {
  const actions = uses.flatMap(({ kind, isOwn, printed }) => (kind === 'action' && isOwn ? [printed] : []));
  const which = actions.length === 1 ? 'its one action' : `all of its ${actions.length} actions`;
  return {
    canFail: false,
    evidence: `It still passed with ${which} made to do nothing: ${truncate(actions.join(', '), 200)}.`,
    remedy:
      "Assert on something that only its actions bring about. If they just prepare the page, put them in a hook or in test.step('Set up …').",
  };
}

function planFor(watched: Watched, reader: SuiteReader): Plan {
  const { test, uses } = watched;
  const callsOf = (kind: UseKind, ownOnly: boolean): Attempt => ({
    kind,
    numbers: uses.filter((use) => use.kind === kind).flatMap((use, number) => (use.isOwn || !ownOnly ? [number] : [])),
  });
  const { actions: kinds, declared } = test.reading ?? {};
  const actions = callsOf('action', true);
  const count = kinds && !kinds.size ? 0 : actions.numbers.length;
  const own = callsOf('assertion', true);
  const assertions = own.numbers.length ? own : callsOf('assertion', false);
  // Where the last action undoes the first, as in "add, then remove", dropping both changes nothing.
  const skips = [actions, { ...actions, numbers: actions.numbers.slice(-1) }].slice(0, count);

  // Surviving proves nothing where the actions only set up, or beside keys, requests and scripts, which are not dropped.
  const mustNotice = count > 0 && !kinds?.has('other') && !(declared && reader.actsOnlyInSetUp(declared));
  if (mustNotice) return { attempts: skips, otherwise: survivedActions(watched) };
  if (assertions.numbers.length) {
    const evidence = `It still passed with the subject of its ${plural(assertions.numbers.length, 'assertion')} made wrong.`;
    const remedy = 'Let a failed assertion end the test: do not catch it, and do await it.';
    return { attempts: [...skips, assertions], otherwise: { canFail: false, evidence, remedy } };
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

export async function challengeAll(
  { trials, listing }: Bench,
  tests: Watched[],
  reader: SuiteReader,
): Promise<Map<Watched, CanFail>> {
  const plans = new Map(tests.map((watched) => [watched, planFor(watched, reader)]));
  const verdicts = new Map<Watched, CanFail>();
  for (let round = 0; verdicts.size < plans.size; round++) {
    const challenges = new Map<Challenge, Watched>();
    for (const [watched, { attempts, otherwise }] of plans) {
      if (verdicts.has(watched)) continue;
      const attempt = attempts[round];
      if (attempt) challenges.set(challengeOf(watched, attempt), watched);
      else verdicts.set(watched, otherwise);
    }
    const results = await challengeTests([...challenges.keys()], listing, (options) =>
      trials.run({ ...options, args: ['--workers=1'] }),
    );
    for (const [challenge, watched] of challenges) {
      const result = results.get(challenge);
      if (result === 'red') verdicts.set(watched, { canFail: true });
      if (result === 'untried') verdicts.set(watched, { canFail: null, reason: 'It did not reach the call to spoil.' });
    }
  }
  return verdicts;
}
