import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@jest/globals';
import { OUTCOMES } from '../../src/report/outcomes.ts';
import { newPage } from './dashboard-browser.ts';
import { tempDirectory } from './project.ts';

/** Opens a heal's report.html from disk, alone and offline. It must fit, fetch nothing, and agree with report.json. */
export async function openReportPage(directory, width) {
  const read = (name) => fs.readFileSync(path.join(directory, name), 'utf8');
  const address = pathToFileURL(path.join(tempDirectory({ 'report.html': read('report.html') }), 'report.html')).href;
  const page = await newPage({ viewport: { width, height: 800 }, offline: true });
  const asked = [];
  page.on('request', (request) => request.url().startsWith('data:') || asked.push(request.url()));
  await page.goto(address);
  expect(asked).toEqual([address]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);

  const told = JSON.parse(read('report.json')).tests.filter(({ outcome }) => outcome !== 'passed');
  expect(await page.locator('.test').count()).toBe(told.length);
  for (const { titlePath, outcome, nextStep } of told) {
    const card = page.locator('article', { hasText: titlePath.at(-1) });
    expect(await card.locator('.test .badge').allInnerTexts()).toEqual([OUTCOMES[outcome].label]);
    expect(await card.locator('.next p').innerText()).toBe(`Next: ${nextStep}`);
  }
  return page;
}
