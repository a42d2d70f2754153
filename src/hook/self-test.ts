// The hook rests on private parts of Playwright. If one of them changes, it must say so rather than see too little:
// an assertion of absence that is read as one of presence would have its locator replaced.
import { isDeepStrictEqual } from 'node:util';
import type { Locator, Page } from 'playwright-core';
import { chainOf } from './builders.ts';
import { describeCall } from './calls.ts';
import { detailsOf, selectorOf, type Message } from './message.ts';

const NAME = 'restitch-self-test';
const TIMEOUT = 1;

type Expect = (expression: string, options: object) => Promise<unknown>;

const TRIALS = [
  { kind: 'action', call: (locator: Locator) => locator.click({ timeout: TIMEOUT }) },
  {
    kind: 'absence',
    call: (locator: Locator) =>
      (Reflect.get(locator, '_expect') as Expect).call(locator, 'to.be.visible', { isNot: true, timeout: TIMEOUT }),
  },
];

/** `capture` makes a call, and gives the message that it would have sent to the browser. */
export async function selfTest(
  page: Page,
  capture: (call: () => Promise<unknown>) => Promise<Message | undefined>,
): Promise<void> {
  const locator = page.locator(NAME);
  for (const { kind, call } of TRIALS) {
    const message = await capture(() => call(locator));
    if (!message) throw new Error('the calls of a locator do not pass through it');
    const { params } = message;
    const isUnderstood = isDeepStrictEqual(
      [describeCall(message.call, params).kind, params.selector, params.timeout ?? detailsOf(message).timeout],
      [kind, selectorOf(locator), TIMEOUT],
    );
    if (!isUnderstood || !chainOf(locator)) throw new Error('the calls of a locator have a form that it does not know');
  }
}
