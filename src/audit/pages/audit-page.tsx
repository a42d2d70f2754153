import type { JSX } from 'hono/jsx/jsx-runtime';
import { describeRate, intervalOf, percent } from '../rates.ts';
import {
  countOf,
  FINDING_KINDS,
  KINDS,
  kindsSought,
  type AuditReport,
  type Finding,
  type Measured,
  type Place,
} from '../report.ts';
import { describeLoad, figuresOf, headlineOf, testNamer } from '../summary.ts';
import { Bar, Chart, List, renderPage, timeOf } from './layout.tsx';

const where = ({ file, line }: Place): JSX.Element => <code>{`${file}:${line}`}</code>;

/** Remedies mark their code with backticks. */
const withCode = (text: string): JSX.Element => (
  <>{text.split('`').map((part, index) => (index % 2 ? <code>{part}</code> : part))}</>
);

function Entry({ finding, tests }: { finding: Finding; tests: string }): JSX.Element {
  const { place, rule, evidence, remedy } = finding;
  return (
    <li>
      <p>
        {where(place)} <strong>{tests}</strong>
      </p>
      <p>{rule ? `${evidence} (${rule})` : evidence}</p>
      <p class="quiet">{withCode(remedy)}</p>
    </li>
  );
}

function Runs({ measured }: { measured: Measured }): JSX.Element {
  const rows = figuresOf(measured).map(({ label, rate }) => ({
    name: label,
    picture: rate.rate !== null && (
      <Bar label={describeRate(rate)} share={rate.rate} span={[rate.low, rate.high]} isBad={rate === measured.flake} />
    ),
    figure: rate.of ? `${describeRate(rate)}, ${intervalOf(rate)}` : describeRate(rate),
  }));
  const phases = measured.phases.map(({ name, durationMs, cpuBusy, load }) => [
    name,
    `${(durationMs / 1000).toFixed(1)} s`,
    percent(cpuBusy),
    String(load ?? 'not known'),
  ]);
  return (
    <section>
      <h2>By running</h2>
      <p class="quiet">A bar is the measured rate, and the line across it is the 95% interval.</p>
      <Chart rows={rows} />
      <h3>The machine: {describeLoad(measured)}</h3>
      <List columns={['Phase', 'Time', 'Cores busy', 'Load average']} rows={phases} />
    </section>
  );
}

function Findings({ report }: { report: AuditReport }): JSX.Element {
  const most = Math.max(1, ...KINDS.map((kind) => countOf(report, kind)));
  const testsOf = testNamer(report);
  const bars = kindsSought(report).map((kind) => {
    const count = countOf(report, kind);
    const picture = <Bar label={`${count} ${kind}`} share={count / most} isBad />;
    return { name: count ? <a href={`#${kind}`}>{kind}</a> : kind, picture, figure: String(count) };
  });
  return (
    <section>
      <h2>Findings by kind</h2>
      <Chart rows={bars} />
      {KINDS.filter((kind) => countOf(report, kind)).map((kind) => (
        <>
          <h3 id={kind}>{`${kind}: ${FINDING_KINDS[kind]}`}</h3>
          <ul class="findings">
            {report.findings
              .filter((finding) => finding.kind === kind)
              .map((finding) => (
                <Entry finding={finding} tests={testsOf(finding)} />
              ))}
          </ul>
        </>
      ))}
    </section>
  );
}

export function auditPage(report: AuditReport): string {
  const { measured, unseen, commit, createdAt } = report;
  const unseenRows = unseen.map(({ place, what, reason }) => [where(place), <code>{what}</code>, reason]);
  return renderPage(
    'Test suite audit',
    <>
      <p class="quiet">
        {[timeOf(createdAt), commit?.slice(0, 7), !measured && 'nothing was run'].filter(Boolean).join(' · ')}
      </p>
      <p>
        <strong>{headlineOf(report)}</strong>
      </p>
      {measured && <Runs measured={measured} />}
      <Findings report={report} />
      <h2>Not seen: {unseen.length}</h2>
      {unseen.length ? (
        <List columns={['Place', 'What', 'Why']} rows={unseenRows} />
      ) : (
        <p>Every file and call was followed.</p>
      )}
    </>,
  );
}
