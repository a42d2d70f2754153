// Whether an element bears what the app's diff puts in place of a dead name.
import type { PageView } from '../identity/view.ts';
import { WORD_FIT } from '../identity/weights.ts';
import { fold, spaced } from '../identity/words.ts';
import type { Token } from '../locator/step.ts';
import type { PageElement } from '../observed/snapshot.ts';

export interface Replacement {
  /** The old name, as the app's code had it. */
  from: string;
  to: string;
  place: string;
  /** How plainly the diff pairs the two, up to 1: a line on which nothing but names changed. */
  clarity: number;
  /** Nothing else changed in that file. */
  isAlone?: boolean;
}

/** The plainest first. */
export type ReplacementsOf = (token: Token) => Replacement[];

/** Those of the token's own kind. A test id's attribute is the project's choice. */
function identifiersOf({ attributes = {}, classes = [] }: PageElement, { kind, attribute }: Token): string[] {
  if (kind === 'class') return classes;
  const isOfKind = (name: string): boolean =>
    name === attribute || name === kind || (kind !== 'id' && name.includes('-'));
  return Object.entries(attributes).flatMap(([name, value]) => (isOfKind(name) ? [value] : []));
}

/** `part`: the code has one piece of a text, and a template adds the rest. */
export function bearing(view: PageView, index: number, token: Token, to: string): 'whole' | 'part' | undefined {
  if (token.kind !== 'wording') return identifiersOf(view.at(index), token).includes(to) ? 'whole' : undefined;
  const { ownsText, name } = view.at(index);
  if (view.says(index).some((text) => fold(text) === fold(to))) return 'whole';
  const isItsOwn = !!ownsText || !!name || view.traits(index).family !== 'container';
  return isItsOwn && view.says(index).some((text) => spaced(text).includes(spaced(to))) ? 'part' : undefined;
}

export function diffFit(
  view: PageView,
  token: Token,
  index: number,
  replacementsOf: ReplacementsOf,
): { level: 'full' | 'partial'; share: number; fact: string } | undefined {
  const fits = replacementsOf(token).flatMap(({ from, to, place, clarity, isAlone }) => {
    const isPlain = clarity === 1;
    // A guess at the diff must not pick an element for showing the expected value.
    const borne = isPlain || !view.reveals(to) ? bearing(view, index, token, to) : undefined;
    if (!borne) return [];
    const { least, most } = WORD_FIT.replaced;
    return {
      // New words on a control may be a new control; so may a new identifier, unless it is all that changed.
      level: isAlone && token.kind !== 'wording' ? ('full' as const) : ('partial' as const),
      share: (isPlain ? 1 : least + (most - least) * clarity) * (borne === 'part' ? WORD_FIT.holdsWithMoreWords : 1),
      fact: `"${to}", which ${place} puts in place of "${from}"`,
    };
  });
  return fits.sort((a, b) => b.share - a.share)[0];
}
