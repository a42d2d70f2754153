// `td:nth-child(2)` outlives a new column, and then reads the wrong one. That says nothing against the app.
import type { LivePage, Use } from '../../hook/protocol.ts';
import type { Chain, Link } from '../../locator/chain.ts';
import { picksByPosition } from '../../locator/methods.ts';
import type { Fingerprint } from '../../observed/snapshot.ts';
import { recallFor, type Inquiry } from '../evidence/inquiry.ts';
import type { TestVerdict } from '../story.ts';
import type { Detour } from './restructure.ts';

const MAX_COLUMNS = 40;
/** The position of a selector's last step. */
const NTH_CELL = /(:nth-(?:child|of-type)\()\d+(?=\)$)/;

/** The header of the column that the locator read when its test passed, and of the one that it reads now. */
export interface MovedColumn {
  was: string;
  now: string;
}

function columnOf(found: Fingerprint | undefined): string | undefined {
  const cell = found?.elements[found.targets[0]!];
  return cell?.tag === 'td' ? cell.caption : undefined;
}

const columnAt = async ({ redactor }: Inquiry, page: LivePage, chain: Chain): Promise<string | undefined> =>
  columnOf(redactor.value(await page.fingerprint(chain)));

export async function movedColumn(inquiry: Inquiry, use: Use, page: LivePage): Promise<MovedColumn | undefined> {
  const was = columnOf(recallFor(inquiry, use, use.chain)?.fingerprint);
  const now = was && (await columnAt(inquiry, page, use.chain));
  if (!was || !now || was === now) return undefined;
  const header: Link = { method: 'getByRole', value: 'columnheader', options: { name: was, exact: true } };
  return (await page.count([header])) ? { was, now } : undefined;
}

function atPosition(link: Link, position: number): Link | undefined {
  if (picksByPosition(link.method)) return { method: 'nth', value: position };
  const { method, value } = link;
  return method === 'locator' && typeof value === 'string' && NTH_CELL.test(value)
    ? { ...link, value: value.replace(NTH_CELL, (_, start: string) => `${start}${position + 1}`) }
    : undefined;
}

/** The one other position under the old header. The cell's value has no say in it. */
export async function toColumn(
  inquiry: Inquiry,
  page: LivePage,
  chain: Chain,
  { was }: MovedColumn,
): Promise<Detour[]> {
  const index = chain.length - 1;
  const columns = Math.min(MAX_COLUMNS, await page.count([{ method: 'getByRole', value: 'columnheader' }]));
  const found: Link[] = [];
  for (let position = 0; position < columns; position++) {
    const link = atPosition(chain[index]!, position);
    if (link && (await columnAt(inquiry, page, chain.with(index, link))) === was) found.push(link);
  }
  const fact = `a place in the column "${was}"`;
  return found.length === 1 ? [{ index, links: found, isRepositioned: true, fact }] : [];
}

export const movedVerdict = ({ printed }: Use, { was, now }: MovedColumn): TestVerdict => ({
  kind: 'no-fix',
  evidence: `${printed} found a cell of the column "${was}", which has moved. Now it finds one of "${now}".`,
  nextStep: `Point the locator at the column "${was}" again.`,
});
