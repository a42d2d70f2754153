import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { shopProject } from '../../support/shop.ts';

/** The error of each failed test, by title. */
function failures({ results }) {
  const specs = JSON.parse(fs.readFileSync(results, 'utf8')).suites.flatMap((suite) => suite.specs);
  const errors = (spec) => spec.tests[0].results[0].errors.map(({ message }) => message).join('\n');
  return Object.fromEntries(specs.filter((spec) => !spec.ok).map((spec) => [spec.title, errors(spec)]));
}

test('each breakage fails one test of the shop, on its own locator', async () => {
  const shop = await shopProject();
  shop.breakApp();
  shop.write({
    'impatient.config.ts': `import config from './playwright.config';
      export default { ...config, expect: { timeout: 2000 }, use: { ...config.use, actionTimeout: 2000 } };`,
  });
  expect(failures(await shop.playwright(['--config=impatient.config.ts', '--workers=2']))).toEqual({
    'counts the products added to the cart': expect.stringContaining("getByTestId('cart-count')"),
    'adds up the total': expect.stringContaining('.cart-total'),
    'places a gift-wrapped order': expect.stringContaining('.confirmation > .order-number'),
    'leads from the cart to the checkout': expect.stringContaining('Proceed to checkout'),
    'leaves a product saved for later out of the order': expect.stringContaining('Save for later'),
  });
});
