// What the test's last action changed on the page.
import type { PageElement } from '../observed/snapshot.ts';
import { ancestorsOf } from './tree.ts';

let added = new WeakSet<Node>();
/** The value that each changed attribute had before the action. */
let former = new WeakMap<Node, Map<string, string | null>>();

/** How many children each element has lost, less those that it gained. */
let losses = new Map<Node, number>();

const elementsIn = (nodes: NodeList): number => [...nodes].filter((node) => node instanceof Element).length;

function note(records: MutationRecord[]): void {
  for (const { target, addedNodes, removedNodes, attributeName, oldValue } of records) {
    for (const node of addedNodes) added.add(node);
    const loss = elementsIn(removedNodes) - elementsIn(addedNodes);
    if (loss) losses.set(target, (losses.get(target) ?? 0) + loss);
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
  [added, former, losses] = [new WeakSet(), new WeakMap(), new Map()];
  observer.observe(document, { subtree: true, childList: true, attributes: true, attributeOldValue: true });
}

/** The list that lost most of its items, as `12 to 3`. Its items all have one tag. */
export function shortenedList(): string | undefined {
  note(observer?.takeRecords() ?? []);
  const lists = [...losses].flatMap(([list, lost]) => {
    const items = list instanceof Element && list.isConnected && lost > 0 ? [...list.children] : [];
    const isList = items.length > 0 && items.every(({ localName }) => localName === items[0]!.localName);
    return isList ? [{ lost, left: items.length }] : [];
  });
  const [most] = lists.sort((a, b) => b.lost - a.lost);
  // A message that goes away leaves one child fewer too.
  return most && most.lost > 1 ? `${most.left + most.lost} to ${most.left}` : undefined;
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
