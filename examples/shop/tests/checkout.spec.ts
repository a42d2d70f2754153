import { expect, test } from './fixtures';

const delivery = { name: 'Test Customer', email: 'customer@example.com', address: '1 Mill Lane', country: 'Canada' };

test.beforeEach(async ({ productsPage, checkoutPage }) => {
  await productsPage.goto();
  await productsPage.addToCart('Linen Shirt');
  await checkoutPage.goto();
});

test('places a gift-wrapped order', async ({ checkoutPage }) => {
  await checkoutPage.fillDelivery(delivery);
  await checkoutPage.giftWrap.check();
  await checkoutPage.placeOrder();

  await expect(checkoutPage.confirmation).toContainText('Shipping to Canada, gift wrapped.');
  await expect(checkoutPage.orderNumber).toHaveText('Order #1003');
});

test('refuses an order without a valid email address', async ({ checkoutPage }) => {
  await checkoutPage.fillDelivery({ ...delivery, email: 'customer' });
  await checkoutPage.placeOrder();

  await expect(checkoutPage.problems).toHaveText('Enter a valid email address.');
});
