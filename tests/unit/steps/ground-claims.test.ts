import { describe, expect, test } from '@jest/globals';
import { judge } from '../../../src/steps/ground/claims.ts';
import { stageOn, viewOf } from '../../support/views.ts';

const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
const table = (heads, ...rows) =>
  `<table><tr>${heads.map((head) => `<th>${head}</th>`).join('')}</tr>${rows.map((cells) => row(...cells)).join('')}</table>`;
const chore = (name, box = '', button = '') =>
  `<li class="chore"><input type="checkbox" ${box}><span>${name}</span><button ${button}>Archive</button></li>`;
const chores = (...items) => `<h1>Chores</h1><ul class="chores">${items.join('')}</ul>`;

const CHORES = chores(chore('<s>Sweep</s>', 'checked', 'disabled'), chore('Dust'), chore('Mop'));
const ORDERS = `<h1>Orders</h1><p>Limit: 100</p>${table(
  ['Name', 'Status', 'Stock', 'Reviewer', 'Note'],
  ['Mug', 'Draft', '4', 'Bob', 'Not paid'],
  ['Lamp', 'Closed', '7', 'Ada King', 'Urgent'],
  ['Desk', 'Sent', '1,250', 'Ada Byron', 'Paid'],
)}<p>Total: 125</p><button disabled>Export</button>`;
const FORM = `<form><input aria-label="Title" value="Quokka"><select aria-label="Helper" options="Ada,Bob">Ada</select>
  <button class="is-disabled">Send</button></form>`;
const counted = (count) => viewOf(`<nav><a href="/">Home</a><p>Count: ${count}</p></nav>`);
const told = (text) =>
  stageOn(viewOf(`<h1>Files</h1><p role="status">${text}</p>`), { before: viewOf('<h1>Files</h1>') });
const lists = (...names) => names.map((own) => `<ul><li>${own} one</li><li>${own} two</li></ul>`).join('');

