// Of several matches of a click, with nothing remembered: the one where the test is at work.
import { isDialog } from '../identity/place.ts';
import type { PageView } from '../identity/view.ts';

export interface AtHand {
  index: number;
  fact: string;
}

const isForm = (view: PageView, index: number): boolean =>
  view.at(index).tag === 'form' || view.at(index).role === 'form' || isDialog(view.at(index));

/** Undefined unless exactly one of them is in the form being filled in or, with no such form, in a new dialog. */
export function atHand(view: PageView, matches: number[]): AtHand | undefined {
  const field = view.elements.findIndex(({ focused }) => focused);
  const isTyping = field >= 0 && /^(field|choice)$/.test(view.traits(field).family);
  const form = isTyping ? view.ancestors(field).find((one) => isForm(view, one)) : undefined;
  const isInNewDialog = (index: number): boolean =>
    view.ancestors(index).some((one) => view.at(one).added && isDialog(view.at(one)));
  const [index, other] = matches.filter((one) => (form === undefined ? isInNewDialog(one) : view.contains(form, one)));
  if (index === undefined || other !== undefined) return undefined;
  const place = form === undefined ? 'the dialog that the step before opened' : 'the form that the test was filling in';
  return { index, fact: `a place in ${place}` };
}
