// The one place that decides whether a nominee is the element that a test meant. Similarity alone never makes it sure.
import type { RuleNote } from '../report/heal-report.ts';
import { EFFECT_DOUBTS } from './doubts/effect.ts';
import { closeRival, LOOK_DOUBTS } from './doubts/look.ts';
import { RENAME_DOUBTS } from './doubts/rename.ts';
import { SELECTIVITY_DOUBTS } from './doubts/selectivity.ts';
import type { Evidence } from './evidence.ts';
import { GAPS, GROUNDS } from './grounds.ts';
import { Hearing } from './hearing.ts';
import type { Rule } from './rule.ts';
import { VETOES } from './vetoes/index.ts';

export const DOUBTS: Rule[] = [...LOOK_DOUBTS, ...RENAME_DOUBTS, ...EFFECT_DOUBTS, ...SELECTIVITY_DOUBTS];

export interface Judgement {
  /**
   * `strong` may go in a pull request, and `weak` only to a person. `refused` ends the search: nobody may try the
   * runner-up. After `unfounded`, nothing is known about the app.
   */
  verdict: 'strong' | 'weak' | 'refused' | 'unfounded';
  /** There is a fact against the app: the element is gone, or in another state. */
  accuses: boolean;
  /** Each rule that spoke, the deciding one first. */
  rules: RuleNote[];
  /** Sentences for the report. */
  reason: string;
}

const sentence = (clause: string): string => `${clause[0]!.toUpperCase()}${clause.slice(1)}.`;

export function judge(evidence: Evidence): Judgement {
  const hearing = new Hearing(evidence);
  const hear = (rules: Rule[], says: RuleNote['says']): RuleNote[] =>
    rules.flatMap((rule) => {
      const detail = rule.check(hearing);
      return detail ? [{ id: rule.id, says, detail }] : [];
    });
  const nominee = hearing.view.describe(hearing.now.index);
  const was = hearing.recalled?.old.view.describe(hearing.recalled.old.index);
  const gaps = hear(GAPS, 'gap');
  const vetoes = hear(VETOES, 'veto');

  if (vetoes[0]) {
    const holds = {
      always: true,
      never: false,
      'if-tied': !!was && !gaps.length && !closeRival.check(hearing) && !hearing.mayBeElsewhere,
      'if-alone': !hearing.mayBeElsewhere,
      'if-known': !!was || evidence.wordFit?.level === 'full',
    };
    const accuses =
      !evidence.hintsAtRename && VETOES.some((veto) => holds[veto.accuses] && vetoes.some(({ id }) => id === veto.id));
    const lead = was && accuses && !evidence.shutOut?.length ? `${was} is gone. ` : '';
    const reason = `${lead}The closest thing, ${nominee}, was refused: ${vetoes[0].detail}.`;
    return { verdict: 'refused', accuses, rules: vetoes, reason };
  }
  if (gaps[0]) {
    const reason = `The closest thing${was ? ` to ${was}` : ''} is ${nominee}, but ${gaps[0].detail}.`;
    return { verdict: 'unfounded', accuses: false, rules: gaps, reason };
  }

  const [doubts, grounds] = [hear(DOUBTS, 'doubt'), hear(GROUNDS, 'ground')];
  const [look, ...others] = grounds.map(({ detail }) => detail);
  const reason = [
    was ? `When the test last passed this was ${was}. Today's ${nominee} ${look}.` : `${nominee} ${look}.`,
    ...others.map(sentence),
    ...(doubts.length ? [`But ${doubts.map(({ detail }) => detail).join(', and ')}.`] : []),
  ].join(' ');
  return { verdict: doubts.length ? 'weak' : 'strong', accuses: false, rules: [...doubts, ...grounds], reason };
}
