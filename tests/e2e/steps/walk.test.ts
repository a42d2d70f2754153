import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { denialsOf, specimenFor } from '../../../src/generate/gates/denials.ts';
import { formatChain } from '../../../src/locator/chain.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { launchBrowser } from '../../../src/steps/browser.ts';
import { anticipate } from '../../../src/steps/perform.ts';
import { Secrets } from '../../../src/steps/secrets.ts';
import { Session } from '../../../src/steps/session.ts';
import { knownOperations, walkStep } from '../../../src/steps/walk.ts';
import { servePages } from '../../support/pages.ts';
import { tempDirectory } from '../../support/project.ts';

const TEAM = `<title>Team · Acme</title>
<nav><a href="/">Home</a> <a href="/form">Dashboard</a></nav>
<main><h1>Your team</h1>
  <p>11 items</p> <p>Not saved</p> <p hidden>Secret sale</p> <p style="color: red">Wrong password</p>
  <p>Total: $12.50</p> <span data-testid="cart-count">3</span> <span data-qa="seats-left">7</span>
  <div style="display: flex"><span>Due</span><span>today</span></div>
  <table><tr><th>Name</th><th>Role</th><th></th></tr>
    <tr><td>Ada</td><td>Admin</td><td><button onclick="this.closest('tr').remove()">Remove</button></td></tr>
    <tr><td>Adam</td><td>Guest</td><td><button onclick="this.closest('tr').remove()">Remove</button></td></tr>
  </table>
  <p><button>Undo</button>Moved</p> <div class="plan"><b>Basic</b></div> <div class="plan"><b>Pro</b><button>Buy</button></div>
  <a href="#export">Export</a> <span style="cursor: pointer">Archive</span> <button disabled>Save for later</button>
  <button onclick="setTimeout(() => document.body.append('Quota exceeded'), 300)">Sync</button>
  <button onclick="document.querySelector('dialog').showModal()">Invite</button>
  <dialog><h2>Invite someone</h2><button onclick="this.parentNode.close()">Close</button></dialog>
  <button onclick="confirm('Sure?') && document.body.append('Wiped')">Wipe</button>
  <iframe srcdoc="<p>Inside the frame</p>"></iframe>
</main>`;

const FORM = `<h1>Profile</h1><form onsubmit="event.preventDefault(); out.textContent = 'Sent ' + email.value">
  <label>Email * <input id="email"></label> <label>Password <input type="password" id="pw"></label>
  <input placeholder="Nickname"> <label><input type="checkbox"> Remember me</label>
  <label>Country <select><option>Peru</option><option>Côte d’Ivoire</option></select></label>
  <label>Avatar <input type="file" hidden onchange="out.textContent = this.files[0].name"></label>
  <button>Send</button></form><p role="status" id="out"></p>
  <p ondblclick="this.textContent = 'Editing'" onmouseover="tip.hidden = false">Bio</p><p id="tip" hidden>Tell us more</p>`;

const SHOP = `<a href="/cart">Cart</a> <a href="/bag" aria-label="Bag">🛍</a> <span id="basket" style="padding: 9px"></span>
  <div>Dashboard</div> <div><div>Mug</div></div> <p id="stock">0 left</p> <progress></progress>
  <img alt="A mug" width="9" height="9" src="data:,"> <button aria-label="Close">×</button>
  <button onclick="document.title = 'Deleted'">Delete account</button> <button disabled>Save for later</button>
  <button onclick="setTimeout(() => (location.hash = '/away'), 300)">Leave</button>`;

