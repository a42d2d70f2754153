// A new dialog or banner is in the test's way: confirm what the test began, or dismiss what has nothing to do with it.
import type { LivePage } from '../../../hook/protocol.ts';
import { contradiction, missingDeed } from '../../../identity/effect.ts';
import type { EffectEvidence } from '../../../identity/evidence.ts';
import type { Chain, Link } from '../../../locator/chain.ts';
import type { PlannedStep } from '../../causes.ts';
import { recallFor } from '../../evidence/inquiry.ts';
import { withObserved } from '../../evidence/trial-steps.ts';
import type { Trial } from '../../probe/effect-trials.ts';
import type { Refusal } from '../../probe/propose.ts';
import { templateOf } from '../../template.ts';
import type { Button, Choice, Dialog } from './dialog.ts';
import { codeFor, containersOf, firstToFind, linksFor, onPage, type Named } from './naming.ts';
import { calm, CLICK_TIMEOUT, clickSilently, type Scene, type StepFinding } from './scene.ts';

/** Names the button that confirms what `control` began or, without one, that dismisses the dialog. */
export type ButtonChooser = (scene: Scene, dialog: Dialog, control?: string) => Promise<Button | undefined>;

/** What the action did when the test passed, and has not done now. */
export function undone({ effect, step }: Pick<Trial, 'effect' | 'step'>): string | undefined {
  if (!effect) return undefined;
  const destination = step.effect.destination ? undefined : effect.recalled.destination;
  return missingDeed(withObserved(effect, step)) ?? (destination && `it does not lead to ${destination.path}`);
}

/** Whether the action brought this dialog up when the test passed, too. */
export function wasExpected({ recalled }: EffectEvidence, { view, index }: Dialog): boolean {
  const headings = view
    .within([index])
    .filter((one) => view.at(one).role === 'heading')
    .map((one) => `heading: ${view.at(one).text}`);
  return recalled.appeared.some((sign) => sign.startsWith('dialog:') || headings.includes(sign));
}

/** An error is never answered, and never closed. */
export async function objectionTo(
  page: LivePage,
  dialog: Dialog,
  lead: string,
  control?: string,
): Promise<Refusal | undefined> {
  if (dialog.reportsError(control))
    return { isVeto: true, accuses: true, reason: `${lead} ${dialog.quoted}, which reports an error.` };
  const [failed] = (await page.activity()).serverErrors;
  return failed
    ? { isVeto: true, accuses: true, reason: `${lead} ${dialog.quoted}, after the app answered ${failed}.` }
    : undefined;
}

function nameButton(
  scene: Scene,
  dialog: Dialog,
  { index }: Button,
  prefersScope: boolean,
): Promise<Named | undefined> {
  const { view } = dialog;
  const own = linksFor(scene, view, index).map((link) => [link]);
  const role = [dialog.index, ...view.within([dialog.index])]
    .map((one) => view.at(one).role ?? '')
    .find((one) => /dialog$|^tooltip$/.test(one));
  const byRole: Link[][] = role ? [[{ method: 'getByRole', value: role }]] : [];
  const scoped = [...byRole, ...containersOf(scene, view, index)].flatMap((scope) =>
    own.map((chain) => [...scope, ...chain]),
  );
  const drafts: Chain[] = prefersScope && role ? [...scoped, ...own] : [...own, ...scoped];
  return firstToFind(
    scene,
    view,
    index,
    drafts.map((chain) => [onPage(scene), chain]),
  );
}

function stepOf(scene: Scene, does: PlannedStep['does'], control: string, named: Named, why: string): StepFinding {
  const code = scene.site.clickOn(codeFor(scene, named));
  return { steps: [{ does, control, code, links: templateOf(named.links, []), why }] };
}

/** `scene` is of the action that brought the dialog up. */
export async function confirm(scene: Scene, dialog: Dialog, action: Trial, choice: Choice): Promise<StepFinding> {
  const { page, site } = scene;
  const lead = `It now opens the ${dialog.quoted}`;
  const missing = undone(action);
  const remembered = recallFor(scene.desk.inquiry, action.use, action.use.chain)?.fingerprint;
  const otherRow = remembered && dialog.otherRowNamed(remembered);
  if (otherRow)
    return { refusal: { isVeto: true, accuses: true, reason: `${lead}, which names another row: "${otherRow}".` } };
  if ('why' in choice)
    return { refusal: { reason: `${lead}. That was not confirmed, because ${choice.why}.`, accuses: choice.accuses } };
  const named = site.isPlain ? await nameButton(scene, dialog, choice, true) : undefined;
  const control = dialog.view.describe(choice.index);
  if (!named) return { refusal: { reason: `${lead}. No click on ${control} could be written after it.` } };

  // What follows is the action's own effect, come late.
  const otherEffect = (): string | undefined =>
    action.effect && contradiction(withObserved(action.effect, action.step));
  await page.watch(
    'guard',
    (event) => (action.onEvent(event) || (event.type === 'request' && !!otherEffect())) && 'quietly',
  );
  if (!(await page.click(named.chain, CLICK_TIMEOUT)))
    return { refusal: { reason: `${lead}, and ${control} took no click.` } };
  await calm(page);
  const fault = otherEffect() ?? undone(action);
  if (fault)
    return {
      refusal: {
        isVeto: true,
        accuses: true,
        reason: `${lead}. Its ${control} does not do what the step did: ${fault}.`,
      },
    };
  const shown = missing ? 'does what the step did when the test last passed' : 'goes on with it';
  return stepOf(scene, 'confirm', control, named, `${lead}, whose ${control} ${shown}.`);
}

export async function dismiss(scene: Scene, dialog: Dialog, choice: Choice): Promise<StepFinding> {
  const lead = `It is behind the ${dialog.quoted}`;
  if ('why' in choice) return { refusal: { reason: `${lead}, and ${choice.why}.` } };
  const control = dialog.view.describe(choice.index);
  const named = await nameButton(scene, dialog, choice, /^\W*(close|ok|x)?\W*$/i.test(choice.label));
  if (!named) return { refusal: { reason: `${lead}, and no locator finds its ${control} alone.` } };
  const fault = await clickSilently(scene, named.chain);
  if (fault) return { refusal: { reason: `${lead}. Its ${control} is no way out: ${fault}.` } };
  return stepOf(
    scene,
    'dismiss',
    control,
    named,
    `${lead}, which reports no error. Of its ways out, ${control} agrees to least.`,
  );
}
