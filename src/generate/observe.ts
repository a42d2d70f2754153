// A step is judged as a person reads, and an assertion is exact. This looks at what the page really holds.
import type { Locator } from 'playwright-core';
import { addressOf } from '../steps/act.ts';
import { isAbsence, isCheck, targetOf, type Check } from '../steps/operation.ts';
import type { Session } from '../steps/session.ts';
import { oneLine } from '../text/markdown.ts';
import type { Played } from './run-record.ts';

type Seen = Played['seen'];

interface Facts {
  tag: string;
  text: string;
  attributes: Record<string, string>;
}

const STATE_ATTRIBUTES: Record<string, string[]> = {
  selected: ['aria-selected', 'aria-checked', 'aria-pressed', 'aria-current'],
  expanded: ['aria-expanded'],
};

const factsOf = (element: Locator): Promise<Facts | undefined> =>
  element.evaluateAll(([node]) => {
    if (!node) return undefined;
    const isChoice = node instanceof HTMLSelectElement;
    return {
      tag: node instanceof HTMLInputElement ? node.type : node.localName,
      text: (isChoice ? node.selectedOptions[0] : node)?.textContent ?? '',
      attributes: Object.fromEntries([...node.attributes].map(({ name, value }) => [name, value])),
    };
  });

async function seenOnPage(session: Session, check: Check): Promise<Seen> {
  if (!('value' in check) || check.match !== 'equals') return undefined;
  if (check.check === 'title') return { literal: (await session.page.title()) === session.resolve(check.value) };
  return { literal: /^(\/|https?:)/.test(check.value) && addressOf(session, check.value).href === session.page.url() };
}

async function seenOnElement(session: Session, check: Check, element: Locator): Promise<Seen> {
  const facts = check.check === 'state' || 'value' in check ? await factsOf(element) : undefined;
  if (!facts) return undefined;
  const { tag, text, attributes } = facts;
  if ('value' in check) {
    const [shown, expected] = [oneLine(text), oneLine(session.resolve(check.value))];
    return { tag, literal: check.match === 'equals' ? shown === expected : shown.includes(expected) };
  }
  const name = 'state' in check ? STATE_ATTRIBUTES[check.state]?.find((each) => each in attributes) : undefined;
  return { tag, attribute: name ? [name, attributes[name] ?? ''] : undefined };
}

/** A denial holds of a page that is not there yet, so the test first waits for the place that it is about. */
async function placeOf(session: Session, { operation, locator = [] }: Played): Promise<Played[]> {
  const within = isAbsence(operation) ? targetOf(operation)?.within : undefined;
  const at = locator.findLastIndex(({ method }) => !['filter', 'first', 'last', 'nth'].includes(method));
  const place = locator.slice(0, Math.max(0, at));
  if (!within || !place.length || place.at(-1)?.method === 'contentFrame') return [];
  const isShown = await session
    .locate(place)
    .isVisible()
    .catch(() => false);
  return isShown ? [{ operation: { check: 'visible', target: within }, locator: place }] : [];
}

export async function observe(session: Session, played: Played): Promise<Played[]> {
  const { operation, locator } = played;
  if (!isCheck(operation)) return [played];
  const seen = locator ? seenOnElement(session, operation, session.locate(locator)) : seenOnPage(session, operation);
  // A later action of the same step may be taking the page away. The assertion then takes its lenient form.
  const observed = { ...played, seen: await seen.catch(() => undefined) };
  return [...(await placeOf(session, played)), observed];
}
