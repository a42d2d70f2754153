// The control has moved into a closed menu, popover, tab or section: open that first.
import type { PageView } from '../../../identity/view.ts';
import type { Chain } from '../../../locator/chain.ts';
import type { PlannedStep } from '../../causes.ts';
import { recallFor } from '../../evidence/inquiry.ts';
import { templateOf } from '../../template.ts';
import { codeFor, containersOf, firstToFind, linksFor, onPage, scopeOf, type Base, type Named } from './naming.ts';
import { lookAtOpened, type Opened } from './opened.ts';
import { maySafelyOpen, rankOpeners, type Clues } from './openers.ts';
import { relocate, type Opening } from './relocate.ts';
import { calm, clickSilently, isRow, viewOf, type Scene, type StepFinding } from './scene.ts';

const MAX_OPENERS = 6;
const MAX_SUBMENUS = 2;
const CLOSE_TIMEOUT = 400;

interface Opener extends Named, Opening {
  control: string;
  /** What puts the page back: the tab that was selected or, without one, the opener again. */
  undo?: Chain;
  hasPopup: boolean;
}

export interface OpenOptions {
  /** How many steps the statement has room for. */
  room: number;
  /** What the test acted on last. To click it again would be a retry. */
  lastActedOn: Chain | undefined;
  /** The one control to try, in place of those that say they open something. */
  nominee?: Chain;
}

/** The locator as it would match if nothing were hidden from assistive technology. */
export const withHidden = (chain: Chain): Chain =>
  chain.map((link) =>
    link.method === 'getByRole' ? { ...link, options: { ...link.options, includeHidden: true } } : link,
  );

async function cluesOf({ desk, use, page, patched: { chain } }: Scene): Promise<Clues> {
  const scope = chain.slice(0, -1);
  const [hidden = [], scoped = []] = await page.resolve([withHidden(chain), ...(scope.length ? [scope] : [])]);
  const known = (indices: number[]): number[] => indices.filter((index) => index >= 0);
  return {
    chain,
    remembered: recallFor(desk.inquiry, use, use.chain)?.fingerprint,
    scope: known(scoped),
    hidden: known(hidden),
  };
}

async function openerAt(scene: Scene, view: PageView, index: number, scope: number[]): Promise<Opener | undefined> {
  const nameOf = (one: number, inScope?: Base): Promise<Named | undefined> => {
    const links = linksFor(scene, view, one);
    const { role, attributes = {} } = view.at(one);
    const byRole: Chain[] = role ? [[{ method: 'getByRole', value: role }]] : [];
    const byPopup: Chain[] = 'aria-haspopup' in attributes ? [[{ method: 'locator', value: '[aria-haspopup]' }]] : [];
    const own = links.map((link) => [link]);
    const inContainers = containersOf(scene, view, one).flatMap((container) =>
      [...own, ...byRole].map((chain) => [...container, ...chain]),
    );
    const drafts = inScope ? [...own, ...byRole, ...byPopup] : [...own, ...inContainers];
    return firstToFind(
      scene,
      view,
      one,
      drafts.map((chain) => [inScope ?? onPage(scene), chain]),
    );
  };
  const isInScope = scope.length === 1 && view.contains(scope[0]!, index);
  const base = isInScope ? scopeOf(scene, scene.patched.chain.length - 1) : undefined;
  const named = isInScope && !base ? undefined : await nameOf(index, base);
  if (!named) return undefined;
  const { role, name = '', attributes = {} } = view.at(index);
  const tabs = role === 'tab' ? view.ancestors(index).find((one) => view.at(one).role === 'tablist') : undefined;
  const selected = tabs && view.within([tabs]).find((one) => view.at(one).attributes?.['aria-selected'] === 'true');
  const row = view.ancestors(index).find((one) => isRow(view.at(one)));
  return {
    ...named,
    isInScope,
    context: `${name} ${row === undefined ? '' : (view.at(row).text ?? '')}`,
    control: view.describe(index),
    undo: selected ? (await nameOf(selected))?.chain : undefined,
    hasPopup: 'aria-haspopup' in attributes || 'popovertarget' in attributes,
  };
}

