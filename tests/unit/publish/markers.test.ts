import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMarker, ownMarked } from '../../../src/publish/markers.ts';
import { code, prose } from '../../../src/publish/text/parts.ts';
import { liveMarkup } from '../../support/rendered-markdown.ts';

test('a marker counts only where it opens the body', async () => {
  const declined = formatMarker('declined', { ids: ['a'] });
  const summary = formatMarker('summary', { sha: 'abc', workflows: [] });
  const bodies = [
    `${summary}\r\n${declined}\r\nText`,
    `${summary}\n**Failed**\n\`\`\`\n${declined}\n\`\`\``,
    '<!-- restitch:declined {broken -->',
  ].map((body) => ({ body }));
  expect(await ownMarked({ wrote: () => true }, 'declined', bodies)).toEqual([
    { item: bodies[0], marker: { ids: ['a'] } },
  ]);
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
