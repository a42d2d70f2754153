import { disclosed } from './disclosed.ts';
import { markAction, shortenedList } from './since-action.ts';
import { TextReader } from './text.ts';
import { isVisible } from './tree.ts';

const MAX_SIGNS = 200;
const SIGN_LENGTH = 60;
// No status line or toast: "Saved" and "Done" follow from many a control.
const KINDS = {
  dialog: 'dialog,[role=dialog],[role=alertdialog],[aria-modal=true],.modal',
  menu: '[role=menu],[role=listbox]',
  heading: 'h1,h2,h3,h4,[role=heading]',
  field: 'input,select,textarea',
};

function nameOf(element: Element, kind: string, reader: TextReader): string {
  if (kind !== 'field') return reader.read(element, SIGN_LENGTH);
  const [label] = (element as HTMLInputElement).labels ?? [];
  return (
    element.getAttribute('name') ?? element.getAttribute('aria-label') ?? (label ? reader.read(label, SIGN_LENGTH) : '')
  );
}

const TEXT_FIELD = 'textarea,input:not([type=checkbox],[type=radio],[type=submit],[type=button],[type=password])';

const fillingOf = (element: Element, name: string): string[] =>
  element.matches(TEXT_FIELD) ? [`${(element as HTMLInputElement).value ? 'filled' : 'empty'}: ${name}`] : [];

/**
 * What is open on the page, as `dialog: New order`; each text field, as `filled: Name` or `empty: Name`; and how the last
 * action shortened a list, as `list: 12 to 3`. With `isAction`, what changes from now on is that action's doing.
 */
export function signs(_: Element[], [privateSelectors, isAction]: [string[], boolean]): string[] {
  const list = shortenedList();
  if (isAction) markAction();
  const reader = new TextReader(privateSelectors);
  const open = Object.entries(KINDS).flatMap(([kind, selector]) =>
    [...document.querySelectorAll(selector)]
      .slice(0, MAX_SIGNS)
      .filter((element) => isVisible(element) && !reader.isPrivate(element))
      .flatMap((element) => {
        const name = nameOf(element, kind, reader);
        return name ? [`${kind}: ${name}`, ...fillingOf(element, name)] : [];
      }),
  );
  const dialogs = [...document.querySelectorAll(KINDS.dialog)].slice(0, MAX_SIGNS);
  return [...open, ...disclosed(dialogs, reader), ...(list ? [`list: ${list}`] : [])];
}