// As JSX renders it: no space between elements, few roles, and icons for labels.
const LIBRARY = `<style>.app{display:flex}.left-sidebar{width:300px;height:600px}svg{width:16px;height:16px}</style>
<title>Library</title><div class="app"><div class="left-sidebar"><ul class="nav"><li><a href="#">Home</a></li></ul>
<button onclick="sheet.hidden = false"><svg class="icon-plus"></svg></button>
<button aria-label="Delete all books" onclick="document.title = 'Wiped'"><svg class="icon-trash"></svg></button>
<div class="book-list"><div class="book-item"><a href="#1">Dune</a></div><div class="book-item"><a href="#2">Emma</a></div></div></div>
<div class="book-details"><h2>Dune</h2><div><b>Author:</b><span>Frank Herbert</span></div><div><b>Owner:</b><span>Grace</span></div>
<table><tr><th>Reader</th><th>Role</th><th>Days</th><th></th></tr><tr><td>Ada</td><td>Viewer</td><td>30</td><td><button>Edit</button><button>Lend</button></td></tr>
<tr><td>Bob</td><td>Editor</td><td>25</td><td></td></tr></table>
<button onclick="ask.showModal()">Discard</button><dialog id="ask">Sure?<button>Keep it</button><button onclick="ask.close(); document.title = 'Gone'">Go ahead</button></dialog>
<div id="sheet" class="editor" hidden><input class="editor-title"><input data-testid="f2"><textarea></textarea>
<button aria-label="Apply changes" class="btn-save" onclick="document.title = sheet.children[0].value + sheet.children[1].value + sheet.children[2].value; sheet.hidden = true"><svg></svg></button></div></div></div>`;

// No word in the markup says what the drawn buttons are for.
const drawn = (deed, path) => `<button class="css-1x9kq2 Bar_button__a8KqZ" onclick="document.title = '${deed}'">
  <svg viewBox="0 0 24 24" width="20" fill="none" stroke="black" stroke-width="2"><path d="${path}"/></svg></button>`;
const ICONS = `<title>Notes</title><div>${drawn('Added', 'M12 4v16M4 12h16')}${drawn('Ruled', 'M4 4h16v16H4z')}
  <span data-tooltip="Pin">${drawn('Pinned', 'M4 20L12 4l8 16z')}</span></div>
  <ul><li><b>Emma Two</b>${drawn('Binned', 'M9 6V2h6v4M3 6h18M5 6l1 16h12l1-16')}</li><li><b>Dune</b></li></ul>`;

const STAFF = `<title>Staff</title><h1>Staff</h1><table><tr><th>Name</th><th>Role</th><th></th></tr>
  <tr><td>Ann Lee</td><td>Admin</td><td><button>Delete</button></td></tr>
  <tr><td>Bo</td><td>Guest</td><td><button>Deactivate</button></td></tr></table>
  <p style="opacity: 0">Saved</p><div style="height: 0; overflow: hidden"><p>Folded answer</p></div>`;

const pages = {
  '/library': LIBRARY,
  '/': TEAM,
  '/icons': ICONS,
  '/staff': STAFF,
  '/shop': SHOP,
  '/form': FORM,
  '/blank': '',
  '/broken': '<p>Hi</p><script>missing()</script>',
};
const fixtures = tempDirectory({ 'me.png': 'x', 'test-credentials.env': 'A=b' });
let browser;
let baseUrl;
let session;

beforeAll(async () => {
  [browser, baseUrl] = await Promise.all([launchBrowser(fixtures), servePages(pages)]);
  const secrets = new Secrets({ PASSWORD: 'correct-horse' }, new Redactor());
  // These pages are static, so looking once is enough.
  session = await Session.open(browser, { baseUrl, fixtures, secrets, timeoutMs: 0 });
});
afterAll(() => browser.close());

/** A new browser context costs more than most of these tests, so they share one that forgets. */
async function visit(path) {
  await session.context.unrouteAll();
  await session.page.goto(baseUrl + path);
  session.seen.clear();
  session.isUntouched = true;
  session.memory.views.length = session.memory.names.length = 0;
  session.memory.nouns.clear();
  session.memory.home = session.memory.start = undefined;
  session.consoleErrors.length = session.failedRequests.length = session.openedPrompts = 0;

  const walk = (step) => walkStep(step, { session, allowedOrigins: [] });
  const step = async (action, expected = '', saved = []) => {
    const steps = [
      { text: action, role: 'action' as const, saved },
      { text: expected, role: 'expectation' as const },
    ];
    await anticipate(session, steps.flatMap(knownOperations));
    const sentences = [...(await walk(steps[0])), ...(await walk(steps[1]))];
    const problem = sentences.find((sentence) => sentence.problem)?.problem;
    return { status: problem?.status ?? 'passed', observed: problem?.observed, sentences };
  };
  const judge = async (claims) => {
    const verdicts = {};
    for (const claim of claims) verdicts[claim] = (await step('', claim)).status;
    return verdicts;
  };
  return { step, judge };
}

