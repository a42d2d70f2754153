// What each action of one test did. `record` and a trial keep it in the same way, so that the two compare.
import { isDeepStrictEqual } from 'node:util';
import type { LivePage, StepEvent, Use } from '../../hook/protocol.ts';
import { worksOn } from '../../locator/methods.ts';
import type { Effect, RequestShape } from '../../observed/effect.ts';
import type { Reaction } from '../../runner/link.ts';
import { shapeOf } from './request-shape.ts';

const MAX_REQUESTS = 30;
const MAX_SIGNS = 12;
const LIST_SIGN = 'list: ';
const DISCLOSED_SIGN = /^(title|panel): /;
const FILLING_SIGN = /^(filled|empty): (.*)/s;

/** It fills up until the test's next action. */
export interface LoggedStep {
  effect: Effect;
  /** What the page sent by itself, or for the step before. */
  background: RequestShape[];
  /** A way out of the browser that no guard sees. */
  unguardedBy?: string;
}

function addOnce<T>(list: T[], item: T, limit: number): void {
  if (list.length < limit && !list.some((one) => isDeepStrictEqual(one, item))) list.push(item);
}

export class StepLog {
  readonly #isConstant: (word: string) => boolean;
  readonly #typed = new Set<string>();
  readonly #typedBy = new Map<string, Effect>();
  /** The address at which each text was first typed. */
  readonly #typedAt: string[] = [];
  #open: (LoggedStep & { signs: string[]; isQuery: boolean }) | undefined;

  constructor(isConstant: (word: string) => boolean) {
    this.#isConstant = isConstant;
  }

  /** After a check has passed, what the step before opened is there to see. */
  async look(page: LivePage): Promise<void> {
    if (this.#open) this.#see(await page.signs(false));
  }

  /** `signs` are the page's, taken for this action. With `holds`, each write is asked about before it leaves. */
  begin(
    use: Use,
    signs: string[],
    holds?: (request: RequestShape, step: LoggedStep) => boolean,
  ): { step: LoggedStep; reaction: Pick<Reaction, 'watch' | 'onEvent'> } {
    this.#see(signs);
    const isQuery = !!worksOn(use.method) || this.#open?.effect.typedAs !== undefined;
    const background = [...(this.#open?.effect.requests ?? [])];
    this.#open = { effect: { requests: [], appeared: [] }, background, signs, isQuery };
    const step: LoggedStep = this.#open;
    const { effect } = step;
    if (use.typed) this.#noteTyped(use.typed, use.pageUrl, effect);
    const known = { pageUrl: use.pageUrl, typed: this.#typed, isConstant: this.#isConstant };
    const onEvent = (event: StepEvent): boolean => {
      if (event.type === 'unguarded') step.unguardedBy = event.by;
      else if (event.type === 'question') effect.asks = true;
      else if (event.type === 'download')
        addOnce(effect.appeared, `download: ${event.file.replace(/\d+/g, '0')}`, Infinity);
      else if (event.type === 'navigation') {
        // A reload, or a jump within the page, leads nowhere.
        const [from, to] = [use.pageUrl, event.url].map((url) => shapeOf('GET', url, undefined, known));
        if (!isDeepStrictEqual({ ...from, isOfPage: to!.isOfPage }, to)) effect.destination = to;
        const carried = Object.values(effect.destination?.typed ?? {});
        effect.submits = carried.some((ordinal) => this.#typedAt[ordinal] === use.pageUrl) || undefined;
      } else {
        const request = shapeOf(event.method, event.url, event.body, known);
        addOnce(event.isIdle ? background : effect.requests, request, request.writes ? 2 * MAX_REQUESTS : MAX_REQUESTS);
        return !event.isIdle && !!holds?.(request, step);
      }
      return false;
    };
    return { step, reaction: { watch: holds ? 'guard' : 'note', onEvent } };
  }

  /** For an action that is not logged. */
  close(): void {
    this.#open = undefined;
  }

  #noteTyped(text: string, pageUrl: string, effect: Effect): void {
    const earlier = this.#typedBy.get(text);
    if (earlier) earlier.typedAs = undefined;
    else effect.typedAs = this.#typedAt.push(pageUrl) - 1;
    this.#typed.add(text);
    this.#typedBy.set(text, effect);
  }

  #see(signs: string[]): void {
    const open = this.#open;
    if (!open) return;
    for (const sign of signs) {
      // "Archive" shortens a list just as "Remove" does, so that is noted only for input, and for the step after typing.
      if (sign.startsWith(LIST_SIGN)) open.effect.narrowed = open.isQuery ? sign.slice(LIST_SIGN.length) : undefined;
      else if (!FILLING_SIGN.test(sign) && !open.signs.includes(sign))
        addOnce(DISCLOSED_SIGN.test(sign) ? (open.effect.disclosed ??= []) : open.effect.appeared, sign, MAX_SIGNS);
    }
    const fillings = signs.flatMap((sign): [string, boolean][] => {
      const [, filling, name] = FILLING_SIGN.exec(sign) ?? [];
      return name && open.effect.appeared.includes(`field: ${name}`) ? [[name, filling === 'filled']] : [];
    });
    if (fillings.length) open.effect.filled = fillings;
  }
}
