// Reads a dialog or a banner: whether it reports an error, and which of its buttons a step may click.
import { PageView } from '../../../identity/view.ts';
import { plainWords, wordsOf } from '../../../identity/words.ts';
import type { Fingerprint } from '../../../observed/snapshot.ts';
import { truncateAtSpace } from '../../../text/markdown.ts';
import { isRow } from './scene.ts';
import {
  asksIfSure,
  backsOut,
  closes,
  commits,
  consentOf,
  goesFurther,
  hasStakes,
  isNotice,
  namesAnotherThing,
  reportsTrouble,
  saysYes,
  sharesAWord,
  warns,
} from './words.ts';

const MAX_QUOTE = 160;
const WORDS_THAT_NAME_A_ROW = 2;

export interface Button {
  index: number;
  label: string;
}

/** A button to click; or why there is none, which `accuses` the app where that is a fact against it. */
export type Choice = Button | { why: string; accuses?: boolean };

export class Dialog {
  readonly view: PageView;
  readonly index: number;
  readonly buttons: Button[];
  /** What it says besides its buttons. */
  readonly prose: string;
  readonly #body: number[];

  constructor(view: PageView, index: number) {
    this.view = view;
    this.index = index;
    const shown = [index, ...view.within([index])].filter((one) => !view.at(one).hidden);
    const isButton = (one: number): boolean => {
      const { role, attributes = {} } = view.at(one);
      return (
        view.traits(one).family === 'command' && (role !== 'link' || /^(#|javascript:)/.test(attributes.href ?? '#'))
      );
    };
    const all = shown.filter((one) => one !== index && isButton(one));
    const outermost = all.filter((one) => !all.some((other) => other !== one && view.contains(other, one)));
    this.buttons = outermost.map((one) => ({ index: one, label: view.says(one)[0] ?? '' }));
    this.#body = shown.filter((one) => !outermost.some((button) => view.contains(button, one)));
    const texts = this.#body.filter((one) => view.at(one).ownsText);
    this.prose = [...new Set(texts.map((one) => view.at(one).text ?? ''))].join(' ');
  }

  /** `dialog "Archive this bed?"` */
  get quoted(): string {
    const { tag, role = '' } = this.view.at(this.index);
    const noun = tag === 'dialog' || /dialog/.test(role) ? 'dialog' : 'overlay';
    return `${noun} "${truncateAtSpace(this.prose || this.#title, MAX_QUOTE)}"`;
  }

  get #title(): string {
    const { name, heading } = this.view.at(this.index);
    return name ?? heading ?? '';
  }

  get #text(): string {
    return `${this.#title} ${this.prose}`;
  }

  /** `control` is what brought it up. */
  reportsError(control: string = ''): boolean {
    const isMarked = (one: number): boolean => {
      const { classes = [], text } = this.view.at(one);
      return !!text && classes.some((name) => wordsOf(name).includes('error'));
    };
    const labels = this.buttons.map(({ label }) => label);
    return reportsTrouble(this.#text, labels, control) || this.#body.some(isMarked);
  }

  /** It offers to go on or to back out, and is no mere notice. */
  get isQuestion(): boolean {
    // A library calls its cross "Close" in any language, so only a button's own text shows that the dialog is English.
    const goesBack = ({ index, label }: Button): boolean =>
      backsOut(label) || /^close$/i.test(this.view.at(index).text ?? '');
    return this.buttons.some(goesBack) && this.#onward().length > 0;
  }

  /** It has something to fill in, so one click cannot answer it. */
  get isForm(): boolean {
    return this.#body.some((one) => this.view.traits(one).family === 'field');
  }

  holds(index: number): boolean {
    return index >= 0 && this.view.contains(this.index, index);
  }

  /** Whether it is about what this control does, by its own words. */
  asksAbout(control: string): boolean {
    const said = [this.#title, this.prose, ...this.#onward().map(({ label }) => label)].join(' ');
    return sharesAWord(control, said) || (asksIfSure(said) && !isNotice(said));
  }

  /** The row of the old page that it names, if that is not the row of the control. */
  otherRowNamed(remembered: Fingerprint): string | undefined {
    const old = new PageView(remembered);
    const wordsOfRow = (index: number): string[] => {
      const row = old.ancestors(index).find((one) => isRow(old.at(one)));
      return row === undefined ? [] : plainWords(old.at(row).text ?? '');
    };
    const nameOf = (index: number): string[] => wordsOfRow(index).slice(0, WORDS_THAT_NAME_A_ROW);
    const [own, said] = [nameOf(remembered.targets[0]!), plainWords(this.#text)];
    // A short name is followed by what every row says, such as its buttons.
    const shared = wordsOfRow(remembered.targets[0]!);
    const others = remembered.lookalikes.map(nameOf).filter((words) => words.join() !== own.join());
    const isNamed = own.some((word) => said.includes(word) && !others.every((words) => words.includes(word)));
    const named = others.find((words) => words.some((word) => !shared.includes(word) && said.includes(word)));
    return own.length && !isNamed ? named?.join(' ') : undefined;
  }

  /**
   * The button that goes on with what `control` began. With `isChecked`, a recalled effect will show whether it does.
   * A `nominee` is the only one that is considered.
   */
  confirmation(control: string, isChecked: boolean, nominee?: Button): Choice {
    const onward = nominee ? [nominee] : this.#onward();
    const labels = this.buttons.map(({ label }) => label);
    if (warns(this.#text, labels, control)) return { why: 'it warns against going on' };
    const named = onward.filter(({ label }) => sharesAWord(label, control));
    const agreeing = onward.filter(({ label }) => saysYes(label));
    const [button, ...others] = [named, agreeing, isChecked ? onward : []].find(({ length }) => length) ?? onward;
    if (!button || others.length) return { why: 'it offers more than one way on' };
    const questions = this.prose.split(/(?<=[?.!])\s/).filter((sentence) => sentence.endsWith('?'));
    const further = goesFurther([button.label, this.view.at(this.index).heading, ...questions].join(' '), control);
    if (further) return { why: `it says "${further}", and the control did not`, accuses: true };
    const isPlainlyTheSame = named.length
      ? !namesAnotherThing(button.label, control)
      : agreeing.length > 0 && !goesFurther(this.#text, control);
    if (!isChecked && !isPlainlyTheSame) return { why: `"${button.label}" may do something else` };
    const { attributes = {} } = this.view.at(button.index);
    const isOff = 'disabled' in attributes || attributes['aria-disabled'] === 'true';
    return isOff ? { why: 'it asks for more than a click' } : button;
  }

  /** The way out that consents to least, or the `nominee` if nothing speaks against it. */
  dismissal(nominee?: Button): Choice {
    if (hasStakes(this.#text)) return { why: 'it asks for a decision that is not for Restitch to make' };
    if (nominee) return commits(nominee.label) ? { why: `"${nominee.label}" may do more than close it` } : nominee;
    const ways = this.buttons.flatMap((button) => {
      const others = this.buttons.filter((other) => other !== button).map(({ label }) => label);
      const consent = consentOf(button.label, this.#text, others);
      return consent === undefined ? [] : [{ button, consent }];
    });
    const [least] = ways.sort((a, b) => a.consent - b.consent);
    return least?.button ?? { why: 'Restitch cannot tell that it is harmless to close' };
  }

  #onward(): Button[] {
    return this.buttons.filter(({ label }) => !backsOut(label) && !closes(label));
  }
}
