import type { Hearing } from './hearing.ts';

export interface Rule {
  id: string;
  /** What it has to say about the nominee, as a clause, if anything. */
  check(hearing: Hearing): string | undefined | false;
}

export interface Veto extends Rule {
  /**
   * Whether the refusal is a fact against the app: the element is gone, or in another state. With `if-alone`, unless the
   * old name has left the app's code and the page has a new element that may have taken it over. With `if-tied`, the
   * nominee must also be tied to the recalled element, for otherwise it is just some other element. With
   * `if-known`, something is recalled, or it has all the locator's words.
   */
  accuses: 'always' | 'if-known' | 'if-tied' | 'if-alone' | 'never';
}
