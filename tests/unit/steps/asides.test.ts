import { expect, test } from '@jest/globals';
import { withoutAsides } from '../../../src/steps/grammar/asides.ts';
import { splitDeeds } from '../../../src/steps/ground/deeds.ts';

test.each([
  ["Now let's open the menu", 'open the menu'],
  ['As an admin, I want to delete Emma', 'delete Emma'],
  ['To tidy up, click Archive', 'click Archive'],
  ['Reload the page just to be sure', 'Reload the page'],
  ['Take a quick look at the list', 'look at the list'],
])('"%s" asks for "%s"', (sentence, plain) => {
  expect(withoutAsides(sentence)).toBe(plain);
});

test.each(['If it is late, click Archive', 'Do not click Archive', 'When the total is 3, click Pay'])(
  'the condition in "%s" is no aside',
  (sentence) => {
    expect(withoutAsides(sentence)).toBe(sentence);
  },
);

test.each([
  ['Settings > Users > Add', ['click Settings', 'click Users', 'click Add']],
  ['Sidebar > Books', ['click Books in the sidebar']],
  ['Name: Ada', ['set Name to Ada']],
])('the note "%s" is split into deeds', (sentence, deeds) => {
  expect(splitDeeds(sentence).map(({ text }) => text)).toEqual(deeds);
});
