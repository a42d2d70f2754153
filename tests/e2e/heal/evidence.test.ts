// What a look alone cannot tell: effects, renames, states and new structure, in one project and one heal.
import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, test } from '@jest/globals';
import { addedLines, button, pages, PROVE_ONCE, scenario, siteProject, spec } from '../../support/heal-project.ts';
import { tempDirectory } from '../../support/project.ts';

const [TYPED, SENT] = ['marzipan harbour', 'tangerine-ledger'];

const sends = (text, method, to, body = 'null') =>
  `<button onclick="fetch('${to}', { method: '${method}', body: ${body} }).then(() => say('done'))">${text}</button>`;
const VANS = ['Transit', 'Vivaro', 'Master'];
const books = (text, id) => sends(text, 'POST', `/api/vans/${id}/bookings`);
const list = (name, ...items) => `<ul>${items.map((item) => `<li class="${name}">${item}</li>`).join('')}</ul>`;
const options = `<ul role="listbox" aria-label="Sizes"><li role="option">Small</li><li role="option" onclick="say('done')">Large</li></ul>`;
const click = (name) => `await page.getByRole('button', { name: '${name}' }).click();`;
/** The red run is impatient, and a busy machine must not fail a step that works. */
const PATIENT = '{ timeout: 20_000 }';
const press = (text) => `await page.getByText('${text}').click(${PATIENT});`;

