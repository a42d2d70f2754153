// From a nominee, matching's or Claude's, to the evidence that the judge hears about it.
import { changeOf, tokensOf } from '../../elements/names.ts';
import { holdsOn, keepsData } from '../../elements/search-space.ts';
import type { Evidence } from '../../identity/evidence.ts';
import { controlAround } from '../../identity/ranking.ts';
import type { Seen } from '../../identity/view.ts';
import type { Chain } from '../../locator/chain.ts';
import { useFacts, type Inquiry } from '../evidence/inquiry.ts';
import type { Break } from './find-break.ts';

export type Nominee = Pick<
  Evidence,
  'targets' | 'wordFit' | 'breaksTie' | 'leavesTie' | 'isNewcomer' | 'hasOtherNewcomer'
>;

/** The author's data may sit on the control's wrapper or on its label. */
export function holderOf({ space }: Break, nominee: number): number | undefined {
  const fits = (index: number): boolean => keepsData(space, space.steps.at(-1)!, index);
  return fits(nominee) ? nominee : space.pool.find((index) => space.view.isSameControl(index, nominee) && fits(index));
}

/** A text that a caller passes to the locator, and that has left the app's code: a label, and no data after all. */
export function rewordedData({ names }: Inquiry, { space, sighting }: Break): string | undefined {
  const texts = space.steps.at(-1)!.tokens.flatMap(({ kind, value }) => (kind === 'data' && value ? value : []));
  return texts.find((value) => names.trendOf({ kind: 'wording', value, isOwn: true }, sighting) === 'less');
}

/** A test id that is still passed to a component which no longer uses it looks like a state. A new one in its place does not. */
function hasNewTestId({ names }: Inquiry, { space, sighting, use }: Break, target: number): boolean {
  const value = space.view.at(target).attributes?.[space.testIdAttribute];
  const trendOf = (testId: string): string | undefined =>
    names.trendOf({ kind: 'testId', value: testId, isOwn: true }, sighting);
  const old = space.steps.at(-1)!.tokens.find(({ kind }) => kind === 'testId');
  return use.kind === 'action' && !!old && !!value && !trendOf(old.value) && trendOf(value) === 'more';
}

function oldElement({ remembered, space }: Break): Seen | undefined {
  return remembered && { view: space.view.alike(remembered), index: remembered.targets[0]! };
}

/** With no `written`, it is about the element alone, and what the locator says that is not true of it counts as lost. */
export async function evidenceFor(
  inquiry: Inquiry,
  broken: Break,
  nominee: Nominee,
  written?: { chain: Chain; matches: number[] },
): Promise<Evidence> {
  const { space, use, page, count, remembered, sighting, isSubject } = broken;
  const { view, steps, firstOpen, pool, chain, segment, parameters } = space;
  const [first = -1, ...others] = nominee.targets;
  const holder = holderOf(broken, first);
  const target = holder ?? first;
  const around = [target, controlAround(view, target), ...view.ancestors(target)];
  const dead = steps.slice(firstOpen).flatMap((step) => {
    const isOwn = step === steps.at(-1);
    const places = isOwn ? around.slice(0, 2) : around;
    return step.tokens
      .filter((token) => !places.some((one) => holdsOn(space, token, one)))
      .map((token) => ({ ...token, isOwn }));
  });
  const [before, after] = written
    ? [tokensOf(chain.slice(0, segment.end), parameters), tokensOf(written.chain)]
    : [dead, undefined];
  const change = changeOf(before, after, oldElement(broken), { view, index: target });
  return {
    ...nominee,
    view,
    pool,
    targets: [target, ...(written?.matches ?? others).filter((index) => index !== target)],
    count: written?.matches.length,
    use: useFacts(inquiry, use, isSubject, space.isPlural),
    recall: remembered,
    change: await inquiry.names.describe(change, page, sighting),
    lacksData: holder === undefined,
    hintsAtRename: holder === undefined ? !!rewordedData(inquiry, broken) : hasNewTestId(inquiry, broken, target),
    shutOut: count > 1 ? pool.filter((index) => index !== target) : undefined,
    effect: sighting?.effect,
  };
}
