// With RESTITCH_CORPUS set to a folder, all that the judge is given is saved there, to be judged again with no browser.
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Use } from '../../hook/protocol.ts';
import type { Evidence } from '../../identity/evidence.ts';
import type { Judgement } from '../../identity/judge.ts';
import { PageView } from '../../identity/view.ts';
import { writeJson } from '../../runtime/write-file.ts';

export interface SavedCase {
  test: string;
  locator: string;
  verdict: Judgement['verdict'];
  rules: string[];
  evidence: Omit<Evidence, 'view'> & { view: Pick<PageView, 'elements' | 'mask' | 'ownNames'> };
}

export function saveToCorpus({ test, printed }: Use, evidence: Evidence, { verdict, rules }: Judgement): void {
  const directory = process.env.RESTITCH_CORPUS;
  if (!directory) return;
  const { elements, mask, ownNames } = evidence.view;
  const saved: SavedCase = {
    test: test.titlePath.at(-1) ?? '',
    locator: printed,
    verdict,
    rules: rules.map(({ id }) => id),
    evidence: { ...evidence, view: { elements, mask, ownNames } },
  };
  writeJson(path.join(directory, `${Date.now()}-${randomUUID().slice(0, 8)}.json`), saved);
}

export const evidenceOf = ({ evidence: { view, ...rest } }: SavedCase): Evidence => ({
  ...rest,
  view: new PageView(view, view.mask, view.ownNames),
});
