// Harmless changes that the judge is sure of for one fact, each beside the same change without that fact.
import { describe, expect, test } from '@jest/globals';
import { rank } from '../../../src/identity/ranking.ts';
import { counted, evidenceOf, fill, hasText, judged } from './evidence.ts';

const form = (html) => `<form><h2>Your order</h2>${html}<a href="/help">Help</a></form>`;
const button = (label) => ({ page: form(`<button it>${label}</button>`), locator: `text=${label}` });
const field = (label) => ({
  page: form(`<input it aria-label="${label}">`),
  locator: `[aria-label="${label}"]`,
  call: fill,
});
const vans = (label, names = ['Transit', 'Vivaro', 'Master']) =>
  `<ul>${names.map((name, at) => `<li><p>${name}</p><button ${at === 1 ? 'it' : ''}>${label}</button></li>`).join('')}</ul>`;

const billed = (mark) =>
  `<ul>${['Abbot', 'Brook', 'Cole'].map((name, at) => `<li ${mark}="${name}"><p>${name}</p>«→<p>Tax ${at}0</p>»<button ${at === 1 ? 'it' : ''}>«Record→Take» payment</button></li>`).join('')}</ul>`;

const radio = (value) => ({
  page: form(`<input it role="radio" type="radio" name="post" value="${value}" aria-label="«Urgent→Next day»">`),
  locator: '[aria-label="«Urgent→Next day»"]',
  does: '',
});

