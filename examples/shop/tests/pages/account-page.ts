import type { Locator, Page } from '@playwright/test';

export class AccountPage {
  readonly page: Page;
  readonly orderNumbers: Locator;
  readonly notice: Locator;

  constructor(page: Page) {
    this.page = page;
    this.orderNumbers = page.getByRole('table', { name: 'Orders' }).getByRole('rowheader');
    this.notice = page.getByRole('status');
  }

  async goto(): Promise<void> {
    await this.page.goto('/account');
  }

  async uploadReceipt(name: string, text: string): Promise<void> {
    await this.page.getByLabel('Receipt').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await this.page.getByRole('button', { name: 'Upload' }).click();
  }
}
