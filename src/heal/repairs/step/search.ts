// The healer for changed interactions. It follows each test through the probe, and is asked when a call cannot go on.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { contradiction } from '../../../identity/effect.ts';
import { dialogOf } from '../../../identity/place.ts';
import { otherEffect } from '../../../identity/vetoes/other-effect.ts';
import { PageView } from '../../../identity/view.ts';
import { MAX_ADDED_STEPS } from '../../../integrity/added-steps.ts';
import type { Chain } from '../../../locator/chain.ts';
import { callNamed, needsVisible } from '../../../locator/methods.ts';
import type { Reaction } from '../../../runner/link.ts';
import { isAllowedOrigin } from '../../../runner/origins.ts';
import { withdraw, type OpenCause, type RepairedCause } from '../../causes.ts';
import { recallFor } from '../../evidence/inquiry.ts';
import { withObserved } from '../../evidence/trial-steps.ts';
import { AttemptLog } from '../../probe/attempt.ts';
import type { EffectTrials, Trial } from '../../probe/effect-trials.ts';
import type { Refusal } from '../../probe/propose.ts';
import type { Desk } from '../../probe/search.ts';
import { settle, TIMED_OUT } from '../../probe/settle.ts';
import { patch, slotsOf } from '../../probe/slots.ts';
import type { Runs } from '../../runs.ts';
import type { Stories, Story } from '../../story.ts';
import { confirm, dismiss, objectionTo, undone, wasExpected, type ButtonChooser } from './answer.ts';
import { BY_MATCHING, BY_MODEL, StepBook, type Credit } from './book.ts';
import { Dialog } from './dialog.ts';
import { openTheWay, withHidden } from './open.ts';
import { pickFromList } from './pick.ts';
import { isInFrame, labelOf, mayAsk, mayOpenFor, openedNothing } from './preconditions.ts';
import {
  calm,
  CLICK_TIMEOUT,
  targetOf,
  viewOf,
  type Found,
  type Scene,
  type StepFinding,
  type Whereabouts,
} from './scene.ts';
import { StepSite } from './site.ts';

const REMEMBERED_ACTIONS = 20;
/** For a click that a guess says will not land. */
const BRIEFLY = 500;

/** For the call `at`, a step was made, and it goes on with `chain`; or the test stops there. */
export type Stepped = { at: Use } & (
  { cause: RepairedCause; chain: Chain; reaction?: Reaction } | { refusal: Refusal; causes: OpenCause[] }
);

/** A control that someone else takes for the way to the element. */
export interface Nomination {
  control: Chain;
  credit: Credit;
}

interface Action {
  trial: Trial;
  /** Set for one that may bring up a question, until that is answered. */
  from?: Whereabouts;
}

interface Visit {
  last?: Action;
  actedOn: Chain[];
  /** By statement. */
  found: Map<string, Found>;
}

export class StepSearch {
  readonly #desk: Desk;
  readonly #stories: Stories;
  readonly #book: StepBook;
  readonly #chooser: ButtonChooser | undefined;
  readonly #visits = new WeakMap<Story, Visit>();
  /** The actions that a step made way for, or finished. */
  #onTrial: { trial: Trial; cause: RepairedCause }[] = [];

  constructor(desk: Desk, runs: Runs, stories: Stories, chooser?: ButtonChooser) {
    this.#chooser = chooser;
    this.#desk = desk;
    this.#stories = stories;
    this.#book = new StepBook(runs);
  }

