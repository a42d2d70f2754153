// Every shape of step beside the bugs that look like it, with a baseline, with none, and with Claude.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { banner, changedFlows, dialog, does, FLOWS, flowsNamed, later, leaves, OPEN } from '../support/flows.ts';
import { addedLines } from '../support/heal-project.ts';
import { answer, startMessagesServer } from '../support/messages-server.ts';

const MINUTES = 60_000;
const role = (name, text) => `await page.getByRole('${name}', { name: '${text}' }).click();`;
const inDialog = (text) => `await page.getByRole('dialog').getByRole('button', { name: '${text}' }).click();`;

describe('with a baseline', () => {
  let healed, hits;
  beforeAll(async () => {
    const { project, args } = await changedFlows(FLOWS);
    const before = project.hits().length;
    healed = await project.heal(args);
    hits = project.hits().slice(before);
  }, 10 * MINUTES);

  test.each([
    [
      'portal',
      [
        "await page.getByRole('row', { name: 'Ivy' }).getByRole('button', { name: 'Actions' }).click();",
        role('menuitem', 'Water'),
      ],
    ],
    ['tab', [role('tab', 'Care'), "await page.getByLabel('Notes').fill('dry');"]],
    [
      'list',
      [
        "await page.getByLabel('Size').click();",
        "await page.getByRole('option', { name: 'Large', exact: true }).click();",
      ],
    ],
    [
      'wrapped',
      [
        "await page.locator('#size').locator('..').click();",
        "await page.getByRole('option', { name: 'Large', exact: true }).click();",
      ],
    ],
    ['confirmation', [role('button', 'Delete note'), inDialog('Delete')]],
    ['cookies', [role('button', 'Only necessary'), role('button', 'Order')]],
    ['both', [role('button', 'More'), role('menuitem', 'Delete note'), inDialog('Yes')]],
    ['submenu', [role('button', 'More'), role('menuitem', 'Share'), role('menuitem', 'Export')]],
    ['modal', [role('button', 'No thanks'), role('button', 'Order')]],
    ['typing', [role('button', 'Skip'), "await page.getByLabel('Notes').fill('dry');"]],
    ['navigation', [role('button', 'Leave team'), inDialog('Leave')]],
  ])('proposes the step: %s', (title, statements) => {
    expect(healed.told(title)).toMatch(/^review: /);
    expect(healed.causesOf(title)).toMatchObject([{ kind: 'step', confidence: 'low', now: statements.join('\n') }]);
  });

  test.each([
    ['overlay', /^app-bug: .*"Your basket could not be loaded\.", which reports an error/],
    ['wipes', /^app-bug: .*it sends DELETE \/notebooks\/:id, where the step sent DELETE \/notes\/:id/],
    ['failure', /^app-bug: .*"Syncing failed\. Delete it here\?", which reports an error/],
    ['optionless', /^app-bug: .*has no option "Large"\. It shows "Small", "Extra large"/],
    ['itemless', /^(app-bug|unfixed): /],
    ['hollow', /^app-bug: .*it does not send DELETE \/notes\/:id/],
    ['stuck', /^app-bug: .*which the test opened or used, and which has not closed/],
    ['writer', /^(app-bug|unfixed): /],
    ['retry', /^(app-bug|unfixed): /],
  ])('leaves the bug red: %s', (title, told) => {
    expect(healed.told(title)).toMatch(told);
    expect(healed.causesOf(title).flatMap(({ edits }) => edits)).toEqual([]);
  });

  test('a value that proves wrong behind a step is looked up in the diff', () => {
    expect(healed.tests.reworded.change).toMatchObject({ origin: 'diff', source: { file: 'site/reworded.html' } });
    expect(healed.causesOf('reworded').flatMap(({ edits }) => edits)).toEqual([]);
  });

  test('nothing goes to fix.patch, and the search sends and consents to nothing', () => {
    expect(healed.fix).toBe('');
    expect(hits.filter((hit) => /notebooks|consent|tracked/.test(hit))).toEqual([]);
    // Two flows may delete the note, once in the probe and once in the proof.
    expect(hits.filter((hit) => hit === 'DELETE /notes/7')).toHaveLength(4);
  });
});

