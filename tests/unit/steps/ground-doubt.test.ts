import { expect, test } from '@jest/globals';
import { judge, readClaims } from '../../../src/steps/ground/claims.ts';
import { doubtAbout } from '../../../src/steps/ground/doubt.ts';
import { stageOn, viewOf } from '../../support/views.ts';

const rule = (name, owner, ...ticks) =>
  `<tr><td><a href="/${name}">${name}</a></td><td>${owner}</td>${ticks.map((tick) => `<td><input type="checkbox" ${tick}></td>`).join('')}</tr>`;
const rules = (...rows) =>
  `<h1>Rules</h1><table><tr><th>Name</th><th>Owner</th><th>Paris</th><th>Oslo</th></tr>${rows.join('')}</table>`;
const [LATE, FREE] = [rule('late-fee', 'Ada', 'checked', ''), rule('free-post', 'Bob', '', '')];
const GUIDES = `<aside><h2>Billing</h2><ul><li><a href="/1">Refunds</a></li><li><a href="/2">Invoices</a></li></ul>
  <h2>Account</h2><ul><li><a href="/3">Passwords</a></li><li><a href="/4">Gift cards</a></li></ul></aside>
  <main><h1>Refunds</h1><p>Cash is not refunded. Cards are credited within 5 days, and cheques within 14 days.</p><p concealed>Draft note</p></main>`;

const STAGES = {
  rules: stageOn(viewOf(rules(LATE, FREE))),
  removed: stageOn(viewOf(`${rules(LATE)}<p role="status">free-post was removed</p>`), {
    before: viewOf(rules(LATE, FREE)),
  }),
  chores: stageOn(
    viewOf(`<ul class="chores"><li><input type="checkbox" checked><span>Dust</span></li>
      <li><input type="checkbox"><span>Mop</span></li></ul><p>1 chore left</p>`),
  ),
  orders: stageOn(
    viewOf(`<div role="tablist"><button role="tab" class="active">Open (1)</button><button role="tab">Sent (7)</button></div>
      <p>Order #1001</p><p>José Núñez</p><p>$1,200.50</p><p>Not paid</p>`),
  ),
  guides: stageOn(viewOf(GUIDES)),
  notes: stageOn(
    viewOf(`<table><tr><td>Budget</td><td>Draft</td><td><button>Copy</button></td></tr>
      <tr><td>Minutes</td><td>Published</td><td></td></tr></table>`),
  ),
};
STAGES.notes.surroundings.memory.name('Budget');

test.each([
  ['guides', '"Draft note" is visible', '"Refunds" is visible', 'where nobody can see it'],
  ['rules', 'The "fee" rule is listed', 'The "late-fee" rule is listed', 'only part of a longer name'],
  ['removed', '"free-post" is still listed', 'A message shows "free-post"', 'only in a message'],
  ['guides', 'Passwords is listed under Billing', 'Invoices is listed under Billing', 'under another heading'],
  ['guides', 'The Invoices article is displayed', 'The Refunds article is displayed', 'listed, and not open'],
  ['rules', '"late-fee" was added', '"late-fee" is listed', 'was there before'],
  ['rules', '"free-post" is enabled', 'The "free-post" link is enabled', 'has a switch'],
  ['chores', 'Dust is active', 'Dust is ticked', 'is ticked'],
  ['chores', 'The Dust details are visible', 'The Dust chore is visible', 'nothing has opened'],
  ['chores', '2 chore left', '1 chore left', 'says "1 chore left"'],
  ['orders', 'Order 1001 is not listed', 'Order 100 is not listed', 'another spelling'],
  ['orders', '"Jose Nunez" is not shown', '"Paid" is not shown', 'another spelling'],
  ['orders', '"$1200.50" is not shown', '"$1,200" is not shown', 'another spelling'],
  ['orders', 'The Sent tab lists 1 order', 'The Sent tab shows 7', 'not the tab that is open'],
  ['guides', 'The search results include Invoices', 'The sidebar includes Invoices', 'Nothing was searched'],
  ['guides', 'A menu opens with Invoices', 'The menu has Invoices', 'Nothing new'],
  ['rules', 'Just "late-fee" remains', '"late-fee" remains', 'all there is'],
  ['rules', 'Another "late-fee" is listed', 'The "late-fee" rule is there', 'was there before'],
  ['notes', 'A copy of Budget appears', 'The Copy button of Budget appears', 'Only a button'],
  ['notes', 'It shows Published', 'It shows Draft', 'only in another record'],
  ['guides', 'There is no "Gift Card"', 'There is no "Gift wrap"', 'another spelling'],
])('on %s, the words of %s are not enough', (page, lie, truth, reason) => {
  const doubtOf = (claim) => doubtAbout(STAGES[page], claim, readClaims(claim, STAGES[page]));
  expect([doubtOf(lie), doubtOf(truth)]).toEqual([expect.stringContaining(reason), undefined]);
});

test.each([
  ['rules', 'The "late-fee" rule is owned by Ada', 'The "late-fee" rule is owned by Bob'],
  ['rules', '"late-fee" is switched on in Paris', '"late-fee" is switched on in Oslo'],
  ['rules', '"late-fee" is disabled in Oslo', '"late-fee" is disabled in Paris'],
  ['chores', 'The list lacks Polish', 'The list lacks Mop'],
  ['chores', 'The list holds Mop', 'The list loses Mop'],
  ['chores', 'The list keeps Mop', 'The list drops Mop'],
  ['chores', 'I see Mop', 'I am redirected'],
  ['guides', 'It says that cheques are credited within 14 days', 'It says that cards are credited within 14 days'],
  ['chores', 'Mop is not removed', 'Mop cannot be removed'],
  ['rules', 'A list of the rules is shown', 'A chart of the rules is shown'],
  ['guides', 'The article says that cards are credited within 5 days', 'The article mentions Passwords'],
])('on %s, %s holds, and its neighbour does not', (page, truth, lie) => {
  expect([truth, lie].map((claim) => judge(STAGES[page], claim, (text) => text).holds)).toEqual([true, false]);
});
