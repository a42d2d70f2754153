// Which results fail the audit.
import { SetupError } from '../config/errors.ts';
import { percent } from './rates.ts';
import { countOf, KINDS, type AuditReport, type FindingKind } from './report.ts';

export interface Threshold {
  name: FindingKind | 'any' | 'unseen' | 'flake-rate' | 'pass-rate';
  /** The most that is allowed; for `pass-rate`, the least. Rates are shares of 1. */
  limit: number;
}

const COUNTS: string[] = ['any', ...KINDS, 'unseen'];
const isRate = (name: string): boolean => name === 'flake-rate' || name === 'pass-rate';

/** Reads `flaky,lint=5,flake-rate=2%`. A rate needs runs, so it is refused where there will be none. */
export function parseThresholds(text: string, { isStatic = false }: { isStatic?: boolean } = {}): Threshold[] {
  if (text.trim().toLowerCase() === 'none') return [];
  const parts = text
    .toLowerCase()
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,]+/)
    .filter(Boolean);
  return (parts.length ? parts : ['']).map((part) => {
    const [, name = '', number, sign] = /^([a-z-]+)(?:=(\d+(?:\.\d+)?)(%)?)?$/.exec(part) ?? [];
    const refuse = (reason: string): SetupError =>
      new SetupError(`Cannot read the threshold "${part}".`, {
        reason,
        remedy: 'Write a list such as flaky,lint=5,flake-rate=2%,pass-rate=95%, or none.',
      });
    if (isRate(name)) {
      if (!sign || Number(number) > 100) throw refuse('A rate needs a percentage from 0% to 100%.');
      if (isStatic) throw refuse('A rate is measured by running the tests, and a static audit runs none.');
      return { name, limit: Number(number) / 100 } as Threshold;
    }
    if (!COUNTS.includes(name)) throw refuse(`The names are ${COUNTS.join(', ')}, flake-rate and pass-rate.`);
    if (sign || !Number.isInteger(Number(number ?? 0))) throw refuse('It takes the number of findings to allow.');
    return { name, limit: Number(number ?? 0) } as Threshold;
  });
}

/** A sentence for each threshold that the report crosses. */
export function breachesOf(report: AuditReport, thresholds: Threshold[]): string[] {
  return thresholds.flatMap(({ name, limit }) => {
    if (name === 'flake-rate' || name === 'pass-rate') {
      const rate = (name === 'flake-rate' ? report.measured?.flake : report.measured?.firstRun)?.rate ?? null;
      const isBreach = rate !== null && (name === 'flake-rate' ? rate > limit : rate < limit);
      return isBreach ? [`${name} is ${percent(rate)}; the limit is ${percent(limit)}.`] : [];
    }
    const count =
      name === 'any' ? report.findings.length : name === 'unseen' ? report.unseen.length : countOf(report, name);
    return count > limit ? [`${name === 'any' ? 'findings' : name}: ${count}; the limit is ${limit}.`] : [];
  });
}
