const { test, expect } = require("@playwright/test");
const selectors = require("./selectors");

async function enterEmail(page) {
  await page.fill(selectors.INPUT, "new@example.com");
  await page.click(selectors.CONFIRM);
}

test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await page.click("text=Invite a teammate");
});

test("shows three steps", async ({ page }) => {
  await expect(page.locator(selectors.STEPS)).toHaveCount(3);
});

test("moves to the second step", async ({ page }) => {
  await enterEmail(page);
  await expect(page.getByRole("dialog").locator(".swal2-activeprogressstep")).toHaveText("2");
});

test("sends an invitation", async ({ page }) => {
  await enterEmail(page);
  await page.selectOption(".swal2-select", "admin");
  await page.click(selectors.CONFIRM);
  await page.getByRole("button", { name: "Send" }).click();
  await expect(page.locator(".swal2-icon.swal2-success")).toBeVisible();
});
