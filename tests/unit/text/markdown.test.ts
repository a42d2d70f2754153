import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { codeBlock, escapeText, inlineCode, oneLine, table, truncate } from '../../../src/text/markdown.ts';
import { liveMarkup } from '../../support/rendered-markdown.ts';

const SEED = { seed: 11, numRuns: 300 };
const CHARACTERS = '`*_[]()<>|~#-+=!&\\ \n.1a'.split('');
const PIECES = [...CHARACTERS, '```', '<b>', '@team', '#12', 'https://a.b', 'www.a.b', '&amp;', '1. '];
const text = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 10 }).filter((one) => oneLine(one) !== '');

test('escaped text reads the same, with no markup, link or ping', () => {
  fc.assert(
    fc.property(text, (given) => {
      expect(fromMarkdown(escapeText(given)).children).toMatchObject([
        { type: 'paragraph', children: [{ type: 'text' }] },
      ]);
      const live = liveMarkup(escapeText(given));
      expect(live.text.replaceAll('\u2060', '').trim()).toBe(oneLine(given));
      expect(live.pings).toEqual([]);
    }),
    SEED,
  );
});

test('nothing breaks out of code', () => {
  fc.assert(
    fc.property(text, (given) => {
      expect(fromMarkdown(`a ${inlineCode(given)}`).children).toMatchObject([
        { children: [{ type: 'text' }, { type: 'inlineCode', value: oneLine(given) }] },
      ]);
      expect(fromMarkdown(codeBlock(given)).children).toMatchObject([
        { type: 'code', value: given.replace(/\n$/, '') },
      ]);
    }),
    SEED,
  );
});

test('no text adds a cell or a row to a table', () => {
  fc.assert(
    fc.property(text, (given) => {
      const [, , row, ...more] = table(['a', 'b'], [[escapeText(given), inlineCode(given)]]).split('\n');
      expect([row.replace(/\\./g, '').match(/\|/g).length, more]).toEqual([3, []]);
    }),
    SEED,
  );
});

test('shortening never splits a character', () => {
  expect([truncate('abc', 3), truncate('abcd', 3), truncate('a😀b', 3)]).toEqual(['abc', 'ab…', 'a…']);
});
