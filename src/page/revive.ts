import type { Fingerprint } from '../observed/snapshot.ts';

const INERT = /^(html|body|script|iframe|object|embed|link|meta|base|dialog)$/;
const DROPPED = /^(on|src|hidden$|aria-hidden$|inert$|popover$)/i;

/** Puts a copy of a remembered element on the page, inside copies of its containers, to see whether a test notices. */
export function revive(_: Element[], { elements, targets }: Fingerprint): void {
  let inner: Element | undefined;
  for (let index = targets[0]!; index >= 0; index = elements[index]!.parent) {
    const { tag, role, classes = [], attributes = {}, text = '' } = elements[index]!;
    const made = document.createElement(INERT.test(tag) ? 'div' : tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (!DROPPED.test(name) && /^[a-z][\w-]*$/i.test(name)) made.setAttribute(name, value);
    }
    if (tag === 'dialog') made.setAttribute('role', role ?? 'dialog');
    made.classList.add(...classes);
    made.setAttribute('style', 'display: block !important; visibility: visible !important; min-height: 1em');
    made.append(...(inner ? [text.replace(inner.textContent, ''), inner] : [text]));
    inner = made;
  }
  if (inner) document.body.append(inner);
}
