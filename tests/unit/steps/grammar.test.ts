import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readStep } from '../../../src/steps/grammar/read.ts';
import { operationSchema } from '../../../src/steps/operation.ts';

const read = (text, role) => readStep(text, role).flatMap(({ operations }) => operations ?? ['unread']);
const named = (name, kind?, more = {}) => ({ name, quoted: true, ...(kind && { kind }), ...more });
const shown = (target, not?) => ({ check: 'visible', target, ...(not && { not }) });

const ACTIONS: [string[], object[]][] = [
  [
    ['Go to /cart.', 'Given I am on "/cart"', 'the user visits `/cart`', 'Open the cart page at /cart'],
    [{ do: 'open', url: '/cart' }],
  ],
  [
    [
      'Click the "Pay" button',
      'When the user clicks on the “Pay” button',
      "They tap the button labelled 'Pay'",
      'PRESS THE "Pay" BUTTON',
      'Please hit the **Pay** button again',
    ],
    [{ do: 'click', target: named('Pay', 'button') }],
  ],
  [
    ['Click "Edit" in the row for "Ada"', 'In the "Ada" row, click "Edit"'],
    [{ do: 'click', target: named('Edit', undefined, { within: named('Ada', 'row') }) }],
  ],
  [['Click the Sign in link'], [{ do: 'click', target: { name: 'Sign in', kind: 'link' } }]],
  [['Click Buy now'], [{ do: 'click', target: { name: 'Buy now' } }]],
  [['Click the last "X" button'], [{ do: 'click', target: named('X', 'button', { position: -1 }) }]],
  [
    [
      'Type "a. b and c" into the "Note" field',
      'I fill in the "Note" box with "a. b and c"',
      'Set the "Note" input to "a. b and c"',
      'In the "Note" field, enter "a. b and c"',
    ],
    [{ do: 'fill', target: named('Note', 'field'), value: 'a. b and c' }],
  ],
  [
    ['Enter ${PIN} in the First name field'],
    [{ do: 'fill', target: { name: 'First name', kind: 'field' }, value: '${PIN}' }],
  ],
  [['Pick "Peru" from the "Land" dropdown'], [{ do: 'select', target: named('Land', 'dropdown'), value: 'Peru' }]],
  [['Untick "News"', 'Turn "News" off', 'Set "News" to off'], [{ do: 'untick', target: named('News') }]],
  [['Press Return', 'hit the Enter key'], [{ do: 'press', key: 'Enter' }]],
  [['Press "Delete"'], [{ do: 'click', target: named('Delete') }]],
  [
    ['Click "A", then "B"', 'Click "A". Click "B".', 'I click "A" and I click "B"'],
    ['A', 'B'].map((name) => ({ do: 'click', target: named(name) })),
  ],
  [['Open a browser and go to /a', 'Visit /a and wait for the page to fully load'], [{ do: 'open', url: '/a' }]],
  [['Press Escape to close the dialog'], [{ do: 'press', key: 'Escape' }]],
  [['Press Tab three times'], Array(3).fill({ do: 'press', key: 'Tab' })],
  [
    ['Open the "Land" dropdown and select "Peru"'],
    [{ do: 'select', target: named('Land', 'dropdown'), value: 'Peru' }],
  ],
  [
    ['Enter username "a" and password "b"'],
    [
      { do: 'fill', target: { name: 'username' }, value: 'a' },
      { do: 'fill', target: { name: 'password' }, value: 'b' },
    ],
  ],
  [['Wait for "Done"', 'Check that "Done" is visible'], [shown(named('Done'))]],
];

