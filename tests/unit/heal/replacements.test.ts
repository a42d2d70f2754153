// With nothing recalled, the app's diff says which element a dead name may have meant.
import { expect, test } from '@jest/globals';
import { nominateByWords } from '../../../src/elements/by-words.ts';
import { namesOf, tokensOf } from '../../../src/elements/names.ts';
import { PageView } from '../../../src/identity/view.ts';
import { segmentsOf, stepsOf } from '../../../src/locator/parse-chain.ts';
import { appNames, versionsOf } from '../identity/evidence.ts';
import { pageOf } from '../identity/page.ts';

const css = (value) => [{ method: 'locator', value }];
const named = (name) => {
  const given = typeof name === 'string' ? name : { regex: name.source, flags: name.flags };
  return [{ method: 'getByRole', value: 'button', options: { name: given } }];
};

/** Of the chain's tokens, only a role or a tag still holds of anything. */
function nominated(chain, { code, page = code, mask = [] }): string {
  const view = new PageView(pageOf(versionsOf(page)[1].replaceAll('\n', '')), mask);
  const [segment] = segmentsOf(chain);
  const steps = stepsOf(chain, segment);
  const pool = [...view.elements.keys()];
  const holders = ({ kind, value }) =>
    pool.filter((index) => /^(role|tag)$/.test(kind) && view.at(index)[kind] === value);
  const holds = new Map(steps.flatMap(({ tokens }) => tokens).map((token) => [token, new Set(holders(token))]));
  const space: any = { view, chain, segment, steps, firstOpen: 0, pool, holds, parameters: [], method: 'click' };
  const { targets, fit } = nominateByWords(space, appNames(code, { hasDiff: true }).replacementsFor(undefined));
  return [fit.level, ...[...targets, ...fit.rivals].map((index) => view.at(index).text)].join(': ');
}

const buttons = (...texts) => texts.map((text) => `<button>${text}</button>`).join('\n');

test.each([['Forget this'], [/Forget this/], [/^forget\s+this device$/i], [/(Forget|Drop) th/]])(
  'the name %s finds the button whose label the diff rewords',
  (name) => {
    const code = buttons('Pair', '«Forget this device→Unlink»', 'Rename');
    expect(nominated(named(name), { code })).toBe('partial: Unlink');
  },
);

test.each([
  [
    'a test id',
    '[data-testid="wipe"]',
    '«<a data-testid="wipe" href="/a">→<a\n  href="/b"\n  data-testid="reset"\n>»Go</a>',
  ],
  ['an id', '#wipe', '«<a id="wipe">→<button id="reset" type="button">»Go</a>'],
  ['a class', '.wipe', '<a class="«wipe p-2→reset p-4»">Go</a>'],
  ['a placeholder', '[placeholder="Town"]', '«<b placeholder="Town">→<i placeholder="Where to?" lang="en">»Go</b>'],
  ['a label', '[aria-label="Town"]', '«<a aria-label="Town">→<a aria-label="Destination" lang="en">»Go</a>'],
])('%s is followed on a line that changed in other ways too', (_, selector, code) => {
  expect(nominated(css(selector), { code: `<a class="p-4">Stay</a>\n${code}` })).toBe('partial: Go');
});

test('of the names that a hunk brings, the one on the most similar line is meant', () => {
  const code = `«<button type="submit" form="trip">Book</button>→<button>Share</button>\n<button type="submit" form="trip" lang="en">Reserve</button>»`;
  expect(nominated(named('Book'), { code })).toBe('partial: Reserve');
});

test('two new names with the same claim are a tie', () => {
  const code = `«${buttons('Book')}→${buttons('Share', 'Reserve')}»`;
  expect(nominated(named('Book'), { code })).toMatch(/^partial: \w+: \w+$/);
});

test('a translation whose key changed is followed to its new place in the catalogue', () => {
  const code = `t('device.«forget→unlink»');\n--\n«"forget": "Vergessen",\n→»"pair": "Koppeln",\n«→"share": "Teilen",\n"unlink": "Trennen",\n»--`;
  expect(nominated(named('Vergessen'), { code, page: buttons('Teilen', 'Trennen') })).toBe('partial: Trennen');
});

test("a template's new fixed part is found in the text that it makes", () => {
  const code = '<button>«Forget→Unlink» {device}</button>';
  expect(nominated(named(/Forget/), { code, page: buttons('Pair', 'Unlink Tablet') })).toBe('partial: Unlink Tablet');
});

test.each([
  ['the old name only moved', `«${buttons('Book')}→${buttons('Share', 'Print')}»\n<hr>\n«→<template>Book</template>»`],
  ['the new name only moved', `«${buttons('Book')}→<button lang="en">Share</button>»\n<hr>\n«<i>Share</i>→»`],
  ['the new name is in another hunk', `«${buttons('Book')}\n→»<hr>\n«→${buttons('Share')}»`],
])('nothing is nominated when %s', (_, code) => {
  expect(nominated(named('Book'), { code, page: buttons('Share') })).toBe('none');
});

test('a guess never picks an element for showing the expected value', () => {
  const code = '«<p id="state">→<p id="shipped" lang="en">»Shipped</p>';
  expect(nominated(css('#state'), { code })).toBe('partial: Shipped');
  expect(nominated(css('#state'), { code, mask: ['Shipped'] })).toBe('none');
});

test('the judge hears of the whole text that a pattern stood for, unless it could be either of two', async () => {
  const lostIn = async (code) => {
    const change = { lost: namesOf(tokensOf(named(/^forget/i) as any)), newKinds: [] };
    const page: any = { codeUrls: async () => [] };
    return (await appNames(code, { hasDiff: true }).describe(change, page, undefined)).lost[0];
  };
  expect(await lostIn(buttons('«Forget device→Unlink»'))).toMatchObject({
    value: 'Forget device',
    source: { before: 1, now: 0 },
    successor: { value: 'Unlink' },
  });
  expect((await lostIn(buttons('«Forget device→Unlink»', '«Forget all→Reset»'))).successor).toBeUndefined();
});

test('a new test id is a full fit only where nothing else in its file changed', () => {
  const chain = css('[data-testid="approve"]');
  const code = (handler) => `<a\n data-testid="«approve→escalate»"\n onclick="${handler}"\n>Go</a>`;
  expect(nominated(chain, { code: code('go()') })).toBe('full: Go');
  expect(nominated(chain, { code: code('«approve()→escalate()»') })).toBe('partial: Go');
});
