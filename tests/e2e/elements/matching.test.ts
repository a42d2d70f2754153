// Matching alone, on real pages in one browser: many more cases than whole heals could afford.
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { CauseBook } from '../../../src/heal/causes.ts';
import { findBreak } from '../../../src/heal/probe/find-break.ts';
import { nominate } from '../../../src/heal/probe/nominate.ts';
import { propose } from '../../../src/heal/probe/propose.ts';
import { slotsOf } from '../../../src/heal/probe/slots.ts';
import { formatChain } from '../../../src/locator/chain.ts';
import { Redactor } from '../../../src/redaction/redact.ts';
import { probePage } from '../../../src/runner/page-probe.ts';
import { SourceProject } from '../../../src/source/project.ts';
import { memoryTree } from '../../../src/source/tree.ts';
import { appNames, effectOf } from '../../unit/identity/evidence.ts';

let browser;
let page;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  page = await browser.newPage();
});
afterAll(() => browser.close());

const css = (value) => [{ method: 'locator', value }];
const testId = (value) => [{ method: 'getByTestId', value }];
const role = (value, name, more = {}) => [{ method: 'getByRole', value, options: { name, ...more } }];
const by = (method, value) => [{ method, value }];
const click = { kind: 'action', method: 'click', expected: [] };
const fill = { kind: 'action', method: 'fill', expected: [] };
const visible = { kind: 'assertion', method: 'to.be.visible', expected: [] };
const hasText = (text) => ({ kind: 'assertion', method: 'to.have.text', expected: [text] });

/** A project whose one test makes this call, with each link at the start of a line of its own. */
function suiteOf(chain, { method, expected }) {
  const locator = `page${chain.map((link) => `\n.${formatChain([link])}`).join('')}`;
  const check = expected.length ? `toHaveText('${expected[0]}')` : 'toBeVisible()';
  const call = { click: `${locator}.click()`, fill: `${locator}.fill('x')` }[method] ?? `expect(${locator}).${check}`;
  const spec = `import { expect, test } from '@playwright/test'; test('a', async ({ page }) => { await ${call}; });`;
  const source = new SourceProject(memoryTree(new Map([['a.spec.ts', spec]])));
  const suite: any = { source, repository: { root: '/' }, subjects: new Map(), listing: {} };
  const origins = chain.map((_, index) => ({
    frames: [{ file: '/a.spec.ts', line: index + 2, column: 2 }],
    inner: {},
  }));
  return { suite, slots: slotsOf(suite, chain, origins) };
}

/**
 * `[[before|after]]` marks what the redesign changes, and the page is the app's code. `sends` are a trial's requests,
 * before and after. Gives `verdict locator`, or `none`.
 */
async function match(html, chain, { sends, ...call }, { recall }) {
  const version = (side) => `<html lang="en"><h1>Shop</h1>${html.replace(/\[\[(.*?)\|(.*?)\]\]/gs, side)}`;
  const probe = Object.assign(probePage(page), { codeUrls: async () => [] });
  await page.setContent(version('$1'));
  const fingerprint = await probe.fingerprint(chain);
  expect(fingerprint?.count).toBe(1);
  await page.setContent(version('$2'));

  const { suite, slots } = suiteOf(chain, call);
  expect(slots.map(({ unresolved }) => unresolved).filter(Boolean)).toEqual([]);
  const effect = sends && { recalled: effectOf(sends[0]), observed: effectOf(sends[1]), background: [] };
  const inquiry = {
    suite,
    redactor: new Redactor(),
    memory: { recall: () => (recall ? { fingerprint, effect, isExact: true } : undefined) },
    names: appNames(version('«$1→$2»'), { isKnown: recall }),
  };
  const book = new CauseBook(() => '');
  const use = { ...call, chain, strict: true, list: false, test: {}, pageUrl: '', testIdAttribute: 'data-testid' };
  const broken = await findBreak(inquiry, book, use, probe, { chain, slots, causes: [] });
  const { nominee } = nominate(broken, inquiry.names);
  const { proposal } = nominee ? await propose(inquiry, book, broken, nominee, () => {}) : {};
  return proposal ? `${proposal.judgement.verdict} ${formatChain(proposal.chain)}` : 'none';
}