const all = (claims, status) => Object.fromEntries(claims.map((claim) => [claim, status]));

test('true claims pass', async () => {
  const claims = [
    'I see "11 items"',
    'A heading reads "YOUR TEAM"',
    'The total is $12.50',
    'The cart count is 3',
    'The seats left is 7',
    'The page shows "Due today"',
    'The table has 2 rows',
    'The row for Ada shows "Admin"',
    'The second row contains "Guest"',
    'There are two "Remove" buttons',
    'The "Save for later" button is disabled',
    'The navigation bar has a Home link',
    '"Secret sale" is not visible',
    'There is no "Your team" button',
    '"Inside the frame" is shown',
    'The title starts with "Team"',
    'The URL is /',
    'No console errors were logged',
  ];
  expect(await (await visit('/')).judge(claims)).toEqual(all(claims, 'passed'));
});

test('false claims fail, however close they come', async () => {
  const claims = [
    'I see "1 item"',
    'I see "Saved"',
    'I see "$12"',
    'I see "Secret sale"',
    'The total is $12',
    'The cart count is 11',
    'The table has 3 rows',
    'The row for Ada shows "Guest"',
    'The navigation bar shows "Your team"',
    'A heading reads "Dashboard"',
    'A "Your team" button is visible',
    'The "Save for later" button is enabled',
    'The title is "Team"',
    'The URL is /form',
    'The basket badge shows "77"',
    'I do not see "Due today"',
    'I do not see "Moved"',
    'I do not see "Inside the frame"',
    'There is no "Export" button',
    'There is no "Archive" button',
    'The row for Grace does not show "Admin"',
    'There is no "Remove" button in the "Billing" section',
  ];
  expect(await (await visit('/')).judge(claims)).toEqual(all(claims, 'failed'));
});

test('a claim that may have been misread is unjudged', async () => {
  const claims = [
    'No error message is shown',
    'The spinner is gone',
    'The dashboard is displayed',
    'A "Save" button is visible',
    'The basket badge shows "3"',
    '"Ada" is not shown in the sidebar',
    'The "Export" link is not selected',
    'The page looks tidy',
  ];
  expect(await (await visit('/')).judge(claims)).toEqual(all(claims, 'unjudged'));
});

test('a false claim never passes on a look-alike, or on markup that was not recognised', async () => {
  const { step, judge } = await visit('/shop');
  const claims = [
    'The cart does not contain "Mug"',
    'The cart is not empty',
    'The basket is empty',
    'The stock is not 0',
    'The "Dashboard" heading is not visible',
    'The "Dashboard" page is not shown',
    'There is no row for "Mug"',
    '"Close" is not visible',
    'The Progress bar is not visible',
    'The logo is visible',
    'The "Save" button is disabled',
  ];
  expect(Object.entries(await judge(claims)).filter(([, status]) => status === 'passed')).toEqual([]);
  expect((await step('Click "Delete"')).observed).toMatch(/Close to it is .*Delete account/);
  expect((await step('Delete the comment')).status).not.toBe('passed');
  expect(await session.page.title()).toBe('');
  expect((await step('Click "Leave"', 'The user stays on /shop')).status).toBe('failed');
});

test('an option that is not chosen is in its dropdown all the same', async () => {
  const { judge } = await visit('/form');
  const lies = [
    'There is no "Côte d’Ivoire" option',
    '"Côte d’Ivoire" is not in the Country dropdown',
    'The Country dropdown does not offer "Côte d’Ivoire"',
  ];
  expect(Object.entries(await judge(lies)).filter(([, status]) => status === 'passed')).toEqual([]);
});

