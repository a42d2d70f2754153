// A sentence that is only partly understood is not understood: every rule must cover all of its phrase.
import { isCheck, isWording, targetOf, type Operation, type Target } from '../operation.ts';
import { leadingVerb, readAction } from './actions.ts';
import { withoutAsides } from './asides.ts';
import { asksToLook, leadingSubject, readCheck } from './checks.ts';
import { RUN_ON } from './descriptions.ts';
import { setNamesAside, startsWithName } from './names.ts';
import { cuts, type Context } from './rules.ts';
import { isException, splitSentences } from './sentences.ts';
import { placeIn, readScope, readTarget } from './targets.ts';

/** An `action` may also wait and look. An `expectation` only looks, and `I am on "/cart"` is then a check. */
export type StepRole = 'action' | 'expectation';

export interface ReadSentence {
  text: string;
  /** Absent when the grammar does not understand all of the sentence. */
  operations?: Operation[];
  /** With the sentence before it, whose verb or subject it leaves out: "Dune is listed. Emma is not." */
  whole?: string;
}

/** Longer sentences are left unread. */
const MAX_WORDS = 80;
const MAX_FREE_WORDS = 45;
const MAX_JOINTS = 16;

const OPENER = /^(?:(?:given|when|then|and|but|please|now|next|finally|also|afterwards|after that),? |first, )+/i;
const JOINT = /,? (?:and then|and|then|but|while|followed by|(?<=, )so) |[,:] | [–—] /gi;

function readClause(clause: string, role: StepRole, context: Context): Operation[] | undefined {
  if (role !== 'action') return readCheck(clause, context);
  if (!context.free) return readAction(clause, context) ?? readCheck(clause, context);
  // Freely read, nearly anything is an action. A clause that plainly is a check stays one.
  if (asksToLook(clause)) return readCheck(clause, context);
  return readAction(clause, context) ?? readCheck(clause, { ...context, free: false });
}

/** A clause, or one that has left out the verb or subject of the clause before. */
function readFollowing(clause: string, before: string, role: StepRole, context: Context): Operation[] | undefined {
  const complete = readClause(clause, role, context);
  if (complete || !before) return complete;
  if (role === 'action' && /^(?:⟦|the )/i.test(clause)) return readAction(`${leadingVerb(before)} ${clause}`, context);
  // `"A" is hidden, but "B" is not`.
  const shared =
    /\b(?:is|are)(?: not)?$/i.test(clause) &&
    / (visible|shown|displayed|listed|there|offered|available|hidden|checked|enabled|disabled|in the \w+)(?: here)?$/i.exec(
      before,
    );
  if (shared) return readCheck(clause + shared[0], context);
  // `"A" is listed, but not "B"`, `the list has "A" but no "B"`.
  const [, denied] =
    (context.free && role === 'expectation' && !/\b(?:not|no)\b/.test(before) && /^not? (⟦.+|the .+)$/i.exec(clause)) ||
    [];
  const [, seen] = / (?:is|are)(?: \w+)?? ((?:visible|shown|displayed|listed|there|in the \w+).*)$/i.exec(before) ?? [];
  const [, holder] = /^(.+?)(?: still| now)? (?:has|shows|lists|contains|includes) /i.exec(before) ?? [];
  if (denied && (seen || holder))
    return readCheck(seen ? `${denied} is not ${seen}` : `${holder} does not show ${denied}`, context);
  // A bare value would lose the verb before it: `the URL contains "a" but not "b"`.
  if (/^(?:not )?(?:⟦\d+⟧|\S*\d\S*)$/i.test(clause)) return undefined;
  const subject = leadingSubject(before);
  // After a negation, nobody can tell how far it reaches: "is not visible and enabled".
  const isAmbiguous = /\b(?:not|no|never)\b/i.test(before) && !/^(?:is|are|should|does|must|has|\w+s) /i.test(clause);
  if (isAmbiguous) return undefined;
  // After `the "Hose" order has a total of 5`, what follows is said of the order too.
  const [, named] = (context.free && /^(.*⟦\d+⟧(?: \w+)?) (?:has|shows) /.exec(before)) || [];
  return readCheck(`${named ?? subject} ${clause}`, context);
}

/** What "it" stands for after these operations. */
function antecedentOf(operations: Operation[], context: Context): Target | undefined {
  const last = operations.at(-1);
  const target = last && targetOf(last);
  if (!last || !target) return last && isCheck(last) ? undefined : context.antecedent;
  // In `the dialog shows "A" and it…`, it is the dialog.
  return isCheck(last) && last.check === 'visible' && !target.kind && target.within ? undefined : target;
}

function readClauses(sentence: string, role: StepRole, start: Context): Operation[] | undefined {
  const dead = new Set<string>();
  const readFrom = (text: string, before: string, context: Context): Operation[] | undefined => {
    const phrase = text.replace(OPENER, '');
    if (dead.has(phrase)) return undefined;
    for (const [clause, joint, rest] of [[phrase, '', ''] as const, ...cuts(phrase, JOINT)]) {
      if (role === 'action' && isException(clause, joint, rest)) continue;
      const first = readFollowing(clause, before, role, context);
      if (!first) continue;
      if (!rest) return first;
      const lead = readClause(clause, role, context) ? clause : before;
      const others = readFrom(rest, lead, { ...context, antecedent: antecedentOf(first, context) });
      if (others) return [...first, ...others];
    }
    dead.add(phrase);
    return undefined;
  };
  return readFrom(sentence, '', start);
}

