// A snapshot of some simple HTML, much as src/page/ takes one, with no browser.

const ROLES = {
  a: 'link',
  button: 'button',
  input: 'textbox',
  tr: 'row',
  li: 'listitem',
  h1: 'heading',
  h2: 'heading',
};
/** Attributes that are the test's notes on an element, and no part of the page. */
const NOTES = /^(it|also|added|changed|caption|y|focused)$/;
const ROW_HEIGHT = 40;

function parse(html) {
  const nodes = [];
  const open = [];
  for (const [, closes, tag, written, text] of html.matchAll(/<(\/)?(\w+)([^>]*)>|([^<]+)/g)) {
    if (text) {
      for (const node of open) node.text += ` ${text}`;
      if (text.trim()) open.at(-1).ownsText = true;
    } else if (closes) open.pop();
    else {
      const pairs = [...written.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value = '']) => [name, value]);
      nodes.push({ tag, text: '', given: Object.fromEntries(pairs), around: open.toReversed() });
      if (tag !== 'input') open.push(nodes.at(-1));
    }
  }
  for (const node of nodes) node.text = node.text.replace(/\s+/g, ' ').trim();
  return nodes;
}

function describe(node, index, nodes) {
  const { tag, text, ownsText, given, around } = node;
  const { class: classes, ...attributes } = given;
  const role = given.role ?? ROLES[tag];
  const siblings = nodes.filter((other) => other.around[0] === around[0] && other.tag === tag);
  const title = nodes.find((other) => /^h\d$/.test(other.tag) && other.around.includes(node))?.text;
  const inherits = (name) => [node, ...around].some((one) => name in one.given) || undefined;
  const context = around.find((one) => one.text !== text)?.text;
  return {
    parent: nodes.indexOf(around[0]),
    tag,
    position: siblings.indexOf(node) + 1,
    role,
    name: given['aria-label'] ?? ((/^(button|link|heading)$/.test(role) && text) || undefined),
    text: text || undefined,
    ownsText,
    near: context?.replace(text, '').trim(),
    caption: given.caption,
    heading: title && text.startsWith(title) ? title : undefined,
    classes: classes?.split(' '),
    attributes: Object.fromEntries(Object.entries(attributes).filter(([name]) => !NOTES.test(name))),
    hidden: inherits('hidden'),
    repeated: siblings.length > 1 || undefined,
    added: inherits('added'),
    focused: 'focused' in given || undefined,
    changed: given.changed?.split(' '),
    box: inherits('hidden') ? undefined : [0, Number(given.y ?? index * ROW_HEIGHT), text.length * 8 + 20, 30],
  };
}

/**
 * `it` marks what the locator finds, and `also` the other matches of an old locator. `added` and `changed=".done"` say
 * what the step before did, `caption` is the text before it, and `y` puts an element elsewhere.
 */
export function pageOf(html, lang = 'en') {
  const nodes = parse(`<html lang="${lang}"><body>${html}</body></html>`);
  const marked = (note) => nodes.flatMap(({ given }, index) => (note in given ? [index] : []));
  const targets = marked('it');
  const isKin = (a, b) => a === b || a.around.includes(b) || b.around.includes(a);
  const lookalikes = [...nodes.keys()].filter(
    (index) =>
      (nodes[index].ownsText || nodes[index].tag === nodes[targets[0]]?.tag) &&
      !targets.some((target) => isKin(nodes[target], nodes[index])),
  );
  return { url: '/', elements: nodes.map(describe), targets, lookalikes, count: targets.length, also: marked('also') };
}
