// Nothing is recalled, and the app's last commit is all that there is to go by.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { addedLines, button, pages, PROVE_ONCE, scenario, siteProject, spec } from '../../support/heal-project.ts';
import { OLDEST_PLAYWRIGHT, playwrightModules } from '../../support/toolchains.ts';

async function healAfterCommit(site, files, options = {}) {
  const project = await siteProject({ ...site((before) => before), ...PROVE_ONCE, ...files }, options);
  project.write(site((_, after) => after));
  project.commit('Redesign');
  return project.heal(['--results', await project.red()]);
}

describe('one project', () => {
  const pressed = `onclick="say('done')"`;
  const site = (pick) =>
    pages({
      pattern: `${button('', 'Pair', 'wrong')}\n${pick(button('', 'Forget this device'), button('type="button"', 'Unlink'))}`,
      classed: pick(`<tide-chart ${pressed}>Tides</tide-chart>`, `<div class="tide-chart" ${pressed}>Tides</div>`),
      tagged: pick(`<div class="wind-rose" ${pressed}>Wind</div>`, `<wind-rose ${pressed}>Wind</wind-rose>`),
      scope: `${button('', 'Moor', 'wrong')}${pick('<berth-list>', '<div class="berth-list">')}${button('', 'Moor')}`,
      several: `<input oninput="say('done')">${pick('', '<input>')}`,
      record: `<div id="app"><main><ul><li aria-label="${pick('Skiff', 'Skiff tender')}" ${pressed}>A skiff</li></ul></main></div>`,
    });
  let healed;
  beforeAll(async () => {
    healed = await healAfterCommit(site, {
      'tests/site.spec.ts': spec(
        scenario('pattern', "await page.getByRole('button', { name: /^forget/i }).click();"),
        scenario('classed', "await page.locator('tide-chart').click();"),
        scenario('tagged', "await page.locator('.wind-rose').click();"),
        scenario('scope', "await page.locator('berth-list button').click();"),
        scenario('several', "await page.getByRole('textbox').fill('a');"),
        scenario('record', `await page.locator('#app li[aria-label="Skiff"]').click();`),
      ),
    });
  });

  test.each([
    ['pattern', 'review', '{ name: /^Unlink/i }'],
    ['classed', 'fix', "locator('.tide-chart')"],
    ['tagged', 'fix', "locator('wind-rose')"],
    ['scope', 'fix', "locator('.berth-list button')"],
  ])('%s reaches %s.patch', (title, patch, source) => {
    expect(healed.told(title)).toMatch(patch === 'fix' ? /^healed/ : /^review/);
    expect(addedLines(healed[patch]).join('\n')).toContain(source);
  });

  test('several matches are called that, and neither a removal nor a tie', () => {
    expect(healed.told('several')).toMatch(/^unfixed.*matches 2 elements now/);
  });

  test("a record's label is data, and neither another record nor the page around it stands in", () => {
    expect(healed.causesOf('record')).toMatchObject([{ confidence: 'none', edits: [] }]);
  });
});

test('the tests that wait on a setup project are mended and proven when its repair needs review', async () => {
  const site = (pick) =>
    pages({
      login: button('', pick('Enter', 'Come aboard')),
      stow: button(`id="${pick('stow', 'stow-button')}"`, 'Stow'),
      hail: button('', pick('Hail', 'Call out')),
      calm: button('', 'Wait'),
    });
  const press = (name) => `await page.getByRole('button', { name: '${name}' }).click();`;
  const healed = await healAfterCommit(
    site,
    {
      'tests/auth.setup.ts': spec(scenario('login', press('Enter'))),
      'tests/deck.spec.ts': spec(
        scenario('stow', "await page.locator('#stow').click();"),
        scenario('hail', press('Hail')),
        scenario('calm', press('Wait')),
      ),
    },
    {
      // Its JSON report does not say which project waits on which.
      nodeModules: playwrightModules(OLDEST_PLAYWRIGHT),
      config: {
        extra: `maxFailures: 1,
  projects: [{ name: 'setup', testMatch: /auth.setup/ }, { name: 'deck', dependencies: ['setup'] }],`,
      },
    },
  );
  for (const title of ['login', 'stow', 'hail', 'calm']) expect(healed.told(title)).toMatch(/^review/);
  expect(addedLines(healed.review)).toEqual([
    press('Come aboard'),
    "await page.locator('#stow-button').click();",
    press('Call out'),
  ]);
});
