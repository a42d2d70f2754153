import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Redactor } from '../../../src/redaction/redact.ts';

const settings = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const PIECES = `password|fill(|'|"|)|,| |\n|<input |>|type=password |value=|://|:|@|?|&|token=|aaaa|.|cookie: |a=|Bearer |"password": "|\\|\u001b[1m`;
const soup = fc.array(fc.constantFrom(...PIECES.split('|')), { maxLength: 12 }).map((pieces) => pieces.join(''));

test('no text around them keeps a known secret or a token from being hidden', () => {
  const known = ['zq7-first', 'zq7-first-and-more', 'zq7-second'];
  const redactor = new Redactor();
  known.forEach((secret, index) => redactor.add(secret, `SECRET_${index}`));
  fc.assert(
    fc.property(soup, fc.constantFrom(...known, ` ghp_${'zq7'.repeat(12)}`), soup, (before, secret, after) => {
      expect(redactor.text(before + secret + after)).not.toMatch(/zq7|first|more|second/);
    }),
    settings,
  );
});
