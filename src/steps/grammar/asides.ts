// What people say around an instruction: why, how they feel about it, and that it comes next. None of it is to be done.

const WE = '(?:I|we|you|they|(?:the|an?) (?:user|customer|visitor|admin|administrator|operator|tester))';
const INTENDS =
  "(?:'d| would)? (?:(?:then|now|also|just|first|next|will|shall|should|must|can|am|are|is) )*(?:(?:like|wants?|needs?|have|has|going|decides?|proceeds?|ready) to )?";
const OPENINGS = [
  '(?:given|when(?= I | we | you | the user ))|(?:and|then|now|next|finally|lastly|last of all|first(?: of all)?(?=,)|also|please|afterwards|after that|again|this time|just|simply|quickly)',
  '(?:ok(?:ay)?|right|great|good|well|alright|so)(?=,)|so',
  'to (?:start|begin|finish)(?: with| off| up)?(?=,)|as an? \\w+(?: \\w+)?(?=,)|while (?:I am |we are )?(?:here|there|at it)',
  "let(?: is|'s| us| me)|(?:it is )?time to|go ahead and|go on and|(?:start|begin|finish)(?: off| up)? by|(?:try|tries|attempts?) to|try(?= \\w+ing\\b)",
];

const ASIDES: [RegExp, string][] = [
  // A reason of one's own is no claim about the page.
  [/^(?:I|we|that|this|it)\b[^⟦\d]*?,? so (?=\p{Ll})/iu, ''],
  [/^(?:in order )?to \p{Ll}[^,⟦]*, (?=\p{Ll})/iu, ''],
  [new RegExp(`^(?:(?:${OPENINGS.join('|')}),? )+`, 'i'), ''],
  [new RegExp(`^${WE}${INTENDS}(?<=\\b(?:to|shall|will|should|must|can) )`, 'i'), ''],
  [
    /,? (?:just )?(?:to be (?:sure|safe|certain)|to (?:double-)?check|for good measure|for (?:now|a (?:moment|second))|one last time)(?=$|,| and| then)/gi,
    '',
  ],
  [/\b(?:something|anything)(?: \p{L}+){0,4},? (?:like|such as|say|for example|e\.g\.),? /giu, ''],
  [/^(?:take|have) (?:a|an|another|one)(?: \w+)? (?:look|peek|glance)\b/i, 'look'],
  [/^(?:move|carry|go) on to\b|^(?:switch|flip|hop|head|jump|pop) (?:back )?over to\b/i, 'go to'],
  [/, (?:top|bottom|upper|lower)[ -](?:left|right)(?: corner)?(?=$|\)|,)/gi, ''],
  [/(?<=^click) once\b|,? without \p{L}+ing(?: any\w*)?(?: \p{Ll}+){0,2}$/iu, ''],
  [/^back to\b/i, 'go back to'],
];

/** `masked` has marks in place of its quoted values. */
export function withoutAsides(masked: string): string {
  const plain = ASIDES.reduce((text, [aside, rest]) => text.replace(aside, rest), masked);
  return plain === masked ? plain : withoutAsides(plain);
}
