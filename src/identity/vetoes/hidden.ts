import { needsVisible } from '../../locator/methods.ts';
import type { Veto } from '../rule.ts';

export const hidden: Veto = {
  id: 'hidden',
  accuses: 'if-known',
  check({ view, now, recalled, evidence: { use } }) {
    if (!view.at(now.index).hidden) return undefined;
    if (recalled) return !recalled.old.view.at(recalled.old.index).hidden && 'it is hidden now';
    return use.isSubject && needsVisible(use.method) && 'it is hidden';
  },
};
