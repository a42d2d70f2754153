// Why there is nothing to judge, and what speaks for a nominee. Neither makes a verdict strong: only the lack of doubt does.
import { onlyTextChanged } from './doubts/effect.ts';
import { contentOf } from './content.ts';
import { matchOfSequel } from './effect.ts';
import { keptPurpose } from './purpose.ts';
import { fateOf, spell } from './rename.ts';
import type { Rule } from './rule.ts';
import { opensSameForm } from './sequel.ts';
import { closestChange } from './wording.ts';
import { CONTENT, RANKING } from './weights.ts';

/** With any of these the nominee is not even worth a person's look. They say nothing against the app. */
export const GAPS: Rule[] = [
  {
    id: 'no-tie',
    check(hearing) {
      const { recalled, evidence, isReworded, deadWordings } = hearing;
      if (!recalled) return (evidence.wordFit?.level ?? 'full') === 'none' && 'it bears no trace of the old locator';
      const { look, score } = recalled;
      // New words in the old place are worth a trial only if the old words left the code, or something else was kept.
      const isStranger =
        isReworded &&
        hearing.rewording === 'other' &&
        !look.isSameControl &&
        !evidence.effect &&
        !evidence.breaksTie &&
        deadWordings.length > 0 &&
        !deadWordings.every((name) => /^(gone|fewer|absent)$/.test(fateOf(name)));
      const hasItsWords = (evidence.wordFit?.level ?? 'none') !== 'none';
      const isFaint = score < RANKING.least;
      const isUnlike = look.tie === 'none' ? isFaint || !hearing.standsTrial : isFaint && !evidence.effect;
      const isUntied = (isUnlike && !hasItsWords) || isStranger;
      return isUntied && 'nothing ties it to the element that the test found before';
    },
  },
  {
    id: 'tie',
    check({ recalled, evidence: { wordFit, breaksTie, leavesTie }, view, now, lead, standsTrial }) {
      // Of two that look alike, the locator's own words can name one.
      const isNamed = wordFit?.level === 'full' && !wordFit.rivals.length;
      const isTwin = (index: number): boolean => closestChange(view.says(index), view.says(now.index)) === 'same';
      const isToldApart = (index: number): boolean =>
        (standsTrial && !leavesTie && !isTwin(index)) ||
        (lead > -RANKING.tie && (isNamed || (!!breaksTie && !isTwin(index))));
      const closest =
        lead < RANKING.tie ? recalled!.rivals.filter(({ score }) => recalled!.score - score < RANKING.tie) : [];
      const rival = (recalled ? closest.map(({ index }) => index) : (wordFit?.rivals ?? [])).find(
        (one) => !isToldApart(one),
      );
      return rival !== undefined && `${view.describe(rival)} fits as well`;
    },
  },
  {
    // It was nominated for its new words, which is worth a trial and nothing more.
    id: 'unproven',
    check: ({ evidence, standsTrial }) =>
      !!evidence.isNewcomer && !standsTrial && 'it does not show that it does what the old element did',
  },
];

export const GROUNDS: Rule[] = [
  {
    id: 'look',
    check({ recalled, evidence }) {
      if (recalled) return recalled.look.facts.length ? `has ${recalled.look.facts.join(', ')}` : 'resembles it';
      const { facts = [] } = evidence.wordFit ?? {};
      return facts.length ? `has ${facts.join(', and ')}` : 'fits the locator inside its scope';
    },
  },
  {
    id: 'rename',
    check(hearing) {
      const facts = hearing.dead
        .filter((name) => hearing.wasRenamed(name))
        .map((name) =>
          name.successor
            ? `the diff at ${name.successor.place} puts "${name.successor.value}" in place of ${spell(name)}`
            : `${spell(name)} is ${fateOf(name) === 'fewer' ? 'used less in' : 'gone from'} the app's code`,
        );
      return facts.join(', and ');
    },
  },
  {
    id: 'effect',
    check(hearing) {
      const purpose = hearing.isReworded ? keptPurpose(hearing) : undefined;
      if (hearing.sameEffect) return `it ${hearing.sameEffect.fact}`;
      if (hearing.sameSetting) return hearing.sameSetting;
      if (opensSameForm(hearing)) return `what it opens ${matchOfSequel(hearing.evidence.effect!)!.fact}`;
      return purpose ? `it has the same ${purpose}` : onlyTextChanged(hearing) && 'only its text changed there';
    },
  },
  {
    id: 'selectivity',
    check(hearing) {
      const { recall, count } = hearing.evidence;
      const isSame = (contentOf(hearing)?.kept ?? 0) >= CONTENT.same && recall?.count === count;
      return isSame && 'it matches as many elements as before, with the same content';
    },
  },
];
