import { contradiction, missingDeed } from '../effect.ts';
import type { Veto } from '../rule.ts';

export const otherEffect: Veto = {
  id: 'other-effect',
  accuses: 'if-alone',
  // With its old wording, a control that does nothing is still that control, and the test judges it.
  check: ({ isReworded, evidence: { effect } }) =>
    effect && (contradiction(effect) ?? (isReworded && missingDeed(effect))),
};
