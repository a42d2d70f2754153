// The safety rules that are in no table. Each is `[id, text, what it is when off]`; the text must stand once in its file.

const VERIFY = 'tests/unit/heal/verify.test.ts';
const INTERNALS = 'tests/unit/heal/internals.test.ts';

const FILES = {
  'src/heal/unite.ts': [
    'tests/unit/heal/unite.test.ts',
    ['one-cause', 'leaders.get(keyOf(cause))', 'undefined'],
    ['doubted-edit-apart', 'cause.repair.strength', "''"],
    ['negative-uses', 'sitesOf(suite, cause)', '[]'],
    ['negative-uses-everywhere', 'lost.length > 0', 'false'],
    ['negative-use-of-same-locator', 'other === cause', 'false'],
    ['narrowing-spares-absence', 'cause.matchesBefore === 0', 'true'],
    ['half-repair', "  «demote(cause, { id: 'half-repair', says: 'doubt', detail })»", 'undefined'],
  ],
  'src/heal/grade.ts': [
    VERIFY,
    ['identity', "strength === 'strong'", 'true'],
    ['doubts-of-other-uses', '!doubts.length', 'true'],
    ['integrity', "verdict === 'accept'", 'true'],
    ['match-count', '!miscount', 'true'],
    ['tool-calls', 'toolCalls <= FEW_TOOL_CALLS', 'true'],
    ['repeatable', 'passes >= verifyRuns', 'true'],
  ],
  'src/heal/verify/verify.ts': [
    VERIFY,
    ['witness-passes', '.filter(«({ passes }) => passes»);', '() => true'],
    ['witness-uses-edit', 'usesEdit(test, cause)', 'true'],
    ['bystander-broken', 'of «bystanders»', '[]'],
    ['refused-test-passes', 'refusedAt.has(cause)', 'false'],
  ],
  'src/heal/verify/trial.ts': [VERIFY, ['patch-loaded', 'this.#stage.hasLoaded(result, one)', 'true']],
  'src/heal/verify/watcher.ts': [
    VERIFY,
    ['allowed-origin', 'isAllowedOrigin(use.pageUrl, this.#inquiry.suite.settings.allowedOrigins)', 'true'],
    ['trial-guarded', 'meetings[0] && { ...meetings[0].guard, onHeld }', 'undefined'],
  ],
  'src/heal/repairs/locator/replay.ts': [
    VERIFY,
    ['old-locator-back', 'matchesBefore === 0', 'false'],
    ['old-match-kept', 'targetsOf(before) === targetsOf(after)', 'true'],
    ['carried-past-app-bug', "story.verdict?.kind === 'app-bug'", 'false'],
    ['carried-past-unknown', '!recallFor(this.#run.inquiry, use, old)', 'false'],
    ['other-uses-vetted', 'const objection = «wasVetted»', 'true'],
  ],
  'src/heal/verify/challenge.ts': [
    VERIFY,
    ['can-fail', "'can-fail', «isNoteOnly»", 'true'],
    ['assertion-can-fail', "«kind === 'action'» && repair.heard", 'true'],
    ['absence-can-fail', "results.get(challenges[index]!) === 'red'", 'true'],
    ['absence-was-run', '!cause.repair.hasNegativeUses', 'true'],
  ],
  'src/heal/verify/proofs.ts': [
    'tests/unit/heal/proofs.test.ts',
    ['proof-falls-with-edit', 'cause.repair === repair', 'true'],
  ],
  'src/heal/story.ts': [
    'tests/unit/heal/story.test.ts',
    ['verdict-order', 'KINDS.indexOf(story.verdict.kind) <= KINDS.indexOf(verdict.kind)', 'false'],
  ],
  'src/identity/effect.ts': [
    'tests/unit/identity/effect.test.ts',
    ['unexpected-write', '!request.writes', 'true'],
    ['flipped-switch', '=> «!flipped(one, request)»', 'true'],
    ['other-destination', '!sameTarget(was, now)', 'false'],
  ],
  'src/heal/recall/request-shape.ts': [
    'tests/unit/heal/request-shape.test.ts',
    ['typed-stays-out', 'spaced(text).includes(one)', 'false'],
    ['secret-stays-out', 'SECRET_FIELD.test(name)', 'false'],
  ],
  'src/hook/calls.ts': [
    INTERNALS,
    ['unread-count', 'expectedNumber === undefined', 'false'],
    ['unread-text', '!expectedText', 'false'],
    ['unread-list-is-absence', "takesAllMatches(params.expression ?? '')", 'false'],
    ['absence-matcher', "propertyOf(expression) === 'absence'", 'false'],
    ['absence-of-count', 'expectedNumber === 0', 'false'],
    ['absence-of-list', 'expectedText?.length === 0', 'false'],
    ['absence-negated', '«isNot» !== asksForNothing', 'false'],
    ['absence-wait', "/^(hidden|detached)$/.test(params.state ?? '')", 'false'],
  ],
  'src/hook/reporter.ts': [INTERNALS, ['serial-groups-hidden', "!('_parallelMode' in suite)", 'false']],
  'src/heal/evidence/inquiry.ts': [INTERNALS, ['hidden-groups-demote', 'suite.listing.hidesSerialGroups', 'false']],
};

export const PATCHES = Object.entries(FILES).flatMap(([file, [test, ...rules]]) =>
  rules.map(([id, text, whenOff]) => ({ id, file, test, text, whenOff })),
);

/** The source with a switch in place of the rule's expression: all of `text`, or its part in `«»`. */
export function withSwitch(source, { id, file, text, whenOff }) {
  const [lead, expression, tail] = text.includes('«') ? text.split(/[«»]/) : ['', text, ''];
  const parts = source.split(lead + expression + tail);
  if (parts.length !== 2)
    throw new Error(
      `${file} has "${text}" ${parts.length - 1} times. Update "${id}" in bench/safety-rules/patches.mjs.`,
    );
  return parts.join(`${lead}(globalThis.ruleOff === 'heal/${id}' ? ${whenOff} : ${expression})${tail}`);
}
