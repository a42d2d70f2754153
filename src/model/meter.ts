import type { Budget } from '../runtime/budget.ts';
import type { Request, Send, Sent } from './service.ts';
import { costOf, factorFor, totalTokens, type Price } from './usage.ts';

export type Unit = 'toolCalls' | 'turns' | 'tokens' | 'dollars';
export type Cap = Unit | 'minutes';
export type Limits = Partial<Record<Cap, number>>;

/** The most that one reply may hold, thinking included. Much more would need streaming. */
export const FULL_REPLY_TOKENS = 16_000;
/** With less room than this, thinking alone would use it up. */
export const SMALLEST_REPLY_TOKENS = 1024;

export interface Room {
  /** The largest reply that the budget can pay for. */
  tokens: number;
  limitedBy: 'tokens' | 'dollars';
}

/** Sends only what a budget can pay for in the worst case, also while several jobs are sending. */
export class Meter {
  readonly price: Price | undefined;
  readonly #send: Send;
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(send: Send, price: Price | undefined) {
    this.#send = send;
    this.price = price;
  }

  room(budget: Budget<Unit>, inputTokens: number): Room {
    const byTokens = budget.remaining('tokens') - inputTokens;
    const dollars = budget.remaining('dollars') - this.#worstCost(inputTokens, 0);
    const perMillion = this.price ? this.price.output * factorFor(this.price, inputTokens) : 0;
    const byDollars = dollars < 0 ? 0 : perMillion ? (dollars * 1e6) / perMillion : Infinity;
    const tokens = Math.floor(Math.min(byTokens, byDollars, FULL_REPLY_TOKENS));
    return { tokens, limitedBy: byTokens <= byDollars ? 'tokens' : 'dollars' };
  }

  /** Calls `next` once the budget is not just short because of what other jobs have set aside. */
  async whenClear<T>(budget: Budget<Unit>, inputTokens: number, next: () => Promise<T>): Promise<T> {
    while (this.#inFlight.size && this.room(budget, inputTokens).tokens < FULL_REPLY_TOKENS) {
      await Promise.race(this.#inFlight);
    }
    return next();
  }

  /** Sets the worst case aside, sends, and gives back what was not used. */
  send(request: Request, inputTokens: number, budget: Budget<Unit>, signal: AbortSignal): Promise<Sent> {
    const tokens = inputTokens + request.max_tokens;
    const dollars = this.#worstCost(inputTokens, request.max_tokens);
    budget.spend('tokens', tokens);
    budget.spend('dollars', dollars);
    const settled = this.#send(request, signal).then((sent) => {
      this.#inFlight.delete(settled);
      if ('failure' in sent && sent.maybeBilled) return sent;
      const used = 'reply' in sent ? sent.reply.tokens : undefined;
      budget.spend('tokens', (used ? totalTokens(used) : 0) - tokens);
      budget.spend('dollars', (used && this.price ? costOf(used, this.price) : 0) - dollars);
      return sent;
    });
    this.#inFlight.add(settled);
    return settled;
  }

  /** The cache may have expired, so all input counts at its highest price. */
  #worstCost(inputTokens: number, outputTokens: number): number {
    if (!this.price) return 0;
    const { input, cacheWrite, cacheRead, output } = this.price;
    const cost = inputTokens * Math.max(input, cacheWrite, cacheRead) + outputTokens * output;
    return (factorFor(this.price, inputTokens) * cost) / 1e6;
  }
}
