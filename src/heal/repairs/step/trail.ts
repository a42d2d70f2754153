// What each test has done in the probe so far, and the steps that it has needed.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { contradiction } from '../../../identity/effect.ts';
import { otherEffect } from '../../../identity/vetoes/other-effect.ts';
import type { Chain } from '../../../locator/chain.ts';
import type { Reaction } from '../../../runner/link.ts';
import { isAllowedOrigin } from '../../../runner/origins.ts';
import { withdraw, type OpenCause, type RepairedCause } from '../../causes.ts';
import { withObserved } from '../../evidence/trial-steps.ts';
import { AttemptLog } from '../../probe/attempt.ts';
import type { Trial } from '../../probe/effect-trials.ts';
import type { Refusal } from '../../probe/propose.ts';
import type { Desk } from '../../probe/search.ts';
import { patch, slotsOf } from '../../probe/slots.ts';
import type { Runs } from '../../runs.ts';
import type { Stories, Story } from '../../story.ts';
import { undone } from './answer.ts';
import { BY_MATCHING, fileSteps, type Credit } from './filing.ts';
import { isInFrame, mayAsk } from './preconditions.ts';
import { CLICK_TIMEOUT, type Found, type Scene, type StepFinding, type Whereabouts } from './scene.ts';
import { StepSite } from './site.ts';

const REMEMBERED_ACTIONS = 20;

/** For the call `at`, a step was made, and it goes on with `chain`; or the test stops there. */
export type Stepped = { at: Use } & (
  { cause: RepairedCause; chain: Chain; reaction?: Reaction } | { refusal: Refusal; causes: OpenCause[] }
);

export interface Trail {
  /** `from` is set for an action that may bring up a question, until that is answered. */
  last?: { trial: Trial; from?: Whereabouts };
  actedOn: Chain[];
  /** By statement. */
  found: Map<string, Found>;
  stepped: { at: Use; cause: RepairedCause }[];
}

const keyOf = ({ site: { place } }: Scene): string => `${place.file}:${place.start}`;

async function whereabouts(page: LivePage): Promise<Whereabouts> {
  const [callers, origins] = await Promise.all([page.callers(), page.origins()]);
  return { callers, origins };
}

export class Trails {
  readonly desk: Desk;
  readonly #runs: Runs;
  readonly #stories: Stories;
  readonly #trails = new WeakMap<Story, Trail>();
  /** The actions that a step made way for, or finished. */
  readonly #onTrial: { trial: Trial; cause: RepairedCause }[] = [];

  constructor(desk: Desk, runs: Runs, stories: Stories) {
    this.desk = desk;
    this.#runs = runs;
    this.#stories = stories;
  }

  of({ test }: Use): Trail {
    const story = this.#stories.of(test.id);
    if (!this.#trails.has(story)) this.#trails.set(story, { actedOn: [], found: new Map(), stepped: [] });
    return this.#trails.get(story)!;
  }

  /** One for each step that was made for this very call. */
  causesAt(use: Use): RepairedCause[] {
    return this.of(use).stepped.flatMap(({ at, cause }) => (at === use ? [cause] : []));
  }

  /** The steps that this test has needed at the scene's statement. */
  foundAt(scene: Scene): Found | undefined {
    return this.of(scene.use).found.get(keyOf(scene));
  }

  /** Call it just before each action. `chain` is the one that it is made with. */
  async follow(trial: Trial, page: LivePage, chain: Chain): Promise<void> {
    const { use } = trial;
    const trail = this.of(use);
    trail.actedOn = [...trail.actedOn.slice(-REMEMBERED_ACTIONS), chain];
    for (const cause of this.causesAt(use)) this.#onTrial.push({ trial, cause });
    trail.last = { trial };
    if (!mayAsk(use) || isInFrame(chain)) return;
    [trail.last.from] = await Promise.all([whereabouts(page), page.layers('noteDialogs').catch(() => undefined)]);
  }

  mayClick({ pageUrl }: Use): boolean {
    return isAllowedOrigin(pageUrl, this.desk.inquiry.suite.settings.allowedOrigins);
  }

  /** `from` is for a call that has ended. Undefined where no step can be written. */
  async sceneAt(use: Use, page: LivePage, from?: Whereabouts): Promise<Scene | undefined> {
    const { desk } = this;
    const { callers, origins } = from ?? (await whereabouts(page));
    const site = StepSite.of(desk.inquiry.suite, callers);
    const patched = patch(desk.book, slotsOf(desk.inquiry.suite, use.chain, origins));
    return site && { desk, use, page, site, patched, log: new AttemptLog(desk, { use, page }) };
  }

  async file(scene: Scene, finding: StepFinding, credit: Credit = BY_MATCHING): Promise<Stepped> {
    const { use: at, page, patched } = scene;
    const { relocation, pick } = 'refusal' in finding ? ({} as Partial<Found>) : finding;
    const chain = relocation?.chain ?? patched.chain;
    const filed = await fileSteps(scene, finding, { runs: this.#runs, earlier: this.foundAt(scene), credit, chain });
    if ('refusal' in filed) return { ...filed, at };
    const { cause, found } = filed;
    const trail = this.of(at);
    trail.found.set(keyOf(scene), found);
    trail.stepped.push({ at, cause });
    if (trail.last?.trial.use === at) this.#onTrial.push({ trial: trail.last.trial, cause });
    this.#stories.of(at.test.id).causes.add(cause);
    if (!pick) return { at, cause, chain };
    // The option is clicked in the call's place, so that what it sends is watched as the call's.
    const after = async (): Promise<void> => {
      if (!(await page.click(pick, CLICK_TIMEOUT))) throw new Error('The option took no click.');
    };
    return { at, cause, chain, reaction: { sabotage: 'skip', after } };
  }

  /** Call it when the run has ended: with its step, an action must do what it did. */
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
}
