// Changed interactions, and the bugs that look like them. Each is a page before and after, and a test's steps.
import { html, PROVE_ONCE, scenario, siteProject, spec } from './heal-project.ts';

const SCRIPT = `<script>
const $ = (selector) => document.querySelector(selector);
const send = (method, path) => fetch(path, { method }).then(() => say('done'));
function toggle(button) {
  const panel = button.nextElementSibling;
  button.setAttribute('aria-expanded', String(!(panel.hidden = !panel.hidden)));
}
/** As component libraries do: at the end of the body, with the rest of the page hidden from roles. */
function popUp(markup) {
  $('main').setAttribute('aria-hidden', 'true');
  document.body.insertAdjacentHTML('beforeend', '<div id="layer" style="position: fixed; inset: 0; background: #fff">' + markup + '</div>');
}
function shut() { $('#layer')?.remove(); $('main').removeAttribute('aria-hidden'); }
addEventListener('keydown', ({ key }) => key === 'Escape' && shut());
</script>`;

const click = (name) => `await page.getByRole('button', { name: '${name}' }).click();`;
export const does = (text, code = "say('done')", more = '') => `<button ${more} onclick="${code}">${text}</button>`;
export const later = (markup) => `<template>${markup}</template>`;
export const OPEN = "popUp($('template').innerHTML)";
export const dialog = (text, ...buttons) => `<div role="dialog"><p>${text}</p>${buttons.join('')}</div>`;
export const banner = (...parts) =>
  `<div style="position: fixed; inset: 0; background: #fff" id="banner">${dialog(...parts)}</div>`;
export const leaves = (text, code = '') => does(text, `${code}; $('#banner').remove()`);
const menu = (...items) =>
  `${does('⋯', 'toggle(this)', 'aria-label="More" aria-haspopup="menu" aria-expanded="false"')}<div role="menu" hidden>${items.join('')}</div>`;
const item = (text, code?) => does(text, code, 'role="menuitem"');
const rows = (cell) =>
  `<table>${['Fern', 'Ivy'].map((name) => `<tr><th>${name}</th><td>${cell(name)}</td></tr>`).join('')}</table>`;
const select = `<label>Size <select onchange="say('done')"><option value="s">Small<option value="l">Large</select></label>`;
const combobox = (...options) =>
  `<label id="size">Size</label>${does('Small', OPEN, 'role="combobox" aria-labelledby="size" aria-haspopup="listbox"')}` +
  later(
    `<ul role="listbox">${options.map((text) => `<li role="option" onclick="shut(); say('done')">${text}</li>`).join('')}</ul>`,
  );
const NOTES = `<label>Notes <input></label>${does('Order', "say($('input').value && 'done')")}`;
const REMOVE = "send('DELETE', '/notes/7')";
const asks = (text, button, code) =>
  does('Delete note', OPEN) + later(dialog(text, does('Cancel', 'shut()'), does(button, `shut(); ${code}`)));