const CHANGES: any[] = [
  [
    'a reworded field',
    { ...field('«Remark→What should we know?»'), does: 'types', next: 'POST /orders {"note":"TYPED","from":"a b"}' },
    ['its text goes to another field', { next: 'POST /orders {"note":"«TYPED→a b»","from":"«a b→TYPED»"}' }],
    ['no request carries its text', { next: 'POST /orders {"from":"a b"}' }],
  ],
  [
    'a reworded search field',
    { ...field('«Search→Customer or number»'), does: 'types; list: 9 to 2' },
    ['it leaves one item, as any search does', { does: 'types; list: 9 to 1' }],
    ['the list is shortened in another way', { does: 'types; list: 9 to «2→4»' }],
  ],
  [
    "a search form's reworded button",
    { ...button('«Find→Go»'), does: 'list: 9 to 2' },
    ['it belongs to no form', { page: '<div><h2>Tasks</h2><button it>«Find→Go»</button></div>' }],
  ],
  [
    'a check box that became a switch with a shorter label',
    {
      page: form('<div it role="«checkbox→switch»" aria-label="«Send reminders→Reminders»"></div>'),
      locator: '[aria-label="«Send reminders→Reminders»"]',
      does: '',
      next: 'PATCH /account {"reminders":true}',
    },
    [
      'a word is swapped',
      {
        page: form('<div it role="checkbox" aria-label="«Send→Mute» reminders"></div>'),
        locator: '[aria-label="«Send→Mute» reminders"]',
      },
    ],
    ['the write says nothing of it', { next: 'PATCH /account {"digest":true}' }],
  ],
  [
    'a button with one other word, that opens a form',
    { ...button('«Add→New» van'), does: 'dialog: Van', next: 'POST /vans {"plate":"TYPED"}' },
    ['the form sends a value that we cannot see', { next: 'POST /vans {"plate":"TYPED","seats":2}' }],
    ['the write is sent from elsewhere', { isInside: false }],
    ['it opens another dialog', { does: 'dialog: «Van→Product tour»' }],
    ['it opens nothing', { does: '«dialog: Van→»' }],
  ],
  [
    'a reworded button that opens an empty form, in which one field has a default now',
    { ...button('«Add van→Register»'), does: 'field: plate; field: seats; empty: plate; «empty→filled»: seats' },
    ['the form is filled in', { does: 'field: plate; field: seats; «empty→filled»: plate; «empty→filled»: seats' }],
  ],
  [
    'a button with a new id, that opens a record',
    {
      page: form('<button it id="«edit→edit-van»">Edit</button>'),
      locator: '#«edit→edit-van»',
      does: 'field: plate; filled: plate',
    },
    ['the form is empty now', { does: 'field: plate; «filled→empty»: plate' }],
  ],
  [
    'a button with one other word, that sends what was typed',
    { ...button('Send «invite→invitation now»'), does: 'POST /invitations {"email":"TYPED"}' },
    ['that is one of a list', { does: 'POST /invitations {"to":["TYPED"«→,"all"»]}' }],
    ['it also sends a value that we cannot see', { does: 'POST /invitations {"email":"TYPED","seats":2}' }],
  ],
  [
    "a row's button with one other word, that writes about its row",
    {
      page: vans('«Book→Schedule» service'),
      locator: 'text=«Book→Schedule» service',
      does: 'POST /bookings {"vanId":2}',
    },
    ['it sends a list of ids', { does: 'POST /bookings {"ids":[2]}' }],
    ['its object changes', { page: vans('Pay «monthly→yearly»'), locator: 'text=Pay «monthly→yearly»' }],
    [
      'the row is another van with a longer name',
      { page: vans('«Book→Schedule» service', ['Transit', 'Vivaro« → Electric»', 'Master']) },
    ],
    ['it sends a second number', { does: 'POST /bookings {"vanId":2,"planId":1}' }],
    ['it is no button of a row', button('«Book→Schedule» service')],
  ],
  [
    'a link that became a button with another word',
    {
      page: form('«<a it href="/fuel">Fuel log</a>→<button it>Fuel and charging</button>»'),
      locator: 'text=Fuel «log→and charging»',
      does: 'to /fuel; «heading: Fuel log→heading: Charging; GET /tariffs»',
    },
    ['the page loads the same data with another flag', { does: 'to /fuel; GET /fills?mine=«true→false»' }],
    [
      'it keeps no word',
      { page: form('«<a it href="/fuel">Skip</a>→<button it>Buy now</button>»'), locator: 'text=«Skip→Buy now»' },
    ],
    ['the old one was a button too', button('Fuel «log→and charging»')],
  ],
  [
    'a reworded link with the same query',
    {
      page: form('<a href="/vans?state=free">Free</a><a it href="/vans?state=out">«Out→Rented»</a>'),
      locator: 'text=«Out→Rented»',
      does: 'to /vans?state=out',
    },
    ['its query is another', { page: form('<a it href="/vans?state=out&amp;page=«1→2»">«Out→Rented»</a>') }],
    [
      'its neighbour led there too',
      { page: form('<a href="/vans?state=out">Free</a><a it href="/vans?state=out">«Out→Rented»</a>') },
    ],
  ],
  [
    'a reworded button that sends a search by its address',
    { ...button('«Go→Search vans»'), does: 'to /vans?q=TYPED; submits' },
    ['its text was typed on an earlier page', { does: 'to /vans?q=TYPED' }],
    ['a list in it has another member', { does: 'to /vans?q=TYPED&in=depot&in=«stock→scrap»; submits' }],
    ['the address has a value that we cannot see', { does: 'to /vans?q=TYPED&page=2; submits' }],
  ],
  [
    'a reworded button whose dialog has reworded buttons',
    {
      ...button('«Retire→Take off road»'),
      does: 'dialog: Is the van empty? «No Yes→Wait Retire it»; title: Is the van empty?',
      next: 'POST /retired',
    },
    ['its write has a value that we cannot see', { next: 'POST /retired {"days":2}' }],
    [
      'the dialog asks something else',
      { does: 'dialog: Is the van «empty→sold»? No Yes; title: Is the van «empty→sold»?' },
    ],
  ],
  [
    'a cell that became a tile',
    {
      page: form('«<span it role="cell" id="price" caption="Price">40</span>→<b it id="price" caption="Price">40</b>»'),
      locator: '«span→b»#price',
      call: hasText('40'),
    },
    [
      'it was an alert',
      {
        page: form(
          '«<span it role="alert" id="price" caption="Price">40</span>→<b it id="price" caption="Price">40</b>»',
        ),
      },
    ],
  ],
  [
    'a reworded search field that asks for the list which the page loads anyway',
    { ...field('«Search→Plate or model»'), does: 'types; GET /vans?q=TYPED', background: 'GET /vans' },
    ['it searches by another field', { does: 'types; GET /vans?«q→owner»=TYPED' }],
    [
      'the list is of a record that we cannot see',
      { does: 'types; GET /teams/1/vans?q=TYPED', background: 'GET /teams/1/vans' },
    ],
    ['it only reloads the list', { does: 'types; GET /vans' }],
  ],
  [
    'a reworded tab that controls the same panel',
    {
      page: form('<b it role="tab" aria-controls="fuel-panel">«Fuel→Energy»</b>'),
      locator: 'text=«Fuel→Energy»',
      does: '',
    },
    [
      'its panel is known by its position',
      { page: form('<b it role="tab" aria-controls="tabpanel2">«Fuel→Energy»</b>') },
    ],
    ['it brings up nothing now', { does: '«heading: Fuel→»' }],
    ['its panel is another', { page: form('<b it role="tab" aria-controls="«fuel→tyre»-panel">«Fuel→Energy»</b>') }],
    ['it is no tab', { page: form('<button it aria-controls="fuel-panel">«Fuel→Energy»</button>') }],
  ],
  [
    'a reworded check box that sends the same flag under its own name',
    {
      page: form('<input it role="checkbox" type="checkbox" name="sms" aria-label="«Send SMS→Text the driver»">'),
      locator: '[aria-label="«Send SMS→Text the driver»"]',
      does: '',
      next: 'PUT /account {"sms":true}',
    },
    ['the write has no such flag', { next: 'PUT /account {"mail":true}' }],
    ['it is one of a list, which has another member', { next: 'PUT /account {"sms":["day","«night→never»"]}' }],
    ['the flag is set the other way', { next: 'PUT /account {"sms":«true→false»}' }],
  ],
  [
    "a row's reworded button, in a marked row that has gained a column",
    { page: billed('data-bill'), locator: 'text=«Record→Take» payment', does: 'POST /bills/2/payments' },
    ['nothing marks the row', { page: billed('lang') }],
  ],
  [
    'a button with other words, that writes about the record whose page it is on',
    { ...button('Shut «depot→for winter»'), does: 'POST /depots/77/shut' },
    ['it writes about another record now', { does: 'POST /depots/«77→78»/shut' }],
    ["the id is not the page's", { does: 'POST /plans/2/shut' }],
    ['it sends a second id', { does: 'POST /depots/77/plans/2' }],
  ],
  [
    'a reworded entry of the navigation',
    { page: '<nav><b it role="menuitem">«Vans→Fleet»</b></nav>', locator: 'text=«Vans→Fleet»', does: 'to /vans' },
    ['it is a button', { page: '<nav><button it>«Vans→Fleet»</button></nav>' }],
    ['it is in a menu that was just opened', { page: '<nav><b it added role="menuitem">«Vans→Fleet»</b></nav>' }],
    ['it is outside the navigation', { page: '<div><b it role="menuitem">«Vans→Fleet»</b></div>' }],
  ],
  [
    'a reworded heading of a section that opens',
    { ...button('«Returns→Sending it back»'), does: 'panel: You have two weeks while the box is shut' },
    ['its text is another', { does: 'panel: You have «two weeks→a year» while the box is shut' }],
    ['its text says little', { does: 'panel: Nothing here yet' }],
  ],
  [
    'a reworded radio button with the same value',
    radio('express'),
    ['its value is its place', radio('2')],
    ['its value is another', radio('«express→pickup»')],
  ],
  [
    'a reworded field with the same id',
    { ...field('«Town→Where to?»'), page: form('<input it id="town" aria-label="«Town→Where to?»">') },
    ['every field of its library has that id', { page: form('<input it id="input" aria-label="«Town→Where to?»">') }],
  ],
  [
    'a field with another name, whose text is sent as it was',
    {
      page: form('<input it aria-label="Town" name="«town→homeTown»">'),
      locator: '[name="«town→homeTown»"]',
      call: fill,
      does: 'types',
      next: 'POST /homes {"town":"TYPED"}',
    },
    ['nothing sends its text', { next: undefined }],
  ],
  [
    'a renamed value that has gained a cross to clear it',
    {
      page: form('<p it id="«carrier→carrier-name»" caption="By">«→× »Road</p>'),
      locator: '#«carrier→carrier-name»',
      call: hasText('Road'),
    },
    ['it has gained a word', { page: form('<p it id="«carrier→carrier-name»" caption="By">Road«→ closed»</p>') }],
  ],
  [
    'a renamed value under a pattern',
    {
      page: form('<p it id="«days→balance»" caption="Left">12 days</p>'),
      locator: '#«days→balance»',
      call: hasText(/\d+ days/),
    },
    [
      'the name is a class, which may tell a state',
      { page: form('<p it class="«days→overdue»" caption="Left">12 days</p>'), locator: '.«days→overdue»' },
    ],
    ['it shows another value', { page: form('<p it id="«days→balance»" caption="Left">«12→5» days</p>') }],
  ],
  [
    'a renamed message among new neighbours',
    {
      page: '<div><h2>«Products→Catalogue»</h2><p it class="«stock-note→stock-banner»">One product is running low</p></div>',
      locator: '.«stock-note→stock-banner»',
      call: hasText('One product is running low'),
    },
    [
      'it is a bare value',
      {
        page: '<div><h2>«Products→Catalogue»</h2><p it class="«stock-note→stock-banner»">1</p></div>',
        call: hasText('1'),
      },
    ],
  ],
  [
    'a reworded button that resembles another',
    {
      page: '<nav><button y="80">Sent orders</button></nav><div><button it y="«900→90»">«Ship→Mark as sent orders»</button></div>',
      locator: 'text=«Ship→Mark as sent orders»',
      does: 'POST /shipments',
    },
    [
      'that other one is gone',
      {
        page: '<nav>«<button y="80">Sent orders</button>→»</nav><div><button it y="«900→90»">«Ship→Mark as sent orders»</button></div>',
      },
    ],
  ],
  [
    'a renamed button that loads other icons',
    {
      page: form('<button it id="«pay→pay-now»">Pay</button>'),
      locator: '#«pay→pay-now»',
      does: 'GET /icons/«a→b».svg',
    },
    ['it loads another picture', { does: 'GET /charts/«a→b».png' }],
    ['it loads other data', { does: 'GET /prices/«a→b».json' }],
  ],
  [
    'a text area that became a box of highlighted code',
    {
      page: form(
        '«<textarea it class="command" role="textbox" readonly>vans</textarea>→<div it class="command"><b>fetch every page listing red vans</b></div>»',
      ),
      locator: '«textarea→div».command',
      call: hasText('vans'),
    },
    [
      'the box has another name',
      {
        page: form(
          '«<textarea it class="command" role="textbox" readonly>vans</textarea>→<div it class="command-log"><b>fetch every page listing red vans</b></div>»',
        ),
        locator: '«textarea.command→.command-log»',
      },
    ],
    [
      'people could type in it',
      {
        page: form(
          '«<textarea it class="command" role="textbox">vans</textarea>→<div it class="command"><b>fetch every page listing red vans</b></div>»',
        ),
      },
    ],
  ],
  [
    'a renamed total beside an empty spacer',
    {
      page: form('<div><span></span><span it class="«sum→amount»" caption="Total">12</span></div>'),
      locator: '.«sum→amount»',
      call: hasText('12'),
    },
    [
      'its neighbour shows a value too',
      { page: form('<div><span>9</span><span it class="«sum→amount»" caption="Total">12</span></div>') },
    ],
  ],
];

