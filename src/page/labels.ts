// An element's own `labels` searches the whole document each time, which a page with thousands of fields cannot afford.

/** The labels of each field, found once for each document or shadow root. */
export class Labels {
  readonly #roots = new Set<Node>();
  readonly #ofField = new Map<Element | null, HTMLLabelElement[]>();

  of(element: Element): HTMLLabelElement[] {
    const root = element.getRootNode() as Document | ShadowRoot;
    if (!this.#roots.has(root)) {
      this.#roots.add(root);
      for (const label of root.querySelectorAll('label')) {
        if (!this.#ofField.get(label.control)?.push(label)) this.#ofField.set(label.control, [label]);
      }
    }
    return this.#ofField.get(element) ?? [];
  }

  /** Runs code that reads `element.labels`, and gives it ours. */
  lend<T>(element: Element, work: () => T): T {
    if (!('labels' in element) || Object.hasOwn(element, 'labels')) return work();
    Reflect.defineProperty(element, 'labels', { value: this.of(element), configurable: true });
    try {
      return work();
    } finally {
      Reflect.deleteProperty(element, 'labels');
    }
  }
}