/** Each kind of false claim, with the true ones nearest to it. */
const KINDS = {
  'a word beside a name is a claim too': [
    stageOn(viewOf(CHORES)),
    ['I see the Dust chore', 'Sweep is ticked'],
    [
      'I see Dust ticked',
      'The list shows Mop first',
      'The list shows Mop, then Sweep',
      'I see Dust overdue',
      'I see Dust archived',
      'The archived Dust chore is listed',
      'Dust is flagged',
      'The list shows exactly Dust and Mop',
      'Mop is second last',
      'Mop stops being listed',
      'The list shows all chores but Mop',
      'Mop is directly below Sweep',
    ],
  ],
  'what is said of several must hold of each': [
    stageOn(viewOf(CHORES)),
    ['An Archive button is disabled', 'One chore is ticked', 'All the chores are listed'],
    [
      'Every Archive button is disabled',
      'No Archive button is disabled',
      'The Archive button is disabled',
      'The buttons are disabled',
      'Both chores are listed',
      'All two chores are unticked',
      'Zero chores are expanded',
      'The first chore is not crossed out',
    ],
  ],
  '"all" is not what a filter has left': [
    stageOn(viewOf(chores(chore('Dust'), chore('Mop'))), { before: viewOf(CHORES) }),
    ['Sweep has disappeared', 'Two chores are listed'],
    [
      'All the chores are listed',
      'Polish has disappeared',
      'Another chore appears',
      'A chore is added',
      'Two more chores appear',
      'The chore I just added is listed',
    ],
  ],
  'a value belongs to its own column and row': [
    stageOn(viewOf(ORDERS)),
    ["Mug's reviewer is Bob", 'The stock of Mug is 4', 'The paid Desk row is listed'],
    [
      'The price of Mug is 4',
      "Mug's manager is Bob",
      "Mug's phone is shown",
      'Ada has a stock of 7',
      'The paid Mug row is listed',
      'The urgent Mug is listed',
      'Mug, the urgent order, is listed',
    ],
  ],
  'a comparison is no place': [
    stageOn(viewOf(ORDERS)),
    ['The total is 125', 'Mug is listed before Lamp'],
    ['The total is under 125', 'The total is below 100', 'The limit is above 125', 'Mug was created before Lamp'],
  ],
  'a status is more than being there': [
    stageOn(viewOf(ORDERS)),
    ['Desk is sent', 'The Export button is visible'],
    ['Mug is sent', 'Lamp is not closed', 'The Export button is available'],
  ],
  'a denial covers all that it names, where it says': [
    stageOn(viewOf(ORDERS, 'http://localhost/?sort=newest'), { prompts: ['Remove Quokka?'] }),
    ['There are no rows for Grace or Alan', 'Grace is not in the table'],
    [
      'There are no rows for Grace or Mug',
      'The Lamps are not in the table',
      'The stock of Desk is not 1250',
      'Bob is not in the row for Lamp or in the table',
      'The URL no longer holds "newest"',
      'The prompt makes no mention of "Quokka"',
      'The downloaded file does not contain "Grace"',
      'Grace is not in the trash',
    ],
  ],
  'a field shows what was typed, and a dropdown has its options': [
    stageOn(viewOf(FORM), { typed: ['Quokka'] }),
    ['The Title field does not hold "Wombat"', 'Grace is not in the Helper dropdown'],
    [
      'The Title field no longer holds "Quokka"',
      'The form no longer shows "Quokka"',
      '"Quokka" is not in the Title field',
      '"Quokka" is gone',
      'Bob is not in the Helper dropdown',
      'There is no Bob option',
      'The Send button is not disabled',
    ],
  ],
  'another list being empty says nothing': [
    stageOn(viewOf(`${lists('Red', 'Blue')}<p>No results found</p>`)),
    [],
    ['There are no books'],
  ],
  'a heading over nothing is no record': [
    stageOn(viewOf(`${ORDERS}<h2>Invites</h2><p>No invites yet</p>`)),
    ['Mug is listed'],
    ['An invite is listed', 'Invites are listed', 'There is an invite for Bob'],
  ],
  'a change needs a difference': [
    stageOn(counted(2), { before: counted(2) }),
    ['The count is unchanged'],
    ['The count rises to 2', 'The count increases in the navigation', 'The count changes in the navigation'],
  ],
  'an address and a tick are changes': [
    stageOn(viewOf(chores(chore('Dust', 'checked'), chore('Mop')), 'http://localhost/b'), {
      before: viewOf(chores(chore('Dust'), chore('Mop'))),
    }),
    ['Mop is unchanged'],
    ['The URL is unchanged', 'Dust is unchanged'],
  ],
  'a list "in that order" is in that order': [
    stageOn(viewOf(ORDERS)),
    ['The table lists Mug, Lamp and Desk in that order', 'Lamp is between Mug and Desk'],
    ['The table lists Lamp, Mug and Desk in that order', 'Mug is between Lamp and Desk'],
  ],
  '"nothing else" leaves no other record': [
    stageOn(viewOf(chores(chore('Dust'), chore('Mop'))), { before: viewOf(CHORES) }),
    ['I see Dust and Mop and nothing else', 'Sweep is nowhere to be seen'],
    ['I see Dust and nothing else', 'Mop is nowhere to be seen'],
  ],
  'a sentence of the page bears out its own value': [
    stageOn(viewOf('<h1>Invoice</h1><p>Amount due: $310. Please pay by Friday.</p><p>Fee: $31</p>')),
    ['The amount due is $310'],
    ['The amount due is $31', 'The fee is $310'],
  ],
  'a word may stand for the one before, and a verb name a button': [
    stageOn(
      viewOf(
        `<h1>Archive (2)</h1>${table(['Name', 'Archived', 'Paris'], ['Mug', 'today', '<button>Restore</button>'], ['Lamp', 'today', 'x'])}`,
      ),
    ),
    [
      'The table has a column for Name and one for Paris',
      'Mug appears in the archive, with a button to restore it',
      'The names are Mug and Lamp, in that order',
    ],
    [
      'The table has a column for Name and one for Oslo',
      'Lamp appears in the archive, with a button to restore it',
      'Mug appears in the archive, with a button to share it',
      'Mug has no button to restore it',
      'Mug is not in the archive',
      'The names are Lamp and Mug, in that order',
      'The names are Mug and Desk',
      'The names are Mug and Mug',
      'The name is Archived',
    ],
  ],
  'a failure does not report success': [
    told('Deletion failed'),
    ['A message says that the deletion failed'],
    ['A message says that it was deleted'],
  ],
  'a warning does not report the deed': [
    told('2 of 5 files will be deleted'),
    ['A message says that 2 of 5 files will be deleted'],
    [
      'A message says that the files were deleted',
      'A message says that all files will be deleted',
      'A message says that 5 of 2 files will be deleted',
    ],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, [stage, truths, lies]: any) => {
  const holds = (claim) => judge(stage, claim, (text) => text).holds;
  test('no false claim passes, and the true ones do', () => {
    expect({ passed: lies.filter(holds), left: truths.filter((claim) => !holds(claim)) }).toEqual({
      passed: [],
      left: [],
    });
  });
});
