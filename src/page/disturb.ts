const WRONG = '\u2327';

interface Assertion {
  expression: string;
  attribute?: string;
}

function disturbanceFor({ expression, attribute }: Assertion): ((element: Element) => void) | undefined {
  if (/^to\.(have|contain)\.text/.test(expression)) return (element) => element.replaceChildren(WRONG);
  if (/^to\.(have|contain)\.class/.test(expression)) return (element) => element.setAttribute('class', WRONG);
  if (expression === 'to.have.value') return (element) => Object.assign(element, { value: WRONG });
  if (expression === 'to.have.attribute.value' && attribute) return (element) => element.setAttribute(attribute, WRONG);
  return undefined;
}

/**
 * Makes the asserted property of these elements wrong, to see whether the test notices, and keeps it wrong when the
 * app renders again. False when this kind of assertion has no property to change.
 */
export function disturb(elements: Element[], assertion: Assertion): boolean {
  const change = disturbanceFor(assertion);
  if (!change) return false;
  const observer = new MutationObserver(apply);
  function apply(): void {
    elements.forEach(change!);
    observer.takeRecords();
  }
  for (const element of elements) observer.observe(element, { childList: true, attributes: true, subtree: true });
  apply();
  return true;
}