const cards = (button) =>
  ['Mug', 'Cap', 'Pen']
    .map((name) => `<div class="card"><h3>${name}</h3><p>In stock</p>${button(name)}</div>`)
    .join('');
const rows = (button) =>
  `<table>${['Ada', 'Bo', 'Cy'].map((name) => `<tr><td>${name}</td><td>${button(name)}</td></tr>`).join('')}</table>`;

describe('drift is repaired in the author’s style', () => {
  // The last two columns: with recall, and from the locator's words alone.
  test.each([
    [
      'a test id',
      '<button data-testid="[[pay|pay-now]]">Pay</button><button>Cancel</button>',
      testId('pay'),
      click,
      "strong getByTestId('pay-now')",
      'strong',
    ],
    [
      'a case style',
      '<button id="[[submit-order|submitOrderBtn]]">Send</button><button>Back</button>',
      css('#submit-order'),
      click,
      "strong locator('#submitOrderBtn')",
      'strong',
    ],
    [
      'an id with no word left',
      '<button id="[[go|primary-action]]">Place order</button><button>Back</button>',
      css('#go'),
      click,
      "strong locator('#primary-action')",
      'none',
    ],
    [
      'an id that became generated',
      '<button id="[[save|ember412]]">Save</button><button>Back</button>',
      css('#save'),
      click,
      "strong getByRole('button', { name: 'Save' })",
      'strong',
    ],
    [
      'a class that became hashed',
      '<button class="[[save-btn|css-1x2y3z]]">Save</button><button>Back</button>',
      css('.save-btn'),
      click,
      "strong getByRole('button', { name: 'Save' })",
      'strong',
    ],
    [
      'a link that became a button',
      '[[<a href="#">Next</a>|<button>Next</button>]]<button>Back</button>',
      role('link', 'Next'),
      click,
      "strong getByRole('button', { name: 'Next' })",
      'strong',
    ],
    [
      'new words on a link',
      '<nav><a href="/in">[[Sign in|Log in]]</a><a href="/up">Register</a></nav>',
      role('link', 'Sign in'),
      click,
      "strong getByRole('link', { name: 'Log in' })",
      'none',
    ],
    [
      'a label',
      '<label>[[Email address|Email]] <input name="email"></label><label>Phone <input name="phone"></label>',
      by('getByLabel', 'Email address'),
      fill,
      "strong getByLabel('Email')",
      'weak',
    ],
    [
      'a placeholder',
      '<input id="q" placeholder="[[Search products|Find a product]]"><input placeholder="Coupon">',
      by('getByPlaceholder', 'Search products'),
      fill,
      "strong getByPlaceholder('Find a product')",
      'none',
    ],
    [
      'a new wrapper',
      '<div class="cart">[[|<div>]]<b class="total">$4</b>[[|</div>]]</div><b class="total">$9</b>',
      css('.cart > .total'),
      hasText('$4'),
      "strong locator('.cart .total')",
      'strong',
    ],
    [
      'a path of positions',
      '<form>[[|<section>]]<div><input name="city"></div><div><input name="zip"></div>[[|</section>]]</form>',
      css('form > div:nth-child(2) > input'),
      fill,
      "strong locator('form div:nth-child(2) > input')",
      undefined,
    ],
    [
      'an XPath',
      '<ul><li><a href="#a" class="[[nav-home|menu-home]]">Start</a></li><li><a href="#b">Help</a></li></ul>',
      css('//a[@class="nav-home"]'),
      click,
      `strong locator('//a[@class="menu-home"]')`,
      undefined,
    ],
    [
      'a text engine',
      '<button id="add">[[Add to cart|Add to basket]]</button><button>Compare</button>',
      css('text=Add to cart'),
      { ...click, sends: ['POST /cart', 'POST /cart'] },
      "strong locator('text=Add to basket')",
      'none',
    ],
    [
      'a card’s button',
      cards(() => '<button class="[[buy|buy-button]]">Buy</button>'),
      css('.card:has-text("Cap") .buy'),
      click,
      `strong locator('.card:has-text("Cap") .buy-button')`,
      'strong',
    ],
    [
      'a row’s button',
      rows(() => '<button data-testid="[[edit|edit-row]]">Edit</button>'),
      [...role('row', 'Bo'), ...testId('edit')],
      click,
      "strong getByRole('row', { name: 'Bo' }).getByTestId('edit-row')",
      'strong',
    ],
    [
      'a second match',
      '<button>Save</button>[[|<button>Save as draft</button>]]',
      role('button', 'Save'),
      click,
      "weak getByRole('button', { name: 'Save', exact: true })",
      'weak',
    ],
    [
      'a hidden twin',
      '[[|<a hidden class="cta" href="#">Start</a>]]<a class="cta" href="#">Start</a>',
      css('a.cta'),
      click,
      "strong locator('a.cta:visible')",
      'weak',
    ],
  ])('%s', async (_, html, chain, call, recalled, cold) => {
    const verdictOf = async (options) => (await match(html, chain, call, options)).split(' ')[0];
    expect([await match(html, chain, call, { recall: true }), cold && (await verdictOf({ recall: false }))]).toEqual([
      recalled,
      cold,
    ]);
  });
});

