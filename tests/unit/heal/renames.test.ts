import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { renamesInDiff } from '../../../src/heal/recall/renames.ts';
import { formatPatch } from '../../../src/text/edits.ts';

function renames(before, after, file = 'src/app.html') {
  const diff = formatPatch([{ file, before: `${before}\n`, after: `${after}\n` }], 0);
  return Object.fromEntries(renamesInDiff(diff, (name) => !name.startsWith('tests/')));
}

test.each([
  ['an attribute', '<a id="old">Go</a>', '<a id="new">Go</a>'],
  ['text', '<a> old </a>', '<a> new </a>'],
  ['one class of a list', '<a class="big old">', '<a class="new big">'],
  ['a line that was indented too', "label: 'old',", "    label: 'new',"],
  ['a Windows line', '<a id="old">\r', '<a id="new">\r'],
])('%s', (_, before, after) => {
  expect(renames(before, after)).toEqual({ old: { to: 'new', place: 'src/app.html:1', isAlone: true } });
});

test.each([
  ['the tag changes too', '<a id="old">', '<b id="new">'],
  ['a line is removed', '<a id="old">\n<a id="two">', '<a id="new">'],
  ['one name becomes two', '<a id="old">\n<b id="old">', '<a id="one">\n<b id="two">'],
  ['two names change places', '<a id="one">\n<b id="two">', '<a id="two">\n<b id="one">'],
  ['a value is emptied', '<a id="old">', '<a id="">'],
])('nothing is a rename when %s', (_, before, after) => {
  expect(renames(before, after)).toEqual({});
});

test.each([
  ['another value on its line', '<a id="save">Save</a>', '<a id="cancel">Cancel</a>'],
  ['what the control does', '<a>Save</a>\n<hr>\nsave(order);', '<a>Cancel</a>\n<hr>\ncancel(order);'],
])('a text did not change alone when %s changed too', (_, before, after) => {
  expect(renames(before, after).Save).toMatchObject({ to: 'Cancel', isAlone: false });
});

test.each([
  ['JSX', '<Button className={"big old"}>', '<Button className={"big new"}>', 'old', 'new'],
  ['text on a line of its own', '    Größe ändern', '    GRÖSSE ÄNDERN', 'Größe ändern', 'GRÖSSE ÄNDERN'],
  ['Chinese', '<b>保存</b>', '<b>储存</b>', '保存', '储存'],
  ['a catalogue', '  "save": "Speichern",', '  "save": "Sichern",', 'Speichern', 'Sichern'],
])('a rename is read in %s', (_, before, after, from, to) => {
  expect(renames(before, after)).toEqual({ [from]: expect.objectContaining({ to }) });
});

test('a minified line is not read', () => {
  const line = (name) => `${'a();'.repeat(200)}b.id="${name}"`;
  expect(renames(line('old'), line('new'))).toEqual({});
});

test('whatever changes, a rename leads from a text of the old file to a text of the new one', () => {
  const unit = fc.constantFrom('<a id=', '"', "'", '>', '<', 'one', 'two', 'Ä', ' ', '\n', 'class=');
  const text = fc.string({ unit, maxLength: 8 });
  fc.assert(
    fc.property(text, text, text, text, (start, old, now, end) => {
      const [before, after] = [old, now].map((middle) => start + middle + end);
      const invented = Object.entries<any>(renames(before, after)).filter(
        ([from, { to }]) => !before.includes(from) || !after.includes(to),
      );
      expect(invented).toEqual([]);
    }),
    { seed: 9, numRuns: 300 },
  );
});

test('a change to a test explains nothing', () => {
  expect(renames("go('old')", "go('new')", 'tests/a.ts')).toEqual({});
});

test('the cited line is the one that holds the new name', () => {
  const lines = (count, text) => Array.from({ length: count }, (_, index) => `${text}${index};\n`).join('');
  fc.assert(
    fc.property(fc.nat(5), fc.integer({ min: 1, max: 5 }), (added, kept) => {
      const found = renames(
        `${lines(kept, 'kept')}<a id="old">`,
        `${lines(added, 'added')}${lines(kept, 'kept')}<a id="new">`,
      );
      expect(found).toEqual({ old: { to: 'new', place: `src/app.html:${added + kept + 1}`, isAlone: added === 0 } });
    }),
    { seed: 9 },
  );
});
