// One rename is one cause, wherever it is written. Its negative uses pass without it, so no run shows them to be
// dead: they are found in the source, and repaired with it or not at all.
import { namesOf, tokensOf } from '../elements/names.ts';
import type { Name } from '../identity/evidence.ts';
import { fateOf } from '../identity/rename.ts';
import { fold } from '../identity/words.ts';
import { formatChain, type Link } from '../locator/chain.ts';
import { negativeSites, type NegativeSite } from '../source/negative-sites.ts';
import { testCodeFiles } from '../source/test-code.ts';
import { overlaps } from '../text/edits.ts';
import { demote, editsOf, formsOf, spellingOf, type CauseBook, type RepairedCause } from './causes.ts';
import type { Ledger } from './ledger.ts';
import { kindOf } from './repairs/kinds.ts';
import type { Suite } from './suite.ts';
import { fillTemplate, matchTemplate, parametersOf, templateOf } from './template.ts';

const ownNames = (links: Link[]): string[] => namesOf(tokensOf(links)).map(({ value }) => value);

/** The one name that the edit replaces by another, if that is all that it does. */
function renameOf(cause: RepairedCause): [string, string] | undefined {
  const [before = [], after = []] = [cause.repair.from, spellingOf(cause).to].map((one) =>
    fillTemplate(one, new Map()),
  );
  const [old, now] = [ownNames(before), ownNames(after)];
  const [[from, ...lost], [to, ...gained]] = [
    old.filter((one) => !now.includes(one)),
    now.filter((one) => !old.includes(one)),
  ];
  return from && to && !lost.length && !gained.length ? [from, to] : undefined;
}

const keyOf = (cause: RepairedCause): string =>
  JSON.stringify([
    renameOf(cause) ?? [cause.repair.from, spellingOf(cause).to, cause.repair.scope],
    cause.repair.strength,
  ]);

/** What the edit makes of a link that is written elsewhere. */
function echoOf(cause: RepairedCause, link: Link): Link[] | undefined {
  const bindings = matchTemplate(cause.repair.from, [link]);
  if (bindings) return fillTemplate(spellingOf(cause).to, bindings);
  const [from, to] = renameOf(cause) ?? [];
  if (!from || !to || !ownNames([link]).includes(from)) return undefined;
  const whole = new RegExp(`(?<![\\w-])${from.replace(/[^\w\s]/g, '\\$&')}(?![\\w-])`, 'g');
  const rename = <T>(value: T): T => (typeof value === 'string' ? (value.replace(whole, () => to) as T) : value);
  const options =
    link.options && Object.fromEntries(Object.entries(link.options).map(([name, one]) => [name, rename(one)]));
  return [{ ...link, value: rename(link.value), options }];
}

/** A name that is gone from the app is dead everywhere. Any other may still work in tests that the cause never reached. */
function sitesOf({ source, subjects }: Suite, cause: RepairedCause): NegativeSite[] | undefined {
  const [link] = fillTemplate(cause.repair.from, new Map());
  const lost: Name[] = cause.repair.heard?.evidence.change.lost ?? [];
  const isGone = lost.length > 0 && lost.every((name) => /^(gone|absent)$/.test(fateOf(name)));
  const specs = [...cause.testIds].flatMap((id) => subjects.get(id)?.file ?? []);
  const files = isGone ? testCodeFiles(source) : new Set(specs.flatMap((file) => [...source.importClosure(file)]));
  const mention = renameOf(cause)?.[0] ?? ownNames([link!])[0] ?? (typeof link!.value === 'string' ? link!.value : '');
  const isSame = (other: Link): boolean =>
    !!matchTemplate(cause.repair.from, [other]) ||
    (!!renameOf(cause) && ownNames([other]).some((name) => fold(name) === fold(mention)));
  return mention ? negativeSites(source, [...files], mention)?.filter((site) => isSame(site.link)) : [];
}

function addNegativeUses(suite: Suite, book: CauseBook, cause: RepairedCause): void {
  const sites = sitesOf(suite, cause);
  if (!sites) {
    const detail = 'its old name is used in too many ways to find every check of its absence';
    return demote(cause, { id: 'half-repair', says: 'doubt', detail });
  }
  for (const { link, site, file, line } of sites) {
    const other = site && book.at(site);
    if (other === cause) cause.repair.hasNegativeUses = true;
    if (other?.repair) continue;
    const links = site && !other ? echoOf(cause, link) : undefined;
    const edits = links && site?.rewrite(links);
    const taken = book.repaired.flatMap(editsOf);
    if (!site || !links || !edits?.length || edits.some((edit) => taken.some((one) => overlaps(edit, one)))) {
      const detail = `${formatChain([link])} at ${file}:${line} checks for absence, and would go on passing whatever the app does`;
      demote(cause, { id: 'half-repair', says: 'doubt', detail });
      continue;
    }
    const parameters = parametersOf(link, site.parameters);
    cause.repair.echoes.push({
      place: site,
      from: templateOf([link], parameters),
      to: templateOf(links, parameters),
      edits,
    });
    cause.repair.hasNegativeUses = true;
    book.alias(site, cause);
  }
}

/** Call it when a probe has ended, and before its repairs are proven. */
export function uniteCauses(suite: Suite, { causes: book, stories }: Pick<Ledger, 'causes' | 'stories'>): void {
  const leaders = new Map<string, RepairedCause>();
  for (const cause of book.repaired.filter(({ repair }) => kindOf(repair).unites)) {
    const leader = leaders.get(keyOf(cause));
    if (!leader) leaders.set(keyOf(cause), cause);
    else {
      const { repair } = leader;
      const echoes = [...repair.echoes, ...formsOf(cause)];
      // A new object, so that what was proven of the smaller edit does not count.
      leader.repair = {
        ...repair,
        echoes,
        toolCalls: Math.max(repair.toolCalls, cause.repair.toolCalls),
        doubts: [...(repair.doubts ?? []), ...(cause.repair.doubts ?? [])],
      };
      book.absorb(leader, cause);
      stories.replaceCause(cause, leader);
    }
  }
  for (const cause of leaders.values()) {
    cause.repair.spellings = [spellingOf(cause)];
    // A narrower locator is right for one use, and the old one still serves a check of absence.
    const isDead = cause.matchesBefore === 0 && spellingOf(cause).to.length > 0;
    if (isDead) addNegativeUses(suite, book, cause);
  }
}
