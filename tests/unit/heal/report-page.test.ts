import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MAX_PICTURE_BYTES } from '../../../src/heal/output/page/album.ts';
import { reportPage } from '../../../src/heal/output/page/report-page.tsx';
import { summaryOf } from '../../../src/heal/output/summary.ts';
import { formatComment } from '../../../src/publish/text/comment.ts';
import { formatHealPull } from '../../../src/publish/text/heal-pull.ts';
import { OUTCOMES } from '../../../src/report/outcomes.ts';
import { applyCommand, rerunCommand } from '../../../src/ui/commands.ts';
import { PNG, reportFiles, sampleReport, testRecord } from '../../support/history-reports.ts';
import { textOf } from '../../support/local-dashboard.ts';
import { tempDirectory } from '../../support/project.ts';

function pageOf(report, picture = PNG, fields = {}) {
  const files = reportFiles(report);
  const root = tempDirectory({ 'out/pages/checkout.png': picture });
  const patches = { fix: files['fix.patch'], review: files['review.patch'] };
  return reportPage({ report, patches, directory: `${root}/out`, root, ...fields });
}
const cardsOf = (report) =>
  pageOf(report)
    .split('<article')
    .slice(1)
    .map((card) => textOf(`<${card}`));

function commentOn(report, fields = {}) {
  const target = { repository: { html_url: 'https://example.com/shop' }, sha: 'abc1234' };
  const proposals = report.causes.map((cause) => ({
    cause,
    status: cause.confidence === 'high' ? 'proven' : 'review',
    changes: [],
  }));
  const summary = { target, report, problems: [], pages: [], proposals, patch: '', remarks: {}, ...fields };
  return formatComment(summary, { by: 'pull', pull: 2 });
}

