import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { withNamedContainer } from '../../../src/generate/container.ts';
import { formatChain } from '../../../src/locator/chain.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { launchBrowser } from '../../../src/steps/browser.ts';
import { Secrets } from '../../../src/steps/secrets.ts';
import { Session } from '../../../src/steps/session.ts';
import { tempDirectory } from '../../support/project.ts';

let browser;
let session;
beforeAll(async () => {
  const fixtures = tempDirectory();
  browser = await launchBrowser(fixtures);
  session = await Session.open(browser, { fixtures, secrets: new Secrets({}, new Redactor()), timeoutMs: 0 });
});
afterAll(() => browser.close());

const PARENT = { method: 'locator', value: '..' };
const CLIMB = [
  { method: 'getByText', value: 'Ada', options: { exact: true } },
  PARENT,
  PARENT,
  { method: 'getByRole', value: 'button' },
];
const rows = (attributes, outer = '') =>
  ['Ada', 'Adam']
    .map((name) => `<div ${attributes}><p><b>${name}</b></p><button>Edit</button></div>`)
    .map((row) => (outer ? `<div ${outer}>${row}</div>` : row))
    .join('');

test.each([
  ['a role', rows('role="row" class="member"'), true, "getByRole('row')"],
  ['a test id', rows('data-testid="member"'), false, "getByTestId('member')"],
  ['a class without its hash', rows('class="flex member-xqyZlH"'), true, `locator('[class*="member-"]')`],
  ['its wrapper, for an action', rows('', 'class="member"'), true, "locator('.member')"],
])('a row is named by %s', async (_, html, isAction, container) => {
  await session.page.setContent(html);
  expect(formatChain(await withNamedContainer(session, CLIMB, isAction))).toBe(
    `${container}.filter({ has: page.getByText('Ada', { exact: true }) }).getByRole('button')`,
  );
});

test.each([
  ['only the list has a name', `<div class="members">${rows('')}</div>`, true],
  ['the list has the name too', `<div class="box">${rows('class="box"')}</div>`, true],
  ['a check would take in more', rows('', 'class="member"'), false],
])('the climb stays when %s', async (_, html, isAction) => {
  await session.page.setContent(html);
  expect(await withNamedContainer(session, CLIMB, isAction)).toEqual(CLIMB);
});
