// One paused call for which a step is sought, and the guarded clicks of that search.
import { setTimeout } from 'node:timers/promises';
import type { LinkOrigin, LivePage, Use } from '../../../hook/protocol.ts';
import { PageView } from '../../../identity/view.ts';
import type { Chain, SourcePosition } from '../../../locator/chain.ts';
import type { Fingerprint, PageElement } from '../../../observed/snapshot.ts';
import type { TextEdit } from '../../../text/edits.ts';
import type { PlannedStep, Repair } from '../../causes.ts';
import { TrialSteps, type Guard } from '../../evidence/trial-steps.ts';
import type { AttemptLog } from '../../probe/attempt.ts';
import type { Refusal } from '../../probe/propose.ts';
import type { Desk } from '../../probe/search.ts';
import type { Patched } from '../../probe/slots.ts';
import type { Template } from '../../template.ts';
import type { StepSite } from './site.ts';
import { isBookkeeping } from './words.ts';

/** Long enough for a menu to slide in. */
export const CLICK_TIMEOUT = 2000;
const QUIET_MS = 150;
const POLL_MS = 30;
const PATIENCE = 3000;
/** A timer that is due later than this is no answer to the click. */
const SOON_MS = 400;

/** Where a call was made, and where its locator was built. */
export interface Whereabouts {
  callers: SourcePosition[];
  origins: LinkOrigin[];
}

export interface Scene {
  desk: Desk;
  use: Use;
  page: LivePage;
  site: StepSite;
  /** The use's locator, with the repairs that are known. */
  patched: Patched;
  log: AttemptLog;
}

/** The change that the call's own locator needs after the step. */
export interface Relocation extends Pick<Repair, 'from' | 'scope'> {
  chain: Chain;
  to: Template;
  edits: TextEdit[];
}

export interface Found {
  steps: PlannedStep[];
  relocation?: Relocation;
  /** What else changes in the statement. */
  edits?: TextEdit[];
  /** The option to click in place of the call. */
  pick?: Chain;
  rules?: Repair['rules'];
}

export type StepFinding = Found | { refusal: Refusal };

export async function viewOf({ desk, page }: Pick<Scene, 'desk' | 'page'>): Promise<PageView> {
  return new PageView(desk.inquiry.redactor.value(await page.snapshot()));
}

export const targetOf = (fingerprint: Fingerprint): PageElement => fingerprint.elements[fingerprint.targets[0]!]!;

export const isRow = ({ role = '' }: PageElement): boolean => /^(row|listitem|article)$/.test(role);

/** Waits until the page has answered a click, or until `isDone`. */
export async function calm(page: LivePage, isDone?: () => boolean | Promise<boolean>): Promise<void> {
  for (const started = Date.now(); Date.now() - started < PATIENCE && !(await isDone?.()); await setTimeout(POLL_MS)) {
    const { loading, openRequests, timers, quietFor } = await page.activity();
    const isBusy = loading || openRequests > 0 || timers.some((due) => due < SOON_MS);
    if (!isBusy && Math.min(quietFor, Date.now() - started) >= QUIET_MS) return;
  }
}

export const silence = (old: Use): Omit<Guard, 'onHeld'> => ({ old, sendsOnly: isBookkeeping });

/** A click that must send nothing: every write is held back. Says why it was no such click. */
export async function clickSilently({ desk, use, page }: Scene, chain: Chain): Promise<string | undefined> {
  let write: string | undefined;
  const guard = { ...silence(use), onHeld: (request: string) => (write ??= request) };
  const { reaction } = await new TrialSteps(desk.inquiry).begin(use, page, guard);
  await page.watch('guard', reaction.onEvent!);
  if (!(await page.click(chain, CLICK_TIMEOUT))) return 'it took no click';
  await calm(page);
  return write && `it sends ${write}, which Restitch held back`;
}
