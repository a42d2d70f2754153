import { describeCall } from '../../../src/hook/calls.ts';
import { click, counted, fill, hasText, visible } from './evidence.ts';

const form = (html) => `<form><h2>Your order</h2>${html}<a href="/help">Help</a></form>`;
const relabelled = (label, attributes = '') => ({
  page: form(`<button it ${attributes}>${label}</button>`),
  locator: `text=${label}`,
});
const renamed = (name, text = 'Order 7 was placed') => ({
  page: form(`<p it class="${name}">${text}</p>`),
  locator: `.${name}`,
});
const pay = { page: form('<button it id="«pay→pay-now»">Pay</button>'), locator: '#«pay→pay-now»' };
const sameRequest = { unless: 'it sends the request that the step sent', does: 'POST /orders' };
const list = (...items) =>
  `<ul>${items.map((item) => item.replace(/[A-Z]\w+/g, '<li it class="NAME">$&</li>')).join('')}</ul>`;
const items = (before, after) =>
  `«${list(...before).replaceAll('NAME', 'item')}→${list(...after).replaceAll('NAME', 'cart-item')}»`;

export const DOUBTED = {
  'close-rival': [
    {
      when: 'a new element is nearly as like the old one',
      page: form(
        '<button it class="«pay→pay-card»" y="200">Pay</button>«→<button class="pay-cash" y="330">Pay</button>»',
      ),
      locator: '.«pay→pay-card»',
    },
    sameRequest,
  ],
  'much-changed': [
    {
      when: 'little but its words is left',
      page: `«<form class="basket"><h2>Basket</h2><button it id="go" class="primary wide" y="100">Pay</button></form>→<main><div><p>Total due</p><a it href="/x" class="cta" y="900">Pay</a></div></main>»`,
      locator: '«#go→.cta»',
      wordFit: { level: 'partial', facts: [], rivals: [] },
    },
    sameRequest,
  ],
  'left-home': [
    {
      when: 'it left a container that is still there',
      page: '<div id="toolbar">«<button it class="tool" y="0">Print</button>→»</div><div>«→<button it class="action" y="0">Print</button>»</div>',
      locator: '.«tool→action»',
    },
    { unless: 'it stayed in it', page: '<div id="toolbar"><button it class="«tool→action»">Print</button></div>' },
  ],
  'new-surroundings': [
    {
      when: 'the same words stand elsewhere, among other things',
      page: '«<header><p>Shop</p><button it class="top" y="0">Help</button></header>→<footer><div><p>Imprint</p><button it class="bottom" y="900">Help</button></div></footer>»',
      locator: '.«top→bottom»',
    },
    {
      unless: 'they stand where they stood',
      page: '<header><p>Shop</p><button it class="«top→bottom»">Help</button></header>',
    },
  ],
  'weak-tie': [
    {
      when: 'a button with no words keeps only its neighbours',
      page: form('<button it class="«pencil→wrench»"></button>'),
      locator: '.«pencil→wrench»',
    },
    {
      unless: 'it keeps a word of its name',
      page: form('<button it class="«pencil→tool-pencil»"></button>'),
      locator: '.«pencil→tool-pencil»',
    },
  ],
  'other-state': [
    {
      when: 'a renamed toggle is pressed now',
      ...pay,
      page: pay.page.replace('it ', 'it aria-pressed="«false→true»" '),
    },
    { unless: 'it was pressed before', page: pay.page.replace('it ', 'it aria-pressed="true" ') },
  ],
  'wider-subject': [
    {
      when: 'a checked text became a box with other texts in it',
      page: form('«<p it class="total">40</p>→<div it class="order-total"><p>Was due last month</p><p>40</p></div>»'),
      locator: '.«total→order-total»',
      call: hasText('40'),
    },
    {
      unless: 'it only gained a wrapper',
      page: form('«<p it class="total">40</p>→<p it class="order-total"><b>40</b></p>»'),
    },
  ],
  'reversed-label': [
    {
      when: 'the very same control says the opposite',
      ...relabelled('«Expand→Collapse»', 'id="details"'),
      does: 'POST /view',
    },
    { unless: 'it says it in another word', ...relabelled('«Expand→More»', 'id="details"') },
  ],
  'partial-words': [
    {
      when: "it has only some of the locator's words",
      ...pay,
      cold: true,
      wordFit: { level: 'partial', facts: [], rivals: [] },
    },
    { unless: 'it has them all', wordFit: { level: 'full', facts: [], rivals: [] } },
  ],
  'extra-words': [
    { when: 'nothing is recalled, and its name says more', ...renamed('«backpack→backpack-mini»'), cold: true },
    { unless: 'the new word says only what kind of thing it is', ...renamed('«backpack→backpack-button»') },
  ],
  'name-still-there': [
    {
      when: 'the old name is used less, and the locator is the claim',
      ...renamed('«notice→order-notice»'),
      call: visible,
      code: '<p class="«notice→order-notice»"></p><p class="notice"></p>',
    },
    { unless: 'it only says where to click', call: click },
  ],
  'no-rename': [
    {
      when: 'neither name is in the code, so both are made at run time',
      ...renamed('«notice→order-notice»'),
      call: visible,
      code: 'p.className = kind;',
    },
    { unless: 'the code has changed the name', code: `p.className = '«notice→order-notice»';` },
  ],
  'attribute-value': [
    {
      when: 'a commit gives a checked attribute another value',
      page: form('<p it data-status="«shipped→is-shipped»">Order 7</p>'),
      locator: '[data-status="«shipped→is-shipped»"]',
      call: visible,
    },
    {
      unless: 'it renames the attribute and keeps the value',
      page: form('<p it data-«→order-»status="shipped">Order 7</p>'),
      locator: '[data-«→order-»status="shipped"]',
    },
  ],
  'class-dropped': [
    {
      when: 'a checked element is now found by a class that it always had',
      page: form('<p it class="parcel «shipped→returned»">Parcel 7</p>'),
      locator: '.«shipped→parcel»',
      call: hasText('Parcel 7'),
    },
    {
      unless: 'it is found by the counterpart',
      page: form('<p it class="parcel «shipped→parcel--shipped»">Parcel 7</p>'),
      locator: '.«shipped→parcel--shipped»',
    },
  ],
  'other-name': [
    {
      when: 'only a name tells the state, and it is another word',
      ...renamed('«lamp-green→lamp-amber»', ''),
      call: visible,
    },
    { unless: 'its text says so too', ...renamed('«lamp-green→lamp-amber»', 'Green') },
  ],
  'effect-changed': [
    { when: 'a renamed button sends less than it did', ...pay, does: 'POST /orders {"plan":1«,"coupon":1→»}' },
    { unless: 'it sends all that it did', does: 'POST /orders {"plan":1,"coupon":1}' },
  ],
  'names-trouble': [
    {
      when: 'a field asks after a failure',
      page: form('<input it name="plate" aria-label="«Plate→Lookup failed, try again?»">'),
      locator: '[aria-label="«Plate→Lookup failed, try again?»"]',
      call: fill,
    },
    {
      unless: 'it asks something else',
      page: form('<input it name="plate" aria-label="«Plate→Which van is it?»">'),
      locator: '[aria-label="«Plate→Which van is it?»"]',
    },
  ],
  'other-role': [
    {
      when: 'a button became a plain box',
      ...pay,
      page: form('«<button it id="pay">Pay</button>→<div it id="pay-now">Pay</div>»'),
    },
    { unless: 'it became a link', page: form('«<button it id="pay">Pay</button>→<a it id="pay-now">Pay</a>»') },
  ],
  'other-input': [
    {
      when: 'a field with its old label has another name',
      page: form('<input it aria-label="Address" id="«address→address-line»" name="«billing→shipping»">'),
      locator: '#«address→address-line»',
      call: fill,
      does: 'types',
    },
    { unless: 'its text is sent in the same field', next: 'POST /orders {"billing":"TYPED"}' },
  ],
  nameless: [
    {
      when: 'a button says nothing any more',
      page: form('<button it id="pay" class="«wide→slim»">«Pay→»</button>'),
      locator: '«text=Pay→#pay»',
      does: 'POST /orders',
    },
    {
      unless: 'it still has a name for screen readers',
      page: form('<button it id="pay" aria-label="Pay">«Pay→»</button>'),
    },
  ],
  'other-unit': [
    {
      when: 'one word of a label is another',
      page: form('<input it aria-label="Weight in «kg→lb»" name="weight">'),
      locator: '[aria-label="Weight in «kg→lb»"]',
      call: fill,
    },
    {
      unless: 'the label is a new one',
      page: form('<input it aria-label="«Weight in kg→Mass»" name="weight">'),
      locator: '[aria-label="«Weight in kg→Mass»"]',
    },
  ],
  'no-effect': [
    { when: 'its words are new, and nothing shows what it does', ...relabelled('«Publish→Preview»') },
    sameRequest,
  ],
  'other-option': [
    { when: 'two options lead to one page', ...relabelled('Pay «monthly→yearly»'), does: 'to /checkout' },
    {
      unless: 'it writes just what it wrote',
      ...relabelled('Pay «monthly→every month»'),
      does: 'POST /plans {"period":"monthly"}',
    },
  ],
  'unknown-language': [
    {
      when: 'a commit rewords a button on a German page',
      ...relabelled('«Annehmen→Ablehnen»'),
      hasDiff: true,
      lang: 'de',
    },
    sameRequest,
  ],
  'claim-not-recalled': [
    {
      when: 'nothing recalls what a checked locator matched',
      ...renamed('«notice→order-notice»'),
      call: visible,
      cold: true,
    },
    { unless: 'it is recalled', cold: false },
  ],
  'other-count': [
    {
      when: 'the new locator matches more',
      page: items(['Mug', 'Cap'], ['Mug', 'Cap', 'Pen']),
      locator: '.«item→cart-item»',
      call: counted,
    },
    { unless: 'it matches as many', page: items(['Mug', 'Cap'], ['Mug', 'Cap']) },
  ],
  'content-changed': [
    {
      when: 'a checked notice shows another number',
      ...renamed('«notice→order-notice»', 'Order «7→8» was placed'),
      call: visible,
    },
    { unless: 'only its letter case changes', ...renamed('«notice→order-notice»', '«Order→ORDER» 7 was placed') },
  ],
  narrowed: [
    {
      when: 'the button now has a copy beside it',
      page: form('<button it id="save">Save</button>«→<button also y="900">Save</button>»'),
      locator: 'button«→#save»',
    },
    {
      unless: 'the new match is a control of another section',
      page: `${form('<button it id="save">Save</button>')}«→<nav><button also>Share</button></nav>»`,
    },
  ],
  'other-position': [
    {
      when: 'only its position is another',
      ...renamed('«total→order-total»', '40'),
      call: hasText('40'),
      change: { isRepositioned: true },
    },
    { unless: 'it is in the same position', change: {} },
  ],
  'unread-call': [
    {
      when: 'Playwright does not show the text that is expected',
      ...renamed('«total→order-total»', '40'),
      call: describeCall('expect', { expression: 'to.have.text' }),
    },
    { unless: 'it does', call: hasText('40') },
  ],
};
