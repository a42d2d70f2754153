// Every number that has a say in whether two elements are one. Shares and scores run from 0 to 1.

/** What each feature counts for in a likeness. */
export const FEATURE_WEIGHTS = {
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
  path: 0.8,
};

/** The parts of the feature `kind`. */
export const KIND = { family: 0.45, role: 0.2, tag: 0.25, type: 0.1 };

/** Within the features. */
export const LIKENESS = {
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
  halfwayPixels: 120,
};

/** A word this short, that this many of a page's classes start with, only says which library drew it. */
export const PREFIX = { length: 3, classes: 6 };

/** When an element only wraps another. */
export const WRAPPER = { depth: 4, fills: 0.6, margin: 0.08 };

export const RANKING = {
  /** Below this, the best candidate is just the least unlike. */
  least: 0.35,
  strong: 0.45,
  /** A rival this close is a tie, and within `clearLead` it is a doubt. */
  tie: 0.025,
  clearLead: 0.06,
  rivals: 12,
  /** What it is worth to have words that are new in the app's code, when the old words have left it. */
  newcomer: 0.06,
};

/** When a feature is alike enough to count as a fact. */
export const TIES = {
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
  gainedLabel: 0.6,
};

/** When its surroundings are as they were. */
export const HOME = {
  near: 0.6,
  place: 0.6,
  path: 0.85,
  containers: 0.3,
  /** A word names a row if at most this share of the other rows has it; the row must keep `rowWords` of those. */
  rowsWithWord: 1 / 3,
  rowWords: 0.5,
  /** With this share of them, and in no other row, it is known to be that row. */
  sameRow: 0.8,
};

/** The share of its old words that the subject of a claim shows. */
export const CONTENT = { same: 0.9, other: 0.5 };

/** A wrapper with more words than this beside those of the old text holds other things too. */
export const WIDER_BY_WORDS = 3;

/** A text of this many words says by itself what it is, and needs no caption. */
export const SENTENCE_WORDS = 5;

export const EFFECT = {
  /** The share of what a step brought up that a trial must bring up too. */
  appeared: 0.5,
  /** Two forms differ when more than this share of their fields is empty in only one of them. */
  filled: 0.5,
};

/** One letter may differ in a word at least this long, and it is still the same word. */
export const SPELLING_MIN_LENGTH = 5;

/** How well a dead locator's own words describe an element, where nothing is remembered. */
export const WORD_FIT = {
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
  polishAmongFellows: 0.2,
};
