import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { shapeOf } from '../../../src/heal/recall/request-shape.ts';

const CONSTANTS = ['approve', 'reject'];

function shape(method, url, body = '' as any, typed = []) {
  const known = {
    pageUrl: 'http://localhost:1/',
    typed: new Set(typed),
    isConstant: (word) => CONSTANTS.includes(word),
  };
  return shapeOf(
    method,
    new URL(url, 'http://localhost:2').href,
    typeof body === 'object' ? JSON.stringify(body) : body,
    known,
  );
}
const multipart = (name, value) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n--b--`;

test.each([
  ['/api/v2/orders/41', '/api/v2/orders/:id'],
  ['/users/ada@example.com/notes', '/users/:id/notes'],
  ['/tags/größe', '/tags/:id'],
  ['/#/orders/41?tab=2', '/#/orders/:id'],
  ['/help#returns', '/help'],
  ['https://ada:secret@pay.example/charges', '//pay.example/charges'],
])('the path of %s is %s', (url, path) => expect(shape('GET', url).path).toBe(path));

test.each([
  ['JSON', { b: 1, a: { c: [{ d: 2 }] } }, ['a.c', 'b']],
  ['JSON with records as keys', { counts: { 41: 1 } }, ['counts.:id']],
  ['a form', 'b=1&counts[41]=2', ['b', 'counts.:id']],
  ['a multipart form', multipart('photo', 'x'), ['photo']],
  ['plain text', 'Dear Ada, a = b', []],
])('the fields of %s are names alone', (_, body, fields) => expect(shape('POST', '/a', body).fields).toEqual(fields));

test.each([
  [{ query: 'query Orders { a }' }, 'Orders', false],
  [{ query: '{ orders { id } }' }, 'orders', false],
  [{ query: 'mutation($id: ID) { dropOrder(id: $id) }' }, 'dropOrder', true],
  [{ operationName: 'B', query: 'query A { a } mutation B { b }' }, 'B', true],
  [[{ query: 'query A { a }' }, { query: 'mutation B { b }' }], 'B', true],
  [{ jsonrpc: '2.0', method: 'drop' }, 'drop', true],
  [{ query: 'queryable things' }, undefined, true],
])('a POST of %j is the operation %s, and writes: %s', (body, operation, writes) => {
  expect(shape('POST', '/api', body)).toMatchObject({ operation, writes });
});

test.each([
  ['a flag', [true, false].map((paid) => ({ paid })), true],
  ["a constant of the app's code", CONSTANTS.map((action) => ({ action })), true],
  ['a constant in a multipart form', CONSTANTS.map((action) => multipart('action', action)), true],
  ['data', ['Ada', 'Bo'].map((name) => ({ name })), false],
  ['a secret that happens to be a constant', CONSTANTS.map((password) => ({ password })), false],
])('whether %s tells two requests apart', (_, bodies, differ) => {
  const [one, other] = bodies.map((body) => JSON.stringify(shape('POST', '/a', body)));
  expect(one !== other).toBe(differ);
});

test.each([
  ['a text', { from: 'Oslo', to: 'bergen ' }, { to: 0, from: 1 }],
  ['a long number', { amount: 1260 }, { amount: 2 }],
  ['no small number, which may be a default', { quantity: 1 }, undefined],
  ['no text that two fields carry', { from: 'Oslo', to: 'Oslo' }, undefined],
  ['no member of a list', { stops: ['Oslo', 'Hamar'] }, undefined],
])('a field is known to carry %s', (_, body, typed) => {
  expect(shape('POST', '/a', body, ['Bergen', 'Oslo', '1260', '1']).typed).toEqual(typed);
});

const value = fc
  .string({ unit: fc.constantFrom(...'qxzQXZäß保-_ @.7'.split('')), maxLength: 8 })
  .map((end) => `Zq${end}`);
const encoded = encodeURIComponent;
const asValues = (text) => [
  [`/a?q=${encoded(text)}`],
  [`/#/a?q=${encoded(text)}`],
  ['/a', { a: { b: text }, c: [text] }],
  ['/a', { query: 'mutation Save { a }', variables: { b: text } }],
  ['/a', `b=${encoded(text)}`],
  ['/a', multipart('b', text)],
  ['/a', text],
];

test('no value is in a shape, not even as a digest', () => {
  fc.assert(
    fc.property(value, value, (one, other) => {
      const [shapes, others] = [one, other].map((text) =>
        asValues(text).map(([url, body]) => shape('POST', url, body)),
      );
      expect(shapes).toEqual(others);
    }),
    { seed: 15 },
  );
});

test('what a test typed is in no part of a shape, in any letter case', () => {
  fc.assert(
    fc.property(value, fc.constantFrom('toString', 'toLowerCase', 'toUpperCase'), (typed, recase) => {
      const text = typed[recase]();
      const requests = [
        [`/users/${encoded(text)}`],
        [`/users/${encoded(text)}.json`],
        [`/search?${encoded(text)}`],
        [`/search?query=query+${encoded(text)}`],
        ['/a', { tags: { [text]: true } }],
      ];
      expect(JSON.stringify(requests.map(([url, body]) => shape('POST', url, body, [typed])))).not.toMatch(/zq/i);
    }),
    { seed: 15 },
  );
});

test('any body has a shape, of bounded size', () => {
  const body = fc.oneof(fc.string({ unit: 'binary' }), fc.json(), fc.constant('['.repeat(10_000)));
  fc.assert(
    fc.property(body, (text) => shape('POST', '/a', text).fields.length <= 40),
    { seed: 15 },
  );
  const wide = Object.fromEntries(
    Array.from({ length: 99 }, (_, at) => ['a'.repeat(at % 20) + 'bcdef'[at % 5], { a: 1, b: 1, c: 1 }]),
  );
  expect(shape('POST', '/a', wide).fields).toHaveLength(40);
});
