// Look: is it the element that the test found before?
import type { PageElement } from '../../observed/snapshot.ts';
import { asksAboutTrouble, isReversed, shiftOf } from '../meaning.ts';
import { homeLeft, keptItsBox } from '../place.ts';
import type { Rule } from '../rule.ts';
import { isWider } from '../similarity.ts';
import { RANKING } from '../weights.ts';
import { signsOf } from '../wording.ts';
import { isDistinctive, WordBag, wordsOf } from '../words.ts';

const STATE_FLAG =
  /^(aria-(invalid|busy|disabled)|readonly|required|checked|multiple|maxlength|minlength|min|max|step|pattern)$/;
const STATE_VALUE =
  /^(aria-(checked|selected|pressed|expanded|current|sort)|data-(state|status)|type|value|href|src|formaction)$/;
/** Ports, record ids and cache keys change from run to run. */
const anyNumber = (value: string): string => value.replace(/\d{5,}|[\da-f]{8,}|(?<=[/=])\d+(?=$|[/?&])/gi, '0');

/** Off the screen, or a pixel in size, as text for screen readers alone is. */
const isOutOfSight = ({ box }: PageElement): boolean =>
  !!box && (box[0] + box[2] < 0 || box[1] + box[3] < 0 || box[2] * box[3] <= 1);

/** `£20` and `+`, which a comparison of words leaves out. A number on an icon is a counter. */
const figuresOf = ({ name, text, icon }: PageElement): string =>
  icon ? '' : [...((name ?? text)?.match(/\d+/g) ?? []), ...signsOf(name ?? text ?? '')].join();

export const closeRival: Rule = {
  id: 'close-rival',
  check: ({ lead, isCorroborated }) => lead < RANKING.clearLead && !isCorroborated && 'another element comes close',
};

export const LOOK_DOUBTS: Rule[] = [
  closeRival,
  {
    id: 'much-changed',
    check: ({ recalled, isCorroborated }) =>
      !!recalled && recalled.score < RANKING.strong && !isCorroborated && 'much about it changed',
  },
  {
    id: 'left-home',
    check({ recalled, now, isCorroborated, evidence }) {
      // A portal draws a list or a dialog at the end of the page, with all that names it.
      if (evidence.change.hasMoved && recalled && keptItsBox(recalled.old, now)) return undefined;
      const home =
        recalled && !recalled.look.isSameControl && !isCorroborated ? homeLeft(recalled.old, now) : undefined;
      return home && `it is outside ${home}, which held the old one`;
    },
  },
  {
    id: 'new-surroundings',
    check: ({ recalled, isCorroborated }) =>
      !!recalled && !recalled.look.isAtHome && !recalled.isInItsRow && !isCorroborated && 'everything around it is new',
  },
  {
    id: 'weak-tie',
    check: ({ recalled, isCorroborated }) =>
      !!recalled && recalled.look.tie !== 'strong' && !isCorroborated && 'nothing that names it was kept',
  },
  {
    id: 'other-state',
    check({ recalled, view, now, evidence }) {
      if (!recalled || evidence.use.isOtherCall) return undefined;
      const [before = {}, after = {}] = [recalled.old.view.at(recalled.old.index), view.at(now.index)].map(
        ({ attributes }) => attributes,
      );
      const isSameTag = recalled.old.view.at(recalled.old.index).tag === view.at(now.index).tag;
      const stateOf = (value: string | undefined): string => (value === '' ? 'true' : (value ?? 'false'));
      const differs = (name: string): boolean =>
        STATE_FLAG.test(name)
          ? isSameTag && stateOf(before[name]) !== stateOf(after[name])
          : STATE_VALUE.test(name) &&
            before[name] !== '#' &&
            ![before[name], after[name]].every((one) => name === 'type' && /^(text|search)$/.test(one ?? '')) &&
            name in before &&
            name in after &&
            anyNumber(before[name]!) !== anyNumber(after[name]!);
      const name = Object.keys({ ...before, ...after }).find(differs);
      const [was, is] = [recalled.old.view.at(recalled.old.index), view.at(now.index)];
      if (isOutOfSight(is) && !isOutOfSight(was)) return 'it is out of sight now';
      if (evidence.use.isAction && view.traits(now.index).family === 'command' && figuresOf(was) !== figuresOf(is))
        return 'it shows another number or sign';
      return name && `its ${name} has changed`;
    },
  },
  {
    // A box that holds several texts contains the expected one wherever in it that stands.
    id: 'wider-subject',
    check: ({ recalled, now }) => !!recalled && isWider(recalled.old, now) && 'it holds more than the old text did',
  },
  {
    id: 'reversed-label',
    check: (hearing) => isReversed(shiftOf(hearing)) && 'it says the opposite of what it did',
  },
  {
    id: 'names-trouble',
    check: (hearing) => asksAboutTrouble(hearing) && 'its new label speaks of something wrong',
  },
  {
    id: 'partial-words',
    check: ({ recalled, evidence }) =>
      !recalled && evidence.wordFit?.level !== 'full' && "it has only a part of the locator's words",
  },
  {
    // With nothing remembered, `add-backpack-mini` may have been there all along, beside `add-backpack`.
    id: 'extra-words',
    check({ recalled, dead, fresh, view, now, evidence }) {
      if (recalled || !dead.length || dead.some(({ successor }) => successor)) return undefined;
      const around = view
        .ancestors(now.index)
        .filter((one) => !view.at(one).repeated && !view.isSameControl(one, now.index));
      const known = new WordBag([
        ...evidence.change.lost.map(({ value }) => wordsOf(value)),
        ...around.map((one) => [...view.traits(one).identifiers.words]),
        view.read(view.at(around.findLast((one) => view.at(one).heading) ?? 0).heading),
        wordsOf(`${view.at(now.index).tag} ${view.at(now.index).role ?? ''}`),
      ]);
      const extra = fresh
        .flatMap(({ value }) => wordsOf(value))
        .find((word) => isDistinctive(word) && !known.has(word));
      return extra && 'its new name has a word that the old one lacked';
    },
  },
];
