// Decides whether a dialog is new to the test, and whether it is one to confirm or one to dismiss.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { dialogOf } from '../../../identity/place.ts';
import { PageView } from '../../../identity/view.ts';
import type { Chain } from '../../../locator/chain.ts';
import type { Fingerprint } from '../../../observed/snapshot.ts';
import { recallFor } from '../../evidence/inquiry.ts';
import type { Refusal } from '../../probe/propose.ts';
import { confirm, dismiss, objectionTo, undone, wasExpected, type ButtonChooser } from './answer.ts';
import { Dialog } from './dialog.ts';
import { BY_MATCHING, BY_MODEL } from './filing.ts';
import { withHidden } from './open.ts';
import { isInFrame, labelOf } from './preconditions.ts';
import { calm, targetOf, viewOf, type Scene } from './scene.ts';
import type { Stepped, Trails } from './trail.ts';

const isInDialog = (found: Fingerprint): boolean =>
  dialogOf({ view: new PageView(found), index: found.targets[0]! }) !== undefined;

export class DialogSearch {
  readonly #trails: Trails;
  readonly #chooser: ButtonChooser | undefined;

  constructor(trails: Trails, chooser?: ButtonChooser) {
    this.#trails = trails;
    this.#chooser = chooser;
  }

  /** Whether a dialog that the last action brings up could be told from one that it always did. */
  mayBeAsked(use: Use): boolean {
    const { last } = this.#trails.of(use);
    return !!last?.from && !!last.trial.effect;
  }

