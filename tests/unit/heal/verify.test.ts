// The order of proof, on a stand-in for Playwright: these are corners that real runs are slow to reach.
import { describe, expect, test } from '@jest/globals';
import { healSettings } from '../../../src/config/sections/heal.ts';
import { confidenceOf } from '../../../src/heal/grade.ts';
import { Ledger } from '../../../src/heal/ledger.ts';
import { PhasedProgress } from '../../../src/heal/progress.ts';
import { Memory } from '../../../src/heal/recall/memory.ts';
import { Runs } from '../../../src/heal/runs.ts';
import { templateOf } from '../../../src/heal/template.ts';
import { Verifier } from '../../../src/heal/verify/verify.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { Budget } from '../../../src/runtime/budget.ts';
import { SourceProject } from '../../../src/source/project.ts';
import { memoryTree } from '../../../src/source/tree.ts';
import { appNames, effectOf } from '../identity/evidence.ts';
import { pageOf } from '../identity/page.ts';

const css = (value): any => [{ method: 'locator', value }];
const buttonOf = (attributes = '') => pageOf(`<button it id="new" ${attributes}>Pay</button>`);

function livePage(given, present) {
  const count = async ([{ value }]) => Number(present.has(value));
  return {
    count,
    attached: count,
    disturb: async () => false,
    signs: async () => [],
    codeUrls: async () => [],
    revive: async () => given.cannotRevive || present.add('#new'),
    origins: async () => [{ frames: [{ file: `/${given.name}.ts`, line: 1 }], inner: {} }],
    fingerprint: async (chain) => ((await count(chain)) ? given.finds : undefined),
  };
}

/** Each test uses one locator, `#<name>`, built in `<name>.ts`. The edit makes it `#new`. */
async function playwright(tests, { tests: chosen, overlay, observer }) {
  const ended = chosen.map(async (listed) => {
    const given = tests[listed.id];
    const { name, page: present = ['#new'], kind = 'action', pageUrl = 'http://localhost/' } = given;
    const chain = css(overlay[`/${name}.ts`] ?? `#${name}`);
    const page = livePage(given, new Set(present));
    const use = {
      test: listed,
      chain,
      kind,
      method: 'click',
      expected: [],
      printed: chain[0].value,
      timeout: 0,
      pageUrl,
    };
    const { fail, sabotage, after, onEvent } = (!given.isUnseen && (await observer(use, page))) || {};
    const succeeded = !fail && (await page.count(chain)) === Number(kind !== 'absence');
    if (succeeded && given.sends) onEvent?.({ type: 'request', method: given.sends, url: 'http://localhost/orders' });
    await after?.({ succeeded });
    given.runs = (given.runs ?? 0) + 1;
    const passed = succeeded && (!sabotage || given.isVacuous) && !given.fails?.(given.runs);
    return { ...listed, passed, attempts: [{ status: passed ? 'passed' : 'failed', durationMs: 1 }] };
  });
  const loaded = Object.values<any>(tests).some(({ loadsOriginal }) => loadsOriginal) ? [] : Object.keys(overlay);
  return { tests: await Promise.all(ended), errors: [], loaded: new Set(loaded), durationMs: 1 };
}

function repairOf(name, { verdict = 'accept', ...more } = {}): any {
  const edits = [{ file: `${name}.ts`, start: 0, end: 0, text: '#new' }];
  const spellings = [{ to: templateOf(css('#new'), []), edits, integrity: { verdict, reasons: [] } }];
  const from = templateOf(css(`#${name}`), []);
  return {
    kind: 'locator',
    from,
    spellings,
    strength: 'strong',
    toolCalls: 0,
    rules: [],
    echoes: [],
    found: buttonOf(),
    ...more,
  };
}