describe.each(CHANGES.map(([name, change, ...others]) => ({ name, change, others })))('$name', ({ change, others }) => {
  test('is sure', async () => expect(await judged(change)).toMatchObject({ verdict: 'strong', against: [] }));
  test.each(others.map(([when, other]) => ({ when, other })) as { when: string; other: object }[])(
    'is not when $when',
    async ({ other }) => {
      expect((await judged({ ...change, ...other })).verdict).not.toBe('strong');
    },
  );
});

describe('of the same button in every row', () => {
  const moved = (names) => ({
    page: `«${vans('Book')}→${vans('Reserve', names)}»`,
    locator: 'text=«Book→Reserve»',
  });
  const firstIn = async (names) => {
    const { recall, view, pool } = await evidenceOf(moved(names));
    return view.at(view.at(rank(recall, view, pool, 'click').order[0].index).parent).text;
  };

  test('the one in the old row comes first, wherever that row is now', async () => {
    expect(await firstIn(['Master', 'Transit', 'Vivaro'])).toBe('Vivaro Reserve');
  });

  test('the one that took the place of a row that is gone is refused', async () => {
    expect((await judged(moved(['Transit', 'Master']))).against).toContain('other-row');
  });
});

test('"notes" negates nothing', async () => {
  expect((await judged({ ...button('Show «remarks→notes»'), call: counted })).against).not.toContain('negated');
});

