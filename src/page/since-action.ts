// What the test's last action changed on the page.
import type { PageElement } from '../observed/snapshot.ts';
import { ancestorsOf } from './tree.ts';

let added = new WeakSet<Node>();
/** The value that each changed attribute had before the action. */
let former = new WeakMap<Node, Map<string, string | null>>();

function note(records: MutationRecord[]): void {
  for (const { target, addedNodes, attributeName, oldValue } of records) {
    for (const node of addedNodes) added.add(node);
    if (!attributeName || attributeName === 'style') continue;
    const values = former.get(target) ?? new Map<string, string | null>();
    if (!values.has(attributeName)) former.set(target, values.set(attributeName, oldValue));
  }
}

let observer: MutationObserver | undefined;

/** Call it just before an action. */
export function markAction(): void {
  observer ??= new MutationObserver(note);
  observer.takeRecords();
  [added, former] = [new WeakSet(), new WeakMap()];
  observer.observe(document, { subtree: true, childList: true, attributes: true, attributeOldValue: true });
}

export function sinceAction(element: Element): Pick<PageElement, 'added' | 'changed'> {
  if (!observer) return {};
  note(observer.takeRecords());
  const changed = [...(former.get(element) ?? [])].flatMap(([name, value]) => {
    if (name !== 'class') return element.getAttribute(name) === value ? [] : [name];
    const before = value?.split(/\s+/) ?? [];
    return [...element.classList].filter((one) => !before.includes(one)).map((one) => `.${one}`);
  });
  return {
    added: [element, ...ancestorsOf(element)].some((one) => added.has(one)) || undefined,
    changed: changed.length ? changed : undefined,
  };
}
