// Reads a dialog or a banner: whether it reports an error, and which of its buttons a step may click.
import type { PageView } from '../../../identity/view.ts';
import { wordsOf } from '../../../identity/words.ts';
import { truncateAtSpace } from '../../../text/markdown.ts';
import {
  asksIfSure,
  backsOut,
  closes,
  consentOf,
  goesFurther,
  isNotice,
  overrides,
  reportsTrouble,
  saysYes,
  sharesAWord,
} from './words.ts';

const MAX_QUOTE = 160;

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

  get isError(): boolean {
    const isMarked = (one: number): boolean => {
      const { classes = [], text } = this.view.at(one);
      return !!text && classes.some((name) => wordsOf(name).includes('error'));
    };
    const labels = this.buttons.map(({ label }) => label);
    return reportsTrouble(`${this.#title} ${this.prose}`, labels) || this.#body.some(isMarked);
  }

  /** It offers to go on or to back out, and is no mere notice. */
  get isQuestion(): boolean {
    return this.buttons.some(({ label }) => backsOut(label)) && this.#onward().length > 0;
  }

  holds(index: number): boolean {
    return index >= 0 && this.view.contains(this.index, index);
  }

  /** Whether it is about what this control does, by its own words. */
  asksAbout(control: string): boolean {
    const said = [this.#title, this.prose, ...this.#onward().map(({ label }) => label)].join(' ');
    return sharesAWord(control, said) || (asksIfSure(said) && !isNotice(said));
  }

  /** The button that goes on with what `control` began. With `isChecked`, a recalled write will show whether it does. */
  confirmation(control: string, isChecked: boolean): Choice {
    const onward = this.#onward();
    if (onward.some(({ label }) => overrides(label))) return { why: 'it warns against going on' };
    const named = onward.filter(({ label }) => sharesAWord(label, control));
    const agreeing = onward.filter(({ label }) => saysYes(label));
    const [button, ...others] = [named, agreeing, isChecked ? onward : []].find(({ length }) => length) ?? onward;
    if (!button || others.length) return { why: 'it offers more than one way on' };
    const [firstSentence = ''] = this.prose.split(/(?<=[?.!])\s/);
    const further = goesFurther(`${button.label} ${this.view.at(this.index).heading ?? firstSentence}`, control);
    if (further) return { why: `it says "${further}", and the control did not`, accuses: true };
    if (!isChecked && !named.length && !agreeing.length) return { why: `"${button.label}" may do something else` };
    const { attributes = {} } = this.view.at(button.index);
    const isOff = 'disabled' in attributes || attributes['aria-disabled'] === 'true';
    return isOff ? { why: 'it asks for more than a click' } : button;
  }

  /** The way out that consents to least. */
  dismissal(): Choice {
    const text = `${this.#title} ${this.prose}`;
    const ways = this.buttons.flatMap((button) => {
      const consent = consentOf(button.label, text);
      return consent === undefined ? [] : [{ button, consent }];
    });
    const [least] = ways.sort((a, b) => a.consent - b.consent);
    return least?.button ?? { why: 'Restitch cannot tell that it is harmless to close' };
  }

  #onward(): Button[] {
    return this.buttons.filter(({ label }) => !backsOut(label) && !closes(label));
  }
}
