// The order of proof, on a stand-in for Playwright: these are corners that real runs are slow to reach.
import { expect, test } from '@jest/globals';
import { healSettings } from '../../../src/config/sections/heal.ts';
import { CauseBook } from '../../../src/heal/causes.ts';
import { confidenceOf } from '../../../src/heal/grade.ts';
import { Memory } from '../../../src/heal/recall/memory.ts';
import { Stories } from '../../../src/heal/story.ts';
import { templateOf } from '../../../src/heal/template.ts';
import { Verifier } from '../../../src/heal/verify/verify.ts';
import { Budget } from '../../../src/report/budget.ts';

const css = (value): any => [{ method: 'locator', value }];
const element = { parent: -1, tag: 'p' };

/** Each test uses one locator, `#<name>`, built in `<name>.ts`. The edit makes it `#new`. */
async function playwright(tests, { tests: chosen, overlay, observer }) {
  const ended = chosen.map(async (listed) => {
    const { name, page: present = ['#new'], kind = 'action', isVacuous } = tests[listed.id];
    const chain = css(overlay[`/${name}.ts`] ?? `#${name}`);
    const count = async ([{ value }]) => Number(present.includes(value));
    const page = {
      count,
      attached: count,
      origins: async () => [{ frames: [{ file: `/${name}.ts`, line: 1 }], inner: {} }],
      fingerprint: async (one) =>
        kind === 'absence' && (await count(one)) ? { elements: [element], targets: [0] } : undefined,
    };
    const use = { test: listed, chain, kind, printed: chain[0].value, timeout: 0, pageUrl: 'http://localhost/' };
    const { fail, sabotage, after } = (await observer(use, page)) ?? {};
    const succeeded = !fail && (await count(chain)) === Number(kind !== 'absence');
    await after?.({ succeeded });
    const passed = succeeded && (!sabotage || isVacuous);
    return { ...listed, passed, attempts: [{ status: passed ? 'passed' : 'failed', durationMs: 1 }] };
  });
  return { tests: await Promise.all(ended), errors: [], loaded: new Set(Object.keys(overlay)), durationMs: 1 };
}

async function verify(tests, runs = 30) {
  const [book, stories] = [new CauseBook(() => ''), new Stories()];
  const subjects = Object.entries<any>(tests).map(([id, { name, category = 'broken-locator', story }]) => {
    const file = `${name}.ts`;
    const cause = book.open({ file, line: 1, start: 0, end: 0, written: 'locator()' }, 0);
    const edits = [{ file, start: 0, end: 0, text: '#new' }];
    const spellings = [{ to: templateOf(css('#new'), []), edits, integrity: { verdict: 'accept', reasons: [] } }];
    cause.repair ??= { from: templateOf(css(`#${name}`), []), spellings, strength: 'strong', toolCalls: 0 } as any;
    if (category === 'broken-locator')
      Object.assign(stories.of(id), { isProbed: true, passedProbe: true, causes: new Set([cause]) }, story?.(cause));
    return {
      file,
      listed: { id, titlePath: [id], project: '' },
      reported: { id, category, locator: id, locators: [] },
    };
  });
  const context: any = {
    causes: book,
    subjects: new Map(subjects.map((subject) => [subject.listed.id, subject])),
    listing: { projects: [], tests: subjects.map(({ listed }) => listed) },
    repository: { root: '/' },
    source: { tree: { read: () => '' }, importClosure: (file) => new Set([file]) },
    session: { run: (options) => playwright(tests, options), stopServers() {} },
    settings: { heal: healSettings.parse({}), allowedOrigins: [] },
    budget: new Budget({ runs }),
    memory: new Memory(),
    progress: { step() {}, info() {}, warn() {} },
    runs: [],
    notes: new Set(),
  };
  const failed: any = subjects.filter(({ reported }) => reported.category === 'broken-locator');
  const verifier = new Verifier(context, stories, failed);
  await verifier.verify();
  verifier.close();
  return {
    graded: book.all.map(confidenceOf),
    healedBy: subjects.map(({ listed }) => stories.of(listed.id).healedBy),
    refusal: book.all[0].refusal,
    runs: context.runs.map(({ purpose }) => purpose),
    notes: context.notes.size,
  };
}

test('a sound edit takes two passes and one challenge, and no more', async () => {
  expect(await verify({ one: { name: 'a' } }, 3)).toMatchObject({
    graded: ['high'],
    healedBy: ['fix'],
    runs: ['verify', 'verify', 'can-fail'],
    notes: 0,
  });
});

test.each([
  [30, ['high', 'low'], ['fix', 'review'], 0],
  [5, ['high', 'none'], ['fix', undefined], 1],
  [4, ['low', 'low'], ['review', 'review'], 1],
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
  [
    'hides what a failing test noticed',
    { category: 'assertion-mismatch', kind: 'absence', page: ['#a'] },
    /finds nothing/,
  ],
  ['breaks a passing test', { category: 'passed', page: ['#a'] }, /breaks "other"/],
  [
    'carries a test past a veto',
    { story: (cause) => ({ passedProbe: false, refusedAt: new Set([cause]), verdict: { kind: 'app-bug' } }) },
    /probable app bug/,
  ],
])('an edit that %s is withdrawn', async (_, other, reason) => {
  expect(await verify({ one: { name: 'a' }, other: { name: 'a', ...other } })).toMatchObject({
    graded: ['none'],
    healedBy: [undefined, undefined],
    refusal: expect.stringMatching(reason),
  });
});
