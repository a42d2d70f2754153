// report.html: one file that opens from disk, with no script and nothing fetched. What needs a person comes first.
import { raw } from 'hono/html';
import type { Child, FC } from 'hono/jsx';
import { MEGABYTE } from '../../../config/text-file.ts';
import type { Attempt, Cause, HealReport } from '../../../report/heal-report.ts';
import { isIncomplete, OUTCOMES, tally, testsToTell } from '../../../report/outcomes.ts';
import { plural } from '../../../text/markdown.ts';
import { Card, Facts, ICON, Sentence } from '../../../ui/basics.tsx';
import { diffFinder } from '../../../ui/cause-diff.ts';
import { applyCommand } from '../../../ui/commands.ts';
import { formatCost, formatDuration } from '../../../ui/format.ts';
import { headline } from '../../../ui/headline.ts';
import { sharedStyle } from '../../../ui/styles/index.ts';
import { RunNotices } from '../../../ui/tests.tsx';
import { relativeTo } from '../../../workspace/git.ts';
import { recallAdvice } from '../summary.ts';
import { Album, MAX_PICTURE_BYTES } from './album.ts';
import { CauseCard, TestsCard, type Setting } from './cards.tsx';
import { mattersOf, type Matter } from './matters.ts';

const MAX_CARDS = 200;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
const ICON_URL = `data:image/svg+xml,${encodeURIComponent(ICON)}`;

/** The report and the patches are redacted already. */
export interface PageContent {
  report: HealReport;
  patches: { fix: string; review: string };
  /** The report's folder, and the repository's. */
  directory: string;
  root: string;
  /** The edits of fix.patch are in the project already. */
  isApplied?: boolean;
}

function settingOf({ report, patches, directory, root, isApplied }: PageContent): Setting {
  const fromRoot = relativeTo(root, directory) || '.';
  const folder = fromRoot.startsWith('..') ? directory : fromRoot;
  // From CI, the folder arrives as an artifact that the reader unpacks.
  const [fix, review] = ['fix.patch', 'review.patch'].map((name) => (report.ci ? name : `${folder}/${name}`));
  const where = report.ci
    ? 'Copy the patches from this artifact to the repository root.'
    : 'Run it at the repository root.';
  const others = (confidence: Cause['confidence'], what: string): string => {
    const count = report.causes.filter((cause) => cause.confidence === confidence).length;
    return count > 1 ? ` The patch holds all ${count} ${what}.` : '';
  };
  const needsFix = !!patches.fix && !isApplied;
  const onTop = needsFix ? ' Leave out fix.patch if it is applied already.' : '';
  return {
    directory: report.directory,
    apply: {
      high: isApplied
        ? { command: 'git diff', caution: '' }
        : { command: applyCommand([fix!]), caution: `${where}${others('high', 'proven repairs')}` },
      low: {
        command: applyCommand(needsFix ? [fix!, review!] : [review!]),
        caution: `${where}${others('low', 'proposals')}${onTop}`,
      },
    },
  };
}

function decidingAttempt({ attempts, confidence }: Cause): Attempt | undefined {
  return (confidence !== 'none' && attempts.findLast(({ outcome }) => outcome === 'proposed')) || attempts.at(-1);
}

function cardsOf(content: PageContent, matters: Matter[], album: Album): Child[] {
  const setting = settingOf(content);
  const diffOf = diffFinder([content.patches.fix, content.patches.review]);
  return matters.map(({ cause, tests, outcome }, index) => {
    const common = { id: `matter-${index + 1}`, outcome, setting };
    if (!cause) return <TestsCard {...common} tests={tests} />;
    const attempt = decidingAttempt(cause);
    const pictures = { after: album.embed(attempt?.screenshot), before: album.embed(attempt?.screenshotBefore) };
    return <CauseCard {...common} {...{ cause, tests, attempt, pictures }} diff={diffOf(cause)} />;
  });
}

const Heading: FC<{ report: HealReport; matters: Matter[] }> = ({ report, matters }) => {
  const told = testsToTell(report);
  return (
    <header>
      <h1>
        {told.length ? `${told.length} of ${plural(report.tests.length, 'test')} did not pass` : headline(report)}
      </h1>
      <nav class="tally" aria-label="Outcomes">
        {tally(told).map(([outcome, count]) => {
          const first = matters.findIndex((matter) => matter.outcome === outcome);
          return (
            <a class={`badge ${OUTCOMES[outcome].tone}`} href={first < 0 ? undefined : `#matter-${first + 1}`}>
              {OUTCOMES[outcome].label}: {count}
            </a>
          );
        })}
      </nav>
    </header>
  );
};

const About: FC<{ report: HealReport }> = ({ report }) => (
  <div class="halves">
    <Card title="About this heal">
      <Facts
        of={{
          Started: `${report.createdAt.slice(0, 10)} ${report.createdAt.slice(11, 16)} UTC`,
          Time: formatDuration(report.durationMs),
          Model: report.usage?.model ?? 'None',
          'Model cost': report.usage && formatCost(report.usage.dollars),
          Playwright: report.playwrightVersion,
          Restitch: report.restitchVersion,
        }}
      />
    </Card>
    <Card title="Recall">
      <p class="body">
        {report.recall.detail} <Sentence text={recallAdvice(report)} />
      </p>
    </Card>
  </div>
);

export function reportPage(content: PageContent): string {
  const { report } = content;
  const { branch, commit, shard, runError } = report;
  const all = mattersOf(report);
  const matters = all.slice(0, MAX_CARDS);
  const album = new Album(content.directory);
  const cards = cardsOf(content, matters, album);
  const omissions = [
    all.length > MAX_CARDS &&
      `This page shows the first ${MAX_CARDS} of ${all.length} items. report.json has them all.`,
    album.leftOut > 0 &&
      `This page holds up to ${MAX_PICTURE_BYTES / MEGABYTE} MB of pictures. For ${album.leftOut} more, see the folder "attempts" beside it.`,
  ];
  const origin = [branch, commit?.slice(0, 7), shard && `shard ${shard.current} of ${shard.total}`];
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <title>{`${headline(report)} · Restitch`}</title>
        <link rel="icon" href={ICON_URL} />
        <style>{raw(sharedStyle)}</style>
      </head>
      <body>
        <header class="masthead">
          <span class="brand">
            <img src={ICON_URL} alt="" width="26" height="26" />
            Restitch
          </span>
          <span class="repository">{['Heal report', ...origin].filter(Boolean).join(' · ')}</span>
        </header>
        <main>
          <Heading report={report} matters={matters} />
          <RunNotices error={runError?.message} isIncomplete={isIncomplete(report)} />
          {[...report.notes, ...omissions].map((note) => note && <p class="callout">{note}</p>)}
          {cards}
          <About report={report} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${page as string}\n`;
}