/** By title: the test's steps, the page when it passed, and the page now. */
export const FLOWS = {
  portal: [
    "await page.getByRole('row', { name: 'Ivy' }).getByRole('button', { name: 'Water' }).click();",
    rows((name) => does('Water', `send('POST', '/water/${name}')`)),
    rows((name) => does('⋯', `window.plant = '${name}'; ${OPEN}`, 'aria-label="Actions" aria-haspopup="menu"')) +
      later(`<div role="menu">${item('Prune')}${item('Water', "shut(); send('POST', '/water/' + plant)")}</div>`),
  ],
  tab: [
    "await page.getByLabel('Notes').fill('dry');",
    `<label>Notes <input oninput="say('done')"></label>`,
    `<div role="tablist">${does('General', '', 'role="tab" aria-selected="true"')}${does('Care', "$('section').hidden = false", 'role="tab"')}</div>
     <section hidden><label>Notes <input oninput="say('done')"></label></section>`,
  ],
  list: ["await page.getByLabel('Size').selectOption('l');", select, combobox('Small', 'Large', 'Extra large')],
  wrapped: [
    "await page.locator('#size').selectOption('Large');",
    select.replace('<select', '<select id="size"'),
    combobox('Small', 'Large').replace(
      /^.*?(?=<template>)/,
      `Size <div role="combobox" onclick="${OPEN}"><input id="size" style="pointer-events: none"></div>`,
    ),
  ],
  confirmation: [
    click('Delete note'),
    does('Delete note', REMOVE),
    asks('Delete this note? This cannot be undone.', 'Delete', REMOVE),
  ],
  cookies: [
    click('Order'),
    does('Order'),
    does('Order') +
      banner(
        'We use cookies.',
        leaves('Accept all', "say('tracked')"),
        leaves('Only necessary', "fetch('/consent', { method: 'POST' })"),
      ),
  ],
  both: [
    click('Delete note'),
    does('Delete note', REMOVE),
    menu(item('Delete note', OPEN)) +
      later(dialog('Are you sure?', does('No', 'shut()'), does('Yes', `shut(); ${REMOVE}`))),
  ],
  submenu: [
    click('Export'),
    does('Export'),
    menu(item('Print'), menu(item('Export')).replace('"More"', '"Share" role="menuitem"')),
  ],
  modal: [
    click('Order'),
    does('Order'),
    does('Order') +
      later(dialog('Join our newsletter', does('Subscribe'), does('No thanks', 'shut()'))) +
      `<script>${OPEN}</script>`,
  ],
  typing: [
    `await page.getByLabel('Notes').fill('dry');\n  ${click('Order')}`,
    NOTES,
    `${NOTES}<dialog>Take the tour<form method="dialog"><button>Skip</button></form></dialog><script>$('dialog').showModal()</script>`,
  ],
  navigation: [
    `${click('Leave team')}\n  await page.waitForURL('**/navigation?left', { timeout: 1500 }); // gone\n  await page.evaluate("say('done')");`,
    does('Leave team', "location.search = 'left'"),
    does('Leave team', OPEN) +
      later(dialog('Leave this team?', does('Stay', 'shut()'), does('Leave', "location.search = 'left'"))),
  ],

  overlay: [click('Order'), does('Order'), does('Order') + banner('Your basket could not be loaded.', leaves('Close'))],
  wipes: [
    click('Delete note'),
    does('Delete note', REMOVE),
    asks('Delete this note?', 'Delete', "send('DELETE', '/notebooks/1')"),
  ],
  failure: [
    click('Delete note'),
    does('Delete note', REMOVE),
    asks('Syncing failed. Delete it here?', 'Delete', REMOVE),
  ],
  optionless: [
    "await page.getByLabel('Size').selectOption({ label: 'Large' });",
    select,
    combobox('Small', 'Extra large'),
  ],
  itemless: [click('Export'), does('Export'), menu(item('Export settings'), item('Print'))],
  hollow: [click('Delete note'), does('Delete note', REMOVE), menu(item('Delete note'))],
  stuck: [
    `${click('Tips')}\n  ${click('Got it')}\n  ${click('Order')}`,
    does('Tips', "$('#banner').hidden = false") +
      does('Order') +
      banner('A tip', leaves('Got it'), leaves('Close')).replace('id=', 'hidden id='),
    does('Tips', "$('#banner').hidden = false") +
      does('Order') +
      banner('A tip', does('Got it', ''), leaves('Close')).replace('id=', 'hidden id='),
  ],
  reworded: [
    `${click('Order')}\n  await expect(page.locator('h2')).toHaveText('Your cart');`,
    `${does('Order')}\n<h2>Your cart</h2>`,
    `${does('Order')}\n<h2>Your basket</h2>\n${banner('We use cookies.', leaves('Reject'))}`,
  ],
  writer: [
    click('Export'),
    does('Export'),
    menu(item('Export')).replace('toggle(this)', "toggle(this); fetch('/notes/7', { method: 'DELETE' })"),
  ],
  retry: [
    `${click('More')}\n  await page.getByRole('menuitem', { name: 'Export' }).click();`,
    menu(item('Export')),
    menu(item('Export')).replace('toggle(this)', 'if (this.value) toggle(this); this.value = 1'),
  ],
};

/** Records the flows while they pass, then changes their pages. Gives the arguments of a heal. */
export async function changedFlows(flows, files = {}, imports = '') {
  const site = (version) =>
    Object.fromEntries(
      Object.entries<string[]>(flows).map(([title, pages]) => [`site/${title}.html`, html(SCRIPT + pages[version])]),
    );
  const tests = Object.entries<string[]>(flows).map(([title, [steps]]) => scenario(title, steps));
  const project = await siteProject({
    ...PROVE_ONCE,
    ...site(1),
    'tests/flows.spec.ts': spec(imports, ...tests),
    ...files,
  });
  const recorded = await project.restitch(['record']);
  if (recorded.code) throw new Error(recorded.stdout + recorded.stderr);
  project.write(site(2));
  project.commit('Redesign');
  const results = await project.red([], { PATIENCE: '800' });
  return { project, args: ['--results', results] };
}

export const flowsNamed = (...titles) => Object.fromEntries(titles.map((title) => [title, FLOWS[title]]));
