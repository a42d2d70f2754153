import { expect, type Locator, type Page } from '@playwright/test';

export class ProductsPage {
  readonly page: Page;
  readonly products: Locator;
  readonly productNames: Locator;
  readonly searchBox: Locator;
  readonly cartCount: Locator;
  readonly notice: Locator;

  constructor(page: Page) {
    this.page = page;
    this.products = page.getByRole('list', { name: 'Products' }).getByRole('listitem');
    this.productNames = this.products.getByRole('heading');
    this.searchBox = page.getByRole('searchbox', { name: 'Search products' });
    this.cartCount = page.getByTestId('cart-count');
    this.notice = page.getByRole('status');
  }

  async goto(): Promise<void> {
    await this.page.goto('/');
  }

  async search(query: string): Promise<void> {
    await this.searchBox.fill(query);
    await this.searchBox.press('Enter');
  }

  async addToCart(name: string): Promise<void> {
    await this.products.filter({ hasText: name }).getByRole('button', { name: 'Add to cart' }).click();
    await expect(this.notice).toHaveText(`Added ${name} to your cart.`);
  }
}
