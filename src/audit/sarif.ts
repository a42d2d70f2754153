// SARIF 2.1.0, as GitHub's code scanning reads it. Its `upload-sarif` action adds the fingerprints.
import { VERSION } from '../config/version.ts';
import { cached } from '../source/cache.ts';
import type { SourceTree } from '../source/tree.ts';
import { FINDING_KINDS, KINDS, type AuditReport, type FindingKind, type Place } from './report.ts';

/** Code scanning refuses a file with more. Findings come gravest first. */
const MAX_RESULTS = 25_000;
const ROOT = '%SRCROOT%';

const levelOf = (kind: FindingKind): string => (/^(hard-wait|brittle-locator|lint)$/.test(kind) ? 'warning' : 'error');

/** A viewer reads `[text](target)` in a message as a link, and `{0}` as a placeholder. */
const messageOf = (text: string): object => ({ text: text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') });

const rules = KINDS.map((id) => ({
  id,
  name: id,
  shortDescription: { text: FINDING_KINDS[id] },
  fullDescription: { text: `Test code with this fault: ${FINDING_KINDS[id]}.` },
  help: {
    text: "The alert's message gives the evidence and the remedy. Restitch's docs/guides/audit.md describes the check.",
  },
  defaultConfiguration: { level: levelOf(id) },
}));

export function sarifOf({ findings, unseen }: AuditReport, tree: SourceTree): object {
  const linesByFile = new Map<string, string[]>();
  /** From the place to the end of its line. */
  const locationsOf = ({ file, line, column }: Place): object[] => {
    const lines = cached(linesByFile, file, () => tree.read(file)?.split(/\r?\n/) ?? []);
    const endColumn = Math.max(column, lines[line - 1]?.length ?? 0) + 1;
    const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: ROOT };
    const region = { startLine: line, startColumn: column, endLine: line, endColumn };
    return [{ physicalLocation: { artifactLocation, region } }];
  };
  const results = findings.slice(0, MAX_RESULTS).map(({ kind, rule, place, evidence, remedy }) => ({
    ruleId: kind,
    ruleIndex: KINDS.indexOf(kind),
    level: levelOf(kind),
    message: messageOf(`${evidence} ${remedy}${rule ? ` (${rule})` : ''}`),
    locations: locationsOf(place),
  }));
  const leftOut = findings.length - results.length;
  const toolExecutionNotifications = [
    ...(leftOut ? [{ level: 'warning', message: messageOf(`${leftOut} more findings are only in audit.json.`) }] : []),
    ...unseen.map(({ place, what, reason }) => ({
      level: 'note',
      message: messageOf(`Not seen: ${what}. ${reason}`),
      locations: locationsOf(place),
    })),
  ];
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Restitch', version: VERSION, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        originalUriBaseIds: { [ROOT]: { description: { text: "The repository's root." } } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
