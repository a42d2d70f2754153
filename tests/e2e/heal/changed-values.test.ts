import { expect, test } from '@jest/globals';
import { formatComment } from '../../../src/publish/text/comment.ts';
import { siteProject, spec } from '../../support/heal-project.ts';

const app = (words) => ({
  'site/shop.html': `<!doctype html><title>${words.title}</title>
<h1>${words.heading}</h1>
<p id="greeting"></p><p id="price"></p><p id="total"></p><p id="state"></p><p id="stock">Loading</p><p id="points">0 points</p>
<ul><li>Tea</li><li>${words.item}</li></ul><ol></ol><button>Redeem</button>
<script>
const show = (id, text) => (document.getElementById(id).textContent = text);
show('greeting', \`${words.greeting}, \${'Ann'}!\`);
const price = ${words.price};
show('price', '$' + price);
show('total', '$' + (30 ${words.sign} 10).toFixed(2));
show('state', ${words.state});
const zIndex = ${words.zIndex};
document.querySelector('ol').innerHTML = '<li>Order</li>'.repeat(${words.orders});
if (location.search) fetch('/stock').then((response) => response.ok && show('stock', 'In stock'));
document.querySelector('button').onclick = () => show('points', ${words.account}.points + ' points');
const account = { points: 50 };
</script>`,
  'site/stock.html': words.stock,
});

const BEFORE = {
  title: 'Tea shop',
  heading: 'Your cart',
  greeting: 'Hello',
  item: 'Milk',
  price: '4.99',
  sign: '+',
  state: "true ? 'Saved' : 'Failed'",
  zIndex: 2,
  orders: '1 + 1',
  account: 'account',
  stock: 'yes',
};
const AFTER = {
  title: 'The tea house',
  heading: 'Your basket',
  greeting: 'Welcome back',
  item: 'Oat drink',
  price: '5.49',
  sign: '-',
  state: "true ? 'Failed' : 'Saved'",
  zIndex: 3,
  orders: '1 + 1 + 1',
  account: 'window.user',
  stock: 'Internal Server Error',
};

const CHECKS = {
  title: "await expect(page).toHaveTitle('Tea shop');",
  heading: "await expect(page.locator('h1')).toHaveText('Your cart');",
  'heading again': "expect(await page.locator('h1').textContent()).toBe('Your cart');",
  greeting: "await expect(page.locator('#greeting')).toContainText('Hello, Ann');",
  list: "expect(await page.locator('ul li').allTextContents()).toEqual(['Tea', 'Milk']);",
  price: "await expect(page.locator('#price')).toHaveText('$4.99');",
  total: "expect(await page.locator('#total').textContent()).toBe('$40.00');",
  state: "await expect(page.locator('#state')).toHaveText('Saved');",
  orders: "await expect(page.locator('ol li')).toHaveCount(2);",
  stock: "await expect(page.locator('#stock')).toHaveText('In stock');",
  points: "await page.locator('button').click(); await expect(page.locator('#points')).toHaveText('50 points');",
};

test('tells ten changed values apart, and edits none', async () => {
  const tests = Object.entries(CHECKS).map(
    ([title, check]) => `test('${title}', async ({ page }) => {
      await page.goto('/shop${title === 'stock' ? '?stock' : ''}');
      ${check}
    });`,
  );
  const project = await siteProject(
    { ...app(BEFORE), 'tests/shop.spec.ts': spec(...tests) },
    { config: { extra: 'expect: { timeout: 700 },' } },
  );
  project.write(app(AFTER));
  project.commit('Refresh the shop');
  const commit = project.git('rev-parse', 'HEAD').trim();
  const results = await project.red([], { PATIENCE: '4000' });

  const healed = await project.heal(['--results', results]);
  const told = (all) =>
    Object.fromEntries(all.map(({ titlePath, change }) => [titlePath[0], change?.source?.line ?? change?.origin]));
  const inDiff = { title: 1, heading: 2, 'heading again': 2, greeting: 7, list: 4, price: 8 };
  const unexplained = { total: 'unexplained', state: 'unexplained', orders: 'unexplained' };
  expect(told(healed.report.tests)).toEqual({ ...inDiff, ...unexplained, stock: 'trouble', points: 'trouble' });
  expect([healed.code, healed.fix, healed.review]).toEqual([1, '', '']);
  expect(healed.told('price')).toContain(`this very text, in site/shop.html:8 (commit ${commit.slice(0, 7)})`);
  expect(healed.told('total')).toMatch(
    /toBe failed: expected "\$40.00", received "\$20.00". Nothing in the app's diff/,
  );
  expect(healed.told('stock')).toContain('Just before, GET /stock answered 500.');
  expect(healed.told('points')).toContain('Just before, the page threw "TypeError: Cannot read');
  expect(new Set(healed.report.tests.map(({ change }) => change.id)).size).toBe(10);
  expect(healed.stdout).toContain('5 possible app bug');
  expect(healed.summary).toMatch(/\| heading<br>.*<br>heading again<br>.* \| Changed value \|/);

  const target = { repository: { html_url: 'https://example.com/shop' }, sha: commit };
  const summary = {
    target,
    report: healed.report,
    green: false,
    problems: [],
    pages: [],
    proposals: [],
    patch: '',
    remarks: {},
  };
  const comment = formatComment(summary as never, { by: 'comment', reason: '' } as never);
  expect(comment).toMatch(/\[heading\]\(.*\), \[heading again\]\(.*\*\*Changed value\.\*\*/);
  expect(comment.match(/Possible app bug/g)).toHaveLength(5);
  expect(comment).toContain('-   "Milk",\n+   "Oat drink",');

  const classified = JSON.parse((await project.restitch(['classify', '--results', results, '--json'])).stdout);
  expect(told(classified.tests)).toEqual({ ...inDiff, ...unexplained, stock: 'unexplained', points: 'unexplained' });
});
