// What is known of a locator before the probe waits for it.
import { namesOf, tokensOf } from '../../elements/names.ts';
import type { LivePage, Use } from '../../hook/protocol.ts';
import { fateOf } from '../../identity/rename.ts';
import type { Chain } from '../../locator/chain.ts';
import { translate, type RepairedCause } from '../causes.ts';
import { recallFor, type Inquiry } from '../evidence/inquiry.ts';
import { isUsable, type Foresight } from './settle.ts';

/** A text is no such name: a locator may quote a part of one that is still there. */
const WHOLE_NAMES = /^(class|id|testId)$/;

async function isRenamed(inquiry: Inquiry, use: Use, page: LivePage): Promise<boolean> {
  const names = namesOf(tokensOf(use.chain)).filter(({ kind }) => WHOLE_NAMES.test(kind));
  if (!names.length) return false;
  const { lost } = await inquiry.names.describe(
    { lost: names, newKinds: [] },
    page,
    recallFor(inquiry, use, use.chain),
  );
  return lost.some((name) => fateOf(name) === 'gone' && !name.scripts.now);
}

function asRenamed({ names }: Inquiry, chain: Chain): Chain {
  const rename = (name: string): string => names.renames.get(name)?.to ?? name;
  return chain.map((link) =>
    typeof link.value === 'string' && /^(locator|getByTestId)$/.test(link.method)
      ? { ...link, value: link.value.replace(/[\w-]+/g, rename) }
      : link,
  );
}

/** `repairs` are those that the probe has used so far, in any test. */
export function foresightOf(
  inquiry: Inquiry,
  { use, page }: { use: Use; page: LivePage },
  known: Pick<Foresight, 'hasTimedOut' | 'wasReplaced'>,
  repairs: RepairedCause[],
): Foresight {
  const standIn = translate(use.chain, repairs, 'to-new');
  let renamed: Promise<boolean> | undefined;
  return {
    ...known,
    usualWaitMs: recallFor(inquiry, use, use.chain)?.waitedMs,
    isRenamed: () => (renamed ??= isRenamed(inquiry, use, page)),
    hasSuccessor: async () => isUsable(use, await page.count(asRenamed(inquiry, use.chain)).catch(() => 0)),
    hasStandIn: async () => standIn.causes.length > 0 && isUsable(use, await page.count(standIn.chain)),
  };
}
