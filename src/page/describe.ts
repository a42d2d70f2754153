import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import type { PageElement } from '../observed/snapshot.ts';
import { mentionsSecret } from '../redaction/secret-names.ts';
import { captionOf } from './caption.ts';
import type { Labels } from './labels.ts';
import { sinceAction } from './since-action.ts';
import { cut, tidy, type TextReader } from './text.ts';
import { isVisible, parentOf } from './tree.ts';

const SHORT_TEXT = 60;
const HEADINGS = 'h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]';
const ICONS = 'svg,img,i,[class*=icon]';
const NAMED_BY_CONTENT =
  /^(button|link|heading|tab|option|menuitem\w*|treeitem|switch|checkbox|radio|columnheader|rowheader|tooltip)$/;
const NAMED_BY_AUTHOR = 'input,select,textarea,img,fieldset,table,figure,output,[aria-label],[aria-labelledby],[title]';
const UNRECORDED_ATTRIBUTE = /^(class|style|srcdoc|srcset|d|points|xmlns.*|on.*)$/i;
const VALUE_IS_A_NAME = 'button,option,[type=button],[type=submit],[type=reset],[type=radio],[type=checkbox]';

function roleOf(element: Element): string | undefined {
  // Playwright finds a password field as a text box; ARIA gives it no role.
  const role = element.matches('input[type=password]:not([role])') ? 'textbox' : getRole(element);
  return role && !/^(generic|presentation|none|document)$/.test(role) ? role : undefined;
}

function nameOf(element: Element, role: string | undefined, reader: TextReader, labels: Labels): string {
  if (!NAMED_BY_CONTENT.test(role ?? '') && !element.matches(NAMED_BY_AUTHOR)) return '';
  const labelledBy = (element.getAttribute('aria-labelledby')?.split(' ') ?? []).map((id) =>
    document.getElementById(id),
  );
  // A name takes in the text of its labels and the values of the fields inside them.
  const leaks = (source: Element | null): boolean =>
    !!source &&
    (reader.holdsPrivate(source) || [...source.querySelectorAll('input,textarea')].some((field) => field !== element));
  const content = NAMED_BY_CONTENT.test(role ?? '')
    ? element
    : element.querySelector(':scope > :is(legend,caption,figcaption)');
  if (reader.isPrivate(element) || [content, ...labels.of(element), ...labelledBy].some(leaks)) {
    return reader.isPrivate(element) ? '' : cut(element.getAttribute('aria-label') ?? '');
  }
  return cut(tidy(labels.lend(element, () => computeAccessibleName(element))));
}

function attributesOf(element: Element, reader: TextReader): Record<string, string> {
  const isPrivate = reader.isPrivate(element);
  const recorded = [...element.attributes].filter(({ name, value }) => {
    if (isPrivate) return /^(id|name|type|role|data-test-?id)$/.test(name);
    if (name === 'value') return element.matches(VALUE_IS_A_NAME);
    return !UNRECORDED_ATTRIBUTE.test(name) && !mentionsSecret(name) && !value.startsWith('data:');
  });
  return Object.fromEntries(recorded.slice(0, 16).map(({ name, value }) => [name, cut(value)]));
}

function iconOf(element: Element): string {
  const icon = element.childElementCount > 4 ? null : element.querySelector(ICONS);
  if (!icon) return '';
  const source = icon.getAttribute('src') ?? icon.querySelector('use')?.getAttribute('href') ?? '';
  const parts = [
    icon.getAttribute('class'),
    icon.getAttribute('data-icon'),
    source.startsWith('data:') ? '' : source.split('?')[0]?.split('/').pop(),
  ];
  const drawing = icon.querySelector('path')?.getAttribute('d')?.replace(/\D/g, '').slice(0, 24);
  return cut(tidy(parts.join(' ')) || drawing || '');
}

function headingOf(element: Element, text: string, reader: TextReader): string {
  const heading = text && element.childElementCount > 0 ? element.querySelector(HEADINGS) : null;
  const title = heading ? reader.read(heading, 60) : '';
  return text.startsWith(title) ? title : '';
}

function isRepeated(element: Element): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some(
    (sibling) => sibling?.localName === element.localName && sibling.classList[0] === element.classList[0],
  );
}

function hasOwnPointer(element: Element): boolean {
  const parent = parentOf(element);
  return getComputedStyle(element).cursor === 'pointer' && (!parent || getComputedStyle(parent).cursor !== 'pointer');
}

/** Everything but the element's place in the tree. Empty facts are left out, to keep snapshots small. */
export function describe(element: Element, reader: TextReader, labels: Labels): Omit<PageElement, 'parent'> {
  const role = roleOf(element);
  const text = reader.read(element);
  const attributes = attributesOf(element, reader);
  const visible = isVisible(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    tag: element.localName,
    role,
    name: nameOf(element, role, reader, labels) || undefined,
    text: text || undefined,
    ownsText: [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) || undefined,
    near: reader.near(element) || undefined,
    caption: (text && text.length < SHORT_TEXT && captionOf(element, reader)) || undefined,
    heading: headingOf(element, text, reader) || undefined,
    icon: (text.length < SHORT_TEXT && !reader.holdsPrivate(element) && iconOf(element)) || undefined,
    classes: element.classList.length ? [...element.classList].slice(0, 12) : undefined,
    attributes: Object.keys(attributes).length ? attributes : undefined,
    hidden: !visible || undefined,
    pointer: (visible && hasOwnPointer(element)) || undefined,
    repeated: isRepeated(element) || undefined,
    ...sinceAction(element),
    box: visible
      ? [Math.round(x + scrollX), Math.round(y + scrollY), Math.round(width), Math.round(height)]
      : undefined,
  };
}