test('claims in the writer’s own words are judged on the page, with the boundaries of its elements', async () => {
  const { judge } = await visit('/library');
  const truths = [
    'The row for Ada shows "30"',
    'The row for Ada does not contain "Delete"',
    'Ada has 30 days',
    "Bob's role is Editor",
    'The sidebar lists two books: Dune and Emma',
    'Dune is listed before Emma',
    'The details show "Frank Herbert" as the author',
    'The "Dune" book is open',
    'Bob is in the editor role',
  ];
  expect(await judge(truths)).toEqual(all(truths, 'passed'));
  const lies = [
    'The row for Ada does not contain "Lend"',
    'The row for Ada does not show "Viewer"',
    'Ada has 25 days',
    "Ada's role is 30",
    'The sidebar shows "Frank Herbert"',
    'The basket shows "Emma"',
    'The basket does not show "Emma"',
    'Emma is not in the list',
    'Only Dune is listed in the sidebar',
    'Three books are listed',
    'Two authors are listed',
    'The "Dune" section has 30 items',
    'Emma is listed before Dune',
    'The details show "Grace" as the author',
    'The "Emma" book is open',
    'The message says "Emma"',
    'There is no Add button',
    'Ada is in the editor role',
    'The basket gives Grace as the owner',
    'The book names Grace as its author',
    'The book quotes Emma',
    "Ada's manager is Viewer",
    'A new row appears',
    'A row is added',
  ];
  expect(Object.entries(await judge(lies)).filter(([, status]) => status === 'passed')).toEqual([]);
});

test('a described control is found by what it is, and a miss gets a sentence that works', async () => {
  const { step } = await visit('/library');
  expect((await step('Click the trash icon')).status).not.toBe('passed');
  expect((await step('Click the + button in the sidebar', 'An editor opens')).status).toBe('passed');
  const [{ problem }] = (await step('Type "B" into the F2 code field')).sentences;
  expect(problem.suggestion).toBe('Type "B" into the field with test id "f2"');
  const writing = `Change the title to "A". ${problem.suggestion}. Type "C" in the body. Save the book.`;
  expect((await step(writing, 'The editor closes. The title is "ABC".')).observed).toBeUndefined();
  expect((await step('Click Discard and confirm when asked', 'The title is "Gone"')).observed).toBeUndefined();
});

test('a button with no name is found by its picture or its tooltip, and not addressed by a hashed class', async () => {
  const { step } = await visit('/icons');
  for (const action of ['Click the pencil icon', 'Delete "Emma"', 'Click the trash icon next to "Emma"'])
    expect([action, !!(await step(action)).observed, await session.page.title()]).toEqual([action, true, 'Notes']);
  for (const [action, title] of [
    ['Click the plus icon', 'Added'],
    ['Click Pin', 'Pinned'],
    ['Delete "Emma Two"', 'Binned'],
  ]) {
    const { observed, sentences } = await step(action, `The title is "${title}"`);
    expect(observed).toBeUndefined();
    expect(formatChain(sentences[0].played.at(-1).locator)).not.toMatch(/1x9kq2|a8KqZ/);
  }
});

test('no click is taken for a deed that the page does not offer, and nobody sees what is folded away', async () => {
  const { step, judge } = await visit('/staff');
  for (const action of [
    'Delete the guest',
    'Delete my account',
    'Delete the filter',
    'Rename Ann Lee',
    'Activate Bo',
    'Remove the Admin role from Ann Lee',
  ])
    expect([action, (await step(action)).status]).not.toEqual([action, 'passed']);
  expect((await step('Delete the admin')).status).toBe('passed');
  await step('Go to /staff');
  const claims = ['I see "Saved"', '"Folded answer" is visible', 'The home page appears'];
  expect(Object.values(await judge(claims))).toEqual(['unjudged', 'unjudged', expect.not.stringMatching('passed')]);
});

