import { INTEGRITY_RULES, type RuleId, type RuleVerdict } from './rule-table.ts';

export type { RuleVerdict } from './rule-table.ts';

/** What a rule has against a change. */
export interface Objection {
  rule: string;
  verdict: RuleVerdict;
  message: string;
}

export interface IntegrityReason extends Objection {
  /** The place of the change, before the patch. `file` is empty when the patch as a whole is at fault. */
  file: string;
  line: number;
}

export interface IntegrityVerdict {
  verdict: RuleVerdict;
  /** Rejections first. Empty for `accept`. */
  reasons: IntegrityReason[];
}

export const breach = (rule: RuleId, message: string): Objection => ({ rule, verdict: INTEGRITY_RULES[rule], message });

/** The strictest verdict wins. Of one rule's reasons against one place, the first stands for all. */
export function verdictOf(all: IntegrityReason[]): IntegrityVerdict {
  const distinct = new Map<string, IntegrityReason>();
  for (const reason of all.filter(({ verdict }) => verdict !== 'accept')) {
    const id = JSON.stringify([reason.rule, reason.verdict, reason.file, reason.line]);
    if (!distinct.has(id)) distinct.set(id, reason);
  }
  const reasons = [...distinct.values()].sort(
    (a, b) => Number(b.verdict === 'reject') - Number(a.verdict === 'reject'),
  );
  return { verdict: reasons[0]?.verdict ?? 'accept', reasons };
}
