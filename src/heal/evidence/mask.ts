import { namesOf, tokensOf } from '../../elements/names.ts';
import type { Use } from '../../hook/protocol.ts';
import { PageView, type Mask } from '../../identity/view.ts';
import type { Chain } from '../../locator/chain.ts';
import { propertyOf } from '../../locator/methods.ts';
import type { Fingerprint, Snapshot } from '../../observed/snapshot.ts';

/** What a function makes of an element is most often its text. */
export const checksText = ({ method }: Use): boolean =>
  propertyOf(method) === 'text' || method === 'to.match.aria' || method.startsWith('evalOnSelector');

/** A read is checked later, against a value that we do not see: most likely what the element showed last time. */
function maskFor(use: Use, remembered: Fingerprint | undefined): Mask {
  const shown = (remembered?.targets ?? []).flatMap((index) => {
    const { text, attributes } = remembered!.elements[index]!;
    if (use.attribute && use.method !== 'to.have.css') return attributes?.[use.attribute] ?? [];
    return (checksText(use) && text) || [];
  });
  const isKnown = use.expected.length > 0 && use.expected.every((value) => typeof value === 'string');
  const checksValue = use.expected.length > 0 || checksText(use);
  // An empty string masks nothing, and still says that the element's value is under test.
  return [...use.expected, ...(isKnown ? [] : shown), ...(checksValue ? [''] : [])];
}

/** The page as the subject of this use may be looked for in it. `old` is the dead locator. */
export function maskedView(snapshot: Snapshot, use: Use, old: Chain, remembered: Fingerprint | undefined): PageView {
  // Under `toHaveClass`, the locator's own word is the very thing that is checked.
  const names = checksText(use) ? namesOf(tokensOf(old)).filter(({ kind }) => kind !== 'wording') : [];
  return new PageView(
    snapshot,
    maskFor(use, remembered),
    names.map(({ value }) => value),
  );
}
