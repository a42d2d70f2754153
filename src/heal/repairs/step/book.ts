// Files what a search for a step came to under its statement, which every test that runs it shares.
import type { Chain } from '../../../locator/chain.ts';
import { isRepaired, type OpenCause, type Repair, type RepairedCause } from '../../causes.ts';
import type { Refusal } from '../../probe/propose.ts';
import type { Runs } from '../../runs.ts';
import type { Found, Scene, StepFinding } from './scene.ts';
import { together, writeSteps } from './write.ts';

const ADD_IT_YOURSELF = 'If the app is meant to need another step there, add it yourself.';

export type Credit = Pick<Repair, 'healer' | 'toolCalls'>;
export const BY_MATCHING: Credit = { healer: 'matching', toolCalls: 0 };

export const BY_MODEL: Credit = { healer: 'model', toolCalls: 0 };

export type Filed = { cause: RepairedCause; found: Found } | { refusal: Refusal; causes: OpenCause[] };

const startsWith = (whole: Repair, part: Repair): boolean =>
  part.steps!.every(({ code }, index) => whole.steps![index]?.code === code);

export class StepBook {
  readonly #runs: Runs;

  constructor(runs: Runs) {
    this.#runs = runs;
  }

  /** `earlier` is what this test has needed at this statement so far. `shown` is outlined in the picture. */
  async file(
    scene: Scene,
    finding: StepFinding,
    earlier: Found | undefined,
    credit: Credit,
    shown?: Chain,
  ): Promise<Filed> {
    const { desk, site, log } = scene;
    const { book, progress, inquiry } = desk;
    if (!book.at(site.place) && !this.#runs.budget.take('causes'))
      return { refusal: { reason: this.#runs.noteSpentBudget('causes') }, causes: [] };
    const cause = book.open(site.place, 0);
    const result =
      'refusal' in finding ? finding.refusal : this.#adopt(scene, cause, together(earlier, finding), credit);
    const { reason, rules } = result;
    const failure = 'kind' in result ? undefined : result.isVeto ? 'vetoed' : 'no-fix';
    log.note(reason);
    const attempt = { healer: credit.healer, candidates: [], outcome: failure ?? 'proposed', reason, rules } as const;
    cause.attempts.push(await log.finish({ ...attempt, candidates: [] }, failure ? undefined : shown));
    if (!('kind' in result) || 'refusal' in finding || !isRepaired(cause)) {
      const refusal: Refusal = {
        ...result,
        nextStep: 'accuses' in result && result.accuses ? undefined : ADD_IT_YOURSELF,
      };
      if (!cause.repair) cause.refusal ??= refusal;
      return { refusal, causes: [cause] };
    }
    progress.info(
      inquiry.redactor.text(`${site.place.file}:${site.place.line} may need ${finding.steps.at(-1)!.code}`),
    );
    return { cause, found: together(earlier, finding) };
  }

  #adopt(scene: Scene, cause: OpenCause, found: Found, credit: Credit): Repair | Refusal {
    if (cause.isWithdrawn) return { reason: cause.refusal!.reason };
    const repair = writeSteps(scene, cause, found, credit);
    const refuse = (why: string): Refusal => ({
      reason: `${found.steps.at(-1)!.why} No step was added, because ${why}.`,
    });
    if (typeof repair === 'string') return refuse(repair);
    const known = cause.repair;
    if (known && startsWith(known, repair)) return known;
    if (known && !startsWith(repair, known)) return refuse('another test needs another step at that statement');
    Object.assign(cause, { repair, refusal: undefined });
    return repair;
  }
}
