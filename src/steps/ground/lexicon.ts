// The closed classes of English that the page reading knows. Every other word is content, which the page must explain.

export const wordSet = (words: string): Set<string> => new Set(words.match(/\S+/g));

/** Each word of each class, with the name of its class. */
export const classed = <Class extends string>(classes: Record<Class, string>): Map<string, Class> =>
  new Map(
    (Object.entries(classes) as [Class, string][]).flatMap(([name, words]) =>
      [...wordSet(words)].map((word) => [word, name] as const),
    ),
  );

export const DETERMINERS = wordSet('the a an this that these those my our your its their his her some any another');
export const PERSONS = wordSet('i we you he she me us there user users');
export const PRONOUNS = wordSet('it they them');
export const AUXILIARIES = wordSet(
  'is are am was were be been being has have had does do did should shall must will can gets get got able',
);
export const NEGATIONS = wordSet('not no none neither nor nothing nobody nowhere without');
export const JOINTS = wordSet('and or nor but then while though although so plus whereas which where , ;');

/** They claim nothing that the rest of the sentence does not. */
export const FILLERS = wordSet(`now still again also already here too yet currently immediately instantly automatically
  successfully clearly finally anymore anywhere somewhere own straight please directly simply initially instead very
  really actually duly indeed both either nicely neatly plainly promptly subsequently accordingly thereafter
  evidently obviously`);

/** Before a noun, these point back at what the test has said. */
export const POINTERS = wordSet(`new newly same matching remaining original usual full whole entire existing seeded
  sample main corresponding relevant given chosen updated edited renamed created added saved entered typed uploaded
  available actual various individual respective little small short brief plain simple friendly single more other past previous earlier`);

/** Nothing that stands on a page at one moment can bear these out. */
export const UNPROVABLE = wordSet(`never always if unless until because whenever when whatever than most several many
  few twice times seconds except looks seems briefly newest oldest highest lowest`);

/** "Under 25" and "created before" compare sizes and times, and "right below" nearness. The page only shows order. */
export const COMPARISON = new RegExp(
  [
    String.raw`\b(?:under|below|above|before|after|about|near|within) [-+$€£¥]?\d[\d,]*(?:\.\d+)?(?![.\d])`,
    String.raw`\b(?:created|added|sent|written|updated|changed|due) (?:before|after)\b`,
    String.raw`\b(?:directly|immediately|straight|right|just) (?:above|below|before|after)\b`,
    String.raw`\bas before\b`,
  ].join('|'),
  'i',
);

export type LinkKind =
  | 'in'
  | 'under'
  | 'of'
  | 'beside'
  | 'with'
  | 'without'
  | 'as'
  | 'named'
  | 'from'
  | 'to'
  | 'by'
  | 'before'
  | 'after'
  | 'among'
  | 'namely'
  | 'is';

export const LINKS = classed<Exclude<LinkKind, 'is' | 'namely'>>({
  in: 'in inside within into on onto at across along amongst',
  under: 'under',
  of: 'of for about',
  beside: 'beside near',
  with: 'with showing containing listing displaying offering holding having saying reading featuring mentioning giving',
  without: 'without',
  as: 'as',
  named: 'called named titled entitled labelled labeled headed',
  from: 'from',
  to: 'to',
  by: 'by',
  before: 'before above',
  after: 'after below',
  among: 'including',
});

export type VerbClass = 'exist' | 'open' | 'vanish' | 'have' | 'become' | 'rise' | 'fall' | 'arrive' | 'narrow';

/** By their stems. */
export const VERBS = classed<VerbClass>({
  exist: `appear reappear exist remain stay sit stand live come visible present shown seen available offered there back
    left rendered render included added created restored join given written provided kept found populated addressed sent came went
    persist survive lie located placed positioned presented retained preserved`,
  open: 'open reopen load reload',
  vanish: 'disappear vanish gone hidden absent missing removed deleted close dismissed invisible leave',
  have: `show display list contain include hold offer carry give mention feature see get find say read report quote
    provide reveal cost keep name note spot notice preview print greet count gain
    observe bear comprise retain propose suggest identify enumerate`,
  become: 'become change update turn switch go flip reset equal set total move',
  rise: 'rise risen increase grow grown climb jump',
  fall: 'drop decrease fall shrink',
  arrive: 'land arrive return taken redirect brought navigate',
  narrow: 'narrow filter reduce',
});

