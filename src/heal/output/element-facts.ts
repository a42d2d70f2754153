import type { Fingerprint, PageElement } from '../../observed/snapshot.ts';
import type { ElementFacts } from '../../report/element-facts.ts';
import { truncateAtSpace } from '../../text/markdown.ts';

const MAX_LENGTH = 160;
const MAX_MARKS = 12;
const MAX_CONTAINERS = 3;
const SAYS_NOTHING = /^(generic|presentation|none|document|rowgroup|paragraph|cell)$/;

const short = (text: string): string => truncateAtSpace(text, MAX_LENGTH);

function containersOf(elements: PageElement[], { parent }: PageElement): string[] {
  const names: string[] = [];
  for (let at = elements[parent]; at && names.length < MAX_CONTAINERS; at = elements[at.parent]) {
    const title = at.name ?? at.heading;
    if (at.role && !SAYS_NOTHING.test(at.role)) names.unshift(title ? `${at.role} "${short(title)}"` : at.role);
  }
  return names;
}

/** Give it a fingerprint that is redacted: a value under a secret's name is not known as one once it is a mark. */
export function factsOf(fingerprint: Fingerprint | undefined): ElementFacts | undefined {
  const element = fingerprint?.elements[fingerprint.targets[0] ?? -1];
  if (!fingerprint || !element) return undefined;
  const { tag, role, name, text, near, attributes = {}, classes = [] } = element;
  const says = name ?? text;
  const marks = [
    ...classes.map((one) => `.${one}`),
    ...Object.entries(attributes).map(([attribute, value]) => (value ? `${attribute}="${short(value)}"` : attribute)),
  ];
  return {
    kind: role && role !== tag && !SAYS_NOTHING.test(role) ? `${role} <${tag}>` : `<${tag}>`,
    says: says && short(says),
    // Attributes tell more than the dozens of classes that some elements have.
    marks: marks.slice(-MAX_MARKS),
    near: near && short(near),
    within: containersOf(fingerprint.elements, element),
    count: fingerprint.count,
  };
}
