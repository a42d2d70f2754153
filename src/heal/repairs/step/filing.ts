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

interface Filing {
  runs: Runs;
  /** What this test has needed at this statement so far. */
  earlier: Found | undefined;
  credit: Credit;
  /** The call's element, for the picture. */
  chain: Chain;
}

const startsWith = (whole: Repair, part: Repair): boolean =>
  part.steps!.every(({ code }, index) => whole.steps![index]?.code === code);

/** Gives the cause its repair, unless it has one that holds these steps already. */
function adopt(scene: Scene, cause: OpenCause, found: Found, credit: Credit): Refusal | undefined {
  if (cause.isWithdrawn) return { reason: cause.refusal!.reason };
  const repair = writeSteps(scene, cause, found, credit);
  const refuse = (why: string): Refusal => ({
    reason: `${found.steps.at(-1)!.why} No step was added, because ${why}.`,
  });
  if (typeof repair === 'string') return refuse(repair);
  if (cause.repair && startsWith(cause.repair, repair)) return undefined;
  if (cause.repair && !startsWith(repair, cause.repair)) return refuse('another test needs another step there');
  Object.assign(cause, { repair, refusal: undefined });
  return undefined;
}

/** Either way the attempt is recorded. */
export async function fileSteps(
  scene: Scene,
  finding: StepFinding,
  { runs, earlier, credit, chain }: Filing,
): Promise<{ cause: RepairedCause; found: Found } | { refusal: Refusal; causes: OpenCause[] }> {
  const { desk, site, log } = scene;
  const { book, progress, inquiry } = desk;
  if (!book.at(site.place) && !runs.budget.take('causes'))
    return { refusal: { reason: runs.noteSpentBudget('causes') }, causes: [] };
  const cause = book.open(site.place, 0);
  const found = 'refusal' in finding ? undefined : together(earlier, finding);
  const refusal = 'refusal' in finding ? finding.refusal : adopt(scene, cause, found!, credit);
  const { reason, rules } = refusal ?? cause.repair!;
  const failure = refusal?.isVeto ? 'vetoed' : 'no-fix';
  const outcome = refusal ? failure : 'proposed';
  log.note(reason);
  cause.attempts.push(
    await log.finish({ healer: credit.healer, candidates: [], outcome, reason, rules }, refusal ? undefined : chain),
  );
  if (!refusal && found && isRepaired(cause)) {
    progress.info(inquiry.redactor.text(`${site.place.file}:${site.place.line} may need ${found.steps.at(-1)!.code}`));
    return { cause, found };
  }
  const told: Refusal = { reason, ...refusal, nextStep: refusal?.accuses ? undefined : ADD_IT_YOURSELF };
  if (!cause.repair) cause.refusal ??= told;
  return { refusal: told, causes: [cause] };
}
