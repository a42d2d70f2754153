// Ordinary bugs that look like drift. Several rules may see each; what counts is that none is `strong`.
import { expect, test } from '@jest/globals';
import { counted, fill, hasText, judged, visible } from './evidence.ts';

const form = (html) => `<form><h2>Your order</h2>${html}<a href="/help">Help</a></form>`;
const button = (label) => ({ page: form(`<button it>${label}</button>`), locator: `text=${label}` });
const message = (text) => ({ page: form(`<p it>${text}</p>`), locator: `text=${text}`, call: visible });
const named = (name, text = '') => ({
  page: form(`<p it class="${name}">${text}</p>`),
  locator: `.${name}`,
  call: visible,
});
const tasks = (name) => `<ul><li it class="${name}">Buy milk</li><li it class="${name}">Walk the dog</li></ul>`;

const result = (html, locator) => ({
  page: `<main><h1>Shop</h1><section id="results"><h2>Results</h2>${html}</section></main>`,
  locator,
  call: hasText('Oolong'),
});
const fallback = {
  ...result('«<teacard it>Oolong</teacard>→<div it class="tea-card">Oolong</div>»', '«tea-card→.tea-card»'),
  code: '<tea-card></tea-card><div class="tea-card"></div>',
};

test.each([
  [
    'a result becomes a message that quotes it',
    result('«<p it>Oolong</p>→<b it>Oolong is sold out</b>»', '#results «p→b»'),
  ],
  ['a component gives way to its fallback', fallback],
  ['a component gives way to its fallback, and nothing is recalled', { ...fallback, cold: true }],
  [
    'a read-only result becomes a log with the same utility class',
    result(
      '«<textarea it role="textbox" class="w-full" readonly>Oolong</textarea>→<div it class="w-full">Stopped at Oolong</div>»',
      '«textarea→div».w-full',
    ),
  ],
  [
    'a booked slot among empty ones is waitlisted',
    {
      page: form(
        '<div><span class="slot"></span><span it class="slot «booked→waitlisted»" caption="Ten">Ada</span></div>',
      ),
      locator: '.slot.«booked→waitlisted»',
      call: hasText('Ada'),
    },
  ],
  [
    'the only slot is waitlisted',
    {
      page: form('<span it class="slot «booked→waitlisted»" caption="Ten">Ada</span>'),
      locator: '.slot.«booked→waitlisted»',
      call: hasText('Ada'),
    },
  ],
  [
    'a second role is another',
    { ...button('Make «editor→owner»'), does: 'PUT /member {"roles":["viewer","«editor→owner»"]}' },
  ],
  ['a list gains a member', { ...button('Mute «thread→all»'), does: 'POST /mute {"scopes":["thread"«→,"account"»]}' }],
  [
    'a filter asks for the list with another number',
    { ...button('«Overdue→Upcoming»'), does: 'GET /bills?unpaid=true&days=«-30→30»', background: 'GET /bills' },
  ],
  [
    'Edit becomes New, in a form that is half selects',
    { ...button('«Amend→Register»'), does: 'field: plate; field: fuel; field: depot; «filled→empty»: plate' },
  ],
  [
    'a link keeps its address and opens nothing',
    {
      page: form('<a it href="?panel=open">«Share→Print»</a>'),
      locator: 'text=«Share→Print»',
      does: '«dialog: Share→»',
    },
  ],
  ['a sign flips', message('Balance «+→-»40')],
  ['the currency is another', message('Total «$→€»40')],
  ['a tick becomes a cross', message('Status «✓→✗»')],
  ['plus becomes minus', button('Amount «+→-»')],
  ['one letter makes another word', button('«Block→Clock» user')],
  ['a commit gives a badge the wrong state', named('badge-«paid→overdue»', 'Invoice 7')],
  ['the state is the first word of the name', named('«online→offline»-dot')],
  [
    'a commit gives rows the wrong state',
    { page: tasks('«finished→waiting»'), locator: 'li.«finished→waiting»', call: counted },
  ],
  ['discarding leads where saving did', { ...button('«Speichern→Verwerfen»'), does: 'to /liste', lang: 'de' }],
  ['a Chinese button is negated', { ...button('«保存→不保存»'), does: 'to /list', lang: 'zh' }],
  [
    'a field with the same label fills another value',
    {
      page: form('<input it aria-label="Address" name="«billing→shipping»">'),
      locator: '[name="«billing→shipping»"]',
      call: fill,
    },
  ],
  [
    'a link with the same words leads elsewhere',
    { page: form('<a it href="/«terms→privacy»">Read</a>'), locator: '[href="/«terms→privacy»"]' },
  ],
  [
    'another icon button stands in its place',
    { page: form('<button it id="cart-«edit→share»"></button>'), locator: '#cart-«edit→share»' },
  ],
])('%s', async (_, change) => expect((await judged(change)).verdict).not.toBe('strong'));

test('other content is held against an element that is tied to the old locator, and not against a stranger', async () => {
  const cold = { ...message('«Order placed→Opening hours»'), cold: true };
  const against = async (level) => (await judged({ ...cold, wordFit: { level, facts: [], rivals: [] } })).against;
  expect(await against('partial')).toEqual(['other-content']);
  expect(await against('none')).toEqual(['no-tie']);
});

test("a text's heir may be a part of what the element says, and another text is none", async () => {
  const given = { code: '<button>«Forget tablet→Unlink»</button>', hasDiff: true, cold: true };
  expect((await judged({ ...given, ...button('«Forget tablet→Unlink tablet»') })).verdict).toBe('weak');
  expect((await judged({ ...given, ...button('«Forget tablet→Share tablet»') })).against).toContain('other-heir');
});
