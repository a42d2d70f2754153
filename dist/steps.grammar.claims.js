import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  TROUBLE,
  containing,
  entire,
  escapeRegExp,
  isSameText,
  ornamented,
  pageTiers,
  recordTiers,
  says,
  textTiers,
  tiersFor,
  valueTier,
  withoutLabel,
  withoutNoun
} from "./steps.find.tiers.js";
import {
  describeTarget,
  isCheck,
  isContainer,
  isControl,
  isWording,
  targetOf
} from "./steps.operation.js";
import {
  PLACEHOLDER,
  resolvePlaceholders
} from "./redaction.redact.js";
import {
  isHashedClass,
  isStateClass
} from "./identity.stability.js";
import {
  require_mod
} from "./vendor.fastest-levenshtein.js";
import {
  mentionsPassword
} from "./redaction.secret-names.js";
import {
  formatChain
} from "./locator.chain.js";
import {
  oneLine,
  plural,
  truncate
} from "./text.markdown.js";
import {
  digest
} from "./text.digest.js";
import {
  SetupError,
  messageOf
} from "./config.errors.js";
import {
  __name,
  __toESM
} from "./vendor.esbuild.js";

// src/steps/grammar/intents.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/steps/find/vocabulary.ts
var SYMBOLS = [
  [/^[+＋➕]$/u, "plus"],
  [/^[xX×✕✖✗⨯]$/u, "cross"],
  [/^[✓✔]$/u, "tick"],
  [/^(?:\.\.\.|…|⋮|⋯)$/u, "ellipsis"],
  [/^[☰≡]$/u, "hamburger"],
  [/^[?]$/u, "help"],
  [/^🗑/u, "trash"],
  [/^[✎✏]/u, "pencil"],
  [/^⚙/u, "gear"]
];
var EMPTY = new Set(
  "a an the this that these my your our it s of to for in on at by with as and or here now button btn icon link field input box sign symbol".split(
    " "
  )
);
var singular = /* @__PURE__ */ __name((word) => word.length < 4 ? word : word.replace(/ies$/, "y").replace(/(?<=sh|ch|ss|x)es$|(?<![su]|i)s$/, ""), "singular");
function wordsIn(text = "") {
  const symbol = SYMBOLS.find(([pattern]) => pattern.test(text.trim()))?.[1];
  if (symbol) return [symbol];
  const spaced = text.replace(/%[\dA-F]{2}/g, " ").replace(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})", "gu"), " ").toLowerCase().replace(/\b(?:log|sign)[ _-]?(in|out)\b/g, "log$1").replace(/\b(e|side|tool|nav|user|drop)[ _-](mail|bar|name|down)\b/g, "$1$2");
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !EMPTY.has(word)).map(singular);
}
__name(wordsIn, "wordsIn");
var KIN = [
  "add plus new create",
  "close cross dismiss time xmark",
  "delete remove trash bin trashcan garbage destroy",
  "edit pencil pen modify",
  "save done tick confirm submit apply floppy",
  "confirm ok yes accept",
  "cancel discard",
  "search find filter query magnifier magnifying glass",
  "setting gear cog preference",
  "menu hamburger burger bar",
  "more ellipsis dot kebab",
  "refresh reload",
  "back previous prev",
  "next forward",
  "info information about",
  "copy clipboard",
  "download export",
  "favorite favourite star",
  "title subject heading headline",
  "username user login",
  "email mail message",
  "quantity qty",
  "folder directory dir",
  "sender from",
  "author owner",
  "tag badge chip pill",
  "count counter badge total unread",
  "detail preview viewer reader reading content body",
  "error danger invalid",
  "spinner loader loading",
  "pager pagination paging",
  "logo brand",
  "attachment file",
  "inbox mailbox"
].map((line) => line.split(" "));
var HARMS = new Set(
  `delete remove trash bin destroy drop discard erase wipe purge clear clean empty reset revoke ban unpublish deactivate
  terminate obliterate archive cancel leave`.split(/\s+/)
);
var APPS = new Set(
  `app application site website ui interface tool client manager viewer browser explorer editor console dashboard portal
  admin board inbox overview home homepage start main shop store wiki blog doc documentation registry`.split(/\s+/)
);
function namesTheApp(phrase, title, text) {
  const words = wordsIn(phrase).filter((word) => !/^(?:web|page|screen|local)$/.test(word));
  const [titled, shown] = [wordsIn(title), wordsIn(text)];
  const isUsed = /* @__PURE__ */ __name((word) => APPS.has(word) || holds([...titled, ...shown], word) || holdsKin(shown, word), "isUsed");
  return words.some((word) => APPS.has(word) || holds(titled, word)) && words.every(isUsed);
}
__name(namesTheApp, "namesTheApp");
var NO_OBJECT = /* @__PURE__ */ new Set(["change", "selected", "current", "item", "one"]);
var kinOf = /* @__PURE__ */ __name((word) => KIN.filter((group) => group.includes(word)).flatMap((group) => group.filter((other) => other !== word)), "kinOf");
var isPartOf = /* @__PURE__ */ __name((word, compound) => word.length > 3 && (compound.startsWith(word) && /^(?:bar|box|text|field|input|area|list|view|pane|panel|name|line)$/.test(compound.slice(word.length)) || compound.endsWith(word) && /^(?:text|code|main|page|js)$/.test(compound.slice(0, -word.length))), "isPartOf");
var holds = /* @__PURE__ */ __name((words, word) => words.some((other) => other === word || isPartOf(word, other)), "holds");
var holdsKin = /* @__PURE__ */ __name((words, word) => kinOf(word).some((kin) => holds(words, kin)), "holdsKin");

// src/steps/grammar/nouns.ts
var WORDS = [
  ["button", "button|btn|icon button|icon|cta"],
  ["link", "link|hyperlink|nav link|navigation link|breadcrumb"],
  ["field", "field|input|box|textbox|text box|text field|text input|input field|input box|textarea|text area|bar"],
  ["field", "file input|file field|file picker|upload field"],
  ["checkbox", "checkbox|check box|check-box|tick box|tickbox|toggle|switch|toggle switch"],
  ["radio", "radio|radio button|radio option"],
  ["dropdown", "dropdown|drop-down|drop down|select|select box|selector|picker|combobox|combo box|listbox"],
  ["dropdown", "dropdown menu|drop-down menu|dropdown list|drop-down list|select list|select menu"],
  ["option", "option|choice|suggestion"],
  ["tab", "tab"],
  ["menu item", "menu item|menu entry|menu option"],
  ["heading", "heading|headline|subheading|subtitle|section heading|section title|heading text"],
  ["main heading", "main heading|page heading|top heading|h1"],
  ["image", "image|picture|photo|logo|thumbnail|avatar"],
  ["navigation", "navigation|navigation bar|navigation menu|nav|navbar|nav bar|nav menu|main menu|top menu|menu bar"],
  ["navigation", "main navigation|top navigation|top nav"],
  ["header", "header|page header|site header|top bar"],
  ["footer", "footer|page footer|site footer"],
  ["sidebar", "sidebar|side bar|side panel|side menu|left sidebar|right sidebar"],
  ["main", "main content|main area|content area|main content area"],
  [
    "dialog",
    "dialog|dialogue|modal|popup|pop-up|dialog box|modal dialog|modal window|confirmation dialog|confirmation box|confirmation prompt|confirmation popup"
  ],
  ["menu", "menu|context menu"],
  ["form", "form"],
  ["section", "section|panel|area|region|group|block|pane|widget"],
  ["table", "table|grid"],
  ["list", "list"],
  ["row", "row|table row|line"],
  ["cell", "cell"],
  ["item", "item|list item|entry"],
  ["card", "card|tile|product card"],
  ["message", "message|alert|notification|toast|banner|notice|warning|error|status message"],
  ["page", "page|screen|view"],
  ["text", "text|word|phrase|label|string|wording|caption|element|paragraph|product|task|user|name|filter"]
];
var KIND_OF = new Map(WORDS.flatMap(([kind, words]) => words.split("|").map((word) => [word, kind])));
function kindOf(noun, plural2 = false) {
  const word = noun.toLowerCase();
  if (!plural2) return KIND_OF.get(word);
  const singulars = [word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  return singulars.map((singular3) => KIND_OF.get(singular3)).find(Boolean);
}
__name(kindOf, "kindOf");
var ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
var NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
function positionOf(word) {
  if (word === "last") return -1;
  if (/^[1-9]\d{0,3}(?:st|nd|rd|th)$/.test(word)) return Number.parseInt(word, 10) - 1;
  return ORDINALS.includes(word) ? ORDINALS.indexOf(word) : void 0;
}
__name(positionOf, "positionOf");
var COUNT = String.raw`(?:\d{1,6}|${NUMBERS.join("|")})`;
var countOf = /* @__PURE__ */ __name((word) => /^\d/.test(word) ? Number(word) : NUMBERS.indexOf(word.toLowerCase()), "countOf");

// src/steps/grammar/sentences.ts
var QUOTE = String.raw`⟦\d+⟧`;
var LITERALS = new RegExp(
  [
    '"([^"]*)"',
    "`([^`]*)`",
    String.raw`(?<![\p{L}\p{N}])'(.*?)'(?![\p{L}\p{N}])`,
    // Bold marks a label, unless it only stresses a word: **Save**, but **NOT**.
    String.raw`\*\*(?!(?:No|Not|NO|NOT|NEVER)\b)(\p{Lu}[^*]*)\*\*`,
    // Addresses, paths, e-mail addresses, file names and variables need no quotes.
    String.raw`(?<=^|\s)((?:https?://|localhost:|#?/|\$\{|[\w.+-]+@)(?:\S*[^\s.,;:!?])?|[\w-]{2,}\.(?:pdf|txt|csv|png|jpe?g|json|md|zip|docx?|xlsx?)\b)`
  ].join("|"),
  "gu"
);
var CONTRACTIONS = [
  [/\b(?:can't|cannot)\b/gi, "can not"],
  [/\bwon't\b/gi, "will not"],
  [/n't\b/gi, " not"],
  [/\b(it|there)'s\b/gi, "$1 is"],
  [/'m\b/gi, " am"],
  [/'re\b/gi, " are"],
  [/'ll\b/gi, " will"]
];
var straightenQuotes = /* @__PURE__ */ __name((text) => text.replace(/[“”„‟«»]/g, '"').replace(/[‘’‚‛]/g, "'"), "straightenQuotes");
var isException = /* @__PURE__ */ __name((deed, joint, rest) => joint.includes("but") && new RegExp("^(?:\u27E6|the |\\p{Lu})", "u").test(rest) || /\b(?:all|every\w*)\b/i.test(deed) && (joint.includes("but") || /^(?:apart|aside|besides|except|excluding|keep|leav|minus|other|save for|spar)/i.test(rest)), "isException");
function splitSentences(text) {
  const values = [];
  const written2 = [];
  const masked = straightenQuotes(text).replace(/[⟦⟧]/g, "").replace(LITERALS, (whole2, ...groups) => {
    const value = groups.slice(0, 5).find((group) => group !== void 0) ?? "";
    written2.push(whole2);
    return `\u27E6${values.push(value.replace(/^`([^`]+)`$/, "$1").replace(/\s*\n\s*/g, " ")) - 1}\u27E7`;
  });
  const sentences = masked.split(/(?<=[.!;])\s+|\n/).map((part) => part.replace(/\s+/g, " ").trim()).filter((part) => /[^\s.!;]/.test(part)).map((part) => ({
    text: part.replace(/⟦(\d+)⟧/g, (_, index) => written2[Number(index)] ?? ""),
    masked: CONTRACTIONS.reduce((result, [short, long]) => result.replace(short, long), part).replace(/\*+|\b_+|_+\b/g, "").replace(/[\s.!;]+$/, "")
  }));
  return { sentences, values };
}
__name(splitSentences, "splitSentences");

// src/steps/grammar/rules.ts
var whole = /* @__PURE__ */ __name((source, ...parts) => new RegExp(`^(?:${String.raw(source, ...parts)})$`, "i"), "whole");
function applyRules(rules3, phrase, input) {
  for (const [pattern, build] of rules3) {
    const groups = pattern.exec(phrase)?.slice(1);
    const result = groups && build(
      groups.map((group) => group ?? ""),
      input
    );
    if (result !== void 0) return result;
  }
  return void 0;
}
__name(applyRules, "applyRules");
function cuts(phrase, separator) {
  return [...phrase.matchAll(separator)].map(({ 0: found, index }) => [
    phrase.slice(0, index),
    found.trim().toLowerCase(),
    phrase.slice(index + found.length)
  ]);
}
__name(cuts, "cuts");
var allOf = /* @__PURE__ */ __name((results) => results.every((result) => result !== void 0) ? results : void 0, "allOf");
var listParts = /* @__PURE__ */ __name((phrase, conjunction = "and") => phrase.replace(/^both /i, "").split(new RegExp(`,? (?:${conjunction}|as well as|along with|together with) |, `, "i")), "listParts");
var NUMBER = String.raw`[-+]?[$€£¥]?\d(?:[\d.,:/-]*\d)?%?`;
var VALUE = `(?:${QUOTE}|${NUMBER})`;
var PERSON = String.raw`(?:I|we|you|they|he|she|(?:the |an? )?(?:user|customer|visitor|admin|shopper|tester|guest|member)s?)`;
function quotedValue(phrase, { values }) {
  const index = /^⟦(\d+)⟧$/.exec(phrase)?.[1];
  return index === void 0 ? void 0 : values[Number(index)];
}
__name(quotedValue, "quotedValue");
var A_NUMBER = whole`${NUMBER}`;
var readValue = /* @__PURE__ */ __name((phrase, context) => A_NUMBER.test(phrase) ? phrase : quotedValue(phrase, context), "readValue");
var PROPER_NAME = /^[\p{Lu}\d][\p{L}\d'.-]*(?: [\p{Lu}\d][\p{L}\d'.-]*){0,4}$/u;
var readValueOrName = /* @__PURE__ */ __name((phrase, context) => readValue(phrase, context) ?? (PROPER_NAME.test(phrase) && new RegExp("\\p{Ll}", "u").test(phrase) ? phrase : void 0), "readValueOrName");
function readAddress(phrase, context) {
  if (/^(?:the )?(?:(?:app|application|site)(?:'s)? )?(?:home ?page|front page|start page)$/i.test(phrase)) return "/";
  const mark = ADDRESS.exec(phrase)?.[1];
  const value = mark && quotedValue(mark, context);
  return value && /^(?:https?:\/\/|[/#?]|\.\/|\$\{|[\w/-]+\.html?\b|localhost\b)/i.test(value) ? value : void 0;
}
__name(readAddress, "readAddress");
var PLACE = "(?:page|url|address|path|route|screen|site|app|application|form|view)";
var ADDRESS = whole`(?:the )?(?:(?:[\w-]+ ){0,2}${PLACE},? (?:at |on )?|(?<=the )[\w-]+ (?:at |(?=\()))?\(?(${QUOTE})\)?(?: ${PLACE})?`;

// src/steps/grammar/descriptions.ts
var GRAMMAR_WORDS = new RegExp(
  String.raw`\b(?:is|are|am|be|was|were|has|have|does|do|should|must|will|can|not|no|never|and|or|nor|but|if|unless|` + String.raw`until|when|while|then|twice|times|with|without|that|which|each|every|any|only|except|before|after|` + String.raw`than|instead|it|its|them|there|same|other|another|both|neither|nothing|something|everything)\b|` + String.raw`^(?:all|some|in|on|to|at|for|from|of|into|this|these|I|we|you|they)\b|^an?$|\bthe$`,
  "i"
);
var RUN_ON = new RegExp(". (?:(?:the|from|by|about|called|named|titled|next to|beside|above|below|mentions|shows|says|using|goes|gone) |again$|at the )|\\b(?:mention|record|row|entry|table|list|count|total|number) (?:of|for) |. (?:of|for|on|in|under|as) [\\p{Lu}\\d]|^\\p{Ll}.* (?:\\S*\\d|for |of |to )|^\\p{Ll}.* (?:now|still|just)$|'s |^just ", "u");
var APPEARANCE = "red|green|blue|yellow|orange|purple|pink|gr[ae]y|black|white|dark|light|big|large|small|little|tiny|round|bold|italic";
var STATES = "unread|read|(?:in)?active|current|open|empty|blank|hidden|(?:in)?visible|(?:in)?valid|wrong|correct|missing|done|" + String.raw`complete|overdue|broken|\w{3,}(?<!e)ed|single|duplicate|more|fewer|less|many|few|several|all|latest|\w{3,}(?<!qu|t|gu|dig|inter)est`;
var CLAIMS = new RegExp(String.raw`\b(?:${APPEARANCE}|${STATES})\b`, "i");
var JOINING = /\b(?:the|an?|in|on|at|to|of|for|from|by|as|into|under|above|below|over|next|beside|near|between|behind|inside|first|second|third|last|top|bottom|one|two|three|shows?|says|reads|appears?|lists|contains?|opens|sees?)\b/i;
function isNoun(words, { acting }) {
  const isPlain = new RegExp("^\\p{L}[\\p{L}'-]*(?: \\p{L}[\\p{L}'-]*){0,2}$", "u").test(words);
  return isPlain && !GRAMMAR_WORDS.test(words) && !JOINING.test(words) && (!!acting || !(CLAIMS.test(words) || words.includes("'s")));
}
__name(isNoun, "isNoun");
function headOf(noun) {
  const words = noun.split(" ");
  for (let at = 0; at < words.length; at++) {
    const kind = kindOf(words.slice(at).join(" ")) ?? kindOf(words.slice(at).join(" "), true);
    if (kind) return { kind, rest: words.slice(0, at).join(" ") };
  }
  return { rest: noun };
}
__name(headOf, "headOf");
var hinted = /* @__PURE__ */ __name((target, hint) => hint ? { ...target, hint: hint.toLowerCase() } : target, "hinted");
var CALLED = "(?:that is |which is )?(?:called|named|titled|entitled|label+ed|headed)";
var HOLDING = String.raw`with(?: the| an?)?(?: (?!value)[\w-]+){0,2}?|(?<=\b(?:details|record|profile|page) )of|whose [\w-]+ is|(?:(?:that was )?sent )?(?:from|to|by)|for(?: the)?|about(?: the)?|saying|reading|asking|containing|showing|(?:that|which) (?:says|reads|asks|contains|mentions)`;
var CLASSIFIED = whole`(?:(.+?)(?:,? (?:(${CALLED})|(${HOLDING})))?[:,]? )?(${QUOTE})(?: (.+))?`;
function readClassified(phrase, context) {
  const [, before = "", , holding, mark = "", after = ""] = CLASSIFIED.exec(phrase) ?? [];
  const name = quotedValue(mark, context)?.trim();
  const noun = [before, after].filter(Boolean).join(" ");
  const attribute = /^with(?: the| an?)? (.+)/i.exec(holding ?? "")?.[1] ?? "text";
  if (!name || ![noun, attribute].every((words) => isNoun(words, context)) || holding && after) return void 0;
  const named3 = { name, quoted: true };
  const { kind, rest } = headOf(noun);
  if (!kind || kind === "text" || kind === "message" || /icons?$/i.test(noun)) return hinted(named3, noun);
  const isRecord = ["row", "item", "card", "page"].includes(kind);
  if (!holding || isRecord || isControl(kind)) return hinted({ ...named3, kind }, rest);
  return isContainer(kind) ? { ...named3, within: { kind, ...rest && { name: rest.toLowerCase() } } } : void 0;
}
__name(readClassified, "readClassified");
var PROPER = String.raw`\p{Lu}[\p{L}\d'-]*(?: \p{Lu}[\p{L}\d'-]*){0,3}|[\p{L}\d]+(?:[_-][\p{L}\d]+)+`;
var NAME_AND_NOUN = new RegExp(String.raw`^(?:(${PROPER}) (\p{Ll}+)|(\p{Ll}+) (${PROPER}))$`, "u");
function nameAndNoun(phrase, context) {
  const [, first, after, before, last] = NAME_AND_NOUN.exec(phrase) ?? [];
  const [, words, head] = context.acting && new RegExp("^(\\p{Ll}.*) (\\p{Ll}+)$", "u").exec(phrase) || [];
  const [name, noun] = [first ?? last ?? words, after ?? before ?? head];
  return name && noun && isNoun(noun, context) ? { name, quoted: true, hint: noun } : void 0;
}
__name(nameAndNoun, "nameAndNoun");
var HOW = "(?:(data-test-?id|test[ -]?id)|(?:css )?selector|css|matching)";
var ADDRESSED = whole`(?:(?:the |an? )?(.+?) (?:with |that has |at )?)??(?:the )?${HOW} (${QUOTE})`;
function readAddressed(phrase, context) {
  const [, noun = "element", isTestId, mark = ""] = ADDRESSED.exec(phrase) ?? [];
  const value = quotedValue(mark, context)?.trim();
  const kind = kindOf(noun);
  if (!value || !kind) return void 0;
  if (/matching \S+$/i.test(phrase) && !/[#.[>]/.test(value)) return void 0;
  return { locator: [{ method: isTestId ? "getByTestId" : "locator", value }], ...kind !== "text" && { kind } };
}
__name(readAddressed, "readAddressed");

// src/steps/grammar/targets.ts
var MAX_WORDS = 30;
var MAX_SCOPES = 3;
var ARTICLE = /^(?:the|an?|my|our|your|their) /i;
var INSIDE = / (?:in|inside of|inside|within|on|of|from|under|at) /gi;
var BESIDE = / (?:next to|beside|alongside|for|near|belonging to|(?<=⟧ (?:\w+ )?)by) /gi;
var NAMED = new RegExp(
  String.raw`,? (?:(?:that is |which is )?(?:label+ed|called|named|titled|marked|captioned)|` + String.raw`(?:that|which) (?:says|reads|contains)|saying|reading|containing|` + String.raw`with(?: the)?(?: (?:text|label|name|title|placeholder|message))?) `,
  "gi"
);
var WHOLE_PAGE = whole`(?:the )?(?:current |whole )?(?:page|screen|app|application|site|browser|window|UI)`;
var ON_THE_PAGE = /(?: (?:anywhere|somewhere))?(?: (?:on|in|from) (?:the |this )?(?:page|screen))?$/i;
var isWholePage = /* @__PURE__ */ __name((phrase) => WHOLE_PAGE.test(phrase), "isWholePage");
var withoutPage = /* @__PURE__ */ __name((phrase) => phrase.replace(ON_THE_PAGE, ""), "withoutPage");
function readName(phrase, context) {
  const value = readValue(phrase, context);
  if (value !== void 0) return value.trim() ? { name: value.trim(), quoted: true } : void 0;
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}'&/+-]*(?: [\p{L}\p{N}'&/+-]+){0,4}$/u.test(phrase);
  const isOneLabel = new RegExp("^(?!I$)\\p{Lu}\\p{L}*$", "u").test(phrase);
  if (context.free && RUN_ON.test(phrase)) return void 0;
  return isPlain && (isOneLabel || !GRAMMAR_WORDS.test(phrase)) ? { name: phrase } : void 0;
}
__name(readName, "readName");
function readLabel(phrase, kind) {
  const rest = phrase.replace(/ (?:it|with|other|another)\b| and(?= \w+$)/g, "");
  const isLabel2 = new RegExp("^\\p{Lu}[\\p{L} ]{1,40}$", "u").test(rest) && !GRAMMAR_WORDS.test(rest) && kind !== "text" && isControl(kind);
  return isLabel2 && !rest.split(" ").some((word) => kindOf(word) === kind) ? { name: phrase } : void 0;
}
__name(readLabel, "readLabel");
var TONE = /^(?:error|success|warning|confirmation|validation|info|toast|flash) /i;
var SPECIFIC = /^(?:logo|avatar|thumbnail|icon|bar)$/i;
function withKind(named3, kind, noun) {
  const name = named3.name?.toLowerCase();
  if (/^line$/i.test(noun)) return { ...named3, kind: "section" };
  if (/^icons?$/i.test(noun)) return { name, kind: "button" };
  if (/^bars?$/i.test(noun) && !name?.includes("search")) return { name: `${name} ${noun.toLowerCase()}` };
  return kind === "text" || kind === "message" && named3.quoted ? named3 : { ...named3, kind };
}
__name(withKind, "withKind");
function readCore(phrase, context, plural2) {
  const alone = kindOf(phrase, plural2);
  if (alone === "message" && /^(?:error|warning)/i.test(phrase))
    return { kind: alone, name: phrase.toLowerCase().replace(/s$/, "") };
  if (/^breadcrumbs?$/i.test(phrase)) return { name: "breadcrumb" };
  if (alone && SPECIFIC.test(phrase)) return { name: phrase.toLowerCase(), ...alone === "image" && { kind: alone } };
  if (alone && alone !== "text" && alone !== "page") return { kind: alone };
  for (const [before, , after] of cuts(phrase, / /g)) {
    const trailing2 = kindOf(quotedValue(before, context) ? after.replace(TONE, "") : after, plural2);
    const leading = kindOf(before.replace(TONE, "").replace(/:$|^[\w']+ (?=name$)/, ""), plural2);
    const first = trailing2 && (readName(before, context) ?? readLabel(before, trailing2));
    if (first && (first.quoted || trailing2 !== "text")) return withKind(first, trailing2, after);
    const second = leading && quotedValue(after, context) !== void 0 && readName(after, context);
    if (second) return withKind(second, leading, before);
  }
  return plural2 ? void 0 : readName(phrase, context);
}
__name(readCore, "readCore");
function readFreely(phrase, context, plural2) {
  if (phrase.includes("\u27E6")) return readClassified(phrase, context);
  const [, noun = "", last = ""] = /^(.+) (\S+)$/.exec(phrase) ?? [];
  const number = readValue(last, context);
  if (number && isNoun(noun, context)) return { name: number, quoted: true, hint: noun };
  if (plural2)
    return isNoun(phrase, context) && (context.counting || phrase.endsWith("s")) ? { kind: "item", hint: phrase.toLowerCase() } : void 0;
  const symbol = /^([^\p{L}\p{N}\s]{1,3})(?: (?:button|icon|sign|symbol))?$/u.exec(phrase)?.[1];
  return symbol ? { name: symbol, quoted: true, kind: "button" } : void 0;
}
__name(readFreely, "readFreely");
function readSimple(phrase, context, plural2) {
  const bare2 = phrase.replace(ARTICLE, "").replace(new RegExp("^(\\p{Lu}\\p{L}+)'s (?=(?:row|card|entry)$)", "u"), "$1 ");
  if (bare2 === phrase && new RegExp("^\\p{Lu}\\p{Ll}+$", "u").test(phrase) && !plural2) return { name: phrase };
  const [first = "", ...rest] = bare2.split(" ");
  const position = rest.length && rest[0] !== "name" ? positionOf(first) : void 0;
  const words = position === void 0 ? bare2 : rest.join(" ");
  const isLoose = !context.acting && bare2 === phrase && /⟧ [^⟦]+$/.test(phrase);
  const core = readCore(words, context, plural2) ?? (context.free && !isLoose ? readFreely(words, context, plural2) : void 0);
  if (!core) return void 0;
  const record = position !== void 0 && isNoun(words, context) ? { kind: "item", hint: words } : void 0;
  const otherwise = bare2 !== phrase && !core.kind && !core.quoted ? record ?? nameAndNoun(words, context) : void 0;
  if (otherwise) core.otherwise = otherwise;
  const { opening: opening3, listing } = context;
  if (opening3 && phrase === opening3.toLowerCase() && !core.kind) {
    const name = { name: opening3, quoted: true };
    return listing && !plural2 ? name : { ...core, otherwise: name };
  }
  if (bare2 !== phrase && !core.kind && !core.quoted) core.name = core.name?.toLowerCase();
  return position === void 0 ? core : { ...core, position };
}
__name(readSimple, "readSimple");
function readNamed(phrase, context, plural2) {
  for (const [before, , after] of cuts(phrase, NAMED)) {
    const name = readValueOrName(after, context);
    const noun = before.replace(ARTICLE, "").replace(TONE, "");
    const head = kindOf(noun) === "text" || kindOf(noun) === "message" ? {} : readSimple(before, context, plural2);
    if (name && head && !head.name) return { ...head, name, quoted: true };
  }
  return void 0;
}
__name(readNamed, "readNamed");
function placeIn(target, scope) {
  return { ...target, within: target.within ? placeIn(target.within, scope) : scope };
}
__name(placeIn, "placeIn");
function readBeside(phrase, context, plural2, depth) {
  for (const [before, , after] of cuts(phrase, BESIDE)) {
    const head = readNamed(before, context, plural2) ?? readSimple(before, context, plural2);
    const anchor = head && (head.kind || head.quoted || context.free && /count|total|number|price|status/.test(head.name ?? "")) ? read(after, context, false, depth + 1) : void 0;
    if (!head || !anchor?.name || anchor.position !== void 0) continue;
    const { kind, ...name } = anchor;
    if (isContainer(head.kind) && !head.name) return { ...head, ...name };
    return placeIn(head, { ...name, kind: isContainer(kind) ? kind : "surroundings" });
  }
  return void 0;
}
__name(readBeside, "readBeside");
function readScope(phrase, context, depth = 0) {
  const scope = read(phrase, context, false, depth + 1);
  if (!scope || scope.kind === "page" && !context.free || isControl(scope.kind) && scope.kind !== "dropdown")
    return void 0;
  if (!scope.quoted && / (?:above|below|beneath) /i.test(scope.name ?? "")) return void 0;
  if (scope.kind) return scope;
  if (context.free && /^the (?:left|right|top|bottom)$/i.test(phrase)) return { ...scope, kind: "section" };
  if (!scope.quoted && /^(?:(?:top|bottom|upper|lower|left|right|middle|cent(?:er|re)|corner|side|end)\b[ -]?)+$/.test(scope.name ?? ""))
    return void 0;
  return ARTICLE.test(phrase) || isWording(scope) ? { ...scope, kind: "section" } : void 0;
}
__name(readScope, "readScope");
function readScoped(phrase, context, plural2, depth) {
  for (const [before, preposition, after] of cuts(phrase, INSIDE)) {
    const head = read(before, context, plural2, depth + 1);
    if (preposition === "from" && head && !head.kind && !head.quoted && after.startsWith("\u27E6")) continue;
    if (!head || !(head.kind || head.quoted || ARTICLE.test(after) || after.includes("\u27E6"))) continue;
    const scope = readScope(after, context, depth);
    if (scope) return placeIn(head, scope);
  }
  return void 0;
}
__name(readScoped, "readScoped");
function read(phrase, context, plural2, depth) {
  if (depth > MAX_SCOPES) return void 0;
  if (/^it$/i.test(phrase)) return context.antecedent ?? context.recalled;
  if (/^(?:that|this) \w+$/i.test(phrase) && context.recalled && !kindOf(phrase.slice(5)))
    return { ...context.recalled, hint: phrase.slice(5) };
  const [, thing, end, list2] = /^the (\w+) at the (?:very )?(top|bottom) of (the (?:\w+ )?(?:list|table|inbox|results))$/i.exec(phrase) ?? [];
  if (thing) return read(`the ${end === "top" ? "first" : "last"} ${thing} in ${list2}`, context, plural2, depth + 1);
  const sole = context.acting ? /^the (?:(?:one|only|sole|single)(?: remaining| matching)?|remaining|matching) (\w+)(?: left| that is left| listed| shown)?$/i.exec(
    phrase
  )?.[1] : void 0;
  if (sole && !isControl(kindOf(sole))) return { kind: "item", hint: sole };
  if (/^an? new .*⟦/.test(phrase)) return read(phrase.replace(" new ", " "), context, plural2, depth + 1);
  const addressed = readAddressed(phrase, context);
  if (addressed) return addressed;
  const referred = kindOf(/^(?:that|this|the same) (.+)$/i.exec(phrase)?.[1] ?? "");
  if (referred && referred === context.antecedent?.kind) return context.antecedent;
  if (referred && referred !== "text" && isControl(referred)) return { kind: referred };
  if (context.acting && /^that /i.test(phrase) && !referred) return void 0;
  if (context.free && /^(?:that|this) /i.test(phrase))
    return read(phrase.replace(/^\w+/, "the"), context, plural2, depth + 1);
  if (referred) return void 0;
  const [, owner, owned2] = context.free && /^(⟦\d+⟧)'s (record|details|profile|page|row|entry|card|e-?mail|message|order)$/.exec(phrase) || [];
  if (owner && owned2) return read(`the ${owner} ${owned2}`, context, plural2, depth + 1);
  const listed = /^(?:the|an?) (list|table) of ([^⟦]+)$/i.exec(phrase);
  if (listed && isNoun(listed[2] ?? "", context))
    return { kind: listed[1]?.toLowerCase() === "list" ? "list" : "table", name: listed[2]?.toLowerCase() };
  return readScoped(phrase, context, plural2, depth) ?? readBeside(phrase, context, plural2, depth) ?? readNamed(phrase, context, plural2) ?? readSimple(phrase, context, plural2);
}
__name(read, "read");
function readTarget(phrase, context, plural2 = false) {
  if (phrase.split(" ").length > MAX_WORDS || isWholePage(phrase)) return void 0;
  return read(withoutPage(phrase), context, plural2, 0);
}
__name(readTarget, "readTarget");
function readTargets(phrase, context, conjunction) {
  const parts = listParts(withoutPage(phrase), conjunction);
  if (parts.length === 1) return allOf([readTarget(phrase, context)]);
  if (!parts.slice(1).every((part) => ARTICLE.test(part) || /^(?!select )(?:\w+ )?⟦|^[\p{Lu}\d$]/u.test(part)))
    return void 0;
  const singles = parts.map((part) => readTarget(part, context));
  const shared = [parts[0], parts.at(-1)].map((part = "") => {
    const several = readTarget(part, context, true);
    return several?.name && several.kind !== readTarget(part, context)?.kind ? several : void 0;
  });
  const [lead] = singles;
  if (context.free && lead && /s(?: \w+)?:? ⟦\d+⟧$/.test(parts[0] ?? "") && parts.slice(1).every((part) => /^⟦\d+⟧$/.test(part))) {
    return allOf(singles)?.map(({ name }) => ({ ...lead, name }));
  }
  const kind = shared.find(Boolean)?.kind;
  singles[0] = shared[0] ?? singles[0];
  singles[parts.length - 1] = shared[1] ?? singles.at(-1);
  const within = singles.at(-1)?.within;
  return allOf(singles)?.map((target) => ({ ...kind && { kind }, ...within && { within }, ...target }));
}
__name(readTargets, "readTargets");

// src/steps/grammar/intents.ts
var SIDE = "(?:top|bottom|upper|lower|left|right)";
var ASIDES = new RegExp(
  String.raw`,? (?:at|in|on|near) the (?:very )?${SIDE}(?:[ -]${SIDE})?(?:-hand)?(?: corner| side)?(?: of the (?:page|screen|window))?(?=$|,| to )` + String.raw`|(?<=\bthe )(?:(?:${APPEARANCE}) )+| \([^()⟦]*\)| (?:again|once more|instead|as well|this time|first|now|straight away|right away)(?=$| to )` + String.raw`| (?:above|below|under) the \w+(?=$| to )|,? without (?:filling|typing|entering|changing|saving|choosing)[\w ]*$` + String.raw`| that (?:appears|opens|pops up|comes up)`,
  "gi"
);
var PURPOSE = new RegExp("^(.+?),? (?:in order to|so as to|to|so that|so) (?!the |an? |\u27E6|show |verify |check |prove |make sure )(\\p{Ll}.*)$", "u");
var PROMPT = "(?:the |that )?(?:browser(?:'s)? )?(?:confirmation|confirm|prompt|alert|warning|question|pop-?up)(?: box| dialog| prompt| message)?";
var WHEN_ASKED = String.raw`(?:,? (?:(?:when|if|once) (?:asked|prompted)(?: to confirm| for confirmation)?|(?:in|on|at|to) ${PROMPT}))`;
var BASIC = "click press type enter fill select choose check tick untick hover scroll wait upload drag drop look verify double-click";
var isVerb = /* @__PURE__ */ __name((word) => new RegExp("^\\p{Ll}[\\p{Ll}-]+$", "u").test(word) && !GRAMMAR_WORDS.test(word) && !/^(?:the|my|(?:I|we|you|they)|see|sees|go|try|make|ensure|expect|find|leave|keep|repeat|replace|overwrite|use|tap|hit|set|put|write|filter|open|reopen|read)$/.test(
  word
) && !BASIC.split(" ").some((basic) => basic === word || word.length > 4 && isTypo(word, basic)), "isVerb");
var isTypo = /* @__PURE__ */ __name((word, meant) => (0, import_fastest_levenshtein.distance)(word, meant) <= 1 || word.split("").sort().join() === meant.split("").sort().join(), "isTypo");
var field = /* @__PURE__ */ __name((name) => ({ kind: "field", name }), "field");
function fillAndSend(target, value) {
  if (value === void 0) return void 0;
  return [
    { do: "fill", target, value },
    { do: "press", target, key: "Enter" }
  ];
}
__name(fillAndSend, "fillAndSend");
function aimedAt(control, object, context) {
  const hint = /* @__PURE__ */ __name((words) => ({ ...control, hint: [control.hint, words].filter(Boolean).join(" ") }), "hint");
  const noun = object.replace(/^(?:the|this|that|an?|my|your|another) /i, "");
  if (/^(?:it|this|them)?$/i.test(object)) return control;
  if (/^(?:all|every|each)\b/i.test(object)) {
    const things = noun.replace(/^\w+(?: of)?(?: the)? ?/, "");
    return !things || isNoun(things, context) ? { ...hint(things), name: `${control.name} all` } : void 0;
  }
  if (isNoun(noun, context) && !new RegExp("\\p{Lu}", "u").test(noun)) return hint(noun);
  const thing = readTarget(object, context);
  if (!thing || isControl(thing.kind)) return void 0;
  const scope = { ...thing, ...thing.otherwise && { name: void 0, ...thing.otherwise, otherwise: void 0 } };
  const isPlace2 = scope.kind && scope.kind !== "table";
  if (!isPlace2 && !isWording(scope)) return void 0;
  const mayPick = !!scope.hint && !(object.toLowerCase().endsWith(scope.hint) && /^\S+$/.test(scope.hint));
  if (mayPick && HARMS.has(control.name ?? "") && !/ (?:called|named|titled) /.test(object)) return void 0;
  const within = isPlace2 ? scope : { ...scope, kind: "surroundings" };
  return placeIn(scope.hint ? hint(scope.hint) : control, within);
}
__name(aimedAt, "aimedAt");
function intent([verb = "", particle = "", object = "", result = "", way = "", means = ""], context) {
  if (!isVerb(verb.toLowerCase())) return void 0;
  const wish = [verb, particle, quotedValue(result, context) ?? result].filter(Boolean).join(" ").toLowerCase();
  const tool = means ? readTarget(means.replace(/^its /i, "the "), context) : void 0;
  const isPlace2 = tool && (tool.kind ? !isControl(tool.kind) : tool.name?.endsWith("bar"));
  const place = isPlace2 ? readScope(means, context) : void 0;
  if (means && (!tool || tool.quoted && tool.hint)) return void 0;
  if (way === "from" && !place && !isControl(tool?.kind)) return void 0;
  const control = tool && !place ? { ...tool, hint: wish } : { name: wish, kind: "button" };
  const target = aimedAt(control, object, context);
  return target && [{ do: "click", target: place ? placeIn(target, place) : target }];
}
__name(intent, "intent");
function look([phrase = ""], context) {
  if (!phrase.includes("\u27E6")) return /\b(?:is|are|that|if|whether|and|then)\b|,|^\d/i.test(phrase) ? void 0 : [];
  const target = readTarget(phrase, context);
  return target && [{ check: "visible", target: target.kind === "table" ? { ...target, kind: void 0 } : target }];
}
__name(look, "look");
var rules = /* @__PURE__ */ __name((readAction2) => [
  [
    whole`(?:(?:confirm|accept|agree)(?: it| this| the \w+(?:ion|al)| the (?:delete|choice)| ${PROMPT})?|(?:say|answer) yes)${WHEN_ASKED}?|OK ${PROMPT}`,
    () => [{ do: "accept-prompt" }]
  ],
  [
    whole`(?:(?:cancel|decline|dismiss)(?: it)?|(?:say|answer) (?:no|Cancel)|(?:click|press|choose) Cancel)${WHEN_ASKED}|(?:decline|reject) ${PROMPT}`,
    () => [{ do: "dismiss-prompt" }]
  ],
  [
    whole`(?:take a look at|look (?:at|over|through|in|under|for)|read(?= through| over)|review|inspect|examine|observe|glance at|scroll (?:down |up )?(?:to|through)) (.+)`,
    look
  ],
  [whole`check (the .*\b(?:list|table|page|results|sidebar|panel|section|header|footer))`, look],
  [
    whole`scroll (?:down|up)(?: the page)?|stay on (?:the|this)(?: same)? page|do nothing|leave (?:the )?(?:rest|other \w+|everything else) (?:alone|as (?:it is|they are))`,
    () => []
  ],
  [
    whole`(?:log|sign) ?in (?:as|with|using)(?: the)?(?: (user ?name|user|e-?mail))? (${QUOTE}),? (?:and|with|using)(?: the)?(?: password)? (${QUOTE})`,
    ([label = "", user = "", password = ""], context) => [
      { do: "fill", target: field(/mail/i.test(label) ? "email" : "username"), value: readValue(user, context) ?? "" },
      ...fillAndSend(field("password"), readValue(password, context)) ?? []
    ]
  ],
  [
    whole`search(?: the [\w -]+?)? for (?:the (?:word|text|term) )?(${VALUE}|[\w.-]+)`,
    ([value = ""], context) => fillAndSend(field("search"), readValue(value, context) ?? value)
  ],
  [
    whole`(?:name|call|title) (?:it|the \w+) (${QUOTE})|give (?:it|the \w+) the ([\w -]+?) (${QUOTE})`,
    ([name = "", label = "", value = ""], context) => [
      { do: "fill", target: field(label || "name"), value: readValue(name || value, context) ?? "" }
    ]
  ],
  [
    whole`(?:add|create) (?:the |an? |another )?(?:new )?([\w -]+?)(?: called| named| titled)? (${QUOTE})`,
    ([noun = "", value = ""], context) => isNoun(noun, context) ? fillAndSend(field(noun.toLowerCase()), readValue(value, context)) : void 0
  ],
  [
    whole`(?:replace|overwrite) (.+) with (${VALUE}|\w+)`,
    ([place, value], context) => readAction2(`set ${place} to ${value}`, context)
  ],
  [
    whole`(?:switch|edit|correct) (the .+) to (.+)`,
    ([place, value], context) => readAction2(`set ${place} to ${value}`, context)
  ],
  [
    whole`(?:sort|order)(?: the [\w -]+?)? by (?:the )?(.+?)(?: column)?`,
    ([by = ""], context) => {
      const name = readValueOrName(by, context) ?? (isNoun(by, context) ? by : void 0);
      return name ? [{ do: "click", target: { name, quoted: true, hint: "sort" } }] : void 0;
    }
  ],
  [whole`(?:run|start|do|perform) the (\w+)`, ([name]) => [{ do: "click", target: { name, kind: "button" } }]],
  [
    whole`(?:switch|go|change|return)(?: back)? to (?:the )?(.+?)(?: view| page)? (?:using|with|via|from|in) (the .*(?:menu|dropdown|breadcrumb))`,
    ([entry, menu], context) => readAction2(`click ${entry} in ${menu?.replace(/dropdown$/, "menu")}`, context)
  ],
  [whole`(?:view|show|display|bring up|pull up) (.+)`, ([thing], context) => readAction2(`open ${thing}`, context)],
  [whole`(?:open|select|choose|pick|toggle|flip) (.+)`, ([thing], context) => readAction2(`click ${thing}`, context)],
  [
    whole`([\w-]+)(?: (in|out|up|back|off)\b)?(?: (?!with |using |via )(.+?))??(?: as (\w+|${QUOTE}))?(?: (with|using|via|from|by (?:clicking|pressing)(?: on)?) (.+))?`,
    intent
  ]
], "rules");
var CONDITION = /\b(?:if|unless|until|when|while|not|no|never|or|and|then|times|each|every|all|any|to|other|another|first|second|third|last|next|previous)\b|[,\d](?![^⟦]*⟧)/i;
function byItsNames(phrase, context) {
  const [, rest = ""] = /^(?:click|press|tap|hit|choose|pick|select|open|follow)(?: on)? (.+)$/i.exec(phrase) ?? [];
  const [name, beside, third] = (rest.match(new RegExp(QUOTE, "g")) ?? []).map((mark) => quotedValue(mark, context));
  if (!name || third || CONDITION.test(rest.replace(/next to/g, "")) || /dialog|confirm|pop-?up|'s/i.test(rest))
    return void 0;
  if (/\b(?:but|except|without|than)\b/i.test(rest) || beside && /\b(?:above|below|beneath|before|after)\b/i.test(rest))
    return void 0;
  const within = beside ? { name: beside, quoted: true, kind: "surroundings" } : void 0;
  const hint = rest.replace(new RegExp(QUOTE, "g"), "").replace(/\s+/g, " ").trim();
  return [{ do: "click", target: { name, quoted: true, hint, ...within && { within } } }];
}
__name(byItsNames, "byItsNames");
function readIntent(written2, context, readAction2) {
  const phrase = written2.replace(/ \((⟦\d+⟧)\)$/, " to use $1").replace(/ at the (?:top|bottom) of (?=the (?!page|screen|window|list|table))/, " in ").replace(ASIDES, "").replace(/ its | the \w+'s /gi, " the ").replace(/^try to /i, "").replace(/^(?:head|jump|move) (?:back |over )?to /, "go to ");
  const means = / by (?:clicking|pressing|choosing|selecting|following)(?: on)? (.*⟦.*)$/i.exec(phrase)?.[1];
  const plain = means ? readAction2(`click ${means}`, context) : readAction2(phrase, context);
  const isRunOn2 = plain?.some((action) => "target" in action && / to /.test(action.target?.within?.name ?? ""));
  if (plain && !isRunOn2) return plain;
  const [, deed, purpose = ""] = PURPOSE.exec(phrase) ?? [];
  const isOneClause = !/\b(?:and|then|but)\b|,/.test(purpose);
  const done = deed && isOneClause ? readAction2(deed, context) ?? applyRules(rules(readAction2), deed, context) : void 0;
  if (!done) return applyRules(rules(readAction2), phrase, context) ?? plain ?? byItsNames(phrase, context);
  const hint = purpose.replace(new RegExp(QUOTE, "g"), (mark) => quotedValue(mark, context) ?? "");
  if (purpose.includes("\u27E6") && !done.some((operation) => "target" in operation)) return void 0;
  return done.map(
    (operation) => "target" in operation && operation.target ? { ...operation, target: { ...operation.target, hint: [operation.target.hint, hint].filter(Boolean).join(" ") } } : operation
  );
}
__name(readIntent, "readIntent");

// src/steps/grammar/keys.ts
var NAMED2 = ["Enter", "Escape", "Tab", "Space", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown"];
var MODIFIERS = ["Control", "Shift", "Alt", "Meta"];
var KEYS = new Map([
  ...[...NAMED2, ...MODIFIERS].map((key) => [key.toLowerCase(), key]),
  ...["Up", "Down", "Left", "Right"].flatMap(
    (way) => [way, `arrow${way}`, `${way}arrow`].map((name) => [name.toLowerCase(), `Arrow${way}`])
  ),
  ...Object.entries({ return: "Enter", esc: "Escape", spacebar: "Space", del: "Delete", option: "Alt" }),
  ...Object.entries({ ctrl: "ControlOrMeta", cmd: "ControlOrMeta", command: "ControlOrMeta" })
]);
var ALSO_LABELS = /^(?:delete|home|end|up|down|left|right|option|control|command|\w)$/i;
function readKey(phrase, context) {
  const [, words = "", suffix] = /^(?:the )?(.+?)( key| keys| on the keyboard)?$/i.exec(phrase) ?? [];
  const name = quotedValue(words, context) ?? words;
  if (!suffix && ALSO_LABELS.test(name)) return void 0;
  const keys = name.split(/\s*[+-]\s*/).map((part) => {
    if (/^f(?:[1-9]|1[0-2])$/i.test(part)) return part.toUpperCase();
    return /^\w$/.test(part) ? part.toLowerCase() : KEYS.get(part.toLowerCase().replaceAll(" ", ""));
  });
  return keys.every(Boolean) ? keys.join("+") : void 0;
}
__name(readKey, "readKey");

// src/steps/grammar/actions.ts
var VERBS = new Set(
  "accept add close search attach blank browse cancel change check choose clear click collapse confirm delete deselect disable dismiss double-click doubleclick empty enable enter erase expand fill focus follow go head hit hover input key launch leave load mark move navigate open paste pause pick point populate press push put refresh reload remove replace return right-click scroll select set start submit switch tap tick toggle turn type find locate provide uncheck untick unselect update upload use visit wait wipe write".split(" ")
);
var PAST = { went: "go", chose: "choose", chosen: "choose", wrote: "write" };
function baseForm(word) {
  const lower = word.toLowerCase();
  const stem = lower.replace(/(?:es|ed|ing)$/, "");
  const forms2 = [lower, lower.replace(/s$/, ""), stem, `${stem}e`, stem.slice(0, -1), lower.replace(/ie[sd]$/, "y")];
  return forms2.find((form) => VERBS.has(form)) ?? PAST[lower] ?? word;
}
__name(baseForm, "baseForm");
var VAGUE = /^(?:\w*thing|text|data|details|credentials|e-?mail|password|\w*name|value|number|gibberish|garbage|it|today|tomorrow|yesterday|spaces?|blank|empty|random|one|all|none|default|any)$/i;
function readTyped(phrase, context, target) {
  const value = /^(?:the |an? )?(?:text|value|word|(?:search )?term|query|number|string|option|(?:e-?mail(?: address)?|\w*name|password)(?= ⟦)) (\S+)$/i.exec(
    phrase
  )?.[1];
  const option = /^(?:the )?(\S+) option$/i.exec(phrase)?.[1];
  const exact = readValue(value ?? option ?? phrase, context);
  if (exact !== void 0 || !target) return exact;
  if (VAGUE.test(phrase) && !(target.kind === "dropdown" && new RegExp("^\\p{Lu}", "u").test(phrase)) || target.name?.toLowerCase().includes(phrase.toLowerCase()))
    return void 0;
  return readValueOrName(phrase, context) ?? (/^[\p{L}\d][\p{L}\d_.-]*$/u.test(phrase) ? phrase : void 0);
}
__name(readTyped, "readTyped");
function enter(verb, valuePhrase, targetPhrase, context) {
  const target = readTarget(targetPhrase, context);
  const value = target && readTyped(valuePhrase, context, target);
  if (!target || value === void 0) return void 0;
  if (verb === "fill" || !target.kind || ["dropdown", "field"].includes(target.kind)) {
    return [{ do: verb, target, value }];
  }
  return [{ do: "click", target: { name: value, quoted: true, within: target } }];
}
__name(enter, "enter");
var enterAt = /* @__PURE__ */ __name((verb, separator, order) => ([phrase = ""], context) => cuts(phrase, separator).map(
  ([left, , right]) => order === "value first" ? enter(verb, left, right, context) : enter(verb, right, left, context)
).find(Boolean), "enterAt");
var on = /* @__PURE__ */ __name((verb, fits = () => true) => ([phrase = ""], context) => {
  const targets = /⟦|, /.test(phrase) ? readTargets(phrase, context) : allOf([readTarget(phrase, context)]);
  return targets?.every(fits) ? targets.map((target) => ({ do: verb, target })) : void 0;
}, "on");
function open([phrase = ""], context) {
  const isApp = /^the (?:[\w'-]+ ){0,3}(?:app|application|site|website|home ?page|(?:start|front|landing) page)$/i.test(
    phrase
  );
  const url = readAddress(phrase, context) ?? (isApp ? "" : void 0);
  return url === void 0 ? void 0 : [{ do: "open", url }];
}
__name(open, "open");
function arrive([phrase = ""], context) {
  const target = readTarget(phrase, context);
  const isPlace2 = target && !target.within && target.position === void 0 && !new RegExp("\\p{Lu}", "u").test(target.otherwise?.name ?? "") && !target.quoted;
  const fits = isPlace2 && (target.kind === "list" || target.name && (!target.kind || target.kind === "page"));
  return fits ? [{ do: "click", target, unlessThere: true, opens: true }] : void 0;
}
__name(arrive, "arrive");
function press([keyPhrase = "", targetPhrase], context) {
  const key = readKey(keyPhrase, context);
  const target = targetPhrase ? readTarget(targetPhrase, context) : void 0;
  return key && (target || !targetPhrase) ? [{ do: "press", key, ...target && { target } }] : void 0;
}
__name(press, "press");
function upload([filePhrase = "", targetPhrase], context) {
  const file = quotedValue(filePhrase, context) ?? filePhrase;
  const target = targetPhrase ? readTarget(targetPhrase, context) : { kind: "field" };
  return target && /\.\w+$/.test(file) ? [{ do: "upload", target, file }] : void 0;
}
__name(upload, "upload");
function search([phrase = "", field2], context) {
  const target = field2 ? readTarget(field2, context) : { kind: "field", name: "search" };
  if (target?.kind !== "field") return void 0;
  return [
    { do: "fill", target, value: readValue(phrase, context) ?? "" },
    { do: "press", target, key: "Enter" }
  ];
}
__name(search, "search");
var clickInside = /* @__PURE__ */ __name((name) => ([phrase = ""], context) => {
  const within = readTarget(phrase, context);
  return within && [{ do: "click", target: { kind: "button", name, within } }];
}, "clickInside");
var isTickable = /* @__PURE__ */ __name(({ kind }) => !kind || ["checkbox", "radio", "field", "option"].includes(kind), "isTickable");
var isBox = /* @__PURE__ */ __name(({ kind }) => kind === "checkbox" || kind === "radio", "isBox");
var isField = /* @__PURE__ */ __name(({ kind }) => !kind || kind === "field", "isField");
var isNamed = /* @__PURE__ */ __name(({ name, kind, position }) => name !== void 0 || isControl(kind) && position !== void 0, "isNamed");
var opening = /* @__PURE__ */ __name((groups, context) => on("click", isNamed)(groups, context)?.map((click) => ({ ...click, opens: true })), "opening");
var TYPE = "(?:type|enter|input|write|put|paste|key|fill|provide)(?: in)?";
var CHOOSE = "(?:select|choose|pick)";
var CLICK = "(?:(?:left|single)[- ]click|click|tap|press|hit|push|activate(?= .* (?:button|link|tab)\\b)|follow|use(?! \u27E6\\d+\u27E7 (?:for|as) )|toggle)";
var GO = "(?:go|navigate|browse|head|return|switch)(?: back| over| straight| directly)? to";
var FILE = String.raw`(?:the )?(?:file |image |photo |document )?(${QUOTE}|[\w./-]+)(?: file)?`;
var PROMPT2 = String.raw`the (?:browser(?:'s)? (?:confirmation|confirm|alert|prompt|dialog)|confirm|confirmation|alert|prompt)(?: box| dialog| prompt)?`;
var LOADS = "(?:to (?:fully )?(?:re)?load|to finish loading|loads|(?:has|is) (?:fully )?loaded)";
var BROWSER_BUTTON = String.raw`${CLICK}(?: on)? (?:the )?browser(?:'s)?`;
var RULES = [
  [whole`(?:reload|refresh)(?: the)?(?: current)?(?: page| browser| tab| window| app)?`, () => [{ do: "reload" }]],
  [whole`${BROWSER_BUTTON} (?:reload|refresh)(?: button)?|(?:press|hit) F5`, () => [{ do: "reload" }]],
  [
    whole`(?:go|navigate) back(?: one page| a page| to the previous page| in the browser)?|${GO} the previous page`,
    () => [{ do: "back" }]
  ],
  [
    whole`${BROWSER_BUTTON} back(?: button)?|${CLICK}(?: on)? the back button (?:in|of) the browser`,
    () => [{ do: "back" }]
  ],
  [whole`(?:go|navigate) forwards?(?: one page)?|${BROWSER_BUTTON} forward(?: button)?`, () => [{ do: "forward" }]],
  [whole`(?:${GO}|open(?: up)?|visit|load|launch|start (?:at|on|from)) (.+?)(?: in (?:the|a|your) browser)?`, open],
  [whole`(?:am|is|are) (?:on|at) (.+)`, open],
  [
    whole`(?:wait|pause)(?: for)? (${COUNT}) ?(?:s|secs?|seconds?)`,
    ([count = ""]) => countOf(count) <= 60 ? [{ do: "pause", seconds: countOf(count) }] : void 0
  ],
  [
    whole`(?:wait|pause)(?: for)? (\d{1,4}) ?(?:ms|milliseconds)`,
    ([count]) => [{ do: "pause", seconds: Number(count) / 1e3 }]
  ],
  // Every action already waits for that.
  [whole`wait (?:for|until) the page ${LOADS}(?: fully| completely)?`, () => []],
  [whole`(?:open|launch|start) (?:the|a|your)(?: web)? browser|(?:observe|look at|view) the page`, () => []],
  [whole`(?:find|locate) (.+)`, on("scroll", (target) => isControl(target.kind) || target.quoted === true)],
  [
    whole`(?:open|${CLICK}(?: on)?) (.+),? (?:and|then|and then) ${CHOOSE}s? (${VALUE})`,
    ([field2 = "", value = ""], context) => readTarget(field2, context)?.kind === "dropdown" ? enter("select", value, field2, context) : void 0
  ],
  [whole`\w+(?: it| the \w+)? (?:with|using|via) (\S+\+\S+|Enter|Escape)`, press],
  [whole`(?:accept|confirm) ${PROMPT2}`, () => [{ do: "accept-prompt" }]],
  [whole`(?:dismiss|cancel) ${PROMPT2}`, () => [{ do: "dismiss-prompt" }]],
  [whole`(?:press|hit|push|(?:submit|confirm)(?: it)? with) (.+?)(?: (?:in|on|inside) (?!the keyboard)(.+))?`, press],
  [
    whole`(?:upload|attach|${CHOOSE}(?= the file)) ${FILE}(?: (?:to|in|into|as|for|using|via|with|through) (.+))?`,
    upload
  ],
  [whole`(?:double[- ]?click|double[- ]tap)(?: on)? (.+)`, on("double-click")],
  [whole`right[- ]?click(?: on)? (.+)`, on("right-click")],
  [whole`(?:hover|mouse over|point)(?: over| on| at)? (.+)`, on("hover")],
  [whole`(?:move|put|hover) (?:the |your |my )?(?:mouse|cursor|pointer) (?:over|onto|to|on) (.+)`, on("hover")],
  [whole`focus(?: on)? (.+)`, on("focus")],
  [whole`scroll(?: down| up)? to (.+)`, on("scroll")],
  [whole`scroll (.+) into view`, on("scroll")],
  [
    whole`(?:clear|empty|erase|wipe|blank)(?: out)? (?:the (?:text|contents?|value) (?:in|of|from) )?(.+)`,
    on("clear", isField)
  ],
  [whole`(?:delete|remove) (?:the (?:text|contents?|value)|everything) (?:in|of|from) (.+)`, on("clear", isField)],
  [whole`(?:delete|remove) (the [\w-]+) (?:text|term|value)`, on("clear", isField)],
  [
    whole`(?:say|answer) (yes|no|OK|Cancel)(?: when asked)?`,
    ([word = ""]) => [{ do: /yes|ok/i.test(word) ? "accept-prompt" : "dismiss-prompt" }]
  ],
  [whole`wait a (?:moment|bit|second)`, () => [{ do: "pause", seconds: 1 }]],
  [whole`leave (.+) (?:empty|blank)`, on("clear", isField)],
  [whole`(?:un-?check|un-?tick|deselect|unselect|disable|(?:turn|switch|toggle) off) (.+)`, on("untick", isTickable)],
  [whole`(?:turn|switch|toggle) (.+) off`, on("untick", isTickable)],
  [whole`(?:tick(?: off)?|check off|enable|(?:turn|switch|toggle) on) (.+)`, on("tick", isTickable)],
  [whole`(?:turn|switch|toggle) (.+) on`, on("tick", isTickable)],
  [whole`set (.+) to (?:checked|on)`, on("tick", isTickable)],
  [whole`set (.+) to (?:unchecked|off)`, on("untick", isTickable)],
  // "Check the total" asks for a look, not for a tick.
  [whole`check (.+)`, on("tick", (target) => isTickable(target) && (target.quoted === true || !!target.kind))],
  [whole`(?:${CHOOSE}|mark) (.+)`, on("tick", isBox)],
  [whole`${TYPE} (.+)`, enterAt("fill", / (?:into|in to|in|inside|as|for|on) /gi, "value first")],
  [whole`(?:fill(?: in| out)?|populate) (.+)`, enterAt("fill", / (?:in )?with /gi, "field first")],
  [
    whole`(?:change|switch) (.+) from \S+ to (.+)`,
    ([field2 = "", value = ""], context) => enter("fill", value, field2, context)
  ],
  [whole`(?:set|change|update) (?:the value of )?(.+)`, enterAt("fill", / to /gi, "field first")],
  [whole`replace the (?:text|contents?|value) (?:in|of) (.+)`, enterAt("fill", / with /gi, "field first")],
  [
    whole`${TYPE} ([\w -]+ ${QUOTE}) and ([\w -]+ ${QUOTE})`,
    (pairs, context) => allOf(pairs.map((pair) => enterAt("fill", / (?=⟦)/g, "field first")([pair], context)))?.flat()
  ],
  [whole`${TYPE} (.+ ${QUOTE})`, enterAt("fill", /(?: as| of)? (?=⟦\d+⟧$)/gi, "field first")],
  [
    whole`${TYPE} (${VALUE})`,
    ([phrase = ""], context) => {
      const value = readValue(phrase, context) ?? "";
      const { antecedent: target } = context;
      return [target?.kind === "field" ? { do: "fill", target, value } : { do: "type", value }];
    }
  ],
  [whole`add (.+ (?:field|input|box))`, enterAt("fill", / (?:to|in|into) /gi, "value first")],
  [whole`search for (${VALUE})(?: (?:in|using|with) (.+))?`, search],
  [whole`submit (.*form)`, clickInside("submit")],
  [whole`(?:close|dismiss) (.*(?:dialog|modal|pop-?up))`, clickInside("close")],
  [whole`${CHOOSE} (.+)`, enterAt("select", / (?:from|in|as|for|under) /gi, "value first")],
  [whole`use (.+)`, enterAt("fill", / (?:for|as) /gi, "value first")],
  [whole`${CLICK}(?: on| in| into| inside)? (.+)`, on("click")],
  [whole`(?:open(?: up)?|launch|visit|${GO}) (.+)`, arrive],
  [whole`(?:open(?: up)?|go into) (.+)`, opening],
  [whole`(?:${CHOOSE}|expand|collapse|${GO}) (.+)`, on("click", isNamed)],
  [whole`open(?: up)? (.+)`, on("click", ({ kind }) => kind === "dropdown")]
];
var SUBJECT = new RegExp(`^${PERSON} (?:(?:then|now|also|has|have|will|tries to|try to) )*`, "i");
var AGAIN = /(?<=⟧|\b(?:button|link|field|box|tab|page|back|forward|it)) (?:again|once more|one more time)$/i;
var PURPOSE2 = /(?<=⟧|\b(?:button|link|icon|enter|return|escape|esc|key)|again|more) to (?:(?:submit|confirm|continue|proceed|save|search|open|close|dismiss|cancel|expand|collapse)(?: it| (?:the|your|my) (?:form|changes|dialog|modal|menu))?|(?:log|sign) (?:in|out))$/i;
var MEANS = /^(?:submit|confirm|cancel|close|dismiss|continue|save)(?: it| the \w+)? (?:by (?=\w+ing )|(with|using|via) )/i;
var REPEATED = whole`(.+) (?:twice|(${COUNT}) times)`;
var MAX_REPEATS = 20;
function imperative(clause) {
  const phrase = clause.replace(SUBJECT, "").replace(/^\S+/, baseForm);
  const isThirdPerson = /^(?!I |we |you |they )/i.test(clause) && SUBJECT.test(clause);
  return isThirdPerson ? phrase.replace(/^(?!does |has |is )(\w+?)(?:(?<=sh|ch|ss|x)es|(?<!s)s)\b/, "$1") : phrase;
}
__name(imperative, "imperative");
function readAction(clause, given) {
  const context = { ...given, acting: true };
  return (context.free ? readIntent(imperative(clause), context, readPlain) : void 0) ?? readPlain(clause, context);
}
__name(readAction, "readAction");
function readPlain(clause, context) {
  const phrase = clause.replace(SUBJECT, "").replace(/^(double|right) (?=click)/i, "$1-").replace(/^\S+/, baseForm).replace(MEANS, (_, tool) => tool ? "press " : "").replace(/^\S+/, baseForm).replace(PURPOSE2, "").replace(AGAIN, "");
  const [, repeated, count = "two"] = REPEATED.exec(phrase) ?? [];
  if (!repeated) return applyRules(RULES, phrase, context);
  const times = countOf(count);
  const once = times > 0 && times <= MAX_REPEATS ? applyRules(RULES, repeated, context) : void 0;
  return once && Array.from({ length: times }, () => once).flat();
}
__name(readPlain, "readPlain");
var leadingVerb = /* @__PURE__ */ __name((clause) => clause.replace(SUBJECT, "").split(" ")[0] ?? "", "leadingVerb");

// src/steps/grammar/asides.ts
var WE = "(?:I|we|you|they|(?:the|an?) (?:user|customer|visitor|admin|administrator|operator|tester))";
var INTENDS = "(?:'d| would)? (?:(?:then|now|also|just|first|next|will|shall|should|must|can|am|are|is) )*(?:(?:like|wants?|needs?|have|has|going|decides?|proceeds?|ready) to )?";
var OPENINGS = [
  "(?:given|when(?= I | we | you | the user ))|(?:and|then|now|next|finally|lastly|last of all|first(?: of all)?(?=,)|also|please|afterwards|after that|again|this time|just|simply|quickly)",
  "(?:ok(?:ay)?|right|great|good|well|alright|so)(?=,)|so",
  "to (?:start|begin|finish)(?: with| off| up)?(?=,)|as an? \\w+(?: \\w+)?(?=,)|while (?:I am |we are )?(?:here|there|at it)",
  "let(?: is|'s| us| me)|(?:it is )?time to|go ahead and|go on and|(?:start|begin|finish)(?: off| up)? by|(?:try|tries|attempts?) to|try(?= \\w+ing\\b)"
];
var ASIDES2 = [
  // A reason of one's own is no claim about the page.
  [new RegExp("^(?:I|we|that|this|it)\\b[^\u27E6\\d]*?,? so (?=\\p{Ll})", "iu"), ""],
  [new RegExp("^(?:in order )?to \\p{Ll}[^,\u27E6]*, (?=\\p{Ll})", "iu"), ""],
  [new RegExp(`^(?:(?:${OPENINGS.join("|")}),? )+`, "i"), ""],
  [new RegExp(`^${WE}${INTENDS}(?<=\\b(?:to|shall|will|should|must|can) )`, "i"), ""],
  [
    /,? (?:just )?(?:to be (?:sure|safe|certain)|to (?:double-)?check|for good measure|for (?:now|a (?:moment|second))|one last time)(?=$|,| and| then)/gi,
    ""
  ],
  [new RegExp("\\b(?:something|anything)(?: \\p{L}+){0,4},? (?:like|such as|say|for example|e\\.g\\.),? ", "giu"), ""],
  [/^(?:take|have) (?:a|an|another|one)(?: \w+)? (?:look|peek|glance)\b/i, "look"],
  [/^(?:move|carry|go) on to\b|^(?:switch|flip|hop|head|jump|pop) (?:back )?over to\b/i, "go to"],
  [/, (?:top|bottom|upper|lower)[ -](?:left|right)(?: corner)?(?=$|\)|,)/gi, ""],
  [new RegExp("(?<=^click) once\\b|,? without \\p{L}+ing(?: any\\w*)?(?: \\p{Ll}+){0,2}$", "iu"), ""],
  [/^back to\b/i, "go back to"]
];
function withoutAsides(masked) {
  const plain = ASIDES2.reduce((text, [aside, rest]) => text.replace(aside, rest), masked);
  return plain === masked ? plain : withoutAsides(plain);
}
__name(withoutAsides, "withoutAsides");

// src/steps/grammar/predicates.ts
var HELPERS = "is|are|am|be|been|was|were|has been|have been|should|must|will|shall|can|does|do|to|becomes?|remains?|stays?|gets?|now|still|also|both|all|then|currently|already|not|no longer";
var LEADING_HELPERS = new RegExp(`^(?:(?:${HELPERS}) )*`, "i");
var TRAILING_FILLER = / (?:again|now|yet|any ?more|any longer|too|as well|by default|successfully)$/i;
function splitPredicate(phrase) {
  const helpers = LEADING_HELPERS.exec(phrase)?.[0] ?? "";
  const negations = helpers.match(/\b(?:not|no longer)\b/gi)?.length ?? 0;
  return {
    core: withoutPage(withoutPage(phrase.slice(helpers.length)).replace(TRAILING_FILLER, "")),
    not: negations % 2 === 1,
    copula: /\b(?:is|are|am|be|been|was|were|becomes?|remains?|stays?)\b/i.test(helpers)
  };
}
__name(splitPredicate, "splitPredicate");
var negated = /* @__PURE__ */ __name((not) => not ? { not } : {}, "negated");
var COUNTED = whole`(exactly |only |just |at least |at most |more than |fewer than |less than )?(${COUNT}|a single) (.+)`;
function readCount(phrase, context, scope) {
  const [, bound = "", number = "", things = ""] = COUNTED.exec(phrase) ?? [];
  const read2 = things ? readTarget(things, { ...context, counting: true }, true) : void 0;
  const isRecord = read2 && !read2.name && (read2.kind === "table" || read2.kind === "message") && (context.listing || scope);
  const counted = isRecord ? { ...read2, kind: "item", hint: read2.kind } : read2;
  const target = counted && scope ? placeIn(counted, scope) : counted;
  if (!target?.kind || target.kind === "item" && !target.within && !context.free) return void 0;
  const count = (/single/i.test(number) ? 1 : countOf(number)) + (/more/i.test(bound) ? 1 : /fewer|less/i.test(bound) ? -1 : 0);
  const match = /least|more/i.test(bound) ? "at-least" : /most|fewer|less/i.test(bound) ? "at-most" : "equals";
  return count < 0 || count === 0 && match === "at-least" ? void 0 : [{ check: "count", target, match, count }];
}
__name(readCount, "readCount");
function readPresence(phrase, not, context, scope) {
  const [, wanted, unwanted] = /^(.+?),? (?:instead of|rather than|but not|and not) (.+)$/i.exec(phrase) ?? [];
  if (wanted && unwanted && !not) {
    return allOf([readPresence(wanted, false, context, scope), readPresence(unwanted, true, context, scope)])?.flat();
  }
  const none = /^(?:no|neither) (.+)$/i.exec(phrase)?.[1];
  const isRecords = !!none && !!context.listing && new RegExp("^\\p{Ll}+s$", "u").test(none) && !kindOf(none, true);
  if (isRecords && !not) return readCount(`0 ${none}`, { ...context, free: true }, scope);
  if (none) return not ? void 0 : readPresence(none, true, context, scope);
  if (COUNTED.test(phrase)) return not ? void 0 : readCount(phrase, context, scope);
  const things = not ? phrase.replace(/^(?:any|either) /i, "") : phrase;
  const several = not ? readTarget(things, context, true) : void 0;
  const targets = several ? [several] : readTargets(things, context, not ? "and|or|nor" : "and");
  return targets?.map((target) => {
    const isRecord = target.kind === "table" && isWording(target) && context.listing;
    const thing = isRecord ? { ...target, kind: void 0, hint: "table" } : target;
    return { check: "visible", target: scope ? placeIn(thing, scope) : thing, ...negated(not) };
  });
}
__name(readPresence, "readPresence");
var SHOWN = "visible|shown|displayed|present|listed|there|seen|rendered|appears?|(?:has |have )?appeared|(?:shows?|pops?|comes?|turns?) up|showing|exists?|reappears?|on (?:the |this )?(?:page|screen)";
var GONE = "hidden|gone|invisible|absent|missing|removed|disappears?|vanish(?:es)?|(?:goes|go) away|(?:has |have )?(?:disappeared|vanished|gone)";
var VISIBILITY = whole`(?:(${SHOWN})|(${GONE}))?(?:(?:^| )(?:in|inside|within|on|from|under) (.+))?`;
function readVisibility(subject, predicate, context) {
  const core = /^[Aa]n? [a-z ]+$/.test(subject) ? predicate.core : predicate.core.replace(/^added to (?=the )/i, "shown in ");
  const [, shown, gone, place] = VISIBILITY.exec(core) ?? [];
  if (!shown && !gone && !(place && predicate.copula)) return void 0;
  const scope = place ? readScope(place, context) : void 0;
  return place && !scope ? void 0 : readPresence(subject, predicate.not !== Boolean(gone), context, scope);
}
__name(readVisibility, "readVisibility");
var state = /* @__PURE__ */ __name((name, holds3 = true) => (_, { target, not }) => [{ check: "state", target, state: name, ...negated(not === holds3) }], "state");
var takesInput = /* @__PURE__ */ __name(({ kind }) => kind === "field" || kind === "dropdown", "takesInput");
var content = /* @__PURE__ */ __name((match, check) => ([phrase = ""], { target, not, context }) => {
  if (not && match === "contains" && target.kind === "dropdown") return void 0;
  const parts = match === "contains" ? listParts(phrase, not ? "and|or" : "and") : [phrase];
  const values = allOf(parts.map((part) => readValueOrName(part, context)));
  if (!values || match === "contains" && values.some((value) => !value.trim())) return void 0;
  return values.map((value) => {
    if (!target.name && target.position === void 0 && match === "contains" && !check) {
      const named3 = { name: value, quoted: true };
      const visible2 = { check: "visible", ...negated(not) };
      if (target.kind === "heading") return { ...visible2, target: { ...target, ...named3 } };
      if (isContainer(target.kind)) return { ...visible2, target: { ...named3, within: target } };
    }
    return { check: check ?? (takesInput(target) ? "value" : "text"), target, match, value, ...negated(not) };
  });
}, "content");
var opening2 = /* @__PURE__ */ __name((opens) => (groups, subject) => {
  const { target, not } = subject;
  const appears = target.kind && ["dialog", "menu", "form", "sidebar", "message", "page"].includes(target.kind);
  if (appears || !target.kind && !isWording(target) && !target.otherwise)
    return [{ check: "visible", target, ...negated(not === opens) }];
  const isRecord = opens && !not && (target.kind === "table" || !target.kind && (target.hint || target.otherwise));
  return isRecord ? void 0 : state("expanded", opens)(groups, subject);
}, "opening");
var TEXT = "(?:(?:the |an? )?(?:text|message|words?|label|phrase|number|value) )?";
var SHOWS = "(?:contains?|includes?|shows?|showing|displays?|says?|reads?|mentions?|lists?|holds?|states?|has|have|offers?)";
var RULES2 = [
  [whole`checked|ticked|(?:turned |switched |toggled )?on`, state("checked")],
  [whole`unchecked|unticked|(?:turned |switched )?off`, state("checked", false)],
  [whole`enabled|clickable`, state("enabled")],
  [whole`disabled|gr[ae]yed[- ]out`, state("enabled", false)],
  [whole`editable`, state("editable")],
  [whole`read[- ]?only`, state("editable", false)],
  [whole`focus+ed|in focus|(?:(?:has|have|receives?) )?(?:the )?focus`, state("focused")],
  [whole`selected`, state("selected")],
  [
    whole`active`,
    (groups, subject) => subject.target.kind === "tab" ? state("selected")(groups, subject) : void 0
  ],
  [whole`expanded|opens?|opened`, opening2(true)],
  [whole`collapsed|closes?|closed|dismissed`, opening2(false)],
  [
    whole`empty|blank|cleared|emptied`,
    (_, { target, not }) => {
      if (target.kind !== "list" && target.kind !== "table") {
        return [{ check: "value", target, match: "equals", value: "", ...negated(not) }];
      }
      const parts = { kind: target.kind === "list" ? "item" : "row", within: target };
      return [{ check: "count", target: parts, match: not ? "at-least" : "equals", count: not ? 1 : 0 }];
    }
  ],
  [whole`(?:has|have|holds?|with) (?:the |a )?value (?:of )?(.+)`, content("equals", "value")],
  [
    whole`(?:set to|at(?= [\d⟦])|(?:pre-?)?(?:filled|populated)(?: in)? with|defaults? to|(?:pre-?)?set to) (.+)`,
    content("equals", "value")
  ],
  [whole`(?:has|have) (.+) selected`, content("equals", "value")],
  [whole`(?:(?:${SHOWS} )?exactly|equals?|equal to|label+ed|(?:has|have) (?:the )?text) (.+)`, content("equals")],
  [whole`(?:(?:changes?|updates?|goes|go|drops?|increases?|decreases?|changed|updated) to) (.+)`, content("contains")],
  [whole`${SHOWS}:? ${TEXT}(.+)`, content("contains")],
  [
    whole`${SHOWS} (.+)`,
    ([phrase = ""], { target, not, context }) => isContainer(target.kind) || !target.kind ? readPresence(phrase, not, context, { kind: "section", ...target }) : void 0
  ],
  [
    whole`(${VALUE})`,
    (groups, subject) => {
      const isValue2 = subject.copula && readValue(groups[0] ?? "", subject.context) !== void 0;
      return isValue2 ? content("equals")(groups, subject) : void 0;
    }
  ],
  [
    new RegExp("^(\\p{Lu}.*)$", "u"),
    (groups, subject) => subject.context.free && subject.copula ? content("equals")(groups, subject) : void 0
  ]
];
var PAGE_SHOWS = whole`${SHOWS}:? (.+)`;
function readProperty(target, predicate, context) {
  const isAboutHref = target.kind === "link" && /^go(?:es)? to /i.test(predicate.core);
  if (isAboutHref) return void 0;
  if (target.kind === "page" && !/^(?:open|close)/i.test(predicate.core)) return void 0;
  return applyRules(RULES2, predicate.core, { ...predicate, target, context });
}
__name(readProperty, "readProperty");

// src/steps/grammar/claims.ts
var BE = "(?:is|are|should be|has been|have been|gets?)";
var SEEN = `(?:(?:${BE}|stays?|remains?) (?:shown|displayed|visible|listed|open|there)|(?:should )?(?:appears?|opens?|loads?|(?:pops?|shows?|comes?) up))`;
var SHOWS2 = "(?:should )?(?:shows?|lists?|displays?|contains?|has|have|includes?|mentions?|gives?|names|reports|quotes|asks for|sees?)";
var REWORDINGS = [
  [
    /(?<!\bnot) (?:now|still|also|(?<=\bare )(?:both|all)|already|here|to begin with|at first|just(?= (?:says|reads))|(?<=s )in it|(?:beside|next to) it|immediately|instantly|automatically|successfully|clearly|right away|straight away|as expected|once more|again|in total|as well|too)(?=$|,| )/gi,
    ""
  ],
  [/\b(?:its|their) /gi, "the "],
  [/ makes no mention of /i, " does not mention "],
  [/\b(no|any) (?:mention|sign|trace) of /gi, "$1 "],
  [/^an? (table|list) (?:of|with) (\w+ [\w ]+?) (?:appears|is (?:shown|displayed))$/i, "the $1 shows $2"],
  [/ (?:is|goes|go|are|returns?|grows|drops) (?:back |down |up )?to (?=(?:all )?\w+ \w+s$)/i, " shows "],
  [
    /^there (?:is|are) (?=(?:only |just |exactly )?(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten) )/i,
    "I see "
  ],
  [/ (?:is|are) (?:showing|left)(?= in |[:,]|$)/i, " is shown"],
  [/ (?:holds|offers) /i, " shows "],
  // Any row would do for "a new row" that has no name.
  [/\b(the|an?) (?:newly (?:created|added)|new) (?=\S+ )(?!(?:row|item|entry|card|line)\b[^⟦]*$)/gi, "$1 "],
  [/\b(the|an?) (?:same|full|whole|matching|usual|original|remaining) (?=\S+ )/gi, "$1 "],
  [/(?<=\bbuttons? )(is|are|should be) (?:available|offered)$/i, "$1 enabled"],
  [/\ball (?:of )?(?:the )?(?=(?:\d+|two|three|four|five|six|seven|eight|nine|ten) )/gi, ""],
  [/\b(?:is|are) back(?= in | on the list|[:,]|$)|\b(?:comes?|came) back\b|\breturns?$/gi, "is shown"],
  [
    /\b(is|are|was|were|be|been|not|longer) (?:(?<=(?:not|longer) )available|(?<=⟧.*)(?:added|created)|offered|included|loaded|in view)(?=$| (?:in|on|to|under) )/gi,
    "$1 shown"
  ],
  [/ shown to the /gi, " shown in the "],
  [/\b(is|are|been|should be) (?:deleted|filtered out)\b|\bdrops? out\b/gi, "is gone"],
  [/ (?:is|are) (?:nowhere(?: to be seen)?|not found)(?=$| on | in )/gi, " is not shown"],
  [/ loads?$/i, " is shown"],
  [/ (?:among|amongst) the /gi, " in the "],
  [/ (?:stays?|remains?)(?= in |[:,]|$)/i, " is shown"],
  [
    / (?:is|are) (?:narrowed|filtered|reduced)(?: down)? to (?:only |just )?| (?:narrows|shrinks|filters)(?: down)? to (?:only |just )?/i,
    " shows only "
  ],
  [/ (?:switches|changes|updates|expands) to show /i, " shows "],
  [/ (?:turns into|switches to|flips to) /i, " changes to "],
  [/ (?:is|are) (?:highlighted|active|the (?:active|selected|current) (?:one|tab))$/i, " is selected"],
  [/^no (\w+s) (?:match|are found|remain)$/i, "0 $1 are listed"],
  [/ (?:shows? up|appears?|is) among the (\w+s)\b/i, " is shown in the $1"],
  [/, (⟦\d+⟧) among them$/i, ", including $1"],
  [/ (?:goes|go|is) back to (?=showing|listing)(?:show|list)ing /i, " shows "],
  [/ (?:has|have) (?:gone|dropped|risen|changed)(?: up| down)? to | (?:is|are) (?:up|down) to (?=\S+$)/i, " is "],
  [/^(?:it|the page|the browser|the app) asks (?:me |you )?(?=to confirm|for confirmation)/i, "I am asked "],
  [/(?<=with the \w+) (?:down|up|now) (?:to|at)(?= \S+$)/i, ""],
  [/^nothing (?:is|gets) (?=listed)/i, "0 items are "]
];
var reword = /* @__PURE__ */ __name((phrase) => REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), phrase), "reword");
var visible = /* @__PURE__ */ __name((target) => ({ check: "visible", target }), "visible");
var A_PERSON = whole`${PERSON}`;
function asPlace(subject, context) {
  const isPage = /^it$/i.test(subject) && !context.antecedent && !context.recalled;
  if (isWholePage(subject) || A_PERSON.test(subject) || isPage) return null;
  const thing = readTarget(subject, context);
  if (!thing || thing.kind === "page" || isContainer(thing.kind)) return thing;
  if (isWording(thing) || isControl(thing.kind)) return thing.name ? { ...thing, kind: "surroundings" } : void 0;
  return thing.kind === "message" ? thing : { ...thing, kind: "section" };
}
__name(asPlace, "asPlace");
function inside(subject, things, context) {
  const place = asPlace(subject, context);
  return place === void 0 ? void 0 : readPresence(things, false, context, place ?? void 0);
}
__name(inside, "inside");
function inTheRoleOf(noun, value, subject, context) {
  const [name, place] = [readValueOrName(value, context), asPlace(subject, context)];
  if (!name || place === void 0 || !isNoun(noun, context)) return void 0;
  const within = { kind: "section", name: noun.toLowerCase() };
  return [visible({ name, quoted: true, within: place ? placeIn(within, place) : within })];
}
__name(inTheRoleOf, "inTheRoleOf");
function ofRecord(record, attribute, value, context) {
  const [within, label] = [asPlace(record, context), readValue(attribute, context) ?? attribute];
  const name = readValue(value, context) ?? (new RegExp("^\\p{Ll}+$", "u").test(value) && !isPredicate(value) ? value : void 0);
  const isRecord = within && (isWording(within) || within.position !== void 0) && within.kind !== "page";
  if (!name || !isNoun(label, context) || within === void 0) return void 0;
  return isRecord ? [visible({ name, quoted: true, attribute: label.toLowerCase(), within })] : inTheRoleOf(label, value, record, context);
}
__name(ofRecord, "ofRecord");
var isPredicate = /* @__PURE__ */ __name((word) => /^(?:empty|blank|gone|hidden|missing|shown|visible|there|listed|correct|right|wrong|same|unchanged|open|closed|first|last|not|read|unread|\w+er)$/.test(
  word
) || new RegExp(`^(?:${APPEARANCE})$`).test(word), "isPredicate");
function only(things, place, context) {
  const checks = place === void 0 ? void 0 : readPresence(things, false, context, place ?? void 0);
  const [first] = checks ?? [];
  if (checks?.length === 1 && first?.check === "count") return checks;
  const names = allOf(
    (checks ?? []).map((check) => check.check === "visible" && !check.not ? check.target : void 0)
  );
  const one = names?.[0]?.otherwise ?? names?.[0];
  if (!checks || !names || !one || !isWording(one)) return void 0;
  const target = { kind: "item", alongside: one.name, ...place && { within: place } };
  return [...checks, { check: "count", target, match: "equals", count: names.length }];
}
__name(only, "only");
var both = /* @__PURE__ */ __name((...parts) => allOf(parts)?.flat(), "both");
var rules2 = /* @__PURE__ */ __name((read2) => [
  [
    whole`(.+?) (?:${SEEN}|${BE}|comes?) (before|above|ahead of|after|below) (.+?)(?: in (the [\w ]+))?`,
    ([one = "", way = "", other = "", list2 = ""], context) => {
      const within = readScope(list2 || "the list", context);
      const pair = [one, other].map((phrase) => readTarget(phrase, context)).map((thing) => thing && isWording(thing) && !thing.kind && { ...thing, within });
      const [target, precedes] = /after|below/i.test(way) ? pair.reverse() : pair;
      return within && target && precedes ? [{ check: "visible", target, precedes }] : void 0;
    }
  ],
  [
    whole`(.+?) ${BE} by (${VALUE})`,
    ([record = "", value = ""], context) => ofRecord(record, "author", value, context)
  ],
  [
    whole`(.+⟧.*?|⟦\d+⟧)'s (.+?) (?:is|reads|shows|shows as) (\S+)`,
    ([record = "", attribute = "", value = ""], context) => ofRecord(record, attribute, value, context)
  ],
  [
    whole`the (.+?) (?:of|for|next to|beside|on) (.*⟧(?: \w+)?) (?:is|reads|shows|says|(?:drops|goes|changes)(?: up| down)? to) (\S+)`,
    ([attribute = "", record = "", value = ""], context) => ofRecord(record, attribute, value, context)
  ],
  [
    whole`(.+?) ${SHOWS2} (?:an?|the) (.+?) (?:of|as) (${VALUE})`,
    ([record = "", attribute = "", value = ""], context) => ofRecord(record, attribute, value, context)
  ],
  [
    whole`(?:(.+?) (?:is|was|comes|came) )?(?:it )?(?:sent )?from (${VALUE}),? (?:and )?(?:sent |addressed )?to (${VALUE})`,
    ([subject, from = "", to = ""], context) => both(inTheRoleOf("sender", from, subject || "I", context), inTheRoleOf("recipient", to, subject || "I", context))
  ],
  [
    whole`(.+?) (?:${SHOWS2}|are) (\w+(?:, \w+)*,? and \w+)`,
    ([subject = "", words = ""], context) => {
      const within = asPlace(subject, context);
      return within ? listParts(words).map((name) => visible({ name, reported: true, within })) : void 0;
    }
  ],
  [
    whole`the (?:site|app|application|website)(?: is (?:called|named|titled)|(?:'s)? name is) (${VALUE})`,
    ([value = ""], context) => [visible({ name: readValue(value, context), quoted: true, kind: "page" })]
  ],
  [
    whole`(?:only|just) (.+?) (?:${SEEN}|(?:is|are) left|match(?:es)?)(?: in (.+))?`,
    ([things = "", place], context) => only(things, place ? readScope(place, context) : null, context)
  ],
  [
    whole`(.+?) (?:is|are) the (?:only|single|sole) [\w -]+?(?: (?:in|on) (the .+))?`,
    ([things = "", place], context) => only(things, place ? readScope(place, context) : null, context)
  ],
  [
    whole`(.+?) (?:only ${SHOWS2}|${SHOWS2} (?:only|just)) (.+)`,
    ([subject = "", things = ""], context) => only(things, asPlace(subject, context), context)
  ],
  [
    whole`(.+?) (?:${BE}|${SEEN}|comes?) (?:at the )?(first|top|last|bottom)(?: (?:in|of) (the (?!page|screen).+))?`,
    ([subject = "", end = "", list2 = ""], context) => {
      if (!list2 && /top|bottom/i.test(end)) return void 0;
      const within = readScope(list2 || "the list", context);
      const item = { kind: "item", position: /first|top/i.test(end) ? 0 : -1, within };
      return within && readPresence(subject, false, context, item);
    }
  ],
  [
    whole`(?:I am|we are|the user is|you are) (?:asked|prompted) (?:to confirm(?: \w+| the \w+)?|for confirmation)|an? (?:\w+ )?(?:dialog|confirmation|prompt|pop-?up|box)(?: appears| opens)?,? (?:asks|asking)(?: me| you)? (?:to confirm(?: the \w+)?|for confirmation)`,
    () => [visible({ kind: "dialog" })]
  ],
  [
    whole`(.+?)(?: ${SEEN},?)? (?:(?:says?|saying|reads?|states?|stating|explains?|confirms?|confirming|warns?(?: me| you)?|asks|asking|(?:tells?|telling) (?:me|you|us|the user))(?: that)?|(?:shows?|indicates?|reports?) that) (.+)`,
    ([subject = "", said = ""], context) => {
      if (said.includes("\u27E6")) return read2(`${subject} shows ${said}`, context);
      const place = asPlace(subject, context);
      const name = said.replace(/^there (?:are|is) /i, "");
      if (place === void 0 || /,| (?:and|but|or) /.test(name) || /^[\d\s]*$/.test(name)) return void 0;
      return [visible({ name, reported: true, ...place && { within: place } })];
    }
  ],
  [
    whole`(.+?) ${SHOWS2} (${VALUE}) as (?:the|an?) (.+)`,
    ([subject = "", value = "", noun = ""], context) => inTheRoleOf(noun, value, subject, context)
  ],
  [
    whole`(${VALUE}) (?:${SEEN}|${BE}) (?:as )?the ([\w -]+)`,
    ([value = "", noun = ""], context) => inTheRoleOf(noun, value, "I", context)
  ],
  [whole`(the .+?) ${SEEN} as (${VALUE})`, ([subject, value], context) => read2(`${subject} shows ${value}`, context)],
  [
    whole`(.+?) ${BE} (?:(?:called|named|titled)|(?:sent |addressed )?(from|to)|(\w{3,}?)(?<!e)ed(?: as| with| by| to)?) (${VALUE})`,
    ([subject = "", way = "", stem = "", value = ""], context) => way || stem ? inTheRoleOf(
      way ? /from/i.test(way) ? "sender" : "recipient" : stem.replace(/(.)\1$/, "$1"),
      value,
      subject,
      context
    ) : inside(subject, value, context)
  ],
  [
    whole`(.+?) (${SEEN}(?: (?:in|on) .+?)?),? (?:with|showing|listing|containing|including|offering|next to|beside|under(?= ⟦)) (.+)`,
    ([subject = "", seen = "", things = ""], context) => {
      const place = /(?:in|on) (.+)$/.exec(seen)?.[1];
      const holder = place && !isWholePage(place) ? `${subject} in ${place}` : subject;
      const isVisit = asPlace(subject, context) === null && !readTarget(subject, context);
      const isTitled = readTarget(subject, context)?.kind !== void 0 && /^the (?:title|heading) \S+$/i.test(things);
      const held = inside(holder, isTitled ? things.replace(/^the \w+ /, "") : things, context);
      return both(isVisit ? [] : read2(`${subject} ${seen}`, context), held);
    }
  ],
  [
    whole`((?:I am|we are|you are|the user is|I land|I return) .*\b(?:on|to|at) (.+?)),? (?:with|showing|which (?:shows|lists)|where I (?:can )?see) (.+)`,
    ([visit = "", , things = ""], context) => both(read2(visit, context), readPresence(things, false, context))
  ],
  [
    whole`(.+?) ${SEEN}(?: (?:in|on) (.+))?`,
    ([subject = "", place], context) => {
      const thing = readTarget(subject, context);
      const record = thing?.otherwise ?? thing;
      if (!record || thing?.position !== void 0 || record.kind && record.kind !== "table" && record.kind !== "item")
        return void 0;
      const within = place ? readScope(place, context) : void 0;
      if (place && !within) return void 0;
      return [visible({ ...record, ...isWording(record) && { kind: "page" }, ...within && { within } })];
    }
  ],
  [whole`(.+?) ${SHOWS2} (.+)`, ([subject = "", things = ""], context) => inside(subject, things, context)],
  [
    whole`(.+?) ${BE}(?: marked(?: as)?)? (\w+)`,
    ([subject = "", word = ""], context) => {
      const within = asPlace(subject, context);
      const isRecord = within && isWording(within) && !isControl(readTarget(subject, context)?.kind) && within.kind !== "page";
      return isRecord && !isPredicate(word) ? [visible({ name: word, reported: true, within })] : void 0;
    }
  ]
], "rules");
function readElaborated(phrase, context, read2) {
  const joints = /: | [-–—] |,? (?:including|namely|showing) |, (?=⟦|[\d$])| \(|,? (?:with|next to|beside) /gi;
  for (const [claim, joint, rest] of cuts(phrase, joints)) {
    const checks = read2(claim, context);
    const last = checks?.at(-1);
    if (!checks || !last || !("target" in last) || "not" in last && last.not) continue;
    const { target } = last;
    const isAround = /with|next|beside|showing/.test(joint) && last.check === "visible";
    if (!isAround && /next|beside/.test(joint)) continue;
    const isText = !isContainer(target.kind) && target.kind !== "page";
    const around3 = { ...target, kind: isText ? isWording(target) ? "surroundings" : "section" : target.kind };
    const isHolder = isAround || last.check === "visible" && !isWording(target);
    const place = isHolder ? around3 : last.check === "text" ? { kind: "section", ...target } : target.within;
    const details = readPresence(joint === "(" ? rest.replace(/\)$/, "") : rest, false, context, place);
    if (details) return [...checks, ...details];
  }
  return void 0;
}
__name(readElaborated, "readElaborated");
function readClaim(written2, context, readPlain3) {
  const simple = /* @__PURE__ */ __name((phrase2, inner) => readPlain3(phrase2, inner) ?? applyRules(rules2(readPlain3), phrase2, inner), "simple");
  const phrase = reword(written2);
  const plain = readPlain3(phrase, context);
  const isOfRecord = plain?.some((check) => check.check === "text" && check.target.quoted && check.target.hint);
  if (plain && !isOfRecord) return plain;
  return applyRules(rules2(simple), phrase, context) ?? plain ?? readElaborated(phrase, context, simple);
}
__name(readClaim, "readClaim");

// src/steps/grammar/checks.ts
var LEAD_IN = /^(?:(?:verify|check|confirm|ensure|assert|validate|observe|notice|note|expect|make sure|see that)s?(?: that)?|waits? (?:until|till|for)) /i;
var HAPPENED = String.raw`(?: (?:are|is|were|was|should|must|be|have|has|been|logged|shown|present|reported|thrown|printed|appears?|occur|occurs|occurred|in|to|on|the|browser|console|page|during|throughout|test|run|flow|at any point))*`;
var ERRORS = "(?:(?:browser |javascript |js )?console errors?|(?:javascript|js|uncaught) errors?|errors?(?=.* console))";
var NONE = "(?:there (?:are|is|were|should be|must be) |the page (?:has|logs|loads with) )?(?:no|zero)";
var CONSOLE = "(?:the )?(?:browser )?console";
var FAILURES = "(?:failed (?:network |api |http )?(?:requests|calls)|network (?:errors|failures))";
var HEALTH = [
  [
    whole`${NONE} ${ERRORS} (?:or|and no) ${FAILURES}${HAPPENED}`,
    () => [{ check: "no-console-errors" }, { check: "no-failed-requests" }]
  ],
  [
    whole`${CONSOLE} (?:does|should|must) not (?:show|have|contain|log) (?:any )?errors`,
    () => [{ check: "no-console-errors" }]
  ],
  [
    whole`${NONE} ${ERRORS}${HAPPENED}|${CONSOLE} (?:(?:shows|has|contains|logs|should (?:show|have|contain)) no errors|(?:is|stays|should be) (?:clean|free of errors))`,
    () => [{ check: "no-console-errors" }]
  ],
  [
    whole`${NONE} ${FAILURES}${HAPPENED}|no (?:network )?requests? (?:fails?|failed)`,
    () => [{ check: "no-failed-requests" }]
  ]
];
var URL_SUBJECT = whole`(?:the )?(?:current |page |page's |browser |browser's )?(?:url|address|address bar|path|location)`;
var TITLE_SUBJECT = whole`(?:the )?(?:(?:page|tab|browser|browser tab|document|window)(?:'s)? )?title(?: of the (?:page|tab))?|(?:the )?browser tab`;
var COMPARISONS = [
  [whole`(?:contains?|includes?|mentions?|has|have) (${VALUE})`, "contains"],
  [whole`(?:starts?|begins?) with (${VALUE})`, "starts"],
  [whole`ends? (?:with|in) (${VALUE})`, "ends"],
  [
    whole`(?:(?:equals?|equal to|exactly|just|reads?|says?|shows?|match|matches|titled|(?:changes?|changed|updates?) to) )?(${VALUE})`,
    "equals"
  ]
];
var TWO_PARTS = whole`(?:contains?|includes?) (${VALUE}),? (and|or|but not|and not) (${VALUE})`;
function readComparison(check, { core, not }, context) {
  const [, first, joint = "", second] = TWO_PARTS.exec(core) ?? [];
  if (first && second) {
    if (not !== /^or$/i.test(joint)) return void 0;
    const parts = [
      readComparison(check, { core: `contains ${first}`, not, copula: false }, context),
      readComparison(check, { core: `contains ${second}`, not: not || /not/i.test(joint), copula: false }, context)
    ];
    return allOf(parts)?.flat();
  }
  const phrase = not ? core.replace(/^(?:shows?|says?) /i, "contains ") : core;
  for (const [pattern, match] of COMPARISONS) {
    const value = readValue(pattern.exec(phrase)?.[1] ?? "", context);
    if (value && check === "url" && /\/[:{[<]|[*\\]/.test(value)) return void 0;
    if (value) return [{ check, match, value, ...negated(not) }];
  }
  return void 0;
}
__name(readComparison, "readComparison");
var A_PERSON2 = whole`${PERSON}`;
var SEES = whole`(?:able to )?(?:sees?|reads?|gets?|finds?|notices?|shown|presented with|greeted (?:with|by)) (.+)`;
var ARRIVES = whole`(?:(?:redirected|redirects?|taken|sent|brought|returned|returns?|navigates?|navigated|goes|go|moves?|changes?|lands?|arrives?|ends? up|back) )*(?:(?:on|at|to) )(.+)`;
var TITLED = whole`(?:titled|(?:has|have) (?:the |a )?title) (.+)`;
function readOfVisit(subject, predicate, context) {
  const { core, not } = predicate;
  const place = ARRIVES.exec(core)?.[1] ?? (/^to /i.test(core) ? core.slice(3) : void 0);
  const url = place && readAddress(place, context);
  if (url) return [{ check: "url", match: "equals", value: url, ...negated(not) }];
  const page2 = place && readTarget(place, context);
  if (page2 && page2.kind === "page") return [{ check: "visible", target: page2, ...negated(not) }];
  if (page2 && context.free && !isControl(page2.kind)) {
    const target = page2.kind ? page2 : { ...page2.otherwise ?? page2, kind: "page" };
    return [{ check: "visible", target, ...negated(not) }];
  }
  const title = TITLED.exec(core)?.[1];
  if (title) return readComparison("title", { ...predicate, core: title }, context);
  const things = (A_PERSON2.test(subject) ? SEES : PAGE_SHOWS).exec(core)?.[1];
  return things ? readPresence(things, not, context) : void 0;
}
__name(readOfVisit, "readOfVisit");
function readStatement(subject, rest, context) {
  const predicate = splitPredicate(rest);
  if (URL_SUBJECT.test(subject)) return readComparison("url", predicate, context);
  if (TITLE_SUBJECT.test(subject)) return readComparison("title", predicate, context);
  if (A_PERSON2.test(subject) || isWholePage(subject)) return readOfVisit(subject, predicate, context);
  if (/^there$/i.test(subject)) {
    return predicate.copula ? readPresence(predicate.core, predicate.not, context) : void 0;
  }
  const page2 = readTarget(subject, context);
  const things = PAGE_SHOWS.exec(predicate.core)?.[1];
  if (page2?.kind === "page" && things) {
    const isThere = readOfVisit("I", { core: `on ${subject}`, not: false, copula: true }, context);
    return allOf([isThere, readPresence(things, predicate.not, context)])?.flat();
  }
  const option = readValue(subject, context);
  const dropdown = /^(?:selected|chosen) (?:in|for|as) (.+)$/i.exec(predicate.core)?.[1];
  if (option !== void 0 && dropdown) {
    const target = readTarget(dropdown, context);
    return target && [{ check: "value", target, match: "equals", value: option, ...negated(predicate.not) }];
  }
  const valueOf = /^the (value|text) (?:of|in) (.+)$/i.exec(subject)?.[2] ?? subject.replace(/(?:'s)? value$|(?<=\b(?:button|link|heading))(?:'s)? (?:text|label)$/i, "");
  const successor = /^replaced (?:by|with) (.+)$/i.exec(predicate.core)?.[1];
  if (successor && !predicate.not) {
    return allOf([readPresence(successor, false, context), readPresence(subject, true, context)])?.flat();
  }
  const properties = readTargets(valueOf, context)?.map((target) => readProperty(target, predicate, context));
  return readVisibility(subject, predicate, context) ?? (properties && allOf(properties)?.flat());
}
__name(readStatement, "readStatement");
var APPEARS = "(?:(?:is|are|should be) (?:shown|displayed|visible)|appears?|opens|pops up)";
var LATE_NAME = whole`(.+) (${APPEARS})(?::|,? (?:saying|reading|that says|that reads|with the (?:text|message|heading|title))) (${VALUE})`;
var LATE_COMPANY = whole`((?!no ).+) (${APPEARS}),? (?:along with|together with|as well as) (.+)`;
var LATE_CONTENT = whole`((?!no ).*(?:form|dialog|modal|table|list|menu)) ${APPEARS} (?:with|containing|showing) (.+)`;
var LOADS_WITH = /^((?:the )?(?:\S+ )?page) (?:loads|opens),? (?:with|showing|and (?:shows|displays)) (?!no )/i;
var SUBJECT2 = new RegExp(`^${PERSON} (?=(?:waits?|verif|checks?|confirms?|expects?|makes? sure))`, "i");
var asksToLook = /* @__PURE__ */ __name((clause) => LEAD_IN.test(clause.replace(SUBJECT2, "")) && !/^(?:\w+ ){0,2}(?:confirm|check|observe)s? (?!that )/i.test(clause), "asksToLook");
function readCheck(clause, given) {
  const isOfPage = /^it (?:\w+ ){0,2}(?:says?|reads?|shows?|lists?|has|contains?|tells?|mentions?|is (?:from|addressed|sent))\b/i.test(
    clause
  );
  const context = { ...given, listing: /\blist(?:s|ed)?\b/i.test(clause), ...isOfPage && { recalled: void 0 } };
  if (!context.free) return readPlain2(clause, context);
  const claim = clause.replace(SUBJECT2, "").replace(LEAD_IN, "");
  const [, number = ""] = /^it \w+ (\S+)$/i.exec(claim) ?? [];
  if (!context.antecedent && new RegExp("^\\P{L}+$", "u").test(readValue(number, context) ?? "")) return void 0;
  const spelt2 = isOfPage && !context.antecedent ? claim.replace(/^it/i, "the page") : claim;
  return readClaim(spelt2, context, readPlain2) ?? readPlain2(clause, context);
}
__name(readCheck, "readCheck");
function readPlain2(clause, context) {
  const spoken2 = clause.replace(SUBJECT2, "");
  const phrase = spoken2.replace(LEAD_IN, "").replace(/^(?:to |should )?(?=see )/i, "I ").replace(/^(?=(?:redirect(?:ed|s)|navigate[ds]|taken) to |(?:stays|remains|lands) on )/i, "I ").replace(LOADS_WITH, "$1 shows ").replace(LATE_NAME, "$1 saying $3 $2").replace(LATE_COMPANY, "$1 and $3 $2").replace(LATE_CONTENT, "$1 shows $2");
  const health = applyRules(HEALTH, phrase, context);
  if (health) return health;
  for (const [subject, , rest] of cuts(phrase, /:? /g)) {
    const checks = readStatement(subject, rest, context);
    if (checks) return checks;
  }
  const asksForThing = /^(?:waits? for|expects?|no) .*⟦/i.test(spoken2);
  return asksForThing ? readPresence(phrase, false, context) : void 0;
}
__name(readPlain2, "readPlain");
function leadingSubject(clause) {
  const phrase = clause.replace(LEAD_IN, "");
  const isVisit = /* @__PURE__ */ __name((subject) => A_PERSON2.test(subject) || isWholePage(subject) || URL_SUBJECT.test(subject) || TITLE_SUBJECT.test(subject), "isVisit");
  return cuts(phrase, / /g).findLast(([subject]) => isVisit(subject))?.[0] ?? "it";
}
__name(leadingSubject, "leadingSubject");

// src/steps/grammar/names.ts
var STARTERS = /^(?:the|an?|it|its|there|no|none|not|nothing|only|just|all|both|neither|each|every|everything|we|i|you|they|my|our|this|that|these|those|one|two|three|four|five|six|seven|eight|nine|ten|exactly|at|in|on|under|next|after|now|then|and|but|verify|check|confirm|ensure|make|expect|wait|user|users|page|some|several|most|still)$/i;
var WORD = String.raw`\p{Lu}[\p{L}\d]*(?:[-_][\p{L}\d]+)*`;
var CODE = String.raw`\p{Ll}+(?:\d|\p{Lu}|[-_]\d)[\p{L}\d_-]*`;
var NAME = new RegExp(
  String.raw`(?<![\p{L}\d⟦'-])(?:${WORD}(?: (?:${WORD}|\d+(?:\.\d+)*(?= again|,| and | is |$)))*|${CODE})(?![\p{L}\d])`,
  "gu"
);
var KEYWORD = /^(?:I|URL|NOT?|Enter|Return|Escape|Esc|Tab)$/;
function setNamesAside(sentence2, context, isAction) {
  const values = [...context.values];
  const [first = ""] = sentence2.split(/[ ,']/);
  const kept = isAction || STARTERS.test(first) ? first.length : 0;
  const rest = sentence2.slice(kept).replace(NAME, (name) => KEYWORD.test(name) ? name : `\u27E6${values.push(name) - 1}\u27E7`);
  return [sentence2.slice(0, kept).toLowerCase().replace(/^i$/, "I") + rest, { ...context, values }];
}
__name(setNamesAside, "setNamesAside");
var startsWithName = /* @__PURE__ */ __name((sentence2) => !STARTERS.test(sentence2.split(/[ ,']/)[0] ?? "") && new RegExp("^\\p{Lu}\\p{Ll}+(?:[\\p{Lu}\\d]| \\p{Lu}\\p{Ll}+)", "u").test(sentence2), "startsWithName");

// src/steps/grammar/read.ts
var MAX_WORDS2 = 80;
var MAX_FREE_WORDS = 45;
var MAX_JOINTS = 16;
var OPENER = /^(?:(?:given|when|then|and|but|please|now|next|finally|also|afterwards|after that),? |first, )+/i;
var JOINT = /,? (?:and then|and|then|but|while|followed by|(?<=, )so) |[,:] | [–—] /gi;
function readClause(clause, role, context) {
  if (role !== "action") return readCheck(clause, context);
  if (!context.free) return readAction(clause, context) ?? readCheck(clause, context);
  if (asksToLook(clause)) return readCheck(clause, context);
  return readAction(clause, context) ?? readCheck(clause, { ...context, free: false });
}
__name(readClause, "readClause");
function readFollowing(clause, before, role, context) {
  const complete = readClause(clause, role, context);
  if (complete || !before) return complete;
  if (role === "action" && /^(?:⟦|the )/i.test(clause)) return readAction(`${leadingVerb(before)} ${clause}`, context);
  const shared = /\b(?:is|are)(?: not)?$/i.test(clause) && / (visible|shown|displayed|listed|there|offered|available|hidden|checked|enabled|disabled|in the \w+)(?: here)?$/i.exec(
    before
  );
  if (shared) return readCheck(clause + shared[0], context);
  const [, denied] = context.free && role === "expectation" && !/\b(?:not|no)\b/.test(before) && /^not? (⟦.+|the .+)$/i.exec(clause) || [];
  const [, seen] = / (?:is|are)(?: \w+)?? ((?:visible|shown|displayed|listed|there|in the \w+).*)$/i.exec(before) ?? [];
  const [, holder] = /^(.+?)(?: still| now)? (?:has|shows|lists|contains|includes) /i.exec(before) ?? [];
  if (denied && (seen || holder))
    return readCheck(seen ? `${denied} is not ${seen}` : `${holder} does not show ${denied}`, context);
  if (/^(?:not )?(?:⟦\d+⟧|\S*\d\S*)$/i.test(clause)) return void 0;
  const subject = leadingSubject(before);
  const isAmbiguous = /\b(?:not|no|never)\b/i.test(before) && !/^(?:is|are|should|does|must|has|\w+s) /i.test(clause);
  if (isAmbiguous) return void 0;
  const [, named3] = context.free && /^(.*⟦\d+⟧(?: \w+)?) (?:has|shows) /.exec(before) || [];
  return readCheck(`${named3 ?? subject} ${clause}`, context);
}
__name(readFollowing, "readFollowing");
function antecedentOf(operations, context) {
  const last = operations.at(-1);
  const target = last && targetOf(last);
  if (!last || !target) return last && isCheck(last) ? void 0 : context.antecedent;
  return isCheck(last) && last.check === "visible" && !target.kind && target.within ? void 0 : target;
}
__name(antecedentOf, "antecedentOf");
function readClauses(sentence2, role, start) {
  const dead = /* @__PURE__ */ new Set();
  const readFrom = /* @__PURE__ */ __name((text, before, context) => {
    const phrase = text.replace(OPENER, "");
    if (dead.has(phrase)) return void 0;
    for (const [clause, joint, rest] of [[phrase, "", ""], ...cuts(phrase, JOINT)]) {
      if (role === "action" && isException(clause, joint, rest)) continue;
      const first = readFollowing(clause, before, role, context);
      if (!first) continue;
      if (!rest) return first;
      const lead = readClause(clause, role, context) ? clause : before;
      const others = readFrom(rest, lead, { ...context, antecedent: antecedentOf(first, context) });
      if (others) return [...first, ...others];
    }
    dead.add(phrase);
    return void 0;
  }, "readFrom");
  return readFrom(sentence2, "", start);
}
__name(readClauses, "readClauses");
function readFronted(sentence2, role, context) {
  const [, phrase = ""] = /^(?:in|inside|within|on|under|from|for) (.+)$/i.exec(sentence2) ?? [];
  for (const [place, , rest] of [...cuts(phrase, /, /g), ...cuts(phrase, / /g).reverse()]) {
    const field2 = readTarget(place, context);
    if (field2 && /^(?:\w+ ){1,3}⟦\d+⟧(?:$|,| and| then)/.test(rest) && /type|enter|select|choose|pick/i.test(rest)) {
      const isInput = !field2.kind || field2.kind === "field" || field2.kind === "dropdown";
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
  return void 0;
}
__name(readFronted, "readFronted");
var APPOSITION = /\b([Tt]he [a-z]+(?: [a-z]+)?), (⟦\d+⟧|\d[\w.-]*)(?:$|,(?= is | are ))/;
var isRunOn = /* @__PURE__ */ __name((target) => !!target && (!target.quoted && RUN_ON.test(target.name ?? "") || isRunOn(target.within)), "isRunOn");
function eitherClick([plain, ...more], [free, ...others]) {
  if (!plain || !free || !("do" in plain && plain.do === "click" && "do" in free && free.do === "click"))
    return void 0;
  if (plain.target.within || !isWording(plain.target) || more.length !== others.length) return void 0;
  return [{ ...plain, target: { ...plain.target, otherwise: free.target } }, ...others];
}
__name(eitherClick, "eitherClick");
function readSentence(masked, role, context) {
  if (masked.split(" ").length > MAX_WORDS2 || cuts(masked, JOINT).length > MAX_JOINTS) return void 0;
  const written2 = (role === "action" ? withoutAsides(masked) : masked).replace(OPENER, "").replace(APPOSITION, "$1 $2");
  const read2 = /* @__PURE__ */ __name((sentence3, how2) => readClauses(sentence3, role, how2) ?? readFronted(sentence3, role, how2), "read");
  const isName = role === "expectation" && startsWithName(written2);
  const sentence2 = isName ? written2 : written2.replace(new RegExp("^\\p{Lu}(?=\\p{Ll})", "u"), (letter) => letter.toLowerCase());
  const opening3 = role === "expectation" ? new RegExp("^\\p{Lu}\\p{Ll}+", "u").exec(written2)?.[0] : void 0;
  const plain = read2(sentence2, { ...context, opening: opening3 });
  const isSound = plain && !plain.some((operation) => isRunOn(targetOf(operation)));
  if (isSound || masked.split(" ").length > MAX_FREE_WORDS) return plain;
  const how = { ...context, free: true };
  const free = read2(...setNamesAside(written2, how, role === "action")) ?? read2(sentence2, how);
  return (plain && free && eitherClick(plain, free)) ?? free ?? plain;
}
__name(readSentence, "readSentence");
function recall(before) {
  if (!before) return void 0;
  const operations = [...readStep(before, "expectation"), ...readStep(before, "action")].flatMap(
    (each3) => each3.operations ?? []
  );
  const named3 = operations.map(targetOf).filter((target) => target?.name && isWording(target));
  return new Set(named3.map((target) => target?.name)).size === 1 ? { ...named3[0], within: void 0 } : void 0;
}
__name(recall, "recall");
function readStep(text, role, before) {
  const { sentences, values } = splitSentences(text);
  const context = { values, recalled: /\b(?:it|that|this)\b/i.test(text) ? recall(before) : void 0 };
  return sentences.map(({ text: written2, masked }, index) => {
    const operations = readSentence(masked, role, context);
    context.antecedent = operations && antecedentOf(operations, context);
    context.recalled = void 0;
    const lead = /\b(?:is|are)(?: not)?$|^(?:It|Its|They|Their|Both)\b/.test(masked) && role === "expectation" ? sentences[index - 1]?.text : void 0;
    return {
      text: written2,
      ...lead && {
        whole: `${lead.replace(/[.;]$/, "")}, and ${written2.replace(/^(?:The|It|Its|They|Their|Both)\b/, (word) => word.toLowerCase())}`
      },
      ...operations && { operations }
    };
  });
}
__name(readStep, "readStep");

// src/steps/grammar/unread.ts
var MAX_WORDS3 = 24;
var MAX_DROPPED = 10;
var DENIAL = /\b(?:not|no|never|neither|nor|without)\b|n['’]t\b/i;
function unreadWords(sentence2, role) {
  const words = sentence2.replace(/[.!]$/, "").match(/(?:"[^"]*"|`[^`]*`|\S)+/g) ?? [];
  for (let length = 1; length <= MAX_DROPPED && length < words.length - 1 && words.length <= MAX_WORDS3; length++) {
    for (let start = words.length - length; start >= 0; start--) {
      const dropped = words.slice(start, start + length).join(" ");
      const kept = words.toSpliced(start, length);
      const isClean = start === 0 || start + length === words.length || length === 1;
      if (DENIAL.test(dropped) || !isClean || /^(?:in|on|at|of|to|for|with|the|an?|and)$/i.test(kept.at(-1) ?? ""))
        continue;
      const rest = kept.join(" ").replace(/,$/, "");
      if (readStep(rest, role).every(({ operations }) => operations?.length)) return { words: dropped, rest };
    }
  }
  return { words: words.join(" ") };
}
__name(unreadWords, "unreadWords");
var describeUnread = /* @__PURE__ */ __name(({ words, rest }) => rest ? `The grammar does not read these words: ${words}.` : "The grammar reads no part of it.", "describeUnread");

// src/steps/find/scene.ts
var NAMING = /^(?:id|name|data-(?:test.*|qa|cy|action|role|name|icon))$/;
var STATE_CLASS = /^(?:has|with|without|no|is|show|hide|ng)[-_]|[-_](?:open|opened|closed|visible|hidden|collapsed)$|[:[]/;
var MAX_LABEL = 40;
function ancestorsOf(thing) {
  const ancestors = [];
  for (let up = thing.up; up; up = up.up) ancestors.push(up);
  return ancestors;
}
__name(ancestorsOf, "ancestorsOf");
var isWithin = /* @__PURE__ */ __name((thing, outer) => thing === outer || ancestorsOf(thing).includes(outer), "isWithin");
function outermost(things) {
  const all = new Set(things);
  return [...all].filter((thing) => !ancestorsOf(thing).some((up) => all.has(up)));
}
__name(outermost, "outermost");
var descendantsOf = /* @__PURE__ */ __name((thing) => thing.children.flatMap((child) => [child, ...descendantsOf(child)]), "descendantsOf");
var hasSize = /* @__PURE__ */ __name(({ box }) => box[2] > 1 && box[3] > 1, "hasSize");
var isField2 = /* @__PURE__ */ __name(({ use }) => use === "field" || use === "text" || use === "choice", "isField");
var marks = /* @__PURE__ */ new WeakMap();
function marksOf(thing) {
  const known = marks.get(thing);
  if (known) return known;
  const values = Object.entries(thing.attributes).flatMap(([name, value]) => NAMING.test(name) ? value : []);
  const classes = thing.classes.filter((name) => !STATE_CLASS.test(name));
  const words = wordsIn([...values, ...classes, thing.tag.includes("-") ? thing.tag : "", "."].join(" "));
  marks.set(thing, words);
  return words;
}
__name(marksOf, "marksOf");
var isMarked = /* @__PURE__ */ __name((thing, pattern) => marksOf(thing).some((word) => pattern.test(word)), "isMarked");
var isHeaderRow = /* @__PURE__ */ __name(({ role, children }) => role === "row" && children.every((cell) => cell.tag === "th" || cell.role === "columnheader"), "isHeaderRow");
var headers = /* @__PURE__ */ new WeakMap();
function columnOf(cell) {
  const table = ancestorsOf(cell).find(({ role }) => role === "table" || role === "grid");
  if (table && !headers.has(table)) headers.set(table, descendantsOf(table).find(isHeaderRow));
  const header = table && cell.up?.role === "row" && headers.get(table);
  return header && header !== cell.up ? header.children[cell.up?.children.indexOf(cell) ?? -1]?.text : void 0;
}
__name(columnOf, "columnOf");
function captionOf(field2) {
  for (const holder of [field2, ...ancestorsOf(field2).slice(0, 3)]) {
    if (descendantsOf(holder).some((other) => other !== field2 && isField2(other))) break;
    const own = holder === field2 || field2.use !== "field" && field2.use !== "tick" ? "" : holder.text;
    const before = holder.up?.children.slice(0, holder.up.children.indexOf(holder)).findLast(({ text: text2 }) => text2);
    const isCaption = before && before.use !== "click" && !descendantsOf(before).some(isField2);
    const text = own || (isCaption ? before.text : "");
    if (text) return text.length <= MAX_LABEL ? text : "";
  }
  return "";
}
__name(captionOf, "captionOf");
var makeOf = /* @__PURE__ */ __name(({ tag, classes }) => `${tag}.${classes[0] ?? ""}`, "makeOf");
var isEvidentRecord = /* @__PURE__ */ __name((thing) => /^(?:listitem|row|option|article|treeitem)$/.test(thing.role ?? "") || thing.classes.some((name) => /(?:item|entry|result|[-_]row)$/i.test(name) && !/form|flex|grid|nav/i.test(name)), "isEvidentRecord");
var isChrome = /* @__PURE__ */ __name((thing) => /^(?:navigation|banner|contentinfo|tablist|toolbar|menubar|menu)$/.test(thing.role ?? "") || isMarked(thing, /^(?:nav|navbar|toolbar|breadcrumb|pagination)$/) || thing.classes.some((name) => /(?:^|-)tabs$/.test(name)) || thing.tag === "ul" && thing.classes.some((name) => /Tabs\b/.test(name)), "isChrome");
function groupsAmong(things) {
  const alike = /* @__PURE__ */ new Map();
  for (const thing of things) {
    const { up, text, role = "", tag } = thing;
    if (!up || !text || isHeaderRow(thing) || /cell|header/.test(role) || /^(?:p|tbody|thead|option)$/.test(tag))
      continue;
    const holder = up.children.length === 1 && up.up && !/^(?:ul|ol|tbody)$/.test(up.tag) ? up.up : up;
    const key = `${holder.index} ${isEvidentRecord(thing) && role ? role : makeOf(thing)}`;
    if (!alike.get(key)?.push(thing)) alike.set(key, [thing]);
  }
  return [...alike].flatMap(([key, members]) => {
    const [first] = members;
    const holder = first && ancestorsOf(first).find(({ index }) => index === Number.parseInt(key, 10));
    if (!first || !holder) return [];
    const isEvident = isEvidentRecord(first);
    const isLinks = members.every((member) => [member, ...member.children].some(({ role }) => role === "link"));
    const isLayout = /^(?:row|col|container|form|flex)\b/.test(first.classes[0] ?? "row") && !isLinks;
    if (first.role === "article" && members.length === 1) return [];
    return isEvident || members.length > 1 && !isLayout && first.tag !== "button" ? { holder, members, isEvident } : [];
  });
}
__name(groupsAmong, "groupsAmong");
var isDialog = /* @__PURE__ */ __name((thing) => /dialog/.test(thing.role ?? "") || !!thing.isModal || isMarked(thing, /^(?:modal|dialog|popup)$/) && thing.tag !== "body" && !thing.use, "isDialog");
function modalAmong(all, height) {
  const controls2 = all.filter((thing) => thing.use && hasSize(thing) && thing.box[1] < height);
  const free = controls2.filter(({ covered }) => !covered);
  if (controls2.length - free.length < 3) return void 0;
  const layer = all.findLast(
    (thing) => thing.floats && !!thing.text && free.filter((control) => isWithin(control, thing)).length > 0.8 * free.length
  );
  const isKnown = /* @__PURE__ */ __name((thing) => /^(?:menu|listbox|dialog|alertdialog)$/.test(thing.role ?? ""), "isKnown");
  return layer && ![layer, ...descendantsOf(layer)].some(isKnown) ? layer : void 0;
}
__name(modalAmong, "modalAmong");
var Scene = class {
  static {
    __name(this, "Scene");
  }
  all;
  /** Those in the scope that is searched. */
  things;
  roots;
  width;
  height;
  focus;
  #groups;
  /** `scope` holds indices of parts; without it the scope is the whole document. */
  constructor({ parts, width, height, focus }, scope) {
    this.all = parts.map((part, index) => ({ ...part, index, children: [] }));
    for (const thing of this.all) {
      thing.up = this.all[thing.parent];
      thing.up?.children.push(thing);
    }
    const modal = modalAmong(this.all, height);
    if (modal) modal.isModal = true;
    this.roots = outermost((scope ?? [0]).flatMap((index) => this.all[index] ?? []));
    this.things = this.roots.flatMap((root) => [root, ...descendantsOf(root)]).filter(({ tag }) => tag !== "body");
    [this.width, this.height, this.focus] = [width, height, focus > 0 ? this.all[focus] : void 0];
  }
  /** The lists of records, without those that are only details of another list's record. */
  get groups() {
    if (this.#groups) return this.#groups;
    const inScope = new Set(this.things.filter((thing) => !this.roots.includes(thing)));
    let found = groupsAmong([...inScope]).filter(
      ({ members }) => !ancestorsOf(members[0]).some((up) => inScope.has(up) && isChrome(up))
    );
    const plain = found.filter(({ members }) => !members.some((member) => descendantsOf(member).some(isField2)));
    if (plain.some(({ isEvident }) => isEvident)) found = plain;
    const records2 = new Set(found.filter(({ isEvident }) => isEvident).flatMap(({ members }) => members));
    const holdsRecords = /* @__PURE__ */ __name(({ members }) => members.some((member) => descendantsOf(member).some((inner) => records2.has(inner))), "holdsRecords");
    const kept = found.filter((group) => group.isEvident || !holdsRecords(group));
    const listed = new Set(kept.flatMap(({ members }) => members[0]?.role === "article" ? [] : members));
    return this.#groups = kept.filter(({ members }) => !ancestorsOf(members[0]).some((up) => listed.has(up)));
  }
};

// src/steps/find/address.ts
var VISIBLE = { method: "filter", options: { visible: true } };
var nth = /* @__PURE__ */ __name((index) => index === 0 ? { method: "first" } : index < 0 ? { method: "last" } : { method: "nth", value: index }, "nth");
var eitherOf = /* @__PURE__ */ __name(([first = [], ...others]) => [
  ...first,
  ...others.map((chain) => ({ method: "or", value: { chain } }))
], "eitherOf");
var MAX_ANCHORS = 5;
var css = /* @__PURE__ */ __name((value) => ({ method: "locator", value }), "css");
var isFleeting = /* @__PURE__ */ __name((name) => !/^[a-z][\w-]*$/i.test(name) || /\d{3}|^ng-/.test(name) || isHashedClass(name) || isStateClass(name), "isFleeting");
function selectorsFor({ tag, classes, attributes }, words = []) {
  const isTelling = /* @__PURE__ */ __name((name) => Number(wordsIn(name).some((word) => words.some((each3) => word.includes(each3)))), "isTelling");
  const stable = classes.filter((name) => !isFleeting(name)).sort((a, b) => isTelling(b) - isTelling(a) || b.length - a.length);
  const named3 = ["data-test", "data-test-id", "data-qa", "data-cy", "name", ...tag === "iframe" ? ["title"] : []];
  return [
    ...attributes.id && !isFleeting(attributes.id) ? [`#${attributes.id}`] : [],
    ...named3.flatMap((name) => attributes[name] ? `${tag}[${name}=${JSON.stringify(attributes[name])}]` : []),
    ...stable.slice(0, 3).map((name) => `${/^(?:div|span)$/.test(tag) ? "" : tag}.${name}`)
  ];
}
__name(selectorsFor, "selectorsFor");
function linksFor(thing, words) {
  const { role, name, attributes, use } = thing;
  const exact = /* @__PURE__ */ __name((method, value) => value ? [{ method, value, options: { exact: true } }] : [], "exact");
  return [
    ...role && name ? [{ method: "getByRole", value: role, options: { name, exact: true } }] : [],
    ...attributes["data-testid"] ? [{ method: "getByTestId", value: attributes["data-testid"] }] : [],
    ...exact("getByPlaceholder", attributes.placeholder),
    ...exact("getByTitle", use && attributes.title),
    ...use === "click" && thing.ownsText && thing.text.length < 60 ? exact("getByText", thing.text) : [],
    ...selectorsFor(thing, words).map(css),
    ...role ? [{ method: "getByRole", value: role }] : []
  ];
}
__name(linksFor, "linksFor");
async function addressOfAll(session, scope, things, words) {
  const [first] = things;
  if (!first) return void 0;
  const wanted = things.map(({ index }) => index).sort((a, b) => a - b).join();
  const placesOf = /* @__PURE__ */ __name((chain) => session.call(chain, "placesInSurvey").catch(() => []), "placesOf");
  const firstExact = /* @__PURE__ */ __name(async (chains) => {
    const places = await Promise.all(chains.map(placesOf));
    const exact = chains.find((_, at) => places[at]?.join() === wanted);
    const seen = chains.find((_, at) => places[at]?.filter((place) => place >= 0).join() === wanted);
    return exact ?? (seen && [...seen, VISIBLE]);
  }, "firstExact");
  const own = linksFor(first, words);
  const direct = await firstExact(own.map((link) => [...scope, link]));
  if (direct) return direct;
  const inner = [...own.slice(0, 2), css(first.tag)];
  for (const anchor of ancestorsOf(first).filter((up) => up.tag !== "body" && linksFor(up, words).length).slice(0, MAX_ANCHORS)) {
    const children = anchor === first.up ? [css(`:scope > ${first.tag}`)] : [];
    const chains = linksFor(anchor, words).slice(0, 2).flatMap((outer) => [...inner, ...children].map((link) => [...scope, outer, link]));
    const anchored = await firstExact(chains);
    if (anchored) return anchored;
  }
  for (const chain of [...inner.map((link) => [...scope, link]), scope].filter((each3) => each3.length)) {
    const places = await placesOf(chain);
    const positions = things.map(({ index }) => places.indexOf(index));
    if (!positions.includes(-1))
      return eitherOf(positions.map((at) => places.length > 1 ? [...chain, nth(at)] : chain));
  }
  return void 0;
}
__name(addressOfAll, "addressOfAll");

// src/steps/find/controls.ts
var WIDER = /^(?:all|everything|every|account|forever|permanently|not|don|never|un\w{3,})$/;
var IDLE = /^(?:change|selected|current)$/;
var PROSE = /^(?:body|text|content|editor|description|comment|note|message|document|json|code)$/;
var REFUSAL = /^(?:cancel|no|close|cross|keep|back|dismiss|discard)$/;
var LOOKS = new RegExp(`^(?:${APPEARANCE})$`);
var showsWords = /* @__PURE__ */ __name((thing) => thing.use === "click" && new RegExp("\\p{L}{2}", "u").test(thing.text || (thing.tag === "input" ? thing.name ?? "" : "")), "showsWords");
function labelOf(thing) {
  const { title, placeholder, alt } = thing.attributes;
  const caption = thing.use === "click" ? "" : captionOf(thing);
  return [thing.name, thing.use === "click" && thing.text, caption, placeholder, title, alt, thing.tooltip].find(
    (text) => wordsIn(text || "").length
  ) || "";
}
__name(labelOf, "labelOf");
function candidates(scene, { kind }, purpose) {
  const wanted = /* @__PURE__ */ __name((thing) => {
    if (purpose === "tick" || kind === "checkbox" || kind === "radio") return thing.use === "tick";
    if (kind === "dropdown") return thing.use === "choice" || thing.use === "click";
    if (purpose === "enter" || purpose === "read" && !kind || kind === "field") return isField2(thing);
    return thing.use === "click" || !kind && thing.use !== void 0;
  }, "wanted");
  return scene.things.filter((thing) => thing.use && (hasSize(thing) || thing.use === "text") && wanted(thing));
}
__name(candidates, "candidates");
function fit(thing, target, words, hints) {
  const label = labelOf(thing);
  const { title, placeholder, type, href } = thing.attributes;
  const said = [label, title, placeholder, thing.use === "click" ? "" : captionOf(thing)].flatMap(
    (text) => wordsIn(text)
  );
  const lone = thing.up?.children.length === 1 ? marksOf(thing.up) : [];
  const coded = [
    ...marksOf(thing),
    ...lone,
    ...wordsIn(thing.icon),
    ...isField2(thing) && type !== "text" ? wordsIn(type) : []
  ];
  const around3 = [...ancestorsOf(thing).slice(0, 4).flatMap(marksOf), ...wordsIn(href)];
  const isLiteral = isWording(target) && new RegExp("\\p{L}{2}", "u").test(target.name ?? "") && showsWords(thing);
  const strength = /* @__PURE__ */ __name((word) => {
    if (isLiteral) return said.includes(word) ? 4 : 0;
    const asSaid = holds(said, word) ? 4 : holdsKin(said, word) ? 2 : 0;
    const asCoded = holds(coded, word) ? 3 : holdsKin(coded, word) ? 1.5 : 0;
    const asProse = thing.use === "text" && PROSE.test(word) ? 3.5 : 0;
    return Math.max(asSaid, asCoded) + Math.min(asSaid, asCoded) / 2 + asProse;
  }, "strength");
  const strengths = words.map((word) => strength(word) || (!isLiteral && holds(around3, word) ? 0.5 : 0));
  const isOwn = strengths.some((each3) => each3 > 0.5) || isField2(thing) && !label;
  if (strengths.includes(0) || !isOwn) return void 0;
  const known = [...words, ...hints];
  const extras = wordsIn(label.replace(/\b(?:this|the current|the selected) \w+|[[(].*[\])]/gi, "")).filter(
    (word) => !known.includes(word) && !holdsKin(known, word) && !IDLE.test(word) && !/^\d+$/.test(word)
  );
  const isWider = thing.use === "click" && extras.some((word) => WIDER.test(word));
  if (isWider || isLiteral && extras.length || showsWords(thing) && extras.length > 3) return void 0;
  const help = hints.map(
    (word) => holds([...said, ...coded], word) ? 2 : holdsKin([...said, ...coded], word) ? 1 : holds(around3, word) ? 0.5 : 0
  );
  const asKind = target.kind === thing.role ? 1 : 0;
  return [...strengths, ...help, asKind].reduce((sum, each3) => sum + each3, 0) - Math.min(3, 0.75 * extras.length);
}
__name(fit, "fit");
function rankControls(scene, target, purpose) {
  const isAction = purpose !== "see" && purpose !== "inspect" && purpose !== "read";
  const all = wordsIn(target.name).filter((word) => !(isAction && !isWording(target) && LOOKS.test(word)));
  const words = all.length > 1 && /^(?:text|term|value|word|query|bar)$/.test(all.at(-1) ?? "") ? all.slice(0, -1) : all;
  const hints = wordsIn(target.hint).filter((word) => !words.includes(word));
  const offers = /* @__PURE__ */ __name(({ options }) => !!options?.some((option) => isSameText(option, target.alongside ?? "")), "offers");
  const fitting = candidates(scene, target, purpose);
  const isByOption = !!target.alongside && fitting.some(offers);
  const pool = fitting.filter((thing) => !isByOption || offers(thing)).filter(({ covered, box }) => !isAction || !covered || box[2] < 12);
  if (!words.length) return [];
  const fits = pool.flatMap((thing) => {
    const score = fit(thing, target, words, hints);
    return score === void 0 ? [] : { thing, score };
  });
  const own = fits.filter(({ thing }) => !fits.some((other) => other.thing !== thing && isWithin(other.thing, thing)));
  if (own.length || !isAction || isWording(target)) return own.sort((a, b) => b.score - a.score);
  const isAnswer = words.join() === "confirm" && scene.roots.every((root) => isDialog(root) || root.floats);
  const left = pool.filter(
    (thing) => isAnswer ? showsWords(thing) && !wordsIn(thing.text).some((word) => REFUSAL.test(word)) : purpose === "enter"
  );
  const [sole, another] = left;
  return sole && !another && (isAnswer || !labelOf(sole) || isByOption && !sole.name) ? [{ thing: sole, score: 0 }] : [];
}
__name(rankControls, "rankControls");
var pictureOf = /* @__PURE__ */ __name((thing) => labelOf(thing) ? [] : wordsIn(thing.icon).filter((word) => kinOf(word).length > 0), "pictureOf");
var hasMuteControl = /* @__PURE__ */ __name((scene) => scene.things.some(
  (thing) => thing.role === "button" && hasSize(thing) && !labelOf(thing) && !wordsIn(thing.icon).length
), "hasMuteControl");

// src/steps/find/match.ts
var MAX_EXAMINED = 200;
async function visiblePart(session, chain) {
  const all = await session.locate(chain).count();
  if (!all) return { chain, count: 0 };
  const count = await session.locate([...chain, VISIBLE]).count();
  return { chain: count === all ? chain : [...chain, VISIBLE], count };
}
__name(visiblePart, "visiblePart");
async function passes(session, chain, { needs, inRecord }, name) {
  const facts = await session.locate(chain).evaluateAll(
    (elements, limit) => elements.slice(0, limit).map((element) => ({
      value: element.type === "password" ? "" : String(element.value ?? ""),
      texts: [element.innerText || element.value, element.ariaLabel],
      cursor: getComputedStyle(element).cursor,
      isInRecord: !element.closest("button, [role=button], nav") && !!element.closest(
        "li, tr, article, [role=row], [role=listitem], [role=option], [class*=item], [class*=card]"
      )
    })),
    MAX_EXAMINED
  );
  if (needs === "pointer") return facts.map(({ cursor }) => cursor === "pointer");
  const phrase = session.resolve(name);
  if (needs === "value") return facts.map(({ value }) => says(value, phrase));
  if (needs === "prefilled") return facts.map(({ value }) => says(value, phrase) && !session.typed.has(value));
  const read2 = await session.call(chain, "readAloud");
  return facts.map(
    ({ texts, isInRecord }, index) => (isInRecord || !inRecord) && [...texts, read2[index]].some((text) => says(String(text ?? ""), phrase))
  );
}
__name(passes, "passes");
async function matchTier(session, tier, search2) {
  const parts = await Promise.all(
    tier.chains.map(async (own) => {
      const chain2 = [...search2.scope, ...own];
      if (search2.unseen) return { chain: chain2, count: await session.locate(chain2).count() };
      const part = await visiblePart(session, chain2);
      if (!tier.innermost || part.count < 2) return part;
      const inner = await visiblePart(session, [...chain2, { method: "filter", options: { hasNot: { chain: own } } }]);
      return inner.count < part.count ? inner : part;
    })
  );
  const [first, ...others] = parts.filter(({ count: count2 }) => count2);
  if (!first) return { chain: [], count: 0 };
  const chain = eitherOf([first, ...others].map((part) => part.chain));
  const count = others.length ? await session.locate(chain).count() : first.count;
  if (!tier.needs) return { chain, count };
  const passing = (await passes(session, chain, tier, search2.name ?? "")).flatMap((ok, index) => ok ? index : []);
  if (passing.length === Math.min(count, MAX_EXAMINED)) return { chain, count };
  return { chain: eitherOf(passing.map((index) => [...chain, nth(index)])), count: passing.length };
}
__name(matchTier, "matchTier");
async function firstMatch(session, tiers, search2) {
  for (const [index, tier] of tiers.entries()) {
    const { chain, count } = await matchTier(session, tier, search2);
    if (count) return { status: "found", chain, count, best: index === 0, partial: tier.partial ?? false };
  }
  return void 0;
}
__name(firstMatch, "firstMatch");

// src/steps/find/places.ts
var PARENT = { method: "locator", value: ".." };
var MAX_FRAMES = 10;
var MAX_ANCHORS2 = 4;
async function framesIn(session, scope) {
  if (session.page.frames().length < 2) return [];
  const isFrame = scope.length > 0 && scope.at(-1)?.method !== "contentFrame" && await session.locate(scope).evaluateAll((elements) => elements.length === 1 && elements[0]?.localName === "iframe");
  if (isFrame) return [[...scope, { method: "contentFrame" }]];
  const { chain, count } = await visiblePart(session, [...scope, { method: "locator", value: "iframe" }]);
  const facts = await session.locate(chain).evaluateAll(
    (frames) => frames.map(
      (frame) => [frame, frame.parentElement?.closest("[id], [class]") ?? frame].map((element) => ({
        tag: element.localName,
        classes: [...element.classList],
        attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value.slice(0, 200)]))
      }))
    )
  );
  const named3 = facts.slice(0, Math.min(count, MAX_FRAMES)).map(async ([own, outer], index) => {
    const selectors = [...selectorsFor(own), ...selectorsFor(outer).map((selector) => `${selector} iframe`)];
    for (const value of selectors) {
      const one = await visiblePart(session, [...scope, { method: "locator", value }]);
      if (one.count === 1) return [...one.chain, { method: "contentFrame" }];
    }
    return [...chain, ...count > 1 ? [nth(index)] : [], { method: "contentFrame" }];
  });
  return Promise.all(named3);
}
__name(framesIn, "framesIn");
async function rings(session, { chain, count }) {
  const levels = await session.locate(chain).evaluateAll(
    (anchors) => anchors.map((start) => {
      const isTitle2 = start.closest("h1, h2, h3, [class*=title i], [class*=subject i]") !== null;
      let climbed = 0;
      for (let element = start; climbed < (isTitle2 ? 6 : 3) && element.parentElement; element = element.parentElement, climbed++) {
        const { tagName, classList, parentElement } = element;
        const twins2 = [...parentElement.children].filter(
          (other) => other.tagName === tagName && other.classList[0] === classList[0] && other.children.length > 0
        );
        const isShared = anchors.some((other) => parentElement.contains(other) && !element.contains(other));
        const isRecord = element.matches("li, tr, article, [role=article], main, dialog");
        if (parentElement === document.body || isShared || isRecord || element.children.length > 0 && twins2.length > 1)
          break;
      }
      return climbed;
    })
  );
  return levels.flatMap(
    (most, index) => Array.from({ length: most + 1 }, (_, up) => [
      ...chain,
      ...count > 1 ? [nth(index)] : [],
      ...Array(up).fill(PARENT)
    ])
  );
}
__name(rings, "rings");
async function surroundings(session, target, scope, isLook) {
  const { name = "" } = target;
  const anchor = await firstMatch(session, textTiers(name), { scope, name });
  if (!anchor) return { status: "missing", target };
  const record = await firstMatch(session, recordTiers(name), { scope });
  if (record && record.count > 1) return { status: "ambiguous", target, chain: record.chain };
  if (record && (anchor.count === 1 || anchor.count > MAX_ANCHORS2)) return [record.chain];
  const makes = await session.locate(anchor.chain).evaluateAll((all) => all.map((one) => `${one.tagName}.${one.className}`));
  const isOneThing = anchor.count <= MAX_ANCHORS2 && new Set(makes).size === makes.length;
  if (record) return [record.chain, ...isOneThing && (isLook || target.hint) ? await rings(session, anchor) : []];
  return isOneThing ? rings(session, anchor) : { status: "ambiguous", target, chain: anchor.chain };
}
__name(surroundings, "surroundings");

// src/steps/find/records.ts
var ANY_RECORD = /^(?:item|row|entry|result|record|match|one)$/;
var isHeading = /* @__PURE__ */ __name((thing) => thing.role === "heading" || /^(?:legend|caption)$/.test(thing.tag) || isMarked(thing, /^(?:title|heading|headline|subject)$/), "isHeading");
var hasChosenClass = /* @__PURE__ */ __name(({ classes, text }) => classes.some((name) => {
  const words = wordsIn(name);
  const word = /[:[]/.test(name) || /^(?:in|not|un)$/.test(words[0] ?? "") ? void 0 : words.find((each3) => /^(?:active|selected|current)$/.test(each3));
  return !!word && !(words[0] === word && words.length > 1 && says(text, word));
}), "hasChosenClass");
var isCurrentIn = /* @__PURE__ */ __name((thing, { height }) => thing.box[3] < 0.25 * height && hasChosenClass(thing), "isCurrentIn");
function groupsCalled(scene, nouns) {
  const evident = scene.groups.filter(({ isEvident }) => isEvident);
  const any = evident.length ? evident : scene.groups;
  const telling = nouns.filter((noun) => !ANY_RECORD.test(noun));
  if (!telling.length) return any;
  const bears = /* @__PURE__ */ __name((words) => telling.every((noun) => holds(words, noun) || holdsKin(words, noun)), "bears");
  const isEmptyList = /* @__PURE__ */ __name((thing) => !thing.text && isMarked(thing, /^list$/) && bears(marksOf(thing)), "isEmptyList");
  if (scene.things.some(isEmptyList) && !evident.length) return [];
  const ways = [
    [evident, ({ members, holder }) => [...marksOf(members[0]), ...marksOf(holder)]],
    [scene.groups, ({ members, holder }) => [...marksOf(members[0]), ...marksOf(holder)]],
    [
      any,
      ({ holder }) => [holder, ...ancestorsOf(holder).slice(0, 2)].flatMap((thing) => [...marksOf(thing), ...wordsIn(thing.name)])
    ],
    [
      any,
      ({ holder }) => scene.all.filter((thing) => thing.index < holder.index && (thing.role === "heading" || thing.role === "columnheader")).slice(-8).flatMap(({ text }) => wordsIn(text))
    ],
    [
      any,
      () => scene.all.filter((thing) => thing.ownsText && isCurrentIn(thing, scene)).flatMap(({ text }) => wordsIn(text))
    ],
    [any, ({ members }) => descendantsOf(members[0]).flatMap(({ attributes }) => wordsIn(attributes.href))]
  ];
  return ways.map(([groups, wordsOf2]) => groups.filter((group) => bears(wordsOf2(group)))).find((found) => found.length) ?? [];
}
__name(groupsCalled, "groupsCalled");
function recordsFor(scene, { hint, alongside }) {
  const has = /* @__PURE__ */ __name((member) => [member, ...descendantsOf(member)].some(({ text }) => says(text, alongside ?? "")), "has");
  const groups = alongside ? scene.groups.filter(({ members }) => members.some(has)) : groupsCalled(scene, wordsIn(hint));
  const byMake = /* @__PURE__ */ new Map();
  for (const { holder, members } of groups) {
    const key = `${makeOf(holder)} ${members[0]?.classes[0] ? makeOf(members[0]) : holder.index}`;
    byMake.set(key, [...byMake.get(key) ?? [], ...members]);
  }
  return [...byMake.values()];
}
__name(recordsFor, "recordsFor");
function titlesOf(scene, name, { quoted: isExact, hint }) {
  const records2 = scene.groups.flatMap(({ members }) => members.filter(({ role }) => role !== "article"));
  const words = wordsIn(name);
  const bears = /* @__PURE__ */ __name(({ text }) => isSameText(text, name) || (isExact ? says(text, name) : words.length > 0 && wordsIn(text).join() === words.join()), "bears");
  const isCurrent = /* @__PURE__ */ __name((thing) => isCurrentIn(thing, scene), "isCurrent");
  const listed = scene.groups.flatMap(({ members, isEvident }) => isEvident ? members : []);
  const isInView = /* @__PURE__ */ __name((chain) => !!hint && !chain.some((up) => up.use === "click" || listed.includes(up) || isChrome(up)), "isInView");
  return outermost(
    scene.things.filter((thing) => {
      if (!hasSize(thing) || !thing.ownsText || !bears(thing)) return false;
      const chain = [thing, ...ancestorsOf(thing)];
      if (chain.slice(0, isExact ? 3 : 2).some(isCurrent) || isInView(chain)) return true;
      return chain.slice(0, 2).some(isHeading) && !chain.some((up) => records2.includes(up) || up.role === "button" || up.role === "navigation");
    })
  );
}
__name(titlesOf, "titlesOf");
var headingsOf = /* @__PURE__ */ __name((scene) => scene.things.filter((thing) => isHeading(thing) && !!thing.text && !isField2(thing)), "headingsOf");

// src/steps/find/areas.ts
var ANY_AREA = /^(?:panel|pane|area|section|view|region|block|widget|window|column|side|hand|open|opened|text|line|value)$/;
var LISTING = /^(?:list|listing|result|inbox|feed|catalog|catalogue|overview)$/;
var CONTENT = /^(?:detail|preview|viewer|reader|reading|content|body|main|record)$/;
var MARKS = {
  sidebar: /^(?:sidebar|sidenav|sidepanel|drawer|aside)$/,
  header: /^(?:header|topbar|navbar|masthead|appbar)$/,
  footer: /^footer$/,
  navigation: /^(?:nav|navbar|navigation|menubar)$/,
  dialog: /^(?:modal|dialog|popup|lightbox|popover)$/,
  menu: /^(?:menu|dropdown|popover)$/,
  form: /^form$/,
  table: /^(?:table|datagrid)$/,
  main: /^(?:main|content)$/,
  message: /^(?:toast|notification|alert|flash|snackbar|notice)$/
};
var hasContent = /* @__PURE__ */ __name((thing) => !!thing.text || thing.tag === "iframe" || [thing, ...descendantsOf(thing)].some((inner) => inner.use || inner.tag === "iframe"), "hasContent");
var isArea = /* @__PURE__ */ __name((thing) => thing.use !== "click" && !ancestorsOf(thing).some(({ role }) => role === "button") && hasContent(thing), "isArea");
var fillsWindow = /* @__PURE__ */ __name(({ box }, { width, height }) => box[2] > 0.9 * width && box[3] > 0.7 * height, "fillsWindow");
function atEdge(scene, edge) {
  const { width, height } = scene;
  const end = Math.max(height, scene.all[0]?.box[3] ?? 0);
  const lies = /* @__PURE__ */ __name(({ box: [x, y, w, h] }) => {
    if (edge === "left") return x < 0.1 * width && x + w <= 0.5 * width && h >= 0.4 * height;
    if (edge === "right") return x >= 0.15 * width && x + w >= 0.85 * width && h >= 0.4 * height;
    return w >= 0.5 * width && (edge === "top" ? y >= 0 && y + h <= 0.2 * height : y >= end - 0.2 * height);
  }, "lies");
  return outermost(scene.things.filter((thing) => hasSize(thing) && isArea(thing) && lies(thing)));
}
__name(atEdge, "atEdge");
function lists(scene) {
  const isCalledList = /* @__PURE__ */ __name((thing) => thing.classes.some((name) => /(?:list|results)$/i.test(name)) && !thing.use && ![thing, ...ancestorsOf(thing)].some(isChrome), "isCalledList");
  const evident = [
    ...scene.groups.filter(({ isEvident }) => isEvident).map(({ holder }) => holder),
    ...scene.things.filter(isCalledList)
  ];
  return outermost(evident.length ? evident : scene.groups.map(({ holder }) => holder));
}
__name(lists, "lists");
function ofKind(scene, kind) {
  if (kind === "list") return lists(scene);
  const tables = scene.things.filter(
    (thing) => kind === "table" && thing.role === "table" && !descendantsOf(thing).some(isField2)
  );
  if (tables.length) return outermost(tables);
  const pattern = MARKS[kind];
  const marked = scene.things.filter((thing) => {
    if (kind === "dialog" && thing.isModal) return true;
    if (!pattern || !isMarked(thing, pattern) || !isArea(thing)) return false;
    const { box } = thing;
    if (kind === "table") return !isMarked(thing, /^(?:list|item)$/);
    if (kind === "dialog") return hasSize(thing) && !!thing.text;
    if (kind === "sidebar") return box[2] <= 0.5 * scene.width;
    if (kind === "header") return box[1] < 0.15 * scene.height && !fillsWindow(thing, scene);
    return (kind !== "message" || hasSize(thing)) && !fillsWindow(thing, scene);
  });
  if (marked.length) return outermost(marked);
  if (kind === "sidebar")
    return [...atEdge(scene, "left"), ...atEdge(scene, "right")].filter(({ box }) => box[2] <= 0.4 * scene.width);
  if (kind === "header" || kind === "navigation") return atEdge(scene, "top");
  return kind === "main" ? atEdge(scene, "right").filter(({ box }) => box[2] > 0.5 * scene.width) : [];
}
__name(ofKind, "ofKind");
function labelledBy(scene, isIt) {
  const cells = scene.things.filter((thing) => /cell/.test(thing.role ?? "") && isIt(columnOf(thing) ?? ""));
  if (cells.length) return cells;
  return scene.things.flatMap((thing) => {
    if (!thing.ownsText || thing.use || ancestorsOf(thing).some(({ use }) => use === "click")) return [];
    if (/:\s*\S/.test(thing.text) && isIt(thing.text.split(":")[0] ?? "")) return thing;
    if (!isIt(thing.text)) return [];
    let label = thing;
    while (label.up && label.up.text === label.text && label.up.children.length === 1) label = label.up;
    const { up } = label;
    if (!up || up.tag === "body" || label.tag === "td" && up.children.length > 2) return [];
    const isSole = up.children.filter((child) => child.role === "heading").length === 1 && label.role === "heading";
    if (up.ownsText || isSole && !fillsWindow(up, scene)) return up;
    return up.children.slice(up.children.indexOf(label) + 1).find(hasContent) ?? [];
  });
}
__name(labelledBy, "labelledBy");
function named(scene, target, isMarkedOnly = false) {
  const all = wordsIn(target.name);
  const telling = all.filter((word) => !ANY_AREA.test(word));
  const words = telling.length ? telling : all;
  const isLabel2 = /* @__PURE__ */ __name((text) => wordsIn(text).join() === words.join() ? words.length > 0 : words.join() === "recipient" && /^to:?$/i.test(text.trim()), "isLabel");
  const isKinLabel = /* @__PURE__ */ __name((text) => words.length === 1 && !CONTENT.test(words[0] ?? "") && wordsIn(text).length === 1 && holdsKin(wordsIn(text), words[0] ?? ""), "isKinLabel");
  const outsideLists = /* @__PURE__ */ __name((things) => {
    const outside = things.filter(
      (thing) => !scene.groups.some(({ members, isEvident }) => isEvident && members.some((member) => isWithin(thing, member)))
    );
    return outside.length ? outside : things;
  }, "outsideLists");
  if (!words.length)
    return outsideLists(labelledBy(scene, (text) => isSameText(text.replace(/:\s*$/, ""), target.name ?? "")));
  if (words.length === 1 && /^(?:left|right|top|bottom)$/.test(words[0] ?? "")) return atEdge(scene, words[0] ?? "");
  const isPlural2 = /[^s]s$/.test(target.name ?? "") && !CONTENT.test(words.at(-1) ?? "");
  const isListing = target.kind === "list" || LISTING.test(words.at(-1) ?? "") || isPlural2 || words.at(-1) === "tag";
  const listed = isListing ? [] : scene.groups.filter(({ members }) => members[0]?.role !== "article").flatMap(({ holder }) => holder);
  const isListOfThem = /* @__PURE__ */ __name((thing) => listed.includes(thing) || !isListing && isMarked(thing, /^(?:list|item)$/) && !isMarked(thing, /^(?:tag|badge)$/), "isListOfThem");
  const pool = scene.things.filter((thing) => isArea(thing) && !isListOfThem(thing));
  const marked = /* @__PURE__ */ __name((test) => {
    const found = pool.filter((thing) => {
      const own = [...marksOf(thing), ...wordsIn(thing.name), ...wordsIn(thing.role)];
      const around3 = ancestorsOf(thing).slice(0, 3).flatMap(marksOf);
      const isInList = listed.some((list2) => isWithin(thing, list2));
      if (isInList && !thing.classes.some((name) => test(wordsIn(name).slice(-1), words.at(-1) ?? ""))) return false;
      return words.every((word, at) => test(own, word) || at < words.length - 1 && test(around3, word));
    });
    const smaller = found.filter(
      (thing) => !fillsWindow(thing, scene) && !listed.some((list2) => isWithin(list2, thing) && isMarked(list2, /^list$/))
    );
    return outermost(smaller.length ? smaller : found);
  }, "marked");
  const last = words.at(-1) ?? "";
  const ways = [
    () => words.join() === "column" ? scene.things.filter(
      ({ role, children }) => role === "row" && children.length > 1 && children.every(({ tag }) => tag === "th")
    ) : [],
    () => [...outsideLists(labelledBy(scene, isLabel2)), ...isWording(target) && !target.kind ? [] : marked(holds)],
    () => outsideLists(labelledBy(scene, isKinLabel)),
    () => CONTENT.test(last) && /pane|side/.test(target.hint ?? target.name ?? "") ? ofKind(scene, "main") : [],
    () => /^(?:reading|viewer|reader)$/.test(last) ? ofKind(scene, "main") : [],
    () => /^(?:title|heading|subject)$/.test(last) ? scene.things.filter((thing) => isHeading(thing) && thing.text) : [],
    () => last === "editor" ? scene.things.filter(({ use }) => use === "text") : [],
    () => isWording(target) ? [] : marked((own, word) => holds(own, word) || holdsKin(own, word)),
    () => CONTENT.test(last) ? ofKind(scene, "main") : [],
    () => isListing && !isWording(target) ? groupsCalled(
      scene,
      words.filter((word) => !LISTING.test(word) && word !== "search")
    ).map(({ holder }) => holder) : []
  ];
  if (isMarkedOnly) return marked((own, word) => holds(own, word) || holdsKin(own, word));
  for (const way of ways) {
    const found = way();
    if (found.length) return outermost(found);
  }
  return [];
}
__name(named, "named");
function areasFor(scene, target) {
  const { name, kind } = target;
  if (!name) {
    const found2 = kind ? ofKind(scene, kind) : [];
    return kind === "message" && !found2.length ? named(scene, { name: kind }, true) : found2;
  }
  if (kind === "dialog") {
    const dialogs2 = outermost([
      ...scene.things.filter(({ role }) => /dialog/.test(role ?? "")),
      ...ofKind(scene, kind)
    ]);
    const isAbout = /* @__PURE__ */ __name((dialog) => wordsIn(name).every(
      (word) => [dialog, ...descendantsOf(dialog)].some((thing) => holds([...wordsIn(thing.text), ...marksOf(thing)], word))
    ), "isAbout");
    return dialogs2.filter((dialog) => isWording(target) ? says(dialog.text, name) : isAbout(dialog));
  }
  if (isWording(target) && /^(?:my|your|our|the|an?|this) /i.test(name))
    return labelledBy(scene, (text) => isSameText(text, name));
  const found = named(scene, target);
  if (kind === "table" || kind === "form") {
    const all = kind === "table" ? ofKind(scene, kind) : scene.things.filter(({ tag, role }) => tag === kind || role === kind);
    if (all.length === 1 && /^(?:results?|data|items?|main)$/.test(name)) return all;
    const bears = /* @__PURE__ */ __name((thing) => found.some((area) => isWithin(thing, area)) || wordsIn(name).every(
      (word) => scene.all.some(
        ({ role, text, index }) => (/heading|columnheader/.test(role ?? "") || isCurrentIn(scene.all[index], scene)) && index < thing.index + 20 && holds(wordsIn(text), word)
      )
    ), "bears");
    return all.length === 1 ? all.filter(bears) : all.filter((thing) => found.some((area) => isWithin(thing, area)));
  }
  return kind === "message" ? found.filter(hasSize) : found;
}
__name(areasFor, "areasFor");

// src/steps/find/recognise.ts
var CLEAR_LEAD = 0.7;
var MAX_PARTS = 12;
var surveyOf = /* @__PURE__ */ __name((session, frame) => session.call([...frame, { method: "locator", value: ":root" }], "survey", session.options.privateSelectors), "surveyOf");
async function sceneOf(session, scope) {
  const frame = scope.slice(0, scope.findLastIndex(({ method }) => method === "contentFrame") + 1);
  const survey = await surveyOf(session, frame);
  return new Scene(survey, scope.length > frame.length ? await session.call(scope, "placesInSurvey") : void 0);
}
__name(sceneOf, "sceneOf");
var each = /* @__PURE__ */ __name((things) => things.slice(0, MAX_PARTS).map((thing) => [thing]), "each");
function controlsIn(scene, target, purpose) {
  const fits = rankControls(scene, target, purpose);
  const score = fits[0]?.score ?? 0;
  const best = fits.filter((fit2) => fit2.score > score - CLEAR_LEAD);
  return { sets: each(best.map(({ thing }) => thing)), score };
}
__name(controlsIn, "controlsIn");
function examine(scene, target, purpose, name) {
  const { kind } = target;
  const isLook = purpose === "see" || purpose === "read";
  if (!name && (kind === "item" || kind === "card" || kind === "row")) {
    const sets = recordsFor(scene, target);
    return { sets: sets.slice(0, MAX_PARTS), isTie: sets.length > 1 };
  }
  if (kind === "heading" || kind === "main heading") {
    return {
      sets: name && kind === "heading" ? each(headingsOf(scene).filter((thing) => !thing.role && thing.ownsText && says(thing.text, name))) : []
    };
  }
  if (kind === "page" && isLook) return { sets: each(titlesOf(scene, name, target)) };
  if (kind === "row" && isLook)
    return { sets: each(areasFor(scene, target)), isTie: areasFor(scene, target).length > 1 };
  if (kind === "image" && isLook || kind && ["row", "item", "card", "cell", "surroundings"].includes(kind))
    return { sets: [] };
  if (!isLook || isControl(kind)) return controlsIn(scene, target, purpose);
  if (!kind && isWording(target) && purpose === "see") return { sets: [] };
  const areas2 = areasFor(scene, target).filter((thing) => isContainer(kind) || hasSize(thing));
  if (!areas2.length && purpose === "read" && !kind) return controlsIn(scene, target, purpose);
  const isSingular = !!name && !/s$|^(?:tag|badge|top|bottom)$|column$/i.test(name);
  return { sets: each(areas2), isTie: isSingular && new Set(areas2.map(makeOf)).size < areas2.length };
}
__name(examine, "examine");
async function recognise(session, target, purpose, scopes) {
  if (target.locator || target.reported || purpose === "upload") return void 0;
  const name = session.resolve(target.name ?? "");
  const described2 = {
    ...target,
    name: name || void 0,
    alongside: target.alongside && session.resolve(target.alongside)
  };
  const words = wordsIn(`${name} ${target.kind ?? ""} ${target.hint ?? ""}`);
  let best;
  for (const scope of scopes) {
    const { sets, isTie = false, score } = examine(await sceneOf(session, scope), described2, purpose, name);
    if (!sets.length || best && (score ?? 0) <= best.score) continue;
    const chains = await Promise.all(sets.map((things) => addressOfAll(session, scope, things, words)));
    if (!chains.every((chain) => chain !== void 0)) continue;
    best = { chain: eitherOf(chains), count: sets.flat().length, isTie, score: score ?? 0 };
    if (score === void 0 || target.within) break;
  }
  return best;
}
__name(recognise, "recognise");

// src/steps/find/find.ts
var RECORDS = ["row", "item", "card", "cell"];
var around = /* @__PURE__ */ __name(async (session, within, outer, purpose) => {
  const chains = await surroundings(session, within, outer.chains[0] ?? [], purpose === "see");
  return Array.isArray(chains) ? { chains, guessed: outer.guessed || chains.length > 1 } : chains;
}, "around");
async function standIn(session, within, purpose) {
  const named3 = within.otherwise?.name ? within.otherwise : within;
  const outer = await scopesOf(session, within, purpose);
  if (!named3.name || "status" in outer || !["section", "table", ...RECORDS].includes(within.kind ?? ""))
    return void 0;
  if (isWording(named3)) {
    const scopes = await around(session, named3, outer, purpose);
    return "status" in scopes ? void 0 : { ...scopes, guessed: true };
  }
  const row = await firstMatch(session, recordTiers(named3.name, ["row"]), { scope: outer.chains[0] ?? [] });
  return row?.count === 1 ? { chains: [row.chain], guessed: true } : void 0;
}
__name(standIn, "standIn");
async function areaOf(session, within, purpose) {
  if (within.kind === "surroundings") {
    const outer2 = await scopesOf(session, within, purpose);
    return "status" in outer2 ? outer2 : around(session, within, outer2, purpose);
  }
  const hasOwnName = within.otherwise?.name !== void 0;
  const scope = await find(session, hasOwnName ? { ...within, otherwise: void 0 } : within, "see");
  if (scope.status === "missing" && scope.target.kind === "message") return scopesOf(session, within, purpose);
  if (scope.status === "missing") return await standIn(session, within, purpose) ?? scope;
  if (scope.status === "ambiguous") return scope;
  if (within.kind === "page") {
    const article = await firstMatch(session, pageTiers(within.name ?? ""), { scope: [] });
    return { chains: article?.count === 1 ? [article.chain] : [[]] };
  }
  const isOneOfMany = within.name && !scope.guessed || RECORDS.includes(within.kind ?? "");
  if (scope.count > 1 && isOneOfMany) return { status: "ambiguous", target: within, chain: scope.chain };
  if (within.kind === "table" && !within.name && scope.count > 1) {
    const data = await recognise(session, within, "see", [[]]);
    if (data && !within.within) return { chains: [data.chain] };
  }
  if (within.kind !== "list" || within.name || scope.guessed) return { chains: [scope.chain], guessed: scope.guessed };
  const outer = await scopesOf(session, within, purpose);
  const others = "status" in outer ? void 0 : await recognise(session, within, "see", outer.chains);
  return { chains: [scope.chain, ...others ? [others.chain] : []] };
}
__name(areaOf, "areaOf");
async function scopesOf(session, { within, name }, purpose) {
  const scopes = within ? await areaOf(session, within, purpose) : { chains: [[]] };
  if ("status" in scopes) return scopes;
  if (!name && within?.kind === "list") return { ...scopes, chains: scopes.chains.slice(-1) };
  const frames = await framesIn(session, scopes.chains.at(-1) ?? []);
  return { ...scopes, chains: [...scopes.chains, ...frames] };
}
__name(scopesOf, "scopesOf");
async function byName(session, target, purpose, scopes) {
  const { name, kind, position = 0, within } = target;
  const tiers = tiersFor(target, purpose);
  if (purpose === "see" && !kind && name && (isWording(target) || target.reported)) {
    tiers.push(valueTier(within?.kind === "form" || /editor/.test(within?.name ?? "") ? "value" : "prefilled"));
  }
  for (const unseen of purpose === "upload" || kind === "list" && purpose === "see" ? [false, true] : [false]) {
    for (const scope of scopes) {
      const found = await firstMatch(session, tiers, { scope, name, unseen });
      if (found && position < found.count) return found;
    }
  }
  return void 0;
}
__name(byName, "byName");
async function find(session, target, purpose) {
  const { name, kind, within, position, otherwise } = target;
  if (!name && kind && within?.kind === "surroundings") {
    const labelled2 = await find(session, { ...within, kind }, purpose);
    if (labelled2.status === "found" && labelled2.best && position === void 0) return labelled2;
  }
  const scopes = await scopesOf(session, target, purpose);
  if ("status" in scopes) return scopes;
  let found = await byName(session, target, purpose, scopes.chains);
  const isRecord = otherwise?.kind === "item";
  if (!found && otherwise && (purpose === "click" || purpose === "see" || isRecord)) {
    const second = await find(session, { within, position, ...otherwise }, purpose);
    if (second.status === "found") return second;
  }
  if (!found || found.partial) {
    const guess = await recognise(session, target, purpose, scopes.chains);
    if (guess?.isTie) return { status: "ambiguous", target, chain: guess.chain, guessed: true };
    if (guess)
      found = { status: "found", chain: guess.chain, count: guess.count, best: false, partial: false, guessed: true };
  }
  if (!found && kind === "table" && name && isWording(target) && purpose === "see") {
    const entry = await firstMatch(session, recordTiers(name, ["listitem"]), { scope: scopes.chains[0] ?? [] });
    if (entry?.count === 1) found = { ...entry, guessed: true };
  }
  if (!found || (position ?? 0) >= found.count) return { status: "missing", target, guessed: scopes.guessed };
  return position === void 0 ? found : { ...found, chain: [...found.chain, nth(position)], count: 1 };
}
__name(find, "find");

// src/steps/ground/view.ts
var isIn = /* @__PURE__ */ __name((thing, region) => region.some((root) => isWithin(thing, root)), "isIn");
var overlap = /* @__PURE__ */ __name((one, other) => [
  .../* @__PURE__ */ new Set([...one.filter((thing) => isIn(thing, other)), ...other.filter((thing) => isIn(thing, one))])
], "overlap");
var selfAndAncestors = /* @__PURE__ */ __name((thing) => [thing, ...ancestorsOf(thing)], "selfAndAncestors");
var ownTextOf = /* @__PURE__ */ __name(({ flow, text, children }) => children.some(({ gap, text: inner }) => inner && gap === "\n") ? String(flow.find((piece) => typeof piece === "string" && piece.trim()) ?? text).trim() : text, "ownTextOf");
var View = class {
  static {
    __name(this, "View");
  }
  scene;
  url;
  title;
  frames;
  /** The page has more elements than were surveyed, so nothing can be said to be absent. */
  isCut;
  #survey;
  #scenes = /* @__PURE__ */ new Map();
  #texts = /* @__PURE__ */ new Map();
  #words = /* @__PURE__ */ new Map();
  constructor(survey, url, title, frames = []) {
    [this.#survey, this.scene] = [survey, new Scene(survey)];
    [this.url, this.title, this.frames, this.isCut] = [url, title, frames, survey.isCut];
  }
  get page() {
    return this.scene.roots;
  }
  /** The scene of a region alone. Its things are copies, with the same indices. */
  sceneOf(region) {
    if (region[0] === this.page[0]) return this.scene;
    const scope = region.map(({ index }) => index);
    if (!this.#scenes.has(scope.join())) this.#scenes.set(scope.join(), new Scene(this.#survey, scope));
    return this.#scenes.get(scope.join());
  }
  /** All that it shows, in lines. */
  textOf(thing) {
    let text = this.#texts.get(thing);
    if (text === void 0) {
      const pieces = thing.flow.map((piece) => {
        const child = typeof piece === "number" ? this.scene.all[piece] : void 0;
        return child ? child.gap + this.textOf(child) + child.gap : piece;
      });
      text = pieces.join("").replace(/\s+/g, (space) => space.includes("\n") ? "\n" : " ");
      this.#texts.set(thing, text);
    }
    return text;
  }
  wordsOf(thing) {
    if (!this.#words.has(thing)) this.#words.set(thing, [...new Set(wordsIn(this.textOf(thing)))]);
    return this.#words.get(thing);
  }
  thingsIn(region) {
    const things = new Set(region);
    for (const thing of things) for (const child of thing.children) things.add(child);
    return [...things].sort((a, b) => a.index - b.index);
  }
  /** The smallest things in the region whose text passes the test. */
  smallest(region, passes2, mayHold = passes2) {
    const search2 = /* @__PURE__ */ __name((thing) => {
      if (!mayHold(this.textOf(thing), thing)) return [];
      const inner = thing.children.flatMap(search2);
      return inner.length || !passes2(this.textOf(thing), thing) ? inner : [thing];
    }, "search");
    return [...new Set(region.flatMap(search2))].filter(isDrawn);
  }
  /** Where the words stand as text, as a field's value, or as the name of a control or a picture. */
  saying(phrase, region = this.page) {
    const isNamed2 = /* @__PURE__ */ __name(({ value, name, text, attributes: { placeholder, title }, use }) => [value, !text && name, !value && placeholder, use && title].some((each3) => each3 && says(each3, phrase)), "isNamed");
    const named3 = this.thingsIn(region).filter((thing) => isNamed2(thing) && isDrawn(thing));
    const letters = /* @__PURE__ */ __name((text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, ""), "letters");
    const texts = this.smallest(
      region,
      (text) => says(text, phrase),
      (text) => letters(text).includes(letters(phrase))
    );
    return [.../* @__PURE__ */ new Set([...texts, ...named3])];
  }
  /** It shows these words, and nothing else but ornament. */
  isExactly(thing, phrase) {
    const plain = /* @__PURE__ */ __name((text) => text.replace(/^[\s"'“(]+|[\s"'”,.:*)]+$/g, ""), "plain");
    const texts = [...this.textOf(thing).split("\n"), thing.value, thing.name, thing.attributes.title];
    return texts.some((text) => text && isSameText(plain(text), plain(phrase)));
  }
  /** Whether the words may be the writer's name for the app. */
  goesBy(phrase) {
    const texts = this.scene.all.flatMap((thing) => [thing.ownsText ? thing.text : "", ...marksOf(thing)]);
    return namesTheApp(phrase, `${this.title} ${new URL(this.url).pathname}`, texts.join(" "));
  }
  shown(phrase) {
    const things = this.saying(phrase);
    if (!things.length) return void 0;
    return things.some((thing) => this.isExactly(thing, phrase)) ? "whole" : "part";
  }
};
var isDrawn = /* @__PURE__ */ __name((thing) => hasSize(thing) || thing.tag === "option" && hasSize(thing.up) || thing.children.some(isDrawn), "isDrawn");

// src/steps/ground/layout.ts
var MAX_LABEL2 = 32;
var shapeOf = /* @__PURE__ */ __name((thing) => thing.children.map(({ tag }) => tag).join(), "shapeOf");
var placeOf = /* @__PURE__ */ __name((thing) => `${thing.up ? makeOf(thing.up) : ""}>${makeOf(thing)}`, "placeOf");
var isInChrome = /* @__PURE__ */ __name((thing) => selfAndAncestors(thing).some(isChrome), "isInChrome");
var controlOf = /* @__PURE__ */ __name((thing) => selfAndAncestors(thing).find(({ use }) => use), "controlOf");
var isLabel = /* @__PURE__ */ __name(({ tag, text, use, role }) => !use && !!text && text.length <= MAX_LABEL2 && role !== "rowheader" && (text.endsWith(":") || /^(?:dt|th|label)$/.test(tag)), "isLabel");
var isPair = /* @__PURE__ */ __name((thing) => {
  const [label, ...values] = thing.children.filter(({ text }) => text);
  return !!label && values.length === 1 && !columnOf(label) && (isLabel(label) || isMarked(label, /^(?:label|key)$/));
}, "isPair");
function isEvidentRow(thing) {
  if (thing.role !== "row")
    return /^(?:listitem|treeitem|option|article)$/.test(thing.role ?? "") && thing.tag !== "option" && !isPair(thing);
  return !isPair(thing) && thing.children.some(({ role }) => /cell/.test(role ?? ""));
}
__name(isEvidentRow, "isEvidentRow");
function likeOf(thing) {
  const isLike = /* @__PURE__ */ __name((other) => thing.role && isEvidentRow(thing) ? other.role === thing.role && isEvidentRow(other) : makeOf(other) === makeOf(thing), "isLike");
  const { up } = thing;
  const isWrapped = up?.children.length === 1 && !isEvidentRow(thing);
  const pool = (isWrapped ? up.up?.children.filter((each3) => makeOf(each3) === makeOf(up)).flatMap(({ children }) => children) : up?.children) ?? [];
  return pool.filter((other) => isLike(other) && !!other.text && isDrawn(other));
}
__name(likeOf, "likeOf");
var twins = /* @__PURE__ */ new WeakMap();
function hasTwin(thing) {
  if (!twins.has(thing)) twins.set(thing, isOneOfTwins(thing));
  return twins.get(thing);
}
__name(hasTwin, "hasTwin");
function isOneOfTwins(thing) {
  const like = likeOf(thing);
  if (like.length < 2) return false;
  const isStructured = descendantsOf(thing).filter(({ ownsText, use }) => ownsText || use).length > 1;
  const isSameShape = like.some((other) => other !== thing && shapeOf(other) === shapeOf(thing));
  return isStructured && !isPair(thing) && !/cell/.test(thing.role ?? "") && (isSameShape || like.length > 2 && !!thing.classes[0]);
}
__name(isOneOfTwins, "isOneOfTwins");
function isUniform(entry) {
  const deepShapeOf = /* @__PURE__ */ __name(({ children }) => children.map((child) => `${child.tag}(${shapeOf(child)})`).join(), "deepShapeOf");
  const like = likeOf(entry);
  return hasTwin(entry) && like.filter((other) => deepShapeOf(other) === deepShapeOf(entry)).length > like.length / 2;
}
__name(isUniform, "isUniform");
var isWholeRecord = /* @__PURE__ */ __name((record) => record.role === "row" || isEvidentRow(record) && isUniform(record), "isWholeRecord");
function recordOf(view, thing, known) {
  const chain = selfAndAncestors(thing).filter(({ tag }) => tag !== "body");
  const members = view.scene.groups.flatMap((group) => group.isEvident ? group.members : []);
  const isSmall = /* @__PURE__ */ __name(({ box }) => box[3] < 0.7 * view.scene.height, "isSmall");
  const isEvident = /* @__PURE__ */ __name((up) => isEvidentRow(up) && (up.role !== "article" || likeOf(up).length > 1), "isEvident");
  const row = chain.find(isEvident) ?? chain.find((up) => members.includes(up) && up.role !== "row" && !isPair(up));
  if (row && (row.role !== "listitem" || isUniform(row))) return row;
  const outer = chain.slice(row ? chain.indexOf(row) + 1 : 0).filter((up) => isSmall(up) && up.text !== row?.text);
  const card = outer.slice(0, 18).find((up) => known.has(placeOf(up)) || hasTwin(up) && (up.role !== "listitem" || isUniform(up)));
  const isLoneEntry = /* @__PURE__ */ __name((up) => isMarked(up, /^card$/) && controlOf(descendantsOf(up).find(({ ownsText }) => ownsText) ?? up)?.role === "link", "isLoneEntry");
  let record = card ?? outer.findLast(isLoneEntry);
  while (record?.up?.children.length === 1 && likeOf(record.up).length > 1) record = record.up;
  return record ?? row;
}
__name(recordOf, "recordOf");
function labelsOf(view, thing) {
  if (isField2(thing) || thing.use === "tick") return [labelOf(thing)];
  for (const part of selfAndAncestors(thing).slice(0, 5)) {
    const column = /cell|header/.test(part.role ?? "") ? columnOf(part) : void 0;
    if (column !== void 0) return [column];
    if (part.tag === "th" && part.up?.children.every(({ tag }) => tag === "th")) return [];
    if (isField2(part)) return [labelOf(part)];
    const siblings = part.up?.children.filter(({ text }) => text) ?? [];
    const before = siblings[siblings.indexOf(part) - 1];
    const isKey = before && siblings.length === 2 && (/^(?:td|b|strong)$/.test(before.tag) || isMarked(before, /^(?:label|key)$/));
    if (before && (isLabel(before) || isKey && before.text.length <= MAX_LABEL2)) return [before.text];
    const own = /^\s*"?([\p{L} ]{1,32})"?:\s+\S[^\n]*\s*$/u.exec(view.textOf(part))?.[1];
    if (own) return [own];
    if (isEvidentRow(part)) break;
  }
  return [];
}
__name(labelsOf, "labelsOf");
var levelOf = /* @__PURE__ */ __name(({ tag }) => Number(/^h(\d)$/.exec(tag)?.[1] ?? 7), "levelOf");
var headingOf = /* @__PURE__ */ __name((thing) => selfAndAncestors(thing).slice(0, 3).find((up) => isHeading(up) && up.text.length < 100 && !isField2(up)), "headingOf");
function sectionOf(view, heading) {
  const isRival = /* @__PURE__ */ __name((other) => other !== heading && !!other.text && (levelOf(heading) < 7 ? levelOf(other) <= levelOf(heading) : makeOf(other) === makeOf(heading)), "isRival");
  const holdsRival = /* @__PURE__ */ __name((thing) => view.thingsIn([thing]).some(isRival), "holdsRival");
  let part = heading;
  while (part.up && !isDialog(part) && !/^(?:section|article|aside|fieldset|nav)$/.test(part.tag) && !holdsRival(part.up)) {
    const isLate = part.up.children.slice(0, part.up.children.indexOf(part)).some((other) => other.text.length > 60);
    if (isLate && levelOf(heading) > 1) break;
    part = part.up;
  }
  if (part.text !== heading.text && (isDialog(part) || part.tag === "section" || part.box[3] > 3 * heading.box[3]))
    return [part];
  const after = part.up?.children.slice(part.up.children.indexOf(part) + 1) ?? [];
  const end = after.findIndex(holdsRival);
  return [part, ...after.slice(0, end < 0 ? void 0 : end)];
}
__name(sectionOf, "sectionOf");
function isChosen(thing) {
  const isMarkedChosen = /* @__PURE__ */ __name((one) => one.states.selected ?? hasChosenClass(one), "isMarkedChosen");
  if (thing.tag === "option") return true;
  for (const part of selfAndAncestors(thing).slice(0, 5)) {
    if (part.use === "tick") return part.states.checked;
    const like = part.up?.children.filter(({ tag }) => tag === part.tag) ?? [];
    if (isMarkedChosen(part) && (like.length > 1 || part.text === thing.text || part.use === "click")) return true;
    if (part.states.selected === false || like.some((other) => other !== part && [other, ...other.children].some(isMarkedChosen)))
      return false;
    if (like.length > 1 && isEvidentRow(part)) return void 0;
  }
  return void 0;
}
__name(isChosen, "isChosen");
var isLastCrumb = /* @__PURE__ */ __name((thing) => {
  const trail = ancestorsOf(thing).find((up) => isMarked(up, /^breadcrumb$/) && up.text !== thing.text);
  return !!trail && trail.text.endsWith(thing.text);
}, "isLastCrumb");
function isTitle(view, thing, known) {
  const record = recordOf(view, thing, known);
  const isCurrent = selfAndAncestors(thing).slice(0, 3).some((up) => isCurrentIn(up, view.scene) || up.states.selected);
  if (isLastCrumb(thing) || isCurrent && (!record || isInChrome(thing))) return true;
  return (!record || record.role === "article") && !isInChrome(thing) && !!headingOf(thing);
}
__name(isTitle, "isTitle");
var isMessage = /* @__PURE__ */ __name((thing) => selfAndAncestors(thing).slice(0, 5).some(
  (up) => /^(?:alert|status)$/.test(up.role ?? "") || isMarked(up, /^(?:toast|notification|alert|flash|snackbar|notice)$/)
), "isMessage");
function isTrouble(thing) {
  const chain = selfAndAncestors(thing).slice(0, 3);
  const isRed = chain.some(({ hues }) => hues.some((hue) => hue < 20 || hue > 340));
  const isMarkedSo = chain.some((up) => isMarked(up, /^(?:error|danger|invalid|warning)$/));
  return isMarkedSo || isRed || new RegExp(`\\b(?:${TROUBLE})`, "i").test(thing.text);
}
__name(isTrouble, "isTrouble");
var marksAround = /* @__PURE__ */ __name((thing, levels) => selfAndAncestors(thing).slice(0, levels).flatMap((up) => [...marksOf(up), ...wordsIn(up.role), ...wordsIn(up.use ? up.icon : up.name)]), "marksAround");
function topicOf(view, known) {
  const titles = view.scene.things.filter(
    (thing) => thing.ownsText && isDrawn(thing) && (headingOf(thing) || isChosen(thing) || isLastCrumb(thing)) && isTitle(view, thing, known)
  );
  const { pathname, hash, search: search2 } = new URL(view.url);
  return wordsIn([view.title, pathname, hash, search2, ...titles.map(({ text }) => text)].join(" . "));
}
__name(topicOf, "topicOf");

// src/steps/ground/take-view.ts
async function takeView(session) {
  const chains = await framesIn(session, []);
  const survey = await surveyOf(session, []);
  const frames = [];
  for (const chain of chains) {
    const [holder = -1] = await session.call(chain.slice(0, -1), "placesInSurvey");
    const outer = survey.parts[holder];
    const inner = await surveyOf(session, chain);
    const start = survey.parts.length;
    survey.isCut ||= inner.isCut || !outer;
    if (!outer || !inner.parts.length) continue;
    outer.flow = ["\n", start, "\n"];
    frames.push({ chain, start });
    for (const { parent, flow, box, ...part } of inner.parts) {
      survey.parts.push({
        ...part,
        parent: parent < 0 ? holder : parent + start,
        flow: flow.map((piece) => typeof piece === "number" ? piece + start : piece),
        box: [box[0] + outer.box[0], box[1] + outer.box[1], box[2], box[3]]
      });
    }
  }
  return new View(survey, session.page.url(), await session.page.title(), frames);
}
__name(takeView, "takeView");

// src/steps/ground/lexicon.ts
var wordSet = /* @__PURE__ */ __name((words) => new Set(words.match(/\S+/g)), "wordSet");
var classed = /* @__PURE__ */ __name((classes) => new Map(
  Object.entries(classes).flatMap(
    ([name, words]) => [...wordSet(words)].map((word) => [word, name])
  )
), "classed");
var DETERMINERS = wordSet("the a an this that these those my our your its their his her some any another");
var PERSONS = wordSet("i we you he she me us there user users");
var PRONOUNS = wordSet("it they them");
var AUXILIARIES = wordSet(
  "is are am was were be been being has have had does do did should shall must will can gets get got able"
);
var NEGATIONS = wordSet("not no none neither nor nothing nobody nowhere without");
var JOINTS = wordSet("and or nor but then while though although so plus whereas which where , ;");
var FILLERS = wordSet(`now still again also already here too yet currently immediately instantly automatically
  successfully clearly finally anymore anywhere somewhere own straight please directly simply initially instead very
  really actually duly indeed both either nicely neatly plainly promptly subsequently accordingly thereafter
  evidently obviously`);
var POINTERS = wordSet(`new newly same matching remaining original usual full whole entire existing seeded
  sample main corresponding relevant given chosen updated edited renamed created added saved entered typed uploaded
  available actual various individual respective little small short brief plain simple friendly single more other past previous earlier`);
var UNPROVABLE = wordSet(`never always if unless until because whenever when whatever than most several many
  few twice times seconds except looks seems briefly newest oldest highest lowest`);
var COMPARISON = new RegExp(
  [
    String.raw`\b(?:under|below|above|before|after|about|near|within) [-+$€£¥]?\d[\d,]*(?:\.\d+)?(?![.\d])`,
    String.raw`\b(?:created|added|sent|written|updated|changed|due) (?:before|after)\b`,
    String.raw`\b(?:directly|immediately|straight|right|just) (?:above|below|before|after)\b`,
    String.raw`\bas before\b`
  ].join("|"),
  "i"
);
var LINKS = classed({
  in: "in inside within into on onto at across along amongst",
  under: "under",
  of: "of for about",
  beside: "beside near",
  with: "with showing containing listing displaying offering holding having saying reading featuring mentioning giving",
  without: "without",
  as: "as",
  named: "called named titled entitled labelled labeled headed",
  from: "from",
  to: "to",
  by: "by",
  before: "before above",
  after: "after below",
  among: "including"
});
var VERBS2 = classed({
  exist: `appear reappear exist remain stay sit stand live come visible present shown seen available offered there back
    left rendered render included added created restored join given written provided kept found populated addressed sent came went
    persist survive lie located placed positioned presented retained preserved`,
  open: "open reopen load reload",
  vanish: "disappear vanish gone hidden absent missing removed deleted close dismissed invisible leave",
  have: `show display list contain include hold offer carry give mention feature see get find say read report quote
    provide reveal cost keep name note spot notice preview print greet count gain
    observe bear comprise retain propose suggest identify enumerate`,
  become: "become change update turn switch go flip reset equal set total move",
  rise: "rise risen increase grow grown climb jump",
  fall: "drop decrease fall shrink",
  arrive: "land arrive return taken redirect brought navigate",
  narrow: "narrow filter reduce"
});
var SPEAKING = wordSet(
  "say tell explain state warn confirm indicate inform ask invite prompt complain note read"
);
var STATE_WORDS = classed({
  checked: "checked ticked",
  "!checked": "unchecked unticked",
  enabled: "enabled clickable",
  "!enabled": "disabled greyed-out unclickable",
  editable: "editable",
  "!editable": "read-only readonly",
  selected: "selected highlighted preselected",
  "!selected": "unselected deselected",
  expanded: "expanded expands",
  "!expanded": "collapsed collapses",
  focused: "focused focussed",
  "!focused": "",
  struck: "struck-out",
  "!struck": "",
  bold: "bold",
  "!bold": "",
  dark: "dark-themed",
  "!dark": "light-themed",
  empty: "empty blank cleared emptied empties clears",
  "!empty": "",
  unchanged: "unchanged untouched",
  "!unchanged": "",
  sorted: "sorted ordered",
  "!sorted": ""
});
var IDIOMS = [
  [/\b(?:by default|as (?:expected|well(?! as))|to (?:begin|start) with|at first|in (?:total|all))\b/gi, ""],
  [/\b(?:once (?:more|again)|(?:right|straight) away|this time|so far|at all)\b/gi, ""],
  [/\bany (?:more|longer)\b/gi, "anymore"],
  [new RegExp("\\b(the) (?=(?:\\p{Ll}+ ){1,2}(?:I|we) (?:just |have just )?(?:added|created|made)\\b)", "giu"), "$1 new "],
  [new RegExp("(?<!\\b(?:are|is|they) )\\b[Bb]oth (?:of )?(?:the )?(?=\\p{Ll}+s\\b(?! and))", "gu"), "all two "],
  [/,? (?:that |which )?(?:I|we) (?:just |have just )?(?:added|created|typed|entered|made|chose|saved)\b/gi, ""],
  [/\b(?:as well as|along with|together with)\b/gi, "and"],
  [/\b(?:next to|alongside|close to)\b/gi, "beside"],
  [/\b(?:instead of|rather than|in place of)\b/gi, "but not"],
  [/\bno (?:longer\b|more(?= an? ))/gi, "not anymore"],
  [/\b(?:followed by|ahead of)\b/gi, "before"],
  [/\b(?:underneath|beneath)\b/gi, "below"],
  [/\b(?:among them|such as|among others)\b/gi, "including"],
  [/\bamong\b|(?<=\b(?:is|is not) )one of\b/gi, "in"],
  [/\bat (least|most)\b/gi, "at-$1"],
  [/\bnamely\b/gi, ":"],
  [/\b(left|right)-hand(?: side)?\b/gi, "$1"],
  [/\b(top|bottom|upper|lower)-(left|right)\b/gi, "$1 $2"],
  [/\bgr[ae]yed[ -]out\b/gi, "greyed-out"],
  [/\b(?:(?:crossed|struck)[ -](?:out|through|off))\b/gi, "struck-out"],
  [/\b(?:ticked|checked) off\b|\b(?:switched|turned|toggled) on\b/gi, "checked"],
  [/\b(?:switched|turned|toggled) off\b/gi, "unchecked"],
  [/(?<=\b(?:is|are|stays?|remains?) )(?:the same|as (?:it was|they were))$/gi, "unchanged"],
  [/\bon (?:display|show|offer)\b|\bin view\b/gi, "visible"],
  [/\b(?:shows?|showed|pops?|comes?|turns?|slides?) (?:up|in(?= from))\b(?! to)/gi, "appears"],
  [/\b(opens?|opened) up\b/gi, "$1"],
  [/\b(?:opens?|expands?|changes?|switches|updates?|refreshes|reloads) to (?:show|reveal|list|display)\b/gi, "shows"],
  [/\b(?:go(?:es)?|went|fades?) away\b|\b(?:drops?|moves?|filtered|taken) (?:out|off)\b(?! of)/gi, "disappears"],
  [/\b(?:drops?|moves?|filtered|taken) (?:out of|off)\b/gi, "disappears from"],
  [/\b(?:go(?:es)?|gone|went|is) up(?= to | by | from )/gi, "rises"],
  [/\b(?:go(?:es)?|gone|went|is) down(?= to | by | from )/gi, "drops"],
  [/\b(narrow\w*|filter\w*|drops?) down\b/gi, "$1"],
  [/\b(?:comes?|amounts?|adds? up) to(?= [$€£¥]?\d)/gi, "is"],
  [/\b(?:ends? up)\b/gi, "lands"],
  [/\b(?:go(?:es)?|is|are) back to (?:showing|listing)\b/gi, "shows"],
  [
    /\b(?:consists? of|(?:is|are) made up of|(?:am|is|are) (?:presented|greeted) with|fills? (?:in )?with)\b/gi,
    "shows"
  ],
  [/\b(?:(?:pre-?)?(?:filled|populated)(?: in)?) (?:with|as)\b/gi, "containing"],
  [/\b(?:(?:that|which) (?:starts|begins)|starting|beginning) with\b/gi, "called starting-with"],
  [/\b(asks?|prompts?)(?: me| us| you)? for(?! confirmation)/gi, "offers"],
  [/\b(?:asking|prompting)(?: me| us| you)? for(?! confirmation)/gi, "offering"],
  [/\b(?:makes no mention of)\b/gi, "does not mention"],
  [/\b(no|any) (?:mention|sign|trace) of\b/gi, "$1"],
  [/\b(?:that|which) (?:says|reads)\b/gi, "saying"],
  [/\b(?:that|which) (?:shows|lists|contains|has)\b/gi, "showing"],
  [/\b(?:is|are) described as\b/gi, "has the description"],
  [/\b(?:make sure|verify|check|ensure|confirm|notice|observe|expect)(?<=^.{0,9}) (?:that |to (?=see))?/gi, ""],
  [/\band that\b/gi, "and"],
  [/(?<=\b(?:it|page|and) )links to\b/gi, "has links to"],
  [new RegExp(", (?!called|named|titled|headed|label+ed)(?=\\p{Ll}+ed )", "gu"), " and is "],
  [/, leaving\b/gi, " and I see"],
  [/^see\b/gi, "I see"],
  [
    /^(?:empty state|result|outcome|expected|sure enough|as a result|afterwards|after that|at this point|from here)[:,] /gi,
    ""
  ],
  [/^(?:titled|headed) /gi, "the page has the title "],
  [
    /\bright (?=there\b|here\b|at |where |next to)|(?<=\w) by name\b|(?<= (?:with|has|have) .*) (?:in|on|inside) it\b/gi,
    ""
  ],
  [/\bnowhere to be (?:seen|found)\b|\bnowhere in sight\b/gi, "not visible"],
  [/(?<=\b(?:is|are|not|anymore|still) )(?:showing|up|displaying)(?=$|,| (?:and|but|in|on|at|anymore)\b)/gi, "visible"],
  [/(?<=s) (?:waiting|sitting|lined up)(?= (?:in|on) the )/gi, ""],
  [/\b(?:drops?|slides?|folds?|pops?|swings?) (?:down|open)\b(?! to)/gi, "appears"],
  [/\b(gives?|shows?|offers?) (?:me|us|you|him|her|them)(?= (?:the|an?) | [⟦\d])/gi, "$1"],
  [/,? (?:and )?(?:nothing (?:else|more)|no others?)(?=$|,| and )/gi, " only"],
  [/,? in (?:that|this) order\b/gi, " in-order"],
  [/,? which leaves\b/gi, " and I see"],
  [/(?<=\band I see (?:\d+|two|three|four|five|six|seven|eight|nine|ten))$/gi, " items"],
  [/\bI am (?:down|up|back) to\b|\bI am left with\b/gi, "I see"],
  [/(?:\b(?:is|are|goes|go) )?\b(?:back|down|up) (?:to|at) (?=[$€£¥]?\d)(?<!\b(?:drops|adds?|comes?) .*)/gi, "is "],
  [/(?:\b(?:is|are) )?\b(?:(?:marked|flagged|tagged)(?: as)? (?=[A-Z⟦\d])|(?:pre-?set|defaults) to )/g, "is "],
  [
    /(?<=(?:\b(?:is|are|stays?|remains?|still|both|not)|[A-Z⟦]\S*(?: \w+){0,2}) )on(?=$|,| (?:and|but|now|again|too)\b)/g,
    "checked"
  ],
  [
    /(?<=(?:\b(?:is|are|stays?|remains?|still|both|not)|[A-Z⟦]\S*(?: \w+){0,2}) )off(?=$|,| (?:and|but|now|again|too)\b)/g,
    "unchecked"
  ],
  [
    /\b(?:(?:switch\w*|chang\w*|goes|go|returns?|turns?)(?: back| over)? to|is (?:now |back |still )*in|uses|has) (?:an? |the |its )?(dark|light) (?:mode|theme|colou?r scheme|background)/gi,
    "is $1-themed"
  ],
  [/\b(?:turns?|goes|becomes?|is(?: now| still)?) (dark|light)(?=$|,| (?:and|again|now|with)\b)/gi, "is $1-themed"],
  [/\b(?:is|are)(?: shown| displayed)? in bold\b/gi, "is bold"],
  [/\bbetween (.+?) and /gi, "after $1, before "],
  [/,? in (?:the|this|the following) order:? (.+)/gi, ": $1 in-order"],
  [/(?<=\b(?:has|have) )left(?= (?:the|it)\b)/gi, "gone from"],
  [/\b(?:says?|shows?|mentions?) nothing (?:about|of)\b/gi, "does not mention"],
  [
    /^(.+?) (?:replaces|(?:should|will) replace|has replaced|takes the place of) ([^,]+)$/gi,
    "$1 is shown, and $2 is gone"
  ],
  [/(?<=\bbutton (?:\w+ ){1,3})active\b/gi, "enabled"],
  [/(?<=\bbutton (?:\w+ ){1,3})inactive\b/gi, "disabled"],
  [/\bbecomes? (?=(?:en|dis)abled|visible|available|greyed|(?:un)?checked|selected|empty|editable)/gi, "is "],
  [/\bso that\b/gi, "and"],
  [/\b(?:lacks|omits|excludes|hides|leaves out)\b/gi, "does not show"],
  [/\b(?:sign|log)[ -]in(?= (?:page|screen|form|dialog|box|prompt)\b)/g, "login"],
  [/\b(?:is|are) (expanded|opened),? (?:to show|to reveal|showing|revealing)\b/gi, "is $1 and shows"],
  [/\b(?:this|that) one\b/gi, "it"],
  [/(?<=^|and )both(?= (?:are|have|show|stay|remain))|\bboth of them\b/gi, "they"],
  [/\b(?:the|a) user\b(?! [A-Z⟦]| list| menu| name)/gi, "I"]
];

// src/steps/ground/words.ts
var plainWord = /* @__PURE__ */ __name((key) => ({ text: key, key, type: "word" }), "plainWord");
var asName = /* @__PURE__ */ __name((text) => ({ text, key: "", type: "name" }), "asName");
var isValue = /* @__PURE__ */ __name((word) => word?.type === "name" || word?.type === "number", "isValue");
var SMALL = wordSet("only just all each every exactly whose up back one ones other others both");
var CLASSES = [DETERMINERS, PERSONS, PRONOUNS, AUXILIARIES, NEGATIONS, LINKS, JOINTS, FILLERS, SMALL];
var isFunctionWord = /* @__PURE__ */ __name((key) => CLASSES.some((words) => words.has(key)), "isFunctionWord");
var isPlural = /* @__PURE__ */ __name((key) => /[^sui]s$|^(?:people|children)$/.test(key), "isPlural");
var stemOf = /* @__PURE__ */ __name((word) => word.length < 5 ? word.replace(/(?<=...)e$/, "") : word.replace(/(?:(?<=(.))\1)?(?:ed|ing)$|e$/, "").replace(/i$/, "y"), "stemOf");
var hasWord = /* @__PURE__ */ __name((words, word) => wordsIn(word).every(
  (part) => words.some((other) => stemOf(other) === stemOf(part) || `${other}ed` === part || isPartOf(part, other))
) && wordsIn(word).length > 0, "hasWord");
var hasKin = /* @__PURE__ */ __name((words, word) => hasWord(words, word) || holdsKin(words, wordsIn(word).join("")), "hasKin");
function baseIn(lexicon, key) {
  const stem = key.replace(/(?:es|ed|ing)$/, "");
  const forms2 = [key, key.replace(/s$/, ""), stem, stem === key ? "" : `${stem}e`, key.replace(/ie[sd]$/, "y")];
  return [...forms2, /(.)\1$/.test(stem) ? stem.slice(0, -1) : ""].find((form) => form && lexicon.has(form));
}
__name(baseIn, "baseIn");
var TOKEN = /⟦\d+⟧(?:'s)?|[-+]?[$€£¥]?\d[\d.,:/]*(?<![.,:/])%?(?![\p{L}\d_-])|[#@.$^~]?[\p{L}\d_]+(?:[-.'/@:+][\p{L}\d_]+)*|\S/gu;
var CODE2 = new RegExp("\\d|[_@#./:]|.\\p{Lu}", "u");
function wordOf(token, values) {
  const text = token.replace(/'s$/i, "");
  const owner = text === token ? {} : { isOwner: true };
  const quoted = /^⟦(\d+)⟧$/.exec(text)?.[1];
  if (quoted && values[Number(quoted)] === "/") return { text: "/", key: "/", type: "mark" };
  if (quoted) return { text: values[Number(quoted)] ?? "", key: "", type: "name", quoted: true, ...owner };
  if (/^[,:;()–—/>›→'-]$/.test(text)) return { text, key: text, type: "mark" };
  if (!/[\p{L}\d]/u.test(text)) return { text, key: "", type: "name" };
  if (!new RegExp("\\p{L}", "u").test(text)) return { text, key: "", type: text.startsWith("#") ? "name" : "number", ...owner };
  const isPlain = /^(?:I|URL|NOT?|\d+(?:st|nd|rd|th))$/.test(text) || !(CODE2.test(text) || new RegExp("^\\p{Lu}", "u").test(text));
  return isPlain ? { text, key: text.toLowerCase(), type: "word", ...owner } : { text, key: "", type: "name", ...owner };
}
__name(wordOf, "wordOf");
var MAX_NAME_WORDS = 9;
var spelt = /* @__PURE__ */ __name((words) => words.map(({ text }) => text).join(" "), "spelt");
function lengthOfName(words, shown) {
  const [first] = words;
  if (!first || first.quoted || first.type === "mark" || isFunctionWord(first.key)) return 0;
  const isName = first.type === "name";
  let length = isName || first.key.includes("-") && !!shown(first.text) && !kindOf(first.key) && !STATE_WORDS.has(first.key) ? 1 : 0;
  for (let at = 1; at < Math.min(words.length, MAX_NAME_WORDS) && !words[at - 1]?.isOwner; at++) {
    const [word, next] = [words[at], words[at + 1]];
    if (word.quoted || word.type === "mark" || AUXILIARIES.has(word.key)) break;
    const how = shown(spelt(words.slice(0, at + 1)));
    const isCounting = word.type === "number" && isPlural(next?.key ?? "");
    const isNoun2 = !!kindOf(word.key) || !!kindOf(word.key, true);
    if (isName && length === at && isValue(word) && !isCounting && (how || word.type === "name")) length++;
    else if (how === "whole" && (isName ? !isNoun2 || !shown(spelt(words.slice(0, at))) || at > 1 || !next || !isFunctionWord(next.key) : first.type === "number" && at > 1))
      length = at + 1;
    else if (how && isName && !isFunctionWord(word.key) && !isNoun2 && shown(first.text) !== "whole") length = at + 1;
    else if (how && first.type === "number" && (at > 1 || word.type === "name") && !isFunctionWord(word.key))
      length = at + 1;
  }
  return length;
}
__name(lengthOfName, "lengthOfName");
function startsPlain([first, second], shown, isVerb4) {
  if (!first || first.quoted || first.type !== "name" || CODE2.test(first.text)) return false;
  const key = first.text.toLowerCase();
  if (second && !second.quoted && shown(`${first.text} ${second.text}`) === "whole" && !isFunctionWord(key))
    return false;
  if (isFunctionWord(key) || countOf(key) >= 0 || kindOf(key) || kindOf(key, true)) return true;
  const isCode = isValue(second) && (!!second?.quoted || /\d/.test(second.text));
  if (isCode && !shown(`${first.text} ${second.text}`)) return true;
  const isModifier = second?.type === "word" && !isFunctionWord(second.key) && !isVerb4(second.key);
  return shown(first.text) !== "whole" && (isModifier || isPlural(key) && !shown(first.text));
}
__name(startsPlain, "startsPlain");
function wordsOf(masked, { values, shown, isName, isVerb: isVerb4 }) {
  const words = (masked.match(TOKEN) ?? []).map((token) => wordOf(token, values));
  const [first] = words;
  if (first && !first.quoted && (!isVerb4 || startsPlain(words, shown, isVerb4)))
    words[0] = plainWord(first.text.toLowerCase());
  const joined2 = [];
  for (let at = 0; at < words.length; ) {
    const { key } = words[at];
    const isCounted = words[at - 1]?.type === "number" || countOf(words[at - 1]?.key ?? "") >= 0 || /^(?:no|all)$/.test(words[at - 1]?.key ?? "");
    const next = words[at + 1]?.key ?? "";
    const isHeadword = !!isVerb4 && (/^(?:card|row|tab|link|button)$/.test(next) || next === ":" && at === 0);
    const mayBeOther = isCounted || (isVerb4 ? isVerb4(key) : at === 0);
    const isPlain = !key || isFunctionWord(key) || !!kindOf(key) || mayBeOther && !isHeadword;
    const length = lengthOfName(words.slice(at), shown) || Number(!isPlain && !!isName?.(key));
    const parts = words.slice(at, at += length || 1);
    joined2.push(length ? { text: spelt(parts), key: "", type: "name", isOwner: parts.at(-1)?.isOwner } : parts[0]);
  }
  return joined2.map((word, at) => joined2[at + 1]?.key === "anymore" ? { ...word, wasSo: true } : word).filter(({ key }) => !FILLERS.has(key) && key !== "'");
}
__name(wordsOf, "wordsOf");

// src/steps/outcome.ts
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";

// src/steps/privacy.ts
async function hidePrivateContent({ page: page2, options }) {
  const selector = ["input[type=password]", ...options.privateSelectors ?? []].join(", ");
  for (const frame of page2.frames()) {
    const texts = await frame.locator(selector).evaluateAll(
      (elements) => elements.flatMap((element) => [element, ...element.querySelectorAll("*")]).flatMap((node) => [
        node.value,
        ...(node.innerText ?? "").split("\n")
      ])
    ).catch(() => []);
    for (const text of texts) if (typeof text === "string") options.secrets.redactor.add(text.trim(), "REDACTED");
  }
}
__name(hidePrivateContent, "hidePrivateContent");
async function takeScreenshot({ page: page2, options }) {
  const secrets = options.secrets.typed;
  const masks = page2.frames().map(async (frame) => {
    const fields = frame.locator("input:not([type=password]), textarea");
    const values = secrets.length ? await fields.evaluateAll((elements) => elements.map(({ value }) => value)) : [];
    return [
      ...(options.privateSelectors ?? []).map((selector) => frame.locator(selector)),
      ...secrets.map((secret) => frame.getByText(secret)),
      ...values.flatMap(
        (value, index) => secrets.some((secret) => value.includes(secret)) ? [fields.nth(index)] : []
      )
    ];
  });
  return page2.screenshot({ mask: (await Promise.all(masks)).flat(), caret: "initial" });
}
__name(takeScreenshot, "takeScreenshot");

// src/steps/outcome.ts
var passed = /* @__PURE__ */ __name((operation, locator) => ({
  status: "passed",
  played: [{ operation, ...locator && { locator } }]
}), "passed");
var failed = /* @__PURE__ */ __name((trouble, observed) => ({ status: "failed", trouble, observed }), "failed");
var unclear = /* @__PURE__ */ __name((observed) => ({
  status: "unjudged",
  trouble: "unclear",
  observed,
  vague: true
}), "unclear");
var sentence = /* @__PURE__ */ __name((text) => text.replace(new RegExp("^\\p{Ll}", "u"), (letter) => letter.toUpperCase()), "sentence");
var MAX_LISTED = 5;
async function listMatches(session, chain) {
  await hidePrivateContent(session);
  const matches = await session.locate(chain).evaluateAll(
    (elements) => elements.map((element) => {
      const around3 = element.parentElement?.closest("tr, li, article, nav, header, footer, form, dialog");
      const label = element.labels?.[0]?.innerText ?? element.ariaLabel;
      return {
        tag: element.localName,
        text: label ?? element.innerText ?? "",
        around: around3 && { tag: around3.localName, text: around3.innerText }
      };
    })
  );
  const short = /* @__PURE__ */ __name((text) => session.quote(text, 50), "short");
  const lines = matches.slice(0, MAX_LISTED).map(
    ({ tag, text, around: around3 }) => `<${tag}> ${short(text)}${around3 ? ` in <${around3.tag}> ${short(around3.text)}` : ""}`
  );
  return `${plural(matches.length, "element")}: ${lines.join("; ")}${matches.length > MAX_LISTED ? "; \u2026" : ""}`;
}
__name(listMatches, "listMatches");
async function onlyClose(session, target, chain) {
  const subject = sentence(describeTarget(target));
  const observed = `${subject} was not found by that name. Close to it is ${await listMatches(session, chain)}.`;
  return { ...unclear(observed), missing: target };
}
__name(onlyClose, "onlyClose");
async function explainMiss(session, miss) {
  const { target } = miss;
  const subject = sentence(describeTarget(target));
  if (miss.status === "ambiguous") {
    const observed2 = `${subject} matches ${await listMatches(session, miss.chain)}.`;
    const isGuess = miss.guessed || !target.kind && !target.locator && !isWording(target);
    return isGuess ? unclear(observed2) : failed("ambiguous", observed2);
  }
  const status = session.status >= 400 ? `, which answered with status ${session.status}` : "";
  const observed = `${subject} was not found on ${session.page.url()}${status}.`;
  if (target.reported) return unclear(`The page does not say "${target.name}" in these words.`);
  if (isWording(target) || target.locator) return { ...failed("not-found", observed), missing: target };
  return {
    ...isControl(target.kind) ? failed("not-found", observed) : unclear(observed),
    vague: true,
    missing: target
  };
}
__name(explainMiss, "explainMiss");
function explainError(error) {
  if (error instanceof SetupError) return failed("setup", `${error.message} ${error.reason} ${error.remedy}`);
  const [headline = "", ...log] = stripVTControlCharacters(messageOf(error)).split("\n");
  const why = log.findLast((line) => /element is not|intercepts pointer|did not find/.test(line));
  const observed = truncate(oneLine(`${headline.replace(/^\w+\.\w+: /, "")} ${why?.replace(/^\W+/, "") ?? ""}`), 400);
  return failed(headline.includes("net::") ? "unreachable" : "blocked", observed);
}
__name(explainError, "explainError");
var PAUSES_MS = [20, 50, 100, 200];
var INTERRUPTED = /context was destroyed|frame was detached|navigat/i;
async function poll(session, attempt, isDone) {
  const deadline = Date.now() + session.options.timeoutMs;
  for (let tries = 0; ; tries++) {
    const isLast = Date.now() >= deadline;
    try {
      const result = await attempt();
      if (isLast || isDone(result)) return result;
    } catch (error) {
      if (isLast || !INTERRUPTED.test(messageOf(error))) throw error;
    }
    await sleep(PAUSES_MS[tries] ?? 250);
  }
}
__name(poll, "poll");

// src/steps/locate.ts
var memoryKey = /* @__PURE__ */ __name((target) => describeTarget({ ...target, position: void 0 }).toLowerCase(), "memoryKey");
async function look2(session, target, purpose) {
  let result = await find(session, target, purpose);
  if (result.status === "found" && (result.partial || result.guessed)) {
    await session.settle("rest");
    result = await find(session, target, purpose);
  }
  if (result.status === "found" && !result.partial) session.seen.set(memoryKey(target), result.chain);
  return result;
}
__name(look2, "look");
var isLookAlikeRisky = /* @__PURE__ */ __name(({ name = "" }, purpose) => purpose === "click" ? new RegExp("^\\p{L}+$", "u").test(name) : purpose === "inspect" || purpose === "read", "isLookAlikeRisky");
async function harmsAnother(session, { name, hint }, { chain, count }) {
  if (!hint || count !== 1) return false;
  const [verb = "", ...objects] = wordsIn((await session.locate(chain).allInnerTexts()).join(" "));
  const asked = wordsIn(`${name ?? ""} ${hint}`);
  return HARMS.has(verb) && objects.some((word) => !NO_OBJECT.has(word) && !holds(asked, word) && !/^\d+$/.test(word));
}
__name(harmsAnother, "harmsAnother");
async function isHarm(session, { name }, { chain, count }) {
  const [label] = count === 1 ? await session.locate(chain).allInnerTexts() : [];
  return [name, label].some((text) => HARMS.has(wordsIn(text)[0] ?? "") && wordsIn(text).join() !== "cancel");
}
__name(isHarm, "isHarm");
async function harmsNamesake(session, target, found) {
  const { within } = target;
  if (!within?.name || !isWording(within) || !/^(?:surroundings|row|item|card|section)$/.test(within.kind ?? ""))
    return false;
  return await isHarm(session, target, found) && (await takeView(session)).shown(session.resolve(within.name)) !== "whole";
}
__name(harmsNamesake, "harmsNamesake");
async function harmsNeighbour(session, target, found) {
  if (!target.hint || target.within || !await isHarm(session, target, found)) return false;
  if (found.chain.some(({ method }) => method === "contentFrame")) return false;
  const view = await takeView(session);
  const [at = -1] = await session.call(found.chain, "placesInSurvey");
  const control = view.scene.all[at];
  const record = control && recordOf(view, control, /* @__PURE__ */ new Set());
  if (!record) return false;
  const { names, nouns } = session.memory;
  const general = [...topicOf(view, /* @__PURE__ */ new Set()), ...marksAround(control, 6), ...nouns];
  const wasNamed = names.some((name) => says(view.textOf(record), name) && !says(labelOf(control), name));
  const isOfAnother = /* @__PURE__ */ __name((word) => likeOf(record).some((other) => holds(view.wordsOf(other), word)) || !wasNamed && !hasKin(general, word), "isOfAnother");
  const own = [...view.wordsOf(record), ...wordsIn(labelOf(control)), ...NO_OBJECT];
  const isAnyRecord = /* @__PURE__ */ __name((word) => /^(?:row|item|card|button|link)$/.test(kindOf(word) ?? ""), "isAnyRecord");
  return wordsIn(target.hint).some((word) => !hasKin(own, word) && !isAnyRecord(word) && isOfAnother(word));
}
__name(harmsNeighbour, "harmsNeighbour");
var harmsWhateverIsOpen = /* @__PURE__ */ __name(async (session, target, found) => session.isAdrift && wordsIn(target.name).length === 1 && !target.within?.name && (target.locator?.length ?? 0) < 3 && isHarm(session, target, found), "harmsWhateverIsOpen");
var isMereDirection = /* @__PURE__ */ __name((scope) => !isWording(scope) && (["header", "footer", "sidebar", "navigation", "list"].includes(scope.kind ?? "") || /(?:bar|top|bottom|left|right|breadcrumb|inbox|list)$/.test(scope.name ?? "")), "isMereDirection");
async function lookForOne(session, target, purpose) {
  let result = await look2(session, target, purpose);
  if (purpose === "read" || purpose === "inspect") return result;
  if (result.status === "missing" && result.target === target.within && isMereDirection(result.target)) {
    await session.settle("rest");
    const anywhere = await look2(session, { ...target, within: result.target.within }, purpose);
    if (anywhere.status === "found" && anywhere.count === 1) result = anywhere;
  }
  if (result.status !== "found" || result.count === 1) return result;
  const [choice] = await session.call(result.chain, "obviousChoice");
  return choice === void 0 ? result : { ...result, chain: [...result.chain, nth(choice)], count: 1 };
}
__name(lookForOne, "lookForOne");
async function locateOne(session, target, purpose) {
  const result = await poll(
    session,
    () => lookForOne(session, target, purpose),
    (found) => found.status === "found" && found.count === 1
  );
  if (result.status !== "found") return explainMiss(session, result);
  if (result.partial && isWording(target) && isLookAlikeRisky(target, purpose))
    return onlyClose(session, target, result.chain);
  if (purpose === "click" && !isWording(target) && await harmsAnother(session, target, result))
    return onlyClose(session, target, result.chain);
  if (purpose === "click" && !target.name && !target.locator && /^(?:menu|navigation|sidebar|list)$/.test(target.kind ?? ""))
    return unclear("The step does not say which control that is.");
  if (purpose === "click" && await harmsWhateverIsOpen(session, target, result))
    return unclear("An earlier action did not go through, so this might destroy another record.");
  if (purpose === "click" && await harmsNeighbour(session, target, result))
    return unclear(`The only such control belongs to a record that does not say "${target.hint}".`);
  if (purpose === "click" && await harmsNamesake(session, target, result))
    return unclear(`Nothing is called "${target.within?.name}". That is only part of a longer name.`);
  const { chain, count, guessed } = result;
  return count === 1 ? chain : explainMiss(session, { status: "ambiguous", target, chain, guessed });
}
__name(locateOne, "locateOne");

// src/steps/absence.ts
function isUnmistakable({ name, quoted, kind, within, locator, hint }) {
  if (locator || kind === "page") return false;
  if (name) return quoted === true || (!kind || isControl(kind)) && new RegExp("^\\p{Lu}\\S*(?: \\p{Lu}\\S*)*$", "u").test(name);
  if (kind === "item") return within?.kind === "list" && !hint;
  return isPlainControl(kind) || kind === "row" && within?.kind === "table";
}
__name(isUnmistakable, "isUnmistakable");
var isPlainControl = /* @__PURE__ */ __name((kind) => kind === "button" || kind === "link", "isPlainControl");
async function namesake(session, { name, kind, within }) {
  if (!name || isPlainControl(kind)) return void 0;
  const other = await find(session, { name, quoted: true, within, ...!kind && { kind: "button" } }, "see");
  return other.status === "found" && !other.partial && !other.guessed ? other.chain : void 0;
}
__name(namesake, "namesake");
async function checkPageIsReal(session) {
  const { page: page2, status } = session;
  if (status === 404 || status >= 500) return failed("unreachable", `${page2.url()} answered with status ${status}.`);
  const hasContent2 = await page2.evaluate(
    () => Boolean(document.body?.innerText.trim()) || document.querySelector("input, button, img, iframe") !== null
  );
  const isReal = page2.url().startsWith("http") && (hasContent2 || await page2.getByText(/\S/).first().isVisible());
  return isReal ? void 0 : failed("unreachable", `The page at ${page2.url()} is blank.`);
}
__name(checkPageIsReal, "checkPageIsReal");
async function absentText(session, scope, text) {
  const links = [text, containing(text)].map((value) => ({ method: "getByText", value }));
  const chains = links.flatMap((link) => [
    [...scope, link],
    [...scope, link, VISIBLE]
  ]);
  for (const chain of chains) if (!await session.locate(chain).count()) return chain;
  return [...scope, { method: "getByText", value: text, options: { exact: true } }, VISIBLE];
}
__name(absentText, "absentText");
async function absentLocator(session, target, scope) {
  const earlier = session.seen.get(memoryKey(target));
  if (target.name && !target.kind && isWording(target)) {
    const at = earlier?.findIndex(({ method, value }, index) => method === "getByText" && index >= scope.length && !!value) ?? -1;
    return earlier && at < 0 ? earlier : absentText(session, earlier?.slice(0, at) ?? scope, target.name);
  }
  const tiers = tiersFor(target, "see");
  const own = (tiers[target.name ? 1 : 0] ?? tiers[0])?.chains[0];
  return earlier ?? (own && [...scope, ...own]);
}
__name(absentLocator, "absentLocator");
async function judgeAbsent(session, check, isGuessed) {
  const { target } = check;
  const subject = sentence(describeTarget(target));
  const unreal = await checkPageIsReal(session);
  if (unreal) return unreal;
  const wasSeen = session.seen.has(memoryKey(target));
  const other = wasSeen && target.kind ? void 0 : await namesake(session, target);
  if (other)
    return unclear(`${subject} was not found as such, but its name is on ${await listMatches(session, other)}.`);
  const name = session.resolve(target.name ?? "");
  const rest = wasSeen || session.memory.views.some((view) => view.shown(name)) ? void 0 : withoutNoun(name);
  if (rest && await session.locate([{ method: "getByText", value: entire(rest) }, VISIBLE]).count())
    return unclear(`${subject} was not found in these words, but ${session.quote(rest)} is on the page.`);
  const elsewhere = isGuessed && !wasSeen ? await find(session, { ...target, within: void 0 }, "see") : void 0;
  if (elsewhere?.status === "found") {
    return unclear(
      `${subject} was not found, but that place is a guess, and there is ${await listMatches(session, elsewhere.chain)}.`
    );
  }
  const scopes = await scopesOf(session, target, "see");
  const chains = "status" in scopes ? [] : scopes.chains.filter((chain) => chain.at(-1)?.method !== "contentFrame");
  const scope = (target.within?.kind === "list" ? chains[0] : chains.at(-1)) ?? [];
  if (!wasSeen && target.kind === "button" && target.name && hasMuteControl(await sceneOf(session, scope))) {
    return unclear(`${subject} was not found, but there is a button with a picture and no name, which may be it.`);
  }
  const isInDropdown = target.kind === "option" || /dropdown|surroundings/.test(target.within?.kind ?? "");
  const fields = name && isInDropdown ? (await sceneOf(session, scope)).things : [];
  if (fields.some(({ options }) => options?.some((option) => says(option, name))))
    return unclear(`${subject} is not shown, but a closed dropdown offers it.`);
  if (!wasSeen && !isUnmistakable(target)) {
    return unclear(
      `${subject} was not found, but it was not seen earlier either, so it may go by another name. Put its exact words in quotes.`
    );
  }
  const isByWords = !wasSeen && !!target.name && check.check === "visible" && (isContainer(target.kind) || target.kind === "heading");
  const sought = isByWords ? { name: target.name, quoted: true, within: target.within } : target;
  return passed({ ...check, target: sought }, await absentLocator(session, sought, scope));
}
__name(judgeAbsent, "judgeAbsent");

// src/steps/ground/phrases.ts
var bare = /* @__PURE__ */ __name((more = {}) => ({ words: [], links: [], ...more }), "bare");
var nounOf = /* @__PURE__ */ __name(({ words }) => words.at(-1) ?? "", "nounOf");
var isEmptyPhrase = /* @__PURE__ */ __name(({ value, words, pronoun, count, position, only: only2 }) => !value && !words.length && !pronoun && !count && position === void 0 && !only2, "isEmptyPhrase");
var SEPARATORS = /* @__PURE__ */ new Set(["and", "or", "nor", ",", "plus", "but", "/", ">", "\u203A", "\u2192"]);
var OPENERS = /* @__PURE__ */ new Set([":", "(", "-", "\u2013", "\u2014"]);
var isInteger = /* @__PURE__ */ __name(({ key, type, text }) => type === "number" ? /^\d+$/.test(text) : type === "word" && countOf(key) >= 0, "isInteger");
var PhraseReader = class {
  static {
    __name(this, "PhraseReader");
  }
  #words;
  #at = 0;
  /** A preposition has nothing after it. */
  isBroken = false;
  constructor(words) {
    this.#words = words;
  }
  get isDone() {
    return this.#at >= this.#words.length;
  }
  #key(ahead = 0) {
    return this.#words[this.#at + ahead]?.key ?? "";
  }
  #endsPhrase(ahead = 0) {
    const word = this.#words[this.#at + ahead];
    return !word || word.type === "mark" || SEPARATORS.has(word.key) || LINKS.has(word.key);
  }
  #take(phrase, word) {
    const { key } = word;
    const isLast = this.#endsPhrase();
    const isFresh2 = !phrase.value && !phrase.words.length;
    if (/^(?:no|not|neither|none|nothing)$/.test(key)) phrase.none = true;
    else if (/^(?:only|just|sole)$/.test(key)) phrase.only = true;
    else if (key === "exactly") phrase.only ||= !isInteger(this.#words[this.#at] ?? word);
    else if (/^(?:each|every|all|everything)$/.test(key)) phrase.each = true;
    else if (PRONOUNS.has(key) || isLast && /^(?:this|that|these|those)$/.test(key)) phrase.pronoun = "it";
    else if (PERSONS.has(key) && isFresh2 && !phrase.isDefinite && !phrase.count && !key.startsWith("user"))
      phrase.pronoun = "person";
    else if (DETERMINERS.has(key)) {
      phrase[/^(?:an?|some|any|another)$/.test(key) ? "isIndefinite" : "isDefinite"] = true;
      if (key === "another") phrase.pointer = "new";
      if (key === "that" || key === "this") phrase.pointsBack = true;
      if (/^(?:its|their|his|her)$/.test(key)) phrase.links.push({ kind: "of", phrases: [bare({ pronoun: "it" })] });
    } else if ((key === "at-least" || key === "at-most") && isInteger(this.#words[this.#at] ?? word))
      phrase.count = { number: countOf(this.#words[this.#at++].text), bound: key };
    else if (key === "starting-with" && isValue(this.#words[this.#at]))
      phrase.value = { ...this.#words[this.#at++], isPrefix: true };
    else if (key === "single" && phrase.isIndefinite) phrase.count = { number: 1, bound: "equals" };
    else if (isFresh2 && !phrase.count && isInteger(word) && this.#counts(phrase, word))
      phrase.count = { number: countOf(word.key || word.text), bound: "equals" };
    else if (isFresh2 && phrase.position === void 0 && positionOf(key) !== void 0 && this.#key() !== "name")
      phrase.position = positionOf(key);
    else if (word.isOwner) {
      const owner = isValue(word) ? { value: word } : { words: [...phrase.words.splice(0), key] };
      phrase.links.push({ kind: "of", phrases: [bare(owner)] });
    } else if (isValue(word) || isInteger(word)) {
      const value = isValue(word) ? word : { text: String(countOf(key)), key: "", type: "number" };
      if (/^ones?$/.test(key) && (phrase.isDefinite || !isFresh2)) {
        phrase.words.push("item");
        phrase.isProForm = true;
      } else if (phrase.value) phrase.links.push({ kind: "with", phrases: [bare({ value })] });
      else Object.assign(phrase, { value, isNounFirst: phrase.words.length > 0 && isLast });
    } else if (key === "left" && isLast && phrase.words.length && (phrase.none || phrase.count)) return;
    else if (key === "ones") phrase.words.push("items");
    else if (POINTERS.has(key) && !(isLast && isFresh2)) {
      if (/^(?:other|remaining)$/.test(key)) phrase.isDefinite = true;
      if (/^new|ed$/.test(key) && key !== "seeded" || key === "more" && phrase.count) phrase.pointer = "new";
      else if (/^(?:same|original|previous|earlier|other|more|chosen|matching|corresponding)$/.test(key))
        phrase.pointer = "old";
    } else phrase.words.push(key);
  }
  /** "3 items" and "all three" count. In "the total is 3", it is a value. */
  #counts({ each: each3, only: only2, isDefinite }, word) {
    if (word.key === "one" && isDefinite) return false;
    return !this.#endsPhrase() || word.type === "word" && (!!each3 || !!only2 || !!isDefinite || this.#key() === "of");
  }
  #head() {
    const phrase = bare();
    while (!this.#endsPhrase()) {
      const word = this.#words[this.#at];
      const isFull = !!phrase.value || phrase.words.length > 0;
      if (isFull && DETERMINERS.has(word.key)) break;
      this.#at++;
      this.#take(phrase, word);
    }
    const last = nounOf(phrase);
    const position = positionOf(last);
    if ((phrase.value || phrase.words.length > 1) && !phrase.isNounFirst && (position !== void 0 || STATE_WORDS.has(last))) {
      phrase.words.pop();
      phrase.links.push({ kind: "is", phrases: [bare(position === void 0 ? { words: [last] } : { position })] });
    }
    const isDetermined = phrase.isDefinite || phrase.isIndefinite || phrase.count || phrase.each || phrase.none;
    if (phrase.value?.type === "name" && phrase.words.length && !phrase.isNounFirst && !isDetermined)
      phrase.isTagged = true;
    if (this.#key() === "of" && !phrase.value && !phrase.words.length && (phrase.each || phrase.none || phrase.count)) {
      this.#at++;
      const whole2 = this.#head();
      const isOne = phrase.count?.number === 1;
      if (isOne) return bare({ words: whole2.pronoun ? ["item"] : whole2.words.map(singular2), isIndefinite: true });
      return { ...whole2, ...phrase, words: whole2.words, value: whole2.value, links: whole2.links };
    }
    return phrase;
  }
  /** `inner`: it follows a preposition that binds closely, so later places and details are the outer phrase's. */
  phrase(inner = false) {
    const phrase = this.#head();
    for (; ; ) {
      const hasComma = this.#key() === ",";
      const kind = LINKS.get(this.#key(hasComma ? 1 : 0));
      if (kind) {
        if (inner && (hasComma || !/^(?:of|named)$/.test(kind))) return phrase;
        this.#at += hasComma ? 2 : 1;
        this.#link(phrase, hasComma && kind === "with" && (phrase.count || isPlural(nounOf(phrase))) ? "among" : kind);
      } else if (!this.#apposition(phrase, inner)) return phrase;
    }
  }
  #link(phrase, kind) {
    const isWide = /^(?:with|without|among)$/.test(kind);
    const isSeveral = isWide || /^(?:of|named|to)$/.test(kind) && (isPlural(nounOf(phrase)) || isEmptyPhrase(phrase));
    const phrases = isSeveral ? this.list(!isWide, isWide) : [this.phrase(true)];
    const [first] = phrases;
    this.isBroken ||= isEmptyPhrase(first) && !first.none && !first.each && !first.links.length;
    if (kind === "of" && phrases.at(-1).only) phrase.only = true;
    const isPurpose = kind === "to" && first?.pronoun === "it" && first.words.length === 1 && !first.links.length;
    if (isPurpose && /^(?:button|link)$/.test(kindOf(nounOf(phrase)) ?? "")) {
      phrase.words.unshift(...first.words);
      return;
    }
    if (kind === "named" && first && !first.value && first.words.length === 1 && !first.isDefinite)
      first.value = asName(first.words.pop());
    if (kind === "named" && phrases.length === 1 && !phrase.value && first?.value && !isEmptyPhrase(phrase)) {
      phrase.value = first.value;
      phrase.links.push(...first.links);
    } else phrase.links.push({ kind, phrases });
  }
  /** "Two tables, Customers and Orders", "its subject, Welcome". */
  #apposition(phrase, inner) {
    const next = this.#words[this.#at + 1];
    const isOpener = OPENERS.has(this.#key());
    if (!next || inner && !phrase.count || !isOpener && this.#key() !== ",") return false;
    const isSole = isValue(next) && this.#words.slice(this.#at + 2).every(({ type }) => type === "mark");
    if (isSole && !phrase.value && !phrase.count && phrase.words.length && !isPlural(nounOf(phrase))) {
      Object.assign(phrase, { value: next, isNounFirst: true });
      this.#at = this.#words.length;
      return true;
    }
    const isListing = !!phrase.count && !SEPARATORS.has(next.key) && !isInteger(next) && !/^(?:an?|no)$/.test(next.key);
    if (!isOpener && !isListing) return false;
    this.#at++;
    phrase.links.push({ kind: "namely", phrases: this.list() });
    if (this.#key() === ")") this.#at++;
    return true;
  }
  /** Whether what follows the separator has a "with" of its own: "Ada with 3 and Bob with 5". */
  #isParallel() {
    const rest = this.#words.slice(this.#at).filter(({ key }, at) => at > 1 || !SEPARATORS.has(key));
    const end = rest.findIndex(({ key }) => SEPARATORS.has(key) || LINKS.has(key));
    return LINKS.get(rest[end]?.key ?? "") === "with" && rest.slice(0, end).some(isValue);
  }
  list(inner = false, yields = false) {
    const phrases = [this.phrase(inner)];
    while (SEPARATORS.has(this.#key()) && !(yields && this.#isParallel())) {
      const start = this.#at;
      while (SEPARATORS.has(this.#key())) this.#at++;
      const joint = this.#words[this.#at - 1]?.key;
      const next = this.isDone ? void 0 : this.phrase(inner);
      if (!next) break;
      const isDenied2 = !!phrases.at(-1)?.none && (joint === "or" || joint === "nor" || this.#hasOrAhead(joint));
      const last = phrases.at(-1);
      if (last.isIndefinite && next.value?.text === "1" && !next.words.length && next.links[0]?.kind === "of")
        Object.assign(next, { value: void 0, words: last.words, isIndefinite: true });
      if (isEmptyPhrase(next) && !next.none && !next.links.length || joint === "but" && last.each && !next.none) {
        this.#at = start;
        break;
      }
      if (joint === "," && this.isDone && last.value && next.isDefinite && !next.value)
        last.links.push({ kind: "is", phrases: [next] });
      else phrases.push(isDenied2 ? { ...next, none: true } : next);
    }
    return shareWords(phrases);
  }
  #hasOrAhead(joint) {
    return joint === "," && this.#words.slice(this.#at).some(({ key }) => key === "or" || key === "nor");
  }
};
var singular2 = /* @__PURE__ */ __name((word) => isPlural(word) ? word.replace(/ies$/, "y").replace(/(?<=sh|ch|ss|x)es$|s$/, "") : word, "singular");
var isOneTerm = /* @__PURE__ */ __name(({ value, words, links, count }) => !count && !links.length && (value ? !words.length : words.length > 0), "isOneTerm");
function shareWords(phrases) {
  const [first, last] = [phrases[0], phrases.at(-1)];
  if (first === last) return phrases;
  const isLone = /* @__PURE__ */ __name((one) => one.words.length === 1 && isOneTerm(one) && !one.isDefinite && !one.isIndefinite && !one.none && !isPlural(nounOf(one)), "isLone");
  const named3 = phrases.find(({ value, words }) => value?.type === "name" && !words.length);
  if (named3 && phrases.some(isLone))
    return shareWords(
      phrases.map((one) => isLone(one) ? bare({ value: { text: nounOf(one), key: "", type: "name" } }) : one)
    );
  const hasNoun = /* @__PURE__ */ __name((phrase) => isPlural(nounOf(phrase)) && !phrase.count && (!!phrase.value || phrase.words.length > 1), "hasNoun");
  const holder = hasNoun(last) && !last.isNounFirst && !last.isDefinite && !last.isIndefinite ? last : void 0;
  const source = holder ?? (first.isNounFirst && hasNoun(first) ? first : void 0);
  const noun = source && singular2(nounOf(source));
  const places = last.links.filter(({ kind }) => kind === "in" || kind === "under");
  const isPosition = places.some(({ phrases: [place] }) => /^(?:top|bottom|end)$/.test(nounOf(place)));
  return phrases.map((phrase) => {
    const own = phrase === source ? phrase.words.slice(0, -1) : phrase.words;
    const takesNoun = noun && (phrase === source || isOneTerm(phrase) && (!!holder || !!phrase.value));
    return {
      ...phrase,
      ...takesNoun && { words: [...own, noun], isNounFirst: source.isNounFirst, isTagged: false },
      links: phrase.links.length || isPosition || phrase.none !== last.none ? phrase.links : places
    };
  });
}
__name(shareWords, "shareWords");

// src/steps/ground/verbs.ts
var verbOf = /* @__PURE__ */ __name((key) => VERBS2.get(baseIn(VERBS2, key) ?? ""), "verbOf");
var isVerb2 = /* @__PURE__ */ __name((key) => AUXILIARIES.has(key) || !!verbOf(key) || !!baseIn(SPEAKING, key), "isVerb");
var isContent = /* @__PURE__ */ __name((word) => word?.type === "word" && !isFunctionWord(word.key), "isContent");
function startsPredicate(words, at) {
  const [before, { key }, next] = [words[at - 1], words[at], words[at + 1]];
  if (AUXILIARIES.has(key)) return true;
  const isAfterSubject = !before || isValue(before) || isContent(before) || /^(?:i|we|you|it|they|them|one|two|three|both|all|nothing|not|no)$/.test(before.key);
  if (!isAfterSubject || before?.isOwner || before?.key === "no" || key === "there" || LINKS.has(key)) return false;
  if (STATE_WORDS.has(key)) return !isContent(next);
  if (!verbOf(key) || next?.key === ":" && !before) return false;
  if (next && (AUXILIARIES.has(next.key) || verbOf(next.key) && next.key.endsWith("s") && !key.endsWith("ed")))
    return false;
  if (!before)
    return key.endsWith("s") ? !!next || verbOf(key) !== "have" : !isContent(next) && (!!next || verbOf(key) !== "have");
  const isNounToo = /^(?:list|name|note|count|total|report|preview|filter|display|update|change|set|feature|notice|quote|switch|offer|cost|back|left|return|load)s?$/.test(
    key
  );
  if (!isNounToo) return !(key.endsWith("ed") && isContent(next));
  const hasObject = !!next && (isValue(next) || DETERMINERS.has(next.key) || /^(?:to|only|just|all|no|one|two|three|four|five|six|seven|eight|nine|ten)$/.test(next.key));
  const isSubjectPlural = isPlural(before.key) || before.text.endsWith("s") || PERSONS.has(before.key);
  const hasLaterVerb = words.slice(at + 1).some((word) => AUXILIARIES.has(word.key));
  if (/^(?:loads|returns|updates|changes)$/.test(key)) return !hasLaterVerb;
  return key.endsWith("s") ? (hasObject || key === "lists") && !hasLaterVerb : hasObject && isSubjectPlural && !hasLaterVerb;
}
__name(startsPredicate, "startsPredicate");
var predicateIn = /* @__PURE__ */ __name((words) => words.findIndex((_, at) => startsPredicate(words, at)), "predicateIn");
function withSpeech(words) {
  const at = words.findIndex(({ key }, index) => {
    const isReport = /^(?:shows?|showing|reports?|mentions?)$/.test(key) && /^(?:that|i|there|it)$/.test(words[index + 1]?.key ?? "");
    const isNoun2 = DETERMINERS.has(words[index - 1]?.key ?? "") || !/(?:s|ing|asked|told|prompted|warned|say|read)$/.test(key) || key === "notes";
    return isReport || (!!baseIn(SPEAKING, key) || key === "told") && !isNoun2 && !/^(?:pane|panel)$/.test(words[index + 1]?.key ?? "");
  });
  if (at < 0) return words;
  let start = at + 1;
  while (/^(?:me|us|you|that|:)$/.test(words[start]?.key ?? "")) start++;
  const isEnd = /* @__PURE__ */ __name(({ key }, index) => {
    if (index <= start || !JOINTS.has(key) || key === "or") return false;
    const rest = words.slice(index + 1);
    const hasSubject = predicateIn(rest) > 0 || rest[0]?.key === "there";
    return key !== "and" || hasSubject || isValue(words[index - 1]) || /^(?:an?|offers|shows|has)$/.test(rest[0]?.key ?? "");
  }, "isEnd");
  const found = words.findIndex(isEnd);
  const end = found < 0 ? words.length : found;
  const speech = words.slice(start, end);
  const isPlain = speech.some(({ quoted }) => quoted) ? predicateIn(speech) < 0 : speech.every((word) => isValue(word) || word.type === "mark");
  const isPassive = /(?:ed|told)$/.test(words[at].key);
  const before = isPassive ? words.slice(0, at).filter((word, index) => index < at - 2 || !AUXILIARIES.has(word.key)) : words.slice(0, at);
  const verb = plainWord(words[at].key.endsWith("ing") ? "saying" : "says");
  const isTerm = speech.length === 1 && isContent(speech[0]);
  const said = isPlain ? speech : [{ text: speech.map(({ text }) => text).join(" "), key: "", type: "name", ...!isTerm && { speech } }];
  return speech.length ? [...before, verb, ...said, ...withSpeech(words.slice(end))] : words;
}
__name(withSpeech, "withSpeech");
function takesObjects(words) {
  const rest = words.slice(predicateIn(words));
  const verb = rest.find(({ key }) => !AUXILIARIES.has(key) && key !== "not");
  const isPassive = /^(?:is|are|be|been)$/.test(rest[rest.indexOf(verb) - 1]?.key ?? "") && !!verbOf(verb?.key ?? "");
  if (rest.some(({ key }) => key === ":" || /^(?:with|among|without|to)$/.test(LINKS.get(key) ?? ""))) return true;
  return !!verb && !isPassive && !LINKS.has(verb.key) && !STATE_WORDS.has(verb.key) && !/^(?:exist|vanish|open)$/.test(verbOf(verb.key) ?? "");
}
__name(takesObjects, "takesObjects");
function predicateOf(words) {
  const predicate = { verb: "exist", not: false, isCopula: false, rest: [] };
  let [at, isPassive, hasVerb] = [0, false, false];
  for (; at < words.length; at++) {
    const { key } = words[at];
    const [verb, state2] = [verbOf(key), STATE_WORDS.get(key)];
    const next = words[at + 1];
    const isOwning = /^(?:has|have|had|gets?)$/.test(key) && !/^(?:not|been|gone|come)$|ed$/.test(next?.key ?? "");
    const isAdjective = isContent(next) && !verbOf(next.key) && !STATE_WORDS.has(next.key) && !/^(?:first|last)$/.test(next.key) && (isPassive || hasVerb);
    if (key === "not" || key === "nowhere") predicate.not = !predicate.not;
    else if (isOwning && !hasVerb) [predicate.verb, hasVerb] = ["have", true];
    else if (AUXILIARIES.has(key)) isPassive ||= /^(?:is|are|am|was|were|be|been|being|gets?)$/.test(key);
    else if ((key === "all" || key === "to") && verbOf(next?.key ?? "") && !hasVerb) continue;
    else if (state2 && !isAdjective && predicate.verb !== "have" && !predicate.state) {
      predicate.state = state2.replace("!", "");
      predicate.not = predicate.not !== state2.startsWith("!");
      hasVerb = true;
    } else if (verb && !isAdjective && (!hasVerb || predicate.verb !== "have" && /^(?:exist|open|vanish)$/.test(verb) || predicate.verb === "exist" && key.endsWith("ed"))) {
      const isSeen = verb === "have" && /(?:ed|n)$/.test(key);
      if (!hasVerb || verb !== "exist") predicate.verb = isSeen ? "exist" : verb;
      predicate.verbWord = key;
      hasVerb = true;
    } else break;
  }
  return { ...predicate, isCopula: !hasVerb, rest: words.slice(at) };
}
__name(predicateOf, "predicateOf");

// src/steps/ground/clauses.ts
var ABILITY = /\bcan ?(?:not )?(?:anymore )?be (?:removed|deleted|closed|dismissed|hidden|opened|added|created)\b/i;
function segmentsOf(words) {
  const segments = [{ joint: [], words: [] }];
  for (const word of words) {
    const last = segments.at(-1);
    const isReason = word.key === "as" && last.joint.length > 0 && !last.words.length;
    if (!JOINTS.has(word.key) && !isReason) last.words.push(word);
    else if (last.words.length) segments.push({ joint: [word], words: [] });
    else last.joint.push(word);
  }
  return segments.filter((segment) => segment.words.length);
}
__name(segmentsOf, "segmentsOf");
var joined = /* @__PURE__ */ __name((segments) => segments.flatMap(({ joint, words }, at) => [...at ? joint : [], ...words]), "joined");
var isStrong = /* @__PURE__ */ __name(({ joint }) => joint.length > 1 || !/^(?:,|and|or|nor|plus)$/.test(joint[0]?.key ?? ""), "isStrong");
function groupsOf(segments) {
  const groups = [];
  let waiting = [];
  for (const segment of segments) {
    const at = predicateIn(segment.words);
    const last = groups.at(-1);
    const verb = segment.words[at]?.key ?? "";
    const isAside = !!last && LINKS.has(segment.words[0].key) && !isValue(segment.words[at - 1]) && !AUXILIARIES.has(verb) && !verb.endsWith("s");
    if (at < 0 || isAside) {
      waiting.push(segment);
      continue;
    }
    const run = [...waiting, segment];
    let start = 0;
    if (last && at === 0) start = waiting.length;
    else if (last) {
      const subject = segment.words.slice(0, at);
      const lacksSubjects = /^(?:are|have|were|remain|appear)$/.test(segment.words[at].key) && subject.length === 1 && isValue(subject[0]);
      const strong = run.findLastIndex(isStrong);
      if (strong >= 0) start = strong;
      else if (takesObjects(joined(last))) start = lacksSubjects ? Math.max(0, waiting.length - 1) : waiting.length;
    } else if (waiting.length === 1 && !LINKS.has(waiting[0].words[0].key) && segment.joint.length > 1) {
      groups.push([run.shift()]);
    }
    if (start) groups.push(...trailing(groups.pop(), run.slice(0, start)));
    groups.push(run.slice(start));
    waiting = [];
  }
  return groups.length ? [...groups.slice(0, -1), ...trailing(groups.at(-1), waiting)] : [waiting];
}
__name(groupsOf, "groupsOf");
function trailing(group, rest) {
  const [first] = rest;
  if (!first) return [group];
  const isCompany = isValue(first.words[0]) && /^(?:is|are)$/.test(joined(group).at(-2)?.key ?? "") && isContent(joined(group).at(-1));
  const goesOn = takesObjects(joined(group)) && !isCompany || LINKS.has(first.words[0].key);
  const isApposition = first.joint.length === 1 && first.joint[0].key === "," && !NEGATIONS.has(first.words[0].key);
  const isParallel = isValue(first.words[0]) && LINKS.get(first.words[1]?.key ?? "") === "with" && isValue(group[0].words[0]);
  return (goesOn || isApposition) && !isParallel ? [[...group, ...rest]] : [group, rest];
}
__name(trailing, "trailing");
function readAll(words) {
  const reader = new PhraseReader(words.at(-1)?.key === "," ? words.slice(0, -1) : words);
  const phrases = reader.list();
  return reader.isDone && !reader.isBroken ? phrases : void 0;
}
__name(readAll, "readAll");
var asLinks = /* @__PURE__ */ __name((kind, phrases) => {
  const [first] = phrases;
  if (!first || !isEmptyPhrase(first) || first.none) return [{ kind, phrases }];
  const others = phrases.slice(1);
  return [...first.links, ...others.flatMap((phrase) => asLinks("is", [phrase]))];
}, "asLinks");
function clauseOf(words, before) {
  const at = predicateIn(words);
  if (at < 0) {
    const subjects2 = readAll(words);
    if (!subjects2 || !before && subjects2.some(isEmptyPhrase)) return void 0;
    const [first] = subjects2;
    if (!before || first.links.length) return { subjects: subjects2, verb: "exist", not: false, claims: [] };
    if (before.not && !first.none) return void 0;
    return { ...before, not: !!first.none, subjects: subjects2.map((subject) => ({ ...subject, none: false })) };
  }
  const start = words[at - 1]?.key === "not" ? at - 1 : at;
  const { rest, isCopula, ...predicate } = predicateOf(words.slice(start));
  const lead = words.slice(0, start);
  const turn = LINKS.has(lead[0]?.key ?? "") ? lead.findLastIndex(
    ({ key }, index) => key === "," || PERSONS.has(key) || PRONOUNS.has(key) || index > 1 && DETERMINERS.has(key) && !LINKS.has(lead[index - 1].key)
  ) : 0;
  const [opening3, another] = turn && readAll(turn < 0 ? lead : lead.slice(0, turn)) || [];
  const fronted = turn ? another ? void 0 : opening3?.links : [];
  const own = turn < 0 ? [plainWord("there")] : lead.slice(turn).filter(({ key }, index) => index > 0 || key !== ",");
  const subjects = own.length ? readAll(own) : before?.subjects ?? [bare({ pronoun: "it" })];
  const objects = readAll(rest);
  if (!subjects || !objects || !fronted) return void 0;
  if (isCopula && !rest.length)
    return fronted.length ? void 0 : before && { ...before, subjects, not: predicate.not };
  const isPerson = subjects[0]?.pronoun === "person";
  if (isPerson && own.length > 1) return void 0;
  const isThere = isPerson && own[0]?.key === "there";
  const hasObjects = !isEmptyPhrase(objects[0]) || !!objects[0].none;
  if (hasObjects && (isThere || isPerson && (predicate.verb === "have" || !isCopula && predicate.verb === "exist"))) {
    const things = objects.map((object) => ({ ...object, links: [...object.links, ...fronted] }));
    return { ...predicate, verb: "exist", subjects: things, claims: [] };
  }
  const isSpeech = isPerson && isCopula && !LINKS.has(rest[0]?.key ?? "");
  if (isSpeech && fronted.length) return void 0;
  if (isSpeech) {
    const value = { text: rest.map(({ text }) => text).join(" "), key: "", type: "name", speech: rest };
    return { ...predicate, subjects: [bare({ value })], claims: [] };
  }
  if (subjects[0].count && rest[0]?.key === "," && objects.length > 1)
    return {
      ...predicate,
      subjects,
      claims: [...objects[0].links, { kind: "namely", phrases: objects.slice(1) }, ...fronted]
    };
  const isKindOfPlace = kindOf(nounOf(subjects[0])) === "page";
  const owns = predicate.verb === "have" || isKindOfPlace && predicate.verb === "open";
  return { ...predicate, subjects, claims: [...asLinks(owns ? "with" : "is", objects), ...fronted] };
}
__name(clauseOf, "clauseOf");
function clausesOf(masked, lexing) {
  const text = IDIOMS.reduce((result, [idiom, word]) => result.replace(idiom, word), masked).trim();
  const all = withSpeech(wordsOf(text, { ...lexing, isVerb: isVerb2 }));
  const words = all.filter(({ key }) => key !== "in-order");
  const isEitherPlace = /* @__PURE__ */ __name(({ key }, at) => /^n?or$/.test(key) && LINKS.has(words[at + 1]?.key ?? ""), "isEitherPlace");
  if (!words.length || COMPARISON.test(text.replace(/\b(?:says?|explains?|states?|warns?) that .*/i, "")) || ABILITY.test(text) || words.some(({ key }) => UNPROVABLE.has(key)) || words.some(isEitherPlace))
    return void 0;
  const clauses = [];
  for (const group of groupsOf(segmentsOf(words))) {
    const [own, last, joint] = [joined(group), clauses.at(-1), group[0]?.joint.map(({ key }) => key) ?? []];
    const isInReach = last?.not && predicateIn(own) === 0 && !AUXILIARIES.has(own[0].key) && !own[0].key.endsWith("s");
    if (!own.length || isInReach || joint.includes("or") || joint.includes("nor")) return void 0;
    const thing = last?.claims.at(-1)?.phrases.at(-1);
    const isRelative = joint.includes("which") && !!last && !!thing;
    const clause = clauseOf(own, isRelative ? { ...last, subjects: [thing] } : last);
    const isDenial = !!clause?.not || own.some(({ key }) => NEGATIONS.has(key));
    if (!clause || !isDenial && own.some(({ key }) => key === "or")) return void 0;
    const isOrdered = all.some(({ key }, at) => key === "in-order" && own.includes(all[at - 1]));
    clauses.push({ ...clause, isOrdered, wasSo: own.some(({ wasSo }) => wasSo) });
  }
  return clauses;
}
__name(clausesOf, "clausesOf");

// src/steps/ground/casts.ts
var TITLES = wordSet("title name heading headline subject");
var SHAPES = {
  version: /^v?\d+\.\d+/,
  price: /^[$€£¥]/,
  amount: /^[$€£¥]/,
  email: /@/,
  address: /@|^https?:/,
  url: /^https?:/,
  date: /\d{4}/,
  file: /\.\w{2,4}$/,
  size: /^\d[\d.]* ?[kmg]?i?b(?:ytes)?$/i
};
var HUES = {
  red: [340, 20],
  orange: [15, 45],
  yellow: [40, 70],
  green: [75, 170],
  blue: [185, 255],
  purple: [255, 300]
};
var hasHue = /* @__PURE__ */ __name((thing, colour) => {
  const [from = 0, to = 0] = HUES[colour] ?? [];
  const hues = selfAndAncestors(thing).slice(0, 3).flatMap((up) => up.hues);
  return hues.some((hue) => from > to ? hue >= from || hue < to : hue >= from && hue < to);
}, "hasHue");
var isLabelFor = /* @__PURE__ */ __name((label, words) => {
  const own = wordsIn(label);
  const isAddress = /^to:?$/i.test(label.trim()) && /^(?:to|recipient)$/.test(words.join());
  return isAddress || own.length <= words.length + 2 && words.length > 0 && words.every((word) => hasKin(own, word));
}, "isLabelFor");
function labelled({ view }, words, region) {
  const values = view.thingsIn(region).flatMap((thing) => {
    const isValue2 = (thing.ownsText || isField2(thing) || thing.role === "cell") && !thing.text.endsWith(":");
    const label = isValue2 ? labelsOf(view, thing).find((each3) => isLabelFor(each3, words)) : void 0;
    return label === void 0 ? [] : { thing, own: wordsIn(label) };
  });
  const same = values.filter(({ own }) => words.every((word) => hasWord(own, word)));
  const exact = same.filter(({ own }) => own.length === words.length);
  return ([exact, same].find(({ length }) => length) ?? values).map(({ thing }) => thing);
}
__name(labelled, "labelled");
function wordsBeside({ view }, anchor, { text, type }) {
  const holder = selfAndAncestors(anchor).slice(0, 3).find((up) => up.text !== text && !/cell/.test(up.children[0]?.role ?? "")) ?? anchor;
  const lines = view.textOf(holder).trim().split("\n");
  const line = lines.length === 2 ? lines.join(" ") : lines.find((each3) => says(each3, text)) ?? "";
  const [before = "", after = ""] = line.split(new RegExp(escapeRegExp(text), "i"));
  const reach = type === "number" ? 2 : 3;
  const near = /* @__PURE__ */ __name((part) => wordsIn(part.replace(/\b(?:is|are|was)\b/g, "")), "near");
  return [
    ...near(before.split(/[,;\d]/).at(-1) ?? "").slice(-reach - 1),
    ...near(after.split(/[,;.\d]/)[0] ?? "").slice(0, reach)
  ];
}
__name(wordsBeside, "wordsBeside");
function isBadge(stage, anchor, noun) {
  const { view } = stage;
  const holder = stage.recordOf(anchor) ?? controlOf(anchor);
  const isSole = !!holder && view.thingsIn([holder]).filter(({ text, children }) => /^\d+$/.test(text) && !children.length).length === 1;
  const isOfRecords = /^(?:count|number|total|item|entry|record)$/.test(noun) || hasWord([...stage.topic, ...stage.surroundings.memory.nouns], noun);
  return isSole && isOfRecords && hasKin(marksAround(anchor, 1), "count");
}
__name(isBadge, "isBadge");
function isCastAs(stage, anchor, value, words) {
  const { view } = stage;
  const noun = singular2(words.at(-1) ?? "");
  const record = stage.recordOf(anchor);
  for (const own of [words, [noun], .../^(?:number|id|code)$/.test(noun) ? [words.slice(0, -1)] : []]) {
    const rivals = labelled(stage, own, record ? [record] : view.page).filter(
      (each3) => record || !stage.recordOf(each3)
    );
    if (rivals.some((rival) => isIn(anchor, [rival]) || isIn(rival, [anchor]))) return true;
    const isItsLabel = /* @__PURE__ */ __name((label) => hasKin(wordsIn(label).slice(-1), own.at(-1) ?? ""), "isItsLabel");
    if (rivals.some((rival) => labelsOf(view, rival).some(isItsLabel))) return false;
  }
  const labels = labelsOf(view, anchor).flatMap((label) => wordsIn(label));
  const told = [...labels, ...wordsBeside(stage, anchor, value), ...marksAround(anchor, record ? 2 : 3)];
  if (hasKin(told, noun)) return true;
  if (noun === "title" && !record && isSameText(view.title, value.text)) return true;
  if (TITLES.has(noun)) return !!headingOf(anchor) || !!record && record.text.startsWith(value.text) || void 0;
  if (labels.length) return void 0;
  if (value.type === "number" && isBadge(stage, anchor, noun)) return true;
  const shape = SHAPES[noun];
  const others = shape ? view.thingsIn(record ? [record] : view.page).filter(({ ownsText, text }) => ownsText && shape.test(text)) : [];
  const isProse = value.text.split(" ").length > 2 && !headingOf(anchor) && /description|body|reason|summary|comment|message|blurb|tagline|command/.test(noun);
  return shape?.test(value.text) && others.every(({ text }) => says(text, value.text) || says(text, `v${value.text}`)) || isProse || void 0;
}
__name(isCastAs, "isCastAs");
function states({ view }, region, thing, word) {
  const isDenied2 = new RegExp(String.raw`(?:\b(?:not|no|never)|n['’]t) (?:yet )?${escapeRegExp(word)}\b`, "i");
  const isOffer = /* @__PURE__ */ __name((part) => {
    const control = controlOf(part);
    return word.endsWith("ed") && control?.use === "click" && !isIn(thing, [control]) && !says(view.textOf(part), word);
  }, "isOffer");
  return view.smallest(region, (_, part) => hasWord(view.wordsOf(part), word)).some((part) => !isOffer(part) && !isDenied2.test(view.textOf(part)));
}
__name(states, "states");
function isDescribedAs(stage, { thing, region }, word) {
  const { view } = stage;
  const record = stage.recordOf(thing);
  const own = record ? [record] : region.length === 1 && region[0].tag !== "body" ? region : [thing];
  if (/^(?:error|warning)$/.test(word)) return isTrouble(thing);
  if (/^(?:success|confirmation)$/.test(word) && !record) return !isTrouble(thing);
  if (word in HUES) return hasHue(thing, word);
  const parts = record ? [record, ...record.children.filter(({ use }) => use !== "click")] : [];
  if (hasKin([...marksAround(thing, 3), ...parts.flatMap(marksOf)], word) || states(stage, own, thing, word))
    return true;
  if (record && likeOf(record).some((other) => hasWord(view.wordsOf(other), word))) return false;
  return hasWord([...stage.topic, ...marksAround(thing, 12)], word);
}
__name(isDescribedAs, "isDescribedAs");

// src/steps/ground/kinds.ts
var each2 = /* @__PURE__ */ __name((things, isFirm) => things.map((thing) => ({ thing, region: [thing], isFirm })), "each");
var areaOf2 = /* @__PURE__ */ __name((things) => things.reduce((sum, { box }) => sum + box[2] * box[3], 0), "areaOf");
var IS_OF_KIND = {
  button: /* @__PURE__ */ __name(({ use }) => use === "click", "button"),
  link: /* @__PURE__ */ __name(({ role }) => role === "link", "link"),
  tab: /* @__PURE__ */ __name((thing) => thing.role === "tab" || thing.use === "click" && hasWord(marksAround(thing, 3), "tab"), "tab"),
  field: isField2,
  dropdown: /* @__PURE__ */ __name(({ use }) => use === "choice", "dropdown"),
  checkbox: /* @__PURE__ */ __name(({ use }) => use === "tick", "checkbox"),
  radio: /* @__PURE__ */ __name(({ role }) => role === "radio", "radio"),
  heading: /* @__PURE__ */ __name((thing) => headingOf(thing) === thing, "heading"),
  "main heading": /* @__PURE__ */ __name(({ tag }) => tag === "h1", "main heading"),
  image: /* @__PURE__ */ __name(({ tag }) => tag === "img", "image")
};
function controls(stage, kind, words, where) {
  const { view } = stage;
  const all = view.thingsIn(where).filter((thing) => IS_OF_KIND[kind]?.(thing) && isDrawn(thing));
  if (!words.length) return each2(all);
  const fits = rankControls(view.sceneOf(where), { name: words.join(" "), kind }, "see");
  const best = fits.filter(({ score }) => score > fits[0].score - 0.7).map(({ thing }) => view.scene.all[thing.index]);
  return each2(
    best.length ? best : all.filter(
      (thing) => words.every(
        (word) => hasWord([...wordsIn(labelOf(thing) || thing.text), ...kind === "tab" ? marksAround(thing, 3) : []], word)
      )
    )
  );
}
__name(controls, "controls");
function listsIn(stage, where) {
  const isRecord = /* @__PURE__ */ __name((thing) => !where.includes(thing) && !!thing.text && thing.text !== ".." && isDrawn(thing) && !isPlaceholder(thing) && stage.recordOf(thing) === thing, "isRecord");
  const all = stage.view.thingsIn(where).filter(isRecord);
  const plain = all.filter((record) => !isInChrome(record));
  const lists2 = /* @__PURE__ */ new Map();
  for (const record of outermost(plain.length || where[0]?.tag === "body" ? plain : all)) {
    const [first = record] = likeOf(record);
    lists2.set(first, [...lists2.get(first) ?? [], record]);
  }
  return [...lists2.values()];
}
__name(listsIn, "listsIn");
function listHolding(stage, names, where) {
  const lists2 = stage.view.saying(names[0] ?? "", where).flatMap((anchor) => {
    const record = stage.recordOf(anchor);
    const levels = (record ? [record] : selfAndAncestors(anchor).slice(0, 4)).map(likeOf);
    const holds3 = /* @__PURE__ */ __name((list2) => new Set(names.map((name) => list2.find((one) => says(stage.view.textOf(one), name)))).size === names.length && names.every((name) => list2.some((one) => says(stage.view.textOf(one), name))), "holds");
    return levels.filter((list2) => holds3(list2) && (!!record || list2.length > 1)).slice(0, 1);
  });
  return (lists2.find(([first]) => !isInChrome(first)) ?? lists2[0] ?? []).filter(({ text }) => text !== "..");
}
__name(listHolding, "listHolding");
function membersOf(stage, noun, where) {
  const { view, surroundings: surroundings2 } = stage;
  const scene = view.sceneOf(where);
  const listsOf = /* @__PURE__ */ __name((hint) => recordsFor(scene, { hint }).map(
    (set) => set.map(({ index }) => view.scene.all[index]).filter((thing) => isDrawn(thing) && thing.text !== ".." && !isPlaceholder(thing))
  ), "listsOf");
  const isOwnWord = /* @__PURE__ */ __name(() => {
    const used = view.scene.things.flatMap(
      (thing) => thing.use && !stage.recordOf(thing) ? wordsIn(labelOf(thing)) : []
    );
    const isUsed = hasWord([...used, ...stage.topic, ...surroundings2.memory.nouns], noun);
    const isList = where.length === 1 && scene.groups.some(({ holder }) => holder.text === where[0].text);
    return (isUsed || isList) && !labelled(stage, [noun], view.page).length;
  }, "isOwnWord");
  const own = listsIn(stage, where);
  const isMarkedSo = /* @__PURE__ */ __name(([first2]) => hasWord(
    view.thingsIn([first2]).flatMap((part) => [...marksOf(part), ...wordsIn(part.attributes.href)]),
    noun
  ), "isMarkedSo");
  const isWhole = /* @__PURE__ */ __name((list2) => list2.length > 0 && list2.every(
    (member) => isIn(stage.recordOf(member) ?? member, [member]) && !own.some((inner) => inner.length > list2.length && inner.every((one) => one !== member && isIn(one, [member])))
  ), "isWhole");
  const ways = [
    () => noun ? listsOf(noun).filter(isWhole) : own,
    () => noun ? own.filter(isMarkedSo) : listsOf(),
    () => noun && isOwnWord() ? own : []
  ];
  const lists2 = ways.reduce((found, way) => found.length ? found : way(), []).filter(({ length }) => length);
  const spoken2 = lists2.filter(
    (list2) => list2.some(({ text }) => surroundings2.memory.names.some((name) => says(text, name)))
  );
  const [first = [], second] = (spoken2.length === 1 ? spoken2 : lists2).sort((a, b) => areaOf2(b) - areaOf2(a));
  if (second && areaOf2(first) < 2 * areaOf2(second)) return [];
  const missed = first[0] ? likeOf(first[0]).filter((one) => isIn(one, where) && one.text !== ".." && !isPlaceholder(one)) : [];
  return [.../* @__PURE__ */ new Set([...first, ...missed])].sort((a, b) => a.index - b.index);
}
__name(membersOf, "membersOf");
var isPlaceholder = /* @__PURE__ */ __name(({ text, children }) => children.length < 2 && /^(?:no|nothing|empty)\b/i.test(text), "isPlaceholder");
var isFresh = /* @__PURE__ */ __name(({ earlier: [before] }, { text }) => !!before && !before.view.saying(text).length, "isFresh");
function messages(stage, words, where) {
  const texts = stage.view.thingsIn(where).filter((thing) => thing.ownsText && isDrawn(thing) && !controlOf(thing));
  const isNews = /* @__PURE__ */ __name((thing) => !stage.recordOf(thing) && !headingOf(thing) && thing.tag !== "label" && isFresh(stage, thing), "isNews");
  const isKinded = words.some((word) => /error|warning/.test(word));
  const found = texts.filter((thing) => isMessage(thing) || isKinded && hasKin(marksAround(thing, 2), "error"));
  const wholes = found.map((thing) => selfAndAncestors(thing).slice(0, 3).findLast(isMessage) ?? thing);
  const loose = texts.filter((thing) => !found.includes(thing) && texts.length < 400 && isNews(thing));
  return [
    ...each2(outermost(wholes)),
    ...each2(loose).map((one) => ({ ...one, isLoose: !(isKinded && isTrouble(one.thing)) }))
  ].filter(
    (one) => words.every(
      (word) => /^(?:message|notice|notification|toast|banner|alert|status|validation)$/.test(word) || isDescribedAs(stage, one, word)
    )
  );
}
__name(messages, "messages");
function dialogs(stage, where) {
  const { view, surroundings: surroundings2 } = stage;
  const floats = /* @__PURE__ */ __name((thing) => !!thing.floats && !isInChrome(thing) && thing.box[0] > 0 && thing.box[1] > 0 && view.thingsIn([thing]).some(({ role }) => role === "button") && isFresh(stage, thing), "floats");
  const found = outermost(
    view.thingsIn(where).filter((thing) => !!thing.text && isDrawn(thing) && (isDialog(thing) || floats(thing)))
  );
  return [...each2(found, true), ...surroundings2.prompts.map((text) => ({ thing: view.page[0], region: [], text }))];
}
__name(dialogs, "dialogs");
function forms(stage, where) {
  const { view } = stage;
  const fields = view.thingsIn(where).filter(
    (thing) => isField2(thing) && isDrawn(thing) && !hasKin([...marksOf(thing), ...wordsIn(labelOf(thing))], "search")
  );
  const isNoList = /* @__PURE__ */ __name((up) => !view.thingsIn([up]).some(({ role }) => role === "columnheader"), "isNoList");
  const holderOf = /* @__PURE__ */ __name((field2) => {
    const chain = selfAndAncestors(field2);
    return chain.findLast(isDialog) ?? chain.find(({ tag }) => tag === "form") ?? chain.filter(isNoList).find((up) => view.thingsIn([up]).some(({ role }) => role === "button"));
  }, "holderOf");
  return each2(outermost(fields.flatMap((field2) => holderOf(field2) ?? [])));
}
__name(forms, "forms");

// src/steps/ground/speech.ts
var MAX_LENGTH = 300;
var DENIAL2 = /\b(?:no|not|none|nothing|never|empty|unable|cannot|zero|0)\b|n['’]t\b/i;
var IDLE2 = wordSet("want wish whether if what how please like such");
var NOTHING = wordSet(
  "result match found find item record entry data show display empty anything search exist available"
);
var ALIKE = [
  "wrong invalid incorrect bad",
  "required missing must mandatory needed fill",
  "confirm confirmation sure really",
  "delete deletion remove removal",
  "create creation add",
  "save update",
  "logged signed",
  "credential password",
  "success successful successfully"
].map((line) => line.split(" "));
var isSaid = /* @__PURE__ */ __name((words, word) => isAlike(word.endsWith("ed") ? words.filter((each3) => /(?:ed|ion)$/.test(each3)) : words, word), "isSaid");
var isAlike = /* @__PURE__ */ __name((words, word) => hasWord(words, word) || ALIKE.some(
  (group) => group.some((each3) => stemOf(each3) === stemOf(word)) && group.some((each3) => hasWord(words, each3))
), "isAlike");
var FAILURE = /\b(?:fail(?:ed|ure|s)?|cancell?ed|aborted|rejected|denied|error)\b/i;
var FUTURE = /\b(?:will|would|may|might|can|must|should|to) be\b/i;
function isTwisted(speech, lines, isDenial) {
  const [claimed, said] = [speech.map(({ text }) => text).join(" "), lines.join(" ")];
  const isDone = !isDenial && speech.some(({ key }) => key.endsWith("ed"));
  const bounds = speech.filter(({ key }) => /^(?:all|every|only|before|after|above|below|under|within)$/.test(key));
  const numbers = speech.filter(({ type, text }) => type === "number" && text !== "0").map(({ text }) => text);
  const inOrder = new RegExp(numbers.map((number) => containing(number).regex).join(".*"));
  return isDone && [FAILURE, FUTURE].some((pattern) => pattern.test(said) && !pattern.test(claimed)) || bounds.some(({ key }) => !says(said, key)) || numbers.length > 1 && !inOrder.test(said);
}
__name(isTwisted, "isTwisted");
function isSpokenIn(speech, text) {
  const denials = speech.filter(({ key, text: own2 }) => NEGATIONS.has(key) || key === "empty" || own2 === "0");
  if (denials.length > 1) return false;
  const isDenial = denials.length > 0;
  const content2 = speech.filter(({ key, type }) => type === "word" && !isFunctionWord(key) && !IDLE2.has(key));
  const terms = content2.flatMap(({ key }) => wordsIn(key)).filter((word) => !(isDenial && NOTHING.has(word)));
  const values = speech.filter((word) => isValue(word) && word.text !== "0").map((word) => word.text);
  const [words, lines] = [
    [...wordsIn(text), ...text.includes("?") ? ["confirm"] : []],
    text.split(/\n|(?<=[.!?])\s|[,;] (?:and|but|while) /)
  ];
  if (!terms.every((word) => isSaid(words, word)) || !values.every((value) => says(text, value))) return false;
  const topics = isDenial && !terms.length && !values.length ? [...NOTHING] : terms;
  const has = /* @__PURE__ */ __name((line, word) => isSaid([...wordsIn(line), ...line.includes("?") ? ["confirm"] : []], word), "has");
  const about = lines.filter(
    (line) => topics.some((word) => has(line, word)) || values.some((value) => says(line, value))
  );
  const whole2 = about.filter(
    (line) => terms.length > 1 && terms.every((word) => has(line, word)) && values.every((value) => says(line, value))
  );
  const own = whole2.length ? whole2 : about;
  const counted = lines.filter((line) => terms[0] && has(line, terms[0]) && /\d/.test(line)).join(" ");
  if (counted && values.some((value) => /^\d/.test(value) && !says(counted, value))) return false;
  const particle = speech.find(
    ({ key }, at) => /^(?:in|out|on|off)$/.test(key) && !!speech[at - 1]?.key.endsWith("ed")
  );
  const opposite = { in: "out", out: "in", on: "off", off: "on" }[particle?.key ?? ""];
  if (opposite && own.some((line) => new RegExp(`(?:ed|log|sign) ?${opposite}\\b`, "i").test(line))) return false;
  if (isTwisted(speech, own, isDenial)) return false;
  return own.length > 0 && (isDenial ? own.some((line) => DENIAL2.test(line)) : !own.some((line) => DENIAL2.test(line)));
}
__name(isSpokenIn, "isSpokenIn");
function spoken(view, speech, region) {
  const isSpoken = /* @__PURE__ */ __name((thing) => {
    const text = view.textOf(thing);
    const isOneText = text.trim().split("\n").length <= 4 && !view.thingsIn([thing]).some(({ role }) => role === "button" || role === "row");
    return !!thing.text && text.length <= MAX_LENGTH && isSpokenIn(speech, text) && isOneText;
  }, "isSpoken");
  const found = view.thingsIn(region).filter((thing) => thing.up?.role !== "button" && isSpoken(thing));
  return found.filter((thing) => !thing.children.some((child) => found.includes(child)) && thing.box[3] > 1);
}
__name(spoken, "spoken");
var NOTHING_HERE = [{ text: "nothing", key: "nothing", type: "word" }];

// src/steps/ground/named.ts
var ATTRIBUTES = wordSet(`price cost total count counter number amount quantity date time size status state type
  description version sender recipient author owner assignee tag role subject body reason priority category error warning`);
var VIEWS = wordSet("page screen view detail profile record overview dashboard editor content preview");
var PICTURES = wordSet("chart graph diagram map plot thumbnail photo video calendar");
var TEXTS = wordSet("text word phrase label string wording value line note sentence content greeting element");
function splitKind(words) {
  for (const length of [3, 2, 1].filter((each3) => each3 <= words.length)) {
    const noun = [...words.slice(-length, -1), singular2(words.at(-1))].join(" ");
    const kind = /^(?:product|task|user|name|filter|select|block|group)$/.test(noun) ? void 0 : kindOf(noun);
    if (kind) return { kind, noun, modifiers: words.slice(0, -length) };
  }
  return { noun: singular2(words.at(-1) ?? ""), modifiers: words.slice(0, -1) };
}
__name(splitKind, "splitKind");
function around2(stage, anchor, name) {
  const { view } = stage;
  const [record, heading] = [stage.recordOf(anchor), headingOf(anchor)];
  if (record) return { thing: anchor, region: [record], isFirm: isWholeRecord(record) };
  if (heading && !controlOf(anchor) && !isInChrome(anchor)) return { thing: anchor, region: sectionOf(view, heading) };
  if (stage.isTitle(anchor)) return { thing: anchor, region: stage.openRegion(name) ?? view.page };
  const control = controlOf(anchor);
  if (control && (isField2(control) || !isSameText(control.text, name))) return { thing: control, region: [control] };
  const line = selfAndAncestors(anchor).slice(0, 3).find((up) => !isSameText(up.text.replace(/:$/, ""), name));
  const isOwn = line && line.tag !== "body" && view.textOf(line).trim().split("\n").length <= 3;
  return { thing: anchor, region: [isOwn ? line : anchor] };
}
__name(around2, "around");
var isLabelled = /* @__PURE__ */ __name((control, name) => {
  const pattern = new RegExp(ornamented(name).regex, "i");
  return [labelOf(control), control.text, control.attributes.title ?? ""].some((label) => pattern.test(label));
}, "isLabelled");
var itself = /* @__PURE__ */ __name((thing, isFirm) => thing ? [{ thing, region: [thing], isFirm }] : [], "itself");
function lift(stage, anchor, name, kind, noun) {
  const { view } = stage;
  const chain = selfAndAncestors(anchor);
  const [control, record, heading] = [controlOf(anchor), stage.recordOf(anchor), headingOf(anchor)];
  const page2 = /* @__PURE__ */ __name(() => {
    const region = stage.isWayTo(anchor) || noun === "page" && !stage.isTitle(anchor) && !stage.opened ? void 0 : stage.openRegion(name);
    return region ? [{ thing: anchor, region }] : [];
  }, "page");
  switch (kind) {
    case "button":
    case "link":
    case "menu item":
    case "option":
      if (noun === "breadcrumb") return hasWord(marksAround(anchor, 4), noun) ? itself(anchor) : [];
      return control && (isLabelled(control, name) || kind !== "button" && !isField2(control) || anchor.tag === "option") ? itself(control) : [];
    case "tab":
      if (control?.use !== "click" || !says(control.text, name)) return [];
      return [...itself(control), ...stage.isTitle(anchor) ? [{ thing: control, region: view.page }] : []];
    case "heading":
    case "main heading":
      return heading && (kind === "heading" || heading.tag === "h1") ? [around2(stage, anchor, name)] : [];
    case "dialog":
      return itself(
        chain.findLast((up) => isDialog(up)),
        true
      );
    case "row":
    case "item":
    case "card":
      if (kind === "card" && isInChrome(anchor)) return [];
      if (record) return [around2(stage, anchor, name)];
      return itself(chain.find((up) => up.role === "row" || hasWord(marksOf(up), noun)));
    case "page":
      return page2();
    case "message":
      if (record || control?.use === "click")
        return isMessage(anchor) || hasKin(marksAround(anchor, 5), noun) ? [around2(stage, anchor, name)] : [];
      return /error|warning/.test(noun) && !isTrouble(anchor) ? [] : [around2(stage, anchor, name)];
    case "table":
    case "list":
      return heading || stage.isTitle(anchor) || record ? [around2(stage, anchor, name)] : [];
    case "section":
    case "form":
    case "menu":
      return heading || stage.isTitle(anchor) || kind === "menu" && control || kind === "section" && (!control || control.states.expanded !== void 0) ? [around2(stage, anchor, name)] : [];
    case "image":
      return anchor.tag === "img" ? itself(anchor) : [];
    case "cell":
    case "text":
      return [around2(stage, anchor, name)];
    default:
      return [];
  }
}
__name(lift, "lift");
function byLabel(stage, name, kind, noun, where) {
  const things = stage.view.thingsIn(where);
  if (noun === "column") {
    const isIt = /* @__PURE__ */ __name((text) => !!text && wordsIn(text).join("") === wordsIn(name).join(""), "isIt");
    const header = things.find(({ tag, role, text }) => (tag === "th" || role === "columnheader") && isIt(text));
    const cells = stage.view.scene.things.filter(
      (cell) => /cell|rowheader/.test(cell.role ?? "") && isIt(columnOf(cell))
    );
    if (header) return [{ thing: header, region: cells, isFirm: true }];
  }
  const isBox2 = kind === "checkbox" || kind === "radio" || noun === "box";
  if (isBox2 || kind === "field" || kind === "dropdown" || kind === "option") {
    const fields = things.filter(
      (thing) => isField2(thing) && !/checkbox|radio/.test(kind ?? "") || thing.use === "tick" && (isBox2 || kind === "option")
    );
    const exact = fields.filter((field2) => isLabelled(field2, name));
    const close = fields.filter(
      (field2) => says(labelOf(field2), name) || says(field2.attributes.placeholder ?? "", name)
    );
    return (exact.length ? exact : close).flatMap((field2) => itself(field2, exact.length > 0));
  }
  const isArea2 = kind && /table|list|section|form|dialog|navigation/.test(kind);
  return things.flatMap(
    (thing) => isArea2 && !thing.use && isSameText(thing.name ?? "", name) ? itself(thing, true) : []
  );
}
__name(byLabel, "byLabel");
function anchorsOf(stage, value, where, isField3) {
  const { view } = stage;
  if (value.speech) return spoken(view, value.speech, where);
  const found = [value.text, .../^\d+\.\d/.test(value.text) ? [`v${value.text}`] : []].flatMap(
    (text) => view.saying(text, where)
  );
  const alone = new RegExp(String.raw`(?<!\d[:/.-])\b${escapeRegExp(value.text)}\b(?![:/.-]\d)`);
  const isAsked = /* @__PURE__ */ __name((thing) => isField3 || where.some((root) => root === thing || root.tag === "form"), "isAsked");
  const isAtStart = /* @__PURE__ */ __name((thing) => view.textOf(thing).trim().toLowerCase().startsWith(value.text.toLowerCase()), "isAtStart");
  return found.filter(
    (thing) => (!value.isPrefix || isAtStart(thing)) && (!stage.isTyped(thing) || isAsked(thing)) && (!/^\d+$/.test(value.text) || alone.test(thing.value ?? view.textOf(thing)))
  );
}
__name(anchorsOf, "anchorsOf");
function mayBeNoun({ view }, { isTagged }, noun, record) {
  const isOfAnother = !!record && !hasWord(view.wordsOf(record), noun) && likeOf(record).some((other) => view.saying(noun, [other]).some((thing) => view.isExactly(thing, noun)));
  return !isTagged && !isOfAnother && !PICTURES.has(noun) && !/(?:..ed|ly|ive|able|less)$|^(?:un|non-)|due$/.test(noun);
}
__name(mayBeNoun, "mayBeNoun");
var isPredicate2 = /* @__PURE__ */ __name((word) => STATE_WORDS.has(word) || VERBS2.get(word) === "vanish" || positionOf(word) !== void 0 || isFunctionWord(word), "isPredicate");
function named2(stage, phrase, value, where, isStrict = false) {
  const { view } = stage;
  const { kind, noun, modifiers } = splitKind(phrase.words);
  const name = value.text;
  const isSmallNumber = /^\d{1,2}$/.test(name);
  const mayBeVerb = noun.endsWith("ed") || isPlural(phrase.words.at(-1) ?? "");
  const direct = byLabel(stage, name, kind, noun, where);
  const anchors = direct.length ? [] : anchorsOf(stage, value, where, kind === "field");
  const found = anchors.flatMap((anchor) => {
    if (kind === "checkbox" || noun === "box")
      return view.thingsIn(around2(stage, anchor, name).region).flatMap((thing) => thing.use === "tick" ? itself(thing) : []);
    if (kind && kind !== "text") return lift(stage, anchor, name, kind, noun);
    const referent = around2(stage, anchor, name);
    if (!noun || TEXTS.has(noun)) return isSmallNumber && isIn(view.page[0], where) ? [] : [referent];
    if (noun === "column") return headingOf(anchor) ? [referent] : [];
    if (VIEWS.has(noun) && !phrase.isNounFirst && (!stage.isWayTo(anchor) || noun !== "record"))
      return lift(stage, anchor, name, "page", noun);
    const isCast2 = isCastAs(stage, anchor, value, phrase.words);
    const isClaimed = isStrict || isSmallNumber || !!phrase.isNounFirst && (ATTRIBUTES.has(noun) || TITLES.has(noun) || mayBeVerb);
    if (isCast2 === void 0) {
      if (isClaimed || isPredicate2(noun)) return [];
      const isTrue = mayBeNoun(stage, phrase, noun, stage.recordOf(anchor)) || isDescribedAs(stage, referent, noun);
      return isTrue ? [{ ...referent, isLoose: ATTRIBUTES.has(noun), isStandIn: ATTRIBUTES.has(noun) }] : [];
    }
    const isStateOf = !phrase.isNounFirst && (isPredicate2(noun) || noun.endsWith("ed"));
    return isCast2 && (!isStateOf || !isPredicate2(noun) && states(stage, referent.region, anchor, noun)) ? [{ ...referent, isLoose: false }] : [];
  });
  const isTold = /* @__PURE__ */ __name((referent, word) => isDescribedAs(stage, referent, word) || noun === "count" && word === "item" || hasKin(
    [
      ...labelsOf(view, referent.thing).flatMap((label) => wordsIn(label)),
      ...word.endsWith("ed") ? [] : wordsBeside(stage, referent.thing, value)
    ],
    word
  ), "isTold");
  const fitting = [...direct, ...found].filter((referent) => modifiers.every((word) => isTold(referent, word)));
  const exact = fitting.filter(({ thing }) => view.isExactly(thing, name));
  return fitting.filter(
    ({ thing }) => view.isExactly(thing, name) || !exact.some((other) => !!stage.recordOf(thing) && makeOf(other.thing) === makeOf(thing))
  );
}
__name(named2, "named");

// src/steps/ground/described.ts
var WHOLE = wordSet("page screen app application site website window browser view interface ui");
var HOME = wordSet("home homepage start front landing main");
var ON_SHOW = wordSet(
  "dashboard overview storefront catalog catalogue summary detail content output result panel pane viewer note hint"
);
var SURFACES = wordSet(
  "pane panel preview viewer editor detail details output response body content message menu area section box window"
);
var NUMBERS2 = wordSet("count counter number badge total amount figure");
var ANY_RECORD2 = wordSet("item row entry result record match card line tile");
var LISTS = wordSet("list listing table grid tree inbox results");
function records(stage, phrase, noun, modifiers, where) {
  const examples = phrase.links.find(({ kind }) => kind === "namely" || kind === "among")?.phrases ?? [];
  const names = examples.flatMap(({ value, words }) => value?.text ?? (words.length === 1 ? words : []));
  const beside = names.length ? listHolding(stage, names, where) : [];
  const members = each2(beside.length ? beside : membersOf(stage, ANY_RECORD2.has(noun) ? "" : noun, where));
  return members.filter(
    (member) => modifiers.every((word) => /^(?:other|search)$/.test(word) || isDescribedAs(stage, member, word))
  );
}
__name(records, "records");
function page(stage, modifiers) {
  const { view, surroundings: surroundings2, whole: whole2 } = stage;
  const words = wordsIn(modifiers.join(" "));
  const placeOf2 = /* @__PURE__ */ __name((url) => url.replace(/\?.*|[/#!]+$/g, ""), "placeOf");
  if (words.some((word) => HOME.has(word)))
    return placeOf2(view.url) === placeOf2(surroundings2.memory.home ?? "") ? [whole2] : [];
  const own = words.filter((word) => !VIEWS.has(word));
  const submits = view.scene.things.filter(({ role, attributes }) => role === "button" && attributes.type === "submit");
  const topic = [...stage.topic, ...submits.flatMap(({ text }) => wordsIn(text))];
  if (own.length && own.every((word) => hasWord(topic, word))) return [whole2];
  return words.length ? openedAs(stage, own) : [whole2];
}
__name(page, "page");
function openedAs(stage, words) {
  const { opened, view, surroundings: surroundings2 } = stage;
  if (!opened || words.some((word) => ATTRIBUTES.has(word))) return [];
  const isElsewhere = /* @__PURE__ */ __name((word) => view.scene.things.some((thing) => thing.use === "click" && wordsIn(labelOf(thing)).join() === word), "isElsewhere");
  const isItsWord = /* @__PURE__ */ __name((word) => VIEWS.has(word) || surroundings2.memory.nouns.has(word) || hasWord([...stage.topic, ...view.wordsOf(opened.thing)], word) || hasKin(marksAround(opened.thing, 12), word) && !isElsewhere(word), "isItsWord");
  return words.every(isItsWord) ? [opened] : [];
}
__name(openedAs, "openedAs");
function written(stage, phrase, where) {
  const { words } = phrase;
  for (const length of [words.length - 1, words.length, words.length - 2].filter((each3) => each3 > 0)) {
    const [terms, nouns] = [words.slice(0, length), words.slice(length)];
    const holders = stage.view.smallest(
      where,
      (_, thing) => terms.every((word) => hasWord(stage.view.wordsOf(thing), word))
    );
    const found = holders.flatMap((thing) => {
      const isOneText = thing.ownsText || stage.recordOf(thing) === thing;
      const isOffer = isInChrome(thing) || controlOf(thing)?.role === "button" || thing.tag === "th" && !stage.recordOf(thing);
      const line = stage.view.textOf(thing).split("\n").find((text) => hasWord(wordsIn(text), terms[0])) ?? "";
      const isDenied2 = /\b(?:no|not|never)\b|n['’]t\b/i.test(line);
      const isAnywhere = where[0]?.tag === "body" && !splitKind(nouns).kind && !/^(?:column|filter)$/.test(nouns.join());
      if (!isOneText || isDenied2 || isAnywhere && (isOffer || !nouns.length && !stage.recordOf(thing) && !headingOf(thing) && !(controlOf(thing) && terms.length > 1)))
        return [];
      const value = { text: line.trim(), key: "", type: "name" };
      return line.trim() ? named2(stage, bare({ words: nouns }), value, nouns.join() === "column" ? where : [thing]) : [];
    });
    if (found.length) return found;
  }
  return [];
}
__name(written, "written");
function numbersIn(stage, noun, where) {
  const numbers = NUMBERS2.has(noun) ? stage.view.thingsIn(where).filter((thing) => thing.ownsText && isDrawn(thing) && /^\D{0,20}\d[\d.,]*\D{0,20}$/.test(thing.text)) : [];
  numbers.splice(0, Infinity, ...numbers.filter((thing) => !thing.children.some((child) => numbers.includes(child))));
  const marked = numbers.filter((thing) => hasKin(marksAround(thing, 2), noun === "number" ? "count" : noun));
  return each2(marked.length || where[0]?.tag === "body" || numbers.length > 1 ? marked : numbers);
}
__name(numbersIn, "numbersIn");
function areas(stage, words, kind, where) {
  const { view } = stage;
  const name = words.join(" ") || void 0;
  const found = areasFor(view.sceneOf(where), { name, kind: kind ?? "section" }).map(
    ({ index }) => view.scene.all[index]
  );
  const isRivals = new Set(found.map(makeOf)).size < found.length && !!name;
  return isRivals ? each2(found) : found.slice(0, 1).map((thing) => ({ thing, region: found }));
}
__name(areas, "areas");
var LANDMARKS = {
  navigation: "navigation",
  header: "banner",
  footer: "contentinfo",
  sidebar: "complementary",
  main: "main",
  menu: "menu"
};
function list(stage, modifiers, noun, where) {
  const own = modifiers.filter((word) => !/^(?:search|result|results|left|right)$/.test(word));
  const members = membersOf(stage, singular2(own.at(-1) ?? ""), where);
  const holders = outermost(
    members.map((member) => selfAndAncestors(member).find(({ tag }) => tag === "table") ?? member.up)
  );
  const isDescribed = own.slice(0, -1).every((word) => hasWord([...stage.topic, ...holders[0] ? marksAround(holders[0], 4) : []], word));
  const hasColumns = /* @__PURE__ */ __name((member) => stage.view.thingsIn([member]).filter(({ ownsText }) => ownsText).length > 1 || member.role === "row", "hasColumns");
  if (noun === "table" && !members.every(hasColumns)) return [];
  if (holders.length && isDescribed && (noun === "list" || noun === "table" || own.length))
    return [{ thing: holders[0], region: holders }];
  return [];
}
__name(list, "list");
function broughtUp(stage, words, where) {
  const region = SURFACES.has(words.at(-1)) ? overlap(stage.fresh, where) : [];
  const own = region.flatMap((thing) => [...stage.view.wordsOf(thing), ...marksAround(thing, 12)]);
  const isTold = /* @__PURE__ */ __name((word) => SURFACES.has(word) || hasKin([...own, ...stage.topic, ...stage.surroundings.memory.nouns], word), "isTold");
  return region.length && words.every(isTold) ? [{ thing: region[0], region, isLoose: true, isGuess: true }] : [];
}
__name(broughtUp, "broughtUp");
function described(stage, phrase, where) {
  const { view } = stage;
  const words = phrase.words.filter(
    (word, at) => !(/^(?:top|left|right)$/.test(word) && at < phrase.words.length - 1 && /menu|navigation|nav|toolbar/.test(phrase.words.at(-1)))
  );
  const { kind, noun, modifiers } = splitKind(words);
  const isMany = !!phrase.count || isPlural(words.at(-1) ?? "");
  if (/^(?:url|address bar)$/.test(words.join(" ")))
    return [{ thing: view.page[0], region: [], text: decodeURI(view.url) }];
  const withRole = /* @__PURE__ */ __name((own) => view.thingsIn(where).filter(({ role }) => role === own), "withRole");
  const ofKind2 = /* @__PURE__ */ __name(() => {
    if (WHOLE.has(noun) || kind === "page") return page(stage, modifiers);
    if (noun === "column" && !modifiers.length)
      return each2(view.thingsIn(where).filter(({ tag, text, up }) => tag === "th" && !!text && !stage.recordOf(up)));
    if (noun === "box" && modifiers.length)
      return [...controls(stage, "field", modifiers, where), ...controls(stage, "checkbox", modifiers, where)];
    if (kind === "image" && noun !== "image" && noun !== "picture")
      return controls(stage, kind, [...modifiers, noun], where);
    if (kind && kind !== "text" && isControl(kind) && noun !== "breadcrumb" && (noun !== "bar" || modifiers.includes("search")))
      return controls(stage, kind, modifiers, where);
    const isAbout = /* @__PURE__ */ __name((referent) => wordsIn(modifiers.join(" ")).every(
      (word) => word === "confirmation" || (referent.text ? hasKin(wordsIn(referent.text), word) : isDescribedAs(stage, referent, word) || hasKin(view.wordsOf(referent.thing), word))
    ), "isAbout");
    if (kind === "dialog" || noun === "prompt" || noun === "question") return dialogs(stage, where).filter(isAbout);
    if (noun === "confirmation") return [...dialogs(stage, where), ...messages(stage, words, where)];
    if (kind === "form") return forms(stage, where).filter(isAbout);
    if (kind === "message" && !phrase.count) return messages(stage, words.map(singular2), where);
    if (/^(?:article|document|post)$/.test(noun) && !modifiers.length && !isMany && phrase.isDefinite) {
      const [main, another] = ["article", "main"].map((own) => withRole(own)).find(({ length }) => length) ?? [];
      if (main && !another && view.thingsIn([main]).some(({ role }) => role === "heading")) return each2([main]);
    }
    const landmarks = modifiers.length ? [] : view.thingsIn(where).filter(({ role }) => role && role === LANDMARKS[kind]);
    return landmarks.length ? [{ thing: landmarks[0], region: landmarks, isFirm: true }] : [];
  }, "ofKind");
  const ways = [
    ofKind2,
    () => phrase.count || !isMany && ANY_RECORD2.has(noun) && !modifiers.length || phrase.each || phrase.position !== void 0 ? records(stage, phrase, noun, modifiers, where) : [],
    () => phrase.count ? [] : each2(labelled(stage, words, where).filter((thing) => !(isMany && isField2(thing)))),
    () => LISTS.has(noun) && !isMany ? list(stage, modifiers, noun, where) : [],
    () => modifiers.length ? [] : numbersIn(stage, noun, where),
    () => isMany && !VIEWS.has(noun) ? records(stage, phrase, noun, modifiers, where) : [],
    () => {
      const isSettled = kind !== "text" && (isControl(kind) || kind === "dialog" || kind === "page");
      if (phrase.count || isSettled && noun !== "breadcrumb" && noun !== "bar") return [];
      const place = kind !== "text" && !isControl(kind) && !ANY_RECORD2.has(noun) ? kind : void 0;
      const found = areas(stage, place ? modifiers : words, place, where);
      const isOpened = words.every((word) => stage.surroundings.memory.nouns.has(word) || word === "details");
      return [
        ...found,
        ...isOpened || !found.length ? openedAs(stage, words.map(singular2)).filter(({ thing }) => isIn(thing, where)) : []
      ];
    },
    () => {
      const tabs = phrase.count ? [] : view.saying(words.join(" "), where).filter((thing) => view.isExactly(thing, words.join(" ")) && isChosen(thing));
      return tabs.map((tab) => ({
        thing: tab,
        region: stage.isTitle(tab) ? where : around2(stage, tab, tab.text).region
      }));
    },
    () => phrase.count ? [] : written(stage, { ...phrase, words }, where),
    () => phrase.isIndefinite && !modifiers.length ? records(stage, phrase, noun, [], where) : [],
    () => isMany ? [] : broughtUp(stage, words, where),
    () => {
      const isElsewhere = view.saying(noun).some((thing) => stage.isWayTo(thing) && view.isExactly(thing, noun));
      return ON_SHOW.has(noun) && !modifiers.length && !isElsewhere ? [{ thing: where[0], region: where, isLoose: true }] : [];
    }
  ];
  for (const way of ways) {
    const found = way();
    if (found.length) return found;
  }
  return [];
}
__name(described, "described");

// src/steps/ground/properties.ts
var EDGE = /^(?:top|bottom|upper|lower|left|right|end|corner|side)$/;
var DONE = /^(?:done|complete|completed|finished)$/;
var isEdge = /* @__PURE__ */ __name(({ value, words }) => !value && words.length > 0 && words.every((word) => EDGE.test(word)), "isEdge");
function isAtEdge(stage, thing, edge, regionOf2) {
  const whole2 = edge.links[0]?.phrases[0];
  const isOfPage = /^(?:page|screen|window)$/.test(whole2 ? nounOf(whole2) : "");
  const holder = whole2 && !isOfPage ? regionOf2(whole2) : void 0;
  if (holder && !isIn(thing, holder)) return false;
  const record = isOfPage ? void 0 : stage.recordOf(thing);
  const like = record ? likeOf(record) : [];
  const { width, height, all } = stage.view.scene;
  const [left, top, wide, high] = holder?.[0]?.box ?? [0, 0, width, Math.max(height, all[0].box[3])];
  const [x, y, w, h] = thing.box;
  const isStacked = like.length === 1 || like[0]?.box[1] !== like[1]?.box[1];
  return edge.words.every((word) => {
    if (/top|upper/.test(word))
      return record && isStacked ? like[0] === record : y - top < 0.3 * Math.min(high, height);
    if (/bottom|lower|end/.test(word)) return record && isStacked ? like.at(-1) === record : y + h - top > 0.7 * high;
    if (word === "left") return x + w / 2 - left < 0.45 * wide;
    return word !== "right" || x + w / 2 - left > 0.5 * wide || x - left > 0.2 * wide;
  });
}
__name(isAtEdge, "isAtEdge");
function isBefore(firsts, seconds) {
  const isEarlier = /* @__PURE__ */ __name(({ box: a }, { box: b }) => Math.abs(a[1] - b[1]) < a[3] / 2 ? a[0] < b[0] : a[1] < b[1], "isEarlier");
  const pairs = firsts.flatMap((first) => seconds.map((second) => [first, second]));
  const alike = pairs.filter(([first, second]) => makeOf(first) === makeOf(second));
  const meant = alike.length ? alike : pairs;
  return meant.length > 0 && meant.every(([first, second]) => isEarlier(first, second));
}
__name(isBefore, "isBefore");
function valuesOf({ view }, { thing, region, isStandIn }) {
  const field2 = controlOf(thing);
  if (field2 && isField2(field2)) return [field2.value ?? field2.text];
  const texts = view.thingsIn(region).filter(
    (part) => (part.ownsText || isField2(part)) && !(isStandIn && part !== thing && labelsOf(view, part).length)
  );
  return texts.flatMap((part) => {
    const text = part.value ?? view.textOf(part).trim();
    return [
      text,
      ...[...labelsOf(view, part), ...part === thing ? [] : [thing.text]].map(
        (label) => withoutLabel(text, label.replace(/:$/, ""))
      )
    ];
  });
}
__name(valuesOf, "valuesOf");
function numberOf(stage, referent) {
  const numbers = new Set(valuesOf(stage, referent).flatMap((text) => text.match(/-?\d[\d,]*(?:\.\d+)?/g) ?? []));
  return numbers.size === 1 ? Number([...numbers][0].replaceAll(",", "")) : void 0;
}
__name(numberOf, "numberOf");
function isValued(stage, referent, value) {
  const texts = valuesOf(stage, referent);
  if (value.speech) return texts.some((text) => isSpokenIn(value.speech, text));
  const plain = /* @__PURE__ */ __name((text) => text.trim().replace(/^["'“[(]\s*|\s*["'”\])],?$|^v(?=\d)/g, ""), "plain");
  const isOneNumber = value.type === "number" && numberOf(stage, referent) !== void 0;
  return texts.some(
    (text) => isSameText(plain(text), plain(value.text)) || (isOneNumber || new RegExp("^\\d+ \\p{L}", "u").test(value.text)) && says(text, value.text)
  );
}
__name(isValued, "isValued");
var ticksOf = /* @__PURE__ */ __name((stage, { thing, region }) => {
  const label = selfAndAncestors(thing).find(({ tag }) => tag === "label");
  const own = stage.view.thingsIn([label ?? thing]).filter(({ use }) => use === "tick");
  return own.length ? own : stage.view.thingsIn(region).filter(({ use }) => use === "tick");
}, "ticksOf");
function stateOf(stage, referent, state2) {
  const { thing } = referent;
  const control = controlOf(thing);
  const chain = selfAndAncestors(thing);
  const [tick, another] = ticksOf(stage, referent);
  const record = stage.recordOf(thing);
  const switches = record ? stage.view.thingsIn([record]).filter(({ use }) => use === "tick") : [];
  switch (state2) {
    case "checked":
      return another ? void 0 : tick?.states.checked ?? control?.states.checked;
    case "enabled":
      if (switches.length && control?.use !== "tick" && control?.role !== "button" && !(control && isField2(control)))
        return switches.length > 1 || switches[0].role !== "switch" ? void 0 : switches[0].states.checked;
      return control?.states.enabled && control.classes.some((name) => /disabled$/i.test(name)) ? void 0 : control?.states.enabled;
    case "editable":
      return control?.states.editable;
    case "expanded":
      return chain.slice(0, 3).find(({ states: states2 }) => states2.expanded !== void 0)?.states.expanded;
    case "selected":
      return isChosen(thing) ?? (another ? void 0 : tick?.states.checked);
    case "focused":
      return control && control === stage.view.scene.focus;
    case "struck":
      if (chain.slice(0, 4).some(({ states: states2 }) => states2.struck)) return true;
      return descendantsOf(thing).some(({ states: states2 }) => states2.struck) ? void 0 : false;
    case "bold":
    case "dark": {
      const texts = stage.view.thingsIn([thing]).filter((part) => part.ownsText && part.states[state2] !== void 0);
      if (state2 === "bold") return texts[0]?.states.bold;
      const share = texts.filter(({ states: states2 }) => states2.dark).length / texts.length;
      return share > 0.7 ? true : share < 0.3 ? false : void 0;
    }
    case "empty":
      return control && isField2(control) && control.value !== void 0 ? !control.value : void 0;
    default:
      return void 0;
  }
}
__name(stateOf, "stateOf");
function isMarkedAs(stage, referent, words) {
  const { view } = stage;
  const { thing, region } = referent;
  const [word = ""] = words;
  if (words.length === 1 && hasHue(thing, word)) return true;
  if (words.length === 1 && word === "active" && controlOf(thing) && isChosen(thing)) return true;
  if (!words.length) return true;
  const record = stage.recordOf(thing);
  if (region[0]?.tag === "body") return false;
  const isTab = /* @__PURE__ */ __name((tab) => isInChrome(tab) && !!isChosen(tab) && wordsIn(tab.text.replace(/\d/g, "")).join() === wordsIn(words.join(" ")).join(), "isTab");
  if (record && !isInChrome(record) && view.saying(words.join(" ")).some(isTab)) return true;
  const marks2 = [thing, ...record ? [record] : []].flatMap(marksOf);
  if (DONE.test(word) && (marks2.some((mark) => DONE.test(mark)) && !marks2.includes("not") || stateOf(stage, referent, "struck")))
    return true;
  const isSaid2 = /* @__PURE__ */ __name((part) => {
    const text = part.value ?? part.text;
    const own = wordsIn(withoutLabel(text, (labelsOf(view, part)[0] ?? "").replace(/:$/, "")));
    const isOffer = controlOf(part)?.use === "click" && controlOf(part) !== controlOf(thing);
    return (!!part.ownsText || isField2(part)) && !isOffer && own.length <= words.length && own.join(" ") === wordsIn(words.join(" ")).join(" ");
  }, "isSaid");
  return view.thingsIn(region).some(isSaid2) || words.length === 1 && /ed$|^unread$/.test(word) && marks2.includes(word) && hasWord(marks2, word);
}
__name(isMarkedAs, "isMarkedAs");

// src/steps/ground/denote.ts
var regionOf = /* @__PURE__ */ __name((referents) => [...new Set(referents.flatMap(({ region }) => region))], "regionOf");
var isPlace = /* @__PURE__ */ __name(({ kind, phrases: [place] }) => (kind === "in" || kind === "under" || kind === "to" && !place?.value) && !!place && !isEdge(place) && place.value?.type !== "number", "isPlace");
function antecedentOf2(stage) {
  if (stage.antecedent) return stage.antecedent.length === 1 ? stage.antecedent[0] : void 0;
  const isRecord = /* @__PURE__ */ __name((name2) => [stage, ...stage.earlier].some(
    (each3) => each3.view.saying(name2).some((thing) => !!each3.recordOf(thing) && !isInChrome(thing) && controlOf(thing)?.role !== "button")
  ), "isRecord");
  const isSetting = /* @__PURE__ */ __name((name2) => stage.view.scene.things.some((thing) => thing.use === "tick" && isSameText(labelOf(thing), name2)), "isSetting");
  const { latest, names } = stage.surroundings.memory;
  const name = latest.slice(0, 1).find(isSetting) ?? names.slice(0, 3).find(isRecord);
  return name ? bare({ value: { ...asName(name), quoted: true } }) : void 0;
}
__name(antecedentOf2, "antecedentOf");
function referredTo(stage, where) {
  const [phrase, { antecedent, opened }] = [antecedentOf2(stage), stage];
  if (!antecedent && opened) return [opened];
  if (!phrase) return antecedent ? [] : [{ ...stage.whole, isLoose: true }];
  stage.antecedent = void 0;
  const found = denote(stage, phrase, where);
  stage.antecedent = antecedent;
  return found;
}
__name(referredTo, "referredTo");
function heads(stage, phrase, where) {
  if (phrase.pronoun && (phrase.value || phrase.words.length)) return [];
  if (phrase.pronoun) return phrase.pronoun === "it" ? referredTo(stage, where) : [stage.whole];
  if (phrase.value) return named2(stage, phrase, phrase.value, where);
  const words = phrase.words.length ? phrase.words : ["items"];
  const all = described(stage, { ...phrase, words }, where);
  const isOne = !phrase.count && !phrase.each && !phrase.none && !phrase.isIndefinite && phrase.position === void 0;
  const focus = all.length > 1 && isOne && !isPlural(words.at(-1)) && where[0]?.tag === "body" ? stage.focus : void 0;
  const inFocus = all.filter(({ thing }) => focus && isIn(thing, [focus]));
  const found = inFocus.length && all.every(({ thing }) => stage.recordOf(thing)) ? inFocus : all;
  if (found.length || words.length < 2 || phrase.count) return found;
  const owner = bare({ value: asName(words.slice(0, -1).join(" ")) });
  return ATTRIBUTES.has(words.at(-1)) || words.at(-1) === "badge" ? owned(stage, bare({ words: words.slice(-1) }), owner, where, false) : [];
}
__name(heads, "heads");
function owned(stage, phrase, owner, where, mayMerge) {
  const { kind, noun } = splitKind(phrase.words);
  const isValue2 = !phrase.value && !!owner.value && !owner.words.length && (!!phrase.isIndefinite || /^[^#\p{L}]*\d/u.test(owner.value.text)) && !kind;
  if (isValue2 && mayMerge && (ATTRIBUTES.has(noun) || owner.value.type === "number"))
    return named2(stage, { ...phrase, isNounFirst: true }, owner.value, where, true);
  const owners = denote(stage, owner, stage.view.page);
  const isHolder = !phrase.value && /^(?:row|item|card|page|dialog|section)$/.test(kind ?? "");
  const within = overlap(where, regionOf(owners));
  const parts = within.length && !isHolder ? heads(stage, phrase, within) : [];
  const own = parts.length || phrase.value ? parts : numbersIn(stage, noun, within);
  if (own.length || phrase.value || phrase.count) return own;
  if (owner.pronoun)
    return isHolder || !ATTRIBUTES.has(noun) ? kind === "page" || !within.length ? heads(stage, { ...phrase, words: ["details", "page"] }, where) : owners.map((each3) => ({ ...each3, isLoose: !isHolder })) : [];
  if (!mayMerge) return [];
  if (owner.count)
    return heads(stage, phrase, where).filter((head) => stage.relates(head, { kind: "with", phrases: [owner] }));
  const merged = owner.value ? phrase.words : [...owner.words, ...phrase.words.slice(-1)];
  const whole2 = bare({ value: owner.value, words: merged, links: owner.links, position: owner.position });
  const isItsNoun = /* @__PURE__ */ __name((referent) => !owner.value || !!kind || stage.surroundings.memory.nouns.has(noun) || isDescribedAs(stage, referent, noun), "isItsNoun");
  return denote(stage, whole2, where).map(
    (referent) => isItsNoun(referent) ? referent : { ...referent, isLoose: true, isStandIn: true }
  );
}
__name(owned, "owned");
function underTitle(stage, { value, words, links, isDefinite }) {
  if (value || links.length || !isDefinite || splitKind(words).kind) return [];
  const isIt = /* @__PURE__ */ __name((text) => wordsIn(text.replace(/\(\d+\)/, "")).join() === wordsIn(words.join(" ")).join(), "isIt");
  const titles = stage.view.scene.things.filter((thing) => thing.tag === "h1" && isIt(thing.text));
  return titles.length === 1 ? sectionOf(stage.view, titles[0]) : [];
}
__name(underTitle, "underTitle");
function placeFor(stage, { kind }, place) {
  if (isEdge(place) || place.words.length === 1 && !place.isDefinite && /^(?:red|green|blue|yellow|orange|purple)$/.test(nounOf(place)))
    return void 0;
  if (kind === "under" && !place.value) return void 0;
  const column = place.value && !place.words.length ? denote(stage, { ...place, words: ["column"] }, stage.view.page) : [];
  const titled = kind === "in" ? underTitle(stage, place) : [];
  if (titled.length) return titled;
  const found = column.length ? column : denote(stage, place, stage.view.page).filter(({ isLoose, isGuess }) => !isLoose || isGuess || place.pronoun);
  if (!found.length) stage.unmet ??= place;
  return regionOf(
    kind === "under" ? found.filter(({ thing }) => column.length || headingOf(thing) || stage.recordOf(thing) || stage.isTitle(thing)) : found
  );
}
__name(placeFor, "placeFor");
function narrow(stage, links, scope) {
  let where = scope;
  const others = [];
  for (const link of links) {
    const mayBePlace = link.kind === "in" || link.kind === "under" || link.kind === "to" && !link.phrases[0]?.value && !!link.phrases[0]?.isDefinite;
    const regions = mayBePlace && link.phrases[0]?.value?.type !== "number" ? link.phrases.map((place) => placeFor(stage, link, place)) : [void 0];
    if (regions.includes(void 0)) others.push(link);
    else where = regions.reduce((common, region) => overlap(common, region), where);
  }
  return { where, others };
}
__name(narrow, "narrow");
function pointedAt(stage, { pointer, value, count }, found) {
  if (!pointer || value || count && pointer === "old") return found;
  if (pointer === "old") return found.map((referent) => ({ ...referent, isLoose: true }));
  const [before] = stage.earlier;
  const isNew = /* @__PURE__ */ __name(({ thing }) => [...stage.surroundings.typed].some(
    (text) => text && says(thing.text, text) && !before?.view.saying(text).some((old) => !before.isTyped(old))
  ) || !!before && !before.view.scene.things.some((old) => old.text === thing.text && placeOf(old) === placeOf(thing)), "isNew");
  return found.filter(isNew);
}
__name(pointedAt, "pointedAt");
function denote(stage, phrase, scope) {
  const { where, others } = narrow(stage, phrase.links, scope);
  const isControl2 = /^(?:button|link)$/.test(splitKind(phrase.words).kind ?? "");
  const owner = others.find(({ kind }) => kind === "of" || kind === "beside" || kind === "to" && isControl2);
  if (!where.length || owner && owner.phrases.length > 1) return [];
  const found = owner ? owned(stage, phrase, owner.phrases[0], where, owner.kind !== "beside") : heads(stage, phrase, where);
  const rest = others.filter((link) => link !== owner && !isOfTheSet(link));
  const fitting = pointedAt(stage, phrase, found).filter(
    (referent) => rest.every((link) => stage.relates(referent, link))
  );
  const firm = rest.some(({ kind }) => kind === "with") ? fitting.map((referent) => ({ ...referent, isLoose: false })) : fitting;
  return phrase.position === void 0 ? firm : firm.slice(phrase.position, phrase.position + 1 || void 0);
}
__name(denote, "denote");
var isOfTheSet = /* @__PURE__ */ __name(({ kind }) => kind === "namely" || kind === "among", "isOfTheSet");

// src/steps/ground/denial.ts
function counterpart(past, now, region) {
  const isSame = /* @__PURE__ */ __name((old, root) => placeOf(old) === placeOf(root) && (now.recordOf(root) !== root || old.children[0]?.text === root.children[0]?.text), "isSame");
  return past.view.scene.all.filter((old) => region.some((root) => isSame(old, root)));
}
__name(counterpart, "counterpart");
function formerly(stage, phrase, region) {
  for (const past of stage.earlier) {
    const found = denote(past, phrase, counterpart(past, stage, region)).filter(
      ({ isLoose, text }) => !isLoose && text === void 0
    );
    const things = found.map(({ thing }) => thing).filter(({ tag }) => tag !== "body");
    if (things.length) return { past, things };
  }
  return void 0;
}
__name(formerly, "formerly");
function traces(stage, name, region) {
  const { view } = stage;
  const words = wordsIn(name);
  const scattered = words.length > 1 ? view.smallest(region, (_, thing) => words.every((word) => hasWord(view.wordsOf(thing), word))) : [];
  const close = scattered.filter((thing) => thing.ownsText && wordsIn(thing.text).length <= words.length + 1);
  const labelled2 = view.thingsIn(region).filter((thing) => isDrawn(thing) && says(thing.name ?? "", name) && !new RegExp("\\p{L}", "u").test(thing.text));
  const grouped = /^\D?\d{4,}/.test(name) ? name.replace(/(?<!\.\d*)\B(?=(?:\d{3})+(?!\d))/g, ",") : name;
  const spellings = /* @__PURE__ */ new Set([name, grouped, name.replace(/(?<=\d),(?=\d{3})/g, "")]);
  return [...[...spellings].flatMap((each3) => view.saying(each3, region)), ...close, ...labelled2].filter(
    (thing) => !stage.isTyped(thing) || region.includes(thing)
  );
}
__name(traces, "traces");
function isInField({ view }, name, region, isOption) {
  const isAsked = /* @__PURE__ */ __name((field2) => region.some((root) => isIn(field2, [root]) && (root === field2 || root.tag === "form" || isDialog(root))), "isAsked");
  return view.thingsIn(region).some((field2) => {
    const isOffered = !!field2.options?.some((option) => says(option, name));
    const isHeld = field2.attributes.type === "password" || says(field2.value ?? "", name);
    return isField2(field2) && (isAsked(field2) ? isOffered || isHeld : isOption && isOffered);
  });
}
__name(isInField, "isInField");
function isNameAbsent(stage, phrase, name, holder) {
  const { view } = stage;
  const { kind } = splitKind(phrase.words);
  const before = formerly(stage, phrase, holder.region);
  if (!before && (kind === "button" || kind === "link")) {
    const scene = view.sceneOf(holder.region.length ? holder.region : view.page);
    if (hasMuteControl(scene) || rankControls(scene, { name: name.toLowerCase(), kind }, "see").length) return false;
  }
  const rest = before ? void 0 : withoutNoun(name);
  if (rest && (phrase.value?.quoted ? view.shown(rest) === "whole" : view.shown(rest))) return false;
  const isCalledSo = /* @__PURE__ */ __name((thing) => isDrawn(thing) && hasKin([...marksOf(thing), ...wordsIn(thing.role)], name), "isCalledSo");
  const isPluralOfOne = isPlural(name) && view.saying(singular2(name), holder.region).length > 0;
  if (!before && !phrase.value?.quoted && (isPluralOfOne || view.thingsIn(holder.region).some(isCalledSo)))
    return false;
  const wasRecord = !!before?.things.some((thing) => before.past.recordOf(thing));
  const isIt = /* @__PURE__ */ __name((thing) => {
    if (wasRecord && isMessage(thing) && !stage.recordOf(thing)) return false;
    return kind !== "button" && kind !== "link" || !!controlOf(thing);
  }, "isIt");
  const owners = phrase.links.filter(({ kind: link }) => link === "of" || link === "beside").map((link) => ({ ...link, kind: "in" }));
  const places = [...phrase.links.filter(({ kind: link }) => link === "in" || link === "under"), ...owners];
  const { where, others } = narrow(stage, places, holder.region);
  if (!where.length && places.length > owners.length) return false;
  const isPrompted = stage.surroundings.prompts.some((text) => says(text, name)) && kind === "dialog";
  if (isPrompted || isInField(stage, name, where, kind === "option")) return false;
  if (!traces(stage, name, view.page).some(isIt)) return true;
  const isFirm = places.length ? places.every(({ phrases }) => denote(stage, phrases[0], view.page).every((place) => place.isFirm)) : holder.isFirm;
  const isGuess = holder.isGuess || places.some(({ phrases }) => denote(stage, phrases[0], view.page).some((place) => place.isGuess));
  if (isGuess || others.length || !where.length || !(isFirm || before)) return false;
  const isCard = /^(?:card|row)$/.test(kind ?? "") && !!before && !before.things.every(isInChrome);
  const left = traces(stage, name, where).filter((thing) => isIt(thing) && !(isCard && isInChrome(thing)));
  const isOtherKind = !!before && /^(?:dialog|page|form|heading)$/.test(kind ?? "") && !denote(stage, phrase, holder.region).length;
  return !left.some((thing) => !isOtherKind || before.things.some((old) => placeOf(old) === placeOf(thing)));
}
__name(isNameAbsent, "isNameAbsent");
function hasNoRecords(stage, noun, region) {
  const { view } = stage;
  if (view.isCut || membersOf(stage, noun, region).length) return false;
  const before = stage.earlier.map((past) => membersOf(past, noun, past.view.page)).find(({ length }) => length) ?? [];
  const places = new Set(before.map(placeOf));
  const isLeft = view.thingsIn(region).some(
    (thing) => places.has(placeOf(thing)) && isDrawn(thing) && !isPlaceholder(thing) && !!thing.text && !!stage.recordOf(thing)
  );
  const isKept = before.some(({ text }) => view.scene.things.some((thing) => thing.text === text && isDrawn(thing)));
  const isSaid2 = spoken(view, NOTHING_HERE, region).length > 0;
  const holder = before[0]?.up;
  const isEmptied = !!holder && view.scene.things.some((thing) => placeOf(thing) === placeOf(holder) && !thing.text);
  return !isLeft && !isKept && (isEmptied || isSaid2 && !listsIn(stage, region).length && !membersOf(stage, "", region).length);
}
__name(hasNoRecords, "hasNoRecords");
function isAbsent(stage, given, holder) {
  const { view } = stage;
  const antecedent = given.pronoun === "it" ? antecedentOf2(stage) : void 0;
  const phrase = antecedent ? { ...antecedent, links: [...antecedent.links.filter(({ kind: kind2 }) => kind2 === "of"), ...given.links] } : given;
  const { value } = phrase;
  if (view.isCut || phrase.pronoun || phrase.count || phrase.each || phrase.only || phrase.position !== void 0)
    return false;
  if (value && !value.speech) return isNameAbsent(stage, phrase, value.text, holder);
  if (holder.isGuess) return false;
  const isName = /* @__PURE__ */ __name((part) => !!part.value && !part.value.speech && !part.none, "isName");
  const names = phrase.links.find(
    ({ kind: kind2, phrases }) => /^(?:of|with|from|named)$/.test(kind2) && phrases.some(isName)
  )?.phrases;
  const { kind } = splitKind(phrase.words);
  const places = phrase.links.filter((link) => link.kind === "in");
  if ((!kind || /^(?:row|item|card)$/.test(kind)) && names?.every(
    (part) => isName(part) && isNameAbsent(stage, bare({ value: part.value, links: places }), part.value.text, holder)
  ))
    return true;
  if (names && names.length > 1) return false;
  const denial = ["no", ...phrase.words].map(plainWord);
  const isAnnounced = !value && !phrase.links.length && isPlural(nounOf(phrase)) && (phrase.words.length > 1 || !listsIn(stage, holder.region).length) && spoken(view, denial, holder.region).length > 0;
  if (isAnnounced && !membersOf(stage, singular2(nounOf(phrase)), holder.region).length) return true;
  if (denote(stage, phrase, holder.region).some(({ text }) => text === void 0)) return false;
  if (!value && (isPlural(nounOf(phrase)) || !phrase.words.length) && phrase.words.length < 2 && !kind?.match(/message|button|link/) && !names) {
    const { where: where2 } = narrow(stage, places, holder.region);
    if (hasNoRecords(stage, singular2(nounOf(phrase)), where2.length ? where2 : view.page)) return true;
  }
  const before = formerly(stage, phrase, holder.region);
  if (!before) return false;
  const { where } = narrow(stage, places, holder.region);
  const isStillThere = /* @__PURE__ */ __name((old) => view.scene.things.some((thing) => {
    const isSame = thing.text === old.text || !before.past.recordOf(old) && !!old.classes.length && !old.ownsText && !isField2(old) && !old.use;
    const isAlike2 = makeOf(thing) === makeOf(old) && (thing.name ?? "") === (old.name ?? "");
    return isAlike2 && isSame && isDrawn(thing) && (!!thing.text || !old.text) && (!where.length || isIn(thing, where));
  }), "isStillThere");
  return !before.things.some(isStillThere);
}
__name(isAbsent, "isAbsent");

// src/steps/ground/relations.ts
function isAddressed(stage, { region }, way, { value }) {
  const noun = { from: "sender", to: "recipient", by: "author" }[way] ?? way;
  return !!value && stage.view.saying(value.text, region).some((anchor) => {
    const line = stage.view.textOf(anchor.up ?? anchor).replace(/\s+/g, " ");
    const isSpelt = [`${way} `, `${way}: `].some((word) => says(line, word + value.text));
    return isSpelt || (isCastAs(stage, anchor, value, [noun]) ?? (way === "by" && !labelsOf(stage.view, anchor).length));
  });
}
__name(isAddressed, "isAddressed");
function isDoneBy(stage, { region }, { words: [verb = "", ...more], links }) {
  const [link, another] = links;
  const [agent, second] = link?.phrases ?? [];
  if (!verb.endsWith("ed") || more.length || another || second || !agent?.value || agent.none) return false;
  const nouns = { by: ["er", "or"], to: ["ee"] }[link.kind]?.map((end) => verb.slice(0, -2) + end) ?? [];
  return nouns.flatMap((noun) => labelled(stage, [noun], region)).some((cell) => stage.view.isExactly(cell, agent.value.text));
}
__name(isDoneBy, "isDoneBy");
function isSo(stage, referent, phrase) {
  const { thing, region } = referent;
  const { value, words, position, only: only2, none } = phrase;
  if (none) return stage.lacks(referent, { ...phrase, none: false });
  if (position !== void 0 || only2 && !phrase.count) {
    const record = stage.recordOf(thing);
    const { where, others } = narrow(stage, phrase.links, stage.view.page);
    const like = record ? likeOf(record) : [];
    if (value || only2 && position === void 0 && !words.length && !phrase.isDefinite || words.length && !described(stage, bare({ words, each: true }), where).some((each3) => each3.thing === record))
      return false;
    return !!record && isIn(thing, where) && !others.length && (only2 ? like.length === 1 : like.at(position ?? 0) === record);
  }
  if (!value && isDoneBy(stage, referent, phrase)) return true;
  if (!phrase.links.every((link) => relates(stage, referent, link))) return false;
  if (value && !words.length) return isValued(stage, referent, value);
  if (phrase.count)
    return exists(stage, { ...phrase, links: [] }, region) || isValued(stage, referent, asName(`${phrase.count.number} ${words.join(" ")}`));
  if (value) return named2(stage, { ...phrase, isNounFirst: true }, value, region, true).length > 0;
  const state2 = words.length === 1 ? STATE_WORDS.get(words[0]) : void 0;
  const actual = state2 && stateOf(stage, referent, state2.replace("!", ""));
  if (state2 && actual !== void 0) return actual !== state2.startsWith("!");
  const isCast2 = isCastAs(stage, thing, asName(thing.text), words);
  const isItsName = words.length > 1 && words.every((word) => hasWord(wordsIn(ownTextOf(thing)), word));
  if (phrase.isDefinite) return isCast2 === true || isItsName && thing.tag !== "body";
  const own = words.filter((word) => !/^(?:marked|flagged|labell?ed|set)$/.test(word));
  const isToldElsewhere = own.length > 0 || !phrase.links.every(isPlace);
  return phrase.isIndefinite && isCast2 === true || isMarkedAs(stage, referent, isToldElsewhere ? own : words);
}
__name(isSo, "isSo");
function relates(stage, referent, link) {
  const { kind, phrases } = link;
  const { thing, region, text } = referent;
  if (text !== void 0) {
    const isSaid2 = /* @__PURE__ */ __name(({ value, words, none }) => !none && (value?.speech ? isSpokenIn(value.speech, text) : value ? says(text, value.text) && (!value.isPrefix || text.startsWith(value.text)) : words.length > 0 && words.every((word) => hasKin(wordsIn(text), word))), "isSaid");
    return kind === "with" && phrases.every(isSaid2);
  }
  const others = /* @__PURE__ */ __name((phrase) => denote(stage, phrase, stage.view.page).map((other) => other.thing), "others");
  switch (kind) {
    case "with":
    case "among":
    case "namely":
      return allExist(stage, phrases, referent);
    case "without":
      return phrases.every((phrase) => stage.lacks(referent, phrase));
    case "is":
    case "as":
    case "named":
      return phrases.every((phrase) => isSo(stage, referent, phrase));
    case "before":
    case "after":
      return phrases.every(
        (phrase) => isBefore(kind === "before" ? [thing] : others(phrase), kind === "before" ? others(phrase) : [thing])
      );
    case "beside":
    case "of":
      return phrases.every(
        (phrase) => denote(stage, phrase, stage.view.page).some((other) => isIn(thing, other.region) || isIn(other.thing, region))
      );
    default:
      return phrases.every((phrase) => {
        if (isEdge(phrase))
          return isAtEdge(stage, thing, phrase, (list2) => regionOf(denote(stage, list2, stage.view.page)));
        if (phrase.value?.type === "number" && !phrase.words.length) return isValued(stage, referent, phrase.value);
        if (kind === "from" || kind === "by" || kind === "to" && phrase.value)
          return isAddressed(stage, referent, kind, phrase);
        const { where, others: left } = narrow(stage, [{ kind, phrases: [phrase] }], stage.view.page);
        if (!left.length) return isIn(thing, where);
        return kind === "under" ? isBefore(others(phrase), [thing]) : kind === "in" && hasHue(thing, nounOf(phrase));
      });
  }
}
__name(relates, "relates");
function distributed(phrase) {
  const link = phrase.links.find(
    ({ kind, phrases }) => /^(?:of|named|to|namely)$/.test(kind) && (phrases.length > 1 || kind === "named")
  );
  if (!link || phrase.value || link.kind === "namely" && !/^(?:tab|button|link|field|column)s$/.test(nounOf(phrase)))
    return [phrase];
  const words = [...phrase.words.slice(0, -1), singular2(nounOf(phrase))];
  const links = phrase.links.filter((other) => other !== link);
  const parts = link.phrases.map(
    (part) => bare({ words, none: phrase.none, links: [{ kind: "of", phrases: [part] }, ...links] })
  );
  return phrase.count ? [...parts, { ...phrase, links }] : parts;
}
__name(distributed, "distributed");
function isStated(stage, { count, words, links }, scope) {
  if (count?.bound !== "equals" || !words.length) return false;
  const value = { text: String(count.number), key: "", type: "number" };
  return denote(
    stage,
    bare({ value, words, isNounFirst: true, links: links.filter((link) => !isOfTheSet(link)) }),
    scope
  ).some(
    ({ thing }) => isCastAs(stage, thing, value, words) === true || isCastAs(stage, thing, value, words.slice(0, 1)) === true
  );
}
__name(isStated, "isStated");
function hasRivals(stage, phrase, all, found) {
  if (!phrase.value) return all.every(({ thing }) => stage.recordOf(thing) || controlOf(thing));
  const holderOf = /* @__PURE__ */ __name(({ thing }) => stage.recordOf(thing) ?? controlOf(thing), "holderOf");
  const holders = found.map(holderOf);
  const isRival = /* @__PURE__ */ __name((one, other) => makeOf(one.thing) === makeOf(other.thing) && !!holderOf(one) && likeOf(holderOf(one)).some((holder) => holder === holderOf(other) && !holders.includes(holder)), "isRival");
  return found.some((one) => all.some((other) => isRival(one, other)));
}
__name(hasRivals, "hasRivals");
function isSaidToLack({ view }, phrase, scope) {
  const { value, words, count, isIndefinite } = phrase;
  const noun = value ? value.text : nounOf(phrase);
  if (!noun || count || value?.quoted || value && words.length || !(isIndefinite || isPlural(noun))) return false;
  const denial = new RegExp(String.raw`^\s*no ${escapeRegExp(singular2(noun))}(?:e?s)?(?: yet| found)?\W*$`, "i");
  return view.thingsIn(scope).some((thing) => denial.test(thing.text) && isDrawn(thing));
}
__name(isSaidToLack, "isSaidToLack");
function exists(stage, phrase, scope, isTrueOf) {
  const parts = distributed(phrase);
  if (parts[0] !== phrase) return parts.every((part) => exists(stage, part, scope, isTrueOf));
  const all = denote(stage, phrase, scope).filter(({ isLoose }) => !isLoose || isTrueOf);
  const found = isTrueOf ? all.filter(isTrueOf) : all;
  const { count } = phrase;
  const members = { thing: scope[0], region: found.length ? regionOf(found) : scope };
  const isNamed2 = /* @__PURE__ */ __name((link) => !isOfTheSet(link) || allExist(stage, link.phrases, members), "isNamed");
  let holds3 = found.length > 0;
  if (count) {
    const isMet = {
      equals: found.length === count.number,
      "at-least": found.length >= count.number,
      "at-most": found.length <= count.number
    };
    holds3 = all.length ? isMet[count.bound] : !isTrueOf && isStated(stage, phrase, scope);
    const isCeiling = count.bound === "at-most" || !count.number;
    if (stage.view.isCut && count.bound !== "at-least" || isCeiling && found.length < all.length) holds3 = false;
  }
  const isOfAll = phrase.each || !count && !phrase.isIndefinite && hasRivals(stage, phrase, all, found);
  if (isOfAll) holds3 &&= found.length === all.length;
  holds3 &&= phrase.links.every(isNamed2) && !isSaidToLack(stage, phrase, scope);
  if (!holds3) stage.unmet ??= phrase;
  return holds3;
}
__name(exists, "exists");
var isSaidToBeAll = /* @__PURE__ */ __name((phrases) => phrases.some(({ only: only2, count }) => only2 && !count), "isSaidToBeAll");
function areAlone(stage, given, scope) {
  const phrases = given.flatMap(distributed);
  const found = phrases.map((phrase) => {
    const records2 = denote(stage, phrase, scope).flatMap(({ thing }) => stage.recordOf(thing) ?? []);
    return records2.every(isInChrome) ? records2 : records2.filter((record) => !isInChrome(record));
  });
  if (found.flat().some((record) => scope.some((root) => isIn(root, [record])))) return false;
  const lists2 = (found[0] ?? []).map((record) => likeOf(record));
  const isTheirs = /* @__PURE__ */ __name((record) => record.text === ".." || found.some((own) => own.includes(record)), "isTheirs");
  return lists2.length > 0 && lists2.every((list2) => list2.every(isTheirs) && list2.filter(({ text }) => text !== "..").length <= phrases.length);
}
__name(areAlone, "areAlone");
function allExist(stage, phrases, holder) {
  const { region } = holder;
  const isThere = /* @__PURE__ */ __name((phrase) => {
    if (phrase.none) return distributed(phrase).every((part) => stage.lacks(holder, part));
    const isValue2 = !phrase.value && !phrase.isDefinite && !phrase.isIndefinite && !phrase.count && !phrase.links.length;
    return exists(stage, phrase, region) || isValue2 && !isPlural(nounOf(phrase)) && region.length === 1 && region[0].tag !== "body" && stage.view.saying(phrase.words.join(" "), region).length > 0;
  }, "isThere");
  const wanted = phrases.filter(({ none }) => !none);
  return phrases.every(isThere) && (!isSaidToBeAll(phrases) || areAlone(stage, wanted, region));
}
__name(allExist, "allExist");
function isInOrder(stage, lists2) {
  const within = /* @__PURE__ */ __name((list2) => [
    list2,
    ...list2.flatMap(({ links }) => links.flatMap(({ phrases }) => within(phrases)))
  ], "within");
  const [longest = []] = lists2.flatMap(within).sort((a, b) => b.length - a.length);
  const things = longest.map((phrase) => denote(stage, phrase, stage.view.page).map(({ thing }) => thing));
  return things.length > 1 && things.slice(1).every((later, at) => isBefore(things[at], later));
}
__name(isInOrder, "isInOrder");

// src/steps/ground/change.ts
function hasChanged(stage, subject, { verb, claims }) {
  const partOf = /* @__PURE__ */ __name((kind) => claims.find((link) => link.kind === kind)?.phrases, "partOf");
  const [from, to, by] = [partOf("from"), partOf("to"), partOf("by")];
  const rest = claims.filter(({ kind }) => !/^(?:from|to|by)$/.test(kind));
  const [before] = stage.earlier;
  const isNow = /* @__PURE__ */ __name((on2, links) => exists(on2, subject, on2.view.page, (referent) => links.every((link) => relates(on2, referent, link))), "isNow");
  const [was, now] = [before, stage].map((on2) => {
    const [referent, another] = on2 ? denote(on2, subject, on2.view.page) : [];
    return on2 && referent && !another ? numberOf(on2, referent) : void 0;
  });
  const step = was === void 0 || now === void 0 ? void 0 : now - was;
  const sign = { rise: 1, fall: -1 }[verb];
  if (sign && step !== void 0 && Math.sign(step) !== sign) return false;
  if (from && !(before && isNow(before, [{ kind: "is", phrases: from }]))) return false;
  if (by)
    return !!sign && step === sign * Number(by[0]?.value?.text) && isNow(stage, to ? [...rest, { kind: "is", phrases: to }] : rest);
  if (!to && rest.every(isPlace)) {
    const isMoved = rest.length > 0 && !!before && !isNow(before, rest);
    return (!!step || !sign && isMoved) && isNow(stage, rest);
  }
  if (sign && !to) return false;
  const isPlaced = to?.every((place) => !place.value && !place.count && place.isDefinite);
  return isNow(stage, [...rest, ...to ? [{ kind: isPlaced ? "in" : "is", phrases: to }] : []]);
}
__name(hasChanged, "hasChanged");
var contentOf = /* @__PURE__ */ __name(({ view }, { region, text }) => JSON.stringify([
  text,
  region.map((thing) => view.textOf(thing)),
  view.thingsIn(region).flatMap(({ value, states: states2 }) => value ?? states2.checked ?? [])
]), "contentOf");
function isUnchanged(stage, subject, referent) {
  const [before] = stage.earlier;
  const [old] = before ? denote(before, subject, before.view.page) : [];
  return before && old && contentOf(before, old) === contentOf(stage, referent);
}
__name(isUnchanged, "isUnchanged");
var isComplete = /* @__PURE__ */ __name((stage, phrase, found) => [stage, ...stage.earlier].every((on2) => denote(on2, phrase, on2.view.page).length <= found.length), "isComplete");

// src/steps/ground/judge.ts
var STATUSES = wordSet("available offered sent restored open closed deleted removed hidden missing dismissed absent");
var withLinks = /* @__PURE__ */ __name((phrase, links) => ({ ...phrase, links: [...phrase.links, ...links] }), "withLinks");
function isOpen(stage, phrase, claims) {
  const { kind, noun } = splitKind(phrase.words);
  const isTrueOf = /* @__PURE__ */ __name((referent) => claims.every((link) => relates(stage, referent, link)), "isTrueOf");
  const isPart = kind && !/^(?:table|item|text|tab|message)$/.test(kind) || VIEWS.has(noun);
  if (isPart) return exists(stage, phrase, stage.view.page, (referent) => !referent.isLoose && isTrueOf(referent));
  const own = { ...phrase, links: phrase.links.filter(({ kind: link }) => link !== "with") };
  const details = phrase.links.filter((link) => !own.links.includes(link));
  const isShown = denote(stage, own, stage.view.page).some((referent) => {
    const isArea2 = !referent.thing.ownsText && !stage.recordOf(referent.thing);
    const region = isArea2 ? referent.region : stage.openRegion(phrase.value?.text ?? referent.thing.text);
    const thing = isArea2 || !region ? referent.thing : stage.view.saying(phrase.value?.text ?? referent.thing.text, region)[0];
    return !!region && !!thing && isTrueOf({ thing, region }) && details.every((link) => relates(stage, { thing, region }, link));
  });
  if (!isShown) stage.unmet ??= phrase;
  return isShown;
}
__name(isOpen, "isOpen");
function isSorted(stage, { region }, claims) {
  const [by, ...others] = claims;
  const key = by?.kind === "by" ? by.phrases[0] : void 0;
  const cells = key ? labelled(stage, key.value ? [key.value.text.toLowerCase()] : key.words, region) : [];
  const texts = cells.filter((cell) => makeOf(cell) === makeOf(cells[0])).map(({ text }) => text);
  const steps = texts.slice(1).map((text, at) => Math.sign(text.localeCompare(texts[at], "en", { numeric: true })));
  const units = new Set(texts.filter((text) => /^\d/.test(text)).map((text) => text.replace(/[^\p{L}]/gu, "")));
  return steps.length > 0 && units.size < 2 && !others.length && !(steps.includes(1) && steps.includes(-1));
}
__name(isSorted, "isSorted");
function switchesIn(stage, subject, [claim, another]) {
  if (!subject.value || another || claim?.kind !== "in" && claim?.kind !== "of") return [];
  const { view } = stage;
  const rows = new Set(denote(stage, subject, view.page).flatMap(({ thing }) => stage.recordOf(thing) ?? []));
  const switches = claim.phrases.map(({ value, words, links, none }) => {
    const name = value?.text ?? words[0] ?? "";
    const isUnderIt = /* @__PURE__ */ __name((thing) => selfAndAncestors(thing).some((cell) => /cell/.test(cell.role ?? "") && isSameText(columnOf(cell) ?? "", name)), "isUnderIt");
    const isPlain = name && !links.length && !none && words.length < 3 && rows.size === 1;
    return isPlain ? view.thingsIn([...rows]).filter((thing) => thing.use === "tick" && isUnderIt(thing)) : [];
  });
  return switches.every(({ length }) => length === 1) ? switches.flat() : [];
}
__name(switchesIn, "switchesIn");
function hasState(stage, subject, { state: state2, not, claims }) {
  const { page: page2 } = stage.view;
  const isList = /^(?:list|table|grid|results?|inbox)$/.test(nounOf(subject));
  if (state2 === "empty" && isList && !not && !claims.length && !subject.value) {
    const [list2] = denote(stage, subject, page2);
    return hasNoRecords(stage, singular2(subject.words.at(-2) ?? ""), list2?.region ?? page2);
  }
  const switches = /^(?:checked|enabled)$/.test(state2) ? switchesIn(stage, subject, claims) : [];
  if (switches.length) return switches.every(({ states: { checked } }) => checked === !not);
  const phrase = withLinks(subject, claims.filter(isPlace));
  const actualOf = /* @__PURE__ */ __name((referent) => state2 === "unchanged" ? isUnchanged(stage, subject, referent) : stateOf(stage, referent, state2), "actualOf");
  const isOfOne = !subject.count && !subject.isIndefinite;
  if (not && isOfOne && denote(stage, phrase, page2).some(actualOf)) return false;
  return exists(stage, phrase, page2, (referent) => {
    if (state2 === "sorted") return !not && isSorted(stage, referent, claims);
    return actualOf(referent) === !not && claims.every((link) => isPlace(link) || relates(stage, referent, link));
  });
}
__name(hasState, "hasState");
function isDenied(stage, subject, { verb, verbWord = "", claims, wasSo }) {
  const links = claims.map(
    (link) => link.kind === "from" && verb === "vanish" ? { ...link, kind: "in" } : link
  );
  const [places, rest] = [links.filter(isPlace), links.filter((link) => !isPlace(link))];
  const { memory, typed } = stage.surroundings;
  const isEvent = wasSo || verb === "vanish" && !/^(?:hidden|absent|missing|invisible)$/.test(verbWord);
  const isNeverSeen = /* @__PURE__ */ __name(({ value }) => isEvent && !!value && !value.speech && !memory.hasShown(value.text, typed), "isNeverSeen");
  if (!rest.length) {
    if (/^(?:become|rise|fall)$/.test(verb) || isNeverSeen(subject)) return false;
    const count = subject.isDefinite && !subject.each ? void 0 : subject.count;
    return isAbsent(stage, withLinks({ ...subject, none: false, count }, places), stage.whole);
  }
  const [claim, another] = rest;
  if (another || places.length || subject.none || claim.kind !== "with" && claim.kind !== "is") return false;
  const holders = denote(stage, subject, stage.view.page);
  const lacks = /* @__PURE__ */ __name((holder, phrase) => holder.text === void 0 ? (claim.kind === "with" || !!phrase.value) && !isNeverSeen(phrase) && isAbsent(stage, phrase, holder) : !!phrase.value && !phrase.value.speech && !holder.text.toLowerCase().includes(phrase.value.text.toLowerCase()), "lacks");
  return holders.length > 0 && holders.every((holder) => claim.phrases.every((phrase) => lacks(holder, phrase)));
}
__name(isDenied, "isDenied");
function isBelied(stage, subject, { verbWord = "", not }) {
  if (!STATUSES.has(verbWord)) return false;
  return denote(stage, subject, stage.view.page).some(({ thing, region }) => {
    if (not) return states(stage, region, thing, verbWord);
    const isOffer = /^(?:available|offered)$/.test(verbWord);
    const isOut = region.some(
      (part) => /unavailable|not available|sold out|out of stock/i.test(stage.view.textOf(part))
    );
    if (isOffer) return isOut || controlOf(thing)?.states.enabled === false;
    const statuses = labelled(stage, ["status"], region).concat(labelled(stage, ["state"], region));
    return statuses.length > 0 && !states(stage, statuses, thing, verbWord);
  });
}
__name(isBelied, "isBelied");
function isSignedIn(stage, { value }) {
  const [verb, way, ...rest] = value?.speech ?? [];
  if (!/^(?:logged|signed)$/.test(verb?.key ?? "") || !/^(?:in|out)$/.test(way?.key ?? "")) return false;
  const offers = /* @__PURE__ */ __name(({ view }, word) => view.scene.things.some(
    (thing) => thing.use === "click" && isDrawn(thing) && wordsIn(labelOf(thing)).join() === word
  ), "offers");
  if (way.key === "out") return !rest.length && offers(stage, "login") && !offers(stage, "logout");
  const [as, name, more] = rest;
  const isNamed2 = as?.key === "as" && !!name && !more && stage.view.saying(name.text).some((thing) => isInChrome(thing));
  const isIn2 = offers(stage, "logout") || isNamed2 && stage.earlier.some((then) => offers(then, "login"));
  return isIn2 && !offers(stage, "login") && (!as || isNamed2);
}
__name(isSignedIn, "isSignedIn");
function isWrittenOut({ view }, { words, links }, value) {
  const label = String.raw`\b${words.map(escapeRegExp).join(" ")}(?::| is| of)? `;
  const holders = view.smallest(view.page, (text) => new RegExp(label, "i").test(text));
  const claim = new RegExp(`${label}${containing(value).regex}(?=$|\\n|[.,;!](?: |$))`, "i");
  return !links.length && holders.length > 0 && holders.every((holder) => claim.test(view.textOf(holder).trim()));
}
__name(isWrittenOut, "isWrittenOut");
function areEach(stage, subject, [claim, another]) {
  const names = claim?.kind === "is" && !another ? claim.phrases : [];
  const isName = /* @__PURE__ */ __name(({ value, words, links, none }) => !!value && !words.length && !links.length && !none, "isName");
  if (subject.value || subject.count || !isPlural(nounOf(subject)) || names.length < 2 || !names.every(isName))
    return false;
  const all = denote(stage, subject, stage.view.page).filter(({ isLoose }) => !isLoose);
  const matched = names.map(({ value }) => all.find(({ thing }) => stage.view.isExactly(thing, value.text)));
  return all.length === names.length && all.every((one) => matched.includes(one));
}
__name(areEach, "areEach");
function isCast(stage, subject, [claim, another], reads) {
  const [object, second] = claim?.kind === "is" || claim?.kind === "with" && reads ? claim.phrases : [];
  const isValue2 = !!object?.value && !object.words.length && !object.links.length && !object.none;
  const isNoun2 = !subject.value && !subject.count && !subject.each && subject.position === void 0 && !splitKind(subject.words).kind && subject.words.length > 0;
  if (isValue2 && isNoun2 && !another && !second && isWrittenOut(stage, subject, object.value.text)) return true;
  if (!isValue2 || !isNoun2 || another || second || denote(stage, subject, stage.view.page).some(({ isLoose }) => !isLoose))
    return false;
  const { where, others } = narrow(
    stage,
    subject.links.map((link) => link.kind === "of" ? { ...link, kind: "in" } : link),
    stage.view.page
  );
  const found = others.length ? [] : named2(stage, { ...subject, isNounFirst: true }, object.value, where, true);
  return found.some(
    ({ thing }) => /^v?\d\S*$/.test(object.value.text) || stage.view.isExactly(thing, object.value.text)
  );
}
__name(isCast, "isCast");
function holdsOf(stage, given, clause) {
  const { verb, verbWord = "", state: state2, claims } = clause;
  const isNew = /^(?:added|created)$/.test(verbWord) && !clause.not && !given.none;
  const subject = isNew ? { ...given, pointer: "new" } : given;
  if (isBelied(stage, subject, clause) || subject.none && subject.count) return false;
  const not = clause.not !== (verb === "vanish");
  const { page: page2 } = stage.view;
  if (state2)
    return subject.none ? hasState(stage, { ...subject, none: false, each: true }, { ...clause, not: !not }) : hasState(stage, subject, clause);
  if (not && subject.none) return false;
  if (!not && isSignedIn(stage, subject)) return true;
  if (not || subject.none) {
    const isClosed = verb === "open" || subject.pronoun === "person";
    return !isClosed && isDenied(stage, subject, clause);
  }
  const isVisit = subject.pronoun === "person" || verb === "arrive" || verb === "become" && /^(?:page|app|browser|view)$/.test(nounOf(subject));
  const [place] = isVisit ? claims.filter(({ kind }) => kind === "in" || kind === "to") : [];
  if (place)
    return place.phrases.every(
      (phrase) => isOpen(
        stage,
        phrase,
        claims.filter((link) => link !== place)
      )
    );
  if (verb === "arrive" && !claims.length) return !!stage.earlier[0] && stage.earlier[0].view.url !== stage.view.url;
  if (verb === "open") return isOpen(stage, subject, claims);
  if (verb === "narrow") {
    const [first, ...others] = claims.length === 1 && claims[0].kind === "to" ? claims[0].phrases : [];
    return !!first && exists(stage, subject, page2, (list2) => allExist(stage, [{ ...first, only: true }, ...others], list2));
  }
  if (verb === "become" || verb === "rise" || verb === "fall" || claims.some(({ kind, phrases }) => kind === "to" && !!phrases[0]?.count))
    return hasChanged(stage, subject, clause) || verb === "become" && isCast(
      stage,
      subject,
      claims.map((link) => link.kind === "to" ? { ...link, kind: "is" } : link)
    );
  const own = claims.filter((link) => isPlace(link) || isOfTheSet(link));
  const isOfAll = subject.each && !subject.count && !subject.links.length && own.length === claims.length;
  if (isOfAll && !isComplete(stage, subject, denote(stage, withLinks(subject, own), page2))) return false;
  const rest = claims.filter((link) => !own.includes(link));
  const isTrueOf = /* @__PURE__ */ __name((referent) => rest.every((link) => relates(stage, referent, link)), "isTrueOf");
  return exists(stage, withLinks(subject, own), page2, rest.length ? isTrueOf : void 0) || isCast(stage, subject, claims, clause.verbWord === "says") || areEach(stage, subject, claims);
}
__name(holdsOf, "holdsOf");
function pointedBack(stage, subject) {
  const { kind, noun } = splitKind(subject.words);
  const earlier = splitKind(stage.antecedent?.[0]?.words ?? []);
  if (subject.isProForm && earlier.kind && subject.words.length > 1)
    return { ...subject, words: [...subject.words.slice(0, -1), earlier.noun] };
  const isRecord = subject.words.length === 1 && !ATTRIBUTES.has(noun) && !VIEWS.has(noun) && (!kind || /^(?:row|item|card)$/.test(kind));
  const named3 = subject.pointsBack && !subject.value && isRecord ? antecedentOf2(stage) : void 0;
  return named3?.value ? withLinks(named3, subject.links) : subject;
}
__name(pointedBack, "pointedBack");
function holds2(stage, clause) {
  const [first] = clause.subjects;
  const isThey = first?.pronoun === "it" && (stage.antecedent?.length ?? 0) > 1;
  const subjects = isThey ? stage.antecedent.map((subject) => withLinks(subject, first.links)) : clause.subjects.map((subject) => pointedBack(stage, subject));
  const places = clause.claims.filter(isPlace);
  const wanted = subjects.filter(({ none }) => !none).map((subject) => withLinks(subject, places));
  const isAlone = /* @__PURE__ */ __name(() => {
    const others = clause.claims.length > places.length || !!clause.state;
    return !others && areAlone(stage, wanted, stage.view.page);
  }, "isAlone");
  const isMet = subjects.every((subject) => holdsOf(stage, subject, clause)) && (!isSaidToBeAll(subjects) || isAlone()) && (!clause.isOrdered || isInOrder(stage, [subjects, ...clause.claims.map(({ phrases }) => phrases)]));
  const isIt = first?.pronoun === "it" || first?.links.some(({ phrases }) => phrases[0]?.pronoun === "it");
  if (!isIt) stage.antecedent = first?.pronoun ? [bare({ words: ["page"] })] : subjects;
  else stage.antecedent ??= stage.opened ? void 0 : [antecedentOf2(stage) ?? bare({ words: ["page"] })];
  return isMet;
}
__name(holds2, "holds");

// src/steps/ground/doubt.ts
var isOfMessage = /* @__PURE__ */ __name(({ subjects, claims }) => [...subjects, ...claims.flatMap(({ phrases }) => phrases)].some(
  ({ words }) => /^(?:message|dialog|text)$/.test(splitKind(words).kind ?? "") || words.some((word) => /^(?:confirmation|prompt|status)$/.test(word))
), "isOfMessage");
var isConcealed = /* @__PURE__ */ __name(({ things }) => things.every((thing) => thing.concealed && !controlOf(thing)) && "is in the markup, where nobody can see it", "isConcealed");
var isPartOfName = /* @__PURE__ */ __name(({ stage, clause, phrase, name, things }) => {
  const { view } = stage;
  const { kind, noun } = splitKind(phrase.words);
  const isThing = clause.verbWord === "listed" || !!noun && !isOfMessage(clause) && kind !== "heading";
  const alone = new RegExp(String.raw`(?<!\w[-_:])${escapeRegExp(name)}(?![-_:]\w)`, "i");
  const isPart = /* @__PURE__ */ __name((thing) => !!stage.recordOf(thing) && /^\S+$/.test(view.textOf(thing).trim()) && !alone.test(view.textOf(thing)), "isPart");
  return isThing && things.every(isPart) && "is only part of a longer name";
}, "isPartOfName");
var isOnlyTold = /* @__PURE__ */ __name(({ stage, clause, name, things }) => {
  const isRecord = stage.surroundings.typed.has(name) || stage.earlier.some((then) => then.view.saying(name).some((old) => then.recordOf(old) && !isMessage(old)));
  const isNotice = /* @__PURE__ */ __name((thing) => isMessage(thing) && !stage.view.isExactly(thing, name), "isNotice");
  const isOfItself = clause.verb === "exist" && clause.claims.every(isPlace) && !isOfMessage(clause);
  const shown = things.filter((thing) => !stage.isTyped(thing));
  return isRecord && isOfItself && shown.length > 0 && shown.every(isNotice) && "is only in a message";
}, "isOnlyTold");
var isUnderAnother = /* @__PURE__ */ __name(({ stage: { view }, things, places }) => {
  const isElsewhere = /* @__PURE__ */ __name(({ value }) => {
    const titles = value ? view.saying(value.text).filter((thing) => view.isExactly(thing, value.text)) : [];
    const headings = titles.flatMap((title) => headingOf(title) ?? []);
    const isSection = headings.length > 0 && headings.length === titles.length;
    const hasRival = headings.every((heading) => likeOf(heading).length > 1);
    return isSection && hasRival && !things.some((thing) => headings.some((one) => isIn(thing, sectionOf(view, one))));
  }, "isElsewhere");
  return places.some(isElsewhere) && "stands under another heading";
}, "isUnderAnother");
var isNotTheOpenOne = /* @__PURE__ */ __name(({ stage, clause, phrase, things, places }) => {
  const isDocument = /^(?:article|document|post|guide|chapter)$/.test(splitKind(phrase.words).noun);
  const isShown = /^(?:shown|displayed|rendered)$/.test(clause.verbWord ?? "");
  const isListed = things.every((thing) => stage.isWayTo(thing));
  const isAnotherOpen = /* @__PURE__ */ __name((thing) => selfAndAncestors(thing).slice(0, 3).flatMap(likeOf).some((other) => stage.view.saying(other.text).some((title) => !!headingOf(title) && !stage.isWayTo(title))), "isAnotherOpen");
  return isDocument && isShown && !places.length && isListed && things.some(isAnotherOpen) && "is listed, and not open";
}, "isNotTheOpenOne");
var isNotNew = /* @__PURE__ */ __name(({ stage, clause, phrase, name, places }) => (/^(?:added|created)$/.test(clause.verbWord ?? "") || phrase.pointer === "new" && !!phrase.isIndefinite) && !places.length && ![...stage.surroundings.typed].some((text) => text.includes(name)) && stage.earlier.every((then) => then.view.saying(name).some((old) => then.recordOf(old))) && (stage.earlier[0] ?? stage).view.saying(name).length >= stage.view.saying(name).length && "was there before", "isNotNew");
var isSwitchedOtherwise = /* @__PURE__ */ __name(({ stage, clause, phrase, things }) => {
  const records2 = things.flatMap((thing) => controlOf(thing)?.role === "link" && stage.recordOf(thing) || []);
  const hasSwitch = stage.view.thingsIn(records2).some(({ use }) => use === "tick");
  const isOn = /* @__PURE__ */ __name((thing) => stateOf(stage, { thing, region: [thing] }, "enabled") === true, "isOn");
  const isOfRecord = clause.state === "enabled" && !splitKind(phrase.words).kind && !clause.claims.length;
  return isOfRecord && hasSwitch && !things.some(isOn) && "has a switch that does not say so";
}, "isSwitchedOtherwise");
var isTickedOnly = /* @__PURE__ */ __name(({ stage, clause, things }) => clause.claims.some(({ kind, phrases }) => kind === "is" && phrases[0]?.words.join() === "active") && things.some((thing) => {
  const record = controlOf(thing) ? void 0 : stage.recordOf(thing);
  return !!record && stage.view.thingsIn([record]).some(({ tag, states: states2 }) => tag === "input" && states2.checked);
}) && 'is ticked, which may not be what "active" means', "isTickedOnly");
var isNotOpened = /* @__PURE__ */ __name(({ stage, clause, phrase, things }) => {
  const isView = /^(?:detail|preview|diff|editor|content)$/.test(splitKind(phrase.words).noun);
  const isEntry = /* @__PURE__ */ __name((thing) => likeOf(stage.recordOf(thing) ?? thing).length > 1 && !stage.isFree(thing), "isEntry");
  const isOpening = isView || clause.verb === "open" && clause.subjects.includes(phrase);
  return isOpening && things.every(isEntry) && !stage.fresh.length && "is listed, and nothing has opened";
}, "isNotOpened");
var isOtherTab = /* @__PURE__ */ __name(({ stage, clause, phrase, things }) => {
  const tabs = things.flatMap((thing) => controlOf(thing) ?? []).filter((tab) => isChosen(tab) === false);
  const said = clause.claims.flatMap(({ phrases }) => phrases).map(({ value, count }) => value?.text ?? count?.number);
  const isOnLabel = /* @__PURE__ */ __name((tab) => said.every((each3) => each3 === void 0 || says(stage.view.textOf(tab), String(each3))), "isOnLabel");
  const isSubject = clause.verb === "have" && clause.subjects.includes(phrase) && nounOf(phrase) === "tab";
  return isSubject && tabs.length === things.length && !tabs.some(isOnLabel) && "is not the tab that is open";
}, "isOtherTab");
var isOfNeighbour = /* @__PURE__ */ __name(({ stage, clause, things }) => {
  const record = clause.subjects[0]?.pronoun === "it" ? stage.focus : void 0;
  const others = record ? likeOf(record).filter((other) => other !== record) : [];
  return things.every((thing) => isIn(thing, others)) && "is only in another record";
}, "isOfNeighbour");
var isNotAlone = /* @__PURE__ */ __name(({ stage, clause, phrase }) => !!phrase.only && !phrase.count && clause.subjects.includes(phrase) && !holds2(stage, clause) && "may not be all there is", "isNotAlone");
var DOUBTS = [
  isOfNeighbour,
  isNotAlone,
  isOtherTab,
  isTickedOnly,
  isNotOpened,
  isConcealed,
  isPartOfName,
  isOnlyTold,
  isUnderAnother,
  isNotTheOpenOne,
  isNotNew,
  isSwitchedOtherwise
];
function spellingOf(text, isLone) {
  const plain = text.normalize("NFD").replace(new RegExp("\\p{M}|(?<=\\d),(?=\\d{3})", "gu"), "");
  const words = plain.toLowerCase().match(new RegExp("\\p{L}+|\\d+(?:\\.\\d+)*", "gu")) ?? [];
  return ` ${(isLone ? words : words.map(singular2)).join(" ")} `;
}
__name(spellingOf, "spellingOf");
var isSpeltOtherwise = /* @__PURE__ */ __name(({ stage: { view, surroundings: surroundings2 }, phrase, name }) => {
  const whole2 = phrase.isNounFirst && phrase.value?.type === "number" ? `${nounOf(phrase)} ${name}` : name;
  const isLone = new RegExp("^\\p{L}+$", "u").test(whole2);
  const wanted = spellingOf(whole2, isLone);
  if (!wanted.trim() || /^\d{1,3}$/.test(whole2) || view.saying(whole2).length) return false;
  const asSpelt = new RegExp(containing(whole2).regex, "i");
  const isIt = /* @__PURE__ */ __name(({ ownsText, concealed, text }) => !!ownsText && !concealed && spellingOf(text, isLone).includes(wanted) && !asSpelt.test(text), "isIt");
  return !surroundings2.memory.hasShown(whole2, surroundings2.typed) && view.scene.things.some(isIt) && "is on the page in another spelling";
}, "isSpeltOtherwise");
function otherNumber({ view }, sentence2) {
  const [said, words] = new RegExp("(?<![\\w.])\\d+( \\p{Ll}+ \\p{Ll}+)(?=\\W*$)", "u").exec(sentence2) ?? [];
  const text = view.page.map((root) => view.textOf(root)).join("\n");
  const other = words && new RegExp(String.raw`^\s*\d+${words}\b`, "im").exec(text)?.[0].trim();
  return said && other && !says(text, said) && !/\b(?:not?|never)\b|n['’]t/i.test(sentence2) ? other : void 0;
}
__name(otherNumber, "otherNumber");
function isOnlyOffered(stage, phrase) {
  const { value, words, isIndefinite, links } = phrase;
  if (value || !isIndefinite || links[0]?.kind !== "of" || words.length !== 1 || splitKind(words).kind) return false;
  const found = denote(stage, phrase, stage.view.page);
  return found.length > 0 && found.every(({ thing }) => controlOf(thing)?.role === "button" && isSameText(thing.text, words[0]));
}
__name(isOnlyOffered, "isOnlyOffered");
var NEED_EARLIER = /* @__PURE__ */ new Set([isNotOpened, isNotNew, isSpeltOtherwise]);
function doubtAbout(stage, sentence2, clauses, isReplay = false) {
  const other = otherNumber(stage, sentence2);
  if (other) return `The page says "${other}".`;
  const isUnsearched = !isReplay && !stage.surroundings.typed.size && !/[?=]|search/i.test(stage.view.url + stage.topic.join());
  for (const clause of clauses) {
    const nouns = clause.subjects.map(({ words }) => words.join(" "));
    if (clause.verb === "have" && isUnsearched && nouns.includes("search results")) return "Nothing was searched for.";
    if (clause.verb === "open" && !clause.not && nouns.includes("menu") && !stage.fresh.length && !isReplay)
      return "Nothing new has come up on the page.";
    const offer = clause.not ? void 0 : clause.subjects.find((subject) => isOnlyOffered(stage, subject));
    if (offer) return `Only a button says "${nounOf(offer)}".`;
    const objects = clause.claims.flatMap(({ kind, phrases }) => kind === "with" ? phrases : []);
    for (const phrase of [...clause.subjects, ...objects]) {
      if (!phrase.value || phrase.value.speech) continue;
      const name = phrase.value.text;
      const things = stage.view.saying(name);
      const places = [...phrase.links, ...clause.claims].filter(isPlace).flatMap(({ phrases }) => phrases);
      const isDenied2 = clause.not !== (clause.verb === "vanish") || clause.subjects.some(({ none }) => none);
      const doubts = isDenied2 || phrase.none ? [isSpeltOtherwise] : things.length && phrase.value.type === "name" ? DOUBTS : [];
      const reason = doubts.filter((doubt) => !isReplay || !NEED_EARLIER.has(doubt)).map((doubt) => doubt({ stage, clause, phrase, name, things, places })).find(Boolean);
      if (reason) return `"${name}" ${reason}.`;
    }
  }
  return void 0;
}
__name(doubtAbout, "doubtAbout");

// src/steps/ground/stage.ts
function without(region, parts) {
  return region.flatMap((thing) => {
    if (parts.includes(thing)) return [];
    return parts.some((part) => isIn(part, [thing])) ? without(thing.children, parts) : [thing];
  });
}
__name(without, "without");
var Stage = class _Stage {
  static {
    __name(this, "Stage");
  }
  view;
  surroundings;
  /** What "it" stands for. */
  antecedent;
  /** The first phrase that the page did not bear out. */
  unmet;
  /** Where records were in any view. A list of one is still a list. */
  #known;
  #records = /* @__PURE__ */ new Map();
  #topic;
  #earlier;
  constructor(view, surroundings2) {
    [this.view, this.surroundings] = [view, surroundings2];
    const groups = surroundings2.memory.views.flatMap(({ scene }) => scene.groups);
    const lists2 = groups.filter(
      ({ members: [first], isEvident }) => first?.classes.length && (isEvident || isMarked(first, /^card$/))
    );
    this.#known = new Set(lists2.map(({ members }) => placeOf(members[0])));
  }
  /** The page before each action, latest first. */
  get earlier() {
    this.#earlier ??= this.surroundings.memory.views.map((view) => new _Stage(view, this.surroundings));
    for (const stage of this.#earlier) stage.antecedent = this.antecedent;
    return this.#earlier;
  }
  get topic() {
    return this.#topic ??= topicOf(this.view, this.#known);
  }
  get whole() {
    return { thing: this.view.page[0], region: this.view.page };
  }
  shown = /* @__PURE__ */ __name((phrase) => {
    const ways = [this.view, ...this.surroundings.memory.views].map((view) => view.shown(phrase));
    return ways.includes("whole") ? "whole" : ways.find(Boolean);
  }, "shown");
  isName = /* @__PURE__ */ __name((word) => [this.view, ...this.surroundings.memory.views].some(
    ({ scene }) => scene.things.some(
      (thing) => thing.text === word && (thing.role === "heading" || controlOf(thing)?.use === "click")
    )
  ), "isName");
  recordOf(thing) {
    if (!this.#records.has(thing)) this.#records.set(thing, recordOf(this.view, thing, this.#known));
    return this.#records.get(thing);
  }
  relates(referent, link) {
    return this.surroundings.relates(this, referent, link);
  }
  /** It is about no record: the entries of a menu or a toolbar are none. */
  isFree(thing) {
    return isInChrome(thing) || !this.recordOf(thing);
  }
  lacks(holder, phrase) {
    return this.surroundings.isAbsent(this, phrase, holder);
  }
  isTitle(thing) {
    return isTitle(this.view, thing, this.#known);
  }
  isTyped(thing) {
    return isField2(thing) && this.surroundings.typed.has(thing.value ?? "");
  }
  /** An entry of a list, or a control, only leads to what it names. */
  isWayTo(thing) {
    if (this.isTitle(thing)) return false;
    const record = this.recordOf(thing);
    const isEntry = !!record && record.role !== "article" && this.view.thingsIn([record]).some(({ use }) => use === "click");
    return isEntry || controlOf(thing)?.use === "click" || isInChrome(thing) || this.isTyped(thing);
  }
  /** The view of the record that bears this name, without the list that leads to it. */
  openRegion(name) {
    const mentions = this.view.saying(name);
    const own = mentions.find((thing) => this.isTitle(thing)) ?? mentions.find((thing) => !this.isWayTo(thing));
    if (!own) return void 0;
    const article = this.recordOf(own);
    if (article?.role === "article") return [article];
    const lists2 = mentions.flatMap(
      (thing) => this.isWayTo(thing) && !isInChrome(thing) && this.recordOf(thing)?.up || []
    );
    return without(
      this.view.page,
      lists2.filter((list2) => !isIn(own, [list2]))
    );
  }
  /** The record that the last action named, for "the price" where each record has one. */
  get focus() {
    const records2 = this.surroundings.memory.latest.flatMap(
      (name) => this.view.saying(name).filter((thing) => this.view.isExactly(thing, name) && !isInChrome(thing))
    ).flatMap((thing) => this.recordOf(thing) ?? []);
    return new Set(records2).size === 1 ? records2[0] : void 0;
  }
  /** What the last action that changed the page has brought up, outside the lists that were there. */
  get fresh() {
    const keyOf = /* @__PURE__ */ __name((thing) => `${placeOf(thing)} ${thing.text} ${thing.value ?? ""}`, "keyOf");
    const isLeaf = /* @__PURE__ */ __name((thing) => (!!thing.ownsText || isField2(thing)) && isDrawn(thing), "isLeaf");
    const leaves = this.view.scene.things.filter(isLeaf);
    for (const { view } of this.earlier.slice(0, 3)) {
      const old = new Set(view.scene.things.filter(isLeaf).map(keyOf));
      const news = new Set(leaves.filter((leaf) => !old.has(keyOf(leaf)) && !this.isTyped(leaf)));
      const isMostlyNew = /* @__PURE__ */ __name((up) => {
        const own = this.view.thingsIn([up]).filter(isLeaf);
        return up.parent >= 0 && own.filter((leaf) => news.has(leaf)).length > 0.6 * own.length;
      }, "isMostlyNew");
      const search2 = /* @__PURE__ */ __name((thing) => news.has(thing) || isMostlyNew(thing) ? [thing] : thing.children.flatMap(search2), "search");
      if (news.size) return this.view.page.flatMap(search2);
    }
    return [];
  }
  /** What the test has opened last and is on show: "the email", after a click on its subject. */
  get opened() {
    const wasEntry = /* @__PURE__ */ __name((name) => this.earlier.some(
      (stage) => stage.view.saying(name).some((thing) => !!stage.recordOf(thing) && !isInChrome(thing) && controlOf(thing)?.role !== "button")
    ), "wasEntry");
    for (const name of this.surroundings.memory.names.slice(0, 6)) {
      const region = wasEntry(name) || this.surroundings.typed.has(name) ? this.openRegion(name) : void 0;
      const [thing] = region ? this.view.saying(name, region) : [];
      if (region && thing) return { thing, region };
    }
    return void 0;
  }
};

// src/steps/ground/claims.ts
var MAX_WORDS4 = 60;
var setStage = /* @__PURE__ */ __name((view, known) => new Stage(view, { ...known, relates, isAbsent }), "setStage");
async function stageOf(session) {
  const { memory, typed, promptTexts } = session;
  return setStage(await takeView(session), { memory, typed, prompts: promptTexts });
}
__name(stageOf, "stageOf");
function readClaims(sentence2, page2 = { shown: /* @__PURE__ */ __name(() => void 0, "shown") }, resolve = (text) => text) {
  const {
    sentences: [first],
    values
  } = splitSentences(sentence2);
  if (!first || first.masked.split(" ").length > MAX_WORDS4) return void 0;
  const masked = first.masked.replace(
    /(?<=: |\b(?:says|reads|shows|saying|message) )[^⟦]+ [^⟦]+$/,
    (words) => page2.shown(words) === "whole" ? `\u27E6${values.push(words) - 1}\u27E7` : words
  );
  return clausesOf(masked, { values: values.map(resolve), shown: page2.shown, isName: page2.isName });
}
__name(readClaims, "readClaims");
var wordsOfPhrase = /* @__PURE__ */ __name(({ count, value, words, isNounFirst }) => {
  const name = value && (value.type === "name" && !value.speech ? `"${value.text}"` : value.text);
  return [count?.number, ...isNounFirst ? [...words, name] : [name, ...words]].filter((part) => part !== void 0).join(" ");
}, "wordsOfPhrase");
var REPORT = /^((?:the|its?) [\w ]*?) ?(?:shows|says|indicates|confirms|tells me) (?:that |(?=(?:it|there|the \w+ (?:\w+ )?(?:is|are|has|was)) ))/i;
function judge(stage, sentence2, resolve) {
  const [, place] = REPORT.exec(sentence2) ?? [];
  const direct = judgeAs(stage, sentence2, resolve);
  if (direct.holds) return direct;
  const told = sentence2.replace(new RegExp(" (?:mentions|describes) (?=an? |the |\\p{Ll})", "u"), " says that ");
  if (told !== sentence2 && judgeAs(stage, told, resolve).holds) return { holds: true, isRead: true };
  if (!place) return direct;
  const other = judgeAs(
    stage,
    sentence2.replace(REPORT, /^(?:it|the page) ?$/i.test(place) ? "" : `in ${place.toLowerCase()}, `),
    resolve
  );
  return other.holds ? other : direct;
}
__name(judge, "judge");
function judgeAs(stage, sentence2, resolve) {
  const clauses = stage.view.page.length ? readClaims(sentence2, stage, resolve) : void 0;
  stage.antecedent = void 0;
  for (const clause of clauses ?? []) {
    stage.unmet = void 0;
    if (!holds2(stage, clause))
      return { isRead: true, holds: false, unmet: wordsOfPhrase(stage.unmet ?? clause.subjects[0]) };
  }
  const last = clauses?.at(-1);
  const objects = last?.claims.flatMap(({ phrases }) => phrases).filter(({ value }) => value?.type === "name") ?? [];
  const isOfObject = objects.length === 1 && last?.subjects.every(({ value, pronoun }) => !value && !pronoun) && !last.not;
  for (const { value, words } of isOfObject ? objects : last?.subjects ?? [])
    if (value && !value.speech) stage.surroundings.memory.name(value.text, words.slice(-1));
  return { isRead: !!clauses, holds: !!clauses };
}
__name(judgeAs, "judgeAs");
var doubtOf = /* @__PURE__ */ __name((session, sentence2, isReplay) => poll(
  session,
  async () => {
    const stage = await stageOf(session);
    return doubtAbout(
      stage,
      sentence2,
      readClaims(sentence2, stage, (value) => session.resolve(value)) ?? [],
      isReplay
    );
  },
  (doubt) => !doubt
), "doubtOf");
async function bearOut(session, sentence2, whole2) {
  await session.settle("rest");
  const bearing = await poll(
    session,
    async () => {
      const stage = await stageOf(session);
      const bearingOf = /* @__PURE__ */ __name((text) => judge(stage, text, (value) => session.resolve(value)), "bearingOf");
      const joined2 = whole2 ? bearingOf(whole2) : void 0;
      const isAlone = !joined2 || !joined2.holds && !bearingOf(whole2.slice(0, -sentence2.length - ", and ".length)).holds;
      return isAlone && !/\b(?:is|are)(?: not)?\W*$/.test(sentence2) ? bearingOf(sentence2) : joined2 ?? bearingOf(sentence2);
    },
    (result) => result.holds || !result.isRead
  );
  return bearing.holds && await checkPageIsReal(session) ? { holds: false } : bearing;
}
__name(bearOut, "bearOut");

// src/steps/ground/deeds.ts
var KINDS = classed({
  point: "click press tap hit push use follow double-click right-click hover toggle expand collapse unfold",
  go: "go open reopen visit navigate head return switch view show display bring browse load launch start land jump move pull",
  enter: "type enter fill input write set change update adjust correct replace overwrite name call title give provide paste key specify rename",
  choose: "choose select pick",
  search: "search filter narrow",
  create: "add create make put",
  tick: "tick check mark enable",
  untick: "untick uncheck unmark disable deselect unselect",
  look: "look read review inspect examine observe notice scroll find locate glance stay leave see watch note scan count study compare skim",
  login: "login"
});
var OTHERS = wordSet(`save submit confirm accept cancel dismiss close delete remove edit clear empty refresh reload wait
  proceed continue apply run execute send retry sort upload download try take logout answer say agree decline ask verify finish complete reject approve archive restore reset publish pause
  resume duplicate copy cut deploy`);
var IDIOMS2 = [
  [/^(?:I|we|you|they|(?:the|an?) (?:user|customer|visitor|admin|tester)) (?:(?:then|now|also|has|have) )*/i, ""],
  [/^(?:start|begin) (?=\w+ing )/i, ""],
  [/^(?:log|sign)(?:s|ging|ing)?(?: back)? ?(in|out)\b/i, "log$1"],
  [/^get rid of\b|^throw away\b/i, "delete"],
  // To see who or what is there claims nothing.
  [/^(?:see|check|note|notice|count|find out|look at|observe) (?:who|what|where|which|how)\b.*/i, "look"],
  [/ from \S+(?: \S+)?(?= to )(?<=^(?:switch|change|set|flip|toggle|go)\w* .*)/i, ""],
  [new RegExp("^(?:the )?same (\\p{Ll}+), (.+)", "iu"), "click $2 of that $1"],
  [new RegExp("^(?!\\w+ (?:the|an?|in)\\b)((?:\\p{L}+ ){0,2}\\p{L}+): (\\S.*)$", "u"), "set $1 to $2"],
  [/^takes? (.+?) (?:out of|off) /i, "remove $1 from "],
  [/^\w+ (.+) by (tick|check|untick|uncheck)ing (?:the|its) (?:check)?box$/i, "$2 $1"],
  [/^(double|right) click/i, "$1-click"],
  [/^look up\b/i, "search"],
  [/^(?:say|answer) (?:yes|OK)\b.*/i, "confirm"],
  [/^open (.+) for editing\b/i, "edit $1"],
  [/\b(?:three[- ]dots?|ellipsis|kebab|overflow)\b/gi, "more"],
  [/\b(?:the same way|instead$|as well|once more|this time|at the same time)\b/gi, ""],
  [/,? (?:that|which) (?:appears|opens|pops up|comes up|(?:I|you|we) (?:just )?\w+ed)\b/gi, ""]
];
var FRONTED = /^((?:in|inside|within|on|under|from|for|using|with|without|back (?:on|in)|at) [^,]+), (.+)$/i;
var JOINT2 = /,? (?:and then|and|then|but) |[,;] /g;
var isVerb3 = /* @__PURE__ */ __name((word) => !!baseIn(KINDS, word) || !!baseIn(OTHERS, word) || /^(?:log|sign|get)$/.test(word), "isVerb");
var isDeed = /* @__PURE__ */ __name((word) => OTHERS.has(word) || /^(?:create|tick|untick)$/.test(KINDS.get(word) ?? ""), "isDeed");
function withoutArrows(masked) {
  const [first = "", ...rest] = masked.split(/ (?:>|->|›|→|») /);
  if (!rest.length) return masked;
  const [, verb = "", start = ""] = /^((?:go to|navigate to|open|click|choose|select|pick) )?(?:the )?(.*)$/i.exec(
    first
  );
  const isPlace2 = /^(?:sidebar|header|footer|navigation)$/.test(
    kindOf(start) ?? start.toLowerCase().replace("toolbar", "header")
  );
  const clicks = rest.map((name, at) => `click ${name}${isPlace2 && !at ? ` in the ${start.toLowerCase()}` : ""}`);
  return [...isPlace2 ? [] : [verb ? first : `click ${first}`], ...clicks].join(", then ");
}
__name(withoutArrows, "withoutArrows");
function splitDeeds(sentence2) {
  const {
    sentences: [first],
    values
  } = splitSentences(sentence2);
  const whole2 = withoutArrows(withoutAsides(first?.masked ?? ""));
  const [, place = "", main = whole2] = FRONTED.exec(whole2) ?? [];
  const parts = [];
  let start = 0;
  for (const { 0: joint, index } of main.matchAll(JOINT2)) {
    const rest = main.slice(index + joint.length).replace(/^(?:(?:then|now|also|finally|this time|I|we) )+/, "");
    const [word = "", next = ""] = rest.split(" ");
    const isNoun2 = /^(?:field|box|button|link|fields|tab|column)\b/.test(next) && word !== "search";
    const isFronted = /^(?:in|on|when|from|under|once) [^,]+, /.test(rest);
    if (word === "using" || isException(main.slice(start, index), joint, rest)) continue;
    if (index < start || /^(?:in|on|when|from|under|once) [^,]+$/.test(main.slice(start, index))) continue;
    if (!isFronted && (isNoun2 || !(isVerb3(word.replace(/,$/, "")) || new RegExp("^\\p{Ll}+$", "u").test(word) && !isFunctionWord(word) && (DETERMINERS.has(next) || PRONOUNS.has(next)))))
      continue;
    parts.push(main.slice(start, index));
    start = index + joint.length;
  }
  return [...parts, main.slice(start)].map((part, at) => {
    const [, own = "", deed = part] = FRONTED.exec(part.replace(/^(?:when|once) [^,]+, /, "")) ?? [];
    const where = own || (at ? "" : place);
    const isAside = /^(?:without|back )|(?:page|screen)$/i.test(where) && !where.includes("\u27E6");
    const plain = IDIOMS2.reduce(
      (text2, [idiom, word]) => text2.replace(idiom, word),
      withoutAsides(deed.replace(/^(?:when|once) [^,]+, /, ""))
    );
    const masked = `${plain} ${isAside ? "" : where.replace(/^./, (letter) => letter.toLowerCase())}`.replace(/\s+/g, " ").trim();
    const text = masked.replace(/⟦(\d+)⟧/g, (_, index) => {
      const value = values[Number(index)] ?? "";
      return value.includes('"') ? `\`${value}\`` : `"${value}"`;
    });
    return { text: text.replace(/^log(in|out)/, "log $1"), masked, values };
  });
}
__name(splitDeeds, "splitDeeds");
var CONDITIONS = wordSet("if unless until not never except each every or times twice drag whichever");
function readDeed(text, { shown, isName }) {
  const { masked, values } = withVerb(text);
  const [first, ...words] = wordsOf(masked.replace(/\bnext to\b/g, "beside"), { values, shown, isName });
  if (first?.type !== "word" || isFunctionWord(first.key) || LINKS.has(first.key)) return void 0;
  const verb = baseIn(KINDS, first.key) ?? baseIn(OTHERS, first.key) ?? first.key;
  const isDeparture = verb === "leave" && !words.some(({ key }) => STATE_WORDS.has(key) || /^(?:as|alone|open|default)$/.test(key));
  const kind = isDeparture ? "intent" : KINDS.get(verb) ?? "intent";
  if (kind === "tick" && words.some(({ key }) => AUXILIARIES.has(key))) return void 0;
  const isTyping = words.some(({ quoted }) => quoted) && (kind === "search" || kind === "enter");
  const isConditional = [first, ...words].some(({ key }) => CONDITIONS.has(key) && !(isTyping && key === "not"));
  const isTimed = kind !== "look" && !/^(?:confirm|accept|answer|say)$/.test(verb) && /\b(?:when|whenever|provided)\b(?! asked| prompted)/i.test(masked);
  return isConditional || isTimed ? void 0 : { verb, kind, words };
}
__name(readDeed, "readDeed");
var withVerb = /* @__PURE__ */ __name((deed) => /^(?:\S+ ){0,2}\S+ (?:tab|icon|button|link|menu)\b/.test(deed.masked) && !/^\S+ (?:the|an?|its|that|this|my) /.test(deed.masked) && !isVerb3(deed.masked.split(" ")[0].toLowerCase()) ? { ...deed, masked: `click ${deed.masked.replace(new RegExp("^\\p{Lu}(?=\\S+ icon)", "u"), (letter) => letter.toLowerCase())}` } : deed, "withVerb");

// src/steps/retell.ts
var quote = /* @__PURE__ */ __name((text) => text.includes('"') ? `\`${text}\`` : `"${text}"`, "quote");
function phraseFor(target) {
  const { name, kind, locator, within, position, hint, alongside } = target;
  const [link] = locator ?? [];
  const place = within ? ` ${within.kind === "surroundings" ? "next to" : "in"} ${phraseFor(within)}` : "";
  if (locator && typeof link?.value === "string" && locator.length === 1) {
    return `the ${kind ?? "element"} with ${link.method === "getByTestId" ? "test id" : "selector"} ${quote(link.value)}${place}`;
  }
  if (locator) return `the element at ${formatChain(locator)}${place}`;
  const noun = kind === "surroundings" || kind === "section" && name && !isWording(target) ? void 0 : kind === "item" && hint ? hint : kind;
  const isQuoted = !!name && (isWording(target) || !!target.reported);
  const number = position === void 0 ? void 0 : position < 0 ? "last" : ["first", "second", "third"][position] ?? `${position + 1}th`;
  const words = [
    (noun || number || !isQuoted) && "the",
    number,
    isQuoted ? quote(name) : name,
    noun,
    alongside && `listed with ${quote(alongside)}`
  ];
  return words.filter(Boolean).join(" ") + place;
}
__name(phraseFor, "phraseFor");
function actionSentence(action, thing) {
  switch (action.do) {
    case "open":
      return action.url ? `Go to ${quote(action.url)}` : "Open the app";
    case "reload":
      return "Reload the page";
    case "back":
    case "forward":
      return `Go ${action.do}`;
    case "fill":
    case "type":
      return `Type ${quote(action.value)}${thing && ` into ${thing}`}`;
    case "select":
      return `Select ${quote(action.value)} from ${thing}`;
    case "press":
      return `Press the ${action.key} key${thing && ` in ${thing}`}`;
    case "upload":
      return `Upload ${quote(action.file)} to ${thing}`;
    case "accept-prompt":
    case "dismiss-prompt":
      return `${action.do === "accept-prompt" ? "Accept" : "Dismiss"} the confirmation`;
    case "pause":
      return `Wait ${action.seconds} seconds`;
    default:
      return `${{ hover: "hover over", scroll: "scroll to" }[action.do] ?? action.do} ${thing}`;
  }
}
__name(actionSentence, "actionSentence");
function checkSentence(check, thing) {
  const not = "not" in check && check.not;
  switch (check.check) {
    case "visible":
      return check.precedes ? `${thing} comes before ${phraseFor(check.precedes)}` : `${thing} is ${not ? "not " : ""}visible`;
    case "state":
      return `${thing} is ${not ? "not " : ""}${check.state}`;
    case "count":
      return `the count of ${thing} is ${check.match === "equals" ? "" : `${check.match.replace("-", " ")} `}${check.count}`;
    case "no-console-errors":
      return "no console errors were logged";
    case "no-failed-requests":
      return "no requests failed";
    default: {
      const verb = { equals: "equal", contains: "contain", starts: "start with", ends: "end with" }[check.match];
      const subject = thing || (check.check === "url" ? "the URL" : "the window's title");
      return `${subject} ${not ? `does not ${verb}` : verb.replace(/^\w+/, "$&s")} ${quote(check.value)}`;
    }
  }
}
__name(checkSentence, "checkSentence");
function sentenceFor(operation, thing) {
  const target = targetOf(operation);
  const phrase = thing ?? (target ? phraseFor(target) : "");
  const text = isCheck(operation) ? checkSentence(operation, phrase) : actionSentence(operation, phrase);
  return text.replace(new RegExp("^\\p{Ll}", "u"), (letter) => letter.toUpperCase());
}
__name(sentenceFor, "sentenceFor");
function readingOfDeeds(sentence2) {
  const reads = splitDeeds(sentence2).map((deed) => {
    const operations = readStep(deed.text, "action")[0]?.operations;
    const kind = readDeed(deed, { shown: /* @__PURE__ */ __name(() => void 0, "shown") })?.kind;
    return operations?.map((operation) => sentenceFor(operation)) ?? (kind && kind !== "intent" ? [`Find what is meant by:  ${deed.text}`] : void 0);
  });
  return allOf(reads)?.flat();
}
__name(readingOfDeeds, "readingOfDeeds");
function readingOfClaims(sentence2) {
  const termsOf = /* @__PURE__ */ __name((phrase) => [
    wordsOfPhrase(phrase),
    ...phrase.links.flatMap(({ phrases }) => phrases.flatMap(termsOf))
  ], "termsOf");
  return readClaims(sentence2)?.map(({ subjects, claims, state: state2, not, verb }) => {
    const terms = [...subjects, ...claims.flatMap(({ phrases }) => phrases)].flatMap(termsOf);
    const isDenial = not !== (verb === "vanish" || !!subjects[0]?.none);
    return `The page must ${isDenial ? "rule out" : "bear out"}: ${[...terms, state2].filter(Boolean).join(", ")}`;
  });
}
__name(readingOfClaims, "readingOfClaims");
var readingsOf = /* @__PURE__ */ __name((text, role, line, { before, needsLocators } = {}) => readStep(text, role, before).map(({ text: written2, operations }) => {
  if (operations) return { line, text: written2, reads: operations.map((operation) => sentenceFor(operation)) };
  const onPage = role === "action" ? readingOfDeeds(written2) : needsLocators ? void 0 : readingOfClaims(written2);
  const unread = unreadWords(written2, role);
  return { line, text: written2, problem: describeUnread(unread), suggestion: unread.rest, ...onPage && { onPage } };
}), "readingsOf");

// src/steps/secrets.ts
var SPELT_OUT = /\bpassword(?: is|:| (?:field )?(?:with|to))? ⟦(\d+)⟧|(?=⟦)(?<=\b(?:typ|enter|us|input|put|fill|provid)\w* .*)⟦(\d+)⟧ (?:in|into|as|for) (?:\w+ ){0,2}password\b/gi;
var Secrets = class {
  static {
    __name(this, "Secrets");
  }
  redactor;
  #variables;
  #used = /* @__PURE__ */ new Set();
  constructor(variables, redactor) {
    this.#variables = { ...variables };
    this.redactor = redactor;
  }
  /** Call it at the moment of use, and keep the result out of every record. */
  resolve(text) {
    return text.replace(PLACEHOLDER, (placeholder) => {
      const value = resolvePlaceholders(placeholder, this.#variables);
      this.#used.add(value);
      return value;
    });
  }
  /** The secrets that a page has been given, and may show. */
  get typed() {
    return [...this.#used].filter((value) => this.redactor.text(value) !== value);
  }
  /** What goes into a password field is secret, whether a variable holds it or a step spells it out. */
  hidePassword(written2) {
    const variable = /^\$\{(\w+)\}$/.exec(written2)?.[1];
    const value = variable ? this.#variables[variable] : written2;
    if (!value) return;
    const name = variable ?? `PASSWORD_${digest(value, 4)}`;
    this.#variables[name] = value;
    this.redactor.add(value, name);
  }
  /** Hides the passwords that a step spells out, so that they stay out of records even if it never runs. */
  noticePasswords(text) {
    for (const operation of readStep(text, "action").flatMap(({ operations = [] }) => operations)) {
      const isFill = "do" in operation && operation.do === "fill";
      if (isFill && mentionsPassword(operation.target.name ?? "")) this.hidePassword(operation.value);
    }
    const { sentences, values } = splitSentences(text);
    for (const { masked } of sentences) {
      const labelled2 = masked.replace(
        /⟦(\d+)⟧(?= (?:field|box|input))/g,
        (_, index) => values[Number(index)] ?? ""
      );
      for (const [, after, before] of labelled2.matchAll(SPELT_OUT)) {
        const value = values[Number(after ?? before)] ?? "";
        if (!value.startsWith("/")) this.hidePassword(value);
      }
    }
  }
};
var placeholdersIn = /* @__PURE__ */ __name((text) => text.match(PLACEHOLDER) ?? [], "placeholdersIn");

export {
  wordsIn,
  HARMS,
  NO_OBJECT,
  holdsKin,
  kindOf,
  positionOf,
  countOf,
  straightenQuotes,
  splitSentences,
  isTypo,
  readStep,
  unreadWords,
  describeUnread,
  hasSize,
  isField2 as isField,
  marksOf,
  isMarked,
  captionOf,
  isDialog,
  VISIBLE,
  nth,
  selectorsFor,
  addressOfAll,
  labelOf,
  rankControls,
  pictureOf,
  firstMatch,
  areasFor,
  sceneOf,
  scopesOf,
  find,
  isIn,
  selfAndAncestors,
  ownTextOf,
  placeOf,
  isInChrome,
  controlOf,
  likeOf,
  isChosen,
  marksAround,
  takeView,
  wordSet,
  DETERMINERS,
  PRONOUNS,
  POINTERS,
  LINKS,
  isValue,
  isFunctionWord,
  isPlural,
  hasWord,
  hasKin,
  hidePrivateContent,
  takeScreenshot,
  passed,
  failed,
  unclear,
  sentence,
  listMatches,
  onlyClose,
  explainMiss,
  explainError,
  poll,
  memoryKey,
  look2 as look,
  locateOne,
  checkPageIsReal,
  absentText,
  judgeAbsent,
  singular2 as singular,
  membersOf,
  dialogs,
  VIEWS,
  around2 as around,
  HOME,
  LANDMARKS,
  antecedentOf2 as antecedentOf,
  stageOf,
  doubtOf,
  bearOut,
  isDeed,
  splitDeeds,
  readDeed,
  phraseFor,
  sentenceFor,
  readingsOf,
  Secrets,
  placeholdersIn
};
