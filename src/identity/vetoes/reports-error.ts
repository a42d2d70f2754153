import { asksAboutTrouble, namesTrouble } from '../meaning.ts';
import type { Veto } from '../rule.ts';

export const reportsError: Veto = {
  id: 'reports-error',
  accuses: 'always',
  check: (hearing) => namesTrouble(hearing) && !asksAboutTrouble(hearing) && 'it reports an error where there was none',
};