test('a first step does nothing only if it names the app, and only what was seen can be gone', async () => {
  const { step, judge } = await visit('/');
  for (const place of ['the settings', 'the billing console'])
    expect([place, (await step(`Open ${place}`)).status]).not.toEqual([place, 'passed']);
  expect((await step('Open the Acme team manager')).status).toBe('passed');
  expect((await step('In the row for Adam, click Remove', '"Adam" is gone. "Adan" is not shown.')).status).toBe(
    'passed',
  );
  const claims = ['"Adan" is gone', 'Adan is no longer listed', 'The table no longer shows "Adan"'];
  expect(await judge(claims)).toEqual(all(claims, 'unjudged'));
});

test('the button that answers a question gets the locator that the caller would write', async () => {
  await (await visit('/library')).step('Click Discard');
  const polish = async () => [{ method: 'getByText' as const, value: 'Go ahead' }];
  const [{ played }] = await walkStep({ text: 'Confirm', role: 'action' }, { session, allowedOrigins: [], polish });
  expect([played[0].locator, await session.page.title()]).toEqual([await polish(), 'Gone']);
});

test('a planted denial is noticed by the locator that is written, and not by a pattern on the glued text', async () => {
  const { step } = await visit('/library');
  const [{ played }] = (await step('', 'The row for Ada does not contain "Delete"')).sentences;
  const [denial] = denialsOf({
    title: '',
    tags: [],
    steps: [{ title: '', isEvent: false, isBackground: false, played }],
  });
  const { place, specimen } = specimenFor(denial, denial.locator);
  expect(await session.probe().plant(place, specimen)).toBe(true);
  expect(await session.locate(denial.locator).isVisible()).toBe(true);
  expect(await session.locate(place).textContent()).toMatch(/LendDelete$/);
});

test('an error that is listed as harmless does not count, and any other does', async () => {
  const { step } = await visit('/');
  session.options.ignoreErrors = ['/gone.png'];
  pages['/pictures'] = '<p>Hi</p><img src="/gone.png">';
  expect((await step('Open /pictures', 'No errors in the console. No requests failed.')).status).toBe('passed');
  expect((await step('Open /broken', 'No errors in the console')).status).toBe('failed');
});

test("Claude's word alone overturns no finding, and it does not act at an origin that is not allowed", async () => {
  await visit('/');
  let asked = 0;
  const answer = { verdict: 'passes', observed: '', checks: [], restsOnJudgement: false };
  const model = { run: async () => (asked++, { status: 'answered', answer, transcript: [] }) } as never;
  const walk = async (text, role, allowedOrigins = []) =>
    (await walkStep({ text, role }, { session, model, allowedOrigins }))[0];
  expect((await walk('The basket badge shows "77"', 'expectation')).problem.status).toBe('failed');
  expect(asked).toBe(1);

  // Answered inside the browser: nothing leaves the machine.
  await session.context.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Live</h1>' }));
  await session.page.goto('http://shop.test/');
  expect((await walk('Wander off', 'action')).problem.observed).toMatch(/add http:..shop.test to allowedOrigins/);
  expect(asked).toBe(1);
  await walk('Wander off', 'action', ['http://shop.test']);
  expect(asked).toBe(2);
});

test('absence proves nothing on a blank, missing or crashed page, or before the page has reacted', async () => {
  const { step } = await visit('/');
  expect(await step('Click Sync', 'I do not see "Quota exceeded"')).toMatchObject({ status: 'failed' });
  expect((await step('Open /blank', 'I do not see "Error"')).observed).toMatch(/is blank/);
  expect((await step('Open /gone', 'I do not see "Error"')).observed).toMatch(/status 404/);
  expect((await step('', 'I see "Ada"')).observed).toMatch(/not found .* status 404/);
  expect((await step('Open /500')).observed).toMatch(/status 500/);
  expect((await step('Open /broken', 'There are no console errors')).observed).toMatch(/missing is not defined/);
});

