import type { Locator, Page } from '@playwright/test';

export interface Delivery {
  name: string;
  email: string;
  address: string;
  country: string;
}

export class CheckoutPage {
  readonly page: Page;
  readonly heading: Locator;
  readonly giftWrap: Locator;
  readonly problems: Locator;
  readonly confirmation: Locator;
  readonly orderNumber: Locator;

  constructor(page: Page) {
    this.page = page;
    this.heading = page.getByRole('heading', { level: 1 });
    this.giftWrap = page.getByRole('checkbox', { name: 'Gift wrap' });
    this.problems = page.getByRole('alert');
    this.confirmation = page.getByRole('main');
    this.orderNumber = page.locator('.confirmation > .order-number');
  }

  async goto(): Promise<void> {
    await this.page.goto('/checkout');
  }

  async fillDelivery({ name, email, address, country }: Delivery): Promise<void> {
    await this.page.getByLabel('Full name').fill(name);
    await this.page.getByLabel('Email').fill(email);
    await this.page.getByLabel('Address').fill(address);
    await this.page.getByLabel('Country').selectOption(country);
  }

  async placeOrder(): Promise<void> {
    await this.page.getByRole('button', { name: 'Place order' }).click();
  }
}
