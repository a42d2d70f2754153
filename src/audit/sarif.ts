// SARIF 2.1.0, as code scanning reads it.
import { VERSION } from '../config/version.ts';
import { FINDING_KINDS, KINDS, type AuditReport, type FindingKind, type Place } from './report.ts';

const levelOf = (kind: FindingKind): string => (/^(hard-wait|brittle-locator|lint)$/.test(kind) ? 'warning' : 'error');

/** A viewer reads `[text](target)` in a message as a link. */
const messageOf = (text: string): object => ({ text: text.replace(/[\\[\]]/g, '\\$&') });

const locationsOf = ({ file, line, column }: Place): object[] => [
  {
    physicalLocation: {
      artifactLocation: { uri: file.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' },
      region: { startLine: line, startColumn: column },
    },
  },
];

export function sarifOf({ findings, unseen }: AuditReport): object {
  const rules = KINDS.map((id) => ({
    id,
    shortDescription: { text: FINDING_KINDS[id] },
    defaultConfiguration: { level: levelOf(id) },
  }));
  const results = findings.map(({ kind, rule, place, evidence, remedy }) => ({
    ruleId: kind,
    ruleIndex: KINDS.indexOf(kind),
    level: levelOf(kind),
    message: messageOf(`${evidence} ${remedy}${rule ? ` (${rule})` : ''}`),
    locations: locationsOf(place),
  }));
  const toolExecutionNotifications = unseen.map(({ place, what, reason }) => ({
    level: 'note',
    message: messageOf(`Not seen: ${what}. ${reason}`),
    locations: locationsOf(place),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Restitch', version: VERSION, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
