import { expect, test } from '@jest/globals';
import { readDeed, splitDeeds } from '../../../src/steps/ground/deeds.ts';
import { Doer } from '../../../src/steps/ground/doer.ts';
import { stageOn, viewOf } from '../../support/views.ts';

const book = (name, state, button = '') =>
  `<tr><td>${name}</td><td>${state}</td><td><button id="${name}" ${button}>Delete</button></td></tr>`;
const shelf = (...rows) => `<h1>Books</h1><table><tr><th>Name</th><th>State</th><th></th></tr>${rows.join('')}</table>`;
const task = (name) =>
  `<li class="task"><input id="${name}" type="checkbox"><span>${name}</span><button id="x ${name}" aria-label="Delete ${name}"></button></li>`;

const PAGES = {
  books: shelf(book('Dune', 'Draft'), book('Emma', 'Lent'), book('Ulysses', '2 copies')),
  locked: shelf(book('Dune', 'Draft', 'disabled'), book('Dune Messiah', 'Lent'), book('Emma Two', 'Lent')),
  project: '<h1>Comments</h1><button id="project">Delete project</button><button id="order">Cancel order</button>',
  bulk: `${shelf(book('Emma', 'Lent'))}<button id="all">Delete all</button>`,
  teams: `<ul><li><a id="Apollo" href="/1">Apollo</a><i>Ada</i><button id="x">Delete</button></li>
    <li><a href="/2">Comet</a><i>Bob</i><button>Delete</button></li></ul>`,
  tasks: `<ul class="tasks">${task('Sweep')}${task('Dust')}</ul>`,
  people: '<ul><li><a id="Ada" href="/1">Ada</a><i>Guest</i></li><li><a href="/2">Bob</a><i>Guest</i></li></ul>',
};

/** What would be done, to which id. Undefined when the step is left unjudged with nothing done. */
async function outcomeOf(page, sentence) {
  const stage = stageOn(viewOf(PAGES[page]));
  const done = [];
  const doer = new Doer({ quote: (text) => text } as never, undefined);
  doer.stage = async () => stage;
  doer.do = async () => undefined;
  doer.on = async (_, [thing, another], operationFor) => {
    if (!thing || another) return { status: 'unjudged' } as never;
    const operation: any = operationFor({});
    if (!/hover|right/.test(operation.do)) done.push(`${operation.do} ${thing.attributes.id ?? thing.text}`);
    return undefined;
  };
  const deed = readDeed(splitDeeds(sentence)[0], stage);
  const problem = !deed || (await doer.carryOut(stage, deed));
  return problem && !done.length ? undefined : done.join();
}

test.each([
  ['books', 'Delete Emma', 'click Emma'],
  ['books', 'Get rid of the Emma novel', 'click Emma'],
  ['books', 'Delete the lent book', 'click Emma'],
  ['books', 'Delete Emma from the table', 'click Emma'],
  ['books', 'Delete the second row', 'click Emma'],
  ['books', 'Click Delete beside Emma', 'click Emma'],
  ['books', 'Look at Emma', ''],
  ['locked', 'Delete Dune Messiah', 'click Dune Messiah'],
  ['project', 'Delete the project', 'click project'],
  ['project', 'Cancel the order', 'click order'],
  ['teams', "Open Apollo's details", 'click Apollo'],
  ['teams', 'Remove Apollo', 'click x'],
  ['tasks', 'Remove Dust', 'click x Dust'],
  ['tasks', 'Open Dust', 'click Dust'],
  ['tasks', 'Mark Dust as active', 'untick Dust'],
])('on %s, "%s" is done', async (page, sentence, done) => {
  expect(await outcomeOf(page, sentence)).toBe(done);
});

test.each([
  ['books', 'Delete all but Emma'],
  ['books', 'Delete the books other than Emma'],
  ['books', 'Delete the row below Emma'],
  ['books', 'Click Delete in the row above Emma'],
  ['books', 'Delete the book without Draft'],
  ['books', 'Delete 2 books'],
  ['books', 'Delete the second to last row'],
  ['books', 'Delete the draft Emma'],
  ['books', 'Delete the cover of Emma'],
  ['books', "Delete Emma's cover"],
  ['books', 'Delete Emma when it is overdue'],
  ['books', 'Delete Emma in the sidebar'],
  ['books', 'Click Delete for Emma in the dialog'],
  ['books', 'Leave the club'],
  ['books', 'Observe 9 rows'],
  ['locked', 'Delete Dune'],
  ['locked', 'Delete "Emma"'],
  ['locked', 'Delete the first one'],
  ['project', 'Delete the comment'],
  ['project', 'Dismiss the banner'],
  ['bulk', 'Delete all, but keep the lent one'],
  ['teams', 'Remove Ada from Apollo'],
  ['teams', 'Open the settings of Apollo'],
  ['tasks', 'Check Dust is listed'],
  ['people', 'Disable Ada in the sidebar'],
])('on %s, "%s" does nothing and does not pass', async (page, sentence) => {
  expect(await outcomeOf(page, sentence)).toBeUndefined();
});
