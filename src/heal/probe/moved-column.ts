// `td:nth-child(2)` outlives a new column, and then reads the wrong one. That says nothing against the app.
import type { LivePage, Use } from '../../hook/protocol.ts';
import type { Fingerprint } from '../../observed/snapshot.ts';
import { recallFor, type Inquiry } from '../evidence/inquiry.ts';
import type { TestVerdict } from '../story.ts';

function columnOf(found: Fingerprint | undefined): string | undefined {
  const cell = found?.elements[found.targets[0]!];
  return cell?.tag === 'td' ? cell.caption : undefined;
}

export async function movedColumn(inquiry: Inquiry, use: Use, page: LivePage): Promise<TestVerdict | undefined> {
  const was = columnOf(recallFor(inquiry, use, use.chain)?.fingerprint);
  const now = was && columnOf(inquiry.redactor.value(await page.fingerprint(use.chain)));
  if (!was || !now || was === now) return undefined;
  if (!(await page.count([{ method: 'getByRole', value: 'columnheader', options: { name: was, exact: true } }])))
    return undefined;
  return {
    kind: 'no-fix',
    evidence: `${use.printed} found a cell of the column "${was}", which has moved. Now it finds one of "${now}".`,
    nextStep: `Point the locator at the column "${was}" again.`,
  };
}