export const SPEAKING = wordSet(
  'say tell explain state warn confirm indicate inform ask invite prompt complain note read',
);

export type StateName =
  | 'checked'
  | 'enabled'
  | 'editable'
  | 'selected'
  | 'expanded'
  | 'focused'
  | 'struck'
  | 'bold'
  | 'dark'
  | 'empty'
  | 'unchanged'
  | 'sorted';

/** A word that starts with "!" denies its state. */
export const STATE_WORDS = classed<StateName | `!${StateName}`>({
  checked: 'checked ticked',
  '!checked': 'unchecked unticked',
  enabled: 'enabled clickable',
  '!enabled': 'disabled greyed-out unclickable',
  editable: 'editable',
  '!editable': 'read-only readonly',
  selected: 'selected highlighted preselected',
  '!selected': 'unselected deselected',
  expanded: 'expanded expands',
  '!expanded': 'collapsed collapses',
  focused: 'focused focussed',
  '!focused': '',
  struck: 'struck-out',
  '!struck': '',
  bold: 'bold',
  '!bold': '',
  dark: 'dark-themed',
  '!dark': 'light-themed',
  empty: 'empty blank cleared emptied empties clears',
  '!empty': '',
  unchanged: 'unchanged untouched',
  '!unchanged': '',
  sorted: 'sorted ordered',
  '!sorted': '',
});

