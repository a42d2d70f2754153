import type { Repair } from '../causes.ts';
import type { PatchedRun, RepairKind, Replay } from './kind.ts';
import { locatorKind } from './locator/kind.ts';
import { stepKind } from './step/kind.ts';

const KINDS: Record<Repair['kind'], RepairKind> = { locator: locatorKind, step: stepKind };

export const kindOf = ({ kind }: Pick<Repair, 'kind'>): RepairKind => KINDS[kind];

/** One for each kind that has an edit in place. */
export function replaysOf(run: PatchedRun): Replay[] {
  return Object.values(KINDS).flatMap((kind) => {
    const own = run.causes.filter(({ repair }) => kindOf(repair) === kind);
    return own.length ? [kind.replay(own, run)] : [];
  });
}
