// Which button of a dialog a step may click.
import { expect, test } from '@jest/globals';
import { Dialog } from '../../../src/heal/repairs/step/dialog.ts';
import { saysItOpens } from '../../../src/heal/repairs/step/openers.ts';
import { isBookkeeping } from '../../../src/heal/repairs/step/words.ts';
import { PageView } from '../../../src/identity/view.ts';

function dialogOf(prose, labels, classes: string[] = []) {
  const buttons = labels.map((text) => ({
    parent: 0,
    tag: 'button',
    role: 'button',
    name: text,
    text,
    ownsText: true,
  }));
  const message = { parent: 0, tag: 'p', text: prose, ownsText: true, classes };
  return new Dialog(new PageView({ elements: [{ parent: -1, tag: 'dialog' }, message, ...buttons] }), 0);
}
const told = (choice) => choice.label ?? `${choice.accuses ? 'bug' : 'no'}: ${choice.why}`;

test.each([
  ['Something went wrong.', ['OK'], true],
  ['We couldn’t save your changes.', ['Close'], true],
  ['Your session has expired.', ['Continue'], true],
  ['The payment was not processed.', ['Got it'], true],
  ['This is taking a while.', ['Retry', 'Close'], true],
  ['Uncaught ReferenceError: analytics is not defined', ['×'], true],
  ["We can't place your order.", ['Close'], true],
  ["Notifications aren't working.", ['Close'], true],
  ["Publish it? You can't delete it later.", ['Cancel', 'Publish'], false],
  ['Delete this note? This cannot be undone.', ['Cancel', 'Delete'], false],
  ['Some cookies cannot be switched off.', ['Decline', 'Accept'], false],
])('%s reports an error: %j %s', (prose, labels, isError) =>
  expect(dialogOf(prose, labels).reportsError()).toBe(isError),
);

test('a message that is styled as an error is one, in any language', () => {
  expect(dialogOf('Das ging schief.', ['OK'], ['alert-error']).reportsError()).toBe(true);
});

test("a question may repeat its control's words", () => {
  const question = dialogOf('Remove the expired keys?', ['Cancel', 'Remove']);
  expect([question.reportsError('Remove expired keys'), question.reportsError('Remove keys')]).toEqual([false, true]);
});

test('an error is one although it names what the control does', () => {
  expect(dialogOf("Can't save your note.", ['Cancel', 'Save again']).reportsError('Save')).toBe(true);
  expect(dialogOf('Still here.', ['Cancel', 'Retry send']).reportsError('Send')).toBe(true);
});

test("a question about another row is not the test's", () => {
  const elements = ['Old ivy Delete', 'Fern Delete'].flatMap((text, row) => [
    { parent: -1, tag: 'tr', role: 'row', text },
    { parent: 2 * row, tag: 'button', text: 'Delete' },
  ]);
  const remembered = { url: '/', elements, targets: [1], lookalikes: [3], count: 1 };
  const named = (prose) => dialogOf(prose, ['Cancel', 'Delete']).otherRowNamed(remembered);
  expect(['Delete Ivy?', 'Delete it?', 'Delete Fern?'].map(named)).toEqual([undefined, undefined, 'fern delete']);
});

test.each([
  ['We use cookies.', ['Accept all', 'Manage', 'Reject all'], 'Reject all'],
  ['We use cookies.', ['Accept all', 'Accept only necessary cookies', 'Close'], 'Accept only necessary cookies'],
  ['We use cookies.', ['Accept', '×'], '×'],
  ['We use cookies.', ['Accept'], 'Accept'],
  ['Like this shop?', ['Rate us', 'Not now'], 'Not now'],
  ['Join our newsletter.', ['Subscribe'], /^no/],
  ['Our new terms bind you.', ['I agree'], /^no/],
  ['Your account is on hold.', ['Close', 'OK'], /^no/],
  ['Ann invited you.', ['Decline', 'Accept'], /^no/],
  ['Das ging schief.', ['×'], /^no/],
  ['We use cookies.', ['Accept all', 'Manage preferences'], 'Accept all'],
  ['We use cookies.', ['Accept all', 'No'], 'No'],
  ['We use cookies.', ['Allow essential and marketing cookies', 'Reject all'], 'Reject all'],
  ['We use cookies.', ['Accept all', 'Use minimal cookies'], /^no/],
  ['We use cookies.', ['Accept', 'Reject and subscribe'], /^no/],
  ['Meet the new editor.', ['Try it', 'Close dialog'], 'Close dialog'],
  ['Welcome!', ['Start', 'Skip the tour'], 'Skip the tour'],
  ['Add a new card.', ['Close'], /^no/],
  ['Turn on notifications?', ['Cancel', 'OK'], /^no/],
  ['Take the tour? Your draft will be lost.', ['OK'], /^no/],
  ['Take the tour?', ['Save', 'Continue without saving'], /^no/],
  ['Welcome. By going on you agree to our terms.', ['OK'], /^no/],
  ['Your trial has ended.', ['Upgrade', 'Close account'], /^no/],
  ['3 rows have no price.', ['Fix', 'Skip these rows'], /^no/],
])('the way out of %s %j', (prose, labels, choice) => {
  expect(told(dialogOf(prose, labels).dismissal())).toMatch(
    typeof choice === 'string' ? new RegExp(`^${choice}$`) : choice,
  );
});

