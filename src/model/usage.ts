import type { ModelSettings } from '../config/sections/model.ts';
import type { Usage } from '../report/transcript.ts';
import { plural } from '../text/markdown.ts';

/** US dollars per million tokens. A request with more input than `long.from` tokens costs `long.factor` times as much. */
export type Price = Record<'input' | 'output' | 'cacheWrite' | 'cacheRead', number> & {
  long?: { from: number; factor: number };
};
export type Tokens = Pick<Usage, 'inputTokens' | 'cacheWriteTokens' | 'cacheReadTokens' | 'outputTokens'>;

type ListPrice = ModelSettings['prices'][string] & Pick<Price, 'long'>;

/** From the models' pages at platform.claude.com. A cache price is given where it is not the usual share of the input's. */
export const LIST_PRICES: Record<string, ListPrice> = {
  'claude-haiku-5-5': { input: 0.1, output: 0.5, long: { from: 100_000, factor: 5 } },
  'claude-sonnet-5-5': { input: 2, output: 10 },
  'claude-sonnet-5': { input: 2, output: 10 },
  'claude-opus-5-5': { input: 4, output: 20, cacheRead: 0.2 },
  'claude-opus-5': { input: 5, output: 25 },
  'claude-fable-5-1': { input: 10, output: 50, cacheRead: 0.25 },
  'claude-fable-5': { input: 10, output: 50 },
};

export function priceOf({ name, prices }: ModelSettings): Price | undefined {
  const price = new Map<string, ListPrice>(Object.entries({ ...LIST_PRICES, ...prices })).get(name);
  if (!price) return undefined;
  const { input, cacheWrite = input * 1.25, cacheRead = input / 10 } = price;
  return { ...price, cacheWrite, cacheRead };
}

/** What a request with this much input pays, as a multiple of the price. */
export const factorFor = ({ long }: Price, inputTokens: number): number =>
  long && inputTokens > long.from ? long.factor : 1;

/** Of one request. */
export function costOf(tokens: Tokens, price: Price): number {
  const input = tokens.inputTokens * price.input;
  const cached = tokens.cacheWriteTokens * price.cacheWrite + tokens.cacheReadTokens * price.cacheRead;
  const factor = factorFor(price, totalTokens(tokens) - tokens.outputTokens);
  return (factor * (input + cached + tokens.outputTokens * price.output)) / 1e6;
}

export function totalTokens(tokens: Tokens): number {
  return tokens.inputTokens + tokens.cacheWriteTokens + tokens.cacheReadTokens + tokens.outputTokens;
}

export function emptyUsage(model: string, dollars: number | null = 0): Usage {
  const tokens = { inputTokens: 0, cacheWriteTokens: 0, cacheReadTokens: 0, outputTokens: 0 };
  return { model, turns: 0, toolCalls: 0, ...tokens, dollars };
}

/** The sum of two usages. One unknown price makes the sum's unknown. */
export function addUsage(sum: Usage | undefined, more: Usage): Usage {
  if (!sum) return more;
  return {
    model: [...new Set([sum.model, more.model].flatMap((names) => names.split(', ')))].join(', '),
    turns: sum.turns + more.turns,
    toolCalls: sum.toolCalls + more.toolCalls,
    inputTokens: sum.inputTokens + more.inputTokens,
    cacheWriteTokens: sum.cacheWriteTokens + more.cacheWriteTokens,
    cacheReadTokens: sum.cacheReadTokens + more.cacheReadTokens,
    outputTokens: sum.outputTokens + more.outputTokens,
    dollars: sum.dollars === null || more.dollars === null ? null : sum.dollars + more.dollars,
  };
}

/** One line for a person, such as `claude-sonnet-5-5: 3 tool calls, 12,400 tokens, $0.0312`. */
export function describeUsage(usage: Usage): string {
  const cost = usage.dollars === null ? 'price unknown' : `$${usage.dollars.toFixed(4)}`;
  return `${usage.model}: ${plural(usage.toolCalls, 'tool call')}, ${totalTokens(usage).toLocaleString('en-US')} tokens, ${cost}`;
}
