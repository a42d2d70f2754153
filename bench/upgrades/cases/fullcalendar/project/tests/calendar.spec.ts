import { expect, test } from '@playwright/test';
import { CalendarPage } from './calendar-page';

let calendar: CalendarPage;

test.beforeEach(async ({ page }) => {
  calendar = new CalendarPage(page);
  await page.goto('/');
});

test.describe('navigation', () => {
  test('marks the current day', async ({ page }) => {
    await expect(page.locator('td.fc-day.fc-today')).toHaveAttribute('data-date', '2024-03-13');
  });

  test('goes back a month', async () => {
    await calendar.back();
    await expect(calendar.period).toHaveText('February 2024');
  });

  test('comes back to today', async ({ page }) => {
    await calendar.forward();
    await expect(page.getByText('Book fair')).toBeVisible();
    await page.getByRole('button', { name: 'today' }).click();
    await expect(page.getByText('Pottery class')).toBeVisible();
  });

  test('narrows to one week', async ({ page }) => {
    await page.locator('button.fc-agendaWeek-button').click();
    await expect(page.getByText('Pottery class')).toBeHidden();
    await expect(page.getByText('Photo shoot')).toBeVisible();
  });

  test('leaves the list for the month', async ({ page }) => {
    await calendar.showList();
    await expect(page.locator('.fc-list-table')).toBeVisible();
    await page.locator('button.fc-month-button').click();
    await expect(page.locator('.fc-list-table')).toBeHidden();
  });
});

test.describe('bookings', () => {
  test('lists the bookings of the week', async ({ page }) => {
    await calendar.showList();
    await expect(page.locator('.fc-list-item .fc-list-item-title')).toHaveText(['Choir rehearsal', 'Photo shoot']);
  });

  test('says when a week is free', async ({ page }) => {
    await calendar.showList();
    await calendar.forward();
    await calendar.forward();
    await expect(page.getByText('No events to display')).toBeVisible();
  });

  test('opens a booking', async () => {
    await calendar.booking('Choir rehearsal').click();
    await expect(calendar.details.getByRole('heading')).toHaveText('Choir rehearsal');
  });

  test('unfolds a busy day and folds it again', async ({ page }) => {
    await page.locator('a.fc-more').click();
    await expect(calendar.popover).toContainText('Open mic');
    await calendar.popover.locator('.fc-close').click();
    await expect(calendar.popover).toBeHidden();
  });

  test('confirms a booking', async ({ page }) => {
    await page.getByText('Photo shoot').click();
    await calendar.details.getByRole('button', { name: 'Confirm booking' }).click();
    await expect(calendar.details).toBeHidden();
  });
});