test('a checked attribute whose value changes only its letter case is not a dropped condition', async () => {
  const change = {
    page: form('<p it data-item="Call to «Action→action»">New</p>'),
    locator: '[data-item="Call to «Action→action»"]',
    call: counted,
  };
  expect((await judged(change)).verdict).toBe('strong');
});

describe('the first of two new buttons that fit equally', () => {
  const tied = {
    page: form('«<button it y="100">Next</button>→<button it y="100">Later</button><button y="100">Sooner</button>»'),
    locator: 'text=«Next→Later»',
    does: 'heading: April',
  };

  test.each([
    ['goes to review when it shows the effect', {}, 'weak'],
    ['is dropped when it does not', { does: '«heading: April→»' }, 'unfounded'],
    ['is not tried where no effect is recalled', { does: undefined }, 'unfounded'],
    ['is not tried where Claude can be asked', { leavesTie: true }, 'unfounded'],
  ])('%s', async (_, other, verdict) =>
    expect(await judged({ ...tied, ...other })).toMatchObject({ verdict, accuses: false }),
  );
});

test("with nothing recalled, a hidden element accuses the app only if it has all the locator's words", async () => {
  const change = { page: form('<a it hidden class="inbox-link">Mail</a>'), locator: '.«inbox→inbox-link»', cold: true };
  expect(await judged(change)).toMatchObject({ verdict: 'refused', accuses: true });
  const wordFit = { level: 'partial', facts: [], rivals: [] };
  expect(await judged({ ...change, wordFit })).toMatchObject({ verdict: 'refused', accuses: false });
});

