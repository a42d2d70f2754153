// Effect: does using it do what it did?
import { isEmpty, lostEffect } from '../effect.ts';
import type { Hearing } from '../hearing.ts';
import { isSameAction, keptPurpose } from '../purpose.ts';
import type { Rule } from '../rule.ts';
import { opensSameForm } from '../sequel.ts';
import { isSameArea } from '../similarity.ts';
import { isGeneratedId } from '../stability.ts';
import { differsInOneWord } from '../wording.ts';

/** Where no effect is recalled, a commit that changed this text and nothing around it kept what the control does. */
export function onlyTextChanged({ deadWordings, fresh, evidence: { effect } }: Hearing): boolean {
  const isPaired = ({ successor }: (typeof deadWordings)[number]): boolean =>
    !!successor?.isAlone && fresh.some(({ value }) => value === successor.value);
  return (
    (!effect || isEmpty(effect.recalled, effect.background)) && deadWordings.length > 0 && deadWordings.every(isPaired)
  );
}

const needsEffect = ({ isReworded, rewording }: Hearing): boolean => isReworded && rewording !== 'spelling';

const isShown = (hearing: Hearing): boolean =>
  !!hearing.sameEffect || !!hearing.sameSetting || !!keptPurpose(hearing) || opensSameForm(hearing);

/** To the person who uses it, the roles in each group are the same thing. */
const COMMANDS = /^(button|link|tab|menuitem)$/;
const TEXT_FIELDS = /^(textbox|searchbox)$/;
const ON_OR_OFF = /^(checkbox|switch)$/;
/** These, like no role at all, only say how a value is laid out: a table may become a list, or cards. */
const LAYOUT = /^(cell|gridcell|row|listitem|definition|paragraph|article|)$/;

function otherRole({ recalled, view, now, evidence: { change, use } }: Hearing): string | undefined {
  const { role, tag, text } = view.at(now.index);
  const old = recalled?.old.view.at(recalled.old.index);
  const was = old ? old.role : change.lostRole;
  if (!was || was === role || !use.isSubject) return undefined;
  // A field that nobody could type in only showed a text.
  if (view.isMasked && !role && old?.attributes?.readonly !== undefined && isSameArea(recalled!.old, now))
    return undefined;
  // A text field that offers suggestions is a combobox.
  const is = role === 'combobox' && tag === 'input' && use.method === 'fill' ? 'textbox' : role;
  const groups = use.isAction
    ? [COMMANDS, TEXT_FIELDS, ON_OR_OFF]
    : [TEXT_FIELDS, ...(old && old.text === text ? [LAYOUT] : [])];
  const isKin = groups.some((group) => group.test(was) && group.test(is ?? ''));
  return isKin ? undefined : `its role was ${was}, and is ${role ?? 'none'} now`;
}

export const effectChanged: Rule = {
  id: 'effect-changed',
  check: ({ evidence: { effect } }) => effect && lostEffect(effect),
};

export const EFFECT_DOUBTS: Rule[] = [
  effectChanged,
  {
    // A radio button that became a check box, or a button that became a `div`, works in the test and not for people.
    id: 'other-role',
    check: otherRole,
  },
  {
    id: 'other-input',
    check({ recalled, view, now, family, sameSetting, evidence: { use } }) {
      if (!recalled || (family !== 'field' && family !== 'choice')) return undefined;
      const [old, today] = [recalled.old.view.at(recalled.old.index), view.at(now.index)];
      if (use.isAction && old.tag !== today.tag) return `it was a <${old.tag}>, and is a <${today.tag}> now`;
      const [before, after] = [old.attributes?.name, today.attributes?.name];
      const isRenamed = !!before && !!after && before !== after && !isGeneratedId(before);
      return isRenamed && !sameSetting && `its value goes to "${after}", and went to "${before}"`;
    },
  },
  {
    id: 'no-effect',
    check: (hearing) =>
      needsEffect(hearing) &&
      !isShown(hearing) &&
      !(hearing.evidence.use.isAction && onlyTextChanged(hearing)) &&
      'its wording changed, and nothing shows that it does what it did',
  },
  {
    id: 'nameless',
    check: ({ isReworded, view, now }) => isReworded && !view.says(now.index).length && 'it has lost its name',
  },
  {
    // "Weight in kg" and "Weight in lb" are both called `weight`.
    id: 'other-unit',
    check: ({ family, rewording, deadWordings, view, now }) =>
      family === 'field' &&
      rewording === 'swapped' &&
      deadWordings.some(({ value }) => view.says(now.index).some((text) => differsInOneWord(value, text))) &&
      'it may ask for another value under the same name',
  },
  {
    // "Pay monthly" and "Pay yearly" open the same page. So do "Save" and "Save and publish".
    id: 'other-option',
    check(hearing) {
      const { rewording, sameEffect, family } = hearing;
      // A link is its destination. A button that saves in the browser, and one that discards, lead to the same list.
      const onlyLeads = rewording === 'other' && sameEffect?.by === 'destination' && !keptPurpose(hearing);
      const isOption = family === 'command' && (/^(swapped|longer|shorter)$/.test(rewording) || onlyLeads);
      return isOption && !isSameAction(hearing) && 'it may be another option of the same action';
    },
  },
  {
    // The lists of opposite and destructive words, which could have refused it, are English.
    id: 'unknown-language',
    check: (hearing) =>
      hearing.isReworded &&
      !isShown(hearing) &&
      !/^en\b/i.test(hearing.view.elements[0]?.attributes?.lang ?? '') &&
      'the page does not say that it is in English, the one language in which Restitch can tell opposites',
  },
];