const EXPECTATIONS: [string[], object[]][] = [
  [
    ['Then they see "Hi"', '"Hi" should be displayed', 'Verify that the page contains the text "Hi"', '"Hi" shows up'],
    [shown(named('Hi'))],
  ],
  [
    ['I don\'t see "Hi"', '"Hi" is no longer visible', 'There is no "Hi"', '"Hi" disappears', 'The page has no "Hi"'],
    [shown(named('Hi'), true)],
  ],
  [
    ['I see "A" but not "B"', '"A" is shown, but "B" is not', 'The page shows "A" and does not show "B"'],
    [shown(named('A')), shown(named('B'), true)],
  ],
  [
    ['I am on "/a"', 'The browser navigates to `/a`', 'The URL should be /a', 'Redirected to the dashboard (`/a`)'],
    [{ check: 'url', match: 'equals', value: '/a' }],
  ],
  [
    ['The "Go" button is no longer disabled', 'Expect the "Go" button to be enabled'],
    [{ check: 'state', target: named('Go', 'button'), state: 'enabled' }],
  ],
  [
    ['The table has more than two rows', 'There are at least 3 rows in the table'],
    [{ check: 'count', target: { kind: 'row', within: { kind: 'table' } }, match: 'at-least', count: 3 }],
  ],
  [
    ['The URL contains "a" but not "b"'],
    [
      { check: 'url', match: 'contains', value: 'a' },
      { check: 'url', match: 'contains', value: 'b', not: true },
    ],
  ],
  [
    ['The list contains 1 item', 'The list has a single item'],
    [{ check: 'count', target: { kind: 'item', within: { kind: 'list' } }, match: 'equals', count: 1 }],
  ],
  [['The login page does not show "Hi"'], [shown({ name: 'login', kind: 'page' }), shown(named('Hi'), true)]],
  [
    ['The page loads with the heading "Hi"', 'The page loads and shows a "Hi" heading'],
    [shown(named('Hi', 'heading'))],
  ],
  [['The URL no longer shows "a"'], [{ check: 'url', match: 'contains', value: 'a', not: true }]],
  [['The "Go" button is available'], [{ check: 'state', target: named('Go', 'button'), state: 'enabled' }]],
  [['The logo is visible'], [shown({ name: 'logo', kind: 'image' })]],
  [['"A" is replaced by "B"'], [shown(named('B')), shown(named('A'), true)]],
  [
    ['No console errors were logged', 'The console is clean', 'The console does not show any errors'],
    [{ check: 'no-console-errors' }],
  ],
];

const cases = (table, role) => table.flatMap(([texts, operations]) => texts.map((text) => [text, role, operations]));

test.each([...cases(ACTIONS, 'action'), ...cases(EXPECTATIONS, 'expectation')])(
  'reads %s',
  (text, role, operations) => {
    expect(read(text, role)).toEqual(operations);
  },
);

test.each([
  ['action', 'Click "Save" if it is enabled'],
  ['action', 'Click "Save" several times'],
  ['action', 'Click "Save" 0 times'],
  ['expectation', 'The URL is not `/orders/:id`'],
  ['expectation', 'The "Docs" link goes to "/docs"'],
  ['expectation', '"Error" never appears'],
  ['expectation', 'The URL is "/a" but not "/b"'],
  ['expectation', '"Sale" is shown at the top'],
  ['action', 'Do not click "Save"'],
  ['action', 'Click "Save" and do whatever it asks'],
  ['action', 'Clikc the "Save" button'],
  ['action', 'Click "Save" to show the total'],
  ['action', 'Enter a valid email address in the Email field'],
  ['action', 'Enter password in the Password field'],
  ['action', 'Check the total'],
  ['action', 'Delete all but Emma'],
  ['action', 'Delete all books, excluding Emma'],
  ['action', 'Click Delete in the row above Emma'],
  ['action', 'Delete the draft Emma'],
  ['action', 'Observe 9 rows'],
  ['expectation', 'A row is added to the table'],
  ['expectation', 'The "Mug" row is shown as before'],
  ['expectation', 'Click "Save"'],
  ['expectation', '"Saved" is shown in green'],
  ['expectation', 'A red "Error" message is shown'],
  ['expectation', 'The "Save" button is visible and looks great'],
  ['expectation', '"A" or "B" is visible'],
  ['expectation', 'The unread "Welcome" email is shown'],
  ['expectation', 'The list does not show only "A"'],
  ['expectation', '"A" appears long before "B"'],
  ['expectation', '"A" is shown for 3 seconds'],
  ['expectation', 'Every button is disabled'],
  ['expectation', 'The page shows "Saved" prominently'],
  ['expectation', 'I see 3 overdue invoices'],
  ['expectation', 'It says "2"'],
])('a partly understood %s is not understood: %s', (role, text) => {
  expect(read(text, role)).toEqual(['unread']);
});

const WORDS =
  'click type into the a "A" "B" button field row for in and , then not no is should be visible see I it with of 3 rows select from'.split(
    ' ',
  );
const soup = fc.array(fc.constantFrom(...WORDS), { maxLength: 12 }).map((words) => words.join(' '));
const settings = { seed: 7, numRuns: 2000 };

test('whatever is read is valid data, and keeps every quoted value', () => {
  fc.assert(
    fc.property(fc.oneof(soup, fc.string()), fc.constantFrom('action', 'expectation'), (text, role) => {
      for (const { text: sentence, operations } of readStep(text, role)) {
        if (!operations) continue;
        operations.forEach((operation) => operationSchema.parse(operation));
        for (const value of sentence.match(/"[AB]"/g) ?? []) expect(JSON.stringify(operations)).toContain(value);
      }
    }),
    settings,
  );
});

test('a quoted value is never read as grammar', () => {
  fc.assert(
    fc.property(soup, (words) => {
      const value = words.replaceAll('"', '');
      expect(read(`Type "${value}" into the Note field`, 'action')).toMatchObject([{ do: 'fill', value }]);
    }),
    { ...settings, numRuns: 200 },
  );
});
