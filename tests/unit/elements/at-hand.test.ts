import { expect, test } from '@jest/globals';
import { atHand } from '../../../src/elements/at-hand.ts';
import { PageView } from '../../../src/identity/view.ts';
import { pageOf } from '../identity/page.ts';

const [MEANT, OTHER] = ['<button it>Save</button>', '<button also>Save</button>'];

function picked(html) {
  const page = pageOf(html);
  const found = atHand(new PageView(page), [...page.also, ...page.targets]);
  return found && { isMeant: found.index === page.targets[0], fact: found.fact };
}

test.each([
  [`<form><input>${OTHER}</form><form><input focused>${MEANT}</form>`, /filling in/],
  [`${OTHER}<dialog added>${MEANT}</dialog>`, /step before opened/],
])('picks the button in %s', (html, fact) => {
  expect(picked(html)).toEqual({ isMeant: true, fact: expect.stringMatching(fact) });
});

test.each([
  ['both are in the form', `<form><input focused>${MEANT}${OTHER}</form>`],
  ['neither is in the form', `<form><input focused></form>${OTHER}<dialog added>${MEANT}</dialog>`],
  ['the focus is on no field', `<form>${OTHER}</form><form><a focused>Help</a>${MEANT}</form>`],
  ['the dialog was open already', `${OTHER}<dialog>${MEANT}</dialog>`],
  ['one is merely new', `${OTHER}<div added>${MEANT}</div>`],
])('picks none when %s', (_, html) => expect(picked(html)).toBeUndefined());
