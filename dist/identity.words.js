import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  __name
} from "./vendor.esbuild.js";

// src/identity/weights.ts
var FEATURE_WEIGHTS = {
  wording: 3,
  hooks: 2.5,
  identifiers: 2,
  kind: 1.1,
  icon: 0.7,
  options: 2,
  near: 1.5,
  caption: 2,
  containers: 1.5,
  place: 1.2,
  path: 0.8
};
var KIND = { family: 0.45, role: 0.2, tag: 0.25, type: 0.1 };
var LIKENESS = {
  /** The factor for an element that is hidden, where the old one was not. */
  hidden: 0.85,
  /** …for a checked text that was on the page before the step, where the old one came with it. */
  thereBefore: 0.85,
  /** …and for one that wraps several texts, where the old one was a single text. */
  wider: 0.8,
  captionInIdentifiers: 0.8,
  captionAmongOthers: 0.5,
  structuralWord: 0.3,
  libraryPrefix: 0.15,
  vanishedWord: 0.5,
  /** Half the words in common is much less than half the same. */
  partialPower: 1.5,
  reordered: 0.8,
  inflected: 0.35,
  gainedLabel: 0.35,
  lostLabel: 0.2,
  labelInIdentifiers: 0.5,
  hookOnWrapper: 0.75,
  alikeHook: 0.8,
  lostHooks: 0.2,
  anyIcon: 0.3,
  /** Keeping the old words counts for this much, and having no new ones for the rest. */
  kept: 0.7,
  containerName: 2,
  /** A container this many levels out counts half. */
  containerFade: 3,
  /** Where it is counts for this much, and its size for the rest. */
  position: 0.65,
  halfwayPixels: 120
};
var PREFIX = { length: 3, classes: 6 };
var WRAPPER = { depth: 4, fills: 0.6, margin: 0.08 };
var RANKING = {
  /** Below this, the best candidate is just the least unlike. */
  least: 0.35,
  strong: 0.45,
  /** A rival this close is a tie, and within `clearLead` it is a doubt. */
  tie: 0.025,
  clearLead: 0.06,
  rivals: 12,
  /** What it is worth to have words that are new in the app's code, when the old words have left it. */
  newcomer: 0.06
};
var TIES = {
  near: 0.7,
  caption: 0.8,
  place: 0.7,
  icon: 0.7,
  /** An icon that is still there needs less help from its place. */
  placeOfIcon: 0.55,
  path: 0.9,
  containers: 0.6,
  /** A word tells an element apart if at most this share of its look-alikes had it… */
  lookalikesWithWord: 1 / 4,
  /** …and one element in this many has it, or at most this many do. */
  rareWord: 12,
  gainedLabel: 0.6
};
var HOME = {
  near: 0.6,
  place: 0.6,
  path: 0.85,
  containers: 0.3,
  /** A word names a row if at most this share of the other rows has it; the row must keep `rowWords` of those. */
  rowsWithWord: 1 / 3,
  rowWords: 0.5,
  /** With this share of them, and in no other row, it is known to be that row. */
  sameRow: 0.8
};
var CONTENT = { same: 0.9, other: 0.5 };
var WIDER_BY_WORDS = 3;
var SENTENCE_WORDS = 5;
var EFFECT = {
  /** The share of what a step brought up that a trial must bring up too. */
  appeared: 0.5,
  /** Two forms differ when more than this share of their fields is empty in only one of them. */
  filled: 0.5
};
var SPELLING_MIN_LENGTH = 5;
var WORD_FIT = {
  tie: 0.035,
  otherKind: 0.5,
  holdsWithMoreWords: 0.92,
  /** The factor for a token that no longer holds. */
  dead: 0.9,
  extended: 0.85,
  shortened: 0.8,
  inIdentifiers: 0.7,
  /** For a name that the diff only seems to put in place of the dead one: below any that has all the dead one's words. */
  replaced: { least: 0.58, most: 0.82 },
  /** Less of a name than this is none. */
  least: 0.5,
  /** A word on this many elements, and on a quarter of them, says nothing; a short prefix on `libraryPrefix` is a library's. */
  everywhere: 12,
  libraryPrefix: 8,
  polishOfHeading: 0.8,
  polishOfTag: 1.2,
  polishOfOwnText: 0.5,
  polishAmongFellows: 0.2
};

