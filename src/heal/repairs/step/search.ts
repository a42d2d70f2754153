// The healer for changed interactions. It is asked when a call cannot go on, and tries the shapes of step that fit.
import type { LivePage, Use } from '../../../hook/protocol.ts';
import { MAX_ADDED_STEPS } from '../../../integrity/added-steps.ts';
import type { Chain } from '../../../locator/chain.ts';
import { callNamed, needsVisible } from '../../../locator/methods.ts';
import { settle, TIMED_OUT } from '../../probe/settle.ts';
import type { ButtonChooser } from './answer.ts';
import { DialogSearch } from './dialog-search.ts';
import type { Credit } from './filing.ts';
import { openTheWay } from './open.ts';
import { pickFromList } from './pick.ts';
import { isInFrame, mayOpenFor, openedNothing } from './preconditions.ts';
import type { Stepped, Trails } from './trail.ts';

/** For a click that a guess says will not land. */
const BRIEFLY = 500;

/** A control that another healer takes for the way to the element. */
export interface Nomination {
  control: Chain;
  credit: Credit;
}

export interface Opening {
  stepped?: Stepped;
  /** What was opened in vain. */
  tried: string[];
}

export class StepSearch {
  readonly trails: Trails;
  readonly dialogs: DialogSearch;

  constructor(trails: Trails, chooser?: ButtonChooser) {
    this.trails = trails;
    this.dialogs = new DialogSearch(trails, chooser);
  }

  /** For a locator whose match may be hidden or covered. `chain` is the one that the call is made with. */
  async clearTheWay(use: Use, page: LivePage, chain: Chain, hasTimedOut: boolean): Promise<Stepped | undefined> {
    const mustShow = needsVisible(use.method) || use.method === 'selectOption';
    if (!mustShow || !this.trails.mayClick(use) || isInFrame(chain) || !(await page.layers('obstacle', chain)))
      return undefined;
    await page.stopClock();
    if ((await this.trails.sceneAt(use, page))?.site.isForced) return undefined;
    const isClear = async (): Promise<boolean> => {
      const obstacle = await page.layers('obstacle', chain);
      if (obstacle !== 'covered') return !obstacle;
      return !callNamed(use.method)?.pointer || page.click(chain, BRIEFLY, true);
    };
    if ((await settle({ ...use, chain }, page, { ...TIMED_OUT, hasTimedOut }, isClear)).alive) return undefined;
    const isCovered = (await page.layers('obstacle', chain)) === 'covered';
    const dismissed = isCovered ? await this.dialogs.dismiss(use, page, chain) : undefined;
    return dismissed ?? (await this.open(use, page)).stepped;
  }

  /** For an element that is not there to use. */
  async open(use: Use, page: LivePage, nomination?: Nomination): Promise<Opening> {
    const { inquiry } = this.trails.desk;
    const { last, actedOn } = this.trails.of(use);
    const mayOpen =
      this.trails.mayClick(use) &&
      mayOpenFor(inquiry, use) &&
      !(last && (await openedNothing(inquiry, use, page, last.trial)));
    const scene = mayOpen ? await this.trails.sceneAt(use, page) : undefined;
    if (!scene) return { tried: [] };
    await page.stopClock();
    const picked = nomination ? undefined : await this.pick(use, page);
    if (picked) return { stepped: picked, tried: [] };
    const room = MAX_ADDED_STEPS - (this.trails.foundAt(scene)?.steps.length ?? 0);
    const { finding, tried } = await openTheWay(scene, {
      room,
      lastActedOn: actedOn.at(-1),
      nominee: nomination?.control,
    });
    return { stepped: finding && (await this.trails.file(scene, finding, nomination?.credit)), tried };
  }

  /** For a `selectOption` that has no select to work on. */
  async pick(use: Use, page: LivePage): Promise<Stepped | undefined> {
    const mayPick = use.picked && this.trails.mayClick(use) && !isInFrame(use.chain);
    const scene = mayPick ? await this.trails.sceneAt(use, page) : undefined;
    const finding = scene && (await pickFromList(scene));
    return finding && this.trails.file(scene, finding);
  }
}
