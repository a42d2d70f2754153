import type { Locator, Page } from '@playwright/test';

export class CalendarPage {
  readonly root: Locator;
  readonly period: Locator;
  readonly popover: Locator;
  readonly details: Locator;

  constructor(readonly page: Page) {
    this.root = page.locator('#calendar');
    this.period = this.root.locator('.fc-center h2');
    this.popover = page.locator('.fc-popover');
    this.details = page.getByRole('complementary', { name: 'Booking' });
  }

  booking(title: string): Locator {
    return this.root.locator('.fc-day-grid-event', { hasText: title });
  }

  async back() {
    await this.root.getByRole('button', { name: 'prev', exact: true }).click();
  }

  async forward() {
    await this.root.locator('.fc-next-button').click();
  }

  async showList() {
    await this.root.getByRole('button', { name: 'list' }).click();
  }
}