// src/identity/vocabulary.ts
var list = /* @__PURE__ */ __name((words) => words.split(/\s+/), "list");
var ABBREVIATIONS = {
  addr: "address",
  btn: "button",
  centre: "center",
  cfg: "settings",
  config: "settings",
  del: "delete",
  desc: "description",
  dlg: "dialog",
  drop: "dropdown",
  err: "error",
  img: "image",
  lbl: "label",
  msg: "message",
  nav: "navigation",
  navbar: "navigation",
  num: "number",
  prev: "previous",
  pwd: "password",
  qty: "quantity",
  okay: "ok",
  txt: "text"
};
var COMPOUNDS = list(
  "sign-in sign-out sign-up log-in log-out log-on log-off check-out check-in e-mail user-name set-up"
);
var FILLER = list("a an the to of for your my our this that now please here is are be and s it");
var STRUCTURAL = list(`
  button link icon i js ui el c u is has test testid data qa cy e2e id item wrapper wrap container inner outer box
  block content section component element widget view control field input text label col row grid flex d bg fa fas
  far glyphicon svg span div pull float left right xs sm md lg xl small large default main root app group px py mx my
  mt mb ml mr pt pb pl pr p m w h o`);
var OPPOSITES = [
  [
    "save submit confirm apply ok accept approve yes continue agree allow",
    "cancel discard reject decline deny no dismiss close back"
  ],
  ["add create", "remove delete"],
  ["open", "close"],
  ["expand", "collapse"],
  ["show", "hide"],
  ["enable", "disable"],
  ["on", "off"],
  ["next forward", "previous back"],
  ["first", "last"],
  ["up", "down"],
  ["in", "out"],
  ["undo", "redo"],
  ["signin login", "signout logout signup register"],
  ["start play resume", "stop pause"],
  ["increase plus more", "decrease minus less"],
  ["upload import", "download export"],
  ["ascending", "descending"],
  ["buy", "sell"],
  ["min minimum", "max maximum"],
  ["origin from source", "destination target"],
  ["start", "end"],
  ["old current", "new"],
  ["public", "private"]
].map(([one, other]) => [list(one), list(other)]);
var DESTRUCTIVE = list(
  "delete remove destroy erase discard trash wipe revoke reset clear cancel terminate archive ban signout logout"
);
var TROUBLE = list(
  "error fail failure invalid wrong sorry unable denied declined problem oops unavailable danger warning expired"
);
var STAND_INS = list("skeleton placeholder loading spinner shimmer empty fallback disabled locked");
var NEGATIONS = list("not no none nothing never cannot t without");