test('the page, the summary and the comment give each test one label, and the page starts with what needs a person', () => {
  const change = { id: 'c', origin: 'diff', diff: '-Milk\n+Oat drink' };
  const report = sampleReport();
  report.tests.push(testRecord('lists drinks', 'app-bug', { change }), testRecord('prints', 'unfixed'));
  const expected = {
    'shows the total': 'app-bug',
    prints: 'unfixed',
    'lists drinks': 'changed-value',
    'uses a coupon': 'review',
    'pays by card': 'healed',
    'loads the map': 'flaky',
  };
  const cards = cardsOf(report);
  const [summary, comment] = [summaryOf(report, { fix: '', review: '' }), commentOn(report)];
  for (const [index, [title, outcome]] of Object.entries(expected).entries()) {
    const { label, nextStep } = OUTCOMES[outcome];
    const rowIn = (markdown) => markdown.split('\n').find((line) => line.startsWith('|') && line.includes(title));
    expect(cards[index]).toContain(`${title} tests/checkout.spec.ts:3 · chromium ${label}`);
    expect(cards[index]).toContain(`Next: ${nextStep.replaceAll('`', '')}`);
    expect(rowIn(summary)).toContain(`| ${label} |`);
    expect(rowIn(comment)).toContain(`**${label}.**`);
  }
  expect(cards[2]).toContain('-Milk +Oat drink');
  expect(cards[3]).toContain('git apply out/fix.patch out/review.patch');
  expect(summary).toContain('](report.html)');
});

test('a test that gets past a proven repair and fails later has a card of its own, above it', () => {
  const report = sampleReport();
  report.tests[2].causeIds = ['c-pay'];
  const cards = cardsOf(report);
  expect(cards[0]).toMatch(/shows the total .*Possible app bug .*npx playwright test/);
  expect(cards[2]).toMatch(/Healed .*shows the total .*Possible app bug pays by card .*Healed Next: Apply fix.patch/);
});

test('each kind of evidence is shown as met, in doubt or missing', () => {
  const report = sampleReport();
  report.causes[1].rules = [
    { id: 'name-still-there', says: 'doubt', detail: 'the old name is still there' },
    { id: 'of-a-later-release', says: 'doubt', detail: 'something is odd' },
    { id: 'look', says: 'ground', detail: 'has the same text' },
  ];
  expect(cardsOf(report)[1]).toMatch(
    /✓ Look It has the same text\. \? Rename The old name is still there .* – Effect Nothing .* – Selectivity Nothing .* \? Another doubt Something is odd .* ✕ It is the same element/,
  );
});

test('a step that no test checks is never said to fail when it is disturbed', () => {
  const report = sampleReport();
  const [cause] = report.causes;
  const target = { repository: { html_url: 'https://example.com/shop' }, sha: 'abc1234' };
  const claims = () => [
    cardsOf(report)[2].includes('can still fail'),
    formatHealPull(target, [cause], report).includes('goes red'),
  ];
  expect(claims()).toEqual([true, true]);
  cause.signals.find(({ name }) => name === 'can-fail').detail = 'Nothing checks this step: "pays" stayed green.';
  expect(claims()).toEqual([false, false]);
});

test('an added step is named as one in the page, the summary and the comment', () => {
  const report = sampleReport();
  const steps = [{ does: 'open', control: 'button "More"', code: 'await more.click();' }];
  Object.assign(report.causes[1], { kind: 'step', steps, now: 'await more.click();\nawait coupon.click();' });
  expect(cardsOf(report)[1]).toContain('Added step Click button "More" to open it.');
  expect(summaryOf(report, { fix: '', review: '' })).toMatch(/Added step[^]*await more.click\(\);\nawait coupon/);
  expect(commentOn(report)).toContain('**Added step.**');
});

test('tests that did not run share a card, and the comment counts them', () => {
  const report = sampleReport();
  const late = ['a', 'b'].map((id) => testRecord(id, 'not-run', { evidence: 'The run ended.', nextStep: 'Run it.' }));
  report.tests.push(...late, testRecord('skipped', 'not-run'));
  expect(cardsOf(report).slice(4)).toEqual([expect.stringMatching(/^ a .* Not run b .* Not run The run ended/)]);
  expect(commentOn(report)).toContain('**Incomplete.** 2 tests did not run.');
});

test('pictures stop at their cap, and what needs a person keeps its own', () => {
  const html = pageOf(sampleReport(), Buffer.alloc(MAX_PICTURE_BYTES * 0.6));
  const [, , review, healed] = html.split('<article');
  expect([review, healed].map((card) => card.includes('data:image/png'))).toEqual([true, false]);
  expect(html).toContain('For 1 more, see');
});

test('a picture that is not there is not said to be in the folder', () => {
  const html = pageOf(sampleReport(), PNG, { directory: tempDirectory() });
  expect(html).not.toMatch(/data:image\/png|more, see/);
});

test('after --apply, no command applies fix.patch again', () => {
  const html = pageOf(sampleReport(), PNG, { isApplied: true });
  expect(html.match(/(?<=class="command">)git .*?(?=<)/g)).toEqual(['git apply out/review.patch', 'git diff']);
});

test('no text of a report becomes markup', () => {
  const report = sampleReport({ notes: ['A note.'], runError: { category: 'infrastructure', message: 'Down.' } });
  const facts = { kind: 'k', says: 's', marks: ['m'], near: 'n', within: ['w'], count: 1 };
  report.causes[0].rules = [{ id: 'look', says: 'veto', detail: 'd' }];
  Object.assign(report.causes[0].attempts[0], { before: facts, after: facts });
  const FIXED = /^(outcome|confidence|name|healer|screenshot|source|createdAt|edits|says)$/;
  const spoil = (value, key = '') => {
    if (FIXED.test(key) && value !== 's') return value;
    if (typeof value === 'string') return `${value}"'><x-live>`;
    if (Array.isArray(value)) return value.map((item) => spoil(item));
    return value && typeof value === 'object'
      ? Object.fromEntries(Object.entries(value).map(([name, item]) => [name, spoil(item, name)]))
      : value;
  };
  const html = pageOf(spoil(report));
  expect(html).not.toContain('<x-live');
  expect(html.match(/&lt;x-live/g).length).toBeGreaterThan(50);
});

test('a command runs a test from its own project, whatever its file is called', () => {
  const record = testRecord('t', 'app-bug', { file: 'apps/my web/tests/[id].spec.ts', project: 'Mobile Safari' });
  expect(rerunCommand(record, 'apps/my web')).toBe(
    "cd 'apps/my web' && npx playwright test 'tests/\\[id\\].spec.ts:3' '--project=Mobile Safari' --headed",
  );
});

(process.platform === 'win32' ? test.skip : test)('a path stays one word of a command', () => {
  const paths = fc.sample(fc.stringMatching(/^\/[!-~]{0,12}( {1,3}[!-~]{0,6})?$/), { numRuns: 200, seed: 21 });
  const words = execFileSync('sh', ['-c', `git() { shift; printf '%s\\n' "$@"; }; ${applyCommand(paths)}`], {
    cwd: tempDirectory(),
    encoding: 'utf8',
  });
  expect(words.split('\n').slice(0, -1)).toEqual(paths);
});
