// Pictures of the elements that the failed locators found, taken while their tests are replayed at the base commit.
import type { Picture } from '../../hook/page-probe.ts';
import type { LivePage, Use } from '../../hook/protocol.ts';
import type { Observer } from '../../runner/link.ts';
import type { Subject } from '../suite.ts';

const MAX_PICTURES = 50;

const keyOf = ({ test, printed }: Use): string => `${test.id} ${printed}`;

/** They stay in this process: a baseline can be read by a fork, and a picture cannot be redacted. */
export class BasePictures {
  readonly #taken = new Map<string, Picture>();

  of(use: Use): Picture | undefined {
    return this.#taken.get(keyOf(use));
  }

  /** `observer`, followed by a picture wherever one of the subjects failed today. */
  around(observer: Observer, subjects: Subject[]): Observer {
    const failedOn = new Map(subjects.map(({ listed, reported }) => [listed.id, reported.locators]));
    return async (use, page) => {
      const reaction = await observer(use, page);
      if (!failedOn.get(use.test.id)?.includes(use.printed)) return reaction;
      // An assertion waits for the state that it wants; an action may take its element away.
      if (use.kind === 'action') return this.#take(use, page).then(() => reaction);
      return {
        ...reaction,
        after: async (result) => {
          await reaction?.after?.(result);
          await this.#take(use, page);
        },
      };
    };
  }

  async #take(use: Use, page: LivePage): Promise<void> {
    if (this.of(use) || this.#taken.size >= MAX_PICTURES) return;
    const picture = await page.picture(use.chain).catch(() => undefined);
    if (picture?.focus) this.#taken.set(keyOf(use), picture);
  }
}