test('an ambiguous element fails and lists its matches, and a scope keeps to its own row', async () => {
  const { step } = await visit('/');
  expect((await step('Click "Remove"')).observed).toMatch(/2 elements: .*Ada Admin.*Adam Guest/);
  expect((await step('Click the "Buy" button next to "Basic"')).status).toBe('failed');
  expect((await step('Click the "Buy" button next to "Pro"')).status).toBe('passed');
  const removal = await step('In the row for Ada, click Remove', 'The row for Ada is gone. "Adam" is still there.');
  expect(removal.status).toBe('passed');
  expect((await step('Click Invite', 'A dialog opens')).status).toBe('passed');
  expect((await step('Close the dialog', 'The dialog is gone')).status).toBe('passed');
  expect((await step('Click Wipe and accept the confirmation', 'I see "Wiped"')).status).toBe('passed');
});

test('each action yields a locator that a reviewer would write, with its fingerprint and no secret', async () => {
  const { step } = await visit('/form');
  const { observed, sentences } = await step(
    `Type "a@example.com" into the Email field. Enter \${PASSWORD} as the password. Set Nickname to Al. Clear it.
     Check Remember me checkbox. Choose "Côte d'Ivoire" from Country. Upload "me.png". Hover over "Bio".
     Double-click it. Submit the form.`,
    'The status message says "Sent a@example.com". "Tell us more" and "Editing" are shown. Nickname is empty.',
  );
  const played = sentences.flatMap((sentence) => sentence.played);
  expect(observed).toBeUndefined();
  expect(played.map(({ locator }) => formatChain(locator))).toEqual(
    expect.arrayContaining([
      "getByRole('textbox', { name: 'Nickname', exact: true })",
      "getByRole('checkbox', { name: 'Remember me', exact: true })",
      "getByRole('combobox', { name: 'Country', exact: true })",
    ]),
  );
  expect(formatChain(played.find(({ operation }) => operation.check === 'text').locator)).not.toContain('Sent');
  expect(played.filter(({ fingerprint }) => fingerprint?.count !== 1)).toEqual([]);
  expect(await session.page.inputValue('#pw')).toBe('correct-horse');
  expect(JSON.stringify(sentences)).not.toContain('correct-horse');
  for (const file of ['../outside.txt', 'test-credentials.env']) {
    expect((await step(`Upload "${file}"`)).observed).toMatch(/^Cannot upload/);
  }
});

describe('a saved step whose locator is dead', () => {
  const cart = (buttons) => `<h1>Cart</h1><main onclick="document.title = event.target.textContent">${buttons}</main>`;
  async function replay(action, before, after) {
    pages['/cart'] = cart(before);
    const { step } = await visit('/cart');
    const saved = JSON.parse(JSON.stringify((await step(action)).sentences.map((sentence) => sentence.saved)));
    pages['/cart'] = cart(after);
    await session.page.reload();
    return { ...(await step(action, '', saved)), clicked: await session.page.title() };
  }

  test('is healed when it is the same element', async () => {
    const button = (id) => `<button data-testid="${id}">Proceed to checkout</button><button>Empty the cart</button>`;
    const result = await replay(
      'Click the button with test id "checkout"',
      button('checkout'),
      button('cart-checkout'),
    );
    expect(result).toMatchObject({ status: 'passed', clicked: 'Proceed to checkout' });
    expect(result.sentences[0].healed).toHaveLength(1);
  });

  test.each([
    [
      'a look-alike is left',
      'Click "Save"',
      '<button>Save</button><button>Save as draft</button>',
      '<button>Save as draft</button>',
    ],
    [
      'its meaning changed',
      'Click "Publish"',
      '<button id="go">Publish</button>',
      '<button id="go">Unpublish</button>',
    ],
    ['it names other data', 'Click "Order 17"', '<p id="order">Order 17</p>', '<p id="order">Order 18</p>'],
  ])('fails, and nothing is clicked, when %s', async (_, action, before, after) => {
    expect(await replay(action, before, after)).toMatchObject({ status: 'failed', clicked: '' });
  });
});

