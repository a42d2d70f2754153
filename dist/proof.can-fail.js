import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  hasDependants,
  ranGreen,
  ranRed,
  withPredecessors
} from "./runner.selection.js";
import {
  __name
} from "./vendor.esbuild.js";

// src/proof/can-fail.ts
var MIN_PATIENCE = 750;
var MIN_PATIENCE_FOR_A_NOTE = 250;
var PLANTED_PATIENCE = 400;
var DISTURBED_PATIENCE = 100;
async function spoil(use, page) {
  const isThere = await page.attached(use.chain, use.timeout);
  if (use.kind === "action") return isThere ? { sabotage: "skip" } : {};
  if (use.kind === "read") return { sabotage: "wrong-value" };
  const isDisturbed = use.kind === "assertion" && await page.disturb(use.chain, use.method, use.attribute);
  const timeout = use.kind === "assertion" ? { timeout: DISTURBED_PATIENCE } : {};
  return isDisturbed ? timeout : { ...timeout, sabotage: "no-match" };
}
__name(spoil, "spoil");
function observerFor(round, listing, spoilt, unnoticed) {
  const byTest = new Map(round.map((challenge) => [challenge.test.id, challenge]));
  return async (use, page) => {
    const challenge = byTest.get(use.test.id);
    if (!challenge) return void 0;
    if (challenge.plant) {
      if (spoilt.has(challenge)) return { fail: "The denial before this call is all that was to be tried." };
      if (!challenge.picks(use) || !await challenge.plant(use, page)) return void 0;
      spoilt.add(challenge);
      const after = /* @__PURE__ */ __name(({ succeeded }) => {
        if (succeeded) unnoticed.add(challenge);
      }, "after");
      return { timeout: PLANTED_PATIENCE, expectFailure: !hasDependants(challenge.test, listing), after };
    }
    const canSpoil = challenge.spoil !== void 0 || use.kind !== "absence" && use.kind !== "query";
    const isPicked = canSpoil && challenge.picks(use);
    if (!isPicked && !spoilt.has(challenge)) return void 0;
    const least = challenge.isNoteOnly && use.kind === "assertion" ? MIN_PATIENCE_FOR_A_NOTE : MIN_PATIENCE;
    const patience = Math.round(Math.max(least, 3 * (challenge.slowestCallMs ?? challenge.durationMs / 2)));
    const timeout = Math.min(use.timeout || Infinity, patience);
    if (!isPicked) return { timeout };
    const isFirst = !spoilt.has(challenge);
    const reaction = await (challenge.spoil ?? spoil)(isFirst ? use : { ...use, timeout }, page);
    if (!reaction || use.kind === "action" && !reaction.sabotage) return { timeout };
    spoilt.add(challenge);
    const timeLeft = isFirst ? Math.round(3 * challenge.durationMs + 4 * patience) : void 0;
    return { timeout, ...reaction, timeLeft, expectFailure: !hasDependants(challenge.test, listing) };
  };
}
__name(observerFor, "observerFor");
function takeRound(waiting, listing) {
  const isSetup = /* @__PURE__ */ __name(({ test }) => hasDependants({ project: test.project }, listing), "isSetup");
  const [first] = waiting;
  const peers = waiting.filter(
    (one) => first && isSetup(first) ? one.test.project === first.test.project : !isSetup(one)
  );
  return [...new Map(peers.toReversed().map((one) => [one.test.serialGroup ?? one.test.id, one])).values()];
}
__name(takeRound, "takeRound");
async function challengeTests(challenges, listing, run) {
  const results = new Map(challenges.map((challenge) => [challenge, "untried"]));
  for (let waiting = challenges; waiting.length; ) {
    const round = takeRound(waiting, listing);
    const [spoilt, unnoticed] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
    const tests = withPredecessors(
      round.map(({ test }) => test),
      listing.tests
    );
    const result = await run({ tests, observer: observerFor(round, listing, spoilt, unnoticed) });
    if (!result) break;
    const ended = new Map(result.tests.map((test) => [test.id, test]));
    for (const challenge of spoilt) {
      const test = ended.get(challenge.test.id);
      if (unnoticed.has(challenge)) results.set(challenge, "survived");
      else if (test) results.set(challenge, ranRed(test) ? "red" : ranGreen(test) ? "survived" : "untried");
    }
    const done = new Set(round);
    waiting = waiting.filter((challenge) => !done.has(challenge));
  }
  return results;
}
__name(challengeTests, "challengeTests");

export {
  challengeTests
};
