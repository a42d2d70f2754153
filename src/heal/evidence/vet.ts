// An edit lands in every test that shares its cause, so each of them must still reach the right element through it.
import { changeOf, tokensOf } from '../../elements/names.ts';
import type { LivePage, Use } from '../../hook/protocol.ts';
import { SELECTIVITY_DOUBTS } from '../../identity/doubts/selectivity.ts';
import type { Judgement } from '../../identity/judge.ts';
import { PageView } from '../../identity/view.ts';
import { formatChain, type Chain } from '../../locator/chain.ts';
import { segmentsOf } from '../../locator/parse-chain.ts';
import { demote, type RepairedCause } from '../causes.ts';
import { askJudge, recallFor, useFacts, type Inquiry } from './inquiry.ts';
import { maskedView } from './mask.ts';

export interface EditedUse {
  /** What the locator would be without the edits. */
  old: Chain;
  chain: Chain;
  causes: RepairedCause[];
}

/** These depend on how a locator is used, so the test that a repair was made for could not raise them all. */
const DOUBTS_OF_A_USE = new Set([
  ...SELECTIVITY_DOUBTS.map(({ id }) => id),
  'name-still-there',
  'no-rename',
  'attribute-value',
  'other-name',
  'class-dropped',
  'wider-subject',
]);

/** The stretches to compare: each that changed or, where the edit changed their number, the whole. */
function changedEnds({ old, chain }: EditedUse): [number, number][] {
  const [before, after] = [segmentsOf(old), segmentsOf(chain)];
  if (before.length !== after.length) return [[old.length, chain.length]];
  return after.flatMap(({ start, end }, index): [number, number][] => {
    const was = before[index]!;
    return formatChain(old.slice(was.start, was.end)) === formatChain(chain.slice(start, end)) ? [] : [[was.end, end]];
  });
}

async function judgeStretch(
  inquiry: Inquiry,
  use: Use,
  page: LivePage,
  edited: EditedUse,
  ends: [number, number],
): Promise<Judgement | undefined> {
  const [old, chain] = [edited.old.slice(0, ends[0]), edited.chain.slice(0, ends[1])];
  const found = await page.fingerprint(chain);
  if (!found) return undefined;
  const isSubject = chain.length === edited.chain.length;
  const sighting = recallFor(inquiry, use, old);
  const recall = sighting?.fingerprint;
  const snapshot = inquiry.redactor.value(found);
  const view = isSubject ? maskedView(snapshot, use, old, recall) : new PageView(snapshot);
  const now = { view, index: found.targets[0]! };
  const hasMoved = edited.causes.some(({ repair }) => repair.scope);
  const change = hasMoved
    ? { lost: [], gained: [], newKinds: [], hasMoved }
    : changeOf(tokensOf(old), tokensOf(chain), recall && { view: view.alike(recall), index: recall.targets[0]! }, now);
  // Another call may have seen other content, so only this very call can say that the content has changed.
  const isCompared = !sighting || sighting.isExact;
  return askJudge(use, {
    view,
    targets: found.targets,
    count: isCompared ? found.count : undefined,
    use: { ...useFacts(inquiry, use, isSubject, use.list), isOtherCall: !isCompared },
    recall,
    // A repair that goes to review anyway is not asked for a tie that its own test could not show.
    wordFit: edited.causes.every(({ repair }) => repair.strength === 'weak')
      ? { level: 'partial', facts: [], rivals: [] }
      : undefined,
    change: await inquiry.names.describe(change, page, sighting),
    effect: sighting?.effect,
  });
}

/** Why what `chain` finds here is not what `old` meant. Nothing is clicked before this has answered. */
export async function vet(
  inquiry: Inquiry,
  use: Use,
  page: LivePage,
  edited: EditedUse,
): Promise<Judgement | undefined> {
  for (const ends of use.kind === 'absence' ? [] : changedEnds(edited)) {
    const judgement = await judgeStretch(inquiry, use, page, edited, ends);
    if (judgement?.verdict === 'refused' || judgement?.verdict === 'unfounded') return judgement;
    for (const doubt of judgement?.rules.filter(({ id }) => DOUBTS_OF_A_USE.has(id)) ?? []) {
      const detail = `in "${use.test.titlePath.at(-1)}", ${doubt.detail}`;
      for (const cause of edited.causes) demote(cause, { ...doubt, detail });
    }
  }
  return undefined;
}
