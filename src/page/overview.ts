import { mentionsSecret } from '../redaction/secret-names.ts';
import { TextReader } from './text.ts';
import { allElements, isVisible } from './tree.ts';

/** Enough to tell a working page from an empty one or a sign-in wall. */
export interface Overview {
  blank: boolean;
  asksForPassword: boolean;
}

export function overview(): Overview {
  const elements = allElements();
  const shows = (selector: string): boolean =>
    elements.some((element) => element.matches(selector) && isVisible(element));
  const hasText = !!document.body && new TextReader([]).read(document.body) !== '';
  return {
    blank: !hasText && !shows('input,select,textarea,button,a,img,svg,canvas,video,iframe'),
    asksForPassword: shows('input[type=password]'),
  };
}

/** Whether what is typed here must never be recorded. With no element to look at, it may be. */
export function isSecretField(elements: Element[], privateSelectors: string[]): boolean {
  const reader = new TextReader(privateSelectors);
  const isSecret = (element: Element): boolean => {
    const field = (element as HTMLLabelElement).control ?? element;
    const hints = ['type', 'name', 'id', 'autocomplete'].map((name) => field.getAttribute(name)).join(' ');
    return mentionsSecret(hints) || reader.isPrivate(field);
  };
  return elements.length === 0 || elements.some(isSecret);
}
