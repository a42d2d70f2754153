// The findings twice over: by test, worst first, and by kind.
import type { JSX } from 'hono/jsx/jsx-runtime';
import { plural } from '../../text/markdown.ts';
import { findingKey, gravestFirst, testsByFinding, worstFirst } from '../ranking.ts';
import {
  countOf,
  FINDING_KINDS,
  KINDS,
  kindsSought,
  testName,
  type AuditedTest,
  type AuditReport,
  type Finding,
  type Place,
} from '../report.ts';
import { Bar, Chart } from './layout.tsx';

const WORST_SHOWN = 10;
const FINDINGS_SHOWN = 3;
const TESTS_SHOWN = 3;
/** A kind with more starts folded, so that the page can be scrolled through. */
const MAX_UNFOLDED = 10;

export const where = ({ file, line }: Place): JSX.Element => <code>{`${file}:${line}`}</code>;

/** Remedies mark their code with backticks. */
const withCode = (text: string): JSX.Element => (
  <>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>
);

function describeRuns({ repeated, oneWorker, alone, parallel }: NonNullable<AuditedTest['runs']>): string {
  const tallies = [
    [repeated, 'repeats'],
    [oneWorker, 'with one worker'],
    [alone, 'alone'],
    [parallel, 'in parallel'],
  ] as const;
  const parts = tallies.flatMap(([tally, how]) =>
    tally?.of ? [`${tally.of - tally.passed} of ${tally.of} ${how}`] : [],
  );
  return parts.length ? `Failed ${parts.join(', ')}.` : '';
}

function kindCounts({ findings }: AuditedTest): string {
  const counts = KINDS.map((kind) => [findings.filter((finding) => finding.kind === kind).length, kind] as const);
  return counts.flatMap(([count, kind]) => (count ? [`${count} ${kind}`] : [])).join(', ');
}

interface TestProps {
  test: AuditedTest;
  /** The id of each finding's entry, by its key. Without them, the test's findings are only counted. */
  ids?: Map<string, string>;
}

function Test({ test, ids }: TestProps): JSX.Element {
  return (
    <li>
      <p>
        <strong>{testName(test)}</strong>
      </p>
      <p class="quiet">
        <code>{test.file}</code> · {kindCounts(test)}. {test.runs && describeRuns(test.runs)}
      </p>
      {ids &&
        gravestFirst(test.findings)
          .slice(0, FINDINGS_SHOWN)
          .map((finding) => (
            <p>
              <a href={`#${ids.get(findingKey(finding))}`}>{finding.kind}</a> {finding.evidence}
            </p>
          ))}
    </li>
  );
}

const idsOf = ({ findings }: AuditReport): Map<string, string> =>
  new Map(findings.map((finding, index) => [findingKey(finding), `finding-${index + 1}`]));

export function WorstTests({ report }: { report: AuditReport }): JSX.Element {
  const ranked = worstFirst(report.tests);
  const [ids, rest] = [idsOf(report), ranked.slice(WORST_SHOWN)];
  if (!ranked.length) return <></>;
  return (
    <section>
      <h2>Worst tests first</h2>
      <ol class="tests">
        {ranked.slice(0, WORST_SHOWN).map((test) => (
          <Test test={test} ids={ids} />
        ))}
      </ol>
      {rest.length > 0 && (
        <details>
          <summary>{`${plural(rest.length, 'more test')} with findings`}</summary>
          <ol class="tests" start={WORST_SHOWN + 1}>
            {rest.map((test) => (
              <Test test={test} />
            ))}
          </ol>
        </details>
      )}
    </section>
  );
}

function Entry({ id, finding, tests }: { id: string; finding: Finding; tests: AuditedTest[] }): JSX.Element {
  const { place, rule, evidence, remedy } = finding;
  const names = (
    <ul class="reaching">
      {tests.map((test) => (
        <li>{`${test.file} › ${testName(test)}`}</li>
      ))}
    </ul>
  );
  return (
    <li id={id}>
      <p>
        <strong>{where(place)}</strong>
      </p>
      <p>{rule ? `${evidence} (${rule})` : evidence}</p>
      <p class="quiet">{withCode(remedy)}</p>
      {!tests.length && <p class="quiet">No test reaches it.</p>}
      {tests.length > TESTS_SHOWN ? (
        <details>
          <summary>{plural(tests.length, 'test')}</summary>
          {names}
        </details>
      ) : (
        tests.length > 0 && names
      )}
    </li>
  );
}

export function FindingsByKind({ report }: { report: AuditReport }): JSX.Element {
  const most = Math.max(1, ...KINDS.map((kind) => countOf(report, kind)));
  const [ids, testsOf] = [idsOf(report), testsByFinding(report)];
  const bars = kindsSought(report).map((kind) => {
    const count = countOf(report, kind);
    const tests = report.tests.filter(({ findings }) => findings.some((finding) => finding.kind === kind)).length;
    return {
      name: count ? <a href={`#${kind}`}>{kind}</a> : kind,
      picture: <Bar label={`${count} ${kind}`} share={count / most} isBad />,
      figure: count ? `${plural(count, 'finding')}, in ${plural(tests, 'test')}` : 'none',
    };
  });
  return (
    <section>
      <h2>Findings by kind</h2>
      <Chart rows={bars} />
      {KINDS.filter((kind) => countOf(report, kind)).map((kind) => {
        const found = report.findings.filter((finding) => finding.kind === kind);
        return (
          <>
            <h3 id={kind}>{`${kind}: ${FINDING_KINDS[kind]}`}</h3>
            <details open={found.length <= MAX_UNFOLDED}>
              <summary>{plural(found.length, 'finding')}</summary>
              <ul class="findings">
                {found.map((finding) => (
                  <Entry id={ids.get(findingKey(finding))!} finding={finding} tests={testsOf(finding)} />
                ))}
              </ul>
            </details>
          </>
        );
      })}
    </section>
  );
}
