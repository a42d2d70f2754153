// Selectivity: does the new condition tell the same things apart?
import { plural } from '../../text/markdown.ts';
import { contentOf } from '../content.ts';
import type { Hearing } from '../hearing.ts';
import { shutOut } from '../narrowing.ts';
import type { Rule } from '../rule.ts';
import { isSameArea } from '../similarity.ts';
import type { Seen } from '../view.ts';
import { CONTENT } from '../weights.ts';
import { closestChange, labelsOf } from '../wording.ts';
import { isNumber } from '../words.ts';

/** "Tea" and "Tea is sold out" both contain the "Tea" that the test expects. A × beside it is no word. */
function hasGainedWords({ recalled, now, view }: Hearing): boolean {
  const hasWords = ({ view: page, index }: Seen): boolean =>
    page.read(page.at(index).text?.replace(/\p{S}/gu, ' ')).some((one) => !isNumber(one));
  return !!recalled && view.isMasked && !hasWords(recalled.old) && hasWords(now) && !isSameArea(recalled.old, now);
}

export const SELECTIVITY_DOUBTS: Rule[] = [
  {
    id: 'claim-not-recalled',
    check: ({ isClaim, recalled }) =>
      isClaim && !recalled && 'the locator is what the test checks, and nothing recalls what it matched',
  },
  {
    id: 'other-count',
    check({ evidence: { recall, count, use } }) {
      if (!recall || count === undefined || count === recall.count || (!use.isList && count === 1)) return undefined;
      return `it has ${plural(count, 'match', 'matches')}, and the old locator had ${recall.count}`;
    },
  },
  {
    id: 'content-changed',
    check(hearing) {
      const content = contentOf(hearing);
      const old = hearing.recalled?.old;
      // "40 paid" and "40 due" both contain the 40 that the test expects.
      const isRelabelled =
        hearing.view.isMasked &&
        old &&
        labelsOf(old).length > 0 &&
        labelsOf(hearing.now).length > 0 &&
        /^(swapped|other)$/.test(closestChange(labelsOf(old), labelsOf(hearing.now)));
      if (!content)
        return (
          (isRelabelled || hasGainedWords(hearing)) &&
          !hearing.evidence.use.isOtherCall &&
          'what it shows beside the expected value has changed'
        );
      const { before, after, kept } = content;
      const grew = !hearing.evidence.use.isList && before.length < after.length * CONTENT.same;
      const [was, is] = [old!.view.at(old!.index), hearing.view.at(hearing.now.index)];
      // With no words to compare, an empty frame must not pass for the picture.
      const isOtherThing = !before.length && (was.tag !== is.tag || !was.icon !== !is.icon);
      return (isOtherThing || kept < 1 || grew) && 'what it shows has changed';
    },
  },
  {
    id: 'narrowed',
    check(hearing) {
      if (!hearing.evidence.shutOut?.length) return undefined;
      if (!hearing.recalled) return 'the old locator matches several elements, and nothing recalls which was meant';
      const [other] = (['copy', 'fellow', 'unknown'] as const).flatMap((kind) => shutOut(hearing, kind));
      return other !== undefined && `the old locator now also matches ${hearing.view.describe(other)}`;
    },
  },
  {
    id: 'other-position',
    check: ({ evidence: { change } }) =>
      change.isRepositioned && 'it is in another position, and the order may be what the test checks',
  },
  {
    id: 'unread-call',
    check: ({ evidence: { use } }) => use.unread && `this version of Playwright does not show ${use.unread}`,
  },
];