  /** Whether the last action still owes a write or a navigation, for which a dialog may be on its way. */
  awaitsEffect(use: Use): boolean {
    return this.mayBeAsked(use) && undone(this.#trails.of(use).last!.trial) !== undefined;
  }

  /** Answers a dialog that the last action did not bring up before. Unless the test `isStuck`, only for an effect that is owed. */
  async confirm(use: Use, page: LivePage, isStuck: boolean): Promise<Stepped | undefined> {
    const mayBeNeeded = this.#trails.mayClick(use) && (isStuck ? this.mayBeAsked(use) : this.awaitsEffect(use));
    if (!mayBeNeeded || !(await page.layers('hasNewDialog').catch(() => false))) return undefined;
    await page.stopClock();
    await calm(page);
    const last = this.#trails.of(use).last!;
    const { trial } = last;
    const dialog = await this.#newDialog(page);
    if (!dialog || dialog.isForm) return undefined;
    const isOwed = this.awaitsEffect(use);
    if (!isOwed && (!isStuck || wasExpected(trial.effect!, dialog) || (await this.#looksInto(use, page, dialog))))
      return undefined;

    const scene = await this.#trails.sceneAt(trial.use, page, last.from);
    const label = labelOf(this.#trails.desk.inquiry, trial.use);
    const objection = await objectionTo(page, dialog, 'It now opens the', label);
    if (objection) return this.#refuse(scene, trial.use, objection);
    // An action that has had its effect has nothing left to confirm, and one on a doubtful control must not be.
    const isDone = !isOwed && trial.effect!.recalled.requests.some(({ writes }) => writes);
    const isSure = trial.causes.every(({ repair }) => repair?.steps || repair?.strength === 'strong');
    if (!scene || isDone || !isSure) return undefined;
    // Only a recalled effect can show that a button in unknown words is the right one.
    const isUnread = !dialog.isQuestion && isOwed && dialog.buttons.length > 1;
    const named = isUnread ? await this.#chooser?.(scene, dialog, label) : undefined;
    if (!named && !(dialog.isQuestion && (isOwed || dialog.asksAbout(label)))) return undefined;
    last.from = undefined;
    const finding = await confirm(scene, dialog, trial, dialog.confirmation(label, isOwed, named));
    return this.#trails.file(scene, finding, named ? BY_MODEL : BY_MATCHING);
  }

  /** For a dead locator: a modal dialog hides the rest of the page from roles. */
  async dismissModal(use: Use, page: LivePage): Promise<Stepped | undefined> {
    const chain = withHidden(use.chain);
    const isBehind =
      use.kind !== 'query' &&
      !isInFrame(chain) &&
      (await page.count(chain)) === 1 &&
      (await page.layers('isShutOut', chain)) &&
      (await page.layers('obstacle', chain)) === 'covered';
    return isBehind ? this.dismiss(use, page, chain) : undefined;
  }

  /** Typing does not wait for a modal dialog to go, and may be lost. It may also work, so only a known notice counts. */
  async dismissBeforeTyping(use: Use, page: LivePage, chain: Chain): Promise<Stepped | undefined> {
    if (use.typed === undefined || isInFrame(chain) || !(await page.layers('isShutOut', chain))) return undefined;
    await page.stopClock();
    await calm(page);
    const dialog = (await page.layers('isShutOut', chain)) ? await this.#layerOver(page, chain) : undefined;
    const isNotice = dialog && !('why' in dialog.dismissal()) && !(await this.#isTheTestsOwn(use, page, dialog));
    return isNotice ? this.dismiss(use, page, chain) : undefined;
  }

  /** For whatever covers the match of `chain`. */
  async dismiss(use: Use, page: LivePage, chain: Chain): Promise<Stepped | undefined> {
    const dialog = this.#trails.mayClick(use) ? await this.#layerOver(page, chain) : undefined;
    if (!dialog) return undefined;
    const scene = await this.#trails.sceneAt(use, page);
    const objection =
      (await objectionTo(page, dialog, 'It is behind the')) ?? (await this.#isTheTestsOwn(use, page, dialog));
    if (objection) return this.#refuse(scene, use, objection);
    if (!scene || !dialog.buttons.length) return undefined;
    const named = 'why' in dialog.dismissal() ? await this.#chooser?.(scene, dialog) : undefined;
    return this.#trails.file(
      scene,
      await dismiss(scene, dialog, dialog.dismissal(named)),
      named ? BY_MODEL : BY_MATCHING,
    );
  }

  async #refuse(scene: Scene | undefined, at: Use, refusal: Refusal): Promise<Stepped> {
    return scene ? this.#trails.file(scene, { refusal }) : { refusal, causes: [], at };
  }

  async #layerOver(page: LivePage, chain: Chain): Promise<Dialog | undefined> {
    const view = await viewOf({ desk: this.#trails.desk, page });
    const index = await page.layers('layerOver', chain);
    const dialog = index < 0 ? undefined : new Dialog(view, index);
    return dialog?.prose || dialog?.buttons.length ? dialog : undefined;
  }

  async #newDialog(page: LivePage): Promise<Dialog | undefined> {
    const view = await viewOf({ desk: this.#trails.desk, page });
    const fresh = (await page.layers('dialogs')).filter(({ index, isNew }) => isNew && index >= 0);
    return fresh
      .map(({ index }) => new Dialog(view, index))
      .findLast(({ index, buttons }) => buttons.length > 0 || view.at(index).role !== 'tooltip');
  }

  /** A dialog that the test has worked in should have gone by itself, and one that asks about its last action needs an answer. */
  async #isTheTestsOwn(use: Use, page: LivePage, dialog: Dialog): Promise<Refusal | undefined> {
    const { last, actedOn } = this.#trails.of(use);
    const lead = `It is behind the ${dialog.quoted}`;
    const isNew = !!last?.from && (await page.layers('dialogs')).some((open) => open.isNew && dialog.holds(open.index));
    const effect = last?.trial.effect;
    const isOwn = isNew
      ? !!effect && wasExpected(effect, dialog)
      : (await page.resolve(actedOn)).flat().some((index) => dialog.holds(index));
    if (isOwn)
      return {
        isVeto: true,
        accuses: true,
        reason: `${lead}, which the test opened or used, and which has not closed.`,
      };
    const asks = isNew && dialog.isQuestion && dialog.asksAbout(labelOf(this.#trails.desk.inquiry, last.trial.use));
    const advice = effect ? '' : ' With a baseline, Restitch can tell whether that is a new confirmation.';
    return asks ? { reason: `${lead}, which the step before opened.${advice}` } : undefined;
  }

  /** The call is about something in this dialog, so the test expects it. */
  async #looksInto(use: Use, page: LivePage, dialog: Dialog): Promise<boolean> {
    const [matches = []] = await page.resolve([use.chain]);
    if (matches.length) return use.kind !== 'absence' && matches.every((index) => dialog.holds(index));
    const remembered = recallFor(this.#trails.desk.inquiry, use, use.chain)?.fingerprint;
    if (!remembered) return false;
    const { added, text } = targetOf(remembered);
    // A dialog that is always in the markup is shown, and never added.
    const opener = this.#trails.of(use).last?.trial.use;
    const from = opener && recallFor(this.#trails.desk.inquiry, opener, opener.chain)?.fingerprint;
    if (from && !isInDialog(from) && isInDialog(remembered)) return true;
    return !!added && (isInDialog(remembered) || (!!text && dialog.prose.includes(text)));
  }
}
