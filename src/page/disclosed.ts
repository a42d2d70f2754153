// What stands open beside the signs: each dialog by its title, and each tab's or section's panel by its text.
import type { TextReader } from './text.ts';
import { isVisible } from './tree.ts';

const MAX_OPEN = 20;
const TITLE_LENGTH = 100;
/** Long enough to get past a table's header, which two panels may share. */
const PANEL_LENGTH = 300;

function titleOf(dialog: Element, reader: TextReader): string {
  const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement;
    if (holder && /\p{L}/u.test(texts.currentNode.nodeValue ?? '') && isVisible(holder))
      return reader.read(holder, TITLE_LENGTH);
  }
  return '';
}

function openPanels(): Element[] {
  const controlled = [...document.querySelectorAll('[aria-expanded=true][aria-controls]')].flatMap(
    (control) => document.getElementById(control.getAttribute('aria-controls')!) ?? [],
  );
  return [...controlled, ...document.querySelectorAll('[role=tabpanel],details[open] > summary + *')];
}

/** As `title: New order` and `panel: Returns are free for 14 days`. */
export function disclosed(dialogs: Element[], reader: TextReader): string[] {
  const shown = (elements: Element[]): Element[] =>
    elements.filter((one) => isVisible(one) && !reader.isPrivate(one)).slice(0, MAX_OPEN);
  return [
    ...shown(dialogs).map((dialog) => `title: ${titleOf(dialog, reader)}`),
    ...shown(openPanels()).map((panel) => `panel: ${reader.read(panel, PANEL_LENGTH)}`),
  ].filter((sign) => !sign.endsWith(': '));
}
