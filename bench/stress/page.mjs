const ELEMENTS_PER_ROW = 10;

const orderRow = (number) => `<tr class="order">
<td><input type="checkbox" id="pick-${number}"><label for="pick-${number}">Order ${number}</label></td>
<td><a href="#customer-${number}">Customer ${number % 97}</a></td><td>$${number}.00</td>
<td><button class="edit">Edit</button><button class="remove">Remove</button></td></tr>`;

/** A table of orders, and a test that clicks `#export` below it. The button has the id that is given. */
export const ordersProject = (elements, id) => ({
  'package.json': '{ "private": true }',
  'orders.html': `<!doctype html><title>Orders</title><main><h1>Orders</h1><output></output>
<table>${Array.from({ length: elements / ELEMENTS_PER_ROW }, (_, number) => orderRow(number)).join('')}</table>
<button id="${id}" onclick="document.querySelector('output').textContent = 'done'">Export</button></main>`,
  'playwright.config.ts': `export default {
  reporter: [['json', { outputFile: 'results.json' }]],
  timeout: 60_000,
  use: {
    actionTimeout: Number(process.env.ACTION_TIMEOUT ?? 0),
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
};
`,
  'orders.spec.ts': `import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
test('exports', async ({ page }) => {
  await page.goto(pathToFileURL('orders.html').href);
  await page.locator('#export').click();
  await expect(page.locator('output')).toHaveText('done');
});
`,
});
