import { expect, test } from './fixtures';

const credentials = {
  email: process.env.SHOP_USER || 'demo@example.com',
  password: process.env.SHOP_PASSWORD || 'needle-and-thread',
};

test('shows past orders after signing in', async ({ loginPage, accountPage }) => {
  await loginPage.goto();
  await loginPage.signIn(credentials);

  await expect(accountPage.orderNumbers).toHaveText(['#1001', '#1002']);
});

test('takes a receipt for a return', async ({ page, accountPage }) => {
  await expect(await page.request.post('/api/login', { data: credentials })).toBeOK();
  await accountPage.goto();

  await accountPage.uploadReceipt('receipt-1001.txt', 'Linen Shirt, $56.00');

  await expect(accountPage.notice).toHaveText('Uploaded receipt-1001.txt.');
});
