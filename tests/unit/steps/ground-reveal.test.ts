import { expect, test } from '@jest/globals';
import { aimOf } from '../../../src/steps/ground/aim.ts';
import { readDeed, splitDeeds } from '../../../src/steps/ground/deeds.ts';
import { controlsAfter, waysTo } from '../../../src/steps/ground/reveal.ts';
import { stageOn, viewOf } from '../../support/views.ts';

const file = (name) =>
  `<tr><td id="${name}">${name}</td><td><button id="more ${name}" aria-haspopup="menu" aria-label="Actions"></button></td></tr>`;
const FILES = `<h1>Files</h1><table>${['Budget', 'Minutes old'].map(file).join('')}</table>`;
const MENU =
  '<div role="menu"><button role="menuitem">Rename</button><button role="menuitem" id="go">Delete</button></div>';

const stage = stageOn(viewOf(FILES));
const aim = (sentence) => aimOf(stage, readDeed(splitDeeds(sentence)[0], stage));
const ways = (sentence) => waysTo(stage, aim(sentence));

test("a control that is not on show is looked for at its own record, and at no other's", () => {
  expect(ways('Delete Budget').map((way) => `${way.do} ${way.thing.attributes.id}`)).toEqual([
    'hover Budget',
    'click more Budget',
    'right-click Budget',
    'click Budget',
  ]);
});

test('nothing is opened in a place that the page does not have', () => {
  expect(ways('Delete Budget in the sidebar')).toEqual([]);
});

test("an entry of a record's menu destroys it only if the deed has its whole name", () => {
  const found = (sentence) => {
    const way = ways(sentence).find(({ isMenu }) => isMenu);
    return controlsAfter(stage, way, stageOn(viewOf(FILES + MENU)), aim(sentence)).map(({ text }) => text);
  };
  expect([found('Delete Budget'), found('Delete "Minutes"'), found('Rename "Minutes"')]).toEqual([
    ['Delete'],
    [],
    ['Rename'],
  ]);
});