async function verify(given, runs = 30) {
  const tests = Object.fromEntries(Object.entries<any>(given).map(([id, one]) => [id, { name: 'a', ...one }]));
  const ledger = new Ledger(() => '');
  const { causes: book, stories } = ledger;
  const subjects = Object.entries<any>(tests).map(([id, { name, category = 'broken-locator', story, repair }]) => {
    const file = `${name}.ts`;
    const cause = book.open({ file, line: 1, start: 0, end: 0, written: 'locator()' }, 0);
    cause.repair ??= repairOf(name, repair);
    if (category === 'broken-locator')
      Object.assign(stories.of(id), { isProbed: true, passedProbe: true, causes: new Set([cause]) }, story?.(cause));
    return {
      file,
      listed: { id, titlePath: [id], project: '' },
      reported: { id, category, locator: tests[id].locator ?? id, locators: [] },
    };
  });
  const suite: any = {
    subjects: new Map(subjects.map((subject) => [subject.listed.id, subject])),
    listing: { projects: [], tests: subjects.map(({ listed }) => listed) },
    repository: { root: '/' },
    source: new SourceProject(memoryTree(new Map(subjects.map(({ file }) => [file, ''])))),
    settings: { heal: healSettings.parse({}), allowedOrigins: [] },
  };
  const memory = Object.assign(new Memory(), { recall: ({ titlePath: [id] }) => tests[id].recalled });
  const means: any = {
    session: { run: (options) => playwright(tests, options), stopServers() {}, workersFor() {} },
    budget: new Budget({ runs }),
    progress: new PhasedProgress({}),
  };
  const inquiry = { suite, memory, names: appNames('<button id="«a→new»">'), redactor: new Redactor() };
  const failed: any = subjects.filter(({ reported }) => reported.category === 'broken-locator');
  const verifier = new Verifier(inquiry, ledger, new Runs(means, suite, ledger), failed);
  await verifier.verify();
  verifier.close();
  return {
    graded: book.all.map(confidenceOf),
    healedBy: subjects.map(({ listed }) => stories.of(listed.id).healedBy),
    refusal: book.all[0].refusal?.reason,
    unmet: [...book.all[0].signals.values()].filter(({ met }) => !met).map(({ name }) => name),
    runs: ledger.runs.map(({ purpose }) => purpose),
    details: [...book.all[0].signals.values()].filter(({ met }) => !met).map(({ detail }) => detail),
    sizes: ledger.runs.map((run) => run.tests.length),
    notes: ledger.notes.size,
  };
}

test('a sound edit takes two passes and one challenge, and no more', async () => {
  expect(await verify({ one: {} }, 3)).toMatchObject({
    graded: ['high'],
    healedBy: ['fix'],
    runs: ['verify', 'verify', 'can-fail'],
    notes: 0,
  });
});

test('every test that an edit mends runs once, and no other run grows with their number', async () => {
  const tests = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`test ${index}`, {}]));
  const { graded, healedBy, sizes } = await verify(tests);
  expect([graded, new Set(healedBy), sizes]).toEqual([['high'], new Set(['fix']), [50, 3, 1]]);
});

test('tests that failed where only review.patch helps are not run against fix.patch alone', async () => {
  const doubtful = { name: 'b', locator: '#b', repair: { strength: 'weak' } };
  const story = () => ({ isProbed: false, passedProbe: false, causes: new Set() });
  const { healedBy, sizes } = await verify({ sound: {}, probed: doubtful, alike: { ...doubtful, story } });
  expect([healedBy, sizes]).toEqual([
    ['fix', 'review', 'review'],
    [1, 1, 1, 2, 2],
  ]);
});

test('when an edit drops out, the rest run once more without it, and keep their earlier passes', async () => {
  const { graded, runs } = await verify({ sound: { name: 'a' }, vacuous: { name: 'b', isVacuous: true } });
  expect([graded, runs.slice(3)]).toEqual([
    ['high', 'low'],
    ['verify', 'verify'],
  ]);
});

test.each([
  [30, ['high', 'low'], ['fix', 'review'], 0],
  [4, ['high', 'none'], ['fix', undefined], 1],
  [3, ['low', 'low'], ['review', 'review'], 1],
  [1, ['low', 'low'], ['review', 'review'], 1],
])(
  'with %d runs, fix.patch holds only what was proven without the doubtful edit',
  async (runs, graded, healedBy, notes) => {
    const tests = { sound: { name: 'a' }, vacuous: { name: 'b', isVacuous: true } };
    expect(await verify(tests, runs)).toMatchObject({ graded, healedBy, notes });
  },
);

test.each([
  [0, { graded: ['none'], refusal: expect.stringMatching(/It may now be .*the proof was not run: out of runs/) }],
  [1, { graded: ['low'], details: ['Run 2 of 2 was not run: out of runs.'] }],
  [2, { graded: ['low'], details: [expect.stringMatching(/can still fail there was not run: out of runs/)] }],
])('with %d runs, the one that never started is named as such', async (runs, outcome) => {
  expect(await verify({ one: {} }, runs)).toMatchObject(outcome);
});

const one = {};
const always = () => true;
/** The second failure is on a restarted web server. */
const afterOnePass = (run) => run === 2 || run === 3;
const recalled = { fingerprint: buttonOf(), isExact: true };
const sent = { ...recalled, effect: { recalled: effectOf('POST /orders'), background: [], isShared: false } };
const refusedWith = (kind) => (cause) => ({ passedProbe: false, refusedAt: new Set([cause]), verdict: { kind } });
const checksAbsence = { category: 'passed', kind: 'absence', page: [] };
const unprobed = { story: () => ({ isProbed: false, passedProbe: false, causes: new Set() }), recalled };

