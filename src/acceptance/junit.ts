import { namedEntries, needsAttention, type AcceptanceResult, type TestResult } from './results.ts';

/** XML has no way to write most control characters. */
const escapeXml = (text: string): string =>
  text
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

const seconds = (tests: TestResult[]): string =>
  (tests.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000).toFixed(3);

/** An unjudged test is an `error`, because CI systems show a `skipped` one as green. */
function testCase(test: TestResult): string {
  const file = escapeXml(test.file);
  const start = `    <testcase name="${escapeXml(test.title)}" classname="${file}" file="${file}" time="${seconds([test])}"`;
  const faults = namedEntries(test).filter(needsAttention);
  if (!faults.length) return `${start}/>`;
  const tag = test.status === 'failed' ? 'failure' : 'error';
  const message = escapeXml(faults.find(({ status }) => status === test.status)?.name ?? '');
  const body = faults
    .map(({ name, expected, observed, likelyCause }) =>
      [name, `Expected: ${expected}`, `Observed: ${observed}`, `Likely cause: ${likelyCause}`].join('\n'),
    )
    .join('\n\n');
  return `${start}>\n      <${tag} type="${test.status}" message="${message}">${escapeXml(body)}</${tag}>\n    </testcase>`;
}

export function renderJunit({ tests, totals }: AcceptanceResult): string {
  const counts = `tests="${tests.length}" failures="${totals.failed}" errors="${totals.unjudged}" time="${seconds(tests)}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="acceptance" ${counts}>`,
    ...tests.map(testCase),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
