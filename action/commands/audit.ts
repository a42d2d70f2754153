import { runAudit } from '../../src/audit/audit.ts';
import { headlineOf, summariseAudit, testNamer } from '../../src/audit/summary.ts';
import { breachesOf, parseThresholds } from '../../src/audit/thresholds.ts';
import { buildCommandResult } from '../../src/report/command-result.ts';
import { codeBlock, escapeText } from '../../src/text/markdown.ts';
import { runAsTest } from '../as-test.ts';
import { badInput, flagInput, input, numberInput, pathsInput } from '../inputs.ts';
import { actionProgress } from '../log.ts';

export const run = (): Promise<void> =>
  runAsTest('audit', async ({ cwd, config, out }) => {
    const [isStatic, runs, failOn] = [flagInput('static'), numberInput('runs'), input('fail-on')];
    if (isStatic && runs !== undefined) throw badInput('runs', 'With "static", no test is run.');
    const thresholds = parseThresholds(failOn ?? 'any', { isStatic });
    const changed = input('changed');
    const paths = pathsInput('paths', cwd);
    const { report } = await runAudit({
      cwd,
      config,
      out,
      paths,
      runs,
      changed,
      static: isStatic,
      progress: actionProgress,
    });

    const breaches = breachesOf(report, thresholds);
    const headline = [headlineOf(report), ...(failOn ? breaches : [])].join(' ');
    const testsOf = testNamer(report);
    const rows = report.findings.map((finding) => {
      const { kind, place, evidence, remedy } = finding;
      return [kind, `${place.file}:${place.line}`, testsOf(finding), evidence, remedy];
    });
    const columns = ['Finding', 'Where', 'Test', 'Evidence', 'Remedy'];
    const lines = summariseAudit(report).map(({ text }) => text);
    return {
      record: buildCommandResult({ command: 'audit', passed: !breaches.length, headline, columns, rows }),
      summary: `# Audit\n\n**${escapeText(headline)}**\n\n${codeBlock(lines.join('\n'))}`,
    };
  });