describe('a real bug gets no repair, with recall or without', () => {
  test.each([
    [
      'Save removed beside Cancel',
      '[[<button id="save" class="btn">Save</button>|]]<button class="btn">Cancel</button>',
      css('#save'),
      click,
    ],
    [
      'Save removed, and Cancel takes its class',
      '[[<button class="save primary">Save</button>|]]<button class="[[plain|primary]]">Cancel</button>',
      css('.save.primary'),
      click,
    ],
    [
      'Save replaced by a new Export',
      '<button>[[Save|Export]]</button><button>Back</button>',
      role('button', 'Save'),
      { ...click, sends: ['PUT /notes', 'POST /exports'] },
    ],
    [
      'Save draft removed beside Save template',
      '[[<button data-testid="save-draft">Save draft</button>|]]<button data-testid="save-template">Save template</button>',
      testId('save-draft'),
      click,
    ],
    [
      'Subscribe became Unsubscribe',
      '<button>[[Subscribe|Unsubscribe]]</button>',
      role('button', 'Subscribe', { exact: true }),
      click,
    ],
    [
      'Archive became Delete',
      '<button class="[[archive|delete]]">[[Archive|Delete]]</button>',
      css('.archive'),
      { ...click, sends: ['POST /archive', 'DELETE /notes'] },
    ],
    [
      'a raw translation key',
      '<button>[[Checkout|cart.checkout]]</button>',
      role('button', 'Checkout', { exact: true }),
      click,
    ],
    ['a name that became undefined', '<h2>Hello [[Ada|undefined]]</h2>', role('heading', 'Hello Ada'), visible],
    [
      'one row lost its button',
      rows((name) =>
        name === 'Bo' ? '[[<button id="edit-bo">Edit</button>|]]' : `<button id="edit-${name}">Edit</button>`,
      ),
      css('#edit-bo'),
      click,
    ],
    [
      'one numbered item is gone',
      [1, 2, 3]
        .map(
          (n) =>
            `[[<button data-testid="item-${n}">Open</button>|${n === 2 ? '' : `<button data-testid="item-${n}">Open</button>`}]]`,
        )
        .join(''),
      testId('item-2'),
      click,
    ],
    [
      'one card lost its button as all were restyled',
      cards(
        (name) =>
          `[[<button class="buy">Buy</button>|${name === 'Cap' ? '' : '<button class="buy-button">Buy</button>'}]]`,
      ).replaceAll('"card"', '"[[card|tile]]"'),
      css('.card:has-text("Cap") .buy'),
      click,
    ],
    [
      'an option is gone',
      '<ul role="listbox">[[<li role="option">Air</li>|]]<li role="option">Air Express</li></ul>',
      role('option', 'Air', { exact: true }),
      click,
    ],
    [
      'one of two forms lost its field',
      '<form id="billing">[[<input id="billing-zip" aria-label="Zip">|]]</form><form id="shipping"><input id="shipping-zip" aria-label="Zip"></form>',
      css('#billing-zip'),
      fill,
    ],
    [
      'a dialog lost its button, and the page has one',
      '<button class="confirm-all">Confirm</button><div role="dialog"><h2>Sure?</h2>[[<button id="dialog-confirm">Confirm</button>|]]<button>Back</button></div>',
      css('#dialog-confirm'),
      click,
    ],
    [
      'a success became an error',
      '<p class="[[alert-success|alert-error]]">[[Saved|Could not save]]</p>',
      css('.alert-success'),
      visible,
    ],
    [
      'the total is gone, and another line shows its value',
      '<dl><dt>Subtotal</dt><dd class="subtotal">$4</dd>[[<dt>Total</dt><dd class="total">$4</dd>|]]</dl>',
      css('.total'),
      hasText('$4'),
    ],
    [
      'the control is hidden now',
      '<button id="[[pay|pay-now]]" [[|hidden]]>Pay</button><button>Back</button>',
      css('#pay'),
      click,
    ],
    [
      'an icon button is gone',
      '[[<button class="tool"><i class="icon-edit">✎</i></button>|]]<button class="tool"><i class="icon-copy">⧉</i></button>',
      css('.icon-edit'),
      click,
    ],
    [
      'the password field is gone',
      '<label>User <input></label>[[<label>Password <input type="password"></label>|]]',
      by('getByLabel', 'Password'),
      fill,
    ],
    [
      'a field was replaced by another',
      '<label>Name <input></label><label>[[Email|Phone]] <input name="[[email|phone]]"></label>',
      by('getByLabel', 'Email'),
      fill,
    ],
    [
      'a header link is gone, and the footer has one',
      '<header>[[<a class="top-help" href="/help">Help</a>|]]<a href="/">Home</a></header><footer><a href="/help">Help</a></footer>',
      css('.top-help'),
      click,
    ],
    ['a count changed in the wording', '<p>[[3|0]] results found</p>', by('getByText', '3 results found'), visible],
    [
      'a plan is gone',
      '[[<button>Choose Basic</button>|]]<button>Choose Pro</button>',
      role('button', 'Choose Basic'),
      click,
    ],
  ])('%s', async (_, html, chain, call) => {
    expect([
      await match(html, chain, call, { recall: true }),
      await match(html, chain, call, { recall: false }),
    ]).toEqual(['none', 'none']);
  });
});