test('a message is not called gone while the page shows its very words', async () => {
  const sentence = 'Enter the plate of the van';
  const replaced = (shown) => ({
    page: form(`<p «→it»>Plate</p>«<p it added class="alert">${sentence}</p>→<i>${shown}</i>»`),
    locator: '«.alert→p»',
    code: '«→<b class="alert">»',
    call: hasText(sentence),
  });
  const oldLookalike = (judgement) => judgement.against.includes('old-lookalike') && judgement.accuses;
  expect(oldLookalike(await judged(replaced('Thanks')))).toBe(true);
  expect(await judged(replaced(sentence))).toMatchObject({
    verdict: 'refused',
    accuses: false,
    against: ['old-lookalike'],
  });
});

describe('a refusal', () => {
  const replaced = { ...button('«Approve→Countersign»'), does: '«POST /approvals→DELETE /files»' };
  const leftInCode = {
    page: form('<button it data-testid="«replace→remove»"></button>'),
    locator: '[data-testid="«replace→remove»"]',
    code: '<Upload testId="replace">«→<button data-testid="remove">»',
  };

  test.each([
    ['for another effect', replaced, { hasOtherNewcomer: true }],
    ['for a name that is still in the code', leftInCode, { hintsAtRename: true }],
  ])('%s accuses the app, unless its code has a new name that may be the one', async (_, change, hint) => {
    expect(await judged(change)).toMatchObject({ verdict: 'refused', accuses: true });
    expect(await judged({ ...change, ...hint })).toMatchObject({ verdict: 'refused', accuses: false });
  });
});
