import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fillTemplate, matchTemplate, parametersOf, templateOf } from '../../../src/heal/template.ts';

const css = (value): any => ({ method: 'locator', value });

/** What a repair of `from` to `to`, made for one set of parameters, does to another link. */
function carry(from, to, written, other) {
  const parameters = parametersOf(from, written);
  const bindings = matchTemplate(templateOf([from], parameters), [other]);
  return bindings && fillTemplate(templateOf([to], parameters), bindings);
}

test('a repair made for one parameter holds for any other', () => {
  const name = fc.string({ minLength: 1 }).filter((text) => !text.includes('"'));
  fc.assert(
    fc.property(fc.oneof(name, fc.constantFrom('li', 'row', 'data', 'name', 'item')), name, (first, second) => {
      const [was, now] = [(one) => css(`li.row[data-name="${one}"]`), (one) => css(`li.item[data-name="${one}"]`)];
      expect(carry(was(first), now(first), [first], was(second))).toEqual([now(second)]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.each([
  ['a digit that the tag has too', (n) => `h3:text-is("${n}")`, (n) => `h2:text-is("${n}")`, ['3'], ['7']],
  ['two parameters', (r, c) => `#r-${r} .c-${c}`, (r, c) => `#row-${r} .c-${c}`, ['1', '2'], ['8', '9']],
  ['two equal parameters', (r, c) => `#r-${r} .c-${c}`, (r, c) => `#row-${r} .c-${c}`, ['1', '1'], ['8', '9']],
])('%s', (_, was: any, now: any, first, second) => {
  expect(carry(css(was(...first)), css(now(...first)), first, css(was(...second)))).toEqual([css(now(...second))]);
});

test('a parameter that is a whole value keeps its type, and can move to another place', () => {
  const name = { regex: '^Tea', flags: 'i' };
  const role = (value): any => ({ method: 'getByRole', value: 'link', options: { name: value } });
  expect(
    carry({ method: 'getByText', value: 'Milk' }, role('Milk'), ['Milk'], { method: 'getByText', value: name }),
  ).toEqual([role(name)]);
});

test.each([
  ['another text', css('#savex')],
  ['another method', { method: 'getByText', value: '#save.' }],
  ['more options', { ...css('#save.'), options: { hasText: 'Tea' } }],
])('a link with %s does not match', (_, other) => {
  expect(carry(css('#save.'), css('#keep'), [], other)).toBeUndefined();
});
