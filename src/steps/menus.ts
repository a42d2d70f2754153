// `Choose "Export" from the File menu` opens the menu first.
import type { Chain } from '../locator/chain.ts';
import { addressOfAll } from './find/address.ts';
import { find } from './find/find.ts';
import { sceneOf } from './find/recognise.ts';
import { isSameText } from './find/wording.ts';
import type { Polish } from './locate.ts';
import { isWording, type Target } from './operation.ts';
import type { Played } from './outcome.ts';
import type { Session } from './session.ts';

/** A menu that the step only describes is the closed one that holds the entry. */
async function toggleFor(session: Session, entry: string): Promise<Chain | undefined> {
  const { things } = await sceneOf(session, []);
  const toggles = things.filter(({ menu }) => menu?.some((text) => isSameText(text, entry)));
  return toggles.length === 1 ? addressOfAll(session, [], toggles, ['menu']) : undefined;
}

/** Undefined when `entry` is on show already, or nothing is found to open. */
export async function openMenu(session: Session, entry: Target, polish?: Polish): Promise<Played | undefined> {
  const { within: menu, name } = entry;
  if (!name || (menu?.kind !== 'menu' && menu?.kind !== 'dropdown')) return undefined;
  if ((await find(session, entry, 'click')).status === 'found') return undefined;
  const named = menu.name ? await find(session, menu, 'click') : undefined;
  const isNamed = named?.status === 'found' && named.count === 1 && !named.partial;
  const found = isNamed ? named.chain : isWording(menu) ? undefined : await toggleFor(session, name);
  if (!found) return undefined;
  const operation = { do: 'click' as const, target: menu };
  const locator = (await polish?.(found, operation)) ?? found;
  const toggle = session.locate(locator);
  if (!(await toggle.evaluate((node) => node.ariaExpanded === 'true'))) await toggle.click();
  return { operation, locator };
}
