import type { Locator, Page } from '@playwright/test';

export class CartPage {
  readonly page: Page;
  readonly table: Locator;
  readonly productNames: Locator;
  readonly total: Locator;
  readonly checkoutLink: Locator;

  constructor(page: Page) {
    this.page = page;
    this.table = page.getByRole('table', { name: 'Cart' });
    this.productNames = this.table.getByRole('rowheader');
    this.total = page.locator('.cart-total');
    this.checkoutLink = page.getByRole('link', { name: 'Proceed to checkout' });
  }

  async goto(): Promise<void> {
    await this.page.goto('/cart');
  }

  row(name: string): Locator {
    return this.table.getByRole('row', { name });
  }

  async saveForLater(name: string): Promise<void> {
    await this.row(name).getByRole('button', { name: 'Save for later' }).click();
  }

  async checkOut(): Promise<void> {
    await this.checkoutLink.click();
  }
}
