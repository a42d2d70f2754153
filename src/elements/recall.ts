// Nominates the element that is most like a remembered one.
import { judge } from '../identity/judge.ts';
import { rank } from '../identity/ranking.ts';
import type { PageView } from '../identity/view.ts';
import { actsOnApp } from '../locator/methods.ts';
import type { Fingerprint } from '../observed/snapshot.ts';

export interface RecallQuestion {
  remembered: Fingerprint;
  /** Today's page. */
  view: PageView;
  /** The elements that may be it. All of them by default. */
  pool?: number[];
  /** Playwright's call, such as `fill`, which rules out elements that it cannot work on. */
  method?: string;
}

export type Identity = { reason: string; best?: number } & (
  { status: 'found'; strength: 'strong' | 'weak'; targets: number[] } | { status: 'vetoed' | 'unknown' }
);

/** For a caller that has only look to go by: no locator, no code of the app and no effect. */
export function identify({
  remembered,
  view,
  pool = [...view.elements.keys()],
  method = '',
}: RecallQuestion): Identity {
  const { order, old } = rank(remembered, view, pool, method);
  const best = order[0]?.index;
  if (best === undefined)
    return { status: 'unknown', reason: `Nothing is left where ${old.view.describe(old.index)} was.` };
  const { verdict, reason } = judge({
    view,
    pool,
    targets: [best],
    recall: remembered,
    use: { method, isAction: actsOnApp(method), isSubject: true, isList: false },
    change: { lost: [], newKinds: [] },
  });
  if (verdict === 'strong' || verdict === 'weak')
    return { status: 'found', strength: verdict, targets: [best], best, reason };
  return { status: verdict === 'refused' ? 'vetoed' : 'unknown', best, reason };
}
