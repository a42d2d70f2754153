// A locator is written in another way. `probe/spell.ts` makes its edits.
import type { Challenge } from '../../../proof/can-fail.ts';
import type { RepairKind } from '../kind.ts';
import { LocatorReplay } from './replay.ts';

export const locatorKind: RepairKind = {
  unites: true,
  words: {
    told: ({ was, now }) => `${was} is now ${now}`,
    toReview: 'it is the same element',
    witnessed: 'failed on the old locator and passes with the new one, while the old one still fails',
  },
  record: () => ({}),
  replay: (own, run) => new LocatorReplay(own, run),
  spoil({ repair: { found } }, { kind }) {
    const putBack: NonNullable<Challenge['spoil']> = async ({ chain }, page) => {
      if (found) await page.revive(found);
      return (await page.count(chain)) ? {} : undefined;
    };
    if (kind !== 'query') return kind === 'absence' ? putBack : undefined;
    return async (use, page) => ((await page.count(use.chain)) ? { sabotage: 'no-match' } : putBack(use, page));
  },
};
