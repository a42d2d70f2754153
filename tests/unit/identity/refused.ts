import { counted, fill, hasText, visible } from './evidence.ts';

const form = (html) => `<form><h2>Your order</h2>${html}<a href="/help">Help</a></form>`;
/** The same button, which sends the same request, under another label. */
const relabelled = (label) => ({
  page: form(`<button it>${label}</button>`),
  locator: `text=${label}`,
  does: 'POST /orders',
});
/** A class of a message changes, and the test checks that it is there. */
const notice = (name, text = 'Order 7 was placed') => ({
  page: form(`<p it class="${name}">${text}</p>`),
  locator: `.${name}`,
  call: visible,
});
const rows = (first, second) => `<table><tr><td>${first}</td></tr><tr><td>${second}</td></tr></table>`;
const tasks = (attributes) =>
  `<ul><li it ${attributes}>Buy milk</li><li it ${attributes}>Walk the dog</li></ul><p>Two tasks</p>`;
const PAY = '<button it id="«pay→pay-now»">Pay</button>';

export const REFUSED = {
  'shuts-out-message': [
    {
      when: 'an error shows beside the success message',
      page: form('<p it role="alert" id="saved">Saved</p>«→<p also role="alert">Der Versand ist gescheitert</p>»'),
      locator: '[role="alert"]«→#saved»',
      call: hasText('Saved'),
    },
    {
      unless: 'the new match is an empty live region',
      page: form('<p it role="alert" id="saved">Saved</p>«→<p also role="alert"></p>»'),
    },
  ],
  'shown-twice': [
    {
      when: 'a row was added twice',
      page: '<ul><li it id="first">Buy milk</li>«→<li also>Buy milk</li>»</ul>',
      locator: 'li«→#first»',
      call: visible,
    },
    { unless: 'the copy is hidden', page: '<ul><li it id="first">Buy milk</li>«→<li also hidden>Buy milk</li>»</ul>' },
  ],
  'old-lookalike': [
    {
      when: 'a button is gone, and its neighbour takes its place',
      page: form('«<button it id="publish">Publish</button>→»<button «→it» id="preview">Preview</button>'),
      locator: '#«publish→preview»',
    },
    {
      unless: 'it is still there beside its neighbour',
      page: form('<button it id="«publish→publish-post»">Publish</button><button id="preview">Preview</button>'),
      locator: '#«publish→publish-post»',
    },
  ],
  hidden: [
    { when: 'it is hidden now', page: form(PAY.replace('it', 'it «→hidden»')), locator: '#«pay→pay-now»' },
    { unless: 'it was hidden before, too', page: form(PAY.replace('it', 'it hidden')) },
  ],
  'raw-text': [
    { when: 'a translation is missing', ...relabelled('«Checkout→cart.checkout»') },
    { unless: 'the dotted word is a file', ...relabelled('«Checkout→checkout.pdf»') },
  ],
  'other-dialog': [
    {
      when: 'another dialog opens, with the same button',
      page: `<dialog><h2>«Renew subscription→Transfer ownership»</h2>${PAY}</dialog>`,
      locator: '#«pay→pay-now»',
    },
    { unless: 'the dialog keeps its subject', page: `<dialog><h2>Renew «→your »subscription</h2>${PAY}</dialog>` },
  ],
  'other-row': [
    {
      when: "another person's row stands in its place",
      page: rows('«Ada→Cy» <button it class="«edit→edit-row»">Edit</button>', 'Bo <button>Edit</button>'),
      locator: '.«edit→edit-row»',
    },
    {
      unless: 'the row is still hers',
      page: rows('Ada <button it class="«edit→edit-row»">Edit</button>', 'Bo <button>Edit</button>'),
    },
  ],
  'other-section': [
    {
      when: 'its section is still there, and it is in another',
      page: `<section><h2>Billing</h2>«<button it id="change">Change</button>→»</section><section><h2>Shipping</h2>«→<button it id="change-address">Change</button>»</section>`,
      locator: '#«change→change-address»',
    },
    {
      unless: 'its section has a new heading',
      page: '<section><h2>«Billing→Invoices»</h2><button it id="«change→change-address»">Change</button></section>',
    },
  ],
  'other-data': [
    { when: 'it lacks the text that picks the row', page: form(PAY), locator: '#«pay→pay-now»', lacksData: true },
    { unless: 'it has it', lacksData: false },
  ],
  'other-number': [
    { when: 'the price on a button is another', ...relabelled('Pay «40→400»') },
    { unless: 'the words change around the same price', ...relabelled('«Pay→Send» 40') },
  ],
  'name-unchanged': [
    {
      when: 'the app can still show the old name, and chose not to',
      ...notice('«versandt→teils-versandt»'),
      code: `p.className = isWhole ? 'versandt' : 'teils-versandt';`,
    },
    { unless: 'the name left the code', code: `p.className = '«versandt→teils-versandt»';` },
  ],
  'same-template': [
    {
      when: 'a template is filled with another person',
      ...relabelled('Account: «Ada→Bo»'),
      code: 'button.textContent = `Account: ${user}`;',
    },
    {
      unless: 'the template is reworded around the same person',
      ...relabelled('«Account→Profile»: Ada'),
      code: 'button.textContent = `«Account→Profile»: ${user}`;',
    },
  ],
  'reports-error': [
    { when: 'a notice is styled as an error', ...notice('«notice→notice-error»') },
    { unless: 'it was an error before, too', ...notice('«error→notice-error»') },
  ],
  'stand-in': [
    { when: 'a skeleton stands in for the card', ...notice('«card→card-skeleton»', '') },
    { unless: 'the test was waiting for the skeleton', ...notice('«skeleton→card-skeleton»', 'One moment') },
  ],
  opposite: [
    { when: 'the button says the opposite', ...relabelled('«Subscribe→Unsubscribe»') },
    { unless: 'it only says it in another word', ...relabelled('«Subscribe→Follow»') },
  ],
  negated: [
    { when: 'the button gains a "not"', ...relabelled('«Send→Do not send»') },
    { unless: 'both are negated', ...relabelled('«Do not→Never» send') },
  ],
  destructive: [
    { when: 'a harmless button turns destructive', ...relabelled('«Hide→Erase»') },
    { unless: 'it was destructive before', ...relabelled('«Delete→Erase»') },
  ],
  'other-field': [
    {
      when: 'another field stands in its place',
      page: form('<input it aria-label="«Town→County»" name="«town→county»">'),
      locator: '[aria-label="«Town→County»"]',
      call: fill,
      accuses: false,
    },
    { unless: 'its value goes where it went', page: form('<input it aria-label="«Town→County»" name="town">') },
  ],
  disabled: [
    {
      when: 'the button that a test looks for is disabled now',
      page: form(PAY.replace('it', 'it «→disabled»')),
      locator: '#«pay→pay-now»',
      call: visible,
    },
    { unless: 'it was disabled before', page: form(PAY.replace('it', 'it disabled')) },
  ],
  'other-content': [
    {
      when: 'a renamed notice says something else',
      ...notice('«notice→order-notice»', '«Bestellung aufgegeben→Zahlung abgelehnt»'),
      wordFit: { level: 'full', facts: [], rivals: [] },
    },
    { unless: 'it says what it said', ...notice('«notice→order-notice»', 'Bestellung aufgegeben') },
  ],
  'other-heir': [
    {
      when: 'a rename and a bug come together',
      ...notice('«dot-online→dot--away»', 'Ada'),
      code: `dot.className = isHere ? '«dot-online→dot--online»' : '«dot-away→dot--away»';`,
    },
    { unless: "the page shows the old name's heir", ...notice('«dot-online→dot--online»', 'Ada') },
  ],
  'true-before-step': [
    {
      when: 'the new condition held before the step too',
      page: tasks('class="«done→task»" «changed=".done"→»'),
      locator: 'li.«done→task»',
      call: counted,
    },
    {
      unless: 'it comes with the step as the old one did',
      page: tasks('class="«done→is-done»" changed=".«done→is-done»"'),
      locator: 'li.«done→is-done»',
    },
  ],
  'condition-dropped': [
    {
      when: 'nothing takes the place of a condition',
      page: tasks('class="task« erledigt→»"'),
      locator: 'li.task«.erledigt→»',
      call: counted,
      accuses: false,
    },
    {
      unless: 'its counterpart does',
      page: tasks('class="task «erledigt→ist-erledigt»"'),
      locator: 'li.task.«erledigt→ist-erledigt»',
    },
  ],
  'left-scope': [
    {
      when: 'a checked element is outside its scope',
      page: `<div id="tip"><p it>Free returns</p></div>`,
      locator: 'p',
      call: visible,
      change: { hasMoved: true },
      accuses: false,
    },
    { unless: 'it is a pop-up', page: `<div id="tip" role="dialog"><p it>Free returns</p></div>` },
  ],
  'other-effect': [
    { when: 'it sends another request', ...relabelled('Konto «speichern→löschen»'), does: '«PUT→DELETE» /konto' },
    { unless: 'it sends the same', ...relabelled('Konto «speichern→sichern»'), does: 'PUT /konto' },
  ],
};

const fit = (level, rivals = []) => ({ wordFit: { level, facts: [], rivals } });

export const UNFOUNDED = {
  'no-tie': [
    {
      when: "nothing is recalled, and it has none of the locator's words",
      page: form(PAY),
      locator: '#«pay→pay-now»',
      cold: true,
      ...fit('none'),
    },
    { unless: 'it has them all', ...fit('full') },
  ],
  unproven: [
    {
      when: 'it was tried for its new words alone, and did nothing',
      ...relabelled('«Weiter→Nächster Monat»'),
      does: '«heading: April→»',
      isNewcomer: true,
    },
    { unless: 'it brought up what the step did', does: 'heading: April' },
  ],
  tie: [
    {
      when: 'two new elements are as like the old one',
      page: '«<p><button it id="pay" y="100">Pay</button></p>→<div><button it id="pay-1" y="100">Pay</button></div><div><button id="pay-2" y="100">Pay</button></div>»',
      locator: '#«pay→pay-1»',
    },
    {
      unless: 'the other was there before',
      page: `${form(PAY)}<div><button id="pay-2" y="900">Pay</button></div>`,
      locator: '#«pay→pay-now»',
    },
  ],
};
