// What a narrower locator would shut out.
import type { PageElement } from '../observed/snapshot.ts';
import type { Hearing } from './hearing.ts';
import { anyIn } from './meaning.ts';
import { headingOver } from './place.ts';
import { DESTRUCTIVE, TROUBLE } from './vocabulary.ts';
import { closestChange } from './wording.ts';
import { stemmed } from './words.ts';

const trouble = stemmed(TROUBLE);
const destructive = stemmed(DESTRUCTIVE);

export type ShutOut = 'harmless' | 'message' | 'copy' | 'fellow' | 'unknown';

const isLive = ({ role = '', attributes = {} }: PageElement): boolean =>
  /^(alert|alertdialog|status|log)$/.test(role) || /^(polite|assertive)$/.test(attributes['aria-live'] ?? '');

function isMessage({ view }: Hearing, index: number): boolean {
  const { words, family } = view.traits(index);
  if (family !== 'text' && family !== 'container') return false;
  return (
    !!view.at(index).added ||
    [index, ...view.ancestors(index)].some((one) => isLive(view.at(one))) ||
    anyIn(words.words, trouble)
  );
}

/** The name of the form, dialog or section that it is in. */
function sectionOf({ view }: Hearing, index: number): string | undefined {
  const named = view
    .ancestors(index)
    .find((one) => view.at(one).name ?? /^(nav|header|footer)$/.test(view.at(one).tag));
  return [headingOver({ view, index }), named].join();
}

/** Another member of the target's own list, or one that the old locator used to tell apart from it. */
function isFellow({ view, now, recalled }: Hearing, index: number): boolean {
  const memberOf = (one: number): number =>
    [one, ...view.ancestors(one)].find((at) => /^(tr|li|article)$/.test(view.at(at).tag)) ?? one;
  const [own, other] = [memberOf(now.index), memberOf(index)];
  const isSibling =
    own !== other && view.at(own).parent === view.at(other).parent && view.at(own).tag === view.at(other).tag;
  const wasLeftOut = recalled?.lookalikes.some(
    (old) =>
      old.view.at(old.index).tag === view.at(index).tag &&
      closestChange(old.view.says(old.index), view.says(index)) === 'same',
  );
  return view.areFellows(index, now.index) && (isSibling || !!wasLeftOut);
}

export function kindOfShutOut(hearing: Hearing, index: number): ShutOut {
  const { view, now, family } = hearing;
  if (view.isSameControl(index, now.index)) return 'harmless';
  // A hidden field is still sent with its form, and an empty chip is still one too many.
  if (view.at(index).hidden) {
    const isTwin = !view.says(index).length || closestChange(view.says(index), view.says(now.index)) === 'same';
    return isTwin && view.traits(index).family !== 'field' ? 'harmless' : 'unknown';
  }
  if (!view.says(index).length && isLive(view.at(index)) && !view.at(index).added && !view.at(index).icon)
    return 'harmless';
  if (!view.says(index).length) return isFellow(hearing, index) ? 'fellow' : 'unknown';
  const isCopy =
    view.traits(index).family === family &&
    closestChange(view.says(index), view.says(now.index)) === 'same' &&
    sectionOf(hearing, index) === sectionOf(hearing, now.index);
  if (isCopy) return 'copy';
  if (isMessage(hearing, index)) return 'message';
  if (hearing.evidence.use.isAction && view.traits(index).family === 'command') {
    const isBeside = sectionOf(hearing, index) === sectionOf(hearing, now.index);
    const isExplained = !!hearing.sameEffect && !anyIn(view.traits(index).words.words, destructive);
    return isBeside && !isExplained ? 'unknown' : 'harmless';
  }
  // Text that nothing marks as a message may be one all the same, or may be what a step should have taken away.
  return isFellow(hearing, index) ? 'fellow' : 'unknown';
}

export const shutOut = (hearing: Hearing, kind: ShutOut): number[] =>
  (hearing.evidence.shutOut ?? []).filter((index) => kindOfShutOut(hearing, index) === kind);