test.each([
  ['button', '<button>[[Save|Export]]</button><button>Back</button>', role('button', 'Save'), click],
  ['destructive button', '<button class="[[archive|delete]]">[[Archive|Delete]]</button>', css('.archive'), click],
  ['field', '<label>Name <input></label><label>[[Email|Phone]] <input></label>', by('getByLabel', 'Email'), fill],
])(
  'another %s in the old place, where nothing shows what either does, is never strong',
  async (_, html, chain, call) => {
    expect(await match(html, chain, call, { recall: true })).toMatch(/^(weak|none)/);
    expect(await match(html, chain, call, { recall: false })).toBe('none');
  },
);

test('a subject that shows a wrong value is still the subject', async () => {
  const html =
    '<p>Total <b class="[[cart-total|summary-total]]">[[$40|$0]]</b></p><p>Limit <b class="limit">$40</b></p>';
  expect(await match(html, css('.cart-total'), hasText('$40'), { recall: true })).toBe(
    "strong locator('.summary-total')",
  );
});

test('what was typed, and what the user listed as private, is in no snapshot or saved page', async () => {
  await page.setContent(
    '<label>Note <textarea>kept-1</textarea></label><input value="kept-2"><p>Card <b class="pan" title="kept-3">kept-4</b></p><button aria-labelledby="x">Pay</button><i id="x" class="pan">kept-5</i>',
  );
  const probe = probePage(page, ['.pan']);
  const seen = JSON.stringify([
    await probe.snapshot(),
    await probe.fingerprint(css('button')),
    (await probe.portrait(css('button'))).html,
  ]);
  expect(seen).toContain('Card');
  expect(seen).not.toContain('kept-');
});
