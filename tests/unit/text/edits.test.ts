import { expect, test } from '@jest/globals';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { applyEdits, blobHash, changesOf, formatPatch, overlaps } from '../../../src/text/edits.ts';
import { git, tempDirectory } from '../../support/project.ts';

const SEED = { seed: 7, numRuns: 200 };
const edit = (start, end, text, file = 'a.ts') => ({ file, start, end, text });
const piece = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '\r\n', '-', '+', '\\', 'é', '😀'), maxLength: 8 });

test('edits land where they point, in any order and however often they are given', () => {
  const parts = fc.array(fc.record({ kept: piece.filter(Boolean), was: piece, now: piece }), { maxLength: 6 });
  fc.assert(
    fc.property(parts, (all) => {
      let before = '';
      const edits = all.map(({ kept, was, now }) => {
        before += kept + was;
        return edit(before.length - was.length, before.length, now);
      });
      const after = all.map(({ kept, now }) => kept + now).join('');
      expect(applyEdits(before, edits)).toBe(after);
      expect(applyEdits(before, [...edits.toReversed(), ...edits])).toBe(after);
    }),
    SEED,
  );
});

test('edits that overlap are refused, and neighbours are not', () => {
  expect(() => applyEdits('abcdef', [edit(0, 3, 'x'), edit(2, 4, 'y')])).toThrow('Two edits overlap in a.ts');
  expect(() => applyEdits('abcdef', [edit(2, 2, 'x'), edit(2, 2, 'y')])).toThrow('overlap');
  expect(applyEdits('abcdef', [edit(0, 2, 'x'), edit(2, 4, 'y')])).toBe('xyef');
  expect(overlaps(edit(0, 3, 'x'), edit(0, 3, 'y', 'b.ts'))).toBe(false);
});

test('a patch turns the old text into the new one', () => {
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const patch = formatPatch([{ file: 'a.ts', before, after }]);
      expect(patch ? applyPatch(before, patch, { autoConvertLineEndings: false }) : before).toBe(after);
    }),
    SEED,
  );
});

test('git takes a patch of files as people save and name them, and agrees on their hashes', () => {
  const files = { 'tests/café menu.ts': '\ufeffold\r\nend\r\n', 'a.ts': 'old' };
  const edits = [edit(1, 4, 'new', 'tests/café menu.ts'), edit(0, 3, 'new')];
  const changes = changesOf(edits, (file) => files[file]);
  const directory = tempDirectory({ ...files, 'fix.patch': formatPatch(changes) });
  git(directory, '-c', 'core.autocrlf=false', 'apply', '--whitespace=nowarn', 'fix.patch');
  expect(changes.map(({ after }) => after)).toEqual(['new', '\ufeffnew\r\nend\r\n']);
  for (const { file, after } of changes)
    expect(git(directory, 'hash-object', '--no-filters', file).trim()).toBe(blobHash(after));
});
