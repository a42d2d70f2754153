// Each suite is a server's command, the files of a green commit, and the change that breaks it.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const VITE = 'vite@7.3.8';

/** Serves index.html, and accepts a WebSocket on which it says nothing. */
const SERVER = `const hash = (key) => require('node:crypto').createHash('sha1').update(key + '258EAFA5-E914-47DA-95CA-C5AB0DC85B11').digest('base64');
require('node:http')
  .createServer((_, response) => response.setHeader('content-type', 'text/html').end(require('node:fs').readFileSync('index.html')))
  .on('upgrade', ({ headers }, socket) => socket.on('error', () => {}).write(
    'HTTP/1.1 101 OK\\r\\nUpgrade: websocket\\r\\nConnection: Upgrade\\r\\nSec-WebSocket-Accept: ' + hash(headers['sec-websocket-key']) + '\\r\\n\\r\\n'))
  .listen(process.env.PORT, '127.0.0.1');
`;

const spec = (body) => `import { expect, test } from '@playwright/test';\n${body}\n`;

const staticSite = (before, after, tests) => ({
  command: 'node server.cjs',
  files: { 'server.cjs': SERVER, 'index.html': before, ...tests },
  change: { 'index.html': after },
});

/** One test of four steps, the first `count` of which lose their id. */
export function renames(count, hasSocket) {
  const steps = ['address', 'shipping', 'payment', 'confirm'];
  const page = (renamed) => `<h1>Checkout</h1>
${steps.map((step, at) => `<button id="${step}${at < renamed ? '-step' : ''}" onclick="done.append('${at}')">Go to ${step}</button>`).join('\n')}
<output id="done"></output>
${hasSocket ? "<script>new WebSocket('ws://' + location.host)</script>" : ''}`;
  const test = spec(`test('checks out', async ({ page }) => {
  await page.goto('/');
${steps.map((step) => `  await page.locator('#${step}').click();`).join('\n')}
  await expect(page.locator('#done')).toHaveText('0123');
});`);
  const name = `${count} renamed${hasSocket ? ', idle socket' : ''}`;
  return { name, ...staticSite(page(0), page(count), { 'tests/checkout.spec.ts': test }) };
}

/** One line of a page object breaks them all. */
export function sharedCause(count) {
  const page = (testId) =>
    `<h1>Basket</h1><button data-testid="${testId}" onclick="document.title = 'Paid'">Pay</button><button>Cancel</button>`;
  const tests = {
    'tests/basket.ts': "export const payButton = (page) => page.getByTestId('pay');\n",
    'tests/basket.spec.ts': spec(`import { payButton } from './basket';
for (let index = 0; index < ${count}; index++)
  test('pays ' + index, async ({ page }) => {
    await page.goto('/');
    await payButton(page).click();
    await expect(page).toHaveTitle('Paid');
  });`),
  };
  const alike = Array.from({ length: count }, (_, index) => `pays ${index}`);
  return { name: `${count} tests on one line`, alike, ...staticSite(page('pay'), page('pay-now'), tests) };
}

function installVite() {
  const cwd = path.join(os.tmpdir(), `restitch-bench-${VITE}`);
  const command = path.join(cwd, 'node_modules/vite/bin/vite.js');
  fs.mkdirSync(cwd, { recursive: true });
  if (!fs.existsSync(command)) execSync(`npm install --prefix . --ignore-scripts --no-audit ${VITE}`, { cwd });
  return command;
}

/** A list of notes on Vite's dev server. Two test ids and a class are renamed, which breaks six tests of eight. */
export function viteApp() {
  const main = ({ add, search, note }) => `import { notes, save } from './store.js';
document.querySelector('main').innerHTML = \`<h1>Notes</h1>
  <form><label>Title <input name="title"></label><button data-testid="${add}">Add</button></form>
  <input type="search" aria-label="Search" data-testid="${search}"><ul></ul><p role="status"></p>\`;
const [form, search, list, status] = ['form', '[type=search]', 'ul', 'p'].map((one) => document.querySelector(one));
function show() {
  const found = notes.filter((title) => title.includes(search.value));
  list.innerHTML = found.map((title) => \`<li class="${note}">\${title}</li>\`).join('');
  status.textContent = found.length + ' of ' + notes.length;
}
form.onsubmit = (event) => (event.preventDefault(), save(form.elements.title.value).then(show));
search.oninput = show;
show();
`;
  const adding = (title) =>
    `await page.getByLabel('Title').fill('${title}');\n  await page.getByTestId('add').click();`;
  const searching = (text) => `await page.getByTestId('search').fill('${text}');`;
  const status = (text) => `await expect(page.getByRole('status')).toHaveText('${text}');`;
  const notes = (titles) => `await expect(page.locator('.note')).toHaveText(${JSON.stringify(titles)});`;
  const tests = {
    'has a heading': ["await expect(page.getByRole('heading')).toHaveText('Notes');"],
    'counts the notes': [status('2 of 2')],
    'lists the notes': [notes(['Milk', 'Bread'])],
    'adds a note': [adding('Tea'), notes(['Milk', 'Bread', 'Tea'])],
    'counts a new note': [adding('Jam'), status('3 of 3')],
    'finds a note': [searching('Mi'), notes(['Milk'])],
    'finds nothing': [searching('Salt'), status('0 of 2')],
    'finds a new note': [adding('Rice'), searching('Ri'), notes(['Rice'])],
  };
  const body = Object.entries(tests).map(
    ([title, steps]) => `test('${title}', async ({ page }) => {\n  await page.goto('/');\n  ${steps.join('\n  ')}\n});`,
  );
  return {
    name: 'Vite dev server',
    command: `node ${JSON.stringify(installVite())} --configLoader native`,
    files: {
      'vite.config.mjs':
        "export default { cacheDir: '../vite-cache', server: { host: '127.0.0.1', port: Number(process.env.PORT), strictPort: true } };\n",
      'index.html': '<title>Notes</title><main></main><script type="module" src="/src/main.js"></script>',
      'src/store.js':
        "export const notes = ['Milk', 'Bread'];\nexport const save = async (title) => notes.push(title);\n",
      'src/main.js': main({ add: 'add', search: 'search', note: 'note' }),
      'tests/notes.spec.ts': spec(body.join('\n')),
    },
    change: { 'src/main.js': main({ add: 'add-note', search: 'search-notes', note: 'note-item' }) },
  };
}
