// What a reviewer gets to see of the page.
import { mentionsSecret } from '../redaction/secret-names.ts';

const OUTLINE = '3px solid #e11d74';
const MAX_STYLE_LENGTH = 1_000_000;

let restore: (() => void)[] = [];

/** Outlines these elements, and only these. */
export function outline(elements: Element[]): void {
  restore.forEach((undo) => undo());
  restore = elements.map((element) => {
    const before = element.getAttribute('style');
    const { style } = element as HTMLElement;
    style.setProperty('outline', OUTLINE, 'important');
    style.setProperty('outline-offset', '1px', 'important');
    return () => (before === null ? element.removeAttribute('style') : element.setAttribute('style', before));
  });
  elements[0]?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

function styleRules(): string {
  const sheets = [...document.styleSheets].map((sheet) => {
    try {
      return [...sheet.cssRules].map((rule) => rule.cssText).join('\n');
    } catch {
      return ''; // A sheet from another origin cannot be read.
    }
  });
  return sheets.join('\n').slice(0, MAX_STYLE_LENGTH).replaceAll('</', '<\\/');
}

/** The page with its styles inlined, and without scripts, typed values or private parts. */
export function inertHtml(_: Element[], privateSelectors: string[]): string {
  // A document without a window loads nothing and upgrades no custom element.
  const inert = document.implementation.createHTMLDocument('');
  const copy = inert.importNode(document.documentElement, true);
  for (const element of copy.querySelectorAll(['textarea', ...privateSelectors].join(','))) {
    element.replaceChildren();
    for (const { name } of Array.from(element.attributes))
      if (!/^(class|style)$/.test(name)) element.removeAttribute(name);
  }
  for (const element of copy.querySelectorAll(
    'script,noscript,style,link,meta,base,object,embed,template,[type=hidden]',
  )) {
    element.remove();
  }
  for (const element of copy.querySelectorAll('*')) {
    const isTyped = element.matches('input:not([type=submit],[type=button],[type=reset])');
    for (const { name, value } of Array.from(element.attributes)) {
      const unsafe = /^(on|srcdoc$)/i.test(name) || mentionsSecret(name) || /^\s*javascript:/i.test(value);
      if (unsafe || (isTyped && name === 'value')) element.removeAttribute(name);
    }
  }
  copy.querySelector('head')?.append(Object.assign(inert.createElement('style'), { textContent: styleRules() }));
  return `<!doctype html><meta charset="utf-8">${copy.outerHTML}`;
}