describe('wording that no rule of the grammar covers is read against the page', () => {
  const chore = `(name, who) => '<li class="chore"><input type="checkbox"><span>' + name + '</span><i class="owner">' + who +
    '</i><button onclick="this.parentNode.remove(); tally()">Drop</button></li>'`;
  pages['/chores'] =
    `<title>Chores</title><nav><a href="#all">Chores <b class="badge" id="n"></b></a> <a href="#help">Help</a></nav>
<main><h1>This week</h1><ul id="list" class="chore-list"></ul><p role="status" id="said"></p>
<button onclick="sheet.showModal()">New chore</button><button onclick="list.remove()">Drop all</button>
<dialog id="sheet"><form method="dialog" onsubmit="add(what.value, who.value); said.textContent = 'The chore was added.'">
<label>Name <input id="what"></label><label>Helper <select id="who"><option>Ada<option>Bob</select></label><button>Create</button></form></dialog>
<h2>Supplies</h2><table><tr><th>Item</th><th>Stock</th><th>Shelf</th></tr><tr><td>Soap</td><td>4</td><td>2</td></tr><tr><td>Bin bags</td><td>2</td><td>7</td></tr></table></main>
<script>const tally = () => (n.textContent = list.children.length);
const add = (...row) => (list.insertAdjacentHTML('beforeend', (${chore})(...row)), tally());
add('Wash the car', 'Ada'); add('Feed fish', 'Bob'); add('Mow lawn', 'Ada');</script>`;

  test('true steps pass, and the claims nearest to them do not', async () => {
    const { step, judge } = await visit('/chores');
    const story = [
      [
        '',
        'Each chore has a Drop button, and the soap has a stock of 4.',
        ['Each chore has an Edit button', 'The soap has a stock of 2'],
      ],
      [
        'I mark Feed fish as done.',
        'It is ticked, while Mow lawn and the car chore are unticked.',
        ['All the chores are ticked', 'Mow lawn is not ticked or disabled', 'A new chore appears'],
      ],
      [
        'Now drop the lawn chore.',
        'The number next to Chores goes from 3 to 2, and only the car and fish chores remain.',
        [
          'The number next to Chores goes from 4 to 2',
          'Only the fish chore remains',
          'The fish chore has disappeared',
          'The Help page opens',
        ],
      ],
      [
        'Start a new chore, call it "Sweep", pick Bob as the helper and submit the form.',
        'The dialog goes away, a message tells me that the chore was added, and Sweep sits at the bottom of the list.',
        [
          'A message tells me that the chore was not added',
          'An error message appears',
          'Sweep sits at the top of the list',
          'The urgent Sweep chore sits in the list',
          'Sweep does not sit in the list',
        ],
      ],
    ] as const;
    for (const [action, truth, lies] of story) {
      expect([truth, (await step(action, truth)).observed]).toEqual([truth, undefined]);
      expect(Object.entries(await judge(lies)).filter(([, status]) => status === 'passed')).toEqual([]);
    }
  });

  test('an action that fits several controls, a wider one or another row does nothing', async () => {
    const { step } = await visit('/chores');
    for (const action of [
      "Go ahead and drop Ada's chore",
      'Go ahead and drop the laundry chore',
      'Drop Feed fish if it is done',
      'Drop all but Feed fish',
      'Drop the chore below Feed fish',
      'Drop the laundry',
    ])
      expect([action, (await step(action)).status]).not.toEqual([action, 'passed']);
    expect(await session.page.locator('li').count()).toBe(3);
  });

  test('it is read afresh in a replay, and names the words that the page did not bear out', async () => {
    const { step } = await visit('/chores');
    const { sentences } = await step('Go ahead and drop the fish chore');
    const saved = JSON.parse(JSON.stringify(sentences.map((sentence) => sentence.saved)));
    await session.page.reload();
    await session.page.evaluate('list.prepend(list.lastChild)');
    expect((await step('Go ahead and drop the fish chore', '', saved)).status).toBe('passed');
    expect(await session.page.locator('li span').allTextContents()).toEqual(['Mow lawn', 'Wash the car']);
    expect((await step('', 'Each chore carries a due date')).observed).toMatch(/did not bear out: due date/);
  });
});