// Each with a look-alike, which is still `high`.
describe.each([
  ['has no test that passes with it', /not proven/, { one: { fails: always } }, { one: { fails: always }, other: one }],
  ['was not in the file that ran', /not proven/, { one: { loadsOriginal: true } }, { one }],
  [
    'is on a site that is not allowed',
    /not proven/,
    ...['https://shop.example/', 'http://127.0.0.1/'].map((pageUrl) => ({ one: { pageUrl } })),
  ],
  [
    'replaces a locator that has come back',
    /matched again/,
    { one, other: { page: ['#a', '#new'] } },
    { one, other: one },
  ],
  [
    'hides what a failing test noticed',
    /finds nothing/,
    ...[['#a'], ['#a', '#new']].map((page) => ({
      one,
      other: { category: 'assertion-mismatch', kind: 'absence', page, finds: buttonOf() },
    })),
  ],
  [
    'breaks a passing test',
    /breaks "other"/,
    ...[['#a'], ['#a', '#new']].map((page) => ({ one, other: { category: 'passed', page } })),
  ],
  [
    'carries a test past a veto',
    /probable app bug/,
    ...['app-bug', 'no-fix'].map((kind) => ({ one, other: { story: refusedWith(kind), recalled } })),
  ],
  [
    'picks an element where nothing showed which was meant',
    /nothing showed which/,
    ...[undefined, recalled].map((sighting) => ({ one, other: { story: refusedWith('no-fix'), recalled: sighting } })),
  ],
  [
    'lets a refused test pass without being seen to use it',
    /would let "other" pass/,
    ...[undefined, always].map((fails) => ({ one, other: { story: refusedWith('no-fix'), isUnseen: true, fails } })),
  ],
  [
    'leads a test that was never probed to another element',
    /another element.*hidden/,
    ...['hidden', ''].map((state) => ({ one, other: { ...unprobed, finds: buttonOf(state) } })),
  ],
  [
    'makes a step send another write',
    /DELETE \/orders.*held that back/,
    ...['DELETE', 'POST'].map((sends) => ({ one: { recalled: sent, sends } })),
  ],
])('an edit that %s', (_, reason, refused, allowed) => {
  test('is withdrawn', async () => {
    const outcome = await verify(refused);
    expect(outcome).toMatchObject({ graded: ['none'], refusal: expect.stringMatching(reason) });
    expect(outcome.healedBy.filter(Boolean)).toEqual([]);
  });
  test('has a look-alike that is not', async () => expect((await verify(allowed)).graded).toEqual(['high']));
});

const repaired = (repair, others = {}) => ({ one: { repair }, ...others });
const miscount = { id: 'other-count', says: 'doubt', detail: 'it has 3 matches, and the old locator had 2' };

describe.each([
  ['the judge is not sure of', ['identity'], repaired({ strength: 'weak' }), repaired({ strength: 'strong' })],
  [
    'another use has raised a doubt about',
    ['identity'],
    ...[[{ id: 'half-repair' }], []].map((doubts) => repaired({ doubts })),
  ],
  [
    'the integrity check sends to review',
    ['integrity'],
    ...['review', 'accept'].map((verdict) => repaired({ verdict })),
  ],
  [
    'matches another number of elements',
    ['match-count'],
    ...[miscount, { id: 'look' }].map((rule) => repaired({ rules: [rule] })),
  ],
  ['took Claude many calls', ['tool-calls'], ...[4, 3].map((toolCalls) => repaired({ toolCalls }))],
  ['nothing in the test checks', ['can-fail'], { one: { isVacuous: true } }, { one: { isVacuous: true }, other: one }],
  [
    'is in an assertion that cannot fail, though its element is recalled',
    ['can-fail'],
    ...['assertion', 'action'].map((kind) => ({
      one: { kind, isVacuous: true, repair: { heard: { evidence: { recall: buttonOf() } } } },
    })),
  ],
  [
    'has a check of absence that stays green with the element put back',
    ['can-fail'],
    ...[true, false].map((cannotRevive) => ({ one, other: { ...checksAbsence, cannotRevive } })),
  ],
  [
    'has a check of absence that no test ran',
    ['can-fail'],
    ...[{}, { other: checksAbsence }].map((others) => repaired({ hasNegativeUses: true }, others)),
  ],
])('an edit that %s', (_, unmet, doubted, allowed) => {
  test('goes to review', async () => expect(await verify(doubted)).toMatchObject({ graded: ['low'], unmet }));
  test('has a look-alike that does not', async () => expect((await verify(allowed)).graded).toEqual(['high']));
});

test('an edit whose test passes once and then fails is not repeatable, unless another test is steady', async () => {
  const { graded, unmet } = await verify({ one: { fails: afterOnePass } });
  expect({ graded, unmet }).toEqual({ graded: ['low'], unmet: ['repeatable'] });
  expect((await verify({ one: { fails: afterOnePass }, other: one })).graded).toEqual(['high']);
});
