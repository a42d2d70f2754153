// From a rewritten chain to edits in the source.
import { checkChanges } from '../../integrity/check.ts';
import type { Chain, Link } from '../../locator/chain.ts';
import { sourceTextAfter, type LocatorSite } from '../../source/locator-site.ts';
import type { SourceProject } from '../../source/project.ts';
import { changesOf, overlaps } from '../../text/edits.ts';
import { editsOf, isRepaired, type CauseBook, type Repair } from '../causes.ts';
import { parametersOf, templateOf, type Template } from '../template.ts';
import type { Slot } from './slots.ts';

export type Spelt = Map<Slot, Pick<Repair, 'from' | 'spellings' | 'scope' | 'next'>>;

export interface Rewritten {
  /** The old chain, and the slot of each of its links. */
  chain: Chain;
  slots: Slot[];
  /** What stands in place of each changed link. */
  changes: Map<number, Link[]>;
  /** The changed link is built on the page, and the links before it go. */
  isFromPage?: boolean;
}

/** Where one edit cannot serve every caller, says which line to change. */
export function whyNot(site: LocatorSite): string {
  const lines = site.parameters.length
    ? site.callers().map(({ file, line, written }) => `${file}:${line} (${written})`)
    : [];
  return lines.length
    ? `its name is a parameter, so one edit cannot serve every caller. Change ${lines.join(' or ')}`
    : `it does not fit where the locator is written, at ${site.file}:${site.line}`;
}

/** The edits, or why they cannot be written. */
export function spell(
  source: SourceProject,
  book: CauseBook,
  { chain, slots, changes, isFromPage }: Rewritten,
): Spelt | string {
  const spelt: Spelt = new Map();
  const taken = book.repaired.flatMap(editsOf);
  const asWritten = (links: Chain): Template => templateOf(links, []);
  for (const [index, links] of changes) {
    const slot = slots[index]!;
    const cause = book.at(slot.place);
    if (!slot.site) return slot.unresolved ?? 'its place in the source is unknown';
    if (cause && (isRepaired(cause) || cause.isWithdrawn))
      return `${slot.place.file}:${slot.place.line} was already decided for another test`;
    const edits = isFromPage ? slot.site.rewriteFromPage(links) : slot.site.rewrite(links);
    if (!edits?.length) return whyNot(slot.site);
    if (edits.some((edit) => taken.some((other) => overlaps(edit, other)))) return 'it overlaps another edit';
    const integrity = checkChanges(
      source,
      changesOf(edits, (file) => source.tree.read(file) ?? ''),
    );
    if (integrity.verdict === 'reject')
      return `the integrity check rejects an edit at ${slot.place.file}:${slot.place.line}: ${integrity.reasons[0]?.message}`;
    const link = chain[index]!;
    const parameters = parametersOf(link, slot.site.parameters);
    const written = sourceTextAfter(source, slot.site, edits) || '(left out)';
    spelt.set(slot, {
      from: templateOf([link], parameters),
      spellings: [{ to: templateOf(links, parameters), edits, integrity, written }],
      scope: isFromPage ? asWritten(chain.slice(0, index)) : undefined,
      next: links.length ? undefined : asWritten(changes.get(index + 1) ?? chain.slice(index + 1, index + 2)),
    });
    taken.push(...edits);
  }
  return spelt;
}
