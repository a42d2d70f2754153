// Statements about the page.
import { isControl, type Check, type Target } from '../operation.ts';
import { readClaim } from './claims.ts';
import { negated, PAGE_SHOWS, readPresence, readProperty, readVisibility, splitPredicate } from './predicates.ts';
import type { Predicate } from './predicates.ts';
import { allOf, applyRules, cuts, PERSON, readAddress, readValue, VALUE, whole } from './rules.ts';
import type { Context, Rule } from './rules.ts';
import { isWholePage, readTarget, readTargets } from './targets.ts';

const LEAD_IN =
  /^(?:(?:verify|check|confirm|ensure|assert|validate|observe|notice|note|expect|make sure|see that)s?(?: that)?|waits? (?:until|till|for)) /i;

const HAPPENED = String.raw`(?: (?:are|is|were|was|should|must|be|have|has|been|logged|shown|present|reported|thrown|printed|appears?|occur|occurs|occurred|in|to|on|the|browser|console|page|during|throughout|test|run|flow|at any point))*`;
const ERRORS =
  '(?:(?:browser |javascript |js )?console errors?|(?:javascript|js|uncaught) errors?|errors?(?=.* console))';
const NONE = '(?:there (?:are|is|were|should be|must be) |the page (?:has|logs|loads with) )?(?:no|zero)';
const CONSOLE = '(?:the )?(?:browser )?console';

const FAILURES = '(?:failed (?:network |api |http )?(?:requests|calls)|network (?:errors|failures))';

const HEALTH: Rule<Check[]>[] = [
  [
    whole`${NONE} ${ERRORS} (?:or|and no) ${FAILURES}${HAPPENED}`,
    () => [{ check: 'no-console-errors' }, { check: 'no-failed-requests' }],
  ],
  [
    whole`${CONSOLE} (?:does|should|must) not (?:show|have|contain|log) (?:any )?errors`,
    () => [{ check: 'no-console-errors' }],
  ],
  [
    whole`${NONE} ${ERRORS}${HAPPENED}|${CONSOLE} (?:(?:shows|has|contains|logs|should (?:show|have|contain)) no errors|(?:is|stays|should be) (?:clean|free of errors))`,
    () => [{ check: 'no-console-errors' }],
  ],
  [
    whole`${NONE} ${FAILURES}${HAPPENED}|no (?:network )?requests? (?:fails?|failed)`,
    () => [{ check: 'no-failed-requests' }],
  ],
];

const URL_SUBJECT = whole`(?:the )?(?:current |page |page's |browser |browser's )?(?:url|address|address bar|path|location)`;
const TITLE_SUBJECT = whole`(?:the )?(?:(?:page|tab|browser|browser tab|document|window)(?:'s)? )?title(?: of the (?:page|tab))?|(?:the )?browser tab`;
const COMPARISONS: [RegExp, 'equals' | 'contains' | 'starts' | 'ends'][] = [
  [whole`(?:contains?|includes?|mentions?|has|have) (${VALUE})`, 'contains'],
  [whole`(?:starts?|begins?) with (${VALUE})`, 'starts'],
  [whole`ends? (?:with|in) (${VALUE})`, 'ends'],
  [
    whole`(?:(?:equals?|equal to|exactly|just|reads?|says?|shows?|match|matches|titled|(?:changes?|changed|updates?) to) )?(${VALUE})`,
    'equals',
  ],
];

const TWO_PARTS = whole`(?:contains?|includes?) (${VALUE}),? (and|or|but not|and not) (${VALUE})`;

