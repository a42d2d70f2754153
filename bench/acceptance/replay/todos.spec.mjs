// todos.md, as one would write it in Playwright.
import { expect, test } from '@playwright/test';

test('keeps a list', async ({ page }) => {
  const field = page.getByPlaceholder('What needs to be done?');
  await page.goto('/todo/');
  await expect(page.getByRole('heading', { name: 'todos' })).toBeVisible();
  await field.fill('Buy milk');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Buy milk')).toBeVisible();
  await expect(page.getByText('1 item left')).toBeVisible();
  await field.fill('Pay rent');
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 items left')).toBeVisible();
  await page.getByRole('listitem').filter({ hasText: 'Buy milk' }).getByRole('checkbox').check();
  await expect(page.getByText('1 item left')).toBeVisible();
  await page.getByRole('link', { name: 'Active' }).click();
  await expect(page).toHaveURL(/#\/active$/);
  await expect(page.getByText('Buy milk')).toBeHidden();
  await page.getByRole('link', { name: 'All' }).click();
  await expect(page.getByText('Buy milk')).toBeVisible();
  await page.getByRole('button', { name: 'Clear completed' }).click();
  await expect(page.getByText('Buy milk')).toBeHidden();
  await page.reload();
  await expect(page.getByText('Pay rent')).toBeVisible();
  await expect(field).toBeEmpty();
});