async function openersAmong(
  scene: Scene,
  view: PageView,
  ranked: number[],
  scope: number[],
  limit: number,
): Promise<Opener[]> {
  const openers: Opener[] = [];
  for (const index of ranked.slice(0, 3 * limit)) {
    const opener = openers.length < limit ? await openerAt(scene, view, index, scope) : undefined;
    if (opener && !(await scene.page.layers('obstacle', opener.chain))) openers.push(opener);
  }
  return openers;
}

async function close({ page }: Scene, { chain, undo, hasPopup }: Opener): Promise<void> {
  const isOpen = async (): Promise<boolean> => (await page.layers('revealed')).shown.length > 0;
  if (!(await isOpen())) return;
  const toggle = undo ?? chain;
  const isReachable = (await page.count(toggle)) === 1 && !(await page.layers('obstacle', toggle));
  if (isReachable && (await page.click(toggle, CLOSE_TIMEOUT))) await calm(page);
  if (undo || !(await isOpen()) || (isReachable && !hasPopup)) return;
  await page.pressEscape();
  await calm(page);
}

function stepFor(scene: Scene, opener: Opener): PlannedStep {
  const { control, links } = opener;
  const why = `The element is not there to use until ${control} is clicked.`;
  return { does: 'open', control, code: scene.site.clickOn(codeFor(scene, opener)), links: templateOf(links, []), why };
}

/** Clicks the last of `path`, and looks for the element in all that has come up. */
async function tryPath(scene: Scene, path: [Opener, ...Opener[]]): Promise<{ finding?: StepFinding; opened?: Opened }> {
  const { desk, use, page, log } = scene;
  const opener = path.at(-1)!;
  const fault = await clickSilently(scene, opener.chain);
  if (fault) {
    log.note(`${opener.control} is no way to it: ${fault}.`);
    return {};
  }
  const opened = await lookAtOpened(desk.inquiry, use, page);
  const sighted = await relocate(scene, opened, path[0]);
  if (!sighted) log.note(`It is not behind ${opener.control}.`);
  if (!sighted || 'refusal' in sighted) return { finding: sighted, opened };
  const steps = path.map((one) => stepFor(scene, one));
  steps.at(-1)!.why += ` ${sighted.judgement.reason}`;
  return { finding: { steps, relocation: sighted.relocation, rules: sighted.judgement.rules } };
}

/** With nothing found, `tried` names what was opened, and the page is as it was. */
export async function openTheWay(
  scene: Scene,
  { room, lastActedOn, nominee }: OpenOptions,
): Promise<{ finding?: StepFinding; tried: string[] }> {
  const { page } = scene;
  const view = await viewOf(scene);
  const clues = await cluesOf(scene);
  const [retried = [], nominated = []] = await page.resolve([lastActedOn ?? [], nominee ?? []]);
  const ranked = (
    nominee
      ? nominated.filter((index) => index >= 0 && maySafelyOpen(view, index))
      : rankOpeners(view, [...view.elements.keys()], clues)
  ).filter((index) => !retried.some((one) => one >= 0 && view.isSameControl(one, index)));
  const openers = await openersAmong(scene, view, ranked, clues.scope, MAX_OPENERS);
  for (const opener of openers) {
    await page.layers('beforeOpening', opener.chain);
    const { finding, opened } = await tryPath(scene, [opener]);
    if (finding) return { finding, tried: [] };
    const inner = opened && room > 1 ? rankOpeners(opened.view, opened.shown, { ...clues, scope: [], hidden: [] }) : [];
    for (const submenu of opened ? await openersAmong(scene, opened.view, inner, [], MAX_SUBMENUS) : []) {
      const deeper = await tryPath(scene, [opener, submenu]);
      if (deeper.finding) return { finding: deeper.finding, tried: [] };
    }
    await close(scene, opener);
  }
  return { tried: openers.map(({ control }) => control) };
}
