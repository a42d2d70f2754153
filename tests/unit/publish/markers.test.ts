import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMarker, parseMarker } from '../../../src/publish/markers.ts';
import { code, prose } from '../../../src/publish/text/parts.ts';
import { liveMarkup } from '../../support/rendered-markdown.ts';

test('markers of format version 1 still open', () => {
  const body = fs.readFileSync(new URL('../../fixtures/formats/markers-v1.md', import.meta.url), 'utf8');
  expect(parseMarker('summary', body)).toMatchObject({ run: { id: 7, attempt: 2 }, workflows: [3] });
  expect(parseMarker('heal', body.replaceAll('\n', '\r\n'))).toMatchObject({ fixes: { c0ffee1: '1a2b3c4d' } });
  expect(parseMarker('declined', body)).toEqual({ ids: ['c0ffee1'] });
});

test('a marker counts only where it opens the body', () => {
  const declined = formatMarker('declined', { ids: ['a'] });
  const summary = formatMarker('summary', { sha: 'abc', workflows: [] });
  expect(parseMarker('declined', `${summary}\n**Failed**\n\`\`\`\n${declined}\n\`\`\``)).toBeUndefined();
  expect(parseMarker('declined', '<!-- restitch:declined {broken -->')).toBeUndefined();
});

test('no text from a report becomes HTML, a link or a mention', () => {
  const pieces = [
    '@a',
    '#1',
    '<b>',
    '`',
    '``',
    '\\',
    '[a](b)',
    '![',
    '\n',
    ' ',
    '|',
    '&#64;a',
    'http://a.b',
    '*',
    '-->',
    'x',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join(''));
  const staysText = fc.property(texts, texts, (first, second) => {
    expect(liveMarkup(`Seen: ${prose(first)} ${code(second)} ${prose(second, 9)}`)).toMatchObject({
      html: [],
      links: [],
      pings: [],
    });
  });
  fc.assert(staysText, { seed: 5, numRuns: 300 });
});

test('an address after an underscore is no link either', () => {
  expect(prose('_www.example.com a_WWW.example.com')).not.toMatch(/www\./i);
});
