import { expect, test } from './fixtures';

test.beforeEach(async ({ productsPage }) => {
  await productsPage.goto();
});

test('finds products by name', async ({ productsPage }) => {
  await productsPage.search('wool');

  await expect(productsPage.productNames).toHaveText(['Wool Scarf', 'Wool Socks']);
});

test('counts the products added to the cart', async ({ productsPage }) => {
  await productsPage.addToCart('Canvas Tote');
  await productsPage.addToCart('Rain Hat');

  await expect(productsPage.cartCount).toHaveText('2');
});
