import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readClaims } from '../../../src/steps/ground/claims.ts';
import { readDeed, splitDeeds } from '../../../src/steps/ground/deeds.ts';
import { readingsOf } from '../../../src/steps/retell.ts';

const onPage = (text, role = 'expectation') => readingsOf(text, role as never, 1)[0].onPage;

test('a statement falls into clauses, each with its own polarity', () => {
  expect(onPage('The sheet goes away, and Emma sits at the bottom of the shelf')).toEqual([
    'The page must rule out: sheet',
    'The page must bear out: "Emma", bottom, shelf',
  ]);
});

test.each([
  'Dune or Emma sits on the shelf',
  'Dune is not ticked or disabled',
  'Dune never sits on the shelf',
  'Dune sits on the shelf if Emma does',
])('no page can bear out "%s"', (text) => {
  expect(readClaims(text)).toBeUndefined();
});

test('an instruction falls into deeds, and a list of values stays one', () => {
  const deeds = splitDeeds('In the dialog, enter "a, b" and "c", then I save it and confirm when asked.');
  expect(deeds.map(({ text }) => text)).toEqual([
    'enter "a, b" and "c" in the dialog',
    'save it',
    'confirm when asked',
  ]);
});

test('any run of words is read or left, and no name in it is dropped', () => {
  const words =
    'the a no not only is are shows says that and but or , : with of in to it I two 3 row rows gone ticked which'.split(
      ' ',
    );
  const token = fc.oneof(fc.constantFrom(...words), fc.constant('"Zq"'));
  fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 12 }), (tokens) => {
      let count = 0;
      const sentence = tokens.map((each) => (each === '"Zq"' ? `"Zq${count++}"` : each)).join(' ');
      for (const deed of splitDeeds(sentence)) readDeed(deed, { shown: () => undefined });
      const read = JSON.stringify(readClaims(sentence));
      for (let at = 0; read && at < count; at++) expect([sentence, read.includes(`Zq${at}`)]).toEqual([sentence, true]);
    }),
    { seed: 20, numRuns: 3000 },
  );
});