/** `pick(before, after)` gives one of the two versions. */
const site = (pick) =>
  pages({
    relabelled: `<input aria-label="Remark" id="remark">
${sends(pick('Approve', 'Countersign'), 'POST', '/api/approvals', `JSON.stringify({ remark: remark.value, book: '${SENT}' })`)}`,
    replaced: pick(sends('File contract', 'POST', '/api/archive'), sends('Tidy up', 'DELETE', '/api/contract')),
    asked: `<button id="${pick('wipe', 'wipe-list')}" onclick="${pick("confirm('Sure?') && ", '')}say('done')">Wipe</button>`,
    emptied: `<button id="${pick('edit', 'edit-van')}" onclick="sheet.hidden = false; say('done')">Edit</button>
<div id="sheet" hidden><input name="plate" value="${pick('KX 19', '')}"></div>`,
    routed: pick(sends('Lodge claim', 'POST', '/api/claims'), sends('Wrap up', 'DELETE', '/api/claim')),
    unnamed: `<form onsubmit="return false"><input aria-label="${pick('Comment', 'Anything to add?')}" class="note">
${sends('Send', 'POST', '/api/notes', "JSON.stringify({ note: this.form.querySelector('input').value })")}</form>`,
    search: `<input placeholder="${pick('Find', 'Name or number')}" oninput="for (const row of document.querySelectorAll('li')) if (!row.textContent.includes(value)) row.remove()">
${list('', 'Ada', 'Adam', 'Bo', 'Cy')}`,
    cards: pick(
      `<table>${VANS.map((van, id) => `<tr><td>${van}</td><td>${books('Book service', id)}</td></tr>`).join('')}</table>`,
      `<div>${VANS.map((van, id) => `<div class="van"><h2>${van}</h2>${books('Schedule service', id)}</div>`)
        .reverse()
        .join('')}</div>`,
    ),
    column: `<table><thead><tr>${pick('', '<th>Code</th>')}<th>Item</th><th>Stock</th></tr></thead>
<tr>${pick('', '<td>T-1</td>')}<td>Tea</td><td>40</td></tr></table>`,
    miscounted: `<table><thead><tr>${pick('', '<th>Code</th>')}<th>Item</th><th>Stock</th>${pick('', '<th>Ordered</th>')}</tr></thead>
<tr>${pick('', '<td>T-1</td>')}<td>Tea</td><td>${pick('40', '0</td><td>40')}</td></tr></table>`,
    forms: ['Nickname', 'Town']
      .map(
        (name) =>
          `<form onsubmit="return false" id="${name.toLowerCase()}-form"><input aria-label="${name}">${button('', 'Keep', name === 'Town' ? 'done' : 'wrong')}</form>`,
      )
      .join(''),
    pickers: `${pick('', button('', 'Choose a network', 'wrong'))}${button('', 'Choose a wallet')}`,
    section: `<details><summary>${pick('Returns', 'Sending it back')}</summary><p>You have two weeks while the box is shut</p></details>`,
    figure: [
      ['Won', 12],
      ['Lost', 7],
    ]
      .map(([name, sum]) =>
        pick(
          `<p class="deals-${name}">${name} <b class="sum">${sum}</b></p>`,
          `<dl><dt>${name}</dt><dd>${sum}</dd></dl>`,
        ),
      )
      .join(''),
    guessed: `<button onclick="note.textContent = '${pick('Built', 'Linux')}'">${pick('Build log', 'Build system')}</button><p id="note"></p>`,
    state: `<style>.settled { color: green }</style>${list('invoice', 'Rent', 'Power')}
<button onclick="say('done'); if (${pick(true, false)}) for (const row of document.querySelectorAll('li')) row.classList.add('settled')">Settle all</button>`,
    banner: `<p class="${pick('notice', 'notice-bar')}" id="news">Sale ends soon</p><button onclick="news.remove(); say('done')">Got it</button>`,
    quiet: '<p>Nothing is on sale</p>',
    alert: `<div id="slot"></div><button onclick="slot.append(told.content); say('done')">Send</button>
<template id="told"><p role="alert">Message sent</p>${pick('', '<p role="alert">The attachment could not be stored</p>')}</template>`,
    count: list(pick('fruit', 'fruit-item'), 'Apple', 'Pear', 'Plum'),
    evaluate: `<p id="${pick('balance', 'balance-text')}">Twelve coins</p>`,
    portal: `<div class="picker"><label>Size</label>${pick(`${options}</div>`, `</div>${options}`)}`,
    framed: pick(
      button('', 'Donate'),
      `<iframe title="Gifts" srcdoc="<button onclick=parent.say('done')>Donate</button>"></iframe>`,
    ),
    wrapped: `<div ${pick('><input', 'data-testid="city"><input')} ${pick('data-testid="city"', '')} name="town" oninput="say('done')"></div>`,
    twin: `${pick('', `<nav hidden>${button('class="browse"', 'Browse', 'wrong')}</nav>`)}${button('class="browse"', 'Browse')}`,
    unwrapped: `<div class="editor">${pick('<div class="ribbon">', '')}${button('', 'Bold')}${pick('</div>', '')}</div>`,
  });

const reads = (title, steps) => `test('${title}', async ({ page }) => {
  await page.goto('/${title}');
  ${steps}
});
`;