/** `In the row for Ada, click "Edit"`, and `In the Email field, type "a"`. */
function readFronted(sentence: string, role: StepRole, context: Context): Operation[] | undefined {
  const [, phrase = ''] = /^(?:in|inside|within|on|under|from|for) (.+)$/i.exec(sentence) ?? [];
  for (const [place, , rest] of [...cuts(phrase, /, /g), ...cuts(phrase, / /g).reverse()]) {
    const field = readTarget(place, context);
    if (field && /^(?:\w+ ){1,3}⟦\d+⟧(?:$|,| and| then)/.test(rest) && /type|enter|select|choose|pick/i.test(rest)) {
      const isInput = !field.kind || field.kind === 'field' || field.kind === 'dropdown';
      const moved = isInput && readClauses(rest.replace(/⟦\d+⟧/, `$& in ${place}`), role, context);
      if (moved) return moved;
    }
    const scope = readScope(place, context);
    const operations = scope && readClauses(rest, role, context);
    if (operations?.some(targetOf) && scope) {
      return operations.map((operation) => {
        const target = targetOf(operation);
        return target ? { ...operation, target: placeIn(target, scope) } : operation;
      });
    }
  }
  return undefined;
}

/** `The reset code, 738214` is one thing, and no list of two. */
const APPOSITION = /\b([Tt]he [a-z]+(?: [a-z]+)?), (⟦\d+⟧|\d[\w.-]*)(?:$|,(?= is | are ))/;

/** A description that has swallowed a phrase or a name: "the note from Ada", "a table of 4 customers". */
const isRunOn = (target: Target | undefined): boolean =>
  !!target && ((!target.quoted && RUN_ON.test(target.name ?? '')) || isRunOn(target.within));

/** "Sign up for News" may be one label after all, and the page can tell. */
function eitherClick([plain, ...more]: Operation[], [free, ...others]: Operation[]): Operation[] | undefined {
  if (!plain || !free || !('do' in plain && plain.do === 'click' && 'do' in free && free.do === 'click'))
    return undefined;
  if (plain.target.within || !isWording(plain.target) || more.length !== others.length) return undefined;
  return [{ ...plain, target: { ...plain.target, otherwise: free.target } }, ...others];
}

function readSentence(masked: string, role: StepRole, context: Context): Operation[] | undefined {
  if (masked.split(' ').length > MAX_WORDS || cuts(masked, JOINT).length > MAX_JOINTS) return undefined;
  const written = (role === 'action' ? withoutAsides(masked) : masked).replace(OPENER, '').replace(APPOSITION, '$1 $2');
  const read = (sentence: string, how: Context): Operation[] | undefined =>
    readClauses(sentence, role, how) ?? readFronted(sentence, role, how);
  // The capital that starts a sentence does not make a label of its first word, though that word may be one.
  const isName = role === 'expectation' && startsWithName(written);
  const sentence = isName ? written : written.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  const opening = role === 'expectation' ? /^\p{Lu}\p{Ll}+/u.exec(written)?.[0] : undefined;
  const plain = read(sentence, { ...context, opening });
  const isSound = plain && !plain.some((operation) => isRunOn(targetOf(operation)));
  if (isSound || masked.split(' ').length > MAX_FREE_WORDS) return plain;
  const how = { ...context, free: true };
  const free = read(...setNamesAside(written, how, role === 'action')) ?? read(sentence, how);
  return (plain && free && eitherClick(plain, free)) ?? free ?? plain;
}

/** What the text before a step left in mind: the last thing that it named. */
function recall(before: string | undefined): Target | undefined {
  if (!before) return undefined;
  const operations = [...readStep(before, 'expectation'), ...readStep(before, 'action')].flatMap(
    (each) => each.operations ?? [],
  );
  const named = operations.map(targetOf).filter((target) => target?.name && isWording(target));
  return new Set(named.map((target) => target?.name)).size === 1 ? { ...named[0], within: undefined } : undefined;
}

/** Reads a step's text, sentence by sentence. A line break ends a sentence. "It" may point into the text `before`. */
export function readStep(text: string, role: StepRole, before?: string): ReadSentence[] {
  const { sentences, values } = splitSentences(text);
  const context: Context = { values, recalled: /\b(?:it|that|this)\b/i.test(text) ? recall(before) : undefined };
  return sentences.map(({ text: written, masked }, index) => {
    const operations = readSentence(masked, role, context);
    context.antecedent = operations && antecedentOf(operations, context);
    context.recalled = undefined;
    const lead =
      /\b(?:is|are)(?: not)?$|^(?:It|Its|They|Their|Both)\b/.test(masked) && role === 'expectation'
        ? sentences[index - 1]?.text
        : undefined;
    return {
      text: written,
      ...(lead && {
        whole: `${lead.replace(/[.;]$/, '')}, and ${written.replace(/^(?:The|It|Its|They|Their|Both)\b/, (word) => word.toLowerCase())}`,
      }),
      ...(operations && { operations }),
    };
  });
}