/** Runs of words that work as one word, or as none. */
export const IDIOMS: [RegExp, string][] = [
  [/\b(?:by default|as (?:expected|well(?! as))|to (?:begin|start) with|at first|in (?:total|all))\b/gi, ''],
  [/\b(?:once (?:more|again)|(?:right|straight) away|this time|so far|at all)\b/gi, ''],
  [/\bany (?:more|longer)\b/gi, 'anymore'],
  [/\b(the) (?=(?:\p{Ll}+ ){1,2}(?:I|we) (?:just |have just )?(?:added|created|made)\b)/giu, '$1 new '],
  [/(?<!\b(?:are|is|they) )\b[Bb]oth (?:of )?(?:the )?(?=\p{Ll}+s\b(?! and))/gu, 'all two '],
  [/,? (?:that |which )?(?:I|we) (?:just |have just )?(?:added|created|typed|entered|made|chose|saved)\b/gi, ''],
  [/\b(?:as well as|along with|together with)\b/gi, 'and'],
  [/\b(?:next to|alongside|close to)\b/gi, 'beside'],
  [/\b(?:instead of|rather than|in place of)\b/gi, 'but not'],
  [/\bno (?:longer\b|more(?= an? ))/gi, 'not anymore'],
  [/\b(?:followed by|ahead of)\b/gi, 'before'],
  [/\b(?:underneath|beneath)\b/gi, 'below'],
  [/\b(?:among them|such as|among others)\b/gi, 'including'],
  [/\bamong\b|(?<=\b(?:is|is not) )one of\b/gi, 'in'],
  [/\bat (least|most)\b/gi, 'at-$1'],
  [/\bnamely\b/gi, ':'],
  [/\b(left|right)-hand(?: side)?\b/gi, '$1'],
  [/\b(top|bottom|upper|lower)-(left|right)\b/gi, '$1 $2'],
  [/\bgr[ae]yed[ -]out\b/gi, 'greyed-out'],
  [/\b(?:(?:crossed|struck)[ -](?:out|through|off))\b/gi, 'struck-out'],
  [/\b(?:ticked|checked) off\b|\b(?:switched|turned|toggled) on\b/gi, 'checked'],
  [/\b(?:switched|turned|toggled) off\b/gi, 'unchecked'],
  [/(?<=\b(?:is|are|stays?|remains?) )(?:the same|as (?:it was|they were))$/gi, 'unchanged'],
  [/\bon (?:display|show|offer)\b|\bin view\b/gi, 'visible'],
  [/\b(?:shows?|showed|pops?|comes?|turns?|slides?) (?:up|in(?= from))\b(?! to)/gi, 'appears'],
  [/\b(opens?|opened) up\b/gi, '$1'],
  [/\b(?:opens?|expands?|changes?|switches|updates?|refreshes|reloads) to (?:show|reveal|list|display)\b/gi, 'shows'],
  [/\b(?:go(?:es)?|went|fades?) away\b|\b(?:drops?|moves?|filtered|taken) (?:out|off)\b(?! of)/gi, 'disappears'],
  [/\b(?:drops?|moves?|filtered|taken) (?:out of|off)\b/gi, 'disappears from'],
  [/\b(?:go(?:es)?|gone|went|is) up(?= to | by | from )/gi, 'rises'],
  [/\b(?:go(?:es)?|gone|went|is) down(?= to | by | from )/gi, 'drops'],
  [/\b(narrow\w*|filter\w*|drops?) down\b/gi, '$1'],
  [/\b(?:comes?|amounts?|adds? up) to(?= [$€£¥]?\d)/gi, 'is'],
  [/\b(?:ends? up)\b/gi, 'lands'],
  [/\b(?:go(?:es)?|is|are) back to (?:showing|listing)\b/gi, 'shows'],
  [
    /\b(?:consists? of|(?:is|are) made up of|(?:am|is|are) (?:presented|greeted) with|fills? (?:in )?with)\b/gi,
    'shows',
  ],
  [/\b(?:(?:pre-?)?(?:filled|populated)(?: in)?) (?:with|as)\b/gi, 'containing'],
  [/\b(?:(?:that|which) (?:starts|begins)|starting|beginning) with\b/gi, 'called starting-with'],
  [/\b(asks?|prompts?)(?: me| us| you)? for(?! confirmation)/gi, 'offers'],
  [/\b(?:asking|prompting)(?: me| us| you)? for(?! confirmation)/gi, 'offering'],
  [/\b(?:makes no mention of)\b/gi, 'does not mention'],
  [/\b(no|any) (?:mention|sign|trace) of\b/gi, '$1'],
  [/\b(?:that|which) (?:says|reads)\b/gi, 'saying'],
  [/\b(?:that|which) (?:shows|lists|contains|has)\b/gi, 'showing'],
  [/\b(?:is|are) described as\b/gi, 'has the description'],
  [/\b(?:make sure|verify|check|ensure|confirm|notice|observe|expect)(?<=^.{0,9}) (?:that |to (?=see))?/gi, ''],
  [/\band that\b/gi, 'and'],
  [/(?<=\b(?:it|page|and) )links to\b/gi, 'has links to'],
  [/, (?!called|named|titled|headed|label+ed)(?=\p{Ll}+ed )/gu, ' and is '],
  [/, leaving\b/gi, ' and I see'],
  [/^see\b/gi, 'I see'],
  [
    /^(?:empty state|result|outcome|expected|sure enough|as a result|afterwards|after that|at this point|from here)[:,] /gi,
    '',
  ],
  [/^(?:titled|headed) /gi, 'the page has the title '],
  [
    /\bright (?=there\b|here\b|at |where |next to)|(?<=\w) by name\b|(?<= (?:with|has|have) .*) (?:in|on|inside) it\b/gi,
    '',
  ],
  [/\bnowhere to be (?:seen|found)\b|\bnowhere in sight\b/gi, 'not visible'],
  [/(?<=\b(?:is|are|not|anymore|still) )(?:showing|up|displaying)(?=$|,| (?:and|but|in|on|at|anymore)\b)/gi, 'visible'],
  [/(?<=s) (?:waiting|sitting|lined up)(?= (?:in|on) the )/gi, ''],
  [/\b(?:drops?|slides?|folds?|pops?|swings?) (?:down|open)\b(?! to)/gi, 'appears'],
  [/\b(gives?|shows?|offers?) (?:me|us|you|him|her|them)(?= (?:the|an?) | [⟦\d])/gi, '$1'],
  [/,? (?:and )?(?:nothing (?:else|more)|no others?)(?=$|,| and )/gi, ' only'],
  [/,? in (?:that|this) order\b/gi, ' in-order'],
  [/,? which leaves\b/gi, ' and I see'],
  [/(?<=\band I see (?:\d+|two|three|four|five|six|seven|eight|nine|ten))$/gi, ' items'],
  [/\bI am (?:down|up|back) to\b|\bI am left with\b/gi, 'I see'],
  [/(?:\b(?:is|are|goes|go) )?\b(?:back|down|up) (?:to|at) (?=[$€£¥]?\d)(?<!\b(?:drops|adds?|comes?) .*)/gi, 'is '],
  [/(?:\b(?:is|are) )?\b(?:(?:marked|flagged|tagged)(?: as)? (?=[A-Z⟦\d])|(?:pre-?set|defaults) to )/g, 'is '],
  [
    /(?<=(?:\b(?:is|are|stays?|remains?|still|both|not)|[A-Z⟦]\S*(?: \w+){0,2}) )on(?=$|,| (?:and|but|now|again|too)\b)/g,
    'checked',
  ],
  [
    /(?<=(?:\b(?:is|are|stays?|remains?|still|both|not)|[A-Z⟦]\S*(?: \w+){0,2}) )off(?=$|,| (?:and|but|now|again|too)\b)/g,
    'unchecked',
  ],
  [
    /\b(?:(?:switch\w*|chang\w*|goes|go|returns?|turns?)(?: back| over)? to|is (?:now |back |still )*in|uses|has) (?:an? |the |its )?(dark|light) (?:mode|theme|colou?r scheme|background)/gi,
    'is $1-themed',
  ],
  [/\b(?:turns?|goes|becomes?|is(?: now| still)?) (dark|light)(?=$|,| (?:and|again|now|with)\b)/gi, 'is $1-themed'],
  [/\b(?:is|are)(?: shown| displayed)? in bold\b/gi, 'is bold'],
  [/\bbetween (.+?) and /gi, 'after $1, before '],
  [/,? in (?:the|this|the following) order:? (.+)/gi, ': $1 in-order'],
  [/(?<=\b(?:has|have) )left(?= (?:the|it)\b)/gi, 'gone from'],
  [/\b(?:says?|shows?|mentions?) nothing (?:about|of)\b/gi, 'does not mention'],
  [
    /^(.+?) (?:replaces|(?:should|will) replace|has replaced|takes the place of) ([^,]+)$/gi,
    '$1 is shown, and $2 is gone',
  ],
  [/(?<=\bbutton (?:\w+ ){1,3})active\b/gi, 'enabled'],
  [/(?<=\bbutton (?:\w+ ){1,3})inactive\b/gi, 'disabled'],
  [/\bbecomes? (?=(?:en|dis)abled|visible|available|greyed|(?:un)?checked|selected|empty|editable)/gi, 'is '],
  [/\bso that\b/gi, 'and'],
  [/\b(?:lacks|omits|excludes|hides|leaves out)\b/gi, 'does not show'],
  [/\b(?:sign|log)[ -]in(?= (?:page|screen|form|dialog|box|prompt)\b)/g, 'login'],
  [/\b(?:is|are) (expanded|opened),? (?:to show|to reveal|showing|revealing)\b/gi, 'is $1 and shows'],
  [/\b(?:this|that) one\b/gi, 'it'],
  [/(?<=^|and )both(?= (?:are|have|show|stay|remain))|\bboth of them\b/gi, 'they'],
  [/\b(?:the|a) user\b(?! [A-Z⟦]| list| menu| name)/gi, 'I'],
];
