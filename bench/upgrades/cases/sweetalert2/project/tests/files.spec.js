const { test, expect } = require("@playwright/test");
const { CANCEL, CONFIRM, DIALOG, INPUT, INPUT_ERROR, MESSAGE } = require("./selectors");

const act = (page, file, action) => page.click(`tr:has-text("${file}") >> text=${action}`);

test.beforeEach(({ page }) => page.goto("/"));

test("names the file before deleting it", async ({ page }) => {
  await act(page, "Roadmap.pdf", "Delete");
  await expect(page.locator(MESSAGE)).toContainText("Roadmap.pdf");
});

test("deletes a file", async ({ page }) => {
  await act(page, "Logo.svg", "Delete");
  await page.getByRole("button", { name: "Yes, delete it" }).click();
  await expect(page.locator("#files td:first-child")).toHaveText(["Budget.xlsx", "Roadmap.pdf"]);
});

test("backs out of a deletion", async ({ page }) => {
  await act(page, "Logo.svg", "Delete");
  await page.click(CANCEL);
  await expect(page.locator(DIALOG)).toBeHidden();
  await expect(page.locator("#files tr")).toHaveCount(3);
});

test("creates a folder", async ({ page }) => {
  await page.click("#new-folder");
  await page.getByPlaceholder("Folder name").fill("Invoices");
  await page.click(CONFIRM);
  await expect(page.locator("#files")).toContainText("Invoices");
});

test("refuses a folder name that is taken", async ({ page }) => {
  await page.click("#new-folder");
  await page.fill(INPUT, "Logo.svg");
  await page.click(CONFIRM);
  await expect(page.locator(INPUT_ERROR)).toBeVisible();
});

test("closes the details of a file", async ({ page }) => {
  await act(page, "Budget.xlsx", "Details");
  await page.click(".swal2-close");
  await expect(page.locator(DIALOG)).toBeHidden();
});

test("shares a file for comments", async ({ page }) => {
  await act(page, "Budget.xlsx", "Share");
  await page.getByLabel("Can comment").check();
  await page.click(".swal2-buttonswrapper >> text=Create link");
  await expect(page.locator(MESSAGE)).toHaveText("Anyone with the link can comment.");
});
