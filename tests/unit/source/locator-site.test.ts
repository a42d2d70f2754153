import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Link } from '../../../src/locator/chain.ts';
import { sourceTextAfter } from '../../../src/source/locator-site.ts';
import { changesOf } from '../../../src/text/edits.ts';
import { css, locate, role, testId } from './locate.ts';

function rewritten(marked: string | Record<string, string>, link: Link, ...replacement: Link[]) {
  const { project, site } = locate(marked, link);
  if ('unresolved' in site) throw new Error(site.unresolved);
  const edits = site.rewrite(replacement);
  return (
    edits &&
    changesOf(edits, (file) => project.tree.read(file)!)
      .map(({ after }) => after)
      .join('\n')
  );
}

describe('the edit lands where the text is written', () => {
  test.each([
    [
      'a constant',
      `export const S = { a: { b: '#old' } } as const;`,
      `import { S } from './s.js'; page.①locator(S.a.b);`,
    ],
    [
      'a destructured constant',
      `module.exports = { a: { b: '#old' } };`,
      `const { a: { b } } = require('./s'); page.①click(b);`,
    ],
    ['a CommonJS export', `exports.b = '#old';`, `import s from './s'; page.①fill(s.b, 'x');`],
    ['an enum', `export enum S { B = '#old' }`, `import * as all from './s'; page.①locator(all.S.B);`],
    [
      'a frozen default export',
      `export default Object.freeze({ b: '#old' });`,
      `import s from './s'; page.①locator(s['b']);`,
    ],
    [
      'an inherited field',
      `export class A { b = '#old' }`,
      `import { A } from './s'; class B extends A { go() { page.①locator(this.b) } }`,
    ],
    [
      'a static field',
      `export class A { static b = '#old' }`,
      `import { A } from './s'; page.①dragAndDrop('#x', A.b);`,
    ],
    ['a table', `export const S = { a: '#x', b: '#old' };`, `import { S } from './s'; (key) => page.①locator(S[key]);`],
    [
      'a fixture',
      `export const test = base.extend({ s: ({}, use) => use({ b: '#old' }) });`,
      `import { test } from './s'; test('t', ({ s }) => page.①locator(s.b));`,
    ],
  ])('%s', (_, constants, spec) => {
    expect(rewritten({ 's.ts': constants, 'a.spec.ts': spec }, css('#old'), css('#new'))).toBe(
      constants.replace('#old', '#new'),
    );
  });

  test('a JSON file keeps its byte order mark and line ends', () => {
    const files = {
      's.json': '\uFEFF{\r\n "b": "#old"\r\n}\r\n',
      'a.spec.ts': `import s from './s.json'; page.①locator(s.b);`,
    };
    expect(rewritten(files, css('#old'), css('[a="b"]'))).toBe('\uFEFF{\r\n "b": "[a=\\"b\\"]"\r\n}\r\n');
  });

  test("a parameter that is the whole test id is changed in the caller's literal", () => {
    const code = `const byId = (id) => page.①getByTestId(id);\nbyId('status');\n②byId('status');`;
    expect(rewritten(code, testId('status'), testId('state'))).toMatch(/byId\('status'\);\nbyId\('state'\);$/);
  });

  test('a selector that was passed to a constructor is changed there', () => {
    const code = `class A { constructor(private s: string) {} go() { page.①click(this.s) } }\nnew A('#x'); new A('#old').go();`;
    expect(rewritten(code, css('#old'), css('#new'))).toContain(`new A('#x'); new A('#new')`);
  });

  test('objects that are spread into each other are still followed', () => {
    const code = `let s = { b: '#old' }; if (x) s = { ...s, c: 1 }; else s = { ...s, d: 1 }; page.①click(s.b);`;
    expect(rewritten(code, css('#old'), css('#new'))).toContain(`{ b: '#new' }`);
  });

  test('a constant in a hole changes only when the change lies inside it', () => {
    const code = "const P = '#app'; page.①locator(`${P} .x`);";
    expect(rewritten(code, css('#app .x'), css('#app-root .x'))).toBe(
      "const P = '#app-root'; page.locator(`${P} .x`);",
    );
    expect(rewritten(code, css('#app .x'), css('#app .y'))).toBe("const P = '#app'; page.locator(`${P} .y`);");
    expect(rewritten(code, css('#app .x'), css('#b .y'))).toBeUndefined();
  });

  test('the site names its text, its parameters and its text after the edit', () => {
    const code = 'const S = {\n row: (name) => `#t tr:has-text("${name}")` };\npage.①locator(S.row("Ed"));';
    const { project, site } = locate(code, css('#t tr:has-text("Ed")'));
    if ('unresolved' in site) throw new Error(site.unresolved);
    expect(site).toMatchObject({ line: 2, written: '`#t tr:has-text("${name}")`', parameters: ['Ed'] });
    expect(sourceTextAfter(project, site, site.rewrite([css('#u li:has-text("Ed")')])!)).toBe(
      '`#u li:has-text("${name}")`',
    );
  });

  test.each([`page.①locator(await read());`, `page.①locator('#other');`, `page.①goto('/');`, `page.①locator(`])(
    'says why there is no site in %s',
    (code) => expect(locate(code, css('#old')).site).toEqual({ unresolved: expect.stringContaining('a.spec.ts') }),
  );
});