const files = {
  ...site((before) => before),
  ...PROVE_ONCE,
  'tests/site.spec.ts': spec(
    scenario('relabelled', `await page.getByLabel('Remark').fill('${TYPED}', ${PATIENT});\n  ${click('Approve')}`),
    scenario('unnamed', `await page.getByLabel('Comment').fill('${TYPED}');\n  ${press('Send')}`),
    reads(
      'search',
      "await page.getByPlaceholder('Find').fill('Ada');\n  await expect(page.locator('li')).toHaveCount(2);",
    ),
    scenario(
      'cards',
      "await page.getByRole('row').filter({ hasText: 'Master' }).getByRole('button', { name: 'Book service' }).click();",
    ),
    reads('miscounted', "await expect(page.locator('td').nth(1)).toHaveText('40', { timeout: 2000 });"),
    reads(
      'section',
      "await page.getByText('Returns').click();\n  await expect(page.getByText('two weeks')).toBeVisible();",
    ),
    reads('figure', "await expect(page.locator('.deals-Lost .sum')).toHaveText('7');"),
    reads(
      'guessed',
      `${click('Build log')}\n  await expect(page.locator('#note')).toHaveText('Built', { timeout: 1000 });`,
    ),
    reads('column', "await expect(page.locator('td:nth-child(2)')).toHaveText('40', { timeout: 2000 });"),
    scenario('replaced', click('File contract')),
    scenario('asked', "page.on('dialog', (dialog) => dialog.accept());\n  await page.locator('#wipe').click();"),
    scenario('emptied', "await page.locator('#edit').click();"),
    scenario('routed', `await page.route('**/api/**', (route) => route.continue());\n  ${click('Lodge claim')}`),
    scenario('state', `${press('Settle all')}\n  await expect(page.locator('li.settled')).toHaveCount(2);`),
    scenario(
      'banner',
      `await expect(page.locator('.notice')).toBeVisible();
  ${press('Got it')}
  await expect(page.locator('.notice')).toBeHidden();`,
    ),
    scenario(
      'alert',
      `${press('Send')}\n  await expect(page.getByRole('alert')).toHaveText('Message sent', ${PATIENT});`,
    ),
    reads('count', "expect(await page.locator('.fruit').count()).toBe(3);"),
    reads('evaluate', "expect(await page.$eval('#balance', (one) => one.textContent)).toBe('Twelve coins');"),
    scenario('portal', "await page.locator('.picker').getByRole('option', { name: 'Large' }).click();"),
    scenario('framed', click('Donate')),
    scenario('wrapped', "await page.getByTestId('city').fill('Oslo');"),
    scenario('twin', "await page.locator('.browse').first().click({ timeout: 2000 });"),
    scenario('unwrapped', "await page.locator('.editor').locator('.ribbon').getByText('Bold').click();"),
  ),
  'tests/quiet.spec.ts': spec(reads('quiet', `await expect(page.locator('.notice')).toBeHidden(${PATIENT});`)),
};

const UNRECORDED = spec(
  scenario('forms', `await page.getByLabel('Town').fill('Oslo');\n  ${click('Keep')}`),
  scenario('pickers', `await page.getByRole('button', { name: /Choose/ }).click();`),
);

const baseline = tempDirectory();
let project, healed;
beforeAll(async () => {
  project = await siteProject(files);
  const recorded = await project.restitch(['record', '--out', baseline]);
  if (recorded.code !== 0) throw new Error(recorded.stdout + recorded.stderr);
  project.write({ ...site((_, after) => after), 'tests/unrecorded.spec.ts': UNRECORDED });
  project.commit('Redesign');
  healed = await project.heal(['--results', await project.red(), '--baseline', baseline]);
});

const rulesOf = (title) => healed.causesOf(title).flatMap(({ rules }) => rules.map(({ id }) => id));

test('a new label on a control that sends the same request is high', () => {
  expect(healed.told('relabelled')).toMatch(/^healed[^]*sends the same POST \/api\/approvals/);
  expect(addedLines(healed.fix)).toContain(click('Countersign'));
});

test.each([
  ['unnamed', /its text is sent in the same "note" of POST \/api\/notes/i, "getByLabel('Anything to add?')"],
  ['search', /shortens a list from the same 4 to 2 items/, "getByPlaceholder('Name or number')"],
  ['section', /opens a panel with the same text/, "getByText('Sending it back')"],
  ['cards', /sends the same POST \/api\/vans\/:id\/bookings/, "locator('.van').filter({ hasText: 'Master' })"],
])('%s: new words are high for what the step goes on to do', (title, reason, source) => {
  expect(healed.told(title)).toMatch(new RegExp(`^healed[^]*${reason.source}`, 'i'));
  expect(healed.fix).toContain(source);
});

test("a renamed button that has lost the browser's own question needs a person", () => {
  expect(healed.told('asked')).toMatch(/^review[^]*no longer asks for confirmation/);
});

test('a renamed button whose form has lost its values needs a person', () => {
  expect(healed.told('emptied')).toMatch(/^review[^]*not filled in as it was/);
});