  /** Call it just before each action, once `trials` watches it. */
  async follow(trials: EffectTrials, page: LivePage, use: Use, chain: Chain): Promise<void> {
    const trial = trials.lastOf(use)!;
    const visit = this.#visitOf(use);
    visit.actedOn = [...visit.actedOn.slice(-REMEMBERED_ACTIONS), chain];
    for (const cause of trial.causes) if (cause.repair.steps) this.#onTrial.push({ trial, cause });
    const asks = mayAsk(use) && !isInFrame(chain);
    const [from] = asks
      ? await Promise.all([this.#whereabouts(page), page.layers('noteDialogs').catch(() => undefined)])
      : [];
    visit.last = { trial, from };
  }

  /**
   * Answers a dialog that the test's last action did not bring up before. Unless the test `isStuck`, only where that
   * action's write or navigation has not come.
   */
  async confirm(use: Use, page: LivePage, isStuck: boolean): Promise<Stepped | undefined> {
    const action = this.#visitOf(use).last;
    const { trial, from } = action ?? {};
    if (!action || !trial?.effect || !from || !this.#mayClick(use) || !(isStuck || undone(trial))) return undefined;
    if (!(await page.layers('hasNewDialog').catch(() => false))) return undefined;
    await page.stopClock();
    await calm(page);
    const label = labelOf(this.#desk.inquiry, trial.use);
    const dialog = await this.#newDialog(page);
    const isLate = undone(trial) !== undefined;
    if (
      !dialog ||
      !(isLate || (isStuck && !wasExpected(trial.effect, dialog) && !(await this.#looksInto(use, page, dialog))))
    )
      return undefined;
    const scene = this.#sceneOf(trial.use, page, from);
    const objection = await objectionTo({ page }, dialog, 'It now opens the', label);
    if (objection) return this.#settle(scene, trial.use, { refusal: objection });
    // A step that has had its effect has nothing left to confirm, and a control that may be another must not be.
    const isDone = !isLate && trial.effect.recalled.requests.some(({ writes }) => writes);
    const isSure = trial.causes.every(({ repair }) => repair?.steps || repair?.strength === 'strong');
    if (!scene || isDone || !isSure) return undefined;
    // Only a recalled write can show that a button in unknown words is the right one.
    const named =
      !dialog.isQuestion && isLate && dialog.buttons.length > 1 && (await this.#chooser?.(scene, dialog, label));
    if (!named && !(dialog.isQuestion && (isLate || dialog.asksAbout(label)))) return undefined;
    action.from = undefined;
    const finding = await confirm(scene, dialog, trial, named || dialog.confirmation(label, isLate));
    const stepped = await this.#settle(scene, trial.use, finding, named ? BY_MODEL : BY_MATCHING);
    if (stepped && 'cause' in stepped) this.#onTrial.push({ trial, cause: stepped.cause });
    return stepped;
  }

  /** Whether a dialog that the last action brings up could be told from one that it always did. */
  mayBeAsked(use: Use): boolean {
    const action = this.#visitOf(use).last;
    return !!action?.from && !!action.trial.effect;
  }

  /** Whether the last action still owes a write or a navigation, for which a dialog may be on its way. */
  awaitsEffect(use: Use): boolean {
    const action = this.#visitOf(use).last;
    return !!action?.from && undone(action.trial) !== undefined;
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
    return isBehind ? this.#dismiss(use, page, chain) : undefined;
  }

  /** Typing does not wait for a modal dialog to go, and is lost. */
  async dismissBeforeTyping(use: Use, page: LivePage, chain: Chain): Promise<Stepped | undefined> {
    if (use.typed === undefined || isInFrame(chain) || !(await page.layers('isShutOut', chain))) return undefined;
    await page.stopClock();
    await calm(page);
    return (await page.layers('isShutOut', chain)) ? this.#dismiss(use, page, chain) : undefined;
  }

  /** For a locator whose match is hidden or covered. `chain` is the one that the call is made with. */
  async clearTheWay(use: Use, page: LivePage, chain: Chain, hasTimedOut: boolean): Promise<Stepped | undefined> {
    const isPointer = callNamed(use.method)?.pointer === true;
    const obstacle = async (): Promise<string | undefined> => {
      const found = await page.layers('obstacle', chain);
      if (found !== 'covered') return found;
      return isPointer && !(await page.click(chain, BRIEFLY, true)) ? found : undefined;
    };
    const mustShow = needsVisible(use.method) || use.method === 'selectOption';
    if (!mustShow || !this.#mayClick(use) || isInFrame(chain) || !(await page.layers('obstacle', chain)))
      return undefined;
    await page.stopClock();
    if ((await this.#sceneAt(use, page))?.site.isForced) return undefined;
    const { alive } = await settle(
      { ...use, chain },
      page,
      { ...TIMED_OUT, hasTimedOut },
      async () => !(await obstacle()),
    );
    if (alive) return undefined;
    const isCovered = (await page.layers('obstacle', chain)) === 'covered';
    return (isCovered ? await this.#dismiss(use, page, chain) : undefined) ?? (await this.open(use, page)).stepped;
  }

  /** For an element that is not there to use, and for a select that is none. `tried` is what was opened in vain. */
  async open(use: Use, page: LivePage, nomination?: Nomination): Promise<{ stepped?: Stepped; tried: string[] }> {
    const { inquiry } = this.#desk;
    const { last, actedOn } = this.#visitOf(use);
    const mayOpen =
      this.#mayClick(use) &&
      mayOpenFor(inquiry, use) &&
      !(last && (await openedNothing(inquiry, use, page, last.trial)));
    const scene = mayOpen ? await this.#sceneAt(use, page) : undefined;
    if (!scene) return { tried: [] };
    await page.stopClock();
    const picked = use.picked && !nomination ? await pickFromList(scene) : undefined;
    if (picked) return { stepped: await this.#settle(scene, use, picked), tried: [] };
    const room = MAX_ADDED_STEPS - (this.#foundAt(scene)?.steps.length ?? 0);
    const { finding, tried } = await openTheWay(scene, {
      room,
      lastActedOn: actedOn.at(-1),
      nominee: nomination?.control,
    });
    return { stepped: finding && (await this.#settle(scene, use, finding, nomination?.credit)), tried };
  }

  /** For a match that `selectOption` cannot work on. */
  async pick(use: Use, page: LivePage): Promise<Stepped | undefined> {
    const scene =
      use.picked && this.#mayClick(use) && !isInFrame(use.chain) ? await this.#sceneAt(use, page) : undefined;
    const finding = scene && (await pickFromList(scene));
    return finding && this.#settle(scene, use, finding);
  }

  /** Call it when the run has ended: behind its step, an action must do what it did. */
  conclude(): void {
    for (const { trial, cause } of this.#onTrial.splice(0)) {
      const detail = trial.effect && (contradiction(withObserved(trial.effect, trial.step)) ?? undone(trial));
      if (!detail || cause.isWithdrawn) continue;
      const reason = `It can be reached by another step, but no longer does what it did: ${detail}.`;
      withdraw(cause, { reason, rules: [{ id: otherEffect.id, says: 'veto', detail }] });
      const evidence = `${trial.use.printed}: ${reason}`;
      this.#stories.conclude(trial.use.test.id, { kind: 'app-bug', evidence }).refusedAt.add(cause);
    }
  }

  async #dismiss(use: Use, page: LivePage, chain: Chain): Promise<Stepped | undefined> {
    const view = await viewOf({ desk: this.#desk, page });
    const index = await page.layers('layerOver', chain);
    if (index < 0 || !this.#mayClick(use)) return undefined;
    const dialog = new Dialog(view, index);
    if (!dialog.prose && !dialog.buttons.length) return undefined;
    const scene = await this.#sceneAt(use, page);
    const objection =
      (await objectionTo({ page }, dialog, 'It is behind the')) ?? (await this.#isTheTestsOwn(use, page, dialog));
    if (objection) return this.#settle(scene, use, { refusal: objection });
    if (!scene || !dialog.buttons.length) return undefined;
    const known = dialog.dismissal();
    const named = 'why' in known ? await this.#chooser?.(scene, dialog) : undefined;
    return this.#settle(scene, use, await dismiss(scene, dialog, named ?? known), named ? BY_MODEL : BY_MATCHING);
  }

  /** A dialog that the test has worked in, or that asks about its last action, should have gone by itself. */
  async #isTheTestsOwn(use: Use, page: LivePage, dialog: Dialog): Promise<Refusal | undefined> {
    const { last, actedOn } = this.#visitOf(use);
    const wasUsed = (await page.resolve(actedOn)).flat().some((index) => dialog.holds(index));
    const isNew = (await page.layers('dialogs')).some(({ index, isNew: isFresh }) => isFresh && dialog.holds(index));
    const effect = last?.trial.effect;
    if (wasUsed || (isNew && effect && wasExpected(effect, dialog)))
      return {
        isVeto: true,
        accuses: true,
        reason: `It is behind the ${dialog.quoted}, which the test opened or used, and which has not closed.`,
      };
    const asks = isNew && last && dialog.isQuestion && dialog.asksAbout(labelOf(this.#desk.inquiry, last.trial.use));
    const advice = effect ? '' : ' With a baseline, Restitch can tell whether that is a new confirmation.';
    return asks ? { reason: `It is behind the ${dialog.quoted}, which the step before opened.${advice}` } : undefined;
  }

  async #newDialog(page: LivePage): Promise<Dialog | undefined> {
    const view = await viewOf({ desk: this.#desk, page });
    const fresh = (await page.layers('dialogs')).filter(({ index, isNew }) => isNew && index >= 0);
    return fresh
      .map(({ index }) => new Dialog(view, index))
      .findLast(({ index, buttons }) => buttons.length > 0 || view.at(index).role !== 'tooltip');
  }

  /** The call is about something in this dialog, so the test expects it. */
  async #looksInto(use: Use, page: LivePage, dialog: Dialog): Promise<boolean> {
    const [matches = []] = await page.resolve([use.chain]);
    if (matches.length) return use.kind !== 'absence' && matches.every((index) => dialog.holds(index));
    const remembered = recallFor(this.#desk.inquiry, use, use.chain)?.fingerprint;
    if (!remembered) return false;
    const { added, text } = targetOf(remembered);
    const wasInDialog = dialogOf({ view: new PageView(remembered), index: remembered.targets[0]! }) !== undefined;
    return (!!added && wasInDialog) || (!!text && !!added && dialog.prose.includes(text));
  }

  async #settle(
    scene: Scene | undefined,
    at: Use,
    finding: StepFinding,
    credit: Credit = BY_MATCHING,
  ): Promise<Stepped | undefined> {
    if (!scene) return 'refusal' in finding ? { ...finding, causes: [], at } : undefined;
    const chain = ('refusal' in finding ? undefined : finding.relocation?.chain) ?? scene.patched.chain;
    const filed = await this.#book.file(scene, finding, this.#foundAt(scene), credit, chain);
    if ('refusal' in filed) return { ...filed, at };
    this.#visitOf(at).found.set(keyOf(scene), filed.found);
    const pick = 'refusal' in finding ? undefined : finding.pick;
    // The option is clicked in the call's place, so that what it sends is watched as the call's.
    const after = async (): Promise<void> => {
      if (pick && !(await scene.page.click(pick, CLICK_TIMEOUT))) throw new Error('The option took no click.');
    };
    return { at, cause: filed.cause, chain, reaction: pick && { sabotage: 'skip', after } };
  }

  #foundAt(scene: Scene): Found | undefined {
    return this.#visitOf(scene.use).found.get(keyOf(scene));
  }

  async #whereabouts(page: LivePage): Promise<Whereabouts> {
    const [callers, origins] = await Promise.all([page.callers(), page.origins()]);
    return { callers, origins };
  }

  async #sceneAt(use: Use, page: LivePage): Promise<Scene | undefined> {
    return this.#sceneOf(use, page, await this.#whereabouts(page));
  }

  #sceneOf(use: Use, page: LivePage, { callers, origins }: Whereabouts): Scene | undefined {
    const desk = this.#desk;
    const site = StepSite.of(desk.inquiry.suite, callers);
    const patched = patch(desk.book, slotsOf(desk.inquiry.suite, use.chain, origins));
    return site && { desk, use, page, site, patched, log: new AttemptLog(desk, { use, page }) };
  }

  #mayClick({ pageUrl }: Use): boolean {
    return isAllowedOrigin(pageUrl, this.#desk.inquiry.suite.settings.allowedOrigins);
  }

  #visitOf({ test }: Use): Visit {
    const story = this.#stories.of(test.id);
    if (!this.#visits.has(story)) this.#visits.set(story, { actedOn: [], found: new Map() });
    return this.#visits.get(story)!;
  }
}

const keyOf = ({ site: { place } }: Scene): string => `${place.file}:${place.start}`;
