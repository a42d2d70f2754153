// All that the judge is given about one nominee. It is plain data, so a case can be saved and judged again.
import type { Effect } from '../observed/effect.ts';
import type { Fingerprint } from '../observed/snapshot.ts';
import type { NameKind } from './census.ts';
import type { PageView } from './view.ts';

/** How often a name stands in the app's code. `before` is missing where nobody counted. */
export interface Tally {
  before?: number;
  now: number;
}

/** A class, id, test id, attribute or wording that a locator has lost or gained. */
export interface Name {
  kind: NameKind;
  value: string;
  attribute?: string;
  /** It is in the locator's last step, and not in a scope. */
  isOwn: boolean;
  /** Set when the code has only a template for it. The tallies are then of this part. */
  fixedPart?: string;
  source: Tally;
  /** In the scripts and styles that the page loaded. */
  scripts: Tally & { isSameCode?: boolean };
  /** `before` is of a commit at which the test is not known to have passed. */
  isGuess?: boolean;
  /** What the app's diff puts in its place. `isAlone`: nothing else changed there. */
  successor?: { value: string; place: string; isAlone: boolean };
  /** Names that are new in the app's code and share a word with it. */
  heirs?: string[];
}

export interface Change {
  lost: Name[];
  /** Undefined until a locator has been written. */
  gained?: Name[];
  /** Tags and roles that the old locator lacked. */
  newKinds: string[];
  /** The role that the old locator asked of the element, and the new one does not. */
  lostRole?: string;
  /** A tag of the old locator, which the new one has as a class. */
  tagAsClass?: string;
  /** A part that is not understood was replaced whole. */
  losesOpaque?: boolean;
  /** The element was found outside the locator's scope, or in a frame. */
  hasMoved?: boolean;
  /** The old locator still matches, and the new one picks another position. */
  isRepositioned?: boolean;
}

export interface Sequel {
  recalled: Effect;
  observed?: Effect;
  /** The test got there without leaving the dialog, or the page, that this step opened. */
  isInside?: boolean;
}

export interface EffectEvidence {
  recalled: Effect;
  /** Another control of that page was recorded doing the same. */
  isShared: boolean;
  /** Writes that are no news: the page sends them by itself, or the step before did. */
  background: Effect['requests'];
  /** Undefined until it has been tried. */
  observed?: Effect;
  /** The test's next step that writes, or that sends the text which this step types. */
  sequel?: Sequel;
}

export interface Evidence {
  /** Today's page, masked. */
  view: PageView;
  /** The nominee, or all the members of a list, the likeliest first. */
  targets: number[];
  /** How many elements the new locator matches. */
  count?: number;
  /** The elements that it was chosen from. Without it, no other was looked at. */
  pool?: number[];
  use: {
    /** Playwright's call, or the assertion's expression. */
    method: string;
    isAction: boolean;
    /** The nominee is what the call works on, and not a frame or a scope on the way. */
    isSubject: boolean;
    isList: boolean;
    /** What is recalled is of another call on this locator, which may have seen other content. */
    isOtherCall?: boolean;
    /** A part of Playwright's call that the hook could not read. */
    unread?: string;
  };
  recall?: Fingerprint;
  /** How well the dead locator's words describe it, and the others that they describe as well. */
  wordFit?: { level: 'full' | 'partial' | 'none'; facts: string[]; rivals: number[] };
  /** Claude has chosen it among equals, which is worth a person's look and no more. */
  breaksTie?: boolean;
  /** Claude is there to be asked about a tie, which is better than trying the first of equals. */
  leavesTie?: boolean;
  /** It came first only because its words are new in the app's code. */
  isNewcomer?: boolean;
  /** Another element of the old one's kind has words that are new in the app's code. */
  hasOtherNewcomer?: boolean;
  change: Change;
  /** It lacks the text or data that the locator selects by. */
  lacksData?: boolean;
  /** The app's code hints at a rename that no repair may follow, so a refusal is no fact against the app. */
  hintsAtRename?: boolean;
  /** The old locator's other matches. */
  shutOut?: number[];
  effect?: EffectEvidence;
}
