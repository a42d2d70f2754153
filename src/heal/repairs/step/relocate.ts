// Finds the call's element among what a step has brought up, and writes its locator again if the old one misses it.
import type { Judgement } from '../../../identity/judge.ts';
import { controlAround, suitsCall } from '../../../identity/ranking.ts';
import { closestChange } from '../../../identity/wording.ts';
import { plainWords } from '../../../identity/words.ts';
import type { Chain, Link } from '../../../locator/chain.ts';
import { builderNamed } from '../../../locator/methods.ts';
import { findBreak } from '../../probe/find-break.ts';
import { nominate } from '../../probe/nominate.ts';
import { isFavourable, propose, refusalOf, type Refusal } from '../../probe/propose.ts';
import { isUsable } from '../../probe/settle.ts';
import { parametersOf, templateOf } from '../../template.ts';
import { linksFor } from './naming.ts';
import { judgeOpened, type Opened } from './opened.ts';
import type { Relocation, Scene } from './scene.ts';

export type Sighted = { judgement: Judgement; relocation?: Relocation } | { refusal: Refusal };

/** What is known of the control that was clicked. */
export interface Opening {
  /** It lies in the locator's scope, so what it brings up belongs to that scope wherever it is drawn. */
  isInScope: boolean;
  /** Its name and its row's text. */
  context: string;
}

const wordingOf = ({ method, value, options }: Link): unknown =>
  builderNamed(method)?.takes === 'wording' ? value : options?.name;

/** "Delete Ivy" is "Delete" in Ivy's menu. Any other change of words may be another item. */
function saysTheSame({ patched }: Scene, { view, remembered }: Opened, index: number, context: string): boolean {
  const wording = wordingOf(patched.chain.at(-1)!);
  const written = typeof wording === 'string' ? [wording] : [];
  const old = remembered && view.alike(remembered);
  const recalled = old?.says(controlAround(old, remembered!.targets[0]!)) ?? [];
  const before = recalled.length ? recalled : written;
  const now = view.says(controlAround(view, index));
  const known = plainWords(`${now.join(' ')} ${context}`);
  const change = closestChange(before, now);
  const losesOnlyData = before.some((text) => plainWords(text).every((word) => known.includes(word)));
  return /^(same|case|spelling)$/.test(change) || (change === 'shorter' && losesOnlyData);
}

async function judged(
  scene: Scene,
  opened: Opened,
  chain: Chain,
  relocation?: Relocation,
): Promise<Sighted | undefined> {
  const { desk, use, page, patched } = scene;
  // A name that has lost its row's words was tied to that row by them.
  const isRowKnown = !relocation || patched.chain.length > 1 || wordingOf(patched.chain[0]!) !== undefined;
  const judgement = await judgeOpened(desk.inquiry, use, page, opened, chain, isRowKnown);
  return judgement && (isFavourable(judgement) ? { judgement, relocation } : { refusal: refusalOf(judgement) });
}

function relocationTo({ patched, site }: Scene, link: Link, isFromPage: boolean): Relocation | undefined {
  const [slot, old, scope] = [patched.slots.at(-1)!, patched.chain.at(-1)!, patched.chain.slice(0, -1)];
  const leaving = isFromPage ? site.leaveScope() : undefined;
  const edits = isFromPage && !leaving ? slot.site?.rewriteFromPage([link]) : slot.site?.rewrite([link]);
  if (!slot.site || !edits) return undefined;
  const parameters = parametersOf(old, slot.site.parameters);
  return {
    chain: isFromPage ? [link] : [...scope, link],
    from: templateOf([old], parameters),
    to: templateOf([link], parameters),
    scope: isFromPage ? templateOf(scope, []) : undefined,
    edits: [...(leaving ? [leaving] : []), ...edits],
  };
}

async function byLinks(
  scene: Scene,
  opened: Opened,
  index: number,
  links: Link[],
  isInScope: boolean,
): Promise<Sighted | undefined> {
  const places = isInScope && scene.patched.chain.length > 1 ? [false, true] : [false];
  const drafts = places.flatMap((isFromPage) => links.flatMap((link) => relocationTo(scene, link, isFromPage) ?? []));
  const found = await scene.page.resolve(drafts.map(({ chain }) => chain));
  const draft = drafts.find(
    (_, at) => found[at]!.length === 1 && found[at]![0]! >= 0 && opened.view.isSameControl(found[at]![0]!, index),
  );
  return draft && judged(scene, opened, draft.chain, draft);
}

/** As for any dead locator, but only among `pool`, and only for an element that `accepts` takes or that has all its words. */
export async function byMatching(
  scene: Scene,
  opened: Opened,
  { pool, method, accepts }: { pool: number[]; method: string; accepts: (index: number) => boolean },
): Promise<Sighted | undefined> {
  const {
    desk: { inquiry, book },
    use,
    page,
    patched,
    log,
  } = scene;
  const found = await findBreak(inquiry, book, use, page, patched);
  if (!found?.isSubject || found.count || found.space.view.elements.length !== opened.view.elements.length)
    return undefined;
  const allowed = new Set(pool);
  const space = { ...found.space, method, view: opened.view, pool: found.space.pool.filter((one) => allowed.has(one)) };
  const broken = { ...found, space, use: { ...use, method } };
  const { nominee } = nominate(broken, inquiry.names);
  if (!nominee || !(nominee.wordFit?.level === 'full' || accepts(nominee.targets[0]!))) return undefined;
  const finding = await propose(inquiry, book, broken, nominee, log.note);
  if ('refusal' in finding) return finding.refusal.isVeto ? finding : undefined;
  const { chain, changes, judgement } = finding.proposal;
  const [change, ...others] = changes.values();
  if (!change || others.length) return undefined;
  const [{ to, edits }] = change.spellings;
  return { judgement, relocation: { chain, from: change.from, to, edits } };
}

/** Undefined when the element is not among what came up. */
export async function relocate(
  scene: Scene,
  opened: Opened,
  { isInScope, context }: Opening,
): Promise<Sighted | undefined> {
  const {
    use,
    page,
    patched: { chain },
  } = scene;
  const { view, shown } = opened;
  const last = chain.at(-1)!;
  const isSame = (index: number): boolean => saysTheSame(scene, opened, index, context);
  const [matches = []] = await page.resolve([chain]);
  if (isUsable(use, matches.length)) {
    // A name matches by a part of it, as "Export" does "Export settings".
    const isOther =
      typeof wordingOf(last) === 'string' &&
      !view.isMasked &&
      !matches.some((one) => one >= 0 && (!view.says(one).length || isSame(one)));
    return isOther || (await page.layers('obstacle', chain)) === 'hidden' ? undefined : judged(scene, opened, chain);
  }
  if (use.kind !== 'action' || builderNamed(last.method)?.does !== 'find') return undefined;
  const namesakes = shown.filter(
    (one) =>
      /^(command|field|choice)$/.test(view.traits(one).family) && suitsCall(view.at(one), use.method) && isSame(one),
  );
  const [index, ...others] = namesakes.filter(
    (one) => !namesakes.some((outer) => outer !== one && view.contains(outer, one)),
  );
  const only = others.length ? undefined : index;
  const role = only !== undefined && last.method === 'getByRole' && view.at(only).role;
  return (
    (only !== undefined && (await byLinks(scene, opened, only, [role ? { ...last, value: role } : last], isInScope))) ||
    (await byMatching(scene, opened, { pool: shown, method: use.method, accepts: isSame })) ||
    (only === undefined ? undefined : byLinks(scene, opened, only, linksFor(scene, view, only), isInScope))
  );
}