test(
  'a step goes into the page object, keeps its parameters, and serves every test',
  async () => {
    const [, rowsBefore, rowsAfter] = FLOWS.portal;
    const [, select, combobox] = FLOWS.list;
    const garden = `export class Garden {
	constructor(private page) {}
	async water(name) {
		const row = this.page.getByRole("row", { name })
		await row.getByRole("button", { name: "Water" }).click()
	}
	async resize(size) {
		await this.page.getByLabel("Size").selectOption(size)
	}
}
`.replaceAll('\n', '\r\n');
    const uses = (call) => `await new Garden(page).${call};`;
    const flows = {
      ...Object.fromEntries(
        ['Ivy', 'Fern', 'Ivy', 'Fern', 'Ivy'].map((name, at) => [
          `plant${'s'.repeat(at)}`,
          [uses(`water('${name}')`), rowsBefore, rowsAfter],
        ]),
      ),
      size: [uses("resize('Large')"), select, combobox],
    };
    const { project, args } = await changedFlows(
      flows,
      { 'tests/garden.ts': garden },
      "import { Garden } from './garden';",
    );
    const healed = await project.heal(args);
    expect(Object.keys(flows).map((title) => healed.told(title))).toEqual(
      Array(6).fill(expect.stringMatching(/^review/)),
    );
    expect(healed.report.causes).toHaveLength(2);
    expect(healed.review).toContain('+\t\tawait row.getByRole("button", { name: "Actions" }).click()\r\n');
    expect(addedLines(healed.review).slice(1)).toEqual([
      'await this.page.getByRole("menuitem", { name: "Water" }).click()',
      'await this.page.getByLabel("Size").click()',
      'await this.page.getByRole("option", { name: size, exact: true }).click()',
    ]);
  },
  10 * MINUTES,
);

test(
  'with no recall, it opens and dismisses, and does not confirm',
  async () => {
    const { project, args } = await changedFlows(
      flowsNamed('portal', 'cookies', 'confirmation', 'overlay', 'itemless', 'retry'),
    );
    project.git('clean', '-fdxq', '.restitch');
    const healed = await project.heal(args);
    expect(healed.report.recall.source).toBe('none');
    const proposed = Object.keys(healed.tests).filter((title) => /^(review|healed)/.test(healed.told(title)));
    expect([proposed, healed.fix]).toEqual([['portal', 'cookies'], '']);
  },
  10 * MINUTES,
);

test(
  'Claude may name the control, which is then tried like any other',
  async () => {
    const order = role('button', 'Order');
    const confirms = (path) =>
      does('Löschen', OPEN) +
      later(dialog(`Wirklich ${path}?`, does('Abbrechen', 'shut()'), does('Ja', `shut(); send('DELETE', '/${path}')`)));
    const removal = [role('button', 'Löschen'), does('Löschen', "send('DELETE', '/notiz')")];
    const flows = {
      hinweis: [order, does('Order'), does('Order') + banner('Willkommen', leaves('Zustimmen'), leaves('Ablehnen'))],
      frage: [...removal, confirms('notiz')],
      konto: [...removal, confirms('konto')],
      werkzeug: [
        "await page.locator('#export').click();",
        does('Ausgeben', undefined, 'id="export"'),
        does('Werkzeuge', OPEN) + later(does('Ausgeben', undefined, 'id="export"')),
      ],
    };
    const { project, args } = await changedFlows(flows);
    const opener = { how: 'role', value: 'button', name: 'Werkzeuge' };
    const server = await startMessagesServer(({ prompt }) =>
      answer(
        prompt.includes('Purpose:')
          ? { button: 2, reason: 'It fits.' }
          : { locator: null, opener, reason: 'It has moved.' },
      ),
    );
    let healed = await project.heal(args, server.env);
    const stepsOf = (title) =>
      healed.causesOf(title).map(({ healer, confidence, steps }) => [healer, confidence, steps?.[0].control]);
    expect(stepsOf('hinweis')).toEqual([['model', 'low', 'button "Ablehnen"']]);
    expect(stepsOf('frage')).toEqual([['model', 'low', 'button "Ja"']]);

    expect(healed.told('konto')).toMatch(/^app-bug: .*it sends DELETE \/konto/);
    expect(project.hits()).not.toContain('DELETE /konto');

    // With recall the closest element is vetoed, and Claude is never asked after a veto.
    project.git('clean', '-fdxq', '.restitch');
    healed = await project.heal([...args, '--grep', 'werkzeug'], server.env).finally(() => server.close());
    expect(stepsOf('werkzeug')).toEqual([['model', 'low', 'button "Werkzeuge"']]);
  },
  10 * MINUTES,
);