function readComparison(check: 'url' | 'title', { core, not }: Predicate, context: Context): Check[] | undefined {
  const [, first, joint = '', second] = TWO_PARTS.exec(core) ?? [];
  if (first && second) {
    if (not !== /^or$/i.test(joint)) return undefined;
    const parts = [
      readComparison(check, { core: `contains ${first}`, not, copula: false }, context),
      readComparison(check, { core: `contains ${second}`, not: not || /not/i.test(joint), copula: false }, context),
    ];
    return allOf(parts)?.flat();
  }
  // What a title does not show is in no part of it.
  const phrase = not ? core.replace(/^(?:shows?|says?) /i, 'contains ') : core;
  for (const [pattern, match] of COMPARISONS) {
    const value = readValue(pattern.exec(phrase)?.[1] ?? '', context);
    // `/orders/:id` and `/orders/*` are patterns, which no address equals.
    if (value && check === 'url' && /\/[:{[<]|[*\\]/.test(value)) return undefined;
    if (value) return [{ check, match, value, ...negated(not) }];
  }
  return undefined;
}

const A_PERSON = whole`${PERSON}`;
const SEES = whole`(?:able to )?(?:sees?|reads?|gets?|finds?|notices?|shown|presented with|greeted (?:with|by)) (.+)`;
const ARRIVES = whole`(?:(?:redirected|redirects?|taken|sent|brought|returned|returns?|navigates?|navigated|goes|go|moves?|changes?|lands?|arrives?|ends? up|back) )*(?:(?:on|at|to) )(.+)`;
const TITLED = whole`(?:titled|(?:has|have) (?:the |a )?title) (.+)`;

/** What is said of the person, or of the page as a whole. */
function readOfVisit(subject: string, predicate: Predicate, context: Context): Check[] | undefined {
  const { core, not } = predicate;
  const place = ARRIVES.exec(core)?.[1] ?? (/^to /i.test(core) ? core.slice(3) : undefined);
  const url = place && readAddress(place, context);
  if (url) return [{ check: 'url', match: 'equals', value: url, ...negated(not) }];
  const page = place && readTarget(place, context);
  if (page && page.kind === 'page') return [{ check: 'visible', target: page, ...negated(not) }];
  if (page && context.free && !isControl(page.kind)) {
    const target: Target = page.kind ? page : { ...(page.otherwise ?? page), kind: 'page' };
    return [{ check: 'visible', target, ...negated(not) }];
  }

  const title = TITLED.exec(core)?.[1];
  if (title) return readComparison('title', { ...predicate, core: title }, context);
  const things = (A_PERSON.test(subject) ? SEES : PAGE_SHOWS).exec(core)?.[1];
  return things ? readPresence(things, not, context) : undefined;
}

function readStatement(subject: string, rest: string, context: Context): Check[] | undefined {
  const predicate = splitPredicate(rest);
  if (URL_SUBJECT.test(subject)) return readComparison('url', predicate, context);
  if (TITLE_SUBJECT.test(subject)) return readComparison('title', predicate, context);
  if (A_PERSON.test(subject) || isWholePage(subject)) return readOfVisit(subject, predicate, context);
  if (/^there$/i.test(subject)) {
    return predicate.copula ? readPresence(predicate.core, predicate.not, context) : undefined;
  }
  const page = readTarget(subject, context);
  const things = PAGE_SHOWS.exec(predicate.core)?.[1];
  if (page?.kind === 'page' && things) {
    // A page is known by its heading, but what it shows may be anywhere on it.
    const isThere = readOfVisit('I', { core: `on ${subject}`, not: false, copula: true }, context);
    return allOf([isThere, readPresence(things, predicate.not, context)])?.flat();
  }
  const option = readValue(subject, context);
  const dropdown = /^(?:selected|chosen) (?:in|for|as) (.+)$/i.exec(predicate.core)?.[1];
  if (option !== undefined && dropdown) {
    const target = readTarget(dropdown, context);
    return target && [{ check: 'value', target, match: 'equals', value: option, ...negated(predicate.not) }];
  }
  const valueOf =
    /^the (value|text) (?:of|in) (.+)$/i.exec(subject)?.[2] ??
    subject.replace(/(?:'s)? value$|(?<=\b(?:button|link|heading))(?:'s)? (?:text|label)$/i, '');
  const successor = /^replaced (?:by|with) (.+)$/i.exec(predicate.core)?.[1];
  if (successor && !predicate.not) {
    return allOf([readPresence(successor, false, context), readPresence(subject, true, context)])?.flat();
  }
  const properties = readTargets(valueOf, context)?.map((target) => readProperty(target, predicate, context));
  return readVisibility(subject, predicate, context) ?? (properties && allOf(properties)?.flat());
}

const APPEARS = '(?:(?:is|are|should be) (?:shown|displayed|visible)|appears?|opens|pops up)';
/** `A message appears saying "A"` and `"A" is shown, along with "B"` put part of the subject after the verb. */
const LATE_NAME = whole`(.+) (${APPEARS})(?::|,? (?:saying|reading|that says|that reads|with the (?:text|message|heading|title))) (${VALUE})`;
const LATE_COMPANY = whole`((?!no ).+) (${APPEARS}),? (?:along with|together with|as well as) (.+)`;

/** `The form is shown with "A" and "B" fields`. */
const LATE_CONTENT = whole`((?!no ).*(?:form|dialog|modal|table|list|menu)) ${APPEARS} (?:with|containing|showing) (.+)`;

/** Whatever it shows, it has loaded. */
const LOADS_WITH = /^((?:the )?(?:\S+ )?page) (?:loads|opens),? (?:with|showing|and (?:shows|displays)) (?!no )/i;

const SUBJECT = new RegExp(`^${PERSON} (?=(?:waits?|verif|checks?|confirms?|expects?|makes? sure))`, 'i');

/** In an action, these words start a check. "Confirm the order" and "check the box" do not. */
export const asksToLook = (clause: string): boolean =>
  LEAD_IN.test(clause.replace(SUBJECT, '')) && !/^(?:\w+ ){0,2}(?:confirm|check|observe)s? (?!that )/i.test(clause);

export function readCheck(clause: string, given: Context): Check[] | undefined {
  // "It says" is said of the page, and "it is gone" of what the last step named.
  const isOfPage =
    /^it (?:\w+ ){0,2}(?:says?|reads?|shows?|lists?|has|contains?|tells?|mentions?|is (?:from|addressed|sent))\b/i.test(
      clause,
    );
  const context = { ...given, listing: /\blist(?:s|ed)?\b/i.test(clause), ...(isOfPage && { recalled: undefined }) };
  if (!context.free) return readPlain(clause, context);
  const claim = clause.replace(SUBJECT, '').replace(LEAD_IN, '');
  // A bare number is on most pages somewhere, so "it" must stand for something.
  const [, number = ''] = /^it \w+ (\S+)$/i.exec(claim) ?? [];
  if (!context.antecedent && /^\P{L}+$/u.test(readValue(number, context) ?? '')) return undefined;
  const spelt = isOfPage && !context.antecedent ? claim.replace(/^it/i, 'the page') : claim;
  return readClaim(spelt, context, readPlain) ?? readPlain(clause, context);
}

function readPlain(clause: string, context: Context): Check[] | undefined {
  const spoken = clause.replace(SUBJECT, '');
  const phrase = spoken
    .replace(LEAD_IN, '')
    .replace(/^(?:to |should )?(?=see )/i, 'I ')
    .replace(/^(?=(?:redirect(?:ed|s)|navigate[ds]|taken) to |(?:stays|remains|lands) on )/i, 'I ')
    .replace(LOADS_WITH, '$1 shows ')
    .replace(LATE_NAME, '$1 saying $3 $2')
    .replace(LATE_COMPANY, '$1 and $3 $2')
    .replace(LATE_CONTENT, '$1 shows $2');
  const health = applyRules(HEALTH, phrase, context);
  if (health) return health;
  for (const [subject, , rest] of cuts(phrase, /:? /g)) {
    const checks = readStatement(subject, rest, context);
    if (checks) return checks;
  }
  // A bare thing is a check only after a verb that asks for it: `wait for "Done"`, `no "Delete" button`.
  const asksForThing = /^(?:waits? for|expects?|no) .*⟦/i.test(spoken);
  return asksForThing ? readPresence(phrase, false, context) : undefined;
}

/** The subject that a following clause may leave out: `the page shows "A" and does not show "B"`. */
export function leadingSubject(clause: string): string {
  const phrase = clause.replace(LEAD_IN, '');
  const isVisit = (subject: string): boolean =>
    A_PERSON.test(subject) || isWholePage(subject) || URL_SUBJECT.test(subject) || TITLE_SUBJECT.test(subject);
  return cuts(phrase, / /g).findLast(([subject]) => isVisit(subject))?.[0] ?? 'it';
}
