import { expect, test } from './fixtures';

test.beforeEach(async ({ productsPage, cartPage }) => {
  await productsPage.goto();
  await productsPage.addToCart('Canvas Tote');
  await productsPage.addToCart('Wool Socks');
  await cartPage.goto();
});

test('adds up the total', async ({ cartPage }) => {
  await expect(cartPage.total).toHaveText('$36.50');
});

test('leaves a product saved for later out of the order', async ({ cartPage }) => {
  await cartPage.saveForLater('Wool Socks');

  await expect(cartPage.productNames).toHaveText(['Canvas Tote']);
});

test('leads from the cart to the checkout', async ({ cartPage, checkoutPage }) => {
  await cartPage.checkOut();

  await expect(checkoutPage.heading).toHaveText('Checkout');
});
