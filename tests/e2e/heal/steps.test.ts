import { expect, test } from '@jest/globals';
import { changedFlows, flowsNamed } from '../../support/flows.ts';
import { addedLines } from '../../support/heal-project.ts';

// tests/slow/steps.test.ts has the other shapes and look-alikes.
test('proposes a missing step for review, and leaves an error in the way', async () => {
  const { project, args } = await changedFlows(flowsNamed('portal', 'confirmation', 'overlay'));
  const healed = await project.heal(args);

  expect(healed.fix).toBe('');
  expect(addedLines(healed.review)).toEqual([
    "await page.getByRole('row', { name: 'Ivy' }).getByRole('button', { name: 'Actions' }).click();",
    "await page.getByRole('menuitem', { name: 'Water' }).click();",
    "await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();",
  ]);
  expect(healed.told('portal')).toMatch(/^review: Line \d+ needs a step: open button "Actions" first/);
  expect(healed.causesOf('confirmation')).toMatchObject([
    { kind: 'step', confidence: 'low', steps: [{ does: 'confirm' }] },
  ]);
  expect(healed.told('overlay')).toMatch(/^app-bug: .*"Your basket could not be loaded\.", which reports an error/);
});
