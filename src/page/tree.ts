// The document as a person sees it: open shadow roots are part of the tree, and scripts are not.

const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'head', 'meta', 'link', 'br', 'title', 'desc']);

export const isSeen = (element: Element): boolean => !UNSEEN.has(element.localName);

export function parentOf(node: Node): Element | null {
  return node.parentElement ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : null);
}

export function ancestorsOf(element: Element): Element[] {
  const ancestors: Element[] = [];
  for (let parent = parentOf(element); parent; parent = parentOf(parent)) ancestors.push(parent);
  return ancestors;
}

/** Every element in document order. The strokes of a drawing are left out. */
export function allElements(root: ParentNode = document, found: Element[] = []): Element[] {
  for (let child = root.firstElementChild; child; child = child.nextElementSibling) {
    if (!isSeen(child)) continue;
    const isStroke = child instanceof SVGGeometryElement && !child.id && !child.hasAttribute('class');
    if (!isStroke) found.push(child);
    if (child.shadowRoot) allElements(child.shadowRoot, found);
    allElements(child, found);
  }
  return found;
}

export function isVisible(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && getComputedStyle(element).visibility === 'visible';
}