describe('rewrite', () => {
  test.each<[string, Link, Link[], string | undefined]>([
    [
      `page.①locator("#a").click()`,
      css('#a'),
      [role('button', 'Pay')],
      `page.getByRole("button", { name: "Pay" }).click()`,
    ],
    [`page.①locator('#a')`, css('#a'), [css('#b'), { method: 'first' }], `page.locator('#b').first()`],
    [`page.locator('#a').①locator('#a')`, css('#a'), [css('#b')], `page.locator('#a').locator('#b')`],
    [`page.①locator('\\u00e9 #a')`, css('é #a'), [css('é #b')], `page.locator('\\u00e9 #b')`],
    [`page.①locator('#a ' + n + ' b')`, css('#a 3 b'), [css('h3 3 b')], `page.locator('h3 ' + n + ' b')`],
    ['page.①locator(`tr[id="${id}"]`)', css('tr[id="x1"]'), [testId('row-x1')], 'page.getByTestId(`row-${id}`)'],
    [
      `(name) => page.①getByText(name)`,
      { method: 'getByText', value: 'Ed' },
      [role('link', 'Ed')],
      `(name) => page.getByRole('link', { name })`,
    ],
    [
      `(name) => page.①getByRole('link', { name })`,
      role('link', 'Ed'),
      [role('tab', 'Ed')],
      `(name) => page.getByRole('tab', { name })`,
    ],
    [`(name) => page.①getByRole('link', { name })`, role('link', 'Ed'), [role('link', 'Al')], undefined],
    ['page.①locator(`#a-${id}`)', css('#a-7'), [css('#b')], undefined],
    [`page.①click('#a')`, css('#a'), [role('button', 'Pay')], undefined],
    [`const s = '#a'; page.①locator(s); page.click(s)`, css('#a'), [css('#a'), { method: 'first' }], undefined],
    [
      `const s = '#a'; page.①locator(s)`,
      css('#a'),
      [css('#a'), css('b')],
      `const s = '#a'; page.locator(s).locator('b')`,
    ],
    [`page.①frameLocator('#a')`, { method: 'frameLocator', value: '#a' }, [css('#b')], undefined],
    [`(o) => page.①getByRole('link', o)`, role('link', 'Ed'), [testId('Ed')], undefined],
  ])('%s', (code, link, replacement, expected) => expect(rewritten(code, link, ...replacement)).toBe(expected));

  test('the edited code builds the replacement, whatever characters it holds', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab #\'"`\\${}\n\u2028é'.split(''), '😀'), maxLength: 8 });
    const forms = ["'#a=\\'' + id + '\\'$'", '"#a=\'" + id + "\'$"', "`#a='${id}'$`"];
    fc.assert(
      fc.property(fc.constantFrom(...forms), text, text, (form, left, right) => {
        const wanted = `${left}[Q7]${right}`;
        const code = rewritten(`return page.①locator(${form})`, css("#a='Q7'$"), css(wanted))!;
        // oxlint-disable-next-line no-implied-eval
        const built = new Function('page', 'id', code)({ locator: (selector: string) => selector }, 'Z9');
        expect(built).toBe(`${left}[Z9]${right}`);
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});

describe('a link leaves its chain', () => {
  test.each([
    [`a.getByRole('dialog').①locator('footer').getByText('x')`, `a.getByRole('dialog').getByText('x')`],
    [`page.①locator('footer').getByRole('dialog')`, `page.getByRole('dialog')`],
    [`const bar = (await dialog()).①locator('footer');`, `const bar = (await dialog());`],
    [`page\r\n  .①locator('footer')\r\n  .getByText('x');`, `page\r\n  .getByText('x');`],
    [`box // why\n  .①locator('footer')\n  .getByText('x');`, `box // why\n  .getByText('x');`],
    [`box // why\n  .①locator('footer').click();`, `box // why\n  .click();`],
    [`page.①locator('footer').click()`, undefined],
    [`this.page.①locator('footer').first().getByText('x')`, undefined],
    [`const pay = page.frameLocator('#pay'); pay.①locator('footer').click()`, undefined],
    ['(n) => box.①locator(`foo${n}`).getByText("x")', undefined],
  ])('%s', (code, expected) => expect(rewritten(code, css('footer'))).toBe(expected));
});

describe('links are added around the old one, which stays as it is written', () => {
  const frame: Link = { method: 'frameLocator', value: 'iframe[title="Card"]' };
  const card = role('group', 'Card');
  test.each<[string, Link, Link[], string]>([
    [
      `(name) => page.①getByRole('group', { name })`,
      card,
      [frame, card],
      `(name) => page.frameLocator('iframe[title="Card"]').getByRole('group', { name })`,
    ],
    [
      `(name) => page.①getByRole('group', { name })`,
      card,
      [card, role('textbox', 'Card')],
      `(name) => page.getByRole('group', { name }).getByRole('textbox', { name })`,
    ],
    [
      `(o) => page\n  .①getByRole('group', o)\n  .click()`,
      card,
      [css('form'), card, css('visible=true')],
      `(o) => page\n  .locator('form')\n  .getByRole('group', o)\n  .locator('visible=true')\n  .click()`,
    ],
    ['page.①locator(`#a-${id}`)', css('#a-7'), [css('form'), css('#a-7')], "page.locator('form').locator(`#a-${id}`)"],
    ['page.①locator(`#a-${id}`)', css('#a-7'), [css('form'), css('#b-7')], "page.locator('form').locator(`#b-${id}`)"],
  ])('%s', (code, link, replacement, expected) => expect(rewritten(code, link, ...replacement)).toBe(expected));
});

describe('rewriteFromPage', () => {
  const option = role('option', 'Oslo');
  const call = `.①getByRole('option', { name })`;
  function fromPage(code: string, links = [option]) {
    const { project, site } = locate(code, option);
    if ('unresolved' in site) throw new Error(site.unresolved);
    const edits = site.rewriteFromPage(links);
    return edits && changesOf(edits, (file) => project.tree.read(file)!)[0]!.after;
  }

  test.each([
    [`(page, field, name) => «field»`, 'page'],
    [`(page, name) => «page.getByLabel('City').first()»`, 'page'],
    [`class A { constructor(readonly page) {} pick(field, name) { «field» } }`, 'this.page'],
    [
      `class A { constructor(page) { this.page = page; this.f = page.locator('f') } pick(name) { «this.f» } }`,
      'this.page',
    ],
    [`(page, popup, name) => { const field = popup.locator('f'); «field» }`, 'popup'],
    [`class A { constructor(page) { this.f = page.locator('f') } pick(name) { «this.f» } }`, 'this.f.page()'],
    [`async (page, name) => «(await open()).locator('ul')»`, '(await open()).page()'],
  ])('%s', (code, page) =>
    expect(fromPage(code.replace(/«(.*)»/, `$1${call}`))).toBe(code.replace(/«.*»/, page + call.replace('①', ''))),
  );

  test('other links keep the parameter', () =>
    expect(fromPage(`(page, name) => f${call}`, [css('#menu'), role('menuitem', 'Oslo')])).toBe(
      `(page, name) => page.locator('#menu').getByRole('menuitem', { name })`,
    ));

  test('a scope that takes a parameter is not dropped', () =>
    expect(fromPage(`(page, label, name) => page.getByLabel(label)${call}`)).toBeUndefined());
});