test.each([
  ['Archive bed', 'Archive this bed?', ['Cancel', 'Archive'], false, /^Archive$/],
  ['Cancel order', 'Cancel this order?', ['Keep order', 'Cancel order'], false, /^Cancel order$/],
  ['Publish', 'Are you sure?', ['No', 'Yes'], false, /^Yes$/],
  ['Remove', 'Delete this note?', ['Cancel', 'Delete'], true, /^Delete$/],
  ['Remove', 'Delete this note?', ['Cancel', 'Delete'], false, /^no: "Delete" may do something else/],
  ['Archive bed', 'Delete this bed?', ['Cancel', 'Yes'], true, /^bug: it says "Delete"/],
  ['Delete note', 'Delete all notes?', ['Cancel', 'Delete'], true, /^bug: it says "all"/],
  ['Publish', 'Three items have no price.', ['Cancel', 'Publish anyway'], true, /^no: it warns/],
  ['Publish', 'Three items have no price. Publish anyway?', ['No', 'Yes'], true, /^no: it warns/],
  ['Create', 'This customer already exists.', ['Cancel', 'Create'], true, /^no: it warns/],
  ['Orders', 'You have unsaved changes. Leave this page?', ['Stay', 'Leave'], true, /^no: it warns/],
  ['Save', 'Are you sure?', ['Keep editing', 'Leave without saving'], false, /^no: it warns/],
  ['Archive', 'Are you sure? This deletes your notes.', ['Cancel', 'OK'], false, /^no: "OK" may do something else/],
  ['Delete note', 'Are you sure?', ['Cancel', 'Delete account'], false, /^no: "Delete account" may do/],
  ['Delete note', 'Are you sure?', ['Cancel', 'Yes, delete it'], false, /^Yes, delete it$/],
  ['Send', 'Send it?', ['Cancel', 'Send now', 'Send later'], true, /^no: it offers more than one way/],
])('after %s, the answer to %s %j', (control, prose, labels, isChecked, choice) => {
  expect(told(dialogOf(prose, labels).confirmation(control, isChecked))).toMatch(choice);
});

test("Claude's button meets the same objections", () => {
  const dismissal = (dialog) => told(dialog.dismissal(dialog.buttons[0]));
  expect(dismissal(dialogOf('Willkommen', ['Ablehnen']))).toBe('Ablehnen');
  expect(dismissal(dialogOf('Share your contacts?', ['Allow']))).toMatch(/^no/);
  expect(dismissal(dialogOf('Our terms bind you.', ['Next']))).toMatch(/^no/);
  const question = dialogOf('Pick one.', ['Delete all', 'Just this']);
  const answers = question.buttons.map((button) => told(question.confirmation('Delete note', true, button)));
  expect(answers).toEqual([expect.stringMatching(/^bug: it says "all"/), 'Just this']);
});

test.each([
  ['POST /consent', true],
  ['POST /g/collect', true],
  ['POST /announcements/:id/dismiss', true],
  ['POST /invoices/:id/collect', false],
  ['POST /employees/:id/dismiss', false],
  ['POST /tracks', false],
  ['DELETE /preferences', false],
])('%s only notes a choice or a visit: %s', (request, isNote) => expect(isBookkeeping(request)).toBe(isNote));

test.each([
  ['Weitere', { 'aria-haspopup': 'menu' }, true],
  ['Weitere', { 'aria-haspopup': 'menu', 'aria-expanded': 'true' }, false],
  ['Shipping', { 'aria-expanded': 'false' }, true],
  ['More', {}, true],
  ['', { 'data-testid': 'size-options' }, true],
  ['More', { disabled: '' }, false],
  ['More', { href: '/about' }, false],
  ['Show more', {}, true],
  ['Load more', {}, false],
  ['Order more', {}, false],
  ['Disable advanced mode', {}, false],
  ['Approve', { 'data-testid': 'row-actions-first' }, false],
  ['Delete account', { 'aria-haspopup': 'dialog' }, false],
  ['Save options', {}, false],
  ['Publish', {}, false],
])('a button "%s" with %j may be tried: %s', (name, attributes, isOpener) => {
  const view = new PageView({ elements: [{ parent: -1, tag: 'button', role: 'button', name, attributes }] });
  expect(saysItOpens(view, 0)).toBe(isOpener);
});