// src/identity/words.ts
var COMPOUND = new RegExp(`\\b(${COMPOUNDS.map((pair) => pair.replace("-", " ")).join("|")})\\b`, "g");
var GLUED_KIND = /(?<=[a-z]{3})(button|btn|link|icon|input|field|menu)\b/g;
var CROSS = /(?<!\d\s?)[×✕✖](?!\s?\d)/g;
var UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"].map((script) => `\\p{Script_Extensions=${script}}`).join("");
var WORD = new RegExp(`(?=\\p{L})[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+\\d*|\\p{N}+`, "gu");
var fold = /* @__PURE__ */ __name((text) => text.normalize("NFKC").toUpperCase().toLowerCase().replaceAll("\u03C2", "\u03C3").replaceAll("i\u0307", "i"), "fold");
var plainWords = /* @__PURE__ */ __name((text) => fold(text).match(WORD) ?? [], "plainWords");
var spaced = /* @__PURE__ */ __name((text) => ` ${plainWords(text).join(" ")} `, "spaced");
function stem(word) {
  const full = Object.hasOwn(ABBREVIATIONS, word) ? ABBREVIATIONS[word] : word;
  const cut = full.replace(/(?<=..)ies$/, "y").replace(/(?<=...)(ination|inate|ings?|ed|es|e|(?<!s)s)$/, "");
  return cut === "not" && full !== "not" ? "note" : cut;
}
__name(stem, "stem");
function wordsOf(text) {
  const split = fold(text.replace(new RegExp("(\\p{Ll})(\\p{Lu})", "gu"), "$1 $2")).replace(GLUED_KIND, " $1").replace(CROSS, " close ");
  const words = (split.match(WORD) ?? []).join(" ").replace(COMPOUND, (pair) => pair.replace(" ", ""));
  return words ? words.split(" ").map(stem) : [];
}
__name(wordsOf, "wordsOf");
var stemmed = /* @__PURE__ */ __name((words) => new Set(words.map(stem)), "stemmed");
var filler = stemmed(FILLER);
var structural = stemmed(STRUCTURAL);
var isNumber = /* @__PURE__ */ __name((word) => /^\d+$/.test(word), "isNumber");
var contentWords = /* @__PURE__ */ __name((text) => wordsOf(text).filter((word) => !filler.has(word)), "contentWords");
var isDistinctive = /* @__PURE__ */ __name((word) => !filler.has(word) && !structural.has(word) && !isNumber(word), "isDistinctive");
var WordBag = class {
  static {
    __name(this, "WordBag");
  }
  words;
  #joined = /* @__PURE__ */ new Set();
  constructor(phrases) {
    this.words = new Set(phrases.flat());
    for (const phrase of phrases) phrase.forEach((word, index) => index && this.#joined.add(phrase[index - 1] + word));
  }
  has(word) {
    return this.words.has(word) || this.#joined.has(word);
  }
  /** Like `has`, for a word of a phrase whose neighbour it may be written together with here. */
  hasFrom(phrase, index) {
    const [before = "\0", word = "", after = "\0"] = [phrase[index - 1], phrase[index], phrase[index + 1]];
    return this.words.has(before + word) || this.words.has(word + after) || this.has(word);
  }
};
function coverage(words, bag, weight = () => 1) {
  let found = 0;
  let total = 0;
  for (const word of words) {
    total += weight(word);
    if (bag.has(word)) found += weight(word);
  }
  return total ? found / total : 0;
}
__name(coverage, "coverage");
function overlap(a, b, weight) {
  const [forth, back] = [coverage(a.words, b, weight), coverage(b.words, a, weight)];
  return forth + back ? 2 * forth * back / (forth + back) : 0;
}
__name(overlap, "overlap");
var REWORDINGS = ["same", "extended", "shortened", "reworded", "different"];
function compareWording(before, after) {
  const presence = /* @__PURE__ */ __name((words, other) => {
    const bag = new WordBag([other]);
    return words.map((_, index) => bag.hasFrom(words, index));
  }, "presence");
  const [kept, known] = [presence(before, after), presence(after, before)];
  if (!kept.some(Boolean)) return "different";
  if (kept.every(Boolean) && known.every(Boolean)) return "same";
  if (kept.every(Boolean)) return "extended";
  return known.every(Boolean) ? "shortened" : "reworded";
}
__name(compareWording, "compareWording");
function closestWording(before, after) {
  const relations = before.flatMap((one) => after.map((other) => compareWording(one, other)));
  return REWORDINGS.find((relation) => relations.includes(relation)) ?? "different";
}
__name(closestWording, "closestWording");

export {
  FEATURE_WEIGHTS,
  KIND,
  LIKENESS,
  PREFIX,
  WRAPPER,
  RANKING,
  TIES,
  HOME,
  CONTENT,
  WIDER_BY_WORDS,
  SENTENCE_WORDS,
  EFFECT,
  SPELLING_MIN_LENGTH,
  WORD_FIT,
  OPPOSITES,
  DESTRUCTIVE,
  TROUBLE,
  STAND_INS,
  NEGATIONS,
  fold,
  plainWords,
  spaced,
  wordsOf,
  stemmed,
  isNumber,
  contentWords,
  isDistinctive,
  WordBag,
  coverage,
  overlap,
  closestWording
};
