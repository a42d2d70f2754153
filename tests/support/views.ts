// A page's view without a browser, from well-formed markup: blocks lie under each other, and all else in a line.
import { setStage } from '../../src/steps/ground/claims.ts';
import { Memory } from '../../src/steps/ground/memory.ts';
import { View } from '../../src/steps/ground/view.ts';

const ROLES = {
  a: 'link',
  button: 'button',
  dialog: 'dialog',
  form: 'form',
  h1: 'heading',
  h2: 'heading',
  input: 'textbox',
  aside: 'complementary',
  main: 'main',
  nav: 'navigation',
  select: 'combobox',
  ul: 'list',
  li: 'listitem',
  table: 'table',
  tr: 'row',
  td: 'cell',
  th: 'columnheader',
};
const USES = { a: 'click', button: 'click', input: 'field', select: 'choice' };
const INLINE = /^(?:a|b|button|i|input|s|select|span|td|th)$/;

function partOf(tag, attributes, parent, box) {
  const isBox = attributes.type === 'checkbox';
  return {
    parent,
    tag,
    role: attributes.role ?? (isBox ? 'checkbox' : ROLES[tag]),
    use: isBox ? 'tick' : USES[tag],
    name: attributes['aria-label'],
    classes: attributes.class?.split(' ') ?? [],
    attributes,
    options: attributes.options?.split(','),
    value: tag === 'input' && !isBox ? (attributes.value ?? '') : undefined,
    states: {
      checked: isBox ? 'checked' in attributes : undefined,
      enabled: !('disabled' in attributes),
      struck: tag === 's',
    },
    box,
    concealed: 'concealed' in attributes,
    gap: INLINE.test(tag) ? ' ' : '\n',
    text: '',
    flow: [],
    hues: [],
  };
}

export function viewOf(html, url = 'http://localhost/') {
  const parts = [];
  let [open, x, y] = [-1, 0, 0];
  for (const [, closes, tag, rest, text] of `<body>${html}</body>`.matchAll(/<(\/?)(\w+)([^>]*)>|([^<]+)/g)) {
    const part = parts[open];
    if (text?.trim()) {
      part.flow.push(text);
      part.ownsText = true;
      for (let up = part; up; up = parts[up.parent]) up.text = `${up.text} ${text.trim()}`.trim();
    } else if (closes) {
      if (part.use) part.name ??= part.text;
      part.box[3] = y + 20 - part.box[1];
      open = part.parent;
    } else if (tag) {
      [x, y] = INLINE.test(tag) ? [x + 60, y] : [0, y + 20];
      const pairs = [...rest.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value = '']) => [name, value]);
      part?.flow.push(parts.length);
      parts.push(partOf(tag, Object.fromEntries(pairs), open, [x, y, INLINE.test(tag) ? 60 : 1280, 20]));
      if (tag !== 'input') open = parts.length - 1;
    }
  }
  return new View({ parts, width: 1280, height: 720, focus: -1, isCut: false }, url, 'App');
}

/** `before` is the page before the last action. */
export function stageOn(view, { before = view, typed = [], prompts = [] } = {}) {
  const memory = new Memory();
  memory.see(before);
  return setStage(view, { memory, typed: new Set(typed), prompts });
}