test.each([
  ['forms', /^review[^]*the form that the test was filling in/],
  ['pickers', /^review[^]*words that the app's code had before/],
])('%s: with no recall, the likeliest of several matches goes to review', (title, told) => {
  expect(healed.told(title)).toMatch(told);
});

test('a value that has lost every name is found by its caption', () => {
  expect(addedLines(healed.fix + healed.review).join()).toContain("locator('dl', { hasText: 'Lost' })");
});

test('a check that fails after a doubtful click is no fact against the app', () => {
  expect(healed.told('guessed')).toMatch(/^unfixed.*doubtful match/);
});

test('a row that became a card is found by its text, and no other row is written to', () => {
  expect(new Set(project.hits().filter((hit) => hit.includes('/vans/')))).toEqual(
    new Set(['POST /api/vans/2/bookings']),
  );
});

test('a column that has moved is followed by its header, for review, and never by its value', () => {
  expect(healed.told('column')).toMatch(/^review[^]*the order may be what the test checks/);
  expect(healed.told('miscounted')).not.toMatch(/^(healed|review)/);
});

test.each([
  ['replaced', 'DELETE /api/contract'],
  ['routed', 'DELETE /api/claim'],
])('%s: a control that sends another request is refused, and that request never arrives', (title, request) => {
  expect(healed.told(title)).toMatch(new RegExp(`^app-bug.*${request}`));
  expect(healed.causesOf(title)).toMatchObject([{ confidence: 'none', edits: [], rules: [{ id: 'other-effect' }] }]);
  expect(project.hits()).toEqual(expect.arrayContaining(['POST /api/archive', 'POST /api/claims']));
  expect(project.hits()).not.toContain(request);
});

test("a name that is still in the app's code is a state, and the report names the rule", () => {
  expect(healed.told('state')).toMatch(/^app-bug/);
  expect(healed.causesOf('state')).toMatchObject([{ confidence: 'none', edits: [] }]);
  expect(rulesOf('state')).toContain('name-unchanged');
});

test('a rename is one cause, with its negative uses in this test and in one that passes', () => {
  expect(healed.told('banner')).toMatch(/^healed/);
  expect(healed.causesOf('banner')).toMatchObject([{ confidence: 'high' }]);
  expect(
    healed
      .causesOf('banner')[0]
      .edits.map(({ file }) => path.basename(file))
      .sort(),
  ).toEqual(['quiet.spec.ts', 'site.spec.ts', 'site.spec.ts']);
  expect(addedLines(healed.fix).filter((line) => line.includes("('.notice-bar')"))).toHaveLength(3);
});

test('a new error beside the success is quoted, and not shut out', () => {
  expect(healed.told('alert')).toMatch(/^app-bug.*The attachment could not be stored/);
  expect(healed.causesOf('alert')).toMatchObject([{ confidence: 'none', edits: [] }]);
});

test.each([
  ['count', "page.locator('.fruit-item').count()"],
  ['evaluate', "page.$eval('#balance-text',"],
  ['portal', "await page.getByRole('option', { name: 'Large' })"],
  ['framed', `page.frameLocator('iframe[title="Gifts"]').getByRole('button', { name: 'Donate' })`],
  ['wrapped', "page.getByTestId('city').getByRole('textbox').fill("],
  ['twin', "page.locator('.browse').locator('visible=true').first()"],
  ['unwrapped', "page.locator('.editor').getByText('Bold')"],
])('%s is healed', (title, source) => {
  expect(healed.told(title)).toMatch(/^healed/);
  expect(healed.fix).toContain(source);
});

test('the baseline has the shape of a request, and no value that was typed or sent', () => {
  const saved = fs.readdirSync(baseline).map((name) => gunzipSync(fs.readFileSync(path.join(baseline, name))));
  expect(saved.join()).toMatch(/\/api\/approvals[^}]*"book","remark"/);
  for (const value of [TYPED, SENT, 'Oslo']) expect(saved.join()).not.toContain(value);
});
